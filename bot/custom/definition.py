"""The shape of a game file. Its docstrings are the text of the JSON Schema and of the reference.

A key that is released never changes its meaning or its default.
"""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from bot.engine import table_rows
from bot.engine.book import Demo, ReadyEncounter
from bot.engine.model import Model, Name, Signed

FORMAT = 1

_ONE_NAME = re.compile(r"[^\W\d_]\w*(?:[ '’-][^\W\d]\w*| \d+)*")

# Stats and the like are typed in options, and shown on buttons and in menus.
Key = Annotated[str, StringConstraints(min_length=1, max_length=32)]
Line = Annotated[str, StringConstraints(max_length=500)]
Formula = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Sentences = Annotated[str, StringConstraints(min_length=1, max_length=1_000)]
Sides = Annotated[
    int, Field(ge=2, le=1_000), BeforeValidator(lambda typed: str(typed).lower().removeprefix("d"))
]


def most(count: int) -> Any:
    return Field(max_length=count)


class Part(Model):
    """A value that stands alone, in place of a part's keys, is that of its `short` key."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, populate_by_name=True, defer_build=True
    )
    short: ClassVar[str] = ""


class Case(Part):
    """One of a list of cases. The first that holds is used."""

    short = "use"
    when: Formula = ""
    """A formula. Leave it out in the last case."""
    use: Sentences
    """What to use in this case."""


Cases = Annotated[tuple[Case, ...], most(20)]


class About(Part):
    """What the game is called, and whose it is."""

    short = "title"
    title: Name
    """Its name."""
    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,31}$")] = ""
    """Small letters, digits and dashes. Exports carry it. By default it comes from the title."""
    author: Line = "its table"
    """Who wrote it."""
    summary: Line = ""
    """A sentence for /rules."""
    credit: Annotated[str, StringConstraints(max_length=1_000)] = ""
    """Any notice that its licence asks for, shown in /rules."""
    from_source: tuple[Name, ...] | None = None
    """The stat blocks and characters that are the author's own. By default, all of them."""
    all_ours: tuple[Literal["conditions", "abilities"], ...] = ()
    """Lists in /rules that the author wrote nothing of, and that are marked as additions."""


class Value(Part):
    """Something that can be typed. It is a whole number, unless one of its keys says otherwise."""

    short = "default"
    default: Name | None = None
    """What it is unless typed. on or off makes it a flag."""
    low: Signed | None = Field(None, alias="from")
    """The least that it can be. By default, 0."""
    high: Signed | None = Field(None, alias="to")
    """The most that it can be. By default, 999."""
    choices: Annotated[dict[Key, Signed], most(25)] = {}
    """Words, each with the number that formulas read. In a plain list they count from 0."""
    dice: Annotated[tuple[Sides, ...], most(25)] = ()
    """Sizes of die, such as [4, 6, 8]. It is typed as d6, and formulas read its sides."""
    text: bool = False
    """Whether it is free text, which no formula reads."""
    aliases: Annotated[tuple[Key, ...], most(10)] = ()
    """Other names that can be typed for it."""
    help: Line = ""
    """What it is, for /rules."""


class Stat(Value):
    """A number on every sheet."""

    roll: Formula = ""
    """Dice for a random character."""
    worn: bool = False
    """Whether gear can have it too, and adds it to the sheet's while worn, as far as `to`."""
    optional: bool = False
    """Whether sheets and forms leave it out while it has its default."""


class Derived(Part):
    """A number that is worked out. A sheet may set it by hand, and `auto` gives it back."""

    short = "formula"
    formula: Formula = Field(alias="is")
    """How it is worked out."""
    aliases: Annotated[tuple[Key, ...], most(10)] = ()
    """Other names that can be typed for it."""
    help: Line = ""
    """What it is, for /rules."""
    hidden: bool = False
    """Whether it is only for other formulas, and is neither shown nor typed."""
    per_item: bool = False
    """Whether it is worked out for each item carried, from its `count` and item stats, and summed."""  # noqa: E501


