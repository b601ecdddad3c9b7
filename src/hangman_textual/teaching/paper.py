"""Builds printable worksheets. Each is a single, self-contained HTML file."""

import html
import tomllib
import webbrowser
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from string import Template
from typing import NamedTuple

from hangman_textual.core import Game, HangmanError
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.validation import printable
from hangman_textual.play.lessons.marked_words import IN_A_CHILD_S_WORDS, MarkedWord
from hangman_textual.play.lessons.plan import planned_word
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.wording import count
from hangman_textual.storage.records import State
from hangman_textual.teaching.lesson_files import Document
from hangman_textual.teaching.report import Player, Report
from hangman_textual.teaching.tables import by_name
from hangman_textual.words.text.masking import visible_clue

SHEETS = {
    "clues": "A box for each letter, and the answers",
    "spelling": "Look, cover, write, check",
}
# The most letters that a child can write in a third of the page.
_SHORT_WORD = 11
_TEMPLATES = files(__package__) / "templates"


class _Word(NamedTuple):
    """One word of a worksheet."""

    # A game with no moves, whose board gives the word's empty boxes.
    game: Game
    clue: str | None
    # The other right answers.
    also: tuple[str, ...]
    # The week, unit or topic.
    group: str | None
    # How it went in the lesson, in a child's words.
    mark: str = ""


class _Handout(NamedTuple):
    """The pages that one pupil gets."""

    # The pupil's name. It is empty if they are to write it themselves.
    name: str
    words: list[_Word]
    # A sentence about how their lesson went.
    total: str = ""


def list_sheet(lists: Lists, sheet: str | None) -> Document:
    """Builds a worksheet of the chosen words. `sheet` is one of SHEETS, or None for the default.

    Raises HangmanError.
    """
    words = []
    for source in lists.sources_in_play():
        word_list = lists.load(source)
        for entry in lists.entries(source):
            game = Game(entry.word, alphabet=word_list.alphabet_for(entry.word))
            group = entry.group if lists.chosen else word_list.title
            words.append(_Word(game, entry.clue, entry.also, group))
    sheet = _chosen_sheet(sheet, lists.title, has_clues=any(word.clue for word in words))
    # A word may come again in a later week, but not twice in one.
    content = _document(lists.title, [_Handout("", list(dict.fromkeys(words)))], sheet)
    return Document(f"Worksheet for {lists.title}", ".html", content)


def report_sheet(report: Report, sheet: str | None) -> Document:
    """Builds a worksheet with a page for each player, of the words that they should practise.

    `sheet` is one of SHEETS, or None for the default. Raises HangmanError.
    """
    has_clues = any(word["clue"] for word in report.plan["words"])
    sheet = _chosen_sheet(sheet or usual_sheet(report), report.title, has_clues)
    handouts = [_handout(report.plan, player) for player in by_name(report.players)]
    content = _document(f"Words to practise: {report.title}", handouts, sheet)
    name = f"Words to practise from lesson {report.number}, {report.title}"
    return Document(name, ".html", content, [report])


def usual_sheet(report: Report) -> str:
    """Gives the default worksheet: "clues" for a game with clues, and otherwise "spelling"."""
    has_clues = any(word["clue"] for word in report.plan["words"])
    return "clues" if has_clues and not report.plan["spell"] else "spelling"


def open_in_browser(path: Path) -> str:
    """Opens a saved worksheet, and gives a sentence that says where it is."""
    if webbrowser.open(path.absolute().as_uri()):
        return f"Print it from your browser. It is saved as {path}"
    return f"No browser could be started. To print it, open {path}"


def _chosen_sheet(sheet: str | None, title: str, has_clues: bool) -> str:
    """Gives the sheet that was asked for, or by default "clues" if the words have any.

    Raises HangmanError if "clues" was asked for and there are none.
    """
    if sheet == "clues" and not has_clues:
        raise HangmanError(f"{title} has no clues. Print the spelling sheet instead.")
    return sheet or ("clues" if has_clues else "spelling")


def _handout(plan: State, player: Player) -> _Handout:
    """Builds a player's handout: their words to practise, and a sentence about their total."""
    marks = player.marks
    total = f"You got {marks.right} of {count(marks.out_of, 'word')} right."
    if marks.shaky:
        total += f" {count(marks.shaky, 'more was', 'more were')} nearly there."
    if not marks.to_practise:
        total += " There is nothing to practise. Well done!"
    return _Handout(player.name, [_practice_word(plan, word) for word in marks.to_practise], total)


def _practice_word(plan: State, word: MarkedWord) -> _Word:
    """Looks up a marked word in the lesson's plan, and gives it as a worksheet's word."""
    game, entry, listing = planned_word(plan, word.place)
    also = listing.also or entry.also
    return _Word(game, entry.clue, also, entry.group, IN_A_CHILD_S_WORDS[word.mark])


