import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_textual.core import HangmanError
from hangman_textual.play.choices import note_practice, reminding_modes
from hangman_textual.play.commands import Action, Reply, SwitchMode, ToggleTile
from hangman_textual.play.modes import Mode, all_modes, evil
from hangman_textual.play.options import MODE_NAMES
from hangman_textual.solver.dictionary import familiar_words
from hangman_textual.words.packs import simple_words
from tests.support.games import guess, lose, settle, start, win, write_list

pytestmark = pytest.mark.usefixtures("shared_solvers")


def test_the_command_line_offers_every_mode():
    assert tuple(mode.name for mode in all_modes()) == MODE_NAMES


def test_every_mode_with_a_reminder_is_asked_for_it(home):
    store = start(home).store
    assert reminding_modes(store) == ("daily",)
    note_practice(store)
    reminding = [mode.name for mode in all_modes() if mode.reminder is not Mode.reminder]
    assert tuple(reminding) == reminding_modes(store)


class TestDuel:
    @pytest.mark.parametrize("options", [{}, {"mode": "duel"}])
    def test_the_score_survives_a_quit_between_rounds(self, home, options):
        session = start(home, mode="duel", lives=3)
        session.do(Reply("otter"))
        win(session)
        session = start(home, **options)
        assert session.view.prompt.text == "Player 2, type a secret for Player 1."
        session.do(Reply("badger"))
        assert (session.view.header.status, session.game.lives_left) == (
            "Player 1: 0 · Player 2: 1",
            3,
        )

    def test_it_ends_on_a_card_and_a_bare_start_is_a_round_again(self, home):
        session = start(home, mode="duel")
        session.do(Reply("otter"))
        lose(session)
        session.do(Action.END_MATCH)
        assert session.view.panel[:2] == ("Player 1 wins the duel!", ("1 to 0.",))
        assert start(home).round.mode == "normal"

    def test_checking_what_was_typed_starts_no_round(self, home):
        session = start(home, mode="duel")
        assert session.mode.game_from_reply(Reply("Otter")).secret == "otter"
        assert (session.view.phase, session.store.open_rounds()) == ("asking", [])

    def test_players_swap_and_the_score_survives_a_restart(self, home):
        session = start(home, mode="duel")
        assert session.view.prompt.text == "Player 1, type a secret for Player 2."
        session.do(Reply("Don’t"))
        win(session)
        session.do(Action.NEW_ROUND)
        assert session.view.prompt.text == "Player 2, type a secret for Player 1."
        session.do(Reply("ñu", "An \x1b antelope"))
        session = start(home)
        session.do(Action.HINT)
        assert session.view.caption.clue == "An � antelope"
        lose(session)
        assert session.view.header.status == "Player 1: 0 · Player 2: 2"
        assert session.store.results() == []

    def test_the_score_and_a_typed_secret_wait_through_another_mode(self, home):
        session = start(home, mode="duel")
        session.do(Reply("otter"))
        win(session)
        for secret in ("badger", None):
            session.do(SwitchMode("normal"))
            session.do(SwitchMode("duel"))
            if secret:
                session.do(Reply(secret))
        assert (session.game.secret, session.view.header.status) == (
            "badger",
            "Player 1: 0 · Player 2: 1",
        )

    @pytest.mark.parametrize(
        ("secret", "cause"),
        [
            ("a1", "invalid character: '1'"),
            ("R2D2", "must contain only letters, spaces"),
            ("--", "no letter"),
            ("語", "Chinese"),
            ("a" * 257, "over 256"),
        ],
    )
    def test_a_bad_secret_is_explained(self, home, secret, cause):
        with pytest.raises(HangmanError, match=cause):
            start(home, mode="duel").mode.game_from_reply(Reply(secret))


