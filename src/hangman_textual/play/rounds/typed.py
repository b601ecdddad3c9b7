"""Makes games from typed text: a secret, or the lengths of the words that the player thinks of."""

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

_LENGTHS_HELP = "Give the length of each word, such as 5, or 3 5 for two words."


def game_for_a_friend(typed: str, rules: Rules, language: str | None) -> Game:
    """Makes a game on a typed secret, like `secret_game`, but refuses one with no letter."""
    game = secret_game(typed, rules, language)
    if game.over:
        raise HangmanError("the secret phrase has no letter to guess")
    return game


def secret_game(typed: str, rules: Rules, language: str | None) -> Game:
    """Makes a game on a typed secret. If that has no letter, the game is already won.

    Raises HangmanError, with a sentence that says why, for a secret that is not valid.
    """
    secret = tidy_secret(typed, LANGUAGES[language].alphabet if language else ENGLISH)
    if error := secret_error(secret, is_playable_letter):
        culprit = next((c for c in secret if c.isalpha() and not is_playable_letter(c)), None)
        if culprit and f"'{culprit}'" in error and (script := script_of(culprit)):
            error += f"\n{script} letters cannot be played, only Latin, Cyrillic and Greek"
        # The message is the line game's, which takes only lowercase. Here capitals are allowed.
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


def game_from_lengths(typed: str, rules: Rules, alphabet: Alphabet) -> Game:
    """Makes a game whose letters are all unknown, for the computer to guess.

    `typed` gives the length of each word, as in "3 5" or "4-2", or its blanks, as in "___ _____".
    Raises HangmanError if it is neither, or is too long.
    """
    lengths = " ".join(straighten_apostrophes(typed).replace(",", " ").split())
    if not re.fullmatch(r"[0-9_*.? '-]*", lengths):
        raise HangmanError(f"Keep the word to yourself. {_LENGTHS_HELP}")
    too_long = HangmanError(f"That is over {MAX_LENGTH} characters.")
    # A number of four digits is refused before it is turned into that many blanks.
    if re.search(r"[0-9]{4}", lengths):
        raise too_long
    blanks = re.sub(r"[0-9]+|[_*.?]", lambda token: UNKNOWN * _length(token[0]), lengths)
    if len(blanks) > MAX_LENGTH:
        raise too_long
    if UNKNOWN not in blanks:
        raise HangmanError(_LENGTHS_HELP)
    return Game(" ".join(blanks.split()), rules, alphabet)


def _length(token: str) -> int:
    """Returns how many letters a token stands for: 5 for "5", and 1 for a blank such as "_"."""
    return int(token) if token.isdigit() else 1
