"""What can be done with /act: the actions that everyone has, remedies, and a stat block's own."""

from collections.abc import Sequence
from functools import lru_cache
from weakref import ref

from bot.sdk import (
    GM_APPLIES,
    MAX_NUMBER,
    Action,
    Play,
    Refusal,
    Save,
    System,
    Values,
    aim,
    areas,
    conditions,
    movement,
    names,
    saves,
    uses,
)
from bot.sdk import actions as engine_actions
from bot.systems.wasteland import (
    attacks,
    checks,
    consequences,
    damage,
    display,
    hands,
    moving,
    points,
    senses,
)
from bot.systems.wasteland.settings import DEFAULTS
from bot.systems.wasteland.sheet import Ability, Gear, Survivor

_STRIDE, _GRAPPLE, _SHOVE, _STAND, _ESCAPE = "stride", "grapple", "shove", "stand", "escape"
_SHAKE_OFF, _REPAIR = "shake off ", "repair "
_NOT_SHAKEN_OFF = ("prone", "grappled", senses.DARKNESS)


def available(sheet: Survivor, game: System[Survivor] | None = None) -> list[Action]:
    rules = game.rules if game else DEFAULTS
    held = ref(game) if game else None  # or the cache would keep a campaign's old games alive
    found = [_declared(a, "actions", held) for a in sheet.actions if a.does != "attack"]
    found += [_declared(a, "reactions", held) for a in sheet.reactions]
    found += [_declared(a, "boss_actions", held) for a in sheet.boss_actions]
    found += [
        Action(item.name, f"{rules['remedy-ap']} AP: heal {item.heals}", "optional")
        for item in sheet.items
        if item.heals
    ]
    wrestle, pushed = f"{rules['wrestle-ap']} AP:", rules["shove-distance"]
    if sheet.has("prone"):
        found.append(Action(_STAND, f"{rules['stand-ap']} AP: get up from prone"))
    if sheet.has("grappled"):
        free = f"{wrestle} a STR check, opposed if you name who holds you"
        found.append(Action(_ESCAPE, free, "optional"))
    found += [
        Action(_SHAKE_OFF + held.name, f"{rules['shake-off-ap']} AP: an END check to end it")
        for held in sheet.conditions
        if held.name not in _NOT_SHAKEN_OFF and not held.aura
        if held.modifiers or held.save or (game and held.name in game.known_conditions)
    ]
    repair = f"{rules['repair-ap']} AP: a MIN check takes off 1 wear, and two ones add 1"
    found += [Action(_REPAIR + item.name, repair) for item in sheet.items if item.wear]
    return [
        *found,
        Action(_STRIDE, "1 AP: move up to Speed"),
        Action(_GRAPPLE, f"{wrestle} opposed STR; the target cannot move", "one", hostile=True),
        Action(
            _SHOVE, f"{wrestle} opposed STR; knock prone and back {pushed} m", "one", hostile=True
        ),
    ]


@lru_cache(maxsize=256)
def _declared(ability: Ability, part: str, game: ref[System[Survivor]] | None) -> Action:
    help_text, off_turn = (
        display.ability_text(ability, part, game() if game else None),
        part != "actions",
    )
    hostile = ability.does in ("attack", "resist")
    if ability.does == "text":
        return Action(ability.name, help_text, "optional", off_turn)
    if ability.radius:
        return Action(ability.name, help_text, "area", off_turn, hostile)
    if ability.targets > 1:
        return Action(ability.name, help_text, "many" if hostile else "area", off_turn, hostile)
    return Action(ability.name, help_text, "one" if hostile else "optional", off_turn, hostile)


def act(
    play: Play[Survivor],
    actor: Survivor,
    action: str,
    targets: Sequence[Survivor],
    modifiers: Values,
) -> None:
    def paid(ap: int) -> Survivor:
        return points.spend(play, actor, ap, modifiers)

    abilities, rules = (*actor.actions, *actor.reactions, *actor.boss_actions), play.rules
    if ability := next((ability for ability in abilities if ability.name == action), None):
        _use(play, _pay(play, actor, ability, modifiers), ability, targets, modifiers)
    elif remedy := next((item for item in actor.items if item.heals and item.name == action), None):
        actor = paid(rules["remedy-ap"])
        _treat(play, actor, remedy, targets[0] if targets else actor, modifiers)
    elif action == _STRIDE:
        _stride(play, paid(1), modifiers)
    elif action == _STAND:
        conditions.remove(play, paid(rules["stand-ap"]), "prone")
        play.lead(f"{actor.name} stands up.", actor)
    elif action.startswith(_SHAKE_OFF):
        _shake_off(play, paid(rules["shake-off-ap"]), action.removeprefix(_SHAKE_OFF), modifiers)
    elif item := hands.carried(actor, action.removeprefix(_REPAIR) * action.startswith(_REPAIR)):
        _repair(play, paid(rules["repair-ap"]), item, modifiers)
    else:
        _wrestle(
            play, paid(rules["wrestle-ap"]), action, targets[0] if targets else None, modifiers
        )


