"""Tells the word that is guessed from what a vocabulary list writes around it."""

import re
from collections import Counter
from typing import NamedTuple

from hangman_textual.words import grammar
from hangman_textual.words.alternatives import slash_choices, without_forms
from hangman_textual.words.cleaning import has_letter, tidy
from hangman_textual.words.grammar import SHORT_TAGS, TAGS, is_form_of, is_grammar, tokens, word_set
from hangman_textual.words.model import Entry
from hangman_textual.words.reader.cells import is_short
from hangman_textual.words.reader.cells import word_count as length
from hangman_textual.words.reader.marks import BRACKETS, SECTION
from hangman_textual.words.reader.sampling import MANY, most, nearly_all

_SENSE_NUMBER = re.compile(r"(?<=[^\W\d_]{3})[ _]?[1-5]$")
_PLACEHOLDERS = word_set("placeholders")
_PLACEHOLDER = rf"(?:{'|'.join(map(re.escape, sorted(_PLACEHOLDERS)))})\b\.?(?:'s)?"
_TAG = rf"(?:(?:{'|'.join(sorted(SHORT_TAGS))})\b\.?|(?:{'|'.join(sorted(TAGS))})\.)"
_AFTER_PREFIX = "|".join(rf"(?<=\b{prefix})" for prefix in word_set("separable_prefixes"))
_REMOVED = [
    re.compile(pattern)
    for pattern in (
        rf" {grammar.PRONUNCIATION}",
        rf"(?<![^ ]){_PLACEHOLDER}(?: ?/ ?{_PLACEHOLDER})*(?![^ ])",
        # denken an + Akk.
        r"(?<=[^\W\d]{2}) (?:\+ ?(?:[a-z]|[A-Z]\w{0,3}\b|\w+iv|Inf|Subj)|(?:[=≠→]|->) \w).*",
        rf"(?<=\S),? {_TAG}(?:[ /,&]{{0,3}}{_TAG}){{0,4}}$",
        r"(?<=\w) +(?:[¨\"]-?|-[¨\"]?|\.\.(?=\w))[^\W\d]{0,5}$",  # der Hund -e
        r"(?<=[^\W\d_]{3})(?:[¹²³⁴*:]| ?[•●★☆✓✔†‡]+| \*+)$",  # a sense, or a teacher's mark
        r"^[*★☆]+(?=[^\W\d_]{3}[^*]*$)",
        r"(?<=[^\W\d_]{2})[|·](?=[^\W\d_]{2})",  # an|rufen
        rf"(?:{_AFTER_PREFIX})/(?=[a-zäöüß]{{3,}}[elr]n\b)",
    )
]
_BAR_BETWEEN_WORDS = re.compile(r"\|(?=[A-ZÄÖÜ]|\w+ [A-ZÄÖÜ])")  # der Arzt|der Doktor
_LABELLED = re.compile(rf"(?i:{_TAG}|plural):? \S")  # der Kamm, Pl. Kämme
_is_plain = re.compile(r"[^\W\d_¹²³⁴]+(?:[ '-][^\W\d_]+)*").fullmatch
_has_example = re.compile(r"[a-zß-ž][\w' -]{,30}: \S+ \S").match  # luire: Le soleil luit.
_PLAIN_MARKS = SHORT_TAGS | _PLACEHOLDERS
_SPOKEN = word_set("spoken")
_ENDINGS = word_set("endings")


class Trimming(NamedTuple):
    """The list's own habits, which settle what one entry cannot: `big, large` and `bank 2`."""

    commas: bool
    capitals: bool
    senses: bool
    examples: bool


def find_trimming(words: list[str]) -> Trimming:
    bare = [BRACKETS.sub("", word).strip() for word in words]
    # `der Hund, -e` says nothing of whether other words follow a comma.
    listed = [parts for word in bare if (parts := _comma_parts(word)) and parts[1][:1].isalpha()]
    # Among single words, `big, large` is seldom a phrase, nor `Sad, unhappy` twice over.
    are_single = nearly_all(length(word) == 1 and "," not in word for word in bare)
    capitals = are_single and nearly_all(word[:1].isupper() for word in bare)
    are_names = all(parts[1 if capitals else 0][0].isupper() for parts in listed)  # Paris, France
    are_cut = nearly_all(
        _are_forms(each) or _may_be_alternatives(each, capitals) for each in listed
    )
    is_habit = len(listed) > 1 or (are_single and len(bare) >= MANY and not capitals)
    commas = most(map(_are_forms, listed)) or (is_habit and are_cut and not are_names)
    # A sense number is on a few words, and a word that has one comes again.
    numbered = Counter(
        _SENSE_NUMBER.sub("", each) for each in set(bare) if _SENSE_NUMBER.search(each)
    )
    are_few = not nearly_all(word[-1:].isdigit() for word in bare)
    senses = most(count > 1 for count in numbered.values()) and are_few
    examples = len(bare) >= MANY and nearly_all(map(_has_example, bare))
    return Trimming(commas, capitals, senses and not any(map(SECTION.match, bare)), examples)


