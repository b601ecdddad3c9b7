"""A round in words that read well aloud."""

from hangman_textual.cli.lines import at_terminal
from hangman_textual.core import Alphabet, Tile
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.play.commands import (
    Action,
)
from hangman_textual.play.rounds.feedback import considering, count, faults, par_sentence, sign_name
from hangman_textual.play.view import Ending, Par, View


def spoken(text: str) -> str:
    return text.replace(" ·", ",")


def describe_start(view: View) -> list[str]:
    lines = [spoken(", ".join(filter(None, (view.header.title, view.header.status)))) + "."]
    if view.phase == "guessing" and view.caption.category not in view.header.title:
        lines.append(f"Category: {view.caption.category}.")
    if view.points and view.points.clue_cost:
        life = " and a life" if view.turn and view.turn.clue_costs_a_life else ""
        lines.append(
            f"A right answer now earns {view.points.round} points, "
            f"and the clue would cost {view.points.clue_cost}{life}."
        )
    return lines


def describe_extras(view: View, takes_back_slips: bool) -> list[str]:
    """What else there is, said once."""
    lines = [f"{each.text}: hangman --plain --mode {each.mode}" for each in view.reminders]
    if takes_back_slips:
        lines.append("Type /undo to take back the last move.")
    if end := view.actions.get(Action.END_MATCH):
        lines.append(f"Type /end to {end.lower()}.")
    return lines


def describe_end(view: View, ending: Ending) -> list[str]:
    """What the result's panel has beside its closing and its result."""
    lines = [line for line in view.panel.body if line != ending.closing]
    if wrong := faults(ending.comparison):
        typed = "".join(letter.typed for letter in ending.comparison)
        lines.insert(0, f"You typed {typed}: {wrong}.")
    if points := view.points:
        if points.round:
            earned = count(points.round, "point"), points.explanation
            lines.append(": ".join(filter(None, earned)) + ".")
        totals = {"Score": points.total, "Streak": points.streak}
        lines.append(" ".join(f"{name} {n:,}." for name, n in totals.items() if n))
        lines.append(_scores(view))
        lines += describe_par(view)
    return [*lines, view.caption.entry and f"In full: {view.caption.entry}"]


def describe_par(view: View) -> list[str]:
    """How the computer would have done, once that is known."""
    if not view.points or not view.points.par:
        return []
    par = view.points.par
    return [par_sentence(par)] if at_terminal() else [par_sentence(par), _par_for_scripts(par)]


def _par_for_scripts(par: Par) -> str:
    """The same in the fixed form that a script reads, such as "You 2, par 3."."""
    figure = f"{par.misses} (the solver lost)" if par.is_lost else par.misses
    if par.players_misses is None:
        return f"Par {figure}."
    return f"You {par.players_misses}, par {figure}."


def spelt_out(word: str) -> str:
    return f"{word}, spelt {', '.join(map(sign_name, tiles_of(word)))}"


def describe_panel(view: View) -> list[str]:
    panel = view.panel
    words = [f"{line.word}: {line.detail}." for line in panel.words]
    opening = [view.feedback.text] if view.phase == "empty" else [panel.headline, *panel.body]
    return [*opening, _scores(view), panel.words_title and f"{panel.words_title}:", *words]


def _scores(view: View) -> str:
    return " ".join(
        f"{name}: {score:,} ({detail})." if detail else f"{name}: {score:,}."
        for name, score, detail, _ in view.scoreboard
    )


def describe_round(view: View, is_gentle: bool) -> list[str]:
    board = view.board
    if view.answer_style == "copying":
        return [
            f"The word is {spelt_out(view.to_say)}.",
            view.caption.entry and f"In full: {view.caption.entry}",
        ]
    if view.answer_style == "spelling":
        return []
    spelled = ", ".join(_letter(tile, board.alphabet) for tile in board.tiles)
    noun = "Phrase" if any(tile.text == " " for tile in board.tiles) else "Word"
    lives = f"{count(board.lives_left, 'life', 'lives')} left."
    missed = ", ".join(map(board.alphabet.label, board.missed))
    lines = [f"{noun} of {count(len(board.letter_places), 'letter')}: {spelled}."]
    if missed:
        lives += f" {'Not in it' if is_gentle else 'Eliminated'}: {missed}."
    if board.lives_lost or not is_gentle:
        lines.append(f"I have {lives}" if view.phase == "placing" else lives)
    if wrong := view.caption.wrong_answers:
        lines.append(f"It is not {' or '.join(wrong)}.")
    if question := view.computer_guess:
        letter = board.alphabet.label(question.key)
        lines.append(f"{considering(question.candidates)} I guess {letter}. Where is it?")
    elif view.phase == "placing":
        lines.insert(0, " ".join((view.panel.headline, *view.panel.body)))
    return lines


def _letter(tile: Tile, alphabet: Alphabet) -> str:
    if tile.state == "hidden":
        return "blank"
    return sign_name(alphabet.label(tile.text))
