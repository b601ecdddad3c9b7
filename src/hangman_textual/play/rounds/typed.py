"""Games that start from typed text: a secret, or the shape of a word the player thinks of."""

import re

from hangman_textual.core import (
    ENGLISH,
    MAX_LENGTH,
    UNKNOWN,
    Alphabet,
    Game,
    HangmanError,
    Rules,
    secret_error,
)
from hangman_textual.core.alphabet import script_of
from hangman_textual.core.languages import LANGUAGES, alphabets_for
from hangman_textual.core.validation import (
    is_playable_letter,
    printable,
    straighten_apostrophes,
    tidy_secret,
)
from hangman_textual.words.word_list import MAX_CLUE, MAX_KEYS

_SHAPE_HELP = "Give the length of each word, such as 5, or 3 5 for two words."


def game_for_a_friend(typed: str, rules: Rules, language: str | None) -> Game:
    """As `secret_game`, but the secret must also have a letter to guess."""
    game = secret_game(typed, rules, language)
    if game.over:
        raise HangmanError("the secret phrase has no letter to guess")
    return game


def secret_game(typed: str, rules: Rules, language: str | None) -> Game:
    """The game on a typed secret. With no letter in it, it is won already.

    Raises HangmanError, with a sentence that says why, for a secret that is not valid.
    """
    secret = tidy_secret(typed, LANGUAGES[language].alphabet if language else ENGLISH)
    if error := secret_error(secret, is_playable_letter):
        culprit = next((c for c in secret if c.isalpha() and not is_playable_letter(c)), None)
        if culprit and f"'{culprit}'" in error and (script := script_of(culprit)):
            error += f"\n{script} letters cannot be played, only Latin, Cyrillic and Greek"
        # The line game's message, which is right to ask for lowercase. Here capitals are taken.
        raise HangmanError(printable(error.replace("only lowercase letters", "only letters")))
    if not any(map(str.isalpha, secret)):
        return Game(secret, rules)
    (alphabet,) = alphabets_for([secret], language).values()
    if len(alphabet.letters) > MAX_KEYS:
        raise HangmanError(f"the secret phrase needs a keyboard of over {MAX_KEYS} keys")
    return Game(secret, rules, alphabet)


def tidy_clue(typed: str) -> str | None:
    """A typed clue on one line, made safe to print and cut to length. None if it is empty."""
    return printable(" ".join(typed.split()))[:MAX_CLUE] or None


def shape_game(typed: str, rules: Rules, alphabet: Alphabet) -> Game:
    """From lengths, "3 5" or "4-2", or from blanks, "___ _____". Raises HangmanError."""
    shape = " ".join(straighten_apostrophes(typed).replace(",", " ").split())
    if not re.fullmatch(r"[0-9_*.? '-]*", shape):
        raise HangmanError(f"Keep the word to yourself. {_SHAPE_HELP}")
    too_long = re.search(r"[0-9]{4}", shape)
    if not too_long:
        shape = re.sub(r"[0-9]+|[_*.?]", lambda m: UNKNOWN * _length(m[0]), shape)
    if too_long or len(shape) > MAX_LENGTH:
        raise HangmanError(f"That is over {MAX_LENGTH} characters.")
    if UNKNOWN not in shape:
        raise HangmanError(_SHAPE_HELP)
    return Game(" ".join(shape.split()), rules, alphabet)


def _length(token: str) -> int:
    """The letters that a part of a shape stands for: its number, or 1 for a blank."""
    return int(token) if token.isdigit() else 1
