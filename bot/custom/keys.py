"""The keys that can be typed in a file game: of sheets, items, rolls and house rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from bot.custom import kinds, standing
from bot.custom.attacks import DAMAGE
from bot.custom.definition import Value
from bot.custom.kinds import Reading
from bot.custom.running import NONE
from bot.custom.sheet import Filed, Gear
from bot.engine import holdings, names, options
from bot.engine.model import MAX_NUMBER, MAX_TEXT
from bot.engine.options import Option, Options
from bot.engine.value_types import MINUS_SIGNS, Distance, Flag, Kind, OneOf, Roll, Text, Whole

if TYPE_CHECKING:
    from bot.custom.game import FileGame

ATTACK, SKILL, OWN, TEXT = "attack.", "skill.", "stat.", "text."
ITEM_KEYS = ("damage", "type", "trait", "reach", "range", "ammo", "slot", "note", "notes")

_NAME = r"([^\W\d][^\d=:：＝+\-\"]*?)"
_AMOUNT = r"([-+]?\s*\d+(?:\s*/\s*\d+)?|none)"
_NAME_FIRST = re.compile(rf"{_NAME}\s*([-+]?\s*=|:)?\s*{_AMOUNT}", re.IGNORECASE)
_NUMBER_FIRST = re.compile(rf"{_AMOUNT}\s+{_NAME}")
_LEADING_DICE = re.compile(
    r"\s*(?:damage\s*[=:]?\s*)?(\d*d\d+\S*?(?:\s*[-+]\s*\d*d?\d+)*|\d+)(?=[\s,;]|$)", re.I
)


class SheetKeys(Options):
    """A skill may be followed by its rank, and in an open game any name by its number."""

    def __init__(self, game: FileGame, keys: Options) -> None:
        super().__init__(keys.what, keys)
        self._defined = game.definition

    def spelled_out(self, entry: str) -> str:
        skills, plain = self._defined.skills, entry.translate(MINUS_SIGNS)
        name, _, rank = entry.rpartition(" ")
        ranked = names.fold(rank) == NONE or names.lookup(rank, skills.ranks) is not None
        if ranked and names.lookup(name, skills.names) is not None:
            return f"{SKILL}{name}={rank}"
        if not self._defined.open:
            return entry
        if found := _NAME_FIRST.fullmatch(plain):
            name, joint, amount = found.groups()
        elif found := _NUMBER_FIRST.fullmatch(plain):
            amount, name, joint = *found.groups(), ""
        else:
            return entry
        first = self.named(name.split()[0])
        if "/" in amount and first and first.field in holdings.FIELDS:  # a meter of its own
            return f"{OWN}{name}={amount}"
        if "." in name or self.named(name) or (first and isinstance(first.kind, Text)):
            return entry
        return f"{OWN}{name}{(joint or '=').replace(':', '=')}{amount}"


def _declared(key: str, value: Value, kind: Kind, **more: Any) -> Option:
    return Option(key, kind, value.help or names.capitalised(key), value.aliases, **more)


def of_sheets(game: FileGame) -> Iterator[Option]:
    defined = game.definition

    def stat(key: str, sheet: Filed) -> Any:
        return game.standing(sheet).stat(key)

    def derived(key: str, sheet: Filed) -> int | None:
        return game.standing(sheet).number(names.fold(key))

    def meter(key: str, sheet: Filed) -> Reading | None:
        found = game.standing(sheet).meters.get(key)
        return Reading(found.value, found.maximum) if found else None

    def own(sheet: Filed) -> dict[str, int | Reading | None]:
        numbers = game.standing(sheet)
        return {key: meter(key, sheet) for key in numbers.meters} | numbers.own_stats

    for key, value in defined.stats.items():
        yield _declared(key, value, game.kinds[key], now=partial(stat, key))
    for key, rule in defined.derived.items():
        if not rule.hidden:
            told = f"{rule.help or names.capitalised(key)}: {rule.formula}, unless it is set"
            signed = Whole(-MAX_NUMBER, MAX_NUMBER, signed=True)
            yield Option(key, signed, told, rule.aliases, derived=True, now=partial(derived, key))
    if defined.open:
        told = "Any stat, as Might 3, or any meter, as HP 10/10. The first meter is health"
        yield Option(OWN, kinds.AnyStat(), told, now=own)
    for key, gauge in () if defined.open else defined.meters.items():
        full = standing.starts_full(gauge)
        about = gauge.help or names.capitalised(key)
        told = f"{about}. One number is its {'maximum' if full else 'value'}"
        automatic = full and not gauge.maximum.isdecimal()
        kind = kinds.Gauge(full)
        yield Option(key, kind, told, gauge.aliases, derived=automatic, now=partial(meter, key))
    yield from _skills(game)
    told = 'A natural attack: attack.Bite="1d6, reach 2". none removes it'
    reader = kinds.Checked("an attack's stats", partial(attack_stats, game), "1d6", removes=True)
    yield Option(
        ATTACK, reader, told, now=lambda s: {a.name: game.describe_item(a) for a in s.attacks}
    )
    yield Option(
        DAMAGE, Roll(), "The damage of a plain attack", now=lambda s: _plain_damage(game, s)
    )
    words = kinds.Checked(f"text of up to {MAX_TEXT:,} characters", str, "…", removes=True)
    yield Option(TEXT, words, "A rule for the GM to apply, in quotes", field="texts")


def _plain_damage(game: FileGame, sheet: Filed) -> Any:
    return (game.weapon(sheet, game.unarmed.name) or game.unarmed).stats.get(DAMAGE)


def _skills(game: FileGame) -> Iterator[Option]:
    skills = game.definition.skills
    if skills.names:
        yield Option(
            SKILL,
            kinds.Rank(skills.ranks),
            f"One of {names.listed(skills.names, 'or', 100)}",
            field="skills",
            known=_untrained,
        )
    for rank in skills.ranks:
        yield Option(rank, kinds.Listed(skills.names), "Skills", now=partial(_with_rank, rank))


def _untrained(game: FileGame, sheet: Filed) -> dict[str, int]:
    """What `Sword +5` adds to, on a sheet that has no number for it."""
    skills, numbers = game.definition.skills, game.standing(sheet)
    return {name: numbers.worth(name) if skills.start(name) else 0 for name in skills.names}


def _with_rank(rank: str, sheet: Filed) -> tuple[str, ...]:
    return tuple(name for name, held in sheet.skills.items() if held == rank)


def attack_stats(game: FileGame, typed: str) -> dict[str, Any]:
    """An attack's stats, which may start with bare dice: `1d6 piercing, reach 2`."""
    found = _LEADING_DICE.match(typed)
    return game.item_options.read(f"damage={found[1]}, {typed[found.end() :]}" if found else typed)


