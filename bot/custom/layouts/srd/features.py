"""Reads a block's named entries: its traits, and its actions of every kind."""

import re
from dataclasses import replace
from typing import Literal

from bot.custom.layouts.srd import attacks, multiattack
from bot.custom.layouts.srd.draft import Draft, unique
from bot.custom.layouts.srd.pages import ACTIONS, BONUS, LEGENDARY, SIZES, TRAITS, Block, Entry
from bot.custom.layouts.srd.prose import AMOUNT, NEW_SAVE, OLD_SAVE, WHO, Prose, amount, tidied
from bot.engine.abilities import sentences as s

_SAVE = re.compile(f"{NEW_SAVE}|{OLD_SAVE}")
_USES = re.compile(r"Legendary Action Uses: (\d)|can take (\d) legendary actions", re.I)
_ONCE = re.compile(
    rf" (?:failure or success: )?{WHO} can't take this action again until the"
    r" start of its next turn\."
)
_HEALS = re.compile(rf"{WHO} regains {AMOUNT} hit points at the start of (?:each of )?its turns?")
_TAKES = re.compile(
    rf"(?:on each of its turns, )?{WHO} (?:can )?(?:takes?|use a bonus action to take) the "
    r"((?:dash|disengage|hide|dodge|,? or |, )+) action(?: as a bonus action"
    r" on each of its turns)?\.?"
)
_SHAPES: tuple[tuple[Literal["cone", "line", "burst", "within"], str], ...] = (
    ("cone", r"(\d+)[- ]foot cone"),
    ("line", r"(\d+)[- ]foot(?:-long)?,?(?: \d+-foot[- ]wide)? line|line[a-z ]* that is (\d+) f"),
    ("burst", r"(\d+)-foot[- ]radius(?:,? \d+-foot-(?:high|tall))? (?:sphere|cylinder)"),
    ("within", r"(\d+)-foot emanation|\b(?:each|every) [^.]*?within (\d+) f|(\d+)-foot[- ]radius"),
)
_PROVISOS = re.compile(
    r"\b(?:if|while|when|whenever|unless|that (?:is|has|isn't|can|starts|ends)(?! \d)|humanoid|cube"
    r"|up to|space|non-?[a-z]+|moves|jumps|swallow)\b"
)


def read(draft: Draft, block: Block) -> None:
    """Read a block's entries: first attacks, which others name, and then what has limited uses."""
    aimed = [e for e in block.entries if attacks.OPENING.match(tidied(e.text))]
    for entry in sorted(aimed, key=lambda each: bool(_costs(each)[0].costs)):
        _attack(draft, entry)
    others, shared = [], ""
    for entry in (e for e in block.entries if not any(e is each for each in aimed)):
        if "following breath" in entry.text:
            shared = entry.aside
            draft.keep(entry.name, _printed(entry))
            continue
        inherits = shared and not entry.aside and entry.name.endswith("Breath")
        others.append(replace(entry, aside=shared) if inherits else entry)
    if heads := re.search(r" has (\w+) heads\.", " ".join(entry.text for entry in others)):
        many = r"as many (\w+ attacks) as it has heads"
        counted = rf"{heads[1]} \1, one for each of its heads"
        others = [replace(e, text=re.sub(many, counted, e.text)) for e in others]
    for entry in sorted(others, key=lambda each: each.name == "Multiattack"):
        _feature(draft, entry)
    loose = " ".join(block.loose)
    if any(entry.section == LEGENDARY for entry in block.entries):
        uses = _USES.search(loose)
        draft.typed.append(f"legendary action={uses[1] or uses[2] if uses else 3}")
        if uses:
            draft.fields["Legendary actions"], loose = loose, ""
    draft.notes = f"{draft.notes} {loose}".strip()


