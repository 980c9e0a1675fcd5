"""Words the place where a sentence could not be read, with the nearest thing that works."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bot.engine import names
from bot.engine.abilities import clause_grammar, sense, step_grammar
from bot.engine.abilities import sentences as s
from bot.engine.abilities.cursor import Cursor, Mistake, Stuck
from bot.engine.abilities.vocabulary import Vocabulary
from bot.engine.model import MAX_NAME
from bot.engine.options import BONUS

_PIECE = re.compile(r"[^\s,;:.()]+|\S")
_PHRASE_END = re.compile(r"[,;:.(\n]| (?:for|until|and|or|save|reaches|rest)\b|$")
_TYPED_DAMAGE = re.compile(r"([^\W\d]+) (?:damage|dmg)\b", re.I)
_WORD = re.compile(r"(?<![\w{/-])[\w{+-]")
_RULE = re.compile(r"\d|\b(?:two|three|four|twice|hal[fv]|sav[ei]|unless|until)", re.I)
_QUOTE = '"'
_PROSE = 4  # words, from which what has no colon is taken for a description
_MOST_OFFERED = 8


def stuck(cursor: Cursor) -> Mistake:
    """The refusal for the farthest place that was reached."""
    if cursor.words.lenient:
        return cursor.mistake(cursor.skip(), "I cannot read that.")
    start, text = cursor.farthest, cursor.text
    options = [option for option in cursor.expected if option[-1:].isalnum()] or [*cursor.expected]
    if (piece := _PIECE.match(text, start)) is None:
        return cursor.mistake(start, f"That is unfinished. Go on with {_few(options)}.", start)
    phrase = _PHRASE_END.split(text[start:], 1)[0].strip() or piece[0]
    for pattern, cure in _foreign(cursor):
        if found := re.compile(rf"(?:{pattern})(?!\w)", re.I).match(text, start):
            return cursor.mistake(start, f"I cannot use “{found[0]}” here. {cure}", found.end())
    return _unknown_name(cursor, piece[0], phrase) or _unreadable(cursor, piece[0], phrase, options)


def _foreign(cursor: Cursor) -> Iterator[tuple[str, str]]:
    """Words from other games and rulebooks, each with what this game has in its place."""
    game, words = cursor.game, cursor.words
    health, meters = game.meters(game.language.blanks[0])[0], names.either(words.shown("meter"), 8)
    bonus = "1" if BONUS in game.condition_options.by_key else "1D"
    if not game.action_meter:
        yield (
            "ap|action points?",
            (
                "This game has no action points: “action” takes the usual action, and “free” none. "
                f"A cost can be in {meters}."
            ),
        )
    if "boon" not in words.known["modifier"]:
        yield (
            "boons?|banes?|(?:dis)?advantage",
            (f"In this game, write “+{bonus} on attacks” or “-{bonus} on checks”."),
        )
    if "hp" not in words.known["meter"]:
        yield (
            "(?:temp(?:orary)? )?(?:hp|hit points?)",
            (f"Health here is {health.name}: write “2 raw damage”, or “heal 2”."),
        )
    yield "ac|armou?r class", f"To be harder to hit, write “-{bonus} against it”."
    yield "(?:bonus|swift|minor|legendary) action", "Write “free, 1/round”."
    yield (
        r"(?:second|minute|hour|day)s?",
        "Write “for 10 rounds”, “until end of fight” or “until rest”.",
    )
    if "cured" in cursor.expected:
        yield r"(?:a )?\w+ rest", "Any rest ends it: write “until rest”."
    level = f"when {s.named(health.name)} reaches"
    meter = health.name.replace(" ", "_")
    halved = f"always, if {meter} * 2 {'>=' if health.harm else '<='} {meter}.max"
    yield (
        "when (?:(?:it|s?he) is )?(?:bloodied|below half|at half)",
        f"Write “{level} 5”, with your number. For as long as it is so, write “{halved}”.",
    )
    yield r"when [\w ]+?[<>=]+", f"Write “{level} 5”, or “start of turn, if …”."
    yield "double(?: damage)?", "To deal it again, write “{dealt} raw damage”."
    yield r"%(?: chance)?", "For a chance, give a save, or “recharge 5”."
    yield r"re-?rolls?|roll again", f"The bot makes no rerolls. Give “+{bonus} on checks” instead."
    if cursor.text[: cursor.farthest].rstrip().endswith(";"):
        yield "(?:start|end) of (?:turn|fight)|on hit|when hit", "Put a full stop before it."
    yield "multiattack", "Write “attack twice”, or “attack with WEAPON; attack with WEAPON”."
    if ", save" in cursor.expected:
        yield (
            r"(?:each|every|per) (?:turn|round)|for \w+ (?:round|turn)s?",
            (
                "Harm that repeats is a condition. Define one as “start of turn: 1 damage” with "
                "/condition define, and write “NAME for 3 rounds”."
            ),
        )


def _unknown_name(cursor: Cursor, word: str, phrase: str) -> Mistake | None:
    """The refusal, if what is wanted is plainly one kind of name."""
    start, kinds = cursor.farthest, {kind for kind, _ in cursor.expected.values()}
    typed = _TYPED_DAMAGE.match(cursor.text, start)
    if typed and "raw damage" in cursor.expected:
        kind, phrase = "damage type", typed[1]
    elif len(kinds) == 1 and all(kinds) and kinds != {"modifier"} and word[0] not in ",;:.()":
        kind = min(kinds)
        phrase = phrase if kind in ("condition", "weapon", "table") else word
    else:
        return None
    known = [o.removesuffix(" damage") for o, what in cursor.expected.items() if what.kind == kind]
    near = names.resembling(phrase, known, 3)
    cure = f"Did you mean {_few(near)}?" if near else f"This game has {_few(known, 'and', 16)}."
    message = f"There is no {kind} called “{phrase.strip(_QUOTE)[:MAX_NAME]}”. {cure}"
    return _offering(cursor, message, phrase, kind == "condition")


def _unreadable(cursor: Cursor, word: str, phrase: str, options: list[str]) -> Mistake:
    start, parts = cursor.farthest, {part for _, part in cursor.expected.values()}
    conditions = any(kind == "condition" for kind, _ in cursor.expected.values())
    near = names.resembling(phrase, options, 3)
    if "clause" in parts and word.lower() in ("on", "when", "at"):
        triggers = [o for o in options if re.match("on |when |start |end |before ", o)]
        cure = f"Did you mean {_few(near[:2])}?" if near else f"Use {_few(triggers, most=20)}."
        return cursor.mistake(
            start, f"There is no trigger “{phrase[:MAX_NAME]}”. {cure}", start + len(phrase)
        )
    near = near or _by_first_word(word, options)
    prose = len(cursor.text.split()) >= _PROSE and (":" not in cursor.text or not near)
    if conditions and len(phrase.split()) <= 2 and (":" in cursor.text or not prose):
        cure = f" Did you mean {_few(near)}?" * bool(near)
        if mistake := _offering(cursor, f"I cannot read “{phrase}”.{cure}", phrase, True, word):
            return mistake
    if prose and (gist := _gist(cursor.text, cursor.words)):
        cure = f"From the words that I know, did you mean {gist}"
    elif near and not prose:
        cure = f"Did you mean {_few(near)}?"
    elif ":" not in cursor.text and (prose or start == 0):
        kind = cursor.game.damage_types[0]
        cure = (
            "Write when it happens, a colon, and what it does: "
            f"“on hit: 1d6 {kind} damage”, or “start of turn: heal 2”. /help abilities has more."
        )
    else:
        cure = f"Here you can write {_few(options)}."
    return cursor.mistake(start, f"I cannot read “{word[:MAX_NAME]}”. {cure}", start + len(word))


def _offering(
    cursor: Cursor, message: str, name: str, condition: bool, word: str = ""
) -> Mistake | None:
    """A refusal that marks a name, and offers to define it if it could be a condition's."""
    start, bare = cursor.farthest, name.strip('"')
    end = start + len(name)
    if condition and 0 < len(bare) <= MAX_NAME and s.named(bare) in (name, bare):
        define = f"If it is a new condition, define it first: /condition define name:{bare}"
        return cursor.mistake(start, f"{message} {define}", end, bare)
    return None if word else cursor.mistake(start, message, end)