class Meter(Part):
    """A number that changes in play. The first that a sheet has is its health."""

    short = "maximum"
    maximum: Formula = Field("", alias="max")
    """Its maximum, unless a sheet types its own. Without one, it is a count that starts at 0."""
    harm: bool = False
    """Whether it starts empty, and fills as things get worse."""
    empty: bool = False
    """Whether it starts at 0, though it is good to have."""
    refill: Key = ""
    """When it goes back to its start: turn, round, fight (as one starts or ends), or the name of a rest."""  # noqa: E501
    when: Formula = ""
    """It is on a sheet only while this holds, and starts afresh each time."""
    action: bool = False
    """Whether an ability that pays from it takes no other action, as with a bonus action."""
    stacks: bool = True
    """If not, a gain replaces a smaller amount, and is not added to it."""
    roll: Formula = ""
    """Dice for a random character's maximum."""
    style: Literal["number", "bar", "boxes"] = "number"
    """How it is drawn."""
    statuses: Annotated[dict[Signed, Key], most(20)] = {}
    """Words that it shows from these values up."""
    pinned: bool | None = None
    """Whether the pinned tracker shows it. By default it does for any that is not at its start, and for health unless that is a `whole` box."""  # noqa: E501
    quiet: bool = False
    """Whether cards leave its changes out."""
    aliases: Annotated[tuple[Key, ...], most(10)] = ()
    """Other names that can be typed for it."""
    help: Line = ""
    """What it is, for /rules."""


class Skills(Part):
    """Traits that a sheet can be trained in. A forced save of DEX rolls `DEX save`, if listed."""

    names: Annotated[dict[Key, Formula], most(100)] = Field({}, alias="list")
    """Each skill, and the stat that it rests on, or none. Or where it starts, as 25 or DEX * 2: a sheet's number then replaces that."""  # noqa: E501
    worth: Formula = "base + rank"
    """A skill's value, from `base`, which is its stat as a trait, and the sheet's `rank` in it."""
    ranks: Annotated[dict[Key, Signed], most(10)] = {}
    """Names for ranks, as in proficient: 1. With these, a typed number is the whole value."""

    def start(self, skill: str) -> str:
        """The formula of a skill that rests on no one stat; empty for any other."""
        base = self.names.get(skill, "none")
        return "" if _ONE_NAME.fullmatch(base) else base.removesuffix("%")


class State(Part):
    """Health in words. The first that holds is the sheet's."""

    short = "say"
    when: Formula = ""
    """A formula. Leave it out in the last state."""
    say: Key
    """What follows “is”, with no numbers."""
    fallen: bool = False
    """Whether it is out of the fight."""
    dying: bool = False
    """Whether it has fallen, and needs help."""
    dead: bool = False
    """Whether it has fallen for good. Only a GM can heal it."""
    does: Sentences = ""
    """An ability that it has while in this state."""
    check: Key = ""
    """A check that it makes as each of its turns starts."""


class Modifier(Value):
    """Something to type in a roll's `modifiers`, or to hang on a condition. By default, a flag."""

    short = "help"
    bonus: Signed = 0
    """What it adds to `bonus`, for each point of it."""
    costs: Annotated[dict[Key, Signed], most(5)] = {}
    """What typing it takes from the roller's meters."""
    excludes: Annotated[tuple[Key, ...], most(10)] = ()
    """Other modifiers that cannot be typed with it."""


class HouseRule(Value):
    """A setting of /campaign rule, which formulas read by its name."""

    sets: Literal[
        "", "check.roll", "check.under", "attack.roll", "turns.roll", "turns.by", "turns.again"
    ] = ""
    """A key of this file that it replaces. Formulas cannot read it, unless that is `check.under`."""  # noqa: E501

    @property
    def readable(self) -> bool:
        return self.sets in ("", "check.under")


class Band(Part):
    """How a roll can go. The first that holds is its result."""

    short = "name"
    when: Formula = ""
    """A formula. Leave it out in the last band."""
    name: Key
    """What the card calls it."""
    success: bool = False
    """Whether it passes, or hits."""
    critical: bool | None = None
    """Whether it sets off `on critical`. By default it does if its name says critical."""

    @property
    def crit(self) -> bool:
        return "critical" in self.name.lower() if self.critical is None else self.critical


class Roll(Part):
    """What checks and attacks share. One that is left out is as in `check`."""

    short = "roll"
    let: Annotated[dict[Key, Formula], most(20)] = {}
    """Names for formulas, worked out in order before the roll."""
    roll: Cases = ()
    """Dice, with formulas in braces; or none, for a total of 0. By default, 1d20 + {trait}."""
    against: Formula = ""
    """`difficulty`, unless one is typed. By default it is 10, or the trait for a roll under."""
    under: bool | None = None
    """Whether low is good. Then `bonus` is added to the difficulty, and not to the total."""
    bands: Annotated[tuple[Band, ...], most(12)] = ()
    """Its results. By default it succeeds if the total reaches the difficulty."""
    says: Annotated[dict[Key, Cases], most(12)] = {}
    """By band, words for the card, with any formulas in braces. `any` is for the other bands."""
    results: Annotated[dict[Key, Cases], most(12)] = {}
    """By band, steps for the roller, or for an attack's target. `any` is for the other bands."""