def _costs(entry: Entry) -> tuple[s.Sentence, str]:
    """An action with the entry's costs and no steps, and what else its brackets say."""
    aside, sentence = entry.aside, s.Sentence(s.ACTION)
    if found := re.search(r"recharges? ([2-6])(?: ?- ?6)?", aside, re.I):
        sentence = replace(sentence, recharge=int(found[1]))
    elif found := re.search(r"([1-9]\d?) ?/ ?day(?: each)?", aside, re.I):
        sentence = replace(sentence, limits=((int(found[1]), "day"),))
    elif found := re.search(r"recharges after a (short or )?long rest", aside, re.I):
        sentence = replace(sentence, limits=((1, "rest" if found[1] else "day"),))
    aside = aside.replace(found[0], "") if found else aside
    if entry.section == BONUS:
        sentence = replace(sentence, pays=(("1", "bonus action"),))
    elif entry.section == LEGENDARY:
        points = re.search(r"costs ([1-9]) actions", aside, re.I)
        aside = aside.replace(points[0], "") if points else aside
        pays = ((points[1] if points else "1", "legendary action"),)
        sentence = replace(sentence, pays=pays, off_turn=True)
    return sentence, aside.strip(" ,;")


def _printed(entry: Entry) -> str:
    usual = entry.section in (TRAITS, ACTIONS)
    asides = filter(None, (entry.section.removesuffix("s").capitalize() * (not usual), entry.aside))
    return "".join(f"({aside}) " for aside in asides) + entry.text


def _attack(draft: Draft, entry: Entry) -> None:
    """Read an entry as an attack. One with costs is also an action, which pays them."""
    action = _costs(entry)[0]
    name, whole = attacks.read(draft, entry, entry.aside)
    if action.costs:
        draft.teach(name, replace(action, who="foe", steps=(s.Attack(name),)), entry.text)
    if not whole or entry.section == "reactions":
        draft.keep(name, _printed(entry), partly=True)


def _feature(draft: Draft, entry: Entry) -> None:
    text, (action, aside) = tidied(entry.text), _costs(entry)
    text, again = _ONCE.subn("", text)
    action = replace(action, limits=(*action.limits, (1, "round"))) if again else action
    name = unique(entry.name, [*draft.does, *draft.attacks])
    sentence, whole = None, False
    if entry.name == "Pack Tactics":
        draft.typed += ["pack tactics"] * ("pack tactics" not in draft.typed)
        return
    if found := _TAKES.fullmatch(text):
        _quick_actions(draft, entry, re.findall("dash|disengage|hide|dodge", found[1]))
        return
    if entry.section == TRAITS:
        sentence, whole = _trait(draft, entry, text, action)
    elif entry.section not in (ACTIONS, BONUS, LEGENDARY):
        pass
    elif found := re.fullmatch(rf"{WHO} (?:magically )?regains {AMOUNT} hit points\.?", text):
        sentence, whole = (
            replace(action, who="self", steps=(s.Change("heal", amount(found)),)),
            True,
        )
    elif entry.name != "Multiattack" and _SAVE.search(text):
        sentence, whole = _forced(draft, text, action)
    elif entry.name == "Multiattack" or entry.section != ACTIONS:
        steps, whole = multiattack.read(draft, text)
        sentence = replace(action, who="foe", steps=tuple(steps)) if steps else None
        extra = sum(int(step.times) for step in steps) + multiattack.optional(text) - 1
        if extra > 0 and name == "Multiattack":
            draft.typed.append(f"extra attacks={extra}")
    if sentence is None and (entry.aside and (action.limits or action.recharge)):
        sentence, whole = _counted(entry, action), False
    if sentence:
        draft.teach(name, sentence, _printed(entry))
    if not (sentence and whole) or aside:
        draft.keep(entry.name, _printed(entry), partly=bool(sentence))


def _counted(entry: Entry, action: s.Sentence) -> s.Sentence:
    """An action that only counts the uses of what the GM applies."""
    if entry.section not in (ACTIONS, BONUS, LEGENDARY):
        reacts = entry.section == "reactions"
        action = replace(action, free=not reacts, off_turn=not reacts, reaction=reacts)
    return replace(action, who="self", steps=(s.Say("The GM applies it."),))


