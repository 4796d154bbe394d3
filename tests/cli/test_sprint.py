import pytest

GRIME = "deck,card,attack,field\n" + "".join(
    f"{deck},Face {face},{face},none\n"
    for deck, faces in {"Red": "249", "Blue": "168", "Olive": "357"}.items()
    for face in faces
)


def test_table_lists_every_ordered_pair(cli):
    rows = cli("sprint", "table", "--json").json["matchups"]
    assert len(rows) == 20
    assert rows[0] == {"deck": "Yugi", "against": "Kaiba", "wins": 630, "losses": 1482, "draws": 64}
    assert "Worst gap: 12.7 points, Mai over Yugi." in cli("sprint", "table", "--fix", "--by-field").stdout
    split = cli("sprint", "table", "--by-field", "--replay-draws", "--json").json["matchups"][0]
    assert (sum(field["wins"] for field in split["fields"].values()), split["draws"]) == (630, 0)


def test_a_file_of_ones_own_shows_its_ring(cli, tmp_path):
    (file := tmp_path / "dice.csv").write_text(GRIME)
    assert "Ring: Red > Blue > Olive > Red" in cli("sprint", "table", file, "--tokens", "any=1").stdout


def test_balance_keeps_locks_and_writes_a_set_with_the_gap_it_gave(cli, tmp_path):
    file = tmp_path / "balanced.csv"
    locks = ("--lock", "kaiba", "--lock", "Exodia the Forbidden One", "--lock", "Yugi:7")
    found = cli("sprint", "balance", "--edits", 1, *locks, "--max-move", 800, "--output", file, "--json").json
    [edit] = found["edits"]
    assert list(edit) == ["deck", "position", "attack", "field"]
    assert (edit["deck"], edit["position"] < 7, found["proved"]) == ("Yugi", True, True)
    assert f"Worst gap: {found['gap']:.1f}" in cli("sprint", "table", file).stdout
    assert cli("sprint", "balance", "--output", file).code == 2


def test_no_ring_is_exit_1(cli):
    outcome = cli("sprint", "ring", "--edits", 1)
    assert (outcome.code, outcome.stdout) == (1, "Proved: no edits within these limits make a ring.\n")


def test_cards_and_play(cli):
    assert len(cli("sprint", "cards", "--json").json["cards"]) == 55
    assert cli("sprint", "cards", "--csv").stdout.startswith("deck,card,attack,field\r\nYugi,Summoned Skull,")
    duel = ("--deck", "yugi", "--against", "Mai", "--token", "grass", "--hand", 1, "--hand", "berfomet")
    assert cli("sprint", "play", *duel).stdout.startswith("Play Berfomet.")


@pytest.mark.parametrize(
    "arguments",
    [
        ("table", "missing.csv"),
        ("table", "--tokens", "night"),
        ("table", "--multiplier", "inf"),
        ("balance", "--edits", -1),
        ("balance", "--lock", "Nobody"),
        ("ring", "--all-decks"),
        ("play", "--deck", "Yugi", "--against", "Mai", "--token", "lava"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(cli, arguments):
    outcome = cli("sprint", *arguments)
    assert (outcome.code, outcome.stdout, outcome.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("command", ["cards", "table"])
def test_a_guessed_encoding_is_named(cli, tmp_path, command):
    (file := tmp_path / "mixed.csv").write_bytes("Chloé,Elf,300,day\n".encode() + b"Ren\xe9e,Imp,400,day\n")
    outcome = cli("sprint", command, file, "--json")
    assert (outcome.code, "Windows-1252" in outcome.stderr, bool(outcome.json)) == (0, True, True)


def test_an_unknown_field_comes_with_the_option_that_adds_it(cli, tmp_path):
    (file := tmp_path / "lava.csv").write_text("A,x,1,lava\nB,y,2,day")
    option = cli("sprint", "table", file).stderr.split()[-2:]
    assert option == ["--tokens", "night=8,day=7,forest=7,water=6,grass=6,lava=1"]
    assert cli("sprint", "table", file, *option).code == 0


def test_the_first_name_of_the_command_still_works(cli):
    assert cli("decks", "table", "--json").json == cli("sprint", "table", "--json").json
