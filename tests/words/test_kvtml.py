import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.word_list import ListError
from tests.words.reading import read_list

VERSION_1 = """
<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml title="Dyr">
<e><o l="nb">bjørn<conjugation>ignored</conjugation></o><t l="en">bear</t></e>
<e><o></o><t>no word</t></e>
<e><o>kaf&eacute;</o><t/></e>
</kvtml>"""


def test_version_1():
    listed = read_list(VERSION_1.encode("latin-1"), "test")
    assert (listed.title, listed.language) == ("Dyr", "no")
    assert listed.entries == (Entry("bjørn", "bear"), Entry("kafé"))
    assert listed.skipped == ((6, '"no word" has nothing in the column of words'),)


def test_version_2_with_lessons_and_sides_in_another_order():
    xml = """<kvtml version="2.0"><identifiers>
      <identifier id="1"><locale>en</locale></identifier>
      <identifier id="0"><locale>pt_BR</locale></identifier></identifiers>
      <entries><entry id="0">
        <translation id="1"><text>cat</text></translation>
        <translation id="0"><text><![CDATA[gato]]></text>
          <conjugation><text>ignored</text></conjugation></translation>
      </entry></entries>
      <lessons><container><entry id="0"/></container></lessons></kvtml>"""
    listed = read_list(xml.encode("utf-16"), "test")
    assert (listed.language, listed.entries, listed.skipped) == ("pt", (Entry("gato", "cat"),), ())


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ('<!DOCTYPE kvtml [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><kvtml>&b;</kvtml>', "entities"),
        ('<!DOCTYPE kvtml [<!ATTLIST e a CDATA "long">]><kvtml/>', "entities"),
        ("<kvtml>" + "<a>" * 300, "nested too deeply"),
        ("<kvtml>\n<e><o>salt & pepper</o></e></kvtml>", "broken at line 2"),
        ("<kvtml/>", "holds no words"),
        (f"<kvtml><e><o>{'a' * 11_000_000}</o></e></kvtml>", "10 MB in one row, entry"),
        ("<kvtml>" + "".join(f"<a{n}/>" for n in range(11_000)) + "</kvtml>", "kinds of XML tag"),
    ],
    ids=lambda each: each[:40],
)
def test_refused(xml, message):
    with pytest.raises(ListError, match=message):
        read_list(xml, "test")


def test_version_1_has_remarks_lessons_and_inactive_entries():
    listed = read_list(
        """<kvtml><lesson><desc no="1">Farm</desc></lesson><type><desc no="1">Noun</desc></type>
        <article><e l="de"><fd>die</fd></e></article>
        <e m="1"><o l="de" r="Sie gibt Milch">Kuh</o></e>
        <e m="1" i="1"><o>Schaf</o></e>
        <e><o>Eule</o></e></kvtml>""",
        "test",
    )
    assert listed.entries == (
        Entry("Kuh", "Sie gibt Milch", group="Farm", needs_capitals=True),
        Entry("Eule", needs_capitals=True),
    )
    assert listed.skipped == ((4, '"Schaf" is deactivated'),)


def entry(key, spanish, english, more=""):
    sides = f"<text>{spanish}</text>", f"<text>{english}</text>"
    inside = "".join(f'<translation id="{n}">{side}</translation>' for n, side in enumerate(sides))
    return f'<entry id="{key}">{more}{inside}</entry>'


# Parley writes a lesson's own entries after the lessons inside it.
VERSION_2 = f"""<kvtml version="2.0"><identifiers>
  <identifier id="0"><locale>es</locale></identifier>
  <identifier id="1"><locale>en</locale></identifier></identifiers>
  <entries>{entry(0, "vaca", "cow")}{entry(1, "pato", "duck")}
    {entry(2, "oso", "bear", "<deactivated>true</deactivated>")}</entries>
  <lessons><container><name>Farm</name>
    <container><name>Birds</name><entry id="1"/></container><entry id="0"/></container></lessons>
  <wordtypes><container><name>Noun</name><entry id="0"><translation id="0"/></entry></container>
  </wordtypes></kvtml>"""


def test_version_2_has_nested_lessons_and_deactivated_entries():
    listed = read_list(VERSION_2, "test")
    assert listed.entries == (
        Entry("vaca", "cow", group="Farm"),
        Entry("pato", "duck", group="Farm / Birds"),
    )
    assert listed.skipped == ((5, '"oso" is deactivated'),)


def test_the_language_picks_the_side():
    listed = read_list(VERSION_2, "test", language="en")
    assert listed.entries == (
        Entry("cow", "vaca", group="Farm"),
        Entry("duck", "pato", group="Farm / Birds"),
    )
