"""Walks through XML of any size in little memory, and refuses XML that would expand."""

from collections.abc import Container, Iterator
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from hangman_textual.words.model import ListError
from hangman_textual.words.reader import limits

_PIECE = 1 << 16
_DEEPEST = 200


def walk(xml: bytes, whole: Container[str]) -> Iterator[tuple[int, int, Element]]:
    """Gives each element in order, after its line and its depth (1 for the root).

    An element named in `whole` comes with all that is inside it. Any other comes bare, and what is
    inside it follows. Names lose their prefixes. Raises ExpatError if the XML is broken.
    """
    parser = expat.ParserCreate()  # unlike ElementTree's, it gives lines and declarations
    ready: list[tuple[int, int, Element]] = []
    builder = TreeBuilder()
    # `whole_depth` is that of the last element in `ready` until all of it is built, and then 0.
    depth = whole_depth = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal builder, depth, whole_depth
        depth += 1
        if depth > _DEEPEST:
            raise RecursionError
        tag = _local(name)
        attributes = attributes and {_local(key): text for key, text in attributes.items()}
        if whole_depth:
            builder.start(tag, attributes)
        else:
            builder, whole_depth = TreeBuilder(), depth if tag in whole else 0
            ready.append((parser.CurrentLineNumber, depth, builder.start(tag, attributes)))

    def end(name: str) -> None:
        nonlocal depth, whole_depth
        if whole_depth:
            builder.end(_local(name))
        if depth == whole_depth:
            whole_depth = 0
        depth -= 1

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: builder.data(text)
    # Files edited by hand use HTML's entities, such as &eacute;.
    parser.SkippedEntityHandler = lambda name, _: builder.data(unescape(f"&{name};"))
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declarations
    last_given = 0
    for place in range(0, len(xml), _PIECE):
        parser.Parse(xml[place : place + _PIECE], place + _PIECE >= len(xml))
        finished = ready[:-1] if whole_depth else ready[:]
        last_given = place if finished else last_given
        limits.XML_PART.check(place - last_given)
        limits.XML_NAMES.check(len(parser.intern))
        yield from finished
        del ready[: len(finished)]


def refuse_declarations(*_: object) -> None:
    raise ListError(
        "its XML declares entities or defaults, which could expand past the size limit. "
        "Save it again, or remove the part of the DOCTYPE that is in square brackets."
    )


def whole_number(text: str | None, default: int) -> int:
    """The value of an attribute that counts something."""
    if text and (not text.isdecimal() or len(text) > 20):
        raise expat.ExpatError(text)
    return int(text or default)


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]
