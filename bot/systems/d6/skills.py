"""What a sheet rolls for a check, an attack or a reaction, and all that changes that pool."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass

from bot.sdk import BONUS, BONUS_DICE, Play, Values, figured_from, names
from bot.systems.d6 import levels
from bot.systems.d6.abilities import Attack, Bonus, Strike
from bot.systems.d6.codes import Code
from bot.systems.d6.pools import Pool, Shift
from bot.systems.d6.sheet import Creature, Gear, having
from bot.systems.d6.tables import D6Book, book_of
from bot.systems.d6.terms import FIELDS, PHYSICAL, SPELLINGS, Attribute

TERRITORY = "territory"

_FISTS = Strike(name="Unarmed", tags=("arms", "upper-body", "exertion"))
_ATTRIBUTES = {names.fold(spelling): attribute for spelling, attribute in SPELLINGS.items()}

BUILD = ("skills", "items", "abilities", "weaknesses", *FIELDS.values())


@dataclass(frozen=True, slots=True)
class Rating:
    """A code as printed, with the skill, attribute and tags that rolling it involves."""

    code: Code
    involves: frozenset[str]


def _rating(sheet: Creature, name: str, otherwise: Attribute, tags: Iterable[str]) -> Rating:
    """Find the code for a skill or an attribute.

    House rule: a skill is used as printed, even when it is below its attribute.
    """
    skill = sheet.skill(name)
    attribute = skill.attribute if skill else _ATTRIBUTES.get(names.fold(name), otherwise)
    involves = {*tags, *(skill.tags if skill else ()), attribute or "", name}
    if attribute in PHYSICAL:
        involves.add("physical")
    return Rating(skill.code if skill else sheet.code(attribute or otherwise), frozenset(involves))


def _trait_rating(book: D6Book, sheet: Creature, trait: str) -> Rating:
    """Find the code for a check. A known skill that the sheet lacks takes its attribute's."""
    if sheet.skill(trait) or names.fold(trait) in _ATTRIBUTES:
        return _rating(sheet, trait, "Coordination", ())
    subject = book.subject(trait)
    return _rating(sheet, trait, subject.attribute or "Coordination", subject.tags)


def _attack_rating(sheet: Creature, strike: Strike) -> Rating:
    """Find the code for an attack.

    House rule: it is the skill that the attack names, or is named for, or its kind's; else
    Coordination.
    """
    tags = ["combat", "sight", *strike.tags]
    if isinstance(strike, Gear):
        tags += ("physical", "arms", "grip", *(() if strike.range else ("upper-body", "exertion")))
        usual = "Marksmanship" if strike.range else "Melee Combat"
    else:
        usual = "Brawling"
    named = strike.skill or (strike.name if sheet.skill(strike.name) else usual)
    return _rating(sheet, named, "Coordination", tags)


def _each_strike(sheet: Creature) -> Iterator[Strike]:
    """The weapon equipped, natural attacks on one foe, other weapons, fists, gifts, areas."""
    carried = [item for item in sheet.items if item.damage]
    yield from [item for item in carried if item.equipped]
    natural = having(sheet, Attack)
    yield from [attack for attack in natural if not attack.radius]
    yield from [item for item in carried if not (item.equipped or item.stowed)]
    yield _FISTS.but(damage=sheet.strength)
    yield from [item for item in carried if item.stowed and not item.equipped]
    yield from [attack for attack in natural if attack.radius]


class _Repertoire:
    """What a sheet can roll. It depends only on the fields in `BUILD`, which no blow changes."""

    def __init__(self, sheet: Creature) -> None:
        self.strikes: dict[str, Strike] = {}
        for strike in _each_strike(sheet):
            self.strikes.setdefault(strike.name, strike)
        self.attacks = {name: _attack_rating(sheet, s) for name, s in self.strikes.items()}
        self.traits: dict[str, Rating] = {}


@figured_from(*BUILD)
def _repertoire(sheet: Creature) -> _Repertoire:
    return _Repertoire(sheet)


