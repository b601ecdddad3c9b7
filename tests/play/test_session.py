from collections import Counter

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, ChangeSetting, ChooseLevel, ChooseWords
from hangman_textual.words.packs import load_pack, pack_names, ratings
from tests.support.games import guess, lose, start, win, write_list

FRUIT = ["apple", "banana", "cherry", "damson", "fig", "kiwi", "lemon", "mango", "pear"]


@pytest.fixture
def fruit(tmp_path):
    return write_list(tmp_path, "\n".join(FRUIT))


@pytest.fixture
def otter(tmp_path):
    return write_list(tmp_path, "otter - A river swimmer", "rivers.txt")


def figures(session):
    return session.statistics()


def test_the_first_hint_is_the_clue_and_the_next_costs_a_life(home, otter):
    session = start(home, words=otter)
    assert session.view.caption.clue is None
    session.do(Action.HINT)
    assert (session.view.caption.clue, session.game.lives_left) == ("A river swimmer", 6)
    session.do(Action.HINT)
    assert (session.view.board.masked, session.game.lives_left) == ("o____", 5)
    assert session.view.board.missed == ""


@pytest.mark.parametrize(("lives", "guesses", "kept"), [(1, "", "life"), (6, "ote", "letter")])
def test_a_hint_never_takes_the_last_life_or_letter(home, lives, guesses, kept):
    session = start(home, secret="otter", lives=lives)
    guess(session, guesses)
    before = session.game
    session.do(Action.HINT)
    assert session.game == before
    assert f"last {kept}" in session.view.feedback.text


@pytest.mark.parametrize("finish", [win, lose])
def test_the_end_shows_the_clue(home, otter, finish):
    session = start(home, words=otter)
    finish(session)
    assert session.view.caption.clue == "A river swimmer"


def test_a_view_never_holds_the_secret_or_a_clue_not_asked_for(home, otter):
    assert not any(word in repr(start(home, words=otter).view) for word in ("otter", "swimmer"))


def test_a_bare_start_resumes_even_when_the_list_is_gone(home, otter):
    first = start(home, words=otter, rules="stars", lives=9)
    guess(first, "tz")
    first.do(Action.HINT)
    otter.unlink()
    resumed = start(home, art="snowman")
    assert resumed.round == first.round
    assert (resumed.view.board.masked, resumed.view.caption.clue) == ("*tt**", "A river swimmer")
    win(resumed)
    assert resumed.review().replay.over
    resumed.do(Action.NEW_ROUND)
    assert resumed.game.rules.name == "classic"


def test_a_round_left_for_another_waits_but_untouched_ones_do_not_pile_up(home):
    guess(start(home, secret="otter"), "t")
    start(home, pack="food")
    win(start(home, secret="badger"))
    assert start(home).game.secret == "otter"


def test_no_word_repeats_until_the_list_is_used_up(home, fruit):
    words = []
    for _ in range(3 * len(FRUIT)):
        session = start(home, words=fruit)
        words.append(session.game.secret)
        win(session)
    assert [sorted(words[n : n + 9]) for n in (0, 9, 18)] == [FRUIT] * 3
    assert words[8] != words[9]


def test_a_seed_gives_the_same_words_whatever_was_played(home):
    def three_words(seed):
        session = start(home, seed=seed)
        return [(session.game.secret, session.do(Action.NEW_ROUND))[0] for _ in range(3)]

    assert three_words(0) == three_words(0) != three_words(1)


def test_statistics_count_each_round_once_and_no_typed_secret(home, fruit):
    session = start(home, words=fruit)
    for finish in (win, win, win, lambda s: s.do(Action.GIVE_UP), win):
        finish(session)
        session.do(Action.GIVE_UP)
        session.do(Action.NEW_ROUND)
    session.do(Action.NEW_ROUND)
    lose(start(home, secret="otter"))
    assert figures(session)[:3] == (5, 4, (1, 3))
    assert figures(session).packs == (("list", 5, 4),)


