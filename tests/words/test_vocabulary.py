"""Vocabulary as teachers and learners write it: the samples, and the corrections."""

import copy
import json
import pickle
import random
from dataclasses import FrozenInstanceError, fields, replace
from pathlib import Path

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.library.editing import without_needs_capitals
from hangman_textual.words.packs import load_pack
from hangman_textual.words.request import Corrections
from hangman_textual.words.word_list import ListError
from tests.words.reading import read_list

SAMPLES = Path(__file__).with_name("vocabulary")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def is_right(listed, expected):
    found = {entry.word: entry for entry in listed.entries}
    return sorted(entry.word for entry in listed.entries) == sorted(
        w for w, *_ in expected
    ) and all(
        (clue or "") in (found[word].clue or "") and (group or "") in (found[word].group or "")
        for word, clue, group in expected
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    sample = EXPECTED[name]
    listed = read_list(SAMPLES / name)
    if "options" in sample:
        option, value = (*sample["options"], True)[:2]
        is_warned = sample.get("unguessable") or option in " ".join(listed.warnings)
        assert is_warned or is_right(listed, sample["entries"])
        given = {option[2:].replace("-", "_"): value}
        language = given.pop("lang", None)
        listed = read_list(SAMPLES / name, language=language, corrections=Corrections(**given))
    assert is_right(listed, sample["entries"])
    faults = [each for each in listed.faults if "was merged with it" not in each]
    assert [each for each in faults if "is an image occlusion" not in each] == []


def read(text, language=None, **corrections):
    return read_list(text, "test", language=language, corrections=Corrections(**corrections))


def summary(listed):
    """Each entry as word=clue@group."""
    return " | ".join(
        e.word + (f"={e.clue}" if e.clue else "") + (f"@{e.group}" if e.group else "")
        for e in listed.entries
    )


# fmt: off
TRIMMED = {
    "der Hund, -e": "der Hund", "der Hund -e": "der Hund", "das Fahrrad(¨-er)": "das Fahrrad",
    "das Haus, die Häuser": "das Haus", "Hund, der": "Hund", "der Lehrer, -": "der Lehrer",
    "der Arzt, die Ärztin": "der Arzt", "fahren, fuhr, ist gefahren": "fahren",
    "an|rufen": "anrufen", "etw. auf/führen": "aufführen", "denken an + Akk.": "denken an",
    "jdm. helfen": "helfen", "les devoirs (mpl)": "les devoirs", "chat nm": "chat",
    "petit(e)": "petit", "heureux, -euse": "heureux", "alto/a": "alto", "el/la guía": "el guía",
    "el niño/la niña": "el niño", "el coche / el carro": "el coche", "mensa, -ae f.": "mensa",
    "rēs, reī": "rēs", "amicus, i, m": "amicus", "esse; sum; fui": "esse", "put, put, put": "put",
    "go, went, gone": "go", "(to) go": "go", "colo(u)r": "colour", "bank (2)": "bank",
    "bank²": "bank", "look after sb": "look after",
    "abandon v.": "abandon", "apple /ˈæpl/": "apple",
    "mouse (sg), mice (pl)": "mouse", "tear/tore/torn": "tear", "TV (= television)": "TV",
    "jugar (ue, u)": "jugar", "hervorheben {vt}": "hervorheben",
    "the race to/for space": "the race to space", "a satellite/a missile": "a satellite",
    "jemanden / etwas kennen": "jemanden kennen", "& (ampersand)": "ampersand",
    "sine + abl.": "sine", "der Stuhl ..e": "der Stuhl", "das Land, ..er": "das Land",
    "der Apfel, -Ä": "der Apfel", "der Ehemann, ä, er": "der Ehemann", "kalt ≠ warm": "kalt",
    "aimer que + [subjonctif]": "aimer que", "en vez de/en lugar de": "en vez de",
    "salve!/salvete!": "salve!",
    "Viertel vor/nach zwei": "Viertel vor zwei", "*agonize": "agonize",
}
WHOLE = [
    "Ready, steady, go", "ready, steady, go", "Yes, please", "easy come, easy go", "Hear, hear",
    "AC/DC", "km/h", "and/or", "24/7 shop", "A. A. Milne", "50 Cent", "Apollo 11", "Catch-22",
    "Washington, D.C.", "Paris, France", "the more, the merrier", "Vitamin C", "Plan B", "C++",
    "E=mc²", "f(x)", "(I Can't Get No) Satisfaction", "Ich finde, dass ...", "St. Louis", "T-shirt",
    "Dr. No", "10,000 Maniacs", "rock 'n' roll", "rock n roll", "¿Cómo estás?", "Monsters, Inc.",
    "Romeo + Juliet", "Oui, bien sûr", "No, thank you", "Bonjour, madame", "I came, I saw",
]
# fmt: on


@pytest.mark.parametrize("written", TRIMMED)
def test_the_secret_is_the_headword_and_nothing_is_lost(written):
    listed = read(f"{written}\ta clue\nowl\ta bird")
    assert (listed.entries[0].word, listed.entries[0].in_full) == (TRIMMED[written], written)
    assert len(listed.trimmed) == 1
    assert read(f"{written}\ta clue\nowl\ta bird", as_written=True).entries[0].word == written


@pytest.mark.parametrize("written", WHOLE)
@pytest.mark.parametrize("others", ["owl\ta bird", "der Hund, -e\tdog\ndie Kuh, ¨-e\tcow"])
def test_phrases_and_names_stay_whole(written, others):
    entry = read(f"{written}\ta clue\n{others}").entries[0]
    assert (entry.word, entry.note) == (written, None)


# fmt: off
SPELLINGS = [
    "cat", "owl", "hen", "ox", "bee", "fox", "red deer", "sea lion", "polar bear",
    "yak", "rat", "elk", "gnu", "pig", "dog", "blue tit", "tree frog", "wild boar", "emu",
]
KINDS = [
    # Several lines
    ("Q: A baby frog\nA: tadpole\n\nQ: A baby swan\nthat is grey\nA: cygnet",
     "tadpole=A baby frog | cygnet=A baby swan that is grey"),
    ("Q: weir\nA: A low dam in a river\nQ: ford\nA: A shallow place to cross",
     "weir=A low dam in a river | ford=A shallow place to cross"),
    ("Q: What is a baby frog?\nA: tadpole", "tadpole=What is a baby frog?"),
    ("Word: weir\nMeaning: a dam\n\nWord: ford\nMeaning: a crossing",
     "weir=a dam | ford=a crossing"),
    ("## weir\n- **Meaning**: a dam\n- **Example**: It spilt.\n## ford\n- **Meaning**: a crossing\n"
     "- **Example**: We waded.", "weir=a dam | ford=a crossing"),
    ("### weir\nA low dam.\n\n### ford\nA shallow crossing.",
     "weir=A low dam. | ford=A shallow crossing."),
    ("# E\n## eager\n渴望\n### eagerly\n热切地\n## entail\nv 需要\nn 限定\n## extra\n多余的",
     "eager=渴望 | eagerly=热切地 | entail=v 需要 n 限定 | extra=多余的"),
    ("weir\n: a low dam\nford\n: a crossing", "weir=a low dam | ford=a crossing"),
    ("weir - a low dam\n    for a mill: or not\nford - a crossing\nbank - a side",
     "weir=a low dam for a mill: or not | ford=a crossing | bank=a side"),
    ("- weir - a dam\n  - The weir is old\n- ford - a crossing",
     "weir=a dam - The weir is old | ford=a crossing"),
    ("- weir\n  - a low dam\n  - The weir roars.\n- ford\n  - a way across\n  - We use the ford.\n"
     "- bank\n  - a side\n  - Sit on the bank.",
     "weir=a low dam | ford=a way across | bank=a side"),
    ("My words for this week.\n# weir\n### n. a low dam\nThe weir roars.\n"
     "# ford\n### v. to wade\nWe ford it.",
     "weir=n. a low dam The weir roars. | ford=v. to wade We ford it."),
    ("кот\ncat\nkot\n\nдом\nhouse\ndom\n\nмост\nbridge\nmost", "кот=cat | дом=house | мост=bridge"),
    ("weir - a dam\nExample: It roars.\nford - a crossing\nExample: We wade.\nbank - a side",
     "weir=a dam | ford=a crossing | bank=a side"),
    ("".join(f"- {word} [wɜːd]\n" + "  - Meaning: a beast\n    - Translation: зверь\n" * 3
             for word in SPELLINGS[:3]),
     " | ".join(f"{word}=a beast a beast a beast" for word in SPELLINGS[:3])),
    ("- it is not my kind of thing - не моё,\nсовсем не моё\n- what on earth is that - что это",
     "it is not my kind of thing=не моё, совсем не моё | what on earth is that=что это"),
    # What divides a line
    ("Jaws\nStar Wars: A New Hope\nToy Story\nUp\nHome Alone: Lost in New York",
     "Jaws | Star Wars: A New Hope | Toy Story | Up | Home Alone: Lost in New York"),
    ("cat - pet\nowl - bird\nhen\nox\nemu\nyak", "cat=pet | owl=bird | hen | ox | emu | yak"),
    ("- cat - pet\n- owl - bird\n\nhen - layer\n- ox - beast",
     "cat=pet | owl=bird | hen=layer | ox=beast"),
    ("snabb <> rychlý\nstor <> velký", "snabb=rychlý | stor=velký"),
    ("Haus  Häuser\thouse\nBaum\ttree", "Haus=house | Baum=tree"),
    ("- **weir** a dam: low\n- **flood plain** flat land",
     "weir=a dam: low | flood plain=flat land"),
    ("weir (n.) a low dam\nwade (v.) to walk in water", "weir=a low dam | wade=to walk in water"),
    ("take (a) break\nhave (a) go", "take break | have go"),
    ("pera (pear)\nuovo* (egg) - uova\nmela (apple)", "pera=pear | uovo=egg - uova | mela=apple"),
    ("läsa,läser,läste;to read\nbo,bor,bodde;to live,stay", "läsa=to read | bo=to live,stay"),
    ("via f. (viae);Weg\naut;1) oder, 2) sonst\nnox;Nacht\nsol;Sonne",
     "via=Weg | aut=1) oder, 2) sonst | nox=Nacht | sol=Sonne"),
    ("#+title: Rivers\nweir :: a dam\nford :: a crossing", "weir=a dam | ford=a crossing"),
    ("cat : gato<br>\n<b>owl</b> : búho<br/>", "cat=gato | owl=búho"),
    ("(Er, Sie) geht\tgoes\nich gehe\tI go", "geht=goes | ich gehe=I go"),
    ("lire читать\nsavoir,connaître знать\nfaire делать\nvoir видеть",
     "lire=читать | savoir,connaître=знать | faire=делать | voir=видеть"),
    ("- `le thé` tea\n- `la table`\n- `le riz` rice", "le thé=tea | la table | le riz=rice"),
    ("go → went\tir\nenmity    s\tenemistad", "go=ir | enmity=enemistad"),
    ("topic: Pets\n\n- es: gato\n  en: cat\n- es: perro\n  en: dog\n- es: pez\n  en: fish",
     "gato=cat | perro=dog | pez=fish"),
    ("".join(f"* {word.title()}\n  * Some short clue\n  * And so on\n" for word in SPELLINGS[:7]),
     " | ".join(f"{word.title()}=Some short clue" for word in SPELLINGS[:7])),
    ("|-+-|\n|Word|Clue|\n|-+-|\n|-+-|\n|Unit 1||\n|-+-|\n|cat|pet|\n|dog|friend|",
     "cat=pet | dog=friend"),
    (f"Class 3\nSpring - Term 2\n{', '.join(SPELLINGS[:9])}\n{', '.join(SPELLINGS[9:])}",
     " | ".join(SPELLINGS)),
    ("alto/-a\nbajo/-a\nrojo/-a", "alto | bajo | rojo"),
    ("Nominative,English,English cognates\nvia,road,viaduct\nnox,night,nocturnal",
     "via=road | nox=night"),
    ("desk - стол\nstove -плита\nbed - кровать", "desk=стол | stove=плита | bed=кровать"),
    ("cat | gato | False | a.mp3\nowl | búho | True | b.mp3", "cat=gato | owl=búho"),
    ("Sad: not happy\nSpanish: triste\nGlad: pleased\nSpanish: alegre\nShy: timid\nSpanish: tímido",
     "Sad=not happy | Glad=pleased | Shy=timid"),
    ("1. cat\n2. owl\n\nhen\n4. ox", "cat | owl | hen | ox"),
    ("PUMA\nLYNX - a cat\nWOLF - a dog\nHARE - it leaps",
     "PUMA | LYNX=a cat | WOLF=a dog | HARE=it leaps"),
    # What is no entry
    ("[Home](README.md) | [Verbs](verbs.md)\n\ncat | gato\nowl | búho", "cat=gato | owl=búho"),
    ("## Week 1\nShort - a and e\n1. cat\n2. hen\n## Week 2\nLong - a and e\n1. ape\n2. bee",
     "cat@Week 1 | hen@Week 1 | ape@Week 2 | bee@Week 2"),
    ("#html:true\n#deck column:1\nP04\tWord\tClue\nP04\tcat\tpet\nP04\towl\tbird",
     "cat=pet@P04 | owl=bird@P04"),
    ("- [Pets](#pets)\n## Pets\n- cat\n- dog", "cat | dog"),
    ('* cat\n<p align="right">\n<a href="#top">Up</a>\n</p>\n* owl\nhttps://example.org',
     "cat | owl"),
    ("My pets\nby Ann\n\ncat = gato\ndog = perro", "cat=gato | dog=perro"),
    ("//to do\n\ncat,gato\n//hen,gallina\nowl,búho", "cat=gato | owl=búho"),
    # Repeats and senses
    ("bank\tshore\nbank\tmoney house\nBank\tshore", "bank=shore; money house"),
    ("Essen\tfood\nessen\tto eat\nessen\tto dine\nESSEN\tfood\nEssen\tmeal",
     "Essen=food; meal | essen=to eat; to dine"),
    ("bank 1\tshore\nbank 2\tlender\ncat\tpet\nowl\tbird",
     "bank=shore; lender | cat=pet | owl=bird"),
    ("word1,clue1\nword2,clue2\nword3,clue3", "word1=clue1 | word2=clue2 | word3=clue3"),
    ("term 1 - one\nterm 2 - two", "term 1=one | term 2=two"),
    ("big, large\tgroß\nsmall, little\tklein", "big=groß | small=klein"),
    ("der Hund, -e\ndie Katze, -n\ndas Kind, -er", "der Hund | die Katze | das Kind"),
    ("l'élève (m, f),pupil\nle chat,cat", "l'élève=pupil | le chat=cat"),
    ("ser (to be - always) - verb of being\nir - to go", "ser=verb of being | ir=to go"),
    # Groups
    ("# title: Term\n\n## Week 1\nweir - A low dam\nford - A crossing\n"
     "## Week 2\ncomet - An icy visitor",
     "weir=A low dam@Week 1 | ford=A crossing@Week 1 | comet=An icy visitor@Week 2"),
    ("# title: Term\n## Week 1\nweir\nford", "weir@Week 1 | ford@Week 1"),
    ("# title: Term\n## Week 1\nweir\n## Week 2\nford", "weir@Week 1 | ford@Week 2"),
    ("## gato\ncat\n## búho\nowl", "gato=cat | búho=owl"),
    ("Topic,Definition\nOsmosis,water moves\nDecay,things rot",
     "Osmosis=water moves | Decay=things rot"),
    ("# Pets\ncat\ndog\n# Birds\nowl\nhen", "cat@Pets | dog@Pets | owl@Birds | hen@Birds"),
    ("Pets\ncat\ndog\n\nBirds\nowl\nhen", "cat@Pets | dog@Pets | owl@Birds | hen@Birds"),
    ("PETS\nCat\nDog\nBIRDS\nOwl\nHen", "Cat@PETS | Dog@PETS | Owl@BIRDS | Hen@BIRDS"),
    ("Pets:\ncat, dog, rat\nBirds:\nowl, hen, emu",
     "cat@Pets | dog@Pets | rat@Pets | owl@Birds | hen@Birds | emu@Birds"),
    ("Pets,\ncat,gato\ndog,perro\nBirds,\nowl,búho\nhen,gallina",
     "cat=gato@Pets | dog=perro@Pets | owl=búho@Birds | hen=gallina@Birds"),
    ("lecon1\nchat,cat\nchien,dog\nlecon 2\nhibou,owl\npoule,hen",
     "chat=cat@lecon1 | chien=dog@lecon1 | hibou=owl@lecon 2 | poule=hen@lecon 2"),
    ("[Pets]\ncat = gato\n[Birds]\nowl = búho", "cat=gato@Pets | owl=búho@Birds"),
    ("% Unit 1\ncat: gato;\ndog:perro;\n% Unit 2\nowl: búho;",
     "cat=gato;@Unit 1 | dog=perro;@Unit 1 | owl=búho;@Unit 2"),
    ("Week 1: cat, dog\nWeek 2: owl, hen", "cat@Week 1 | dog@Week 1 | owl@Week 2 | hen@Week 2"),
    ("Week 1,cat,dog,rat\nWeek 2,owl,hen,emu",
     "cat@Week 1 | dog@Week 1 | rat@Week 1 | owl@Week 2 | hen@Week 2 | emu@Week 2"),
    ("Week 1,Week 2\ncat,owl\ndog,", "cat@Week 1 | owl@Week 2 | dog@Week 1"),
    ("Unit,Word\n1,cat\n,dog\n2,owl", "cat@Unit 1 | dog@Unit 1 | owl@Unit 2"),
    ("Week 1\nWord,Clue\ncat,pet\nWeek 2\nWord,Clue\nowl,bird", "cat=pet@Week 1 | owl=bird@Week 2"),
    ("Week 1\ncat\nowl\nWeek 1\ncat\nhen", "cat@Week 1 | owl@Week 1 | hen@Week 1"),
    ("Week 1\ncat\nowl\nWeek 2\ncat", "cat@Week 1 | owl@Week 1 | cat@Week 2"),
    ("pets,cat,gato\npets,dog,perro\npets,rat,rata",
     "cat=gato@pets | dog=perro@pets | rat=rata@pets"),
    ("## Pets\n|a|b|\n|-|-|\n|cat|gato|\n## Birds\n|Clue|Word|\n|-|-|\n|búho|owl|",
     "cat=gato@Pets | owl=búho@Birds"),
    ("A\napple\nant\n\nB\nbee\n\nC\ncat", "apple | ant | bee | cat"),
    ("Spellings\n\ncat\nowl\nhen", "cat | owl | hen"),
    ("## Week 1\n\nShort vowels\n\n1. cat\n2. hen\n\n## Week 2\n\nLong vowels\n\n1. bee\n2. ape",
     "cat@Week 1 | hen@Week 1 | bee@Week 2 | ape@Week 2"),
    ("Word list 1\ncat\ndog\nWord list 2\nowl",
     "cat@Word list 1 | dog@Word list 1 | owl@Word list 2"),
    ("pets:\n  cat: gato\nbirds:\n  owl: búho", "cat=gato@pets | owl=búho@birds"),
    ("- Pets\n  - cat: gato\n  - dog: perro\n- Birds\n  - owl: búho\n  - hen: gallina",
     "cat=gato@Pets | dog=perro@Pets | owl=búho@Birds | hen=gallina@Birds"),
    ("gato,cat,uno,pets\nrata,rat,dos,pets\nperro,dog,uno,pets\n"
     "búho,owl,dos,birds\npato,duck,uno,birds\nloro,parrot,dos,birds",
     "gato=cat@pets | rata=rat@pets | perro=dog@pets | búho=owl@birds | pato=duck@birds"
     " | loro=parrot@birds"),
    # Columns
    ("Clue,Word\na pet,1. cat\na bird,2. owl", "cat=a pet | owl=a bird"),
    ("begin,began,begun\nbreak,broke,broken\nsing,sang,sung",
     "begin=began | break=broke | sing=sang"),
    ("Ger;Eng\nHund;dog\nKatze;cat", "Hund=dog | Katze=cat"),
    ("Ends a block, as end does.\tend\nLeaves a loop with a break.\tbreak",
     "end=Ends a block, as end does. | break=Leaves a loop with a break."),
    ("ES,EN,ES phrase\ngato,cat,El gato duerme.\nperro,dog,", "gato=cat | perro=dog"),
    ("see;saw;seen;voir\nwin;won;won;gagner\nsit;sat;sat;asseoir",
     "see=voir | win=gagner | sit=asseoir"),
    ("weir\t7fa0c1de\tThe old weir roars\ta dam\nford\t0b3e99aa\tWe use a ford\ta crossing",
     "weir=a dam | ford=a crossing"),
    ("Word,Seen\ncat,done\nowl,done\nhen,done", "cat | owl | hen"),
    ("Week\xa01\ncat\xa0-\xa0pet\nWeek\xa02\nowl\xa0-\xa0bird", "cat=pet@Week 1 | owl=bird@Week 2"),
    ('```json\n// pets\n{"Pets": ["cat", "dog"], "Birds": ["owl", "hen"]}\n```',
     "cat@Pets | dog@Pets | owl@Birds | hen@Birds"),
    ("source,target\ngato,cat\nperro,dog", "gato=cat | perro=dog"),
    ("polski;niemiecki\npies;der Hund\nkot;die Katze", "pies=der Hund | kot=die Katze"),
    ("Hund,m,dog\nKatze,f,cat", "Hund=dog | Katze=cat"),
    ("der,Hund,dog\ndie,Katze,cat\ndas,Haus,house", "Hund=dog | Katze=cat | Haus=house"),
    ("cat - noun - a pet - small\nrun - verb - to hurry", "cat=a pet - small | run=to hurry"),
    ("cat - /kæt/ a pet\nowl - /aʊl/ a bird", "cat=a pet | owl=a bird"),
    ("Word,Gender,Pronunciation\nHund,m,hʊnt", "Hund"),
    ("Word,Other meaning,Translation\ncat,jazz fan,gato", "cat=gato"),
    ("Word,Meaning,Word,Meaning\ncat,pet,owl,bird\nox,beast,,", "cat=pet | owl=bird | ox=beast"),
    ("猫,māo,cat\n狗,gǒu,dog\n马,mǎ,horse", "cat=猫 | dog=狗 | horse=马"),
    ("the 5000\nof 4000\nand 3000\nto 2000", "the | of | and | to"),
    ("noun - a naming word\nverb - a doing word", "noun=a naming word | verb=a doing word"),
    ("id;en;de\nv1;cat;Katze\nv2;owl;Eule", "cat=Katze | owl=Eule"),
    ("apple n. 苹果\nrun v. 跑", "apple=n. 苹果 | run=v. 跑"),
    ("-Git - a tool\n-Fork - a copy", "Git=a tool | Fork=a copy"),
    ("- ramp - disaster\n    > Na de ramp.\n- haven\n    > Een haven.\n- dijk - dyke",
     "ramp=disaster | haven=Een haven. | dijk=dyke"),
    ("French,English\n[être],to be\nne,not\npas,step", "être=to be | ne=not | pas=step"),
    ("A. cat\nB. owl\nC. hen", "cat | owl | hen"),
    ("50 Cent\n21 Savage\n2 Chainz", "50 Cent | 21 Savage | 2 Chainz"),
]
# fmt: on


@pytest.mark.parametrize(("text", "expected"), KINDS)
def test_kinds_of_list(text, expected):
    assert summary(read(text)) == expected


TABLE = "a,b,c\ncat,gato,pets\nowl,búho,birds"


@pytest.mark.parametrize(
    ("text", "corrections", "expected"),
    [
        (TABLE, {"word_column": "B", "clue_column": "1"}, "gato=cat | búho=owl"),
        (TABLE, {"group_column": "c"}, "cat=gato@pets | owl=búho@birds"),
        (TABLE, {"word_column": "a", "clue_column": "none"}, "cat | owl"),
        ("Word,Week\ncat,1", {"group_column": "none", "clue_column": "2"}, "cat=1"),
        ("cat - gato\nowl - búho", {"swap": True}, "gato=cat | búho=owl"),
        ("big - gran, grande\nsmall - chico, chica", {"swap": True}, "gran=big | chico=small"),
        ("cat gato\nowl el búho", {"separator": "space"}, "cat=gato | owl=el búho"),
        ("el gato cat\nla the", {"separator": "space"}, "el gato=cat | la=the"),
        ("cat+gato\nowl+búho", {"separator": "+"}, "cat=gato | owl=búho"),
        ("x-ray - scan\nowl - bird", {"separator": "-"}, "x-ray=scan | owl=bird"),
        ("cat\ngato\nowl\nbúho", {"separator": "newline"}, "cat=gato | owl=búho"),
        ("Up: Two\nOn: Three", {"separator": "none"}, "Up: Two | On: Three"),
        ("# separator: comma\ncat,owl;pets", {"separator": ";"}, "cat,owl=pets"),
        ("cat owl\nhen", {"separator": "space", "all_words": True}, "cat | owl | hen"),
        ("cat\towl\nhen\t", {"all_words": True}, "cat | owl | hen"),
        (
            "Pets: cat, dog\nBirds: owl, hen",
            {"group_column": "1"},
            "cat@Pets | dog@Pets | owl@Birds | hen@Birds",
        ),
        ("1 voda|aqua\n2 nos|nasus", {"swap": True}, "aqua=voda | nasus=nos"),
        ("1. cat - gato\n2. owl - búho", {"swap": True}, "gato=cat | búho=owl"),
        ("word\ncat", {"word_column": "word"}, "cat"),
        ("# format: hangman-list 2\n## A\ncat\tgato", {"swap": True}, "gato=cat@A"),
    ],
)
def test_corrections(text, corrections, expected):
    assert summary(read(text, **corrections)) == expected


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ({"word_column": "z"}, 'no column "z". Give --word-column a number from 1 to 3'),
        ({"clue_column": "0"}, 'no column "0"'),
        ({"word_column": "1", "clue_column": "1"}, "two uses"),
        ({"all_words": True, "swap": True}, "--all-words and --swap cannot work together"),
    ],
)
def test_corrections_that_cannot_be_followed(corrections, message):
    with pytest.raises(ListError, match=message):
        read(TABLE, **corrections)