def rating(book: D6Book, sheet: Creature, trait: str) -> Rating:
    known = _repertoire(sheet).traits
    if trait not in known:
        known[trait] = _trait_rating(book, sheet, trait)
    return known[trait]


def attack_rating(sheet: Creature, strike: Strike) -> Rating:
    return _repertoire(sheet).attacks[strike.name]


def strikes(sheet: Creature) -> Mapping[str, Strike]:
    return _repertoire(sheet).strikes


def default_strike(sheet: Creature) -> Strike:
    return next(iter(strikes(sheet).values()))


def can_attack(sheet: Creature) -> bool:
    """Whether its wounds and injuries leave a die in any attack."""
    lost = levels.penalty(sheet.level).dice
    for name, rated in _repertoire(sheet).attacks.items():
        dice = rated.code.dice + lost
        if dice > 0 and name not in sheet.spent:
            for injury in sheet.injuries:
                if injury.covers(rated.involves):
                    dice -= injury.penalty.dice
            if dice > 0:
                return True
    return False


def _for_level(play: Play[Creature], level: int, involves: Set[str]) -> list[Shift]:
    """The heading's penalty, unless the table goes by descriptions and this one names the roll."""
    name = levels.NAMES[level]
    if play.rules["wound-penalties"] != "heading" and (told := book_of(play).hardships.get(name)):
        fitting = [p for p in told.penalties if not p.on or not involves.isdisjoint(p.on)]
        if fitting:
            return [Shift(name, -each.penalty) for each in fitting]
    return [Shift(name, levels.penalty(level))]


def _hurts(play: Play[Creature], sheet: Creature, level: int, involves: Set[str]) -> list[Shift]:
    """The wound level's penalty, and that of each injury that bears on the roll."""
    shifts = _for_level(play, level, involves) if level else []
    for injury in sheet.injuries:
        if injury.covers(involves):
            shifts.append(Shift(f"{injury.part} injury", -injury.penalty))
    return shifts


def typed_shifts(label: str, modifiers: Values, physical: bool = False) -> Iterator[Shift]:
    if BONUS_DICE in modifiers:
        yield Shift(label, Code(modifiers[BONUS_DICE]))
    if BONUS in modifiers:
        yield Shift(label, Code(0, modifiers[BONUS]))
    if physical:
        yield Shift(
            label, Code(modifiers.get("physical-dice", 0), modifiers.get("physical-pips", 0))
        )


def pool(
    play: Play[Creature], sheet: Creature, rated: Rating, modifiers: Values, actions: int
) -> Pool:
    """Apply all that changes a roll: wounds, injuries, actions, abilities and modifiers.

    `actions` is how many count against it this round.
    """
    involves = rated.involves.union(modifiers["tag"]) if "tag" in modifiers else rated.involves
    physical, level = "physical" in involves, sheet.level
    shifts = _hurts(play, sheet, level, involves) if level or sheet.injuries else []
    if (extra := actions - play.rules["free-actions"]) > 0:
        shifts.append(Shift(f"{actions} actions", Code(-extra)))
    for bonus in having(sheet, Bonus):
        at_home = modifiers.get(TERRITORY, sheet.has(TERRITORY))
        if bonus.covers(involves) and (at_home or not bonus.territorial):
            shifts.append(Shift(bonus.name, bonus.amount))
    for name, amounts in play.lasting(sheet):
        shifts += typed_shifts(name, amounts, physical)
    if modifiers:
        shifts += typed_shifts("modifier", modifiers, physical)
    counted = tuple([s for s in shifts if s.by.dice or s.by.pips]) if shifts else ()
    return Pool(rated.code, counted, _barred(level, involves) if level else "")


def _barred(level: int, involves: Set[str]) -> str:
    if level >= levels.INCAPACITATED:
        return "dead" if level == levels.EXPIRED else "unconscious"
    if level >= levels.CRITICAL and "physical" in involves:
        return "too badly wounded for anything physical"
    if level >= levels.CRIPPLED and "Reflexes" in involves:
        return "too badly wounded for a Reflexes check"
    return ""
