"""Shows an Excel number much as its cell does: 50%, £2.50, 007, 3/4. Dates are given as ISO."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# The formats that a workbook names only by number (ECMA-376, 18.8.30).
_BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%"},
    **{12: "# ?/?", 13: "# ??/??", 37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00"},
    **dict.fromkeys((14, 15, 16, 17, 22, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys((18, 19, 20, 21, *range(32, 36), 45, 47), "h:mm"),
    46: "[h]:mm",
}
_TOKEN = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].|AM?/PM?|(General|.)'
_LONGEST_CODE = 255


def format_code(number: int, custom: Mapping[int, str]) -> str:
    return custom.get(number, _BUILT_IN.get(number, ""))[:_LONGEST_CODE]


def shown(value: float, code: str, *, from_1904: bool = False) -> str:
    before, pattern, after = _parts(code)
    try:
        if re.search("[ymdhs]", pattern):
            return _moment(value, pattern, from_1904)
        return "-" * (value < 0) + (before + _digits(abs(value), pattern) + after).strip()
    except (ArithmeticError, ValueError):  # too large for a date, or no number at all
        return f"{value:.15g}"


@lru_cache(maxsize=256)
def _parts(code: str) -> tuple[str, str, str]:
    """The text before a positive number, the pattern of its digits, and the text after."""
    before = pattern = after = ""
    for token in re.finditer(_TOKEN, code, re.IGNORECASE):
        sign = (token[4] or "").lower()
        if sign == ";":
            break
        if sign in ("general", "@"):
            pattern += "@"
        elif sign and sign in "0#?.,/%e+ymdhs[":
            pattern += sign
        elif pattern:
            after += token[token.lastindex] if token.lastindex else ""
        else:
            before += token[token.lastindex] if token.lastindex else ""
    return before, pattern, after


def _digits(value: float, pattern: str) -> str:
    percent = "%" * ("%" in pattern)
    general = f"{value * 100 if percent else value:.15g}"
    if "e" in pattern or not re.search("[0#?]", pattern):
        return general + percent
    if "/" in pattern:
        below = pattern.partition("/")[2]
        fraction = Fraction(value).limit_denominator(10 ** len(below) - 1 if below else 100)
        whole, part = divmod(fraction, 1)
        return f"{whole} {part}" if whole and part else str(fraction)
    units, _, decimals = pattern.partition(".")
    needed, optional = decimals.count("0"), decimals.count("#") + decimals.count("?")
    step = Decimal(10) ** -(needed + optional)
    rounded = Decimal(general).quantize(step, context=Context(100, ROUND_HALF_UP))
    units_shown, _, places = format(rounded, ",f" if "," in units else "f").partition(".")
    places = places.rstrip("0").ljust(needed, "0")
    return units_shown.zfill(units.count("0")) + "." * bool(places) + places + percent


def _moment(days: float, pattern: str, from_1904: bool) -> str:
    seconds = round(days * 86_400)
    if not re.search("[yd]|mmm", pattern):
        hours = seconds // 3600 if "[" in pattern else seconds // 3600 % 24
        return f"{hours}:{seconds // 60 % 60:02}:{seconds % 60:02}".removesuffix(":00")
    # Excel counts a 29 February 1900, which never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    moment = start + timedelta(seconds=seconds)
    # A list of months or weekdays is often made of dates, shown by name.
    if name := {"mmmm": "%B", "mmm": "%b", "dddd": "%A", "ddd": "%a"}.get(pattern):
        return moment.strftime(name)
    return str(moment).removesuffix(" 00:00:00")
