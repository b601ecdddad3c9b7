"""The reports as plain tables, which the terminal, the app and the workbook show."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_textual.core.comparison import compare
from hangman_textual.core.marks import Mark
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import is_another_word
from hangman_textual.play.lessons.marked_words import MarkedWord, Marks
from hangman_textual.play.lessons.tallies import is_uneven
from hangman_textual.play.names import name_key
from hangman_textual.play.rounds.judging import answer_key
from hangman_textual.play.wording import count, faults, listed
from hangman_textual.storage.records import Round
from hangman_textual.storage.store import Store
from hangman_textual.teaching.record import Record, namesakes_in
from hangman_textual.teaching.report import CLASS, Player, Report, is_paused

# Words that nobody reached are listed only up to this many. A pack that is ended early has more.
_MOST_UNREACHED_SHOWN = 30
_MOST_TO_PRACTISE_SHOWN = 30
_ABOUT_A_GAME = (
    "A shaky word was won after a wrong answer or a hint, or cost half the lives.",
    "Misses are in brackets.",
)
_ABOUT_A_TEST = ("A shaky word was spelled correctly, but was seen instead of heard.",)


class MarkCell(NamedTuple):
    """A cell that shows a mark, in the mark's colour where there are colours."""

    mark: Mark
    # What follows the mark's name, such as " (2)".
    suffix: str = ""

    def __str__(self) -> str:
        return self.mark.replace("_", " ") + self.suffix


class Table(NamedTuple):
    """A table of a report. A cell is text, a number or a MarkCell. A row's first cell names it."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""
    # True if it has a column for each word or lesson, and so may be wider than any window.
    can_be_split: bool = False

    def columns(self, kept: Sequence[int]) -> "Table":
        """Gives the table with only the columns that have these numbers, from 0."""
        return self._replace(
            headings=[self.headings[column] for column in kept],
            rows=[[row[column] for column in kept] for row in self.rows],
        )

    def without(self, *headings: str) -> "Table":
        """Gives the table without the columns that have these headings."""
        return self.columns([n for n, name in enumerate(self.headings) if name not in headings])

    def without_empty_columns(self) -> "Table":
        """Gives the table without the columns in which every cell is empty text."""
        numbers = range(len(self.headings))
        return self.columns([n for n in numbers if any(row[n] != "" for row in self.rows)])


# The lessons


def lesson_list(store: Store) -> Table:
    """Builds the table of all lessons, oldest first."""
    rows = []
    for number, match, words, pupils in store.lessons():
        plan = match.state
        if match.mode == CLASS:
            players = count(pupils, "pupil")
        else:
            players = ", ".join(plan["teams"]) or "Everyone"
        state = "ended" if match.ended else "playing"
        if is_paused(store, match):
            state = "paused"
        when = f"{match.started:%Y-%m-%d %H:%M}"
        rows.append((number, when, plan["title"], plan["class"] or "", words, players, state))
    headings = ("Number", "When", "Lesson", "Class", "Words", "Players", "State")
    return Table("Lessons", headings, rows)


# One lesson


def overview(report: Report) -> list[Table]:
    """Gives the tables that sum up a lesson, without those that have no rows."""
    tables = [words(report), players(report), served_teams(report)]
    tables += [_unfinished(report), _seen(report)]
    return [table for table in tables if table.rows]


def words(report: Report) -> Table:
    """Builds a table with a row for each word that someone finished, hardest first."""
    rows = [
        (tally.word, tally.right, tally.shaky, tally.wrong, tally.misses, tally.answers_typed)
        for tally in report.words
    ]
    return Table("Words", ("Word", "Right", "Shaky", "Wrong", "Misses", "Wrong answers"), rows)


def players(report: Report) -> Table:
    """Builds a table of totals, with a row for each pupil, or each team on the projector."""
    rows = []
    for player in report.players:
        marks, tally = player.marks, player.tally
        totals = (marks.right, marks.out_of, marks.shaky, tally.score, tally.points_a_word)
        rows.append((player.name, team_cell(player), *totals))
    noun = report.player_noun
    headings = (noun, "Team", "Right", "Out of", "Shaky", "Score", "Points a word")
    table = Table(f"{noun}s", headings, rows).without_empty_columns()
    # The average is shown only when it decides the winner: when teams played unequal turns.
    decides_the_winner = not report.is_served and is_uneven(report.teams)
    return table if decides_the_winner else table.without("Points a word")


def team_cell(player: Player) -> str:
    return "excused" if player.is_excused else player.team or ""


def served_teams(report: Report) -> Table:
    """Builds a table of a served class's teams, with the average that they are ranked by."""
    teams = report.teams if report.is_served else ()
    is_ranked_by_word = any(team.pupils is None for team in teams)
    if is_ranked_by_word:
        headings = ("Team", "Score", "Words", "Points a word")
    else:
        headings = ("Team", "Score", "Pupils", "Points a pupil")
    rows = [(team.name, team.score, team.divisor, team.average) for team in teams]
    was_reopened = report.plan.get("extras", {}).get("was_reopened")
    note = "These are as they were announced, before the lesson was reopened."
    return Table("Teams", headings, rows, note if was_reopened else "")


