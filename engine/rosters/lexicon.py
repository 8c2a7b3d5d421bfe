"""What given names and family names tend to look like.

This is evidence for which way round a list is written. No name is refused for being unknown.
"""

import re
import unicodedata
from functools import lru_cache

_GIVEN = """
aaron abdullah ada adam adele adrian agnes ahmad ahmed aisha aksel alba albert albin aleksander
alex alexander alexandra alf alfred ali alice alicia alma alva alvar alvin amalie amanda amelia
amina amir amira amund anders andre andrea andreas ane anette anita anja ann anna anne annie annika
anton aria arne aron arthur arvid asa ase astrid august aurora axel aya ayla bella ben bengt
benjamin berit birgitta birk bjorn bo brage britt camilla carl caroline casper cecilia cecilie
celine charles charlie charlotte chloe christian christina clara colin cornelia dag daniel david
dennis ebba ebbe eddie edith edvard edvin eirik eira eivind eli elias elin eline elis elisabeth
elise elizabeth ella ellen ellie ellinor elliot elsa else elvin elvira embla emil emilia emilie
emily emma erik erika erlend eskil espen ester esther eva even fatima felicia felix filip filippa
finn folke frank frans fredrik freja freya frida frode froya gabriel geir george grace greta gro
gunnar gustaf gustav hakon haakon hamza hanna hannah hanne hans harald harry hedda hedvig hege heidi
helen helena helene helge henrik henry herman hilda hilde hilma hjalmar hugo ian ibrahim ida idun
ines inga ingeborg inger ingrid iris isa isabel isabella isabelle isac isak ivar iver jack jacob
jakob james jan jane janne jasmin jennifer jenny jens jesper jessica joakim joel johan johanna
johanne johannes john jon jonas jonathan jorgen josef josefine joseph julia julian julie juni kai
kaia kaja kajsa kalle karen kari karin karl karoline kasper katarina kate kerstin kevin kim kjell
kjersti klara knut kristian kristin kristina kristine kristoffer lars laura layla lea leah leia leif
lena lene leo leon leonora liam lilly lily lina linda line linn linnea linus lisa lise liv live
livia loke lotta louise love lova lovisa lucas lucy ludvig lukas luna lykke mads magnus maia maja
majken malin malte marcus maren mari maria mariam marianne marie marit marius mark markus marta
marte martin martine mary maryam mathias mathilde matheo matilda mats matteo mattias mattis max maya
meja melissa melker melvin mia michael mikael mikkel mila milo mina mio mira moa mohamed mohammad
mohammed molly mona monica morten muhammad nathalie nellie nicolai niklas nikolai nils nina noa noah
noel nora nova oda odd odin ola olav ole olga oline olive oliver olivia olle olof omar oscar oskar
otto patrik paul pelle per pernille peter petra petter philip pia ragnhild rasmus rebecca richard
robert robin roger rolf ronja rune rut ruth saga sam samuel sander sandra sanna sara sarah sebastian
selma sigge signe sigrid sigurd silje simen simon sindre siri sixten sofia sofie solveig sondre
sophia sophie stefan stein stella stian stina stine sunniva susanne svea svein sven sverre synne
tage terje thea theo theodor thomas tilda tilde tim tindra tiril tobias tom tomas tone tonje tor
tora tore tove trine trond trygve tuva tyra ulf ulla ulrik unni valter vebjorn vegard vera vetle
victor victoria vidar viggo viktor viktoria vilde vilgot vilhelm vilja vilma vincent walter wilhelm
william wilma ylva yusuf zahra zara zoe
"""
_FAMILY = """
aas abdi bakke brown chen davies davis ek evans garcia hall hassan hussein jones khan kowalski lee
li lie martinez miller moe nguyen patel roberts singh smith taylor tran walker wang white williams
wright yilmaz
"""
_FAMILY_ENDINGS = re.compile(
    r"(son|sen|dotter|dottir|berg|borg|strom|qvist|kvist|quist|gren|lund|lind|dahl|dal|holm|blom"
    r"|\wman|mann|stedt|bom|back|mark|vall|wall|ling|lin|ell|ius|gard|gaard|stad|rud|vik|wik|haug"
    r"|haugen|hagen|land|heim|nes|moen|lien|bakken|bakk|strand|ther|seth|voll|vold|eide|myr|myhre"
    r"|skog|nen|vic|ski|ska|ez)$"
)
_FAMILY_BEGINNINGS = ("o'", "o’", "mc", "al-", "el-")
_GIVEN_NAMES, _FAMILY_NAMES = frozenset(_GIVEN.split()), frozenset(_FAMILY.split())

PARTICLES = frozenset(
    ["af", "al", "av", "bin", "da", "de", "del", "den", "der", "di", "el", "la", "van", "von"]
)
"""Small words that belong to the family name after them."""


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """In small letters without accents, so that Bjørn, Björn and BJORN are one word."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ø", "o").replace("æ", "a"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_given(word: str) -> bool:
    return folded(word).split("-")[0] in _GIVEN_NAMES


def is_family(word: str) -> bool:
    word = folded(word)
    return word not in _GIVEN_NAMES and (
        word in _FAMILY_NAMES
        or word.startswith(_FAMILY_BEGINNINGS)
        or bool(_FAMILY_ENDINGS.search(word))
    )


def is_familiar(text: str) -> bool:
    """Some word of it is surely a name."""
    return any(is_given(word) or is_family(word) for word in text.replace(",", " ").split())
