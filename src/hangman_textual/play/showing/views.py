"""The View of a round, and the View between rounds."""

from hangman_textual.core import UNKNOWN, Board, Game, score
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.commands import Action
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import Mode
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.progress.totals import is_in_streak
from hangman_textual.play.rounds import dictation, hints, judging
from hangman_textual.play.showing.view_cache import ViewCache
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


def of_round(mode: Mode, saved: Round, feedback: Feedback, cache: ViewCache) -> View:
    """Builds the view of a round that is being played, or is over."""
    round_ = hints.with_automatic_clue(mode.kind, mode.context.choices.settings, saved)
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
        reminders=cache.reminders(mode),
        caption=_caption(mode, round_, style),
        drawing=mode.drawing(round_),
        progress=mode.progress(round_),
        scoreboard=mode.scoreboard(round_),
        points=mode.points(round_, _usual_points(mode, round_, cache)),
        feedback=feedback,
        panel=_result_panel(ending, cache) if ending else mode.panel(round_),
        to_say=game.secret if _may_be_heard(mode, game, style) else "",
        share=_share(mode),
        # This takes the round without its automatic clue. That clue is a move, and a round with a
        # move does not offer New round.
        actions=mode.actions(saved),
        turn=turn,
        computer_guess=mode.computer_guess(),
        ending=ending,
    )


def between_rounds(
    mode: Mode,
    prompt: Prompt | None,
    nothing_to_play: Panel | None,
    feedback: Feedback,
    cache: ViewCache,
) -> View:
    """Builds the view for when no round is in play.

    `nothing_to_play` is a panel that says why the mode cannot deal a round, if it cannot.
    """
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
        reminders=cache.reminders(mode),
        drawing=mode.drawing(None),
        progress=mode.progress(None),
        scoreboard=mode.scoreboard(None),
        feedback=feedback,
        panel=panel,
        share=_share(mode),
        actions=actions,
        prompt=prompt,
    )


def _share(mode: Mode) -> tuple[str, ...]:
    """Returns the lines to send to a friend if a match has just ended, and otherwise none."""
    return mode.share() if isinstance(mode, MatchMode) and mode.is_finished else ()


def _phase(game: Game) -> Phase:
    if game.over:
        return "over"
    return "placing" if UNKNOWN in game.secret else "guessing"


def _turn(mode: Mode, round_: Round) -> Turn:
    """Describes how the player may answer in a round that is in progress."""
    style = mode.answer_style(round_)
    how_given = None
    if style == "spelling":
        how_given = dictation.dictation_of(round_, hints.shown_clue(mode.kind, round_))
    return Turn(
        style=style,
        hint_is_the_clue=hints.has_clue_to_take(mode.kind, round_),
        clue_costs_a_life=round_.game.costs_a_life(hints.clue_move(round_)),
        is_spelling=judging.strictness(mode.kind, round_.game) == "spelling",
        dictation=how_given,
        special_letters=dictation.special_letters(round_),
    )


def _board(game: Game, style: AnswerStyle | None) -> Board:
    """Returns the tiles to show: the whole word for copying, none for spelling, or the usual."""
    if style == "copying":
        return game.open_board
    if style == "spelling":
        return game.board._replace(tiles=())
    return game.board


def _caption(mode: Mode, round_: Round, style: AnswerStyle | None) -> Caption:
    """Gathers the text around the tiles. The clue hides the word until the word is shown."""
    game = round_.game
    is_word_shown = game.over or style == "copying"
    costly = {move.value for move in game.moves if game.costs_a_life(move)}
    return Caption(
        category=mode.category(round_),
        clue=round_.clue if is_word_shown else hints.shown_clue(mode.kind, round_),
        entry=judging.entry_of(round_).in_full if is_word_shown and round_.note else "",
        wrong_answers=() if is_word_shown else tuple(a for a in game.wrong_answers if a in costly),
        is_for_a_class=mode.kind is RoundKind.LESSON,
        category_is_a_hint=mode.category_is_a_hint,
    )


def _may_be_heard(mode: Mode, game: Game, style: AnswerStyle | None) -> bool:
    """Whether a voice may say the word now.

    It may while the word is being spelt or copied, and after a round of practice or a spelling
    test.
    """
    if game.over:
        return mode.kind is RoundKind.PRACTICE or game.rules == SPELLING
    return style in ("spelling", "copying")


def _usual_points(mode: Mode, round_: Round, cache: ViewCache) -> Points:
    """Works out the points of a round as most modes show them. A mode may then change them."""
    worth = score(round_.game)
    has_streak = is_in_streak(mode.name, is_in_match=round_.match is not None)
    return Points(
        round=worth.points,
        total=cache.totals.points,
        streak=cache.totals.streak.current if has_streak else None,
        clue_cost=hints.clue_cost(mode.kind, round_),
        explanation="" if round_.game.rules == SPELLING else worth.explanation,
        par=cache.par(round_),
    )


def _result_panel(ending: Ending, cache: ViewCache) -> Panel:
    """Builds the panel that says how a round ended."""
    sentences = (ending.slip, ending.closing, *ending.remarks, cache.totals.remark)
    tone: Tone = "good"
    if not ending.player_won:
        # A loss is shown in red, unless the mode has given it a kinder headline.
        tone = "note" if ending.headline else "bad"
    return Panel(ending.headline or ending.result, tuple(filter(None, sentences)), tone)
