"""Turns a draft into a word list, with a language and keyboards on which every word can be won."""

from array import array
from collections import Counter

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import LANGUAGES, alphabets_for, language_code, main_script
from hangman_textual.words.capitals import with_capitals_settled
from hangman_textual.words.cleaning import quoted, shorten
from hangman_textual.words.model import MAX_KEYS, MAX_TITLE, Heading, ListError, WordList
from hangman_textual.words.reader.draft import Draft


def finish(draft: Draft, name: str, language: str | None) -> WordList:
    """`language` is a known code, which overrides the one in the file."""
    name = shorten(name, MAX_TITLE) or "my words"
    code = language or language_code(draft.language)
    if draft.language and not code:
        draft.warn(
            f"The language {quoted(draft.language)} is not one we know, "
            "so the keyboard was chosen from the letters."
        )
    words = [entry.word for entry in draft.entries]
    if not code:
        from hangman_textual.words.guessing import guess_language  # A pack names its language.

        code, doubt = guess_language(words)
        draft.warnings += filter(None, [doubt])
    is_plain = code == "en" and "".join(words).isascii()  # so no word needs an extra key
    alphabets = alphabets_for(words[:1] if is_plain else words, code)
    while crowded := [item for item in alphabets.items() if len(item[1].letters) > MAX_KEYS]:
        _make_room(draft, *crowded[0])
        alphabets = alphabets_for((entry.word for entry in draft.entries), code)
    if not draft.place:  # each sheet has lines of its own
        draft.skipped.sort(key=lambda skipped: skipped.line)
    if not draft.entries:
        raise ListError(_why_empty(draft))
    in_use = [alphabet.language for alphabet in alphabets.values()]
    if language and language not in in_use:
        draft.warn(
            f"No word is in the script of the {LANGUAGES[language].name} keyboard, "
            f"so the {LANGUAGES[in_use[0]].name} one is used."
        )
    list_language = code if code in in_use else in_use[0]
    return WordList(
        name=name,
        title=shorten(draft.title, MAX_TITLE) or name,
        language=list_language,
        entries=with_capitals_settled(draft.entries, list_language),
        alphabets=alphabets,
        skipped=tuple(draft.skipped),
        warnings=tuple(dict.fromkeys(draft.warnings)),
        trimmed=draft.trimmed,
        unplayed=draft.unplayed,
    )


def _make_room(draft: Draft, script: str, alphabet: Alphabet) -> None:
    """Leaves out the entries that need the rarest extra keys of a crowded keyboard."""
    own = set("".join(alphabet.rows))
    needs = {
        index: sorted(set(filter(None, map(alphabet.key_for, entry.word))) - own)
        for index, entry in enumerate(draft.entries)
        if main_script(entry.word) == script
    }
    demand = Counter(key for keys in needs.values() for key in keys)
    room = dict(demand.most_common(MAX_KEYS - len(own)))
    lost = {index: key for index, keys in needs.items() for key in keys if key not in room}
    for index, key in lost.items():
        reason = f"needs a key for {key}, and the keyboard is full at {MAX_KEYS} keys"
        draft.skip(draft.lines[index], draft.entries[index].word, reason)
    draft.entries = [each for index, each in enumerate(draft.entries) if index not in lost]
    draft.lines = array("q", (line for i, line in enumerate(draft.lines) if i not in lost))


def _why_empty(draft: Draft) -> str:
    cause = "it holds no words."
    if draft.skipped:
        line, reason = min(draft.skipped, key=lambda each: isinstance(each, Heading))
        cause = f"it holds no words that can be played. On line {line}, {reason}."
    remedy = "Write one word on each line, with any clue after a dash."
    return " ".join([cause, *draft.warnings[:1], remedy])