def test_corrections_that_do_not_suit_the_file():
    with pytest.raises(ListError, match="no clues for --swap"):
        read("cat\nowl", swap=True)
    with pytest.raises(ListError, match="no column is left for its words"):
        read("cat\nowl", clue_column="1")
    with pytest.raises(ListError, match="Leave out --separator"):
        read_list(SAMPLES / "rivers.ods", corrections=Corrections(separator="tab"))


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("English,Spanish\ncat,gato", "--swap"),
        ("|Key|Code|\n|-|-|\n|å|229|\n" + "# A\n|Word|Clue|\n|-|-|\n|ö|isle|\n" * 2, '"Word"'),
        ("sv,en\nkatt,cat", "--swap"),
        ("die Küche - la cuisine\nder Schlüssel - la clé\ndas Mädchen - la jeune fille", "--swap"),
        ("der Hund dog\ndie Kuh cow\ndas Haus house", "--separator space"),
        ("weir a low dam for mills\nford a shallow place to cross\nbank land by a river", "space"),
        ("cat gato\nowl búho\nhen gallina", "--separator space"),
        ("cat-gato\nowl-búho\nhen-gallina", '--separator "-"'),
        ("Pets: cat, dog, rat\nBirds: owl, hen, emu", "--group-column 1"),
        ("cat\ngato\n\nowl\nbúho\n\nhen\ngallina", "--separator newline"),
    ],
)
def test_another_fair_reading_is_named(text, option):
    listed = read(text)
    assert option in " ".join(listed.warnings) or "cat=gato" in summary(listed)


