"""What a target can do about an attack that succeeded: dodge, parry, resist or take it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.sdk import (
    MAX_NAME,
    Incoming,
    Part,
    Play,
    Prompt,
    PromptKind,
    figured_from,
    prompts,
    while_unchanged,
)
from bot.systems.new_standard import checks, damage, effort, strikes
from bot.systems.new_standard.damage import Blow, Level
from bot.systems.new_standard.sheet import STATS, WILL, Hero
from bot.systems.new_standard.strikes import Strike

DODGE, PARRY, TAKE_IT = "Dodge", "Parry", "Take it"
_RESIST = "Resist"

_VERBS = {DODGE: "dodges", PARRY: "parries", _RESIST: "resists"}
_UNDEFENDED = 0.5  # about how much of an attack's damage gets past a defence


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Defence:
    skill: str
    cost: int = 0
    penalty: int = 0  # off the defender's next attack


# A copy spares the validation of what a sheet has passed already.
_BLOW = Blow(
    weapon="", base=0, die=0, extras=(), critical_die=0, melee=True, surprise=False,
    ballistic=False, impact=False, ignores=0,
)  # fmt: skip


def blow(strike: Strike, result: checks.Check, extras: Sequence[Part], surprise: bool) -> Blow:
    return _BLOW.but(
        weapon=strike.name,
        base=strike.base,
        die=strike.die,
        extras=tuple([part for part in extras if part.amount]),
        critical_die=result.critical_die,
        melee=strike.melee,
        surprise=surprise,
        ballistic=strike.qualities.ballistic,
        impact=strike.qualities.impact,
        ignores=strike.qualities.ignores,
        penetrating=strike.qualities.penetrating,
        mental=strike.mental,
    )


def threaten(play: Play[Hero], attacker: Hero, target: Hero, blow: Blow) -> None:
    blow = damage.as_blow(blow)
    hit = "critically hit" if _unopposed(blow) == "doubled" else "hit"
    text = f"{attacker.name} is about to {hit} {target.name} with {blow.weapon}."
    if play.narrating and not target.secret:
        offered = _defences(play, target, blow).items()
        terms = [_terms(play, target, choice, defence) for choice, defence in offered]
        text += f" {'; '.join(terms[:4])}." * bool(terms)
    prompts.ask(play, target, attacker, text, blow)


def _terms(play: Play[Hero], target: Hero, choice: str, defence: Defence) -> str:
    """Word one defence, as in `Parry with Optic Blast 11- for 2 Vitality`."""
    using = f" with {defence.skill}" * (choice == PARRY and defence.skill != PARRY)
    cost = f" for {defence.cost} Vitality" * bool(defence.cost)
    cost += f" for -{defence.penalty} to attack" * bool(defence.penalty)
    return f"{choice}{using} {_task(play, target, defence.skill).number}-{cost}"


@while_unchanged
def _task(play: Play[Hero], target: Hero, skill: str) -> checks.Task:
    with play.checking(target, "WI" if skill == WILL else skill):
        return checks.task(play, target, skill, {})


@figured_from("items", "skills", "powers", *STATS.values())
def _parrying_skill(sheet: Hero) -> str | None:
    """Find the skill that a sheet parries with, if it has one.

    House rule: it is the best of a carried melee weapon's skill, Brawling, and one called Parry.
    """
    armed = [item for item in sheet.items if item.melee and item.use == "weapon"]
    skills = [strikes.of_weapon(sheet, item).skill for item in armed]
    skills += [skill for skill in (strikes.UNARMED.skill, PARRY) if skill and sheet.knows(skill)]
    return max(skills, key=sheet.number, default=None)


def _defences(play: Play[Hero], target: Hero, blow: Blow) -> dict[str, Defence]:
    return {} if blow.surprise else _open_to(play, target, blow.mental, blow.melee)


@while_unchanged
def _open_to(play: Play[Hero], target: Hero, mental: bool, melee: bool) -> dict[str, Defence]:
    """Give the defences that are open to a target, by the choice that takes each.

    House rule: a skill parries only in melee, and a power can be improvised against any blow. Will
    alone resists a mental attack. A Dodge never costs the last point of Vitality.
    """
    if play.game.unready(target):
        return {}
    if mental:
        return {_RESIST: Defence(WILL)}
    skill = _parrying_skill(target) if melee else None
    powers = sorted(target.powers.items(), key=lambda entry: -target.number(entry[0]))
    penalty = play.rules["parry-penalty"] * play.in_fight(target)
    parries = [Defence(skill, penalty=penalty)] if skill and skill not in target.powers else []
    parries += [Defence(name, p.cost) for name, p in powers if p.cost <= target.vitality_left]
    found = {
        DODGE: Defence("Agility", min(play.rules["dodge-cost"], max(0, target.vitality_left - 1)))
    }
    for index, parry in enumerate(parries):
        found[f"{PARRY} with {parry.skill}"[:MAX_NAME].strip() if index else PARRY] = parry
    return found


def _choices(play: Play[Hero], prompt: Prompt, blow: Blow) -> list[str]:
    return [*_defences(play, play[prompt.who], blow), TAKE_IT]


def _best(play: Play[Hero], prompt: Prompt, blow: Blow, choices: Sequence[str]) -> str:
    """The defence that loses the least Vitality on average, counting what it costs."""
    if len(choices) <= (1 if play.rules["dodge-cost"] else 2):
        return choices[0]
    target = play[prompt.who]
    defences = _defences(play, target, blow)
    whole, half = (damage.average(target, blow, level) for level in (_unopposed(blow), "half"))

    def loss(choice: str) -> float:
        if (defence := defences.get(choice)) is None:
            return whole
        number = _task(play, target, defence.skill).number
        failed, outdone = 1 - checks.chance(number), checks.outdone(blow.critical_die, number)
        forgone = _forgone(target, play[prompt.source], defence.penalty) if defence.penalty else 0
        return failed * whole + outdone * half + defence.cost + forgone

    return min(choices, key=loss)


def _forgone(sheet: Hero, foe: Hero, penalty: int) -> float:
    """The damage that one more parry would take from the next attack on this foe."""
    strike, already = next(iter(strikes.available(sheet).values())), -sheet.parries * penalty
    before, after = (damage.expected(sheet, strike, foe, already - more) for more in (0, penalty))
    return (before - after) * _UNDEFENDED


def _unopposed(blow: Blow) -> Level:
    return "doubled" if blow.critical_die == checks.CRITICAL else "whole"


def _answer(play: Play[Hero], prompt: Prompt, blow: Blow, choice: str) -> None:
    target, attacker = play[prompt.who], play[prompt.source]
    level, remark = _unopposed(blow), ""
    if choice != TAKE_IT:
        defence = _defences(play, target, blow)[choice]
        target = effort.spend(play, target, defence.cost)
        if defence.penalty:
            target = play.change(target, parries=target.parries + 1)
        kind = choice if choice in _VERBS else PARRY
        verb = _VERBS[kind]
        using = f" with {defence.skill}" * (defence.skill in target.powers)
        result = checks.roll(play, target, kind, _task(play, target, defence.skill))
        if not result.success:
            remark = f"{target.name} fails to {kind.lower()}{using}."
        elif checks.limited_win(blow.critical_die, result.critical_die):
            level = "half"
            remark = f"{target.name} {verb}{using}, but with the lower Critical Die."
        else:
            text = f"{target.name} {verb} {attacker.name}'s {blow.weapon}{using}."
            play.lead(text, target, attacker)
            play.missed(target, attacker, blow.weapon, melee=blow.melee)
            return

    hits = {"whole": "hits", "doubled": "critically hits", "half": "partly hits"}[level]
    play.lead(f"{attacker.name} {hits} {target.name} with {blow.weapon}.", attacker, target)
    if remark:
        play.note(remark, target)
    play.landed(
        target,
        attacker,
        blow.weapon,
        melee=blow.melee,
        kind=blow.kind,
        critical=level == "doubled",
    )
    damage.strike(play, attacker, target, blow, level)
    play.harmed(target, attacker, blow.kind)


def _incoming(blow: Blow) -> Incoming | None:
    return None if blow.surprise else Incoming(blow.weapon, blow.melee, blow.kind)


ATTACK = PromptKind("attack", Blow, _choices, _answer, _best, _incoming)