def _unfinished(report: Report) -> Table:
    """Builds a table with a row for each word that a player began and did not finish."""
    rows = [
        (player.name, game.secret, game.misses, ", ".join(game.wrong_answers))
        for player in report.players
        for game in player.games
        if not game.over
    ]
    headings = (report.player_noun, "Unfinished word", "Misses", "Wrong answers")
    return Table("Unfinished", headings, rows)


def _seen(report: Report) -> Table:
    """Builds a table of the players who saw words of a spoken test instead of hearing them."""
    rows = []
    for player in report.players:
        if seen := [game.secret for game in player.games if game.has("seen")]:
            rows.append((player.name, ", ".join(seen)))
    return Table("Seen", (report.player_noun, "Seen, not heard"), rows)


def places_shown(report: Report) -> list[int]:
    """Gives the indexes of the lesson's words that get a column or a row in a report.

    These are all the words, unless many were never reached. Then they are only those reached.
    """
    everything = range(len(report.plan["words"]))
    reached = {word.place for each in report.players for word in each.marks.words if word.round}
    is_too_many = len(everything) - len(reached) > _MOST_UNREACHED_SHOWN
    return sorted(reached if is_too_many else everything)


def by_name(players: Sequence[Player]) -> list[Player]:
    return sorted(players, key=lambda player: name_key(player.name))


def grid(report: Report, players: Sequence[Player]) -> Table:
    """Builds a table of marks, with a row for each player and a column for each word."""
    places = places_shown(report)
    rows = []
    for player in by_name(players):
        cells = {word.place: _grid_cell(word) for word in player.marks.words}
        total = f"{player.marks.right} of {player.marks.out_of}"
        rows.append((player.name, total, player.marks.shaky, *(cells.get(n, "") for n in places)))
    notes = list(_ABOUT_A_TEST if report.plan["spell"] else _ABOUT_A_GAME)
    if not report.is_served and report.teams:
        notes.append("A blank is another team's word.")
    if left_out := len(report.plan["words"]) - len(places):
        notes.append(f"Nobody reached the other {count(left_out, 'word')}.")
    spellings = [report.plan["words"][place]["word"] for place in places]
    headings = (report.player_noun, "Right", "Shaky", *spellings)
    return Table("Grid", headings, rows, "\n".join(notes), can_be_split=True)


def _grid_cell(word: MarkedWord) -> MarkCell:
    """Gives the word's mark, followed by its misses, or by "seen" if it was seen, not heard."""
    if word.round is None:
        return MarkCell(word.mark)
    game = word.round.game
    if game.has("seen"):
        return MarkCell(word.mark, ", seen")
    shows_misses = game.misses and game.rules != SPELLING
    return MarkCell(word.mark, f" ({game.misses})" if shows_misses else "")


WORD_HEADINGS = ("Word", "Mark", "Misses", "Wrong letters", "Wrong answers", "Help", "Misspelling")


def word_rows(player: Player, places: Sequence[int]) -> list[tuple[object, ...]]:
    """Gives a row under WORD_HEADINGS for each word that the player reached.

    A word that they did not reach gets a row only if its index in the lesson is among `places`.
    """
    wanted = set(places)
    rows: list[tuple[object, ...]] = []
    for place, word, mark, round_ in player.marks.words:
        if round_:
            game = round_.game
            mistakes = (game.misses, " ".join(game.missed), ", ".join(game.wrong_answers))
            rows.append(
                (word, MarkCell(mark), *mistakes, describe_help(round_), _misspelling(round_))
            )
        elif place in wanted:
            rows.append((word, MarkCell(mark), "", "", "", "", ""))
    return rows


def _misspelling(round_: Round) -> str:
    """Describes the wrong letters in a spelling test's answer, such as "a for á", or gives ""."""
    game = round_.game
    if game.rules != SPELLING or not game.wrong_answers:
        return ""
    answer, key = game.wrong_answers[-1], answer_key(round_)
    # If the answer is a different word, listing its wrong letters tells the teacher nothing.
    return "" if is_another_word(answer, key) else faults(compare(answer, key, "spelling"))


