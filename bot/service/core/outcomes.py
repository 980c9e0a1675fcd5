"""Finishes a command: settles the scene, and sorts its events by who is to see them."""

from dataclasses import replace

from bot.content import missing
from bot.engine import cues, names, prompts, turns
from bot.engine.events import AUTHOR, EVERYONE, GMS, PUBLIC, Event, Note, Rolled, TurnChanged
from bot.engine.map import placing, sighting
from bot.engine.sheet import Sheet
from bot.service.core import folding, lapses, retelling, scenes
from bot.service.core.table import Table
from bot.service.core.views import Offer, Outcome, TurnView
from bot.service.core.world import CHARACTERS, MAPS, NPCS


def settle(table: Table) -> None:
    """Run the abilities that a command set off, and move fog, prompts and turns on to suit."""
    play = table.play
    if missing.unplayable(table.game):  # any fight waits as it is, for want of rules
        return
    unheeded = {sheet.id: play.changed.pop(sheet.id, sheet) for sheet in _changed_away(table)}
    if play.grid:
        _set_out(table)  # before any aura is measured to or from a newcomer
    if play.grid and play.grid.fog:
        sighting.uncover(play)  # first, so that one who walks into view can be reacted to
    play.game.referee.run(play)
    if unused := {id(hand): hand.faces for hand in play.hands.values() if hand.faces}:
        faces = names.listed(str(face) for faces in unused.values() for face in faces)
        play.working(f"Entered but not needed: {faces}.", *(play[key] for key in play.hands))
        play.hands.clear()
    play.report()
    play.veil = EVERYONE
    unseen = _only_the_hidden(table)
    if not unseen:
        prompts.settle(play)
        play.report()
    sighting.settle(play)
    if table.turn_starts is None:
        turned = (i for i, event in enumerate(play.events) if isinstance(event, TurnChanged))
        table.turn_starts = next(turned, len(play.events))
    if not unseen:
        turns.settle(play)
    lapses.settle(table)
    if play.grid:
        _set_out(table)
    for channel in sorted({sheet.scene or 0 for sheet in _changed_away(table)}):
        with table.elsewhere(channel) as there:
            for sheet in (s for s in _changed_away(table) if s.scene == channel):
                there.play.changed[sheet.id] = unheeded.get(sheet.id, sheet)
            turns.settle(there.play)
    for channel in _fogs_left(table):
        with table.elsewhere(channel) as there:
            turns.settle(there.play)


def _fogs_left(table: Table) -> list[int]:
    """List the other channels whose fog was seen through by a character who has been deleted."""
    play = table.play
    if not (gone := play.touched.difference(play.sheets)):
        return []
    return [
        int(channel)
        for channel, grid in table.world.shelf(MAPS).items()
        if grid.fog and int(channel) != play.channel and any(key in grid.tokens for key in gone)
    ]


def _set_out(table: Table) -> None:
    play = table.play
    placing.set_out(play, (s for s in play.sheets.values() if s.scene == play.channel))


def _changed_away(table: Table) -> list[Sheet]:
    """List the characters in other fights who fell or got up, or whose auras changed."""
    play, game, found = table.play, table.game, []
    for key in sorted(play.touched):
        new = play.sheets.get(key)
        if new and new.scene != play.channel and new.fighting:
            old = table.world.shelf(CHARACTERS).get(key, new)
            was, now = (
                (bool(game.hindrance(s)), game.down(s), game.language.of(s).auras)
                for s in (old, new)
            )
            found += [new] * (was != now)
    return found


def _only_the_hidden(table: Table) -> bool:
    """Tell whether the command concerns only hidden NPCs, and so must not move the table on."""
    play = table.play
    if not all(event.audience for event in play.events):
        return False
    if not play.touched:  # any other command would move on a fight that waits for nobody
        return bool(play.events and play.scene.fight and play.scene.fight.stalled)
    was = table.world.sheets(play.channel)
    sheets = (side[key] for side in (was, play.sheets) for key in play.touched if key in side)
    waiting = (*table.world.scene(play.channel).prompts, *play.scene.prompts)
    return all(sheet.hidden for sheet in sheets) and all(
        play.touched.isdisjoint((prompt.who, prompt.source)) for prompt in waiting
    )


