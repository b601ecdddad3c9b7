from hangman_textual.core import UNKNOWN, Game, Move, text
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.dealer import Dealer
from hangman_textual.play.feedback import count
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.play.typed import shape_game
from hangman_textual.play.view import Prompt, Question
from hangman_textual.storage.records import Round


class Reverse(Mode):
    """The secret starts as UNKNOWN letters, and each answer of the player fills some in."""

    name = "reverse"
    summary = "You think of a word, it guesses"
    refuses = ("secret", "level", "seed")
    computer_guesses = True

    def prompt(self, dealer: Dealer, previous: Round | None) -> Prompt:
        return Prompt("shape", "Think of a word or phrase. How many letters has each word?")

    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        shelf, language = dealer.shelf, dealer.options.lang
        alphabet = shelf.alphabet
        if language and not dealer.options.words:
            alphabet = LANGUAGES[language].alphabet
        game = shape_game(typed.text, dealer.rules, alphabet)
        return dealer.new_round(self.name, game, "I guess")

    def opening(self, round_: Round) -> str:
        return ""

    def closing(self, round_: Round) -> str:
        if round_.game.outcome == "won":
            return f"I found it with {count(round_.game.misses, 'miss', 'misses')}."
        return "Well played."

    def result(self, round_: Round) -> str:
        game = round_.game
        if game.outcome == "won":
            return text.result_line(game, guesser_is_player=False)
        return f"{text.YOU_WIN} I got no further than: {game.board.masked}"


def open_places(game: Game) -> list[int]:
    return [place for place, character in enumerate(game.secret) if character == UNKNOWN]


def next_question(dealer: Dealer, game: Game) -> Question | None:
    """None when every letter has been asked about, so that an answer must have been wrong."""
    if len(game.tried) == len(game.alphabet.letters):
        return None
    source = dealer.shelf.source if dealer.shelf.alphabet == game.alphabet else ""
    solver = dealer.brains.solver(source, game.alphabet)
    key = solver.best_letter(game.pattern, game.missed, game.lives_left)
    candidates = len(solver.words_that_fit(game.pattern, game.missed))
    return Question(key, candidates, open_places(game)[0])


def answered(game: Game, key: str, places: frozenset[int]) -> Game:
    secret = "".join(key if place in places else c for place, c in enumerate(game.secret))
    return game._replace(secret=secret, moves=(*game.moves, Move("letter", key)))


def undone(game: Game) -> Game:
    *earlier, last = game.moves
    secret = game.secret.replace(last.value, UNKNOWN) if last.value else game.secret
    return game._replace(secret=secret, moves=tuple(earlier))
