"""Reads saves, their difficulties, and how long a condition lasts, which a save may end."""

from dataclasses import replace
from typing import Literal

from bot.engine.abilities import amounts
from bot.engine.abilities.cursor import Cursor, Stuck
from bot.engine.abilities.sentences import ESCAPE, Duration, Save
from bot.engine.validation import DIFFICULTY

_SAVE = r"sav(?:es?|ing throws?)"
_NUMBER_IS = r"(?:dc|tn|difficulty|vs\.?|against)(?=~[\w{])"
_UNTIL: dict[Literal["start", "end", "source", "rest", "fight", "cured"], str] = {
    "source": r"end of (?:my|bearer's|user's) (?:next )?turn",
    "end": r"end of (?:target's )?(?:next )?turn",
    "start": r"(?:(?:start|beginning) of )?(?:target's )?(?:next )?turn",
    "fight": r"end of (?:fight|combat|encounter)|(?:fight|combat|encounter) ends",
    "rest": r"(?:it |they |next |short )?rest(?:s|ed)?",
    "cured": r"cured|removed",
}


def save(cursor: Cursor) -> Save | None:
    """`save END 9`, `save END DC 9`, `DC 9 END save` or `END save (DC 9)`."""
    start = cursor.skip()
    if cursor.take(rf"(?:make )?(?:{_SAVE}|check)(?: with| vs\.?| against)?", "save"):
        number = difficulty(cursor, marked=True)
        if cursor.sees(r"or|ends|for|to|\d+"):
            trait = cursor.words.shown("trait")[0]
            raise cursor.mistake(start, f"Say what the save is of, as in “{Save(trait)}”.")
        trait = cursor.required("trait")
        return Save(trait, number or difficulty(cursor))
    cursor.take(r"makes?|pass(?:es)?|succeeds?(?: on| at)?")
    with cursor.quietly():
        number = difficulty(cursor, marked=True)
        found = cursor.known("trait")
        number = number or (difficulty(cursor) if found else "")
        if found and (cursor.take(rf"{_SAVE}|check") or (number and cursor.sees("or"))):
            return Save(found, number or difficulty(cursor))
    cursor.at = start
    if cursor.take(rf"(?:[a-z]+ ){{0,2}}{_NUMBER_IS}~\d+(?=\s\w+ (?:{_SAVE}|check))"):
        cursor.required("trait")
    cursor.at = start
    return None


def required_save(cursor: Cursor) -> Save:
    if found := save(cursor):
        return found
    raise Stuck


def difficulty(cursor: Cursor, marked: bool = False) -> str:
    game, start = cursor.game, cursor.skip()
    bracket = cursor.take(r"\(")
    mark = cursor.take(_NUMBER_IS)
    number = None
    if mark or not marked:
        word = cursor.known("difficulty")
        usual = map(str, game.usual_difficulties)
        number = str(game.difficulties[word]) if word else amounts.number(cursor, *usual)
    if number is None or (bracket and not cursor.take(r"\)")):
        cursor.at = start
        return ""
    if number.isdigit() and not 1 <= int(number) <= DIFFICULTY.high:
        raise cursor.mistake(
            start, f"A save's number is from 1 to {DIFFICULTY.high}. {game.difficulty_help}."
        )
    return number


def _escape(cursor: Cursor) -> Save | None:
    """`(escape STR 13)`, or `escape DC 13` in a game with a trait of that name."""
    start = cursor.skip()
    if not (mark := cursor.take(r"[,(]?~escape")):
        cursor.at = start
        return None
    number = difficulty(cursor, marked=True)
    plain = cursor.words.lenient or ESCAPE.lower() in cursor.words.known["trait"]
    trait = cursor.name("trait") or ESCAPE * plain or cursor.required("trait")
    number = number or difficulty(cursor)
    if "(" in mark[0]:
        cursor.need(r"\)", ")")
    return Save(trait, number)


def duration(cursor: Cursor) -> Duration:
    """How long a condition lasts, or an empty duration if that is not what is next."""
    start, found = cursor.skip(), Duration()
    bracket = cursor.take(r"\(|,(?=~(?:for|until|\w+ (?:round|turn)s?)\b)")
    whole = cursor.take(r"for (?:rest of |whole )?(?:fight|combat|encounter)")
    said = None if whole else cursor.take("for(?: next)?", "for 3 rounds", "for 1d4 rounds")
    if whole:
        found = Duration(until="fight")
    elif rounds := amounts.roll(cursor, *["3 rounds"] * bool(said), least=1) or (
        "1" if cursor.sees("round|turn") else None
    ):
        if cursor.take(r"rounds?|turns?", "rounds"):
            found = Duration(rounds)
        elif said:
            raise Stuck
    elif said:
        raise Stuck
    elif cursor.take(r"until|till", *(str(Duration(until=edge)) for edge in _UNTIL)):
        shown = {edge: str(Duration(until=edge)).removeprefix("until ") for edge in _UNTIL}
        edge = next((e for e, pattern in _UNTIL.items() if cursor.take(pattern, shown[e])), None)
        if edge is None:
            raise Stuck
        found = Duration(until=edge)
    after = cursor.at if found else start
    cursor.at = after
    if not (found and bracket and bracket[0] == "(") and (escape := _escape(cursor)):
        return replace(found, save=escape, escape=True)
    cursor.at = after
    joint = cursor.take(r"\(|,|or")
    if (ending := save(cursor)) and cursor.take(r"ends(?: it)?|to end(?: it)?", "ends"):
        found, bracket = replace(found, save=ending), bracket or joint
    else:
        cursor.at = after
    if found and bracket:
        cursor.take(r"\)")
    return found
