"""The solver, set up with the right words for a round. Nothing of it loads until it is asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_textual.core import ENGLISH, Alphabet, Game, Move
from hangman_textual.play.shelf import Shelf, pack_for_language
from hangman_textual.words import builtin
from hangman_textual.words.library import MIXED
from hangman_textual.words.model import Entry, WordList

if TYPE_CHECKING:
    from hangman_textual.solver import Solver
    from hangman_textual.solver.adversary import Adversary
    from hangman_textual.solver.review import Review


class Brains:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._solvers: dict[tuple[str, Alphabet], Solver] = {}
        self._adversaries: dict[tuple[str, Alphabet], tuple[Adversary, dict[str, Entry]]] = {}

    def solver(self, source: str, alphabet: Alphabet) -> Solver:
        """English packs and typed English get the dictionary; any other list gets itself."""
        from hangman_textual.solver import Solver, dictionary

        source = source or pack_for_language(alphabet.language) or ""
        if source in builtin.english_pack_names():
            source = MIXED
        if (source, alphabet) not in self._solvers:
            words = list(self._entries(source, alphabet))
            if source == MIXED:
                words += dictionary.english_words()
            self._solvers[source, alphabet] = Solver(words, alphabet.letters)
        return self._solvers[source, alphabet]

    def review(self, source: str, game: Game) -> Review:
        from hangman_textual.solver.review import review

        return review(self.solver(source, game.alphabet), game)

    def rate(self, source: str, alphabet: Alphabet, word: str) -> float:
        from hangman_textual.solver.difficulty import Rater

        english = source in builtin.english_pack_names()
        return Rater(self.solver(source, alphabet), english).score(alphabet.spell(word))

    def dodge(self, source: str, game: Game, move: Move) -> Entry | None:
        """The entry that the adversary turns to, or None if it keeps to the game's secret."""
        from hangman_textual.solver import dictionary
        from hangman_textual.solver.adversary import Adversary

        key = source, game.alphabet
        if key not in self._adversaries:
            pool = self._entries(source, game.alphabet)
            if source == MIXED:
                common = {word: Entry(word, None) for word in dictionary.familiar_words()}
                pool = common | {word: entry for word, entry in pool.items() if word == entry.word}
            self._adversaries[key] = Adversary(pool), pool
        adversary, pool = self._adversaries[key]
        return pool.get(adversary.dodge(game, move))

    def _entries(self, source: str, alphabet: Alphabet) -> dict[str, Entry]:
        """The source's entries on this keyboard, by their spelling in keys."""
        lists: list[WordList | None] = []
        if source == MIXED:
            lists += map(builtin.load_pack, builtin.english_pack_names())
            alphabet = ENGLISH
        elif source:
            lists.append(self._shelf.find(source))
        return {
            alphabet.spell(entry.word): entry
            for word_list in filter(None, lists)
            for entry in word_list.entries
            if len(word_list.alphabets) == 1 or word_list.alphabet_for(entry.word) == alphabet
        }
