"""What can be done with /act: first aid, standing up, and powers put to any use."""

from collections.abc import Sequence

from bot.sdk import Action, Part, Play, Refusal, Values, aim, areas, conditions
from bot.systems.new_standard import attacks, checks, damage, display, effort, strikes
from bot.systems.new_standard.sheet import WILL, Hero, Power

_STABILISE = Action("stabilise", "An Awareness check: the target stops dying or bleeding", "one")
_STAND = Action("stand", "Get up from prone")
_OTHER = Action("other", "Anything else that takes the turn's action")
_MEDICINE = "Medicine"


def available(sheet: Hero) -> list[Action]:
    powers = [
        Action(name, display.power_text(sheet, name), "area", hostile=True)
        if _covers_an_area(power)
        else Action(name, "Roll it for some use other than an attack", "optional")
        for name, power in sheet.powers.items()
        if not power.use
    ]
    common = [*[_STAND] * sheet.has("prone"), _STABILISE, _OTHER]
    return [*powers, *(action for action in common if action.name not in sheet.powers)]


def _covers_an_area(power: Power) -> bool:
    return power.radius > 0 and power.harms


def act(
    play: Play[Hero], actor: Hero, action: str, targets: Sequence[Hero], modifiers: Values
) -> None:
    if action in actor.powers:
        use = _blast if _covers_an_area(actor.powers[action]) else _improvise
        use(play, actor, action, targets, modifiers)
    elif action == _STABILISE.name:
        _stabilise(play, actor, targets[0], modifiers)
    elif action == _STAND.name:
        play.lead(f"{actor.name} stands up.", actor)
        conditions.remove(play, effort.take_action(play, actor, modifiers), "prone")
    else:
        play.lead(f"{actor.name} takes an action.", actor)
        effort.take_action(play, actor, modifiers)


def _blast(
    play: Play[Hero], actor: Hero, name: str, named: Sequence[Hero], modifiers: Values
) -> None:
    """Attack everyone in a power's area.

    It is centred on its user, unless it has a range and the targets are named. House rule: a power
    states its own radius, and a wall shelters from it.
    """
    power = actor.powers[name]
    area = areas.Area(power.radius, thrown=power.range or 0)
    targets = areas.caught(play, actor, name, area, named, modifiers)
    attacks.launch(play, actor, targets, strikes.of_power(name, power), modifiers)


def _improvise(
    play: Play[Hero], actor: Hero, name: str, targets: Sequence[Hero], modifiers: Values
) -> None:
    """Roll a power for a use that the GM rules on. A foe's Will opposes a mental one."""
    actor = effort.pay(play, actor, actor.powers[name].cost, name, modifiers)
    with play.checking(actor, name):
        if targets and actor.powers[name].mental and targets[0].team != actor.team:
            checks.check(play, actor, name, None, modifiers, (targets[0], WILL))
            return
        result = checks.roll(play, actor, "Power", checks.task(play, actor, name, modifiers))
    whom = f" on {targets[0].name}" if targets else ""
    play.lead(f"{actor.name} uses {name}{whom}: {result.verdict}.", actor, *targets)


def _stabilise(play: Play[Hero], actor: Hero, patient: Hero, modifiers: Values) -> None:
    """Try to stop someone dying or bleeding.

    House rule: it is an Awareness check, or Medicine if that is higher.
    """
    if not (patient.dying or patient.has(damage.BLEEDING)):
        state = play.game.state(patient)
        raise Refusal(f"{patient.name} is {state}. Name someone who is dying, or use /heal.")
    aim.require_reach(play, actor, patient, modifiers)
    actor = effort.take_action(play, actor, modifiers)
    skill = max(filter(actor.knows, ("Awareness", _MEDICINE)), key=actor.number)
    difficulty = [Part("difficulty", -play.rules["stabilise-difficulty"])]
    with play.checking(actor, skill):
        attempt = checks.task(play, actor, skill, modifiers, difficulty)
    if checks.roll(play, actor, "Stabilise", attempt).success:
        play.lead(f"{actor.name} stabilises {patient.name}.", actor, patient)
        patient = play.change(patient, stable=patient.stable or patient.dying)
        conditions.remove(play, patient, damage.BLEEDING)
    else:
        play.lead(f"{actor.name} fails to stabilise {patient.name}.", actor, patient)
