"""Recognises what vocabulary lists put beside a word: articles, grammar and pronunciation."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from hangman_textual.words.text.cleaning import folded

LEXICON: dict[str, dict[str, str]] = tomllib.loads(
    (Path(__file__).parents[1] / "data" / "lexicon.toml").read_text(encoding="utf-8")
)


def word_set(name: str) -> frozenset[str]:
    """Gives the set of words with this name in `data/lexicon.toml`, such as "articles"."""
    return frozenset(LEXICON["words"][name].split())


ARTICLES = word_set("articles")
# The little words that may stand before the word itself, such as `the` and `to`.
PARTICLES = ARTICLES | word_set("particles")
# A tag is a word of grammar, such as `noun`. A short one is an abbreviation, such as `adj`.
SHORT_TAGS = word_set("short_tags")
TAGS = SHORT_TAGS | word_set("tags")
_TOKEN = re.compile(r"[^\W\d_]+")
_IPA_LETTERS = "ɐ-ʯˈˌːˑðθŋæ"
# Such as `/kæt/` or `[kæt]`. Chinese lists put 英 (British) or 美 (American) before it.
PRONUNCIATION = (
    rf"(?:[英美] ?)?(?:/[^/\s][^/]{{0,80}}(?<!\s)/|\[[^\[\]]*[{_IPA_LETTERS}'][^\[\]]*\])"
)
_WHOLE_PRONUNCIATION = re.compile(r"(?:\w{1,2}:? ?)?(?:/[^/]+/|\[[^\[\]]+\])(?:[,; ].*[/\]])?")
_SURE_IPA_LETTER = re.compile("[ɐ-ɘɚ-ʯˈˌː]")
# `cat /kæt/` or `/kæt/ a pet`.
_WORD_BESIDE_PRONUNCIATION = re.compile(r"[/\]] +\w|^\w{3,} +[/\[(]")
# How lists write an ending or a German plural: `-en`, `¨-e`, `"er` or `ä`.
_ENDING = re.compile(r'[-¨~–—]{1,2}(?:[¨"]?-?[a-zß-ž]{1,6}|[ÄÖÜ])?|(?:"-?|\.\.)e?r?|[äöü]')


def tokens(text: str) -> list[str]:
    """Splits a text into lowercase runs of letters: `l'Élève` gives `l` and `élève`."""
    return _TOKEN.findall(text.lower())


@lru_cache(maxsize=1024)
def is_grammar(text: str) -> bool:
    """Returns True if a text is only grammar, such as `noun`, `m/f`, `der`, `1d,f` or `-en`."""
    if _ENDING.fullmatch(text):
        return True
    words = tokens(text)
    return bool(words) and all(word in TAGS or word in ARTICLES for word in words)


def is_pronunciation(text: str) -> bool:
    """Returns True for a text that is only a pronunciation, such as `/kæt/` or `ˈæpl`."""
    if _WHOLE_PRONUNCIATION.fullmatch(text):
        return True
    return bool(_SURE_IPA_LETTER.search(text)) and not _WORD_BESIDE_PRONUNCIATION.search(text)


def without_particles(text: str) -> list[str]:
    """Splits a text into words, and drops any leading article or the like: `to go` gives `go`."""
    words = tokens(text)
    while len(words) > 1 and words[0] in PARTICLES:
        del words[0]
    return words


def is_form_of(form: str, word: str) -> bool:
    """Returns True if `form` seems to be an inflection of `word`, since they share a stem.

    Examples are `rānae` of `rāna`, `die Häuser` of `das Haus`, and `ist gefahren` of `fahren`.
    """
    forms, words = without_particles(folded(form)), without_particles(folded(word))
    if len(words) != 1 or not forms or not all(each in TAGS for each in forms[1:]):
        return False
    # The stem is the first half of the word. A German participle puts `ge` before it.
    stem = words[0][: max(2, (len(words[0]) + 1) // 2)]
    return forms[0].startswith((stem, "ge" + stem))


def are_verb_forms(verb: str, others: list[str]) -> bool:
    """Returns True if `others` are forms of the verb, such as `fuhr` and `ist gefahren`."""
    if len(others) < 2 or len(without_particles(verb)) != 1:
        return False
    before_last, last = (tokens(other) for other in others[-2:])
    if len(last) < 2 or last[0] in tokens(verb):
        return False
    is_auxiliary = last[0] in PARTICLES and last[0] not in ARTICLES
    return is_auxiliary or last[:1] == before_last[:1] or is_form_of(last[-1], verb)


def looks_like_sentence(text: str) -> bool:
    """Returns True if the text seems to be a sentence, and so must not be trimmed.

    A sentence starts with a capital or ends in `?` or `!`, and is longer than a name for a thing.
    `The shop / bank is closed` and `I came; I saw` are sentences, but `Der Arzt / die Ärztin` is
    not.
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
    """Splits a text at its spaces, and gives the pieces that start with a letter, in lowercase."""
    return [word for word in text.lower().split() if word.lstrip("¿¡")[:1].isalpha()]


def _is_longer_than_a_name(text: str) -> bool:
    """Returns True for three or more words after any articles, as in `bank is closed`."""
    words = _spaced_words(text)
    while words and words[0] in PARTICLES:
        del words[0]
    return len(words) >= 3
