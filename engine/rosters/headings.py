"""The words that schools put above, beside and below the names, in three languages."""

import re
from enum import Enum, auto
from functools import lru_cache

from engine.rosters.lexicon import folded, is_given


class Heading(Enum):
    GIVEN = auto()
    CALLED = auto()
    """Which of several given names is used: the Swedish tilltalsnamn."""
    MIDDLE = auto()
    FAMILY = auto()
    FULL = auto()
    FAMILY_FIRST = auto()
    ADULT = auto()
    IDENTITY = auto()
    OTHER = auto()

    @property
    def names(self) -> bool:
        return self not in (Heading.ADULT, Heading.IDENTITY, Heading.OTHER)


def _words(pattern: str) -> re.Pattern[str]:
    """Whole words, as `folded` spells them."""
    return re.compile(rf"\b(?:{'|'.join(pattern.split())})\b")


_STAFF = r"""\w*larar(?:e|en|ens|es|na|\w*namn) \w*larer(?:e|en|ens|s|\w*navn)? teachers? staff
    \w*pedagog(?:er)? \w*assistent(?:er)? assistants? rektor personal(?:e|et)? ansatte?
    \w*forestandare mentorer tutor"""
STAFF = _words(_STAFF + r" mentor$")
ADULT = _words(
    _STAFF
    + r""" foresatt\w* foreld\w+ forald\w+ vardnadshav\w* malsm[ae]n\w* anhorig\w* parorende
    guardians? parents? mothers? fathers? mum mom dad mammas? pappas? mors? fars? moder fader
    kontakt(?:er|person\w*)? contacts? vh verge syskon sosken siblings? mentors?(?!\s[a-z]{3})"""
)
BYLINE = _words(r"utskri\w+ skrevet printed generated e(?:x|ks)port\w* [uo]ppdater\w+ updated")
PSEUDONYM = re.compile(r"(?:Elev|Pupil|Student|Barn|Child|Spelare|Spiller|Player) \d{1,4}")
PUPIL = _words(r"elev(?:en|ens|er|ene|erna|s)? students? pupils? barn(?:et|ets|ens)? child(?:ren)?")
TITLE = _words(
    r"""(?!eskola)\w*skol(?:a|an|e|en) school
    \w*(?:klass|klasse|elev|namn|navne|deltagar|grupp|gruppe)list\w*
    klass(?:e|en)? class \w*grupp(?:e|en)? group \w*trinn arskurs \w*termin(?:en)? lasar(?:et)?
    skolear(?:et)? antal antall totalt? summa count narvaro frammote oppmote attendance
    roster rapport report kommune? elever
    pupils students pojkar flickor gutter jenter boys girls kilde konfidensiel\w+
    konfidentiel\w+ confidential
    (?:sida|side|page|sum|ak|year|grade|lag|team|ht|vt|host|hosten|var|varen|uke|vecka)\s?:?\s?\d+
    ^sum$ ^liste?$ ^lista$ ^slutt?$ ^end$"""
)
_IDENTITY = _words(
    r"""personn(?:umme)?r fodselsn(?:umme)?r [pf]nr (?:elev|student|pupil)\s?(?:id|nr|nummer|number)
    ^id$ ssn"""
)
_OTHER = _words(
    r"""n[ro] num(?:mer|ber)? \w*nummer e?\s?post\w* e?\s?mail\w* mejl\w* \w*adress\w* address
    \w*telefon\w* tlf tel mobil\w* phone passord losen\w* password pin \w*kode? code login
    bruker\w* anvandar\w* user\w* feide\w* kon kjonn gender sex fod\w+ birth\w* born dob alder age
    ^f$ dat(?:o|e|um)
    roll?e? type? relas?t?[ij]on\w* status merknad\w* kommentar\w* anteckning\w*
    notes? comments? allergi\w* allergy ort sted city id klass\w*namn klassenavn"""
)
_PARTS = {
    Heading.GIVEN: r"fore? ?na[mv]n|(?:first|given|fore) ?names?|^(?:first|given|f ?name)$",
    Heading.CALLED: r"tilltalsnamn|preferred (?:first )?name",
    Heading.MIDDLE: r"mell[ao][nm]na[mv]n|middle ?names?",
    Heading.FAMILY: r"e[ft]terna[mv]n|slektsnavn|familj?i?ena[mv]n|last ?name|family ?name"
    r"|surname|^last$|^family$|^l ?name$",
    Heading.FULL: r"(?:visnings|display ?|full ?)?(?:na[mv]n(?:et)?|names?)",
}
_PART = re.compile("|".join(f"(?P<{kind.name}>{text})" for kind, text in _PARTS.items()))
_FILLER = _words(r"och og and pa of s e full fullt fullstandigt fullstendig hela hele legal for")
_SINGULAR = _words("elev eleven student pupil barn child deltagare deltaker spelare spiller player")
_DATA = re.compile(rf"@|\d{{3}}|\d\D*\d\D*\d|^{PSEUDONYM.pattern}$")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Folded words with one space between them: "Elev_Förnamn:" is "elev fornamn"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", folded(parted)))


@lru_cache(maxsize=4096)
def heading(cell: str) -> Heading | None:
    """What a column with this at its head holds; None if it is no heading that we know."""
    if len(cell) > 60 or _DATA.search(cell) or any(map(is_given, cell.split())):
        return None
    text = plain(cell)
    if ADULT.search(text) or (text.startswith("mentor") and _PART.search(text)):
        return Heading.ADULT
    if _IDENTITY.search(text):
        return Heading.IDENTITY
    if kind := _name_heading(text):
        return kind
    known = _OTHER.search(text) or TITLE.search(text) or _PART.search(text)
    return Heading.OTHER if known and not re.search(r"\d\d|[a-z]\d", cell) else None


def _name_heading(text: str) -> Heading | None:
    if _SINGULAR.fullmatch(text) or PUPIL.fullmatch(text):
        return Heading.FULL
    text = re.sub(r"\bfor o(?:g|ch) ", "fornavn ", text)
    parts = [Heading[str(found.lastgroup)] for found in _PART.finditer(text)]
    rest = _FILLER.sub("", PUPIL.sub("", _PART.sub(" ", text)))
    if not parts or re.search("[a-z]", rest):
        return None
    if Heading.GIVEN in parts and Heading.FAMILY in parts:
        given_first = parts.index(Heading.GIVEN) < parts.index(Heading.FAMILY)
        return Heading.FULL if given_first else Heading.FAMILY_FIRST
    return min(parts, key=lambda part: (part is Heading.MIDDLE, part.value))


def heads_other_data(cell: str) -> bool:
    """Unlike a title, "Passord" alone at the top says that no names follow."""
    return bool(_OTHER.fullmatch(plain(cell)) or _IDENTITY.fullmatch(plain(cell)))


def says_pupil(cell: str) -> bool:
    """The heading itself says whose name it is: Elevens namn, Elevnavn."""
    return bool(PUPIL.search(_PART.sub(" ", plain(cell))))
