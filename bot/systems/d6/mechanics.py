"""Reads an ability's or a weakness's mechanic, in the template's words, into a procedure."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.sdk import MAX_TEXT, MINUS_SIGNS, Refusal, names, validation
from bot.systems.d6.abilities import Ability
from bot.systems.d6.terms import DAMAGE_TYPES, SPELLINGS, TAGS

_ABILITY: TypeAdapter[Ability] = TypeAdapter(Ability)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CODE = r"(?<![\d.])(\d{1,3} ?d6?(?![a-z\d])(?: ?[-+] ?\d{1,2}(?![\dd]))?)"
_METRES = r"(?<![\d.])(\d{1,4})[- ]?(?:meters?|metres?|m)\b"
_ATTRIBUTE = "|".join(spelling.lower() for spelling in SPELLINGS)
_CHECK = (
    rf"\b({_ATTRIBUTE}) (?:check|roll|save|test) \(?"
    r"(?:(?:of|with|against|at|vs\.?|an?|difficulty:?|dc) )*(\d{1,3})\b"
)
_CONDITIONS = {
    "stunned": r"\bstun",
    "prone": r"\bprone|knocked (?:down|over)",
    "fleeing": r"\bretreat|\bflee",
    "grappled": r"\bgrappled|\bentangled",
    "disoriented": r"\bdisorient",
    "fatigued": r"\bfatigue|\bexhaust",
    "blinded": r"\bblind",
    "poisoned": r"\bpoisoned",
}
_TYPES = {kind: kind for kind in DAMAGE_TYPES} | {
    "sonic": r"sonic|sounds?|high.frequency|deafening|roar|shriek|scream|howl",
    "cold": "cold|ice|frost",
    "fire": "fire|flames?",
    "lightning": r"lightning|electric\w*",
}
_TAGS = {tag: tag for tag in TAGS} | {
    "smell": "smell|scent",
    "sight": "sight|vision",
    "motion": "motion|detect(?:ing)? movement",
    "movement": "(?<!detecting )(?<!detect )movement",
}
_UNREAD = re.compile("|".join((r"\d", *_CONDITIONS.values())))
_ABDOMEN = 14

Fields = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Understood:
    ability: Ability
    whole: bool  # every number and condition in the mechanic found a place


class _Words:
    """A mechanic, from which each phrase is struck out as it is understood."""

    def __init__(self, name: str, text: str) -> None:
        plain = " ".join(text.translate(MINUS_SIGNS).lower().split())
        for value, word in enumerate(_NUMBERS, 1):
            plain = re.sub(rf"\b{word}(?= (?:consecutive|rounds?|days?)\b)", str(value), plain)
        self.name = name.lower()
        self.everything = f"{self.name} {plain}"
        self.left = re.split(r"\bmechanics? ?:", plain, maxsplit=1)[-1]

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.left))

    def take(self, pattern: str) -> tuple[str, ...]:
        found = re.search(pattern, self.left)
        if found is None:
            return ()
        self.left = f"{self.left[: found.start()]} {self.left[found.end() :]}"
        return found.groups("") or (found[0],)

    def field(self, key: str, pattern: str) -> Fields:
        found = self.take(pattern)
        return {key: found[0]} if found else {}

    def limit(self) -> Fields:
        found = self.take(r"once (?:per|an?|each|every) (round|fight|combat|encounter|battle|day)")
        return {"once_a": found[0] if found[0] in ("round", "day") else "fight"} if found else {}


def _kind(text: str) -> str | None:
    """The damage type that the text names first."""
    found = ((re.search(rf"\b(?:{pattern})\b", text), kind) for kind, pattern in _TYPES.items())
    return min(((match.start(), kind) for match, kind in found if match), default=(0, None))[1]


def _affliction(words: _Words, otherwise: str = "") -> Fields | None:
    check = words.take(_CHECK)
    condition = next((name for name, said in _CONDITIONS.items() if words.take(said)), "")
    penalty = words.field("penalty", rf"- ?{_CODE}")
    if not check or not (condition or (penalty and otherwise)):
        return None
    return {
        "attribute": names.lookup(check[0], SPELLINGS),
        "difficulty": check[1],
        "condition": condition or otherwise,
        **penalty,
        **words.field("rounds", r"for (?:the next )?(\d{1,3}) rounds?"),
    }


def _weak_spot(words: _Words) -> Fields | None:
    if not words.has("called shot"):
        return None
    aimed = words.take(r"(?:aimed at|called shots? (?:at|to)) (?:the|its) ([a-z]+)")
    spot = aimed[0] if aimed else words.name.split()[0]
    return {
        "does": "weak spot",
        "spot": spot,
        **words.field("damage", rf"{_CODE} (?:of )?damage"),
        **words.field("penalty", rf"- ?{_CODE}"),
        "bare": words.has(r"(?:bypass|ignor)[^.]*armou?r"),
        "location": _ABDOMEN if re.search("belly|abdomen|stomach", spot) else None,
    }


def _overheating(words: _Words) -> Fields | None:
    after = words.field("after", r"after (\d{1,3}) (?:consecutive )?rounds?")
    fields = _affliction(words, "fatigued") if after else None
    return fields and {"does": "overheating", **after, **fields}


def _sensitivity(words: _Words) -> Fields | None:
    kind = _kind("".join(words.take(r"expos(?:ed|ure) to ([^,.\d]*?)(?=[,.]|\bmust\b)")))
    fields = _affliction(words, "disoriented") if kind else None
    return fields and {"does": "sensitivity", "type": kind, **fields}


def _save(words: _Words) -> Fields | None:
    """Read an ability that forces a check.

    House rule: one that stops a foe attacking works once a fight, and wears off.
    """
    if (fields := _affliction(words, "shaken")) is None:
        return None
    if fields["condition"] in ("stunned", "fleeing"):
        fields = {"once_a": "fight", "rounds": 1, **fields}
    return {
        "does": "save",
        **fields,
        **words.field("radius", _METRES),
        **words.limit(),
        "lesser": words.has(rf"lower (?:{_ATTRIBUTE})"),
        "type": "sonic" if _kind(words.everything) == "sonic" else None,
    }


def _healing(words: _Words) -> Fields | None:
    amount = words.field("amount", rf"(?:heal|regain|recover|regenerate)s? {_CODE}")
    period = words.take(r"(?:every|each|per|a) (?:(\d{1,3}) )?days?")
    return {"does": "healing", **amount, "days": period[0] or 1} if amount and period else None


def _hide(words: _Words) -> Fields | None:
    resists = {}
    for found in re.finditer(rf"{_CODE} (?:to resist|against) ([a-z]+)", words.left):
        if kind := _kind(found[2]):
            resists[kind] = found[1]
            words.take(re.escape(found[0]))
    return {"does": "armor", "resists": resists} if resists else None


def _charge(words: _Words) -> Fields | None:
    damage = words.field("damage", rf"(?:additional |extra |\+) ?\+?{_CODE} damage")
    distance = words.field("distance", _METRES)
    if not (damage and distance and re.search(r"\bcharg", words.everything)):
        return None
    return {"does": "charge", **damage, **distance, **words.limit()}


def _attack(words: _Words) -> Fields | None:
    if words.has(_CHECK) or words.has(rf"(?:additional |extra |takes |\+) ?{_CODE}"):
        return None
    if not (damage := words.take(rf"{_CODE} (?:([a-z]+) )?damage")):
        return None
    arc = bool(words.take(r"180[- ]?(?:degrees?|°)|half.circle"))
    area = arc or words.has(r"radius|(?:all|every) (?:enem|foe|creature|target)")
    distance = words.field(
        "radius" if area else "reach" if words.has("reach") else "range", _METRES
    )
    if area and not distance:
        return None
    return {
        "does": "attack",
        "damage": damage[0],
        "type": _kind(damage[1]) or "physical",
        "skill": "Magic" if words.has(r"\bspell") else None,  # house rule
        "arc": arc,
        **distance,
        **words.limit(),
    }


def _bonus(words: _Words) -> Fields | None:
    found = words.take(rf"\+ ?{_CODE} (?:bonus )?(?:to|on) ([^.;\d]*?(?:checks|rolls))([^.;\d]*)")
    if not found:
        return None
    amount, rolls, when = found
    named = re.findall(rf"\b(?:{_ATTRIBUTE})\b", rolls)
    attributes = [names.lookup(word, SPELLINGS) for word in named]
    tags = [tag for tag, said in _TAGS.items() if re.search(rf"\b(?:{said})\b", rolls + when)]
    territorial = "territory" in when + words.left
    circumstance = when.strip() or words.has(r"\b(?:when|while|if|in|within|during|against|at)\b")
    narrowed = territorial or any(re.search(rf"\b(?:{_TAGS[tag]})\b", when) for tag in tags)
    if not (tags or attributes) or (tags and attributes[1:]) or (circumstance and not narrowed):
        return None
    scope = (
        {"on": tags, "only": attributes[0]} if tags and attributes else {"on": tags or attributes}
    )
    return {"does": "bonus", "amount": amount, "territorial": territorial, **scope}


_Reader = Callable[[_Words], Fields | None]
_WEAKNESSES: tuple[_Reader, ...] = (_weak_spot, _overheating, _sensitivity)
_ABILITIES: tuple[_Reader, ...] = (_save, _healing, _hide, _charge, _attack, _bonus)


@lru_cache(maxsize=1024)
def read(name: str, text: str, weakness: bool) -> Understood:
    """Read a mechanic into the first procedure that fits. If none does, it is kept as text."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"{name[:60]} is over {MAX_TEXT:,} characters long. Shorten it.")
    fields: Fields = {"does": "text"}
    whole = False
    for reader in _WEAKNESSES if weakness else _ABILITIES:
        words = _Words(name, text)
        if found := reader(words):
            fields, whole = found, not _UNREAD.search(words.left)
            break
    try:
        return Understood(_ABILITY.validate_python({"name": name, "text": text, **fields}), whole)
    except ValidationError as error:
        raise Refusal(f"{name[:60]} does not fit: {validation.complaints(error)}.") from error
