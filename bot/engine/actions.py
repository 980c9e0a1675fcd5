"""The rules that hold for an attack or an action in every game, before the game has its say."""

from collections.abc import Sequence

from bot.engine import names, roster, trackers, uses
from bot.engine.abilities import lasting
from bot.engine.abilities.sentences import VERBS, Modifier
from bot.engine.facts import Checked, Verdict
from bot.engine.map import aim, fog, placing
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.results import Action, Doing, Odds
from bot.engine.turns import turn_label
from bot.engine.value_types import Flag

PASS = Action("pass", "End this turn")
_OR_FORCE = "A GM can overrule this with modifiers:force."
_ANOTHER = "Choose another target."


def _improvise(play: Play[S], actor: S, targets: Sequence[S], modifiers: Values) -> None:
    play.game.pay_action(play, actor, None, modifiers)
    play.lead(f"{actor.name} takes an action.", actor)


OTHER = Action("other", "Anything else that takes an action", run=_improvise)


def obstacle(play: Play[S], actor: S, off_turn: bool = False) -> str:
    """Why a sheet cannot act now; empty if it can. A hidden NPC acts whenever its GM likes."""
    if hindrance := play.hindrance(actor):
        return f"{actor.name} is {hindrance}, and cannot act."
    if actor.fighting and not play.in_fight(actor):
        return f"{actor.name} is in a fight in another channel. Act there, or /combat join here."
    fight = play.scene.fight
    if fight is None:
        return ""
    if not actor.fighting:
        return f"{actor.name} is not in this fight. Use /combat join first."
    if off_turn:
        return ""
    if actor.id not in fight.slot.members and not actor.hidden:
        return f"It is not {actor.name}'s turn: {turn_label(play)} is up."
    return f"{actor.name} has finished this turn." if actor.done else ""


def require_able(play: Play[S], actor: S, modifiers: Values, off_turn: bool = False) -> None:
    if not modifiers.get("force") and (reason := obstacle(play, actor, off_turn)):
        raise Refusal(f"{reason} {_OR_FORCE}")


def require_free(play: Play[S], actor: S, doing: Doing, modifiers: Values) -> None:
    """Refuse what one of the actor's conditions blocks."""
    if (condition := play.game.blocked(actor, doing)) and not modifiers.get("force"):
        rule = play.game.known_conditions.get(condition)
        cure = "Break free first." if rule and rule.held else _OR_FORCE
        raise Refusal(f"{actor.name} is {condition}, and cannot {VERBS[doing]}. {cure}")


def living(play: Play[S], sheets: Sequence[S], modifiers: Values, cure: str) -> Sequence[S]:
    """Leave out the dead, and say so. Refuses if that leaves nobody, unless a GM forces it."""
    dead = list(filter(play.game.dead, sheets))
    if not dead or modifiers.get("force"):
        return sheets
    if len(dead) == len(sheets):
        raise Refusal(f"{dead[0].name} is {play.game.dead(dead[0])} already. {cure}")
    for sheet in dead:
        play.note(f"{sheet.name} is {play.game.dead(sheet)}, and is left out.", sheet)
    return [sheet for sheet in sheets if sheet not in dead]


def attack(play: Play[S], actor: S, targets: Sequence[S], weapon: str, modifiers: Values) -> None:
    """Make an attack. Whatever its game makes of range, none goes through a wall."""
    if not modifiers.get(uses.PAID):
        require_able(play, actor, modifiers)
    targets = living(play, targets, modifiers, _ANOTHER)
    actor = _turn_hostile(play, actor, targets, modifiers)
    marks = [play[target.id] for target in targets]
    with play.concerning(*marks):
        for target in targets if play.grid else ():
            aim.require_sight(play, actor, target, modifiers, shot=True)
            aim.note_overrides(play, actor, target, modifiers)
        free = uses.free(modifiers)
        if not play.kinds:  # no ability has any say
            play.game.attack(play, play[actor.id], marks, weapon, modifiers)
        elif free or play.game.referee.before_acting(play, actor):
            with play.checking(actor, "", weapon, targets[0].id if len(targets) == 1 else ""):
                actor_now, marks = play[actor.id], [play[target.id] for target in targets]
                modifiers = _with_flags(play, actor_now, modifiers)
                play.game.attack(play, actor_now, marks, weapon, modifiers)
    if free:
        _keep_turn(play, actor, modifiers)
    play.game.referee.run(play)


def _with_flags(play: Play[S], actor: S, modifiers: Values) -> Values:
    """Add the flags that abilities put on an attack, such as cover. What was typed wins."""
    if not (Modifier in play.kinds and (found := lasting.modifiers(play, actor))):
        return modifiers
    known = play.game.roll_options().by_key
    keys = (key for _, amounts in found for key in amounts if key in known)
    return {**{key: True for key in keys if isinstance(known[key].kind, Flag)}, **modifiers}


def _keep_turn(play: Play[S], actor: S, modifiers: Values) -> None:
    if uses.free(modifiers) and play[actor.id].done != actor.done:
        play.change(actor, done=actor.done)


