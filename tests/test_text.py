import pytest

from packseer import InputError
from packseer.text import UNICODE, decode


@pytest.mark.parametrize("encoding", UNICODE[1:])
@pytest.mark.parametrize("text", ["Jinzo,1", "Zoë,Café\r\n", "deck,card\n遊戯,ブラック・マジシャン"])
def test_unicode_needs_no_note(text, encoding):
    read = decode(text.encode(encoding), "The file")
    assert (read.text, read.note) == (text, None)


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        ("deck,card\nZoë,Café", "cp1252", "Windows-1252"),
        ("deck,card\n遊戯,ブラック・マジシャン", "cp932", "Shift-JIS"),
    ],
)
def test_another_encoding_is_named(text, encoding, name):
    read = decode(text.encode(encoding), "The file")
    assert read == (text, name)
    assert name in read.note


def test_one_stray_byte_is_noticed_however_late_it_comes():
    assert decode("Zoë,1\n".encode() * 50_000 + b"Zo\xeb,1", "The file").encoding == "Windows-1252"


@pytest.mark.parametrize("text", ["", "a", "7", "Jinzo\n\x1a", "Jinzo\x00\x00"])
def test_a_tiny_or_padded_file_is_text(text):
    assert decode(text.encode(), "The file") == (text, None)


@pytest.mark.parametrize("data", [bytes(range(256)), "name".encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(InputError, match=r"The file is .*not text"):
        decode(data, "The file")
