"""Tools for trainer IDs: those of a save, the secret one from a shiny, and those of a new game."""

from base64 import b64decode
from math import ceil

from packseer.pokemon import daily, gen4, ids, reading
from packseer.pokemon.games import GAMECUBE_GAMES, GAMES, GEN3_GAMES, GEN4_GAMES, game_named, games_of
from packseer.pokemon.gen4 import IdSeed
from packseer.pokemon.ids import Gen3Id
from packseer.pokemon.methods import PERIOD
from packseer.pokemon.paging import all_of
from packseer.pokemon.records import Member
from packseer.pokemon.saves import MAX_SAVE_BYTES, Save, read_save
from packseer.pokemon.tools import fields as f
from packseer.pokemon.tools import nearby, timed
from packseer.pokemon.tools.declaration import Field, Section, tool
from packseer.pokemon.tools.form import Form
from packseer.pokemon.tools.gen4 import GAME as GEN4_GAME
from packseer.pokemon.tools.gen4 import seed_record
from packseer.pokemon.tools.results import (
    Answer,
    Record,
    ResultCard,
    ResultLink,
    advance_title,
    duration,
    id_facts,
    keeping,
    link,
    pokemon_card,
    pokemon_record,
    seed_title,
)
from packseer.pokemon.traits import MAX_ID, Trainer
from packseer.rng.notation import to_hex

SAVE_FILE = Field("file", "Choose a file", "file", size=MAX_SAVE_BYTES, help="A .sav, .dsv, .pk3 or .pk4.")

_BRIEF = ("species", "number", "pid", "ivs", "level")
_BY_TIMER = f.plays(*games_of("emerald", "firered-leafgreen"))
_FEW_MATCHES = 3


def save_of(form: Form) -> Save:
    """A file reaches a form as base64."""
    save = read_save(b64decode(form["file"]))
    if save.copy_damaged:
        form.note(
            "One of the save's two copies is damaged. This is the other, which may be older.", important=True
        )
    return save


def _keep(form: Form, game: str, trainer: Trainer) -> ResultLink:
    """Saves the IDs, and goes back to the tool that needed them or on to the game's search for a shiny."""
    usual = "gen4-shiny" if game in GEN4_GAMES else "shiny"
    to = form["search"] if form["search"] and form["game"] == game else usual
    return link(
        f"Use these IDs in {GAMES[game].title}",
        to,
        {"game": game},
        {"tid": str(trainer.tid), "sid": str(trainer.sid)},
    )


@tool(
    id="read",
    goal="Saves and IDs",
    title="Open a save",
    note="Gen III or IV: your IDs and your party",
    intro="A .sav or .dsv of Gen III or IV, or one Pokémon's .pk3 or .pk4. "
    "The file is only read, and never leaves this device.",
    action="",
    command="read",
    help="The IDs and party in a Gen III or IV save, or in a .pk3 or .pk4.",
    arguments=("file",),
    paged=False,
    command_only=[f.DETAILS],
    sections=[
        Section(
            "Your file",
            [SAVE_FILE, f.hidden("game"), f.SEARCH],
            "No way to copy your save? A shiny that you caught gives away your secret ID.",
            helper="secret-id",
        )
    ],
)
def read(form: Form) -> Answer[Save | Member]:
    save = save_of(form)
    seed = None if save.daily_seed is None else to_hex(save.daily_seed, 32)
    lottery = None if save.daily_seed is None else daily.lottery_number(save.daily_seed)
    own: Record = {
        **vars(save.trainer),
        "name": save.name,
        "games": save.games,
        "daily_seed": seed,
        "lottery": lottery,
    }

    def card(row: Save | Member) -> ResultCard:
        if isinstance(row, Member):
            facts = [("Level", str(row.level))] if row.level else []
            return pokemon_card(row.species.name + " (egg)" * row.is_egg, row.pokemon, facts)
        links = [_keep(form, game, save.trainer) for game in save.games]
        facts = id_facts(save.trainer)
        if seed:
            facts += [("Daily seed", seed), ("Lottery that day", f"{lottery:05}")]
            links += [
                link(f"Daily events in {GAMES[game].title}", "daily", {"game": game, "seed": seed, "run": 1})
                for game in save.games
            ]
        return ResultCard(
            "Its original trainer" if save.name is None else f"Trainer {save.name}", facts, links=links
        )

    def as_json(records: list[Record], _: int | None) -> Record:
        party = records[1:]
        return (
            {**own, "party": party}
            if form["details"]
            else {**vars(save.trainer), "party": keeping(_BRIEF, party)}
        )

    rows: list[Save | Member] = [save, *save.party]
    return Answer(
        all_of(rows), card, lambda row: _member_record(row) if isinstance(row, Member) else own, as_json
    )


