"""Everything that the net can do. A new command, button or form needs one line here."""

# Each command, and how often it comes up. Its options are filled in from their declarations.
COMMANDS = {
    "roll": 2,
    "check": 4,
    "attack": 16,
    "act": 10,
    "react": 3,
    "say": 1.5,
    "move": 4,
    "damage": 4,
    "heal": 2,
    "rest": 2,
    "sheet": 1,
    "undo": 16,
    "ability add": 6,
    "ability remove": 1.5,
    "ability list": 0.5,
    "condition define": 1.5,
    "condition add": 4,
    "condition remove": 2,
    "tracker add": 2,
    "tracker set": 2,
    "tracker remove": 1,
    "tracker list": 0.3,
    "tracker reveal": 0.3,
    "tracker hide": 0.3,
    "note add": 1,
    "note show": 0.5,
    "note list": 0.3,
    "note delete": 0.5,
    "campaign requests": 0.3,
    "item add": 3,
    "item remove": 2,
    "item equip": 1,
    "item give": 2,
    "item define": 1,
    "award": 2,
    "pay": 1.5,
    "odds roll": 0.3,
    "odds check": 0.3,
    "odds attack": 0.3,
    "macro save": 0.5,
    "macro list": 0.3,
    "macro delete": 0.3,
    "help": 0.3,
    "rules": 0.3,
    "log": 1,
    "recap": 1,
    "privacy": 1,
    "character create": 2,
    "character edit": 3,
    "character portrait": 1,
    "character use": 1,
    "character give": 1,
    "character list": 0.3,
    "character delete": 1,
    "character import": 1,
    "character export": 1,
    "campaign start": 0.5,
    "campaign show": 0.3,
    "campaign link": 1,
    "campaign unlink": 0.5,
    "campaign gm": 0.5,
    "campaign rule": 2,
    "campaign pace": 1,
    "campaign export": 1,
    "campaign import": 0.5,
    "campaign delete": 0.2,
    "game export": 0.3,
    "game upload": 0.3,
    "game revert": 0.3,
    "npc spawn": 4,
    "npc edit": 2,
    "npc portrait": 1,
    "npc remove": 2,
    "npc reveal": 1,
    "npc hide": 1,
    "npc create": 1,
    "npc save": 1,
    "npc list": 0.3,
    "npc delete": 0.5,
    "npc import": 0.5,
    "npc export": 0.5,
    "item import": 0.3,
    "item export": 0.3,
    "combat start": 5,
    "combat join": 4,
    "combat leave": 4,
    "combat next": 8,
    "combat order": 2,
    "combat auto": 2,
    "combat status": 2,
    "combat end": 3,
    "encounter budget": 0.2,
    "encounter build": 0.3,
    "encounter simulate": 0.2,
    "encounter save": 1,
    "encounter load": 1,
    "encounter delete": 0.5,
    "map new": 1,
    "map show": 0.5,
    "map place": 2,
    "map terrain": 1,
    "map import": 0.4,
    "map door": 1,
    "map fog": 1.5,
    "map clear": 0.5,
    "table roll": 1,
    "table add": 0.7,
    "table import": 0.3,
    "table list": 0.3,
    "table delete": 0.3,
}

# Commands on a message, under Apps.
MENUS = {"Import NPC": 0.3}

# An attack that may leave a character with a choice, and the two ways to make it.
PROVOCATION = "gm: /attack target:{pc} actor:{npc} weapon:? modifiers:force"
ANSWERS = ["answer", "/react choice:?"]

