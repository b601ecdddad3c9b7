from collections.abc import Iterable

from hangman_textual.core import Game
from hangman_textual.play.dealer import Dealer, NothingToPlayError
from hangman_textual.play.feedback import count
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.storage.records import Result, Round

_WINS_TO_LEARN = 2


def still_to_learn(results: Iterable[Result]) -> list[Result]:
    """The latest result of each word that was lost or hinted, and not since won twice running."""
    owed: dict[tuple[str, str], tuple[Result, int]] = {}
    for result in results:
        # An evil round's word was chosen after the guesses, so it says nothing about the player.
        if result.mode == "evil":
            continue
        word = result.secret.casefold(), result.language
        if result.outcome == "lost" or result.hint:
            owed[word] = result, _WINS_TO_LEARN
        elif word in owed:
            owed[word] = result, owed[word][1] - 1
    return [result for result, wins in owed.values() if wins > 0]


class Practice(Mode):
    name = "practice"
    summary = "Words you lost or needed help with"
    refuses = ("secret", "level")
    clue_shows = True

    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        due = self._due(dealer)
        last = dealer.store.last_secret()
        others = [result for result in due if result.secret != last] or due
        old = dealer.store.round(dealer.random.choice(others).id) if others else None
        if old is None:
            if elsewhere := len(still_to_learn(dealer.store.results())):
                raise NothingToPlayError(
                    f"Nothing to practise in {dealer.shelf.title}. Other lists have "
                    f"{count(elsewhere, 'word')}: choose the mixed pack to practise them all."
                )
            raise NothingToPlayError(
                "Nothing to practise. A word comes here when you lose it or take a hint, "
                "and leaves when you have won it twice in a row."
            )
        # The saved round has all that is needed, so the list may be gone.
        game = Game(old.game.secret, dealer.rules, old.game.alphabet)
        return dealer.new_round(self.name, game, old.title, old.source, old.clue)

    def status(self, dealer: Dealer, round_: Round) -> str:
        return f"{count(len(self._due(dealer)), 'word')} left"

    def _due(self, dealer: Dealer) -> list[Result]:
        due = still_to_learn(dealer.store.results())
        words = self._limited_to(dealer)
        return [result for result in due if result.secret.casefold() in words] if words else due

    def _limited_to(self, dealer: Dealer) -> set[str]:
        """The words of a list that was chosen in this run; one kept in the settings is no limit."""
        chosen = dealer.shelf.chosen if dealer.options.pack or dealer.options.words else None
        return {entry.word.casefold() for entry in chosen.entries} if chosen else set()
