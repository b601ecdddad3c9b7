from datetime import date
from pathlib import Path

from hangman_textual.core import CLASSIC, Game
from hangman_textual.play.dealer import Dealer, NothingToPlayError
from hangman_textual.play.feedback import count
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.play.statistics import daily_streaks
from hangman_textual.storage.records import Round
from hangman_textual.words import builtin

# Its own frozen list, so that editing a pack never changes a day's word.
WORDS = Path(builtin.__file__).with_name("data") / "daily.tsv"


def word_of(day: date) -> tuple[str, str]:
    """The day's word and its pack. Each pass through the list has an order of its own."""
    # Importing it loads OpenSSL, which no other start needs.
    from hashlib import sha256

    lines = [line for line in WORDS.read_text("utf-8").splitlines() if not line.startswith("#")]
    passes, place = divmod(day.toordinal(), len(lines))
    rows = [line.split("\t") for line in lines]
    rows.sort(key=lambda row: sha256(f"{passes} {row[0]}".encode()).digest())
    word, pack = rows[place]
    return word, pack


class Daily(Mode):
    name = "daily"
    summary = "Today's word, the same for all"
    refuses = ("secret", "pack", "words", "level", "rules", "lives", "seed", "lang")
    next_mode = "normal"

    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        today = dealer.today()
        # With the date as its id, a day has one round however many copies ask.
        is_ours = dealer.store.hold(today.toordinal())
        saved = dealer.store.round(today.toordinal())
        if not is_ours and not (saved and saved.game.over):
            raise NothingToPlayError("Today's word is being played in another window.")
        if saved:
            return saved
        word, source = word_of(today)
        pack = builtin.load_pack(source)
        clue = dict(pack.entries).get(word)
        game = Game(word, CLASSIC)
        return Round(today.toordinal(), self.name, game, pack.title, source, clue, str(today))

    def status(self, dealer: Dealer, round_: Round) -> str:
        return f"{round_.day} · streak {self._streak(dealer)}"

    def closing(self, round_: Round) -> str:
        return "That was the daily word. There is a new one each day."

    def share(self, dealer: Dealer, round_: Round) -> tuple[str, ...]:
        game = round_.game
        verdict = "Gave up" if game.has("give_up") else game.outcome.title()
        hinted = " and a hint" if game.has("clue") or game.has("reveal") else ""
        marks = "".join(
            "?" if move.kind in ("clue", "reveal") else "×" if game.costs_a_life(move) else "✓"
            for move in game.moves
            if move.kind != "give_up"
        )
        lines = (
            f"Hangman daily {round_.day}",
            f"{verdict} with {count(game.misses, 'miss', 'misses')}{hinted}",
            marks,
            f"Streak: {self._streak(dealer)}",
        )
        return tuple(filter(None, lines))

    def _streak(self, dealer: Dealer) -> int:
        return daily_streaks(dealer.store.results(self.name), dealer.today()).current
