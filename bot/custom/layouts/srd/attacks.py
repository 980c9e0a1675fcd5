"""Reads an attack: its bonus, its reach, its damage, and what follows a hit."""

import re
from collections.abc import Sequence

from bot.custom.layouts.srd.draft import Draft
from bot.custom.layouts.srd.pages import Entry
from bot.custom.layouts.srd.prose import WHO, Prose, tidied
from bot.engine.abilities import sentences as s
from bot.engine.model import Refusal

OPENING = re.compile(r"(melee or ranged|melee|ranged)( weapon| spell)? attack(?: roll)?[:.]? ?")
HURT = "target.HP < target.HP.max"

_LINE = re.compile(r"([-+] ?\d{1,2}|\d{1,2})(?!\d)(.*?)\bhit: ?(.*)")
# Text copied from the PDF can have a line's italics before the rest of it.
_HIT_TOO_SOON = re.compile(r": hit: ([-+]\d+(?: to hit)?, (?:reach|range) [\d/]+ ft) ")
_NO_HIT = re.compile(r"(\d ft|one (?:target|creature)\.) (?=\d+ [(a-z])")
_PLAIN_AIM = re.compile(
    r"to hit|reach \d+(?: ?ft| feet)?|ranged? [\d/ ]+(?:ft|feet)?(?:/\d+ ft)?|\b(?:or|and)\b"
    r"|one (?:target|creature)\b|[ ,.]"
)
_ADVANTAGE = {
    rf"\(with advantage if the target is grappled by {WHO}\)": 'target.has("grappled")',
    r"\(with advantage if the target doesn't have all its hit points\)": HURT,
}
# What an attack's other damage depends on, and so the name of the attack that deals it.
_OTHERWISE = {
    "two hands": r"(?:if|when) (?:used|wielded) with two hands(?: to make a melee attack|"
    r" in melee)?",
    "bloodied": rf"if {WHO} (?:is bloodied|has half of its hit points or fewer)",
    "charge": rf"if {WHO} moved \d+\+ feet straight toward (?:it|the target) immediately"
    r" before the hit",
    "advantage": r"if the attack roll had advantage",
    "grappled": rf"if the target is grappled by {WHO}(?=[,.])",
    "ranged": r"at range",
    "enlarged": r"while enlarged",
    "other": r"(?:if|when|while|with|in|against) [^.,]*",
}


def read(draft: Draft, entry: Entry, note: str) -> tuple[str, bool]:
    """Add an attack to the sheet. Gives its name there, and whether all of it was understood."""
    text = _HIT_TOO_SOON.sub(r": \1 hit: ", tidied(entry.text), count=1)
    text = text if "hit:" in text else _NO_HIT.sub(r"\1 hit: ", text, count=1)
    opening = OPENING.match(text)
    if not (opening and (line := _LINE.match(text, opening.end()))):
        raise Refusal(f"{entry.name} should give a bonus such as +4, and then “Hit:”.")
    aimed, game = line[2], draft.game
    stats = f"hit={line[1].replace(' ', '')}{_distances(entry.name, opening[1], aimed)}"
    stats += ", spell" * (opening[2] == " spell")
    prose = Prose(line[3], game.damage_types, list(game.known_conditions))
    first = prose.damage()
    if first is None and prose.sees(r"\d"):
        raise Refusal(f"The damage of {entry.name} should be as in “5 (1d6 + 2) slashing damage”.")
    prose.take(r" in melee")
    others = _otherwise(prose)
    prose.steps = prose.effects()
    others = others or _otherwise(prose)
    keen = prose.damage() if prose.take(r",? plus ") else None
    sentences = []
    if keen and prose.take(f" {_OTHERWISE['advantage']}"):
        sentences.append(s.Sentence(s.ON_HIT, provisos=("edge > 0",), steps=(keen,)))
    elif keen:
        prose.whole = False
    prose.rest()
    for pattern, formula in _ADVANTAGE.items():
        aimed, found = re.subn(pattern, "", aimed)
        edge = s.Lasting((s.Modifier("advantage", "", "advantage", "on attacks"),))
        sentences += [s.Sentence(s.ALWAYS, provisos=(formula,), steps=(edge,))] * found

    def arm(name: str, harm: s.Harm | None, steps: Sequence[s.Step]) -> str:
        kind = f", type={harm.kind}" if harm and harm.kind else ""
        name = draft.arm(name, f"damage={harm.amount if harm else 0}{kind}, {stats}", note)
        for sentence in (*[s.Sentence(s.ON_HIT, steps=tuple(steps))] * bool(steps), *sentences):
            draft.teach(name, sentence, entry.text)
        return name

    name = arm(entry.name, first, prose.steps)
    for label, harm, steps in others:
        kept = [step for step in prose.steps if not (steps and isinstance(step, s.Harm))]
        arm(f"{name} ({label})", harm, [*steps, *kept])
    if prose.charge:
        arm(f"{name} (charge)", first, [*prose.steps, *prose.charge])
    plain = not _PLAIN_AIM.sub("", aimed) and all(label != "other" for label, *_ in others)
    return name, prose.whole and plain


def _distances(name: str, kind: str, aimed: str) -> str:
    reach = re.search(r"reach (\d+)", aimed)
    shot = re.search(r"ranged? (\d+)(?: ?ft)?(?: ?/ ?(\d+))?", aimed)
    if kind == "ranged" and not (shot or reach):
        raise Refusal(f"{name} should give its range, as in “range 80/320 ft.”")
    stats = f", reach={reach[1] if reach else 5}" * (kind != "ranged" or not shot)
    return stats + (f", range={shot[1]}{f', long={shot[2]}' * bool(shot[2])}" if shot else "")


def _otherwise(prose: Prose) -> list[tuple[str, s.Harm, list[s.Step]]]:
    """Each `or 6 (1d8 + 2) damage if…`: its label, its damage, and any more that goes with it."""
    found: list[tuple[str, s.Harm, list[s.Step]]] = []
    while True:
        start = prose.at
        if not (prose.take(r",? or ") and (harm := prose.damage())):
            prose.at = start
            return found
        more = prose.take(" plus ") and prose.damage()
        label = next((label for label, why in _OTHERWISE.items() if prose.take(f" {why}")), "other")
        found.append((label, harm, [more] if more else []))