def _document(title: str, handouts: Sequence[_Handout], sheet: str) -> bytes:
    """Builds the worksheet's HTML, with each handout starting a new page.

    A sheet of clues ends with a page of answers.
    """
    has_weeks = len({word.group for handout in handouts for word in handout.words}) > 1
    fill_words = _clues_html if sheet == "clues" else _look_cover_write_html
    sections, answers = [], []
    for name, words, total in handouts:
        weeks = _by_week(words) if has_weeks else {"": words}
        body = [
            _fill("week", heading=week, body=[fill_words(week_words)])
            for week, week_words in weeks.items()
        ]
        body = [_fill(f"{sheet}_task"), *body] if words else []
        header = _fill("pupil_header", title=title, name=name)
        sections.append(_fill("section", header=[header], lead=total, body=body))
        for week, week_words in weeks.items() if words else ():
            heading = ": ".join(filter(None, (name, week)))
            answers.append(
                _fill("answer_list", heading=heading, items=map(_answer_html, week_words))
            )
    if sheet == "clues" and answers:
        header = _fill("answers_header", title=title)
        body = [_fill("answers", lists=answers)]
        sections.append(_fill("section", header=[header], lead="", body=body))
    style = (_TEMPLATES / "paper.css").read_text("utf-8")
    return _fill("document", title=title, style=[style], sections=sections).encode()


def _by_week(words: Sequence[_Word]) -> dict[str, list[_Word]]:
    """Maps each group, such as a week, to its words. Words with no group are under ""."""
    weeks = defaultdict(list)
    for word in words:
        weeks[word.group or ""].append(word)
    return weeks


def _clues_html(words: Sequence[_Word]) -> str:
    """Gives the HTML of a numbered list of clues, each with a box for each letter of its word."""
    return _fill("clues", items=map(_clue_html, words))


# The pupils of a class have many words to practise in common.
@lru_cache(maxsize=4096)
def _clue_html(word: _Word) -> str:
    return _fill("clue", clue=_question(word), mark=word.mark, words=_boxes_html(word.game))


def _question(word: _Word) -> str:
    """Gives the question for a word: its clue, or else its letters out of order.

    If neither can be used, it tells the pupil to listen to the teacher.
    """
    if clue := visible_clue(word.clue, word.game, word.also):
        return clue
    if letters := _jumbled(word.game.secret, word.also):
        return f"Put these letters in order: {' '.join(letters)}"
    return "Listen to your teacher, and write the word."


def _jumbled(word: str, also: Sequence[str]) -> list[str]:
    """Gives the word's letters in an order that spells no right answer.

    It tries three fixed orders, and gives an empty list if each of them spells an answer.
    """
    answers = {"".join(_letters(answer)).casefold() for answer in (word, *also)}
    alphabetical = sorted(_letters(word), key=str.casefold)
    interleaved = alphabetical[1::2] + alphabetical[::2]
    for order in (alphabetical, interleaved, alphabetical[::-1]):
        if "".join(order).casefold() not in answers:
            return order
    return []


def _letters(word: str) -> list[str]:
    """Gives the word's letters, each with its accents, and without spaces or signs."""
    return [tile for tile in tiles_of(word) if tile[0].isalpha()]


def _boxes_html(game: Game) -> Iterator[str]:
    """Yields the HTML of the boxes for each word of a phrase, so lines break between words."""
    for is_space, tiles in groupby(game.board.tiles, key=lambda tile: tile.text == " "):
        if not is_space:
            boxes = [_fill("sign", sign=t.text) if t.text else _fill("box") for t in tiles]
            yield _fill("word", tiles=boxes)


def _look_cover_write_html(words: Sequence[_Word]) -> str:
    """Gives the HTML of a table with a row for each spelling, and room to write it."""
    by_spelling = {word.game.secret: word for word in words}
    rows = [
        _fill("row", word=spelling, mark=word.mark, language=word.game.alphabet.language)
        for spelling, word in by_spelling.items()
    ]
    is_long = any(len(spelling) > _SHORT_WORD for spelling in by_spelling)
    return _fill("spelling", size="long" if is_long else "short", rows=rows)


def _answer_html(word: _Word) -> str:
    answers = " / ".join((word.game.secret, *word.also))
    return _fill("answer", word=answers, language=word.game.alphabet.language)


def _fill(piece: str, **values: str | Iterable[str]) -> str:
    """Fills in the named HTML template from paper.toml.

    A value that is a string is text, and is escaped. Any other value is a sequence of HTML pieces,
    which are joined as they are.
    """
    as_html = {
        name: html.escape(printable(value)) if isinstance(value, str) else "".join(value)
        for name, value in values.items()
    }
    return Template(_pieces()[piece]).substitute(as_html)


@cache
def _pieces() -> dict[str, str]:
    return tomllib.loads((_TEMPLATES / "paper.toml").read_text("utf-8"))
