"""Turns a draft into a word list: cleans each entry and keeps those that can be won."""

import re
from collections import Counter

from hangman_textual.core.alphabet import ENGLISH, SCRIPTS, Alphabet, script_of
from hangman_textual.core.languages import LANGUAGES, alphabets_for, language_code, main_script
from hangman_textual.core.validation import MAX_LENGTH, straighten_apostrophes
from hangman_textual.words.cleaning import quoted, shorten, tidy
from hangman_textual.words.draft import Draft, check_count
from hangman_textual.words.model import MAX_CLUE, MAX_KEYS, MAX_TITLE, Entry, ListError, WordList

_has_ascii_letter = re.compile("[A-Za-z]").search


def finish(draft: Draft, name: str, language: str | None) -> WordList:
    """`language` is a known code, which overrides the one in the file."""
    check_count(len(draft.pairs), room=0)
    code = language or language_code(draft.language)
    if draft.language and not code:
        draft.warnings.append(
            f"The language {quoted(draft.language)} is not one we know, "
            "so the keyboard was chosen from the letters."
        )
    entries = _playable_entries(draft, LANGUAGES[code].alphabet if code else ENGLISH)
    alphabets = _fit_keyboards(entries, code, draft)
    draft.skipped.sort(key=lambda skipped: skipped.line)
    if not entries:
        raise ListError(_why_empty(draft))
    in_use = [alphabet.language for alphabet in alphabets.values()]
    if language and language not in in_use:
        draft.warnings.append(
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


def _playable_entries(draft: Draft, alphabet: Alphabet) -> dict[Entry, int]:
    """Each entry, in order, with its line."""
    entries: dict[Entry, int] = {}
    first_lines: dict[str, int] = {}
    cut: list[int] = []
    for line, word, clue in draft.pairs:
        plain = word.isascii() and word.isalpha() and len(word) <= MAX_LENGTH
        if not plain:
            word = tidy(word)
            if not word.isascii() or "`" in word:
                word = straighten_apostrophes(word)
            if not word:
                draft.skip(line, clue, "has no word to go with it" if clue else "is empty")
                continue
            if fault := _fault(word):
                draft.skip(line, word, fault)
                continue
        key = alphabet.lower(word)
        if key in first_lines:
            draft.skip(line, word, f"repeats line {first_lines[key]}")
            continue
        first_lines[key] = line
        clue = clue and tidy(clue)
        if len(clue) > MAX_CLUE:
            clue = shorten(clue, MAX_CLUE)
            cut.append(line)
        entries[Entry(word, clue or None, *map(tidy, draft.extras.get(line, ())))] = line
    if cut:
        others = f", as were {len(cut) - 1:,} more" if len(cut) > 1 else ""
        draft.warnings.append(
            f"The clue on line {cut[0]} was cut to {MAX_CLUE} characters{others}."
        )
    return entries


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
    entries: dict[Entry, int], language: str | None, draft: Draft
) -> dict[str, Alphabet]:
    """Removes the entries that need the rarest extra keys, until every keyboard fits."""
    while True:
        alphabets = alphabets_for((entry.word for entry in entries), language)
        crowded = [item for item in alphabets.items() if len(item[1].letters) > MAX_KEYS]
        if not crowded:
            return alphabets
        for script, alphabet in crowded:
            own = set("".join(alphabet.rows))
            needs = {
                entry: sorted(set(filter(None, map(alphabet.key_for, entry.word))) - own)
                for entry in entries
                if main_script(entry.word) == script
            }
            demand = Counter(key for keys in needs.values() for key in keys)
            kept = {key for key, _ in demand.most_common(MAX_KEYS - len(own))}
            for entry, keys in needs.items():
                if lacking := [key for key in keys if key not in kept]:
                    reason = f"needs a key for {lacking[0]}, and the keyboard is full"
                    draft.skip(entries.pop(entry), entry.word, f"{reason} at {MAX_KEYS} keys")


def _why_empty(draft: Draft) -> str:
    word_lines = {line for line, _, _ in draft.pairs}
    faults = [each for each in draft.skipped if each.line in word_lines]
    if not faults and not draft.skipped:
        cause = "it holds no words."
    else:
        line, reason = (faults or draft.skipped)[0]
        cause = f"it holds no words that can be played. On line {line}, {reason}."
    remedy = "Write one word on each line, with any clue after a dash."
    return " ".join([cause, *draft.warnings[:1], remedy])