def _pay(play: Play[Survivor], actor: Survivor, ability: Ability, modifiers: Values) -> Survivor:
    """Pay for a stat block's action, reaction or boss action.

    House rule: a boss action is free, and a boss has so many between its turns.
    """
    if ability in actor.actions:
        return points.spend(play, actor, ability.ap, modifiers, ability.ends_turn)
    if modifiers.get("force"):
        return actor
    if ability in actor.reactions:
        if reason := points.no_reaction(play, actor):
            raise Refusal(f"{actor.name} {reason}. A GM can overrule this with modifiers:force.")
        return points.react(play, actor)
    most = play.rules["boss-actions"]
    taken = most if actor.boss_acted else actor.boss_actions_taken
    what = "a boss action" if most == 1 else "A boss action"
    taken += uses.draw(play, actor, what, uses.Limit(most, "round"), taken, modifiers)
    return play.change(actor, boss_acted=taken >= most, boss_actions_taken=taken * (taken < most))


def _use(
    play: Play[Survivor],
    actor: Survivor,
    ability: Ability,
    targets: Sequence[Survivor],
    modifiers: Values,
) -> None:
    if ability.does == "text":
        play.lead(f"{actor.name} uses {ability.name}.", actor)
        play.working(f"{ability.text or ability.name} {GM_APPLIES}", actor)
        return
    targets = _aimed(play, actor, ability, targets, modifiers)
    if ability.does == "attack":
        attacks.attack(play, actor, targets, ability, modifiers)
        return
    actor = attacks.use_ammunition(play, actor, ability, modifiers)
    play.lead(f"{actor.name} uses {ability.name}.", actor)
    amount = (
        0 if ability.does == "resist" else max(0, play.roll(actor, ability.amount, ability.name))
    )
    for target in targets:
        if ability.range and target.id != actor.id:
            reach = aim.Reach(ability.range[-1], ranged=True)
            aim.take(play, actor, target, ability.name, modifiers, reach)
        if ability.does == "resist":
            aim.require_sight(play, actor, target, modifiers)
            _resist(play, actor, ability, play[target.id], modifiers)
            continue
        (damage.recover if ability.does == "mend" else gain_defense)(play, play[target.id], amount)
        if ability.condition:
            saves.inflict(play, target, actor, ability.condition, ability.rounds)


def _aimed(
    play: Play[Survivor],
    actor: Survivor,
    ability: Ability,
    named: Sequence[Survivor],
    modifiers: Values,
) -> Sequence[Survivor]:
    """Find an ability's targets. An area that helps takes in allies, and one that harms foes."""
    helps = ability.does in ("guard", "mend")
    if ability.radius:
        foe = next((sheet for sheet in named if sheet.team != actor.team), None)
        if helps and foe and not modifiers.get("force"):
            raise Refusal(f"{ability.name} is for allies, and {foe.name} is on another side.")
        area = areas.Area(ability.radius, who="allies" if helps else "foes")
        return areas.caught(play, actor, ability.name, area, named, modifiers)
    if len(named) > ability.targets and ability.does != "attack":
        most = names.counted(ability.targets, "target")
        raise Refusal(f"{ability.name} takes {most} at a time. Name fewer.")
    return engine_actions.living(play, named or [actor], modifiers, "Choose another target.")


def gain_defense(play: Play[Survivor], sheet: Survivor, amount: int) -> None:
    gained = max(0, min(amount, MAX_NUMBER - sheet.defense))
    play.change(sheet, defense=sheet.defense + gained, gained_defense=sheet.gained_defense + gained)


