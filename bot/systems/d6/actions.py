"""What `/act` offers: holding, standing, treating, any other deed, and a monster's abilities."""

from collections.abc import Sequence

from bot.sdk import Action, Play, Values, conditions, uses
from bot.systems.d6 import attacks, care, effort, hardships, saves, seconds, simultaneous
from bot.systems.d6.abilities import Ability, Attack, Bonus, Charge, Save, Sensitivity
from bot.systems.d6.sheet import Creature
from bot.systems.d6.skills import TERRITORY

HOLD = Action("hold", "Act in the next second instead")
STAND = Action("stand", "Get up from prone, for one action")
OTHER = Action("other", "Spend one action on anything else; roll it first with /check")


def _action(ability: Ability) -> Action | None:
    """Make an ability's action, if it has one. Its help is on menus, and so holds no numbers."""
    match ability:
        case Attack(radius=0):
            return Action(ability.name, "Attack one foe", "one", hostile=True)
        case Attack():
            return Action(ability.name, "Attack every foe in its area", "area", hostile=True)
        case Charge():
            return Action(ability.name, "Run at a foe, and hit harder", "one", hostile=True)
        case Save():
            help_text = f"Foes check {ability.attribute} or are {ability.condition}"
            return Action(ability.name, help_text, "area", hostile=True)
        case Bonus(territorial=True):
            return Action(ability.name, "Claim or leave this ground, for no action", off_turn=True)
        case Sensitivity():
            return Action(ability.name, "It is exposed, and must check", off_turn=True)
    return None


def available(sheet: Creature, treats: bool = False) -> list[Action]:
    own = filter(None, map(_action, (*sheet.abilities, *sheet.weaknesses)))
    return [*own, HOLD, *[STAND] * sheet.has("prone"), *[care.TREAT] * treats, OTHER]


def act(
    play: Play[Creature],
    actor: Creature,
    action: str,
    targets: Sequence[Creature],
    modifiers: Values,
) -> None:
    if action == HOLD.name:
        seconds.hold(play, actor)
    elif action == STAND.name and actor.has("prone"):
        _stand(play, actor, modifiers)
    elif action == care.TREAT.name:
        care.treat(play, actor, targets[0] if targets else actor, modifiers)
    elif action == OTHER.name:
        effort.spend(play, actor, modifiers)
        play.lead(f"{actor.name} takes an action.", actor)
    else:
        ability = next(a for a in (*actor.abilities, *actor.weaknesses) if a.name == action)
        _use(play, actor, ability, targets, modifiers)


def _stand(play: Play[Creature], actor: Creature, modifiers: Values) -> None:
    """Get up from prone, which takes the same effort as a melee attack."""
    effort.spend(play, actor, modifiers)
    first = hardships.effort(play, simultaneous.as_it_was(actor), attack="melee")
    if uses.free(modifiers) or hardships.manages(play, actor, first):
        conditions.remove(play, actor, "prone")
        play.lead(f"{actor.name} stands up.", actor)
    else:
        play.lead(f"{actor.name} is in too much pain to stand.", actor)


def _use(
    play: Play[Creature],
    actor: Creature,
    ability: Ability,
    targets: Sequence[Creature],
    modifiers: Values,
) -> None:
    match ability:
        case Attack() | Charge():
            attacks.attack(play, actor, targets, ability.name, modifiers)
        case Save():
            effort.use(play, actor, ability, modifiers)
            caught = attacks.caught(play, actor, ability.name, targets, ability.radius, modifiers)
            effort.spend(play, actor, modifiers)
            saves.force(play, actor, ability, caught)
        case Sensitivity():
            play.lead(f"{actor.name} is exposed to something {ability.type}.", actor)
            saves.expose(play, actor, ability.type)
        case _ if actor.has(TERRITORY):
            conditions.remove(play, actor, TERRITORY)
            play.lead(f"{actor.name} leaves its territory.", actor)
        case _:
            conditions.add(play, actor, TERRITORY)
            play.lead(f"{actor.name} marks this ground as its territory.", actor)
