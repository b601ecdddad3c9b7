"""Separates the word to guess, called the headword, from the notes written around it.

Nothing is invented. Text is cut only from the ends of a cell or from inside brackets, and a
sentence is not cut. Notation within one word, as in `an|rufen` and `der/die`, is understood.
"""

import re
from collections import Counter
from typing import NamedTuple

from hangman_textual.words.entry import Entry
from hangman_textual.words.reader.cells import word_count
from hangman_textual.words.reader.forms import TAG, are_forms, comma_parts, may_be_synonyms
from hangman_textual.words.reader.punctuation import BRACKETS, SECTION_NAME
from hangman_textual.words.reader.sampling import MANY, most, nearly_all
from hangman_textual.words.text.alternatives import synonyms_among
from hangman_textual.words.text.cleaning import has_letter, tidy
from hangman_textual.words.text.grammar import (
    PRONUNCIATION,
    SHORT_TAGS,
    TAGS,
    is_form_of,
    looks_like_sentence,
    word_set,
)
from hangman_textual.words.text.slashes import has_slash_choice, may_share_an_end, slash_choices

# Only letters, with single spaces, hyphens or apostrophes between them.
_PLAIN_TEXT = re.compile(r"[^\W\d_¹²³⁴]+(?:[ '-][^\W\d_]+)*")
_SENSE_NUMBER = re.compile(r"(?<=[^\W\d_]{3})[ _]?[1-5]$")  # bank 2
_WORD_AND_EXAMPLE = re.compile(r"[a-zß-ž][\w' -]{,30}: \S+ \S")  # luire: Le soleil luit.
_SYMBOL_AND_NAME = re.compile(r"[^\w\s]{1,3} \((\w[\w ]+)\)")  # & (ampersand)

# What stands for an object: `sth`, `jn.`, or a choice such as `sb/sth`.
_PLACEHOLDER_WORDS = word_set("placeholders")
_ONE_PLACEHOLDER = rf"(?:{'|'.join(map(re.escape, sorted(_PLACEHOLDER_WORDS)))})\b\.?(?:'s)?"
_PLACEHOLDER = rf"(?<![^ ]){_ONE_PLACEHOLDER}(?: ?/ ?{_ONE_PLACEHOLDER})*(?![^ ])"
_ANY_PLACEHOLDER = re.compile(_PLACEHOLDER)
_PLACEHOLDERS_AT_THE_ENDS = re.compile(rf"^(?:{_PLACEHOLDER} )+|(?: {_PLACEHOLDER})+$")
_MARKS_OF_LETTERS = SHORT_TAGS | _PLACEHOLDER_WORDS
# Stands for a placeholder's slash, which offers no choice of words. Tidy text never has one.
_HIDDEN_SLASH = "\0"

# What is cut from the ends of any entry, even a sentence.
_SURE_MARKS = [
    re.compile(rf" {PRONUNCIATION}$"),  # apple /ˈæpl/
    re.compile(rf" (?=\S*[^ -~]){PRONUNCIATION}"),  # take /teɪk/ off: the slashes are brackets
    re.compile(r"(?<=[^\W\d]{2}) \+ ?(?:[A-Z]\w{0,3}|\w+iv|Inf\w*|Subj\w*|[a-z]+)\.?$"),  # + Akk.
    re.compile(r"(?<=[^\W\d_]{3})(?:[¹²³⁴*:]| ?[•●★☆✓✔†‡]+| \*+)$"),  # bank², or a teacher's mark
    re.compile(r"^[*★☆]+(?=[^\W\d_]{3}[^*]*$)"),  # *agonize
]
# What is cut from the end of a word or a phrase, but might be part of a sentence.
_LIKELY_MARKS = [
    re.compile(r"(?<=[^\W\d]{2}) \+ ?(?:[a-z]|[A-Z]\w{0,3}\b|\w+iv|Inf|Subj).*"),  # + to do sth
    re.compile(r"(?<=[^\W\d]{2}) (?:[=≠→]|->) \w.*"),  # kalt ≠ warm
    re.compile(rf"(?<=\S),? {TAG}(?:[ /,&]{{0,3}}{TAG}){{0,4}}$"),  # abandon v.
    re.compile(r"(?<=\w) +(?:[¨\"]-?|-[¨\"]?|\.\.(?=\w))[^\W\d]{0,5}$"),  # der Hund -e
]

