"""The fair rivals of the reading that won, each with its question and the options that give it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.cleaning import quoted, tidy
from hangman_textual.words.reader.cells import MANY, SEVERAL, filled, most, some
from hangman_textual.words.reader.contest import Contest
from hangman_textual.words.reader.findings import OtherReading
from hangman_textual.words.reader.language_guess import MUCH_TAUGHT
from hangman_textual.words.reader.score import CLOSE, names_sides
from hangman_textual.words.reader.tables.header import LONE_HEADERS

_SIDE, _CLUES, _SHEET = "Which are you learning?", "Which column has the clues?", "Which sheet?"
_WORDS, _LINES = "Which are the words?", "How are the lines divided?"
# A question, and the corrections that give another answer to it.
Rival = tuple[str, dict[str, Any]]
_T = TypeVar("_T")


def find_rivals(contests: list[Contest]) -> tuple[OtherReading, ...]:
    """The largest table with the usual header speaks for the file."""
    headers = Counter(each.grid.names for each in contests if any(each.grid.names))
    main = max(contests, key=lambda each: (headers[each.grid.names], len(each.grid.body)))
    found = {other.options: other for other in _other_sheets(main, contests)}
    for question, changes in [*_other_layouts(main), *_other_columns(main)][: SEVERAL + 1]:
        other = Contest(main.part, main.document, main.fixes._replace(**changes), main.language)
        if other.rows and other.rows != main.rows:
            said, options = _description(other, question), _options(changes)
            used = OtherReading(main.fixes, None, question, _description(main, question), main.rows)
            answer = OtherReading(other.fixes, None, question, said, other.rows, options, used)
            found[options] = answer
    return tuple(found.values())[:SEVERAL]


def _other_layouts(main: Contest) -> Iterator[Rival]:
    words, fixes = set(main.grid.columns[0].all), main.fixes
    if fixes.swap or fixes.word_column or fixes.clue_column:
        return
    for grid in _close_to(main.grid, main.grids):
        separator = grid.table.separator
        # A few odd lines are no other reading.
        changed = words.symmetric_difference(grid.columns[0].all)
        is_other = some(word in changed for word in (*words, *grid.columns[0].all))
        has_clues = main.best.clue is not None or main.best.all_words
        is_needless = has_clues and grid.table.is_tentative
        if is_other and not is_needless:
            changes = {"separator": {" ": "space", "\t": "tab"}.get(separator, separator)}
            yield _LINES, {**changes, "all_words": True} if separator == " " else changes


def _close_to(best: _T, scores: dict[_T, float]) -> list[_T]:
    close = [each for each, points in scores.items() if points > scores[best] - CLOSE]
    return sorted(close, key=scores.__getitem__, reverse=True)


def _other_columns(main: Contest) -> Iterator[Rival]:
    grid, best, fixes = main.grid, main.best, main.fixes
    words = grid.columns[best.word]
    if fixes.swap or fixes.clue_column or best.all_words or grid.table.has_clozes:
        return
    if best.clue is None:
        if not any(grid.names) and len(words) > 1 and words.all[0].lower() in LONE_HEADERS:
            yield _WORDS, {"word_column": words.all[0]}
        return
    clues = grid.columns[best.clue]
    has_lists = clues.is_lists and most(cell.count(",") > 1 for cell in clues.cells)
    if has_lists and not any(grid.names) and best.group is None and words.all[0][0].isupper():
        yield _WORDS, {"group_column": str(best.word + 1)}
    close = _close_to(best, main.choices)
    if is_grid := any(each.all_words for each in close):
        yield _WORDS, {"all_words": True}
    if not fixes.word_column and (is_grid or _has_two_sides(main, best.word, best.clue)):
        yield _SIDE, {"swap": True}
    if grid.labels[best.clue].role != "clue" and not grid.joiner(main.choice):
        for word, clue, *_ in close:
            if word == best.word and clue is not None and 2 * len(grid.columns[clue]) >= len(words):
                yield _CLUES, {"clue_column": _column(main, clue)}


def _has_two_sides(main: Contest, word: int, clue: int) -> bool:
    """True if the clues could as well be the words, and nothing says which are."""
    grid, language = main.grid, main.language
    words, clues = grid.columns[word], grid.columns[clue]
    stated = {grid.labels[word].language, grid.labels[clue].language} - {None}
    if names_sides(grid, main.best) or not clues.is_playable or not clues.is_text:
        return False
    if language and (language in (*stated, words.language) or words.is_more_like(language, clues)):
        return False
    are_definitions = clues.is_prose and not words.is_prose
    is_side = 2 * len(clues) >= len(words) > 1 and not clues.repeats and not are_definitions
    # Idioms with short meanings look like definitions with their words.
    is_turned = words.is_prose and clues.is_words
    return len(stated) > 1 or (is_side and (is_turned or words.differs_in_language(clues)))


def _other_sheets(main: Contest, contests: list[Contest]) -> Iterator[OtherReading]:
    """A table that is unlike the usual one, and shares no header with it, may be no list."""
    names, fixes = set(filled(main.grid.names)), main.fixes
    strays = [
        each for each in contests if names.isdisjoint(each.grid.names) and _is_unlike(each, main)
    ]
    if not names or not strays or fixes.word_column or fixes.swap or fixes.all_words:
        return
    rows = (*main.rows[:1], *strays[0].rows[:2])
    used = OtherReading(fixes, None, _SHEET, "every table together", rows)
    if len(contests) == len(strays) + 1 and main.group and main.choice.group is None:
        for each in filter(lambda each: each.group and each.rows, (main, strays[0])):
            said, options = f"only {quoted(each.group)}", ("--group", tidy(each.group))
            yield OtherReading(fixes, each.group, _SHEET, said, each.rows, options, used)
    elif not (column := _column(main, main.choice.word)).isdecimal():
        said, options = f"only the tables with a column {quoted(column)}", ("--word-column", column)
        fixes = fixes._replace(word_column=column)
        yield OtherReading(fixes, None, _SHEET, said, main.rows, options, used)


def _is_unlike(one: Contest, usual: Contest) -> bool:
    if any(one.grid.names):
        return not one.grid.table.stated_use and not one.grid.labels[one.choice.word].role
    return (one.choice, len(one.grid.free)) != (usual.choice, len(usual.grid.free))


def _column(contest: Contest, index: int) -> str:
    """The column as an option names it: by its header, if that is simple to type."""
    name, names = contest.grid.names[index], contest.grid.names
    is_simple = name.replace(" ", "").isalpha() and tidy(name) == name and names.count(name) == 1
    return name if is_simple else str(index + 1)


def _options(changes: dict[str, Any]) -> tuple[str, ...]:
    pairs = ((f"--{name.replace('_', '-')}", value) for name, value in changes.items())
    return tuple(part for pair in pairs for part in pair if part is not True)


def _description(contest: Contest, question: str) -> str:
    grid, choice = contest.grid, contest.choice
    if question == _LINES:
        return grid.table.layout
    if choice.all_words:
        return "every cell as a word"
    sides = [index for index in choice[:2] if index is not None]
    codes = [grid.labels[index].language or grid.columns[index].language for index in sides]
    # The spelling of a few words says little of a language that is seldom taught.
    known = {*MUCH_TAUGHT, *(label.language for label in grid.labels)}
    are_sure = len(grid.body) >= MANY or known.issuperset(codes)
    if question == _SIDE and are_sure and len(LANGUAGES.keys() & codes) == 2:
        return "{} words, {} clues".format(*(LANGUAGES[code].name for code in codes))
    return "words from " + ", clues from ".join(map(grid.title, sides))
