"""Completes a list that has been read, by choosing its language and its keyboards."""

from collections import Counter

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import LANGUAGES, alphabets_for, language_code, main_script
from hangman_textual.words.capitals import with_required_capitals
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.findings import Report
from hangman_textual.words.reader.language_guess import guess_language
from hangman_textual.words.text.cleaning import quoted, shorten
from hangman_textual.words.word_list import MAX_KEYS, MAX_TITLE, ListError, WordList


def build_report(builder: ListBuilder, name: str, language: str | None) -> Report:
    """Completes the builder's list, and gives it in a report.

    `language` is a known code, which overrides the one in the file. Raises ListError if no word can
    be played.
    """
    builder.stop_adding()
    name = shorten(name, MAX_TITLE) or "my words"
    code = language or _stated_or_guessed_language(builder)
    alphabets = _keyboards(builder, code)
    if not builder.written_lines.sheet:  # sheets stay in order, since each numbers its own rows
        builder.left_out.sort(key=lambda each: each.line)
    if not builder.entries:
        raise ListError(_why_empty(builder))
    keyboard_languages = [alphabet.language for alphabet in alphabets.values()]
    if code not in keyboard_languages:
        code = keyboard_languages[0]
    if language and language != code:
        builder.warn(
            f"No word is in the script of the {LANGUAGES[language].name} keyboard, "
            f"so the {LANGUAGES[code].name} one is used."
        )
    word_list = WordList(
        name=name,
        title=shorten(builder.title, MAX_TITLE) or name,
        language=code,
        entries=with_required_capitals(builder.entries, code),
        alphabets=alphabets,
    )
    return Report(
        word_list=word_list,
        warnings=tuple(dict.fromkeys(builder.warnings)),
        left_out=tuple(builder.left_out),
        origins=builder.origins,
        trimmed=builder.trimmed_entries,
        unsure=builder.unsure,
        is_language_guessed=not (language or language_code(builder.language)),
    )


def _stated_or_guessed_language(builder: ListBuilder) -> str:
    """Gives the code of the language that the file states, or else guesses it from the words."""
    if code := language_code(builder.language):
        return code
    if builder.language:
        builder.warn(
            f"The language {quoted(builder.language)} is not one we know, "
            "so the keyboard was chosen from the letters."
        )
    guess = guess_language([entry.word for entry in builder.entries])
    if guess.warning:
        builder.warn(guess.warning)
    return guess.language


def _keyboards(builder: ListBuilder, language: str) -> dict[str, Alphabet]:
    """Makes a keyboard for each script of the words. It drops words that need too many keys."""
    words = [entry.word for entry in builder.entries]
    needs_no_extra_key = language == "en" and "".join(words).isascii()
    alphabets = alphabets_for(words[:1] if needs_no_extra_key else words, language)
    for script, alphabet in alphabets.items():
        if len(alphabet.letters) > MAX_KEYS:
            _drop_words_with_rare_letters(builder, script, alphabet)
            return _keyboards(builder, language)
    return alphabets


def _drop_words_with_rare_letters(builder: ListBuilder, script: str, alphabet: Alphabet) -> None:
    """Drops the entries that need the rarest extra keys, so that this script's keyboard fits."""
    usual_keys = set("".join(alphabet.rows))
    extra_keys_by_index = {}
    for index, entry in enumerate(builder.entries):
        if main_script(entry.word) == script:
            keys = {key for character in entry.word if (key := alphabet.key_for(character))}
            extra_keys_by_index[index] = sorted(keys - usual_keys)
    demand = Counter(key for keys in extra_keys_by_index.values() for key in keys)
    kept_keys = {key for key, _ in demand.most_common(MAX_KEYS - len(usual_keys))}
    reasons = {
        index: f"needs a key for {key}, and the keyboard is full at {MAX_KEYS} keys"
        for index, keys in extra_keys_by_index.items()
        for key in keys
        if key not in kept_keys
    }
    builder.drop(reasons)


def _why_empty(builder: ListBuilder) -> str:
    """Words the error for a file with no entries, quoting a line that was left out if any was."""
    cause = "it holds no words."
    if builder.left_out:
        example = next((each for each in builder.left_out if each.is_fault), builder.left_out[0])
        cause = f"it holds no words that can be played. On line {example.line}, {example.message}."
    remedy = "Write one word on each line, with any clue after a dash."
    return " ".join([cause, *builder.warnings[:1], remedy])
