"""The cogs that hold commands, but for /help, in the order that the manual lists them."""

from cogs.ability import Ability
from cogs.base import Cog
from cogs.campaign import Campaign
from cogs.character import Character
from cogs.combat import Combat
from cogs.condition import Condition
from cogs.encounter import Encounter
from cogs.game import Game
from cogs.item import Item
from cogs.map import Map
from cogs.note import Note
from cogs.npc import Npc
from cogs.odds import Odds
from cogs.party import Party
from cogs.playing import Playing
from cogs.reading import Looking
from cogs.roll import Macro, Roll
from cogs.speech import Speech
from cogs.table import Table
from cogs.tracker import Tracker

LISTED: tuple[type[Cog], ...] = (
    Roll,
    Playing,
    Speech,
    Ability,
    Condition,
    Tracker,
    Item,
    Party,
    Odds,
    Macro,
    Looking,
    Character,
    Campaign,
    Game,
    Npc,
    Combat,
    Encounter,
    Map,
    Table,
    Note,
)
