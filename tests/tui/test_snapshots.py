"""A picture of each state of the game screen. `make snapshots` renews them: look at each."""

import pytest

from hangman_textual.play.commands import Action
from tests.support.games import guess, lose, miss, start, win
from tests.support.practice import forget, learn, on_day, sit

PHRASE = "don't go in empty-handed"
LONGEST = ("the quick brown fox jumps over the lazy dog " * 6)[:255] + "s"
RIVERS = """# title: Rivers
delta - Where a river fans out
weir - A low dam
ford - A shallow crossing
estuary - Where the river meets the tide
meander - A wide bend
tributary - A stream that joins a larger one"""
SIX_TEAMS = ("Red", "Blue", "The Mighty Otters", "Green", "Équipe", "Gold")


@pytest.fixture
def match(home, words):
    """A match on the rivers, after so many words, of which the third was lost in a lesson."""

    def played(count, mode="lesson", **options):
        session = start(home, mode=mode, words=words(RIVERS), seed=1, **options)
        for number in range(count):
            session.think()
            miss(session, number % 3)
            (lose if (number, mode) == (2, "lesson") else win)(session)
            session.do(Action.PROCEED)
        session.think()
        return session

    return played


def test_start(shot, penguin):
    shot(words=penguin, shows="6 lives left")


def test_mid_round(shot, penguin):
    shot("etans?i", words=penguin, shows="A S T")


def test_solve(shot, penguin):
    shot("en?!sqai", "<enter>", "!pa", words=penguin, shows="p e n a _ _ n")


def test_small_solve(shot, penguin):
    shot("en?!sqai", "<enter>", "!p", words=penguin, size=(40, 12), shows="Fill the blanks")


def test_win(shot, penguin):
    shot("eapngui", words=penguin, shows="You win! The secret phrase was: penguin")


def test_loss(shot, penguin):
    shot("etansroli", words=penguin, shows="You lose! The secret phrase was: penguin")


def test_long_word(shot):
    shot("etsoz", secret="constellation", shows="_ o _ s t e _ _ _ t _ o _")


def test_phrase(shot):
    shot("thequ", secret=PHRASE, shows="Q U")


def test_long_phrase(shot):
    shot("eotr", secret=LONGEST, shows="t _ e")


def test_long_phrase_lost(shot, home):
    session = start(home, secret=LONGEST)
    guess(session, "eotr")
    session.do(Action.GIVE_UP)
    shot(session=session, shows="You lose!")


def test_stars_rules(shot):
    shot("tas", secret="bottle", rules="stars", shows="* * t t * *")


def test_twelve_lives(shot):
    shot("acdfghijkm", secret="bottle", lives=12, shows="2 lives left")


def test_small(shot, penguin):
    shot("etans", words=penguin, size=(40, 12), shows="Eliminated A S T")


def test_small_loss(shot, penguin):
    shot("etansroli", words=penguin, size=(40, 12), shows="You lose!")


def test_too_small(shot):
    shot(secret="otter", size=(30, 8), shows="too small")


def test_tall(shot, penguin):
    shot("etans?i", words=penguin, size=(60, 50), shows="waddles")


def test_tall_win(shot, penguin):
    shot("eapngui", words=penguin, size=(48, 43), shows="+50 points")


def test_large(shot, penguin):
    shot("etans?i", words=penguin, size=(160, 45), shows="waddles")


def test_large_loss(shot, words):
    french = words("# title: French\n# language: fr\nDéjà-vu - A moment lived before")
    shot("eacsuwxyz", words=french, size=(120, 36), art="balloons", shows="D é j à - v u")


def test_light(shot, penguin):
    shot("etans?i", words=penguin, settings={"theme": "light"}, shows="3 lives left")


def test_light_loss(shot, penguin):
    shot("etansroli", words=penguin, settings={"theme": "light"}, shows="You lose!")


