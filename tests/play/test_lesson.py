import pytest

from hangman_textual.play.commands import (
    Action,
    Answer,
    ChooseWords,
    StartAgain,
    StartMatch,
    SwitchMode,
)
from hangman_textual.play.lessons.tallies import Tally, reason
from tests.support.games import guess, lose, miss, reports, settle, start, win, write_list

TERM = """# format: hangman-list 2
## Week 2
delta\tWhere a river fans out
## Week 3
weir\tA low dam
ford\tA shallow crossing
bank\tA river's side
silt\tFine mud
reed\tIt grows by water
"""


@pytest.fixture
def term(tmp_path):
    return write_list(tmp_path, TERM, "term.txt")


@pytest.fixture
def lesson(home, term):
    return lambda **options: start(home, mode="lesson", words=term, group="week 3", **options)


def play(session, *finishes):
    for finish in finishes:
        finish(session)
        session.do(Action.PROCEED)
    return session


def shaky(session):
    miss(session, 1)
    win(session)


def test_a_group_is_played_once_through_with_its_clues(lesson):
    session, seen = lesson(), []
    while session.game:
        view = settle(session)
        seen.append((view.header.status, view.caption.category, view.caption.clue))
        assert (view.drawing.art, view.reminders) == ("balloons", ())
        win(session)
        assert not (
            session.view.ending.can_review
            or session.view.ending.challenge
            or settle(session).points.par
        )
        session.do(Action.PROCEED)
    assert (len(seen), seen[2]) == (5, ("Word 3 of 5", "Week 3", "A river's side"))
    assert (session.view.panel.headline, session.view.actions.get(Action.TAKE_OFFER, "")) == (
        "5 of 5 words found!",
        "",
    )
    assert session.statistics().played == 0


def test_a_drawing_that_is_asked_for_is_used_and_resumed(home, lesson):
    guess(lesson(art="gallows"), "e")
    assert start(home).view.drawing.art == "gallows"


def test_it_resumes_without_its_file_and_the_teams_stay(home, lesson, term):
    win(play(lesson(teams=("Red", "Blue"), lives=4), win, lose))
    term.unlink()
    session = start(home)
    assert (session.view.header.status, session.game.lives_left) == ("Word 4 of 5", 4)
    assert [(s.name, s.score, s.is_active) for s in session.view.scoreboard] == [
        ("Red", 80, False),
        ("Blue", 0, True),
    ]


def test_the_same_command_resumes_and_says_if_the_list_was_edited(lesson, term):
    play(lesson(), win)
    session = lesson()
    assert (session.view.header.status, session.outdated_warning) == ("Word 2 of 5", "")
    assert lesson(teams=("A", "B")).view.header.status == "Word 1 of 5"
    term.write_text(TERM.replace("weir", "dyke"), encoding="utf-8")
    untouched = lesson(teams=("A", "B"))
    assert (untouched.game.secret, untouched.outdated_warning) == ("dyke", "")
    session = lesson()
    assert (session.view.header.status, "has been edited" in session.outdated_warning) == (
        "Word 2 of 5",
        True,
    )
    session.do(StartAgain())
    assert (session.game.secret, reports(session)[0].is_ended) == ("dyke", True)


def test_a_word_that_is_left_at_the_end_is_reported_and_never_resumed(home, lesson):
    session = lesson()
    miss(session, 4)
    session.do(Action.END_MATCH)
    (report,) = reports(session)
    (everyone,) = report.players
    assert (everyone.tally.played, [game.misses for game in everyone.games]) == (0, [4])
    assert session.store.open_rounds() == []
    assert start(home).round.mode == "normal"


def test_a_narrow_win_is_not_shown_as_a_tie():
    teams = [Tally("A", 1000, 0, 0, pupils=21), Tally("B", 1190, 0, 0, pupils=25)]
    assert reason(teams) == "Most points a pupil: A 1000 ÷ 21 = 47.619, B 1190 ÷ 25 = 47.6."


