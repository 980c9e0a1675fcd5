"""How a power or a natural attack is typed: its strength, and then a word for each quality."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.sdk import MINUS_SIGNS, Kind, Whole, names
from bot.systems.new_standard.sheet import USES, Power, Weapon

SCORE = Whole(-100, 100)
AMOUNT = Whole(0, 9_999)
POSITIVE = Whole(1, 9_999)

POWER_NUMBERS = {"cost": AMOUNT, "range": POSITIVE, "radius": AMOUNT, "ignores": AMOUNT}
_ATTACK_NUMBERS = {"range": POSITIVE, "reach": POSITIVE, "ignores": AMOUNT}
_ATTACK_FLAGS = ("ballistic", "penetrating", "impact")
_POWER_FLAGS = (*_ATTACK_FLAGS, "mental", "melee", "harmless")
_METRES = re.compile(r"(?<=\d)\s*m\b", re.IGNORECASE)
_WORD = re.compile(r"[^\s=:(),]+")
_STRENGTH = re.compile(
    r"(?:str?\b\s*(?P<added>[-+]\s*\d+)?|bonus[\s=:]*(?P<bonus>[-+]?\d+)|(?:base[\s=:]*)?(?P<base>\d+))"
    r"(?=$|[\s,])",
    re.IGNORECASE,
)


def titled(name: str) -> str:
    return " ".join(names.capitalised(w) for w in name.split()) if name.islower() else name


def _qualities(
    words: Iterator[str], numbers: Mapping[str, Whole], flags: Sequence[str]
) -> Iterator[tuple[str, Any]]:
    """Each number and flag by its key, and any other word under an empty one."""
    for word in words:
        if (key := word.lower()) in numbers:
            yield key, numbers[key].read(next(words, ""))
        else:
            yield (key, True) if key in flags else ("", word)


def _written(given: Mapping[str, Any]) -> Iterator[str]:
    for key, value in given.items():
        yield value if key == "use" else key if value is True else f"{key} {value}"


class PowerKind(Kind):
    range = (
        "a rank from -100 to 100, then any of cost N, range N, radius N, ignores N, "
        f"{names.either(_POWER_FLAGS)}, as in power.Blast=12 cost 2 impact. "
        f"In place of harm it can have one use: {names.either(USES, len(USES))}"
    )
    examples = ("10", "12 cost 2")
    steps = "+"

    def read(self, text: str) -> dict[str, Any] | None:
        if text.lower() == "none":
            return None
        words = iter(_WORD.findall(_METRES.sub("", text.lower().removeprefix("rank"))))
        fields: dict[str, Any] = {"rank": SCORE.read(next(words, ""))}
        for key, value in _qualities(words, POWER_NUMBERS, _POWER_FLAGS):
            if not key and (value not in USES or "use" in fields):
                raise ValueError(text)
            fields[key or "use"] = value
        return fields

    def write(self, value: Power) -> str:
        given = value.model_dump(exclude_defaults=True, exclude={"rank"})
        return " ".join([str(value.rank), *_written(given)])

    def stepped(self, old: Power, sign: int, text: str) -> dict[str, Any]:
        return {"rank": SCORE.stepped(old.rank, sign, text)}


class AttackKind(Kind):
    range = (
        "ST, ST+N or a base damage of its own, with no die, then any of skill NAME, range N, "
        f"reach N, ignores N, {names.either(_ATTACK_FLAGS)}, as in attack.Bite=ST-2 skill Biting"
    )
    examples = ("ST", "ST+2 impact")

    def read(self, text: str) -> dict[str, Any] | None:
        if text.lower() == "none":
            return None
        if not (first := _STRENGTH.match(text.translate(MINUS_SIGNS))):
            raise ValueError(text)
        bonus = "".join((first["added"] or first["bonus"] or "0").split())
        fields: dict[str, Any] = (
            {"base": AMOUNT.read(first["base"])} if first["base"] else {"bonus": SCORE.read(bonus)}
        )
        words, naming = iter(_WORD.findall(_METRES.sub("", text[first.end() :]))), False
        for key, value in _qualities(words, _ATTACK_NUMBERS, (*_ATTACK_FLAGS, "skill")):
            if key:
                naming = key == "skill"
                fields[key] = "" if naming else value
            elif naming and not value.isdigit():
                fields["skill"] = f"{fields['skill']} {titled(value)}".strip()
            else:
                raise ValueError(text)
        if fields.get("skill") == "":
            raise ValueError(text)
        return fields

    def write(self, value: Weapon) -> str:
        muscle = f"ST{value.bonus:+}" if value.bonus else "ST"
        given = value.model_dump(exclude_defaults=True, exclude={"name", "bonus", "base"})
        return " ".join([muscle if value.base is None else str(value.base), *_written(given)])
