"""The format in which the player's lists are kept. Nothing in it is guessed.

Each line is `word - clue` or `word`. In the word, a backslash makes the next character literal.
"""

import re

from hangman_textual.words.draft import Draft, Line
from hangman_textual.words.model import ListError, WordList

FORMAT_NAME = "hangman-list"
_FORMAT = f"{FORMAT_NAME} 1"
_ADVICE = "# One entry on each line: word - clue. Start a word with \\ to keep a leading #."
# A tab or a long dash is never written, but someone who edits the file may well use one.
_SEPARATOR = re.compile(r"\t| [-–—](?: |$)")
_SPECIAL = re.compile(r"\\|^#|(?<= )[-–—]")


def saved_text(word_list: WordList) -> str:
    lines = [f"# title: {word_list.title}", f"# language: {word_list.language}"]
    lines += [f"# format: {_FORMAT}", _ADVICE]
    for word, clue in word_list.entries:
        escaped = word if word.isalpha() else _SPECIAL.sub(r"\\\g<0>", word)
        lines.append(f"{escaped} - {clue}" if clue else escaped)
    return "\n".join(lines) + "\n"


def read_saved(lines: list[Line], version: str, draft: Draft) -> None:
    if version.split() != _FORMAT.split():
        raise ListError("it was saved by a newer version of the game. Upgrade to read it.")
    for number, line in lines:
        if not line.startswith("#"):
            word, *clue = _SEPARATOR.split(line.strip(), maxsplit=1)
            if "\\" in word:
                word = re.sub(r"\\(.)", r"\1", word)
            draft.pairs.append((number, word, "".join(clue)))
        elif not line.startswith("# "):
            draft.skip(number, line, "starts with #, so it was read as a comment")
