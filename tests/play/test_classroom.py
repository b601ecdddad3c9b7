import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action
from hangman_textual.play.names import name_key, tidy_name
from hangman_textual.teaching.desk import MOST_FREE_ANSWERS
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import write_list

WORDS = ["otter", "heron", "weir", "reed", "punt", "lock", "swan", "pike", "moorhen", "willow"]


@pytest.fixture
def classroom(home, tmp_path):
    with open_class(home, words=write_list(tmp_path, "\n".join(WORDS)), lives=3) as opened:
        yield opened


def play_through(desk, lose=()):
    order = []
    while desk.view.phase != "finished":
        order.append(secret_of(desk))
        view = do(desk, "give_up") if order[-1] in lose else do(desk, "answer", order[-1])
        assert "You lose" not in str(view.panel)
        do(desk, "next")
    assert view.actions[Action.PROCEED] == "Finish"
    return order


def test_each_pupil_has_every_word_in_an_order_of_their_own(classroom):
    orders = set()
    for name in ("Ann", "Bob", "Cy"):
        desk = classroom.join(name)
        assert desk.view.board.rules.lives == 3
        order = play_through(desk)
        assert sorted(order) == sorted(WORDS)
        assert desk.view.panel.headline == f"Well done, {name}!"
        assert [line.word for line in desk.view.panel.words] == order
        orders.add(tuple(order))
    assert len(orders) > 1


def test_no_command_counts_twice(classroom):
    desk = classroom.join("Ann")
    for command, lives_left in (("hint", 2), ("give_up", 0), ("next", 3)):
        view = desk.view
        for _ in range(2):
            desk.play(command, "", str(view.round_id), view.board.lives_left)
        assert desk.view.board.lives_left == lives_left
    desk.play("guess", "z", str(view.round_id), 3)
    assert (desk.view.header.status, desk.view.board.lives_left) == ("Word 2 of 10", 3)
    assert do(desk, "next").header.status == "Word 2 of 10"


def test_a_second_try_at_the_missed_words_changes_no_result(classroom):
    desk = classroom.join("Ann")
    play_through(desk, lose=("weir", "punt"))
    card, tally = desk.view.panel, desk.tally
    assert do(desk, "again").header.status == "Second try · Word 1 of 2"
    assert sorted(play_through(desk)) == ["punt", "weir"]
    assert desk.view.panel.body == (*card.body, "On your second try, you got 2 of 2 right.")
    assert [line.detail for line in desk.view.panel.words[:3]] == [
        *["one to practise, then right!"] * 2,
        "right",
    ]
    assert desk.tally == tally
    report = classroom.end()
    assert (report.players[0].marks.out_of, report.players[0].marks.right) == (10, 8)


def test_answers_of_the_wrong_length_are_free_only_so_often(classroom):
    desk = classroom.join("Ann")
    for length in range(10, 10 + MOST_FREE_ANSWERS):
        assert do(desk, "answer", "z" * length).board.lives_left == 3
    assert do(desk, "answer", "z").board.lives_left == 2


def test_the_end_gives_everyone_their_card(classroom):
    ann, bob, cy = map(classroom.join, ("Ann", "Bob", "Cy"))
    word = secret_of(ann)
    do(ann, "answer", word)
    do(ann, "next")
    classroom.remove(cy)
    assert [player.name for player in classroom.end().players] == ["Ann", "Bob"]
    assert [line.word for line in ann.view.panel.words] == [word]
    assert ann.view.panel.body[1] == "9 more were not reached."
    assert ann.view.panel.body[0].startswith("You got 1 of 10 words right")
    assert bob.view.panel.headline == "Thank you, Bob!"


def test_namesakes_get_a_number(classroom):
    names = [classroom.join(name).name for name in ("O'Neil", "o’neil", "Al", "O'NEIL (2)")]
    assert names == ["O'Neil", "o’neil (2)", "Al", "O'NEIL (2) (2)"]
    assert classroom.namesakes(" OʼNeil") == names[:2]


@pytest.mark.parametrize(
    "typed", ["", "\u200d\u200c", "\u3164", "\u2800 ", "\ufe0f", "\u0301", "\xad"]
)
def test_a_name_with_nothing_visible_is_refused(typed):
    with pytest.raises(HangmanError, match="empty"):
        tidy_name(typed)


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d🚀", "❤\ufe0f", "王"])
def test_joiners_stay_in_a_name_but_do_not_make_it_another(name):
    assert tidy_name(name) == name
    assert name_key(name + "\u200d") == name_key(name)
