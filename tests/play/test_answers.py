"""A right answer is right, and a wrong one teaches."""

import pytest

from hangman_textual.play.commands import Action, Answer, Guess
from hangman_textual.play.wording import faults
from tests.support.games import lose, reports, start, write_list


@pytest.fixture
def round_of(home, tmp_path):
    """The first word of a list, in a lesson."""

    def begin(text, lang="en", **options):
        words = write_list(tmp_path, f"Word\tClue\n{text}", "list.tsv")
        return start(home, words=words, lang=lang, **{"mode": "lesson", **options})

    return begin


@pytest.mark.parametrize("is_free", [False, True])
@pytest.mark.parametrize(
    ("row", "lang", "typed"),
    [
        ("el coche / el carro\tcar", "es", "el carro"),
        ("grey / gray\ta dull colour", "en", "gray"),
        ("anfangen; beginnen\tto begin", "de", "beginnen"),
        ("petit(e)\tsmall", "fr", "petite"),
        ("ёлка\tfir tree", "ru", "елка"),
        ("l'eau\twater", "fr", "lʼeau"),
        ("l'eau\twater", "fr", "l’eau"),
        ("piña\tpineapple", "es", "pin\u0303a"),
    ],
)
def test_right_answers(round_of, row, lang, typed, is_free):
    session = round_of(row, lang, spell=not is_free)
    session.do(Answer(typed, wrong_length_is_free=is_free))
    assert (session.view.player_won, session.round.game.wrong_answers) == (True, ())


def test_a_plural_is_no_alternative(round_of):
    session = round_of("das Kind, -er\tchild", "de")
    session.solve("das Kinder")
    assert session.game.lives_lost == 1


@pytest.mark.parametrize("is_free", [False, True])
def test_another_word_with_the_same_clue_costs_nothing(round_of, is_free):
    session = round_of("begin\tto commence\nstart\tTo commence.")
    session.do(Answer("start", wrong_length_is_free=is_free))
    assert session.view.feedback.text == "That is right too, but I am thinking of another."
    assert session.game.moves == ()


@pytest.mark.parametrize(
    ("typed", "said"),
    [("el ventana", "Only the article is wrong"), ("ventana", "Only the article is missing")],
)
def test_it_says_when_only_the_article_was_wrong(home, typed, said):
    session = start(home, secret="la ventana", lang="es")
    session.solve(typed)
    assert session.view.feedback.text.startswith(said)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("la mano", "Yes, that is it!"),
        ("el mano", "Only the article is wrong: mano is feminine. It cost no life."),
    ],
)
def test_a_noun_kept_without_its_article(home, tmp_path, typed, said):
    words = write_list(tmp_path, "Word,Clue,Note\nmano,hand,la mano")
    session = start(home, words=words, lang="es")
    session.do(Answer(typed))
    assert session.view.feedback.text == said


def test_signs_are_spelling_in_practice_and_in_a_test_but_not_in_a_game(home, round_of):
    row, won = "wouldn't\twas not willing to", []
    for options in ({}, {"spell": True}, {"mode": "practice"}):
        if options.get("mode"):
            lose(round_of(row, mode="normal"))
        session = round_of(row, **options)
        session.do(Answer("would'nt"))
        won.append(session.view.player_won)
    assert won == [True, False, False]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("diffrent", "missing e"),
        ("diffferent", "extra f"),
        ("differant", "a for e"),
        ("Difefrent", "e for f, f for e"),
        ("differ ent", "extra space"),
    ],
)
def test_marks(round_of, typed, said):
    session = round_of("different\tnot the same", spell=True)
    session.do(Answer(typed))
    assert (faults(session.view.ending.comparison), session.view.panel.headline) == (
        said,
        "Not quite.",
    )


def test_a_misspelling_of_the_wrong_length_is_free_but_brings_the_word_to_practice(home, round_of):
    session = round_of("different\tnot the same", mode="normal")
    session.do(Answer("diffrent"))
    session.do(Answer("different"))
    assert (session.view.board.lives_left, session.view.ending.closing) == (
        6,
        "Found after a wrong answer.",
    )
    assert start(home, mode="practice").game.secret == "different"


def test_a_spelling_test_has_no_blanks_letters_or_hints_and_every_word_is_worth_the_same(round_of):
    session, points = round_of("ox\tan animal\nconscientious\tcareful", spell=True), []
    while session.game:
        session.do(Guess("o"))
        session.do(Action.HINT)
        assert (session.view.board.tiles, session.game.moves) == ((), ())
        session.do(Answer(session.view.to_say))
        points.append(session.view.points.round)
        assert Action.UNDO not in session.view.actions
        session.do(Action.PROCEED)
    assert points == [10, 10]


@pytest.mark.parametrize(
    ("typed", "marked", "said"),
    [
        ("el caro", "missing r", "Have a good look at it."),
        ("el coce", "missing h", "Have a good look at it."),
        ("la carro", "l for e, a for l", "Only the article is wrong."),
        ("carro", "missing e, missing l, missing space", "Only the article is missing."),
    ],
)
def test_a_slip_is_marked_against_the_answer_that_was_meant(round_of, typed, marked, said):
    session = round_of("el coche / el carro\tcar", "es", spell=True)
    session.do(Answer(typed))
    assert (faults(session.view.ending.comparison), session.view.panel.body[0]) == (marked, said)


@pytest.mark.parametrize("options", [{}, {"mode": "normal"}])
@pytest.mark.parametrize(
    ("row", "lang", "typed", "told"),
    [
        ("el papá\tdad", "es", "el papa", "el papá"),
        ("el bus / el autobús\tcoach", "es", "el autobus", "el autobús"),
        ("el papá\tdad", "es", "El Papá", None),
        ("ёлка\tfir tree", "ru", "елка", None),
        ("молоко\u0301\tmilk", "ru", "молоко", None),
    ],
)
def test_a_right_answer_is_told_of_its_accent(round_of, options, row, lang, typed, told):
    session = round_of(row, lang, **options)
    session.do(Answer(typed))
    said = [line for line in session.view.panel.body if "accent" in line]
    assert session.view.player_won
    assert said == ([f"Only an accent was wrong: {told}."] if told else [])


@pytest.mark.parametrize(
    ("row", "lang", "right", "wrong", "gender"),
    [
        ("agua (f)\twater", "es", "el agua", "la agua", "feminine"),
        ("águila (f)\teagle", "es", "el águila", "la águila", "feminine"),
        ("abeja (f)\tbee", "es", "la abeja", "el abeja", "feminine"),
        ("(der) Hund\tdog", "de", "der Hund", "das Hund", "masculine"),
    ],
)
def test_the_article_is_found_from_any_note(round_of, row, lang, right, wrong, gender):
    session = round_of(row, lang)
    session.do(Answer(wrong))
    assert f" is {gender}." in session.view.feedback.text
    session.do(Answer(right))
    assert session.view.player_won


def test_a_free_misspelling_is_among_the_hardest_words_of_its_lesson(round_of):
    session = round_of("ox\tan animal\ndifferent\tnot the same")
    for typed in ("ox", "diffrent", "different"):
        session.do(Answer(typed))
        session.do(Action.PROCEED)
    assert [line[:2] for line in session.view.panel.words] == [("different", "misspelt")]
    assert [each.word for each in reports(session)[0].words] == ["different", "ox"]
