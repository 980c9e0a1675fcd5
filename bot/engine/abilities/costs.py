"""What a sentence costs: the action or reaction, meters, limited uses, and the item itself."""

from collections.abc import Iterator

from bot.engine import conditions, inventory, meters, names, uses
from bot.engine.abilities import amounts, tallies
from bot.engine.abilities.bearing import Held
from bot.engine.abilities.scope import Scope
from bot.engine.abilities.sentences import ACTION, ATTACKING, USAGE_DICE
from bot.engine.abilities.tallies import RECHARGE, USAGE
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.sheet import Sheet
from bot.engine.widgets import Meter

_WEARS_AT = 2  # or lower, on a usage die
_SPANS = {"round": "this round", "fight": "this fight", "rest": "until a rest", "day": "today"}


def _payments(play: Play[S], sheet: S, held: Held) -> Iterator[tuple[int, str, Meter | None]]:
    for amount, name in held.sentence.pays:
        found = play.game.meter_named(sheet, name)
        yield max(0, amounts.whole(amount, Scope(play.game, sheet))), name, found


def _usage_die(sheet: Sheet, held: Held) -> int:
    """Give the sides that a sentence's usage die has now; 0 once it is used up."""
    dice = [*USAGE_DICE[USAGE_DICE.index(held.sentence.usage) :], 0]
    return dice[min(tallies.used(sheet, held, USAGE), len(dice) - 1)]


def lack(play: Play[S], sheet: S, held: Held) -> str:
    """Why a sheet cannot pay for a sentence now; empty if it can."""
    sentence, name, game = held.sentence, held.label, play.game
    if (
        held.holder == "item"
        and tallies.item_of(sheet, held) is None
        and not _in_flight(play, sheet, held)
    ):
        return f"{sheet.name} has no {name} left."
    if held.holder == "condition" and sentence.consumed and not sheet.has(held.name):
        return f"{sheet.name} is no longer {held.name}."
    if sentence.reaction and (reason := game.no_reaction(play, sheet)):
        return f"{sheet.name} {reason}."
    for times, period in sentence.limits:
        if tallies.used(sheet, held, period) >= times:
            back = uses.comes_back(play, period)
            return f"{name} has had its {names.counted(times, 'use')}. It comes back {back}."
    if sentence.recharge and tallies.used(sheet, held, RECHARGE):
        return f"{name} is recharging. It comes back on a {sentence.recharge}+ as a turn starts."
    if sentence.usage and not _usage_die(sheet, held):
        return f"{name} is used up. It comes back {uses.comes_back(play, 'day')}."
    for amount, wanted, meter in _payments(play, sheet, held):
        if meter is None and wanted != game.action_meter and amount > game.unmetered(sheet, wanted):
            return f"{name} costs {amount} {wanted}, and {sheet.name} has no such meter."
        if meter and amount > _room(meter):
            return f"{name} costs {amount} {wanted}, and {sheet.name} has {meter.reading}."
    return ""


def _in_flight(play: Play[S], sheet: S, held: Held) -> bool:
    """Whether it is a weapon that was used up by the attack which it now answers."""
    thrown = any((item.who, item.name) == (sheet.id, held.name) for item in play.scene.spent)
    return thrown and held.sentence.trigger in ATTACKING


def _room(meter: Meter) -> float:
    """How much a meter can pay. One that counts harm pays by rising."""
    if not meter.harm:
        return meter.value
    return float("inf") if meter.maximum is None else meter.maximum - meter.value


def pay(play: Play[S], sheet: S, held: Held, modifiers: Values) -> None:
    """Take what a sentence costs, but for what `wear` takes afterwards.

    Outside a fight only a rest's and a day's uses are counted.
    """
    sentence, game, sheet = held.sentence, play.game, play[sheet.id]
    if modifiers.get("force"):
        return
    if reason := lack(play, sheet, held):
        raise Refusal(reason)
    payments = list(_payments(play, sheet, held))
    points = next((amount for amount, name, _ in payments if name == game.action_meter), None)
    if sentence.reaction:
        game.pay_reaction(play, sheet)
    free = sentence.spares_the_action(game.lesser_actions)
    if points is not None or not (sentence.trigger != ACTION or free or sentence.reaction):
        game.pay_action(play, play[sheet.id], points, modifiers)
    for amount, name, meter in payments:
        if meter and name != game.action_meter:
            value = meter.value + (amount if meter.harm else -amount)
            meters.set_on_sheet(play, play[sheet.id], meter.name, value)
    for what in (*(period for _, period in sentence.limits), *[RECHARGE] * bool(sentence.recharge)):
        if play.in_fight(sheet) or what not in tallies.FIGHTS:
            now = play[sheet.id]
            play.put(tallies.counted(now, held, what, tallies.used(now, held, what) + 1))


def wear(play: Play[S], sheet: S, held: Held, modifiers: Values) -> None:
    """After a use: roll any usage die, and take away what is consumed."""
    sentence, sheet = held.sentence, play[sheet.id]
    if modifiers.get("force") or not (sentence.usage or sentence.consumed):
        return
    gone = sentence.consumed
    die = sentence.usage and _usage_die(sheet, held)
    if die and play.roll(sheet, f"1d{die}", f"{held.label} usage") <= _WEARS_AT:
        sheet = play.put(tallies.counted(sheet, held, USAGE, tallies.used(sheet, held, USAGE) + 1))
        die = _usage_die(sheet, held)
        play.working(f"{held.label} is {f'down to a d{die}' if die else 'used up'}.", sheet)
        gone = gone or (not die and held.holder != "sheet")
    if gone and (item := tallies.item_of(sheet, held)):
        fresh = item.but(count=item.count - 1, tally={}) if item.count > 1 else None
        play.put(inventory.replaced(sheet, item, fresh))
        play.working(f"{held.label}: {item.count - 1 or 'none'} left.", sheet)
    elif gone and held.holder == "condition":
        conditions.remove(play, play.put(tallies.counted(sheet, held, USAGE, 0)), held.name)


def left(sheet: Sheet, held: Held) -> str:
    """The uses that a sentence has left, in words; empty if they are not limited."""
    sentence, item = held.sentence, tallies.item_of(sheet, held)
    words = [
        f"{max(0, times - tallies.used(sheet, held, period))} of {times} left {_SPANS[period]}"
        for times, period in sentence.limits
    ]
    if sentence.recharge:
        words.append("recharging" if tallies.used(sheet, held, RECHARGE) else "ready")
    if sentence.usage:
        words.append(f"usage d{die}" if (die := _usage_die(sheet, held)) else "used up")
    if item and sentence.consumed:
        words.append(f"{item.count:,} left")
    return ", ".join(words)
