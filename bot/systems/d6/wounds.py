"""Damage against Endurance, the wounds and injuries that it leaves, and recovery."""

from bot.sdk import GM_APPLIES, MAX_NUMBER, OURS, Play, derived_from, figured_from, inventory, names
from bot.systems.d6 import effort, hardships, levels, pools, saves, simultaneous, skills
from bot.systems.d6.abilities import Healing, Hide
from bot.systems.d6.pools import Pool, Shift
from bot.systems.d6.sheet import Creature, Injury, having
from bot.systems.d6.tables import book_of, place
from bot.systems.d6.terms import DamageType

_DYING = (hardships.DYING, "senseless")
_UNLISTED = ("Carpal", "Palmar", "Digital", "Pollex")  # the author gives them no injury


@derived_from("items", "armor", "endurance", "abilities", "weaknesses")
def _resistance(sheet: Creature, kind: DamageType, bare: bool) -> Pool:
    """Make the pool against damage: Endurance and armour.

    House rule: no wound, injury or action penalty touches it.
    """
    worn = [item for item in inventory.with_use(sheet.items, "armour") if item.equipped][:1]
    natural = [Shift("armour", sheet.armor)]
    natural += (Shift(h.name, h.resists[kind]) for h in having(sheet, Hide) if kind in h.resists)
    return Pool(sheet.endurance).plus(
        *natural * (not bare), *(Shift(i.name, i.armor) for i in worn)
    )


def resist(
    play: Play[Creature],
    target: Creature,
    damage: int,
    kind: DamageType,
    location: Injury | None,
    attacker: Creature | None = None,
    bare: bool = False,
) -> None:
    """Roll Endurance against damage, and take the wounds.

    House rule: each point by which damage wins is a wound, or each full `points-per-wound`.
    """
    if damage <= 0:
        play.stopped(target, "weakness")
    wounds, damage = 0, play.withstood(target, damage, kind)
    if damage > 0:
        thrown = pools.amount(play, target, _resistance(target, kind, bare))
        wounds = max(0, damage - thrown.total) // play.rules["points-per-wound"]
        outcome = names.counted(wounds, "wound")
        pools.report(play, target, "Endurance", thrown, outcome, f"damage {damage}", attacker)
        if not wounds:
            play.stopped(target, "toughness")
    suffer(play, target, wounds, kind, location)


def suffer(
    play: Play[Creature], target: Creature, wounds: int, kind: DamageType, location: Injury | None
) -> None:
    """Take wounds, with any injury at a location and all that follows from it."""
    before = play[target.id]
    if wounds:
        location = location if wounds >= play.rules["injury-wounds"] else None
        fresh = location and all(old.name != location.name for old in before.injuries)
        new = (location,) if location and fresh else ()
        simultaneous.wounded(play, target, wounds, new)
        if play.rules["injury-checks"] or play.rules["dying"]:
            _worsen(play, play[target.id], location, wounds)
        if play.narrating:
            _tell(play, before, play[target.id], new)
    else:
        play.note(f"{target.name} is not harmed.", target)
    saves.expose(play, target, kind)


def _worsen(play: Play[Creature], sheet: Creature, location: Injury | None, wounds: int) -> None:
    """Start the dying, or set off an injury's check.

    House rule: nothing more is rolled for the dead, or for an NPC that is out of the fight.
    """
    if sheet.dead or (sheet.npc and out(sheet)):
        play.put(_without(sheet, "bleeding", *_DYING * sheet.dead))
    elif sheet.level >= levels.NEAR_DEATH and play.rules["dying"]:
        hardships.sink(play, sheet)
    elif location:
        hardships.injured(play, sheet, location, wounds)


def _without(sheet: Creature, *ended: str) -> Creature:
    left = tuple(c for c in sheet.conditions if c.name not in ended)
    return sheet.but(conditions=left) if len(left) < len(sheet.conditions) else sheet


