"""What `hangman report --json` prints. A key that was released keeps its meaning."""

from collections.abc import Sequence
from datetime import datetime

from hangman_textual.cli.report_csv import RESULTS
from hangman_textual.core import Game
from hangman_textual.core.marks import mark_of
from hangman_textual.play.lessons.tallies import Tally, WordTally
from hangman_textual.storage.records import State
from hangman_textual.storage.store import Store
from hangman_textual.teaching.record import Record
from hangman_textual.teaching.report import Player, Report, is_paused


def lesson_list(store: Store) -> list[State]:
    return [
        {
            **_summary(number, match.state, match.started, match.ended),
            "paused": is_paused(store, match),
        }
        for number, match, _, _ in store.lessons()
    ]


def lesson(report: Report, players: Sequence[Player]) -> State:
    """The lesson, with only these of its players."""
    return {
        **_summary(report.number, report.plan, report.started, report.is_ended),
        "winners": report.winners,
        "words": [_word(tally) for tally in report.words],
        "players": [_player(player) for player in players],
        "teams": [_figures(team) for team in report.teams] if report.is_served else [],
    }


def record(of_class: Record) -> State:
    return {
        "class": of_class.name,
        "lessons": [_summary(r.number, r.plan, r.started, r.is_ended) for r in of_class.lessons],
        "pupils": [
            {"name": name, "lessons": [_in_lesson(n, found) for n, found in by_lesson.items()]}
            for name, by_lesson in of_class.pupils.items()
        ],
        "hard_words": [
            {"word": word, "lesson": number, "played": tried_by, "hard_for": missed_by}
            for word, number, tried_by, missed_by in of_class.hard_words
        ],
    }


def _in_lesson(number: int, namesakes: Sequence[Player]) -> State:
    """Gives a pupil's results in one lesson. If several pupils had the name, gives only names."""
    if len(namesakes) > 1:
        return {"number": number, "namesakes": sorted(pupil.name for pupil in namesakes)}
    return {"number": number, **_player(namesakes[0])}


def _summary(number: int, plan: State, started: datetime, ended: bool) -> State:
    return {
        "number": number,
        "title": plan["title"],
        "class": plan.get("class"),
        "started": started.isoformat(timespec="seconds"),
        "ended": ended,
    }


def _word(tally: WordTally) -> State:
    return {
        "word": tally.word,
        "played": tally.played,
        "won": tally.won,
        "misses": tally.misses,
        "wrong_answers": [answer for answer, times in tally.wrong_answers for _ in range(times)],
    }


def _figures(tally: Tally) -> State:
    return {key: value for key, value in tally._asdict().items() if value is not None}


def _player(player: Player) -> State:
    """A player's figures and marks. Their "words" are those begun, in the order played."""
    found = dict(_figures(player.tally))
    if player.team:
        found["team"] = player.team
    if player.is_excused:
        found["excused"] = True
    return found | {
        "words": [_game(game) for game in player.games],
        "right": player.marks.right,
        "out_of": player.marks.out_of,
        "to_practise": [word.word for word in player.marks.to_practise],
    }


def _game(game: Game) -> State:
    mark = mark_of(game)
    found: dict[str, object] = {
        "word": game.secret,
        "result": RESULTS[mark],
        "misses": game.misses,
        "wrong_answers": game.wrong_answers,
        "mark": mark,
    }
    if game.has("seen"):
        found["seen"] = True
    return found