def test_no_colour(shot, penguin, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    shot("etansroli", words=penguin, shows="(p) e n (g) (u) (i) n")


def test_snowman(shot, penguin):
    settings = {"layout": "alphabetical", "theme": "contrast"}
    shot("etn", words=penguin, art="snowman", settings=settings, shows="A B C D")


def test_balloons(shot, words):
    russian = words("# title: Russian\n# language: ru\nйогурт - Milk made thick and sour")
    shot("оатм?", words=russian, art="balloons", shows="Й Ц У К")


def test_daily(shot, home):
    session = start(home, mode="daily")
    for misses in (1, 3, 2):
        miss(session, misses)
        win(session)
        session.do(Action.PROCEED)
    shot("ez", session=session, shows="Goes with")


def test_daily_over(shot, home):
    session = start(home, mode="daily")
    for misses in (1, 3, 0, 7, 4):
        miss(session, misses)
        win(session)
        session.do(Action.PROCEED)
    shot(session=session, shows="You found all five")


def test_run(shot, match):
    shot("e", session=match(3, "run"), shows="Word 4")


def test_run_over(shot, match):
    shot(session=match(6, "run"), shows="Your words")


def test_teams(shot, match):
    shot("e", session=match(3, teams=SIX_TEAMS[:2]), shows="Word 4 of 6")


def test_teams_on_a_projector(shot, match):
    shot("e", session=match(4, teams=SIX_TEAMS), size=(160, 45), shows="▶ Équipe: 0")


def test_lesson_over(shot, match):
    shot(session=match(6, teams=SIX_TEAMS[:2]), size=(120, 36), shows="Hardest words")


def test_practice_empty(shot):
    shot(mode="practice", art="snowman", shows="What would you like to learn?")


def test_practice(shot, home, penguin):
    lose(start(home, words=penguin))
    shot("pen", mode="practice", shows="p e n _ _ _ _")


def test_practice_new_word(shot, words):
    unit = words("# title: Unit 1\n# language: es\nWord,Clue,Note\nventana,window,la ventana")
    shot("ven", mode="practice", words=unit, new=1, shows="la ventana · window")


def test_practice_marks(shot, words):
    unit = words(
        "# title: Unit 1\n# language: es\nWord,Clue,Note\n"
        "puerta,door,la puerta\nventana,window,la ventana\nmesa,table,la mesa"
    )
    answers = ("puerta", "ventana", "mesa", "puerta")
    keys = [key for word in answers for key in (word, "<enter>", "<enter>")]
    typed = ("bentana", "<enter>", "ventana", "<enter>")
    shot(*keys, *typed, mode="practice", words=unit, new=3, shows="Earlier try")


def test_practice_first_words(shot):
    shot(mode="practice", pack="french", shows="Your first words")


def test_practice_before_a_test(shot, home):
    learn(home, pack="spanish", group="Jobs")
    shot(session=on_day(home, 4, pack="spanish", group="Jobs"), shows="Go through all 20")


def test_practice_after_a_break(shot, home):
    sit(on_day(home, 0, pack="spanish", new=55))
    sit(session := on_day(home, 45))
    shot(session=session, shows="Review 15 more")


def test_practice_stubborn_word(shot, home, penguin):
    lose(start(home, words=penguin))
    for day in (1, 2):
        forget(on_day(home, day))
    typed = ("pengwin", "<enter>", "penguin", "<enter>")
    shot(*typed, session=on_day(home, 3), shows="This one is tricky")


def test_spelling(shot, words):
    week = words("# title: Week 3\ndifferent\nbecause")
    shot("diffr", mode="lesson", spell=True, words=week, shows="Now write it")


def test_duel(shot):
    shot("sea otter", "<enter>", "<enter>", "seaotr", mode="duel", shows="Player 2: 1")


def test_reverse(shot):
    shot("5", "<enter>", "4", mode="reverse", shows="I am considering")


def test_evil(shot, words):
    shot(words=words("# title: Rhymes\nlight\nnight\nsight"), mode="evil", shows="among 3 words")
