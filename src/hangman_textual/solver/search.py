"""Looking ahead: which letter loses the fewest of the words that are still possible."""

from hangman_textual.solver.index import Index

# How many of the commonest letters are compared for this move.
_FIRST_WIDTH = 8
# And for each later move, by the most words that this width is quick enough for. With more words
# than any of these, later moves are just the commonest letter.
_LATER_WIDTHS = {100: 5, 400: 3, 1500: 2}
# After this many positions no more alternatives are tried. A count, unlike a clock, is repeatable.
_BUDGET = 30_000
# With more words than this, even one line of play is too slow to follow.
MOST_WORDS = 15_000


def safest_letter(words: list[str], letters: str, lives: int) -> str:
    """`letters` are untried and each word has one; of equally good ones the earliest wins."""
    index = Index(words, letters)
    return _Search(index).best(index.everything, list(index.having), lives, _FIRST_WIDTH)[1]


def words_won(words: list[str], letters: str, lives: int, first: str) -> int:
    """How many of the words are won by trying `first`, which one of them has, and playing on."""
    index = Index(words, letters)
    rest = [letter for letter in index.having if letter != first]
    return len(words) - _Search(index).after(first, index.everything, rest, lives, len(words) + 1)


class _Search:
    """One move's search. Nothing outlives it, so no answer depends on an earlier question."""

    def __init__(self, index: Index) -> None:
        self._index = index
        size = len(index.words)
        self._width = next((width for most, width in _LATER_WIDTHS.items() if size <= most), 1)
        self._known: dict[tuple[int, int], int] = {}

    def best(self, group: int, letters: list[str], lives: int, width: int) -> tuple[int, str]:
        """The words lost with the best of the `width` commonest letters, and that letter."""
        having = self._index.having
        counts = {c: n for c in letters if (n := (group & having[c]).bit_count())}
        ranked = sorted(counts, key=counts.__getitem__, reverse=True)
        if not ranked:
            return 0, ""
        size = group.bit_count()
        if counts[ranked[0]] == size:
            width = 1  # A certain hit costs nothing and can only tell more.
        fewest, choice = size + 1, ""
        for letter in ranked[:width]:
            lost = self.after(letter, group, [c for c in counts if c != letter], lives, fewest)
            if lost < fewest:
                fewest, choice = lost, letter
            if not fewest or len(self._known) > _BUDGET:
                break
        return fewest, choice

    def after(self, letter: str, group: int, rest: list[str], lives: int, enough: int) -> int:
        """The words lost by trying the letter next, counted no further than `enough`."""
        hit = group & self._index.having[letter]
        lost = self._losses(group ^ hit, rest, lives - 1)
        if lost < enough and hit.bit_count() > lives:
            for family in self._index.hits(group, letter, lives):
                lost += self._losses(family, rest, lives)
                if lost >= enough:
                    break
        return lost

    def _losses(self, group: int, letters: list[str], lives: int) -> int:
        size = group.bit_count()
        if not lives:
            return size
        if size <= lives:
            return 0  # Every miss rules out a word.
        key = group, lives
        if key not in self._known:
            self._known[key] = self.best(group, letters, lives, self._width)[0]
        return self._known[key]
