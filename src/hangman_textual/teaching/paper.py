"""Worksheets, each as one HTML file that needs no other."""

import html
import tomllib
import webbrowser
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from string import Template
from typing import NamedTuple

from hangman_textual.core import Game, HangmanError
from hangman_textual.core.scoring import was_hard
from hangman_textual.core.validation import printable
from hangman_textual.play.rounds.judging import entry_of
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.teams import name_key
from hangman_textual.storage.folder import printed_sheet
from hangman_textual.teaching.report import Report

SHEETS = {
    "clues": "A box for each letter, and the answers",
    "spelling": "Look, cover, write, check",
}
# The most letters that a child can write in a third of the page.
_SHORT_WORD = 11
_TEMPLATES = files(__package__) / "templates"


class Word(NamedTuple):
    """`game` is not begun, so its board is the word's empty boxes."""

    game: Game
    clue: str | None
    also: tuple[str, ...]


def list_sheet(lists: Lists, sheet: str | None) -> str:
    """Of the words in play. Raises HangmanError."""
    words = [
        Word(Game(e.word, alphabet=lists.load(source).alphabet_for(e.word)), e.clue, e.also)
        for source in lists.sources()
        for e in lists.entries(source)
    ]
    sheet = _settled(sheet, lists.title, has_clues=any(word.clue for word in words))
    return _document(lists.title, {"": words}, sheet)


def report_sheet(report: Report, sheet: str | None) -> str:
    """A page for each player, of the words that were hard or unfinished. Raises HangmanError."""
    pages = {
        player.name: [
            Word(round_.game._replace(moves=()), round_.clue, entry_of(round_).also)
            for round_ in player.rounds
            if was_hard(round_.game) or not round_.game.over
        ]
        for player in sorted(report.players, key=lambda player: name_key(player.name))
    }
    has_clues = any(word["clue"] for word in report.plan["words"])
    title = f"Words to practise: {report.title}"
    return _document(title, pages, _settled(sheet, report.title, has_clues))


def write_sheet(document: str, path: Path) -> None:
    """Raises HangmanError."""
    try:
        path.write_text(document, encoding="utf-8")
    except OSError as error:
        raise HangmanError(f"{path} cannot be written: {error.strerror}.") from None


def open_sheet(document: str) -> str:
    """In the browser. Gives a sentence that says where it is. Raises HangmanError."""
    path = printed_sheet().absolute()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_sheet(document, path)
    if webbrowser.open(path.as_uri()):
        return f"Print it from your browser. It is saved as {path}"
    return f"No browser could be started. To print it, open {path}"


def _settled(sheet: str | None, title: str, has_clues: bool) -> str:
    if sheet == "clues" and not has_clues:
        raise HangmanError(f"{title} has no clues. Print the spelling sheet instead.")
    return sheet or ("clues" if has_clues else "spelling")


def _document(title: str, pages: dict[str, list[Word]], sheet: str) -> str:
    # A word may come again in a later week.
    pages = {name: list(dict.fromkeys(words)) for name, words in pages.items()}
    body = _clues if sheet == "clues" else _spelling
    parts = [
        _fill("page", title=title, name=name, body=[body(own) if own else _fill("nothing_missed")])
        for name, own in pages.items()
    ]
    answers = [
        _fill("answer_list", name=name, items=map(_answer, words))
        for name, words in pages.items()
        if words
    ]
    if sheet == "clues" and answers:
        parts.append(_fill("answers", title=title, lists=answers))
    style = (_TEMPLATES / "paper.css").read_text("utf-8")
    return _fill("document", title=title, style=[style], pages=parts)


def _clues(words: Sequence[Word]) -> str:
    items = []
    for game, clue, _ in words:
        letters = sorted(filter(str.isalpha, game.secret))
        clue = clue or f"Put these letters in order: {' '.join(letters)}"
        items.append(_fill("clue", clue=clue, words=_boxes(game)))
    return _fill("clues", items=items)


def _boxes(game: Game) -> Iterable[str]:
    """The words of a phrase, each whole, so that a line breaks between them."""
    for is_space, tiles in groupby(game.board.tiles, key=lambda tile: tile.text == " "):
        if not is_space:
            boxes = [_fill("sign", sign=t.text) if t.text else _fill("box") for t in tiles]
            yield _fill("word", tiles=boxes)


def _spelling(words: Sequence[Word]) -> str:
    languages = {game.secret: game.alphabet.language for game, _, _ in words}
    rows = [_fill("row", word=word, language=language) for word, language in languages.items()]
    is_long = any(len(word) > _SHORT_WORD for word in languages)
    return _fill("spelling", size="long" if is_long else "short", rows=rows)


def _answer(word: Word) -> str:
    answers = " / ".join((word.game.secret, *word.also))
    return _fill("answer", word=answers, language=word.game.alphabet.language)


def _fill(piece: str, **values: str | Iterable[str]) -> str:
    """A string is text, and is escaped. Anything else holds pieces that are filled already."""
    return Template(_pieces()[piece]).substitute(
        {
            name: html.escape(printable(value)) if isinstance(value, str) else "".join(value)
            for name, value in values.items()
        }
    )


@cache
def _pieces() -> dict[str, str]:
    return tomllib.loads((_TEMPLATES / "paper.toml").read_text("utf-8"))