def _tell(play: Play[Creature], before: Creature, after: Creature, new: tuple[Injury, ...]) -> None:
    if not after.dead:
        if after.secret and not new and state(after) == state(before):  # nothing else would show it
            play.note(f"{after.name} is harmed.", after)
        for injury in new:
            told = effect(injury, hardships.checked(book_of(play), play.rules, injury))
            play.note(f"{after.name}'s injury: {place(injury)}. {told}".strip(), after)
    if out(after) and not out(before) and not fallen(after):
        play.note(f"{after.name} still acts in this second.", after)


def effect(injury: Injury, checked: bool = False) -> str:
    """Its penalty, and its checks unless the bot has `checked` them."""
    checks = "" if checked else f"Checks: {injury.checks} {GM_APPLIES}."
    if not injury.penalty:
        return checks
    only = f" of {injury.only}" if injury.only else ""
    only += f" tagged {injury.during}" if injury.during else ""
    ours = f" {OURS}" * (injury.name in _UNLISTED)
    return f"{-injury.penalty} to {names.listed(injury.on)} rolls{only}{ours}. {checks}".strip()


def out(sheet: Creature) -> bool:
    """Tell whether it is out of the fight.

    House rule: that is at Near Death, or wounded until no attack has a die left.
    """
    return sheet.wounds > 0 and _past_fighting(sheet)


@figured_from("wounds", "track", "injuries", "spent", *skills.BUILD)
def _past_fighting(sheet: Creature) -> bool:
    return sheet.level >= levels.NEAR_DEATH or not skills.can_attack(sheet)


def fallen(sheet: Creature) -> bool:
    """Tell whether it is `out`. One struck down in its own second stays up until it has acted."""
    return out(simultaneous.as_it_acts(sheet) if sheet.moment else sheet)


def disabled(sheet: Creature) -> bool:
    """Whether its wounds keep it from acting."""
    return bool(sheet.wounds) and (
        out(sheet) if sheet.fighting else sheet.level >= levels.INCAPACITATED
    )


def state(sheet: Creature) -> str:
    """Put its health in words. They are coarser than the wound level, which would give it away."""
    if sheet.level >= levels.INCAPACITATED:
        return "dead" if sheet.dead else "unconscious"
    if out(sheet):
        return "out of the fight"
    if sheet.level >= levels.WOUNDED:
        return "in a bad way"
    return "roughed up" if sheet.wounds else "unhurt"


def with_wounds(sheet: Creature, wounds: int) -> Creature:
    """Set a sheet's wounds.

    House rule: injuries go when the last wound does, and any healing stops the dying.
    """
    if wounds < sheet.wounds and any(
        c.name == hardships.DYING and c.does for c in sheet.conditions
    ):
        sheet = _without(sheet, *_DYING)
    if wounds <= 0:
        return sheet.but(wounds=0, injuries=(), days=0)
    return sheet.but(wounds=min(wounds, sheet.most_wounds))


def rest(play: Play[Creature], sheet: Creature, kind: str, count: int) -> None:
    """Rest for some days.

    House rule: each heals so many wounds, and whatever an ability heals. The dying heal none.
    """
    if sheet.dead:
        play.note(f"{sheet.name} is past resting.", sheet)
        return
    if play.rules["dying"] and sheet.has(hardships.DYING):
        play.note(f"{sheet.name} is dying, and heals nothing without /act action:treat.", sheet)
        return
    left, days = (
        sheet.wounds - count * play.rules["wounds-per-day"],
        min(sheet.days + count, MAX_NUMBER),
    )
    for healing in having(sheet, Healing):
        for _ in range(days // healing.days - sheet.days // healing.days):
            if left > 0:
                left -= max(0, play.roll(sheet, str(healing.amount), healing.name))
    rested = effort.recharged(saves.cooled(sheet), "round", "fight", "day")
    play.put(with_wounds(rested.but(days=days), left))