def test_a_round_that_has_begun_can_only_be_given_up(home, fruit):
    session = start(home, words=fruit)
    guess(session, "z")
    begun = session.round
    session.do(Action.NEW_ROUND)
    assert session.round == begun
    session.do(Action.GIVE_UP)
    assert figures(session)[:2] == (1, 0)
    assert figures(session).by_misses == (0, 0, 0, 0, 0, 0, 1)
    assert (figures(session).wins_by_misses, figures(session).lost) == ((), 1)


def test_settings_are_kept_and_options_override_them_for_one_run(home):
    session = start(home)
    for name, value in (("art", "snowman"), ("rules", "stars"), ("clue", "always")):
        session.do(ChangeSetting(name, value))
    session.do(ChooseWords("Space"))
    other = start(home, art="balloons", rules="classic", pack="food")
    assert (other.settings.art, other.game.rules.name, other.view.header.title) == (
        "balloons",
        "classic",
        "Food",
    )
    later = start(home, seed=1)
    assert (later.settings.art, later.game.rules.name, later.view.header.title) == (
        "snowman",
        "stars",
        "Space",
    )
    assert later.view.caption.clue == later.round.clue


def test_new_rules_apply_at_once_only_to_an_untouched_round(home):
    session = start(home, secret="otter")
    session.do(ChangeSetting("rules", "stars"))
    guess(session, "z")
    session.do(ChangeSetting("rules", "classic"))
    assert (session.view.board.masked, session.game.lives_left) == ("*****", 6)


def test_a_kept_pack_that_is_gone_is_reported_and_play_goes_on(home):
    start(home).store.keep_setting("pack", "week 3")
    session = start(home, seed=1)
    assert "week 3" in session.take_warnings()[0]
    assert start(home).take_warnings() == []
    with pytest.raises(HangmanError):
        session.do(ChooseWords("nothing"))
    assert session.game


def test_a_list_that_mixes_scripts_shows_the_keyboard_of_each_word(home, tmp_path):
    session = start(home, words=write_list(tmp_path, "otter\nœuf\nвыдра"))
    keyboards = {}
    for _ in range(3):
        keyboards[session.game.secret] = session.view.board.alphabet.letters
        session.do(Action.NEW_ROUND)
    assert keyboards["otter"] == keyboards["œuf"] == "abcdefghijklmnopqrstuvwxyzœ"
    assert keyboards["выдра"].startswith("абв")


@pytest.mark.parametrize("own", [True, False])
def test_levels_cut_a_list_in_three(home, fruit, own):
    source = {"words": fruit} if own else {"pack": "minibeasts"}
    size = len(FRUIT if own else load_pack("minibeasts").entries)
    drawn = {}
    for level in ("easy", "medium", "hard"):
        session = start(home, level=level, **source)
        assert session.view.phase == "waiting"
        for _ in range(size // 3 + 2):
            session.think()
            assert drawn.setdefault(session.game.secret, level) == level
            session.do(Action.NEW_ROUND)
    assert len(drawn) == size
    assert set(Counter(drawn.values()).values()) <= {size // 3, size // 3 + 1}
    if not own:
        scores = ratings.difficulty("minibeasts")
        assert (drawn[min(scores, key=scores.get)], drawn[max(scores, key=scores.get)]) == (
            "easy",
            "hard",
        )


def test_a_list_of_one_word_is_played_at_any_level(home, otter):
    session = start(home, words=otter, level="easy")
    session.think()
    assert session.game.secret == "otter"


def test_every_built_in_entry_was_rated_ahead_of_time():
    rated = {pack: set(ratings.difficulty(pack)) for pack in pack_names()}
    listed = {name: {entry.word for entry in load_pack(name).entries} for name in pack_names()}
    assert rated == listed, "run scripts/rate_words.py"


def test_choosing_the_words_or_level_in_play_changes_nothing(home):
    session = start(home, pack="space")
    guess(session, "z")
    before = session.round
    session.do(ChooseWords("space"))
    session.do(ChooseLevel(None))
    assert session.round == before
