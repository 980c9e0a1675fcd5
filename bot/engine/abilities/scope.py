"""What the names in an ability's formulas stand for. Each is a look-up in a table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from bot.engine import holdings, names
from bot.engine.formulas import Dice, Formula, Path, read
from bot.engine.model import Refusal
from bot.engine.options import Option
from bot.engine.sheet import Sheet
from bot.engine.value_types import Roll, Text, Words

if TYPE_CHECKING:
    from bot.engine.abilities.vocabulary import Vocabulary
    from bot.engine.system import System

OTHERS = ("target", "attacker")
_OWNERS = ("self", "weapon", *OTHERS)
_MOMENT = ("round", "dealt", "margin", "distance")
_ASPECTS = ("max", "mod")


@lru_cache(maxsize=4096)
def _split(path: Path) -> tuple[str, str, str]:
    """`target.Damage.max` as whose it is, its name, and which aspect of it."""
    words = [names.fold(word) for word in path]
    owner = words.pop(0) if len(words) > 1 and words[0] in _OWNERS else "self"
    return owner, words[0], ".".join(words[1:])


def pries(formula: Formula) -> bool:
    """Whether it reads the numbers of someone other than its bearer."""
    return any(_split(path)[0] in OTHERS for path in formula.names)


@lru_cache(maxsize=4096)
def is_plain(text: str) -> bool:
    """Whether a formula asks about no condition and no weapon."""
    formula = read(text)
    return not formula.conditions and all(_split(path)[0] != "weapon" for path in formula.names)


def about_others(formula: Formula) -> bool:
    whose = (who[0].lower() for who, _ in formula.conditions if who)
    distant = any(_split(path)[1] == "distance" for path in formula.names)
    return pries(formula) or distant or any(who in OTHERS for who in whose)


def of_the_moment(formula: Formula) -> list[str]:
    """The names in it that a sheet alone cannot answer."""
    return [name for path in formula.names if (name := _split(path)[1]) in _MOMENT]


def members(game: System[Any], sheet: Sheet) -> dict[str, int | Dice]:
    """The skills and the like on a sheet that are numbers."""
    families = (option.of(sheet) or {} for option in game.stats if option.key.endswith("."))
    values = ((name, game.as_number(value)) for held in families for name, value in held.items())
    return {name: value for name, value in values if value is not None and isinstance(name, str)}


def _stated(game: System[Any], option: Option, holder: object) -> int | Dice | None:
    value = option.of(holder)
    if isinstance(option.kind, Roll) and value:
        count, _, sides = str(value).partition("d")
        return Dice(value, int(count) if count.isdigit() else int(bool(sides)))
    return game.as_number(value)


def is_number(game: System[Any], key: str) -> bool:
    option = game.stat_options.by_key[key]
    if isinstance(option.kind, Text) or type(option.kind) is Words:
        return False
    return any(_stated(game, option, blank) is not None for blank in game.language.blanks)


def require_known(words: Vocabulary, formula: Formula) -> None:
    """Refuse a formula with a name that nothing here could answer."""
    if pries(formula) and not words.prying:
        raise Refusal("Only a GM can write a formula that reads someone else's numbers.")
    for who, condition in formula.conditions:
        if who and names.fold(".".join(who)) not in ("self", *OTHERS):
            raise Refusal(f'Write has("{condition}"), or target.has("{condition}").')
        if names.fold(condition) not in words.known["condition"]:
            raise _unknown("condition", condition, words.shown("condition"))
    for path in formula.names:
        owner, name, aspect = _split(path)
        if owner == "weapon":
            keys = [o.key for o in words.game.item_stats if not isinstance(o.kind, Text)]
            if aspect or name not in map(names.fold, keys):
                raise _unknown("weapon's number", ".".join(path[1:]), keys)
        elif name not in words.known["value"] and (name not in _MOMENT or len(path) > 1):
            raise _unknown("stat or meter", ".".join(path), [*words.shown("value"), *_MOMENT])
        elif aspect and name not in words.known["meter" if aspect == "max" else "check"]:
            raise Refusal("Only a meter has a .max, and only a trait a .mod.")
        elif aspect and aspect not in _ASPECTS:
            raise _unknown("part of a name", aspect, list(_ASPECTS))


def _unknown(what: str, typed: str, known: list[str]) -> Refusal:
    known = [name.replace("-", "_") for name in known]
    near = names.nearest(typed.rpartition(".")[2], known, 3)
    cure = f"Did you mean {names.either(near)}?" if near else f"Use {names.either(known, 12)}."
    return Refusal(f"There is no {what} called “{typed}”. {cure}")


@dataclass(slots=True)
class Scope:
    """One bearer's look-ups. A name that is the game's, but not on the sheet, is 0."""

    game: System[Any]
    bearer: Sheet
    target: Sheet | None = None
    attacker: Sheet | None = None
    weapon: str = ""
    moment: Mapping[str, int] | None = None
    given: Mapping[str, int | Dice] | None = None  # by a game's own rule, such as `total`

    def _sheet(self, owner: str) -> Sheet:
        found = self.target if owner == "target" else self.attacker if owner == "attacker" else None
        return found or self.bearer

    def has(self, who: Path, condition: str) -> bool:
        sheet, wanted = self._sheet(who[0].lower() if who else "self"), names.fold(condition)
        return any(names.fold(held.name) == wanted for held in sheet.conditions)

    def value(self, path: Path) -> int | Dice:
        game, (owner, name, aspect) = self.game, _split(path)
        if self.given and len(path) == 1 and name in self.given:
            return self.given[name]
        sheet = self.bearer if owner == "self" else self._sheet(owner)
        if owner == "weapon":
            weapon = game.weapon(sheet, self.weapon or game.weapons(sheet)[0])
            option = game.item_options.named(name)
            return (_stated(game, option, weapon) if option and weapon else 0) or 0
        if (known := game.looked_up(sheet, name, aspect)) is not None:
            return known
        if aspect != "mod":
            for holding, words in game.supplied.items():
                if name in words and not aspect:
                    return holdings.read(game, sheet, holding)
            for meter in game.all_meters(sheet):
                if names.fold(meter.name) == name:
                    return (meter.maximum or 0) if aspect else meter.value
            option = game.stat_options.named(name)
            found = _stated(game, option, sheet) if option else None
            if found is None and name in _MOMENT:
                return (self.moment or {}).get(name, 0)
            if (found := names.lookup(name, members(game, sheet)) or found) is not None:
                return found
        if trait := names.lookup(name, game.traits(sheet)):
            notation = game.variable(sheet, trait)
            count, rolled, _ = notation.lower().partition("d")
            return Dice(notation, int(count or 1)) if rolled else int(notation)
        return 0
