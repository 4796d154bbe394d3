"""Tools for trainer IDs: the secret one from a Gen III or IV shiny, and those of a new Gen III game."""

from packseer.pokemon.forms import Answer, Form, ResultCard, ResultLink, tool
from packseer.pokemon.forms import fields as f
from packseer.pokemon.forms.results import advance_title, id_facts
from packseer.pokemon.forms.targets import tool_target
from packseer.pokemon.games import GAMES, GBA_GAMES, GEN3_GAMES, GEN4_GAMES, game_named
from packseer.pokemon.gen3.rules import ids
from packseer.pokemon.gen3.rules.ids import Gen3Id
from packseer.pokemon.gen3.rules.methods import PERIOD
from packseer.pokemon.gen3.tools import fields as gen3
from packseer.pokemon.gen3.tools import timer
from packseer.pokemon.paging import all_of
from packseer.pokemon.traits import MAX_ID, Trainer
from packseer.rng.notation import to_hex

_BY_TIMER = f.plays(*ids.TIMER_GAMES)


def keep_ids(form: Form, game: str, trainer: Trainer) -> ResultLink:
    """Saves the IDs, and goes back to the tool that needed them or on to the game's search for a shiny."""
    usual = "gen4-shiny" if game in GEN4_GAMES else "shiny"
    covered = (form.get("covers") or form["game"]).split(",")
    to = form["search"] if form.get("search") and game in covered else usual
    saves = {"tid": str(trainer.tid), "sid": str(trainer.sid)}
    return ResultLink(f"Use these IDs in {GAMES[game].title}", tool_target(to, {"game": game}), saves)


@tool(
    id="secret-id",
    goal="Saves and IDs",
    title="My secret ID, from a shiny",
    note="Gen III and IV, with no save file",
    intro="A shiny that you caught yourself narrows your secret ID to eight, and all eight make the same "
    "Pokémon shiny. It must not have hatched from an egg, or have been drawn by Cute Charm.",
    action="Find my secret ID",
    advice="No Pokémon has those IVs and that nature. Check them.",
    help="Your secret ID in Gen III or IV, from a shiny that you caught.",
    arguments=("game", "tid"),
    sections=[
        f.section("Your game", f.game(GEN3_GAMES + GEN4_GAMES), f.ID_FIELDS[0], *f.CAME_FROM),
        f.section(
            "Your shiny",
            f.SPECIES,
            f.RATIO,
            f.KNOW.but(options=[*f.KNOW.choices({}), ("pid", "PID")]),
            *f.only(f.holds("know", "ivs", "stats"), f.NATURE, f.GENDER, *f.SEEN_IVS[1:]),
            *f.KNOWN_PID,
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
            ("1", "2", "4") if game.name in GBA_GAMES else ("1",) if game.generation == 4 else ("gamecube",)
        )
        possible = ids.possible_pids(form.caught(), methods, form.threshold())
        pids = {one.pid or 0: method for method, one in possible}
    if len(pids) > 1:
        form.note(
            "Several PIDs fit, and only one is right. Give more, or see which agrees with a second shiny."
        )

    def card(row: tuple[int, str | None]) -> ResultCard:
        (pid, method), sids = row, ids.secret_ids(tid, row[0])
        facts = [("PID", to_hex(pid, 32)), *([("Method", method.capitalize())] if method else [])]
        keep = keep_ids(form, game.name, Trainer(tid, sids[0]))
        return ResultCard(
            f"Secret ID {sids[0]:05} to {sids[-1]:05}",
            facts,
            "One of several" if len(pids) > 1 else None,
            links=[keep],
        )

    return Answer(
        all_of([*pids.items()], **form.page()),
        card,
        lambda row: {"pid": to_hex(row[0], 32), "method": row[1], "sids": tuple(ids.secret_ids(tid, row[0]))},
    )


@tool(
    id="gen3-ids",
    goal="Saves and IDs",
    title="A trainer ID in Gen III",
    note="For a new game, or to narrow down a secret ID",
    intro="Ruby, Sapphire, Colosseum and XD draw both IDs from the seed. In Emerald, FireRed and LeafGreen "
    "a timer gives the trainer ID, and the secret ID follows from it and from how long the "
    "introduction took.",
    action="Find advances",
    advice="Look at more advances, or ask for only one ID.",
    help="List or search a new Gen III game's IDs. Emerald, FireRed and LeafGreen take --tid and no seed.",
    arguments=("game", "seed?"),
    sections=[
        f.section(
            "Your game",
            f.game(GEN3_GAMES, wide=True),
            *f.only(f.unless(_BY_TIMER), gen3.HARDWARE, *gen3.BOOT_SEED),
        ),
        f.section(
            "The IDs",
            f.WANTED_IDS[0].but(when=f.unless(_BY_TIMER)),
            f.WANTED_IDS[0].but(when=_BY_TIMER, label="Trainer ID you got", placeholder=""),
            f.WANTED_IDS[1],
            f.hexadecimal("pid", "A PID that they make shiny", placeholder="Any"),
        ),
        gen3.where_to_look(ids.ID_ADVANCES),
    ],
)
def gen3_ids(form: Form) -> Answer[Gen3Id]:
    by_timer = ids.seeds_by_trainer_id(form["game"])
    seed = None if by_timer and not form["seed"] else gen3.seed(form)
    found = ids.search_gen3_ids(
        form["game"],
        seed,
        tid=form.optional("wanted_tid", "The trainer ID", MAX_ID),
        sid=form.optional("wanted_sid", "The secret ID", MAX_ID),
        shiny_pid=form.optional_value("pid", "The PID", 32),
        **(form.reach("advance", PERIOD) if by_timer else gen3.reach(form)),
    )

    def card(row: Gen3Id) -> ResultCard:
        links = [keep_ids(form, form["game"], row.trainer)]
        plain = ResultCard(advance_title(row.advance), id_facts(row.trainer), links=links)
        return plain if seed is None else timer.aimed(form, plain, seed, row.advance, "new-game")

    return Answer(found, card, lambda row: {"advance": row.advance, **vars(row.trainer)})