class Check(Roll):
    """How a trait is checked, and how a save is made."""

    traits: Annotated[tuple[Key, ...], most(100)] | None = None
    """The stats, derived numbers and meters that can be checked. By default, every number in `stats`."""  # noqa: E501
    mod: Formula = ""
    """What a `score` is worth as `trait`, and as `.mod`. By default, itself."""
    difficulties: Annotated[dict[Key, Signed], most(25)] = {}
    """Names that can be typed for a difficulty."""
    ties: Literal["win", "lose"] = "win"
    """How a tie goes for whoever makes an opposed check."""
    pool: bool = False
    """Whether a bonus is written as dice: +1D."""


class NamedCheck(Roll):
    """A move, or any other check with a name and results of its own."""

    short = "trait"
    trait: Key = ""
    """The trait, or any other number of the sheet's, that it rolls."""
    like: Key = ""
    """An earlier named check, from which it has the keys that it leaves out."""
    help: Line = ""
    """When to roll it, for /rules."""
    aliases: Annotated[tuple[Key, ...], most(10)] = ()
    """Other names that can be typed for it."""


class Attack(Roll):
    """How an attack is made. A success deals the weapon's damage, unless `results` says otherwise."""  # noqa: E501

    trait: Cases = ()
    """The trait that it rolls, unless the weapon has its own; or none. By default, the first."""
    defence: Cases = ()
    """A trait that the target rolls, whose total is then the difficulty."""
    automatic: bool = False
    """Whether it always hits, with no roll. Its band is `hit`."""
    rolls: Annotated[dict[Key, Formula], most(5)] = {}
    """More dice for a hit, such as location: 1d20. Its results and `damage` read them by name."""
    reactions: Annotated[dict[Key, Sentences], most(10)] = {}
    """What a target who is hit may do first, with its costs. `attacker:` turns steps on that one."""  # noqa: E501
    unarmed: Formula = "1"
    """The damage of an attack with no weapon, and of a weapon that states none. A type may follow."""  # noqa: E501
    doubles: bool = False
    """Whether a critical hit rolls its damage dice twice. A band must be critical. `on hit` damage is then part of the blow: it doubles too, and has the weapon's type unless it names one."""  # noqa: E501
    per_action: Formula = "1"
    """How many attacks one payment of `cost` buys. Each can have its own target."""
    range: Formula = "weapon.range"
    """How far a weapon with a range can be used."""
    targets: Formula = "1"
    """How many it can attack at once."""
    shun: Formula = ""
    """While this is true of a foe's sheet, the bot would rather attack another."""
    cost: Formula = "1"
    """How many of the turn's actions or points it takes."""
    cover: Signed = 0
    """What a target's cover adds to `bonus`."""
    elevation: Signed = 0
    """What high ground adds to `bonus`."""


class Sink(Part):
    """A meter that takes damage. What it has no room for goes on to the next."""

    short = "meter"
    meter: Key
    """Its name."""
    when: Formula = ""
    """It is passed over unless this holds."""
    whole: bool = False
    """Whether one point of it takes all the damage, as a box for a wound does."""
    also: bool = False
    """Whether the damage goes on in full as well, as from a limb to the whole body."""
    does: Cases = ()
    """Steps for the target, if this meter `took` any."""


class Sequel(Part):
    """Steps that follow damage."""

    short = "does"
    does: Sentences
    """The steps."""
    name: Key = "Damage"
    """What the card calls them."""


class Damage(Part):
    """What damage does. Lasting resistances count after `steps`."""

    types: Annotated[tuple[Key, ...], Field(min_length=1, max_length=25)] = ("physical",)
    """Its types. The first is the default."""
    steps: Annotated[tuple[Formula, ...], most(10)] = ()
    """Formulas that each give the new `amount`. Raw damage skips them."""
    into: Annotated[tuple[Sink, ...], most(20)] = ()
    """The meters that take it, in order. By default, the first."""
    then: Annotated[tuple[Sequel, ...], most(10)] = ()
    """Steps for the target afterwards, if any got through. `took` is the first meter's share."""


class Turns(Part):
    """The turn order, and what a turn holds."""

    short = "by"
    by: Literal["sheet", "team", "none"] = "sheet"
    """Whether each has a turn, each team shares one, or anyone may act at any time."""
    roll: Cases = ()
    """Dice or a number for initiative. A team's best member rolls. By default, characters lead."""
    check: Cases = ()
    """A check to make for initiative, in place of `roll`; or none."""
    rank: Formula = ""
    """The place in the order, highest first, from `total` and `success`. By default, the total."""
    again: Literal["never", "round"] = "never"
    """Whether initiative is rolled again."""
    actions: Formula = "1"
    """How many actions a turn has."""
    points: Key = ""
    """A meter that actions are paid from, in place of `actions`."""
    ends: Formula = "1"
    """Once its actions are spent, the turn ends by itself if this holds."""
    start: Sentences = ""
    """Steps for everyone who is alive, as their turn starts."""
    end: Sentences = ""
    """Steps for everyone who is alive, as their turn ends."""


