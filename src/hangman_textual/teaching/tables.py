"""The reports as plain tables, which the terminal, a spreadsheet and the app all show."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman_textual.core import Game
from hangman_textual.core.scoring import was_hard
from hangman_textual.play.rounds.feedback import count, listed
from hangman_textual.play.tallies import PlayerTally, is_uneven, result_of
from hangman_textual.play.teams import name_key, split_number
from hangman_textual.play.view import Tone
from hangman_textual.storage.store import Store
from hangman_textual.teaching.record import Record
from hangman_textual.teaching.report import CLASS, Report, is_paused

# More words than this that nobody began, as when a whole pack was ended early, get no columns.
_MOST_EMPTY_COLUMNS = 30
_TONES: dict[str, Tone] = {"won": "good", "lost": "bad", "unfinished": "note"}


class Result(NamedTuple):
    """A cell that has a colour where there are colours."""

    text: str
    tone: Tone

    def __str__(self) -> str:
        return self.text


class Table(NamedTuple):
    """A cell is text, a number or a Result. The first cell of a row names it."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""
    # It has a column for each word or lesson, so it may be wider than any window.
    can_be_split: bool = False

    def without(self, *headings: str) -> "Table":
        return self.columns([n for n, name in enumerate(self.headings) if name not in headings])

    def columns(self, kept: Sequence[int]) -> "Table":
        headings, *rows = ([row[n] for n in kept] for row in (self.headings, *self.rows))
        return self._replace(headings=list(map(str, headings)), rows=rows)


def lesson_list(store: Store) -> Table:
    rows = []
    for number, match, words, pupils in store.lessons():
        plan, when = match.state, f"{match.started:%Y-%m-%d %H:%M}"
        who = count(pupils, "pupil") if match.mode == CLASS else ", ".join(plan["teams"])
        state = "ended" if match.ended else "paused" if is_paused(store, match) else "playing"
        row = (number, when, plan["title"], plan.get("class") or "", words, who or "Everyone")
        rows.append((*row, state))
    headings = ("Number", "When", "Lesson", "Class", "Words", "Players", "State")
    return Table("Lessons", headings, rows)


def overview(report: Report) -> list[Table]:
    """Those that have something in them."""
    teams = _players("Team", report.teams)
    if any(team.pupils for team in report.teams):
        headings = ("Team", "Score", "Played", "Won", "Pupils", "Points a pupil")
        rows = [(t.name, t.score, t.played, t.won, t.pupils, t.mean) for t in report.teams]
        teams = Table("Teams", headings, rows)
    unfinished = Table(
        "Unfinished",
        (report.player_noun, "Unfinished word", "Misses", "Wrong answers"),
        [
            (player.name, game.secret, game.misses, ", ".join(game.wrong_answers))
            for player in report.players
            for game in player.games
            if not game.over
        ],
    )
    return [table for table in (*csv_blocks(report)[:2], teams, unfinished) if table.rows]


def csv_blocks(report: Report) -> list[Table]:
    """These are released: they gain no row or column."""
    rows = [(t.word, t.played, t.won, t.misses, t.answers_typed) for t in report.words]
    words = Table("Words", ("Word", "Played", "Won", "Misses", "Wrong answers"), rows)
    blocks = [words, _players(report.player_noun, report.players)]
    return [*blocks, _players("Team", report.teams)] if report.teams else blocks


def _players(noun: str, players: Sequence[PlayerTally]) -> Table:
    headings = (noun, "Team", "Score", "Played", "Won", "Points a word")
    rows = [(p.name, p.team, p.score, p.played, p.won, p.per_word) for p in players]
    table = Table(f"{noun}s", headings, rows)
    if not any(player.team for player in players):
        table = table.columns([0, 2, 3, 4, 5])
    return table if is_uneven(players) else table.without("Points a word")


