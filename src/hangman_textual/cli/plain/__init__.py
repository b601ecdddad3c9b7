"""`--plain`: the game as sentences, for screen readers, dumb terminals and pipes."""

from hangman_textual.cli import output
from hangman_textual.cli.lines import YES, QuitError, at_terminal, read, say
from hangman_textual.cli.plain import practice, questions, rounds, sentences
from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, Reply, StartAgain, StartMatch
from hangman_textual.play.session import Session
from hangman_textual.play.view import Prompt


def play(session: Session) -> int:
    """Plays one round or match and, at a terminal, as many more as the player wants.

    Gives the exit status. Raises HangmanError if the input ends in the middle of a round.
    """
    try:
        if session.outdated_warning:
            _offer_to_start_again(session)
        is_first = True
        while _play_next(session, is_first):
            is_first = False
    except QuitError:
        if _round_is_kept(session):
            say("The round is kept.")
    except EOFError:
        message = "The input ended before the round did."
        if _round_is_kept(session):
            message += " The round is kept: run hangman --plain to go on."
        raise HangmanError(message) from None
    return 0


def _round_is_kept(session: Session) -> bool:
    return session.game is not None and session.store.is_saving


def _offer_to_start_again(session: Session) -> None:
    """Deals with a resumed lesson whose list has been edited.

    Someone at a terminal is asked. A script that names the list gets the words that are in it now.
    """
    if at_terminal():
        say(session.outdated_warning, "Go on with the old words, or start again with the new?")
        if questions.ask("Start again? (yes or no) ") in YES:
            session.do(StartAgain())
    elif session.context.choices.options.words.is_named:
        output.warn(
            f"{session.outdated_warning} That lesson stays paused, and this one starts again."
        )
        session.do(StartMatch(session.mode.name, session.lists.request, {}))
    else:
        output.warn(f"{session.outdated_warning} It goes on with the old words.")


def _play_next(session: Session, is_first: bool) -> bool:
    """Plays the next round. Returns True if play should go on after it.

    If there is no round, it prints the panel instead, such as a match's result, and makes its
    offers.
    """
    view = rounds.view_after_thinking(session)
    if view.prompt:
        _answer_prompt(session, view.prompt)
        view = rounds.view_after_thinking(session)
    if not session.round:
        say(*sentences.describe_panel(view))
        if view.share:
            print("", *view.share, sep="\n")
        if at_terminal() and questions.ask_after_panel(session):
            return True
        return practice.offer_other_words(session)
    rounds.play_round(session, is_first)
    ending = session.view.ending
    if not ending:
        return True
    if rounds.continues_automatically(session):
        should_continue = True
    elif at_terminal():
        should_continue = questions.ask_after_round(session)
    else:
        # A pipe stops after one round, unless only the summary is left to say.
        should_continue = ending.summary_comes_next
    if should_continue:
        # It does nothing if "I was right" was taken back, and the round is on again.
        session.do(Action.PROCEED)
    return should_continue


def _answer_prompt(session: Session, prompt: Prompt) -> None:
    """Reads a duel's secret and clue, or a word's lengths, and asks again until it is valid."""
    say(prompt.text)
    is_secret = prompt.kind == "secret"
    while True:
        text = read("Secret: ", hidden=True) if is_secret else read("Letters: ")
        try:
            session.mode.game_from_reply(Reply(text))
        except HangmanError as error:
            say(str(error))
        else:
            clue = read("Clue, or an empty line: ") if is_secret else ""
            session.do(Reply(text, clue))
            return
