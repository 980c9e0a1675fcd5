"""Everything that can be typed for this game: stats, modifiers and house rules."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.sdk import (
    MAX_NUMBER,
    DiceCount,
    Distance,
    Kind,
    OneOf,
    Option,
    Options,
    Refusal,
    System,
    Text,
    Values,
    Whole,
    bonus_dice,
    flag,
    names,
    validation,
)
from bot.systems.yadn import anguish, settings
from bot.systems.yadn.sheet import (
    MOST_DEATHS,
    MOST_STRESS,
    MOST_TORMENT,
    MOST_TRACK,
    STATS,
    Creature,
    Power,
)

NONE = "none"


ITEM_STATS = (
    Option("harm", Whole(0, 4), "Makes it a weapon: added to a hit"),
    Option("stat", OneOf(STATS), "What it attacks with, or adds its dice to"),
    Option("dice", Whole(0, 6), "Makes it a relic: dice added when it is named", ("die",)),
    Option("range", Distance(0, 999), "Metres with no penalty; 0 is hand to hand"),
    Option("radius", Distance(0, 999), "Makes it an /act on every foe within these metres"),
)


class _Worded(NamedTuple):
    """A power's numbers, if it has any, and sentences that have yet to be checked."""

    power: Power | None
    does: str


class _Power(Kind):
    """An item's stats, with no need of commas. A bare number is its dice."""

    range = (
        "a stat and dice, such as dread 2; an attack, such as gloom harm 1 radius 6; "
        "an ability, such as harm 1. on hit: prone; or none"
    )
    examples = ("dread 1", "gloom harm 2")
    steps = "-"
    _ENTRY = re.compile(
        r"[\s,]*(?:(?:stat[\s=:]*)?(malice|gloom|dread)"
        r"|(harm|dice|die|range|radius)[\s=:]*(\d+)(?:\s*m\b)?"
        r"|\+?(\d+)\s*(?:d6?\b|dic?e\b(?![\s=:]*\d))?)[\s,]*"
    )
    _OPTIONS = Options("power stat", ITEM_STATS)

    def read(self, text: str) -> Power | _Worded | None:
        if ":" not in self._ENTRY.sub("", text.lower()):
            return self._numbers(text.removesuffix("."))
        head, _, rest = text.partition(".")
        if head and not self._ENTRY.sub("", head.lower()):
            return _Worded(self._numbers(head), rest.strip())
        return _Worded(None, text)

    def _numbers(self, text: str) -> Power | None:
        text = text.lower()
        if text == NONE:
            return None
        if not text or self._ENTRY.sub("", text):
            raise ValueError(text)
        entries = (
            f"stat={stat}" if stat else f"{key or 'dice'}={number or dice}"
            for stat, key, number, dice in self._ENTRY.findall(text)
        )
        power = validation.apply(Power(), self._OPTIONS, self._OPTIONS.read(", ".join(entries)))
        return power if power.dice or power.is_attack else power.but(dice=1)

    def write(self, value: Power) -> str:
        given = value.model_dump(exclude_defaults=True)
        return " ".join(v if key == "stat" else f"{key} {v}" for key, v in given.items())

    def stepped(self, old: Power, sign: int, text: str) -> Power:
        """Change a power's numbers, each by the one that is typed."""
        amount = self._numbers(text)
        if amount is None or amount.stat:
            raise ValueError(text)
        numbers = amount.model_dump(exclude_defaults=True)
        changed = {key: (getattr(old, key) or 0) + sign * n for key, n in numbers.items()}
        return validation.validated(Power, dict(old) | changed)


