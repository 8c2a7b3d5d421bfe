"""Composes the view of each moment in a round of Pluss og minus."""

from dataclasses import replace
from itertools import accumulate

from engine.clues import clue_for
from engine.dice import NO_FACE, PLACES
from engine.moves import Reveal, Score, Throw
from engine.players import Level
from engine.pluss.moves import Aside
from engine.pluss.rules import rules_of
from engine.pluss.turn import SIGNS, PlussTurn
from engine.questions import Question, Topic
from engine.state import State
from engine.strategies import best_strategy
from gui.games.pluss.instructions import goal_line
from gui.games.pluss.view import Line, P, PlussDraft
from gui.games.pluss.words import landing_line
from gui.kit.i18n import number, tr, trn
from gui.kit.ten_frames import fits_frames
from gui.table import answering, real_dice, turns
from gui.table.draft import Draft
from gui.table.turns import Moment
from gui.table.view import Action, Die, Intent, Role, Spot, TakeBack
from gui.words.strategies import method, method_of_two
from gui.words.sums import equation, expression, points

READING_MS = 3000


def pluss_view(kind: type[P], moment: Moment[PlussDraft], turn: PlussTurn) -> P:
    """The view of a turn: a sum to answer, dice to pick, a score to write or dice to throw."""
    state = moment.state
    dice = tuple(_die(state, turn, moment.draft, place) for place in PLACES)
    view = replace(
        turns.whose_turn(kind, state),
        dice=dice,
        goal=goal_line(rules_of(state)),
        start=turn.start,
        line=Line(turn.start or None).showing_goal(rules_of(state)),
        calm=not moment.acts_stunts,
        guided=moment.first_turn_ever,
    )
    if state.question:
        if _shows_steps(state, turn):
            view = worked_out(view, turn, len(turn.terms) - len(state.question.terms))
        return with_open_sum(view, moment, state.question)
    if _shows_steps(state, turn):
        view = worked_out(view, turn, len(turn.steps))
    if turn.to_set_aside:
        return _picking(view, moment.draft, turn)
    view = _with_remark(view, turn)
    if turn.may_score:
        return _scoring(view, moment.draft, turn)
    return _throwing(view, moment, turn)


def with_goal_on_line(view: P) -> P:
    """`view` with the target and its stars on the number line."""
    return replace(view, line=view.line and view.line.showing_goal(rules_of(view.state)))


def _shows_steps(state: State, turn: PlussTurn) -> bool:
    """Whoever keeps the sum in their head sees no step until the round has been answered."""
    round_is_answered = turn.may_score and not state.question
    return state.player.level is not Level.HEAD or round_is_answered


def worked_out(view: P, turn: PlussTurn, count: int) -> P:
    """`view` with the first `count` steps written out, and the last of them explained."""
    steps = turn.steps[:count]
    if not steps:
        return view
    step, written = steps[-1], tuple(equation(step.terms) for step in steps)
    line = Line(step.result, hops=step, covers=(step.start, step.result))
    view = replace(
        view,
        steps=written,
        equation=written[-1],
        line=line,
        frames=best_strategy(step).with_counters if fits_frames(step) else None,
        method=method(step),
    )
    if turn.start and count == 2:  # The first two dice are added to the start in one sum.
        view = replace(
            view,
            equation=equation(turn.terms[:3]),
            line=replace(line, hops_before=best_strategy(steps[0]).hops),
            frames=None,
            method=method_of_two(steps[0], step),
        )
    return with_goal_on_line(view)


def with_open_sum(view: P, moment: Moment[PlussDraft], question: Question) -> P:
    """`view` with an open sum: for a pupil to answer, or for a button to reveal."""
    terms, draft = question.terms, moment.draft
    start = terms[0] if question.topic is Topic.STEP or view.start else None
    line = Line(start, start=start, covers=tuple(accumulate(terms)))
    view = replace(
        view,
        equation=f"{expression(terms)} =",
        answer="?",
        line=None if question.topic is Topic.TOTAL else line,
        frames=None,
        method="",
    )
    view = with_goal_on_line(view)
    if question.below_zero and not moment.ask_below_zero and not question.tries:
        why = tr("We start below zero.") if terms[0] < 0 else tr("Now we go below zero.")
        words = tr("Let’s do it together!")
        return _revealing(replace(view, prompt=why), words, f"{expression(terms)}. {why} {words}")
    if view.state.player.level is Level.TOGETHER:
        spoken = tr("What is {sum}?", sum=expression(terms))
        return _revealing(view, tr("What does it make?"), spoken)
    view = replace(
        answering.with_answer_pad(view, draft, question),
        answer=answering.in_the_box(draft),
        method="\n".join(answering.clue_lines(question)),
        verdict="",
    )
    if view.line is None:
        in_stars = view.state.rules.scores_stars
        task = tr("Add up all your stars!") if in_stars else tr("Add up all your points!")
        return view if question.tries else replace(view, prompt=task)
    line, origin = view.line, 0
    if question.tries:
        clue = clue_for(question)
        start = clue.done.start if clue.done else clue.goes_on_from
        line = replace(line, marker=clue.goes_on_from, start=start, clue=clue)
        origin = clue.origin
    # A tap only moves the animal, so a child may count along the line before answering.
    guess = answering.typed_number(draft)
    if guess is not None and origin + guess in line.values:
        line = replace(line, marker=origin + guess)
    return replace(view, line=replace(line, taps=lambda at: draft.retyped(str(at - origin))))