def of_items(game: FileGame) -> Iterator[Option]:
    defined, far = game.definition, kinds.distance(game.unit)
    traits = (
        Text(32) if defined.open else OneOf([*dict.fromkeys(game.declared_traits.values()), NONE])
    )
    keys = [
        Option(
            DAMAGE, kinds.Damage(game.declared), "Its damage, which makes it a weapon", ("dmg",)
        ),
        Option("type", OneOf(game.damage_types), "Its type of damage"),
        Option("trait", traits, "The trait that it attacks with"),
        Option("reach", far, "How far it reaches in melee"),
        Option("range", far, "How far it shoots, or is thrown"),
        Option("ammo", kinds.Ammo(), "An item that each attack uses one of"),
        Option("slot", Text(32), "Where it is worn. One item of each slot is equipped"),
        *(_declared(k, v, kinds.kind_of(v, game.unit)) for k, v in defined.item_stats.items()),
        *(
            Option(key, Whole(-kinds.MOST, kinds.MOST), f"Added to {key} while worn", stat.aliases)
            for key, stat in defined.stats.items()
            if stat.worn
        ),
    ]
    for option in keys:
        declared = defined.item_stats.get(option.key)
        usual = kinds.default_of(declared, option.kind) if declared and declared.default else None
        now = partial(_item_stat, option.key, usual)
        yield Option(option.key, option.kind, option.help, option.aliases, now=now)


def _item_stat(key: str, usual: Any, item: Gear) -> Any:
    return item.stats.get(key, usual)


def of_rolls(game: FileGame) -> Iterator[Option]:
    defined, reads = game.definition, game.attack_test.reads
    plain = options.bonus_dice if defined.check.pool else options.bonus
    bonus = plain("Dice added to the roll" if defined.check.pool else "Added to the roll")
    percentile = re.search(r"d(100\b|%)", game.usual_roll("check"), re.IGNORECASE)
    yield replace(bonus, kind=Distance(-999, 999, kinds.PERCENT)) if percentile else bonus
    for key, rule in defined.modifiers.items():
        lasting = isinstance(game.kinds[key], Whole | Flag) and not rule.costs
        yield _declared(key, rule, game.kinds[key], lasting=lasting)
    yield Option(DAMAGE, Whole(-999, 999, signed=True), "Added to a hit's damage", lasting=True)
    yield Option("range", kinds.distance(game.unit), f"How far off the target is, in {game.unit}")
    if defined.attack.cover or "cover" in reads:
        yield options.flag("cover", "The target is in cover")
    if defined.attack.elevation or "elevation" in reads:
        yield options.flag("elevation", "The attacker has the high ground")


def of_damage(game: FileGame) -> Iterator[Option]:
    if "critical" in game.damage_reads:
        yield options.flag("critical", "It is from a critical hit")
    for name in (*game.definition.attack.rolls, *game.definition.attack.let):
        if names.fold(name) in game.damage_reads:
            yield Option(name, Whole(-999, 999), f"The attack's {name}")


def of_house_rules(game: FileGame) -> Iterator[Option]:
    for key, rule in game.definition.house_rules.items():
        kind, default = game.kinds[key], game.defaults[key]
        section, _, field = rule.sets.partition(".")
        if field == "roll":
            reader = partial(game.require_roll, section)
            default = rule.default or game.usual_roll(section)
            kind = kinds.Checked("dice, with each name in braces", reader, default)
            other = "1d6" if section == "turns" else "2d6 + {trait}"
            kind.examples = tuple(dict.fromkeys((default, "1d20", other)))
        elif field == "under":
            kind = Flag()
            default = bool(default if rule.default else game.definition.check.under)
        elif field:
            kind = OneOf(("sheet", "team", "none") if field == "by" else ("never", "round"))
            default = rule.default or getattr(game.definition.turns, field)
        yield _declared(key, rule, kind, default=default)