class Map(Part):
    """Distances."""

    unit: Key = "m"
    """What they are measured in, such as m, ft or yd."""
    square: Annotated[int, Field(ge=1, le=100)] = 1
    """How many units a square is."""
    speed: Formula = ""
    """How far a sheet moves in a turn, in units. By default, six squares."""
    span: Formula = "1"
    """How many squares wide its token is, from 1 to 4."""


class Rest(Part):
    """A kind of rest. The last one brings back daily uses."""

    short = "does"
    does: Annotated[tuple[Sentences, ...], most(10)] = ()
    """Steps for each who rests. With none, and no meter that it refills, it refills them all."""
    help: Line = ""
    """What it does, in words."""


class Condition(Part):
    """A condition that abilities and /condition add can put on."""

    short = "does"
    does: Sentences = ""
    """What it does to its bearer."""
    help: Line = ""
    """Words for whatever the GM applies."""
    held: bool = False
    """Whether it ends when whoever caused it lets go, or falls."""
    once: bool = False
    """Whether it ends after the first check, save or attack that it modifies."""


class Innate(Part):
    """An ability that the rules give to everyone, such as an action."""

    short = "does"
    does: Sentences
    """Its sentences."""
    when: Formula = ""
    """Only a sheet for which this holds has it."""
    help: Line = ""
    """Words for menus, in place of its sentences. Sheets then give only its name."""
    simulated: bool = True
    """Whether a simulated fight may take it as an action."""


class Thing(Part):
    """An item, or a natural attack. Any other key is one of its stats."""

    short = "stats"
    stats: Annotated[str, StringConstraints(max_length=2_000)] = ""
    """Its stats as they would be typed: damage 1d6, range 20."""
    does: Sentences = ""
    """Its sentences."""
    note: Line = ""
    """Free text."""


class Carried(Part):
    """An item on a sheet. `12 Arrow` gives a count."""

    short = "gear"
    gear: Name
    """Its name in `gear`."""
    count: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    """How many."""


class Block(Part):
    """A stat block or a ready character. Any other key is one of its stats."""

    short = "stats"
    stats: Annotated[str, StringConstraints(max_length=4_000)] = ""
    """Its stats as they would be typed."""
    attacks: Annotated[dict[Name, Thing], most(20)] = {}
    """Its natural attacks."""
    items: Annotated[tuple[Carried, ...], most(100)] = ()
    """What it carries. It equips the first of each use."""
    abilities: Annotated[tuple[Name, ...], most(25)] = ()
    """Names from the game's `abilities`. Names with sentences are read as `does`."""
    does: Annotated[dict[Name, Sentences], most(25)] = {}
    """Abilities of its own."""
    notes: str = ""
    """Free text. A ready character's is its line in the menu."""


class Table(Part):
    """A random table."""

    short = "rows"
    rows: Annotated[tuple[Line, ...], Field(min_length=1, max_length=1_000)]
    """Its rows, as in /table add: each may start with a range, and hold dice and [[tables]]."""
    dice: Line = ""
    """What is rolled, such as 2d6 or d66. By default, what the rows imply."""

    @model_validator(mode="after")
    def _sound(self) -> Self:
        try:
            table_rows.typed(self.rows, self.dice)
        except table_rows.BadRows as bad:
            raise ValueError(" ".join(bad.mistakes[:5])) from None
        return self


class Point(Part):
    """One point of a topic in /rules."""

    short = "rule"
    rule: Sentences = ""
    """The author's rule."""
    house: Sentences = ""
    """A ruling of whoever wrote the file, which is marked as a house rule."""
    switch: Key = ""
    """The house rule that changes it."""


