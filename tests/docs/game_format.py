"""The reference to a game file, from its schema and from the names that its checker gives."""

import re

from bot.custom import naming, throws
from bot.custom.definition import Definition, Roll, Value
from bot.custom.schema import schema

MEANINGS = {
    "trait": "What the rolled trait is worth, after `check.mod`",
    "score": "Its number on the sheet",
    "bonus": "All plain bonuses: typed, lasting, and from `modifiers`. If nothing reads it, it is added for you.",  # noqa: E501
    "difficulty": "The typed difficulty, or else `against`",
    "natural": "What the roll's first dice came to",
    "total": "The whole roll",
    "margin": "How far the total beat the difficulty by; below 0 if it fell short",
    "highs": "How many of the first dice show their highest face, dropped ones too",
    "ones": "How many of them show 1",
    "matched": "The most of them that are alike",
    "success": "Whether the band is a success",
    "critical": "Whether it is a critical success",
    "ranged": "Whether the attack is made from afar",
    "distance": "How far off the target is",
    "cover": "Whether the target is in cover",
    "elevation": "Whether the attacker has the high ground",
    "damage dice": "The weapon's dice, without its plain numbers",
    "best die": "The highest of the weapon's dice",
    "flanked": "Whether an ally of the attacker is beside the target; with no map, whether one can act",  # noqa: E501
    "pressed": "Whether a foe is beside the attacker, on a map",
    "reacted": "Whether the target took one of `reactions`. Only steps read it.",
    "amount": "The damage, as it stands",
    "raw": "Whether it skips all protection",
    "was down": "Whether the target had fallen already",
    "same blow": "Whether it is a further part of a blow that has already done harm",
    "over": "What no meter had room for",
    "took": "What this meter took; in `then`, what the first did",
    "side": "How many are on the target's side, with the target",
    "side down": "How many of those have fallen",
    "moved": "How far it has moved in this turn",
    "mapped": "Whether it is on a map",
    "base": "What the skill's stat is worth as a trait",
    "rank": "The sheet's rank in the skill",
    "count": "How many of the item are carried",
}

# Each place, the names that it is given, and what else it reads.
PLACES = (
    ("`let` and `against`", naming.BEFORE_A_ROLL, "Each modifier, and each earlier `let`"),
    ("`roll`", ("difficulty",), "All of the row above"),
    ("`bands`", naming.AFTER_A_ROLL, "All of the rows above"),
    ("`says`, `results`, `reactions`", naming.AFTER_A_BAND, "All above, and `attack.rolls`"),
    (
        "Those, in `attack`; its `trait` and `defence`",
        naming.IN_AN_ATTACK,
        '`target.NAME`, `weapon.NAME` and `weapon.has("NAME")`. A `roll` cannot read the target.',
    ),
    ("`attack.results`", naming.AFTER_A_REACTION, ""),
    ("`attack.range`, `targets`, `cost`", (), "`weapon.NAME`"),
    (
        "`damage.steps`, and `when` in `into`",
        (*naming.IN_DAMAGE, "critical"),
        "Each damage type, as 1 or 0; the attack's `let` and `rolls`, which are 0 for other damage",
    ),
    ("`does` in `into`; `damage.then`", (*naming.AFTER_DAMAGE, *naming.OF_ITS_SIDE), "As above"),
    ("`check.mod`", ("score",), ""),
    ("`skills.worth`", naming.IN_A_SKILL, ""),
    ("`derived`, with `per_item`", ("count",), "Each item stat"),
    ("`turns.rank`", ("total", "success"), ""),
    ("`turns.ends`", naming.AT_THE_END, ""),
)  # fmt: skip

