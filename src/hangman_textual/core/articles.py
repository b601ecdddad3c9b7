"""Finds a noun's article and gender, from its entry in a word list."""

import re
from typing import NamedTuple

# For each language, its definite and then its indefinite articles, each with its genders:
# m, f, n, or c for the common gender.
_ARTICLES = {
    "de": ("der:m die:f das:n", "ein:mn eine:f"),
    "es": ("el:m la:f los:m las:f", "un:m una:f"),
    "fr": ("le:m la:f l':mf les:mf", "un:m une:f des:mf"),
    "it": ("il:m lo:m la:f l':mf i:m gli:m le:f", "un:m uno:m una:f un':f"),
    "pt": ("o:m a:f os:m as:f", "um:m uma:f"),
    "ca": ("el:m la:f l':mf els:m les:f", "un:m una:f"),
    "nl": ("de:c het:n", "een:cn"),
    "sv": ("en:c ett:n", ""),
    "da": ("en:c et:n", ""),
    "no": ("en:m ei:f et:n", ""),
    "el": ("ο:m η:f το:n", "ένας:m μια:f ένα:n"),
}
# How a note may give the gender, such as `m`, `nf` or `masc`.
_GENDER_TAGS = {
    "m": r"n?m(?:pl)?|masc\w*|mask\w*",
    "f": r"n?f(?:pl)?|f[eé]m(?:in\w*|en\w*)?",
    "mf": r"n?mf",
}
# In most lists `n` stands for a noun, so it means neuter only in a language that has one.
_NEUTER_TAG = r"n|nt|neut\w*"
_LANGUAGES_WITH_NEUTER = ("de", "nl", "sv", "da", "no", "el")
# A Spanish feminine that starts with a stressed a takes `el`: el agua, el águila, el hambre.
_STRESSED_A = re.compile(r"h?(?:á|au?[^aeiouáéíóú]+[iu]?[ae]$)")
_GENDER_NAMES = {"m": "masculine", "f": "feminine", "n": "neuter", "c": "of the common gender"}


class Article(NamedTuple):
    """An article in lowercase, with the genders that take it, each as one letter."""

    text: str
    genders: frozenset[str]
    is_definite: bool


class Noun(NamedTuple):
    """The article and genders that a word's note gives. Either may be missing."""

    article: Article | None
    genders: frozenset[str]

    @property
    def gender_name(self) -> str:
        """The gender in words, such as "masculine or neuter", or "" if it is not known."""
        return " or ".join(name for key, name in _GENDER_NAMES.items() if key in self.genders)

    def takes(self, article: Article) -> bool:
        """Returns True if the article is right for this noun."""
        # `la` and `l'` can have the same gender, so compare with the note's own article if it is
        # of the same kind, definite or indefinite.
        if self.article and self.article.is_definite == article.is_definite:
            return article.text == self.article.text
        return bool(article.genders & self.genders)


def split_article(text: str, language: str) -> tuple[Article | None, str]:
    """Splits "la abeja" into its article and "abeja". With no article, gives (None, text)."""
    if found := re.match(r"(\w+'|\w+(?= )) ?(.+)", text):
        article = _article(found[1].lower(), language)
        if article:
            return article, found[2]
    return None, text


def noun_of(word: str, note: str, language: str) -> Noun:
    """Reads a word's article and gender from its note, such as `la abeja`, `(der)` or `n.f.`."""
    word = word.lower()
    first_part = re.sub(r"[][()]", "", note.partition(",")[0]).strip(". ")
    article, rest = split_article(first_part, language)
    if not rest.lower().startswith(word):
        # The note does not repeat the word, so it may be an article alone.
        article = _article(first_part.lower(), language)

    tags = [tag for tag in re.findall(r"\w+", note.lower()) if tag not in word.split()]
    genders = "".join(key for key, pattern in _GENDER_TAGS.items() if _has_tag(tags, pattern))
    if language == "es" and genders == "f" and not article and _STRESSED_A.match(word):
        article = _article("el", language)
    if not genders and article:
        return Noun(article, article.genders)
    if not genders and language in _LANGUAGES_WITH_NEUTER and _has_tag(tags, _NEUTER_TAG):
        genders = "n"
    return Noun(article, frozenset(genders))


def knows_articles(language: str) -> bool:
    """Returns True if we have a table of this language's articles."""
    return language in _ARTICLES


def _has_tag(tags: list[str], pattern: str) -> bool:
    """Returns True if any of the tags matches the whole pattern."""
    return any(re.fullmatch(pattern, tag) for tag in tags)


def _article(text: str, language: str) -> Article | None:
    """Looks up a lowercase word as an article of the language. Gives None if it is not one.

    If the language has no table of articles, every language's table is searched. The reason is that
    a foreign list with no accents may have been taken for English.
    """
    tables = [_ARTICLES[language]] if language in _ARTICLES else _ARTICLES.values()
    genders, is_definite = "", True
    for definite, indefinite in tables:
        for item in f"{definite} {indefinite}".split():
            written, its_genders = item.split(":")
            if written == text:
                genders += its_genders
                is_definite = item in definite.split()
    return Article(text, frozenset(genders), is_definite) if genders else None
