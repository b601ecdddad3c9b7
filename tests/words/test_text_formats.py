"""What people type, and what their programs export, as text."""

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.library.editing import without_needs_capitals
from tests.words.reading import read_list

PETS = [
    Entry("cat", "a small pet"),
    Entry("owl", "a night bird"),
    Entry("polar bear", "a white hunter"),
]
BARE = [Entry(word) for word, _ in PETS]


def entries(text):
    return list(map(without_needs_capitals, read_list(text, "test").entries))


def skipped_lines(text):
    return [line for line, _ in read_list(text, "test").skipped]


def in_columns(*groups):
    words = ("cat", "owl", "dog", "elk", "fox", "yak")
    return [(word, None, None, groups[place % 2]) for place, word in enumerate(words)]


def written(template, between="\n"):
    lines = (template.format(w=w, c=c, n=n, a="abc"[n - 1]) for n, (w, c) in enumerate(PETS, 1))
    return between.join(lines)


# fmt: off
WITH_CLUES = [
    "{w} - {c}", "{w} – {c}", "{w}—{c}", "{w} -- {c}", "{w}- {c}", "{w} -{c}", "{w}: {c}",
    "{w} : {c}", "{w}:{c}", "{w} = {c}", "{w}={c}", "{w} -> {c}", "{w} → {c}", "{w} => {c}",
    "{w}::{c}", "{w}\t{c}", "{w},{c}", "{w}, {c}", "{w};{c}", "{w}; {c}", "{w}|{c}", "{w} | {c}",
    "{w} ({c})", "{w}      {c}", "{w}.....{c}", "{w} / {c}", "{w}##{c}", "{w}~{c}",
    '"{w}","{c}"', '"{w}", "{c}"', '"{w} - {c}"', "{w},{c},,", ",{w},{c}", "\t{w}\t{c}\t",
    "{n},{w},{c}", "{n}\t{w}\t{c}", "Q{n},{w},{c}", "{c},{w}",
    "{n}. {w} - {c}", "{n}.\t{w} - {c}", "{n}.\t{w}\t{c}", "{n} - {w} - {c}", "{n}) {w}, {c}",
    "{a}) {w}: {c}", "\uf0b7\t{w} – {c}", "- **{w}**: {c}", "- **{w}:** {c}", "| {w} | {c} |",
    "\xa0{w}\xa0-\xa0{c} ", "{w}\n{c}\n", "{w}\n  {c}", "{n}. {w}\n{c}",
]
WITHOUT_CLUES = [
    "{w}", "  {w}\t", '"{w}"', "{w},", "{w};;", "{n}. {w}", "{n}.{w}", "({n}) {w}", "{n} {w}",
    "{n}: {w}", "{n},{w}", "{n}\t{w}", "#{n} {w}", "{a}. {w}", "{a})\t{w}", "•{w}", "o\t{w}",
    "-{w}", "- [ ] {w}", "☐ {w}", "{w}\n", "\u200b{w}\xad",
]
HEADERS = [
    "Word,Clue", "word,definition", "TERM,MEANING", "Words,Hints", "Front,Back", "Wort,Bedeutung",
    "Spelling word,Example sentence", "Animal,Clue", "Word,What it means", "Animal,Habit",
    "Column1,Column2",
    "English,French", '"Word","Clue (optional)"', " word , clue ", "#word,clue", "Слово,Перевод",
]
# fmt: on


@pytest.mark.parametrize("template", WITH_CLUES)
def test_words_with_clues(template):
    assert entries(written(template)) == PETS


def test_further_columns_are_groups_and_notes():
    assert entries(written("pets,{w},{c}")) == [Entry(*pet, group="pets") for pet in PETS]
    text = "Topic,Notes,Word,Level,Definition\n" + written("zoo,ask first,{w},easy,{c}")
    assert entries(text) == [Entry(*pet, note="ask first", group="zoo") for pet in PETS]


@pytest.mark.parametrize("template", WITHOUT_CLUES)
def test_words_without_clues(template):
    assert entries(written(template)) == BARE


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\n\n", "\v", "\x85", "\u2028"])
def test_line_ends(end):
    assert entries(written("{w} - {c}", end)) == PETS


