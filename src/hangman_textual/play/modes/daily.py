from datetime import date
from pathlib import Path

from hangman_textual.core import CLASSIC, Game, Move, Rules
from hangman_textual.play.commands import Reply
from hangman_textual.play.modes.base import LISTED_WORDS, TYPED_WORDS, Mode
from hangman_textual.play.progress.streaks import daily_streaks, day_of
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.view import (
    Ending,
)
from hangman_textual.storage.records import Round
from hangman_textual.words import builtin
from hangman_textual.words.model import Entry

_FIRST_DAY = date(2026, 1, 1)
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
    title = "Daily"
    summary = "Today's word, the same for all"
    refuses = (*TYPED_WORDS, *LISTED_WORDS, "rules", "lives", "seed", "lang")
    has_one_round = True

    _streak: int | None = None

    def deal(self, reply: Reply) -> Round:
        today = self.context.today()
        word, source = word_of(today)
        pack = builtin.load_pack(source)
        entry = Entry(word, {entry.word: entry.clue for entry in pack.entries}.get(word))
        round_ = self.new_round(Game(word), pack.title, source, entry, {"day": str(today)})
        # With the date as its id, a day has one round however many copies ask.
        return round_._replace(id=today.toordinal())

    def rules(self, game: Game) -> Rules:
        return CLASSIC

    def changed(self, round_: Round) -> None:
        if self._streak is None or round_.game.over:
            results = self.context.store.results(self.name)
            self._streak = daily_streaks(results, self.context.today()).current

    def reminder(self) -> str:
        saved = self.context.store.round(self.context.today().toordinal())
        return "" if saved and saved.game.over else "Today's word is waiting"

    def status(self, round_: Round) -> str:
        return f"{self._day(round_)} · streak {self._streak}"

    def ending(self, round_: Round) -> Ending:
        day = self._day(round_)
        ending = super().ending(round_)
        return ending._replace(remarks=(self._next_word(day),), share=self._share(round_.game, day))

    def _day(self, round_: Round) -> date:
        return day_of(round_.state) or self.context.today()

    def _next_word(self, day: date) -> str:
        now = self.context.clock()
        if day != now.date():
            return "Today's word is ready now."
        minutes = 24 * 60 - now.hour * 60 - now.minute
        wait = count((minutes + 30) // 60, "hour") if minutes >= 60 else count(minutes, "minute")
        return f"The next word comes at midnight, in {wait}."

    def _share(self, game: Game, day: date) -> tuple[str, ...]:
        verdict = "Gave up" if game.has("give_up") else game.outcome.title()
        hinted = " and a hint" if game.has("clue") or game.has("reveal") else ""
        squares = "".join(_square(game, move) for move in game.moves if move.kind != "misspelt")
        return (
            f"Hangman daily {day}",
            f"#{(day - _FIRST_DAY).days + 1} {squares}",
            f"{verdict} with {count(game.misses, 'miss', 'misses')}{hinted}",
            f"Streak: {self._streak}",
        )


def _square(game: Game, move: Move) -> str:
    if move.kind in ("clue", "reveal"):
        return "🟨"
    if move.kind == "give_up":
        return "⬛"
    return "🟥" if game.costs_a_life(move) else "🟩"
