"""A table for rule tests: the service's own use cases, with no database and no Discord."""

import shlex
from functools import cache
from itertools import count
from pathlib import Path

from bot.content import games
from bot.engine.campaign import Campaign, GameMaster
from bot.engine.events import (
    PUBLIC,
    ConditionChanged,
    MeterChanged,
    PromptChanged,
    Rolled,
    TurnChanged,
    Viewer,
)
from bot.engine.map.grid import square_name
from bot.engine.value_types import Flag
from bot.engine.widgets import Entry, Meter
from bot.service.core import outcomes, scenes
from bot.service.core.caller import Caller
from bot.service.core.ledger import body_of
from bot.service.core.service import EVENTS
from bot.service.core.table import Table
from bot.service.core.world import CAMPAIGN, GMS, World, document_type
from bot.service.play import (
    actions,
    checks,
    combat,
    conditions,
    doors,
    fog,
    harm,
    items,
    maps,
    trackers,
)
from bot.service.prep import abilities, campaigns, characters, definitions, encounters, npcs
from bot.service.show import sheets
from tests.sixth_game import game as starter
from tests.support.dice import ScriptedDice

GM, CHANNEL = 1, 10
STARTER = "starter"

# Each command's use case, and the parameters that its options go by where the names differ.
COMMANDS = {
    "check": (checks.make, {}),
    "attack": (actions.attack, {}),
    "act": (actions.act, {}),
    "react": (actions.react, {}),
    "damage": (harm.damage, {"type": "kind"}),
    "heal": (harm.heal, {}),
    "rest": (harm.rest, {}),
    "move": (maps.move, {}),
    "map new": (maps.new, {}),
    "map place": (maps.place, {}),
    "map terrain": (maps.paint, {}),
    "map door": (doors.work, {}),
    "map fog": (fog.change, {}),
    "map clear": (maps.clear, {}),
    "condition add": (conditions.add, {}),
    "condition remove": (conditions.remove, {}),
    "condition define": (definitions.condition, {}),
    "ability add": (abilities.add, {}),
    "ability remove": (abilities.remove, {}),
    "item define": (definitions.item, {}),
    "tracker add": (trackers.add, {"max": "maximum"}),
    "tracker set": (trackers.set_value, {}),
    "tracker remove": (trackers.remove, {}),
    "item add": (items.add, {"stats": "item_stats"}),
    "item remove": (items.remove, {}),
    "item equip": (items.equip, {}),
    "item give": (items.give, {}),
    "character create": (characters.create, {}),
    "character edit": (characters.edit, {}),
    "character use": (characters.use, {}),
    "encounter load": (encounters.load, {}),
    "npc spawn": (npcs.spawn, {}),
    "npc edit": (npcs.edit, {}),
    "npc remove": (npcs.remove, {}),
    "npc reveal": (npcs.reveal, {}),
    "npc hide": (npcs.hide, {}),
    "combat start": (combat.start, {}),
    "combat join": (combat.join, {}),
    "combat leave": (combat.leave, {}),
    "combat next": (combat.next_turn, {}),
    "combat order": (combat.order, {}),
    "combat end": (combat.end, {}),
    "campaign rule": (campaigns.set_rule, {}),
}
_FLAGS = ("fog", "hidden", "hold", "second")
_NUMBERS = {"count", "max", "position", "width", "height"}


@cache
def game_of(name):
    """A shipped game by its id or package, or the starter that the guide has people copy."""
    if name == STARTER:
        return games.load(starter.GAME, Path(starter.__file__).parent / "data")
    return games.shipped_game(name.replace("-", "_"))


def line_of(event):
    match event:
        case Rolled():
            against = f" vs {event.target}" * bool(event.target)
            return f"{event.who} {event.title}: {event.summary()}{against} {event.verdict}".strip()
        case MeterChanged():
            return f"{event.who}: {event.reading} ({event.change:+}) {event.drawing}".strip()
        case ConditionChanged():
            return f"{event.who} {'gains' if event.gained else 'loses'} {event.condition}"
        case TurnChanged():
            return f"Round {event.round}: {event.label}"
        case PromptChanged():
            return f"{event.text} {event.choice}".strip()
    return event.text


