"""One combatant's turn, a step at a time. Each is chosen afresh, so a turn can stop and go on."""

from collections.abc import Sequence
from contextlib import suppress

from bot.analysis.tactics import abilities, footwork, notes
from bot.analysis.tactics.field import Field
from bot.analysis.tactics.lore import Lore
from bot.dice import DiceError
from bot.engine import actions, prompts, turns
from bot.engine.map import placing
from bot.engine.map.aim import Reach
from bot.engine.map.plan import Square
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import Sheet

MOST_STEPS = 12  # for one combatant in one turn, since some attacks are free

_WEIGHED = 6  # foes that are compared as targets
_CLOSE = 4  # squares
# What is left of a target's appeal if it has had its turn, is in cover, and so on
_ACTED, _SHELTERED, _HINDERED, _SHUNNED = 0.75, 0.7, 0.5, 0.3
_WEAPON = "weapon"


def precedence(play: Play[Sheet], actor: Sheet) -> int:
    """Rank a member of a team that shares a turn. The lowest goes first.

    Area attacks open, so that the rest can finish the survivors. The largest lead, before their
    friends are in the way.
    """
    game = play.game
    areas = game.sweep(actor) or any(k.held.sentence.area for k in abilities.knacks(play, actor))
    return -game.span(actor) if areas else 0


def take_turn(play: Play[Sheet], actor: Sheet) -> None:
    """Play a turn until it is over or a prompt is open. The caller then calls `turns.settle`."""
    lore, key = Lore(dict(play.sheets), quick=True), actor.id

    def going() -> bool:
        return not prompts.waiting(play) and any(sheet.id == key for sheet in turns.up(play))

    taken = 0
    while taken < MOST_STEPS and going() and step(play, play[key], lore):
        play.report()
        taken += 1
    if going() and (taken or notes.read(play, play[key], "turn", _WEAPON)):
        play.change(actor, done=True)
    elif going():
        if play.body(actor) and _wary(play) and Field(play, placing.grid_of(play), actor).foes:
            play.lead(f"{actor.name} holds back, and lets the foe come.", actor)
        elif play.body(actor) and _cut_off(play, play[key]):
            play.lead(f"{actor.name} finds no way to get at a foe.", actor)
        actions.act(play, play[key], actions.PASS, [], {})


def _cut_off(play: Play[Sheet], actor: Sheet) -> bool:
    """Tell whether one who did nothing on a map was able and had a foe, as behind a shut door."""
    game = play.game
    if game.blocked(actor, "attacking") or game.hindrance(actor) or game.spent(actor):
        return False
    foes = [foe for foe in play.foes(actor) if not (foe.hidden or game.down(foe))]
    return bool(foes) and bool(footwork.steps_left(play, actor, {}))


def keep_moving(play: Play[Sheet], actor: Sheet, lore: Lore | None = None) -> bool:
    """Use its movement in another's turn, in a game that lets anyone move at any time."""
    game, grid = play.game, play.grid
    if not (game.moves_off_turn and grid and actor.id in grid.tokens) or actor.hidden:
        return False
    if (
        play.scene.prompts
        or game.hindrance(actor)
        or not (steps := footwork.steps_left(play, actor))
    ):
        return False
    field = Field(play, grid, actor)
    if game.blocked(actor, "attacking"):
        return footwork.go(field, footwork.away(field, steps))
    if not field.foes:
        return footwork.go(field, footwork.search(field, steps))
    reach = game.reach(actor, weapon := game.weapons(actor)[0])
    if near := field.reached(field.foes, reach):
        return reach.ranged and footwork.go(
            field, footwork.better_place(field, near[0], weapon, reach, steps)
        )
    if play.fight.round == 1 and field.distance(field.foes[0]) > _CLOSE:
        return False  # it lets them come, so that its side stays together
    goal = _choose(play, actor, field.foes, lore or Lore(dict(play.sheets), quick=True), None)
    return footwork.go(field, footwork.close_in(field, goal, reach, steps))


