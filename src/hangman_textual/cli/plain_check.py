"""The check of a new list in sentences, for plain mode and screen readers."""

from hangman_textual.cli.lines import QuitError, read, read_entry, say
from hangman_textual.core import HangmanError
from hangman_textual.play.wording import count, list_summary
from hangman_textual.words.check.check import Check, Role
from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import Finding
from hangman_textual.words.text.cleaning import capital
from hangman_textual.words.word_list import ListError

_FIRST_ROWS = 5
_DOUBTS_AT_ONCE = 8
_ROLES: dict[str, Role] = {"words": "word", "clues": "clue", "groups": "group"}
_VERDICTS = {"mend": "mended", "drop": "dropped", "accept": "accepted"}


def check_in_lines(check: Check) -> Check | None:
    """Says the check, and takes commands until it is accepted. Gives None if the user leaves."""
    say(f"Check {check.word_list.title} before it is used.")
    # A doubt keeps its number after it is dealt with, until the list is read in another way.
    doubts = check.doubts
    _say_overview(check, doubts)
    try:
        while line := read("Press Enter to accept the list, or type a change: ").lower():
            try:
                changed = _apply_command(line, check, doubts)
            except HangmanError as error:
                say(str(error))
                continue
            if changed.report is not check.report:
                doubts = changed.doubts
                _say_overview(changed, doubts)
            check = changed
    except (QuitError, EOFError):
        return None
    return check.settled()


def _apply_command(line: str, check: Check, doubts: list[Finding]) -> Check:
    """Carries out one typed command, and gives the check as it then is.

    Raises HangmanError if the command cannot be carried out.
    """
    command, _, argument = line.partition(" ")
    reading = check.reading
    if command.isdecimal() and check.readings:
        return check.with_reading(_index(command, len(check.readings)))
    if command == "swap":
        return check.swapped()
    if command in _ROLES and reading.names:
        is_none = argument == "none" and command != "words"
        column = None if is_none else _index(argument, len(reading.names))
        return check.with_column(_ROLES[command], column)
    if command == "sheet" and reading.sheets:
        return check.with_sheet_toggled(reading.sheets[_index(argument, len(reading.sheets))].name)
    if command in _VERDICTS and doubts:
        number = _index(argument, len(doubts)) + 1
        check = _decide_doubt(command, doubts[number - 1], check)
        say(f"Doubt {number} is {_VERDICTS[command]}. {count(len(check.doubts), 'doubt')} left.")
    elif command == "doubts":
        _say_doubts(check, doubts, len(doubts))
    elif command == "skipped":
        say(*(f"{capital(each.message)}." for each in check.skipped()))
    else:
        say(_commands(check, doubts))
    return check


def _index(typed: str, total: int) -> int:
    """The index, from 0, for a number that was typed. Raises ListError if it is out of range."""
    if not (typed.isdecimal() and 1 <= int(typed) <= total):
        raise ListError(f"That needs a number from 1 to {total}.")
    return int(typed) - 1


def _decide_doubt(command: str, doubt: Finding, check: Check) -> Check:
    """The check after `mend`, `drop` or `accept` of one doubt. Mending asks for each field."""
    if command == "accept":
        return check.with_accepted(doubt)
    if command == "drop":
        return check.with_dropped(doubt)
    entry = check.entry_of(doubt)
    if entry is None:
        raise ListError("That is not a row. Choose another column or sheet instead.")
    return check.with_mend(doubt, check.validated_entry(doubt, read_entry(entry)))


def _say_overview(check: Check, doubts: list[Finding]) -> None:
    """Says how the list is read, its first rows, its doubts, what is left out and the commands."""
    reading = check.reading
    words = (
        check.word_list
        if check.request.group is None
        else check.word_list.only(check.request.group)
    )
    say(f"{list_summary(words)}.", reading.description, *check.report.warnings)
    if check.readings:
        say(check.readings[1].question)
    for number, each in enumerate(check.readings, 1):
        mark = " This is the one in use." if check.reading_in_use == number - 1 else ""
        say(f"Type {number} for {each.description}.{mark}")
    if len(reading.names) > 1:
        columns = (
            f"{index + 1}, {reading.names[index] or reading.examples[index].partition(',')[0]}"
            for index in check.filled_columns
        )
        say(f"The columns are {'; '.join(columns)}.")
    for number, sheet in enumerate(reading.sheets, 1):
        say(f"Sheet {number}, {sheet.name}, is {'used' if sheet.is_used else 'left out'}.")
    say("The first rows, as they will be played:", *map(_as_played, words.entries[:_FIRST_ROWS]))
    _say_doubts(check, doubts, _DOUBTS_AT_ONCE)
    say(f"Left out: {check.left_out_summary() or 'nothing'}.", _commands(check, doubts))


def _say_doubts(check: Check, doubts: list[Finding], most: int) -> None:
    """Says how many doubts there are, and then the first few, each with its number."""
    say(f"{count(len(check.doubts), 'doubt')}." if check.doubts else "There are no doubts.")
    numbered = [each for each in enumerate(doubts, 1) if check.verdict(each[1]) == "open"]
    for number, doubt in numbered[:most]:
        written = f" It was written: {doubt.written}" if doubt.written != doubt.text else ""
        say(f"Doubt {number}, {doubt.message}.{written}")
    if len(numbered) > most:
        say(f"Type doubts for the other {len(numbered) - most:,}.")


def _as_played(entry: Entry) -> str:
    return f"{entry.word}, with the clue {entry.clue}" if entry.clue else entry.word


def _commands(check: Check, doubts: list[Finding]) -> str:
    """A sentence that names the commands which apply to this list."""
    commands = []
    if doubts:
        commands.append("mend, drop or accept, with a doubt's number")
    if len(check.reading.names) > 1:
        commands += ["swap", "words, clues or groups, with a column's number"]
    if check.reading.sheets:
        commands.append("sheet, with a number, to use it or leave it out")
    if check.report.left_out:
        commands.append("skipped, for the lines left out")
    return f"You can type: {'; '.join([*commands, '/quit'])}."
