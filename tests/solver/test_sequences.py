from collections import defaultdict

from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.solver.sequences import END, LONGEST_SEQUENCE, START, Sequences


def counted_plainly(words):
    """Each sequence's places if it can be no longer, and otherwise the characters before it."""
    seen = defaultdict(set)
    for number, word in enumerate(words):
        marked = START + word + END
        for end in range(2, len(marked) + 1):
            for start in range(max(0, end - LONGEST_SEQUENCE), end):
                is_longest = start == 0 or end - start == LONGEST_SEQUENCE
                seen[marked[start:end]].add((number, end) if is_longest else marked[start - 1])
    followers = defaultdict(dict)
    for sequence, witnesses in seen.items():
        followers[sequence[:-1]][sequence[-1]] = len(witnesses)
    return followers


@given(st.lists(st.text("aab'я.", min_size=1, max_size=10), max_size=12))
def test_the_counts_are_those_of_kneser_ney(words):
    sequences, expected = Sequences(words), counted_plainly(words)
    for context in [*expected, "", START, "z", "az", "ba", "aaaaaa"]:
        assert sequences.followers(context) == expected.get(context, {})
