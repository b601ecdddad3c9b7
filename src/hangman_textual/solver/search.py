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
    """The letter to guess next that loses the fewest of these words within the lives.

    `letters` are the untried ones, and each word must have one. The earliest wins a tie.
    """
    index = Index(words, letters)
    _, letter = _Search(index).best(index.everything, list(index.having), lives, _FIRST_WIDTH)
    return letter


def words_won(words: list[str], letters: str, lives: int, first: str) -> int:
    """How many of the words are won within the lives by guessing `first`, and then playing well.

    `letters` are the untried ones. At least one of the words must have `first`.
    """
    index = Index(words, letters)
    rest = [letter for letter in index.having if letter != first]
    search = _Search(index)
    lost = search.losses_after(first, index.everything, rest, lives, enough=len(words) + 1)
    return len(words) - lost


class _Search:
    """The search for one move. Its cache ends with it, so no answer depends on an earlier one."""

    def __init__(self, index: Index) -> None:
        self._index = index
        size = len(index.words)
        self._width = next((width for most, width in _LATER_WIDTHS.items() if size <= most), 1)
        # The words lost, for each group and number of lives that has been searched.
        self._known: dict[tuple[int, int], int] = {}

    def best(self, group: int, letters: list[str], lives: int, width: int) -> tuple[int, str]:
        """Finds which of the `width` commonest letters loses the fewest of the group's words.

        Gives the number of words lost, and that letter.
        """
        counts = self._index.letter_counts(group, letters)
        ranked = sorted(counts, key=counts.__getitem__, reverse=True)
        if not ranked:
            return 0, ""
        size = group.bit_count()
        if counts[ranked[0]] == size:
            width = 1  # A certain hit costs nothing and can only tell more.
        fewest, choice = size + 1, ""
        for letter in ranked[:width]:
            rest = [other for other in counts if other != letter]
            lost = self.losses_after(letter, group, rest, lives, fewest)
            if lost < fewest:
                fewest, choice = lost, letter
            if not fewest or len(self._known) > _BUDGET:
                break
        return fewest, choice

    def losses_after(
        self, letter: str, group: int, rest: list[str], lives: int, enough: int
    ) -> int:
        """How many of the group's words are lost by guessing `letter`, and then from `rest`.

        Counting stops once it reaches `enough`, since the caller has a letter as good as that.
        """
        hit = group & self._index.having[letter]
        lost = self._losses(group ^ hit, rest, lives - 1)
        if lost < enough and hit.bit_count() > lives:
            for family in self._index.families(group, letter, lives):
                lost += self._losses(family, rest, lives)
                if lost >= enough:
                    break
        return lost

    def _losses(self, group: int, letters: list[str], lives: int) -> int:
        """How many of the group's words are lost with these lives and the best play found."""
        size = group.bit_count()
        if not lives:
            return size
        if size <= lives:
            return 0  # Every miss rules out a word.
        key = group, lives
        if key not in self._known:
            self._known[key] = self.best(group, letters, lives, self._width)[0]
        return self._known[key]
