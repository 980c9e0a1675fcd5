"""What acting costs: the turn, Vitality for powers and pushing, and worse at 0 Vitality."""

from bot.sdk import Part, Play, Values, uses
from bot.systems.new_standard import checks
from bot.systems.new_standard.sheet import Hero


def take_action(play: Play[Hero], actor: Hero, modifiers: Values | None = None) -> Hero:
    """Spend the turn, and at 0 Vitality pay for acting at all.

    House rules: there is one action a turn, and it goes ahead whatever it does to the actor.
    """
    modifiers = modifiers or {}
    if actor.down and not actor.dead and not uses.free(modifiers):
        if actor.wound == "none":
            _push_on(play, actor)
        else:
            drain(play, actor, "pushes on through the wound")
    return uses.end_turn(play, actor, modifiers)


def _push_on(play: Play[Hero], actor: Hero) -> None:
    """Have one who is Exhausted risk a wound. House rule: the risk is a Fortitude check."""
    difficulty = [Part("difficulty", -play.rules["push-on-difficulty"])]
    with play.checking(actor, "Fortitude"):
        attempt = checks.task(play, actor, "Fortitude", {}, difficulty)
    if checks.roll(play, actor, "Pushing on", attempt).success:
        play.note(f"{actor.name} pushes on, though exhausted.", actor)
    else:
        play.note(f"{actor.name} pushes too hard, and takes a Serious wound: -2 to skills.", actor)
        play.change(actor, wound="serious")


def drain(play: Play[Hero], sheet: Hero, why: str) -> None:
    """Take 1d6 off ST or HT. House rule: the choice is a standing one, by default the higher."""
    stat = sheet.drain or ("ST" if sheet.undrained("ST") > sheet.undrained("HT") else "HT")
    play.note(f"{sheet.name} {why}, and weakens.", sheet)
    lost = play.roll(sheet, "1d6", f"{stat} lost")
    set_undrained(play, sheet, stat, sheet.undrained(stat) - lost)


def set_undrained(play: Play[Hero], sheet: Hero, stat: str, left: int) -> None:
    drained = max(0, sheet.reserve(stat) - max(0, left))
    play.change(sheet, **{f"drained_{stat.lower()}": drained})


def pay(play: Play[Hero], actor: Hero, cost: int, what: str, modifiers: Values) -> Hero:
    """Take the turn's action, and the Vitality that `what` costs."""
    left = actor.vitality_left
    lack = f"{what} costs {cost} Vitality, and {actor.name} has {left}. Do something cheaper."
    paid = uses.pay(cost, left, modifiers, lack)
    return spend(play, take_action(play, actor, modifiers), paid)


def spend(play: Play[Hero], sheet: Hero, cost: int) -> Hero:
    """Spend Vitality. That is not damage, so it never wounds."""
    if not cost:
        return sheet
    play.working(f"{sheet.name} spends {cost} Vitality.", sheet)
    return play.change(sheet, damage=min(sheet.damage + cost, sheet.max_vitality))
