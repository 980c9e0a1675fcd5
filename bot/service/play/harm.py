"""Damage, healing and rest."""

import re

from bot import dice
from bot.engine import actions, names
from bot.engine import meters as engine_meters
from bot.engine.model import MAX_NUMBER, Refusal
from bot.engine.sheet import PARTY, Sheet
from bot.engine.widgets import Meter
from bot.service.core import clocks
from bot.service.core.table import Table, playing

_RUN_ON = re.compile(r"^(\s*\d+)(?=[a-z]{2}[a-z ]*$)(?!(?:st|nd|rd|th)\b)", re.IGNORECASE)  # 5fire
_TAG = re.compile(r"\[([^\[\]]*)\]")
_IN_FULL = ("full", "fully", "all", "max", "to full")


def _amount(table: Table, typed: str, title: str) -> tuple[int, str]:
    """The number, and any word typed after it, as in `2d6 fire`. After a `#` is a remark."""
    result = dice.roll(_RUN_ON.sub(r"\1 ", typed), table.play.source)
    if result.target is not None or abs(result.total) > MAX_NUMBER:
        raise Refusal(f"The amount is a number or dice, up to {MAX_NUMBER:,}: 5, or 2d6+1.")
    if result.pools:
        faces = [face for pool in result.pools for face in pool]
        table.play.rolled(None, title, str(result.expression), faces, (), result.total)
    elif result.total < 0:
        raise Refusal("The amount cannot be negative. /damage harms, and /heal restores.")
    return max(0, result.total), "" if "#" in typed else result.label


@playing
def damage(
    table: Table, target: str, amount: str, kind: str | None = None, modifiers: str | None = None
) -> None:
    play, game, targets = table.play, table.game, table.group(target)
    table.require_control(targets)
    values = game.damage_options.read(modifiers)
    if all(sheet.hidden for sheet in targets):
        table.in_private()
    total, word = _amount(table, amount, "Damage")
    kinds = {
        names.pick(typed, game.damage_types, "damage type", aliases=game.damage_aliases)
        for typed in filter(None, (kind, word))
    }
    known = {**{each: each for each in game.damage_types}, **game.damage_aliases}
    tags = _TAG.findall(amount.partition("#")[0])  # 1d6[fire]
    kinds |= {tagged for tag in tags if (tagged := names.lookup(tag, known))}
    if len(kinds) > 1:
        raise Refusal(f"That gives two damage types. Choose {names.either(sorted(kinds))}.")
    kind = kinds.pop() if kinds else game.damage_types[0]
    for sheet in targets:
        with play.concerning(sheet):
            play.lead(f"{sheet.name} is dealt {_dealt(total, kind)}.", sheet)
            actions.damage(play, sheet, total, kind, values)


def _dealt(amount: int, kind: str) -> str:
    """Word an amount of harm: `1 wound`, but `1 stress`."""
    kind = "damage" if kind == "untyped" else kind
    counted = amount == 1 and kind.endswith("s") and not kind.endswith("ss")
    return f"{amount} {kind[:-1] if counted else kind}"


def heal(table: Table, target: str, amount: str, what: str | None = None) -> None:
    play, targets = table.play, table.group(target)
    table.require_side(targets)
    if all(sheet.hidden for sheet in targets):
        table.in_private()
    whole = names.fold(amount) in _IN_FULL
    total, word = (0, "") if whole else _amount(table, amount, "Healing")
    for sheet in targets:
        sheet = play[sheet.id]
        if word and what is None:
            what = word
        if what is not None and not table.viewer.reads(sheet):
            table.require_control([sheet])  # its meters' names are among its secrets
        meter = (
            table.game.meters(sheet)[0] if what is None else engine_meters.meter(play, sheet, what)
        )
        if whole:
            total = meter.value if meter.harm else max(0, (meter.maximum or 0) - meter.value)
        with play.concerning(sheet):
            engine_meters.heal(play, sheet, meter, total, table.gm)
            _tell_healing(table, play[sheet.id], meter, None if whole else total)


def _tell_healing(table: Table, sheet: Sheet, before: Meter, offered: int | None) -> None:
    """Say what really changed. Of a secret NPC, the table hears only what was offered."""
    play, meters = table.play, table.game.all_meters(sheet)
    healed = sum(abs(meter.value - before.value) for meter in meters if meter.name == before.name)
    if healed:
        told = offered if sheet.secret else healed
        play.lead(f"{sheet.name} is healed{f' for {told}' * (told is not None)}.", sheet)
        return
    play.lead(f"Nothing changes for {sheet.name}.", sheet)
    whole = "" if _down(before) else f"{before.reading} has nothing to heal."
    down = [meter for meter in meters if meter.name != before.name and _down(meter)]
    others = f" For {names.either(m.reading for m in down)}, name it in the what option."
    if text := (whole + others * bool(down)).strip():
        play.working(text, sheet)


def _down(meter: Meter) -> bool:
    short = meter.value > 0 if meter.harm else meter.value < (meter.maximum or 0)
    return short and not meter.quiet


@playing
def rest(table: Table, kind: str | None = None, who: str | None = None, count: int = 1) -> None:
    play, kinds = table.play, list(table.game.rests)
    if kind is None and len(kinds) > 1:
        raise Refusal(f"Say which rest, in kind: {names.either(kinds)}.")
    kind = names.pick(kind or "".join(kinds[:1]) or "rest", kinds, "rest")
    if play.scene.fight:
        raise Refusal("Nobody rests during a fight. A GM ends it with /combat end.")
    sheets = _party(table) if who is None else table.group(who)
    table.require_control(sheets)
    for sheet in sheets:
        if sheet.fighting:
            raise Refusal(f"{sheet.name} is in a fight in another channel, and cannot rest.")
    if shown := [sheet.name for sheet in sheets if not sheet.hidden]:
        times = f" × {count}" * (count > 1)
        play.lead(f"{names.listed(shown)} rest{'s' * (len(shown) == 1)}: {kind}{times}.")
    for sheet in sheets:
        with play.concerning(sheet):
            if sheet.hidden:
                play.lead(f"{sheet.name} rests: {kind}.", sheet)
            actions.rest(play, sheet, kind, count)
    if table.gm and not all(sheet.npc for sheet in sheets):
        clocks.reset(table, kind)


def _party(table: Table) -> list[Sheet]:
    if not table.gm:
        return [table.character()]
    party = [sheet for sheet in table.play.present() if sheet.team == PARTY or not sheet.npc]
    if not party:
        raise Refusal("There is no party here to rest. Name someone in the who option.")
    return party
