"""A round of Pluss og minus."""

from dataclasses import replace
from itertools import accumulate

from engine.dice import NO_FACE, PLACES
from engine.moves import Reveal, Score, Throw
from engine.players import Level
from engine.pluss.moves import Aside
from engine.pluss.turn import SIGNS, PlussTurn
from engine.questions import Question, Step, Topic
from engine.state import State
from gui.games.pluss.view import Line, P, PlussDraft
from gui.kit.i18n import tr, trn
from gui.kit.number_line import reach
from gui.kit.ten_frames import fits_frames
from gui.table import answering, real_dice, turns
from gui.table.draft import Draft
from gui.table.turns import Moment
from gui.table.view import Action, Die, Intent, Role, Spot, TakeBack
from gui.words.strategies import method
from gui.words.sums import equation, expression, points

READING_MS = 3000


def pluss_view(kind: type[P], moment: Moment[PlussDraft], turn: PlussTurn) -> P:
    state = moment.state
    dice = tuple(_die(state, turn, moment.draft, place) for place in PLACES)
    view = replace(turns.whose_turn(kind, state), dice=dice, line=Line())
    if state.player.level is not Level.HEAD or (turn.may_score and not state.question):
        view = worked_out(view, turn, len(turn.steps) - bool(state.question))
    if state.question:
        return asking(view, moment.draft, state.question)
    if turn.to_set_aside:
        return _picking(view, moment.draft, turn)
    remark = _remark(state, turn)
    told = filter(None, (view.equation, view.method, remark))
    view = replace(view, spoken=" ".join(map(turns.sentence, told)))
    if turn.may_score:
        result = tr("This round: {points}", points=points(turn.points))
        write = turns.write_action(turn.points)
        throw = Action(Role.STEP, tr("Throw"), None, tr("No throws left"))
        return replace(
            view,
            prompt=remark,
            verdict=result,
            preview=turn.points,
            actions=(throw, write),
            later=(READING_MS, (Score(),)) if moment.draft.writes_itself else None,
        )
    view = replace(view, next_slots=tuple(turn.next_slots))
    if state.typed_in:
        return replace(_entering(view, moment.draft, turn), verdict="")
    label = trn("Throw {n} die", "Throw {n} dice", len(turn.throwable))
    throw = Action(Role.STEP, label, moment.throw(), primary=True, throws=True)
    return replace(view, prompt=remark, verdict=_coming(turn), actions=(throw,))


def worked_out(view: P, turn: PlussTurn, count: int) -> P:
    """`view` with the first `count` steps written out, and the last of them on the line."""
    steps = turn.steps[:count]
    written = tuple(equation(step.terms) for step in steps)
    if not steps:
        return view
    step = steps[-1]
    return replace(
        view,
        steps=written,
        equation=written[-1],
        line=Line(step.result, step, least=min(step.start, step.result)),
        frames=step if step.hops[1:] and fits_frames(step) else None,
        method=method(step),
    )


def asking(view: P, draft: PlussDraft, question: Question) -> P:
    terms = question.terms
    start = terms[0] if question.topic is Topic.STEP else None
    line = Line(start, start=start, least=min(accumulate(terms)))
    equation = f"{expression(terms)} ="
    view = replace(
        view, equation=equation, answer=answering.in_the_box(draft), frames=None, method=""
    )
    if view.state.player.level is Level.TOGETHER:
        reveal = Action(Role.STEP, tr("Show the answer"), (Reveal(),), primary=True)
        spoken = tr("What is {sum}?", sum=expression(terms))
        view = replace(view, verdict=tr("What does it make?"), spoken=spoken, actions=(reveal,))
        return replace(view, line=None if question.topic is Topic.TOTAL else line)
    view = answering.asking(view, draft, question)
    view = replace(view, method=view.verdict, verdict="")
    if question.topic is Topic.TOTAL:
        prompt = view.prompt if question.tries else tr("Add up all your points!")
        return replace(view, prompt=prompt, line=None)
    if question.tries and start is not None:
        step, first = Step(*terms), question.first_step
        view = replace(view, frames=step if fits_frames(step) else None)
        line = line if first == step else replace(line, marker=first.result, hops=step)
    # A tap only moves the animal, so a child may count along the line before answering.
    guess = answering.typed_number(draft)
    marker = guess if guess in reach([line.least]) else line.marker
    return replace(view, line=replace(line, marker=marker, taps=lambda at: draft.retyped(str(at))))


