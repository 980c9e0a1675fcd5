"""What comes of a failed check, and of a critical roll. The author lists them, with no numbers."""

from bot.sdk import MAX_NUMBER, Play, Values, conditions
from bot.systems.wasteland import damage, hands, points
from bot.systems.wasteland.checks import Check
from bot.systems.wasteland.sheet import Gear, Survivor

RISKS = ("damage", "fatigue", "stress", "prone", "item", "time")


def suffer(
    play: Play[Survivor], sheet: Survivor, risk: str, amount: int = 1, item: Gear | None = None
) -> None:
    """Take one of `RISKS`. Damage is that many dice, and skips protection."""
    sheet = play[sheet.id]
    if risk == "damage":
        dice = f"{amount}d{play.rules['risk-die']}"
        damage.suffer(play, sheet, play.roll(sheet, dice, "Damage from the failure"))
        play.harmed(sheet, None, "")
    elif risk == "prone":
        conditions.add(play, sheet, "prone")
    elif risk == "time":
        points.spend(play, sheet, 0, {}, ends_turn=True)
        lost = "the rest of the turn" if play.in_fight(sheet) else "a ten-minute shift"
        play.note(f"{sheet.name} wastes {lost}.", sheet)
    elif risk != "item":
        play.change(sheet, **{risk: min(getattr(sheet, risk) + amount, MAX_NUMBER)})
    elif item := item or hands.most_exposed(sheet):
        play.note(f"{sheet.name}'s {'gear' if sheet.secret else item.name} is damaged.", sheet)
        hands.wear(play, sheet, item, amount)
    else:
        play.working(f"{sheet.name} has nothing in hand to damage.", sheet)


def of_risk(play: Play[Survivor], sheet: Survivor, check: Check, modifiers: Values) -> None:
    """Take what was at stake in a failed roll. Two ones double it."""
    if not check.success and (risk := modifiers.get("risk")):
        suffer(play, sheet, risk, 1 + check.critical)


def of_check(play: Play[Survivor], sheet: Survivor, check: Check, modifiers: Values) -> None:
    of_risk(play, sheet, check, modifiers)
    if check.critical and play.rules["criticals"] and not sheet.npc:
        if check.success:
            play.change(sheet, stress=max(0, play[sheet.id].stress - 1))
        elif not modifiers.get("risk"):
            suffer(play, sheet, "stress")


def of_miss(
    play: Play[Survivor], sheet: Survivor, weapon: str, check: Check, modifiers: Values
) -> None:
    """Take what comes of a missed shot. Two ones damage the weapon, unless it was thrown."""
    of_risk(play, sheet, check, modifiers)
    if check.critical and play.rules["criticals"]:
        item = hands.carried(play[sheet.id], weapon)
        if item and item.ammo != item.name:
            suffer(play, sheet, "item", item=item)


def of_defence(play: Play[Survivor], sheet: Survivor, check: Check, parry: bool) -> None:
    if not (check.critical and play.rules["criticals"]):
        return
    if not check.success:
        suffer(play, sheet, "item" if parry else "prone")
    elif play.in_fight(sheet):
        play.change(sheet, reacted=max(0, play[sheet.id].reacted - 1))
        play.note(f"Critical success: {sheet.name} keeps the reaction.", sheet)
