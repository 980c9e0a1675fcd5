"""Reads the numbers in a sentence: dice, distances and formulas."""

import re
from collections.abc import Iterator
from functools import reduce

from bot import dice
from bot.engine import formulas, names
from bot.engine.abilities import scope
from bot.engine.abilities.cursor import Cursor, Stuck
from bot.engine.abilities.sentences import ON_CRITICAL, ON_HIT, Amount
from bot.engine.formulas import MAX_DEPTH
from bot.engine.model import Refusal

MOST = 9_999
MOST_DICE = 100

_NUMBER = r"(?:\d++|\{[^{}\n]*\})"
_EXTRAS = r"(?:!(?:p(?![a-z]))?|(?:k[hlm]?|d[hls]|r[or]?|min|max|tl?|cs|xo|f)[<>=]{0,2}\d+)*"
_TERM = rf"(?:{_NUMBER}?d(?:{_NUMBER}|%|f){_EXTRAS}|{_NUMBER}d?)"
_ROLL = re.compile(rf"{_TERM}(?: *[-+*] *{_TERM})*(?!\w)", re.I)
_DIE = re.compile(r"(\d*)d(?![hls])", re.I)  # and not the d of dh, dl or ds
_PLAIN = re.compile(_NUMBER)
_NOT_WHOLE = re.compile(r"\d+(?:\.\d+(?![\d/d])|,\d{3}(?!\w))")
_AVERAGE = re.compile(r"\d+ ?\((?=\d*d\d[-+\dd ]*\))", re.I)  # as rulebooks print: 7 (2d6)
_BRACED = re.compile(r"\{([^{}]*)\}")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_BRACKETED = reduce(lambda inner, _: rf"\((?:[^()\n]|{inner})*\)", range(MAX_DEPTH), "(?!)")
_BARE = re.compile(
    rf'(?:"[^"\n]*"|{_BRACKETED}|\.(?=\w)|(?! +then\b)[^,:;.\n"(){{}}])+',
    re.I,
)
_SPOKEN = re.compile(r"(?:(?:the )?(\w+) (?:is|has) )?(not )?([^\W\d][\w ]*)", re.I)
_UNITS = {"m": r"m|metres?|meters?", "ft": r"ft|feet|foot|'", "yd": r"yd|yards?"}


def number(cursor: Cursor, *shown: str, least: int = 0) -> Amount | None:
    """A whole number, or one formula."""
    start = cursor.skip()
    if count := cursor.count(*_COUNTS):
        return str(count)
    if not (found := _PLAIN.match(cursor.text, start)):
        cursor.expect(shown)
        return None
    cursor.at = found.end()
    if part := _NOT_WHOLE.match(cursor.text, start):
        raise cursor.mistake(start, "Write a whole number, with no point or comma.", part.end())
    if found[0].startswith("{"):
        return f"{{{_checked(cursor, found[0][1:-1], start)}}}"
    if not least <= int(found[0]) <= MOST:
        raise cursor.mistake(start, f"That number is from {least} to {MOST:,}.")
    return str(int(found[0]))


def roll(cursor: Cursor, *shown: str, least: int = 0) -> Amount | None:
    """Dice or a number, with formulas for any of its numbers."""
    start = cursor.skip()
    if average := _AVERAGE.match(cursor.text, start):
        cursor.at = average.end()
        inner = roll(cursor)
        return inner if cursor.take(r"\)") else None
    found = _ROLL.match(cursor.text, start)
    if not found or found[0].isdecimal():
        plain = number(cursor, *shown, least=least)
        if plain is None or not cursor.text[cursor.at : cursor.at + 1].isalnum():
            return plain
        cursor.at = start
        return None
    cursor.at = found.end()
    pieces = _BRACED.split(found[0])
    pieces[::2] = (piece.lower().replace(" ", "") for piece in pieces[::2])
    pieces[1::2] = (f"{{{_checked(cursor, piece, start)}}}" for piece in pieces[1::2])
    text = "".join(pieces)
    sample = _BRACED.sub("2", text)
    try:
        expression = dice.parse(sample)
        dice.require_rollable(expression)
    except dice.DiceError as error:
        raise cursor.mistake(start, str(error).splitlines()[0]) from None
    if expression.label or expression.target:
        raise cursor.mistake(start, "Give dice or a number, such as 2d6+1.")
    if dice_in(sample) > MOST_DICE:
        raise cursor.mistake(start, f"An ability rolls at most {MOST_DICE} dice at once.")
    return text if sample != text else str(expression).replace(" ", "")


