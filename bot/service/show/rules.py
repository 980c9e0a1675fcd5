"""A game's rules by topic, from its data and its declarations."""

import re
from collections.abc import Iterable
from typing import Any

from bot.content.games import Game
from bot.engine import names
from bot.engine.book import Rule
from bot.engine.model import Refusal
from bot.engine.options import Option, Values, flag
from bot.engine.value_types import Flag
from bot.engine.widgets import OURS, Entry, Section
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer, Page
from bot.service.show import abilities

HOUSE = "House rule"

_AS_WRITTEN = flag("as-written", "Turns off every ruling of ours that overrides the author")
FULL = flag("full-rules", "Turns on every rule that we have added, and every retuning")

_EXPERIENCE = (
    "A GM gives experience with /award what:xp 100. To advance, use /character edit, and put the "
    "price and the gain in its stats: xp -20, then a comma, the stat's name and +1."
)
_EARNINGS = {
    **dict.fromkeys(("experience", "XP", "advancement"), _EXPERIENCE),
    "money": "A GM gives it with /award what:money 50, and /pay spends it or hands it over.",
}


def presets(game: Game) -> dict[str, dict[str, Any]]:
    """The house rules that stand for several, and the values that each gives them."""
    written = {
        rule.key: rule.as_written for rule in game.house_rules if rule.as_written is not None
    }
    return {_AS_WRITTEN.key: written, FULL.key: dict(game.full_rules)}


def settable(game: Game) -> list[Option]:
    """All that /campaign rule takes."""
    return [_AS_WRITTEN, FULL, *game.rule_options]


def present(game: Game, rule: Option, values: Values) -> str:
    """A house rule's value in words. A preset is on while all its rules have its values."""
    rules = {**game.default_rules, **values}
    if (group := presets(game).get(rule.key)) is None:
        return rule.kind.write(rules[rule.key])
    held = [rules[key] == value for key, value in group.items()]
    return "on" if all(held) else "partly on" if any(held) else "off"


def _keys(options: Iterable[Option]) -> list[Entry]:
    return [
        Entry(
            ", ".join([option.key + "NAME" * option.key.endswith("."), *option.aliases]),
            option.help.rstrip(".")
            + (f". Takes {option.kind.range}." if not isinstance(option.kind, Flag) else "."),
        )
        for option in options
    ]


def house_rules(game: Game, values: Values) -> list[Entry]:
    empty = [key for key, group in presets(game).items() if not group]
    shown = (rule for rule in settable(game) if rule.key not in empty)
    return [Entry(f"{rule.key} = {present(game, rule, values)}", rule.help) for rule in shown]


def changed_rules(game: Game, values: Values) -> list[Entry]:
    """List the house rules that a campaign has changed, and say where the rest are."""
    usual = {entry.name for entry in house_rules(game, {})}
    changed = [entry for entry in house_rules(game, values) if entry.name not in usual]
    rest = "The rest are" if changed else "All are"
    return [*changed, Entry("", f"{rest} at their defaults: see /rules topic:house rules.")]


def _conditions(game: Game) -> list[Entry]:
    """List the conditions, marking the campaign's and those that we added.

    One of the engine's is ours, unless the game declares it for itself.
    """
    own = game.book.homebrew.conditions
    all_ours = "conditions" in game.book.game.all_ours
    theirs = () if all_ours else {*game.conditions, *game.book.conditions}
    marks = {
        name: "(this campaign's)" if name in own else OURS * (name not in theirs)
        for name in game.known_conditions
    }
    return [
        Entry(name, f"{rule.help} {marks[name]}".strip())
        for name, rule in game.known_conditions.items()
    ]


def _abilities(game: Game) -> list[Entry]:
    mark = f" {OURS}" * ("abilities" in game.book.game.all_ours)
    return [Entry(name, does + mark) for name, does in game.book.abilities.items()]


def _points(game: Game, points: Iterable[Rule], values: Values) -> list[Entry]:
    switches, entries = {rule.key: rule for rule in game.house_rules}, []
    for point in points:
        entries += [Entry("", point.rule)] * bool(point.rule)
        setting = ""
        if switch := switches.get(point.switch):
            setting = (
                f" ({switch.key} = {switch.kind.write(values.get(switch.key, switch.default))})"
            )
        entries += [Entry(HOUSE + setting, point.house)] * bool(point.house)
    return entries


def topics(game: Game, values: Values | None = None) -> dict[str, list[Entry]]:
    """Gather a game's rules by topic. `values` are the campaign's house rules."""
    values = values or {}
    found = {name: _points(game, points, values) for name, points in game.book.rules.items()}
    declared = {
        "house rules": house_rules(game, values),
        "difficulty": [Entry("difficulty", f"An option of /check. {game.difficulty_help}.")],
        "stats keys": _keys(game.stat_options),
        "item keys": _keys(game.item_options),
        "modifiers for rolls": _keys(game.roll_options()),
        "modifiers for damage": _keys(game.damage_options),
        "modifiers for initiative": _keys(game.initiative_options),
        "modifiers for moves": _keys(game.move_modifiers),
        "conditions": _conditions(game),
        "abilities": _abilities(game),
        "rests": [Entry(kind, does) for kind, does in game.rests.items()],
    }
    for name, entries in declared.items():
        found[name] = [*found.get(name, ()), *entries]
    return {name: entries for name, entries in found.items() if entries}


def _defined(table: Table) -> dict[str, Entry | None]:
    """Single things to read about. Those with no entry have sentences, which are explained."""
    game, values = table.game, table.play.rules
    rules = {r.key: f"{r.help}. It is {present(game, r, values)}." for r in settable(game)}
    entries = (*_conditions(game), *(Entry(*each) for each in (*_EARNINGS.items(), *rules.items())))
    explained = dict.fromkeys(abilities.explainable(table))
    taken = set(map(names.fold, explained))
    return {**explained, **{e.name: e for e in entries if names.fold(e.name) not in taken}}


def _on_experience(game: Game) -> list[Entry]:
    """What the game's own rules say of it, under whatever topic."""
    points = (entry for each in game.book.rules.values() for entry in _points(game, each, {}))
    return [entry for entry in points if re.search(r"\bXP\b|\bexperience\b", entry.text)]


def subjects(table: Table) -> list[str]:
    """All that `topic` takes from this caller."""
    return [*topics(table.game), *_defined(table)]


def show(table: Table, topic: str | None = None) -> Page:
    about, known = table.game.book.game, topics(table.game, table.play.rules)
    menu = [Offer("rules", (), [Choice(name, name.capitalize()) for name in known])]
    if topic is None:
        lines = [
            Entry("", f"By {about.author}. {about.summary}"),
            Entry("Topics", ", ".join(known)),
        ]
        lines.append(Entry(HOUSE, "marks what we added where the author's text is silent."))
        return Page(about.title, [Section("", lines)], offers=menu)
    try:
        topic = names.pick(topic, known, "topic")
    except Refusal:
        defined = _defined(table)
        topic = names.pick(topic, [*known, *defined], "topic")
        if entry := defined[topic]:
            own = _on_experience(table.game) if entry.text == _EXPERIENCE else []
            return Page(topic, [Section("", [Entry("", entry.text), *own])], offers=menu)
        return abilities.listing(table, topic)
    return Page(f"{about.title}: {topic}", [Section("", known[topic])], offers=menu)
