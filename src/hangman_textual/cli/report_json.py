"""What `hangman report --json` prints. A key that was released stays."""

from datetime import datetime

from hangman_textual.play.tallies import PlayerTally, WordTally, result_of, winners
from hangman_textual.storage.records import State
from hangman_textual.storage.store import Store
from hangman_textual.teaching.record import Record
from hangman_textual.teaching.report import Report, is_paused


def lesson_list(store: Store) -> list[State]:
    return [
        {**_summary(n, match.state, match.started, match.ended), "paused": is_paused(store, match)}
        for n, match, _, _ in store.lessons()
    ]


def lesson(report: Report) -> State:
    return {
        **_summary(report.number, report.plan, report.started, report.is_ended),
        "winners": winners(report.rivals),
        "words": list(map(_word, report.words)),
        "players": list(map(_player, report.players)),
        "teams": list(map(_figures, report.teams)),
    }


def record(of_class: Record) -> State:
    def entry(number: int, alike: list[PlayerTally]) -> State:
        if len(alike) > 1:
            return {"number": number, "namesakes": sorted(each.name for each in alike)}
        return {"number": number, **_player(alike[0])}

    return {
        "class": of_class.name,
        "lessons": [_summary(r.number, r.plan, r.started, r.is_ended) for r in of_class.lessons],
        "pupils": [
            {"name": name, "lessons": [entry(*each) for each in results.items()]}
            for name, results in of_class.pupils.items()
        ],
        "hard_words": [word._asdict() for word in of_class.hard_words],
    }


def _summary(number: int, plan: State, started: datetime, ended: bool) -> State:
    names = {"number": number, "title": plan["title"], "class": plan.get("class")}
    return {**names, "started": started.isoformat(timespec="seconds"), "ended": ended}


def _word(tally: WordTally) -> State:
    typed = [answer for answer, times in tally.wrong_answers for _ in range(times)]
    figures = {"played": tally.played, "won": tally.won, "misses": tally.misses}
    return {"word": tally.word, **figures, "wrong_answers": typed}


def _figures(tally: PlayerTally) -> State:
    figures = tally._asdict()
    return {key: value for key, value in figures.items() if key != "rounds" and value is not None}


def _player(tally: PlayerTally) -> State:
    words = [
        {
            "word": game.secret,
            "result": result_of(game),
            "misses": game.misses,
            "wrong_answers": game.wrong_answers,
        }
        for game in tally.games
    ]
    return {**_figures(tally), "words": words}