# Each button, menu and form, and the steps that bring it up in a fight. Whoever took the last
# step then uses it. A step is a command, where `?` is any fitting value, or a control's name.
_TURN = "gm: /combat status"
_HURT = "gm: /damage target:{npc} amount:3 modifiers:raw"
_NO_FIGHT = "gm: /combat end"
_ELSEWHERE = "gm: /campaign delete; gm: delete-campaign; gm: /campaign start system:{game}"
_UNDEFINED = 'gm: /ability add name:? target:{npc} does:"on hit: {undefined} for 2 rounds"'
_MISTYPED = 'name:? does:"start of trun: heal 1"; gm: edit'
_BARE = "gm: /npc import file:bare.csv replace:True"
_BLAST = 'gm: /ability add name:Blast target:Party does:"action, cone 9: 1 raw damage"'
_GRENADE = "; ".join(f'gm: /item add name:"Frag Grenade" actor:{{{who}}}' for who in ("pc", "npc"))
_FINDS = "gm: /table add name:Finds rows:{finds} replace:True; gm: /table roll name:Finds"
_SPOILS = (
    'gm: /npc edit name:{npc} stats:"money 7, loot=2d4 coins"; '
    f"gm: /damage target:Enemies amount:999 modifiers:raw; {_NO_FIGHT}"
)
_ASKED = "gm: /campaign rule name:edits value:gm; ana: /item add name:Oil; gm: /campaign requests"
_MAPPED = f"gm: /map new width:20 height:6; {_TURN}"
_DOORS = "gm: /map new width:4 height:5; gm: /map terrain kind:door area:B1:B5"
_CROWD = f"gm: /npc spawn name:? count:30; {_TURN}"
_KINDS = "; ".join(f"gm: /npc spawn name:? count:3 team:{team}" for team in "XYZW")
_PANEL = f"{_TURN}; gm: panel"
_FROM_THE_PANEL = ("condition", "reveal")
_AHEAD = "ana: /attack target:{npc} say:? later:True"
CONTROLS = {
    "request-allow": _ASKED,
    "request-decline": _ASKED,
    "form-note": "ana: /note add title:? visibility:? replace:True",
    "loot": _SPOILS,
    "share-loot": f"{_SPOILS}; gm: loot",
    "table-give": _FINDS,
    "table-spawn": _FINDS,
    "form-import-tables": "gm: /table import name:? replace:True",
    "details": "gm: /check trait:? actor:{npc}",
    "secret": "ana: /roll dice:2d6 visibility:gm",
    "roll-again": "ana: /roll dice:?",
    "tab": "ana: /sheet",
    "roll-trait": "ana: /sheet",
    "pick-trait": "ana: /sheet",
    "roll-attack": "ana: /sheet",
    "sheet-act": "ana: /item add name:Rope; ana: /sheet; ana: tab",
    "sheet-equip": "ana: /item add name:?; ana: /sheet; ana: tab",
    "sheet-move": f"{_NO_FIGHT}; gm: /map new width:8 height:8; ana: /sheet",
    "open-sheet": "ana: /character create name:? stats:random",
    "join": f"{_NO_FIGHT}; gm: /combat start; ana: /combat leave",
    "sit-out": f"{_NO_FIGHT}; gm: /combat start; ana: /sheet",
    "ready": _ELSEWHERE,
    "new-character": "zed: /sheet",
    "full-rules": _ELSEWHERE,
    "start-game": "gm: /campaign delete; gm: delete-campaign; gm: /campaign start",
    "new-rules": f"{_NO_FIGHT}; gm: /game export; gm: /game upload file:next.yaml",
    "foe": "gm: /npc list",
    "start-fight": f"{_ELSEWHERE}; gm: foe",
    "attack": _TURN,
    "act": _TURN,
    "move": f"gm: /map new width:8 height:6; {_TURN}",
    "end-turn": _TURN,
    "next-turn": _TURN,
    "end-fight": f"gm: /damage target:Enemies amount:999; {_TURN}",
    "carry-on": f"gm: /combat auto who:Party,Enemies; {_TURN}",
    "autoplay": "gm: /combat auto",
    "recap": f"gm: /campaign pace limit:1d; {_TURN}",
    "download": "ana: /log",
    "edit": "gm: /npc create name:?; gm: form-block",
    "save-fresh": f"{_HURT}; gm: /npc save name:{{npc}} as:?",
    "save-as-is": f"gm: /encounter save name:X; {_HURT}; gm: /encounter save name:X replace:True",
    "form-character": "zed: /character create",
    "form-block": "gm: /npc create name:?",
    "form-import-characters": "ben: /character export; ben: /character import replace:True",
    "form-import-blocks": "gm: /npc export name:?; gm: /npc import replace:True",
    "form-import-gear": "gm: /item export format:csv; gm: /item import replace:True",
    "column-is": _BARE,
    "column-header": _BARE,
    "column-data": f"{_BARE}; gm: column-header",
    "column-back": f"{_BARE}; gm: column-is",
    "column-rest": "gm: /npc import file:named.csv replace:True",
    "form-ability": "gm: /ability add name:{undefined}",
    "form-wording": f"gm: /ability add {_MISTYPED}",
    "form-condition": f"gm: /condition define {_MISTYPED}",
    "form-gear": f"gm: /item define {_MISTYPED}",
    "amend": "gm: /ability add name:? does:?",
    "define": _UNDEFINED,
    "form-define": f"{_UNDEFINED}; gm: define",
    "answer": PROVOCATION,
    "ask-again": "ana: /character edit stats:defend=never; ana: /recap",
    "queue": f"{_AHEAD}; gm: /combat next; ana: /act action:other say:?; ben: /act action:other",
    "queue-end": _AHEAD,
    "queue-both": f"{_AHEAD}; ana: /act action:other later:True",
    "unqueue": f"{_AHEAD}; ana: /recap",
    "again": "gm: /combat next; gm: /attack target:{pc} weapon:Unarmed",
    "answer-call": "gm: /check trait:? ask:Party; ana: /sheet",
    "allow-undo": "ana: /damage target:{pc} amount:1d4; ana: /undo; gm: /sheet",
    "redo": "gm: /combat next; gm: /undo",
    "move-here": "gm: /npc spawn name:? @side; gm: /combat start @side; ana: /combat join @side",
    "clear-npcs": _NO_FIGHT,
    "cancel": "ana: /character delete name:?",
    "delete-character": "ben: /character delete name:?",
    "delete-block": "gm: /npc save name:{npc} as:?; gm: /npc delete name:?",
    "delete-campaign": "gm: /campaign export; gm: /campaign delete",
    "delete-me": "zed: /roll dice:?; zed: /privacy action:delete",
    "older": "ana: /roll dice:?; ben: /roll dice:?; gm: /combat next; ana: /log",
    "newest": "ana: /roll dice:?; ben: /roll dice:?; gm: /combat next; ana: /log; ana: older",
    "help": "zed: /help",
    "rules": "zed: /rules",
    "reroll": "gm: /encounter build",
    "spawn": "gm: /encounter build",
    "reinforce": "gm: /encounter build difficulty:?; gm: spawn",
    "pick-towards": f"gm: /map new width:8 height:6; {_TURN}; gm: move",
    "pick-pace": f"{_MAPPED}; gm: move",
    "pick-column": f"gm: /map new width:20 height:20; {_TURN}; gm: move",
    "pick-square": f"gm: /map new width:4 height:5; {_TURN}; gm: move",
    "pick-door": f"{_DOORS}; {_TURN}; gm: move",
    "take-cover": f"{_MAPPED}; gm: /map terrain kind:cover area:C1,R1; gm: move",
    "retreat": f"gm: /map new width:3 height:30; {_TURN}; gm: move",
    "close-in": f"{_MAPPED}; gm: attack; gm: pick-weapon; gm: pick-target",
    "menus": f"{_MAPPED}; gm: attack; gm: pick-weapon; gm: pick-target",
    "use-it": f"gm: /map new width:5 height:5; {_BLAST}; {_TURN}; gm: act; gm: pick-action; "
    "gm: pick-target",
    "everyone": _CROWD,
    "everyone-on": f"{_CROWD}; gm: everyone",
    "everyone-back": f"{_CROWD}; gm: everyone; gm: everyone-on",
    "panel": _TURN,
    "panel-on": f"{_KINDS}; {_PANEL}",
    "panel-back": f"{_KINDS}; {_PANEL}; gm: panel-on",
    "npc-heal": f"{_PANEL}; gm: npc-damage; gm: npc-condition; gm: form-npc-condition",
    "npc-manual": f"{_PANEL}; gm: npc-auto",
    **{f"npc-{what}": _PANEL for what in ("who", "type", "damage", "auto")},
    **{f"npc-{what}": _PANEL for what in _FROM_THE_PANEL},
    **{f"form-npc-{what}": f"{_PANEL}; gm: npc-{what}" for what in _FROM_THE_PANEL},
    "pick-actor": f"{_TURN}; gm: attack",
    "pick-modifiers": f"{_TURN}; gm: attack",
    "pick-weapon": f"{_TURN}; gm: attack",
    "pick-action": f"{_TURN}; gm: act",
    "pick-target": f"{_TURN}; gm: attack",
    "pick-aim": f"gm: /map new width:4 height:4; {_GRENADE}; {_TURN}; gm: attack; gm: pick-weapon",
    "pick-targets": f"gm: /map clear; {_BLAST}; {_TURN}; gm: act; gm: pick-action",
}

