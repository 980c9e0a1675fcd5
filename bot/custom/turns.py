"""A file game's time: initiative, what a turn holds, its edges, and rests."""

from collections.abc import Sequence

from bot import dice
from bot.custom import checks, running, standing
from bot.custom.definition import Definition
from bot.custom.running import Given, RuleScope, game_of
from bot.custom.sheet import Filed
from bot.custom.throws import Throw
from bot.engine import actions, names, orders, uses
from bot.engine.abilities import triggers
from bot.engine.abilities.clock import MAX_RESTS
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.scene import Slot

EVERYONE = "Everyone"
REFILLS = ("turn", "round", "fight")


class _NoOrder:
    """Everyone shares one slot."""

    def slots(self, play: Play[S], sheets: Sequence[S], modifiers: Values) -> list[Slot]:
        return [Slot(key="everyone", label=EVERYONE, members=tuple(sheet.id for sheet in sheets))]

    def seat(self, play: Play[S], sheet: S) -> Slot:
        return self.slots(play, [sheet], {})[0]


ORDERS: dict[str, orders.TurnOrder] = {
    "sheet": orders.BY_SHEET,
    "team": orders.BY_TEAM,
    "none": _NoOrder(),
}


def initiative(play: Play[Filed], members: Sequence[Filed]) -> tuple[int, ...]:
    """Rank a slot. Characters win ties, and for a team its likeliest seen member rolls."""
    game = game_of(play)
    rules, ours = game.turns, int(any(not sheet.npc for sheet in members))
    if not (rules.roll or rules.check or rules.rank):
        return (ours,)
    seen = [sheet for sheet in members if not sheet.hidden] or members
    sheet = seen[0] if len(seen) == 1 else max(seen, key=lambda each: _promise(play, each))
    given: Given = {"total": 0, "success": 0}
    scope = RuleScope(game, sheet, given=given)
    with play.concerning(sheet), triggers.guarded(play, sheet, "Initiative"):
        if trait := scope.pick(rules.check):
            trial = checks.prepare(play, sheet, game.save_named(sheet, trait), None, {})
            trial.title = "Initiative"
            trial.roll(play, judged="success" in rules.rank.lower())
            given.update(total=trial.given["total"], success=trial.given["success"])
        elif template := scope.pick(rules.roll):
            throw = Throw.of(template, scope)
            fall = throw.roll(play.dice(sheet))
            play.rolled(sheet, "Initiative", throw.notation, fall.faces, throw.parts, fall.total)
            given["total"] = fall.total
        return scope.number(rules.rank or "total"), ours
    return 0, ours


def _promise(play: Play[Filed], sheet: Filed) -> float:
    game = game_of(play)
    scope = RuleScope(game, sheet)
    try:
        if trait := scope.pick(game.turns.check):
            return game.standing(sheet).worth(game.save_named(sheet, trait))
        throw = Throw.of(scope.pick(game.turns.roll) or "0", scope)
        return throw.added + dice.average(throw.notation or "0")
    except (Refusal, dice.DiceError):
        return 0


def refilled(defined: Definition, sheet: Filed, moments: Sequence[str]) -> Filed:
    meters = defined.meters.items()
    return standing.afresh(
        sheet, [key for key, rule in meters if names.fold(rule.refill) in moments]
    )


def refill(play: Play[Filed], sheet: Filed, moment: str) -> None:
    sheet = play[sheet.id]
    if (after := refilled(game_of(play).definition, sheet, [names.fold(moment)])) is not sheet:
        play.put(after)


def spend(play: Play[Filed], sheet: Filed, cost: int, modifiers: Values, attacks: int = 0) -> None:
    """Take actions or points from a turn, to buy any `attacks`, and end one with none left.

    With no turn order nothing is counted, but in a simulation, where each acts in turn.
    """
    game, sheet = game_of(play), play[sheet.id]
    rules, numbers = game.turns, game.standing(sheet)
    if uses.free(modifiers) or not play.in_fight(sheet) or (rules.by == "none" and play.narrating):
        return
    if attacks and sheet.spare:
        cost, spare = 0, sheet.spare - 1
    else:
        spare = max(sheet.spare, attacks - 1)
    points = numbers.meters.get(game.action_meter)
    left = points.value if points else numbers.work(rules.actions) - sheet.acted
    what = names.counted(cost, "action") if points is None else f"{cost} {points.name}"
    uses.pay(
        cost, left, modifiers, f"That takes {what}, and {sheet.name} has too few. {uses.OR_PASS}"
    )
    if points:
        game.set_meter(play, sheet, points.name, left - cost)
    given = {"moved": sheet.moved, "mapped": play.body(sheet) is not None}
    spent = left <= cost and not spare
    done = spent and bool(game.standing(play[sheet.id]).work(rules.ends, given))
    play.change(sheet, acted=sheet.acted + cost, spare=spare, done=sheet.done or done)


def begin(play: Play[Filed], sheet: Filed) -> None:
    game = game_of(play)
    if sheet.acted or sheet.spare:
        play.change(sheet, acted=0, spare=0)
    refill(play, sheet, "turn")
    _edge(play, sheet, game.turns.start)
    if trait := game.standing(play[sheet.id]).state.check:
        with play.concerning(sheet), triggers.guarded(play, sheet, trait):
            actions.check(play, play[sheet.id], game.trait(sheet, trait), None, {}, None)


def end(play: Play[Filed], sheet: Filed) -> None:
    _edge(play, sheet, game_of(play).turns.end)


def _edge(play: Play[Filed], sheet: Filed, steps: str) -> None:
    if steps and not play.game.dead(play[sheet.id]):
        with play.concerning(sheet), triggers.guarded(play, sheet, "Turn"):
            running.run(play, "Turn", steps, sheet, {})


def rest(play: Play[Filed], sheet: Filed, kind: str, count: int) -> None:
    """Refill the meters that name this rest or a shorter one, and then take its steps."""
    game = game_of(play)
    defined, kinds = game.definition, [names.fold(name) for name in game.rests]
    if game.dead(sheet):
        return
    steps, moments = defined.rests[kind].does, kinds[: kinds.index(names.fold(kind)) + 1]
    if steps or any(names.fold(meter.refill) in kinds for meter in defined.meters.values()):
        rested = refilled(defined, sheet, moments)
    else:
        gauges = game.standing(sheet).gauges.items()
        harmed = [key for key, rule in gauges if rule.harm or standing.starts_full(rule)]
        rested = standing.afresh(sheet, harmed)
    if rested is not sheet:
        play.put(rested)
    if steps and count > MAX_RESTS:
        raise Refusal(f"Take at most {MAX_RESTS} of those rests at once.")
    for each in steps * count:
        running.run(play, "Rest", each, sheet, {})
