import { rich, t } from "../locales";
import { Button, Page, Panel } from "../ui";

const CREDITS = [
  ["shop", "GenericMadScientist", "https://genericmadscientist.github.io/posts/ntr-packs/"],
  ["facts", "YAML Yugi", "https://github.com/DawnbrandBots/yaml-yugi"],
  ["limits", "NT-Goat-Studio", "https://github.com/Thomatelot/NT-Goat-Studio"],
  ["artworks", "YgoMaster", "https://github.com/pixeltris/YgoMaster"],
  ["sprint", "Chester Swann-Auger", "https://github.com/ChesterSA/YuGiOh-Pegasus-Castle-Sprint"],
] as const;

export function About() {
  return (
    <Page title={t("about-title")} back="#/more">
      <Panel title={t("about-unofficial")}>
        <p>{t("about-not-endorsed")}</p>
        <p>{t("about-private")}</p>
      </Panel>
      <Panel title={t("about-translations")}>
        <p>{t("about-translations-unchecked")}</p>
        <p>{t("about-translations-correct")}</p>
        <p>{t("about-english-only")}</p>
      </Panel>
      <Panel title={t("about-credits")}>
        {CREDITS.map(([kind, who, address]) => {
          const link = (
            <a href={address} target="_blank" rel="noreferrer" lang="en">
              {who}
            </a>
          );
          return <p key={kind}>{rich("about-credit", { kind, link })}</p>;
        })}
        <p>{t("about-card-text")}</p>
        <p>{t("about-pokemon")}</p>
        <p>{t("about-licence")}</p>
        <Button href="#/more/notices">{t("about-notices")}</Button>
      </Panel>
    </Page>
  );
}
