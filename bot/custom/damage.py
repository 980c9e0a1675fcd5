"""A file game's damage: through its steps, into its meters, and what follows."""

from bot.custom import naming, running
from bot.custom.running import Given, RuleScope, game_of
from bot.custom.sheet import Filed
from bot.engine import names
from bot.engine.abilities.steps import RIDER
from bot.engine.model import MAX_NUMBER
from bot.engine.options import Values
from bot.engine.play import Play


def deal(play: Play[Filed], target: Filed, amount: int, kind: str, modifiers: Values) -> None:
    """Take damage through its steps and into meters. An attack's names are 0 for any other harm."""
    game = game_of(play)
    rules, standing = game.definition.damage, game.standing(target)
    given: Given = dict.fromkeys(game.blow_names, 0)
    given.update(play.given[-1] if play.given else ())
    given[RIDER] = 0
    given.update((names.fold(key), int(value)) for key, value in modifiers.items())
    given.update((names.fold(each), each == kind) for each in rules.types)
    given.update({"amount": amount, "raw": bool(modifiers.get("raw")), "was down": standing.fallen})
    scope, amounts = RuleScope(game, target, given=given), [amount]
    if not given["raw"]:
        for step in rules.steps:
            amount = given["amount"] = max(0, scope.number(step))
            amounts += [amount] * (amount != amounts[-1])
        if len(amounts) > 1:
            play.working(f"Damage {' → '.join(map(str, amounts))}", target)
        amount = given["amount"] = play.withstood(target, amount, kind)
    if not amount:
        if not amounts[-1]:  # or else an ability has said what resists it
            play.stopped(target, "defences" if amounts[0] else "weakness")
        play.note(f"{target.name} takes no harm.", target)
        return
    due, given["took"] = [], 0
    for sink in standing.sinks:
        meter = game.standing(play[target.id]).meters.get(sink.meter)
        if amount and meter and (not sink.when or scope.number(sink.when)):
            room = (meter.maximum or MAX_NUMBER) - meter.value if meter.harm else meter.value
            if took := min(1 if sink.whole else amount, room):
                if not sink.also:
                    amount = 0 if sink.whole else amount - took
                value = meter.value + (took if meter.harm else -took)
                game.set_meter(play, target, meter.name, value)
                due += [(meter.name, sink.does, took)] * bool(sink.does)
                given["took"] = took if sink is standing.sinks[0] else given["took"]
    given["over"] = amount
    for label, cases, took in due:
        after = {**given, "took": took, **_side(play, target)}
        if steps := RuleScope(game, play[target.id], given=after).pick(cases):
            running.run(play, label, steps, target, after)
    for sequel in rules.then:
        running.run(play, sequel.name, sequel.does, target, {**given, **_side(play, target)})


def _side(play: Play[Filed], target: Filed) -> Given:
    """Those who can be seen on the target's team: in its fight, or else in the scene."""
    if game_of(play).damage_reads.isdisjoint(naming.OF_ITS_SIDE):
        return {}
    around = play.fighters() if play.in_fight(target) else play.sheets.values()
    side = [s for s in around if s.team == target.team and (s.id == target.id or not s.hidden)]
    return {"side": len(side), "side down": sum(map(play.game.fallen, side))}
