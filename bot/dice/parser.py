"""A Pratt parser for dice notation."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.dice.errors import MAX_DEPTH, MAX_DICE, MAX_REPEATS, MAX_SIDES, DiceError, NoOperand
from bot.dice.labels import ANY_DICE, check_label
from bot.dice.limits import bounds
from bot.dice.roller import sized
from bot.dice.scanner import Scanner
from bot.dice.terms import TRAILERS, modified, read_dice, with_trailer
from bot.dice.tree import (
    COUNTS,
    FUNCTIONS,
    KEEPS,
    ROUNDINGS,
    Binary,
    Call,
    Computed,
    Dice,
    Expression,
    Group,
    Node,
    Number,
    Unknown,
    Wrapped,
    dice_terms,
    nodes,
    swap,
)

_POWER = {"+": 1, "-": 1, "*": 2, "/": 2, "//": 2, "%": 2}
_OPERATOR = re.compile(r"\s*([-+*%]|//?)")
# Most operands are a bare number or dice with no spaces, and need none of the other checks.
_PLAIN_OPERAND = re.compile(r"\s*([0-9]{1,12}(d[0-9][a-z0-9]*)?)(?=\s*(?:[+*/)]|-(?!\s*[lh]))|\Z)")
_SIGNS = re.compile(r"[-+\s]*")
_OPENING = re.compile(r"\s*([-+]|[0-9]+ )d[0-9%]")
_OPEN = re.compile(r"([a-z]+\s*)?(\()|\{")
_CLOSE = {"(": re.compile(r"\s*\)"), "{": re.compile(r"\s*\}")}
_INSIDE = re.compile(r"\s*[a-z.][^,)}]*")
_COMMA = re.compile(r"\s*,")
_COUNTED = re.compile(r"d[0-9%f]|w[0-9]")
_COMPUTED_SIDES = re.compile(r"d(?=\(\s*(?:[-(@]|d[0-9]|[0-9]+(?![0-9]|st|nd|rd|th)|[a-z]+\())")
_TAG = re.compile(r"\s*\[([^\[\]]*)\]")
_VARIABLE = re.compile(r"@([\w.]+)")
_TRAILER = re.compile(rf"\s*({'|'.join(TRAILERS)})(?![^\s;#<>=≤≥])")
_BRACKETED_TRAILER = re.compile(r"\s*\((adv|advantage|dis|disadv|disadvantage)\)")
_LAST_TRAILER = re.compile(r"\s(?:with\s+(?=(?:dis)?adv)|(?=(?:adv|dis)\b))([a-z]+)\s*$")
_SORT = re.compile(r"\s*sort(?:ed)?(?=\s*(?:$|[;#]|!\s))")
_END = re.compile(r"\s*$")
_SEPARATOR = re.compile(r"[\s;]*")
_FRONT_LABEL = re.compile(
    rf"\s*\((?![^()]*(?:{ANY_DICE}|@))([^()]*[^\W\d_][^()]*)\)(?=\s+[\w({{@]|\s+[-+]d[0-9%]|[0-9])"
)
_HASH_LABEL = re.compile(r"\s*#(.*)", re.DOTALL)
_BANG_LABEL = re.compile(r"\s+!\s([^;]*)")
_WORDS = re.compile(r"(?:(?!\s!\s)[^;#])*")
_REPEAT = re.compile(
    r"\s*([0-9]+)\s*(?:[x#](?=[-+({\s]*(?:[0-9@]|d\s*[0-9%f]|w[0-9]|[a-z]+\())"
    r"(?=[^;#]*(?:@|[0-9)]\s*d(?![a-z]{3})|d\s*[0-9%f]|w[0-9]))"
    r"|x(?=\s+[-+({]*[^\W\d_]|\()|(?<=[0-9])#(?=[^\W\d_]))"
)
_FLAG = re.compile(r"(p|s|ul|nr)\s+(?=[0-9(]|d[0-9])")
_COMMAND = re.compile(r"\s*[!/]r(?:oll)?\s+")  # another bot's, typed from habit
_OTHER_COMMAND = re.compile(r"[!/]([a-z]+)\s")
_INSTEAD = {
    **dict.fromkeys(("gmroll", "gmr", "gr"), "Use visibility:gm"),
    **dict.fromkeys(("blindroll", "broll", "br"), "Use visibility:blind"),
    **dict.fromkeys(("selfroll", "sr"), "Use visibility:private"),
    **dict.fromkeys(("rr", "multiroll"), "To repeat, write 6x before the dice"),
}
_BARE_STAT = re.compile(r"(?:@\{)?([a-z]{2,20})")
_NO_OPERAND = "Expected dice or a number, such as 2d6+1. A label goes after a #."
_NO_POWERS = "There are no powers here. Multiply instead, as in 3*3."


class Span(NamedTuple):
    """Where the arithmetic of one roll stands in the text."""

    start: int
    end: int
    expression: Expression


@lru_cache(maxsize=2048)
def parse(text: str) -> Expression:
    """One expression. Raises `DiceError`."""
    expressions = parse_several(text)
    if len(expressions) > 1:
        raise DiceError("Only one roll fits here. Several at once work in /roll.")
    return expressions[0]


def parse_several(text: str, variable: Callable[[str], str] | None = None) -> list[Expression]:
    """Every roll in the text, with repeats written out. Raises `DiceError`."""
    parser = _Parser(text)
    parser.variable = variable
    return parser.several()


def outline(text: str) -> list[Span]:
    """Each roll in the text, repeats too, with any `@name` left unknown. Raises `DiceError`."""
    parser = _Outliner(text)
    return [parser.spans[id(expression)] for expression in parser.several()]


@lru_cache(maxsize=1024)
def _known_term(text: str) -> Dice | None:
    """Read a text that is one sound dice term, and remember it.

    Anything else gives None, so that its error is raised from its real place.
    """
    scanner = Scanner(text)
    try:
        dice = read_dice(scanner, scanner.number(), 0)
    except DiceError:
        return None
    return dice if scanner.at == len(text) else None


class _Parser(Scanner):
    """Reads the rolls in one text, counting their dice against the limit."""

    variable: Callable[[str], str] | None = None
    dice = 0
    exact = False  # inside a rounding, where a division keeps its fraction
    sum_start = sum_end = 0

    def several(self) -> list[Expression]:
        expressions: list[Expression] = []
        self.take(_COMMAND)
        while not expressions or not self.peek(_END):
            front = self.front_label()
            repeat = self.take(_REPEAT)
            times = int(repeat[1]) if repeat else 1
            if times < 1 or len(expressions) + times > MAX_REPEATS:
                raise DiceError(f"Make from 1 to {MAX_REPEATS} rolls at once.")
            before = self.dice
            expressions += [self.expression(front or (repeat and self.front_label()))] * times
            self.dice += (self.dice - before) * (times - 1)
            if self.dice > MAX_DICE:
                raise DiceError(f"A roll can use at most {MAX_DICE:,} dice.")
            if self.at == len(self.text):
                break
            self.take(_SEPARATOR)
        return expressions

    def front_label(self) -> re.Match[str] | None:
        """The words of `(Sneak) 1d20`, unless they are notation."""
        if "(" not in self.text or not (found := self.peek(_FRONT_LABEL)):
            return None
        try:
            parse(found[0])
        except DiceError:
            self.at = found.end()
            return found
        return None

    def expression(self, front: re.Match[str] | None) -> Expression:
        start = self.sum_start = self.at
        opened = _OPENING.match(self.text, start)
        root = self.sum(0, 0)
        self.sum_end = self.at
        if self.at == len(self.text) and not front and not opened:
            return Expression(root)
        root = self.trailers(root)
        comparison = self.comparison()
        target = self.sum(0, 0) if comparison else None
        root = self.trailers(root)
        sort = bool(self.take(_SORT))

        words_at = self.at
        self.take(_WORDS)
        check_label(self, Expression(root, comparison, target), start, words_at)
        words_end = self.at
        last = _LAST_TRAILER.search(self.text, words_at, words_end)
        if last and last[1] in TRAILERS and (len(last[1]) == 3 or self.fits(root, last)):
            root, words_end = self.apply(root, last), last.start()
        label = self.typed[words_at:words_end].strip(" ,:")
        if front:
            label = f"{self.typed[front.start(1) : front.end(1)]} {label}"
        if marked := self.take(_BANG_LABEL) or self.take(_HASH_LABEL):
            label += " " + self.typed[marked.start(1) : marked.end(1)]
        opening = opened[1].strip() if opened else ""
        return Expression(root, comparison, target, " ".join(label.split()), sort, opening)

    def sum(self, power: int, depth: int) -> Node:
        left = self.operand(depth)
        while (found := _OPERATOR.match(self.text, self.at)) and _POWER[found[1]] > power:
            self.at, symbol = found.end(), found[1]
            right = self.sum(_POWER[symbol], depth)
            left = Binary(symbol[0], left, right, found.start(1), self.exact and symbol == "/")
            if self.exact and symbol == "//":
                left = Call("floor", (replace(left, exact=True),))
        return left

    def operand(self, depth: int) -> Node:
        if plain := _PLAIN_OPERAND.match(self.text, self.at):
            if not plain[2]:
                self.at = plain.end()
                return Number(int(plain[1]))
            if dice := _known_term(plain[1]):
                self.at, self.dice = plain.end(), self.dice + dice.count
                return dice
        signs = self.take(_SIGNS)
        node = self.atom(depth)
        while tag := self.take(_TAG):
            node = Wrapped(node, after=f" [{self.typed[tag.start(1) : tag.end(1)].strip()}]")
        if self.text.startswith("^", self.at):
            raise self.error(_NO_POWERS)
        return Wrapped(node, "-") if signs and signs[0].count("-") % 2 else node

    def atom(self, depth: int) -> Node:
        start = self.at
        count = self.number()
        if self.peek(_COMPUTED_SIDES):
            return self.computed(Number(1 if count is None else count), depth, start)
        if dice := read_dice(self, count, start):
            self.dice += dice.count
            return dice
        if count is not None:
            return Number(count)
        if bracket := self.take(_OPEN):
            node = self.bracketed(bracket, depth)
            counted = self.peek(_COUNTED) or self.peek(_COMPUTED_SIDES)
            return self.computed(node, depth, start) if counted else node
        if name := self.take(_VARIABLE):
            return self.named(name[1], start)
        if flag := self.peek(_FLAG):
            instead = "Use visibility:private" if flag[1] == "p" else "Every die is shown"
            reason = f"{instead}, and leave out “{flag[1]}”: {self.typed[flag.end() :]}"
        elif self.text.startswith("**", max(start - 1, 0)):
            reason = _NO_POWERS
        elif (other := self.peek(_OTHER_COMMAND)) and other[1] in _INSTEAD:
            reason = f"{_INSTEAD[other[1]]}, and leave out “{other[0].strip()}”."
        elif start and self.text[:start].rstrip().endswith("+") and (stat := self.peek(_BARE_STAT)):
            reason = f"{_NO_OPERAND} A number from your sheet is @{stat[1]}."
        elif self.text.startswith("[[") and self.text.endswith("]]") and not start:
            reason = f"Leave out the double brackets: {self.typed[2:-2]}"
        elif self.text.startswith("[[", start):
            reason = "Use round brackets for a roll inside a roll: (1d4)d6."
        else:
            reason = _NO_OPERAND
        raise NoOperand(reason, self.typed, start)

    def named(self, name: str, start: int) -> Node:
        if self.variable is None:
            raise self.error("Values from a sheet work only in /roll, in a campaign.", start)
        value = parse(self.variable(name)).root
        if isinstance(value, Binary):
            value = Wrapped(value, "(", ")")
        return Wrapped(value, after=f" [{name}]")

    def bracketed(self, bracket: re.Match[str], depth: int) -> Node:
        """What follows an opening bracket: a sum, a group, or a function's arguments."""
        start, name, opening = bracket.start(), (bracket[1] or "").strip(), bracket[2] or "{"
        if name and name not in FUNCTIONS:
            reason = f"The functions are {', '.join(FUNCTIONS)}. A label goes after a #."
            raise NoOperand(reason, self.typed, start)
        if depth >= MAX_DEPTH:
            raise self.error(f"Brackets can go at most {MAX_DEPTH} deep.", start)
        outer, self.exact = self.exact, self.exact or name in ROUNDINGS
        members = [self.sum(0, depth + 1)]
        while self.take(_COMMA):
            members.append(self.sum(0, depth + 1))
        self.exact = outer
        if not self.take(_CLOSE[opening]):
            stopped = self.at
            self.take(_INSIDE)
            check_label(self, Expression(members[-1]), bracket.end(), stopped)
            self.at = stopped
            if self.comparison():
                reason = "A test goes last, outside any brackets. To count a die, use t: 1d20t15."
                raise self.error(reason, stopped)
            raise self.error("A closing bracket is missing.")
        if name:
            if (len(members) > 1) != (name in ("min", "max")):
                example = "1d6, 3" if len(members) == 1 else "1d6/2"
                raise self.error(f"Write {name} as in {name}({example}).", start)
            return Call(name, tuple(members))
        if len(members) == 1 and opening == "(":
            return Wrapped(members[0], "(", ")")
        return self.group(members)

    def group(self, members: list[Node]) -> Node:
        """The group whose closing bracket has just been read, with its modifiers."""
        start = self.at
        size = len(members) if len(members) > 1 else MAX_DICE
        modifiers = modified(self, Dice(size, MAX_SIDES)).modifiers
        if any(modifier.kind not in (*KEEPS, *COUNTS, "p") for modifier in modifiers):
            reason = "A group can keep, drop and count. Put the rest on its dice: {1d8!, 1d6!}kh1."
            raise self.error(reason, start)
        if len(members) == 1 and modifiers:
            reason = (
                "Put a comma between the rolls of a group, as in {1d8, 1d6, 1d6}kh2. "
                "Dice of one kind need no group: 4d6kh3."
            )
            raise self.error(reason, start)
        return Group(tuple(members), modifiers)

    def computed(self, count: Node, depth: int, start: int) -> Node:
        """The dice at the cursor, whose count or sides is in brackets."""
        sides = None
        if self.take(_COMPUTED_SIDES) and (bracket := self.take(_OPEN)):
            sides = self.bracketed(bracket, depth)
        parts = [count, *[sides] * bool(sides)]
        fixed = [bounds(part)[0] for part in parts if part and _is_plain(part)]
        if len(fixed) == len(parts):
            size = sized(Computed(count, sides, Dice(1, 1)), *fixed)
            plain = modified(self, size) if sides else read_dice(self, size.count, start)
            self.dice += size.count
            return plain or count
        try:
            unknown = any(isinstance(node, Unknown) for node in nodes(count))
            most = MAX_DICE if unknown else min(max(int(bounds(count)[1]), 2), MAX_DICE)
        except DiceError:
            most = MAX_DICE
        # Modifiers are read as for a pool of any size, which the roll alone will tell.
        dice = modified(self, Dice(0, MAX_SIDES)) if sides else read_dice(self, 0, start)
        return Computed(count, sides, replace(dice, count=most)) if dice else count

    def trailers(self, root: Node) -> Node:
        while word := self.take(_TRAILER) or self.take(_BRACKETED_TRAILER):
            root = self.apply(root, word)
        return root

    def fits(self, root: Node, word: re.Match[str]) -> list[tuple[Dice, Dice]]:
        """Each term that a trailing word could apply to, and what it would become."""
        trailer = TRAILERS[word[1]]
        return [(old, new) for old in dice_terms(root) if (new := with_trailer(old, trailer))]

    def apply(self, root: Node, word: re.Match[str]) -> Node:
        fits = self.fits(root, word)
        if len(fits) != 1:
            needs = "set of d6" if TRAILERS[word[1]] == "wild" else "single d20"
            reason = f"“{word[1]}” needs exactly one {needs}. As a label, put it after a #."
            raise self.error(reason, word.start(1))
        return swap(root, *fits[0])


class _Outliner(_Parser):
    """A parser that also notes where each roll stands, and looks up no `@name`."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.spans: dict[int, Span] = {}

    def expression(self, front: re.Match[str] | None) -> Expression:
        expression = super().expression(front)
        self.spans[id(expression)] = Span(self.sum_start, self.sum_end, expression)
        return expression

    def named(self, name: str, start: int) -> Node:
        return Unknown(1, name)


def _is_plain(node: Node) -> bool:
    """Whether it is arithmetic on typed numbers alone, whose bounds are its value."""
    return all(
        type(each) is Number
        or (isinstance(each, Binary) and each.symbol != "%")
        or (isinstance(each, Wrapped) and "[" not in each.after)
        for each in nodes(node)
    )
