import datetime
import re
import struct
import zipfile

import pytest
import python_calamine
import xlrd

from hangman_textual.words.entry import Entry
from hangman_textual.words.word_list import MAX_BYTES, ListError
from tests.words.made_files import (
    SHEET,
    cells,
    ods,
    ods_row,
    opened,
    raw_xlsx,
    unzipped,
    xls,
    xlsx,
    zipped,
)
from tests.words.reading import read_list

PETS = [["cat", "pet"], ["owl", "bird"]]
WITH_REMARKS = [
    ["cat", "private", "private", "pet"],
    ["private", "private", "private", "private"],
    ["owl", "private", "private", "bird"],
]


def edited(old, new):
    parts = unzipped(xlsx(A=PETS))
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_cells_of_every_type():
    text = "a_x000D__x000A_<b> & c"
    row = [7.0, datetime.date(2024, 2, 29), True, text, "#N/A", "#SPILL!", "#1!"]
    assert cells(xlsx(A=[row])) == [["7", "2024-02-29", "TRUE", "a\n<b> & c", "", "", "#1!"]]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.1 + 0.2, "0.3"),
        (datetime.date(2024, 2, 29), "2024-02-29"),
        (datetime.time(12), "12:00"),
        (datetime.timedelta(1.5), "36:00"),
    ],
)
def test_a_date_or_fraction_is_warned_of_only_where_it_is_played(value, text):
    played = read_list(xlsx(A=[["Word", "Clue"], ["when", value], *PETS]), "test")
    assert played.entries[0] == Entry("when", text)
    assert f'date or fraction, such as "{text}"' in played.warnings[0]
    unused = xlsx(A=[["Word", "Clue", "Added"], ["seven", 7, value], *PETS])
    assert read_list(unused, "test").warnings == ()


def test_a_strict_workbook():
    parts = unzipped(xlsx(A=PETS))
    strict = rb"http://purl.oclc.org/ooxml/\1/"
    for name, xml in parts.items():
        parts[name] = re.sub(rb"http://schemas.openxmlformats.org/(\w+)/2006/", strict, xml)
    assert cells(zipped(parts)) == PETS


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ('<row><c t="s"><v>0</v></c><c/><c s="0"/><c t="s"><v>2</v></c></row>', "cat,,,owl"),
        ("<row r='1'><c t='s' r='C1'><v>0</v></c></row>", ",,cat"),
        ('<row r="1">\n<c r="A1" s="1"/>\n<c r="B1" t="s">\n<v>2</v>\n</c>\n</row>', ",owl"),
        ('<row><c t="str"><f>LOWER("OX")</f><v>ox</v></c><c t="e"><v>#NEW</v></c></row>', "ox"),
        ('<row><!-- <c> --><c t="inlineStr"><is><t><![CDATA[<a>]]></t></is></c></row>', "<a>"),
        ('<row><c t="d"><v>2024-02-29T00:00:00</v></c></row>', "2024-02-29"),
    ],
)
def test_other_ways_to_write_a_cell(rows, expected):
    runs = '<r><rPr><b/></rPr><t>o</t></r><r><t xml:space="preserve">wl</t></r><rPh><t>x</t></rPh>'
    document = opened(raw_xlsx(rows, f"<si><t>cat</t></si><si/><si>{runs}</si>"))
    assert list(document.tables[0].rows()) == [(1, expected.split(","))]
    assert document.warnings == ()


