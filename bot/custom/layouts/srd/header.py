"""Reads what a block prints above its traits: AC, HP, speeds, scores, skills and defences."""

import re
from itertools import pairwise

from bot.custom.layouts.srd.draft import Draft
from bot.custom.layouts.srd.pages import SIZES, Block
from bot.engine import names
from bot.engine.model import Refusal

ABILITIES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
KEYS = tuple(ability[:3].upper() for ability in ABILITIES)

_LABELS = {
    "AC": r"AC|Armou?r Class",
    "Initiative": "Initiative",
    "HP": "HP|Hit Points",
    "Speed": "Speed",
    "Saves": "Saving Throws|Saves",
    "Skills": "Skills",
    "vulnerable to": r"(?:Damage )?Vulnerabilit(?:y|ies)",
    "resist": r"(?:Damage )?Resistances?",
    "Conditions": r"Condition Immunit(?:y|ies)",
    "immune to": r"(?:Damage )?Immunit(?:y|ies)",
    "Gear": "Gear",
    "Senses": "Senses",
    "Languages": "Languages",
    "CR": "CR|Challenge(?: Rating)?",
    "PB": "PB|Proficiency Bonus",
}
_LABEL = re.compile(rf"\b(?:{'|'.join(f'({each})' for each in _LABELS.values())})(?![a-z]):?", re.I)
_NAMED = [rf"{ability[:3]}(?:{ability[3:]})?(?![a-z]):? ?" for ability in ABILITIES]
_BONUS = r"[-+] ?\d{1,2}"
_SCORE = rf"(\d{{1,2}})(?!\d) ?(?:\(? ?({_BONUS}|0(?= ?\))) ?\)?)?"
_COLUMNS = [re.compile(rf"\b{name}{_SCORE}(?: ?({_BONUS}|\d\b))?", re.I) for name in _NAMED]
_ROW = re.compile(
    rf"\b{''.join(_NAMED)}(?:scores? )?{' ?'.join([_SCORE] * 6)}"
    rf"(?: ?mod(?:ifier)?s?(?: {_BONUS}){{6}})?(?: ?saves?((?: {_BONUS}){{6}}))?",
    re.I,
)
_TABLE_WORDS = re.compile(r"\b(?:(?:ability|stat|score|mod|save)\b ?){2,}", re.I)
_MUNDANE = re.compile(
    r"bludgeoning,? piercing,? (?:and )?slashing(?: damage)? from non-?magical (?:attacks|weapons)"
    r"(?: (?:that aren't|not made with) (silvered|adamantine)(?: weapons)?)?",
    re.I,
)


def _number(text: str) -> int:
    return int(text.replace(" ", ""))


