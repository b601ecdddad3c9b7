"""A spelling is marked strictly, given fairly, and keeps its verdict."""

from datetime import timedelta

import pytest

from hangman_textual.play.commands import Action, Answer, ChangeSetting
from hangman_textual.play.wording import faults
from tests.support.games import TODAY, reports, start, write_list


@pytest.fixture
def spelling_test(home, tmp_path):
    def begin(text, lang="en"):
        words = write_list(tmp_path, f"Word\tClue\n{text}", "list.tsv")
        return start(home, words=words, lang=lang, mode="lesson", spell=True)

    return begin


@pytest.fixture
def practice(home, tmp_path):
    """Practice that has shown the first word of a list, and now asks for it."""

    def begin(text, lang="en"):
        words = write_list(tmp_path, f"Word\tClue\n{text}", "list.tsv")
        session = start(home, words=words, lang=lang, mode="practice", new=1)
        session.do(Answer(session.game.secret))
        session.do(Action.PROCEED)
        return session

    return begin


@pytest.mark.parametrize(
    ("text", "lang", "written", "said", "marked"),
    [
        ("papá", "es", "papa", "Only the accent is wrong.", "a for á"),
        ("ou", "fr", "où", "Only the accent is wrong.", "ù for u"),
        ("Straße", "de", "Strasse", "A special letter is written", "s for ß, extra s"),
        ("February\nbecause", "en", "february", "A capital letter is needed.", "f for F"),
        ("February\nbecause", "en", "febuary", "Have a good look", "f for F, missing r"),
        ("die Tür\nlaufen", "de", "Die tur", "Nearly: mind the accents and", "t for T, u for ü"),
        ("morgen\ttomorrow\nMorgen\tmorning", "de", "Morgen", "It has a capital", "M for m"),
        ("Good morning!\nbecause", "en", "good mornin", "Have a good look", "missing g"),
        ("cœur", "fr", "coeurr", "Have a good look", "extra r"),
    ],
)
def test_a_test_says_what_is_wrong_and_reports_it(spelling_test, text, lang, written, said, marked):
    session = spelling_test(text, lang)
    session.do(ChangeSetting("accents", "optional"))
    session.do(Answer(written))
    assert not session.view.player_won
    assert session.view.panel.body[0].startswith(said)
    assert faults(session.view.ending.comparison) == marked
    assert reports(session)[0].words[0].wrong_answers == ((written, 1),)


def test_practice_is_strict_until_the_learner_chooses_otherwise(home, tmp_path, practice):
    session = practice("el papá\tdad", "es")
    session.do(Answer("el papa"))
    assert session.view.feedback.text == "Only the accent is wrong. It cost a life."
    session.do(ChangeSetting("accents", "optional"))
    session = start(home, words=tmp_path / "list.tsv", lang="es", mode="practice")
    assert (session.game.lives_left, session.game.wrong_answers) == (5, ("el papa",))
    session.do(Answer("el papa"))
    assert session.view.player_won
    assert session.view.ending.slip == "Only an accent was wrong: el papá."


def test_a_game_is_lenient_whatever_the_setting(home):
    session = start(home, secret="el Papá", lang="es")
    session.do(ChangeSetting("accents", "needed"))
    session.do(Answer("elpapa"))
    assert (session.view.player_won, session.round.game.wrong_answers) == (True, ())


def test_a_win_says_nothing_of_an_earlier_answer(home, tmp_path):
    session = start(home, words=write_list(tmp_path, "el carro - car"), lang="es", mode="lesson")
    session.do(Answer("la carro"))
    session.do(Answer("el carro"))
    assert (session.view.ending.slip, session.view.ending.comparison) == ("", ())


@pytest.mark.parametrize(
    ("text", "lang", "speech"),
    [
        ("because", "en", ("because",)),
        ("their", "en", ()),
        ("Knight\nDragon", "en", ()),
        ("their\ttheir", "en", ()),
        ("their\tbelonging to them", "en", ("their",)),
        ("their\tIt is their ball.", "en", ("their", "It is their ball.", "their")),
        ("their\tIt is ____ ball.", "en", ("their", "It is their ball.", "their")),
        ("pain", "fr", ("pain",)),
        ("ou\noù", "fr", ()),
    ],
)
def test_a_word_is_spoken_only_if_it_can_be_known_by_ear(spelling_test, text, lang, speech):
    assert spelling_test(text, lang).view.dictation.speech == speech


@pytest.mark.parametrize(("text", "lang"), [("night", "en"), ("ou\noù", "fr")])
def test_practice_shows_a_word_that_sounds_like_another(practice, text, lang):
    assert practice(text, lang).view.dictation.speech == ()


def test_a_word_that_was_not_heard_is_seen_and_shaky(spelling_test):
    session = spelling_test("because\nenough")
    session.do(Action.CANNOT_HEAR)
    assert session.view.dictation.speech == ()
    session.do(Answer("because"))
    assert session.view.player_won
    session.do(Action.PROCEED)
    assert session.view.actions[Action.GIVE_UP] == "I don't know"
    session.do(Action.GIVE_UP)
    marks = {each.word: (each.shaky, each.wrong) for each in reports(session)[0].words}
    assert marks == {"because": (1, 0), "enough": (0, 1)}


@pytest.mark.parametrize(
    ("text", "lang", "letters"),
    [("cat\ndog", "en", ""), ("cat\nnaïve", "en", "ï"), ("Hund\nCafé", "de", "äößüé")],
)
def test_the_special_letters_of_the_language_and_the_list(spelling_test, text, lang, letters):
    assert spelling_test(text, lang).view.turn.special_letters == letters


def test_i_was_right_is_not_offered_without_a_clue(practice):
    session = practice("necessary")
    session.do(Answer("needed"))
    assert Action.I_WAS_RIGHT not in session.view.actions


@pytest.mark.parametrize(
    ("written", "takes_back", "is_remembered"),
    [("essential", False, True), ("essential", True, False), ("neccesary", False, False)],
)
def test_i_was_right_remembers_only_another_word(
    home, tmp_path, practice, written, takes_back, is_remembered
):
    session = practice("necessary\tmust be had")
    session.do(Answer(written))
    before = session.round
    session.do(Action.I_WAS_RIGHT)
    assert (session.view.player_won, session.round.rating) == (True, "good")
    if takes_back:
        session.do(Action.UNDO)
        assert session.round == before
        session.do(Answer("necessary"))
        assert session.round.rating == "again"
    words = tmp_path / "list.tsv"
    later = start(home, TODAY + timedelta(30), words=words, lang="en", mode="practice")
    later.do(Answer(written))
    assert later.view.player_won == is_remembered