def test_tags_with_a_prefix():
    parts = unzipped(xlsx(A=PETS))
    assert cells(zipped(parts | {SHEET: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", parts[SHEET])})) == PETS


def test_a_formula_with_no_saved_result_is_reported():
    assert 'the one in B1 of "A"' in opened(xlsx(A=[["cat", "=A1"]])).warnings[0]


def test_a_merged_cell_reaches_each_of_its_rows_even_from_a_hidden_one():
    def edit(sheet):
        sheet.merge_cells("A1:B1")
        sheet.merge_cells("B2:B4")
        sheet.row_dimensions[2].hidden = True

    document = opened(xlsx(edit, A=[["Title"], ["cat", "Week 1"], ["owl"], ["ox"], ["hen"]]))
    assert list(document.tables[0].rows()) == [
        (1, ["Title"]),
        (3, ["owl", "Week 1"]),
        (4, ["ox", "Week 1"]),
        (5, ["hen"]),
    ]
    assert 'filtered-out rows were not read: 1 in "A"' in document.warnings[0]


def hide_in_xlsx(sheet):
    sheet.column_dimensions.group("B", "C", hidden=True)
    sheet.row_dimensions[2].hidden = True


def hide_in_xls(sheet):
    for row, texts in enumerate(WITH_REMARKS, 3):
        for column, text in enumerate(texts):
            sheet.write(row, column, text)
    for row in (0, 1, 4):
        sheet.row(row).hidden = True
    sheet.col(1).hidden = True
    sheet.col(2).width = 0


def hidden_in_ods():
    columns = (
        "<table:table-column/><table:table-column-group><table:table-column table:visibility="
        '"collapse" table:number-columns-repeated="2"/></table:table-column-group>'
    )
    first, second, third = WITH_REMARKS
    filtered = ods_row(*second, row='table:visibility="filter" table:number-rows-repeated="3"')
    unused = ods_row(row='table:visibility="collapse" table:number-rows-repeated="1048000"')
    return ods(columns + ods_row(*first) + filtered + ods_row(*third) + unused)


@pytest.mark.parametrize(
    ("make", "row_count"),
    [
        (lambda: xlsx(hide_in_xlsx, A=WITH_REMARKS), 1),
        (lambda: xls(edit=hide_in_xls), 3),
        (hidden_in_ods, 3),
    ],
)
def test_hidden_rows_and_columns_are_left_out_and_named(make, row_count):
    assert cells(make()) == [["cat", "", "", "pet"], ["owl", "", "", "bird"]]
    assert list(map(list, read_list(make(), "test").entries)) == PETS
    warnings = " ".join(opened(make()).warnings)
    assert 'Hidden columns were not read: B in "A" and C in "A".' in warnings
    assert f'rows were not read: {row_count} in "A".' in warnings


def test_a_hidden_column_with_nothing_in_it_is_not_mentioned():
    data = xlsx(lambda sheet: sheet.column_dimensions.group("C", "XFD", hidden=True), A=PETS)
    assert (cells(data), opened(data).warnings) == (PETS, ())


@pytest.mark.parametrize(
    ("library", "function", "error", "make"),
    [
        (python_calamine, "load_workbook", python_calamine.CalamineError, lambda: xlsx(A=PETS)),
        (python_calamine, "load_workbook", python_calamine.XmlError, lambda: ods(ods_row("cat"))),
        (python_calamine, "load_workbook", python_calamine.MergedCellsNotSupported, xls),
        (xlrd, "open_workbook", IndexError, xls),
        (zipfile.ZipFile, "open", NotImplementedError, lambda: xlsx(A=PETS)),
    ],
)
def test_a_fault_of_a_library_is_not_called_damage(library, function, error, make, monkeypatch):
    def fail(*_, **__):
        raise error("its own words")

    data = make()
    monkeypatch.setattr(library, function, fail)
    with pytest.raises(ListError, match=r"its own words.*fault may be hangman's") as raised:
        read_list(data, "test")
    assert "damaged" not in str(raised.value)


def test_each_visible_sheet_is_a_table():
    document = opened(xlsx(One=PETS, Empty=[], Hidden=[["secret"]], Two=[["ox"]]))
    assert [table.name for table in document.tables] == ["One", "Two"]
    assert document.warnings == ('Hidden sheets were not read: "Hidden".',)
    with pytest.raises(ListError, match="all its words are in hidden rows"):
        opened(xlsx(lambda sheet: setattr(sheet.row_dimensions[1], "hidden", True), A=[["ox"]]))


@pytest.mark.parametrize(
    "rows",
    [
        [[], [None, None, "cat", "pet"], [None, None, "owl", "bird"]],
        [["Pets"], [None, "Clue", "Word"], [1, "pet", "cat"], [2, "bird", "owl"]],
        [[1, "cat", "pet"], [2, "owl", "bird"]],
        [["1. cat - pet"], ["2. owl - bird"]],
    ],
)
def test_layouts(rows):
    assert read_list(xlsx(A=rows), "test").entries == (Entry("cat", "pet"), Entry("owl", "bird"))


def test_words_across_a_row():
    listed = read_list(xlsx(A=[["cat", "owl", "ox"]]), "test")
    assert [entry.word for entry in listed.entries] == ["cat", "owl", "ox"]


def test_a_wrong_stated_size_loses_no_row():
    assert cells(edited(b'ref="A1:B2"', b'ref="A1"')) == PETS


def test_an_old_workbook():
    assert cells(xls()) == [["Week 1", "half", "0.5"], ["Week 1", "żółw", "TRUE"]]
    assert opened(xls()).warnings == ('Hidden sheets were not read: "Hidden".',)


@pytest.mark.parametrize(
    ("stream", "message"),
    [("WordDocument", r"\.doc\)"), ("EncryptedPackage", "password"), ("Other", "other Office")],
)
def test_other_old_office_files(stream, message):
    def entry(name):
        return struct.pack("<64sH", name.encode("utf-16-le"), 2 * len(name) + 2)

    with pytest.raises(ListError, match=message):
        opened(xls().replace(entry("Workbook"), entry(stream)))


def test_an_old_workbook_with_a_password():
    second_record, file_pass = b"\xe1\0\2\0\xb0\4", b"\x2f\0\2\0\1\0"
    with pytest.raises(ListError, match="password"):
        opened(xls().replace(second_record, file_pass))


def test_a_stray_far_cell_is_refused_by_name():
    def far_ods(rows, columns):
        gap = f'<table:table-cell table:number-columns-repeated="{columns}"/>'
        last = ods_row("x").replace("<table:table-cell", gap + "<table:table-cell")
        return ods(ods_row("cat") + ods_row(row=f'table:number-rows-repeated="{rows}"') + last)

    for data, cell in [
        (xlsx(lambda sheet: sheet.cell(1_048_576, 78, "x"), A=PETS), "BZ1048576"),
        (far_ods(1_048_574, 77), "BZ1048576"),
        (xls(far=(65_535, 255)), "IV65536"),
    ]:
        with pytest.raises(ListError, match=f"as far as {cell}, which is over the limit"):
            opened(data)


def test_a_far_cell_that_is_only_formatted_does_no_harm():
    assert (
        cells(edited(b"</sheetData>", b'<row><c r="BZ1048576" s="0"/></row></sheetData>')) == PETS
    )


def test_an_opendocument_spreadsheet():
    comment = "<office:annotation><text:p>a comment</text:p></office:annotation>"
    rows = [
        ods_row("Week 1", cell='table:number-rows-spanned="2"'),
        ods_row("", f"a<text:s/><text:span>b</text:span>c{comment}</text:p><text:p>d", "Err:502"),
        ods_row(row='table:number-rows-repeated="1001"'),
        ods_row(
            "ox", row='table:number-rows-repeated="2"', cell='table:number-columns-repeated="2"'
        ),
    ]
    hidden = f'<table:table table:name="B" table:style-name="no">{ods_row("secret")}</table:table>'
    document = opened(ods("\n".join(rows), hidden))
    (table,) = document.tables
    assert list(table.rows()) == [
        (1, ["Week 1"]),
        (2, ["Week 1", "a bc\nd"]),
        (1004, ["ox", "ox"]),
        (1005, ["ox", "ox"]),
    ]
    assert len(document.warnings) == 1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: edited(b"</sheetData>", b" " * MAX_BYTES + b"</sheetData>"), "50 MB once it is"),
        (lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'), "entities"),
        (lambda: edited(b'<row r="2"', b'<row r="2000000000"'), "failed to open"),
        (lambda: edited(b"</sheetData>", b""), "cut-off"),
        (lambda: zipped(unzipped(ods("")) | {"content.xml": "<d><table:table>"}), "cut-off"),
        (
            lambda: raw_xlsx(
                '<row><c t="s"><v>0</v></c></row>' * 9999, f"<si><t>{'a' * 10**6}</t></si>"
            ),
            "50 MB once it is",
        ),
        (lambda: xlsx(lambda sheet: sheet.cell(1, 16_384, 1), A=PETS * 650), "B1300 and XFD1"),
        (lambda: ods(ods_row("a", cell='table:number-columns-repeated="9999999999"')), "50 MB"),
        (lambda: ods(ods_row("a" * 999, row='table:number-rows-repeated="9999999999"')), "50 MB"),
    ],
)
def test_workbooks_that_expand_or_stop_short_are_refused(make, message):
    with pytest.raises(ListError, match=message):
        opened(make())


def test_pictures_are_neither_unpacked_nor_counted(tmp_path):
    parts = unzipped(xlsx(A=PETS)) | {"xl/media/image1.png": b"picture" + bytes(MAX_BYTES)}
    path = tmp_path / "pictures.xlsx"
    path.write_bytes(zipped(parts, zipfile.ZIP_STORED).replace(b"picture", b"damaged"))
    assert list(map(list, read_list(path).entries)) == PETS


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"ppt/presentation.xml": ""}, "PowerPoint"),
        ({"mimetype": "application/vnd.oasis.opendocument.text"}, r"\.odt.*\.docx"),
        ({"xl/workbook.bin": ""}, r"\.xlsb"),
        ({"words.txt": "cat"}, "zip archive"),
        ({"xl/workbook.xml": "<"}, "damaged"),
    ],
)
def test_other_zip_files(parts, message):
    with pytest.raises(ListError, match=message):
        read_list(zipped(parts), "test")


@pytest.mark.parametrize(
    "welcome",
    [
        [["Hello everyone\n\nThese come from a book - the blue one. Enjoy"]],
        [["7fa0c1"], ["0b3e99"]],
    ],
)
def test_a_sheet_of_paragraphs_or_codes_is_left_out(welcome):
    listed = read_list(xlsx(Welcome=welcome, Pets=PETS), "test")
    assert [list(entry) for entry in listed.entries] == PETS