def test_words_that_may_be_several_are_named():
    nouns = "Golf, de\nTouw, het\nKlok, de\nVrezen\nDronken\n"
    doubts = read(nouns + "Verdrietig, bedroefd\nGlimlachen, lach", "nl").doubts
    assert [doubt.text for doubt in doubts] == ["Verdrietig, bedroefd", "Glimlachen, lach"]
    idioms = ["no pain, no gain", "easy come, easy go", "break a leg (UK)", "a piece of cake"]
    assert not read("\n".join([*idioms, "over the moon", "in hot water"])).unsure


def test_synonyms_in_a_list_that_gives_every_word_a_capital():
    words = ["Chat", "Chien", "Maison", "Année, an", "Table", "Livre", "Cours, leçon", "Eau", "Feu"]
    listed = read("\n".join(f"{word}\tclue {n}" for n, word in enumerate(words)))
    assert {e.word: e.also for e in listed.entries if e.also} == {
        "Année": ("an",),
        "Cours": ("leçon",),
    }


def test_a_note_that_only_repeats_the_word_is_dropped():
    listed = read("Word,Plural,Clue\nsheep,sheep,it bleats\nox,oxen,it pulls")
    assert [entry.note for entry in listed.entries] == [None, "oxen"]


@pytest.mark.parametrize(
    ("written", "word"), [("beast, brute", "beast"), ("Paris, France", "Paris, France")]
)
def test_one_comma_among_single_words(written, word):
    assert read("\n".join([*filter(str.isalpha, SPELLINGS), written])).entries[-1].word == word