def check(
    play: Play[S],
    sheet: S,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: tuple[S, str] | None,
) -> Verdict:
    """Make a check, which anyone alive may do at any time."""
    other = [against[0]] if against else []
    living(play, [sheet], modifiers, f"The dead make no checks. {_OR_FORCE}")
    living(play, other, modifiers, "Choose another opponent.")
    result: Verdict | bool = False
    with play.concerning(sheet, *other), play.checking(sheet, trait):
        if cause := lasting.failing(play.game, play[sheet.id], trait):
            play.lead(f"{sheet.name}'s {trait} check: failure.", sheet)
            play.note(f"{cause}: it fails unrolled.", sheet)
        else:
            result = play.game.check(play, play[sheet.id], trait, difficulty, modifiers, against)
    play.facts.append(Checked(sheet.id, trait, verdict := Verdict.of(result)))
    if play.narrating:
        play.cue("success" if verdict else "failure", sheet, *other)
    return verdict


def odds(
    play: Play[S],
    sheet: S,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: tuple[S, str] | None,
) -> Odds:
    """The exact chances of `check`."""
    if cause := lasting.failing(play.game, sheet, trait):
        return Odds(0, {0: 1}, notes=[f"It fails unrolled: {cause}."])
    with play.checking(sheet, trait):
        return play.game.odds(play, sheet, trait, difficulty, modifiers, against)


def rest(play: Play[S], sheet: S, kind: str, count: int) -> None:
    """Take rests by the game's rules, and then by its abilities'."""
    play.game.rest(play, play[sheet.id], kind, count)
    if counters := play[sheet.id].trackers:
        play.change(sheet, trackers=trackers.after(counters, kind))
    play.game.referee.rest(play, sheet, kind, count)


def damage(
    play: Play[S], target: S, amount: int, kind: str, modifiers: Values, source: S | None = None
) -> None:
    """Put damage that no attack rolled through the game's rules."""
    before = play[target.id]
    play.game.damage(play, before, amount, kind, modifiers)
    play.harmed(before, source, kind)


def actions(play: Play[S], actor: S) -> dict[str, Action]:
    """What a sheet can do with `/act`. An ability takes the place of any action with its name."""
    own = play.game.referee.actions(play, actor)
    taken = [names.fold(action.name) for action in own]
    usual = (a for a in play.game.actions(actor) if not taken or names.fold(a.name) not in taken)
    found = {action.name: action for action in (*own, *usual)}
    if OTHER.name not in taken:
        found.setdefault(OTHER.name, OTHER)
    found[PASS.name] = PASS
    return found


def act(play: Play[S], actor: S, action: Action, targets: Sequence[S], modifiers: Values) -> None:
    """Take an action, or pass, after checking the turn and the targets."""
    if action is PASS and play.scene.fight is None:
        raise Refusal("There is no fight here, so there is no turn to end.")
    require_able(play, actor, modifiers, action.off_turn)
    check_targets(action, targets)
    if action.targets != "area":  # an area leaves out its own dead
        targets = living(play, targets, modifiers, _ANOTHER)
    if action.hostile:
        actor = _turn_hostile(play, actor, targets, modifiers)
    targets = [play[target.id] for target in targets]
    with play.concerning(actor, *targets):
        if action is PASS:
            play.change(actor, done=True)
            play.lead(f"{actor.name} ends their turn.", actor)
        elif (
            uses.free(modifiers) or action.off_turn or play.game.referee.before_acting(play, actor)
        ):
            _perform(play, play[actor.id], action, [play[t.id] for t in targets], modifiers)
            _keep_turn(play, actor, modifiers)
    play.game.referee.run(play)


def _perform(
    play: Play[S], actor: S, action: Action, targets: Sequence[S], modifiers: Values
) -> None:
    if action.run:
        action.run(play, actor, targets, modifiers)
        return
    with play.checking(
        actor, "", action.name * action.hostile, targets[0].id if len(targets) == 1 else ""
    ):
        modifiers = _with_flags(play, actor, modifiers) if action.hostile else modifiers
        play.game.act(play, actor, action.name, targets, modifiers)


def check_targets(action: Action, targets: Sequence[S]) -> None:
    if targets and action.targets == "none":
        raise Refusal(f"{action.name} takes no target. Leave that option out.")
    if not targets and action.targets in ("one", "many"):
        raise Refusal(f"{action.name} needs a target. Name one in the target option.")
    if len(targets) > 1 and action.targets in ("one", "optional"):
        raise Refusal(f"{action.name} takes one target: {names.either(t.name for t in targets)}.")


def _turn_hostile(play: Play[S], actor: S, targets: Sequence[S], modifiers: Values) -> S:
    """Refuse an attack that may not be made, and bring a hidden attacker out of hiding."""
    if not modifiers.get("force"):
        require_free(play, actor, "attacking", modifiers)
        for target in targets:
            if target.id == actor.id:
                raise Refusal(f"{actor.name} is the one attacking. Choose another target.")
            if target.fighting and not play.in_fight(target):
                raise Refusal(f"{target.name} is in a fight in another channel. {_OR_FORCE}")
    unwatched = actor.fogged and targets and all(target.hidden for target in targets)
    return come_out(play, actor) if actor.hidden and not unwatched else actor


def come_out(play: Play[S], actor: S) -> S:
    """Show a hidden NPC, as it attacks."""
    actor = roster.unhide(play, actor)
    placing.make_room(play, actor)
    covered = play.body(actor) and not fog.showing(play, [actor])
    how = "strikes from under fog" if covered else "comes out of hiding"
    play.note(f"{actor.name} {how}.", actor)
    return actor
