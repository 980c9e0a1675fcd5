"""What can be done with /act: moving, reloading, using gear, and a stat block's own abilities."""

from collections.abc import Sequence
from dataclasses import replace

from bot.sdk import GM_APPLIES, Action, Play, Refusal, Values, actions, aim, derived_from
from bot.systems.blackout import attacks, display, moving, points
from bot.systems.blackout.settings import DEFAULTS
from bot.systems.blackout.sheet import Ability, Combatant, Gear, Usable

RELOAD = Action("reload", "1 AP: fill the clip that is nearest to empty")
_MOVE = Action("move", "1 AP: move at walking speed")
_RUN = Action("run", "1 AP: move at running speed, giving up reactions")


def _own(sheet: Combatant) -> dict[str, Usable]:
    """Its abilities and gear, less the weapons, which go through /attack."""
    return {
        name: usable
        for name, usable in sheet.usables.items()
        if usable in sheet.special_reactions or (not usable.strikes and _has_a_use(usable))
    }


def _has_a_use(usable: Usable) -> bool:
    return not isinstance(usable, Gear) or bool(usable.heals or usable.uses or usable.expendable)


def _reloads(sheet: Combatant) -> dict[str, Usable]:
    """The clips that are not full, by the action that fills each."""
    return {f"reload {u.name}": u for u in sheet.usables.values() if u.clip and u.fired}


def _priced(action: Action, ap: int) -> Action:
    return action if ap == 1 else replace(action, help=action.help.replace("1 AP", f"{ap} AP"))


def available(sheet: Combatant, rules: Values = DEFAULTS) -> list[Action]:
    found = [RELOAD] * any(usable.clip for usable in sheet.usables.values())
    if len(reloads := _reloads(sheet)) > 1:
        found += [Action(name, "1 AP: fill that clip") for name in reloads]
    found = [_priced(action, rules["reload-ap"]) for action in found]
    for usable in _own(sheet).values():
        reaction = usable in sheet.special_reactions
        cost = "Reaction" if reaction else f"{usable.ap} AP"
        help_text = f"{cost}: {display.marked(sheet, usable, rules)}".rstrip(": ")
        if usable.strikes:
            found.append(Action(usable.name, help_text, "many", reaction, hostile=True))
        else:
            found.append(Action(usable.name, help_text, "optional", reaction))
    return [*found, *(_priced(action, rules["move-ap"]) for action in (_MOVE, _RUN))]


def act(
    play: Play[Combatant],
    actor: Combatant,
    action: str,
    targets: Sequence[Combatant],
    modifiers: Values,
) -> None:
    usable = _own(actor).get(action)
    actor = points.spend_stamina(play, actor, modifiers, bool(usable and usable.strikes))
    if usable:
        _use(play, actor, usable, targets, modifiers)
    elif action in (_MOVE.name, _RUN.name):
        moving.without_a_map(play, actor, action == _RUN.name, modifiers)
    else:
        _reload(play, actor, action, modifiers)


def _reload(play: Play[Combatant], actor: Combatant, action: str, modifiers: Values) -> None:
    """Fill the clip named, or the emptiest.

    House rule: it costs `reload-ap`, and spare rounds are not counted.
    """
    reloads = _reloads(actor)
    if not reloads:
        raise Refusal(f"{actor.name}'s clips are all full. Do something else.")
    weapon = reloads.get(action) or min(reloads.values(), key=_attacks_left)
    play.put(actor.with_changed(weapon, fired=0))
    points.spend_ap(play, actor, play.rules["reload-ap"], modifiers)
    play.lead(f"{actor.name} reloads {weapon.name}.", actor)


def _attacks_left(weapon: Usable) -> int:
    return weapon.rounds // weapon.clip[0] if weapon.clip else 0


def _use(
    play: Play[Combatant],
    actor: Combatant,
    usable: Usable,
    targets: Sequence[Combatant],
    modifiers: Values,
) -> None:
    if usable in actor.special_reactions:
        points.spend_reaction(play, actor, modifiers)
        actor = points.use_up(play, actor, usable, modifiers)
    else:
        points.use_up(play, actor, usable, modifiers)
        actor = points.spend_ap(play, actor, usable.ap, modifiers)
    if usable.strikes:
        attacks.strike(play, actor, targets, usable, modifiers)
        return
    target = play[targets[0].id] if targets else actor
    whom = f" on {target.name}" * (target.id != actor.id)
    play.lead(f"{actor.name} uses {usable.name}{whom}.", actor, target)
    if isinstance(usable, Ability) and usable.text:
        play.working(f"{usable.text} {GM_APPLIES}", actor)
    if usable.heals:
        if not target.hp_lost:
            raise Refusal(f"{target.name} has lost no HP, so {usable.name} would be wasted.")
        if whom:
            reach = usable.range[1] if usable.range else 0
            aim.require_reach(play, actor, target, modifiers, reach)
        healed = play.roll(actor, f"{usable.heals}d6", "Healing")
        play.change(target, hp_lost=max(0, min(target.hp_lost, target.max_hp) - healed))


def remedies(sheet: Combatant) -> dict[str, aim.Reach]:
    return {
        name: aim.Reach(usable.range[1] if usable.range else 0)
        for name, usable in _healing(sheet)
        if usable.ap <= sheet.ap_left and (not usable.uses or usable.uses_left)
    }


@derived_from("items", "actions", "special_reactions")
def _healing(sheet: Combatant) -> list[tuple[str, Usable]]:
    own = _own(sheet).items()
    return [(name, u) for name, u in own if u.heals and u not in sheet.special_reactions]


def tactics(play: Play[Combatant], actor: Combatant, target: Combatant) -> bool:
    """Spend daily attacks that do more damage than the usual weapon, and keep that one loaded."""
    usual, *others = attacks.weapons(actor).values()
    for weapon in others:
        ready = weapon.uses_left and weapon.ap <= actor.ap_left and not weapon.empty
        if ready and (
            attacks.damage_dice(actor, weapon).size > attacks.damage_dice(actor, usual).size
        ):
            actions.attack(play, actor, [target], weapon.name, {})
            return True
    if usual.empty:
        actions.act(play, actor, RELOAD, [], {})
    return usual.empty