# The keys that a file shares with a game's data folder.
_OF_FIGHTS = {
    "npcs": "Its NPCs.",
    "map": "Its map, if it has one.",
    "party": "The ready characters who are in it.",
    "name": "Its name.",
    "about": "What it is for, to tell the GM.",
    "count": "How many.",
    "variant": "Only for a game in Python.",
    "at": "Squares, such as C3.",
    "width": "In squares.",
    "height": "In squares.",
    "terrain": "Squares, by [kind](map.md).",
}
# The parts that share keys, which are listed once.
_BASES = {
    **dict.fromkeys(
        ("Modifier", "HouseRule"), ("Stat", [f.alias or k for k, f in Value.model_fields.items()])
    ),
    **dict.fromkeys(("NamedCheck", "Attack"), ("Check", list(Roll.model_fields))),
}
_SCALARS = {"integer": "number", "boolean": "true or false"}
_TEXTS = {200: "formula", 32: "name", 80: "name"}  # by their longest


def _code(words):
    return ", ".join(f"`{word.replace(' ', '_')}`" for word in words)


def _row(*cells):
    return f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |"


def _table(*heads):
    return ["", _row(*heads), f"|{'---|' * len(heads)}"]


def _takes(node):
    """A value's type, in words."""
    most = node.get("maxItems") or node.get("maxProperties")
    limit = f" (up to {most:,})" if most else ""
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if "anyOf" in node:
        return " or ".join(_takes(each) for each in node["anyOf"] if each.get("type") != "null")
    if "enum" in node or "const" in node:
        return " / ".join(f"`{word}`" for word in node.get("enum", [node.get("const")]) if word)
    if node["type"] == "array":
        return f"list of {_takes(node['items'])}{limit}"
    if node["type"] == "object":
        return f"by name{limit}: {_takes(node['additionalProperties'])}"
    return _SCALARS.get(node["type"]) or _TEXTS.get(node.get("maxLength"), "text")


def _parts(whole):
    """Each part, in the order in which it is first named."""
    order = ["Definition"]
    found = {"Definition": {k: v for k, v in whole.items() if k != "$defs"}, **whole["$defs"]}
    for name in order:
        yield name, found[name]
        order += [n for n in dict.fromkeys(re.findall(r"#/\$defs/(\w+)", str(found[name]))) if n not in order]  # fmt: skip  # noqa: E501


def _short(loose, part):
    """The key whose value may stand alone."""
    shapes = loose.get("anyOf", ())
    return next((k for k in part["properties"] if shapes and shapes[0]["properties"][k] is shapes[1]), "")  # fmt: skip  # noqa: E501


def lines():
    loose = schema()["$defs"]
    yield "\n## Keys"
    for name, part in _parts(Definition.model_json_schema()):
        yield f"\n### {'The file' if name == 'Definition' else name}\n"
        short = _short(loose.get(name, {}), part)
        told = " ".join(part.get("description", "").split())
        told += f" A value alone is its `{short}`." * bool(short)
        base, shared = _BASES.get(name, ("", ()))
        if base:
            told += f" It has {_code(shared)} as in [{base}](#{base.lower()}), and:"
        yield told.strip()
        yield from _table("Key", "Takes", "Default", "Is")
        for key, node in (each for each in part["properties"].items() if each[0] not in shared):
            usual = node.get("default")
            plain = usual and isinstance(usual, str | int)
            default = "needed" if key in part.get("required", ()) else f"`{usual}`" * bool(plain)
            yield _row(
                f"`{key}`", _takes(node), default, node.get("description") or _OF_FIGHTS[key]
            )
    yield "\n## Names in formulas\n"
    yield (
        "Every formula reads the sheet's stats, derived numbers, meters and skills, `METER.max`, "
        '`TRAIT.mod`, `npc`, `in_fight`, `has("condition")` and the house rules. '
        "In `damage` the sheet is the target's. These places read more:"
    )
    yield from _table("In", "Names", "And")
    yield from (_row(place, _code(given), more) for place, given, more in PLACES)
    yield from _table("Name", "Is")
    for name in dict.fromkeys(name for _, given, _ in PLACES for name in given):
        yield _row(_code([name]), MEANINGS[name])
    yield f"\nFor {_code(throws.TALLIES)}, the roll must start with one pool that does not explode."
    yield f"\nNothing that a file declares can be called {_code(sorted(naming.TAKEN))}."
