"""Everyone plays: one throw for the whole class, and one child's picks on the board."""

from dataclasses import replace

from engine.pluss.troll import best_picks, troll_picks, with_troll
from engine.pluss.turn import SIGNS, Picks, PlussTurn
from gui.games.pluss import views
from gui.games.pluss.view import EveryoneView, Line, PlussDraft, Showing
from gui.kit.i18n import number, tr, trn
from gui.kit.number_line import reach
from gui.kit.ten_frames import fits_frames
from gui.table import turns
from gui.table.answering import typed_number
from gui.table.turns import Moment
from gui.table.view import ERASE, Action, Die, Intent, PadKey, Role
from gui.words.sums import equation


def everyone_view(moment: Moment[PlussDraft], turn: PlussTurn) -> EveryoneView:
    state, draft = moment.state, moment.draft
    view, both = views.pluss_view(EveryoneView, moment, turn), with_troll(state)
    step = view.line and view.line.hops
    view = replace(
        view,
        headline=tr("Everyone plays"),
        hands=turn.hands,
        picks=turn.picks,
        totals=tuple((both.look(seat), both.total(seat)) for seat in both.order),
        hopper=view.look,
        frames=step if step and fits_frames(step) else view.frames,
        later=None,
    )
    if turn.to_set_aside:
        return _picking(view, draft, turn)
    if not turn.thrown:
        return view if state.typed_in else replace(view, prompt=tr("The same dice for everyone!"))
    if state.question:
        return replace(
            view, at_work=True, method=view.method or view.verdict, dice=_out_of_reach(view)
        )
    if turn.may_score:
        return _comparing(replace(view, at_work=True), draft, turn)
    if not state.typed_in:
        return replace(view, at_work=True, dice=_out_of_reach(view))
    if draft.ready or draft.typed:
        return view
    # The sum stays in view until the teacher turns to the next throw.
    label = trn("Throw {n} die", "Throw {n} dice", len(turn.throwable))
    throw = Action(Role.STEP, label, replace(draft, ready=True), primary=True)
    view = views.worked_out(view.untouchable(), turn, len(turn.steps))
    return replace(view, at_work=True, prompt="", pad=(), actions=(throw,))


def _out_of_reach(view: EveryoneView) -> tuple[Die, ...]:
    return view.untouchable().dice


def _picking(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    if draft.ready or draft.picked:
        prompt = tr("Who wants to show their pick?")
        return replace(view, prompt=prompt, spoken=prompt)
    if not turn.slots:
        prompt = tr("Pick two dice and add them up on your sheet.")
    elif SIGNS[len(turn.slots)] < 0:
        prompt = tr("Pick a die and take it away on your sheet.")
    else:
        prompt = tr("Pick a die and add it on your sheet.")
    ready = Action(Role.STEP, tr("Everyone is ready"), replace(draft, ready=True), primary=True)
    spoken = f"{turns.spoken_faces(turn.hands[-1])} {prompt}"
    return replace(view, prompt=prompt, spoken=spoken, actions=(ready,))


def _comparing(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    """The round is over: who got what, what was the best, and how did the troll do?"""
    lowest_wins, asked = view.state.rules.lowest_wins, typed_number(draft)
    if asked in turn.ways:
        who = tr("Who got {result}? These picks give it!", result=number(asked or 0))
        view = _with_picks(view, turn, turn.ways[asked or 0], who)
    elif asked is not None:
        none = tr("No picks give {result} this time. Let’s check together!", result=number(asked))
        view = replace(_with_picks(view, turn, (), none), equation=number(asked), line=Line())
    elif draft.showing is Showing.THE_BEST:
        best = best_picks(turn, lowest_wins)
        told = tr("The best that these dice allow. Did anyone get it?")
        view = _with_picks(view, turn, best, told)
    elif draft.showing is Showing.THE_TROLL:
        picks = troll_picks(turn, lowest_wins, view.state.round)
        told = _against(turn.points, sum(turn.terms_with(picks)), lowest_wins)
        view = replace(_with_picks(view, turn, picks, told), hopper=view.totals[1][0])
    else:
        view = replace(view, prompt=tr("What did the rest of you get?"))

    def asking_for(result: int | str) -> Intent:
        return replace(draft, typed=str(result))

    line, step = view.line or Line(), _next(draft.showing)
    results = range(max(turn.possible[0], reach([line.least])[0]), turn.possible[-1] + 1)
    keys = {digit: asking_for(_typed_on(draft.typed, digit)) for digit in "0123456789"}
    return replace(
        view,
        line=replace(line, taps=asking_for),
        pad=tuple(PadKey(number(each), asking_for(each)) for each in results),
        keys=keys | {"-": asking_for("-"), ERASE: asking_for("")},
        actions=(step, replace(turns.write_action(turn.points), primary=not step.primary)),
    )


def _typed_on(typed: str, digit: str) -> str:
    """A digit that would lead off the line begins a new number."""
    return typed + digit if int(typed + digit) in reach([-10]) else digit


def _next(showing: Showing) -> Action:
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
        line=Line(sum(terms), least=sum(terms)),
        frames=None,
        method="",
        preview=None,
        prompt=prompt,
        spoken=f"{prompt} {equation(terms) if picks else ''}",
    )


def _against(ours: int, trolls: int, lowest_wins: bool) -> str:
    if ours == trolls:
        return tr("The troll got {result}, just as we did!", result=number(trolls))
    if (ours < trolls) == lowest_wins:
        return tr(
            "The troll got {result}. We did better, with {ours}!",
            result=number(trolls),
            ours=number(ours),
        )
    return tr("The troll got {result}. It did well this time!", result=number(trolls))