def _member_record(member: Member) -> Record:
    traits = pokemon_record(member.pokemon)
    del traits["advance"]
    return {
        "species": member.species.name,
        "number": member.species.number,
        "level": member.level,
        **traits,
        "egg": member.is_egg,
    }


@tool(
    id="secret-id",
    goal="Saves and IDs",
    title="My secret ID, from a shiny",
    note="Gen III and IV, with no save file",
    intro="A shiny that you caught yourself narrows your secret ID to eight, and all eight make the same "
    "Pokémon "
    "shiny. It must not have hatched from an egg, or have been drawn by Cute Charm.",
    action="Find my secret ID",
    advice="No Pokémon has those IVs and that nature. Check them.",
    command="secret-id",
    help="Your secret ID in Gen III or IV, from a shiny that you caught.",
    arguments=("game", "tid"),
    sections=[
        Section("Your game", [f.game(GEN3_GAMES + GEN4_GAMES), f.ID_FIELDS[0], f.SEARCH]),
        Section(
            "Your shiny",
            [
                f.SPECIES,
                f.RATIO,
                f.KNOW.but(options=[*f.KNOW.choices({}), ("pid", "PID")]),
                *f.only(f.holds("know", "ivs", "stats"), f.NATURE, f.GENDER, *f.SEEN_IVS[1:]),
                *f.only(f.holds("know", "pid"), f.hexadecimal("pid", "PID"), f.BASE),
            ],
        ),
    ],
)
def secret_id(form: Form) -> Answer[tuple[int, str | None]]:
    game, tid = game_named(form["game"], GEN3_GAMES + GEN4_GAMES), form.count("tid", "The trainer ID", MAX_ID)
    pids: dict[int, str | None]
    if form["pid"] or form["know"] == "pid":
        pids = {form.value("pid", "The PID", 32): None}
    else:
        methods = (
            ("gamecube",)
            if game.name in GAMECUBE_GAMES
            else ("1", "2", "4")
            if game.generation == 3
            else ("1",)
        )
        pids = {
            one.pid or 0: method
            for method, one in ids.possible_pids(form.caught(), methods, form.threshold())
        }
    if len(pids) > 1:
        form.note(
            "Several PIDs fit, and only one is right. Give more, or see which agrees with a second shiny."
        )

    def card(row: tuple[int, str | None]) -> ResultCard:
        (pid, method), sids = row, ids.secret_ids(tid, row[0])
        facts = [("PID", to_hex(pid, 32)), *([("Method", method.capitalize())] if method else [])]
        keep = _keep(form, game.name, Trainer(tid, sids[0]))
        return ResultCard(
            f"Secret ID {sids[0]:05} to {sids[-1]:05}",
            facts,
            "One of several" if len(pids) > 1 else None,
            links=[keep],
        )

    return Answer(
        all_of([*pids.items()], form.start, form.limit()),
        card,
        lambda row: {"pid": to_hex(row[0], 32), "method": row[1], "sids": tuple(ids.secret_ids(tid, row[0]))},
    )