def times(cursor: Cursor) -> Amount | None:
    """`once`, `twice` or `thrice`, as a number."""
    return str(count) if (count := cursor.count("once", "twice", "thrice")) else None


def dice_in(notation: str) -> int:
    return sum(int(count or 1) for count in _DIE.findall(notation))


def doubled(notation: str) -> str:
    """Double the count of each die in some notation, for a critical hit."""
    return _DIE.sub(lambda die: f"{2 * int(die[1] or 1)}d", notation)


def tidied(notation: str) -> str:
    """Drop the brackets, the `+0` and the `+(-1)` that formulas leave in a sum."""
    notation = re.sub(r"^\(([-+\dd]+)\)(?=$|[-+])", r"\1", notation)
    return re.sub(r"\+0(?=$|[-+])|\+\((-\d+)\)(?=$|[-+])", lambda term: term[1] or "", notation)


def needed(amount: Amount | None) -> Amount:
    """Give an amount that must be there, or else raise `Stuck`."""
    if amount is None:
        raise Stuck
    return amount


def distance(cursor: Cursor, example: int = 3, least: int = 1) -> Amount:
    """A distance in the game's unit. Squares are turned into it, and another unit is refused."""
    game, start = cursor.game, cursor.skip()
    amount = needed(number(cursor, str(example * game.square), least=least))
    if cursor.take("-?(?:squares?|spaces?|tiles?)"):
        if not amount.isdigit():
            raise cursor.mistake(start, f"A formula gives a distance in {game.unit}, not squares.")
        return str(min(int(amount) * game.square, MOST))
    if not cursor.take(f"-?(?:{_UNITS.get(game.unit, re.escape(game.unit))})") and cursor.take(
        f"-?(?:{'|'.join(_UNITS.values())})"
    ):
        square = f"A square is {game.square} {game.unit}."
        raise cursor.mistake(start, f"Distances here are in {game.unit}, or squares. {square}")
    return amount


def proviso(cursor: Cursor) -> str:
    """The formula after `if`, in braces or not. `if poisoned` asks about a condition."""
    start = cursor.skip()
    found = _BRACED.match(cursor.text, start) or _BARE.match(cursor.text, start)
    if not found:
        values = (name.replace(" ", "_").replace("-", "_") for name in cursor.words.shown("meter"))
        asked = (f'has("{name}")' for name in cursor.words.shown("condition"))
        cursor.expect([*(f"{name} >= 1" for name in values), *asked])
        raise Stuck
    cursor.at, typed = found.end(), found[0].strip("{} ")
    spoken = _SPOKEN.fullmatch(typed)
    condition = spoken and cursor.words.known["condition"].get(names.fold(spoken[3]))
    if spoken and condition and names.fold(typed) not in cursor.words.known["value"]:
        who = (spoken[1] or "it").lower()
        typed = f'{spoken[2] or ""}{f"{who}." * (who != "it")}has("{condition}")'
    return _checked(cursor, typed, start)


def _checked(cursor: Cursor, typed: str, start: int) -> str:
    """Give a formula's regular form. Refuses one that is malformed or has an unknown name."""
    try:
        formula = formulas.read(typed)
        if not cursor.words.lenient:
            hit = cursor.clauses.get("trigger") in (ON_HIT, ON_CRITICAL)
            given = cursor.game.hit_values if hit else ()
            words = cursor.words.plus("value", given) if given else cursor.words
            scope.require_known(words, formula)
    except Refusal as refusal:
        raise cursor.mistake(start, str(refusal)) from None
    return formula.text


def formulas_in(amount: Amount) -> Iterator[formulas.Formula]:
    return map(formulas.read, _BRACED.findall(amount))


def filled(amount: Amount, lookup: formulas.Lookup) -> str:
    """The notation, with its formulas worked out. A count of no dice is 0."""
    if "{" not in amount:
        return amount

    def worked(found: re.Match[str]) -> str:
        formula = formulas.read(found[1])
        if "d" in (amount[found.end() : found.end() + 1], amount[: found.start()][-1:]):
            return str(max(0, formula.number(lookup)))
        value = formula.value(lookup)
        text = value.notation if isinstance(value, formulas.Dice) else str(value)
        return text if text.isdigit() or found[0] == amount else f"({text})"

    return re.sub(rf"\b0d(?:\d+|%|f)?{_EXTRAS}", "0", _BRACED.sub(worked, amount))


def whole(amount: Amount, lookup: formulas.Lookup) -> int:
    """What a number or one formula comes to, with any sign in front of it."""
    if "{" not in amount:
        return int(amount)
    sign = -1 if amount.startswith("-") else 1
    return sign * formulas.read(amount.lstrip("+-")[1:-1]).number(lookup)
