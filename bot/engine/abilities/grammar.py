"""Reads whole sentences, from their clauses and steps, and offers what could come next."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.engine import names
from bot.engine.abilities import clause_grammar, mistakes, sense, step_grammar
from bot.engine.abilities import sentences as s
from bot.engine.abilities.cursor import END, Clause, Cursor, Mistake, Part, Stuck, tidied
from bot.engine.abilities.sentences import Sentence
from bot.engine.abilities.vocabulary import Vocabulary
from bot.engine.sheet import MAX_DOES

_MAX_SENTENCES = 10

_HAS_COLON = re.compile(r'(?:"[^"\n]*"|\{[^{}\n]*\}|\.(?=\w)|[^:;.\n"{])*+:')
_STOPS = re.compile(r"(?:[.\s]|[-*](?= [a-z]))*", re.I)  # and the marks of a list
_GOES_ON = r"target|then|also"
_PARTED = r"\)?~(?:(:|-+>|→|-(?=\s))|,)\s*|\)\.?"
_OF_THE_WHOLE = frozenset(
    {"limits", "recharge", "usage", "consumed", "free", "off_turn", "reaction", "pays"}
)

# What to try in a sentence, to see if an option has a place in it.
_AT_NAME = re.compile(r'"[^"]*"|“[^”]*”|@(\w+)')
# After an amount, or inside a formula
_WANTS_A_NAME = re.compile(r"(?:[\d}] +|\{[^}]*|\bif\b[^:;,]*)$", re.IGNORECASE)
_PROBES: dict[str, s.Step] = {
    "to avoid": s.Avoid(s.Save("it")),
    "attack with": s.Attack(),
    "push": s.Shove("push", "1"),
    "pull": s.Shove("pull", "1"),
}
_ANY_EFFECT = s.Lasting((s.Modifier("", "+1", "#", "on attacks"),))


def read(text: str, words: Vocabulary) -> tuple[Sentence, ...]:
    """The sentences of an ability, a condition or an item. Raises `Mistake`."""
    if len(text) > MAX_DOES:
        raise Mistake(f"That can be at most {MAX_DOES:,} characters long. Make it two abilities.")
    cursor = Cursor(_without_ats(text, words) if "@" in text else text, words)
    try:
        found = _sentences(cursor)
    except Stuck:
        raise mistakes.stuck(cursor) from None
    if len(s.written(found)) > MAX_DOES:
        raise Mistake(f"Written out, that is over {MAX_DOES:,} characters. Make it two abilities.")
    return found


def _without_ats(text: str, words: Vocabulary) -> str:
    """Read `@Luck`, as /roll has it, as `{Luck}`, or as `Luck` where a bare name is wanted."""

    def plain(found: re.Match[str]) -> str:
        if not found[1] or words.lenient or names.fold(found[1]) not in words.known["value"]:
            return found[0]
        return found[1] if _WANTS_A_NAME.search(text, 0, found.start()) else f"{{{found[1]}}}"

    return _AT_NAME.sub(plain, text)


def _sentences(cursor: Cursor) -> tuple[Sentence, ...]:
    found: list[tuple[Sentence, int, int]] = []
    while True:
        cursor.at = _past_stops(cursor)
        if found and cursor.sees("$"):
            return sense.checked(cursor, found)
        start, last = cursor.skip(), found[-1][0] if found else None
        follows = last and cursor.sees(_GOES_ON) and cursor.take("(?:then|also)?")
        sentence = _sentence(cursor)
        acts = last and last.trigger in (s.ACTION, "") and not sense.lasts(sentence)
        bare = sentence == Sentence(steps=sentence.steps)
        if last and bare and (follows or acts) and not sense.lasts(last):
            start = found.pop()[1]
            sentence = replace(last, steps=step_grammar.grouped([*last.steps, *sentence.steps]))
        if len(sentence.steps) > step_grammar.MAX_STEPS:
            raise step_grammar.too_many(cursor, start)
        found.append((sentence, start, cursor.at))
        if len(found) > _MAX_SENTENCES:
            raise cursor.mistake(start, f"An ability has at most {_MAX_SENTENCES} sentences.")


def _past_stops(cursor: Cursor) -> int:
    found = _STOPS.match(cursor.text, cursor.at)
    return found.end() if found else cursor.at


def _sentence(cursor: Cursor) -> Sentence:
    start, cursor.clauses = cursor.skip(), {}
    if not _HAS_COLON.match(cursor.text, start):
        with suppress(Stuck):
            clause_grammar.read(cursor)  # so that autocomplete offers a trigger first
        cursor.at = start
        with suppress(Stuck):
            return _with_steps(cursor)
        cursor.at, cursor.depth, cursor.clauses = start, 0, {}
    while True:
        cursor.take(r"\(")
        at = cursor.skip()
        clause = clause_grammar.read(cursor)
        colon_ahead = _HAS_COLON.match(cursor.text, at)
        parted = clause and cursor.take(_PARTED, ": ", ", ")
        if clause and not parted and _OF_THE_WHOLE.issuperset(clause):
            parted = cursor.take(r"\.(?=~\w)")  # `Recharge 5-6. Cone 4: …`
        if not clause or not (parted or colon_ahead or "trigger" in clause):
            if not cursor.clauses or colon_ahead:
                raise Stuck
            cursor.at = at  # with no colon, the steps begin where the clauses stop
            break
        clause_grammar.merge(cursor, at, clause)
        if parted and parted.lastindex:
            break
        cursor.muted = -1 if parted else cursor.skip()
    return _with_steps(cursor)


def _with_steps(cursor: Cursor) -> Sentence:
    """Read the steps, and with them any clauses that are said in passing, or after them."""
    at, cursor.aimed = cursor.skip(), []
    if not step_grammar.at_a_condition(cursor) and (subject := clause_grammar.whom(cursor)):
        if subject["who"] in ("self", "target") or cursor.sees(rf"{END}|[,:;]"):
            cursor.at = at
        else:
            clause_grammar.merge(cursor, at, subject)
    steps = step_grammar.read(cursor)
    for at, clause in cursor.aimed:
        said = all(cursor.clauses.get(key) == value for key, value in clause.items())
        if len(steps) > 1 and not said and not _OF_THE_WHOLE.issuperset(clause):
            cure = "Put that before the colon if it is for every step, or else in its own sentence."
            raise cursor.mistake(at, cure)
        clause_grammar.merge(cursor, at, clause)
    return Sentence(**cursor.clauses, steps=steps)


def complete(text: str, words: Vocabulary) -> list[str]:
    """The text, with each word or phrase that could come next or finish its last."""
    if len(text) > MAX_DOES:
        return []
    found: dict[str, None] = {}
    text = tidied(text)
    for whole in dict.fromkeys((text, text[: len(text) - len(re.split(r"\s", text)[-1])])):
        cursor = Cursor(whole, words)
        with suppress(Stuck, Mistake):
            _sentences(cursor)
        head, begun = text[: cursor.farthest], text[cursor.farthest :].lower()
        among_clauses = head.rstrip().endswith(",") and ":" not in head
        for option, (kind, part) in cursor.expected.items():
            if not option.lower().startswith(begun) or option.lower() == begun:
                continue
            close = not head or head[-1] in " +-/\n"
            longer = (head.rstrip() if option[0] in ",;:" else head + " " * (not close)) + option
            doubtful = kind == "stat" or option.startswith(("on ", "damage"))
            if (among_clauses and part != "clause") or (doubtful and _refused(longer, words)):
                continue
            if _has_a_place(option, part, cursor.clauses, words):
                found[longer.rstrip()] = None
    return list(found)


def _refused(text: str, words: Vocabulary) -> bool:
    """Whether it is wrong already, however it goes on."""
    try:
        with suppress(Stuck):
            _sentences(Cursor(f"{text} ?", words))
    except Mistake:
        return True
    return False


def _has_a_place(option: str, part: Part, clauses: Clause, words: Vocabulary) -> bool:
    """Whether an option makes sense with the clauses that a sentence has so far."""
    always = clauses.get("trigger") == s.ALWAYS
    if part == "step" and always:
        return option == "if"
    if option in _PROBES:
        return not sense.fault(words, Sentence(**clauses, steps=(_PROBES[option],)))
    if part != "clause":
        return True
    filler = {"with": words.shown("weapon")[0]}.get(option, "1")
    probe = Cursor(f"{option} {filler}", replace(words, lenient=True))
    probe.clauses = dict(clauses)
    try:
        clause_grammar.merge(probe, 0, clause_grammar.read(probe) or {})
    except (Stuck, Mistake):
        return False
    if probe.clauses == clauses:
        return False
    step = _ANY_EFFECT if probe.clauses.get("trigger") == s.ALWAYS else s.Say("…")
    return not sense.fault(words, Sentence(**probe.clauses, steps=(step,)))