def test_an_example_after_each_word_goes_to_its_note():
    lines = (f"{word}: I saw the {word}.\tan animal" for word in SPELLINGS)
    listed = read("\n".join(["Word\tClue", *lines]))
    assert [entry.word for entry in listed.entries] == SPELLINGS
    assert listed.entries[0].in_full == "cat: I saw the cat."


def test_a_file_that_quotes_its_commas_has_no_clue_that_runs_on():
    text = 'dominus,"master, owner",dominate\nequus,horse\naqua,water,aquarium\nvia,"road, way"'
    assert summary(read(text)) == "dominus=master, owner | equus=horse | aqua=water | via=road, way"


def test_a_language_picks_its_side():
    text = "the house\tdas Haus\nthe squirrel\tdas Eichhörnchen\nto forget\tvergessen"
    assert read(text, "de").entries[0] == Entry("das Haus", "the house", needs_capitals=True)
    assert read(text, "en").entries[0] == Entry("the house", "das Haus")
    kvtml = read_list(SAMPLES.with_name("samples") / "campo.kvtml", language="en")
    assert Entry("mouse", "ratón") in kvtml.entries
    definitions = "charco\tun poco de agua en el suelo\nerizo\tun animal que tiene púas"
    assert read(definitions, "es").entries[0].word == "charco"


