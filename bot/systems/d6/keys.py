"""Everything that can be typed for this game: stats, modifiers and house rules."""

import re
from typing import Any

from bot.sdk import (
    Distance,
    Kind,
    OneOf,
    Option,
    Step,
    Text,
    Whole,
    Words,
    bonus,
    bonus_dice,
    family,
    flag,
    names,
)
from bot.systems.d6 import codes, effort, layout, levels, settings
from bot.systems.d6.codes import Code
from bot.systems.d6.sheet import LARGEST, Creature
from bot.systems.d6.terms import ATTRIBUTES, DAMAGE_ALIASES, DAMAGE_TYPES, SPELLINGS, TAGS


def _stepped(kind: Kind, old: Code, sign: int, text: str) -> Code:
    """Add to a code. House rule: dice and pips are added apart, and a bare number is pips."""
    amount = codes.read(text) if sign > 0 else codes.read(f"-{text}")
    new = Code(old.dice + amount.dice, old.pips + amount.pips)
    if kind.read(str(new)) != new:  # no code is minus dice and plus pips
        raise ValueError(text)
    return new


class _Code(Kind):
    """A die code that cannot be negative. A plus is no step, since armour is written with one."""

    steps = "-"
    range = f"a die code of up to {codes.MOST_DICE}D, such as 3D+1"
    examples = ("2D", "3D", "3D+1", "4D")

    def read(self, text: str) -> Code:
        return codes.unsigned(codes.bounded(codes.read(text)))

    def write(self, value: Code) -> str:
        return str(value or "0D")

    def stepped(self, old: Code, sign: int, text: str) -> Code:
        return _stepped(self, old, sign, text)


class _Rating(_Code):
    """An attribute's or a skill's code. A bare `3` could mean dice or pips, so it is refused."""

    steps = "+-"

    def read(self, text: str) -> Code:
        code = super().read(text)
        if code.pips and not code.dice:
            raise ValueError(text)
        return code


class _Change(Kind):
    range = "dice or pips, such as +1D or -2"
    examples = ("+1D", "-1D", "+2", "-2")

    def read(self, text: str) -> Code:
        return codes.bounded(codes.read(text))

    def write(self, value: Code) -> str:
        return value.signed

    def stepped(self, old: Code, sign: int, text: str) -> Code:
        return _stepped(self, old, sign, text)


class _Skill(Kind):
    range = "a die code and then any attribute and tags, such as 4D Reflexes balance; or none"
    examples = ("3D", "4D")
    steps = "+-"

    def read(self, text: str) -> dict[str, Any] | None:
        if names.fold(text) == "none":
            return None
        code, *rest = re.split(r"\s+(?=[^\W\d_]{2})", text, maxsplit=1)
        fields: dict[str, Any] = {"code": _Rating().read(code)}
        for word in re.sub(r"(?i)psionic\s+power", "PSI", "".join(rest)).split():
            if attribute := names.lookup(word, SPELLINGS):
                fields["attribute"] = attribute
            else:
                fields["tags"] = (*fields.get("tags", ()), OneOf(TAGS).read(word))
        return fields

    def write(self, value: dict[str, Any]) -> str:
        return _Rating().write(value["code"])

    def stepped(self, old: dict[str, Any], sign: int, text: str) -> dict[str, Any]:
        return {"code": _Rating().stepped(old["code"], sign, text)}


class _Injuries(Words):
    """Injured locations, by number or by name. `editing` says which are the same."""

    def stepped(self, old: tuple[str, ...], sign: int, text: str) -> tuple[Any, ...]:
        return (*old, *(Step(sign, word) for word in self.read(text)))


class _Track(Kind):
    range = levels.TRACK_FORM + "; or standard"
    examples = ("standard",)

    def read(self, text: str) -> levels.Boxes:
        return levels.STANDARD if names.fold(text) == "standard" else levels.read_track(text)

    def write(self, value: levels.Boxes) -> str:
        return "standard" if value == levels.STANDARD else levels.write_track(value)


def _skills(sheet: Creature) -> dict[str, Any]:
    return {skill.name: dict(skill) for skill in sheet.skills}


def _untrained(game: Any, sheet: Creature) -> dict[str, Any]:
    return {s.name: {"code": sheet.code(s.attribute or "Coordination")} for s in game.book.skills}


def attribute_key(attribute: str) -> str:
    return attribute.lower().replace(" ", "-")


