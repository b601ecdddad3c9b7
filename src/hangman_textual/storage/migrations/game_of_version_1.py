"""A frozen copy of the rules that are needed to replay and score a round of release 1.0."""

import unicodedata
from dataclasses import dataclass

# It stands in a secret for a letter that only the player knows, while the computer guesses.
UNKNOWN_LETTER = "\ue000"

_POINTS_A_LIFE = 10
_POINTS_A_LIFE_WITH_THE_CLUE = 4
_POINTS_A_HIDDEN_LETTER = 5
# Later releases also accept these ways of writing out a letter.
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_SPELLED_OUT = _LIGATURES | {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}


@dataclass(frozen=True)
class OldGame:
    """A game as release 1.0 judged it."""

    secret: str
    lives: int
    language: str
    # The keys of its keyboard.
    letters: str
    # Each is a kind and a value. The kinds are letter, phrase, reveal, clue and give_up.
    moves: list[tuple[str, str]]

    def values_of(self, *kinds: str) -> list[str]:
        """Gives the values of the moves of these kinds, in the order played."""
        return [value for kind, value in self.moves if kind in kinds]

    @property
    def tried(self) -> list[str]:
        """The keys that were guessed or revealed."""
        return self.values_of("letter", "reveal")

    @property
    def hidden(self) -> list[str]:
        """The key of each letter of the secret that was not guessed or revealed."""
        keys = self._spell(self.secret)
        return [key for key in keys if key in self.letters and key not in self.tried]

    @property
    def wrong_answers(self) -> list[str]:
        """The whole answers that were not the secret."""
        return [answer for answer in self.values_of("phrase") if not self.is_right(answer)]

    @property
    def misses(self) -> int:
        """The number of wrong letters and wrong answers."""
        keys = self._spell(self.secret)
        wrong_letters = [key for key in self.values_of("letter") if key not in keys]
        return len(wrong_letters) + len(self.wrong_answers)

    @property
    def lives_lost(self) -> int:
        """One for each miss, and one for each revealed letter."""
        return self.misses + len(self.values_of("reveal"))

    @property
    def outcome(self) -> str:
        """One of "won", "lost" and "playing"."""
        is_revealed = not self.hidden and UNKNOWN_LETTER not in self.secret
        if is_revealed or any(map(self.is_right, self.values_of("phrase"))):
            return "won"
        return "lost" if self.lives_lost >= self.lives or self.values_of("give_up") else "playing"

    @property
    def score(self) -> int:
        """The points that release 1.1, the first to keep a score, gave for the finished game."""
        if self.outcome == "lost":
            return 0
        lives_left = self.lives - self.lives_lost
        if self.values_of("clue"):
            return lives_left * _POINTS_A_LIFE_WITH_THE_CLUE
        return lives_left * _POINTS_A_LIFE + len(self.hidden) * _POINTS_A_HIDDEN_LETTER

    def is_right(self, answer: str) -> bool:
        """Returns True if the answer has the secret's keys and digits, in the same order."""
        return self._spell(answer) == self._spell(self.secret)

    def is_right_only_later(self, answer: str) -> bool:
        """Returns True if 1.0 refused the answer but later releases accept it.

        An example is `Strasse` for `Straße`.
        """
        texts = [self._lower(unicodedata.normalize("NFC", text)) for text in (answer, self.secret)]
        for spellings in (_LIGATURES, _SPELLED_OUT):
            first, second = (text.translate(str.maketrans(spellings)) for text in texts)
            if self._spell(first) == self._spell(second):
                return not self.is_right(answer)
        return False

    def _spell(self, text: str) -> str:
        """Gives the text's letters and digits, with each letter replaced by its key, if any."""
        keys = (self._key_for(character) or character for character in text)
        return "".join(key for key in keys if key.isalnum())

    def _key_for(self, character: str) -> str | None:
        """Gives the key that reveals the character, or None. Accents are removed until one fits."""
        parts = unicodedata.normalize("NFD", self._lower(character).replace("ς", "σ"))
        for length in range(len(parts), 0, -1):
            key = unicodedata.normalize("NFC", parts[:length])
            if len(key) == 1 and key in self.letters:
                return key
        return None

    def _lower(self, text: str) -> str:
        """Gives the text in lowercase, where Turkish and Azerbaijani have a dotless i."""
        if self.language in ("tr", "az"):
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()
