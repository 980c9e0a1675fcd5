"""How a file game's sheets and items are shown."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bot.custom import standing
from bot.custom.attacks import DAMAGE
from bot.custom.kinds import Die
from bot.custom.sheet import Filed, Gear
from bot.engine import names
from bot.engine.value_types import Flag
from bot.engine.widgets import GM_APPLIES, Entry, Section, Stat

if TYPE_CHECKING:
    from bot.custom.game import FileGame


def _stats(game: FileGame, sheet: Filed) -> Iterator[Stat]:
    defined, numbers = game.definition, game.standing(sheet)
    sign = "-" if game.tests[""].under else "+"  # a number to roll under is no bonus
    for key, rule in defined.stats.items():
        value = numbers.stat(key)
        if value != "" and not (rule.optional and value == game.defaults[key]):
            modded = defined.check.mod and key in game.declared_traits
            mod = f" ({numbers.worth(key):{sign}})" if modded else ""
            yield Stat(names.capitalised(key), game.kinds[key].write(value) + mod)
    yield from (Stat(key, value) for key, value in numbers.own_stats.items())
    for key, derived in defined.derived.items():
        if not derived.hidden:
            yield Stat(names.capitalised(key), numbers.number(names.fold(key)) or 0)


def describe(game: FileGame, sheet: Filed) -> list[Section]:
    numbers, signed = game.standing(sheet), not game.tests[""].under
    worths = ((name, numbers.worth(name)) for name in sheet.skills)
    skills = [Stat(name, f"{worth:+}" if signed else worth) for name, worth in worths]
    meters = [m for m in numbers.meters.values() if m.maximum is not None or m.value or m.harm]
    return [
        Section("", meters),
        Section("", list(_stats(game, sheet))),
        Section("Skills", skills),
        Section(
            "Attacks",
            [Entry(each.name, f"{item(game, each)} {each.note}".strip()) for each in sheet.attacks],
        ),
        Section(
            "Rules",
            [Entry(name, f"{text} {GM_APPLIES}") for name, text in sheet.texts.items()],
            "abilities",
        ),
        Section(
            "Kept from older rules",
            [
                *(
                    Stat(names.capitalised(key.replace(".", " ")), value)
                    for key, value in sheet.kept.items()
                ),
                *(Entry(name, text) for name, text in sheet.shelved.items()),
            ],
            "notes",
        ),
        Section("Faults", [Entry("", fault) for fault in _faults(numbers)]),
    ]


def _faults(numbers: standing.Standing) -> list[str]:
    return [f"{fault} It counts as 0." for fault in (numbers.faults if numbers.state else ())]


def review(game: FileGame, sheet: Filed) -> list[str]:
    describe(game, sheet)  # which works every number out
    found = _faults(game.standing(sheet))
    for weapon in (*sheet.attacks, *sheet.items):
        trait = str(weapon.stats.get("trait", "none"))
        if trait != "none" and not names.lookup(trait, game.traits(sheet)):
            found.append(f"{weapon.name} attacks with {trait}, which {sheet.name} lacks: it is 0.")
    if sheet.texts:
        found.append(f"The GM applies {names.listed(sheet.texts)}: the bot does not run text.")
    return found


def item(game: FileGame, gear: Gear) -> str:
    """Describe an item, as `1d8 piercing, range 30 m, bulky`."""
    stats, words = gear.stats, []
    if DAMAGE in stats:
        words.append(f"{stats[DAMAGE]} {stats.get('type', '')}".strip())
    for key, value in stats.items():
        option = game.item_options.by_key.get(key)
        if option is None or (DAMAGE in stats and key in (DAMAGE, "type")):
            continue
        if isinstance(option.kind, Flag):
            words += [key] * bool(value)
        else:
            unit = f" {game.unit}" * (key in ("reach", "range"))
            words.append(f"{key} {option.kind.write(value)}{unit}")
    kept = [*(f"{key} {value}" for key, value in gear.kept.items()), gear.shelved]
    return ", ".join([*words, *(f"{text} (kept)" for text in kept if text)])


def starter(game: FileGame, npc: bool) -> str:
    """The stats that a new sheet's form is filled with."""
    defined = game.definition
    stats = [
        f"{key} {game.kinds[key].write(game.defaults[key])}"
        for key, rule in defined.stats.items()
        if not (rule.optional or rule.text)
    ]
    meters = [
        f"{key} {f'{rule.maximum}/' * defined.open}{rule.maximum}"
        for key, rule in defined.meters.items()
        if standing.starts_full(rule) and rule.maximum.isdecimal() and int(rule.maximum)
        if not (rule.quiet or rule.when)
    ]
    return ", ".join([*meters, *stats])


def variable(game: FileGame, sheet: Filed, trait: str) -> str:
    worth = game.standing(sheet).worth(trait)
    return f"1d{worth}" if isinstance(game.kinds.get(trait), Die) and worth > 0 else str(worth)
