"""The lists within a session's reach, and which of them is in play.

A source names a list in a saved round: a pack's name, MIXED, or the absolute path of a file.
"""

import os
from pathlib import Path

from hangman_textual.core import ENGLISH, Alphabet, HangmanError
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words import builtin
from hangman_textual.words.library import MIXED, Library
from hangman_textual.words.model import WordList
from hangman_textual.words.reader import read_file


class Shelf:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.source = MIXED
        self._loaded: dict[str, WordList] = {}

    def choose_pack(self, name: str) -> None:
        """Raises HangmanError, and changes nothing, if there is no such readable list."""
        if name.lower() == MIXED:
            self.source = MIXED
        else:
            self._choose(self.library.load(name), None)

    def choose_file(self, path: Path, language: str | None, encoding: str | None) -> None:
        # Bytes of a file name that do not decode could not be saved.
        source = os.fsencode(path.absolute()).decode(errors="replace")
        self._choose(read_file(path, language=language, encoding=encoding), source)

    def _choose(self, word_list: WordList, source: str | None) -> None:
        self.source = source or word_list.name
        self._loaded[self.source] = word_list

    @property
    def chosen(self) -> WordList | None:
        """The list in play, or None for all the English packs."""
        return self._loaded.get(self.source)

    @property
    def title(self) -> str:
        return self.chosen.title if self.chosen else "Mixed English"

    @property
    def alphabet(self) -> Alphabet:
        return next(iter(self.chosen.alphabets.values())) if self.chosen else ENGLISH

    def sources(self) -> list[str]:
        return builtin.english_pack_names() if self.source == MIXED else [self.source]

    def load(self, source: str) -> WordList:
        if source not in self._loaded:
            # A pipe that was played once must not be opened again.
            is_file = Path(source).is_absolute() and Path(source).is_file()
            self._loaded[source] = read_file(Path(source)) if is_file else self.library.load(source)
        return self._loaded[source]

    def find(self, source: str) -> WordList | None:
        """The list that a saved round came from, unless it is gone."""
        try:
            return self.load(source)
        except HangmanError:
            return None


def pack_for_language(code: str) -> str | None:
    name = LANGUAGES[code].name.lower()
    return MIXED if code == "en" else name if name in builtin.pack_names() else None
