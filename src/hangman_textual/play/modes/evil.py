from hangman_textual.core import Game, Move, Rules
from hangman_textual.play.dealer import Dealer
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.storage.records import Round
from hangman_textual.words.library import MIXED

# By the number of letters: up to two more than the solver needs. See benchmarks/evil.py.
LIVES = {5: 12, 6: 10, 7: 8, 8: 7, 9: 6, 10: 5}


class Evil(Mode):
    """The round's secret is a stand-in: a word that agrees with every answer given so far."""

    name = "evil"
    summary = "The computer dodges your guesses"
    refuses = ("secret", "level")
    thinks_to_answer = True

    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        shelf = dealer.shelf
        source = dealer.random.choice(shelf.sources())
        entries = shelf.load(source).entries
        if shelf.source == MIXED:
            # Any plain word will do, since only its length is ever shown.
            entries = tuple(
                entry
                for entry in entries
                if len(entry.word) in LIVES and entry.word.isalpha() and entry.word.islower()
            )
            if not entries:
                return self.deal(dealer, previous, typed)
        round_ = dealer.round_of(self.name, source, dealer.random.choice(entries))
        game = round_.game._replace(rules=self.rules(dealer, round_.game))
        return round_._replace(game=game, source=shelf.source, title=shelf.title)

    def rules(self, dealer: Dealer, game: Game) -> Rules:
        length = len(game.board.letter_places)
        nearest = min(LIVES, key=lambda known: abs(known - length))
        return dealer.rules.with_lives(dealer.options.lives or LIVES[nearest])

    def answer(self, dealer: Dealer, round_: Round, move: Move) -> Round:
        game = round_.game
        if move.kind in ("letter", "phrase"):
            entry = dealer.brains.dodge(round_.source, game, move)
            # A capital or an accent that is already showing must not change.
            if entry and Game(entry.word, *game[1:]).board == game.board:
                round_ = round_._replace(game=game._replace(secret=entry.word), clue=entry.clue)
        return super().answer(dealer, round_, move)

    def clue(self, round_: Round) -> None:
        return None

    def opening(self, round_: Round) -> str:
        return "I swap words to dodge, but never lie."

    def closing(self, round_: Round) -> str:
        return "That word agrees with every answer I gave."