def read(draft: Draft, block: Block) -> None:
    text, scores, saves = _scores(block.header)
    parts = _labelled(_TABLE_WORDS.sub(" ", text))
    for name, bonus in re.findall(rf"([a-z]{{3}})[a-z]* ?({_BONUS})", parts["Saves"], re.I):
        saves[name.upper()] = _number(bonus)
    draft.typed += [f"{key}={score}" for key, score in scores.items()]
    usual = {key: (score - 10) // 2 for key, score in scores.items()}
    draft.typed += [f"skill.{k} save={n}" for k, n in saves.items() if n != usual.get(k)]
    if (found := re.match(_BONUS, parts["Initiative"])) and _number(found[0]) != usual["DEX"]:
        draft.typed.append(f"skill.Initiative={_number(found[0])}")
    _body(draft, block, parts)
    _speeds(draft, parts["Speed"])
    _skills(draft, parts["Skills"])
    _challenge(draft, parts)
    _defences(draft, parts)
    for label in ("Senses", "Languages", "Gear"):
        if parts[label].strip("-") and parts[label] != "None":
            draft.fields[label] = parts[label]


def _scores(header: str) -> tuple[str, dict[str, int], dict[str, int]]:
    """The header without its table, the six scores, and any saves that the table gives."""
    scores, mods, saves = dict[str, int](), dict[str, str | None](), dict[str, int]()
    if row := _ROW.search(header):
        scores = dict(zip(KEYS, map(int, row.groups()[:12:2]), strict=True))
        mods = dict(zip(KEYS, row.groups()[1:12:2], strict=True))
        saves = dict(zip(KEYS, map(_number, re.findall(_BONUS, row[13] or "")), strict=False))
        header = header.replace(row[0], " ")
    for key, column in zip(() if row else KEYS, _COLUMNS, strict=False):
        if not (found := column.search(header)):
            raise Refusal(f"Its {key} score is missing. A block needs all six.")
        scores[key], mods[key] = int(found[1]), found[2]
        if found[3] and found[2] and found[3] != found[2][1:]:  # a sign can be lost in copying
            saves[key] = _number(found[3])
        header = header.replace(found[0], " ", 1)
    for key, mod in mods.items():
        if mod and abs(_number(mod) - (scores[key] - 10) // 2) > 1:
            raise Refusal(f"Its {key} of {scores[key]} does not go with a modifier of {mod}.")
    return header, scores, saves


def _labelled(text: str) -> dict[str, str]:
    """What follows each label. One that comes again, or inside brackets, is only a word."""
    labels, starts = list(_LABELS), dict[str, re.Match[str]]()
    for found in _LABEL.finditer(text):
        label, before = labels[(found.lastindex or 1) - 1], text[: found.start()]
        if found[0][0].isupper() and (label == "PB" or before.count("(") <= before.count(")")):
            starts.setdefault(label, found)
    ends = [found.start() for _, found in pairwise(starts.values())] + [len(text)]
    spans = zip(starts.items(), ends, strict=False)
    given = {
        label: " ".join(text[at.end() : end].split()).strip(" ,;") for (label, at), end in spans
    }
    return dict.fromkeys(labels, "") | given


def _body(draft: Draft, block: Block, parts: dict[str, str]) -> None:
    """Read its size, AC and HP."""
    for label in ("AC", "HP"):
        found = re.match(r"(\d{1,3}(?:,?\d{3})?)(?![\d.d]\d) ?(.*)", parts[label])
        if not found:
            raise Refusal(f"Its {label} should be a whole number.")
        draft.typed.append(f"{label}={found[1].replace(',', '')}")
        if dice := re.fullmatch(r"\((\d+) ?(d(?:4|6|8|10|12|20))(?: ?[-+] ?\d+)?\)", found[2]):
            draft.typed.append(f"level={dice[1]}, hit die={dice[2]}")
        elif re.search(r"\d|plus|equal", found[2]):
            draft.keep(label, parts[label], partly=True)
        elif found[2] and label == "AC":
            draft.fields["Armor"] = found[2].strip("()")
    if block.kind:
        draft.fields["Type"] = block.kind
        draft.typed += [f"size={size}" for size in SIZES if block.kind.lower().startswith(size)]


def _speeds(draft: Draft, text: str) -> None:
    speeds: dict[str, str] = {}
    for kind, feet in re.findall(r"(?:\b(fly|swim|climb|burrow):? )?(\d+) ?(?:f|'|$)", text, re.I):
        speeds.setdefault(kind.capitalize() or "Speed", feet)
    if speeds:
        speeds.setdefault("Speed", "0")
    draft.typed += [f"{k}={feet}" for k, feet in speeds.items() if k in ("Speed", "Fly", "Swim")]
    if text and not re.fullmatch(r"(?:(?:fly |swim |walk )?\d+ ?(?:ft\.?|feet),? ?)+", text, re.I):
        draft.fields["Movement"] = text


def _skills(draft: Draft, text: str) -> None:
    listed, others = {name: name for name in draft.game.definition.skills.names}, False
    for each in filter(None, re.split(r" ?[,;] ?|(?<=\d) (?=[A-Z])", text.strip(". "))):
        found = re.fullmatch(rf"(?:Skill: )?(\D+?):? ?({_BONUS})(.*)", each)
        if skill := found and names.lookup(found[1], listed):
            draft.typed.append(f"skill.{skill}={_number(found[2])}")
        others = others or not (found and skill) or bool(found and found[3])
    if others:
        draft.keep("Skills", text, partly=True)


def _challenge(draft: Draft, parts: dict[str, str]) -> None:
    text = parts["CR"].replace("½", "1/2").replace("¼", "1/4").replace("⅛", "1/8").replace("⁄", "/")
    bonus = re.match(r"\+? ?(\d+)", parts["PB"])
    if rating := re.match(r"(\d{1,2})(/\d)?", text):
        usual = 2 + max(0, int(rating[1]) - 1) // 4
        draft.typed.append(f"CR={rating[0]}, PB={bonus[1] if bonus else usual}")
    elif bonus:
        draft.typed.append(f"PB={bonus[1]}")
    if points := re.search(r"XP (\d[\d,]*\d|\d)|(\d[\d,]*) XP", text):
        draft.fields["XP"] = points[1] or points[2]
    if prose := re.search(r"\) (\S+ .{30,})", f"{text} {parts['PB']}"):
        draft.notes = prose[1]


def _defences(draft: Draft, parts: dict[str, str]) -> None:
    """Read resistances, vulnerabilities and immunities, as an ability each or as two stats."""
    game = draft.game
    types, conditions = {t: t for t in game.damage_types}, {c: c for c in game.known_conditions}
    for label, name in (
        ("resist", "Resistances"),
        ("vulnerable to", "Vulnerabilities"),
        ("immune to", "Immunities"),
        ("Conditions", "Condition Immunities"),
    ):
        text, how = parts[label], "immune to" if label == "Conditions" else label
        first = not any(each.startswith("nonmagical=") for each in draft.typed)
        if label in ("resist", "immune to") and first and (plain := _MUNDANE.search(text)):
            draft.typed.append(f"nonmagical={'resistant' if label == 'resist' else 'immune'}")
            draft.typed += [f"bypass={plain[1]}"] * bool(plain[1])
            text = text.replace(plain[0], "")
        found, others = dict[str, list[str]](), False
        for group in text.split(";"):
            qualified = re.search(r"\bfrom\b", re.sub(r"\([^()]*\)", "", group))
            for word in filter(None, re.split(r" ?, ?(?:and )?| and ", group.strip(" .-"))):
                if not qualified and (kind := names.lookup(word, types)):
                    found.setdefault(name, []).append(f"{how} {kind}")
                elif how == "immune to" and (held := names.lookup(word, conditions)):
                    found.setdefault("Condition Immunities", []).append(f"{how} {held}")
                elif word.lower() != "none":
                    others = True
                    draft.fields[f"Other {name.lower()}"] = ", ".join(
                        filter(None, (draft.fields.get(f"Other {name.lower()}"), word))
                    )
        for ability, effects in found.items():
            draft.teach(ability, f"always: {'; '.join(effects)}", parts[label])
        if others:
            draft.as_text.append(f"{name.lower()}: {draft.fields[f'Other {name.lower()}']}")
