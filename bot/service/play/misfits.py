"""Warnings about sentences that are sound, but would not work as meant for one bearer."""

from collections.abc import Iterable, Iterator

from bot.content.games import Game
from bot.engine import actions, names
from bot.engine.abilities import scope, sense
from bot.engine.abilities import sentences as s
from bot.engine.abilities.sentences import Sentence
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section

_MOST = 8  # warnings in one reply


def require_name(name: str) -> None:
    if names.fold(name) == actions.PASS.name:
        raise Refusal(f"“{name}” is how /act ends a turn. Choose another name.")


def weapons_named(sentence: Sentence) -> list[str]:
    attacks = (step.weapon for step in s.flattened(sentence.steps) if isinstance(step, s.Attack))
    return [weapon for weapon in (sentence.weapon, *attacks) if weapon]


def warnings(game: Game, sheets: Iterable[Sheet], name: str, text: str) -> Section:
    """Each warning once, with all whom it is about."""
    about: dict[str, dict[str, None]] = {}
    for sheet in sheets:
        for sentence in game.language.stored(text):
            for warning in _of(game, sheet, name, sentence):
                about.setdefault(warning, {})[sheet.name] = None
    entries = [Entry(names.listed(who, most=4), warning) for warning, who in about.items()]
    return Section("Take care", entries[:_MOST])


def _of(game: Game, sheet: Sheet, name: str, sentence: Sentence) -> Iterator[str]:
    weapons = {weapon: weapon for weapon in game.weapons(sheet)}
    for weapon in weapons_named(sentence):
        if not names.lookup(weapon, weapons):
            yield f"no {weapon} to attack with, so that part does nothing until there is one."
    if sentence.reach and sentence.trigger in s.ATTACKING:
        only = names.lookup(sentence.weapon or name, weapons)
        ranged = {game.reach(sheet, weapon).ranged for weapon in ([only] if only else weapons)}
        if (sentence.reach == "ranged") not in ranged:
            yield f"no {sentence.reach} attack to set it off."
    yield from _of_meters(game, sheet, sentence)
    for formula in sense.formulas_of(sentence):
        if not scope.pries(formula):
            try:
                words = game.language.words([sheet]).plus("value", game.hit_values)
                scope.require_known(words, formula)
            except Refusal:
                yield "a formula names something that is not on this sheet, which counts as 0."
    if _is_bare_blow(sentence) and (example := _as_attack(game, name, sentence)):
        yield f"it always hits, from any distance. For an ordinary attack, edit stats: {example}"
    usual = {action.name: True for action in game.actions(sheet)}
    if sentence.trigger == s.ACTION and names.lookup(name, usual):
        yield f"it takes the place of the action {name}. To keep both, use another name."


def _is_bare_blow(sentence: Sentence) -> bool:
    """Whether it is nothing but damage, as one writes who means a claw or a club."""
    harms = all(isinstance(step, s.Harm) and not step.half for step in sentence.steps)
    plain = Sentence(trigger=s.ACTION, steps=sentence.steps)
    return harms and len(sentence.steps) == 1 and sentence == plain


def _as_attack(game: Game, name: str, sentence: Sentence) -> str:
    stat = game.attack_stat(str(sentence.steps[0]).removesuffix(" damage"), "")
    return f'"{stat[0]}{name}={stat[1]}"' if stat else ""


def _of_meters(game: Game, sheet: Sheet, sentence: Sentence) -> Iterator[str]:
    fighter = sheet.but(fighting=True)
    needed = [meter for _, meter in sentence.pays if meter != game.action_meter]
    needed += [sentence.watches] * (sentence.trigger == s.REACHES)
    steps = list(s.flattened(sentence.steps))
    own = steps if sense.on_bearer(sentence) else [e.step for e in steps if isinstance(e, s.ToSelf)]
    needed += [step.meter for step in own if isinstance(step, s.Change) and step.meter]
    for name in needed:
        if game.meter_named(fighter, name) is None:
            yield f"no {name}, so it cannot work. /tracker add gives one."
    for amount, name in sentence.pays:
        most = meter.maximum if (meter := game.meter_named(fighter, name)) else None
        if most and amount.isdigit() and int(amount) > most:
            yield f"it costs {amount} {name}, and a full meter is only {most}."