# Runs of steps that chance alone would seldom put together.
PLOTS = [
    f"{_AHEAD}; ana: /move to:? later:True; gm: /act action:? actor:{{npc}} later:True; "
    "gm: /combat next; gm: /combat next; gm: /undo; gm: /combat next",
    "gm: /combat auto who:Enemies; gm: /combat next; gm: /combat next; gm: /undo; gm: carry-on",
    "gm: /campaign rule name:edits value:gm; ana: /character edit stats:?; ana: /item add name:?; "
    "gm: /attack target:{pc} actor:{npc} modifiers:force; gm: request-allow; gm: request-allow; "
    "gm: /campaign rule name:edits value:free",
    "gm: /tracker add name:Dusk max:4 start:1 reset:? target:campaign; "
    "gm: /tracker set name:Dusk value:?; ana: /roll dice:@Dusk; gm: /tracker hide name:Dusk; "
    "gm: /tracker reveal name:Dusk",
    "ana: /note add title:Clue text:? visibility:?; ana: /note show title:Clue; "
    "gm: /note delete title:Clue",
    "gm: /map import file:inn.uvtt fog:?; gm: /map place name:Party at:C2; ana: /map door at:C2; "
    "ben: /move to:?; gm: /move to:? actor:{npc}; gm: /map door at:C2 state:?",
    "gm: /map new width:8 height:6; gm: /map terrain kind:wall area:?; gm: /map fog mode:on; "
    "gm: /map fog mode:? area:?; gm: /npc spawn name:?; ana: /move to:?; ana: /undo",
    "gm: /award what:? split:?; gm: /award what:$9; ana: /pay amount:3 to:Stash; "
    "ana: /item give name:all to:Stash; ben: /item give name:all source:Stash to:{pc}",
    "gm: /table add name:Hoard rows:? hidden:?; gm: /npc edit name:{npc} stats:loot=Hoard; "
    "ana: /table roll name:Hoard visibility:?; gm: /table delete name:Hoard",
    "gm: /campaign rule name:full-rules value:?",
    "gm: /campaign rule name:as-written value:?",
    "gm: /encounter load name:{encounter} @side; gm: /combat start @side",
    "gm: /ability add name:Knack does:? target:{pc}; gm: /act action:Knack actor:{pc} target:?; "
    "gm: /ability add name:Knack does:?; gm: /ability remove name:Knack",
    "gm: /condition define name:hexed does:?; gm: /condition add target:? name:hexed duration:?; "
    "gm: /combat next; gm: /condition define name:hexed does:?; gm: /ability remove name:hexed",
    "gm: /item define name:Vial does:?; gm: /item add name:Vial actor:{pc}; "
    "gm: /act action:Vial actor:{pc} target:?; gm: /item give name:Vial source:{pc} to:?",
    "gm: /ability add name:Echo target:Party does:{looping}; "
    "gm: /ability add name:Echo target:{npc} does:{looping}; "
    "gm: /attack target:{npc} actor:{pc} modifiers:force; gm: /combat next",
    "gm: /ability add name:Flaw target:{npc} does:{faulty}; "
    "gm: /attack target:{npc} actor:{pc} modifiers:force; gm: /combat next",
    "ben: /combat leave @side; gm: /combat end @table; ben: /undo @side",
    "gm: /item add name:Odd stats:{odd} actor:{npc}; "
    + "; ".join(["gm: /attack target:? actor:{npc} weapon:Odd modifiers:force"] * 3),
    "gm: /condition add target:{npc} name:? duration:?; gm: /condition remove target:{npc} name:?",
    "ana: /tracker add name:Oil max:3; ana: /tracker set name:Oil value:?; "
    "ana: /tracker remove name:Oil",
    "ana: /roll dice:? visibility:blind; ana: /check trait:? visibility:blind; ana: /undo",
    "ana: /macro save name:? dice:?; ana: /macro delete name:?",
    "gm: /combat end; gm: /npc spawn name:? hidden:True team:Wolves; "
    "gm: /npc spawn name:? team:Bats; gm: /npc spawn name:? team:Wolves; gm: /combat start",
    "gm: /npc spawn name:? hidden:True team:Owls; gm: /npc spawn name:? team:Rats; "
    "gm: /npc spawn name:? team:Owls; gm: /combat next",
    "gm: /combat end; gm: /rest kind:?; gm: /combat start",
    "gm: /npc spawn name:? @side; gm: /combat start @side; ben: /combat join @side; "
    "ben: move-here @side",
    "gm: /npc create name:Kept stats:notes=Tall; gm: /npc delete name:Kept",
    "gm: /npc spawn name:?; gm: /encounter save name:Kept; gm: /encounter delete name:Kept",
    "gm: /encounter save name:?; gm: /encounter load name:? @side",
    "gm: /campaign export; gm: /campaign unlink @cellar; gm: /campaign import file:? @cellar",
    "gm: /combat end; gm: /game export; gm: /game upload file:next.yaml; gm: new-rules; "
    "gm: /attack target:{npc} actor:{pc}; gm: /game revert",
    "ana: /character portrait image:?; gm: /npc portrait name:{npc} image:?; ana: /undo; "
    "gm: /map new width:8 height:6 image:?; ana: /character portrait",
    "ana: /character export; ana: /character import file:? replace:True",
    "gm: /npc save name:{npc} as:?; gm: /npc export format:?; gm: /npc import file:? replace:True",
    "gm: /item define name:Vial does:?; gm: /item export format:xlsx; "
    "gm: /item define name:Vial does:?; gm: /item import file:gear.xlsx replace:True",
    "ana: /item add name:?; ana: /undo; gm: /npc spawn name:? hidden:True; ana: redo",
    "ana: /privacy action:delete; ana: delete-me",
    "gm: /campaign rule name:communion value:on; gm: /combat end; ana: /act action:commune",
    "ana: /tracker add name:? max:4; gm: /npc spawn name:? hidden:True; ana: /undo",
]

