"""Relieving Stress as a group. The author gives the idea, and the rule is ours."""

from collections.abc import Sequence

from bot.sdk import Action, Part, Play, Refusal, Values, names, uses
from bot.systems.yadn import cascade, pools
from bot.systems.yadn.sheet import Creature

COMMUNE = Action(
    "commune", "Once a day, lead the wraiths in a Gloom roll that relieves their Stress", "area"
)


def commune(
    play: Play[Creature], leader: Creature, named: Sequence[Creature], modifiers: Values
) -> None:
    """Lead a circle in a Gloom roll. Each success takes 1 Stress from everyone in it.

    With none, the leader suffers.
    """
    circle = _circle(play, leader, named, bool(modifiers.get("force")))
    others = Part("circle", len(circle) - 1, "D")
    relief = pools.attempt(play, leader, "gloom", "Commune", modifiers, others)
    for wraith in circle:
        communed = wraith.communed or not modifiers.get("force")
        play.change(wraith, stress=max(0, wraith.stress - relief), communed=communed)
    outcome = f"each sheds up to {relief} Stress" if relief else "it brings no relief"
    play.lead(f"{names.listed(w.name for w in circle)} commune: {outcome}.", *circle)
    if not relief:
        cascade.suffer(play, leader, 1, "anguish")


def _circle(
    play: Play[Creature], leader: Creature, named: Sequence[Creature], forced: bool
) -> list[Creature]:
    """The leader and those named, or else every wraith of its team here who can."""

    def obstacle(sheet: Creature) -> str:
        if sheet.npc or sheet.team != leader.team:
            return f"{sheet.name} is no wraith of {leader.name}'s team. Leave them out."
        if sheet.fighting or sheet.fallen:
            return (
                f"{sheet.name} is {'dead' if sheet.fallen else 'in a fight'}, and cannot commune."
            )
        again = uses.comes_back(play, "day")
        return f"{sheet.name} has communed today. Try {again}." * (sheet.communed and not forced)

    others = named or [sheet for sheet in play.allies(leader) if not obstacle(sheet)]
    circle = list({sheet.id: sheet for sheet in (leader, *others)}.values())
    if reason := next(filter(None, map(obstacle, circle)), ""):
        raise Refusal(reason)
    if len(circle) < 2:
        raise Refusal(f"{leader.name} needs another wraith here who has not communed today.")
    return circle
