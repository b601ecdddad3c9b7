"""Reverse mode: the player thinks of a word, and the computer guesses it."""

from collections.abc import Sequence
from functools import partial

from hangman_textual.core import UNKNOWN, Alphabet, Game, HangmanError, text
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.commands import Action, Command, MoveCursor, Reply, ToggleTile
from hangman_textual.play.context import SlowWork
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.base import SECRET_OPTIONS, Effect, Mode
from hangman_textual.play.modes.placing import Placing
from hangman_textual.play.rounds.typed import game_from_lengths, secret_game
from hangman_textual.play.view import ComputerGuess, Ending, Feedback, Panel, Points, Prompt
from hangman_textual.play.wording import considering, count, listed
from hangman_textual.storage.records import Round


class Reverse(Mode):
    """The computer guesses letters, and the player says where each one is.

    The secret starts as UNKNOWN letters, and each answer fills some in.
    """

    name = "reverse"
    title = "Reverse"
    summary = "You think of a word, it guesses"
    menu_heading = "Against the computer"
    refused_options = (*SECRET_OPTIONS, "level", "seed")
    kind = RoundKind.OWN_WORD

    _placing: Placing | None = None
    _has_warmed_up = False

    def prompt(self) -> Prompt:
        self._warm_up()
        return Prompt("lengths", "Think of a word or phrase. How many letters has each word?")

    def game_from_reply(self, reply: Reply) -> Game:
        return game_from_lengths(reply.text, self.context.choices.rules, self._alphabet)

    def deal(self, reply: Reply) -> Round:
        return self.new_round(self.game_from_reply(reply), "I guess")

    def _warm_up(self) -> None:
        """Has the solver load its words in the background, while the player thinks of theirs."""
        if not self._has_warmed_up:
            self._has_warmed_up = True
            solvers, alphabet = self.context.solvers, self._alphabet
            self.context.do_later(partial(solvers.warm_up, self._source(alphabet), alphabet))

    def after_save(self, round_: Round) -> SlowWork | None:
        """Returns the slow work of choosing the computer's next letter, if there is one."""
        game = round_.game
        self._placing = None
        self._warm_up()

        def ask() -> None:
            solver = self.context.solvers.guesser(self._source(game.alphabet), game.alphabet)
            key = solver.best_letter(game.pattern, game.missed, game.lives_left)
            candidates = len(solver.words_that_fit(game.pattern, game.missed))
            self._placing = Placing(game, key, candidates)

        return ask if _has_letters_left(game) and not game.over else None

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """Offers New round, Undo, and the button that answers the computer's guess."""
        if round_ is None:
            return {}
        # Nobody loses if the player stops answering, so a new round is always on offer.
        actions = {Action.NEW_ROUND: "New round"}
        if round_.game.over:
            actions[Action.PROCEED] = "Next round"
        if round_.game.moves:
            actions[Action.UNDO] = "Undo"
        if guess := self.computer_guess():
            letter = round_.game.alphabet.label(guess.key)
            actions[Action.CONFIRM_TILES] = "Done" if guess.chosen else f"There is no {letter}"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        """Carries out the player's answers: marking tiles, undoing, and telling their word."""
        if round_ is None:
            return None
        placing = self._placing
        match command:
            case Action.UNDO:
                return self._undo(round_)
            case Reply(word) if _asks_for_the_word(round_):
                return self._record_word(round_, word)
            case MoveCursor(step) if placing:
                placing.move_cursor(step)
            case ToggleTile(place) if placing:
                placing.toggle(place)
            case Action.CONFIRM_TILES if placing:
                answered = round_._replace(game=placing.answered())
                return Effect(answered, Feedback(key=placing.guess.key))
        return None

    def _undo(self, round_: Round) -> Effect:
        """Takes back the last answer, so that its letter is asked about again."""
        *earlier, last = round_.game.moves
        secret = round_.game.secret
        secret = secret.replace(last.value, UNKNOWN) if last.value else secret
        game = round_.game._replace(secret=secret, moves=tuple(earlier))
        return Effect(round_._replace(game=game, state={}), Feedback("I took that answer back."))

    def _record_word(self, round_: Round, answer: str) -> Effect:
        """Saves the word that the player says they had in mind, after the computer has lost.

        Raises HangmanError if it is not valid, or has the wrong number of letters.
        """
        game = round_.game
        word = secret_game(answer, game.rules, game.alphabet.language).secret
        typed_letters, blanks = sum(map(str.isalpha, word)), len(game.board.letter_places)
        if typed_letters != blanks:
            raise HangmanError(
                f"That has {count(typed_letters, 'letter')}, and your word had {blanks}."
            )
        return Effect(round_._replace(state={"word": word}))

    def opening_sentence(self, round_: Round) -> str:
        return ""

    def category(self, round_: Round) -> str:
        return "Your word"

    def points(self, round_: Round, usual: Points) -> None:
        """Shows no points, because the computer earns none."""

    def computer_guess(self) -> ComputerGuess | None:
        return self._placing.guess if self._placing else None

    def panel(self, round_: Round) -> Panel:
        """Says which letter the computer guesses, or why it has none just now."""
        if guess := self.computer_guess():
            letter = round_.game.alphabet.label(guess.key)
            return Panel(
                f"I guess {letter}. {considering(guess.candidates)}",
                (f"Mark each {letter}: click its tile, or use ← → and Space.",),
            )
        if _has_letters_left(round_.game):
            return Panel("Thinking…")
        return Panel("No letter is left, so an answer was wrong.", ("Undo it.",))

    def ending(self, round_: Round) -> Ending:
        """Says who won. If the computer lost, it asks what the word was."""
        game = round_.game
        # The game's outcome is that of the guesser, who is the computer here.
        if game.outcome == "won":
            result = text.result_line(game, guesser_is_player=False)
        else:
            result = f"{text.YOU_WIN} I got no further than: {game.board.masked}"
        return Ending(
            result=result,
            player_won=game.outcome == "lost",
            closing=self._closing(round_),
            question="What was your word?" if _asks_for_the_word(round_) else "",
        )

    def _closing(self, round_: Round) -> str:
        """Returns the computer's last remark. If it knows the word, it points out wrong answers."""
        game, word = round_.game, round_.state.get("word")
        if game.outcome == "won":
            return f"I found it with {count(game.misses, 'miss', 'misses')}."
        if not word:
            return "Well played."
        return " ".join(_wrong_answers(game, word)) or f"Well played: every answer fits “{word}”."

    @property
    def _alphabet(self) -> Alphabet:
        """The alphabet to guess from: that of --lang, or else that of the words in play.

        With a --words file it is always the file's, because --lang was used to read that.
        """
        lists, language = self.context.lists, self.context.choices.options.lang
        if language and not lists.request.is_file:
            return LANGUAGES[language].alphabet
        return lists.alphabet

    def _source(self, alphabet: Alphabet) -> str:
        """Names the list for the computer to guess from, or "" if it has another alphabet."""
        lists = self.context.lists
        return lists.source if lists.alphabet == alphabet else ""


def _asks_for_the_word(round_: Round) -> bool:
    """Whether the computer has lost, and has not yet been told the word."""
    return round_.game.outcome == "lost" and "word" not in round_.state


def _has_letters_left(game: Game) -> bool:
    """Whether any letter of the alphabet has not been guessed yet."""
    return len(game.tried) < len(game.alphabet.letters)


def _wrong_answers(game: Game, word: str) -> list[str]:
    """Returns a sentence for each guessed letter that the player misplaced, given their word."""
    truth = [game.alphabet.key_for(letter) for letter in word if letter.isalpha()]
    placed = [key for key in game.keys if key]

    sentences = []
    for key in game.tried:
        claimed, real = _where(key, placed), _where(key, truth)
        if claimed != real:
            letter = game.alphabet.label(key)
            sentences.append(f"You said {letter} was {claimed}, but in “{word}” it is {real}.")
    return sentences


def _where(key: str, keys: Sequence[str | None]) -> str:
    """Says where a letter is in a word, counting from 1, such as "at 2 and 3" or "nowhere"."""
    positions = [str(n) for n, other in enumerate(keys, 1) if other == key]
    return f"at {listed(positions)}" if positions else "nowhere"
