"""Turns an action, reaction or special rule whose words are the ability language into an ability.

An attack keeps its notation, and its extra sentences become an ability with its name.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from bot.sdk import Refusal, System, names, sentences, validation
from bot.systems.blackout.sheet import Ability, Combatant, SpecialRule

Entry = Ability | SpecialRule

FIELDS = ("actions", "special_reactions", "special_rules")


def every(sheet: Combatant) -> Iterator[tuple[str, Entry]]:
    """Each entry, after the name of the field that holds it."""
    return ((field, entry) for field in FIELDS for entry in getattr(sheet, field))


def rolled(entry: Entry) -> bool:
    """Whether it has dice of its own, which work whatever its words say."""
    return isinstance(entry, Ability) and (entry.strikes or bool(entry.heals))


def brought_to_life(
    game: System[Combatant], sheet: Combatant, only: Collection[str] | None = None
) -> Combatant:
    """The sheet with an ability for each entry that reads as one, or `only` those folded names."""
    does, left = dict(sheet.does), dict[str, list[Entry]]({field: [] for field in FIELDS})
    for field, entry in every(sheet):
        wanted = only is None or names.fold(entry.name) in only
        try:
            text = reading(game, sheet, field, entry) if wanted else ""
        except Refusal:
            text = ""
        if text:
            does = without(does, entry.name) | {entry.name: text}
        if not text or rolled(entry):
            left[field].append(entry.but(text="") if text else entry)
    if does == sheet.does and all(list(getattr(sheet, f)) == left[f] for f in FIELDS):
        return sheet
    return validation.validated(Combatant, {**dict(sheet), **left, "does": does})


def without(does: dict[str, str], name: str) -> dict[str, str]:
    return {key: text for key, text in does.items() if names.fold(key) != names.fold(name)}


def reading(game: System[Combatant], sheet: Combatant, field: str, entry: Entry) -> str:
    """An entry's words as an ability, with its costs. Refuses, with the cause, if they are none."""
    if not entry.text:
        return ""
    language = game.language
    words = language.words([sheet], prying=sheet.npc).plus("weapon", [entry.name] * rolled(entry))
    text, reaction = entry.text, field == "special_reactions"
    if isinstance(entry, Ability) and entry.strikes and reaction and ":" not in text:
        text = f"{text.rstrip('. ')}, reaction: attack with {sentences.named(entry.name)}"
    elif isinstance(entry, Ability) and entry.heals and not entry.strikes:
        raise Refusal("Healing dice take no sentence. Write it whole: ally: heal 2d6; cure stunned")
    found = list(language.stored(language.regular(text, words)))
    if isinstance(entry, Ability) and entry.strikes:
        found = [_as_rider(sentence) for sentence in found]
    elif isinstance(entry, Ability):
        found[0] = _priced(found[0], entry, reaction)
    elif ":" not in text and any(sentence.trigger == sentences.ACTION for sentence in found):
        raise Refusal("A special rule is no action. Say when it happens: start of turn: heal 2")
    return language.regular(sentences.written(found), words)


def _as_rider(sentence: sentences.Sentence) -> sentences.Sentence:
    """Make an attack's extra sentence `on hit`, if it has no trigger."""
    acts = sentence.trigger == sentences.ACTION
    return replace(sentence, trigger=sentences.ON_HIT) if acts else sentence


def _priced(sentence: sentences.Sentence, entry: Ability, reaction: bool) -> sentences.Sentence:
    """Give a sentence the AP, the reaction and the daily uses that its entry states apart."""
    if entry.uses:
        sentence = replace(sentence, limits=(*sentence.limits, (entry.uses, "day")))
    if not entry.ap and not reaction:
        return replace(sentence, free=True)
    if entry.ap > 1:
        sentence = replace(sentence, pays=((str(entry.ap), "AP"), *sentence.pays))
    return replace(sentence, reaction=True) if reaction and not sentence.free else sentence
