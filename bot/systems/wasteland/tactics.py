"""How a combatant fights when the bot plays it."""

from bot.sdk import Play, actions, aim, average
from bot.systems.wasteland import attacks
from bot.systems.wasteland.sheet import Survivor


def remedies(sheet: Survivor) -> dict[str, aim.Reach]:
    found = {item.name: aim.MELEE for item in sheet.items if item.heals}
    for ability in sheet.actions:
        if ability.does == "mend":
            most = ability.radius or (ability.range[-1] if ability.range else 0)
            found[ability.name] = aim.Reach(most, ranged=True)
    return found


def take_turn(play: Play[Survivor], actor: Survivor, target: Survivor) -> bool:
    """Take a boss action when there is one, and any ability that outdoes the weapon."""
    if not actor.boss_actions and "resist" not in [a.does for a in actor.actions]:
        return False
    weapon = attacks.named(actor, play.game.weapons(actor)[0], play.rules) or attacks.UNARMED
    stronger = [
        ability
        for ability in actor.actions
        if ability.does == "resist"
        and ability.ap <= actor.ap
        and average(ability.damage or "0") > average(weapon.damage or "0")
    ]
    for ability in (*(() if actor.boss_acted else actor.boss_actions), *stronger):
        action = actions.actions(play, actor)[ability.name]
        actions.act(play, actor, action, [target] * (action.targets in ("one", "many")), {})
        return True
    return False