def _quick_actions(draft: Draft, entry: Entry, actions: list[str]) -> None:
    """Give it each of the common actions that it can take as a bonus action."""
    game = draft.game
    for action in map(str.capitalize, actions):
        rule = game.definition.everyone.get(action)
        for usual in game.language.stored(game.regular.get(rule.does, "")) if rule else ():
            costs = _costs(entry if entry.section != TRAITS else replace(entry, section=BONUS))[0]
            name = unique(f"{entry.name[:40]} ({action})", draft.does)
            draft.teach(name, replace(costs, who=usual.who, steps=usual.steps), entry.text)
        if not rule:
            draft.keep(entry.name, _printed(entry))


def _trait(
    draft: Draft, entry: Entry, text: str, action: s.Sentence
) -> tuple[s.Sentence | None, bool]:
    if found := _HEALS.match(text):
        rest = text[found.end() :].removeprefix(" if it has at least 1 hit point").strip(". ")
        return s.Sentence(s.TURN_STARTS, steps=(s.Change("heal", amount(found)),)), not rest
    if entry.name == "Blood Frenzy":
        edge = s.Lasting((s.Modifier("advantage", "", "advantage", "on attacks"),))
        return s.Sentence(s.ALWAYS, provisos=(attacks.HURT,), steps=(edge,)), True
    dies = re.match(rf"when {WHO} dies, it explodes|{WHO} explodes when it dies", text)
    if dies and _SAVE.search(text):
        sentence, whole = _forced(draft, text[dies.end() :], replace(action, trigger=s.FALLS))
        return (sentence if sentence and sentence.within else None), whole
    return None, False


def _forced(draft: Draft, text: str, action: s.Sentence) -> tuple[s.Sentence | None, bool]:
    """An entry that forces a save, on one target or in an area."""
    found, game = _SAVE.search(text), draft.game
    prose = Prose(text, game.damage_types, list(game.known_conditions))
    prose.at = found.start() if found else 0
    aimed = text[: prose.at] if found and found[3] else text.partition("failure:")[0]
    prose.steps = prose.saving()
    if not prose.steps:
        return None, False
    prose.rest()
    sentence = replace(_aimed(aimed, action), steps=tuple(prose.steps))
    if size := re.search(rf"({'|'.join(SIZES)}) or smaller", aimed):
        sentence = replace(sentence, provisos=(f"target.size <= {SIZES.index(size[1])}",))
    held = re.findall(r"\b(grappled|prone|charmed|frightened|incapacitated|restrained)\b", aimed)
    if held and not re.search(r"isn't|doesn't|\bnot\b|willing", aimed):
        either = " or ".join(f'target.has("{name}")' for name in dict.fromkeys(held))
        sentence = replace(sentence, provisos=(*sentence.provisos, either))
    return sentence, prose.whole and not _PROVISOS.search(aimed)


def _aimed(text: str, action: s.Sentence) -> s.Sentence:
    """The action, with the area or the one target that some words give it."""
    chosen = re.search(r"each enemy|'s choice|of its choice", text)
    far = re.search(r"within (\d+) f", text)
    for shape, pattern in _SHAPES:
        if not (found := re.search(pattern, text)):
            continue
        size = next(filter(None, found.groups()))
        point = re.search(r"point[a-z' ]* within (\d+) f", text)
        if shape == "cone" or shape == "line":
            return replace(action, who="foes" * bool(chosen), shape=shape, size=size)
        if shape == "burst" or point:
            reach = point[1] if point else ""
            return replace(action, who="foes" * bool(chosen), shape="burst", size=size, range=reach)
        return replace(action, who="foes" if chosen else "everyone", others=not chosen, within=size)
    if cube := re.search(r"(\d+)-foot cube", text):
        return replace(action, shape="burst", size=str(max(1, int(cube[1]) // 2)))
    return replace(action, who="foe", range=far[1] if far else "5" * ("space" in text))
