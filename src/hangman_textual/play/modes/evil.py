"""A game in which the computer changes its word to dodge each guess."""

from hangman_textual.core import Game, Move, Rules
from hangman_textual.play.commands import Reply
from hangman_textual.play.context import SlowWork
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.base import SECRET_OPTIONS, Effect, Mode
from hangman_textual.play.view import Ending
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Listing, Round

# The lives for each length of word: up to two more than the solver needs. See benchmarks/evil.py.
LIVES = {5: 12, 6: 10, 7: 8, 8: 7, 9: 6, 10: 5}


class Evil(Mode):
    """Swaps its word, before each guess, for the one that is worst for the player.

    The round's secret is only a stand-in: a word that agrees with every answer given so far.
    """

    name = "evil"
    title = "Evil"
    summary = "The computer dodges your guesses"
    menu_heading = "Against the computer"
    refused_options = (*SECRET_OPTIONS, "level")
    kind = RoundKind.CHANGING_WORD

    # How many words still agree with every answer, or 0 until they have been counted.
    _fitting_words = 0

    def deal(self, reply: Reply) -> Round:
        """Deals a first word at random. It fixes the blanks, and `play` may swap it later."""
        lists, random = self.context.lists, self.context.dealer.random
        source = random.choice(lists.sources_in_play())
        entries = lists.guessable_entries(source)
        if not lists.chosen:
            # Any plain word will do, since only its length is ever shown.
            entries = tuple(
                entry
                for entry in entries
                if len(entry.word) in LIVES and entry.word.isalpha() and entry.word.islower()
            )
            if not entries:
                return self.deal(reply)
        self._fitting_words = 0
        round_ = self.round_of(source, random.choice(entries))
        title = round_.title if lists.chosen else lists.title
        return round_._replace(
            source=lists.source, title=title, group=lists.group, listing=Listing()
        )

    def rules(self, game: Game) -> Rules:
        """Gives the lives that suit the word's length, unless --lives was given."""
        length, choices = len(game.board.letter_places), self.context.choices
        nearest = min(LIVES, key=lambda known: abs(known - length))
        return choices.rules.with_lives(choices.options.lives or LIVES[nearest])

    def needs_solver(self, move: Move | None) -> bool:
        return move is not None and move.kind in ("letter", "phrase", "reveal")

    def play(self, round_: Round, move: Move) -> Effect:
        """Swaps the secret for the word that is worst for this guess, and then plays the guess."""
        game = round_.game
        if move.kind in ("letter", "phrase") and game.allows(move):
            entry = self.context.solvers.dodge(round_.source, round_.group, game, move)
            other = game._replace(secret=entry.word) if entry else game
            # A capital or an accent that is already showing must not change.
            if entry and other.board == game.board:
                round_ = round_._replace(game=other, clue=entry.clue, note=entry.note)
        return super().play(round_, move)

    def after_save(self, round_: Round) -> SlowWork | None:
        """Returns the slow work of counting the words that still fit, for the header."""

        def count_words() -> None:
            solvers = self.context.solvers
            self._fitting_words = solvers.count_fitting_words(
                round_.source, round_.group, round_.game
            )

        return None if round_.game.over else count_words

    def opening_sentence(self, round_: Round) -> str:
        return "I swap words to dodge, but never lie."

    def status(self, round_: Round) -> str:
        if round_.game.over or not self._fitting_words:
            return ""
        if self._fitting_words == 1:
            return "Cornered! Only one word fits"
        return f"Hiding among {count(self._fitting_words, 'word')}"

    def ending(self, round_: Round) -> Ending:
        return super().ending(round_)._replace(closing="That word agrees with every answer I gave.")
