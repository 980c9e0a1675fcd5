"""Chooses each next step by a seed, from what the replies and autocomplete offer."""

import random
import shlex
from dataclasses import replace

from bot.demo import script
from bot.demo.server import GM
from bot.engine import turns
from bot.engine.map import fog
from bot.engine.model import MAX_TEXT
from tests.service.net import abilities
from tests.service.net.client import PICTURES, USERS, name_of, user_id
from tests.service.net.repertoire import (
    ANSWERS,
    COMMANDS,
    CONTROLS,
    EXPLORING,
    FOGGED,
    FORMULAS,
    HAUNTING,
    JUNK,
    LURKING,
    MENUS,
    PLOTS,
    PROVOCATION,
    TYPED,
    VAULT,
)
from tests.service.net.steps import PLACES, Step

_FACES = (1, 2, 3, 3, 4, 4, 5, 5, 6, 8, 10, 15, 19, 40, 90)
_KEYED = ("stats", "modifiers")  # autocomplete gives a key, and then its values
# How often an option is given, if not three times in ten.
_SHARES = dict.fromkeys(["rolled", "ask", "owner", "variant", "spill", "remove", "parent"], 0.08)
_ABILITY_SHARES = {"does": 0.8, "target": 0.7}
_ON_TURN = ("attack", "act", "move")
_ENDINGS = (
    "delete-campaign",
    "ready",
    "start-game",
    "start-fight",
    "full-rules",
)  # they would leave little to play with


