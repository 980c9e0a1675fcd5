"""Reads weapons, armour and natural attacks as other D6 games print them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from string import capwords
from typing import Any

from bot.sdk import MAX_NAME, MAX_TEXT, MINUS_SIGNS, names
from bot.systems.d6 import codes
from bot.systems.d6.codes import Code

RANGE = 50  # house rule: metres, for a ranged weapon that is printed without its own

_DICE = r"\d{1,2} ?d6?(?![a-z\d])(?: ?\+ ?\d(?![\dd]))?"
_AMOUNT = rf"(?:{_DICE}|\d(?![\d.]))"
_STRONG = rf"(?P<own>\b(?:str|strength|might|physique)\b)(?: ?(?P<sign>[-+]) ?(?P<more>{_AMOUNT}))?"
_HARM = rf"(?:{_STRONG}|\+ ?(?P<plus>{_AMOUNT})|(?<![-+\d])(?P<flat>{_DICE}))"
_DAMAGE = r"(?:dama?ge|dmg)\b(?! resist)"
_STATED = [
    re.compile(rf"{_HARM}(?: (?:stun|physical|energy))? {_DAMAGE}"),
    re.compile(rf"{_DAMAGE}:? ?{_HARM}"),
]
_BARE = re.compile(rf"(?:do(?:es)? )?{_HARM}(?= ?(?:$|[.,;/)]|stun|\(|max))")
_GUARD = re.compile(rf"(?:armou?r value:? ?\+?|\+ ?)({_AMOUNT})|^({_DICE})")
_ARMOUR = re.compile(
    r"\b(?:armou?r|vest|suit|\w*mail|helmet|helm|hide|shield|leather|plate|scales|shell|carapace|fur)\b"
)
_RANGED = {
    r"blaster|hold.out": ("Blaster",),
    r"bowcaster": ("Bowcaster",),
    r"\w*bow|sling": ("Bow", "Bows", "Archery", "Missile Weapons"),
    r"rifle|pistol|\w*gun|carbine|revolver|musket": ("Firearms", "Guns", "Blaster"),
    r"grenades?|detonators?|javelins?": ("Grenade", "Throwing"),
}
_MELEE = (
    r"\w*(?:sword|axe|blade|knife|hammer|staff|saber|sabre)s?"
    r"|(?:dagger|club|mace|spear|rapier|pike|whip|flail|lance|claw|bite|fist|horn|fang)s?|teeth"
)
_ENERGY = re.compile(r"blaster|laser|lightsab|plasma|\bion\b|energy")
_METRES = re.compile(r"\d{1,4}(?:-\d{1,4})?/\d{1,4}/(\d{1,4})|\brange:? (\d{1,4})")
_ENTRY = re.compile(r"([^(:]*)(?:\((.*)\)|:(.*))?(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Bearer:
    """What a printed weapon's damage and skill depend on.

    `blow` is what a `+1D` adds to: its Strength Damage, or else its strength.
    """

    strength: Code
    blow: Code
    skills: tuple[str, ...]


def parted(text: str, marks: str = "") -> list[str]:
    """A list's entries, cut outside brackets at its semicolons, or else at its commas."""
    for mark in [marks] if marks else ";,":
        found, depth, start = [], 0, 0
        for at, character in enumerate(text):
            depth = max(0, depth + (character == "(") - (character == ")"))
            if character in mark and not depth and not re.match(r"\d,\d{3}", text[at - 1 : at + 4]):
                found.append(text[start:at])
                start = at + 1
        if found:
            break
    return [entry for part in (*found, text[start:]) if (entry := part.strip(" ."))]


def named(entry: str) -> tuple[str, str]:
    """`jaws (damage +1D)` as its name and the rest."""
    found = _ENTRY.fullmatch(entry)
    name, rest = (found[1], "".join(found.groups("")[1:])) if found else (entry, "")
    if not rest and (tail := re.search(rf" (?:str ?[-+]|\+|{_DICE})", name, re.IGNORECASE)):
        name, rest = name[: tail.start()], name[tail.start() :]
    name = re.sub(r"^(?:and|an?) ", "", name.strip())
    if not names.visible(name) or len(name) > MAX_NAME:
        return entry[: MAX_NAME - 1].strip(), entry[:MAX_TEXT]
    return capwords(name) if name[1:].islower() else name, rest.strip()


def _plain(text: str) -> str:
    return " ".join(text.translate(MINUS_SIGNS).lower().split())


def strike(
    name: str, text: str, bearer: Bearer, carried: bool
) -> tuple[dict[str, Any], str] | None:
    """An attack's fields, and the words left over.

    Of what is not `carried`, only `STR+1D`, `damage +1D` and a bare code are read here.
    """
    plain, called = _plain(text), name.lower()
    ranged = next((s for said, s in _RANGED.items() if re.search(rf"\b(?:{said})\b", called)), ())
    weapon = bool(ranged or re.search(rf"\b(?:{_MELEE})\b", called))
    found = next(filter(None, (pattern.search(plain) for pattern in _STATED)), None)
    if not found and not _ARMOUR.search(called) and (found := _BARE.match(plain)):
        found = found if weapon or found["more"] or (carried and found["flat"]) else None
    if not found or not (carried or found["own"] or found.start() == 0):
        return None
    if not carried and found["flat"] and found.re is _STATED[0]:
        return None  # the template's own wording, which may go on to name an area
    damage = _harm(found, bearer)
    rest, metres = plain[: found.start()] + plain[found.end() :], _METRES.search(plain)
    reach = int(metres[1] or metres[2]) if metres else RANGE * bool(ranged)
    usual = ("Marksmanship",) if reach else ("Melee Combat", "Melee") * carried
    own = (s for s in bearer.skills if set(_words(s.rpartition(":")[2])) <= set(_words(name)))
    others = (*ranged, *usual, *("Brawling", "Fighting", "Brawl") * (not (reach or carried)))
    skills = {skill: skill for skill in bearer.skills}
    fields = {
        "name": name,
        "damage": damage,
        "type": "energy" if _ENERGY.search(called) else "physical",
        "range": reach,
        "skill": max(own, key=len, default=None)
        or next(filter(None, (names.lookup(other, skills) for other in others)), None),
    }
    return (fields, _METRES.sub("", rest)) if damage.size > 0 else None


def guesses_range(fields: dict[str, Any], text: str) -> bool:
    return bool(fields["range"]) and not _METRES.search(_plain(text))


def _words(name: str) -> Iterable[str]:
    return [word.removesuffix("s") for word in names.fold(name).split()] or [""]


def _harm(found: re.Match[str], bearer: Bearer) -> Code:
    if found["flat"]:
        return codes.read(found["flat"])
    base = bearer.strength if found["own"] else bearer.blow
    more = codes.read(found["more"] or found["plus"] or "0")
    more = -more if found["sign"] == "-" else more
    return Code(base.dice + more.dice, base.pips + more.pips)


def armour(name: str, text: str) -> tuple[Code, str] | None:
    """What it adds against damage, and the words left over."""
    plain = _plain(text)
    if not (_ARMOUR.search(name.lower()) or re.search("armou?r value", plain)):
        return None
    if not (found := _GUARD.search(plain)) or re.match(
        r" ?(?:to|on) (?!dam|str|res)", plain[found.end() :]
    ):
        return None
    return codes.read(found[1] or found[2]), plain[: found.start()] + plain[found.end() :]
