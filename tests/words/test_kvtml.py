import pytest

from hangman_textual.words.model import ListError
from hangman_textual.words.reader import read_bytes, read_text

VERSION_1 = """
<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml title="Dyr">
<e><o l="nb">bjørn<conjugation>ignored</conjugation></o><t l="en">bear</t></e>
<e><o></o><t>no word</t></e>
<e><o>kaf&eacute;</o><t/></e>
</kvtml>"""


def test_version_1():
    listed = read_bytes(VERSION_1.encode("latin-1"), "test")
    assert (listed.title, listed.language) == ("Dyr", "no")
    assert listed.entries == (("bjørn", "bear"), ("kafé", None))
    assert listed.skipped == ((6, '"no word" has no word to go with it'),)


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
    listed = read_bytes(xml.encode("utf-16"), "test")
    assert (listed.language, listed.entries, listed.skipped) == ("pt", (("gato", "cat"),), ())


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ('<!DOCTYPE kvtml [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><kvtml>&b;</kvtml>', "entities"),
        ('<!DOCTYPE kvtml [<!ATTLIST e a CDATA "long">]><kvtml/>', "entities"),
        ("<kvtml>" + "<a>" * 100, "nested too deeply"),
        ("<kvtml>\n<e><o>salt & pepper</o></e></kvtml>", "broken at line 2"),
        ("<kvtml/>", "holds no words"),
    ],
)
def test_refused(xml, message):
    with pytest.raises(ListError, match=message):
        read_text(xml, "test")
