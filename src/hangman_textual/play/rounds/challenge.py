"""Turns a word into a code for a friend. The code hides the word, but is not encryption.

A code is base 32 of a CRC-32 and then a text, with each byte masked by a sequence that follows
from the CRC. The text has one of two forms:

- Any word: its language, the word and its clue, each on a line. A challenge that was made from a
  result has two more lines, its terms and its category.
- A word of a built-in pack: one line, with the entry's fingerprint, 1 if the clue comes with it,
  and the terms. The friend's copy looks the entry up.

The terms are the points to beat, the rules, the lives, and 1 if the clue costs a life:
`60 classic 6 0`.
"""

import base64
import zlib
from typing import NamedTuple

from hangman_textual.core import MAX_LENGTH, RULES, Game, HangmanError, Rules, score
from hangman_textual.core.languages import LANGUAGES, alphabets_for
from hangman_textual.core.validation import is_playable_letter, printable
from hangman_textual.play.rounds.typed import tidy_clue
from hangman_textual.storage.records import Round
from hangman_textual.words.library import Library
from hangman_textual.words.packs import load_pack, pack_names
from hangman_textual.words.request import MIXED
from hangman_textual.words.word_list import MAX_CLUE, MAX_KEYS

_CHECK_BYTES = 4
# The most lines that the text of a code has. Empty ones at its end are left out.
_LINES = 5
# A word of a run has more lives than --lives can give.
_MOST_LIVES = 24
_MISTYPED = (
    "That challenge code is mistyped or cut short. Copy the whole of it, and put it in quotes if "
    "it is broken across lines."
)
_NOT_IN_THE_PACKS = (
    "That challenge is on a word that this version's packs do not have. "
    "You and your friend need the same version of hangman."
)


class Challenge(NamedTuple):
    """A word for a friend to play, and the terms to play it on."""

    secret: str
    language: str
    clue: str = ""
    category: str = ""
    # The rules that the sender played under. With None, the friend uses their own, and has no score
    # to beat.
    rules: Rules | None = None
    # The score to beat.
    points: int = 0
    # Whether the clue costs a life.
    paid_clue: bool = False
    # The built-in pack that the word is from, if it is from one.
    pack: str = ""

    @property
    def command(self) -> str:
        """What the friend types."""
        return f"hangman --challenge {_encode(_as_text(self))}"

    def game(self, usual_rules: Rules) -> Game:
        """A new game on the word, under the challenge's own rules if it has any."""
        (alphabet,) = alphabets_for([self.secret], self.language).values()
        return Game(self.secret, self.rules or usual_rules, alphabet)


def challenge_from(round_: Round, with_clue: bool) -> Challenge:
    """Makes a challenge from a finished round, with its word, rules and score."""
    game = round_.game
    clue = tidy_clue(round_.clue or "") if with_clue else None
    # "Mixed English" would tell the friend nothing, and would make the code longer.
    has_title = round_.source not in ("", MIXED)
    category = tidy_clue(round_.group or (round_.title if has_title else ""))
    return Challenge(
        secret=game.secret,
        language=game.alphabet.language,
        clue=clue or "",
        category=category or "",
        rules=game.rules,
        points=score(game).points,
        paid_clue=round_.state.get("paid_clue", False),
        pack=_pack_of(round_),
    )


def score_to_beat(round_: Round) -> int | None:
    """The friend's points. None unless the round is a challenge that was made from a result."""
    return round_.state.get("to_beat")


def read_challenge(code: str) -> Challenge:
    """The challenge that a code stands for. Capitals, spaces and line breaks make no difference.

    Raises HangmanError if the code is not whole, or if its word has left the built-in packs.
    """
    try:
        text = _decode("".join(code.split()).lower())
        challenge = _from_lines(text) if "\n" in text else _from_fingerprint(text)
    except (ValueError, KeyError):
        raise HangmanError(_MISTYPED) from None
    if challenge is None:
        raise HangmanError(_NOT_IN_THE_PACKS)
    if not _is_playable(challenge):
        raise HangmanError(_MISTYPED)
    return challenge


def _pack_of(round_: Round) -> str:
    """The built-in pack that has the round's word and clue, or "" if it came from elsewhere."""
    source = round_.state.get("pack") or round_.source
    for pack in pack_names():
        if source in (pack, Library.builtin_name(pack)):
            # The player may have a list of their own under the pack's name.
            for entry in load_pack(pack).entries:
                if entry.word == round_.game.secret and round_.clue in (entry.clue, None):
                    return pack
    return ""