class Example(Part):
    """A moment of play, which is run at each upload. It does one of five things."""

    name: Line = ""
    """What it shows."""
    characters: Annotated[dict[Name, Block], most(10)] = {}
    """Sheets to make. Any ready character or stat block can be named without this."""
    npcs: Annotated[dict[Name, Block], most(10)] = {}
    """NPCs to make."""
    who: Name
    """Who does it, or takes the damage."""
    check: Name = ""
    """A trait to check."""
    attack: Name = ""
    """Whom to attack."""
    act: Name = ""
    """An action to take."""
    damage: Annotated[int, Field(ge=0, le=1_000_000)] | None = None
    """Damage to take."""
    rest: Name = ""
    """A rest to take."""
    weapon: Name = Field("", alias="with")
    """The attack's weapon."""
    target: Name = ""
    """The action's target."""
    type: Name = ""
    """The damage's type."""
    difficulty: Name | None = None
    """The check's difficulty."""
    modifiers: Line = ""
    """Modifiers, as they would be typed."""
    reaction: Name = ""
    """The target's answer. By default it does nothing."""
    dice: Annotated[tuple[int, ...], most(200)] = ()
    """Every die that is rolled, in order."""
    band: Key = ""
    """The band that the check must come to."""
    meters: Annotated[dict[Name, dict[Key, Signed]], most(10)] = {}
    """By sheet, what its meters must come to."""
    states: Annotated[dict[Name, Key], most(10)] = {}
    """By sheet, the state that it must be in."""
    conditions: Annotated[dict[Name, tuple[Name, ...]], most(10)] = {}
    """By sheet, all the conditions that it must have."""


class Definition(Part):
    """A Roundkeeper game. Only `game` is needed."""

    format: int = FORMAT
    """The version of this format."""
    game: About
    """Its title and author."""
    stats: Annotated[dict[Key, Stat], most(100)] = {}
    """The numbers on every sheet."""
    derived: Annotated[dict[Key, Derived], most(100)] = {}
    """Numbers that are worked out from the others."""
    meters: Annotated[dict[Key, Meter], Field(min_length=1, max_length=20)] = {
        "HP": Meter(maximum="10", style="bar")
    }
    """The numbers that change in play, health first. By default, 10 HP."""
    skills: Skills = Skills()
    """Traits that rest on stats."""
    open: bool = False
    """Whether a sheet may have any stat, typed as `Name 3`, and any meter, as `Name 5/5`."""
    layout: Literal["line", "srd"] = "line"
    """How its stat blocks are printed, for /npc import. A line of stats is read in every game; srd needs the stats of d20."""  # noqa: E501
    states: Annotated[tuple[State, ...], most(20)] = ()
    """Health in words. By default a sheet is down once its first meter has run its course."""
    check: Check = Check()
    """Checks and saves."""
    checks: Annotated[dict[Key, NamedCheck], most(100)] = {}
    """Moves, and other checks with names."""
    attack: Attack = Attack()
    """Attacks."""
    damage: Damage = Damage()
    """Damage."""
    turns: Turns = Turns()
    """Initiative and turns."""
    map: Map = Map()
    """Distances and movement."""
    rests: Annotated[dict[Key, Rest], Field(min_length=1, max_length=10)] = {"night": Rest()}
    """Kinds of rest, the shortest first."""
    modifiers: Annotated[dict[Key, Modifier], most(25)] = {}
    """Modifiers besides a plain bonus, which a roll's formulas read by name."""
    house_rules: Annotated[dict[Key, HouseRule], most(50)] = {}
    """What a table can change without a new file."""
    conditions: Annotated[dict[Key, Condition], most(100)] = {}
    """Conditions, besides stunned, grappled and fleeing."""
    abilities: Annotated[dict[Name, Sentences], most(500)] = {}
    """Abilities that stat blocks and /ability add can give by name."""
    everyone: Annotated[dict[Name, Innate], most(20)] = {}
    """Abilities that every sheet has."""
    item_stats: Annotated[dict[Key, Value], most(25)] = {}
    """Stats of items, besides damage, type, trait, reach, range, ammo and slot."""
    gear: Annotated[dict[Name, Thing], most(500)] = {}
    """Items that /item add knows."""
    bestiary: Annotated[dict[Name, Block], most(500)] = {}
    """Stat blocks."""
    characters: Annotated[dict[Name, Block], most(25)] = {}
    """Ready characters."""
    tables: Annotated[dict[Name, Table], most(100)] = {}
    """Random tables."""
    rules: Annotated[dict[Key, Annotated[tuple[Point, ...], most(50)]], most(14)] = {}
    """Topics for /rules."""
    demo: Demo | None = None
    """The demo's fight. By default, the ready characters meet as many of the first stat block."""
    encounters: Annotated[tuple[ReadyEncounter, ...], most(25)] = ()
    """Encounters that /encounter load knows."""
    examples: Annotated[tuple[Example, ...], most(100)] = ()
    """Tests of the file."""
    renamed: Annotated[dict[Key, Key], most(100)] = {}
    """Old names of stats, meters, skills, conditions and rests, each with its new one."""