def _revealing(view: P, words: str, spoken: str) -> P:
    reveal = Action(Role.STEP, tr("Show the answer"), (Reveal(),), primary=True)
    return replace(view, verdict=words, spoken=spoken, actions=(reveal,))


def _scoring(view: P, draft: PlussDraft, turn: PlussTurn) -> P:
    throw = Action(Role.STEP, tr("Throw"), None, tr("No throws left"))
    if turn.target is None:
        view = replace(view, verdict=tr("This round: {points}", points=points(turn.points)))
    else:
        view = replace(view, verdict=landing_line(turn), stars=turn.points, frames=None)
    if turn.result == turn.target and not view.state.rules.lowest_wins:
        view = replace(view, triumph=tr("Bullseye!"))
    return replace(
        view,
        preview=turn.points,
        actions=(throw, turns.write_action(turn.points)),
        timed_step=(READING_MS, (Score(),)) if draft.writes_itself else None,
    )


def _throwing(view: P, moment: Moment[PlussDraft], turn: PlussTurn) -> P:
    view = replace(view, next_slots=tuple(turn.next_slots))
    if view.state.typed_in:
        return _entering(view, moment.draft, turn)
    throw = Action(Role.STEP, throw_label(turn), moment.throw(), primary=True, throws=True)
    # While a step is explained, no words speak of the next one.
    verdict = "" if view.steps else with_aim(view.state, tr("Throw the dice!"))
    return replace(view, verdict=verdict, actions=(throw,))


def throw_label(turn: PlussTurn) -> str:
    return trn("Throw {n} die", "Throw {n} dice", len(turn.throwable))


def with_aim(state: State, words: str) -> str:
    """`words`, after a reminder if the lowest total wins: that turns every choice round."""
    rules = rules_of(state)
    aim = f"{goal_line(rules)}!" if rules.scores_stars else tr("Lowest wins!")
    return f"{aim} {words}" if rules.lowest_wins else words


def _die(state: State, turn: PlussTurn, draft: Draft, place: int) -> Die:
    face, throws = turn.dice[place], turns.times_thrown(turn.throws, place)
    name = turns.die_name(place, face)
    if place in turn.slots:
        name, just_picked = tr("{die}, set aside", die=name), _just_picked(state, turn)
        others = tuple(each for each in just_picked if each != place)
        back = TakeBack(PlussDraft(others)) if place in just_picked else None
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
    adds = SIGNS[len(turn.slots)] > 0
    if not turn.slots:
        prompt = tr("Pick two dice to add.") if turn.start else tr("Pick two dice to add up.")
    elif adds:
        prompt = tr("Pick a die to add.")
    else:
        prompt = tr("Pick a die to take away.")
    prompt = with_aim(view.state, prompt)
    if view.steps:
        # The last step's equation and hops give way to the step that is being chosen.
        begun = f"{number(turn.result)} {'+' if adds else '−'} __"
        line = Line(turn.result, covers=(turn.result,))
        view = with_goal_on_line(replace(view, equation=begun, line=line))
    missing = turn.to_set_aside - len(draft.picked)
    aside = Action(Role.STEP, tr("Set aside"), (Aside(draft.picked),), primary=True)
    if missing:
        why = trn("Pick {n} die first", "Pick {n} dice first", missing)
        why = tr("Pick another die first") if draft.picked else why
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


def _with_remark(view: P, turn: PlussTurn) -> P:
    """`view` with a kind word about the step that it explains."""
    if not view.steps:
        return view
    step, question = turn.steps[-1], _just_settled(view.state)
    remarks = [answering.feedback(question)] if question else []
    if step.start >= 0 and step.result < 0:
        remarks.append(tr("Below zero, like a winter’s day!"))
    elif step.start < 0 and step.result > 0:
        remarks.append(tr("Above zero again!"))
    remark = " ".join(filter(None, remarks))
    told = filter(None, (view.equation, view.method, remark))
    knew_it = question is not None and question.right_first_time
    return replace(
        view,
        prompt=remark,
        answered_right=bool(question and question.solved),
        frames=None if knew_it else view.frames,
        spoken=" ".join(map(turns.sentence, told)),
    )


def _just_settled(state: State) -> Question | None:
    """The player's latest question, if it belongs to this round."""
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
    if view.answered_right:
        prompt = f"{tr('Right!')} {prompt}"
    view = replace(view, prompt=prompt, frames=None, method="", actions=())
    return real_dice.entering(view, draft, places, after)