# What a GM does with a lurker, in the world and not in its twin.
LURKING = [
    "gm: /note add title:Plot text:? visibility:gm replace:True",
    "gm: /tracker add name:Doom max:6 hidden:True target:campaign; "
    "gm: /tracker set name:Doom value:?",
    "gm: /tracker add name:Tide max:6 hidden:True; gm: /tracker set name:Tide value:?",
    "gm: /npc edit name:{lurker} stats:?",
    "gm: /npc portrait name:{lurker} image:?",
    "gm: /npc remove name:{lurker}",
    "gm: /npc hide name:{lurker}",
    "gm: /combat auto who:{lurker}",
    "gm: /damage target:{lurker} amount:?",
    "gm: /heal target:{lurker} amount:?",
    "gm: /check trait:? actor:{lurker}",
    "gm: /act action:pass actor:{lurker}",
    "gm: /move to:? actor:{lurker}",
    "gm: /sheet name:{lurker} visibility:?",
    "gm: /condition add target:{lurker} name:? duration:?",
    "gm: /tracker add name:? max:3 target:{lurker}",
    "gm: /item add name:? actor:{lurker}",
    "gm: /award what:$9 who:{lurker}",
    "gm: /pay amount:1 actor:{lurker}",
    "gm: /ability add name:Stalk does:? target:{lurker}",
    "gm: /map place name:{lurker} at:?",
    "gm: /combat order name:{lurker} position:?",
    "gm: /combat leave actor:{lurker}",
    "gm: /combat join actor:{lurker} team:?",
]

