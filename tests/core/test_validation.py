import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.core import secret_error
from hangman_textual.core.validation import is_playable_letter, printable, tidy_secret


@given(st.text("abcxyz '-", max_size=256))
def test_lowercase_phrases_are_valid(secret):
    assert secret_error(secret) is None


@pytest.mark.parametrize(
    ("secret", "culprit"), [("a0B", "0"), ("Ab", "A"), ("né", "é"), ("a\n", "\n")]
)
def test_the_first_invalid_character_is_named(secret, culprit):
    assert secret_error(secret).startswith(
        f"invalid character: '{culprit}'\nthe secret phrase must"
    )


def test_length_comes_first():
    assert secret_error("0" * 257) == "the secret phrase is over 256 characters"


def test_a_typed_secret_is_tidied_and_may_use_other_alphabets():
    secret = tidy_secret("L’E\u0301te\u0301 İЖ")
    assert secret == "l'été iж"
    assert secret_error(secret, is_playable_letter) is None
    assert "'語'" in secret_error("語", is_playable_letter)


def test_printable_replaces_what_a_terminal_would_obey():
    assert printable("a\x1b[2J\x9b\u202e\udcff\né") == "a�[2J���\né"