def step(play: Play[Sheet], actor: Sheet, lore: Lore) -> bool:
    """Make one move or take one action. False if there is none worth making."""
    game, grid = play.game, play.grid
    field = Field(play, grid, actor) if grid and actor.id in grid.tokens else None
    if game.blocked(actor, "attacking"):
        steps = footwork.steps_left(play, actor, {})
        fled = field and steps and footwork.go(field, footwork.away(field, steps))
        return bool(fled) or abilities.aid(play, actor, lore, field, fighting=False)
    if field:
        return _on_the_map(play, actor, lore, field)
    turn, (then, mark) = play.fight.turn, lore.marks.get(actor.id, ("", ""))
    gifted, target = abilities.knacks(play, actor), play.sheets.get(mark) if then == turn else None
    if target and not gifted and not game.down(target):  # harming it only made it a better one
        foes = [target]
    else:
        foes = [foe for foe in play.foes(actor) if not game.down(foe)]
    if (gifted or lore.heals(play, actor)) and abilities.aid(play, actor, lore, None, bool(foes)):
        return True
    if not foes:
        return False
    target = _choose(play, actor, foes, lore, None)
    lore.marks[actor.id] = turn, target.id
    if gifted and abilities.harm(play, actor, target, foes, lore, None):
        return True
    first = True
    for weapon in () if game.spent(actor) else game.weapons(actor):
        if _attack(play, actor, target, weapon, first):
            return True
        first = False
    return False


def _choose(
    play: Play[Sheet], actor: Sheet, foes: Sequence[Sheet], lore: Lore, field: Field | None
) -> Sheet:
    """Pick the foe who does most harm for the blows that it would take to fell."""
    if len(foes) == 1:
        return foes[0]
    game, best, most = play.game, foes[0], -1.0
    if len(foes) > _WEIGHED:
        foes = sorted(foes, key=lambda foe: lore.health(play, actor, foe))[:_WEIGHED]
    fight = play.fight
    acted = [key for slot in fight.slots if slot.key in fight.past for key in slot.members]
    for foe in foes:
        appeal = lore.appeal(play, actor, foe)
        if foe.conditions and game.hindrance(foe):
            appeal *= _HINDERED
        if field and field.sheltered(foe):
            appeal *= _SHELTERED
        if foe.id in acted:
            appeal *= _ACTED
        if game.shuns(foe):
            appeal *= _SHUNNED
        if appeal > most:
            best, most = foe, appeal
    return best


def _attack(play: Play[Sheet], actor: Sheet, target: Sheet, weapon: str, first: bool) -> bool:
    """Attack, and tell whether that was allowed. The game's own tactics go before the `first`."""
    game = play.game
    try:
        with play.attempt():
            if not (first and game.tactics(play, actor, target)):
                first = False
                actions.attack(play, actor, [target], weapon, {})
    except (Refusal, DiceError):
        return first and _attack(play, actor, target, weapon, first=False)
    if not (game.counts_actions or play[actor.id].done):
        play.change(actor, done=True)
    return True


def _on_the_map(play: Play[Sheet], actor: Sheet, lore: Lore, field: Field) -> bool:
    """Take one step on a map: help a friend, search, sweep an area, or move and attack."""
    game, foes = play.game, field.foes
    if abilities.aid(play, actor, lore, field, bool(foes)):
        return True
    steps = footwork.steps_left(play, actor)
    if not foes:
        return bool(steps) and footwork.go(field, footwork.search(field, steps))
    weapons = game.weapons(actor)
    if game.spent(actor):
        reach = game.reach(actor, weapons[0])
        return abilities.harm(play, actor, foes[0], foes, lore, field) or (
            bool(steps)
            and not field.reached(foes, reach)
            and footwork.go(field, _advance(lore, field, reach, steps))
        )
    radius = abilities.sweep(play, actor, foes[0], lore) if len(foes) > 1 else 0
    if radius and _sweep(play, actor, lore, field, radius, steps):
        return True
    # Once it has attacked, a refusal means that its actions are spent, and not that weapon.
    used = notes.read(play, actor, "turn", _WEAPON)
    for index, weapon in enumerate(weapons, 1):
        if index < used:
            continue
        reach = game.reach(actor, weapon)
        target, there = _target(play, actor, lore, field, weapon, reach, 0 if used else steps)
        if target is None:
            return _out_of_reach(play, actor, lore, field, reach, steps, bool(used))
        if there:
            moves = reach.ranged and steps and not used
            to = footwork.better_place(field, target, weapon, reach, steps) if moves else None
        elif abilities.harm(play, actor, target, foes, lore, field):
            return True
        else:
            to = footwork.close_in(field, target, reach, steps)
        facts = len(play.facts)
        if moved := footwork.go(field, to):
            actor = play[actor.id]
            eventful = play.scene.prompts or len(play.facts) > facts + 1 or actor.done
            if eventful or abilities.can_harm(play, actor):
                return True  # to look again from there
        elif abilities.harm(play, actor, target, foes, lore, field):
            return True
        if _attack(play, actor, target, weapon, first=index == (used or 1)):
            if not play[actor.id].done:
                notes.write(play, actor, "turn", _WEAPON, index)
            return True
        if moved or used or (game.action_meter and not footwork.having_paid(play, actor, weapon)):
            return moved or _any_weapon(play, actor, lore, field, index)
    return False


