"""Recognises the non-name words of class lists: titles, remarks, honorifics and particles."""

import re

from webapp.class_lists.headings import heading, mentions_names
from webapp.class_lists.names import PARTICLES
from webapp.spreadsheets import folded

_TITLE = re.compile(
    r"\b(aesh|annee|atsem|boys|class|classes?|college|date|directeur|directrice|ecole|effectif"
    r"|eleves|enseignante?|equipe|export(e|ed)?|filles|garcons|girls|groupe?s?|liste?|maitresse"
    r"|moyenne|niveau|points|professeure?|pupils|report|school|students|teacher|team|total"
    r"|remarques?|observations?|nee? le|(tableau|feuille|feuil|sheet)\d*|sans titre|untitled)\b"
)
_LEVEL = re.compile(
    r"(?:(?:tps|ps|ms|gs|cp|c[em] ?[12]?|ulis|segpa|upe2a|[3-6] ?e(?:me)?"
    r"|(?:six|cinqu|quatr|trois)ieme"
    r"|(?:toute )?(?:petite?|moyen(?:ne)?|grande?)(?:s| sections?)|maternelle|elementaire|cycle"
    r"|cours (?:preparatoire|elementaire|moyen)|year|grade|nursery|reception|kindergarten"
    r"|table|ilot|rang|page|atelier|cantine|garderie|presents|nouveaux|section)"
    r"(?: [a-f]| \d+)*(?: |$))+"
)
_REMARK = re.compile(
    r"dys\w*|allergi\w*|allergy|asthm\w*|autis\w*|diabet\w*|epilep\w*|handicap\w*|trisomi\w*"
    r"|malvoyante?|malentendante?|sourde?|aveugle|fauteuil|lunettes|gauchere?|daltonien(ne)?"
    r"|absente?s?|redoubl\w*|allophone|pai|pap|pps|ppre|aesh|avs|tdah?|tsa|hpi|ulis|rased|mdph"
    r"|adhd|asd|ehcp|iep|eal|glasses|wheelchair|deaf|blind"
)
_ADULT = re.compile(r"(m|mr|mme|mrs|ms|mlle|melle|miss|madame|monsieur|mademoiselle|master|dr)")
_COMPOUND_PARTS = frozenset(
    {
        *(
            "abdel",
            "ahmed",
            "ali",
            "alice",
            "amine",
            "ana",
            "ann",
            "anna",
            "anne",
            "baptiste",
            "charles",
        ),
        *("claire", "fatima", "francois", "jane", "jean", "joao", "john", "jose", "juan", "laure"),
        *("lily", "lou", "louis", "louise", "luc", "mae", "marc", "maria", "marie", "mary", "may"),
        *("mohamed", "mohammed", "muhammad", "paul", "pierre", "rose", "sophie", "zahra"),
        *("emmanuel", "francoise", "jeanne", "michel", "philippe"),
    }
)


def is_title(text: str) -> bool:
    """Whether `text` is a heading, a total or a comment, and not a name."""
    plain = folded(text)
    return bool(
        heading(text)
        or mentions_names(text)
        or _TITLE.search(plain)
        or _LEVEL.fullmatch(plain)
        or is_remark(text)
        or is_honorific(text)
    )


def is_remark(text: str) -> bool:
    """Whether `text` starts with a common remark, such as "absent"."""
    return bool(_REMARK.fullmatch(folded(text).partition(" ")[0]))


def is_honorific(word: str) -> bool:
    return bool(_ADULT.fullmatch(folded(word)))


def is_particle(word: str) -> bool:
    return bool(re.fullmatch(PARTICLES, folded(word)))


def is_compound_part(word: str) -> bool:
    """Whether `word` is often half of a first name, as in "Marie Lou"."""
    return folded(word) in _COMPOUND_PARTS


def in_capitals(word: str) -> bool:
    letters = re.sub(r"^(Mc|Mac|[dl]['’]|[aeAE]l-)", "", word)
    return letters.isupper() and sum(map(str.isalpha, letters)) > 1
