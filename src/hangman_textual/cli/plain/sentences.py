"""Turns the view into sentences that read well aloud. Empty sentences are never printed."""

from hangman_textual.cli.lines import at_terminal
from hangman_textual.core import Alphabet, Tile
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.play.commands import Action
from hangman_textual.play.view import Ending, Par, View
from hangman_textual.play.wording import considering, count, faults, par_sentence, sign_name


def spoken(text: str) -> str:
    """Replaces each separating dot with a comma: "Lesson · Word 2" becomes "Lesson, Word 2"."""
    return text.replace(" ·", ",")


def spelt_out(word: str) -> str:
    """Gives the word and then its letters, such as "it's, spelt i, t, apostrophe, s"."""
    return f"{word}, spelt {', '.join(map(sign_name, tiles_of(word)))}"


def clue_line(view: View) -> str:
    """The clue after its label, or "" if none shows."""
    return f"Clue: {view.caption.clue}" if view.caption.clue else ""


def describe_start(view: View) -> list[str]:
    """What a round opens with: the mode, the category, and what the clue would cost."""
    header = view.header
    lines = [spoken(", ".join(filter(None, (header.title, header.status)))) + "."]
    if view.phase == "guessing" and view.caption.category not in header.title:
        lines.append(f"Category: {view.caption.category}.")
    if view.points and view.points.clue_cost:
        life = " and a life" if view.turn and view.turn.clue_costs_a_life else ""
        lines.append(
            f"A right answer now earns {view.points.round} points, "
            f"and the clue would cost {view.points.clue_cost}{life}."
        )
    return lines


def describe_extras(view: View, can_undo: bool) -> list[str]:
    """Gives the reminders of other modes, and the commands that only this mode has."""
    lines = [f"{each.text}: hangman --plain --mode {each.mode}" for each in view.reminders]
    if can_undo:
        lines.append("Type /undo to take back the last move.")
    if end := view.actions.get(Action.END_MATCH):
        lines.append(f"Type /end to {end.lower()}.")
    return lines


def describe_round(view: View, is_gentle: bool) -> list[str]:
    """Describes the round before a turn. If `is_gentle`, lives go unsaid until one is lost."""
    if view.answer_style == "copying":
        return [f"The word is {spelt_out(view.to_say)}.", _entry_line(view)]
    if view.answer_style == "spelling":
        return []
    board = view.board
    noun = "Phrase" if any(tile.text == " " for tile in board.tiles) else "Word"
    tiles = ", ".join(_tile_name(tile, board.alphabet) for tile in board.tiles)
    lines = [f"{noun} of {count(len(board.letter_places), 'letter')}: {tiles}."]
    if board.lives_lost or not is_gentle:
        lines.append(_lives_and_misses(view, is_gentle))
    if view.caption.wrong_answers:
        lines.append(f"It is not {' or '.join(view.caption.wrong_answers)}.")
    if guess := view.computer_guess:
        letter = board.alphabet.label(guess.key)
        lines.append(f"{considering(guess.candidates)} I guess {letter}. Where is it?")
    elif view.phase == "placing":
        # The computer has no letter left to try, and the panel says what to do.
        lines.insert(0, " ".join((view.panel.headline, *view.panel.body)))
    return lines


def describe_end(view: View, ending: Ending) -> list[str]:
    """Describes a finished round: the mistakes, the points and the entry.

    The caller prints the closing sentence and the result line.
    """
    lines = []
    if wrong := faults(ending.comparison):
        typed = "".join(letter.typed for letter in ending.comparison)
        if ending.player_won:
            lines.append("One of your earlier tries had a slip.")
        lines.append(f"You typed {typed}: {wrong}.")
    lines += [line for line in view.panel.body if line != ending.closing]
    if points := view.points:
        if points.round:
            how = f": {points.explanation}" if points.explanation else ""
            lines.append(f"{count(points.round, 'point')}{how}.")
        totals = {"Score": points.total, "Streak": points.streak}
        lines.append(" ".join(f"{name} {total:,}." for name, total in totals.items() if total))
        lines += [_scoreboard_line(view), *describe_par(view)]
    return [*lines, _entry_line(view)]


def describe_par(view: View) -> list[str]:
    """How the computer would have done, or nothing until that is known."""
    if not view.points or not view.points.par:
        return []
    par = view.points.par
    return [par_sentence(par)] if at_terminal() else [par_sentence(par), _par_for_scripts(par)]


def describe_panel(view: View) -> list[str]:
    """The result of a match, or why there is nothing to play."""
    panel = view.panel
    lines = [view.feedback.text] if view.phase == "empty" else [panel.headline, *panel.body]
    lines.append(_scoreboard_line(view))
    if panel.words_title:
        lines.append(f"{panel.words_title}:")
    for each in panel.words:
        lines.append(f"{each.word}: {each.detail}." if each.detail else f"{each.word}.")
    return lines


def _lives_and_misses(view: View, is_gentle: bool) -> str:
    """Gives a line such as "4 lives left. Eliminated: A, Z."."""
    board = view.board
    line = f"{count(board.lives_left, 'life', 'lives')} left."
    if view.phase == "placing":
        line = f"I have {line}"
    if board.missed:
        label = "Not in it" if is_gentle else "Eliminated"
        line += f" {label}: {', '.join(map(board.alphabet.label, board.missed))}."
    return line


def _par_for_scripts(par: Par) -> str:
    """The par in the fixed form that a script reads, such as "You 2, par 3."."""
    figure = f"{par.misses} (the solver lost)" if par.is_lost else par.misses
    if par.players_misses is None:
        return f"Par {figure}."
    return f"You {par.players_misses}, par {figure}."


def _scoreboard_line(view: View) -> str:
    """Such as "Red: 60. Blue: 50.", or "" if there are no teams."""
    return " ".join(
        f"{name}: {score:,} ({detail})." if detail else f"{name}: {score:,}."
        for name, score, detail, _ in view.scoreboard
    )


def _entry_line(view: View) -> str:
    """The word with its article and note, or "" if it has no note."""
    return f"In full: {view.caption.entry}" if view.caption.entry else ""


def _tile_name(tile: Tile, alphabet: Alphabet) -> str:
    """What a tile is called aloud: "blank", its capital letter, or the name of its sign."""
    if tile.state == "hidden":
        return "blank"
    return sign_name(alphabet.label(tile.text))
