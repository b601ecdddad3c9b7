from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.core import Game
from hangman_textual.tui.tiling import tiling

phrases = st.lists(st.text("ab'-", min_size=1, max_size=24), min_size=1, max_size=12).map(" ".join)


@given(phrases, st.integers(24, 200), st.integers(1, 40))
def test_phrases_wrap_between_words_with_a_clear_gap(phrase, width, height):
    tiles = tiling(Game(phrase).board, width, height)
    placed = [place for line in tiles.lines for place, _ in line.places]
    assert placed == [place for place, character in enumerate(phrase) if character != " "]
    for line in tiles.lines:
        first = line.places[0][0]
        assert line.width <= width
        assert first == 0 or phrase[first - 1] == " "
        for (one, x), (other, next_x) in zip(line.places, line.places[1:], strict=False):
            if phrase[one].isalpha():
                assert (next_x - x > tiles.size.across) == (other - one > 1)
