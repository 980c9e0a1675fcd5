"""Sentences drawn at random from the whole grammar, in a game that has been given awkward names."""

from functools import cache

from bot.engine.abilities import boosts, sense
from bot.engine.abilities import sentences as s
from bot.engine.abilities.step_grammar import grouped
from bot.engine.book import Homebrew, RandomTable
from bot.engine.options import BONUS, BONUS_DICE
from bot.engine.trackers import Tracker
from tests.support.sitting import game_of

CONDITIONS = {
    "poisoned": "start of turn: 1 raw damage",
    "on fire": "end of turn: 1d4 damage",
    "slowed": "always: half speed",
    "half speed": "always: speed 1",
    "flying": "always: flies",
    "marked for death": "when hit, consumed: 1 raw damage",
    "hexed (2)": "always: cannot react",
    "the shakes": "before acting: lose turn",
    "égaré": "when harmed: heal 1",
    "死": "when it falls, everyone within 9: 1 damage",
    "devil's due": "on rest: 1 raw damage",
    "no longer human": "always: cannot attack",
    "foe touched": "on miss: heal 1",
    "two": "on hit: 1 damage",
    "knocked out": "always: cannot act",
    "out": "always: cannot move",
}
TRACKERS = ("Mana", "Luck Points", "Save", "Ki 2", "Rounds", "Uses", "Line")
TABLE = "Luck of the Draw"
TRIGGERS = (
    *[s.ACTION] * 5,
    *[s.ALWAYS] * 3,
    *s.WITH_ANOTHER,
    *(s.ON_FAILURE, s.REACHES, s.RESTS, s.ACTING, s.TURN_STARTS, s.TURN_ENDS, s.FIGHT_STARTS),
)
_unfit = cache(boosts.unfit)


@cache
def awkward(package):
    """The game, and the words of a sheet that has every tracker."""
    game = game_of(package)
    tables = {**game.book.tables, TABLE: RandomTable(columns=(("heads", "tails"),))}
    game = game._copy(book=game.book.but(tables=tables)).extended(Homebrew(conditions=CONDITIONS))
    trackers = tuple(Tracker(name=name, value=3, maximum=5) for name in TRACKERS)
    return game, game.language.words([game.language.blanks[0].but(trackers=trackers)], "item")


