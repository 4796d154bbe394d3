import pytest

from packseer import InputError
from packseer.rng import KINDS, named
from packseer.rng.kinds import read_start
from packseer.rng.notation import decode, read_count, read_outputs, read_value, to_hex


@pytest.mark.parametrize(
    "text", ["0x05A0", "5a0", " 0X 0000 05a0\n", "0000_05A0", "５Ａ０", "\ufeff5A0\u00a0"]
)
def test_a_seed_reads_the_same_however_it_is_pasted(text):
    assert read_value("The seed", text, 32) == 0x5A0


def test_digits_never_decide_the_base():
    assert read_value("The seed", "1234", 32) == 0x1234
    assert read_value("The seed", "1,234", 32, decimal=True) == 1234
    assert read_value("The seed", "0x1234", 32, decimal=True) == 0x1234


@pytest.mark.parametrize(
    ("text", "decimal", "message"),
    [
        ("", False, "is missing"),
        ("0x", False, "must be hexadecimal"),
        ("-1", False, "must be hexadecimal"),
        ("5A0", True, "decimal number"),
        ("1,2", True, "decimal number"),
        ("4294967295", False, "read as hexadecimal"),
        ("F" * 9000, False, "does not fit in 32 bits"),
        ("9" * 9000, True, "decimal number"),
    ],
    ids=range(8),
)
def test_a_bad_seed_is_named(text, decimal, message):
    with pytest.raises(InputError, match=message):
        read_value("The seed", text, 32, decimal)


@pytest.mark.parametrize("text", ["-1", "101", "0x" + "F" * 9000], ids=range(3))
def test_a_count_out_of_range_gives_the_range(text):
    with pytest.raises(InputError, match="from 0 to 100"):
        read_count("The count", text, 0, 100)


@pytest.mark.parametrize("text", ["1 a", "1,A", "0x1\r\n0xa\r\n", '["0x1", "0xA"]', "1;\ta"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_outputs_read_the_same_however_they_are_saved(text, encoding):
    assert read_outputs(decode(text.encode(encoding))) == [1, 10]


def test_too_many_outputs_are_refused():
    with pytest.raises(InputError, match="at most 10,000"):
        read_outputs("1 " * 10_001)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_printed_state_can_be_pasted_back(kind):
    generator = kind.start(99)
    generator.jump(5)
    assert read_start(kind, to_hex(generator.state, kind.state_bits))[0].draws(3) == generator.draws(3)


@pytest.mark.parametrize("text", ["1 2", "0x1, 0x2", "0 1 0 2", "0x 1 0000 0000 0000 0002"])
def test_a_wide_state_may_come_in_words(text):
    assert read_start(named("xorshift"), text)[0].state == 1 << 64 | 2


def test_spaces_only_group_a_xoroshiro_seed():
    generator, note = read_start(named("xoroshiro"), "FFFF FFFF FFFF FFFF")
    assert generator.state >> 64 == 2**64 - 1
    assert "hexadecimal: 0xFFFFFFFFFFFFFFFF (decimal 18446744073709551615)" in note
