"""The forms by which a pupil joins a class, or asks for their place back."""

import secrets
from urllib.parse import parse_qsl

from aiohttp import web

from hangman_textual.core import HangmanError
from hangman_textual.play.names import split_number
from hangman_textual.play.wording import count
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.web import limits, pages


class Joining:
    """Shows the forms that ask for a pupil's name, and handles them when they are sent back.

    Joining gives the browser a ticket, which is the number that identifies it in the class. A form
    can have these fields:

    name: Joins as a new pupil with this name.
    place: Asks to take over the game of the pupil with this name.
    check: If the name is taken, first asks which of those two the pupil means.
    token: A random value, which differs each time that a form is shown.
    """

    def __init__(self, classroom: Classroom, code: str) -> None:
        self._classroom = classroom
        self._code = code
        # A double tap sends one form twice, and the browser keeps only the second reply.
        self._tickets_by_form: dict[bytes, int] = {}

    def name_form(self, name: str = "", error: str = "") -> web.Response:
        """Gives the page that asks for a name. `error` says what was wrong with the last one."""
        classroom = self._classroom
        if self._why_closed:
            status, button = 403, "Find my place"
            about = f"{self._why_closed} If you were playing, you can ask for your place back."
        else:
            status, button = (400 if error else 200), "Play"
            about = f"{classroom.title} · {count(classroom.total, 'word')}"
        return self._form("name", status, about=about, name=name, error=error, button=button)

    def submit(self, sent: bytes, held_ticket: int | None) -> int | web.Response:
        """Handles a submitted form. Gives the browser's ticket, or a page with a further question.

        `sent` is the form's body, and `held_ticket` is the ticket that the browser already has, if
        any.
        """
        classroom = self._classroom
        # The same form again, as from a double tap, gets the same ticket.
        earlier_ticket = self._tickets_by_form.get(sent)
        if earlier_ticket is not None and earlier_ticket in classroom.by_ticket:
            return earlier_ticket
        if held_ticket is not None and held_ticket in classroom.by_ticket:
            desk = classroom.by_ticket[held_ticket]
            if desk.ticket == held_ticket:
                return held_ticket
            # This browser had asked for another pupil's place. Withdraw that request.
            classroom.answer(desk, allow=False)

        form = dict(parse_qsl(sent.decode(errors="replace")))
        name = form.get("name", form.get("place", ""))
        try:
            if "check" in form and (namesakes := classroom.namesakes(name)):
                return self._namesake_form(namesakes)
            ticket = classroom.ask_for(name) if "place" in form else self._join(name)
        except HangmanError as error:
            return self.name_form(name, str(error))
        if "token" in form:
            self._remember(sent, ticket)
        return ticket

    def _join(self, name: str) -> int:
        """Adds a new pupil, and gives their ticket. Raises HangmanError if they cannot join."""
        if self._why_closed:
            raise HangmanError("Ask your teacher to let you in.")
        return self._classroom.join(name).ticket

    def _remember(self, sent: bytes, ticket: int) -> None:
        """Records the ticket that this form got, and forgets the forms with expired tickets."""
        self._tickets_by_form = {
            form: its_ticket
            for form, its_ticket in self._tickets_by_form.items()
            if its_ticket in self._classroom.by_ticket
        }
        self._tickets_by_form[sent] = ticket

    def _namesake_form(self, namesakes: list[str]) -> web.Response:
        """Gives the page that asks if the newcomer is one of these pupils with the same name."""
        buttons = "".join(pages.fill("place", name=each) for each in namesakes)
        name, _ = split_number(namesakes[0])
        hide_new = "hidden" if self._why_closed else ""
        return self._form("namesake", 200, buttons, name=name, hide_new=hide_new)

    def _form(self, template: str, status: int, body: str = "", /, **values: str) -> web.Response:
        """Gives the page with this form, filled in with the join code and a new random token."""
        token = secrets.token_hex(16)
        return pages.entrance_page(template, status, body, code=self._code, token=token, **values)

    @property
    def _why_closed(self) -> str:
        """Why no new pupil can join. Empty if they can."""
        if len(self._classroom.desks) >= limits.MOST_PUPILS:
            return f"This game is full: it has {limits.MOST_PUPILS} players."
        return "" if self._classroom.is_open else "Your teacher has stopped new players joining."
