"""Everyone plays: one throw for the whole class, and one child's picks on the board."""

from dataclasses import replace

from engine.pluss.troll import best_picks, troll_picks, with_troll
from engine.pluss.turn import Picks, PlussTurn
from gui.games.pluss import compose, instructions
from gui.games.pluss.view import EveryoneView, Line, PlussDraft, Showing
from gui.kit.i18n import number, tr
from gui.kit.number_line import reach
from gui.table import turns
from gui.table.answering import typed_number
from gui.table.turns import Moment
from gui.table.view import ERASE, Action, Intent, PadKey, Role, Spot
from gui.words.sums import equation


def everyone_view(moment: Moment[PlussDraft], turn: PlussTurn) -> EveryoneView:
    """The view of a round. After each throw the pupils work first, and then the board."""
    state, draft = moment.state, moment.draft
    view, both = compose.pluss_view(EveryoneView, moment, turn), with_troll(state)
    view = replace(
        view,
        headline=tr("Lowest total wins") if state.rules.lowest_wins else tr("Everyone plays"),
        hands=turn.hands,
        picks=turn.picks,
        totals=tuple((both.look(seat), both.total(seat)) for seat in both.order),
        hopper=view.look,
        timed_step=None,
    )
    if not turn.thrown:
        return view if state.typed_in else replace(view, prompt=tr("The same dice for everyone!"))
    if turn.to_set_aside:
        return _picking(_in_the_tray(view, turn), draft, turn)
    if state.question and turn.may_score and not draft.ready:
        return _last_die(_in_the_tray(view, turn), draft, turn)
    if state.question:
        return replace(_at_work(view), method=view.method or view.verdict)
    if turn.may_score:
        return _comparing(_at_work(view), draft, turn)
    if not state.typed_in:
        return _at_work(view)
    if draft.ready or draft.typed:
        return view
    # With real dice, the sum stays in view until the teacher turns to the next throw.
    throw = Action(Role.STEP, compose.throw_label(turn), replace(draft, ready=True), primary=True)
    view = compose.worked_out(view.untouchable(), turn, len(turn.steps))
    return replace(view, at_work=True, prompt="", pad=(), actions=(throw,))


def _in_the_tray(view: EveryoneView, turn: PlussTurn) -> EveryoneView:
    """`view` with the latest throw in a row in the tray, and not yet among the earlier ones."""
    earlier = len(turn.hands) - 1
    return replace(view, lined_up=True, hands=turn.hands[:earlier], picks=turn.picks[:earlier])


def _at_work(view: EveryoneView) -> EveryoneView:
    """`view` with the sum in place of the tray, whose dice can then not be pressed."""
    return replace(view, at_work=True, dice=view.untouchable().dice)


def _picking(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    if draft.ready or draft.picked:
        prompt = tr("Who wants to show their pick?")
        return replace(view, prompt=prompt, spoken=prompt)
    return _pupils_work(view, draft, turn)


def _last_die(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    """The last die leaves no choice, but the pupils still have a sum of their own to do."""
    dice, place = list(view.dice), turn.slots[-1]
    dice[place] = replace(dice[place], spot=Spot.TABLE)
    view = replace(view, dice=tuple(dice), equation="", answer=None, verdict="", pad=(), keys={})
    return _pupils_work(view, draft, turn)


def _pupils_work(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    """`view`, waiting while each pupil does the step on their own sheet."""
    task = instructions.picks()[len(turn.throws) - 1]
    ready = Action(Role.STEP, tr("Everyone is ready"), replace(draft, ready=True), primary=True)
    spoken = f"{turns.spoken_faces(turn.hands[-1])} {task}"
    return replace(view, prompt=task, spoken=spoken, actions=(ready,))


def _comparing(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    """The round is over: who got what, what was the best, and how did the troll do?"""
    view = _showing(view, draft, turn)

    def asking_for(result: int | str) -> Intent:
        return replace(draft, typed=str(result))

    line, step = view.line or Line(), _next_step(draft.showing)
    results = range(max(turn.possible[0], line.values[0]), turn.possible[-1] + 1)
    keys = {digit: asking_for(_typed_on(draft.typed, digit)) for digit in "0123456789"}
    return replace(
        view,
        line=replace(line, taps=asking_for),
        pad=tuple(PadKey(number(each), asking_for(each)) for each in results),
        keys=keys | {"-": asking_for("-"), ERASE: asking_for("")},
        actions=(step, replace(turns.write_action(turn.points), primary=not step.primary)),
    )


def _showing(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    """`view` with the picks that the teacher has asked to see."""
    lowest_wins, asked = view.state.rules.lowest_wins, typed_number(draft)
    if asked is not None and asked in turn.ways:
        who = tr("Who got {result}? These picks give it!", result=number(asked))
        return _with_picks(view, turn, turn.ways[asked], who)
    if asked is not None:
        none = tr("No picks give {result} this time. Let’s check together!", result=number(asked))
        return replace(_with_picks(view, turn, (), none), equation=number(asked), line=Line())
    if draft.showing is Showing.THE_BEST:
        told = tr("The best that these dice allow. Did anyone get it?")
        return _with_picks(view, turn, best_picks(turn, lowest_wins), told)
    if draft.showing is Showing.THE_TROLL:
        picks = troll_picks(turn, lowest_wins, view.state.round)
        told = _against_the_troll(turn.points, sum(turn.terms_with(picks)), lowest_wins)
        troll_look, _ = view.totals[1]
        return replace(_with_picks(view, turn, picks, told), hopper=troll_look)
    return replace(view, prompt=tr("What did the rest of you get?"))


def _typed_on(typed: str, digit: str) -> str:
    """`typed` with one more digit. A digit that would lead off the line begins a new number."""
    return typed + digit if int(typed + digit) in reach([-10]) else digit


def _next_step(showing: Showing) -> Action:
    if showing is Showing.THE_BOARD:
        best = PlussDraft(showing=Showing.THE_BEST)
        return Action(Role.STEP, tr("Show the best"), best, primary=True)
    troll, new = PlussDraft(showing=Showing.THE_TROLL), showing is Showing.THE_BEST
    return Action(Role.STEP, tr("What did the troll get?"), troll, primary=new)


def _with_picks(view: EveryoneView, turn: PlussTurn, picks: Picks, prompt: str) -> EveryoneView:
    terms = turn.terms_with(picks)
    return replace(
        view,
        picks=picks,
        equation=equation(terms),
        line=Line(sum(terms), covers=(sum(terms),)),
        frames=None,
        method="",
        preview=None,
        prompt=prompt,
        spoken=f"{prompt} {equation(terms) if picks else ''}",
    )


def _against_the_troll(ours: int, trolls: int, lowest_wins: bool) -> str:
    if ours == trolls:
        return tr("The troll got {result}, just as we did!", result=number(trolls))
    we_did_better = ours < trolls if lowest_wins else ours > trolls
    if we_did_better:
        return tr(
            "The troll got {result} and we got {ours}. Well picked!",
            result=number(trolls),
            ours=number(ours),
        )
    return tr("The troll got {result}. It did well this time!", result=number(trolls))
