"""What Teach offers when it opens."""

from contextlib import closing

from hangman_textual.play.options import Options
from hangman_textual.storage.store import Store
from hangman_textual.teaching.preparation import Preparation
from hangman_textual.words.request import ListRequest


def test_the_first_visit_takes_the_class_in_play_and_later_ones_what_was_chosen(home):
    words, options = ListRequest(), Options(class_="3B", teams=("Red", "Blue"), spell=True)
    with closing(Store(home)) as store:
        first = Preparation.recall(store, words, options)
        assert (first.class_, first.teams, first.spell) == ("3B", ("Red", "Blue"), True)
        first._replace(class_="4A").keep(store)
        assert Preparation.recall(store, words, options).class_ == "4A"