def headword(written: str, trimming: Trimming) -> tuple[str, str, tuple[str, ...]]:
    """The word, the note from which `Entry.in_full` gives the rest, and any other answers."""
    before, _, tag = written.rpartition("  ")
    is_aside = before and (tag in TAGS or is_form_of(tag, before))  # enmity  s, Haus  Häuser
    written = tidy(f"{before} ({tag})" if is_aside else written)
    if _is_plain(written) and _PLAIN_MARKS.isdisjoint(written.split()):
        return written, "", ()
    if "), " in written:  # mouse (sg), mice (pl)
        trimming = trimming._replace(commas=True)
    if written[:1] + written[-1:] == "[]" and _is_plain(written[1:-1]):  # a link in Markdown
        return written[1:-1], written, ()
    if named := re.fullmatch(r"[^\w\s]{1,3} \((\w[\w ]+)\)", written):  # & (ampersand)
        return named[1], written, ()
    written = _BAR_BETWEEN_WORDS.sub(" / ", written)
    word = BRACKETS.sub(_without_aside, written).rstrip()
    if trimming.examples:
        word = word.partition(": ")[0]
    for pattern in _REMOVED:
        word = pattern.sub("", word)
    first, *others = _forms(" ".join(word.split()), trimming)
    word = slash_choices(first)[0]
    if trimming.senses:
        word = _SENSE_NUMBER.sub("", word)
    if word == written or not has_letter(word):
        return written, "", ()
    word = re.sub(r" (?=[,.](?!\.))", "", word).strip(" ,;").removesuffix(" +").removesuffix(" /")
    note = written.removeprefix(word).lstrip(", ")
    if written == f"{word}:":  # a slip of the finger
        return word, "", ()
    is_listed = others and others[0][:1].isalpha() and "/" not in first and ";" not in written
    also = without_forms(word, others) if is_listed and not _are_forms([first, *others]) else ()
    return word, note if Entry(word, None, note).in_full == written else written, also


def _without_aside(pair: re.Match[str]) -> str:
    inside, text = pair[0][1:-1], pair.string
    before, after = text[: pair.start()], text[pair.end() :]
    is_title = not before and re.fullmatch(r"[A-Z][^,/]* [^,/]*", inside)  # (I Can't Get No) ...
    if is_title or not (re.search(r"[\w¨]", inside) or inside in ("-", "–", "~")):
        return pair[0]
    joins_before, joins_after = before[-1:].isalnum(), after[:1].isalnum()
    if pair[0][0] in "[{" and (joins_after or after[:1] == "["):  # [bold]x is only text
        return pair[0]
    if joins_before and joins_after:  # colo(u)r
        return inside if inside.isalpha() else pair[0]
    return pair[0] if joins_before and len(before) == 1 else ""  # f(x)


def _comma_parts(text: str) -> list[str]:
    """The parts of `big, large`. Nothing if there is no comma, or if it belongs to a phrase."""
    if re.search(r"[!?]; ", text):  # Bye!; See you!
        return text.split("; ")
    parts = [part.strip() for part in re.split(r"[,;，](?!\d{3})", text)]
    is_sentence = re.search(r"[!?]$|\.\.\.,", text) or not _SPOKEN.isdisjoint(map(str.lower, parts))
    return parts if len(parts) > 1 and has_letter(parts[0]) and not is_sentence else []


def _are_forms(parts: list[str]) -> bool:
    """True where the entry itself shows it: `der Hund, -e`, `rāna, rānae`, `el rey, la reina`."""
    word, *others = filter(None, parts)
    if not others:
        return True
    other = others[0]
    is_marked = is_grammar(other) and (other.islower() or not other[0].isalpha())
    if is_marked or other in _ENDINGS or _LABELLED.match(other):
        return True
    if len(others) == 1 and word.lower() == other.lower():  # arctic, Arctic
        return word != other
    first, second = tokens(word), tokens(other)
    is_noun = all(len(each) == 2 and each[0] in grammar.PARTICLES for each in (first, second))
    is_noun = is_noun and not word.startswith("I ")  # an article only in Italian
    is_declined = len(first) == len(second) > 1 and all(  # rēs pūblica, reī pūblicae
        one != two and is_form_of(two, one) for one, two in zip(first, second, strict=True)
    )
    return is_noun or is_declined or any(is_form_of(each, word) for each in others)


def is_only_forms(text: str) -> bool:
    """True of `der Hund, -e`, in which no comma starts a clue."""
    word, *others = _comma_parts(text) or [""]
    are_known = all(is_grammar(each) or is_form_of(each, word) for each in others)
    return bool(others) and are_known and _are_forms([word, *others])


def may_be_several(text: str) -> bool:
    """True of `first of all, to begin with`, which stays whole since it may as well be a phrase."""
    parts = _comma_parts(text)
    return bool(parts) and all(map(is_short, parts)) and not text.endswith(".")


def _may_be_alternatives(parts: list[str], capitals: bool) -> bool:
    """True of `big, large`, but not of `Ready, steady, go` or `easy come, easy go`."""
    same_case = all(part[:1].isupper() == parts[0][:1].isupper() for part in parts if part)
    lengths = [len(grammar.without_particles(part)) for part in parts]
    return (same_case or capitals) and min(lengths) <= 1 and max(lengths) <= 3


def _forms(text: str, trimming: Trimming) -> list[str]:
    """The word, and then any other forms or alternatives."""
    if not (parts := _comma_parts(text)):
        return [text]
    has_semicolon = text[len(parts[0]) :].lstrip().startswith(";") and not text.endswith(".")
    are_listed = trimming.commas and _may_be_alternatives(parts, trimming.capitals)
    return parts if has_semicolon or are_listed or _are_forms(parts) else [text]