# Two rooms under fog, and a sealed vault. What a GM does in the vault, the twin never has.
VAULT = "I1:J2"
FOGGED = (
    'gm: /map new width:10 height:8; gm: /map terrain kind:wall area:"H1:H3, I3:J3, C1:C5 east"; '
    'gm: /map terrain kind:door area:"C2 east"; gm: /map place name:Party at:C2; '
    "gm: /map place name:{npc} at:B4; gm: /map fog mode:on"
)
HAUNTING = [
    "gm: /map place name:{lurker} at:J1; gm: /npc reveal name:{lurker}",
    "gm: /map place name:{lurker} at:I1; gm: /npc reveal name:{lurker}",
    "gm: /map terrain kind:difficult area:J2",  # high ground would rightly show in a shot from it
    'gm: /map terrain kind:door area:"I2 east"; gm: /map door at:"I2 east" state:?',
    "gm: /move to:I2 actor:{lurker} modifiers:force",
]
EXPLORING = [
    *["{up}: /move to:?"] * 3,
    "{up}: /map door at:C2",
    "gm: /map door at:C2 state:?",
    "gm: /move to:? actor:{npc} modifiers:force",
    "gm: /map place name:{npc} at:?",
    "gm: /map place name:{pc} at:?",
    "gm: /map fog mode:? area:?",
    "ana: /move to:J1",
    "ana: /move to:J2",
    "ana: /map door at:I2",
    "{up}: /undo",
]