_PREFIX = "|".join(sorted(word_set("separable_prefixes")))
# The mark after a separable prefix, as in `an|rufen` and `auf/führen`. The group is the prefix.
_PREFIX_AND_MARK = re.compile(
    rf"\b((?i:{_PREFIX})(?=\|[a-zäöüß]{{3}})|(?:{_PREFIX})(?=/[a-zäöüß]{{3,}}[elr]n\b))[|/]"
)
# As in `ap·ple`. In Catalan, `l·l` is a spelling.
_DOT_BETWEEN_SYLLABLES = re.compile(r"(?<=[^\W\d_]{2})(?!(?<=l)·l)·(?=[^\W\d_]{2})")
_BAR_BEFORE_A_NOUN = re.compile(r"\|(?=[A-ZÄÖÜ]|\w+ [A-ZÄÖÜ])")  # der Arzt|der Doktor
_BAR_BETWEEN_SPELLINGS = re.compile(r"(?i)\b(([^\W\d_]{2})[^\W\d_]+)\|(?=\2[^\W\d_])")  # grey|gray


class ListHabits(NamedTuple):
    """The conventions that a whole list follows, which cannot be seen from one entry."""

    # A comma comes before other forms or synonyms, as in `big, large`.
    has_comma_lists: bool
    # Every entry is one word with a capital, so `Sad, unhappy` is no phrase.
    has_capitals: bool
    # A number tells a word's senses apart, as in `bank 2`.
    has_sense_numbers: bool
    # An example follows each word, as in `luire: Le soleil luit.`
    has_examples: bool


class Headword(NamedTuple):
    """The word to guess in a cell, and what else the cell says."""

    word: str
    # What was cut, or else the whole cell, so that `Entry.in_full` can show what was written.
    note: str = ""
    # Other right answers, where only the list's habits show that they are.
    also: tuple[str, ...] = ()
    # Why the word may be wrong, if it still has notation that was not understood.
    doubt: str = ""


def find_habits(words: list[str]) -> ListHabits:
    """Works out a list's conventions from a sample of its words."""
    unbracketed = [BRACKETS.sub("", word).strip() for word in words]
    are_single = nearly_all(word_count(word) == 1 and "," not in word for word in unbracketed)
    has_capitals = are_single and nearly_all(word[:1].isupper() for word in unbracketed)
    return ListHabits(
        has_comma_lists=_has_comma_lists(
            unbracketed, are_single=are_single, has_capitals=has_capitals
        ),
        has_capitals=has_capitals,
        has_sense_numbers=_has_sense_numbers(unbracketed),
        has_examples=len(unbracketed) >= MANY
        and nearly_all(map(_WORD_AND_EXAMPLE.match, unbracketed)),
    )


def _has_comma_lists(words: list[str], *, are_single: bool, has_capitals: bool) -> bool:
    """Returns True if this list's commas introduce forms or synonyms, as in `big, large`.

    It is False if they are punctuation within phrases. `are_single` says that nearly all the
    entries are one word, and `has_capitals` says that those start with a capital.
    """
    # `der Hund, -e` says nothing of whether other words follow a comma.
    lists = [parts for word in words if (parts := comma_parts(word)) and parts[1][:1].isalpha()]
    if most(are_forms(parts) for parts in lists):
        return True
    # One `big, large` is enough among many single words.
    is_habit = len(lists) > 1 or (are_single and len(words) >= MANY and not has_capitals)
    part_to_judge = 1 if has_capitals else 0
    are_names = all(parts[part_to_judge][0].isupper() for parts in lists)  # Paris, France
    are_short = nearly_all(
        are_forms(parts) or may_be_synonyms(parts, ignore_capitals=has_capitals) for parts in lists
    )
    return is_habit and are_short and not are_names


