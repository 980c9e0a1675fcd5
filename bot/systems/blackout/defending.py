"""An attack from the target's side: Evade, the roll to hit, then sacrificing a Wound."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from bot.sdk import Incoming, Model, Part, Play, Pool, Prompt, PromptKind, lasting, prompts
from bot.systems.blackout import damage, points, pools
from bot.systems.blackout.sheet import COUP_DE_GRACE, Combatant, Usable, among

EVADE, SACRIFICE, TAKE_IT = "Evade", "Sacrifice a Wound", "Take it"


def _pool(saved: Any) -> Any:
    """Load a pool, which may be stored as its base and then each part's label and amount."""
    if not isinstance(saved, list):
        return saved
    return Pool(saved[0], tuple(Part(label, amount, "D") for label, amount in saved[1:]))


class Attack(Model):
    """An attack that is declared, and not yet rolled."""

    weapon: str
    pool: Annotated[Pool, BeforeValidator(_pool)]
    damage: Annotated[Pool, BeforeValidator(_pool)]
    type: str
    coup: bool
    melee: bool = True
    wounds: int = 0


class Hit(Model):
    """Damage that is past protection, and about to reach HP."""

    amount: int
    coup: bool
    type: str = "physical"


# A copy spares the validation of what a sheet has passed already.
_ATTACK = Attack(weapon="", pool=Pool(0), damage=Pool(0), type="physical", coup=False)
_HIT = Hit(amount=0, coup=False)


def threaten(
    play: Play[Combatant],
    attacker: Combatant,
    target: Combatant,
    weapon: Usable,
    pool: Pool,
    harm: Pool,
) -> None:
    """Declare an attack on one target.

    House rule: the target chooses whether to Evade before the attack is rolled.
    """
    if not pool.size:
        play.lead(f"{attacker.name} misses {target.name} with {weapon.name}.", attacker, target)
        pools.roll(play, attacker, "Attack", pool)
        play.missed(target, attacker, weapon.name, melee=not weapon.range)
        return
    coup, melee = among(COUP_DE_GRACE, weapon.qualities), not weapon.range
    attack = _ATTACK.but(
        weapon=weapon.name,
        pool=pool,
        damage=harm,
        type=weapon.type,
        coup=coup,
        melee=melee,
        wounds=weapon.wounds,
    )
    text = f"{attacker.name} attacks {target.name} with {weapon.name}."
    prompts.ask(play, target, attacker, text, attack)


def hit(
    play: Play[Combatant],
    attacker: Combatant,
    target: Combatant,
    rolled: int,
    kind: str,
    coup: bool,
    raw: bool = False,
) -> None:
    """Put a hit through protection, and then offer to sacrifice a Wound.

    Protection comes first, so that the target chooses knowing what would reach its HP.
    """
    amount = rolled if raw else damage.absorb(play, target, rolled, kind)
    size = "A hit" if target.secret else f"{amount} damage"
    text = f"{size} is about to reach {target.name}'s HP" + " with a Coup de Grace" * coup
    play.harmed(target, attacker, kind)
    wound = _HIT.but(amount=amount, coup=coup, type=kind)
    prompts.ask(play, play[target.id], attacker, f"{text}.", wound)


def _hit_choices(play: Play[Combatant], prompt: Prompt, hit: Hit) -> list[str]:
    """List the answers to a hit.

    House rule: a sacrifice never costs the last Wound, unless `last-wound` lets an NPC's.
    """
    target = play[prompt.who]
    able = (target.npc and play.rules["last-wound"]) or _can_spare(play, target, hit)
    return [SACRIFICE, TAKE_IT] if hit.amount and able and not target.fallen else [TAKE_IT]


def _can_spare(play: Play[Combatant], target: Combatant, hit: Hit) -> bool:
    """Whether it would have a Wound left, after any that a Coup de Grace then takes."""
    return target.wounds_left > 1 + (hit.coup and damage.finishes(play, target, hit.amount // 2))


def _best(play: Play[Combatant], prompt: Prompt, hit: Hit, choices: Sequence[str]) -> str:
    """Sacrifice against a third of the HP left or more, if it then stays standing."""
    target = play[prompt.who]
    worthwhile = 3 * hit.amount >= target.hp_left > hit.amount // 2
    return choices[0] if worthwhile and _can_spare(play, target, hit) else TAKE_IT


def _suffer(play: Play[Combatant], prompt: Prompt, hit: Hit, choice: str) -> None:
    target, amount = play[prompt.who], hit.amount
    if choice == SACRIFICE:
        amount //= 2
        play.lead(f"{target.name} sacrifices a Wound to halve the damage.", target)
        damage.lose_wounds(play, target, 1)
    damage.suffer(play, target, amount, hit.coup)
    play.harmed(target, play[prompt.source], hit.type)


def _attack_choices(play: Play[Combatant], prompt: Prompt, attack: Attack) -> list[str]:
    return [EVADE, TAKE_IT] if points.can_react(play, play[prompt.who]) else [TAKE_IT]


def _roll_attack(play: Play[Combatant], prompt: Prompt, attack: Attack, choice: str) -> None:
    attacker, target, evading = play[prompt.source], play[prompt.who], choice == EVADE
    evasion = target.passive_evasion + (_evade(play, target) if evading else 0)
    spare = pools.roll(play, attacker, "Attack", attack.pool, evasion, target) - evasion
    landed = spare >= 0
    verb = "hits" if landed else "misses"
    play.lead(f"{attacker.name} {verb} {target.name} with {attack.weapon}.", attacker, target)
    if not landed:
        play.missed(target, attacker, attack.weapon, melee=attack.melee)
        return
    play.landed(
        target,
        attacker,
        attack.weapon,
        melee=attack.melee,
        kind=attack.type,
        critical=spare >= play.rules["critical-margin"],  # house rule
    )
    harm = attack.damage
    if attack.wounds:
        target = play[target.id]
        damage.inflict_wounds(play, target, attack.wounds, attack.coup)
        play.harmed(target, attacker, "wounds")
        if not harm.size:
            return
    title = f"{attack.type.title()} damage"
    if play.narrating and any(part.amount for part in harm.parts):
        title += f" ({harm.sums})"
    rolled = play.roll(attacker, f"{size}d6", title) if (size := harm.size) else 0
    hit(play, attacker, play[target.id], rolled, attack.type, attack.coup)


def _evade(play: Play[Combatant], target: Combatant) -> int:
    """Spend a reaction to Evade, and give the Evasion gained.

    House rule: roll DEX, and gain 1 for each `evade-successes`, rounding up.
    """
    points.react(play, target)
    if target.secret:  # its roll is not shown
        play.note(f"{target.name} tries to evade.", target)
    if cause := lasting.failing(play.game, target, "Dexterity"):
        play.working(f"{cause}: the Evade fails unrolled.", target)
        return 0
    with play.checking(target, "Dexterity"):
        pool = pools.gathered(play, target, target.score("DEX").dice, {})
    bonus = -(-pools.roll(play, target, EVADE, pool) // int(play.rules["evade-successes"]))
    play.working(f"Evasion {target.passive_evasion} + {bonus}.", target)
    return bonus


ATTACK = PromptKind(
    "attack",
    Attack,
    _attack_choices,
    _roll_attack,
    blow=lambda a: Incoming(a.weapon, a.melee, a.type),
)
HIT = PromptKind("hit", Hit, _hit_choices, _suffer, _best)
