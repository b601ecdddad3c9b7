import pytest

from hangman_textual.play.commands import Action, ChangeSetting
from hangman_textual.play.modes.run import HEARTS
from hangman_textual.words.packs import ratings
from tests.storage.saved import copy_fixture
from tests.support.games import miss, settle, start, win, write_list


def words_of(session, number):
    words = []
    for _ in range(number):
        session.think()
        words.append((session.round.source, session.game.secret))
        win(session)
        session.do(Action.PROCEED)
    return words


def test_words_get_harder_and_a_seed_repeats_them(home):
    words = words_of(start(home, mode="run", seed=1), 10)
    difficulties = [ratings.difficulty(pack)[word] for pack, word in words]
    assert difficulties == sorted(difficulties)
    assert difficulties[-1] > difficulties[0] + 2
    assert words_of(start(home, mode="run", seed=1), 10) == words
    assert words_of(start(home, mode="run", seed=2), 10) != words


def test_only_a_flawless_word_gives_a_heart_back(home):
    session, hearts = start(home, mode="run", seed=1), []
    for misses, takes_clue in ((0, False), (3, False), (0, True), (0, False), (1, False)):
        miss(session, misses)
        if takes_clue:
            session.do(Action.HINT)
        win(session)
        session.do(Action.PROCEED)
        hearts.append(HEARTS - session.game.lives_left)
        assert session.view.drawing.lives_spent == hearts[-1]
    assert hearts == [0, 3, 4, 3, 4]


def test_the_clue_costs_a_heart_but_never_the_last_even_if_set_to_show(home):
    session = start(home, mode="run", lives=2, seed=1)
    session.do(ChangeSetting("clue", "always"))
    before = session.view
    assert before.caption.clue is None
    session.do(Action.HINT)
    view = (session := start(home)).view
    assert (bool(view.caption.clue), view.board.lives_left, session.game.misses) == (True, 1, 0)
    assert before.points.round - before.points.clue_cost == view.points.round == 4
    win(session)
    session.do(Action.PROCEED)
    session.do(Action.HINT)
    view = session.view
    assert (view.caption.clue, view.board.lives_left, view.points.clue_cost) == (None, 1, 0)
    assert view.feedback.text == "A hint never takes the last life."


def test_a_run_from_1_1_keeps_its_score_and_its_clue_costs_no_heart(home):
    copy_fixture("version-2", home)
    session = start(home, mode="run")
    assert session.view.header.status == "Word 3 · points ×3 · best 755"
    win(session)
    session.do(Action.PROCEED)
    hearts = session.game.lives_left
    session.do(Action.HINT)
    assert (bool(session.view.caption.clue), session.game.lives_left) == (True, hearts)
    session.do(Action.END_MATCH)
    session.do(Action.PROCEED)
    session.do(Action.HINT)
    assert session.game.lives_left == HEARTS - 1


def test_it_ends_with_the_hearts_on_a_card_with_the_best(home):
    def run(wins):
        session = start(home, mode="run", lives=2, seed=1)
        words = [word for _, word in words_of(session, wins)]
        words.append(session.game.secret)
        miss(session, 2)
        assert session.view.actions[Action.PROCEED] == "See the result"
        session.do(Action.PROCEED)
        assert [line.word for line in session.view.panel.words] == words
        return session

    assert run(2).view.panel[:2] == (
        "60 points",
        ("Run over: 2 words.", "Your best so far. Now beat it."),
    )
    assert run(1).view.panel.body[1] == "Your best is 60."
    session = run(3)
    assert session.view.panel.body[1] == "A new best! It was 60."
    assert (session.statistics().best_run, session.statistics().streaks) == (120, (0, 0))
    session.do(Action.PROCEED)
    assert session.view.header.status == "Word 1 · points ×1 · best 120"
    assert session.game.lives_left == 2


def test_it_plays_all_of_an_own_list_and_resumes_in_and_between_rounds(home, tmp_path):
    listed = ["fig", "jazz", "lemon", "strawberries"]
    session = start(home, mode="run", words=write_list(tmp_path, "\n".join(listed)))
    words = words_of(session, 1)
    settle(session)
    miss(session, 2)
    session = start(home)
    assert (session.view.header.status, session.game.lives_left) == (
        "Word 2 · points ×2",
        HEARTS - 2,
    )
    words.append(("", session.game.secret))
    win(session)
    session = start(home, mode="run")
    words += words_of(session, 2)
    assert sorted(word for _, word in words) == listed
    assert session.view.panel.body[0] == "You beat the list: 4 words."


def test_a_word_cannot_be_passed_over(home):
    session = start(home, mode="run")
    dealt = session.round
    session.do(Action.NEW_ROUND)
    assert session.round == dealt


def test_a_run_whose_list_is_gone_waits_for_it(home, tmp_path):
    words = write_list(tmp_path, "fig\nlemon\npear")
    settle(session := start(home, mode="run", words=words))
    win(session)
    away = words.rename(tmp_path / "away")
    assert "is gone" in settle(start(home)).panel.headline
    away.rename(words)
    assert settle(start(home)).header.status == "Word 2 · points ×2"


@pytest.mark.parametrize("seed", range(1, 9))
def test_it_opens_on_a_single_word(home, seed):
    assert start(home, mode="run", seed=seed).game.secret.isalpha()


def test_a_list_of_phrases_still_climbs(home):
    words = words_of(start(home, mode="run", pack="idioms", seed=1), 10)
    difficulties = [ratings.difficulty(pack)[word] for pack, word in words]
    assert difficulties == sorted(difficulties)


def test_points_are_multiplied_by_place_in_the_run_but_not_in_the_lifetime_score(home):
    session = start(home, mode="run", seed=1)
    words_of(session, 2)
    before = session.view.points
    session.do(Action.HINT)
    assert session.view.points.round == before.round - before.clue_cost == 19 * 4 * 3
    win(session)
    points = session.view.points
    assert (points.explanation, points.total) == ("(19 lives × 4, with the clue) × 3", 828)
    figures = session.statistics()
    assert (figures.score, figures.best_run) == (200 + 200 + 76, 828)


def test_the_last_card_can_be_shared_and_names_no_word(home):
    session = start(home, mode="run", pack="space", lives=3, seed=1)
    words_of(session, 1)
    miss(session)
    words_of(session, 1)
    assert session.view.share == ()
    miss(session, 2)
    session.do(Action.PROCEED)
    assert session.view.share == ("Hangman run: Space, 3 hearts", "⭐✅❌", "2 words, 70 points")
    details = [line.detail for line in session.view.panel.words]
    assert details == ["30 × 1 = 30", "20 × 2 = 40", "lost"]


@pytest.mark.parametrize("name", ["Orchard", "FRUIT"])
@pytest.mark.parametrize("by_flags", [False, True])
def test_a_run_goes_on_after_its_list_is_renamed(home, tmp_path, name, by_flags):
    lists = start(home, words=write_list(tmp_path, "apple\nbanana\ncherry\ndamson")).lists
    lists.library.add(lists.chosen, "Fruit")
    words_of(start(home, mode="run", pack="Fruit"), 1)
    lists.library.rename("Fruit", name)
    session = start(home, mode="run", pack=name) if by_flags else start(home)
    words_of(session, 1)
    assert settle(session).header.status == "Word 3 · points ×3"
