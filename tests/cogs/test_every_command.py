"""An evening that uses every command, in every game, with autocomplete on every option."""

import pytest

from bot.content import games
from bot.demo import script
from cogs import manual
from tests.support.pictures import picture
from tests.support.vtt_files import inn

EVENING = """
    gm: /campaign start system:{id} name:Saga     => Saga begins
    ana: /character create ready:"{ready}" name:Rook => Rook joins
    ben: /character create name:Wren stats:random => Wren joins
    ben: /character create name:Spare             => Form: New character
    ben: form Name:Spare                          => Spare joins
    ben: /character use name:wren                 => Wren is now an active
    ben: /character edit stats:"notes=Tall"       => Wren's sheet is changed
    ben: /character give name:Spare user:cal      => @cal
    cal: /character export                        => spare.yaml
    cal: /character delete name:Spare             => Delete Spare?
    cal: [Delete]                                 => Spare is deleted
    cal: /character import file:spare.yaml name:Moth => Imported: Moth
    cal: /character portrait image:face.png       => Moth has a new portrait
    cal: /character list                          => Moth
    gm: /campaign gm user:dee                     => new GM
    gm: /campaign rule name:"{rule}" value:"{value}" => House rule {rule} is now
    gm: /campaign rule name:"{rule}" value:"{default}" => House rule {rule} is now
    gm: /campaign show                            => @dee
    ana: /roll dice:2d6+1 label:Luck              => Luck
    ana: /say text:Onward!                        => Rook: Onward!
    ana: /macro save name:Stab dice:1d4+100       => Saved Stab
    ana: /macro list                              => 1d4+100
    ana: /macro delete name:stab                  => Deleted Stab
    ana: /check trait:"{trait}"                   => 🎲 Rook
    ana: /odds roll dice:2d6 target:8             => 41.7%
    ana: /odds check trait:"{trait}"              => odds.png
    ana: /item add name:Lantern count:2           => Rook gains 2 × Lantern
    ana: /item give name:lantern to:Wren          => Wren gets Lantern
    gm: /award what:"xp 2, money 5"               => each gain 2 XP and 5 Money
    ana: /pay amount:2 to:Stash                   => Rook pays 2 Money to the stash
    ana: /item remove name:lantern                => Rook loses Lantern
    ana: /item add name:"{weapon}"                => Rook gains
    ana: /item equip name:"{weapon}"              => Rook equips
    ana: /tracker add name:Oil max:4 style:boxes  => Oil 0/4
    ana: /tracker set name:oil value:+3           => ■■■□
    ana: /tracker remove name:oil                 => no longer tracks Oil
    gm: /tracker add name:Doom max:6 hidden:True  => (only gm) The scene tracks Doom 0/6
    gm: /tracker reveal name:doom                 => The scene tracks Doom 0/6
    ana: /tracker list                            => Doom 0/6
    gm: /tracker hide name:doom                   => Doom is hidden
    gm: /note add title:Map text:North visibility:gm => (only gm) Noted: Map
    gm: /note show title:map                      => North
    ana: /note list                               => Map: North
    gm: /note delete title:map                    => Map is deleted
    gm: /campaign requests                        => Nothing waits
    ana: /condition add target:Rook name:Inspired => Inspired
    ana: /condition remove target:Rook name:insp  => no longer Inspired
    gm: /condition define name:singed does:"each turn: 1 raw damage" => singed
    gm: /item define name:Salve does:"consumed, ally: heal 2" => Salve
    gm: /item export format:xlsx                  => gear.xlsx
    gm: /ability remove name:Salve                => Salve is removed
    gm: /item import file:gear.xlsx               => ready for /item add: Salve
    gm: /ability add name:Mend does:"self: heal 1" target:Rook => Rook gains Mend
    ana: /ability list                            => Mend
    ana: /ability remove name:mend                => Rook loses Mend
    gm: /damage target:Rook amount:1 modifiers:raw => Rook is dealt 1
    ben: /heal target:Rook amount:1               => Rook is healed
    gm: /rest kind:"{rest}"                       => rest
    gm: /table add name:Omens rows:"1-3 Crows; 4 Frost" => Table saved: Omens
    gm: /table import name:Winds                  => Form: Paste a table
    gm: form Name:Winds Rows:"North; South"       => 1d2, 2 rows
    ana: /table roll name:omens count:2           => 🎲 Omens: 1d4
    ana: /table list                              => Winds
    gm: /table delete name:winds                  => Winds is deleted
    ana: /sheet                                   => (only ana) Rook
    gm: /npc create name:Brute base:"{foe}"       => In the bestiary
    gm: /npc spawn name:brute count:2             => Brute 1 and Brute 2 appear
    gm: /npc save name:"Brute 1" as:Twin          => Twin
    gm: /npc export name:Twin                     => twin.yaml
    gm: /npc delete name:Twin                     => Delete Twin?
    gm: [Delete]                                  => Twin is deleted
    gm: /npc import file:twin.yaml                => Twin
    gm: /npc list                                 => Twin
    gm: /npc edit name:"Brute 2" stats:name=Runt  => Brute 2 is changed
    gm: /npc hide name:Runt                       => hidden from the players
    gm: /npc reveal name:Runt                     => Runt appears
    gm: /odds attack target:Runt actor:Rook       => Drops the target
    gm: /encounter simulate runs:10               => 10 simulated fights
    gm: /encounter save name:Ambush               => Saved Ambush
    gm: /npc remove name:Enemies                  => leave the scene
    gm: /encounter load name:ambush               => appear
    gm: /encounter delete name:ambush             => Ambush is deleted
    gm: /npc portrait name:Enemies image:face.png => a new portrait
    gm: /map new width:12 height:8                => map.png
    gm: /map terrain kind:wall area:F1:F2         => Wall: 2 squares
    gm: /map place name:Rook at:C7                => Rook is at C7
    ana: /move to:D7                              => D7
    ana: /map show                                => Rook, D7
    gm: /map import file:inn.uvtt                 => walls and 1 door
    gm: /map door at:C2                           => The door at C2 east opens
    gm: /map fog mode:on                          => Fog covers the map
    gm: /map fog mode:off                         => The fog lifts
    gm: /map clear                                => put away
    gm: /combat start                             => Round 1
    cal: /combat leave                            => Moth leaves
    cal: /combat join                             => Moth joins
    gm: /combat order name:Rook position:1        => \x20
    gm: /campaign pace limit:"2 days" late:pass   => has 2 days
    gm: /combat auto who:Moth off:True            => no longer plays Moth
    ana: /act action:other later:True             => Queued for Rook's next turn
    ana: [Cancel it]                              => Cancelled: Rook takes an action
    gm: /combat next                              => Round
    gm: /act action:pass actor:Wren modifiers:force => Wren ends their turn
    gm: /attack target:Runt actor:Rook modifiers:force => Rook
    gm: /undo                                     => Undone
    ana: /combat status                           => Round
    ana: /log                                     => Undone
    ben: /recap                                   => WHAT YOU MISSED
    ana: /help                                    => Playing
    ana: /rules                                   => House rule
    ana: /privacy                                 => What Roundkeeper stores
    gm: /combat end                               => The fight ends
    gm: /campaign export                          => saga.zip
    channel: cellar                               => \x20
    gm: /campaign link name:saga                  => now part of Saga
    gm: /campaign unlink                          => no longer part of Saga
    gm: /campaign link name:saga                  => now part of Saga
    gm: /campaign delete                          => Delete Saga?
    gm: [Delete]                                  => Saga is deleted
    gm: /campaign import file:saga.zip           => Saga begins
"""
# These have tests of their own, since they need a particular game or take a while.
ELSEWHERE = {"react", "encounter budget", "encounter build"}
ELSEWHERE |= {"game export", "game upload", "game revert"}