@pytest.mark.parametrize("between", [", ", ",", "; ", "\t", " | "])
def test_words_on_one_line(between):
    assert entries(written("{w}", between)) == BARE


@pytest.mark.parametrize(
    ("card", "between"),
    [("{w}\t{c}", ";"), ("{w},{c}", ";"), ("{w} - {c}", "; "), ("{w}##{c}", "@@")],
)
def test_quizlet_cards_on_one_line(card, between):
    assert entries(written(card, between) + between) == PETS


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_header_is_reported_and_not_played(header, delimiter):
    text = f"{header}\n{written('{w},{c}')}".replace(",", delimiter)
    assert entries(text) == PETS
    assert skipped_lines(text) == [1]


@pytest.mark.parametrize(
    ("top", "template"),
    [
        ("Clue,Word", "{c},{w}"),
        ("Question,Answer", "{c},{w}"),
        ("#,Word,Clue", "{n},{w},{c}"),
        ("No.\tWord\tClue", "{n}.\t{w}\t{c}"),
        (",word,clue", "{n},{w},{c}"),
        ("My pets, by Ann\n\nWord,Clue", "{w},{c}"),
        ("Pets,\nName:,Ann\nWord,Clue", "{w},{c}"),
        ("Pets,\n,", "{w},{c}"),
        ("Week 3: Pets\n", "{w} - {c}"),
        ("Pets\n====", "{w} - {c}"),
        ("Word - Meaning", "{w} - {c}"),
        ("Pets\nLearn these by Friday, please", "{n}. {w} - {c}"),
        ("```csv", "{w},{c}"),
        ("Pets,", "{w},{c}"),
        ("sep=;", "{w};{c}"),
        ("# a note, with commas, and - dashes", "{w}: {c}"),
        ("# Pets\n\nSome text.\n\n| Beast | About |\n|:--|--:|", "| **{w}** | {c} |"),
        ("Clue | Word\n--- | ---", "{c} | `{w}`"),
    ],
)
def test_what_stands_above_the_words(top, template):
    assert entries(f"{top}\n{written(template)}") == PETS


@pytest.mark.parametrize(
    "first",
    [
        ("word", "a unit of language"),
        ("term", "part of a school year"),
        ("Term", "A school period"),
        ("answer", "reply to question"),
        ("clue", "what a detective finds"),
        ("hint", "tip"),
        ("front", "not back"),
    ],
)
@pytest.mark.parametrize("separator", [",", "\t", " - "])
def test_a_first_entry_that_sounds_like_a_header_is_played(first, separator):
    text = "\n".join(separator.join(entry) for entry in [first, *PETS])
    assert entries(text) == [Entry(*first), *PETS]


def test_a_lone_first_word_that_could_be_a_header_is_never_silent(tmp_path):
    typed = read_list("word\nsentence\nparagraph", "test")
    assert typed.entries[0].word == "word"
    assert "--word-column word" in typed.warnings[0]
    (tmp_path / "a.csv").write_text("word\ncat\nowl")
    for listed in read_list(tmp_path / "a.csv"), read_list("Word\ncat\nowl", "test"):
        assert [entry.word for entry in listed.entries] == ["cat", "owl"]
        assert listed.skipped[0][1].endswith("was read as the header")


@pytest.mark.parametrize(
    "phrases",
    [
        ["easy come, easy go", "break a leg", "no pain, no gain", "once in a blue moon"],
        ["actions speak louder than words", "break a leg", "spill the beans"],
        ["Jaws", "Star Wars: A New Hope", "Toy Story", "Up"],
        ["E. coli", "J. K. Rowling", "7 seas", "3D printer", "1,000 miles"],
        ["mother-in-law", "-ing", "C#", "E=mc2", "and/or", "[/] [bold]x", "<b>x</b>"],
        ["Paris", "cat", "owl", "bear"],
        ["ice cream", "cat", "owl", "bear"],
    ],
)
def test_phrases_stay_whole(phrases):
    assert entries("\n".join(phrases)) == [Entry(phrase) for phrase in phrases]


