"""The four rests, healing, and setting a tracker by hand."""

from bot.sdk import Play
from bot.systems.yadn import cascade
from bot.systems.yadn.sheet import MOST_DEATHS, Creature

RESTS = {
    "lull": "A short pause: all Wounds",
    "night": "A night out ranging: all Wounds and 1 Stress",
    "crypt": "A day in a crypt: all Wounds and 2 Stress",
    "stronghold": "Home: everything but Deaths and Conditions, and the dead rise",
}


def rests(crypt_stress: int) -> dict[str, str]:
    return RESTS | {"crypt": f"A day in a crypt: all Wounds and {crypt_stress} Stress"}


def rest(play: Play[Creature], sheet: Creature, kind: str, count: int) -> None:
    kinds = list(RESTS)
    if sheet.communed and kinds.index(kind) >= kinds.index(play.game.daily_rest):
        play.change(sheet, communed=False)
    if sheet.consigned:
        play.note(f"{sheet.name} has died six times, and no rest brings them back.", sheet)
    elif kind == "stronghold":
        play.change(sheet, wounds=0, stress=0, torment=0, anguish=0)
    elif sheet.fallen:
        play.note(f"{sheet.name} stays down until a stronghold rest.", sheet)
    else:
        # House rule: the longer rests do all that a lull does.
        relief = {"lull": 0, "night": 1, "crypt": play.rules["crypt-stress"]}[kind]
        play.change(sheet, wounds=0, stress=max(0, sheet.stress - relief * count))


def past_healing(sheet: Creature, meter: str, by_gm: bool) -> str:
    """Give the refusal for what a player's /heal cannot do. A GM's can do anything."""
    if sheet.npc or by_gm:
        return ""
    if sheet.consigned or meter == "Deaths":
        return "Deaths do not heal. Only a GM's /heal can take one back."
    if sheet.fallen:
        return f"{sheet.name} is dead. Raise them with /rest kind:stronghold."
    if meter in ("Torment", "Anguish"):
        return f"{meter} heals only at home. Use /rest kind:stronghold, or ask a GM."
    return ""


def set_meter(play: Play[Creature], sheet: Creature, name: str, value: int) -> None:
    """Set a tracker. Raising one is a blow that cannot be resisted, so it spills and can kill."""
    field = name.lower()
    rise = value - getattr(sheet, field)
    if name == "Deaths":
        play.change(sheet, deaths=min(value, MOST_DEATHS))
    elif rise > 0 and name != "Anguish":
        cascade.suffer(play, sheet, rise, field, raw=True)
    else:
        play.change(sheet, **{field: value})
