"""The words of a sitting of practice, and which of them comes next."""

from datetime import date

from hangman_textual.learning.following import Following, index_of
from hangman_textual.learning.schedule import Schedule, Word, practice_day
from hangman_textual.play.context import Context
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of
from hangman_textual.words.model import Entry


class Deck:
    """A list that was named limits the words, and adds those that its lessons found hard.

    `listed` has the entries of the chosen list, and `unmet` those that are not in practice yet,
    each by its spelling and sense.
    """

    def __init__(self, context: Context) -> None:
        self._context, lists = context, context.lists
        self.is_named = bool(lists.chosen and lists.request.is_named)
        self._schedule = Schedule()
        self.following = Following(lists, self._schedule)
        self.words: list[Word] = []
        self.listed: dict[tuple[str, str], Entry] = {}
        self.unmet: dict[tuple[str, str], Entry] = {}
        self.update()

    @property
    def today(self) -> date:
        return practice_day(self._context.clock())

    def update(self) -> None:
        """Reads only the rounds that were saved since the last time."""
        schedule, lists = self._schedule, self._context.lists
        results = self._context.store.results_after(schedule.last_id, with_lessons=self.is_named)
        if not self.is_named:
            results = [r for r in results if r.counts or r.rating in ("met", "dropped")]
        schedule.update(results, self.today)
        self.listed = self.listed or self._entries_of_the_list()
        alphabets = lists.chosen.alphabets.values() if lists.chosen else ()
        languages = {alphabet.language for alphabet in alphabets}
        met = {
            (key.spelling, key.sense): word
            for key, word in schedule.words.items()
            if key.language in languages or lists.source in word.sources
        }
        dropped = {
            (key.spelling, key.sense) for key in schedule.dropped if key.language in languages
        }
        self.unmet = {k: e for k, e in self.listed.items() if k not in met and k not in dropped}
        if self.is_named:
            self.words = [word for key, word in met.items() if key in self.listed]
        else:
            self.words = self.following.words()

    @property
    def due(self) -> list[Word]:
        """The one that has waited longest is first."""
        today = self.today
        return [word for word in self.words if not word.days_until_due(today)]

    @property
    def practised_today(self) -> list[Word]:
        """Those that are still due among them were just met, or went wrong."""
        today = self.today
        return [
            word
            for word in self.words
            if word.reviewed == today and kind_of(word.latest.mode) is RoundKind.PRACTICE
        ]

    def _entries_of_the_list(self) -> dict[tuple[str, str], Entry]:
        lists = self._context.lists
        if not lists.chosen:
            return {}
        index, entries = index_of(lists.load(lists.source).entries), dict[tuple[str, str], Entry]()
        for entry in lists.chosen.entries:
            spelling, language = entry.word.lower(), lists.chosen.alphabet_for(entry.word).language
            sense = self.following.sense(entry, index[spelling], language) if entry.group else ""
            entries.setdefault((spelling, sense), entry)
        return entries