def lines(**values):
    for line in EVENING.format(**values).strip().split("\n"):
        command, _, expected = line.partition("=>")
        yield script.step(command), expected.strip()


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_an_evening(chat, system, games):
    game = games[system]
    chat.write("face.png", picture())
    chat.write("inn.uvtt", inn())
    ready, rule = next(iter(game.ready.values())), game.rule_options[0]
    default = rule.kind.write(rule.default)
    for step, expected in lines(
        id=system,
        ready=ready.name,
        trait=next(iter(game.traits(ready).values())),
        weapon=next(item.name for item in game.gear.values() if item.use == "weapon"),
        rest=next(iter(game.rests)),
        foe=game.book.game.demo.npcs[0].name,
        rule=rule.key,
        default=default,
        value=next(value for value in rule.kind.examples if value != default),
    ):
        shown = await chat.take(step)
        assert "⚠️" not in shown, step.text
        assert expected in shown, step.text
        for name, data in chat.files.items():
            chat.write(name, data)


def declared():
    for first, commands in manual.commands().items():
        for command in commands:
            yield " ".join(dict.fromkeys([first, command.name])), command


def test_the_evening_leaves_no_command_out():
    words = dict.fromkeys(
        ["id", "ready", "trait", "weapon", "rest", "foe", "rule", "default", "value"], "x"
    )
    used = {" ".join(step.words) for step, _ in lines(**words) if step.kind == "slash"}
    assert {name for name, _ in declared()} - used == ELSEWHERE


@pytest.mark.parametrize("system", [None, *games.shipped()])
@pytest.mark.one_file_game
@pytest.mark.some_games
async def test_every_autocomplete_answers(chat, system, games):
    if system:
        game = games[system]
        await chat.ok(f"""
            gm: /campaign start system:{system}
            ana: /character create ready:"{next(iter(game.ready))}"
            gm: /npc spawn name:"{next(iter(game.bestiary))}" count:30
            gm: /combat start
        """)
    offered = {}
    for name, command in declared():
        for option in (p.display_name for p in command.parameters if p.autocomplete):
            user = "gm" if name.startswith(("npc", "combat", "campaign")) else "ana"
            offered[name, option] = await chat.suggest(user, name, option)
    assert offered["campaign start", "system"] == list(games)
    assert len(offered["attack", "target"]) == (25 if system else 0)
    for key in [("attack", "weapon"), ("check", "trait"), ("npc spawn", "name"), ("act", "action")]:
        assert bool(offered[key]) == bool(system)