@pytest.mark.parametrize("pack", ["animals", "idioms", "countries", "german", "french", "spanish"])
def test_ordinary_lists_are_read_as_they_are(pack):
    chance = random.Random(pack)
    for size in (4, 7, 12, 30) * 2:
        entries = chance.sample(load_pack(pack).entries, size)
        assert summary(read("\n".join(word for word, _ in entries))) == " | ".join(
            w for w, _ in entries
        )
        listed = read("\n".join(f"{word} - {clue}" for word, clue in entries))
        assert tuple(map(without_needs_capitals, listed.entries)) == tuple(
            Entry(word, clue) for word, clue in entries
        )


def test_choosing_a_group():
    listed = read("## Unit 1: Pets\ncat\ndog\n## Unit 10\nowl\nhen")
    assert summary(listed.only("UNIT 10")) == "owl@Unit 10 | hen@Unit 10"
    assert listed.only("unit 1") == listed.only("pets") == listed.only("Unit 1: Pets")
    for unknown in ("Unit 2", "Unit", ""):
        with pytest.raises(ListError, match='Its groups are "Unit 1: Pets", "Unit 10"'):
            listed.only(unknown)


def test_an_entry_unpacks_as_a_pair_and_compares_by_every_field():
    entry = Entry("Hund", "dog", "-e", "Pets", ("Köter",))
    word, clue = entry
    assert (word, clue) == ("Hund", "dog")
    assert pickle.loads(pickle.dumps(entry)) == copy.copy(entry) == entry
    for field in fields(Entry):
        assert (replace(entry, **{field.name: "other"}) != entry) == field.compare
    with pytest.raises(FrozenInstanceError):
        entry.clue = "hound"


