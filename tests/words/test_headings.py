"""Each usual way to write an entry, under each usual kind of heading and title."""

import random

import pytest

from hangman_textual.words.packs import load_pack
from hangman_textual.words.reader import read_text

ENTRIES = [
    "{word}\n",
    "{word}, ",
    "{word} - {clue}\n",
    "{word}    {clue}\n",
    "{word} ({clue})\n",
    "| {word} | {clue} |\n",
    "{word}\n{clue}\n\n",
    "{word}\n  {clue}\n",
    "{number}. {word}\n{clue}\n",
    "Word: {word}\nMeaning: {clue}\n\n",
    "{word} - {clue}\nExample: I saw the {word} today.\n\n",
    "- {word} - {clue}\n  - Example: I saw the {word} today.\n",
]
HEADINGS = ["{}:\n", "{}\n", "{}\n\n", "## {}\n", "--- {} ---\n", "Unit 1: {}\n"]
# `Verbs` and `Vocabulary` could also be the header of a column.
TITLES = ["", "Vocabulary\n\n", "Learn these words by Friday.\n\n"]
GROUPS = ["Verbs", "At school", "Travel"]


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize("entry", ENTRIES)
def test_only_the_words_are_played(entry, heading):
    chance = random.Random(entry + heading)
    small = [each for each in load_pack("actions").entries if each.word.isalpha()]
    entries = chance.sample(small, 8 * len(GROUPS))
    lines = [
        entry.format(number=n % 8 + 1, word=each.word, clue=each.clue)
        for n, each in enumerate(entries)
    ]
    parts = (heading.format(g) + "".join(lines[8 * n : 8 * n + 8]) for n, g in enumerate(GROUPS))
    text = "\n\n".join(part.rstrip(", \n") for part in parts)
    for title in TITLES:
        played = read_text(title + text, "test").entries
        assert [each.word for each in played] == [each.word for each in entries]