class Sampler:
    def __init__(self, package, chance):
        self.game, self.words = awkward(package)
        self.chance, self.pick = chance, chance.choice

    def name(self, kind):
        return self.pick(self.words.shown(kind))

    def maybe(self, odds, value, otherwise=""):
        return value if self.chance.random() < odds else otherwise

    def formula(self):
        own = self.game.meters(self.game.language.blanks[0])[0].name
        name = self.pick([own, f"{own}.max", "Mana", "Luck_Points", f"target.{own}", "round"])
        rare = self.pick(["dealt", "margin", "distance", f"6 // {own}", f"{own} * 999999"])
        asked = f'{self.maybe(0.3, "target.")}has("{self.name("condition")}")'
        return self.pick([name, f"{name} >= 2", f"max(1, {name} // 2)", f"{name} - 3", asked, rare])

    def number(self):
        return self.maybe(0.15, f"{{{self.formula()}}}", str(self.chance.randint(1, 9)))

    def roll(self):
        count, plus = self.number(), self.number()
        return self.pick([count, f"{count}d6", f"{count}d4+{plus}", f"{count}d8-{plus}", "4d6kh3"])

    def save(self):
        return s.Save(self.name("trait"), self.maybe(0.8, self.number()))

    def duration(self):
        until = self.pick(["start", "end", "rest", "fight"])
        return self.pick(
            [
                s.Duration(self.roll()),
                s.Duration(until=until),
                s.Duration(save=self.save()),
                s.Duration(self.number(), save=self.save()),
            ]
        )

    def effect(self):
        game, signed = self.game, self.pick("+-") + self.maybe(0.2, "{Mana}", self.pick("12"))
        lasting = game.condition_options.by_key
        found = [
            s.Guard(self.pick(["resist", "immune to", "vulnerable to"]), self.name("damage type")),
            s.Guard("immune to", self.name("condition"), condition=True),
            s.Speed(self.maybe(0.5, self.number())),
            s.Flies(),
            s.Cannot(self.pick(list(s.VERBS))),
            s.Fails(self.name("check")),
        ]
        for key, form in ((BONUS, "#"), (BONUS_DICE, "#D")):
            scope = self.pick(["", "on attacks", "on checks", "against it"])
            trait = self.maybe(0.5 * (scope == "on checks"), self.name("check"))
            found += [s.Modifier(key, signed, form, scope, trait)] * 2 * (key in lasting)
        for unit, key in game.damage_bonuses.items():
            found.append(s.Modifier(key, "+1", f"#{unit}", "on damage"))
        stat, unit = self.name("stat"), self.pick(["", "D"])
        if stat != "damage" and not _unfit(game, stat, unit):
            found += [s.Boost(stat, signed, unit)] * 2
        return self.pick(found)

    def lasting(self, duration):
        return s.Lasting(tuple(self.effect() for _ in range(self.pick([1, 1, 2, 3]))), duration)

    def plain_step(self):
        kind, half = self.maybe(0.5, self.name("damage type")), self.maybe(0.3, self.save(), None)
        return self.pick(
            [
                s.Harm(self.roll(), kind, self.pick([False, True]), half),
                s.Change("heal", self.roll(), self.maybe(0.3, self.name("meter"))),
                s.Change(self.pick(["gain", "lose"]), self.roll(), self.name("meter")),
                s.Afflict(self.name("condition"), self.maybe(0.7, self.duration(), s.Duration())),
                s.Cure(self.name("condition")),
                s.RollOn(self.name("table")),
                s.Say(self.pick(["Boo!", "It roars. Loudly; {twice}: @everyone", "isn't *it*"])),
                s.LoseTurn(),
                self.lasting(self.duration()),
            ]
        )

    def step(self, nests=True):
        """A save or an `if` takes all that follows it, so one inside another comes last."""
        roll = self.chance.random()
        if roll < 0.25 and nests:
            inner = (*[self.step(False)] * self.pick([0, 1]), self.step(roll < 0.08))
            return self.pick([s.SaveOr(self.save(), inner), s.If(self.formula(), inner)])
        if roll < 0.4:
            times = self.pick(["1", "2", "3", "{Mana}"])
            return self.pick(
                [
                    s.Shove(self.pick(["push", "pull"]), self.number()),
                    s.Attack(self.maybe(0.3, self.name("weapon")), times),
                    s.ToSelf(self.plain_step()),
                ]
            )
        return self.plain_step()

    def clauses(self, trigger):
        size, one = self.number(), self.pick(["self", "ally", "foe", "attacker", "target"])
        choices = [
            {"who": one, "others": False, "within": ""},
            {"who": self.pick(s.GROUPS), "within": self.maybe(0.8, size)},
            {"who": "allies", "others": True, "within": size},
            {"shape": self.pick(["cone", "line", "burst"]), "size": size},
            {"range": size},
            {"pays": ((self.number(), self.name("meter")),)},
            {self.pick(["free", "reaction", "consumed", "off_turn"]): True},
            {"limits": ((self.pick([1, 3]), self.pick(["round", "fight", "rest", "day"])),)},
            {"recharge": self.pick([2, 5, 6])},
            {"usage": self.pick(s.USAGE_DICE)},
            {"reach": self.pick(["melee", "ranged"])},
            {"kinds": (self.name("damage type"),)},
            {"weapon": self.name("weapon")},
            {"provisos": (self.formula(),)},
        ]
        fields = {"trigger": trigger}
        for _ in range(self.pick([0, 0, 1, 1, 2, 3])):
            fields |= self.pick(choices)
        if any(meter in self.game.lesser_actions for _, meter in fields.get("pays", ())):
            fields["free"] = True
        if trigger == s.REACHES:
            fields |= {"watches": self.name("meter"), "level": self.number()}
        if trigger == s.RESTS:
            fields["watches"] = self.maybe(0.5, self.name("rest"))
        return fields

    def sentence(self):
        """One that makes sense."""
        while True:
            trigger = self.pick(TRIGGERS)
            steps = [self.step() for _ in range(self.pick([1, 1, 2, 3]))]
            if trigger == s.ALWAYS:
                effects = self.lasting(s.Duration())
                steps = [self.maybe(0.2, s.If(self.formula(), (effects,)), effects)]
            elif trigger == s.WHEN_HIT and self.chance.random() < 0.3:
                steps = [s.Avoid(self.save())]
            sentence = sense.filled(s.Sentence(**self.clauses(trigger), steps=grouped(steps)))
            if not sense.fault(self.words, sentence):
                return sentence
