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
            **_summary_json(number, match.state, match.started, match.ended),
            "paused": is_paused(store, match),
        }
        for number, match, _, _ in store.lessons()
    ]


def lesson(report: Report, players: Sequence[Player]) -> State:
    """The lesson, with only these of its players."""
    return {
        **_summary_json(report.number, report.plan, report.started, report.is_ended),
        "winners": report.winners,
        "words": [_word_json(tally) for tally in report.words],
        "players": [_player_json(player) for player in players],
        "teams": [_figures_json(team) for team in report.teams] if report.is_served else [],
    }


def record(of_class: Record) -> State:
    return {
        "class": of_class.name,
        "lessons": [
            _summary_json(r.number, r.plan, r.started, r.is_ended) for r in of_class.lessons
        ],
        "pupils": [
            {
                "name": name,
                "lessons": [
                    _pupil_in_lesson_json(number, namesakes)
                    for number, namesakes in by_lesson.items()
                ],
            }
            for name, by_lesson in of_class.pupils.items()
        ],
        "hard_words": [
            {"word": word, "lesson": number, "played": tried_by, "hard_for": missed_by}
            for word, number, tried_by, missed_by in of_class.hard_words
        ],
    }


def _pupil_in_lesson_json(number: int, namesakes: Sequence[Player]) -> State:
    """Gives a pupil's results in one lesson. If several pupils had the name, gives only names."""
    if len(namesakes) > 1:
        return {"number": number, "namesakes": sorted(pupil.name for pupil in namesakes)}
    return {"number": number, **_player_json(namesakes[0])}


def _summary_json(number: int, plan: State, started: datetime, ended: bool) -> State:
    """Gives the fields that identify a lesson. `plan` is the saved state of its match."""
    return {
        "number": number,
        "title": plan["title"],
        "class": plan.get("class"),
        "started": started.isoformat(timespec="seconds"),
        "ended": ended,
    }


def _word_json(tally: WordTally) -> State:
    """Gives how all the players did on one word. A wrong answer given twice is listed twice."""
    return {
        "word": tally.word,
        "played": tally.played,
        "won": tally.won,
        "misses": tally.misses,
        "wrong_answers": [answer for answer, times in tally.wrong_answers for _ in range(times)],
    }


def _figures_json(tally: Tally) -> State:
    """Gives a player's or a team's totals, without those that do not apply."""
    return {key: value for key, value in tally._asdict().items() if value is not None}


def _player_json(player: Player) -> State:
    """Gives a player's totals and marks, and the words that they began, in the order played."""
    fields = dict(_figures_json(player.tally))
    if player.team:
        fields["team"] = player.team
    if player.is_excused:
        fields["excused"] = True
    return fields | {
        "words": [_game_json(game) for game in player.games],
        "right": player.marks.right,
        "out_of": player.marks.out_of,
        "to_practise": [word.word for word in player.marks.to_practise],
    }


def _game_json(game: Game) -> State:
    """Gives how one player did on one word, as an object for the JSON report.

    It has `seen` only if the word was meant to be spoken, and the player was shown it instead.
    """
    mark = mark_of(game)
    fields: dict[str, object] = {
        "word": game.secret,
        "result": RESULTS[mark],
        "misses": game.misses,
        "wrong_answers": game.wrong_answers,
        "mark": mark,
    }
    if game.has("seen"):
        fields["seen"] = True
    return fields