def outcome(table: Table) -> Outcome:
    """Sort what a command did into its card, its asides, its prompts and any new turn.

    Call before the commit, while the world still holds the scene as it was.
    """
    play, viewer = table.play, table.viewer
    before = table.world.scene(play.channel)
    count = _own_events(table)
    own, later = play.events[:count], play.events[count:]
    public = PUBLIC.filter(own)
    result = Outcome(table.caller.interaction, public, bool(own) and not public)
    if result.private:
        result.events = viewer.filter(own, author=True)
    elif any(map(_has_secret, play.events)):
        _offer_secrets(table, result, own, later)
    heard = _heard(table, result)
    if table.caller.unasked and table.faces:
        result.events, result.retold = retelling.retold(result.events, heard), True
    if len(table.faces) < 2 or not result.retold:  # the deeds of several stay in their order
        sees = (viewer if result.private else PUBLIC).sees
        result.events = folding.folded(result.events, filter(sees, play.sheets.values()))
    result.offers, result.people, result.page = table.offers, table.people, table.page
    result.pings = table.pings
    if play.scene.prompts != before.prompts:
        result.prompts = scenes.open_prompts(table, besides=before.prompts)
    result.mood = cues.mood(heard)
    fight = play.scene.fight
    if fight and fight.turn != (before.fight and before.fight.turn):
        result.turn = scenes.turn(table, PUBLIC.filter(later))
    elif fight and _just_decided(table) and (turn := scenes.turn(table)):
        result.turn = replace(turn, users=tuple(table.world.gms))
    return result


def _own_events(table: Table) -> int:
    """Count the command's own events. The rest belong to the turn that it began."""
    return len(table.play.events) if table.turn_starts is None else table.turn_starts


def _heard(table: Table, result: Outcome) -> list[cues.Cue]:
    """List the cues of a card's own events that its readers may know of."""
    play, viewer = table.play, table.viewer if result.private else PUBLIC
    last = _own_events(table)
    return [c for c in play.cues if c.at <= last and viewer.hears(c.audience, result.private)]


def face(table: Table, result: Outcome) -> Sheet | None:
    """Choose whose portrait a card shows: that of whom its heading is about, or else its actor's.

    Several actors in sight must share one.
    """
    play, viewer = table.play, table.viewer if result.private else PUBLIC
    asked = {view.id for view in result.prompts if view.private == result.private}
    attackers = (prompt.source for prompt in play.scene.prompts if prompt.id in asked)
    leads = (cue.who for cue in _heard(table, result) if not cue.mood)
    subject = play.sheets.get(next(leads, next(attackers, "")))
    faces = [subject] if subject and len(table.faces) < 2 else table.faces
    now = (play.sheets.get(sheet.id, sheet) for sheet in faces)
    seen = [sheet for sheet in now if viewer.sees(sheet)]
    return seen[0] if result.events and len({sheet.portrait for sheet in seen}) == 1 else None


def _just_decided(table: Table) -> bool:
    """Tell whether it was this command that left one side standing."""
    if missing.unplayable(table.game):  # it has no rules to say who stands
        return False
    return scenes.decided(table.play) and not scenes.decided(table.afresh().play)


def _has_secret(event: Event) -> bool:
    return bool(event.audience or (isinstance(event, Rolled) and event.target_audience))


def _offer_secrets(table: Table, result: Outcome, own: list[Event], later: list[Event]) -> None:
    """Put a card's secrets behind Details, or in an aside.

    A Details button would hint at a hidden NPC, so what may concern one is sent separately.
    """
    play = table.play
    sheets = {**table.world.shelf(f"{NPCS}{play.channel}"), **play.sheets}
    hidden = {sheet.id for sheet in sheets.values() if sheet.hidden}
    unseen = {AUTHOR, GMS, *hidden}
    details = any(
        _has_secret(event) and unseen.isdisjoint(event.audience.split("+"))
        for event in (*own, *later)
    )
    if details:
        table.offers.append(Offer("details", (result.id,)))
    if details and not hidden:
        unseen.remove(GMS)
    # Of the turn that began, words are enough: every hidden NPC's meters are refilled in each.
    told = (*own, *(e for e in later if isinstance(e, Note) and not e.working))
    result.aside = table.viewer.filter(
        [event for event in told if unseen.intersection(event.audience.split("+"))], author=True
    )


def turns_elsewhere(table: Table) -> dict[int, TurnView]:
    """Find by channel, the turns that began there because this command took someone away."""
    begun = {}
    for channel, there in table.others.items():
        before, now = table.world.scene(channel).fight, there.play.scene.fight
        if before and now and before.turn != now.turn:
            begun[channel] = scenes.turn(there, PUBLIC.filter(there.play.events))
    return {channel: turn for channel, turn in begun.items() if turn}
