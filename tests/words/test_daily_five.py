"""The schedule of the daily five: long enough, without repeats, and giving nothing away."""

import re
from datetime import timedelta

from hangman_textual.core import Game
from hangman_textual.words.packs import english_pack_names
from hangman_textual.words.packs.daily_five import FIRST_DAY, WORDS_A_DAY, all_sets, set_for

SETS = all_sets()
WORDS = [each for daily in SETS for each in daily.words]
SMALL_WORDS = {"that", "they", "their", "with", "from", "your", "this"}


def mentions(text, word):
    return re.search(rf"\b{re.escape(word)}", text, re.IGNORECASE)


def test_it_lasts_over_a_year_with_no_word_repeated_and_then_begins_again():
    assert len(SETS) > 366
    assert {len(daily.words) for daily in SETS} == {WORDS_A_DAY}
    assert len({each.word.lower() for each in WORDS}) == len(WORDS)
    assert set_for(FIRST_DAY) == set_for(FIRST_DAY + timedelta(len(SETS))) == SETS[0]
    assert set_for(FIRST_DAY - timedelta(1)) == SETS[-1]


def test_a_theme_does_not_come_twice_in_a_month():
    themes = [daily.theme for daily in SETS] * 2
    assert [t for day, t in enumerate(themes) if t in themes[day + 1 : day + 31]] == []


def test_every_word_comes_from_a_topic_and_can_be_won():
    topics = set(english_pack_names()) - {"advanced", "first-words", "idioms"}
    assert {each.pack for each in WORDS} <= topics
    assert [e.word for e in WORDS if not re.fullmatch(r"[A-Za-z][A-Za-z -]{2,17}", e.word)] == []
    assert all(Game(each.word).hidden_keys and each.clue for each in WORDS)


def test_no_clue_names_its_own_word_or_a_later_one():
    leaks = [
        (each.clue, later.word)
        for daily in SETS
        for place, each in enumerate(daily.words)
        for later in daily.words[place:]
        if mentions(each.clue, later.word)
    ]
    assert leaks == []


def test_the_first_clue_does_not_name_the_theme():
    leaks = [
        (daily.theme, daily.words[0].clue)
        for daily in SETS
        for word in re.findall(r"\w{4,}", daily.theme.lower())
        if word not in SMALL_WORDS and mentions(daily.words[0].clue, word.removesuffix("s"))
    ]
    assert leaks == []
