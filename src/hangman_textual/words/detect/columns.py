"""Which columns hold the words, the clues, the groups and the notes."""

from collections.abc import Sequence

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.cleaning import quoted
from hangman_textual.words.detect.evidence import (
    SEVERAL,
    TOP_ROWS,
    Column,
    is_capitalised,
    most,
    nearly_all,
)
from hangman_textual.words.detect.labels import LOOSE_NAMES, Label, Role, labels_of
from hangman_textual.words.detect.top import GROUP_LABEL
from hangman_textual.words.document import Table
from hangman_textual.words.grammar import bare, is_form_of, without_particles
from hangman_textual.words.model import Corrections, ListError
from hangman_textual.words.parse.headwords import are_forms, comma_parts
from hangman_textual.words.reading import Choice


class NoSuchColumnError(ListError):
    pass


class Columns:
    """A table's columns, with what their headers and their cells say about each."""

    def __init__(self, table: Table, names: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self.table, self.rows = table, rows
        width = max([len(names), 1, *map(len, rows)])
        self.names = tuple(name.strip() for name in (*names, *[""] * width)[:width])
        self.cells = [Column(row[i] for row in rows if i < len(row)) for i in range(width)]
        self.labels = labels_of(self.names)
        for index, code in enumerate(table.languages[:width]):
            if code:
                self.labels[index] = Label("language", "", code)
        self.filled = [index for index in range(width) if self.cells[index]]
        aside = (table.group_column, *table.remarks.values())
        self.free = [index for index in self.filled if index not in aside]
        self.doubts: list[str] = []

    def choose(self, fixes: Corrections, language: str | None) -> Choice:
        """Raises NoSuchColumnError if a correction names a column that is not there."""
        word = self._find(fixes.word_column, "--word-column")
        clue = self._find(fixes.clue_column, "--clue-column")
        group = self._find(fixes.group_column, "--group-column")
        given = [index for index in (word, clue, group) if index is not None]
        if len(set(given)) < len(given):
            raise ListError("one column was named for two uses. Give each option its own column.")
        self.free = [index for index in self.free if index not in given]
        if not fixes.group_column and not self._has_groups_as_heads():
            group = self._group(has_word=word is not None)
            group = None if group in given else group
            self.free = [index for index in self.free if index != group]
        is_open = word is None and not fixes.clue_column and not fixes.swap
        if fixes.all_words or (is_open and self._are_all_words(group)):
            first = next(iter(self.free), 0)
            is_lists = all(self.cells[index].is_lists for index in self.free)
            return self._with_group(Choice(first, all_words=True, has_lists=is_lists), group)
        if word is None:
            word = self._word()
        if not fixes.clue_column:
            clue = self._clue(word)
        if clue is not None and not fixes.word_column and not fixes.clue_column:
            word, clue = self._sides(word, clue, language)
        if fixes.swap and clue is not None:
            word, clue = clue, word
        if not is_open:
            self.doubts.clear()
        choice = Choice(word, clue, notes=self._notes(word, clue), beside=self._beside(word, clue))
        if self._labels_rows(group) and self.cells[word].is_lists and self._may_hold_lists(word):
            choice = choice._replace(has_lists=True)
        return self._with_group(choice, group)

    def name(self, index: int) -> str:
        return quoted(self.names[index]) if self.names[index] else f"column {index + 1}"

    def _find(self, wanted: str | None, option: str) -> int | None:
        key = (wanted or "none").strip().casefold()
        names = [" ".join(name.split()).casefold() for name in self.names]
        if key.isdecimal() and len(key) < 9 and 0 < int(key) <= len(names):
            return int(key) - 1
        if wanted and key in names:
            return names.index(key)
        if key == "none" and (not wanted or option != "--word-column"):
            return None
        known = ", ".join(quoted(name) for name in self.names if name)
        count = f"a number from 1 to {len(names)}" if len(names) > 1 else "1, or name a --separator"
        raise NoSuchColumnError(
            f"it has no column {quoted(wanted or '')}. "
            f"Give {option} {count}{f', or one of {known}' if known else ''}."
        )

    def _named(self, role: Role) -> list[int]:
        """The best candidate first."""
        named = [index for index in self.free if self.labels[index].role == role]
        return sorted(named, key=lambda index: self.labels[index].rank)

    def _texts(self) -> list[int]:
        """The columns of text that no header accounts for."""
        return [i for i in self.free if not self.labels[i].role and self.cells[i].is_text]

    def _group(self, *, has_word: bool) -> int | None:
        if self.table.group_column is not None or self.table.columns:
            return self.table.group_column
        # Under `Topic, Definition` the topics are the words.
        if len(set(self.free).difference(self._named("clue"))) < 2 - has_word:
            return None
        for index in self._named("group"):
            column = self.cells[index]
            if (
                not column.is_prose or len(set(column.all)) < len(column)
            ) and not column.is_grammar:
                return index
        unnamed = [index for index in self.free if not self.labels[index].role]
        for index in sorted(unnamed, key=lambda index: self.cells[index].scatter):
            column = self.cells[index]
            others = [self.cells[i] for i in self.free if i != index and self.cells[i].is_text]
            is_sparse = (
                index == 0
                and 2 * len(column) <= len(self.rows)
                and "".join(self.rows[0][:1]).strip()
            )
            has_many = len(others) >= SEVERAL or any(other.is_lists for other in others)
            if column.is_sections and (len(set(column.all)) < len(self.rows) or has_many):
                return index
            # Where it is the only other column, a category after the word is its clue.
            can_be_spared = len(others) > 1 or (index == 0 and others and others[0].is_words)
            is_category = column.is_text and not column.is_prose and (column.repeats or is_sparse)
            if is_category and can_be_spared and not self.names[index]:
                return index
        return None

    def _with_group(self, choice: Choice, group: int | None) -> Choice:
        # A format that states its groups states one for each row, or means none.
        if group is None or group == self.table.group_column:
            return choice._replace(group=group)
        names = self.cells[group].all
        return choice._replace(group=group, group_goes_on=len(set(names)) == len(names))

    def _labels_rows(self, group: int | None) -> bool:
        """True if each row is a group of its own, as in `Week 1, cat, dog`."""
        if group is None or group == self.table.group_column:
            return False
        return not self.cells[group].repeats

    def _may_hold_lists(self, word: int) -> bool:
        """Tells `butter, carrot, kitten` from the forms of one word."""
        lists = [comma_parts(cell) for cell in self.cells[word].cells]
        return not most(parts and are_forms(parts) for parts in lists)

    def _has_groups_as_heads(self) -> bool:
        names = [self.names[index] for index in self.free if self.names[index]]
        return len(names) > 1 and all(map(GROUP_LABEL.fullmatch, names))

    def _are_all_words(self, group: int | None) -> bool:
        """True of a column or a row for each week, and of words that run across one row."""
        columns = [self.cells[index] for index in self.free]
        if any(self.names[index] for index in self.free):
            return self._has_groups_as_heads()
        is_row = len(self.rows) == 1 or self._labels_rows(group)
        is_wide = len(columns) >= SEVERAL and self.table.names is None
        return (
            is_row
            and is_wide
            and nearly_all(len(cell.split()) == 1 for column in columns for cell in column.cells)
        )

    def _word(self) -> int:
        if self.table.columns and self.table.columns.word in self.free:
            return self.table.columns.word
        texts = self._texts()
        # Beside `FR`, `FR phrase` holds examples.
        languages = [self.labels[index].language for index in self._named("language")]
        named = [i for i in self._named("word") if i == 0 or not self.cells[i].is_grammar]
        named = [index for index in named if self.labels[index].language not in languages]
        sides = sorted([*self._named("language"), *(i for i in texts if self.names[i])])
        # `Q1` or `noun` is a row's label only if a word and a clue follow it.
        if len(texts) < 2 and not any(self.names):
            texts = [i for i in self.free[:1] if _may_be_words(self.cells[i])] + texts
        varied = [index for index in texts if not self.cells[index].repeats]
        # A language's name is better evidence than an unknown label, unless that is all there is.
        if len(set(languages)) > 1:
            sides = self._named("language")
        topics = [index for index in self._named("group") if self.cells[index].is_text]
        candidates = [*named, *sides, *varied, *texts, *topics, *self._named("clue"), *self.free]
        playable = [index for index in candidates if self.cells[index].is_playable]
        spelt = [index for index in playable if not self.cells[index].is_pronunciation]
        return next(iter(spelt or playable or candidates), 0)

    def _clue(self, word: int) -> int | None:
        if self.table.columns and self.table.columns.word == word:
            return self.table.columns.clue
        language = self.labels[word].language
        others = [index for index in self.free if index != word]
        sides = [
            index
            for index in (*self._named("language"), *self._named("word"))
            if self.labels[index].language != language
            or self.cells[index].script != self.cells[word].script
        ]
        texts = [index for index in self._texts() if index != word]
        # Other forms of the word, or examples, would give it away. What follows it is likelier.
        fair = [i for i in texts if not (self._are_forms(i, word) or self._are_uses(i, word))]
        texts = sorted(fair or texts, key=lambda index: index < word)
        named = [index for index in (*self._named("clue"), *sides) if index != word]
        numbers = [
            index
            for index in others
            if index == word + 1 == len(self.filled) - 1 and self.cells[index].is_codes
            if not self.labels[index].role and not self.cells[index].is_numbering
        ]
        named = [index for index in named if not self.cells[index].is_pronunciation]
        examples = [index for index in self._named("example") if self.cells[index].is_text]
        if any(self.names):  # under an unknown header, a few remarks or one tick are no clues
            texts = [index for index in texts if 2 * len(self.cells[index]) >= len(self.rows)]
            texts = [index for index in texts if not self.cells[index].is_constant]
        if not named and len(texts) > 1 and 2 * len(self.cells[texts[1]]) >= len(self.rows):
            self._doubt_clue(texts[0], texts[1])
        blank = [i for i, label in enumerate(self.labels) if label.role == "clue" and i != word]
        blank = [index for index in blank if index not in self.filled]
        return next(iter([*named, *texts, *examples, *numbers, *blank]), None)

    def _pairs(self, index: int, word: int) -> list[tuple[list[str], list[str]]]:
        rows = [row for row in self.rows[:TOP_ROWS] if len(row) > max(index, word)]
        pairs = [[without_particles(bare(row[i])) for i in (index, word)] for row in rows]
        return [(other, own) for other, own in pairs if other and own]

    def _are_forms(self, index: int, word: int) -> bool:
        """Even irregular forms, such as `drank` and `gegessen`, mostly keep the first letter."""
        pairs = self._pairs(index, word)
        return nearly_all(
            other[0].startswith((own[0][0], "ge" + own[0][0])) and len(other) <= len(own) + 1
            for other, own in pairs
        ) and (len(pairs) >= SEVERAL or all(is_form_of(a[0], b[0]) for a, b in pairs))

    def _are_uses(self, index: int, word: int) -> bool:
        return most(
            len(other) > len(own) + 1 and any(is_form_of(each, own[0]) for each in other)
            for other, own in self._pairs(index, word)
        )

    def _doubt_clue(self, clue: int, rival: int) -> None:
        option = quoted(self.names[rival]) if self.names[rival] else rival + 1
        self.doubts.append(
            f"The clues were taken from {self.name(clue)}. "
            f"For those in {self.name(rival)}, use --clue-column {option}."
        )

    def _sides(self, word: int, clue: int, language: str | None) -> tuple[int, int]:
        """The word's column and the clue's, perhaps the other way round."""
        if language and (side := self._side_in(language, word, clue)) is not None:
            return side, word if side != word else clue
        words, clues = self.cells[word], self.cells[clue]
        labels = self.labels[word], self.labels[clue]
        if self.table.columns or 2 * len(clues) < len(words):
            return word, clue
        is_firm = any(label.role and label.name not in LOOSE_NAMES for label in labels)
        played, other = (label.language if label.role == "language" else None for label in labels)
        if played in LANGUAGES and other in LANGUAGES and other != played:
            if not language:
                self.doubts.append(
                    f"The {LANGUAGES[played].name} words are played. "
                    f"For the {LANGUAGES[other].name}, use --lang {other}."
                )
        elif not is_firm and len(words) > 1 and words.is_prose and clues.is_terms:
            # Definitions go second, but idioms with one-word meanings stay first.
            if nearly_all(map(_reads_as_a_definition, words.cells)):
                word, clue = clue, word
            self._doubt_sides(word, clue)
        elif not any(label.role for label in labels) and self._may_be_a_grid(words, clues):
            self.doubts.insert(
                0,
                f"The words were taken from {self.name(word)} and their clues from "
                f"{self.name(clue)}. If every cell is a word, use --all-words.",
            )
        elif not (is_firm or language) and _are_translations(words, clues):
            self._doubt_sides(word, clue)
        return word, clue

    def _doubt_sides(self, word: int, clue: int) -> None:
        self.doubts.append(
            f"The words were taken from {self.name(word)} and their clues from "
            f"{self.name(clue)}. To turn them round, use --swap."
        )

    def _may_be_a_grid(self, words: Column, clues: Column) -> bool:
        is_words = len(words) > 1 and words.is_words and clues.is_words and not clues.repeats
        has_asides = most(" " in cell for cell in words.cells + clues.cells)
        return is_words and not has_asides and not words.differs_in_language(clues)

    def _side_in(self, language: str, word: int, clue: int) -> int | None:
        """The column that is in the language, if the file shows which that is."""
        for index in (word, clue, *self.free):
            label = self.labels[index]
            is_side = label.role in ("word", "language") or not self.cells[index].is_prose
            if (
                label.language == language
                and label.role in ("word", "language", "clue")
                and is_side
            ):
                return index
        words, clues = self.cells[word], self.cells[clue]
        is_definition = clues.is_prose and not words.is_prose
        if is_definition or not clues.is_playable or self.labels[clue].language:
            return None
        if clues.is_more_like(language, words):
            return clue
        if words.is_more_like(language, clues):
            return word
        if (
            words.script == clues.script
            and words.language != language
            and not self.labels[word].role
        ):
            self.doubts.append(
                f"The text does not show which side is {LANGUAGES[language].name}, so the words "
                f"were taken from {self.name(word)}. To play the other side, use --swap."
            )
            return word
        return None

    def _notes(self, word: int, clue: int | None) -> tuple[int, ...]:
        if self.table.columns:
            note = self.table.columns.note
            return () if note in (None, word, clue) else (note,)
        return tuple(
            index
            for index in self.free
            if index not in (word, clue) and not self.cells[index].is_codes
            if self.labels[index].role == "note"
            or self.cells[index].is_grammar
            or self.cells[index].is_pronunciation
            or (not self.names[index] and self._are_forms(index, word))
            or (self.labels[index].name in ("note", "remark") and self.cells[index].is_text)
        )

    def _beside(self, word: int, clue: int | None) -> tuple[tuple[int, int], ...]:
        """Where the same two headers come again, so do words and clues."""
        if clue is None or not self.names[word]:
            return ()
        pairs = ((index, index + clue - word) for index in self.free if index != word)
        return tuple(
            (other, its_clue)
            for other, its_clue in pairs
            if 0 <= its_clue < len(self.names)
            and (self.names[other], self.names[its_clue]) == (self.names[word], self.names[clue])
        )


def _may_be_words(column: Column) -> bool:
    if column.is_grammar:
        return len(set(column.all)) == len(column) and most(len(c) > SEVERAL for c in column.cells)
    return all(cell[0].isalpha() and cell[-1].isdigit() for cell in column.cells)


def _are_translations(words: Column, clues: Column) -> bool:
    """Either side could be the one to learn, unless the clues are in the game's own language."""
    is_definition = clues.is_prose and not words.is_prose
    is_side = len(clues) >= SEVERAL and clues.is_playable and not is_definition
    return is_side and clues.language != "en" and words.differs_in_language(clues)


def _reads_as_a_definition(text: str) -> bool:
    return is_capitalised(text) or text[-1] in ".?" or text.startswith(("a ", "an ", "the "))
