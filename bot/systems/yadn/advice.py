"""Warnings about a sheet that has just been made or edited. None of them refuses it."""

from bot.sdk import names
from bot.systems.yadn import anguish, boxes, display
from bot.systems.yadn.boxes import YadnBook
from bot.systems.yadn.effects import Effects
from bot.systems.yadn.sheet import Creature


def review(book: YadnBook, sheet: Creature, effects: Effects | None = None) -> list[str]:
    advice = []
    if sheet.npc and (sheet.playbook or sheet.stress_statuses or sheet.torment_statuses):
        advice.append("An NPC has one track, so a playbook or a status on another adds nothing.")
    elif sheet.playbook and sheet.playbook not in book.statuses.playbooks:
        known = names.either(book.statuses.playbooks)
        advice.append(f"There is no {sheet.playbook} playbook, so it adds nothing. Try {known}.")
    if anguish.unnamed(sheet):
        advice.append(f"{sheet.name} has a Condition to name: /character edit stats:condition=…")
    if labels := [s.text for s in boxes.hung(book, sheet) if effects and effects.idle(s)]:
        advice.append(
            f"Left to the GM: {names.listed(dict.fromkeys(labels), most=6)}. A status runs if it "
            "is a sentence, such as half speed, or names what /condition define has defined."
        )
    for name, power in sheet.wielded.items():
        if unused := display.unused_numbers(power):
            advice.append(
                f"{name}: its {unused}, which no rule reads. A stat needs harm or dice, and a "
                "range needs harm and no radius. For anything else, use /ability add."
            )
    return advice
