"""Everyone plays: one throw for the whole class, and one child's picks on the board."""

from dataclasses import replace

from engine.moves import Score
from engine.pluss.troll import best_picks, troll_turn, with_troll
from engine.pluss.turn import Picks, PlussTurn
from gui.games.pluss import compose, instructions
from gui.games.pluss.puzzles.kinds import puzzle_in
from gui.games.pluss.view import EveryoneView, Line, PlussDraft, Showing
from gui.games.pluss.words import landing_line
from gui.kit.i18n import number, tr
from gui.table import turns
from gui.table.turns import Moment
from gui.table.view import Action, Role, Spot
from gui.words.sums import equation


def everyone_view(moment: Moment[PlussDraft], turn: PlussTurn) -> EveryoneView:
    """The view of a round. After each throw the pupils work first, and then the board."""
    state, draft = moment.state, moment.draft
    view, both = compose.pluss_view(EveryoneView, moment, turn), with_troll(state)
    view = replace(
        view,
        headline=view.goal,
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
    if turn.start and not turn.slots:
        task = tr("Start from {start}. Pick two dice, and add both.", start=turn.start)
    ready = Action(Role.STEP, tr("Everyone is ready"), replace(draft, ready=True), primary=True)
    spoken = f"{turns.spoken_faces(turn.hands[-1])} {task}"
    return replace(view, prompt=task, spoken=spoken, actions=(ready,))


def _comparing(view: EveryoneView, draft: PlussDraft, turn: PlussTurn) -> EveryoneView:
    """The round is over. Then comes its puzzle, or else the best picks, and last the troll's."""
    state, lowest_wins = view.state, view.state.rules.lowest_wins
    is_last = state.round == state.rounds - 1
    label = tr("Add up the rounds") if is_last else tr("Next round")
    write = Action(Role.WRITE, label, (Score(),), primary=True)
    if draft.showing is Showing.THE_TROLL:
        trolls, (troll_look, _) = troll_turn(state, turn, state.round), view.totals[1]
        view = _with_picks(
            view, trolls, trolls.picks, _against_the_troll(turn, trolls, lowest_wins)
        )
        return _with_stars(replace(view, hopper=troll_look, actions=(write,)), trolls)
    view = _with_stars(replace(view, prompt=tr("What did the rest of you get?")), turn)
    puzzle = puzzle_in(state)
    if draft.showing is Showing.THE_BEST:
        told = tr("The best that these dice allow. Did anyone get it?")
        view = _with_picks(view, turn, best_picks(turn, lowest_wins), told)
        label, then = tr("What did the troll get?"), PlussDraft(showing=Showing.THE_TROLL)
    elif puzzle and puzzle.compose(state, turn, puzzle.draft):
        label, then = tr("The troll’s puzzle"), puzzle.draft
    else:
        label, then = tr("Show the best"), PlussDraft(showing=Showing.THE_BEST)
    step = Action(Role.STEP, label, then, primary=True)
    return replace(view, actions=(step, replace(write, primary=False)))


def _with_stars(view: EveryoneView, turn: PlussTurn) -> EveryoneView:
    """`view` with what a finished turn scores, if that is stars."""
    if turn.target is None:
        return view
    told = landing_line(turn)
    return replace(
        view, stars=turn.points, frames=None, method=told, spoken=f"{view.spoken} {told}"
    )


def _with_picks(view: EveryoneView, turn: PlussTurn, picks: Picks, prompt: str) -> EveryoneView:
    """`view` with the whole sum that other picks give."""
    terms = turn.terms_with(picks)
    view = replace(
        view,
        picks=picks,
        equation=equation(terms),
        line=Line(sum(terms), covers=(sum(terms),)),
        frames=None,
        method="",
        stars=None,
        triumph="",
        preview=None,
        prompt=prompt,
        spoken=f"{prompt} {equation(terms)}.",
    )
    return compose.with_goal_on_line(view)


def _against_the_troll(ours: PlussTurn, trolls: PlussTurn, lowest_wins: bool) -> str:
    result = number(trolls.result)
    if ours.result == trolls.result:
        return tr("The troll got {result}, just as we did!", result=result)
    if ours.points == trolls.points:
        return tr("The troll got {result}, and as many stars as we did.", result=result)
    if (ours.points < trolls.points) == lowest_wins:
        return tr(
            "The troll got {result} and we got {ours}. Well picked!",
            result=result,
            ours=number(ours.result),
        )
    return tr("The troll got {result}, and wins this round.", result=result)