def _sweep(
    play: Play[Sheet], actor: Sheet, lore: Lore, field: Field, radius: int, steps: int
) -> bool:
    """Step in among the foes for an area attack, or make it from here."""
    to = footwork.amid_foes(
        field, radius, footwork.spare_steps(play, actor, steps) * (not actor.moved)
    )
    if to is None:
        return False
    if footwork.go(field, to):
        return True
    target = _choose(play, actor, field.reached(field.foes, Reach(radius, True)), lore, None)
    return abilities.harm(play, actor, target, field.foes, lore, field) or _by_the_game(
        play, actor, target
    )


def _by_the_game(play: Play[Sheet], actor: Sheet, target: Sheet) -> bool:
    with suppress(Refusal, DiceError), play.attempt():
        return play.game.tactics(play, actor, target)
    return False


def _bide(play: Play[Sheet], actor: Sheet) -> bool:
    with suppress(Refusal), play.attempt():
        return play.game.bide(play, actor)
    return False


def _target(
    play: Play[Sheet], actor: Sheet, lore: Lore, field: Field, weapon: str, reach: Reach, steps: int
) -> tuple[Sheet | None, bool]:
    """Pick the best foe that it can attack in this turn, and tell if that is in reach already."""
    near = field.reached(field.foes, reach)
    stays = near and (reach.ranged or play.game.action_meter or footwork.engaged(field))
    able = near
    if steps and not stays and len(near) < len(field.foes):
        places = field.range(footwork.spare_steps(play, actor, steps, weapon))
        weighed = field.foes[:_WEIGHED]
        able = [foe for foe in weighed if places & field.within(foe, reach)] or near
    if not able:
        return None, False
    target = _choose(play, actor, able, lore, field if reach.ranged else None)
    return target, any(foe is target for foe in near)


def _any_weapon(play: Play[Sheet], actor: Sheet, lore: Lore, field: Field, skipped: int) -> bool:
    """Attack from where it stands, with any weapon after the first few."""
    game = play.game
    for weapon in game.weapons(actor)[skipped:]:
        reach = game.reach(actor, weapon)
        near = field.reached(field.foes, reach)
        if near and _attack(play, actor, _choose(play, actor, near, lore, field), weapon, False):
            return True
    return False


def _wary(play: Play[Sheet]) -> bool:
    """Tell whether whoever walks into reach now would give the foe the fight's first blow."""
    return play.fight.round == 1 and not play.game.moves_off_turn


def _advance(lore: Lore, field: Field, reach: Reach, steps: int) -> Square | None:
    """Find a place towards the nearest foe. In round 1, it gives no brawler the first blow."""
    play, shunned = field.play, 0
    for foe in footwork.brawlers(field) if _wary(play) else ():
        shunned |= field.near(foe, lore.stride(play, lore.seen(play, field.actor, foe)) + 1)
    return footwork.close_in(field, field.foes[0], reach, steps, shunned)


def _out_of_reach(
    play: Play[Sheet], actor: Sheet, lore: Lore, field: Field, reach: Reach, steps: int, used: bool
) -> bool:
    """Go on towards the nearest foe, and do whatever can be done from afar."""
    game, target = play.game, field.foes[0]

    def advance() -> bool:
        return bool(steps) and footwork.go(field, _advance(lore, field, reach, steps))

    if not game.action_meter and advance():
        return True
    if abilities.harm(play, actor, target, field.foes, lore, field, idle=True):
        return True
    if _by_the_game(play, actor, target):
        return True
    if _any_weapon(play, actor, lore, field, 1) or (game.action_meter and advance()):
        return True
    if abilities.recover(play, actor):
        return True
    if not used and field.distance(target) <= 2 * _CLOSE and _bide(play, actor):
        return True
    if used or _wary(play) or game.blocked(actor, "moving"):
        return False
    if (modifiers := footwork.running(play, actor)) is not None:
        steps = footwork.steps_left(play, actor, modifiers)
        field = Field(play, placing.grid_of(play), actor, modifiers)
        return footwork.go(field, footwork.close_in(field, target, reach, steps))
    return not steps and abilities.hasten(play, actor, lore)
