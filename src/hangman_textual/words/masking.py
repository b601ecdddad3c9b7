"""Keeps a clue from giving its word away."""

import re
import unicodedata
from functools import lru_cache

BLANK = "___"

# Letters of the playable scripts only, so that a word is found beside Chinese with no space.
_TOKEN = r"[0-9A-Za-zÀ-ÖØ-öø-ʯ\u0300-\u052f\u1e00-\u1fff]+"
_LEADING_WORDS = {
    "en": "to a an the",
    "de": "der die das ein eine sich zu",
    "es": "el la los las un una",
    "fr": "le la les l un une des du se s",
    "it": "il lo la i gli le l un uno una",
    "pt": "o a os as um uma",
    "nl": "de het een zich",
    "sv": "en ett att",
    "da": "en et at",
    "no": "en ei et a",
    "ca": "el la els les l un una",
    "el": "ο η το οι τα",
}
# "o:a,as" says that a word in -o has forms in -a and -as. Accents are left out.
_ROMANCE = ":s,es o:a,as ar:o,a,as,amos,ado,ada,ando,an,am"
_NORDIC = ":en,et,er,ar,or,na,ne,n,t,r,s,a,e,ene,erna,arna a:or,orna,er,ade,at e:ar,arna"
_SLAVIC = "а,я,у,ю,ы,и,е,ом,ем,ой,ов,ей,ам,ах,ами"
_ENDINGS = {
    "de": ":e,en,n,er,ern,es,em,s,nen en:e,t,st,et,est,te,ten",
    "es": f"{_ROMANCE} z:ces er:o,e,en,emos,ido,iendo ir:o,e,en,imos,ido,iendo",
    "pt": f"{_ROMANCE} ao:oes,aes l:is m:ns er:o,e,em,emos,ido,endo ir:o,e,em,imos,ido,indo",
    "fr": ":s,x,e,es al:aux eux:euse,euses er:e,es,ee,ees,ent,ons,ez,ait ir:is,it,issons,issent",
    "it": "o:i,a,e,hi a:e,he,i e:i are:o,i,a,iamo,ano,ato,ata ere:o,i,e,ono,uto ire:o,i,e,ono,ito",
    "nl": ":s,en,e,je,tje en:t,de,te",
    "la": "a:ae,am,as,is,arum us:i,o,um,os,is,orum,a,ae um:i,o,a,is,orum o:as,at,ant,are,it",
    **dict.fromkeys(("ca", "gl"), _ROMANCE),
    **dict.fromkeys(("sv", "da", "no"), _NORDIC),
    **dict.fromkeys(("ru", "uk"), " ".join(f"{end}:{_SLAVIC}" for end in ("", *"аяоеь"))),
}
_SHORTEST_STEM = 3


def hide_word(clue: str, word: str, language: str) -> str:
    """The clue, with a blank wherever it has the word or a plain inflection of it.

    Capitals, accents and a leading article make no difference. A phrase is hidden only whole.
    """
    parts = [_folded(token) for token in re.findall(_TOKEN, word)]
    leading = f"{_LEADING_WORDS.get(language, '')} to".split()
    has_article = len(parts) > 1 and parts[0] in leading
    wanted = parts[1:] if has_article else parts
    tokens = list(re.finditer(_TOKEN, clue))
    folded = [_folded(token[0]) for token in tokens]
    pieces, shown_from, index = [], 0, 0
    while wanted and index + len(wanted) <= len(tokens):
        pairs = zip(folded[index : index + len(wanted)], wanted, strict=True)
        if all(_is_form_of(token, part, language) for token, part in pairs):
            pieces += [clue[shown_from : tokens[index].start()], BLANK]
            index += len(wanted)
            shown_from = tokens[index - 1].end()
        else:
            index += 1
    return "".join(pieces) + clue[shown_from:]


def _folded(token: str) -> str:
    token = token.casefold()
    if token.isascii():
        return token
    letters = unicodedata.normalize("NFD", token.replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _is_form_of(token: str, word: str, language: str) -> bool:
    if token[:1] != word[:1]:
        return False
    if token in _forms(word, language):
        return True
    # The list may have "apples" or "running" where the clue has "apple" or "run".
    is_inflected = word.endswith(("s", "ed", "ing")) and token not in ("the", "her", "but", "for")
    return is_inflected and len(token) >= _SHORTEST_STEM and word in _forms(token, language)


@lru_cache(maxsize=256)
def _forms(word: str, language: str) -> set[str]:
    forms = {word}
    if language not in _ENDINGS and len(word) > 1:
        forms.update(_english_forms(word))
    for rule in _ENDINGS.get(language, "").split():
        ending, _, others = rule.partition(":")
        stem = word.removesuffix(ending)
        if word.endswith(ending) and len(stem) >= _SHORTEST_STEM:
            forms.update(stem + other for other in others.split(","))
    return forms


def _english_forms(word: str) -> list[str]:
    if len(word) < _SHORTEST_STEM:
        return [word + ending for ending in ("es", "ing", "en") if word in ("go", "do", "be", "ox")]
    forms = [word + "s"]
    stems = [word]
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.append(word + "es")
    if word.endswith(("f", "fe")):
        forms.append(word.removesuffix("e")[:-1] + "ves")
    if word.endswith("e"):
        stems = [word[:-1]]
        forms += [word + "ing", word[:-2] + "ying"]
    elif re.search("[^aeiou]y$", word):
        stems = [word[:-1] + "i"]
        forms += [word[:-1] + "ies", word + "ing"]
    elif re.search("[^aeiou][aeiou][^aeiouwxy]$", word):
        # One syllable always doubles: "hated" is no form of "hat".
        is_short = len(re.findall("[aeiouy]+", word)) == 1
        stems = [word + word[-1]] if is_short else [word, word + word[-1]]
    return forms + [stem + ending for stem in stems for ending in ("ed", "ing", "er", "est")]