def _fingerprint(pack: str, word: str) -> str:
    """Returns a short id for a word of a pack, which stays the same if the pack is edited."""
    checksum = zlib.crc32(f"{pack} {word}".encode())
    return f"{checksum:08x}"


def _as_text(challenge: Challenge) -> str:
    """Writes a challenge as text: one line for a word of a built-in pack, or else several."""
    lines = [challenge.language, challenge.secret, challenge.clue]
    if rules := challenge.rules:
        terms = f"{challenge.points} {rules.name} {rules.lives} {challenge.paid_clue:d}"
        if challenge.pack:
            fingerprint = _fingerprint(challenge.pack, challenge.secret)
            return f"{fingerprint} {bool(challenge.clue):d} {terms}"
        lines += [terms, challenge.category]
    return "\n".join(lines).rstrip("\n")


def _from_lines(text: str) -> Challenge:
    """Reads a challenge from the text that has its language, word, clue, terms and category."""
    lines = text.split("\n", _LINES - 1)
    language, secret, clue, terms, category = lines + [""] * (_LINES - len(lines))
    if not terms:
        return Challenge(secret, language, clue)
    return _with_terms(Challenge(secret, language, clue, category), terms)


def _from_fingerprint(text: str) -> Challenge | None:
    """Reads a challenge from the line that identifies a word of a built-in pack.

    Returns None if no pack has that word.
    """
    fingerprint, has_clue, terms = text.split(" ", 2)
    for name in pack_names():
        pack = load_pack(name)
        for entry in pack.entries:
            if _fingerprint(name, entry.word) == fingerprint:
                challenge = Challenge(
                    secret=entry.word,
                    language=pack.language,
                    clue=(entry.clue or "") if has_clue == "1" else "",
                    category=entry.group or pack.title,
                    pack=name,
                )
                return _with_terms(challenge, terms)
    return None


def _with_terms(challenge: Challenge, terms: str) -> Challenge:
    """Adds terms such as `60 classic 6 0`. Raises ValueError or KeyError if they are malformed."""
    points, rules_name, lives, paid_clue = terms.split()
    return challenge._replace(
        rules=RULES[rules_name]._replace(lives=int(lives)),
        points=int(points),
        paid_clue=paid_clue == "1",
    )


def _is_playable(challenge: Challenge) -> bool:
    """Whether a decoded challenge has valid text, lives and points. A code can be forged."""
    secret, language, rules = challenge.secret, challenge.language, challenge.rules
    text = secret + challenge.clue + challenge.category
    is_sound_text = (
        language in LANGUAGES
        and len(secret) <= MAX_LENGTH
        and max(len(challenge.clue), len(challenge.category)) <= MAX_CLUE
        and "\n" not in text
        and printable(text) == text
        and any(map(is_playable_letter, secret))
    )
    if not is_sound_text:
        return False
    keyboards = alphabets_for([secret], language).values()
    if any(len(keyboard.letters) > MAX_KEYS for keyboard in keyboards):
        return False
    if rules is None:
        return True
    if not 1 <= rules.lives <= _MOST_LIVES:
        return False
    return 0 <= challenge.points <= score(challenge.game(rules)).points


def _encode(text: str) -> str:
    """The code for a text: its checksum and its masked bytes, in lowercase base 32."""
    data = text.encode()
    check = zlib.crc32(data)
    packed = check.to_bytes(_CHECK_BYTES) + _mask(data, check)
    return base64.b32encode(packed).decode().rstrip("=").lower()


def _decode(code: str) -> str:
    """The text that `_encode` made this code from. Raises ValueError if there is none."""
    padding = "=" * (-len(code) % 8)
    packed = base64.b32decode(code + padding, casefold=True)
    check = int.from_bytes(packed[:_CHECK_BYTES])
    text = _mask(packed[_CHECK_BYTES:], check).decode()
    # This tests the checksum, and also the spare bits of the last character.
    if _encode(text) != code:
        raise ValueError("the code does not match its checksum")
    return text


def _mask(data: bytes, check: int) -> bytes:
    """XORs the bytes with a sequence made from the checksum. Doing it twice undoes it."""
    return bytes(
        byte ^ zlib.crc32(f"{check} {place}".encode()) % 251 for place, byte in enumerate(data)
    )
