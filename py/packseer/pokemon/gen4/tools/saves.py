"""The tool that opens a Gen III or IV save."""

from base64 import b64decode

from packseer.pokemon.forms import Answer, Field, Form, Record, ResultCard, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import id_facts, keeping, met_record, pokemon_card
from packseer.pokemon.games import GAMES
from packseer.pokemon.gen3.tools.ids import keep_ids
from packseer.pokemon.gen4.rules import daily
from packseer.pokemon.gen4.rules.records import Member
from packseer.pokemon.gen4.rules.saves import MAX_SAVE_BYTES, Save, read_save
from packseer.pokemon.paging import all_of
from packseer.rng.notation import to_hex

SAVE_FILE = Field("file", "Choose a file", "file", size=MAX_SAVE_BYTES, help="A save, a .pk3 or a .pk4.")
_BRIEF = ("species", "number", "pid", "ivs", "level")


def save_of(form: Form) -> Save:
    """A file reaches a form as base64."""
    save = read_save(b64decode(form["file"]))
    if save.copy_damaged:
        form.note(
            "One of the save's two copies is damaged. This is the other, which may be older.", important=True
        )
    return save


@tool(
    id="read",
    goal="Saves and IDs",
    title="Open a save",
    note="Gen III or IV: your IDs and your party",
    intro="A Gen III or IV save from an emulator, a flash cart or a cheat device, or one Pokémon's .pk3 or "
    ".pk4. The file is only read, and never leaves this device.",
    action="",
    help="The IDs and party in a Gen III or IV save, or in a .pk3 or .pk4.",
    arguments=("file",),
    paged=False,
    command_only=[f.DETAILS],
    sections=[
        f.section(
            "Your file",
            SAVE_FILE,
            f.hidden("game"),
            *f.CAME_FROM,
            note="No way to copy your save? A shiny that you caught gives away your secret ID.",
            helper="secret-id",
        )
    ],
)
def read(form: Form) -> Answer[Save | Member]:
    save = save_of(form)
    seed = None if save.daily_seed is None else to_hex(save.daily_seed, 32)
    lottery = None if save.daily_seed is None else daily.lottery_number(save.daily_seed)
    day = save.daily_date and str(save.daily_date)
    own: Record = {
        **vars(save.trainer),
        "name": save.name,
        "games": save.games,
        "daily_seed": seed,
        "daily_date": day,
        "lottery": lottery,
    }

    def card(row: Save | Member) -> ResultCard:
        if isinstance(row, Member):
            facts = [("Level", str(row.level))] if row.level else []
            return pokemon_card(row.species.name + " (egg)" * row.is_egg, row.pokemon, facts)
        links = [keep_ids(form, game, save.trainer) for game in save.games]
        facts = id_facts(save.trainer)
        if seed:
            facts += [
                ("Daily seed", seed),
                ("The seed's day", day or "Not known"),
                ("Lottery that day", f"{lottery:05}"),
            ]
            links += [
                form.link(
                    f"Daily events in {GAMES[game].title}",
                    "daily",
                    {"game": game, "seed": seed, "date": day},
                    run=True,
                )
                for game in save.games
            ]
        return ResultCard(
            "Its original trainer" if save.name is None else f"Trainer {save.name}", facts, links=links
        )

    def as_json(records: list[Record], _: int | None) -> Record:
        if form["details"]:
            return {**own, "party": records[1:]}
        return {**vars(save.trainer), "party": keeping(_BRIEF, records[1:])}

    rows: list[Save | Member] = [save, *save.party]
    return Answer(
        all_of(rows), card, lambda row: _member_record(row) if isinstance(row, Member) else own, as_json
    )


def _member_record(member: Member) -> Record:
    record = met_record(0, member.species, member.level, member.pokemon)
    del record["advance"]
    return record | {"egg": member.is_egg}