def _die(state: State, turn: PlussTurn, draft: Draft, place: int) -> Die:
    face, throws = turn.dice[place], turns.times_thrown(turn.throws, place)
    name = turns.die_name(place, face)
    if place in turn.slots:
        name = tr("{die}, set aside", die=name)
        others = tuple(each for each in _just_picked(state, turn) if each != place)
        back = TakeBack(PlussDraft(others)) if place in _just_picked(state, turn) else None
        return Die(Spot.SLOT, face, turn.slots.index(place), throws, name=name, press=back)
    if not turn.to_set_aside:
        return Die()
    # A click that completes the pick also sets it aside; a click on the slot takes it back.
    picks = draft.toggled(place, most=turn.to_set_aside)
    press = (Aside(picks.picked),) if len(picks.picked) == turn.to_set_aside else picks
    return Die(Spot.TABLE, face, 0, throws, picked=place in draft.picked, name=name, press=press)


def _just_picked(state: State, turn: PlussTurn) -> tuple[int, ...]:
    """The dice that were set aside last, if nothing has been thrown or answered since."""
    asked = _just_settled(state)
    if not turn.throwable or (asked and (asked.tries or asked.revealed)):
        return ()
    return tuple(place for place in turn.slots if place in turn.throws[-1].places)


def _picking(view: P, draft: Draft, turn: PlussTurn) -> P:
    if not turn.slots:
        prompt = tr("Pick two dice to add up.")
    elif SIGNS[len(turn.slots)] < 0:
        prompt = tr("Pick a die to take away.")
    else:
        prompt = tr("Pick a die to add.")
    missing = turn.to_set_aside - len(draft.picked)
    aside = Action(Role.STEP, tr("Set aside"), (Aside(draft.picked),), primary=True)
    if missing:
        why = trn("Pick {n} die first", "Pick {n} dice first", missing)
        aside = replace(aside, intent=None, note=why, primary=False)
    faces = turns.spoken_faces([turn.dice[place] for place in turn.loose])
    return replace(
        view,
        prompt=prompt,
        spoken=f"{faces} {prompt}",
        frames=None,
        method="",
        next_slots=tuple(turn.next_slots),
        keys={str(place + 1): draft.toggled(place, turn.to_set_aside) for place in turn.loose},
        actions=(aside,),
    )


def _coming(turn: PlussTurn) -> str:
    if not turn.slots:
        return tr("Throw the dice!")
    if SIGNS[len(turn.slots)] < 0:
        return tr("Next, we take away.")
    return tr("Next, we add.")


def _remark(state: State, turn: PlussTurn) -> str:
    """A kind word about the step just taken."""
    if not turn.steps or (state.player.level is Level.HEAD and not turn.may_score):
        return ""
    step, question = turn.steps[-1], _just_settled(state)
    remarks = [answering.feedback(question)] if question else []
    if step.result < 0 <= step.start:
        remarks.append(tr("Below zero, like a winter’s day!"))
    elif step.start < 0 < step.result:
        remarks.append(tr("Above zero again!"))
    return " ".join(filter(None, remarks))


def _just_settled(state: State) -> Question | None:
    asked = state.seats[state.seat].questions
    if asked and asked[-1].round == state.round and state.player.level is not Level.SHOW:
        return asked[-1]
    return None


def _entering(view: P, draft: Draft, turn: PlussTurn) -> P:
    """`view`, asking for the faces of the next throw. The last one typed plays it."""
    places = turn.throwable

    def after(typed: str) -> Intent:
        if len(typed) < len(places) or real_dice.BLANK in typed:
            return draft.retyped(typed)
        faces = dict(zip(places, map(int, typed), strict=True))
        return (Throw(tuple(faces.get(place, NO_FACE) for place in PLACES)),)

    prompt = trn("Throw {n} die and enter it.", "Throw {n} dice and enter them.", len(places))
    return real_dice.entering(
        replace(view, prompt=prompt, frames=None, method="", actions=()), draft, places, after
    )
