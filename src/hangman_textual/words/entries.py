"""Turns a draft into a word list: keeps the entries that can be won, and merges repeats."""

import re
from collections import Counter

from hangman_textual.core.alphabet import ENGLISH, SCRIPTS, Alphabet, script_of
from hangman_textual.core.languages import LANGUAGES, alphabets_for, language_code, main_script
from hangman_textual.core.validation import MAX_LENGTH, straighten_apostrophes
from hangman_textual.words.cleaning import quoted, shorten
from hangman_textual.words.draft import Draft
from hangman_textual.words.model import (
    MAX_CLUE,
    MAX_KEYS,
    MAX_TITLE,
    Entry,
    Heading,
    ListError,
    WordList,
)

_has_ascii_letter = re.compile("[A-Za-z]").search


def finish(draft: Draft, name: str, language: str | None) -> WordList:
    """`language` is a known code, which overrides the one in the file."""
    code = language or language_code(draft.language)
    if draft.language and not code:
        draft.warn(
            f"The language {quoted(draft.language)} is not one we know, "
            "so the keyboard was chosen from the letters."
        )
    entries, lines = _playable_entries(draft, LANGUAGES[code].alphabet if code else ENGLISH)
    if entries and not code:
        from hangman_textual.words.guessing import guess_language

        guess = guess_language([entry.word for entry in entries])
        code = guess.language
        if guess.warning:
            draft.warn(guess.warning)
    alphabets = _fit_keyboards(entries, lines, code, draft)
    if not draft.has_places:
        draft.skipped.sort(key=lambda skipped: skipped.line)
    if not entries:
        raise ListError(_why_empty(draft))
    in_use = [alphabet.language for alphabet in alphabets.values()]
    if language and language not in in_use:
        draft.warn(
            f"No word is in the script of the {LANGUAGES[language].name} keyboard, "
            f"so the {LANGUAGES[in_use[0]].name} one is used."
        )
    return WordList(
        name=name,
        title=shorten(draft.title, MAX_TITLE) or name,
        language=code if code and code in in_use else in_use[0],
        entries=tuple(entries),
        alphabets=alphabets,
        skipped=tuple(draft.skipped),
        warnings=tuple(dict.fromkeys(draft.warnings)),
    )


def _playable_entries(draft: Draft, alphabet: Alphabet) -> tuple[list[Entry], list[int]]:
    """Each entry, in order, and its line. A word is there once for each group that has it."""
    entries: list[Entry] = []
    lines: list[int] = []
    places: dict[str | tuple[str, str], int] = {}
    for line, word, clue, note, group in draft.entries():
        if not (word.isascii() and word.isalpha() and len(word) <= MAX_LENGTH):
            if not word.isascii() or "`" in word:
                word = _shared(straighten_apostrophes(word), word)
                note = note and _shared(straighten_apostrophes(note), note)
            if not word:
                draft.skip(line, clue, "has no word to go with it" if clue else "is empty")
                continue
            if fault := _fault(word):
                draft.skip(line, word, fault)
                continue
        key = _shared(alphabet.lower(word), word)
        place = places.setdefault((group, key) if group else key, len(entries))
        if place < len(entries):
            first = entries[place]
            clue, note = _both(first.clue, clue), _both(first.note, note)
            if (clue, note) == (first.clue or "", first.note or ""):
                draft.skip(line, word, f"repeats line {lines[place]}")
                continue
            draft.note(line, word, f"repeats line {lines[place]}, and was merged with it")
            word, note = first.word, shorten(note, MAX_CLUE)
        if len(clue) > MAX_CLUE:
            clue = shorten(clue, MAX_CLUE)
            draft.warn(f"Long clues were cut to {MAX_CLUE} characters, from line {line}.")
        if place < len(entries):
            entries[place] = Entry(word, clue or None, note, group)
        else:
            entries.append(Entry(word, clue or None, note, group))
            lines.append(line)
    return entries, lines


def _shared(text: str, other: str) -> str:
    """A million copies of what is there already would add up."""
    return other if text == other else text


def _both(first: str | None, second: str) -> str:
    if not first or not second:
        return first or second
    start = first.rstrip(";")
    is_known = f"; {second.rstrip(';')};".casefold() in f"; {start};".casefold()
    return first if is_known else f"{start}; {second}"


def _fault(word: str) -> str | None:
    if len(word) > MAX_LENGTH:
        return f"is over {MAX_LENGTH} characters long"
    if word.isascii():
        return None if _has_ascii_letter(word) else "has no letter to guess"
    if "\ufffd" in word:
        return "has a letter that was lost when the file was saved"
    scripts = set(filter(None, map(script_of, word)))
    if foreign := scripts.difference(SCRIPTS):
        return f"is in {min(foreign)} script, and only Latin, Cyrillic and Greek can be played"
    return None if scripts else "has no letter to guess"


def _fit_keyboards(
    entries: list[Entry], lines: list[int], language: str | None, draft: Draft
) -> dict[str, Alphabet]:
    """Removes the entries that need the rarest extra keys, until every keyboard fits."""
    while True:
        alphabets = alphabets_for((entry.word for entry in entries), language)
        crowded = [item for item in alphabets.items() if len(item[1].letters) > MAX_KEYS]
        if not crowded:
            return alphabets
        script, alphabet = crowded[0]
        own = set("".join(alphabet.rows))
        needs = {
            index: "".join(sorted(set(filter(None, map(alphabet.key_for, entry.word))) - own))
            for index, entry in enumerate(entries)
            if main_script(entry.word) == script
        }
        demand = Counter("".join(needs.values()))
        kept = {key for key, _ in demand.most_common(MAX_KEYS - len(own))}
        lost = set()
        for index, keys in needs.items():
            if lacking := [key for key in keys if key not in kept]:
                reason = f"needs a key for {lacking[0]}, and the keyboard is full"
                draft.skip(lines[index], entries[index].word, f"{reason} at {MAX_KEYS} keys")
                lost.add(index)
        entries[:] = [entry for index, entry in enumerate(entries) if index not in lost]
        lines[:] = [line for index, line in enumerate(lines) if index not in lost]


def _why_empty(draft: Draft) -> str:
    faults = [each for each in draft.skipped if not isinstance(each, Heading)]
    if not draft.skipped:
        cause = "it holds no words."
    else:
        line, reason = (faults or draft.skipped)[0]
        cause = f"it holds no words that can be played. On line {line}, {reason}."
    remedy = "Write one word on each line, with any clue after a dash."
    return " ".join([cause, *draft.warnings[:1], remedy])
