"""What the benchmark types and presses. Each paragraph starts from its stage as it was built.

A line is one of a demo script, or a user and the name of a button, menu or form. A menu takes the
label after its name, or its first choice. `!` marks a line that is to be refused, `up: NAME` passes
turns until NAME's, `apart` makes each NPC one of a kind, and `cold` empties the cache
of campaigns. `WORDS` and `words` have what stands in braces.
"""

from benchmarks.stalls.stages import PROSE, first_trait

WORDS = {
    "prose": PROSE,
    "long": "Wyrm " * 15 + "Queen",
    "typo": "Raidr " * 83,
    "many": ",".join(f"Foe {n}" for n in range(200, 140, -1)),
    "dozen": ",".join(f"Foe {n}" for n in range(1, 13)),
    "dice": "1000d1000kh500",
    "sum": "+".join(["8d9"] * 125),
    "does": "start of turn: " + ", then ".join(["heal 1d4"] * 20),
    "rows": "; ".join(["[[Hoard]] [[Hoard]] and 2d6 coins"] * 110),
    "csv": "name,notes\\n" + "\\n".join(f"Imp {n},Small" for n in range(5)),
}


def words(table):
    game = table.game
    return WORDS | {
        "game": game.id,
        "trait": first_trait(table),
        "rest": next(iter(game.rests), ""),
    }


# In every game, on `stages.fight`.
FIGHT = """
up: Foe 1
gm: everyone
gm: everyone-on
gm: everyone-back
gm: attack
gm: pick-target
up: Foe 2
gm: act
gm: pick-action Quake
gm: pick-target

up: Foe 1
gm: move
gm: pick-towards
gm: /combat status
gm: end-turn
gm: next-turn
gm: /combat next
up: Hero 1
ana: attack
ana: act
ana: move

gm: /combat end
gm: /combat start
gm: /undo
gm: redo

gm: /attack target:"Foe 1" actor:Party modifiers:force
gm: /undo
gm: /attack target:"Hero 1" actor:Enemies modifiers:force

gm: /attack target:Party actor:Enemies modifiers:force

gm: /act action:Quake actor:"Hero 1" modifiers:force
gm: /undo
gm: /ability add name:Hum target:Enemies does:"action, everyone within 100: heal 1"
gm: /act action:Hum actor:"{dozen}" modifiers:force
!gm: /act action:Hum actor:Enemies modifiers:force

gm: /check trait:"{trait}" actor:"Party, Enemies"
gm: details
gm: /check trait:"{trait}" actor:Enemies against:"Hero 1"
gm: /check trait:"{trait}" ask:Party
ana: answer-call

gm: /damage target:"Party, Enemies" amount:1d2
gm: /heal target:"Party, Enemies" amount:4d6
gm: /condition add target:"Party, Enemies" name:Marked duration:"1d4 rounds"
gm: /condition remove target:"Party, Enemies" name:Marked
gm: /damage target:Enemies amount:999 modifiers:raw
gm: /combat status
gm: /combat end
gm: /rest kind:"{rest}" who:"Party, Enemies"
gm: clear-npcs

gm: /move to:"Hero 50" actor:Enemies modifiers:force
gm: /move to:"Hero 1" actor:Party modifiers:force
!ana: /move to:CV100

up: Foe 1
gm: /combat auto who:"Foe 1, Foe 2, Foe 200"
gm: /combat auto who:Enemies off:True
ana: /recap
"""

