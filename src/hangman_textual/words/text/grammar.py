"""The marks that vocabulary lists put beside a word: articles, grammar tags and pronunciation."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from hangman_textual.words.text.cleaning import folded

LEXICON: dict[str, dict[str, str]] = tomllib.loads(
    (Path(__file__).parents[1] / "data" / "lexicon.toml").read_text(encoding="utf-8")
)


def word_set(name: str) -> frozenset[str]:
    """One of the lexicon's lists of words."""
    return frozenset(LEXICON["words"][name].split())


ARTICLES = word_set("articles")
PARTICLES = ARTICLES | word_set("particles")
SHORT_TAGS = word_set("short_tags")
TAGS = SHORT_TAGS | word_set("tags")
_TOKEN = re.compile(r"[^\W\d_]+")
_IPA_LETTERS = "ɐ-ʯˈˌːˑðθŋæ"
PRONUNCIATION = (
    rf"(?:[英美] ?)?(?:/[^/\s][^/]{{0,80}}(?<!\s)/|\[[^\[\]]*[{_IPA_LETTERS}'][^\[\]]*\])"
)
_WHOLE_PRONUNCIATION = re.compile(r"(?:\w{1,2}:? ?)?(?:/[^/]+/|\[[^\[\]]+\])(?:[,; ].*[/\]])?")
_has_ipa_letter = re.compile("[ɐ-ɘɚ-ʯˈˌː]").search


def tokens(text: str) -> list[str]:
    """Each run of letters in a text, in small letters: `l'Élève` gives `l` and `élève`."""
    return _TOKEN.findall(text.lower())


@lru_cache(maxsize=1024)
def is_grammar(text: str) -> bool:
    """True of `noun`, `m/f`, `der`, `1d,f` and `-en`."""
    if re.fullmatch(r'[-¨~–—]{1,2}(?:[¨"]?-?[a-zß-ž]{1,6}|[ÄÖÜ])?|(?:"-?|\.\.)e?r?|[äöü]', text):
        return True
    words = tokens(text)
    return bool(words) and all(word in TAGS or word in ARTICLES for word in words)


def is_pronunciation(text: str) -> bool:
    """True of a text that is only a pronunciation, such as `/kæt/` or `ˈæpl`."""
    if _WHOLE_PRONUNCIATION.fullmatch(text):
        return True
    return bool(_has_ipa_letter(text)) and not re.search(r"[/\]] +\w|^\w{3,} +[/\[(]", text)


def without_particles(text: str) -> list[str]:
    """A text's words, without the articles and the like at its start: `to go` gives `go`."""
    words = tokens(text)
    while len(words) > 1 and words[0] in PARTICLES:
        del words[0]
    return words


def is_form_of(form: str, word: str) -> bool:
    """True of `rānae` and `rāna`, `die Häuser` and `das Haus`, or `ist gefahren` and `fahren`."""
    forms, words = without_particles(folded(form)), without_particles(folded(word))
    if len(words) != 1 or not forms or not all(each in TAGS for each in forms[1:]):
        return False
    stem = words[0][: max(2, (len(words[0]) + 1) // 2)]
    return forms[0].startswith((stem, "ge" + stem))


def looks_like_sentence(text: str) -> bool:
    """True of `The shop / bank is closed` or `I came; I saw`, but not of `Der Arzt / die Ärztin`.

    A sentence starts with a capital or ends in `?` or `!`, and is longer than a name for a thing.
    """
    if re.match(r"I(?: [a-z]|'\w)", text):
        return True
    if not text.lstrip("¿¡\"'“„«")[:1].isupper() and not text.endswith(("?", "!")):
        return False
    has_closing_mark = text.endswith((".", "?", "!"))
    if has_closing_mark and len(_spaced_words(text)) >= 4:
        return True
    return any(_is_longer_than_a_name(part) for part in re.split(r"[/,;]", text))


def _spaced_words(text: str) -> list[str]:
    """The pieces of a text between its spaces that start with a letter, in small letters."""
    return [word for word in text.lower().split() if word.lstrip("¿¡")[:1].isalpha()]


def _is_longer_than_a_name(text: str) -> bool:
    """True of three or more words after any articles, as in `bank is closed`."""
    words = _spaced_words(text)
    while words and words[0] in PARTICLES:
        del words[0]
    return len(words) >= 3
