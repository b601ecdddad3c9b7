"""The other right answers of an entry."""

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.packs import load_pack
from hangman_textual.words.reader import read_text

# fmt: off
ALSO = {
    "el coche / el carro": ["el carro"], "grey / gray": ["gray"], "grey/gray": ["gray"],
    "anfangen; beginnen": ["beginnen"], "petit(e)": ["petite"], "heureux, -euse": ["heureuse"],
    "alto/a": ["alta"], "colo(u)r": ["color"], "el/la guía": ["la guía"],
    "el niño/la niña": ["la niña"], "at once/right away": ["right away"],
    "bike / bicycle": ["bicycle"], "sofa / couch / settee": ["couch", "settee"],
    "colour / color (n.)": ["color"], "Lehrer(in)": ["Lehrerin"], "petit / petite": ["petite"],
    "play the piano/guitar": ["play the guitar"], "der Arzt / die Ärztin": ["die Ärztin"],
    "theatre / theater": ["theater"], "learnt / learned": ["learned"],
    "gros(se)": ["grosse"], "heureux(se)": ["heureuse"], "blanc(he)": ["blanche"],
    "petit (e)": ["petite"], "cher (chère)": ["chère"], "petit, petite": ["petite"],
    "un(e) ami(e)": ["une amie"], "être fatigué(e)": ["être fatiguée"], "l'ami(e)": ["l'amie"],
    "el alumno/a": ["la alumna"], "el/la profesor(a)": ["la profesora"], "alto / a": ["alta"],
    "el profesor, la profesora": ["la profesora"], "estar cansado/a": ["estar cansada"],
    "El alumno/a": ["la alumna"], "der Lehrer(in)": ["die Lehrerin"],
    "flat (BrE) / apartment (AmE)": ["apartment"],
    "der Arzt|der Doktor": ["der Doktor"], "UK/Britain/Great Britain": ["Britain", "Great Britain"],
    "der/die Angestellte": ["die Angestellte"],
    "organise/ize": ["organize"], "to analyze/-yse": ["to analyse"],
}
NONE = [
    "das Kind, -er", "der Hund, -e", "Hund(e)", "das Kind / die Kinder", "das Haus, die Häuser",
    "der Lehrer / die Lehrer", "go, went, gone", "go / went", "tear/tore/torn", "esse; sum; fui",
    "fahren; fuhr; ist gefahren", "walk / walked", "child/children", "city / cities", "book(s)",
    "el lápiz / los lápices", "mensa, -ae f.", "AC/DC", "apple /ˈæpl/", "an|rufen", "chat (m/f)",
    "der Apfel / die Äpfel", "le cheval / les chevaux", "en hund, -e", "believe (in)",
    "determine /dɪˈtərmən /", "cheval (le)",
    "der Tag, die Tage", "la casa, le case", "il braccio, le braccia",
]
# fmt: on


@pytest.mark.parametrize("written", [*ALSO, *NONE])
def test_alternatives_are_answers_and_other_forms_are_not(written):
    entry = read_text(f"{written}\ta clue\nowl\ta bird", "test").entries[0]
    assert list(entry.also) == ALSO.get(written, [])
    assert Entry(entry.word, None, entry.note).also == entry.also


def test_alternatives_are_stated_only_where_the_note_does_not_give_them():
    big = Entry("big", "groß", "large").with_also(["large"])
    grey = Entry("grey", "grau", "grey / gray").with_also(["gray"])
    assert (big.also, big.stated_also) == (("large",), ("large",))
    assert (grey.also, grey.stated_also) == (("gray",), ())


def test_a_word_that_is_all_before_an_unclear_slash_has_the_rest_as_an_alternative():
    assert Entry("cinema", None, "cinema / movie theater").also == ("movie theater",)


def test_the_plurals_in_a_pack_are_no_alternatives():
    assert not any(entry.also for entry in load_pack("german").entries)