@tool(
    id="gen3-ids",
    goal="Saves and IDs",
    title="A trainer ID in Gen III",
    note="For a new game, or to narrow down a secret ID",
    intro="Ruby, Sapphire, Colosseum and XD draw both IDs from the seed. In Emerald, FireRed and LeafGreen "
    "a timer "
    "gives the trainer ID, and the secret ID follows from it and from how long the introduction took.",
    action="Find advances",
    advice="Look at more advances, or ask for only one ID.",
    command="gen3-ids",
    help="List or search a new Gen III game's IDs. Emerald, FireRed and LeafGreen take --tid and no seed.",
    arguments=("game", "seed?"),
    sections=[
        Section(
            "Your game",
            [
                f.game(GEN3_GAMES, wide=True),
                *f.only(lambda values: not _BY_TIMER(values), f.HARDWARE, *f.BOOT_SEED),
            ],
        ),
        Section(
            "The IDs",
            [
                f.WANTED_IDS[0].but(when=lambda values: not _BY_TIMER(values)),
                f.WANTED_IDS[0].but(when=_BY_TIMER, label="Trainer ID you got", placeholder=""),
                f.WANTED_IDS[1],
                f.hexadecimal("pid", "A PID that they make shiny", placeholder="Any"),
            ],
        ),
        f.where_to_look("advance", ids.ID_ADVANCES),
    ],
)
def gen3_ids(form: Form) -> Answer[Gen3Id]:
    by_timer = ids.seeds_by_trainer_id(form["game"])
    seed = None if by_timer and not form["seed"] else form.seed()
    start, stop = form.reach("advance", PERIOD)
    found = ids.search_gen3_ids(
        form["game"],
        seed,
        tid=form.optional("wanted_tid", "The trainer ID", MAX_ID),
        sid=form.optional("wanted_sid", "The secret ID", MAX_ID),
        shiny_pid=form.value("pid", "The PID", 32) if form["pid"] else None,
        start=start,
        stop=stop,
        limit=form.limit(),
    )

    def card(row: Gen3Id) -> ResultCard:
        plain = ResultCard(advance_title(row.advance), id_facts(row.trainer))
        plain = plain if seed is None else nearby.aimed(form, plain, seed, row.advance, "new-game", None)
        return ResultCard(
            plain.title, plain.facts, links=[*plain.links, _keep(form, form["game"], row.trainer)]
        )

    return Answer(found, card, lambda row: {"advance": row.advance, **vars(row.trainer)})


def _gen4_outlook(form: Form) -> str:
    asked = sum(bool(form[name]) for name in ("wanted_tid", "wanted_sid"))
    if not asked:
        return ""
    outlook = gen4.id_outlook(reading.span("The delay", form["delays"], MAX_ID), both_ids=asked == 2)
    time = duration(1000 * ceil(outlook.seconds))
    cost = f"Trying all {outlook.seeds:,} seeds takes about {time} on this device."
    if outlook.matches >= _FEW_MATCHES:
        return f"{cost} About {outlook.matches:,.0f} should fit, and each is shown as it is found."
    odds = f"{outlook.chance:.0%}" if outlook.chance > 0.1 else f"1 in {1 / outlook.chance:,.0f}"
    advice = "Ask for only one of the IDs to be all but sure." if asked == 2 else "Allow more delays."
    return f"{cost} The chance that any fits is about {odds}. {advice}"


@tool(
    id="gen4-ids",
    goal="Saves and IDs",
    title="A trainer ID in Gen IV",
    note="For a new game",
    intro="Find a seed that starts a new game with the IDs that you want, then pick a time for it.",
    action="Find seeds",
    advice="Allow more delays, or ask for only one of the IDs.",
    command="gen4-ids",
    help="Find Gen IV seeds that give a new game the IDs that you want.",
    outlook=_gen4_outlook,
    sections=[
        Section(
            "What you want",
            [*f.WANTED_IDS, GEN4_GAME, f.YEAR, f.span("delays", "Delays", gen4.ID_DELAYS, wide=True)],
            f"A new game cannot be started with a delay under about {gen4.SHORTEST_ID_DELAY}.",
        )
    ],
)
def gen4_ids(form: Form) -> Answer[IdSeed]:
    found = gen4.search_id_seeds(
        reading.year(form["year"]),
        tid=form.optional("wanted_tid", "The trainer ID", MAX_ID),
        sid=form.optional("wanted_sid", "The secret ID", MAX_ID),
        delays=reading.span("The delay", form["delays"], gen4.MAX_DELAY),
        start=form.start,
        limit=form.limit(),
    )

    def card(row: IdSeed) -> ResultCard:
        facts = [*id_facts(row.trainer), ("Delay", f"{row.delay:,}")]
        return ResultCard(seed_title(row.seed), facts, links=[timed.pick_a_time(form, row.seed, "new-game")])

    return Answer(found, card, lambda row: seed_record(row.seed, row.delay) | vars(row.trainer))
