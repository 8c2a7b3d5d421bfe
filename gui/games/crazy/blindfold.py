"""The scene steps of the last row, where a blindfolded player is told what the dice show."""

from dataclasses import replace

from engine.crazy.troll import as_told, troll_report
from engine.crazy.turn import CrazyTurn
from engine.dice import FACES, NO_FACE, after_throw
from engine.sheet import names
from gui.games.crazy.compose import with_stunt_to_confirm
from gui.games.crazy.view import CrazyDraft, CrazyMoment, CrazyView, person_throws
from gui.kit.i18n import tr
from gui.table.turns import die_keys, die_name, spoken_faces
from gui.table.view import Action, Role
from gui.words.sums import points


def keep_faces_unspoken(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Keep the faces out of all that a blindfolded player can hear, in a calm game too."""
    if not turn.throws or moment.state.player.computer:
        return view
    dice = tuple(replace(die, name=die_name(n, NO_FACE)) for n, die in enumerate(view.dice))
    view = view.with_action(Role.WRITE, label=tr("Blindfold off!"))
    landed = tr("The dice have landed.")
    return replace(view, dice=dice, spoken=landed, for_eyes_only=True)


def blindfold(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let the others report the dice, or a troll if the player is the only person there."""
    state = moment.state
    if not person_throws(moment):
        return view
    alone = len(state.people) == 1
    if not turn.thrown:
        if alone:
            return replace(view, troll=True, verdict=tr("The troll will look for you."))
        request = tr("Shut your eyes, {name}!", name=names(state)[state.seat])
        return with_stunt_to_confirm(view, moment, request, tr("My eyes are shut"))
    if not alone:
        prompt = tr("Others: tell the truth!") if moment.no_fibbing else tr("Others: truth or fib?")
        rule = tr("Keep the dice that {name} calls for.", name=names(state)[state.seat])
        return replace(view, prompt=prompt, rule=rule, preview=None)
    claims = turn.dice if moment.no_fibbing else troll_report(turn, moment.seed, state.seat)
    says = tr("So says the troll.") if moment.no_fibbing else tr("So says the troll. Is it true?")
    return replace(
        view,
        dice=tuple(
            replace(die, face=NO_FACE, name=die_name(place, claim))
            for place, (die, claim) in enumerate(zip(view.dice, claims, strict=True))
        ),
        prompt="",
        troll=True,
        claims=claims,
        equation="",
        verdict=says,
        for_eyes_only=False,
        preview=None,
    )


def tell_the_troll(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let the people tell a blindfolded computer each throw. It chooses from what it is told."""
    state, draft = moment.state, moment.draft
    if not (state.player.computer and state.people) or moment.no_fibbing:
        return view
    if not turn.throws:
        return replace(view, verdict=tr("The troll cannot see. You are its eyes!"))
    told = after_throw(turn.dice, draft.fibs)
    belief = tr("The troll thinks it has {points}.", points=points(turn.row.score_of(told).points))
    view = replace(
        view,
        told=told,
        as_told=as_told(state, told),
        has_fibbed=draft.has_fibbed,
        prompt="",
        equation="",
        verdict=belief,
        spoken=f"{spoken_faces(told)} {belief}",
        preview=None,
    )
    if draft.has_told:
        return view
    dice = tuple(
        replace(
            die,
            name=tr("{die}, you say {face}", die=die.name, face=told[place]),
            press=_with_next_fib(draft, place, die.face),
        )
        for place, die in enumerate(view.dice)
    )
    fibs = told != turn.dice
    done = replace(draft, has_told=True, has_fibbed=draft.has_fibbed or fibs)
    label = tr("Fib to the troll") if fibs else tr("Tell the truth")
    return replace(
        view,
        by_computer=False,
        prompt=tr("Tell the troll what the dice show. You may fib!"),
        dice=dice,
        keys=die_keys(dice),
        actions=(Action(Role.STEP, label, done, primary=True),),
    )


def _with_next_fib(draft: CrazyDraft, place: int, face: int) -> CrazyDraft:
    """The draft with the next fib about a die: the boldest first, and the truth after the last."""
    others = [each for each in FACES if each != face]
    choices = [NO_FACE, *(others if face > len(FACES) / 2 else reversed(others))]
    fibs = list(draft.fibs)
    fibs[place] = choices[(choices.index(fibs[place]) + 1) % len(choices)]
    return replace(draft, fibs=tuple(fibs))
