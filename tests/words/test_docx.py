from tests.words.made_files import cells, docx, opened, paragraph, word_table
from tests.words.reading import read_list

PETS = [["cat", "pet"], ["owl", "bird"]]


def played(data):
    return [(*entry, entry.group) for entry in read_list(data, "test").entries]


def lines(data):
    return [text for _, text in opened(data).lines()]


def test_lists_under_headings():
    data = docx(
        paragraph("Spellings", "title"),
        paragraph("Pets", "heading"),
        paragraph("cat - it purrs", "item"),
        paragraph("dog - it barks", "item"),
        paragraph("Birds", "heading"),
        paragraph("owl - it hoots", "item"),
    )
    assert read_list(data, "test").title == "Spellings"
    assert played(data) == [
        ("cat", "it purrs", "Pets"),
        ("dog", "it barks", "Pets"),
        ("owl", "it hoots", "Birds"),
    ]


def test_tables_and_lists_take_the_heading_or_caption_above():
    data = docx(
        paragraph("Learn these by Friday."),
        paragraph("Week 1"),
        word_table(*PETS),
        paragraph("Week 2", "heading"),
        paragraph("ox - beast", "item"),
        paragraph("eel - fish", "item"),
    )
    assert played(data) == [
        ("cat", "pet", "Week 1"),
        ("owl", "bird", "Week 1"),
        ("ox", "beast", "Week 2"),
        ("eel", "fish", "Week 2"),
    ]
    assert '"Learn these by Friday."' in opened(data).warnings[0]


def test_merged_cells():
    def merged(setting, text=""):
        return f"<w:tcPr>{setting}</w:tcPr>{paragraph(text)}"

    table = word_table(
        [merged('<w:gridSpan w:val="2"/>', "Farm"), "Clue"],
        [merged('<w:vMerge w:val="restart"/>', "Week 1"), "cow", paragraph("a") + paragraph("b")],
        [merged("<w:vMerge/>"), "pig", "c"],
    )
    assert cells(docx(table)) == [
        ["Farm", "", "Clue"],
        ["Week 1", "cow", "a\nb"],
        ["Week 1", "pig", "c"],
    ]


def test_only_the_text_that_word_shows_is_read():
    runs = """<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>x</w:t><w:noBreakHyphen/></w:r>
        <w:del><w:r><w:delText>no</w:delText></w:r></w:del><w:ins><w:r><w:t>ray</w:t></w:r></w:ins>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>no</w:t></w:r><w:r><w:instrText>no</w:instrText></w:r>
        <w:hyperlink><w:r><w:tab/><w:t>a beam</w:t><w:br/><w:t>owl</w:t></w:r></w:hyperlink>"""
    assert lines(docx(f"<w:p>{runs}</w:p>")) == ["x-ray\ta beam", "owl"]


def test_a_table_of_one_row_is_a_frame():
    columns = [paragraph("cat") + paragraph("owl"), paragraph("ox")]
    assert lines(docx(word_table(columns))) == ["cat", "owl", "ox"]
    assert cells(docx(word_table([word_table(*PETS) + paragraph("")]))) == PETS