# In one game, on `stages.fight`.
TABLE = """
up: Foe 1
gm: attack
gm: pick-actor
gm: /map show
ana: /map show visibility:public
gm: /map terrain kind:difficult area:A1:CV100
gm: /map terrain kind:door area:"E1:E100 east"
gm: /map door at:"E6 east" state:open
gm: /map show
gm: /undo

gm: /map fog mode:reveal area:A1:CV100
gm: /map fog mode:hide area:A1:CV100
gm: /map fog mode:off
gm: /map fog mode:on
gm: /map place name:Enemies at:BX76
gm: /map place name:Party at:BX76
gm: /map clear
gm: /map new width:100 height:100 image:art.png fog:True
gm: /map import file:cave.uvtt fog:True

gm: /map terrain kind:wall area:"AT76 around"
!gm: /move to:"Hero 49" actor:Enemies modifiers:force
!gm: /move to:A100 actor:Enemies

gm: /combat order name:"Hero 1" position:1
gm: /combat leave actor:Enemies
gm: /combat join actor:"all Foe" team:Wolves
ana: /combat leave
ana: /combat join

gm: /combat end
gm: /combat start who:"Hero 1, Enemies"
ana: sit-out
ana: join
channel: side
gm: /campaign link name:Saga
gm: /npc spawn name:Foe count:249
gm: /combat start who:Enemies
ana: /combat join
ana: move-here
gm: /combat end
gm: /campaign unlink

gm: /npc edit name:Enemies stats:"defend=ask"
gm: /attack target:Enemies actor:Party modifiers:force
gm: /combat status
gm: answer
gm: /react choice:"Take it"

up: Hero 1
gm: /attack target:"Foe 1" actor:"Hero 1" weapon:Unarmed modifiers:force
gm: again

gm: /map place name:Party at:BX76
gm: /map fog mode:off
gm: /map terrain kind:cover area:A1:CV100
gm: /map terrain kind:door area:"A76:CV76 south"
up: Hero 1
gm: move
gm: pick-door

gm: /map place name:"Hero 1" at:AA2
gm: /map terrain kind:cover area:AB2
up: Hero 1
ana: attack
ana: pick-modifiers
ana: pick-weapon
ana: pick-target
ana: menus
ana: pick-target
ana: close-in
gm: /undo
gm: /combat status
gm: move
gm: pick-pace
gm: pick-column
gm: pick-square
gm: /undo
gm: /combat status
gm: move
gm: take-cover
gm: /undo
gm: /combat status
gm: move
gm: retreat

gm: /ability add name:Blast target:"Party, Enemies" does:"action, cone 9: 1 raw damage"
up: Foe 1
gm: act
gm: pick-action Blast
gm: pick-target Hero 1
gm: use-it
gm: /map clear
gm: /combat status
gm: act
gm: pick-action Blast
gm: pick-targets

gm: /condition add target:Enemies name:stunned
gm: /condition add target:"Foe 1-3" name:"{long}"
gm: /npc reveal name:"Foe 2" what:health
gm: /npc reveal name:"Foe 3" what:stats
gm: /combat status
gm: panel
gm: npc-who Foe
gm: npc-type
gm: npc-damage
gm: npc-heal
gm: npc-auto
gm: npc-manual
gm: npc-condition
gm: form-npc-condition
gm: npc-reveal
gm: form-npc-reveal

apart
gm: /combat status
gm: panel
gm: panel-on
gm: panel-back

gm: /npc edit name:Enemies stats:"notes={prose:.3900}"
gm: /npc hide name:Enemies
gm: /npc reveal name:Enemies
gm: /npc reveal name:Enemies what:stats
gm: /npc portrait name:Enemies image:art.png
ana: /character portrait image:art.png
gm: /npc remove name:Enemies
gm: /undo

gm: /ability add name:Mend target:"Party, Enemies" does:"{does}"
gm: /combat next
gm: /combat next
gm: /ability remove name:Mend target:"Party, Enemies"

gm: /tracker add name:Oil max:50 style:boxes target:"Hero 1"
gm: /tracker add name:Doom max:1000000 hidden:True
gm: /tracker set name:Doom value:999999
gm: /tracker reveal name:Doom
gm: /tracker hide name:Doom
gm: /tracker list
gm: /tracker remove name:Doom

gm: /award what:"xp 100, money 50, Rope" who:"Party, Enemies"
ana: /pay amount:5 to:Stash
gm: /damage target:Enemies amount:999 modifiers:raw
gm: /combat status
gm: end-fight
gm: loot
gm: share-loot
gm: /rest kind:"{rest}" who:"Party, Enemies" count:100

gm: /damage target:{many!r} amount:{sum}
!gm: /damage target:"{typo}" amount:1
gm: /damage target:"Party, Enemies" amount:{dice}

gm: /odds attack target:"Foe 1" actor:"Hero 1" modifiers:force
gm: /odds check trait:"{trait}" actor:"Hero 1" against:"Foe 1"
ana: /odds roll dice:100d100 target:5000
gm: /encounter simulate runs:1

gm: /combat end
gm: /encounter save name:Horde
gm: /damage target:Enemies amount:1 modifiers:raw
gm: /encounter save name:Horde replace:True
gm: save-as-is
gm: /npc save name:"Foe 1" as:Twin
gm: save-fresh
gm: /npc remove name:Enemies
gm: /encounter load name:Horde
gm: /encounter delete name:Horde

gm: /campaign rule name:full-rules value:off
gm: /campaign rule name:edits value:gm
ana: /item add name:Oil
ana: /character edit stats:"STR +1"
gm: /campaign requests
gm: request-allow
gm: /campaign requests
gm: request-decline

up: Hero 1
ana: /attack target:"Foe 1"
ana: /undo
gm: allow-undo

ana: /say text:"{prose:.1800}"
gm: /say text:"{prose:.1800}" as:"Foe 200"
up: Foe 1
ana: /act action:other say:"{prose:.200}" later:True
ana: queue-end
ana: /recap
ana: unqueue
ana: /act action:other later:True
ana: /attack target:"Foe 1" later:True
ana: queue-both
!ana: /act action:Quake
ana: queue
up: Hero 1
ana: /character edit stats:defend=never
ana: /recap
ana: ask-again

gm: /campaign pace limit:"1 hour" remind:"10 minutes" late:pass
wait: 61 minutes
ana: recap
gm: /campaign pace limit:off

up: Hero 1
gm: /combat auto who:"Hero 1"
gm: /undo
gm: /combat status
gm: carry-on

up: Hero 1
gm: /combat auto
gm: autoplay

up: Foe 1
gm: /combat auto who:Enemies
"""

