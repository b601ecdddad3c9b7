"""The View of a round, and the View between rounds."""

from hangman_textual.core import UNKNOWN, Board, Game, score
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.commands import Action
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import Mode
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.progress.totals import is_in_streak
from hangman_textual.play.rounds import dictation, hints, judging
from hangman_textual.play.showing.asides import Asides
from hangman_textual.play.view import (
    AnswerStyle,
    Caption,
    Ending,
    Feedback,
    Panel,
    Phase,
    Points,
    Prompt,
    Tone,
    Turn,
    View,
)
from hangman_textual.storage.records import Round


def of_round(mode: Mode, saved: Round, said: Feedback, asides: Asides) -> View:
    """The view while the round is played, and once it is over."""
    round_ = hints.with_standing_clue(mode.kind, mode.context.choices.settings, saved)
    game = round_.game
    phase = _phase(game)
    turn = _turn(mode, round_) if phase == "guessing" else None
    style = turn.style if turn else None
    ending = mode.ending(round_) if phase == "over" else None
    return View(
        phase=phase,
        board=_board(game, style),
        round_id=round_.id,
        player=mode.context.shown_name,
        header=mode.header(round_),
        reminders=asides.reminders(mode),
        caption=_caption(mode, round_, style),
        drawing=mode.drawing(round_),
        progress=mode.progress(round_),
        scoreboard=mode.scoreboard(round_),
        points=mode.points(round_, _usual_points(mode, round_, asides)),
        feedback=said,
        panel=_result_panel(ending, asides) if ending else mode.panel(round_),
        to_say=game.secret if _may_be_heard(mode, game, style) else "",
        share=_share(mode),
        # A clue that shows by the setting does not make the round begun.
        actions=mode.actions(saved),
        turn=turn,
        computer_guess=mode.computer_guess(),
        ending=ending,
    )


def between_rounds(
    mode: Mode, prompt: Prompt | None, nothing_to_play: Panel | None, said: Feedback, asides: Asides
) -> View:
    """The view with no round in play. `nothing_to_play` says why the mode can deal none."""
    actions = mode.actions(None)
    phase: Phase
    if isinstance(mode, MatchMode) and mode.is_finished:
        phase, panel = "finished", mode.closing_panel()
    elif prompt:
        phase, panel = "asking", Panel(prompt.text)
    elif nothing_to_play:
        phase, panel = "empty", nothing_to_play
        actions = actions or {Action.PROCEED: "Play a normal round"}
    else:
        phase, panel = "waiting", Panel("Thinking…")
    return View(
        phase=phase,
        player=mode.context.shown_name,
        header=mode.header(None),
        reminders=asides.reminders(mode),
        drawing=mode.drawing(None),
        progress=mode.progress(None),
        scoreboard=mode.scoreboard(None),
        feedback=said,
        panel=panel,
        share=_share(mode),
        actions=actions,
        prompt=prompt,
    )


def _share(mode: Mode) -> tuple[str, ...]:
    return mode.share() if isinstance(mode, MatchMode) and mode.is_finished else ()


def _phase(game: Game) -> Phase:
    if game.over:
        return "over"
    return "placing" if UNKNOWN in game.secret else "guessing"


def _turn(mode: Mode, round_: Round) -> Turn:
    style = mode.answer_style(round_)
    given = None
    if style == "spelling":
        given = dictation.dictation_of(round_, hints.shown_clue(mode.kind, round_))
    return Turn(
        style=style,
        hint_is_the_clue=hints.has_clue_to_take(mode.kind, round_),
        clue_costs_a_life=round_.game.costs_a_life(hints.clue_move(round_)),
        is_spelling=judging.strictness(mode.kind, round_.game) == "spelling",
        dictation=given,
        special_letters=dictation.special_letters(round_),
    )


def _board(game: Game, style: AnswerStyle | None) -> Board:
    if style == "copying":
        return game.open_board
    if style == "spelling":
        return game.board._replace(tiles=())
    return game.board


def _caption(mode: Mode, round_: Round, style: AnswerStyle | None) -> Caption:
    game = round_.game
    is_in_sight = game.over or style == "copying"
    costly = {move.value for move in game.moves if game.costs_a_life(move)}
    return Caption(
        category=mode.category(round_),
        clue=round_.clue if is_in_sight else hints.shown_clue(mode.kind, round_),
        entry=judging.entry_of(round_).in_full if is_in_sight and round_.note else "",
        wrong_answers=() if is_in_sight else tuple(a for a in game.wrong_answers if a in costly),
        is_for_a_class=mode.kind is RoundKind.LESSON,
        category_is_a_hint=mode.category_is_a_hint,
    )


def _may_be_heard(mode: Mode, game: Game, style: AnswerStyle | None) -> bool:
    if game.over:
        return mode.kind is RoundKind.PRACTICE or game.rules == SPELLING
    return style in ("spelling", "copying")


def _usual_points(mode: Mode, round_: Round, asides: Asides) -> Points:
    worth = score(round_.game)
    has_streak = is_in_streak(mode.name, is_in_match=round_.match is not None)
    return Points(
        round=worth.points,
        total=asides.totals.points,
        streak=asides.totals.streak.current if has_streak else None,
        clue_cost=hints.clue_cost(mode.kind, round_),
        explanation="" if round_.game.rules == SPELLING else worth.explanation,
        par=asides.par(round_),
    )


def _result_panel(ending: Ending, asides: Asides) -> Panel:
    sentences = (ending.slip, ending.closing, *ending.remarks, asides.totals.remark)
    tone: Tone = "good"
    if not ending.player_won:
        # A mode that has kinder words for a loss does not show it in red either.
        tone = "note" if ending.headline else "bad"
    return Panel(ending.headline or ending.result, tuple(filter(None, sentences)), tone)
