"""Reads one dice term, such as `4d6kh3`, with its modifiers."""

import re
from dataclasses import replace

from bot.dice.errors import MAX_DICE, MAX_SIDES
from bot.dice.scanner import Scanner
from bot.dice.tree import COUNTS, EXPLOSIONS, KEEPS, PARITIES, SORTS, Dice, Kind, Modifier

# Words that take a number of dice, which is 1 if none is given.
_RANKS: dict[str, Kind] = {
    **dict.fromkeys(("k", "kh"), "kh"),
    **dict.fromkeys(("d", "dl", "pl"), "dl"),
    **dict.fromkeys(("dh", "ph"), "dh"),
    "kl": "kl",
}
_NUMBERED: dict[str, Kind] = {
    **dict.fromkeys(("min", "mi"), "min"),
    **dict.fromkeys(("max", "ma"), "max"),
    **{kind: kind for kind in ("km", "roh", "rol", "rah", "ral")},
}
# Each word's kind, and the comparison that a bare number after it means.
_TESTS: dict[str, tuple[Kind, str]] = {
    "!": ("!", "="),
    "!!": ("!!", "="),
    "!p": ("!p", "="),
    "!!p": ("!!p", "="),
    "e": ("!", ">="),
    "ie": ("!", ">="),
    "xo": ("xo", "="),
    "ra": ("ra", "="),
    "ro": ("ro", "="),
    "rr": ("rr", "="),
    "ir": ("rr", "<="),
    "rg": ("ro", ">="),
    "irg": ("rr", ">="),
    "u": ("u", "="),
    "uo": ("uo", "="),
    "p": ("p", "="),
    "t": ("cs", ">="),
    "tl": ("cs", "<="),
    "cs": ("cs", "="),
    "ds": ("ds", ">="),
    "f": ("f", "<="),
    "df": ("f", "="),
}
_ON_HIGHEST = (*EXPLOSIONS, "e", "ie", "xo")
_ON_LOWEST = ("ro", "rr", "ir")
_ALONE: dict[str, Modifier] = {
    **dict.fromkeys(("s", "sa"), Modifier("s")),
    "sd": Modifier("sd"),
    "u": Modifier("u"),
    "uo": Modifier("uo"),
    **{parity: Modifier("cs", 0, parity) for parity in PARITIES},
}
MODIFIER_WORDS = {*_RANKS, *_NUMBERED, *_TESTS, *_ALONE}
TRAILERS = {
    "wild": "wild",
    "w": "wild",
    "adv": "adv",
    "advantage": "adv",
    "dis": "dis",
    "disadv": "dis",
    "disadvantage": "dis",
}
# After a space and with no number, these are units or words: 2d6 km, 1d6 odd jobs.
_ALSO_WORDS = ("km", "mi", "min", "max", "ma", "rol", "roh", "rah", "ral", "ra", *PARITIES)


def _either(*words: str) -> str:
    return "|".join(sorted((word for word in words if word.isalpha()), key=len, reverse=True))


_END_OF_WORD = r"(?![^\W\d_])"
_NUMBERLESS = _either(*_ALONE, "w", "ro", "rr", "xo", "kh", "kl", "dh", "dl")
# Modifiers that need no number run together, as in 4d6wkh3. Few words look like that.
_RUN = rf"(?:{_NUMBERLESS})*(?:(?:{_either(*MODIFIER_WORDS)})(?=[0-9<>=])|(?:{_NUMBERLESS}))"
_FIRST_OF_RUN = re.compile(rf"({_NUMBERLESS})(?={_RUN}{_END_OF_WORD})")
_D = re.compile(
    rf"\s*d(\s*%|\s*f)?(?=(?:{_either(*MODIFIER_WORDS, 'w', 'r', 'x', 'cf', 'mt')}|{_RUN})?"
    rf"{_END_OF_WORD})|w(%)?(?(2)|(?=[0-9]))"
)
_WORD = re.compile(rf"(\s*)([^\W\d_]+|!!?(?:p(?=(?:{_RUN}|r|k|d)?{_END_OF_WORD}))?)")
_LABEL_MARK = re.compile(r"\s+!\s")
_MORE_ARITHMETIC = re.compile(r"\s*(?:[-+*/)}\[]|,\s*[0-9(]|,\s*d[0-9])")
_DIGIT = re.compile(r"[0-9]")
_BANG = re.compile(r"\s*!")
_MINUS = re.compile(r"\s*-")
_MORE_WORD = re.compile(r"[-'’.][^\W\d_]")
_MORE_WORDS = re.compile(rf"\s+(?!(?:{_either(*MODIFIER_WORDS, *TRAILERS)}){_END_OF_WORD})[^\W\d_]")
_HIGH, _LOW = "highest|high|best|top", "lowest|low|worst|bottom"
_COUNTED = ("one", "two", "three", "four", "five", "six")
_COUNT = rf"[0-9]{{1,4}}|{'|'.join(_COUNTED)}"
IN_WORDS = re.compile(
    rf"[\s,]*\b(keep|drop)(?: +the)?(?: +({_COUNT}))?"
    rf"(?: +(?:({_HIGH})|({_LOW})|(middle))(?: +({_COUNT}))?)?(?: +(?:die|dice|rolls?))?\b"
)
_LESS_ONE = re.compile(r"\s*-\s*([lh])(?![\w'’]|\s+[^\W\d_])")
_PHRASE_ENDS = re.compile(r"\s*(?:$|[-+*/)}\[;#,<>=!])")
_ONLY_ONE = {
    "cs": "These dice already count successes. For some to count twice, use ds: 5d10t7ds10.",
    "ds": "These dice already count some successes twice.",
    "f": "These dice already count failures.",
}


