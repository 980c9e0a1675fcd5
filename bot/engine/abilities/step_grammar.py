"""Reads the steps of a sentence: what comes after its colon."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.engine.abilities import amounts, clause_grammar, effect_grammar, save_grammar
from bot.engine.abilities.cursor import END, Cursor, Mistake, Stuck
from bot.engine.abilities.sentences import (
    ON_CRITICAL,
    ON_HIT,
    WITH_ANOTHER,
    Afflict,
    Attack,
    Avoid,
    Change,
    Cure,
    Harm,
    If,
    Lasting,
    LoseTurn,
    RollOn,
    Save,
    SaveOr,
    Say,
    Shove,
    Step,
    ToSelf,
    Try,
    named,
)

MAX_STEPS = 20
_MAX_NESTING = 4
_MAX_SAID = 300
MAX_ATTACKS = 10

_HEALTH = r"hp|hit points?|health|points?|damage|wounds?"
_BECOMES = (
    r"(?:(?:is|are|be) )?knock(?:s|ed)?(?: it| target)?"
    r"|is|are|be(?:comes?)?|gains?|falls?|appl(?:y|ies)|inflicts?"
)
_LISTED = rf"{END}|[;,]|and"
_EXTRA = r"extra|additional|bonus|more|another"
_HALF = r"hal(?:f|ve[sd]?)(?: as much| that)?(?: damage)?"
_ON_SUCCESS = r"(?:on|with) (?:success(?:ful (?:one|save))?|save|pass)|if it (?:succeeds|saves)"
_ON_FAILURE = r"on (?:fail(?:ure|ed (?:one|save))?)|if it fails"


def read(cursor: Cursor) -> tuple[Step, ...]:
    """Steps up to the end of the sentence."""
    start, steps = cursor.skip(), [one(cursor)]
    while not (cursor.sees(END) or _afterthought(cursor)):
        joint = cursor.need(r"(?:;|,?~(?:and then|and|then)|,)\s*", "; ")
        if joint[0].startswith(";") and cursor.sees(END):
            with suppress(Stuck):
                one(cursor)  # so that autocomplete offers another
            return grouped(steps)
        if not joint[0].startswith(";") and isinstance(steps[-1], SaveOr | If):
            raise cursor.mistake(
                joint.start(), "Write “and” if this depends on what is before it, or “;” if not."
            )
        last, parted = steps[-1], joint[0].startswith(";")
        steps.append(one(cursor) if parted else _another(cursor, last))
        timed = isinstance(steps[-1], Afflict | Lasting) and steps[-1].duration
        if timed and not parted and isinstance(last, Afflict) and not last.duration:
            cure = f"Say how long “{last}” lasts too, or put “;” after it if it lasts until cured."
            raise cursor.mistake(joint.start(), cure)
        if len(steps) > MAX_STEPS:
            raise too_many(cursor, start)
    cursor.expect(["; "])
    return grouped(steps)


def too_many(cursor: Cursor, start: int) -> Mistake:
    return cursor.mistake(start, f"A sentence has at most {MAX_STEPS} steps.")


def _afterthought(cursor: Cursor) -> bool:
    """Move past clauses that end the sentence, as in `heal 1d6 once a day`."""
    start, found = cursor.skip(), []
    with cursor.quietly():
        while not cursor.sees(END):
            cursor.take(r"[,(]")
            cursor.take(r"to|in|at(?=~\d|\srange)")
            at, clause = cursor.skip(), clause_grammar.read(cursor)
            if not clause or "kinds" in clause:
                raise Stuck
            found.append((at, clause))
            cursor.take(r"\)")
        cursor.aimed += found
        return True
    cursor.at = start
    return False


def _another(cursor: Cursor, last: Step) -> Step:
    """The step after `and`. A name alone goes on a list: `cure poisoned and stunned`."""
    start, inner = cursor.skip(), last.step if isinstance(last, ToSelf) else last
    with cursor.quietly():
        name = cursor.known("condition") if isinstance(inner, Cure) else None
        if name and cursor.sees(_LISTED) and (named(name) == name or cursor.text[start] == '"'):
            return Cure(name) if inner is last else ToSelf(Cure(name))
        armed = isinstance(inner, Attack) and not at_a_condition(cursor)
        if armed and (name := cursor.known("weapon")) and cursor.sees(_LISTED):
            return Attack(name)
    cursor.at = start
    return one(cursor)


def grouped(steps: list[Step]) -> tuple[Step, ...]:
    """Merge neighbouring lasting effects. Those with no duration share the one that follows."""
    found: list[Step] = []
    for step in steps:
        last = found[-1] if found else None
        own = isinstance(last, ToSelf)
        first, more = (each.step if isinstance(each, ToSelf) else each for each in (last, step))
        shares = own or not isinstance(step, ToSelf)
        if (
            shares
            and isinstance(first, Lasting)
            and isinstance(more, Lasting)
            and not first.duration
        ):
            both = Lasting((*first.effects, *more.effects), more.duration)
            found[-1] = ToSelf(both) if own else both
        else:
            found.append(step)
    return tuple(found)


def _dependent(cursor: Cursor) -> tuple[Step, ...]:
    """The steps after `or` or `then`, with `and` between."""
    start = cursor.skip()
    cursor.depth += 1
    steps = [one(cursor)]
    while cursor.take(r",?~and", "and"):
        steps.append(_another(cursor, steps[-1]))
        if len(steps) > MAX_STEPS:
            raise too_many(cursor, start)
    cursor.depth -= 1
    return grouped(steps)


def one(cursor: Cursor) -> Step:
    """The step that is next."""
    start = cursor.skip()
    if cursor.depth > _MAX_NESTING:
        raise cursor.mistake(start, f"Saves and ifs go at most {_MAX_NESTING} deep.")
    own = cursor.take(r"self(?=\s)~")
    if not (own or at_a_condition(cursor)):
        cursor.take(r"(?:(?:target|they|it|each)(?: must| also)?|must|also)(?=\s)")
    begun = cursor.skip()
    for reader in _READERS:
        cursor.begin("effect" if reader is _lasting else "step")
        if (step := reader(cursor)) is not None:
            if cursor.take(r",?~unless(?: it| they| target)?"):
                step = SaveOr(save_grammar.required_save(cursor), (step,))
            own = own or cursor.take(r"(?:to|on) (?:it)?self")
            if own and isinstance(step, SaveOr | If | Avoid | Attack | Shove):
                raise cursor.mistake(start, "For that, write a sentence with the clause “self”.")
            return ToSelf(step) if own else step
        cursor.at = begun
    raise Stuck


def _harm(cursor: Cursor) -> Step | None:
    game = cursor.game
    cursor.take(r"tak(?:es?|ing)|deal(?:s|ing)?|does|suffers?|inflicts?|plus")
    cursor.take(_EXTRA)
    added = cursor.take(r"\+")  # `+2 fire damage` is harm, and `+2 damage` a modifier
    examples = (f"1d6 {game.damage_types[0]} damage", "2 raw damage") * (not added)
    if (amount := amounts.roll(cursor, *examples)) is None:
        return None
    if added and not cursor.sees(r"[a-z]+ (?:damage|dmg)") and not _rolls_more(cursor, amount):
        return None
    cursor.take(rf"{_EXTRA}|points? of")
    raw = cursor.take("raw", "raw damage")
    kind = cursor.known("damage type", "{} damage")
    raw = raw or cursor.take("raw")
    if not cursor.take(r"damage|dmg|harm", "damage") and not kind:
        return None
    _aim(cursor, "to")
    start = cursor.skip()
    cursor.expect([", save"])
    cursor.muted = start
    cursor.take(r"[,;.(]")
    early = cursor.take(rf"(?:or )?{_HALF} (?:on|with)(?: successful)?")
    if (save := save_grammar.save(cursor)) and (
        early or cursor.take(rf"(?:for |to )?{_HALF}", "for half")
    ):
        cursor.take(r"\)")
        cursor.muted = -1
        return Harm(amount, kind or "", bool(raw), save)
    cursor.at, cursor.muted = start, -1
    return Harm(amount, kind or "", bool(raw))


def _rolls_more(cursor: Cursor, amount: str) -> bool:
    """`on hit: +1d6 damage` is more harm, where there is a hit for it to go with."""
    return (
        "d" in amount
        and cursor.clauses.get("trigger") in (ON_HIT, ON_CRITICAL)
        and (cursor.sees(rf"(?:damage|dmg)~(?:{END}|[;,]|and)"))
    )


def _aim(cursor: Cursor, lead: str = "") -> None:
    """Move past whom a step names, if it does: `heal an ally 1d6`, `1 damage to the attacker`."""
    start = cursor.at
    if not lead or (cursor.take(lead) and not cursor.sees("(?:it)?self")):
        at = cursor.skip()
        if whom := clause_grammar.whom(cursor):
            if whom != {"who": "target"} or cursor.clauses.get("trigger") in WITH_ANOTHER:
                cursor.aimed.append((at, whom))
            return
    cursor.at = start


def _change(cursor: Cursor) -> Step | None:
    if cursor.take(r"(?:loses?|skips?|ends?) (?:turn|action)", "lose turn"):
        return LoseTurn()
    if cursor.take(r"heals?|regains?|recovers?|restores?|regenerates?", "heal"):
        _aim(cursor)
        cursor.take("for|by")
        amount = amounts.needed(amounts.roll(cursor, "1d6", "2"))
        start = cursor.at
        meter = cursor.name("meter")
        if meter and cursor.words.lenient and meter.lower() not in cursor.words.known["meter"]:
            cursor.at, end = start, cursor.at
            if cursor.take(_HEALTH) and cursor.at == end:
                return Change("heal", amount)
            cursor.at = end
        if meter is None:
            cursor.take(_HEALTH)
        return Change("heal", amount, meter or "")
    gain = cursor.take(r"gains?|gets?", "gain")
    if not (gain or cursor.take(r"loses?|clears?", "lose")):
        return None
    found = amounts.roll(cursor, "1", "2")
    if found and cursor.game.action_meter and cursor.take("action points?"):
        return Change("gain" if gain else "lose", found, cursor.game.action_meter)
    meter = found and cursor.name("meter")
    return Change("gain" if gain else "lose", found, meter) if found and meter else None


def _saving(cursor: Cursor) -> Step | None:
    start = cursor.skip()
    if (save := save_grammar.save(cursor)) is None:
        return None
    if cursor.take(r"to (?:avoid|dodge|evade|negate)(?: it| attack| hit)?", "to avoid"):
        return Avoid(save)
    if cursor.take(r"for half"):
        cure = f"Put the damage just before it: 2d6 damage, {save} for half"
        raise cursor.mistake(start, cure)
    if cursor.words.ruling and cursor.sees(rf"{END}|;"):  # the check has results of its own
        return SaveOr(save, ())
    taking = cursor.sees(",?~taking") and cursor.take(",?")
    if not taking:
        cursor.need(rf",?~or(?: else)?|[.,;]~(?:{_ON_FAILURE}),?", "or")
    steps = _dependent(cursor)
    cursor.take(_ON_FAILURE)
    if cursor.take(rf"[,;.(]?~(?:or |and )?(?:takes? )?{_HALF} (?:{_ON_SUCCESS})\)?"):
        harms = [step for step in steps if isinstance(step, Harm)]
        if not harms or any(harm.half for harm in harms):
            raise cursor.mistake(start, f"Only damage is halved: 2d6 damage, {save} for half")
        return SaveOr(save, steps, half=True) if len(steps) > 1 else replace(harms[0], half=save)
    return SaveOr(save, steps)


def _trying(cursor: Cursor) -> Step | None:
    """`try Medicine 10 then heal 1`."""
    if not cursor.take(r"try(?=\s)"):
        return None
    number = save_grammar.difficulty(cursor, marked=True)
    check = Save(cursor.required("trait"), number or save_grammar.difficulty(cursor))
    cursor.need(r",?~then|to", "then")
    return Try(check, _dependent(cursor))


def _others(cursor: Cursor) -> Step | None:
    start = cursor.skip()
    if cursor.take(r"cures?|removes?|ends?|no longer", "cure"):
        return Cure(cursor.required("condition"))
    pushed = cursor.take(
        r"(?:is )?(?:push(?:es|ed)?|knock(?:s|ed)?~back)(?: it| target)?(?: back)?", "push"
    )
    if pushed or cursor.take(r"(?:is )?pull(?:s|ed)?(?: it| target)?", "pull"):
        cursor.take("up to")
        shove = Shove("push" if pushed else "pull", amounts.distance(cursor, 2))
        cursor.take("(?:away|back)(?: from it)?" if pushed else "closer|towards? it")
        return shove
    if cursor.sees(r"(?:makes? )?(?:\d+|one|two|three|four) attacks?"):
        cursor.take("makes?")
        return _attack(cursor, amounts.number(cursor, least=1))
    if cursor.sees(r"(?:makes? )?(?:\d+|one|two|three|four) (?:[\w'-]+ ){1,4}attacks?"):
        with cursor.quietly():  # `two bite attacks`
            cursor.take("makes?")
            count, weapon = amounts.number(cursor), cursor.known("weapon")
            if count and 1 <= int(count) <= MAX_ATTACKS and weapon and cursor.take("attacks?"):
                return Attack(weapon, count)
        cursor.at = start
    if cursor.take(r"(?:makes? )?attacks?", "attack with"):
        return _attack(cursor, None)
    tables = cursor.words.known["table"]
    if cursor.take(r"rolls? on(?: table)?", *["roll on"] * bool(tables)):
        if not (tables or cursor.words.lenient):
            raise cursor.mistake(start, "This campaign has no tables to roll on.")
        table = cursor.required("table")
        cursor.take("table")
        return RollOn(table)
    if cursor.take(r"says?", 'say "…"'):
        single = cursor.take(r"""'([^"\n]+?)'(?=~(?:$|[.;\n]))""")
        if not (text := single[1].strip() if single else cursor.quoted()) or len(text) > _MAX_SAID:
            cure = f'Put up to {_MAX_SAID} characters in quotes: say "It howls."'
            raise cursor.mistake(start, cure)
        return Say(text)
    if cursor.take("if", "if"):
        formula = amounts.proviso(cursor)
        cursor.need(r",?~then|,", "then")
        return If(formula, _dependent(cursor))
    return None


def _attack(cursor: Cursor, count: str | None) -> Attack:
    def times() -> str | None:
        if cursor.sees(r"\w+ (?:times? )?(?:per |each )?(?:round|turn|fight|day)"):
            return None  # a limit on its uses
        if word := amounts.times(cursor):
            return word
        cursor.expect(["twice"])
        if (number := amounts.number(cursor, least=1)) is not None:
            cursor.need("times?", "times")
        return number

    start = cursor.skip()
    count = count if count and cursor.take("attacks?") else times()
    weapon = cursor.required("weapon") if cursor.take("with", "with") else ""
    count = count or times() or "1"
    if count.isdigit() and int(count) > MAX_ATTACKS:
        raise cursor.mistake(start, f"A step makes at most {MAX_ATTACKS} attacks.")
    return Attack(weapon, count)


def _lasting(cursor: Cursor) -> Step | None:
    effects = effect_grammar.read(cursor)
    return Lasting(tuple(effects), save_grammar.duration(cursor)) if effects else None


def _afflict(cursor: Cursor) -> Step | None:
    start = cursor.skip()
    with cursor.quietly():
        condition = cursor.known("condition")
    if condition is None or cursor.words.lenient:
        cursor.at = start
        if not (condition and cursor.words.lenient):
            cursor.take(_BECOMES)
        condition = cursor.name("condition")
    if condition is None:
        return None
    cursor.take("condition")
    lasts = save_grammar.duration(cursor)
    return Afflict(condition, replace(lasts, until="") if lasts.until == "cured" else lasts)


def _whole_condition(cursor: Cursor) -> Step | None:
    """A known condition that begins as another step does, such as `flying` or `assisted`."""
    return _afflict(cursor) if at_a_condition(cursor) else None


def at_a_condition(cursor: Cursor) -> bool:
    """Whether a condition's whole name is next. One with our own words in it must be in quotes."""
    start = cursor.skip()
    with cursor.quietly():
        name = cursor.known("condition")
    whole = name and cursor.sees(rf"{END}|[;,(]|and|for|until|save")
    cursor.at = start
    return bool(name and whole) and (named(name or "") == name or cursor.sees('"'))


_READERS: tuple[Callable[[Cursor], Step | None], ...] = (
    _whole_condition,
    _harm,
    _change,
    _saving,
    _trying,
    _others,
    _lasting,
    _afflict,
)
