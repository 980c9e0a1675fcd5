"""One combatant's turn, a step at a time. Each is chosen afresh, so a turn can stop and go on."""

from collections.abc import Sequence
from contextlib import suppress

from bot.analysis.tactics import abilities, footwork, notes
from bot.analysis.tactics.field import Field
from bot.analysis.tactics.lore import Lore
from bot.dice import DiceError
from bot.engine import actions, prompts, turns
from bot.engine.map.aim import Reach
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import Sheet

MOST_STEPS = 12  # for one combatant in one turn, since some attacks are free

_WEIGHED = 6  # foes that are compared as targets
_SLIGHT = 0.05  # harm, so that blows which never tell still compare
_HINDERED, _SHELTERED, _SHUNNED = 0.5, 0.7, 0.3  # what each leaves of a target's appeal
_WEAPON = "weapon"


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
        actions.act(play, play[key], actions.PASS, [], {})


def keep_moving(play: Play[Sheet], actor: Sheet) -> bool:
    """In a game that lets anyone move at any time, use what movement it has in another's turn."""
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
    reach = game.reach(actor, game.weapons(actor)[0])
    if near := [foe for foe in field.foes if field.reaches(foe, reach)]:
        return reach.ranged and footwork.go(
            field, footwork.better_place(field, near[0], reach, steps)
        )
    return footwork.go(field, footwork.close_in(field, field.foes[0], reach, steps))


def step(play: Play[Sheet], actor: Sheet, lore: Lore) -> bool:
    """Make one move or take one action. False if there is none worth making."""
    game, grid = play.game, play.grid
    field = Field(play, grid, actor) if grid and actor.id in grid.tokens else None
    if game.blocked(actor, "attacking"):
        steps = footwork.steps_left(play, actor)
        fled = field and steps and footwork.go(field, footwork.away(field, steps))
        return bool(fled) or abilities.aid(play, actor, lore, field, fighting=False)
    if field:
        return _on_the_map(play, actor, lore, field)
    foes = [foe for foe in play.foes(actor) if not game.down(foe)]
    if abilities.aid(play, actor, lore, None, bool(foes)):
        return True
    if not foes:
        return False
    target = _choose(play, actor, foes, lore, None)
    return abilities.harm(play, actor, target, foes, lore, None) or any(
        _attack(play, actor, target, weapon, first=not index)
        for index, weapon in enumerate(game.weapons(actor))
    )


def _choose(
    play: Play[Sheet], actor: Sheet, foes: Sequence[Sheet], lore: Lore, field: Field | None
) -> Sheet:
    """The foe who does most harm for the blows that it would take to fell."""
    if len(foes) == 1:
        return foes[0]
    game, best, most = play.game, foes[0], -1.0
    if len(foes) > _WEIGHED:
        foes = sorted(foes, key=lambda foe: lore.health(play, foe))[:_WEIGHED]
    for foe in foes:
        dealt = max(lore.blow(play, actor, foe), _SLIGHT)
        appeal = max(lore.blow(play, foe, actor), _SLIGHT) / (lore.health(play, foe) / dealt + 0.5)
        if foe.conditions and game.hindrance(foe):
            appeal *= _HINDERED
        if field and field.sheltered(foe):
            appeal *= _SHELTERED
        if game.shuns(foe):
            appeal *= _SHUNNED
        if appeal > most:
            best, most = foe, appeal
    return best


def _attack(play: Play[Sheet], actor: Sheet, target: Sheet, weapon: str, first: bool) -> bool:
    """Before the `first` weapon is tried, the game may have something better."""
    game = play.game
    for own in (True, False) if first else (False,):
        try:
            with play.attempt():
                if not (own and game.tactics(play, actor, target)):
                    actions.attack(play, actor, [target], weapon, {})
        except (Refusal, DiceError):
            continue
        if not (game.counts_actions or play[actor.id].done):
            play.change(actor, done=True)
        return True
    return False


def _on_the_map(play: Play[Sheet], actor: Sheet, lore: Lore, field: Field) -> bool:
    game, foes = play.game, field.foes
    if abilities.aid(play, actor, lore, field, bool(foes)):
        return True
    steps = footwork.steps_left(play, actor)
    if not foes:
        return bool(steps) and footwork.go(field, footwork.search(field, steps))
    weapons = game.weapons(actor)
    # Once it has attacked, a refusal means that its actions are spent, and not that weapon.
    used = notes.read(play, actor, "turn", _WEAPON)
    for index, weapon in enumerate(weapons, 1):
        if index < used:
            continue
        reach = game.reach(actor, weapon)
        target, there = _target(play, actor, lore, field, reach, 0 if used else steps)
        if target is None:
            return _out_of_reach(play, actor, lore, field, reach, steps, bool(used))
        if not there:
            return abilities.harm(play, actor, target, foes, lore, field) or footwork.go(
                field, footwork.close_in(field, target, reach, steps)
            )
        moves = reach.ranged and steps and not used
        if moves and footwork.go(field, footwork.better_place(field, target, reach, steps)):
            return True
        if abilities.harm(play, actor, target, foes, lore, field) or _attack(
            play, actor, target, weapon, first=index == (used or 1)
        ):
            if not play[actor.id].done:
                notes.write(play, actor, "turn", _WEAPON, index)
            return True
        if used:
            return _any_weapon(play, actor, lore, field, index)
    return False


def _target(
    play: Play[Sheet], actor: Sheet, lore: Lore, field: Field, reach: Reach, steps: int
) -> tuple[Sheet | None, bool]:
    """The best of those that it can attack in this turn, and whether it is in reach already."""
    near = [foe for foe in field.foes if field.reaches(foe, reach)]
    stays = near and (reach.ranged or play.game.action_meter or footwork.engaged(field))
    able = near
    if steps and not stays and len(near) < len(field.foes):
        places = field.range(footwork.spare_steps(play, actor, steps))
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
        near = [foe for foe in field.foes if field.reaches(foe, reach)]
        if near and _attack(play, actor, _choose(play, actor, near, lore, field), weapon, False):
            return True
    return False


def _out_of_reach(
    play: Play[Sheet], actor: Sheet, lore: Lore, field: Field, reach: Reach, steps: int, used: bool
) -> bool:
    """Go on towards the nearest foe, and do whatever can be done from afar."""
    game, target = play.game, field.foes[0]

    def advance() -> bool:
        return bool(steps) and footwork.go(field, footwork.close_in(field, target, reach, steps))

    if not game.action_meter and advance():
        return True
    if abilities.harm(play, actor, target, field.foes, lore, field, idle=True):
        return True
    with suppress(Refusal, DiceError), play.attempt():
        if game.tactics(play, actor, target):
            return True
    if _any_weapon(play, actor, lore, field, 1) or (game.action_meter and advance()):
        return True
    if abilities.recover(play, actor):
        return True
    if used or game.blocked(actor, "moving"):
        return False
    if modifiers := footwork.running(play, actor):
        steps = footwork.steps_left(play, actor, modifiers)
        return footwork.go(field, footwork.close_in(field, target, reach, steps), modifiers)
    return not steps and abilities.hasten(play, actor, lore)
