"""One word of a list, with its clue and all else that the list says about it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

# What a note may put inside or after its word: an|rufen, colo(u)r, bank².
_MARKS_IN_A_WORD = r"[|·/()¹²³⁴]|[_\d]+\b"


@dataclass(frozen=True, slots=True)
class Entry:
    """One word or phrase of a list, with all that the list says about it.

    It unpacks as `word, clue`. Use `dataclasses.replace` to make a changed copy.
    """

    word: str
    clue: str | None = None
    # What the list wrote around the word, such as the plural `-e` of `der Hund`. It is not guessed.
    note: str | None = None
    # The part of the list that the entry is in, such as `Week 2`.
    group: str | None = None
    # Other right answers that cannot be worked out from the note: `large` for `big, large`.
    stated_also: tuple[str, ...] = ()
    # Whether a spelling must have the word's capitals. The rest of its list decides that.
    needs_capitals: bool = False

    def __iter__(self) -> Iterator[str | None]:
        return iter((self.word, self.clue))

    @property
    def spelling(self) -> str:
        """The word with only the capitals that marking requires: `February`, but `apple`."""
        return self.word if self.needs_capitals else self.word.lower()

    @property
    def also(self) -> tuple[str, ...]:
        """The other right answers: `el carro` for `el coche / el carro`."""
        if self.stated_also or not self.note:
            return self.stated_also
        # Imported here, because loading the grammar tables would slow the start.
        from hangman_textual.words.text.alternatives import alternatives

        return alternatives(self.word, self.note)

    def with_also(self, answers: Iterable[str]) -> "Entry":
        """Gives a copy of the entry that has these other right answers.

        They are stored only if they cannot be worked out from the note.
        """
        answers = tuple(answers)
        unstated = replace(self, stated_also=())
        return unstated if unstated.also == answers else replace(self, stated_also=answers)

    @property
    def in_full(self) -> str:
        """The word with its note, as shown when a round ends: `der Hund, -e`, `l'école (f)`.

        A note such as `la abeja` or `an|rufen`, which has the word in it, stands alone.
        """
        word, note = self.word, self.note
        if not note:
            return word
        words_of_note = re.findall(r"[\w-]+", f"{note} {re.sub(_MARKS_IN_A_WORD, '', note)}")
        if set(re.findall(r"[\w-]+", word)).issubset(words_of_note):
            return note
        return f"{word} {note}" if note[0] in "([{" else f"{word}, {note}"