def test_the_sentence_says_how_the_file_was_read():
    assert read("Term;Level;Gender;Meaning;Week\nHund, -e;A1;m;dog;1").description == (
        'Read as columns divided at semicolons: words from "Term", clues from "Meaning", '
        'notes from "Gender", groups from "Week". Not used: "Level". '
        "1 entry was trimmed to its headword; --as-written keeps the rest."
    )


@pytest.mark.parametrize(
    "words",
    [
        "аанта абаза абази абайя абака аббат абвер абгаз абзац абзим абиоз аборт абрек абрис "
        "абхаз абцуг абшид абшит абьюз аваль",
        "'s_avonds 's_middags 's_nachts 's_ochtends 06_nummer 1_aprilgek 1_aprilgrap 5_meiviering "
        "8_uurjournaal 80_jarige A_biljet A_bom A_kant A_merk A_omroep",
    ],
)
def test_the_start_of_a_dictionary_has_no_clues(words):
    lines = [word.replace("_", " ") for word in words.split()]
    assert tuple(map(without_needs_capitals, read("\n".join(lines)).entries)) == tuple(
        Entry(line) for line in lines
    )


def test_a_comment_among_the_rows_of_a_table_is_noted():
    listed = read("word;clue\ncat;pet\n# (number sign);hash\nowl;bird")
    assert listed.skipped[1:] == ((3, '"# (number sign);hash" was read as a comment'),)


def test_a_header_that_every_sheet_has_is_noted_once():
    assert read_list(SAMPLES / "weeks-as-sheets.xlsx").skipped == (
        (1, '"Word" was read as the header (in "Week 1")'),
    )
