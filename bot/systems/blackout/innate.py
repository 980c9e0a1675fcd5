"""The abilities that the rules put on a sheet: its qualities', and those of worded entries."""

from functools import lru_cache

from bot.sdk import Values, names
from bot.systems.blackout.sheet import FLYING, STEALTH, Ability, Combatant, SpecialRule, among

_Abilities = tuple[tuple[str, str], ...]

# House rule: what the words on our own stat blocks come to. An entry is known by its name and
# its words, so a sheet that was copied from one long ago has them too.
_WORDED = {
    ("Rally", "An ally who can hear gains +1D until the end of its next turn."): (
        "action, {cost}ally: +1D until end of its next turn"
    ),
    ("Backhand", "When a foe moves next to it."): (
        "when a foe enters reach, reaction: attack with Backhand"
    ),
    ("Airless", "It needs no air and ignores vacuum."): "always: immune to spaced",
}
_HAZARD = (("Hazard", "always: cannot move"),)


def of(sheet: Combatant, rules: Values) -> _Abilities:
    found: _Abilities = _HAZARD if sheet.hazard else ()
    if sheet.qualities:
        found += _of_qualities(sheet.qualities, rules["stealth-dice"])
    for item in sheet.items:
        if item.qualities and item.protects:
            found += _of_qualities(item.qualities, rules["stealth-dice"])
    worded = sheet.actions or sheet.special_reactions or sheet.special_rules
    return found + _of_words(sheet) if worded and rules["worded-abilities"] else found


@lru_cache(maxsize=1024)
def _of_qualities(qualities: tuple[str, ...], stealth: int) -> _Abilities:
    found = []
    if any(among(quality, FLYING) for quality in qualities):
        found.append((FLYING[0], "always: flies"))
    if stealth and among(STEALTH, qualities):
        unseen = f"always, ranged, if HP == HP.max: -{stealth}D against it"
        found.append((STEALTH, f"always: +{stealth}D on stealth checks. {unseen}"))
    return tuple(found)


def _of_words(sheet: Combatant) -> _Abilities:
    """Give the abilities that a sheet's worded entries come to.

    An action keeps its own AP and its meter of daily uses.
    """
    found: _Abilities = ()
    for action in sheet.actions:
        if action.text and (does := _WORDED.get((action.name, action.text))):
            cost = f"{action.ap} AP, " if action.ap else "free, "
            cost += f"1 {action.name} uses, " * bool(action.uses)
            found += ((action.name, does.format(cost=cost)),)
    others: tuple[Ability | SpecialRule, ...] = (*sheet.special_reactions, *sheet.special_rules)
    for entry in others:
        if does := _WORDED.get((entry.name, entry.text)):
            found += ((entry.name, does.format(cost="")),)
    return found


def runs(sheet: Combatant, name: str, rules: Values) -> bool:
    """Whether an ability by this name is at work on a sheet."""
    return bool(names.lookup(name, dict(of(sheet, rules)) | sheet.does))