def sheet_stats(playbooks: Iterable[str]) -> tuple[Option, ...]:
    hang = "A status, as in {}; none takes it off"
    return (
        Option("malice", DiceCount(1, 6), "Force, intimidation and resisting harm", ("mal",)),
        Option("gloom", DiceCount(1, 6), "People, minions and guarding the mind", ("glo",)),
        Option("dread", DiceCount(1, 6), "Sorcery, and holding the soul together", ("dre",)),
        Option("playbook", OneOf([*playbooks, NONE]), "Hangs more statuses on a wraith's boxes"),
        Option(
            "track", Whole(1, MOST_TRACK), "An NPC's boxes: 3 to 6 for a mortal", ("hp", "health")
        ),
        Option("power.", _Power(), "A power, as in power.Fell Voice=gloom 1", field="powers"),
        Option("speed", Distance(0, 999), "Metres that it moves in a turn"),
        Option("size", Whole(1, 4), "Squares along each side of its token"),
        Option("wounds", Whole(0, MOST_TRACK), "Wounds already taken"),
        Option("stress", Whole(0, MOST_STRESS), "Stress already gained"),
        Option("torment", Whole(0, MOST_TORMENT), "Torment already gained"),
        Option("anguish", Whole(0, MAX_NUMBER), "Anguish already gained"),
        Option("deaths", Whole(0, MOST_DEATHS), "Deaths already died"),
        Option("condition", Text(), "Names a Condition: a lasting quirk", ("quirk",)),
        Option("wounds.", Text(), hang.format("wounds.10=Limping"), field="wounds_statuses"),
        Option("stress.", Text(), hang.format("stress.15=+1 harm"), field="stress_statuses"),
        Option("torment.", Text(), hang.format("torment.2=Fading"), field="torment_statuses"),
        Option("deaths.", Text(), hang.format("deaths.1=+1 Gloom die"), field="deaths_statuses"),
    )


_HUNG = ("wounds.", "stress.", "torment.", "deaths.")
_WRAITHS_ONLY = ("playbook", "stress", "torment", "anguish", "deaths", *_HUNG[1:])


def with_abilities(game: System[Creature], sheet: Creature, values: Values) -> Creature:
    """As `edit`. A power's sentences become an ability of its name, and `none` removes both."""
    typed = values.get("power.", {})
    numbers = {
        name: value.power if isinstance(value, _Worded) else value
        for name, value in typed.items()
        if not isinstance(value, _Worded) or value.power
    }
    sheet = edit(sheet, game.stat_options, {**values, "power.": numbers} if typed else values)
    does = dict(sheet.does)
    for name, value in typed.items():
        name = names.lookup(name, {held: held for held in (*sheet.powers, *does)}) or name
        if value is None:
            does.pop(name, None)
        elif isinstance(value, _Worded):
            words = game.language.words([sheet], prying=False)
            does[name] = game.language.regular(value.does, words)
    if does == sheet.does:
        return sheet
    return validation.validated(Creature, dict(sheet) | {"does": does})


def edit(sheet: Creature, options: Options, values: Values) -> Creature:
    if sheet.npc and (key := next((key for key in _WRAITHS_ONLY if key in values), None)):
        raise Refusal(f"An NPC has one track, and no {key.rstrip('.')}. Use track and wounds.")
    if not sheet.npc and "track" in values:
        raise Refusal("A wraith's boxes are fixed, and track is for NPCs. Leave it out.")
    plain = {key: value for key, value in values.items() if key not in (*_HUNG, "condition")}
    if plain.get("playbook") == NONE:
        plain["playbook"] = None
    changes: dict[str, Any] = {
        options.by_key[key].field: _rehung(getattr(sheet, options.by_key[key].field), key, values)
        for key in _HUNG
        if key in values
    }
    if "track" in values:
        changes["wounds"] = min(sheet.wounds, values["track"])
    sheet = validation.apply(sheet.but(**changes), options, plain)
    return anguish.named(sheet, values["condition"]) if "condition" in values else sheet


def _rehung(hung: dict[int, str], key: str, values: Values) -> dict[int, str]:
    hung = dict(hung)
    for points, status in values[key].items():
        if not points.isdecimal():
            raise Refusal(f"After {key} give the points at which the box fills, not “{points}”.")
        hung[int(points)] = status
    return {points: status for points, status in hung.items() if names.fold(status) != NONE}


MODIFIERS = (
    bonus_dice("Dice added to the pool, or taken from it"),
    flag("assist", "Someone helps: more dice, by assist-dice", "assisted", "help"),
    flag("cover", "Fewer dice on an attack, by cover-dice"),
    flag("elevation", "More dice on an attack, by elevation-dice"),
    Option("range", Distance(0, 9_999), "Metres to the target"),
    Option("harm", Whole(-99, 99), "Added to a hit", lasting=True),
)

MOVE_MODIFIERS = (flag("run", "Further, by run-speed, as the turn's action"),)

HOUSE_RULES = settings.HOUSE_RULES
