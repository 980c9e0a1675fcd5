"""Warnings about a sheet: what the bot does not run, limits passed, and the author's guide."""

from collections.abc import Iterator

from bot.sdk import GM_APPLIES, System, inventory, names
from bot.systems.wasteland import display, limits, moving, senses
from bot.systems.wasteland.settings import DEFAULTS
from bot.systems.wasteland.sheet import Survivor

# The author's guide to a stat block that fits on an index card.
_GUIDE = {"actions": 4, "traits": 4, "reactions": 2}
_GUIDE_WORDS = 50


def as_text(sheet: Survivor, game: System[Survivor] | None) -> dict[str, str]:
    """The words of each entry that the bot does not run, by name."""
    found = {trait.name: "" for trait in sheet.traits}
    for part in ("actions", "reactions", "boss_actions"):
        for ability in getattr(sheet, part):
            if (left := display.left_to_gm(ability, part, game)) or ability.does == "text":
                found[ability.name] = left
    if unknown := [sense for sense in senses.listed(sheet) if not senses.works(sense)]:
        found["Senses"] = ", ".join(unknown)
    if moving.unread(sheet):
        found["Special speeds"] = sheet.special_speeds
    return found


def review(sheet: Survivor, game: System[Survivor] | None = None) -> list[str]:
    found = list(_past_guide(sheet) if sheet.npc else _past_limits(sheet, game))
    found += [
        f"{item.name} needs {item.ammo}: /item add name:{item.ammo} count:6"
        for item in sheet.items
        if isinstance(item.ammo, str) and not inventory.held(sheet, item.ammo)
    ]
    rules = game.rules if game else DEFAULTS
    found += [
        f"{item.name} weighs {item.weight:,} kg, and {sheet.name} can carry "
        f"no item over {limits.capacity(sheet, rules):,} kg."
        for item in limits.too_heavy(sheet, rules)
    ]
    if idle := as_text(sheet, game):
        found.append(
            f"The bot does not run the words of {names.listed(idle)} {GM_APPLIES}. "
            "To have them run, write them as an ability with /ability add."
        )
    return found


def _past_limits(sheet: Survivor, game: System[Survivor] | None) -> Iterator[str]:
    rules = game.rules if game else DEFAULTS
    if sheet.slots_used > (slots := limits.slots(sheet, rules)):
        yield f"{sheet.name} fills {sheet.slots_used} body slots, and has {slots}."
    if sheet.stress > (willpower := limits.willpower(sheet, rules)):
        yield f"{sheet.name}'s Stress is past Willpower {willpower}."


def _past_guide(sheet: Survivor) -> Iterator[str]:
    over = [f"{most} {part}" for part, most in _GUIDE.items() if len(getattr(sheet, part)) > most]
    texts = [t.text for t in sheet.traits]
    texts += [a.text for a in (*sheet.actions, *sheet.reactions, *sheet.boss_actions)]
    over += [f"{_GUIDE_WORDS} words each"] * any(len(t.split()) > _GUIDE_WORDS for t in texts)
    if over:
        yield f"The author aims for at most {' and '.join(over)}, to keep a block quick to run."
