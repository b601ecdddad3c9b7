"""The game screen's keys: when each applies, and what its button says.

A binding that has a description is shown as a button, on the panel or in the footer. A binding that
has a tooltip is listed in the help.
"""

from textual import actions
from textual.binding import Binding

from hangman_textual.play.commands import Action
from hangman_textual.play.view import Ending, View
from hangman_textual.tui.cues import Cue
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.widgets.captions import REMINDER_KEYS

ON_PANEL = Binding.Group("panel")
BINDINGS = (
    Binding("enter", "answer", "Answer"),
    Binding("backspace", "erase", "Erase"),
    Binding("right", "accent(1)", "Accent"),
    Binding("left", "accent(-1)"),
    Binding("escape", "cancel", "Cancel"),
    Binding("enter", "cue('write')", "Cover it"),
    Binding("question_mark", "cue('look')", "Look again"),
    Binding("question_mark", "hear", "Hear it"),
    Binding("f2", "act('SHOW_ME')", "Show me"),
    Binding("f3", "act('CANNOT_HEAR')", "I can't hear it"),
    Binding("f4", "act('GIVE_UP')", "I don't know"),
    Binding(
        "question_mark",
        "hint",
        "Hint",
        tooltip="The clue, for fewer points; then a letter, for a life",
    ),
    Binding(
        "exclamation_mark",
        "solve",
        "Solve",
        tooltip="Fill in the blanks; a wrong answer costs a life",
    ),
    Binding(
        "tab",
        "select_key(1)",
        key_display="Tab Space",
        tooltip="Pick and press a key that you lack, such as Ñ",
    ),
    Binding("shift+tab", "select_key(-1)"),
    Binding("space", "press_key"),
    Binding(
        "enter", "act('PROCEED')", "Go on", group=ON_PANEL, tooltip="Go on, once the round is over"
    ),
    Binding("enter", "act('CONFIRM_TILES')", "Done", group=ON_PANEL),
    Binding("enter", "open_prompt", "Start", group=ON_PANEL),
    Binding("f3", "act('I_WAS_RIGHT')", "I was right", group=ON_PANEL),
    Binding("f4", "edit", "Edit"),
    Binding("f5", "act('DROP_WORD')", "Set aside"),
    # Where there is nothing to go on to, Enter takes the first of these that is offered.
    Binding("enter", "act('TAKE_OFFER')", "More", group=ON_PANEL),
    Binding("enter", "choose_list", "Choose a list", group=ON_PANEL),
    Binding("plus", "act('TAKE_OFFER')", "More", group=ON_PANEL),
    Binding("f2", "act('PRACTISE_ALL')", "All", group=ON_PANEL),
    Binding("f3", "choose_list", "Choose a list", group=ON_PANEL),
    Binding("exclamation_mark", "tell", "Tell me", group=ON_PANEL),
    Binding(
        "backspace",
        "act('UNDO')",
        "Undo",
        tooltip="Take back a slip, in a lesson or in reverse mode",
    ),
    Binding("f2", "review", "Review", tooltip="Review a finished round beside the computer"),
    Binding("f3", "copy", "Share", group=ON_PANEL, tooltip="Copy a result that spoils nothing"),
    Binding(
        "f4",
        "challenge",
        "Challenge",
        group=ON_PANEL,
        tooltip="Challenge a friend to beat your score on this word",
    ),
    Binding(
        REMINDER_KEYS[0],
        "follow_reminder(0)",
        key_display="F5 F6",
        tooltip="Go to what the top line says is waiting",
    ),
    Binding(REMINDER_KEYS[1], "follow_reminder(1)"),
    Binding("escape", "menu", "Menu", tooltip="The menu, or back"),
    Binding("f1", "help", "Help"),
    Binding("ctrl+q", "quit", "Quit", tooltip="Quit, as does Ctrl+C"),
    Binding("up", "scroll(-1)"),
    Binding("down", "scroll(1)"),
    Binding("left", "move_cursor(-1)"),
    Binding("right", "move_cursor(1)"),
    Binding("space", "toggle_tile"),
    *(Binding(str(number), f"toggle_letter({number})") for number in range(1, 10)),
)
# These buttons move from the footer to the panel after a word that the learner keeps missing.
_HELP_FOR_A_WORD = ("edit", "act('DROP_WORD')")


def applies(
    action: str, parameters: tuple[object, ...], view: View, draft: Draft | None, cue: Cue
) -> bool:
    """Returns True if the binding's action, with these parameters, can be used now."""
    match action:
        case "hint" | "solve":
            return view.takes_letters
        case "select_key" | "press_key":
            return view.phase == "guessing"
        case "answer" | "erase":
            return _is_solving(view, draft) or bool(draft and draft.text)
        case "accent":
            turn = view.turn
            return bool(turn and turn.is_spelling and turn.special_letters and draft and draft.text)
        case "cancel":
            return _is_solving(view, draft)
        case "move_cursor" | "toggle_tile" | "toggle_letter":
            return view.computer_guess is not None
        case "act" if parameters == ("CANNOT_HEAR",):
            return Action.CANNOT_HEAR in view.actions and cue == "listen"
        case "act" if parameters == ("GIVE_UP",):
            # In a game, giving up is in the menu, which asks first.
            return view.dictation is not None
        case "act":
            return Action[str(parameters[0])] in view.actions
        case "cue":
            return (
                view.answer_style == "spelling"
                and cue in ("look", "write")
                and cue != parameters[0]
            )
    ending = view.ending or Ending()
    # Each of the other actions applies if its value here is truthy.
    needs: dict[str, object] = {
        "open_prompt": view.prompt,
        "tell": ending.question,
        "choose_list": Action.CHOOSE_LIST in view.actions,
        "hear": view.to_say and cue == "listen",
        "edit": ending.entry_to_edit,
        "follow_reminder": view.reminders,
        "review": ending.can_review,
        "copy": view.phase == "finished" and view.share,
        "challenge": ending.challenge,
    }
    return bool(needs.get(action, True))


def label(binding: Binding, view: View, draft: Draft | None) -> str:
    """Gives the text of the binding's button, or "" if the button is hidden to make room."""
    match binding.action:
        case "solve" if _is_solving(view, draft) or (draft and draft.text):
            return ""
        case "act('CANNOT_HEAR')" | "act('GIVE_UP')" if draft and draft.text:
            return ""
        case "hint" if draft or Action.I_WAS_RIGHT in view.actions:
            return ""
        case "hint":
            return _hint_label(view)
        case "choose_list":
            return view.actions[Action.CHOOSE_LIST]
        case "solve" if draft:
            return "Guess letters"
    _, name, parameters = actions.parse(binding.action)
    if name == "act":
        return view.actions[Action[str(parameters[0])]]
    return binding.description


def belongs_on_panel(binding: Binding, view: View) -> bool:
    """Whether a button goes on the panel, while there is one, and not in the footer."""
    if view.ending and view.ending.word_needs_help and binding.action in _HELP_FOR_A_WORD:
        return True
    return binding.group == ON_PANEL


def _is_solving(view: View, draft: Draft | None) -> bool:
    """Returns True if the player has pressed Solve, and is typing into the blanks."""
    return draft is not None and view.answer_style == "letters"


def _hint_label(view: View) -> str:
    """What the next hint gives, and what it costs."""
    if not view.turn or not view.turn.hint_is_the_clue:
        return "Letter (costs a life)"
    if view.turn.clue_costs_a_life:
        return "Clue (for a life and points)"
    return "Clue (fewer points)" if view.points and view.points.clue_cost else "Clue"
