"""What a target can do about a hit: block, dodge, parry or take it."""

from collections.abc import Sequence

from bot.sdk import (
    Count,
    Incoming,
    Model,
    Name,
    Part,
    Parts,
    Play,
    Prompt,
    PromptKind,
    average,
    derived_from,
    prompts,
    saves,
    sum_of,
)
from bot.systems.wasteland import checks, consequences, damage, hands, points
from bot.systems.wasteland.sheet import Ability, Attribute, DamageType, Strike, Survivor

BLOCK, DODGE, PARRY, TAKE_IT = "Block", "Dodge", "Parry", "Take it"
_COUNTERED_BY: dict[str, Attribute] = {DODGE: "PER", PARRY: "AGI"}
_BASE = {DODGE: "dodge-tn", PARRY: "parry-tn"}


class Blow(Model):
    """A hit whose damage has yet to be rolled."""

    weapon: str
    dice: str
    parts: Parts
    type: DamageType
    melee: bool
    nonlethal: bool
    critical: bool = False
    condition: Name | None = None
    rounds: Count = 0


# A copy spares the validation of what a sheet has passed already.
_BLOW = Blow(weapon="", dice="0", parts=(), type="bludgeoning", melee=True, nonlethal=False)


def hit(
    play: Play[Survivor],
    attacker: Survivor,
    target: Survivor,
    weapon: Strike,
    parts: Sequence[Part],
    nonlethal: bool,
    critical: bool = False,
) -> None:
    """Ask a target how it meets a hit. House rule: it chooses before damage is rolled."""
    blow = _BLOW.but(
        weapon=weapon.name,
        dice=weapon.damage or "0",
        parts=tuple(parts),
        type=weapon.type,
        melee=not weapon.range,
        nonlethal=nonlethal,
        critical=critical,
    )
    if isinstance(weapon, Ability) and weapon.condition:
        blow = blow.but(condition=weapon.condition, rounds=weapon.rounds)
    text = f"{attacker.name} is about to hit {target.name} with {weapon.name}."
    prompts.ask(play, target, attacker, text, blow)


@derived_from("items", "actions")
def _in_hand(sheet: Survivor) -> tuple[int, bool]:
    """What its block takes off, and whether it has anything to parry with."""
    held = hands.held(sheet)
    block = hands.block(sheet, held)
    return block, block > 0 or any(item.use != "armour" for item in held)


def _blocks(sheet: Survivor) -> int:
    return _in_hand(sheet)[0]


def _target_number(play: Play[Survivor], attacker: Survivor, choice: str) -> int:
    return checks.opposing(attacker, _COUNTERED_BY[choice], play.rules[_BASE[choice]])


def _choices(play: Play[Survivor], prompt: Prompt, blow: Blow) -> Sequence[str]:
    target = play[prompt.who]
    if points.no_reaction(play, target):
        return [TAKE_IT]
    block, armed = _in_hand(target)
    return [*[BLOCK] * (block > 0), DODGE, *[PARRY] * (armed and blow.melee), TAKE_IT]


def _best(play: Play[Survivor], prompt: Prompt, blow: Blow, choices: Sequence[str]) -> str:
    """Pick the answer that leaves the least damage, on average."""
    target, attacker = play[prompt.who], play[prompt.source]
    if blow.type in target.immune and not blow.condition:
        return TAKE_IT
    if len(choices) == 2:
        return choices[0]
    usual = max(0.5, average(blow.dice) + sum_of(blow.parts))

    def expected(choice: str) -> float:
        if choice == BLOCK:
            return usual - _blocks(target)
        target_number = _target_number(play, attacker, choice)
        return usual * (1 - checks.chance(play, target, "AGI", target_number))

    return min(choices[:-1], key=expected)


def _answer(play: Play[Survivor], prompt: Prompt, blow: Blow, choice: str) -> None:
    target, attacker = play[prompt.who], play[prompt.source]
    if choice != TAKE_IT:
        target = points.react(play, target)
    attack = f"{attacker.name}'s {blow.weapon}"
    if choice in _COUNTERED_BY:
        target_number = _target_number(play, attacker, choice)
        check = checks.attempt(play, target, "AGI", choice, {}, target_number, attacker)
        consequences.of_defence(play, target, check, parry=choice == PARRY)
        if check.success:
            verb = "dodges" if choice == DODGE else "parries"
            play.lead(f"{target.name} {verb} {attack}.", target, attacker)
            play.missed(target, attacker, blow.weapon, melee=blow.melee)
            return
        play.note(f"{target.name} fails to {choice.lower()}.", target)

    play.lead(f"{attacker.name} hits {target.name} with {blow.weapon}.", attacker, target)
    play.landed(
        target, attacker, blow.weapon, melee=blow.melee, kind=blow.type, critical=blow.critical
    )
    rolled = play.roll(attacker, blow.dice, f"{blow.type.title()} damage", blow.parts)
    if blow.critical and play.rules["criticals"]:
        rolled += max(0, play.roll(attacker, blow.dice, "Critical damage"))
    if rolled <= 0:
        play.stopped(target, "weakness")
    if choice == BLOCK:
        if target.secret:  # the number is not shown
            play.note(f"{target.name} blocks.", target)
        block = _blocks(target)
        play.working(f"{target.name}'s block takes off {block}.", target)
        if 0 < rolled <= block:
            play.stopped(target, "guard")
        rolled -= block
    damage.deal(play, target, rolled, blow.type, blow.nonlethal)
    play.harmed(target, attacker, blow.type)
    if blow.condition and not play.game.dead(play[target.id]):
        saves.inflict(play, target, attacker, blow.condition, blow.rounds)


ATTACK = PromptKind(
    "attack", Blow, _choices, _answer, _best, lambda b: Incoming(b.weapon, b.melee, b.type)
)
