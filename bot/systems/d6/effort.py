"""Four actions a round, and the abilities that can be used only so often."""

from bot.sdk import Play, Refusal, Values, names, uses
from bot.systems.d6.abilities import Active, Period, limit_is_ours
from bot.systems.d6.sheet import Creature

ACTIONS = 4
MOST_ACTIONS = 20  # when four are free, and more may be taken


def left(play: Play[Creature], sheet: Creature) -> int:
    """Actions that it has neither declared nor spent on reactions this round."""
    most = MOST_ACTIONS if play.rules["free-actions"] >= ACTIONS else ACTIONS
    return max(0, most - sheet.declared - sheet.reacted) if sheet.fighting else most


def finished(play: Play[Creature], sheet: Creature) -> bool:
    return sheet.taken >= sheet.declared if sheet.declared else not left(play, sheet)


def counted(sheet: Creature, modifiers: Values) -> int:
    """The actions that weigh on a roll that is not itself one of them."""
    typed: int = modifiers.get("actions", 0)
    return max(sheet.declared, typed) + sheet.reacted if sheet.fighting else typed


def spend(play: Play[Creature], sheet: Creature, modifiers: Values) -> int:
    """Take one action, and return how many weigh on it.

    House rule: the first action says how many there will be, and by default that is one.
    """
    sheet, forced = play[sheet.id], uses.free(modifiers)
    fighting = play.in_fight(sheet)
    number: int = modifiers.get("actions", (fighting and sheet.declared) or 1)
    if not forced:
        _require_room(play, sheet, number)
    if not fighting:
        return number
    if not forced:
        taken = sheet.taken + 1
        play.change(sheet, declared=number, taken=taken, done=taken >= number, holding=False)
        if taken < number:
            more = names.counted(number - taken, "more action")
            play.working(f"{sheet.name} has {more} in this second.", sheet)
    return number + sheet.reacted


def _require_room(play: Play[Creature], sheet: Creature, number: int) -> None:
    if sheet.fighting and sheet.declared:
        if finished(play, sheet):
            raise Refusal(f"{sheet.name} has taken every action declared. Use /act action:pass.")
        if number != sheet.declared:
            raise Refusal(
                f"{sheet.name} declared {names.counted(sheet.declared, 'action')} with the first, "
                "and cannot change that now. Leave actions out."
            )
    elif number > (room := left(play, sheet)):
        advice = "Declare no more than that." if room else "Use /act action:pass."
        raise Refusal(f"{sheet.name} has {names.counted(room, 'action')} left this round. {advice}")


def react(play: Play[Creature], sheet: Creature) -> None:
    if play.in_fight(sheet):
        sheet = play.change(sheet, reacted=play[sheet.id].reacted + 1)
        if not sheet.done and finished(play, sheet):
            play.change(sheet, done=True)


def use(play: Play[Creature], sheet: Creature, ability: Active, modifiers: Values) -> None:
    """Count a use of a limited ability. Outside a fight only a daily use is counted."""
    if limit_is_ours(ability) and not play.rules["monster-limits"]:
        return
    used = ability.name in sheet.spent
    limit = ability.once_a and uses.Limit(1, ability.once_a)
    if limit and uses.draw(play, sheet, ability.name, limit, used, modifiers):
        play.change(sheet, spent=(*sheet.spent, ability.name))


def recharged(sheet: Creature, *periods: Period) -> Creature:
    """Give back the abilities that can be used once in any of these periods."""
    if not sheet.spent:
        return sheet
    slower = (
        ability.name
        for ability in (*sheet.abilities, *sheet.weaknesses)
        if isinstance(ability, Active) and ability.once_a not in periods
    )
    return sheet.but(spent=tuple(name for name in slower if name in sheet.spent))