def grid(report: Report, players: Sequence[PlayerTally]) -> Table:
    """The players by the words, in the lesson's order."""
    words = list(dict.fromkeys(word["word"] for word in report.plan["words"]))
    note = "Misses are in brackets. * is won, but one to practise."
    begun = {game.secret for player in report.players for game in player.games}
    if len(words) - len(begun) > _MOST_EMPTY_COLUMNS:
        note += f"\nNobody began the other {count(len(words) - len(begun), 'word')}."
        words = [word for word in words if word in begun]
    if report.player_noun == "Team" and len(report.players) > 1:
        note += "\nA blank is another team's word."
    rows = []
    for player in sorted(players, key=lambda player: name_key(player.name)):
        own = _words_of(report, player)
        cells = [_grid_cell(player, word) if word in own else "" for word in words]
        rows.append((player.name, player.won, *cells))
    return Table("Grid", (report.player_noun, "Won", *words), rows, note, can_be_split=True)


def _words_of(report: Report, player: PlayerTally) -> set[str]:
    """Each pupil has them all. Teams on the projector take them in turn."""
    words = [word["word"] for word in report.plan["words"]]
    if report.player_noun == "Pupil":
        return set(words)
    return set(words[report.players.index(player) :: len(report.players)])


def _grid_cell(player: PlayerTally, word: str) -> object:
    """A list can have one spelling twice, with two clues."""
    if not (games := [game for game in player.games if game.secret == word]):
        return "not begun"
    return Result(", ".join(map(_grid_text, games)), _result(games[-1]).tone)


def _grid_text(game: Game) -> str:
    text = f"{result_of(game)} ({game.misses})" if game.misses else result_of(game)
    return f"{text} *" if game.outcome == "won" and was_hard(game) else text


def _result(game: Game) -> Result:
    return Result(result_of(game), _TONES[result_of(game)])


def one_player(report: Report, player: PlayerTally) -> Table:
    """In the lesson's order, since each pupil had an order of their own."""
    places = {word["word"]: place for place, word in enumerate(report.plan["words"])}
    rows = [
        (g.secret, _result(g), g.misses, " ".join(g.missed), ", ".join(g.wrong_answers))
        for g in sorted(player.games, key=lambda game: places[game.secret])
    ]
    note = f"{player.name} won {player.won} of {count(player.played, 'word')}"
    note += f", for {count(player.score, 'point')}."
    name = name_key(split_number(player.name)[0])
    others = [p.name for p in report.players if name_key(split_number(p.name)[0]) == name]
    if len(others) > 1:
        others.remove(player.name)
        note += f" This lesson also had {listed(others)}."
    headings = ("Word", "Result", "Misses", "Wrong letters", "Wrong answers")
    return Table(player.name, headings, rows, note)


def record_tables(record: Record) -> list[Table]:
    """Those that have something in them."""
    lessons = [
        (r.number, r.when, r.title, sum(w.played for w in r.words), sum(w.won for w in r.words))
        for r in record.lessons
    ]
    served = [lesson.number for lesson in record.lessons if lesson.player_noun == "Pupil"]
    rows, notes = [], ["The words won, of those finished. A blank is an absence."]
    for name, results in record.pupils.items():
        rows.append((name, *(_record_cell(results.get(number, [])) for number in served)))
        notes += [
            f"Lesson {number} had {len(alike)} pupils called {name}, who cannot be told apart."
            for number, alike in results.items()
            if len(alike) > 1
        ]
    hard = [
        (word, lesson, f"{len(names)} of {played}", ", ".join(names))
        for word, lesson, played, names in record.hard_words
    ]
    headings = ("Pupil", *(f"Lesson {number}" for number in served))
    tables = [
        Table("Pupils", headings, rows, "\n".join(notes), can_be_split=True),
        Table("Still hard", ("Still hard", "Last lesson", "Hard for", "Who"), hard),
        Table("Lessons", ("Number", "When", "Lesson", "Played", "Won"), lessons),
    ]
    return [table for table in tables if table.rows]


def _record_cell(alike: list[PlayerTally]) -> str:
    if len(alike) > 1:
        return f"{len(alike)} of this name"
    return f"{alike[0].won} of {alike[0].played}" if alike else ""
