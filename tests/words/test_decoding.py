import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.word_list import ListError
from tests.support.commands import run
from tests.words.reading import read_list


def text_of(word_list):
    return " ".join(entry.word for entry in word_list.entries)


def saved(words, encoding):
    return words.replace(" ", "\r\n").encode(encoding)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("words", ["café harbour", "кошка собака"])
def test_unicode(words, encoding, mark):
    listed = read_list(saved(mark + words, encoding), "test")
    assert text_of(listed) == words
    assert "--encoding" not in " ".join(listed.warnings)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "élève garçon cœur"),
        ("cp1252", "niño árbol camión"),
        ("cp1252", "Bär Straße Tür"),
        ("cp1252", "bjørn blåbær"),
        ("cp1252", "città perché caffè"),
        ("cp1252", "coração maçã"),
        ("cp1250", "żółw książka gęś"),
        ("cp1250", "kočka řeka město"),
        ("cp1250", "tűz szőlő kávé"),
        ("cp1251", "кошка собака дом"),
        ("cp1251", "їжак кіт"),
        ("cp1253", "γάτα σκύλος σπίτι"),
        ("cp1254", "ışık ağaç kuş"),
        ("cp1257", "ąžuolas katė šuo"),
        ("mac-roman", "élève garçon château"),
        ("mac-roman", "Bär Straße Tür"),
        ("koi8-r", "кошка собака дом"),
        ("cp866", "кошка собака дом"),
    ],
)
def test_a_legacy_encoding_is_guessed_and_named(encoding, words):
    listed = read_list(saved(words, encoding), "test")
    assert text_of(listed) == words
    assert f"({encoding}) was assumed" in listed.warnings[0]


def test_windows_punctuation():
    listed = read_list("don’t – “do not” … ever".encode("cp1252"), "test")
    assert listed.entries == (Entry("don't", "“do not” … ever"),)


def test_a_first_accent_far_into_the_file():
    listed = read_list(b"# " + b"padding " * 40_000 + "\nélève\ngarçon".encode("cp1252"), "test")
    assert text_of(listed) == "élève garçon"


def test_a_named_encoding_is_used_without_a_warning():
    listed = read_list("γάτα".encode("iso-8859-7"), "test", encoding="ISO-8859-7")
    assert (text_of(listed), listed.warnings) == ("γάτα", ())


@pytest.mark.parametrize(
    "data",
    ["élève\ngarçon\ncafé".encode()[:-1], "élève\ngarçon\ncafé".encode("utf-16")[:-1]],
)
def test_a_file_that_cannot_be_decoded_is_refused_with_its_line(data):
    with pytest.raises(ListError, match=r"cannot be decoded, since line 3 .*--encoding"):
        read_list(data, "test")


@pytest.mark.parametrize("data", [b"\x1b[31mcat\x1b[0m\nowl", b"cat\r\nowl\r\n\x1a"])
def test_stray_control_characters_make_a_file_neither_binary_nor_legacy(data):
    listed = read_list(data, "test")
    assert text_of(listed) == "cat owl"
    assert "--encoding" not in " ".join(listed.warnings)


def test_a_word_with_a_lost_letter_is_skipped():
    assert "was lost" in read_list("caf\ufffd\ntea".encode(), "test").skipped[0][1]


@pytest.mark.parametrize("encoding", ["klingon", "hex", "rot13", "punycode", "", "a\0"])
def test_an_unknown_encoding(encoding):
    with pytest.raises(ListError, match="not a known encoding"):
        read_list(b"cat", "test", encoding=encoding)


def test_a_wrong_encoding():
    with pytest.raises(ListError, match="line 2 is not valid utf-8"):
        read_list(b"tea\ncaf\xe9", "test", encoding="utf8")


def test_a_utf8_list_loads_no_workbook_library(tmp_path):
    (path := tmp_path / "words.csv").write_text("café,coffee\nniño,child\n", encoding="utf-8")
    script = """import sys
from hangman_textual.cli.command import run
run(["--plain", "--words", sys.argv[1]])
print({"python_calamine", "xlrd"} & set(sys.modules))"""
    result = run("python", "-c", script, path)
    assert "_ _ _ _" in result.stdout or "4 letters" in result.stdout
    assert result.stdout.endswith("set()\n")