def read_dice(scanner: Scanner, count: int | None, start: int) -> Dice | None:
    """The dice term at the cursor, whose count has been read; None if there is no `d`."""
    letter = scanner.take(_D)
    if not letter:
        return None
    special = (letter[1] or letter[2] or "").strip()
    sides = {"%": 100, "f": 3}[special] if special else scanner.number()
    dice = Dice(1 if count is None else count, 6 if sides is None else sides, (), special == "f")
    if dice.count > MAX_DICE:
        raise scanner.error(f"Roll at most {MAX_DICE:,} dice.", start)
    if not 1 <= dice.sides <= MAX_SIDES:
        raise scanner.error(f"A die has from 1 to {MAX_SIDES:,} sides.", start)
    return modified(scanner, dice)


def modified(scanner: Scanner, dice: Dice) -> Dice:
    """The dice, with all the modifiers at the cursor."""
    first = scanner.at
    while not scanner.peek(_LABEL_MARK):
        start = scanner.at
        changed = _in_words(scanner, dice)
        if changed is None and (found := scanner.take(_WORD)):
            word, attached = found[2], not found[1]
            known = word in MODIFIER_WORDS or word in TRAILERS or word in ("sf", "us")
            if attached and not known and (run := _FIRST_OF_RUN.match(scanner.text, start)):
                word, scanner.at = run[1], run.end()
            changed = _modify(scanner, dice, word, attached)
        if changed is None:
            scanner.at = start
            break
        dice = changed
    return _finished(scanner, dice, first) if dice.modifiers else dice


def with_trailer(dice: Dice, trailer: str) -> Dice | None:
    """The term with `wild`, `adv` or `dis` applied; None if that word does not fit it."""
    if trailer == "wild":
        if dice.sides != 6 or Modifier("w") in dice.modifiers:
            return None
        return replace(dice, modifiers=(Modifier("w"), *dice.modifiers))
    if (dice.count, dice.sides) != (1, 20):
        return None
    keep = Modifier("kh" if trailer == "adv" else "kl", 1)
    last = dice.having(*COUNTS, *SORTS)
    others = (modifier for modifier in dice.modifiers if modifier not in last)
    return replace(dice, count=2, modifiers=(*others, keep, *last))


def _in_words(scanner: Scanner, dice: Dice) -> Dice | None:
    """Read `drop lowest`, `keep highest 3` or `-L`."""
    start = scanner.at
    if less := scanner.take(_LESS_ONE):
        return _with(scanner, dice, Modifier(_RANKS[f"d{less[1]}"], 1), start)
    found = scanner.peek(IN_WORDS)
    if not found:
        return None
    verb, before, high, low, middle, after = found.groups()
    # In "1d20 keep low" and "2d6 drop two guards", the words say what the roll is for.
    ends = _PHRASE_ENDS.match(scanner.text, found.end())
    plain = (high or low or "").endswith("est") or (ends and (before or high or low or middle))
    if not plain or (dice.count == 1 and not dice.modifiers) or (middle and verb == "drop"):
        return None
    scanner.at = found.end()
    count = before or after or "1"
    number = _COUNTED.index(count) + 1 if count in _COUNTED else int(count)
    kind = "km" if middle else _RANKS[verb[0] + ("h" if high else "l" if low else "")]
    return _with(scanner, dice, Modifier(kind, number), start)


