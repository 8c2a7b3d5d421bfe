"""Puts the teacher's report into sentences, for the screen and for paper."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from engine.answers import Answers
from engine.classroom.report import Report
from engine.classroom.results import Results, Tally, Week
from engine.questions import Kind, Question
from engine.slips import Slip
from gui.kit.i18n import listing, number, percent, tr, trn
from gui.words.dates import written_date
from gui.words.sums import equation

_MOST_NAMES = 5


def kind_names() -> dict[Kind, str]:
    return {
        Kind.ADDING: tr("Adding"),
        Kind.SUBTRACTING: tr("Subtracting"),
        Kind.CROSSING_TEN: tr("Crossing ten"),
        Kind.BELOW_ZERO: tr("Below zero"),
        Kind.WHOLE_ROUND: tr("Mental maths"),
        Kind.OWN_TOTAL: tr("Final total"),
    }


def kinds_text(kinds: Iterable[Kind], of: Results | None = None) -> str:
    """Kinds of sum as a list within a sentence. With `of`, each gets its share of right answers."""
    names = {
        Kind.ADDING: tr("simple adding"),
        Kind.SUBTRACTING: tr("simple subtracting"),
        Kind.CROSSING_TEN: tr("crossing ten"),
        Kind.BELOW_ZERO: tr("numbers below zero"),
        Kind.WHOLE_ROUND: tr("mental maths"),
        Kind.OWN_TOTAL: tr("the final total"),
    }
    if of:
        for kind, tally in of.by_kind.items():
            share = _unbroken(percent(tally.share))
            names[kind] = tr("{kind} ({share} right)", kind=names[kind], share=share)
    return listing([names[kind] for kind in kinds])


def sentences(report: Report) -> tuple[str, str, str]:
    """What the class can do, what it finds hard, and who may need a hand."""
    if report.whole_class.total.asked == 0:
        return (
            tr("Only some pupils have answered, so this says nothing of the class as a whole."),
            tr("Each pupil’s own answers are in the table."),
            _needs_a_hand(report),
        )
    return _can_do(report), _finds_hard(report), _needs_a_hand(report)


def _can_do(report: Report) -> str:
    if report.sure:
        return tr(
            "The class is sure of {kinds}.", kinds=kinds_text(report.sure, report.whole_class)
        )
    if report.judged and report.judged[0] in report.hard:
        return tr("The class is not yet sure of any kind of sum.")
    if report.judged:
        best = kinds_text(report.judged[:1], report.whole_class)
        return tr("The class is not yet sure of any kind of sum; {kind} goes best.", kind=best)
    return tr("There are too few answers yet to say what the class can do.")


def _finds_hard(report: Report) -> str:
    if report.hard:
        return tr("It has trouble with {kinds}.", kinds=kinds_text(report.hard, report.whole_class))
    if not report.judged:
        return tr("It is too early to say what it finds hard.")
    if unknown := [kind for kind in report.kinds if kind not in report.judged]:
        return tr(
            "Nothing stands out as hard, but there are too few answers on {kinds}.",
            kinds=kinds_text(unknown),
        )
    return tr("Nothing stands out as hard for the class as a whole.")


def _needs_a_hand(report: Report) -> str:
    names, unknown = [pupil.name for pupil in report.need_a_hand], len(report.too_few)
    if len(names) > _MOST_NAMES + 1:
        names[_MOST_NAMES:] = [tr("{count} others", count=len(names) - _MOST_NAMES)]
    if not any(pupil.has_enough_answers for pupil in report.pupils):
        return tr("No pupil has answered enough sums yet to tell who needs a hand.")
    if names:
        who = tr("{names} may need a hand", names=listing(names))
    else:
        who = tr("Nobody is clearly behind")
    if not unknown:
        return who + "."
    return trn(
        "{who}; {n} pupil has answered too few sums to tell.",
        "{who}; {n} pupils have answered too few sums to tell.",
        unknown,
        who=who,
    )


def remarks(pupil: Results, report: Report) -> str:
    """What there is to say of one pupil. Often nothing."""
    if not pupil.has_enough_answers:
        return ""
    said = []
    if pupil in report.need_a_hand:
        said.append(tr("May need a hand."))
    if pupil.improving:
        said.append(tr("Is getting better."))
    if pupil.hard:
        said.append(tr("Trouble with {kinds}.", kinds=kinds_text(pupil.hard)))
    slips = {
        Slip.COUNTED_THE_START: tr("Seems to count the starting number"),
        Slip.ADDED: tr("Seems to add instead of subtracting"),
        Slip.LOST_THE_MINUS: tr("Seems to lose the minus sign"),
    }
    said += [
        tr(
            "{slip} ({count} times). Latest: {sum}.",
            slip=slips[slip],
            count=len(evidence),
            sum=miss_text(evidence[-1]),
        )
        for slip, evidence in pupil.patterns.items()
    ]
    return " ".join(said)


def class_remarks(report: Report) -> str:
    """How many pupils show each slip."""

    def sentence(slip: Slip, pupils: int) -> str:
        return {
            Slip.COUNTED_THE_START: trn(
                "{n} pupil seems to count the starting number.",
                "{n} pupils seem to count the starting number.",
                pupils,
            ),
            Slip.ADDED: trn(
                "{n} pupil seems to add instead of subtracting.",
                "{n} pupils seem to add instead of subtracting.",
                pupils,
            ),
            Slip.LOST_THE_MINUS: trn(
                "{n} pupil seems to lose the minus sign.",
                "{n} pupils seem to lose the minus sign.",
                pupils,
            ),
        }[slip]

    said = (sentence(slip, len(pupils)) for slip, pupils in report.patterns.items())
    return " ".join(each.replace(" ", "\u00a0", 1) for each in said)


def what_counts() -> str:
    return tr(
        "Right on the first try. The class’s figures leave out small groups’ games. "
        "“Everyone plays” records no pupil’s answers."
    )


def tally_text(tally: Tally) -> str:
    return tr("{right} of {asked}", right=tally.right, asked=tally.asked) if tally.asked else "–"


def week_name(week: Week) -> str:
    """A week by its number, as Nordic schools name it."""
    return tr("Week {number}", number=week.isocalendar().week) if week else tr("No date")


def miss_text(question: Question) -> str:
    """A missed sum: the true equation, then what was answered. No false equation is written."""
    tries = number(question.tries[0])
    if len(question.tries) > 1:
        tries = tr("{first}, then {second}", first=tries, second=number(question.tries[1]))
    return _unbroken(tr("{sum} (answered {tries})", sum=equation(question.terms), tries=tries))


def often_missed_text(terms: Sequence[int], count: int) -> str:
    return _unbroken(tr("{sum} (missed {count} times)", sum=equation(terms), count=count))


def period(games: Sequence[Answers]) -> str:
    """How many games had answers, and when."""
    games = [game for game in games if game.pupils]
    dates = sorted(game.date for game in games if game.date)
    days = dict.fromkeys(written_date(datetime.fromisoformat(d)) for d in dates[:1] + dates[-1:])
    count = trn("{n} game", "{n} games", len(games))
    return " · ".join(filter(None, (count, " – ".join(days))))


def _unbroken(text: str) -> str:
    """The text with no-break spaces, so that a line never breaks inside a sum."""
    return text.replace(" ", "\u00a0")
