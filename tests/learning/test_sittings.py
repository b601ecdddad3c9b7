"""A sitting fits the day: the night before a test, the first day, and the first after a break."""

from datetime import timedelta

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.play.commands import Action, ChooseWords
from hangman_textual.play.options import OptionsError
from tests.support.games import TODAY, lose, start, write_list
from tests.support.practice import answer, forget, learn, made_up_list, on_day, sit


@pytest.fixture
def of_size(tmp_path):
    return lambda size: write_list(tmp_path, f"# language: en\n{made_up_list(size)}", "week.txt")


def schedules(session):
    return {card.word: card.schedule for card in session.store.cards()}


def test_a_list_of_11_words_has_11_left_and_counts_down(home, of_size):
    session = on_day(home, 0, words=of_size(11), new=20)
    assert session.view.header.status == "11 words left"
    done = []
    while session.game:
        assert session.view.progress.total == 11
        done.append(session.view.progress.done)
        answer(session)
    assert (done, session.view.progress) == (sorted(done), (11, 0, 11))


class TestGoingThroughThemAll:
    @pytest.fixture
    def words(self, home, of_size):
        learn(home, words=of_size(6))
        return of_size(6)

    @pytest.mark.parametrize("way", ["flag", "button", "button, with no list named"])
    def test_an_early_right_answer_moves_nothing(self, home, words, way):
        options = {} if "no list" in way else {"words": words}
        session = on_day(home, 4, all=way == "flag", **options)
        before = schedules(session)
        if way != "flag":
            assert session.view.actions[Action.PRACTISE_ALL] == "Go through all 6"
            session.do(Action.PRACTISE_ALL)
        assert sorted(word for word, _ in sit(session)) == sorted(before)
        assert schedules(session) == before
        assert session.view.panel.body[0] == "Not one slip today!"

    def test_a_miss_counts(self, home, words):
        session = on_day(home, 4, words=words, all=True)
        missed = session.game.secret
        forget(session)
        asked = [word for word, _ in sit(session)]
        assert (len(asked), asked.index(missed)) == (6, 3)
        assert session.view.panel.words[0][::2] == (missed, "bad")
        assert session.statistics().practice.known == 5

    def test_a_miss_counts_even_just_after_the_days_review(self, home, words):
        session = on_day(home, 15, words=words)
        assert len(sit(session)) == 6
        session.do(Action.PRACTISE_ALL)
        missed = session.game.secret
        forget(session)
        sit(session)
        assert schedules(session)[missed].gap <= 4
        assert session.statistics().practice.known == 5

    def test_it_goes_on_after_a_quit_and_teaches_what_is_new(self, home, words, of_size):
        session = on_day(home, 0, words=of_size(7), all=True)
        asked = [session.game.secret]
        answer(session)
        asked += [word for word, _ in sit(start(home))]
        assert (len(asked), len(set(asked)), asked[-2].lower()) == (8, 8, asked[-1])

    def test_it_keeps_to_a_group(self, home):
        session = on_day(home, 0, pack="spanish", group="Small words", all=True)
        assert session.view.header.status == "60 words left"

    @pytest.mark.parametrize(
        ("options", "message"),
        [({}, "--all needs --mode practice"), ({"mode": "practice", "new": 1}, "--all and --new")],
    )
    def test_what_cannot_go_with_it_is_refused(self, home, options, message):
        with pytest.raises(OptionsError, match=message):
            start(home, all=True, **options)