def text_of(sections):
    def shown(widget):
        if isinstance(widget, Meter):
            return " ".join([widget.reading, widget.drawing, *widget.reached]).strip()
        return f"{widget.name} {widget.text if isinstance(widget, Entry) else widget.value}".strip()

    return "\n".join(
        line for part in sections for line in (part.title, *map(shown, part.widgets)) if line
    )


class Sitting:
    """`Sitting("wasteland")`, then `.do('ana: /attack target:Raider', "d6: 3 4")`.

    Commands are the GM's unless they start with a name. Whatever one changes is saved as JSON and
    loaded again before the next, and must come back the same.
    """

    def __init__(self, game, dice=None):
        self.game = game_of(game) if isinstance(game, str) else game
        self.dice = dice or ScriptedDice()
        self.world = World(1, 1, self.game)
        self.world.set(CAMPAIGN, Campaign(name="Test", system=self.game.id), 0)
        self.world.set((GMS, str(GM)), GameMaster(owner=GM), 0)
        self.users = {"gm": GM}
        self.events = []
        self._interactions = count(1000)

    def user(self, name):
        return self.users.setdefault(name.lower(), len(self.users) + 1)

    def table(self, user="gm"):
        """A table to look at, or to call the engine on. Nothing done to it is kept."""
        caller = Caller(next(self._interactions), self.user(user), CHANNEL, 1)
        return Table(self.world, caller, self.dice)

    def do(self, line, dice=""):
        """Run a command. It must roll exactly the `dice` given."""
        user, _, command = line.partition("/")
        words = shlex.split(command.replace("'", "’"))
        case, renamed = COMMANDS[" ".join(word for word in words if ":" not in word)]
        options = {}
        for key, _, value in (word.partition(":") for word in words if ":" in word):
            read = {"owner": self.user, **dict.fromkeys(_FLAGS, Flag().read)}.get(key, str)
            options[renamed.get(key, key)] = int(value) if key in _NUMBERS else read(value)
        return self.run(case, user=user.strip(": ") or "gm", dice=dice, **options)

    def run(self, case, *arguments, user="gm", dice="", **options):
        scripted = isinstance(self.dice, ScriptedDice)
        if scripted:
            self.dice = ScriptedDice(dice)
        table = self.table(user)
        case(table, *arguments, **options)
        outcomes.settle(table)
        self.outcome = outcomes.outcome(table)
        if scripted:
            self.dice.assert_used()
        for place, document in table.changes().items():
            loaded = document and document_type(self.game, place[0]).model_validate_json(
                body_of(document)
            )
            assert loaded == document, "saving and loading changed a document"
            self.world.set(place, loaded, 0)
        self.events = EVENTS.validate_json(EVENTS.dump_json(table.play.events))
        return self

    def character(self, name, stats=None, ready=None):
        """Make a character, whose player goes by the same name."""
        self.run(characters.create, name, stats, ready, user=name)
        return self[name]

    def npc(self, name, stats=None, **options):
        self.run(npcs.spawn, name, stats=stats, **options)

    def __getitem__(self, name):
        return next(s for s in self.world.sheets(CHANNEL).values() if s.name == name)

    @property
    def text(self):
        """All that the last command said, as a GM may read it."""
        return "\n".join(map(line_of, Viewer(gm=True).filter(self.events)))

    @property
    def public(self):
        return "\n".join(map(line_of, PUBLIC.filter(self.events)))

    def sheet(self, name, user="gm"):
        table = self.table(user)
        page = sheets.show(table, name)
        others = (o.arguments for o in page.offers if o.name == "tab" and not o.chosen)
        pages = [page, *(sheets.turn_to(table, *tab, public=False) for tab in others)]
        return text_of([section for each in pages for section in each.sections])

    def meter(self, name, meter):
        return {m.name: m.value for m in self.game.all_meters(self[name])}[meter]

    def square(self, name):
        return square_name(self.table().play.grid.tokens[self[name].id])

    @property
    def turn(self):
        """The turn as the table sees it: `.round`, `.label`, `.up`. None outside a fight."""
        return scenes.turn(self.table())

    @property
    def prompts(self):
        """The choices of each open prompt, by who must answer it."""
        return {view.who: list(view.choices) for view in scenes.open_prompts(self.table())}