def test_ambiguous_commas_are_explained_and_can_be_overruled():
    text = "easy come, easy go\nno pain, no gain"
    assert "--separator" in read_list(text, "test").warnings[0]
    assert entries("# separator: none\n" + text) == [Entry(line) for line in text.split("\n")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat,a small, furry pet\nowl,a bird", [("cat", "a small, furry pet"), ("owl", "a bird")]),
        ("cat,pet - furry\nowl,bird - wise", [("cat", "pet - furry"), ("owl", "bird - wise")]),
        ("no pain, no gain - try\nowl - bird", [("no pain, no gain", "try"), ("owl", "bird")]),
        ('cat,"a\n# small\npet"\nowl,bird', [("cat", "a # small pet"), ("owl", "bird")]),
        ('cat\t"a pet\n\twith fur"\nowl\tbird', [("cat", "a pet with fur"), ("owl", "bird")]),
        ('cat\t"a pet\nsee\tkitten"\nowl\tbird', [("cat", "a pet see kitten"), ("owl", "bird")]),
        ('cat\t"pet\nowl\t"wise" bird', [("cat", '"pet'), ("owl", '"wise" bird')]),
        ("cat,#SPILL!\nowl,bird", [("cat", None), ("owl", "bird")]),
        ('cat,"pet\nowl,bird', [("cat", '"pet'), ("owl", "bird")]),
        ("cat\t\tpet\nelephant\tbig", [("cat", "pet"), ("elephant", "big")]),
        ("seven,7\nnine,9", [("seven", "7"), ("nine", "9")]),
        ("cat - pet\nowl: bird\nox = beast", [("cat", "pet"), ("owl", "bird"), ("ox", "beast")]),
        ("cat,#N/A\nowl,bird", [("cat", None), ("owl", "bird")]),
        ("cat,pet", [("cat", "pet")]),
        ("cat - small, furry, soft", [("cat", "small, furry, soft")]),
        ("cat\tsmall, furry, soft", [("cat", "small, furry, soft")]),
    ],
)
def test_clues_keep_their_punctuation(text, expected):
    assert entries(text) == [Entry(*fields) for fields in expected]


def test_everything_that_is_not_played_is_reported():
    text = "Word,Clue\ncat,pet\n,orphan\n42,number\nCAT,pet\n#REF!,x\nWord,Clue\nowl,bird\n"
    assert read_list(text, "test").skipped == (
        (1, '"Word, Clue" was read as the header'),
        (3, '"orphan" has nothing in the column of words'),
        (4, '"42" has no letter to guess'),
        (5, '"CAT" repeats line 2'),
        (6, '"#REF!" starts with #, so it was read as a comment or an error'),
        (7, '"Word, Clue" was read as the header'),
    )


def test_section_headings():
    assert skipped_lines("Week 1\ncat\nowl\n\nWeek 2\nox\nBirds:\nhen") == [1, 5, 7]
    assert skipped_lines("Pets\n1. cat\n2. dog\n\nBirds\n1. owl\n2. hen") == [1, 5]


@pytest.mark.parametrize(
    "text",
    [
        "1. cat    3. ox\n2. owl    4. hen",
        "Spelling\n1.\tcat\t3.\tox\n2.\towl\t4.\then",
        "1) cat 2) ox 3) owl 4) hen",
        "Week 1,Week 2\ncat,ox\nowl,hen",
        "cat, ox, owl, and hen",
    ],
)
def test_words_side_by_side(text):
    groups = ["Week 1", "Week 2"] * 2 if "Week" in text else [None] * 4
    words = zip(("cat", "ox", "owl", "hen"), groups, strict=True)
    assert entries(text) == [Entry(word, group=group) for word, group in words]


def test_wrapped_run_of_words():
    listed = read_list("Fruit\napple, banana, cherry,\ndamson, star fruit.", "test")
    words = ["apple", "banana", "cherry", "damson", "star fruit"]
    assert (listed.title, [entry.word for entry in listed.entries]) == ("Fruit", words)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("cat,a pet,un chat\nowl,a bird,un hibou", "--clue-column 3"),
        ('cat,"pet\nowl,bird"\nox,beast', "stray quote"),
        ("cat - " + "very " * 100, "cut to 300 characters, from line 1"),
        ("c\x07at", "Control characters were removed"),
        ("# language: Elvish\ncat", '"Elvish" is not one we know'),
    ],
)
def test_guesses_are_warned_of(text, warning):
    assert warning in " ".join(read_list(text, "test").warnings)