def _aliases(attribute: str) -> tuple[str, ...]:
    """Its short forms, and other D6 games' attributes that are nearest to it."""
    ours = (s.lower() for s, meant in SPELLINGS.items() if meant == attribute != s)
    foreign = (name for name in _ELSEWHERE if layout.FOREIGN[name][0] == attribute)
    return (*ours, *foreign)


# Charm, Miracles and the like are left out, since a sheet can have a skill of that name.
_ELSEWHERE = ("dexterity", "dex", "physique", "might", "acumen", "wit", "wits", "charisma")
_METRES = Distance(0, 9_999)
_PROSE = Text(1_000)

STATS = (
    *(
        Option(
            attribute_key(attribute),
            _Rating(),
            f"{attribute}; 2D unless given",
            _aliases(attribute),
        )
        for attribute in ATTRIBUTES
    ),
    Option("skill.", _Skill(), "A skill, as in skill.dodge=4D", now=_skills, known=_untrained),
    Option("move", _METRES, "Metres in a round; 10 unless given"),
    Option("size", Whole(1, LARGEST), "Metres along each side of its token"),
    Option("armor", _Code(), "Natural armour, added to Endurance against damage", ("armour",)),
    Option("initiative", _Change(), "Added to its initiative rolls", ("init",)),
    Option("wounds", Whole(0, 9_999), "Wounds already taken"),
    Option(
        "injuries",
        _Injuries(),
        "Its injured locations, by number or name; or none",
        ("injury",),
        now=lambda sheet: tuple(injury.name for injury in sheet.injuries),
    ),
    Option("track", _Track(), "Its own wound track", ("wound-track", "wound-levels")),
    Option("type", _PROSE, "Such as beast"),
    Option("environment", _PROSE, "Where it lives"),
    Option("description", _PROSE, "How it looks and behaves"),
    Option("tactics", _PROSE, "How it fights"),
    Option("loot", _PROSE, "What can be had from it"),
    Option("difficulty", _PROSE, "How hard an encounter it is", ("difficulty-level",)),
    family(
        "ability.",
        "abilities",
        _PROSE,
        "A special ability in the template's words, or none to remove it",
    ),
    family(
        "weakness.",
        "weaknesses",
        _PROSE,
        "A weakness in the template's words, or none to remove it",
    ),
)

ITEM_STATS = (
    Option("damage", _Rating(), "Makes it a weapon"),
    Option("type", OneOf(DAMAGE_TYPES, DAMAGE_ALIASES), "Its damage type"),
    Option("skill", Text(), "The skill or attribute that attacks with it"),
    Option("speed", _Change(), "Added to initiative while it is the default weapon"),
    Option("range", _METRES, "Metres that it shoots; a melee weapon has none"),
    Option("reach", _METRES, "Metres that a long melee weapon reaches"),
    Option("tags", Words(TAGS), "What else attacking with it involves", ("tag",)),
    Option("armor", _Code(), "Makes it armour, added to Endurance against damage", ("armour",)),
)

DICE = (bonus_dice("Dice added to the pool; -1D+1 takes a die and a pip"), bonus("Pips added"))
_DICE, _PIPS = Whole(-30, 30), Whole(-99, 99)

MODIFIERS = (
    *DICE,
    Option("actions", Whole(1, effort.MOST_ACTIONS), "Actions declared for this second"),
    Option("tag", Words(TAGS), "What the roll involves, for injuries and abilities", ("tags",)),
    flag("territory", "It is in its own territory"),
    Option("called", Text(), "A weak spot to aim at, such as underbelly", ("called-shot",)),
    Option("difficulty", Whole(0, 999), "An attack's difficulty, in place of 10"),
    flag("cover", "Takes cover-dice from the attack"),
    flag("elevation", "Adds elevation-dice to the attack"),
    Option("range", _METRES, "Metres to the target"),
    Option("damage", _Change(), "Added to an attack's damage"),
    Option(
        "type", OneOf(DAMAGE_TYPES, DAMAGE_ALIASES), "An attack's damage type, in place of its own"
    ),
    Option("physical-dice", _DICE, "Dice added to physical rolls only", lasting=True),
    Option("physical-pips", _PIPS, "Pips added to physical rolls only", lasting=True),
    Option("initiative", _PIPS, "On a condition: pips added to initiative", lasting=True),
)

DAMAGE_MODIFIERS = (
    Option("location", Text(), "Where it lands, by number or name, or roll; leaves that injury"),
)
HOUSE_RULES = settings.HOUSE_RULES