# What is typed where autocomplete offers nothing, by an option's name or a form's field.
_SQUARES = ["A1", "B2", "C2", "C4", "D3", "F5"]
_NAMES = ["Rook", "Moth", "Oil", "Lurker", "Lurker A", "Party", "no", "狼 😀", "1e3"]
TYPED = {
    "name": _NAMES,
    "as": _NAMES,
    "label": _NAMES,
    "title": _NAMES,
    "text": ["Ask the miller.", "*a*: #b @c"],
    "say": ["For the mill!", "*a*: #b @c"],
    "Text": ["One.\n\nTwo."],
    "Give to": ["Party", "Enemies", "Lurker"],
    "Stats": ["note=Warm"],
    "team": ["Wolves"],
    "limit": ["24 hours", "10 min", "off"],
    "remind": ["5m", "off"],
    "rows": ["1-3 Rats; 4-6 2d4 coins", "Moss; [[Oil]]; [[Rook]] [[Moth]]", "1 Ash; 3 Elm"],
    "dice": ["2d6+1", "1d20", "4d6kh3", "{1d8,1d6}kh1", "(1d4)d6t5f1"],
    "Amount": ["1", "3", "2d6"],
    "amount": ["1", "3", "2d6", "12", "99"],
    "value": ["+1", "-2", "0", "3"],
    "rolled": ["3", "1 1", "6 5 4 3 2 1"],
    "statuses": ["2=Low"],
    "difficulty": ["2", "10"],
    "at": _SQUARES,
    "to": _SQUARES,
    "area": [*_SQUARES, "C1:C6", "A1:B2", "C1:C6 east", "B2:D3 around", "C2 east"],
}
JUNK = [
    "0",
    "-1",
    "1/(1d1-1)",
    "force",
    "Party",
    "*_@x",
    "a, b",
    "9" * 30,
    "null",
    "a: #b",
    "\u200b",
]
FORMULAS = ["1", "2", "0", "-1", "2d6", "1/(1d1-1)", "6/(1d2-2)"]  # for a key that takes dice