def test_an_extra_word_is_no_advantage(lesson):
    session = play(lesson(teams=("Red", "Blue")), shaky, win, shaky, win, shaky)
    assert session.view.panel.headline == "Blue wins!"
    assert session.view.scoreboard == (
        ("Red", 150, "50 a word", False),
        ("Blue", 120, "60 a word", True),
    )
    drawn = play(lesson(teams=("Red", "Blue")), *[win] * 5)
    assert drawn.view.panel.headline == "Red and Blue share the win!"


def test_a_slip_is_taken_back_even_across_words_and_from_the_card(home, lesson):
    session = lesson(teams=("Red", "Blue"))
    assert Action.UNDO not in session.view.actions
    guess(session, "z")
    session.do(Action.UNDO)
    assert session.game.moves == ()
    play(session, lambda s: s.do(Action.GIVE_UP))
    session.do(Action.UNDO)
    session = start(home)
    assert (session.game.secret, session.game.moves) == ("weir", ())
    play(session, *[win] * 4, lose)
    session.do(Action.UNDO)
    assert (session.view.header.status, session.game.lives_left) == ("Word 5 of 5", 1)
    assert not reports(session)[0].is_ended


def test_it_ends_early_on_the_hardest_words_and_offers_them_again(home, lesson):
    session = play(lesson(), shaky, lose, lambda s: (s.do(Answer("bark")), win(s)))
    guess(session, "z")
    session.do(Action.END_MATCH)
    assert [line[:2] for line in session.view.panel.words] == [
        ("ford", "lost"),
        ("bank", "1 miss"),
        ("weir", "1 miss"),
    ]
    session.do(Action.TAKE_OFFER)
    assert (session.view.header.status, session.game.secret) == ("Word 1 of 3", "ford")
    play(session, win, win, win)
    assert [report.title for report in reports(session)] == [
        "term · Week 3",
        "term · Week 3, again",
    ]
    assert start(home).round.mode == "normal"


def test_its_words_are_due_only_when_the_list_is_named_and_never_count(home, lesson, term):
    session = play(lesson(), lose, win, win, win, win)
    session.do(Action.TAKE_OFFER)
    win(session)
    assert start(home, mode="practice").view.phase == "empty"
    session = start(home, mode="practice", words=term)
    assert (session.view.header.status, session.game.secret) == ("1 word left", "weir")
    play(session, lose, lambda session: session.do(Answer("weir")))
    assert session.view.panel.headline == "Practice is done for today."
    figures = session.statistics()
    assert (figures.played, figures.score, figures.practice.learning) == (0, 0, 0)


def test_more_teams_than_words_is_explained(home, term):
    session = start(home, mode="lesson", words=term, group="Week 2", teams=("A", "B"))
    assert session.view.panel.headline == "2 teams cannot share 1 word."


def test_the_menu_starts_one_with_teams_on_the_chosen_group(home):
    session = start(home)
    session.do(ChooseWords("spanish", "animals"))
    session.do(StartMatch("lesson", session.lists.request, {"teams": ("Red", "Blue")}))
    assert (session.view.caption.category, session.view.feedback.text) == (
        "Animals",
        "Red, it is your word.",
    )
    guess(session, "a")
    session.do(SwitchMode("normal"))
    assert session.store.matches("lesson", open_only=True)
    assert start(home, seed=1).view.caption.category == "Animals"


def test_a_list_whose_title_ends_in_again_resumes(home, tmp_path):
    words = write_list(tmp_path, "weir\nford", "Verbs, again.txt")
    play(start(home, mode="lesson", words=words), win)
    assert start(home, mode="lesson", words=words).view.header.status == "Word 2 of 2"


def test_a_paused_lesson_follows_its_list_to_a_new_name(home, lesson):
    lists = lesson().lists
    lists.library.add(lists.chosen, "Rivers")
    play(start(home, mode="lesson", pack="Rivers"), win)
    lists.library.rename("Rivers", "Water")
    session = start(home, mode="lesson", pack="Water")
    assert (session.view.header.status, session.outdated_warning) == ("Word 2 of 5", "")
    lists.library.save_changes(lists.library.load("Water"), lists.chosen.entries[:-1])
    assert "has been edited" in start(home).outdated_warning
