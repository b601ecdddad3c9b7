"""The language packs' small words: practice asks them early, and games skip the shortest."""

import pytest

from hangman_textual.play.commands import Action
from hangman_textual.words.packs import load_pack
from tests.support.games import settle, start, win, write_list

GROUP = "Small words"
every_language = pytest.mark.parametrize(
    "pack", ["french", "german", "italian", "portuguese", "spanish"]
)


def small_words(pack):
    return [entry.word for entry in load_pack(pack).entries if entry.group == GROUP]


@every_language
def test_sixty_small_words_come_early(pack):
    groups = [entry.group for entry in load_pack(pack).entries]
    assert groups[:40].count(GROUP) == 20
    assert groups[:160].count(GROUP) == groups.count(GROUP) == 60


@every_language
def test_practice_asks_and_accepts_every_small_word(home, pack):
    session = start(home, mode="practice", pack=pack, group=GROUP, new=60)
    asked = []
    while settle(session).phase == "guessing" and len(asked) < 500:
        asked.append(session.game.secret)
        session.solve(session.game.secret)
        if settle(session).phase == "over":
            session.do(Action.PROCEED)
    assert session.view.phase != "guessing"
    assert set(asked) == set(small_words(pack))


@pytest.mark.parametrize("mode", ["normal", "run"])
def test_a_game_deals_every_small_word_but_the_shortest(home, mode):
    longer = {word for word in small_words("spanish") if len(word) > 2}
    session = start(home, mode=mode, pack="spanish", group=GROUP, seed=1)
    dealt = set()
    for _ in longer:
        settle(session)
        dealt.add(session.game.secret)
        win(session)
        session.do(Action.PROCEED)
    assert dealt == longer


def test_evil_mode_hides_among_no_word_of_one_or_two_letters(home):
    for seed in range(10):
        session = start(home, mode="evil", pack="spanish", group=GROUP, seed=seed)
        settle(session)
        assert len(session.game.secret) > 2


def test_a_short_word_of_the_players_own_is_dealt(home, tmp_path):
    assert start(home, words=write_list(tmp_path, "ox - It pulls a plough")).game.secret == "ox"
