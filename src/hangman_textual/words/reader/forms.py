"""What the commas in an entry mean: other forms of its word, other words, or just a phrase."""

import re

from hangman_textual.words.text.cleaning import has_letter
from hangman_textual.words.text.grammar import (
    PARTICLES,
    SHORT_TAGS,
    TAGS,
    is_form_of,
    is_grammar,
    tokens,
    without_particles,
    word_set,
)

# A part of speech or a gender as lists shorten it: `adj`, `f` or `prep.`
TAG = rf"(?:(?:{'|'.join(sorted(SHORT_TAGS))})\b\.?|(?:{'|'.join(sorted(TAGS))})\.)"
_LABELLED_FORM = re.compile(rf"(?i:{TAG}|plural):? \S")  # der Kamm, Pl. Kämme
# A comma or a semicolon, but not the comma of 10,000.
_COMMA = re.compile(r"[,;，](?!\d{3})")
_SPOKEN_WORDS = word_set("spoken")
_ENDINGS = word_set("endings")


def comma_parts(text: str) -> list[str]:
    """Splits an entry such as `big, large` at its commas and semicolons.

    Gives an empty list if it has none, or if it is speech, such as `Yes, please`.
    """
    if re.search(r"[!?]; ", text):  # Bye!; See you!
        return text.split("; ")
    parts = [part.strip() for part in _COMMA.split(text)]
    is_speech = re.search(r"[!?]$|\.\.\.,", text) or any(
        part.lower() in _SPOKEN_WORDS for part in parts
    )
    return parts if len(parts) > 1 and has_letter(parts[0]) and not is_speech else []


def are_forms(parts: list[str]) -> bool:
    """Returns True if the parts of an entry are a word and its endings, grammar or other forms.

    Examples are `der Hund, -e`, `rāna, rānae` and `el rey, la reina`.
    """
    word, *others = [part for part in parts if part]
    if not others:
        return True
    second = others[0]
    # With a capital, `Die` or `A` is likelier to be the start of a name.
    is_mark = is_grammar(second) and (second.islower() or not second[0].isalpha())
    if is_mark or second in _ENDINGS or _LABELLED_FORM.match(second):
        return True
    if len(others) == 1 and word.lower() == second.lower():
        return word != second  # `arctic, Arctic` has two forms, but `hear, hear` is a phrase
    return (
        _are_nouns_with_articles(word, second)
        or _is_same_phrase_declined(word, second)
        or any(is_form_of(other, word) for other in others)
    )


def _are_nouns_with_articles(first: str, second: str) -> bool:
    """Returns True if each text is an article and a noun, such as `el rey` and `la reina`."""
    if first.startswith("I "):  # an article only in Italian
        return False
    return all(len(words) == 2 and words[0] in PARTICLES for words in map(tokens, (first, second)))


def _is_same_phrase_declined(first: str, second: str) -> bool:
    """Returns True if the second phrase has another form of each word of the first.

    An example is `rēs pūblica` and `reī pūblicae`.
    """
    words = tokens(first)
    forms = tokens(second)
    if len(words) < 2 or len(words) != len(forms):
        return False
    pairs = zip(words, forms, strict=True)
    return all(form != word and is_form_of(form, word) for word, form in pairs)


def is_only_forms(text: str) -> bool:
    """Returns True if only grammar or other forms follow an entry's commas: `der Hund, -e`."""
    parts = comma_parts(text)
    if not parts:
        return False
    word, *others = parts
    has_no_clue = all(is_grammar(other) or is_form_of(other, word) for other in others)
    return has_no_clue and are_forms(parts)


def may_be_synonyms(parts: list[str], *, ignore_capitals: bool) -> bool:
    """Returns True if the parts between an entry's commas could be synonyms: `big, large`.

    They must be short, one must be a single word, and all or none must have a capital. So
    `Ready, steady, go` and `easy come, easy go` are not. Pass `ignore_capitals` for a list that
    starts every entry with a capital.
    """
    capitals = {part[0].isupper() for part in parts if part}
    lengths = [len(without_particles(part)) for part in parts]
    return (ignore_capitals or len(capitals) == 1) and min(lengths) <= 1 and max(lengths) <= 3