class Chooser:
    def __init__(self, run, game, seed):
        self.run, self.game, self.chance = run, game, random.Random(seed)
        self.place = "table"

    @property
    def client(self):
        """The twin while there is one, so that no shared step is aimed at a lurker."""
        return self.run.twin or self.run.real

    def odds(self, share):
        return self.chance.random() < share

    async def take(self, step):
        return await self.run.take(replace(step, face=self.chance.choice(_FACES)))

    async def begin(self, foggy=False):
        """A fight of two characters and two NPCs, and a second channel."""
        first, second = map(shlex.quote, self.chance.sample(list(self.game.ready), 2))
        foe = shlex.quote(self.game.book.game.demo.npcs[0].name)
        await self.follow(
            "gm: /campaign start system:{game} name:Saga; gm: /campaign link name:Saga @cellar; "
            f"ana: /character create ready:{first}; ben: /character create ready:{second}; "
            f"gm: /npc spawn name:{foe} count:2"
        )
        if foggy:
            await self.follow(FOGGED)
            for _ in range(3):
                await self.haunt()
        elif self.odds(0.4):
            await self.follow("gm: /map new width:8 height:6")
        if self.run.twin and self.odds(0.5):
            await self.lurk()
        await self.follow("gm: /combat start")

    async def play(self, steps, foggy=False):
        await self.begin(foggy)
        if self.odds(0.5):
            await self.follow("gm: /campaign rule name:full-rules value:on")
        for number in range(self.chance.choice([0, 3, 6])):
            takers = self.chance.choice(["{pc}", "{npc}", "Party"])
            await self.follow(f"gm: /ability add name:Gift{number} does:? target:{takers}")
        moves = {self.command: 50, self.press: 24, self.lurk: 8, self.plot: 7, self.wander: 9}
        moves |= {self.provoke: 8, self.restart: 2, self.wait: 3}
        moves |= {self.haunt: 8, self.explore: 25} if foggy else {}
        while len(self.run.steps) < steps:
            await self.chance.choices(list(moves), list(moves.values()))[0]()

    async def wander(self):
        """Go somewhere, and often see that there is a fight there."""
        self.place = self.chance.choice(["table", "table", *PLACES])
        table = await self._table(self.place)
        if table and not table.play.scene.fight and self.odds(0.6):
            await self.follow("gm: /npc spawn name:?; gm: /combat start")

    async def _table(self, place):
        return await self.client.service.table_if_any(self.client.caller(GM, place))

    async def provoke(self):
        """Answer a prompt that is open here, or else attack until one is."""
        for tries in range(3):
            if (table := await self._table(self.place)) and table.play.scene.prompts:
                if not tries or self.odds(0.3):
                    await self.follow(f"{self._user(0.6)}: {self.chance.choice(ANSWERS)}")
                return
            await self.follow(PROVOCATION)

    async def restart(self):
        await self.take(Step("restart", place=self.place))

    async def wait(self):
        """Let time pass, under a pace if there was none."""
        if (table := await self._table(self.place)) and not table.world.campaign.pace:
            await self.follow("gm: /campaign pace limit:24h late:?")
        for _ in range(self.chance.choice([1, 1, 3])):
            await self.take(Step("wait", name=self.chance.choice(["18h", "24h"]), place=self.place))

    async def plot(self):
        if self.odds(0.6):
            await self.follow(self.chance.choice(PLOTS))
        elif (name := self.chance.choice(list(CONTROLS))) not in _ENDINGS:
            await self.reach(name)

    async def reach(self, name):
        """Bring a control up, and use it."""
        last = CONTROLS[name].split("; ")[-1]
        user, place = last.partition(":")[0], "".join(last.partition(" @")[1:])
        return await self.follow(f"{CONTROLS[name]}; {user}: {name}{place}")

    async def lurk(self):
        if await self.run.lurkers(self.place) and self.odds(0.75):
            await self.follow(self.chance.choice(LURKING), unseen=True)
            return
        extras = ["", "count:2", "team:Shades", "team:Party", "stats:name=Lurker"]
        block = self.chance.choice(["?", shlex.quote(self.game.book.game.demo.npcs[0].name)])
        line = f"gm: /npc spawn name:{block} hidden:True {self.chance.choice(extras)}"
        await self.follow(line, unseen=True)

    async def haunt(self):
        """Change what is in the vault, which the twin has empty."""
        table = await self._table(self.place)
        if not (self.run.twin and table and table.play.grid and table.play.grid.fog):
            return
        if table.play.grid.width != 10 or fog.sees(table.play, table.play.grid.area(VAULT)):
            return
        lurkers = await self.run.lurkers(self.place)
        if not lurkers:
            await self.lurk()
        await self.follow(self.chance.choice(HAUNTING if lurkers else HAUNTING[:1]), unseen=True)

    async def explore(self):
        user = await self._whose_turn() or GM
        await self.follow(self.chance.choice(EXPLORING).replace("{up}", user))

    async def follow(self, lines, unseen=False):
        """Take steps as the repertoire writes them. Returns the last one's answer."""
        answer, cast = None, await self._cast(self.place)
        for written in lines.split("; "):
            line, _, place = written.format(**cast).partition(" @")
            user, _, what = line.partition(": ")
            step = Step("slash", user, place=place or self.place, unseen=unseen)
            if what.startswith("/"):
                typed = script.step(f"{user}: {what}")
                step = replace(step, name=" ".join(typed.words))
                hides = typed.options.get("hidden") == "True"
                step = replace(await self._filled(step, typed.options), unseen=unseen or hides)
                answer = await self.take(step)
            else:
                answer = await self._use(step, what)
        return answer

    async def _cast(self, place):
        sheets = await self.run.sheets(self.client, place)
        parts = {
            "npc": [s for s in sheets if s.npc],
            "pc": [s for s in sheets if not s.npc],
            "lurker": await self.run.lurkers(place),
        }
        names = {k: self.chance.choice(v).name if v else "Nobody" for k, v in parts.items()}
        harm = next(iter(self.game.item_options)).key
        names |= {"game": self.game.id, "odd": f"{harm}={self.chance.choice(FORMULAS[-3:])}"}
        foe = self.game.book.game.demo.npcs[0].name
        names["finds"] = f"1d2 {foe} and {next(iter(self.game.gear), 'dust')}"
        names["undefined"] = "".join(self.chance.sample("bdgkoquxz", 7))
        names["encounter"] = self.chance.choice([e.name for e in self.game.book.encounters] or "?")
        for part, kind in (("faulty", abilities.FAULTY), ("looping", abilities.LOOPING)):
            names[part] = abilities.worded(self.game, self.chance.choice(kind))
        return {part: shlex.quote(name) for part, name in names.items()}

    async def command(self, name=None):
        weights = COMMANDS | MENUS
        name = name or self.chance.choices(list(weights), list(weights.values()))[0]
        if name in MENUS:
            step = Step("menu", self._user(0.8), name, {"text": self._pasted()}, place=self.place)
            return await self.take(step)
        command = self.client.commands[name]
        user = self._user(0.85 if command.description.startswith("GM") else 0.4)
        if name in _ON_TURN and self.odds(0.7):
            user = await self._whose_turn() or user
        if name == "undo" and self.odds(0.5):
            user = self.run.steps[-1].user or user
        shares = _SHARES | ({"actor": 0.8, "source": 0.8} if user == GM else {"actor": 0.1})
        shares |= _ABILITY_SHARES if name == "ability add" else {}
        wanted = {
            option.display_name: "?"
            for option in command.parameters
            if option.required or self.odds(shares.get(option.display_name, 0.3))
        }
        step = await self._filled(Step("slash", user, name, place=self.place), wanted, junk=0.04)
        answer = await self.take(step)
        if answer.form and self.odds(0.8):
            await self._submit(answer)
        return answer

    async def _whose_turn(self):
        table = await self._table(self.place)
        up = turns.up(table.play) if table and table.play.scene.fight else []
        return up and next((user for user in USERS if user_id(user) == up[0].owner), GM)

    def _user(self, gm):
        return GM if self.odds(gm) else self.chance.choices(USERS[1:], (1, 5, 5, 1))[0]

    async def _filled(self, step, wanted, junk=0):
        """Who acts is settled first, since the other options' suggestions depend on it."""
        known = {o.display_name: o for o in self.client.commands[step.name].parameters}
        step = replace(step, options={key: text for key, text in wanted.items() if text != "?"})
        for key in sorted(wanted.keys() - step.options.keys(), key=_first(list(known))):
            step.options[key] = await self._value(step, known[key], junk)
        return step

    async def _value(self, step, option, junk):
        pick, key = self.chance.choice, option.display_name
        if option.choices:
            return pick(option.choices).name
        match option.type.name:
            case "integer":
                number = pick([6, 8] if key in ("width", "height") else [1, 1, 2, 3])
                return str(min(max(number, option.min_value), option.max_value))
            case "boolean":
                return pick(["True", "False"])
            case "user":
                return pick(USERS[:2] if step.name == "campaign gm" else USERS)
            case "attachment" if key == "image":
                return pick(list(PICTURES))
            case "attachment" if step.name == "map import" and self.odds(0.8):
                return "inn.uvtt"
            case "attachment":
                return pick(list(self.client.files)[-2:] or ["none.yaml"])
        if self.odds(junk):
            return pick(JUNK)
        if key == "system":
            return self.game.id
        if key == "does" and self.odds(0.95):
            return abilities.drawn(self.game, self.chance)
        lurkers = await self.run.lurkers(step.place)
        if lurkers and step.user in self.run.players and key not in _KEYED and self.odds(2 * junk):
            return pick([(lurker := pick(lurkers)).name, lurker.team, lurker.name[:-1]])
        offered = await self.client.suggest(step, key) if option.autocomplete else []
        if offered and key in _KEYED:
            return await self._keyed(step, key, offered)
        if key in TYPED and (not offered or self.odds(0.4 if key == "to" else 0.05)):
            return pick(TYPED[key])
        return pick(offered or JUNK)

    async def _keyed(self, step, key, offered):
        letter = self.chance.choice("abcdefhilmnprstw")  # only 25 are offered at a time
        typed = self.chance.choice(
            (self.odds(0.5) and await self.client.suggest(step, key, letter)) or offered
        )
        if "=" not in typed:
            return typed
        stem = typed.partition("=")[0] + "="
        values = [v for v in await self.client.suggest(step, key, stem) if v != stem]
        if values and self.odds(0.7):
            return self.chance.choice(values)
        return stem + self.chance.choice(FORMULAS)

    def _pasted(self):
        stats = ["random", "notes=Tall", "name: Moth", self.chance.choice(JUNK)]
        kinds = ".yaml", ".json", ".csv", ".md", ".txt", ".uvtt"
        texts = (data for name, data in self.client.files.items() if name.endswith(kinds))
        files = [data.decode() for data in texts if len(data) < MAX_TEXT]
        return self.chance.choice(files[-2:] if files and self.odds(0.5) else stats)

    async def _submit(self, answer):
        fields = {label: self._field(answer.form, label) for label in answer.form.fields}
        name = f"form-{answer.form.name}".partition(":")[0]
        step = Step("form", answer.step.user, name, fields)
        return await self.take(replace(step, place=answer.step.place, origin=answer.step.number))

    def _field(self, form, label):
        pick, part, start = self.chance.choice, form.parts.get(label), form.fields[label]
        if part and label in form.optional and self.odds(0.5):
            return ""
        if part and part.choices:
            return pick(part.choices).value
        if form.parts and start and self.odds(0.7):
            return start
        if label.lower().endswith("does"):
            return abilities.drawn(self.game, self.chance)
        if label == list(form.fields)[-1]:
            return self._pasted()
        return pick(TYPED.get(label, TYPED["name"]))

    def _on_screen(self, user, place):
        """Every control that a user has been shown there, used up or not, newest first."""
        answers = (a for a in reversed(self.client.answers.values()) if a.step.place == place)
        return [(answer, control) for answer in answers for control in answer.controls(user)]

    async def press(self):
        """Mostly a fresh control. A menu that it opens is often followed through."""
        user = self._user(0.5)
        found = self._on_screen(user, self.place)[: self.chance.choice([4, 8, 8, 20, 200])]
        while found := [f for f in found if name_of(f[1]) not in _ENDINGS[:1] or self.odds(0.2)]:
            answer = await self._press(user, *self.chance.choice(found))
            if answer.form:
                await self._submit(answer)
            echo = self.client.answers.get(answer.step.number, answer)
            found = [(echo, c) for c in echo.controls() if c.choices and self.odds(0.8)]
            if self.odds(0.2):  # or it would never leave the GM's panel, whose menus come back
                break

    async def _use(self, step, name):
        """Use the newest control or form of a name, if there is one."""
        newest = next(reversed(self.run.real.answers.values()))
        if name.startswith("form-"):
            return newest.form and await self._submit(newest)
        found = [f for f in self._on_screen(step.user, step.place) if name_of(f[1]) == name]
        fresh = [(answer, control) for answer, control in found if answer is found[0][0]]
        return fresh and await self._press(step.user, *self.chance.choice(fresh))

    async def _press(self, user, answer, control):
        labels = [choice.label for choice in control.choices[:25]]
        picks = self.chance.sample(
            labels, min(len(labels), 1 + (control.several and self.odds(0.5)))
        )
        step = Step("press", user, name_of(control), label=control.label, picks=tuple(picks))
        return await self.take(replace(step, origin=answer.step.number, place=answer.step.place))


def _first(declared):
    return lambda key: (key not in ("actor", "source"), declared.index(key))