class TestEvil:
    @settings(max_examples=25)
    @given(st.permutations(string.ascii_lowercase), st.integers(0, 99), st.integers(0, 30))
    def test_it_never_lies_and_ends_on_a_familiar_word(
        self, tmp_path_factory, order, seed, hint_at
    ):
        session = start(tmp_path_factory.mktemp("evil"), mode="evil", seed=seed)
        answers = {}
        for turn, letter in enumerate(order):
            if turn == hint_at:
                session.do(Action.HINT)
            guess(session, letter)
            tiles = session.view.board.tiles
            for key in set(session.round.game.tried) - set(answers):
                answers[key] = [n for n, tile in enumerate(tiles) if tile == (key, "found")]
        word = session.view.result.split(": ")[1]
        assert answers == {key: [n for n, c in enumerate(word) if c == key] for key in answers}
        assert word in {*familiar_words(), *simple_words()}

    def test_it_dodges_and_resumes(self, home, tmp_path):
        words = write_list(tmp_path, "light - Lamp\nnight - Dark\nsight - Eyes")
        guess(start(home, mode="evil", words=words), "ightl")
        session = start(home)
        session.solve("night")
        session.think()
        assert (session.game.lives_lost, session.view.caption.clue) == (2, None)
        guess(session, "s")
        assert (session.view.result[-5:], session.view.caption.clue) == ("sight", "Eyes")

    def test_it_says_how_many_words_it_hides_among_and_stays_out_of_the_streak(
        self, home, tmp_path
    ):
        win(start(home, pack="space"))
        session = start(home, mode="evil", words=write_list(tmp_path, "light\nnight\nsight"))
        assert settle(session).header.status == "Hiding among 3 words"
        guess(session, "l")
        assert session.view.header.status == "Hiding among 2 words"
        session.do(Action.GIVE_UP)
        figures = session.statistics()
        assert (figures.played, figures.streaks, figures.by_misses) == (2, (1, 1), (1,))
        assert figures.practice.due == 0

    @pytest.mark.parametrize("length", evil.LIVES)
    def test_the_solver_wins_with_the_default_lives_but_not_easily(self, home, length):
        session = start(home, mode="evil", seed=0)
        while len(session.game.secret) != length:
            session.do(Action.NEW_ROUND)
        solver = session.context.solvers.solver("mixed", session.game.alphabet)
        while game := session.game:
            guess(session, solver.best_letter(game.pattern, game.missed, game.lives_left))
        assert session.view.player_won
        assert session.view.board.lives_left <= 4


class TestReverse:
    def answer(self, session, word):
        session.think()
        for place, letter in enumerate(word):
            if letter == session.view.computer_guess.key:
                session.do(ToggleTile(place))
        session.do(Action.CONFIRM_TILES)

    @pytest.mark.parametrize(
        ("shape", "word", "options"),
        [
            ("8", "elephant", {}),
            ("3 5", "ice cream", {}),
            ("_____-_-7", "merry-a-lingdon", {"lives": 12}),
            ("5", "araña", {"lang": "es"}),
        ],
    )
    def test_it_finds_words_phrases_and_names(self, home, shape, word, options):
        session = start(home, mode="reverse", **options)
        session.do(Reply(shape))
        while session.game:
            self.answer(session, word)
        assert session.view.result == f"You lose! The secret phrase was: {word}"
        assert session.store.results() == []

    def test_undo_takes_back_any_answer_even_the_last(self, home):
        session = start(home, mode="reverse", lives=1)
        session.do(Reply("5"))
        session.think()
        first = session.view.computer_guess
        session.do(ToggleTile(1))
        session.do(Action.CONFIRM_TILES)
        self.answer(session, "")
        assert session.view.result == f"You win! I got no further than: _{first.key}___"
        session.do(Action.UNDO)
        session = start(home)
        session.think()
        assert 0 < session.view.computer_guess.candidates < first.candidates
        session.do(Action.UNDO)
        session.think()
        assert session.view.computer_guess == first

    @pytest.mark.parametrize(
        ("word", "closing"),
        [
            ("Jazz", "Well played: every answer fits “jazz”."),
            ("beep", "You said E was nowhere, but in “beep” it is at 2 and 3."),
        ],
    )
    def test_when_it_loses_it_asks_for_the_word_and_checks_the_answers(
        self, home, tmp_path, word, closing
    ):
        session = start(home, mode="reverse", lives=1, words=write_list(tmp_path, "eeee"))
        session.do(Reply("4"))
        self.answer(session, "")
        assert (session.view.ending.question, session.view.player_won) == (
            "What was your word?",
            True,
        )
        with pytest.raises(HangmanError, match="has 3 letters, and your word had 4"):
            session.do(Reply("cat"))
        session.do(Reply(word))
        assert (session.view.ending.closing, session.view.ending.question) == (closing, "")

    def test_when_no_letter_is_left_it_asks_for_an_undo(self, home):
        session = start(home, mode="reverse")
        session.do(Reply("27"))
        for position in range(1, 27):
            session.think()
            session.do(ToggleTile(position - 1))
            session.do(Action.CONFIRM_TILES)
        session.think()
        assert session.view.panel.body == ("Undo it.",)

    @pytest.mark.parametrize("shape", ["", "0", "apple", "257", "9" * 5000, "-"])
    def test_a_bad_shape_is_refused(self, home, shape):
        with pytest.raises(HangmanError, match=r"length of each word|over 256"):
            start(home, mode="reverse").mode.game_from_reply(Reply(shape))
