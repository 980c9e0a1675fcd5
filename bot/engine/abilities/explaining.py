"""Says in plain words what sentences will do in one game, with all that they leave unsaid."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from bot.engine import names
from bot.engine.abilities import sense, using
from bot.engine.abilities import sentences as s
from bot.engine.abilities.sentences import Sentence
from bot.engine.sheet import Item
from bot.engine.system import System
from bot.engine.widgets import Entry, Section

_WHEN = {
    s.ALWAYS: "All the time",
    s.ON_HIT: "After its bearer's attack hits, and the damage is dealt",
    s.ON_CRITICAL: "After its bearer's attack is a critical hit",
    s.ON_MISS: "When its bearer's attack misses, or is avoided",
    s.ON_FAILURE: "When its bearer fails a check",
    s.WHEN_HIT: "When an attack hits its bearer",
    s.HARMED: "When damage gets through to its bearer",
    s.FALLS: "When its bearer goes down",
    s.ALLY_FALLS: "When another on its bearer's team goes down",
    s.TURN_STARTS: "As each of its bearer's turns in a fight starts",
    s.TURN_ENDS: "As each of its bearer's turns in a fight ends",
    s.FIGHT_STARTS: "As its bearer enters a fight",
    s.ACTING: "Just before its bearer attacks or acts",
    s.ENTERS: "When a foe moves into reach",
    s.LEAVES: "When a foe moves out of reach",
    s.BREAKS_COVER: "When a foe moves out of cover",
}
_ENDS = {
    "start": "until their next turn starts",
    "end": "until their next turn ends",
    "source": "until its bearer's next turn ends",
    "rest": "until they rest",
    "fight": "until the fight ends",
}
_GUARDS = {"resist": "half", "immune to": "no", "vulnerable to": "double"}


def explained(
    game: System[Any], name: str, text: str, weapons: Collection[str] = (), item: Item | None = None
) -> list[Section]:
    """A section for each sentence, then one of notes. `weapons` are those that its bearers have."""
    sentences = game.language.stored(text)
    own = names.lookup(name, {weapon: weapon for weapon in weapons}) or ""
    parts = [
        Section(
            "",
            [
                Entry("", f"“{sentence}”"),
                Entry("When", _stop(_when(sentence, own))),
                Entry("Who", _stop(_who(game, sentence))),
                *[Entry("Cost", _stop(cost)) for cost in [_cost(game, sentence, item)] if cost],
                Entry("What", " ".join(_stop(_step(game, step)) for step in sentence.steps)),
            ],
        )
        for sentence in sentences
    ]
    notes = dict.fromkeys(note for each in sentences for note in _notes(game, name, each, item))
    return [*parts, Section("", [Entry("", f"• {note}") for note in notes])]


def _stop(words: str) -> str:
    return names.capitalised(words) + "." * (not words.endswith((".", "”")))


def _effects(sentence: Sentence) -> list[s.Effect]:
    lasting = (step for step in s.flattened(sentence.steps) if isinstance(step, s.Lasting))
    return [effect for step in lasting for effect in step.effects]


def _when(sentence: Sentence, weapon: str) -> str:
    trigger = sentence.trigger
    if trigger == s.ACTION:
        turn = "anyone's" if sentence.reaction or sentence.off_turn else "its bearer's"
        when = f"In {turn} turn, from the Act menu or with /act"
    elif trigger == s.REACHES:
        when = f"When its bearer's {sentence.watches} reaches {sentence.level}"
    elif trigger == s.RESTS:
        when = f"After each {sentence.watches} rest" if sentence.watches else "After any rest"
    elif any(isinstance(step, s.Avoid) for step in s.flattened(sentence.steps)):
        when = "When an attack is about to hit its bearer"
    else:
        when = _WHEN.get(trigger, trigger)
    only = [f"with {sentence.weapon}"] * bool(sentence.weapon)
    modifies = any(
        isinstance(e, s.Modifier) and e.scope != "against it" for e in _effects(sentence)
    )
    if not only and weapon and (trigger in s.ATTACKING or (trigger == s.ALWAYS and modifies)):
        only = [f"with {weapon}, since it has that weapon's name"]
    elif not only and trigger in s.ATTACKING and not (sentence.reach or sentence.kinds):
        when += ". Any weapon will do"
    only += [f"for {sentence.reach} attacks"] * bool(sentence.reach and trigger != s.ACTION)
    only += [f"for {names.either(sentence.kinds)} damage"] * bool(sentence.kinds)
    only += [f"if {formula}" for formula in sentence.provisos]
    return when + f". Only {names.listed(only)}" * bool(only)


def _who(game: System[Any], sentence: Sentence) -> str:
    who, unit, trigger = sentence.who, game.unit, sentence.trigger
    group = {"allies": "every ally", "foes": "every foe"}.get(who, "everyone, friend or foe,")
    far = f", up to {sentence.range} {unit} away" * bool(sentence.range)
    if sentence.shape == "burst":
        return f"{group} within {sentence.size} {unit} of the target{far}"
    if sentence.shape:
        return f"{group} in a {sentence.shape} {sentence.size} {unit} long, aimed at the target"
    if sentence.area:
        where = f"within {sentence.within} {unit}" if sentence.within else "at any distance"
        bearer = "but not its bearer" if sentence.others else "its bearer too"
        return f"{group} {where}" + f", {bearer}" * (who != "foes")
    if sense.on_bearer(sentence):
        return "its bearer"
    if trigger == s.ACTION:
        far = far or (", within reach" if sentence.reach else ", at any distance")
        harms = using.hostile(sentence)
        chosen = f"one chosen {who if who in ('ally', 'foe') else 'target'}{far}"
        return chosen + ". With none chosen, its bearer" * (not harms)
    if trigger in s.MOVEMENT:
        return f"the foe who moved{far}"
    if trigger == s.ALLY_FALLS:
        return (
            "whoever felled the ally" if who in ("attacker", "foe") else "the fallen ally"
        ) + far
    if trigger in s.STRUCK:
        return f"the attacker{far}"
    return ("the one missed" if trigger == s.ON_MISS else "the one hit") + far


def _cost(game: System[Any], sentence: Sentence, item: Item | None) -> str:
    paid = [f"{amount} {meter}" for amount, meter in sentence.pays]
    pointed = game.action_meter in [meter for _, meter in sentence.pays]
    lesser = not sentence.free and sentence.spares_the_action(game.lesser_actions)
    if sentence.reaction:
        paid.append("a reaction" + ", offered as a button" * (sentence.trigger != s.ACTION))
    elif sentence.trigger == s.ACTION and not (pointed or lesser):
        paid.insert(0, "none of the turn" if sentence.free else "one ordinary action")
    said = [names.listed(paid)] * bool(paid)
    for times, period in sentence.limits:
        uses = names.counted(times, "use")
        back = f", back after /rest kind:{game.daily_rest}" * (period == "day")
        said.append(f"{uses} between rests" if period == "rest" else f"{uses} a {period}{back}")
    if sentence.recharge:
        said.append(f"once used, it comes back on a d6 of {sentence.recharge}+ as a turn starts")
    if sentence.usage:
        said.append(
            f"each use rolls a d{sentence.usage}, which shrinks on a 1 or 2 until it is gone"
        )
    if sentence.consumed:
        said.append("each use takes one from the inventory" if item else "the condition then ends")
    elif item and not item.use and sentence.trigger == s.ACTION and len(said) == 1:
        said.append("it is never used up, unless you add “consumed”")
    return " ".join(map(_stop, said))


def _save(save: s.Save) -> str:
    return f"{save.trait} save" + f" at difficulty {save.difficulty}" * bool(save.difficulty)


def _check(check: s.Save) -> str:
    return f"{check.trait} check" + f" at difficulty {check.difficulty}" * bool(check.difficulty)


def _lasts(duration: s.Duration) -> str:
    ends = [f"for {duration.rounds} of their turns"] * bool(duration.rounds)
    ends += [_ENDS[duration.until]] if duration.until in _ENDS else []
    if duration.save and duration.escape:
        ends.append(f"until they take the Escape action and pass the {_check(duration.save)}")
    elif duration.save:
        ends.append(
            f"until they pass the {_save(duration.save)}, tried as each of their turns ends"
        )
    return " or ".join(ends)


def _all(game: System[Any], steps: Iterable[s.Step]) -> str:
    return ", and ".join(_step(game, step) for step in steps)


def _step(game: System[Any], step: s.Step) -> str:
    match step:
        case s.Harm(amount=amount, kind=kind, raw=raw, half=half):
            kind = kind or game.damage_types[0] * (not (raw or game.hit_values))
            harm = " ".join(filter(None, ("they take", amount, kind, "damage")))
            harm += ", ignoring protection" * raw
            return f"{harm}. Passing the {_save(half)} halves it first" if half else harm
        case s.Change(verb="heal", amount=amount, meter=meter):
            return f"they heal {amount} {meter}".strip()
        case s.Change(verb=verb, amount=amount, meter=meter):
            return f"their {meter} goes {'up' if verb == 'gain' else 'down'} by {amount}"
        case s.Afflict(condition=condition, duration=duration):
            return f"they are {condition} {_lasts(duration) or 'until it is removed'}"
        case s.Cure(condition=condition):
            return f"they are no longer {condition}"
        case s.Try(save=check, steps=steps):
            return f"if its bearer passes the {_check(check)}, {_all(game, steps)}"
        case s.SaveOr(save=save, steps=steps, half=halved):
            passing = ". Passing leaves only half the damage" * halved
            return f"unless they pass the {_save(save)}, {_all(game, steps)}{passing}"
        case s.Avoid(save=save):
            return f"passing the {_save(save)} avoids the hit"
        case s.Shove(verb=verb, distance=distance):
            return f"they are moved {distance} {game.unit} {'away' if verb == 'push' else 'closer'}"
        case s.Attack(weapon=weapon, times=times):
            attacks = "one attack" if times == "1" else f"{times} attacks"
            return f"{attacks} with {weapon or 'the default weapon'}, at no further cost"
        case s.RollOn(table=table):
            return f"rolls on the table {table}"
        case s.Say(text=text):
            return f"the card says “{text}”"
        case s.LoseTurn():
            return "they lose the rest of this turn, or else their next"
        case s.If(formula=formula, steps=steps):
            return f"if {formula}: {_all(game, steps)}"
        case s.ToSelf(step=inner):
            return f"for its bearer instead: {_step(game, inner)}"
        case s.Lasting(effects=effects, duration=duration):
            held = names.listed((_effect(game, effect) for effect in effects), most=len(effects))
            return ", ".join(filter(None, (held, _lasts(duration))))
    return str(step)


def _effect(game: System[Any], effect: s.Effect) -> str:
    match effect:
        case s.Modifier(scope="against it"):
            return str(effect).replace("against it", "on attacks against them")
        case s.Modifier(scope=""):
            return f"{effect} on attacks and checks"
        case s.Boost():
            return f"{effect} on the sheet, within the game's limits"
        case s.Guard(how=how, what=what, condition=condition):
            harm = "damage of any type" if what == s.ALL else f"{what} damage"
            return f"cannot be made {what}" if condition else f"takes {_GUARDS[how]} {harm}"
        case s.Speed(amount=amount) if amount:
            return f"speed is {amount} {game.unit}"
        case s.Fails():
            return f"{effect} without a roll"
    return str(effect)


def _saves(step: s.Step) -> bool:
    if isinstance(step, s.Afflict | s.Lasting):
        return step.duration.save is not None
    return isinstance(step, s.SaveOr | s.Avoid) or (isinstance(step, s.Harm) and bool(step.half))


def _notes(game: System[Any], name: str, sentence: Sentence, item: Item | None) -> Iterator[str]:
    trigger, steps = sentence.trigger, list(s.flattened(sentence.steps))
    for step in steps:
        rule = game.known_conditions.get(step.condition) if isinstance(step, s.Afflict) else None
        if rule and isinstance(step, s.Afflict) and step.condition != name:
            yield _stop(f"{step.condition}: {rule.help}")
    if any(map(_saves, steps)):
        yield f"A save is a check with a difficulty. {game.difficulty_help}."
    if trigger == s.ON_CRITICAL:
        yield f"A critical hit here is {game.critical}."
    if trigger == s.ALWAYS and sentence.area:
        yield "An aura holds only in a fight, while its bearer is standing and not hidden."
    if trigger in s.MOVEMENT:
        yield f"It does not stop the move. With no map, use it with /act action:{name}."
    if sentence.shape:
        yield "With no map, it catches only the targets that are named."
    elif sentence.within:
        yield "With no map, distance is not counted."
    if item and item.use not in ("", "weapon") and trigger != s.ACTION:
        yield "It works only while it is worn: /item equip."
    elif item and trigger != s.ACTION and not (item.use and trigger in s.ATTACKING):
        yield "It works while it is carried. One that is handed over needs /item equip first."
