"""The reader's promises: the samples, errors, limits, clean text and winnable words."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from hangman_textual.core import Game
from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import drain, limits, with_language
from hangman_textual.words.word_list import MAX_BYTES, MAX_ENTRIES, ListError
from tests.words.reading import read_list

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def words(word_list):
    return [entry.word for entry in word_list.entries]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "entries" in EXPECTED[name]])
def test_samples(name):
    for listed in read_list(SAMPLES / name), read_list((SAMPLES / name).read_bytes(), "piped"):
        assert [list(entry) for entry in listed.entries] == EXPECTED[name]["entries"]
        assert {line for line, _ in listed.skipped} >= {*EXPECTED[name].get("skipped_lines", [])}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("empty.txt", "holds no words"),
        ("digits.txt", "has no letter to guess"),
        ("cut-off.kvtml", "XML is broken at line 8"),
        ("handout.pdf", "it is a PDF.*CSV"),
        ("missing.txt", "missing.txt: there is no such file"),
        ("nul\0.txt", "there is no such file"),
        (".", "it is a folder"),
    ],
)
def test_refused_files(name, message):
    with pytest.raises(ListError, match=message):
        read_list(SAMPLES / name)


def test_a_file_that_may_not_be_read(monkeypatch):
    def deny(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(ListError, match="permission was denied"):
        read_list(SAMPLES / "plain.txt")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"{\\rtf1\\ansi cat}", "Rich Text"),
        (b"\x89PNG\r\n\x1a\n", "PNG image"),
        (b"\xff\xd8\xff\xe0", "JPEG image"),
        (b"RIFF\x10\0\0\0WEBP", "an image"),
        (b"\x1f\x8b\x08", "archive"),
        (b"<!DOCTYPE html><p>cat", "web page"),
        (b"<?xml version='1.0'?><Workbook/>", "not KVTML"),
        (bytes(range(256)), "binary data"),
    ],
)
def test_other_kinds_of_file_are_named(data, kind):
    with pytest.raises(ListError, match=kind):
        read_list(data, "test")


def test_an_endless_stream_is_refused():
    class Endless(io.RawIOBase):
        given = 0

        def read(self, size):
            self.given += size
            return b"a" * size

    stream = Endless()
    with pytest.raises(ListError, match="limit of 50 MB"):
        read_list(drain(stream))
    assert stream.given < 1.1 * MAX_BYTES


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/fd")
def test_a_pipe_is_read_as_a_file():
    reading, writing = os.pipe()
    os.write(writing, b"cat\nowl\n")
    os.close(writing)
    assert words(read_list(Path(f"/dev/fd/{reading}"))) == ["cat", "owl"]
    os.close(reading)


@pytest.mark.parametrize("item", ["a, ", "\n\n\n"])
def test_too_many_entries(item):
    with pytest.raises(ListError, match="limit of 1,000,000 entries"):
        read_list(item * (MAX_ENTRIES + 1000), "test")


def test_too_many_entries_a_line_each(monkeypatch):
    """These are counted as they are read, and a million would take seconds."""
    monkeypatch.setattr(limits, "ENTRIES", limits.Limit(1000, "1,000 entries"))
    with pytest.raises(ListError, match="limit of 1,000 entries"):
        read_list("a\n" * 2000, "test")


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("\x1b[1;31mred\x1b[0m", "red"),
        ("\x1b]0;title\x07cat", "cat"),
        ("c\0a\x9bt", "cat"),
        ("\u202ecat\u202c", "cat"),
        ("hy\xadphen\u200d\ue000", "hyphen"),
        ("ﬁsh", "fish"),
        ("ｃａｔ", "cat"),
        ("cafe\u200d\u0301", "café"),
        ("ice\xa0\u2009cream", "ice cream"),
        ("wi\u2011fi", "wi-fi"),
        ("[bold]x[/]", "[bold]x[/]"),
    ],
)
def test_words_clues_and_names_are_cleaned(written, word):
    listed = read_list(f"# title: {written}\n{written}\t{written}\nowl\tbird", written)
    assert listed.entries[0] == Entry(word, word)
    assert listed.title == listed.name == word


def test_words_that_differ_in_more_than_case_are_kept():
    assert words(read_list("Maße\nMasse\nmasse\nrésumé\nresume", "test")) == [
        "Maße",
        "Masse",
        "résumé",
        "resume",
    ]


def test_other_scripts_are_named():
    assert "Hebrew script" in read_list("cat\nחתול", "test").skipped[0][1]
    with pytest.raises(ListError, match="Chinese script"):
        read_list("猫\n狗", "test")


def test_the_option_beats_the_file_which_beats_the_letters():
    assert read_list("año", "test").language == "es"
    assert read_list("# language: gl\naño", "test").language == "gl"
    assert read_list("# language: gl\naño", "test", language="French").language == "fr"
    assert with_language(read_list("año", "test"), "de").language == "de"
    with pytest.raises(ListError, match=r'"xx" is not a known language.* de, '):
        read_list("año", "test", language="xx")


def test_a_language_that_fits_no_word_is_warned_of():
    listed = read_list("кот", "test", language="es")
    assert listed.language == "ru"
    assert "Spanish keyboard" in listed.warnings[0]


def test_each_script_has_its_keyboard():
    listed = read_list("cat\nhorse\nкот\nγάτος", "test")
    for word, keys in ("cat", "cat"), ("кот", "кот"), ("γάτος", "γατοσ"):
        game = Game(word, alphabet=listed.alphabet_for(word))
        for key in keys:
            game = game.guess(key)
        assert (game.outcome, game.lives_lost) == ("won", 0)


def test_the_rarest_extra_letters_make_way_on_a_full_keyboard():
    rare = [f"a{chr(code)}" for code in range(0x250, 0x278)]
    listed = read_list("\n".join([*rare, "þa", "þb"]), "test", language="en")
    assert len(listed.alphabet_for("a").letters) == 56
    assert words(listed) == [*rare[:29], "þa", "þb"]
    assert [line for line, _ in listed.skipped] == list(range(30, 41))
    assert "keyboard is full" in listed.skipped[0][1]


def test_playing_a_pack_imports_no_heavy_module():
    code = (
        "import sys; before = set(sys.modules)\n"
        "from hangman_textual.words.packs import load_pack; load_pack('animals')\n"
        "print(*{'openpyxl', 'xml', 'zipfile', 'html', 'rich'} & (set(sys.modules) - before))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