def _has_sense_numbers(words: list[str]) -> bool:
    """Returns True if the list numbers a word's different meanings: `bank 1` and `bank 2`."""
    if nearly_all(word[-1:].isdigit() for word in words) or any(map(SECTION_NAME.match, words)):
        return False
    numbered = [word for word in set(words) if _SENSE_NUMBER.search(word)]
    senses_per_word = Counter(_SENSE_NUMBER.sub("", word) for word in numbered)
    return most(count > 1 for count in senses_per_word.values())


def headword(cell: str, habits: ListHabits) -> Headword:
    """Finds the word to guess in a cell: `der Hund, -e` gives `der Hund` and the note `-e`."""
    written = tidy(_bracket_trailing_grammar(cell))
    if _PLAIN_TEXT.fullmatch(written) and _MARKS_OF_LETTERS.isdisjoint(written.split()):
        return Headword(written)
    if written.startswith("[") and written.endswith("]") and _PLAIN_TEXT.fullmatch(written[1:-1]):
        return Headword(written[1:-1], note=written)  # a link in Markdown
    if named := _SYMBOL_AND_NAME.fullmatch(written):
        return Headword(named[1], note=written)
    if "), " in written:  # mouse (sg), mice (pl)
        habits = habits._replace(has_comma_lists=True)
    written = _with_slashes_for_bars(written)
    word, also = _trim(written, habits)
    if not has_letter(word) or word == written:
        return Headword(written, doubt=_doubt_about(written))
    if written == f"{word}:":  # a stray colon is not worth a note
        return Headword(word)
    rest = written.removeprefix(word).lstrip(", ")
    note = rest if Entry(word, note=rest).in_full == written else written
    return Headword(word, note, also, _doubt_about(word) or _doubt_about_cut(word, written))


def _bracket_trailing_grammar(cell: str) -> str:
    """Brackets any grammar that follows two spaces: `Haus  Häuser` gives `Haus (Häuser)`."""
    word, _, suffix = cell.rpartition("  ")
    if word and (suffix in TAGS or is_form_of(suffix, word)):
        return f"{word} ({suffix})"
    return cell


def _with_slashes_for_bars(text: str) -> str:
    """Writes a bar between two whole words as a slash: `colour|color` gives `colour / color`."""
    if "|" not in text:
        return text
    text = _BAR_BEFORE_A_NOUN.sub(" / ", text)
    if _PREFIX_AND_MARK.search(text):  # a bar after a prefix never divides two spellings
        return text
    return _BAR_BETWEEN_SPELLINGS.sub(r"\1 / ", text)


def _trim(written: str, habits: ListHabits) -> tuple[str, tuple[str, ...]]:
    """Cuts the notes from around a word. Gives the word, and any synonyms after its commas."""
    text = BRACKETS.sub(_kept_of_brackets, written).rstrip()
    if habits.has_examples:
        text = text.partition(": ")[0]
    text = " ".join(_without_marks(text).split())
    text = _with_syllables_joined(text)

    parts = _listed_parts(_PLACEHOLDERS_AT_THE_ENDS.sub("", text), habits)
    word = _PLACEHOLDERS_AT_THE_ENDS.sub("", _first_choice(parts[0]))
    if _ANY_PLACEHOLDER.search(word):
        # A placeholder in the middle cannot be cut, so keep them all: `jn. um etw. bitten`.
        parts = _listed_parts(text, habits)
        word = _first_choice(parts[0])
    if habits.has_sense_numbers:
        word = _SENSE_NUMBER.sub("", word)
    if word != written:  # tidy what the cuts have left behind
        word = re.sub(r" (?=[,.](?!\.))", "", word)
        word = word.strip(" ,;").removesuffix(" +").removesuffix(" /")

    has_synonyms = (
        len(parts) > 1
        and parts[1][:1].isalpha()
        and "/" not in parts[0]
        and ";" not in written  # `Entry.also` finds those after a semicolon from the note
        and not are_forms(parts)
    )
    return word, synonyms_among(word, parts[1:]) if has_synonyms else ()


