"""What things cost: action points, reactions, Stamina, rounds and daily uses."""

from bot.sdk import Play, Refusal, Values, uses
from bot.systems.blackout.sheet import Combatant, Gear, Usable

NPC_STAMINA = 3


def spend_ap(play: Play[Combatant], sheet: Combatant, ap: int, modifiers: Values) -> Combatant:
    """Spend AP, ending the turn with the last. Outside a fight nothing costs any."""
    sheet = play[sheet.id]
    if not play.in_fight(sheet) or (modifiers and uses.free(modifiers)):
        return sheet
    if ap > (left := sheet.ap_left):
        raise Refusal(f"{sheet.name} has {left} AP left, and that takes {ap}. {uses.OR_PASS}")
    return play.put(sheet.but(ap_used=sheet.ap_used + ap, done=sheet.done or ap >= left))


def can_react(play: Play[Combatant], sheet: Combatant) -> bool:
    left = sheet.reactions_left if play.in_fight(sheet) else sheet.max_reactions
    return left > 0 and not play.game.unready(sheet)


def react(play: Play[Combatant], sheet: Combatant) -> Combatant:
    return play.change(sheet, reacted=play[sheet.id].reacted + play.in_fight(sheet))


def spend_stamina(
    play: Play[Combatant], sheet: Combatant, modifiers: Values, on_a_pool: bool = False
) -> Combatant:
    """Spend the Stamina that was typed.

    House rule: on a pool it buys `stamina-dice`. Anything else is for the GM to add.
    """
    sheet, amount = play[sheet.id], modifiers.get("stamina")
    if not amount:
        return sheet
    most = NPC_STAMINA if sheet.npc else sheet.stamina_left
    has = "An NPC counts as spending at most" if sheet.npc else f"{sheet.name} has"
    paid = uses.pay(amount, most, modifiers, f"{has} {most} Stamina. Spend less.")
    if not (on_a_pool and play.rules["stamina-dice"]):
        play.working("The Stamina buys no dice: the GM applies its effect.", sheet)
    if sheet.npc:
        play.working(f"{sheet.name} counts as spending {amount} Stamina.", sheet)
        return sheet
    return play.change(sheet, stamina_used=sheet.stamina_used + paid)


def spend_reaction(play: Play[Combatant], sheet: Combatant, modifiers: Values) -> Combatant:
    if uses.free(modifiers):
        return play[sheet.id]
    if not can_react(play, sheet):
        raise Refusal(f"{sheet.name} has no reaction left. Wait for their turn, or add force.")
    return react(play, sheet)


def use_up(play: Play[Combatant], sheet: Combatant, usable: Usable, modifiers: Values) -> Combatant:
    """Take the rounds, the daily use or the item that one use needs."""
    sheet = play[sheet.id]
    used = fired = 0
    if usable.uses:
        daily = uses.Limit(usable.uses, "day")
        used = uses.draw(play, sheet, usable.name, daily, usable.used, modifiers)
    if usable.clip:
        lack = f"{usable.name} is out of rounds. Reload with /act action:reload."
        fired = uses.pay(usable.clip[0], usable.rounds, modifiers, lack)
    if isinstance(usable, Gear) and usable.expendable:
        return uses.consume(play, sheet, usable.name, modifiers)
    if not (used or fired):
        return sheet
    return play.put(sheet.with_changed(usable, fired=usable.fired + fired, used=usable.used + used))


def refreshed(sheet: Combatant) -> Combatant:
    """Restore a sheet's AP as its turn starts.

    NPCs always have their full AP. House rule: so do characters, and reactions return too.
    """
    return sheet.but(ap_used=0, reacted=0, feet_left=0)
