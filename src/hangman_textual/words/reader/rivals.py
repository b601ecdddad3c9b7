"""Finds the other plausible ways to read a file, which the user may choose instead."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.reader import weights
from hangman_textual.words.reader.cells import filled
from hangman_textual.words.reader.contest import Contest
from hangman_textual.words.reader.findings import OtherReading
from hangman_textual.words.reader.labels import LONE_HEADERS
from hangman_textual.words.reader.language_guess import MUCH_TAUGHT
from hangman_textual.words.reader.sampling import MANY, most, some
from hangman_textual.words.reader.score import header_names_the_word
from hangman_textual.words.text.cleaning import quoted, tidy

_WHICH_SIDE = "Which are you learning?"
_WHICH_CLUES = "Which column has the clues?"
_WHICH_SHEET = "Which sheet?"
_WHICH_WORDS = "Which are the words?"
_HOW_DIVIDED = "How are the lines divided?"
_MAX_TRIED = 4
_MAX_OFFERED = 3
_Scored = TypeVar("_Scored")


class _Suggestion(NamedTuple):
    """Another way to read a table, which has yet to be tried."""

    question: str
    # The fields of Corrections that give it, such as {"swap": True}.
    changes: dict[str, Any]


def find_rivals(contests: list[Contest]) -> tuple[OtherReading, ...]:
    """Finds up to three other plausible ways to read a file. It takes a Contest for each table."""
    main = _main_contest(contests)
    by_options = {rival.options: rival for rival in _other_sheets(main, contests)}
    suggestions = [*_other_layouts(main), *_other_columns(main)]
    for suggestion in suggestions[:_MAX_TRIED]:
        if rival := _try_suggestion(suggestion, main):
            by_options[rival.options] = rival
    return tuple(by_options.values())[:_MAX_OFFERED]


def _main_contest(contests: list[Contest]) -> Contest:
    """Picks the table that represents a file: the largest of those with the commonest header."""
    header_counts = Counter(each.sampled.headers for each in contests if any(each.sampled.headers))
    return max(
        contests, key=lambda each: (header_counts[each.sampled.headers], len(each.sampled.body))
    )


def _try_suggestion(suggestion: _Suggestion, main: Contest) -> OtherReading | None:
    """Reads the main table in the suggested way, and describes the result for the user.

    Gives None if that way gives no entries, or starts with the same entries as the chosen way.
    """
    question, changes = suggestion
    corrections = main.corrections._replace(**changes)
    other = Contest(main.content, main.document, corrections, main.language)
    if not other.first_entries or other.first_entries == main.first_entries:
        return None
    used = OtherReading(
        corrections=main.corrections,
        question=question,
        description=_describe(main, question),
        rows=main.first_entries,
    )
    return OtherReading(
        corrections=corrections,
        question=question,
        description=_describe(other, question),
        rows=other.first_entries,
        options=_as_options(changes),
        used=used,
    )


def _close_to(winner: _Scored, scores: dict[_Scored, float]) -> list[_Scored]:
    """Lists the keys that score nearly as well as the winner or better, with the best first."""
    close = [key for key, points in scores.items() if points > scores[winner] - weights.CLOSE]
    return sorted(close, key=lambda key: scores[key], reverse=True)


def _other_layouts(main: Contest) -> Iterator[_Suggestion]:
    """Suggests other separators that score nearly as well, and that give different words."""
    corrections = main.corrections
    if corrections.swap or corrections.word_column or corrections.clue_column:
        return
    words = set(main.sampled.columns[0].filled)
    is_divided = main.top_scoring_use.clue is not None or main.top_scoring_use.all_words
    for layout in _close_to(main.sampled, main.layout_scores):
        if is_divided and layout.table.needs_two_languages:
            continue
        other_words = layout.columns[0].filled
        in_only_one = words.symmetric_difference(other_words)
        if not some(word in in_only_one for word in (*words, *other_words)):
            continue  # a few odd lines are no other reading
        separator = layout.table.separator
        if separator == " ":
            yield _Suggestion(_HOW_DIVIDED, {"separator": "space", "all_words": True})
        else:
            name = "tab" if separator == "\t" else separator
            yield _Suggestion(_HOW_DIVIDED, {"separator": name})


def _other_columns(main: Contest) -> Iterator[_Suggestion]:
    """Suggests other plausible choices of the columns for the words, the clues and the groups."""
    sampled = main.sampled
    best = main.top_scoring_use
    corrections = main.corrections
    if corrections.swap or corrections.clue_column or best.all_words or sampled.table.has_clozes:
        return
    words = sampled.columns[best.word]
    has_header = any(sampled.headers)
    if best.clue is None:
        # A first line `word` may be a header.
        if not has_header and len(words) > 1 and words.filled[0].lower() in LONE_HEADERS:
            yield _Suggestion(_WHICH_WORDS, {"word_column": words.filled[0]})
        return
    # `Pets: cat, dog, rat` may be a group and its words.
    clues = sampled.columns[best.clue]
    has_lists = clues.is_lists and most(cell.count(",") > 1 for cell in clues.sample)
    if has_lists and not has_header and best.group is None and words.filled[0][0].isupper():
        yield _Suggestion(_WHICH_WORDS, {"group_column": str(best.word + 1)})
    close_uses = _close_to(best, main.use_scores)
    may_be_all_words = any(use.all_words for use in close_uses)
    if may_be_all_words:
        yield _Suggestion(_WHICH_WORDS, {"all_words": True})
    if not corrections.word_column and (may_be_all_words or _has_two_sides(main, best.clue)):
        yield _Suggestion(_WHICH_SIDE, {"swap": True})
    # There is no other column of clues if a header names this one, or it runs to the line's end.
    if sampled.labels[best.clue].role == "clue" or sampled.clue_joiner(main.use):
        return
    for use in close_uses:
        if use.word != best.word or use.clue is None:
            continue
        if len(sampled.columns[use.clue]) >= len(words) / 2:
            yield _Suggestion(_WHICH_CLUES, {"clue_column": _column_option(main, use.clue)})


def _has_two_sides(main: Contest, clue_index: int) -> bool:
    """Returns True if the user may want to learn the clues and not the words.

    That is so for two languages, unless the header or the user has said which one is being learnt.
    """
    sampled = main.sampled
    word_index = main.top_scoring_use.word
    words = sampled.columns[word_index]
    clues = sampled.columns[clue_index]
    if header_names_the_word(sampled, main.top_scoring_use) or not (
        clues.is_playable and clues.is_text
    ):
        return False
    headed_languages = {sampled.labels[index].language for index in (word_index, clue_index)}
    headed_languages.discard(None)
    if main.language and (
        main.language in (*headed_languages, words.language)
        or words.is_more_like(main.language, clues)
    ):
        return False
    if len(headed_languages) > 1:
        return True
    are_definitions = clues.is_prose and not words.is_prose
    if len(words) < 2 or len(clues) < len(words) / 2 or clues.is_repetitive or are_definitions:
        return False
    # Idioms with short meanings look like definitions with their words.
    may_be_reversed = words.is_prose and clues.is_single_words
    return may_be_reversed or words.differs_in_language(clues)


def _other_sheets(main: Contest, contests: list[Contest]) -> Iterator[OtherReading]:
    """Yields readings that use only some of the tables, if any table is unlike the main one.

    Where the tables are groups, it offers one group. Otherwise it offers the tables that have the
    main table's header for the words.
    """
    corrections = main.corrections
    if corrections.word_column or corrections.swap or corrections.all_words or corrections.sheets:
        return
    unlike_tables = [each for each in contests if _is_unlike_main_table(each, main)]
    if not unlike_tables:
        return
    every_table = OtherReading(
        corrections=corrections,
        question=_WHICH_SHEET,
        description="every table together",
        rows=(*main.first_entries[:1], *unlike_tables[0].first_entries[:2]),
    )
    if len(contests) == len(unlike_tables) + 1 and main.group and main.use.group is None:
        for each in (main, unlike_tables[0]):
            if each.group and each.first_entries:
                yield every_table._replace(
                    group=each.group,
                    description=f"only {quoted(each.group)}",
                    rows=each.first_entries,
                    options=("--group", tidy(each.group)),
                    used=every_table,
                )
        return
    header = _column_option(main, main.use.word)
    if not header.isdecimal():
        yield every_table._replace(
            corrections=corrections._replace(word_column=header),
            description=f"only the tables with a column {quoted(header)}",
            rows=main.first_entries,
            options=("--word-column", header),
            used=every_table,
        )


def _is_unlike_main_table(other: Contest, main: Contest) -> bool:
    """Returns True if a table shares no header with the main table, and may not be a word list."""
    main_names = set(filled(main.sampled.headers))
    if not main_names or not main_names.isdisjoint(other.sampled.headers):
        return False
    if any(other.sampled.headers):
        return not other.sampled.table.stated_use and not other.sampled.labels[other.use.word].role
    return other.use != main.use or len(other.sampled.usable_indices) != len(
        main.sampled.usable_indices
    )


def _column_option(contest: Contest, index: int) -> str:
    """Names a column for an option: by its header if that is easy to type, or else by number."""
    names = contest.sampled.headers
    name = names[index]
    is_simple = name.replace(" ", "").isalpha() and tidy(name) == name and names.count(name) == 1
    return name if is_simple else str(index + 1)


def _as_options(changes: dict[str, Any]) -> tuple[str, ...]:
    """Writes corrections as options: {"clue_column": "3"} gives ("--clue-column", "3")."""
    options = []
    for name, value in changes.items():
        options.append("--" + name.replace("_", "-"))
        if value is not True:
            options.append(value)
    return tuple(options)


def _describe(contest: Contest, question: str) -> str:
    """Describes a table's winning reading as the answer to a question for the user.

    An example is "German words, English clues".
    """
    sampled = contest.sampled
    use = contest.use
    if question == _HOW_DIVIDED:
        return sampled.table.layout
    if use.all_words:
        return "every cell as a word"
    words = f"words from {sampled.column_title(use.word)}"
    if use.clue is None:
        return words
    codes = [
        sampled.labels[index].language or sampled.columns[index].language
        for index in (use.word, use.clue)
    ]
    # The spelling of a few words says little of a language that is seldom taught.
    likely_codes = {*MUCH_TAUGHT, *(label.language for label in sampled.labels)}
    are_sure = len(sampled.body) >= MANY or likely_codes.issuperset(codes)
    if question == _WHICH_SIDE and are_sure and len(LANGUAGES.keys() & codes) == 2:
        return f"{LANGUAGES[codes[0]].name} words, {LANGUAGES[codes[1]].name} clues"
    return f"{words}, clues from {sampled.column_title(use.clue)}"