def describe_help(round_: Round) -> str:
    """Describes the help that the player had with the word, such as "2 hints", or gives ""."""
    game = round_.game
    if game.has("seen"):
        return "seen, not heard"
    # The device had no voice, or the word sounds like another.
    if round_.state.get("is_covered"):
        return "look, cover, write"
    hints = sum(move.kind == "reveal" for move in game.moves)
    return count(hints, "hint") if hints else ""


def one_player(report: Report, player: Player) -> Table:
    """Builds a table of one player's words, in the lesson's order, with what they typed."""
    marks = player.marks
    note = f"{player.name} got {marks.right} of {count(marks.out_of, 'word')} right"
    if marks.shaky:
        note += f", and {marks.shaky} shaky"
    note += f", for {count(player.tally.score, 'point')}."
    if player.is_excused:
        note += " They were excused, and count for no team."
    if others := [each.name for each in namesakes_in(report, player.name) if each is not player]:
        note += f" This lesson also had {listed(others)}."
    table = Table(player.name, WORD_HEADINGS, word_rows(player, places_shown(report)), note)
    return table.without_empty_columns() if table.rows else table


# A class over the weeks


def record_tables(record: Record) -> list[Table]:
    """Gives the tables of a class's record, without those that have no rows."""
    tables = [_pupils_by_lesson(record), still_hard(record), lessons_of_class(record)]
    return [table for table in tables if table.rows]


def _pupils_by_lesson(record: Record) -> Table:
    """Builds a table with a row for each pupil, and their total in each served lesson."""
    numbers = [lesson.number for lesson in record.served_lessons]
    rows, notes = [], ["The words right, of all that were set. A blank is an absence."]
    for name, by_lesson in record.pupils.items():
        rows.append((name, *(_record_cell(by_lesson.get(number, [])) for number in numbers)))
        notes += [
            f"Lesson {number} had {len(namesakes)} pupils called {name}. Rename one of them in "
            "that lesson to tell them apart."
            for number, namesakes in by_lesson.items()
            if len(namesakes) > 1
        ]
    headings = ("Pupil", *(f"Lesson {number}" for number in numbers))
    return Table("Pupils", headings, rows, "\n".join(notes), can_be_split=True)


def _record_cell(namesakes: Sequence[Player]) -> str:
    """Gives a pupil's total in one lesson, from the list of players with their name.

    Gives "" if they were absent. If several players had the name, it says so instead.
    """
    if len(namesakes) > 1:
        return f"{len(namesakes)} of this name"
    return _total(namesakes[0].marks) if namesakes else ""


def _total(marks: Marks) -> str:
    """Gives a player's total as text, such as "4 of 6, 1 shaky"."""
    total = f"{marks.right} of {marks.out_of}"
    return f"{total}, {marks.shaky} shaky" if marks.shaky else total


def still_hard(record: Record) -> Table:
    """Builds a table of the words that the class still finds hard, and who missed each."""
    rows = [
        (word, lesson, f"{len(missed_by)} of {tried_by}", ", ".join(missed_by))
        for word, lesson, tried_by, missed_by in record.hard_words
    ]
    note = "At least a quarter of those who have tried these missed them at their latest try."
    return Table("Still hard", ("Still hard", "Last lesson", "Hard for", "Who"), rows, note)


def lessons_of_class(record: Record) -> Table:
    """Builds a table with a row for each lesson, and its players' totals added up."""
    rows = []
    for lesson in record.lessons:
        marks = Marks(tuple(word for player in lesson.players for word in player.marks.words))
        rows.append(
            (lesson.number, lesson.when, lesson.title, marks.right, marks.out_of, marks.shaky)
        )
    return Table("Lessons", ("Number", "When", "Lesson", "Right", "Out of", "Shaky"), rows)


def one_pupil_of_class(record: Record, name: str) -> Table:
    """Builds a table of one pupil's lessons, with their total and the words to practise.

    `name` must be one of the names in `record.pupils`.
    """
    rows: list[tuple[object, ...]] = []
    for lesson in record.served_lessons:
        namesakes = record.pupils[name].get(lesson.number, [])
        to_practise = namesakes[0].marks.to_practise if len(namesakes) == 1 else []
        shown = [word.word for word in to_practise[:_MOST_TO_PRACTISE_SHOWN]]
        if len(to_practise) > len(shown):
            shown.append("…")
        total = _record_cell(namesakes) or "absent"
        rows.append((lesson.number, lesson.title, total, ", ".join(shown)))
    return Table(name, ("Number", "Lesson", "Right", "To practise"), rows)
