"""Sets up the solver with the right words for a round.

The solver is imported inside the methods, because loading it would slow the start.
"""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING

from hangman_textual.core import ENGLISH, Alphabet, Game, Move
from hangman_textual.play.sources.lists import Lists, pack_for_language
from hangman_textual.words.entry import Entry
from hangman_textual.words.packs import english_pack_names, load_pack
from hangman_textual.words.request import MIXED
from hangman_textual.words.word_list import WordList

if TYPE_CHECKING:
    from hangman_textual.solver import Solver
    from hangman_textual.solver.adversary import Adversary
    from hangman_textual.solver.review import Review

    # An adversary, and a map from each word that it can choose to that word's entry.
    _Opponent = tuple[Adversary, dict[str, Entry]]


class Solvers:
    """The solver for each list, which is built when it is first needed."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._solvers: dict[tuple[str, Alphabet, bool], Solver] = {}
        self._building = Lock()
        self._adversaries: dict[tuple[str, str | None, Alphabet], _Opponent] = {}

    def solver(self, source: str, alphabet: Alphabet) -> Solver:
        """Returns the solver for a list.

        It knows the list and, for English packs, the dictionary.
        """
        return self._solver(source, alphabet, with_names=False)

    def guesser(self, source: str, alphabet: Alphabet) -> Solver:
        """The solver for a word that the player thinks of. In English it also knows names."""
        return self._solver(source, alphabet, with_names=True)

    def warm_up(self, source: str, alphabet: Alphabet) -> None:
        """Loads all that `guesser` will need. It is slow, and meant for another thread."""
        self.guesser(source, alphabet).prepare()

    def par(self, source: str, game: Game) -> int:
        """Returns how many misses the solver makes when it plays the game's secret."""
        from hangman_textual.solver.review import replay

        return replay(self.solver(source, game.alphabet), game).misses

    def review(self, source: str, game: Game) -> Review:
        """How each move of a finished game compares with what the solver would have played."""
        from hangman_textual.solver.review import review

        return review(self.solver(source, game.alphabet), game)

    def rate(self, source: str, alphabet: Alphabet, word: str) -> float:
        """How hard a word of this source is to guess. Higher is harder."""
        from hangman_textual.solver.difficulty import Rater

        english = source in english_pack_names()
        return Rater(self.solver(source, alphabet), english).score(alphabet.spell(word))

    def dodge(self, source: str, group: str | None, game: Game, move: Move) -> Entry | None:
        """Returns the entry that evil mode swaps to before this move, or None for no swap."""
        adversary, pool = self._adversary(source, group, game.alphabet)
        return pool.get(adversary.dodge(game, move))

    def count_fitting_words(self, source: str, group: str | None, game: Game) -> int:
        """Counts the words that evil mode could still swap to in this game."""
        return len(self._adversary(source, group, game.alphabet)[0].candidates(game))

    def _solver(self, source: str, alphabet: Alphabet, with_names: bool) -> Solver:
        """Returns the solver for a list and an alphabet, and builds it the first time.

        For a typed word, `source` is "", and the pack of the alphabet's language is used.
        """
        from hangman_textual.solver import Solver, dictionary

        source = source or pack_for_language(alphabet.language) or ""
        if source in english_pack_names():
            source = MIXED
        with_names = with_names and source == MIXED
        key = source, alphabet, with_names
        # Two threads must get the same solver, or one would not profit from what the other learns.
        with self._building:
            if key not in self._solvers:
                words = list(self._entries(source, alphabet))
                if source == MIXED:
                    words += dictionary.english_words()
                if with_names:
                    words += dictionary.names()
                self._solvers[key] = Solver(words, alphabet.letters)
            return self._solvers[key]

    def _adversary(self, source: str, group: str | None, alphabet: Alphabet) -> _Opponent:
        """Returns evil mode's adversary for a list or one group, and builds it the first time."""
        from hangman_textual.solver import dictionary
        from hangman_textual.solver.adversary import Adversary

        key = source, group, alphabet
        if key not in self._adversaries:
            pool = self._entries(source, alphabet)
            if source == MIXED:
                common = {word: Entry(word) for word in dictionary.familiar_words()}
                pool = common | {word: entry for word, entry in pool.items() if word == entry.word}
            elif group:
                pool = {word: entry for word, entry in pool.items() if entry.group == group}
            self._adversaries[key] = Adversary(pool), pool
        return self._adversaries[key]

    def _entries(self, source: str, alphabet: Alphabet) -> dict[str, Entry]:
        """Maps each word of a list that uses this alphabet, as typed on its keys, to its entry."""
        lists: list[WordList | None] = []
        if source == MIXED:
            lists += map(load_pack, english_pack_names())
            alphabet = ENGLISH
        elif source:
            lists.append(self._lists.find(source))
        return {
            alphabet.spell(entry.word): entry
            for word_list in filter(None, lists)
            for entry in word_list.entries
            if len(word_list.alphabets) == 1 or word_list.alphabet_for(entry.word) == alphabet
        }