def _by_first_word(word: str, options: list[str]) -> list[str]:
    by_first = {option.split()[0]: option for option in reversed(options)}
    return [by_first[first] for first in names.resembling(word, by_first, 3)]


def _gist(text: str, words: Vocabulary) -> str:
    """Suggest a sentence from the parts of a description that can be read; empty for none."""
    cursor, steps, reached, passed = Cursor(text, words), list[s.Step](), 0, list[str]()
    for start in (found.start() for found in _WORD.finditer(cursor.text)):
        for as_step in (True, False) if start >= reached else ():
            cursor.at, cursor.depth = start, 0
            with suppress(Mistake), cursor.quietly():
                if as_step:
                    steps.append(step_grammar.one(cursor))
                elif not (clause := clause_grammar.read(cursor)) or _stray(clause):
                    raise Stuck
                else:
                    clause_grammar.merge(cursor, start, clause)
                passed.append(cursor.text[reached:start])
                reached = cursor.at
                break
    for at, clause in cursor.aimed:
        with suppress(Mistake):
            clause_grammar.merge(cursor, at, clause)
    sentence = sense.filled(s.Sentence(**cursor.clauses, steps=step_grammar.grouped(steps)))
    usable = 0 < len(steps) <= 4 and not sense.fault(words, sentence)
    if not usable or len(str(sentence)) > 200:
        return ""
    lost = [p.strip(" ,;:.()\n")[:60] for p in (*passed, cursor.text[reached:]) if _RULE.search(p)]
    return f"“{sentence}”?" + f" That leaves out {_few(lost, 'and', 3)}." * bool(lost)


def _stray(clause: dict[str, object]) -> bool:
    """Whether it is a word that a description could well have without meaning it as a clause."""
    return "kinds" in clause or "weapon" in clause or clause.get("who") == "target"


def _few(options: list[str], joint: str = "or", most: int = _MOST_OFFERED) -> str:
    shown = [f"“{option.strip().strip(_QUOTE)}”" for option in options[:most]]
    return (
        ", ".join(shown) + f" {joint} more"
        if len(options) > most
        else names.listed(shown, joint, most)
    )
