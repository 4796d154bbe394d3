import { Button, Page, Panel } from "../ui";

const CREDITS = [
  [
    "The shop's rules and pack table",
    "GenericMadScientist",
    "https://genericmadscientist.github.io/posts/ntr-packs/",
  ],
  ["Card facts, names and texts", "YAML Yugi", "https://github.com/DawnbrandBots/yaml-yugi"],
  ["The deck limits", "Thomatelot's NT-Goat-Studio", "https://github.com/Thomatelot/NT-Goat-Studio"],
  ["Other artworks' passwords", "pixeltris's YgoMaster", "https://github.com/pixeltris/YgoMaster"],
  [
    "The Castle Sprint analysis",
    "Chester Swann-Auger",
    "https://github.com/ChesterSA/YuGiOh-Pegasus-Castle-Sprint",
  ],
];

export function About() {
  return (
    <Page title="About" back="#/more">
      <Panel title="An unofficial fan tool">
        <p>
          Packseer is not made or endorsed by Konami, Nintendo or The Pokémon Company. Their names and cards
          belong to them.
        </p>
        <p>
          It runs on your device and sends nothing anywhere. It is checked against published algorithms, not
          against a cartridge.
        </p>
      </Panel>
      <Panel title="Credits">
        {CREDITS.map(([what, who, address]) => (
          <p key={who}>
            {what}:{" "}
            <a href={address} target="_blank" rel="noreferrer">
              {who}
            </a>
            .
          </p>
        ))}
        <p>The card text is © Studio Dice/SHUEISHA, TV TOKYO, KONAMI.</p>
        <p>The Pokémon formulas are the RNG community's research, as kept by PokeFinder and EonTimer.</p>
        <p>Packseer is under the MIT licence.</p>
        <Button href="#/more/notices">Third-party notices</Button>
      </Panel>
    </Page>
  );
}
