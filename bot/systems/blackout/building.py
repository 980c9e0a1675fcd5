"""Making and changing sheets: the keys that do more than set a field, and random characters."""

from typing import Any

from bot.sdk import Face, Options, Play, Refusal, Values, names, validation
from bot.systems.blackout import entries, keys, notation, settings
from bot.systems.blackout.ranks import ATTRIBUTES, Score
from bot.systems.blackout.sheet import STARTING_SCORE, Combatant

POINTS = settings.DEFAULTS["starting-points"]
MOST_SCORE = 6

ENTRIES = {"action.": "actions", "reaction.": "special_reactions", "rule.": "special_rules"}


def edit(sheet: Combatant, options: Options, values: Values) -> Combatant:
    misplaced = keys.CHARACTER_ONLY if sheet.npc else keys.NPC_ONLY
    if wrong := [option.key for option in misplaced if option.key in values.keys() - {"xp"}]:
        whose = "a character" if sheet.npc else "an NPC"
        raise Refusal(f"Only {whose} has {names.either(wrong)}. Leave that out.")
    plain = {key: value for key, value in values.items() if key not in (*ENTRIES, "outfit")}
    lists = {
        field: _entries(getattr(sheet, field), values[key], key)
        for key, field in ENTRIES.items()
        if key in values
    }
    edited = validation.apply(sheet.but(**lists), options, plain)
    for name in (name for key in ENTRIES for name in values.get(key, ())):
        # What is typed takes the place of an ability with its name, but for an attack's extras.
        if not ((usable := names.lookup(name, edited.usables)) and usable.strikes):
            edited = edited.but(does=entries.without(edited.does, name))
    if edited.boss != sheet.boss:
        rescaled = {k: v for k, v in _as_boss(sheet, edited).items() if k not in values}
        edited = validation.validated(Combatant, {**dict(edited), **rescaled})
    return edited


def paid_for(before: Combatant, after: Combatant) -> Combatant:
    """Count as spent the XP that a character loses in an edit by which they gain something."""
    if after.npc or after.xp >= before.xp or after.xp_spent != before.xp_spent:
        return after
    paid = after.but(xp_spent=min(keys.MOST_XP, before.total_xp - after.xp))
    lists = ("proficiencies", "qualities", "does", *ENTRIES.values())
    numbers = ("max_hp", "max_wounds", "max_stamina", "max_ap", "max_reactions")
    gained = (
        any(paid.score(each).dice > before.score(each).dice for each in ATTRIBUTES)
        or any(dice > before.skills.get(name, 0) for name, dice in paid.skills.items())
        or any(len(getattr(paid, field)) > len(getattr(before, field)) for field in lists)
        or any(getattr(paid, field) > getattr(before, field) for field in numbers)
    )
    return paid if gained else after


def _entries(held: tuple[Any, ...], typed: Values, key: str) -> tuple[Any, ...]:
    found = {names.fold(entry.name): entry for entry in held}
    for name, text in typed.items():
        if text.lower() == "none":
            found.pop(names.fold(name), None)
        elif key == "rule.":
            found[names.fold(name)] = {"name": name, "text": text}
        else:
            found[names.fold(name)] = notation.read_as(name, text)
    return tuple(found.values())


def _as_boss(before: Combatant, after: Combatant) -> dict[str, int]:
    """Rescale the numbers that were given outright, as an NPC becomes a boss or stops being one."""
    gained = after.boss_bonus - before.boss_bonus
    changed = {}
    for field, least in (("hp", 1), ("dr", 0), ("wounds", 1), ("ap", 1), ("reactions", 0)):
        if (given := getattr(before, field)) is not None:
            doubled = given * 2 if after.boss else given // 2
            changed[field] = max(least, doubled if field in ("hp", "dr") else given + gained)
    return changed


def roll_stats(play: Play[Combatant]) -> Values:
    """Roll a random character.

    House rule: a die picks the attribute for each point, which moves on from a full one.
    """
    scores = [STARTING_SCORE] * len(ATTRIBUTES)
    points = play.rules["starting-points"]
    faces = [Face(play.dice(None).roll(6)) for _ in range(points)]
    for face in faces:
        place = face.value - 1
        while scores[place] >= MOST_SCORE:
            place = (place + 1) % len(scores)
        scores[place] += 1
    play.rolled(
        None, "Points, from 1 for STR to 6 for CHA", f"{points}d6", faces, (), f"{points} points"
    )
    rolled: Values = dict(zip(ATTRIBUTES, map(Score.of, scores), strict=True))
    return {**rolled, "skill.": {"guns": 2, "melee": 2}}
