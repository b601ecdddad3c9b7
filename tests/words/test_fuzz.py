"""Any input gives a sound list or a ListError. FUZZ_EXAMPLES=20000 searches further."""

import os
import unicodedata
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hangman_textual.core import Game
from hangman_textual.words.formats.list_format import lines_of
from hangman_textual.words.request import Corrections
from hangman_textual.words.word_list import MAX_CLUE, MAX_KEYS, ListError
from tests.words.reading import read_list

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "120")))

FOLDERS = [Path(__file__).with_name(name) for name in ("samples", "vocabulary")]
SAMPLES = [path.read_bytes() for folder in FOLDERS for path in sorted(folder.glob("*.*"))]
# fmt: off
PIECES = [
    *"\n\n\n\t\t,,;|:=\"'#\\-–—*.()•` \xa0\r\x1b\u0301\u202eİıßςйé猫1", " - ", "cat", "Owl",
    "a b c", "Word", "Clue", "English", "French", "1. ", "a) ", "|-|-|\n", "sep=;\n",
    "#html:true\n", "#columns:", "#tags column:1\n", "#separator:", "# title:",
    "# language: tr\n", "{{c1::a}}", "<br>", "&#", "# format: hangman-list 1\n",
    "<kvtml><e><o>", "</o></e></kvtml>", "Week 1", "## ", "Q: ", "A: ", "> ", "  ", "- ", "/", "[",
    "]", "{", "}", ", -e", " sth", "(m)", "/ˈkæt/", "Unit", "**", "# format: hangman-list 2\n",
]
# fmt: on
texts = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=40).map("".join)
languages = st.sampled_from([None, "tr", "ru", "el"])
columns = st.sampled_from([None, None, None, "1", "2", "3", "none", "Word"])
flags = st.sampled_from([False, False, False, True])
corrections = st.just(Corrections()) | st.builds(
    Corrections,
    st.sampled_from([None, None, "tab", ",", "-", "newline", "none", "space", "(", "\\", '"']),
    *[columns] * 3,
    *[flags] * 3,
)


def assert_clean(text):
    assert not [c for c in text if unicodedata.category(c) in ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")]


def check(read, *arguments, **options):
    try:
        listed = read(*arguments, **options)
    except ListError as error:
        assert_clean(str(error))
        return
    assert listed.entries
    reasons = [reason for _, reason in listed.skipped]
    reasons += [doubt.message + doubt.written for doubt in listed.doubts]
    assert_clean(
        "".join([listed.name, listed.title, listed.description, *listed.warnings, *reasons])
    )
    for entry in listed.entries:
        word, clue = entry
        assert_clean(entry.in_full + (clue or "") + (entry.group or ""))
        assert clue is None or 0 < len(clue) <= MAX_CLUE
        game = Game(word, alphabet=listed.alphabet_for(word))
        assert len(game.alphabet.letters) <= MAX_KEYS
        assert game.outcome == "playing"
        for key in sorted(game.hidden_keys):
            game = game.guess(key)
        assert (game.outcome, game.lives_lost) == ("won", 0)
    again = read_list("\n".join(lines_of(listed.word_list)).encode(), listed.name, encoding="utf-8")
    assert again.word_list == listed.word_list
    assert (again.skipped, again.warnings) == ((), ())


@fuzz
@given(st.binary(max_size=200), st.sampled_from([None, None, "utf-16", "utf-7", "cp1252"]))
def test_any_bytes(data, encoding):
    check(read_list, data, "fuzz", encoding=encoding)


@fuzz
@given(texts, st.text(max_size=5), languages, corrections)
def test_any_text(text, name, language, fixes):
    check(read_list, text, name, language=language, corrections=fixes)


@fuzz
@given(st.lists(st.lists(st.sampled_from(["", "", *PIECES]), max_size=4), max_size=6), st.data())
def test_any_table(rows, data):
    delimiter = data.draw(st.sampled_from(",;\t|"))
    check(
        read_list, "\n".join(map(delimiter.join, rows)), "fuzz", corrections=data.draw(corrections)
    )


def damaged(sample, data):
    patches = st.binary(max_size=3) | st.sampled_from(PIECES).map(str.encode)
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(sample)))
        end = start + data.draw(st.integers(0, 8))
        sample = sample[:start] + data.draw(patches) + sample[end:]
    return sample


@fuzz
@given(st.sampled_from(SAMPLES), corrections, st.data())
def test_damaged_samples(sample, fixes, data):
    check(read_list, damaged(sample, data), "fuzz", corrections=fixes)


@fuzz
@given(st.lists(texts, min_size=1, max_size=4))
@example(["1\nsep=;\n", "# title: x", "a - - b\\", "- a"])
def test_any_entry_survives_being_saved(lines):
    check(read_list, "# separator: none\n" + "\n".join(f"{line}a" for line in lines), "fuzz")
