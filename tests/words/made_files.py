"""Small files in other programs' formats, made afresh for the tests."""

import io
import json
import sqlite3
import sys
import zipfile
from types import SimpleNamespace

import openpyxl
import xlwt

from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.opening import open_stream, open_text

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

SHEET = "xl/worksheets/sheet1.xml"


def opened(file, separator=""):
    """The file's document, with the warnings and the skipped lines that opening it gave."""
    builder = ListBuilder()
    if isinstance(file, str):
        document = open_text(file, separator, builder)
    else:
        document = open_stream(io.BytesIO(file), None, separator, builder)
    return SimpleNamespace(
        **document._asdict(), warnings=tuple(builder.warnings), left_out=builder.left_out
    )


def cells(file):
    """The rows of all the file's tables, without their numbers."""
    return [list(row) for table in opened(file).tables for _, row in table.rows()]


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        return {name: file.read(name) for name in file.namelist()}


def xlsx(edit=None, /, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.worksheets[0])
    book.save(data := io.BytesIO())
    return data.getvalue()


def raw_xlsx(rows, strings=""):
    parts = unzipped(xlsx(A=[]))
    link = '<Relationship Id="s" Type="a/sharedStrings" Target="text.xml"/></Relationships>'
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"</Relationships>", link.encode())
    parts[SHEET] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts | {"xl/text.xml": f"<sst>{strings}</sst>"})


def xls(far=None, edit=None):
    """A merged cell, a percentage, an error and a hidden sheet."""
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    sheet.write_merge(0, 1, 0, 0, "Week 1")
    for row, word in enumerate(["half", "żółw"]):
        sheet.write(row, 1, word)
    sheet.write(0, 2, 0.5, xlwt.easyxf(num_format_str="0%"))
    sheet.write(1, 2, True)
    sheet.row(1).set_cell_error(3, "#REF!")
    if far:
        sheet.write(*far, "x")
    if edit:
        edit(sheet)
    hidden = book.add_sheet("Hidden")
    hidden.write(0, 0, "secret")
    hidden.visibility = 1
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows, others=""):
    styles = '<style:style style:name="no"><style:table-properties table:display="false"/>'
    content = (
        f'<d>{styles}</style:style><table:table table:name="A">{rows}</table:table>{others}</d>'
    )
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    )


def ods_row(*texts, row="", cell=""):
    inside = "".join(
        f'<table:table-cell office:value-type="string" {cell}><text:p>{text}</text:p>'
        "</table:table-cell>"
        for text in texts
    )
    return f"<table:table-row {row}>{inside}</table:table-row>"


def docx(*blocks):
    styles = "".join(
        f'<w:style w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in [("Titel", "Title"), ("berschrift1", "heading 1")]
    )
    body = f"<w:document><w:body>{''.join(blocks)}</w:body></w:document>"
    return zipped({"word/document.xml": body, "word/styles.xml": f"<w:styles>{styles}</w:styles>"})


def paragraph(text, role=None):
    setting = {
        None: "",
        "title": '<w:pStyle w:val="Titel"/>',
        "heading": '<w:pStyle w:val="berschrift1"/>',
        "item": '<w:numPr><w:numId w:val="3"/></w:numPr>',
    }[role]
    return f"<w:p><w:pPr>{setting}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def word_table(*rows):
    def cell(text):
        return f"<w:tc>{text if text.startswith('<') else paragraph(text)}</w:tc>"

    return (
        "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"
    )


def collection(notes, *, new, extra=""):
    """`notes` holds each note's deck and then its fields."""
    database = sqlite3.connect(":memory:")
    database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
    database.executescript("""
        PRAGMA page_size = 512;
        CREATE TABLE notes (id integer primary key, mid, flds);
        CREATE TABLE cards (id integer primary key, nid, did, odid);""")
    decks = list(dict.fromkeys(note[0] for note in notes))
    for key, (deck, *fields) in enumerate(notes):
        database.execute("INSERT INTO notes VALUES (?, 7, ?)", (key, "\x1f".join(fields)))
        database.execute("INSERT INTO cards VALUES (?1, ?1, ?2, 0)", (key, decks.index(deck) + 1))
    if new:
        database.executescript("""
            CREATE TABLE decks (id integer primary key, name text COLLATE unicase UNIQUE);
            CREATE TABLE notetypes (id integer primary key, name text COLLATE unicase);
            CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord))
                WITHOUT ROWID;
            INSERT INTO notetypes VALUES (7, 'Basic');
            INSERT INTO fields VALUES (7, 1, 'Back'), (7, 0, 'Front');""")
        names = [deck.replace("::", "\x1f") for deck in decks]
        database.executemany("INSERT INTO decks VALUES (?, ?)", enumerate(names, 1))
    else:
        types = {7: {"name": "Basic", "flds": [{"name": "Front"}, {"name": "Back"}]}}
        by_id = {key: {"name": deck} for key, deck in enumerate(decks, 1)}
        database.execute("CREATE TABLE col (decks, models)")
        database.execute("INSERT INTO col VALUES (?, ?)", (json.dumps(by_id), json.dumps(types)))
    database.executescript(extra)
    data = database.serialize()
    database.close()
    return data


def apkg(notes, part="collection.anki21b", extra=""):
    new = part.endswith("b")
    data = collection(notes, new=new, extra=extra)
    stub = collection([("Default", "Please update Anki", "")], new=False)
    return zipped({"collection.anki2": stub} | {part: zstd.compress(data) if new else data})
