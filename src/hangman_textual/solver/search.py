"""Searches future moves for the letter that loses on the fewest of the possible words."""

from hangman_textual.solver.index import Index

# The width of a search is how many of the commonest letters it compares. This is the next move's.
_FIRST_WIDTH = 8
# The width for later moves: 5 with up to 100 words, and so on. With more words than these, it is 1.
_LATER_WIDTHS = {100: 5, 400: 3, 1500: 2}
# After this many positions no more alternatives are tried. A count, unlike a clock, is repeatable.
_MOST_POSITIONS = 30_000
# With more words than this, even one line of play is too slow to follow.
MOST_WORDS_TO_SEARCH = 15_000


def safest_letter(words: list[str], letters: str, lives: int) -> str:
    """Gives the letter to guess next that loses the game on the fewest of these words.

    `letters` are the untried ones, and each word must have one of them. The earliest wins a tie.
    """
    index = Index(words, letters)
    _, letter = _Search(index).best(index.all_words, list(index.with_letter), lives, _FIRST_WIDTH)
    return letter


def words_won(words: list[str], letters: str, lives: int, first: str) -> int:
    """Counts the words that a player wins on by guessing `first`, and then playing well.

    `letters` are the untried ones. At least one of the words must have `first`.
    """
    index = Index(words, letters)
    rest = [letter for letter in index.with_letter if letter != first]
    search = _Search(index)
    lost = search.losses_after(first, index.all_words, rest, lives, stop_at=len(words) + 1)
    return len(words) - lost


class _Search:
    """The search for one move. It has its own cache, so earlier moves cannot affect it."""

    def __init__(self, index: Index) -> None:
        self._index = index
        size = len(index.words)
        self._width = next((width for most, width in _LATER_WIDTHS.items() if size <= most), 1)
        # The words lost, for each bitset and number of lives that has been searched.
        self._losses_cache: dict[tuple[int, int], int] = {}

    def best(self, bitset: int, letters: list[str], lives: int, width: int) -> tuple[int, str]:
        """Finds which of the `width` commonest letters loses the game on the fewest words.

        `bitset` holds the words that are still possible. Gives the number lost, and the letter.
        """
        counts = self._index.letter_counts(bitset, letters)
        ranked = sorted(counts, key=counts.__getitem__, reverse=True)
        if not ranked:
            return 0, ""
        size = bitset.bit_count()
        if counts[ranked[0]] == size:
            width = 1  # A letter that is in every word cannot miss, so it is always best.
        fewest, choice = size + 1, ""
        for letter in ranked[:width]:
            rest = [other for other in counts if other != letter]
            lost = self.losses_after(letter, bitset, rest, lives, fewest)
            if lost < fewest:
                fewest, choice = lost, letter
            if not fewest or len(self._losses_cache) > _MOST_POSITIONS:
                break
        return fewest, choice

    def losses_after(
        self, letter: str, bitset: int, rest: list[str], lives: int, stop_at: int
    ) -> int:
        """Counts the bitset's words that are lost by guessing `letter`, and then from `rest`.

        Counting stops at `stop_at`, because the caller already has a letter that loses so few.
        """
        hit = bitset & self._index.with_letter[letter]
        lost = self._losses(bitset ^ hit, rest, lives - 1)
        # A hit that leaves no more words than lives cannot lose.
        if lost < stop_at and hit.bit_count() > lives:
            for family in self._index.families(bitset, letter, lives):
                lost += self._losses(family, rest, lives)
                if lost >= stop_at:
                    break
        return lost

    def _losses(self, bitset: int, letters: list[str], lives: int) -> int:
        """Counts the bitset's words that are lost with these lives, by the best play found."""
        size = bitset.bit_count()
        if not lives:
            return size
        if size <= lives:
            return 0  # Each miss rules out a word, so the player cannot run out of lives.
        key = bitset, lives
        if key not in self._losses_cache:
            self._losses_cache[key] = self.best(bitset, letters, lives, self._width)[0]
        return self._losses_cache[key]
