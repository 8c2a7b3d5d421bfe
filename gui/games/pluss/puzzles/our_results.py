"""Our results: the teacher taps what each child got, and the class reads its own bar chart."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from engine.pluss.puzzles.our_results import COMPUTER_ROUNDS, OurResults, our_results
from engine.pluss.turn import Picks, PlussTurn
from engine.state import State
from gui.games.pluss.puzzles import stage
from gui.games.pluss.puzzles.picking import is_whole, with_dice_to_pick
from gui.games.pluss.puzzles.results_chart import DRAWING, ChartView
from gui.kit.cast import Mood
from gui.kit.i18n import number, tr
from gui.table.view import ERASE, PadKey
from gui.words.sums import equation

_chart_for = lru_cache(maxsize=4)(our_results)


class Phase(Enum):
    COUNTING = auto()
    ASKED = auto()
    ANSWERED = auto()
    BY_CHANCE = auto()


@dataclass(frozen=True)
class ResultsDraft(stage.PuzzleDraft):
    results: tuple[int, ...] = ()
    """One for each child, in the order in which they were tapped."""
    phase: Phase = Phase.COUNTING
    doubted: int | None = None
    """A result that the throws do not allow, while that child's `picks` are worked through."""
    picks: Picks = ()
    just_counted: bool = False


def compose(state: State, turn: PlussTurn, draft: ResultsDraft) -> ChartView:
    chart = _chart_for(stage.deal_of(state, turn))
    if draft.doubted is not None:
        return _checking(state, turn, draft, draft.doubted)
    if draft.phase is Phase.COUNTING:
        view = _counting(state, turn, draft, chart)
    else:
        view = _reading(state, turn, draft, chart)
    return replace(view, columns=chart.columns, counts=Counter(draft.results), target=turn.target)


def _counting(state: State, turn: PlussTurn, draft: ResultsDraft, chart: OurResults) -> ChartView:
    results = draft.results
    pad = [
        PadKey(
            number(result),
            ResultsDraft(results=(*results, result), just_counted=True)
            if result in chart.possible
            else ResultsDraft(results=results, doubted=result),
        )
        for result in chart.columns
    ]
    erase = ResultsDraft(results=results[:-1]) if results else None
    pad.append(PadKey(ERASE, erase, tr("Erase")))
    step = tr("Everyone is counted"), ResultsDraft(results=results, phase=Phase.ASKED)
    latest = results[-1] if draft.just_counted else None
    shown = "" if latest is None else _bar(latest, results.count(latest))
    says = tr("Hands up! What did you get?")
    return replace(
        stage.on_stage(
            ChartView, state, turn, says, step=step, pad=pad, shown=shown, mood=Mood.WAVES
        ),
        picks=(),
        keys={ERASE: erase} if erase else {},
        growing=latest,
        likeliest_key=None if latest is None else chart.columns.index(latest),
        entrance_ms=250 if results else 0,
        sound="hop" if draft.just_counted else "",
    )


def _bar(result: int, count: int) -> str:
    return tr("{count} got {result}.", count=count, result=number(result))


def _reading(state: State, turn: PlussTurn, draft: ResultsDraft, chart: OurResults) -> ChartView:
    """A question about the chart and its answer; in the last round, then the troll's bars."""
    if draft.phase is Phase.BY_CHANCE:
        says = tr(
            "I picked {count} times with my eyes shut. Did you do better?", count=COMPUTER_ROUNDS
        )
        likeliest, _ = chart.by_chance.most_common(1)[0]
        shown = tr("The troll got {result} most often.", result=number(likeliest))
        view = stage.on_stage(ChartView, state, turn, says, shown=shown)
        return replace(view, picks=(), by_chance=chart.by_chance, entrance_ms=1800, sound="flip")
    counts = Counter(draft.results)
    extreme = chart.possible[0 if state.rules.lowest_wins else -1]
    question, answer, compared = _question(counts, turn, extreme)
    bars = " ".join(_bar(*each) for each in sorted(counts.items()))
    if draft.phase is Phase.ASKED:
        step = tr("Show the answer"), replace(draft, phase=Phase.ANSWERED)
        view = stage.on_stage(ChartView, state, turn, question, step=step, shown=bars)
        return replace(view, picks=(), compared=compared, teachers_answer=answer)
    by_chance = tr("Let the troll try"), replace(draft, phase=Phase.BY_CHANCE)
    then = by_chance if state.round == state.rounds - 1 else None
    view = stage.on_stage(ChartView, state, turn, answer, step=then, mood=Mood.GLAD)
    picks = () if compared else turn.ways[extreme]
    return replace(view, picks=picks, compared=compared, shows_difference=True, sound="ding")


def _question(
    counts: Counter[int], turn: PlussTurn, extreme: int
) -> tuple[str, str, tuple[int, ...]]:
    """A question, its answer, and the two bars that it compares.

    If no two bars differ, it asks for the way to the `extreme` result instead.
    """
    ranked = counts.most_common()
    if not ranked or ranked[0][1] == ranked[-1][1]:
        question = tr("Which dice would give {result}?", result=number(extreme))
        return question, equation(turn.terms_with(turn.ways[extreme])), ()
    most, many = ranked[0]
    other, fewer = next(each for each in ranked if each[1] < many)
    results = {"most": number(most), "other": number(other)}
    question = tr("How many more of you got {most} than {other}?", **results)
    answer = tr("{n} more, because {sum}.", n=many - fewer, sum=equation((many, -fewer)))
    return question, answer, (most, other)


def _checking(state: State, turn: PlussTurn, draft: ResultsDraft, doubted: int) -> ChartView:
    """A child's picks, worked through to the result that they really give."""
    deal = stage.deal_of(state, turn)
    way = deal.way(draft.picks)
    says = tr("{result}? That surprises me! Which dice did you pick?", result=number(doubted))
    step, mood = (tr("Back to the chart"), ResultsDraft(results=draft.results)), Mood.AMAZED
    if is_whole(draft.picks):
        result = deal.result(way)
        says, mood = (
            tr("These dice give {result}. Good that we checked!", result=number(result)),
            Mood.GLAD,
        )
        counted = ResultsDraft(results=(*draft.results, result), just_counted=True)
        step = tr("Put it in the chart"), counted
    shown = equation(turn.terms_with(draft.picks)) if draft.picks else ""
    view = stage.on_stage(ChartView, state, turn, says, step=step, shown=shown, mood=mood)
    view = replace(view, checked=way, begins_at=deal.start)
    return with_dice_to_pick(view, draft.picks, lambda picks: replace(draft, picks=picks))


PUZZLE = stage.Puzzle(ResultsDraft(), compose, DRAWING)
