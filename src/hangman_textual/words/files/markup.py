"""Walks through XML of any size in little memory, and refuses XML that would expand."""

from collections.abc import Container, Iterator
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from hangman_textual.words import limits
from hangman_textual.words.model import ListError
from hangman_textual.words.refusals import DamageError

_PIECE = 1 << 16
_DEEPEST = 200


def walk(
    xml: bytes, whole: Container[str], encoding: str | None = None
) -> Iterator[tuple[int, int, Element]]:
    """Gives each element in order, after its line and its depth (1 for the root).

    An element named in `whole` comes with all that is inside it. Any other comes bare, and what is
    inside it follows. Names lose their prefixes. Raises ExpatError if the XML is broken.
    """
    parser = expat.ParserCreate(encoding)  # unlike ElementTree's, it gives lines and declarations
    ready: list[tuple[int, int, Element]] = []
    # The element that is being built, with its line and depth.
    builder: TreeBuilder | None = None
    depth = its_line = its_depth = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal builder, depth, its_line, its_depth
        depth += 1
        if depth > _DEEPEST:
            raise RecursionError
        tag = _local(name)
        attributes = attributes and {_local(key): text for key, text in attributes.items()}
        if builder is None and tag in whole:
            builder, its_line, its_depth = TreeBuilder(), parser.CurrentLineNumber, depth
        if builder is None:
            ready.append((parser.CurrentLineNumber, depth, Element(tag, attributes)))
        else:
            builder.start(tag, attributes)

    def end(name: str) -> None:
        nonlocal builder, depth
        if builder is not None:
            element = builder.end(_local(name))
            if depth == its_depth:
                ready.append((its_line, depth, element))
                builder = None
        depth -= 1

    def add_text(text: str) -> None:
        if builder is not None:
            builder.data(text)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = add_text
    # Files edited by hand use HTML's entities, such as &eacute;.
    parser.SkippedEntityHandler = lambda name, _: add_text(unescape(f"&{name};"))
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declarations
    last_given = 0
    for place in range(0, len(xml), _PIECE):
        parser.Parse(xml[place : place + _PIECE], place + _PIECE >= len(xml))
        last_given = place if ready else last_given
        limits.XML_PART.check(place - last_given)
        limits.XML_NAMES.check(len(parser.intern))
        yield from ready
        ready.clear()


def refuse_declarations(*_: object) -> None:
    raise ListError(
        "its XML declares entities or defaults, which could expand past the size limit. "
        "Save it again, or remove the part of the DOCTYPE that is in square brackets."
    )


def whole_number(text: str | None, default: int) -> int:
    """The value of an attribute that counts something."""
    if text and (not text.isdecimal() or len(text) > 20):
        raise DamageError(text)
    return int(text or default)


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]