def _kept_of_brackets(brackets: re.Match[str]) -> str:
    """Gives the text that replaces a matched pair of brackets when a word is trimmed.

    That is usually nothing, as in `der Hund (m)`. `colo(u)r` keeps its letter. `f(x)` and
    `(I Can't Get No) Satisfaction` keep their brackets too.
    """
    whole = brackets[0]
    inside = whole[1:-1]
    before = brackets.string[: brackets.start()]
    after = brackets.string[brackets.end() :]
    starts_a_title = not before and re.fullmatch(r"[A-Z][^,/]* [^,/]*", inside)
    is_only_punctuation = not re.search(r"[\w¨]", inside) and inside not in ("-", "–", "~")
    if starts_a_title or is_only_punctuation:
        return whole
    touches_before = before[-1:].isalnum()
    touches_after = after[:1].isalnum()
    if whole[0] in "[{" and (touches_after or after.startswith("[")):  # `[bold]x` is only text
        return whole
    if touches_before and touches_after:
        return inside if inside.isalpha() else whole
    return whole if touches_before and len(before) == 1 else ""


def _without_marks(text: str) -> str:
    """Removes pronunciation, grammar and stars from the ends of a text: `*go v.` gives `go`."""
    text = _without_any(_SURE_MARKS, text)
    if looks_like_sentence(text):
        return text
    shorter = _without_any(_LIKELY_MARKS, text)
    # In `bank² n.` one mark was hidden behind another.
    return text if shorter == text else _without_any(_SURE_MARKS, shorter)


def _without_any(patterns: list[re.Pattern[str]], text: str) -> str:
    """Removes whatever matches each of the patterns, in turn."""
    for pattern in patterns:
        text = pattern.sub("", text)
    return text


def _with_syllables_joined(text: str) -> str:
    """Removes the marks inside words: `an|rufen` gives `anrufen`, and `ap·ple` gives `apple`."""
    if "|" in text or "/" in text:
        text = _PREFIX_AND_MARK.sub(r"\1", text)
    return _DOT_BETWEEN_SYLLABLES.sub("", text) if "·" in text else text


def _listed_parts(text: str, habits: ListHabits) -> list[str]:
    """Splits an entry into its word and the forms or synonyms that follow its commas.

    A phrase or a sentence is given back whole, as the only part.
    """
    parts = comma_parts(text)
    if not parts:
        return [text]
    would_cut_sentence = (
        looks_like_sentence(text) and any(parts[1:]) and not parts[0].endswith(("!", "?"))
    )
    if would_cut_sentence:
        return [text]
    has_semicolon = text[len(parts[0]) :].lstrip().startswith(";") and not text.endswith(".")
    are_synonyms = habits.has_comma_lists and may_be_synonyms(
        parts, ignore_capitals=habits.has_capitals
    )
    return parts if has_semicolon or are_synonyms or are_forms(parts) else [text]


def _first_choice(text: str) -> str:
    """Takes the first choice at each slash: `el/la guía` gives `el guía`. `sb/sth` is kept."""
    first = slash_choices(_with_placeholder_slashes_hidden(text))[0]
    return first.replace(_HIDDEN_SLASH, "/")


def _with_placeholder_slashes_hidden(text: str) -> str:
    """Gives the text with a stand-in for the slash of each placeholder such as `sb/sth`."""
    if "/" not in text:
        return text
    return _ANY_PLACEHOLDER.sub(lambda found: found[0].replace("/", _HIDDEN_SLASH), text)


def _doubt_about(word: str) -> str:
    """Says why a trimmed word may still be wrong, or gives "" if it seems right."""
    if has_slash_choice(_with_placeholder_slashes_hidden(word)):
        return "has a slash, and was left as written"
    if re.search(r"\w\|\w", word):
        return "has a bar, and was left as written"
    if looks_like_sentence(word) and any(pattern.search(word) for pattern in _LIKELY_MARKS):
        return "may end in a note, and was left as written"
    return ""


def _doubt_about_cut(word: str, written: str) -> str:
    """Gives a reason for doubt if a word was cut at a slash and may lack its end, or else ""."""
    text = _with_placeholder_slashes_hidden(tidy(BRACKETS.sub("", written)))
    was_cut_at_slash = text.partition("/")[0].strip() == word
    if was_cut_at_slash and may_share_an_end(_without_marks(text)):
        return "was cut at a slash, and may lack its end"
    return ""
