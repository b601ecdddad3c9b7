"""What each key does on the game screen, and what the footer shows, phase by phase."""

from textual.events import Key

from hangman_textual.play.view import View
from hangman_textual.tui.widgets.actions import Action

_ALWAYS = (Action("Esc", "Menu", "menu"), Action("F1", "Help", "help"))
_QUIT = Action("^Q", "Quit", "app.quit")
_UNDO = Action("⌫", "Undo", "session('undo')", repeats=True)
_KEY_NAMES = {
    "question_mark": "?",
    "exclamation_mark": "!",
    "enter": "Enter",
    "escape": "Esc",
    "backspace": "⌫",
    **{f"f{number}": f"F{number}" for number in (1, 2, 3)},
}
# Keys that the footer has no room for. The help lists them.
_SCROLL = {"up": "scroll_phrase(-1)", "down": "scroll_phrase(1)"}
_UNLISTED = {
    "guessing": {"tab": "select_key(1)", "shift+tab": "select_key(-1)", "space": "press_key"},
    "marking": {
        "left": "session('move_cursor', -1)",
        "right": "session('move_cursor', 1)",
        "space": "session('toggle_mark')",
        **{str(n): f"session('toggle_letter', {n})" for n in range(1, 10)},
    },
}


def letter(event: Key) -> str | None:
    """Goes by the key's name, since Alt+A and Caps Lock also carry a letter as their character."""
    name = event.key.removeprefix("shift+")
    return name if len(name) == 1 and name.isalpha() else None


def command(event: Key, view: View) -> str | None:
    buttons, footer = actions(view)
    listed = {action.key: action.command for action in (*buttons, *footer)}
    unlisted = _SCROLL | _UNLISTED.get(view.phase, {})
    return listed.get(_KEY_NAMES.get(event.key, "")) or unlisted.get(event.key)


def actions(view: View) -> tuple[tuple[Action, ...], tuple[Action, ...]]:
    """What this phase offers, and then the footer."""
    if view.phase == "guessing":
        return (), (Action("?", "Hint", "hint"), Action("!", "Solve", "solve"), *_ALWAYS, _QUIT)
    buttons = []
    if view.phase == "over":
        buttons += [Action("Enter", "Next round", "proceed")]
        buttons += [Action("F2", "Review", "review")] * view.can_review
        buttons += [Action("F3", "Copy", "copy")] * bool(view.share)
    elif view.phase == "marking":
        question = view.question
        label = "Done"
        if question and not question.marked:
            label = f"There is no {view.board.alphabet.label(question.key)}"
        buttons += [Action("Enter", label, "session('confirm_marks')")]
    elif view.phase != "waiting":
        buttons += [Action("Enter", "Start" if view.prompt else "Play a normal round", "proceed")]
    return (*buttons, *[_UNDO] * view.can_undo), (*_ALWAYS, _QUIT)