def _modify(scanner: Scanner, dice: Dice, word: str, attached: bool) -> Dice | None:
    start = scanner.at - len(word)
    if word in TRAILERS:
        here = attached or scanner.peek(_MORE_ARITHMETIC)
        return with_trailer(dice, TRAILERS[word]) if here else None
    if word == "sort" and scanner.peek(_MORE_ARITHMETIC):
        word = "s"
    if word in _RANKS:
        if word == "d" and not attached and not _drops(scanner, dice):
            return None
        number = scanner.number()
        typed = word if number is None else f"{word}{number}"
        modifier = Modifier(_RANKS[word], 1 if number is None else number, "", typed)
    elif word in MODIFIER_WORDS:
        found = _read_numbered(scanner, dice, word) or _read_bare(scanner, dice, word, attached)
        if found is None:
            if attached and word in ("min", "mi", "max", "ma", "t", "tl", "cs", "df", "rg", "irg"):
                raise scanner.error(f"“{word}” needs a number after it, such as {word}2.")
            return None
        modifier = found
    else:
        return None
    return _with(scanner, dice, modifier, start)


def _drops(scanner: Scanner, dice: Dice) -> bool:
    """Whether a `d` after a space drops dice, as in `4d6 d1`. In `1d20 d4`, a + is missing."""
    return scanner.text[scanner.at : scanner.at + 2].rstrip(" +-*/;") == "1" and dice.count != 1


def _read_numbered(scanner: Scanner, dice: Dice, word: str) -> Modifier | None:
    if word in _NUMBERED:
        number = scanner.number()
        return None if number is None else Modifier(_NUMBERED[word], number)
    if word not in _TESTS:
        return None
    kind, bare = _TESTS[word]
    # In 1d6!!!=6, the last ! is a second explosion.
    comparison = "" if word[0] == "!" and scanner.peek(_BANG) else scanner.comparison()
    if word[0] == "!" and not comparison and not scanner.peek(_DIGIT):
        return None
    sign = -1 if comparison and scanner.take(_MINUS) else 1
    number = scanner.number()
    if number is None:
        if comparison:
            raise scanner.error(f"“{word}{comparison}” needs a number after it.")
        return None
    if word == "ir" and not comparison and number == dice.faces[0]:
        bare = "="
    return Modifier(kind, sign * number, comparison or bare, word + comparison)


def _read_bare(scanner: Scanner, dice: Dice, word: str, attached: bool) -> Modifier | None:
    """A modifier that has no number, unless it is more likely the start of a label."""
    if word[0] != "!" and not attached:
        if word in _ALSO_WORDS or scanner.peek(_MORE_WORD):
            return None
        if word in _ALONE and scanner.peek(_MORE_WORDS):
            return None
    if word in _ALONE:
        return None if scanner.peek(_DIGIT) else _ALONE[word]
    if word in _ON_HIGHEST:
        return Modifier(_TESTS[word][0], dice.faces[-1], "=", word)
    if word in _ON_LOWEST:
        return Modifier(_TESTS[word][0], dice.faces[0], "=", word)
    if word == "ds" and (counting := dice.having("cs")):
        return replace(counting[0], kind="ds", word="") if counting[0].number else None
    return None


def _with(scanner: Scanner, dice: Dice, modifier: Modifier, start: int) -> Dice:
    """The dice with one more modifier, if that leaves something to roll, and an end to it."""
    kind, faces = modifier.kind, dice.faces
    if kind in (*EXPLOSIONS, "rr") and modifier.matching(faces) == len(faces):
        raise scanner.error("Every face would roll again, so this would never end.", start)
    if kind == "u" and not modifier.comparison and dice.count > dice.sides:
        raise scanner.error("There are too few faces for each die to differ. Try uo.", start)
    if kind in COUNTS and dice.having(kind):
        raise scanner.error(_ONLY_ONE[kind], start)
    dice = Dice(dice.count, dice.sides, (*dice.modifiers, modifier), dice.fudge)
    if kind in KEEPS and dice.count:
        left = range(dice.count)
        for keep in dice.having(*KEEPS):
            left = keep.kept(left)
        if not left:
            raise scanner.error("That drops every die. Keep at least one.", start)
    return dice


def _finished(scanner: Scanner, dice: Dice, start: int) -> Dice:
    """Settle what depends on the other modifiers: `f` and `ds` need a count, and a sort is last."""
    extras, counting = dice.having("f", "ds"), dice.having("cs")
    if extras and not counting:
        target = max(dice.faces[-1] * 3 // 4, 1) if dice.sides < MAX_SIDES else 4
        reason = (
            f"“{extras[0].kind}” changes a count of successes, so it needs a target too, as in "
            f"t{target}{extras[0]}. As a label, put it after a #."
        )
        raise scanner.error(reason, start)
    if not extras and not dice.having(*SORTS):
        return dice
    under = bool(counting) and counting[0].comparison in ("<", "<=")
    modifiers = [
        replace(m, comparison="<=") if under and m.word == "ds" else m
        for m in dice.modifiers
        if m.kind not in SORTS
    ]
    return replace(dice, modifiers=(*modifiers, *dice.having(*SORTS)[-1:]))