def test_settings_survive_a_spreadsheet():
    listed = read_list(b"# title: Casa,\r\n# language: es,\r\nmesa,table\r\n", "test")
    assert (listed.title, listed.language) == ("Casa", "es")
    assert listed.entries == (Entry("mesa", "table"),)


def test_a_header_can_name_the_language():
    assert read_list("Spanish,English\nmesa,table", "test").language == "es"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<div>cat</div>\ta&nbsp;<i>small</i><br>pet [sound:a.mp3]\ttag", [PETS[0]]),
        ("#separator:Semicolon\n#html:false\nbr;the <br> tag", [("br", "the <br> tag")]),
        ("#separator:comma\n#columns:Back,Front\npet,cat", [("cat", "pet")]),
        ("#html:true\ncat\t<style>.a{}</style>cat<hr id=answer>1 &lt; 2", [("cat", "1 < 2")]),
        (
            "#html:true\nThe {{c1::owl::bird}} eats {{c2::mice}}\t\ncat\tpet",
            [("owl", "The ___ (bird) eats mice"), ("mice", "The owl eats ___"), ("cat", "pet")],
        ),
    ],
)
def test_anki(text, expected):
    assert set(entries(text)) == {Entry(*fields) for fields in expected}


def test_an_anki_note_that_is_only_a_picture_is_reported():
    assert skipped_lines('#html:true\n<img src="a.png">\t[sound:a.mp3]\ncat\tpet') == [2]


def test_idioms_with_one_word_meanings_are_not_turned_round():
    listed = read_list("break the ice\trelax\nspill the beans\ttell\nhit the hay\tsleep", "idioms")
    assert listed.entries[0] == Entry("break the ice", "relax")
    assert "--swap" in listed.warnings[0]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Key word,What it means\nErosion,Wearing away", [("Erosion", "Wearing away")]),
        (
            "orbit (v.) - to circle\nsun (noun) - a star",
            [("orbit", "to circle", "(v.)"), ("sun", "a star", "(noun)")],
        ),
        (
            "abandon,v.,to leave\ncandid,adj.,very frank",
            [("abandon", "to leave", "(v.)"), ("candid", "very frank", "(adj.)")],
        ),
        (
            "Red group,Blue group\ncat,owl\ndog,elk\nfox,yak",
            in_columns("Red group", "Blue group"),
        ),
        (
            "Monday,Tuesday\ncat,owl\ndog,elk\nfox,yak",
            in_columns("Monday", "Tuesday"),
        ),
    ],
)
def test_worksheet_habits(text, entries):
    assert list(read_list(text, "sheet").entries) == [Entry(*fields) for fields in entries]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("because friend people could", "--separator space --all-words"),
        ("Animal,Home\ncat,basket\ndog,kennel\nbee,hive", 'words from "Animal"'),
    ],
)
def test_what_could_be_read_two_ways_gets_a_warning(text, warning):
    assert warning in " ".join(read_list(text, "sheet").warnings)


@pytest.mark.parametrize(
    "text",
    [
        "cat\tpet\nthat likes warm milk\nowl\tbird",
        "atom - tiny\ncell-the unit of life\nion - charged",
    ],
)
def test_a_line_that_may_not_be_more_of_the_clue_above_is_a_doubt(text):
    (doubt,) = read_list(text).doubts
    assert (doubt.line, doubt.reason) == (1, "has line 2 joined to its clue")


@pytest.mark.parametrize("header", ["Country,Capital", "Countries,Capital cities", "STATE,CITY"])
def test_a_header_above_proper_names(header):
    listed = read_list(f"{header}\nFrance,Paris\nPeru,Lima", "sheet")
    assert list(map(without_needs_capitals, listed.entries)) == [
        Entry("France", "Paris"),
        Entry("Peru", "Lima"),
    ]
    assert [line for line, _ in listed.skipped] == [1]


@pytest.mark.parametrize("text", ["Town,City\nWriter,Author", "Book,Novel\nCar,Van"])
def test_kinds_of_thing_can_be_entries(text):
    assert len(read_list(text, "synonyms").entries) == 2


def test_the_language_asked_for_picks_its_column():
    listed = read_list("English,French\ncat,chat\ndog,chien", "sheet", language="fr")
    assert listed.entries == (Entry("chat", "cat"), Entry("chien", "dog"))