# In one game, on `stages.library`.
LIBRARY = """
ana: /roll dice:{dice} label:"{prose:.200}"
ana: roll-again
ana: /roll dice:"20x 50d1000!" visibility:gm
ana: secret
ana: /macro save name:Big dice:{sum}
ana: /macro list
ana: /macro delete name:Big
!ana: /roll dice:1000d2!!rr1

cold
ana: /check trait:"{trait}"
cold
ana: /roll dice:1d20
ana: /sheet
ana: roll-trait
ana: roll-attack
ana: tab
gm: /sheet name:"Foe 1"
ana: /recap
!gm: /sheet name:"{typo}"

gm: /log
gm: older
gm: newest
gm: download
gm: /log file:True
zed: /log file:True

zed: /help
zed: help
zed: /rules
zed: rules
!zed: /rules topic:"{typo}"
ana: /privacy

gm: /privacy action:export
ana: /privacy action:export

ana: /character create name:"{long}" stats:"notes={prose:.3900}"
ana: /character edit stats:"notes={prose:.3800}" name:Wyrm
ana: /character use name:Wyrm
ana: /character list
ana: /character export name:Wyrm format:xlsx
ana: /character export name:"Hero 1"
ana: /character import file:hero-1.yaml name:Twin
gm: /character give name:Twin user:ben
ana: /character import
ana: form-import-characters "" "{csv}"
ana: /character create
ana: form-character Rook
ana: /character create name:Moth stats:random
ana: open-sheet
ana: /character delete name:Wyrm
ana: cancel
ana: /character delete name:Wyrm
ana: delete-character

gm: /npc list
gm: /npc remove name:Enemies
gm: foe
!gm: /npc spawn name:"{typo}"
gm: /npc spawn name:Foe count:199 stats:"notes={prose:.3900}"
gm: /npc create name:Brute base:Foe
gm: /npc create name:Ogre
gm: form-block
gm: /npc import
gm: form-import-blocks "" "{csv}"
gm: /npc delete name:Brute
gm: delete-block
gm: say name: Imp
gm: menu "Import NPC"
!gm: /npc import file:foes.csv

gm: /npc export format:csv

gm: /ability list
gm: /ability add name:Mend does:"{does}"
gm: amend
gm: form-wording
gm: /ability add name:Jinx
gm: form-ability Jinx "" "heal 1"
!gm: /ability add name:Bite does:"on hit: woozy for 2 rounds"
gm: define
gm: form-define woozy "-1 on checks"
gm: /ability remove name:"Knack 5"
gm: /condition define name:singed does:"{does}"
!gm: /condition define name:dazzled does:"start of trun: heal 1"
gm: edit
gm: form-condition dazzled "start of turn: heal 1"
gm: /condition add target:"Party, Enemies" name:"hex 1"
gm: /condition define name:"hex 1" does:"-1 on checks"

gm: /item define name:Salve does:"{does}"
!gm: /item define name:Balm does:"start of trun: heal 1"
gm: edit
gm: form-gear Balm "" "consumed: heal 1"
ana: /item add name:"Salve, Vial 1, Vial 2, Vial 3, Knife" count:1000
ana: /item equip name:Knife
ana: /item give name:all to:Stash
ana: /item give name:all source:Stash to:"Hero 1"
ana: /item remove name:Salve
gm: /item export format:xlsx
gm: /item import
gm: form-import-gear "name,does\\nFlask,consumed: heal 1"

gm: /table add name:Finds rows:"{rows}"
ana: /table roll name:Finds count:20
gm: /table list
gm: /table list name:Hoard
gm: /table import file:finds.json replace:True
gm: /table import name:Winds
gm: form-import-tables Winds "North; South"
gm: /table delete name:Hoard
gm: /npc remove name:Enemies
gm: /table add name:Lair rows:"1. 200 Foe and 2d4 coins; 2. 200 Foe and 3d4 coins"
gm: /table add name:Den rows:"1-2 10d19 Foe and 2d4 coins"
gm: /table roll name:Den
gm: table-spawn
gm: table-give

gm: /note add title:"{long}" text:"{prose}"
gm: /note add title:Plot
gm: form-note Plot "{prose}"
gm: /note show title:"Clue 0"
gm: /note list
gm: /note delete title:"Clue 0"

gm: /campaign show
gm: /campaign gm user:dee
gm: /campaign rule name:full-rules value:off
gm: /campaign export

cold
channel: cellar
gm: /campaign link name:"Tale 2"
gm: /campaign unlink
!gm: /campaign link name:"{typo}"
gm: /campaign start
gm: start-game Wasteland
gm: full-rules
ana: ready
!ben: /sheet
ben: new-character
gm: foe
gm: start-fight
gm: /combat end
gm: /encounter budget
gm: /encounter build
gm: reroll
gm: spawn
gm: /campaign delete
gm: delete-campaign

channel: bunker
gm: /campaign start system:blackout
ana: ready
gm: /encounter build difficulty:deadly adjustment:20
gm: spawn
gm: reinforce
ana: /sheet
ana: pick-trait

channel: trench
gm: /campaign start system:blackout
gm: /map new width:8 height:8
ana: /character create ready:Kestrel
ana: /item add name:"Frag Grenade"
gm: /npc spawn name:"Dock Ganger" count:20
gm: /map place name:Kestrel at:A4
ana: /sheet
ana: roll-attack
ana: pick-weapon Frag Grenade
ana: pick-aim
ana: /sheet
ana: sheet-move
ana: /sheet
ana: tab Gear
ana: sheet-equip
ana: /sheet
ana: tab Gear
ana: sheet-act

channel: attic
gm: /campaign start system:{game}
gm: /npc import file:foes.csv
gm: /undo
gm: /item import file:gear.csv
gm: /npc import file:bare.csv
gm: column-header
gm: column-data
gm: column-is
gm: column-back
gm: /npc import file:odd.csv
gm: column-rest

channel: vault
gm: /campaign export name:"Tale 3"
gm: /campaign import file:{exported} name:Copy
gm: /campaign delete
gm: delete-campaign

channel: barrow
gm: /campaign start system:cairn
gm: /npc import file:foes.csv
gm: /npc spawn name:"Hedge Robber" count:250
gm: /game export
gm: /game upload file:next.yaml
gm: new-rules
gm: /game revert

gm: /privacy action:delete
gm: delete-me
"""