class TestAfterALongBreak:
    @pytest.fixture
    def words(self, home, of_size):
        """50 words with a gap of 11 days, and 5 later ones with a gap of 2."""
        words = of_size(55)
        sit(on_day(home, 0, words=words, new=50))
        session = on_day(home, 2, words=words)
        sit(session)
        session.do(Action.TAKE_OFFER)
        sit(session)
        sit(on_day(home, 3, words=words, new=5))
        return words

    def test_a_sitting_takes_the_40_most_urgent_and_offers_more(self, home, words):
        session = on_day(home, 48)
        assert session.view.header.status == "40 words left"
        asked = [word for word, _ in sit(session)]
        last_five = [line.split()[0] for line in made_up_list(55).splitlines()[50:]]
        assert (len(asked), asked[:5]) == (40, last_five)
        assert session.view.actions == {Action.TAKE_OFFER: "Review 15 more"}
        session.do(Action.TAKE_OFFER)
        assert len({word for word, _ in sit(session)} - set(asked)) == 15
        assert session.view.panel.headline == "Practice is done for today."

    @pytest.mark.parametrize("quits", [False, True])
    def test_a_missed_word_comes_back_after_three_others(self, home, words, quits):
        session = on_day(home, 48)
        missed = session.game.secret
        forget(session)
        asked = [word for word, _ in sit(on_day(home, 48) if quits else session)]
        assert (asked.index(missed), len(asked)) == (3, 41 if quits else 40)

    def test_a_round_that_was_left_before_the_break_opens_a_full_sitting(self, home, words):
        on_day(home, 5).do(Action.SHOW_ME)
        session = start(home, today=on_day(home / "other", 48).context.today())
        assert (session.view.answer_style, session.view.progress) == ("copying", (0, 0, 40))


def test_a_word_missed_on_four_days_is_pointed_out_and_can_be_set_aside(home, of_size):
    words = of_size(2)
    sit(on_day(home, 0, words=words, new=1))
    pointed_out = []
    for day in range(2, 6):
        session = on_day(home, day)
        forget(session)
        session.do(Action.GIVE_UP)
        pointed_out.append(session.view.ending.word_needs_help)
    assert pointed_out == [False, False, False, True]
    assert "slipped on 4 days" in session.view.panel.body[-1]
    session.do(Action.DROP_WORD)
    assert not session.view.ending.word_needs_help
    assert sit(on_day(home, 30)) == []
    session = on_day(home, 30, words=words, all=True)
    forget(session)
    assert session.statistics().practice.due == 1


def test_setting_a_word_aside_can_be_taken_back(home, of_size):
    learn(home, words=of_size(1))
    session = on_day(home, 13)
    session.solve(session.game.secret)
    before = schedules(session)
    session.do(Action.DROP_WORD)
    assert session.statistics().practice.known == 0
    session.do(Action.UNDO)
    assert (schedules(session), session.view.panel.body) == (before, ("It comes back in 46 days.",))


def test_a_newcomer_is_offered_a_list_and_then_its_first_words(home):
    session = on_day(home, 0)
    assert session.view.actions == {Action.CHOOSE_LIST: "Choose a list"}
    session.do(ChooseWords("spanish"))
    first = session.view.panel.words
    assert (len(first), Action.PROCEED in session.view.actions) == (10, False)
    session.do(Action.TAKE_OFFER)
    assert (session.game.secret, session.view.answer_style) == (first[0].word, "copying")


def test_stats_calls_no_word_due_until_practice_has_been_opened(home, capsys):
    lose(start(home, seed=1))
    for has_practised in (False, True):
        assert hangman(["stats"]) == 0
        assert ("Due" in capsys.readouterr().out) == has_practised
        assert hangman(["stats", "--json"]) == 0
        assert '"due": 1' in capsys.readouterr().out
        on_day(home, 0)


class TestAWordMissedInALesson:
    @pytest.fixture
    def words(self, home, of_size):
        """Two known words, of which a later lesson missed the first."""
        words = of_size(2)
        learn(home, words=words)
        lose(start(home, today=TODAY + timedelta(3), mode="lesson", words=words))
        return words

    def test_it_is_asked_once_when_its_list_is_named_and_stays_known(self, home, words):
        assert sit(on_day(home, 3)) == []
        assert [word for word, _ in sit(on_day(home, 3, words=words))] == ["baba"]
        session = on_day(home, 3, words=words)
        assert (sit(session), session.statistics().practice.known) == ([], 2)

    def test_it_goes_with_its_lesson(self, home, words):
        store = on_day(home, 3).store
        store.delete_match(store.lessons()[0].match.id)
        assert sit(on_day(home, 3, words=words)) == []


def test_reviews_under_a_fast_clock_hide_no_word_once_it_is_put_right(home, of_size):
    learn(home, words=of_size(1))
    sit(on_day(home, 400))
    session = on_day(home, 13)
    assert len(sit(session)) == 1
    assert session.view.panel.body[0].startswith("Next due: 1 word in 46 days")
