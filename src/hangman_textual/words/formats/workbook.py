"""Excel workbooks (.xlsx), which Google Sheets and LibreOffice write too."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.draft import Draft, Row, check_count
from hangman_textual.words.formats.headers import find_header
from hangman_textual.words.formats.table import read_table
from hangman_textual.words.model import MAX_BYTES, MAX_CELLS, ListError, Skipped, TooBigError
from hangman_textual.words.unsupported import zip_refusal

_MOST_PARTS = 5000
_LAST_ROW = 1_048_576
_LAST_COLUMN = 16_384
_UNCALCULATED = rb'<c r="([A-Z]+\d+)"[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'


def read_workbook(data: bytes, draft: Draft) -> None:
    try:
        _inspect(data, draft)
        with warnings.catch_warnings(action="ignore"):
            sheets = _load_sheets(data, draft)
    except ListError:
        raise
    except Exception:  # zipfile and openpyxl raise a dozen kinds of error on a damaged file
        raise ListError(
            "it is a damaged workbook or zip file. Open it in a spreadsheet and save it again "
            "as .xlsx or CSV."
        ) from None
    # Beside a sheet with a header, a sheet with none is usually instructions or notes.
    chosen = [name for name, rows in sheets.items() if find_header(rows) is not None] or [*sheets]
    if len(chosen) > 1:
        draft.warnings.append(f"The sheets {_listed(chosen)} were read as one list.")
    if others := [name for name in sheets if name not in chosen]:
        draft.warnings.append(
            f'Sheets with no header row such as "Word" and "Clue" were not read: {_listed(others)}.'
        )
    draft.spreadsheet = True
    for name in chosen:
        first = len(draft.skipped)
        read_table(sheets[name], draft)
        if len(chosen) > 1:
            draft.title = ""
            draft.skipped[first:] = [
                Skipped(line, f"{reason} (sheet {quoted(name)})")
                for line, reason in draft.skipped[first:]
            ]


def _inspect(data: bytes, draft: Draft) -> None:
    """Refuses what is no workbook or would expand too far, before openpyxl is even imported."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, names = archive.infolist(), archive.namelist()
        # zipfile never inflates a part past its stated size, provided that it is read in pieces.
        if any(part.compress_type not in (0, zipfile.ZIP_DEFLATED) for part in parts):
            raise zip_refusal("")
        if not any(name.startswith("xl/workbook") and name.endswith(".xml") for name in names):
            kind = archive.open("mimetype").read(100) if "mimetype" in names else b""
            raise zip_refusal(" ".join([*names, kind.decode("latin-1")]))
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MAX_BYTES:
            raise TooBigError(f"{MAX_BYTES // 1_000_000} MB once it is unpacked")
        for part in parts:
            _check_stated_size(archive, part)
            content = archive.read(part)
            if re.search(rb"<!(?:ENTITY|ATTLIST)", content.replace(b"\0", b"")):
                raise ListError(
                    "its XML declares entities, which could expand past the size limit. "
                    "Open it in a spreadsheet and save it again."
                )
            if "worksheets/" in part.filename:
                _check_shape(content)
            if formula := re.search(_UNCALCULATED, content) if b"</f>" in content else None:
                draft.warnings.append(
                    f"Formulas with no saved result, such as the one in {formula[1].decode()}, "
                    "were read as empty. Open the workbook in a spreadsheet and save it again."
                )


def _check_stated_size(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    """A part that understates its size fails its checksum here, a megabyte at a time."""
    with archive.open(part) as stream:
        while stream.read(1 << 20):
            pass


def _check_shape(sheet: bytes) -> None:
    """Counting tags takes a moment, where openpyxl would take many seconds to get that far."""
    check_count(sheet.count(b"</row>"))
    if sheet.count(b"<row") > _LAST_ROW + 1:
        raise TooBigError(f"{_LAST_ROW:,} rows")
    rows = sheet.partition(b"</sheetData>")[0].split(b"<row")
    if any(row.count(b"<c") > _LAST_COLUMN for row in rows[1:]):
        raise TooBigError(f"{_LAST_COLUMN:,} columns")


def _load_sheets(data: bytes, draft: Draft) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet that has any."""
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: dict[str, list[Row]] = {}
    cell_count = characters = row_count = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            draft.warnings.append(f"The hidden sheet {quoted(sheet.title)} was not read.")
            continue
        # Some programs state a wrong size for the sheet.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cell_count += len(values) + 1
            if cell_count > MAX_CELLS or number > _LAST_ROW:
                raise TooBigError(f"{_LAST_ROW:,} rows or {MAX_CELLS:,} cells")
            if values.count(None) == len(values):
                continue
            cells = [_text_of(value) for value in values]
            # Any number of cells can share one long string.
            characters += sum(map(len, cells))
            if characters > MAX_BYTES:
                raise TooBigError(f"{MAX_BYTES // 1_000_000} MB once it is unpacked")
            if any(map(str.strip, cells)):
                sheets.setdefault(sheet.title, []).append((number, cells))
                row_count += 1
                check_count(row_count)
    return sheets


def _text_of(value: object) -> str:
    if isinstance(value, str):
        # Excel writes a carriage return in a cell as _x000D_.
        return re.sub("_x00[01][0-9A-F]_", " ", value) if "_x00" in value else value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(quoted, names))
