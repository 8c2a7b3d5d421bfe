"""A lesson, in words."""

from collections.abc import Sequence

from engine.answers import Answers
from engine.classroom.report import Tally
from engine.questions import Kind, Question
from engine.rosters import Name, short_names
from engine.store.class_rows import SchoolClass
from gui.kit.i18n import number, tr, trn
from gui.words.dates import played_on
from gui.words.sums import equation


def team_names() -> list[str]:
    return [
        tr("The Wolves"),
        tr("The Foxes"),
        tr("The Owls"),
        tr("The Moose"),
        tr("The Seals"),
        tr("The Bears"),
        tr("The Hares"),
        tr("The Eagles"),
        tr("The Otters"),
        tr("The Beavers"),
        tr("The Whales"),
        tr("The Squirrels"),
    ]


def pupil_names(school_class: SchoolClass) -> dict[str, str]:
    """Each pupil's id, and the short name that the class sees."""
    short = short_names([Name(each.given, each.family) for each in school_class.pupils])
    return {each.id: name for each, name in zip(school_class.pupils, short, strict=True)}


def kind_names() -> dict[Kind, str]:
    return {
        Kind.ADDING: tr("Adding"),
        Kind.SUBTRACTING: tr("Subtracting"),
        Kind.CROSSING_TEN: tr("Crossing ten"),
        Kind.BELOW_ZERO: tr("Below zero"),
        Kind.WHOLE_ROUND: tr("Mental maths"),
        Kind.OWN_TOTAL: tr("Final total"),
    }


def tally_text(tally: Tally) -> str:
    return tr("{right} of {asked}", right=tally.right, asked=tally.asked) if tally.asked else "–"


def miss_text(question: Question) -> str:
    """The true equation first: a wrong one is never written out."""
    tries, *second = map(number, question.tries)
    if second:
        tries = tr("{first}, then {second}", first=tries, second=second[0])
    return tr("{sum} (answered {tries})", sum=equation(question.terms), tries=tries)


def hard_sum_text(terms: Sequence[int], count: int) -> str:
    return tr("{sum} ({count} times)", sum=equation(terms), count=count)


def period(records: Sequence[Answers]) -> str:
    """How many games, and when."""
    dated = sorted((each for each in records if each.date), key=lambda each: each.date or "")
    days = dict.fromkeys(map(played_on, dated[:1] + dated[-1:]))
    games = trn("{n} game", "{n} games", len(records))
    return " · ".join(filter(None, (games, " – ".join(days))))