def _resist(
    play: Play[Survivor], actor: Survivor, ability: Ability, target: Survivor, modifiers: Values
) -> None:
    """Have a target check against an ability. The typed modifiers go on that check."""
    number = checks.opposing(actor, "MIN", play.rules["psionic-tn"]) if ability.psionic else None
    if saves.roll(play, target, Save(ability.name, ability.attribute, number), actor, modifiers):
        play.note(f"{target.name} resists.", target)
        return
    play.note(f"{target.name} fails to resist.", target)
    if ability.damage:
        rolled = play.roll(actor, ability.damage, f"{ability.type.title()} damage")
        damage.deal(play, target, rolled, ability.type, bool(modifiers.get("nonlethal")))
        play.harmed(target, actor, ability.type)
    if ability.condition:
        saves.inflict(play, target, actor, ability.condition, ability.rounds)


def _treat(
    play: Play[Survivor], actor: Survivor, remedy: Gear, patient: Survivor, modifiers: Values
) -> None:
    aim.require_reach(play, actor, patient, modifiers)
    if not patient.damage:
        raise Refusal(f"{patient.name} is unhurt, so {remedy.name} would be wasted. Name another.")
    uses.consume(play, actor, remedy.name, modifiers)
    whom = "" if patient.id == actor.id else f" on {patient.name}"
    play.lead(f"{actor.name} uses {remedy.name}{whom}.", actor, patient)
    damage.recover(play, patient, max(0, play.roll(actor, remedy.heals or "0", "Healing")))


def _stride(play: Play[Survivor], actor: Survivor, modifiers: Values) -> None:
    movement.walk_unmapped(play, actor, modifiers, "/move, which charges the strides")
    play.lead(f"{actor.name} strides.", actor)
    land = moving.stride(play.game, actor) // (2 if modifiers.get("difficult") else 1)
    ways = [
        f"{way} {moving.stride(play.game, actor, way)} m" for way in moving.special_speeds(actor)
    ]
    play.working(f"Up to {', or '.join([f'{land} m', *ways])}.", actor)


def _shake_off(play: Play[Survivor], actor: Survivor, name: str, modifiers: Values) -> None:
    """Try an END check to end a condition. The TN is that of any save which ends it."""
    ending = next(held.save for held in actor.conditions if held.name == name)
    save = Save(name, "END", ending.difficulty if ending else None)
    source = play.sheets.get(ending.by, actor) if ending else actor
    verdict = saves.roll(play, actor, save, actor if source.hidden else source, modifiers)
    play.lead(f"{actor.name} {'shakes' if verdict else 'fails to shake'} off {name}.", actor)
    if verdict:
        conditions.remove(play, actor, name)
    consequences.of_risk(play, actor, checks.Check(0, bool(verdict), verdict.critical), modifiers)


def _repair(play: Play[Survivor], actor: Survivor, item: Gear, modifiers: Values) -> None:
    check = checks.attempt(play, actor, "MIN", "Repair", modifiers)
    what = "their gear" if actor.secret else item.name
    play.lead(f"{actor.name} {'repairs' if check.success else 'fails to repair'} {what}.", actor)
    if check.success or check.critical:
        hands.wear(play, actor, item, -1 if check.success else 1)
    consequences.of_risk(play, actor, check, modifiers)


def _wrestle(
    play: Play[Survivor], actor: Survivor, name: str, other: Survivor | None, modifiers: Values
) -> None:
    """Grapple, shove or escape, by a STR check.

    House rule: the author names grapple and shove, but gives no rules for them.
    """
    if other and name != _ESCAPE:
        aim.require_reach(play, actor, other, modifiers)
    rules = play.rules
    number = checks.opposing(other, "STR", rules["opposed-tn"]) if other else checks.TARGET_NUMBER
    check = checks.attempt(play, actor, "STR", name.title(), modifiers, number, other)
    won = check.success
    if other is None or name == _ESCAPE:
        play.lead(f"{actor.name} {'breaks' if won else 'fails to break'} free.", actor)
        if won:
            conditions.remove(play, actor, "grappled")
    elif not won:
        play.lead(f"{actor.name} fails to {name} {other.name}.", actor, other)
    else:
        play.lead(f"{actor.name} {name}s {other.name}.", actor, other)
        saves.inflict(play, other, actor, "grappled" if name == _GRAPPLE else "prone")
        if name == _SHOVE and (went := movement.push(play, actor, other, rules["shove-distance"])):
            play.note(f"{other.name} is pushed back {went} m.", other)
    consequences.of_check(play, actor, check, modifiers)
