"""What /help says: each guide's title and steps, and the game file that a designer starts from."""

GUIDES = {
    "player": (
        "Playing",
        {
            "1. Get a character": "/sheet offers ready ones, and Make my own.",
            "2. Roll": "/check rolls from your sheet, and /roll rolls any dice.",
            "3. Fight": (
                "You are pinged when you are up. Press Attack, Act or Move. "
                "If you are still up after that, press End my turn."
            ),
            "4. React": "If an attack on you has buttons, press one.",
            "If you like": (
                "/undo takes back a slip, /say speaks in character, /recap tells you what you "
                "missed, and /rules has the game's rules."
            ),
        },
    ),
    "gm": (
        "Running a fight",
        {
            "1. Start": "/campaign start, with your game. Players pick characters from its menu.",
            "2. Add foes": "Pick from the same message, or use /npc spawn or /encounter build.",
            "3. Fight": (
                "Start fight or /combat start rolls initiative. Press Attack for your NPCs, "
                "and Next turn to move on."
            ),
            "4. Finish": "End fight or /combat end sums it up. /award gives XP, money or gear.",
            "You rule": (
                "/undo takes back anything. modifiers:force acts out of turn. "
                "/damage and /heal change HP, and /condition add does the rest."
            ),
            "Hands off": "/combat auto who:Enemies has the bot play your monsters.",
        },
    ),
    "prep": (
        "Foes, balance and tables",
        {
            "Your own monsters": "/npc create, or paste stat blocks into /npc import.",
            "Change one": "/npc edit for its stats and attacks, and /ability add for the rest.",
            "Too hard?": "/encounter simulate plays the scene many times, and says who wins.",
            "For later": "/encounter save keeps the NPCs and the map for /encounter load.",
            "Secrets": "hidden:True on /npc spawn keeps an NPC unseen until /npc reveal.",
            "Random tables": "/table add or /table import, then /table roll. loot=NAME on an NPC.",
        },
    ),
    "maps": (
        "Battle maps",
        {
            "Make one": "/map new puts everyone on a grid. /map import reads a Universal VTT file.",
            "Set it up": "/map place moves tokens. /map terrain paints walls, doors and cover.",
            "Move": "Press Move on the turn card or, outside a fight, on /sheet. It has the doors.",
            "Fog": (
                "fog:True on /map new, or /map fog, hides what no character sees. "
                "An NPC there takes no turns: Move is on its /sheet. The bot opens no doors."
            ),
        },
    ),
    "post": (
        "Play by post",
        {
            "Catch up": "Press Recap, or type /recap, for what you missed and what waits for you.",
            "Queue a turn": "Press Attack, Act or Move early. Recap lists it, and cancels it.",
            "Reactions": "Pick from Always do this… on the card. Recap has Ask me again.",
            "Away": "Recap has Bot plays for me, and then I am back.",
            "Deadlines (GM)": (
                "/campaign pace limit:24 hours, with a reminder. "
                "late:pass skips a late turn, and late:auto plays it. Either answers reactions."
            ),
            "NPCs (GM)": "/combat auto who:Enemies. /undo takes a turn back, to play by hand.",
        },
    ),
    "abilities": (
        "Abilities",
        {
            "Write": "when, a colon, then what happens. Or give /ability add only a name.",
            "When": "action, always, on hit, when hit, start of turn, when it falls",
            "Who": "self, ally, foe, attacker, foes within 3, cone 4",
            "Cost": "free, reaction, 2/day, recharge 5",
            "Also": "/condition define, /item define",
        },
    ),
    "games": (
        "Your own game",
        {
            "1. Write it": "Edit the homebrew game, in YAML, that comes with this guide.",
            "2. Play it": "Attach it to /campaign start. Any mistakes come back with their lines.",
            "3. Test it": "Add characters and foes, then /encounter simulate.",
            "4. Change it": "/game upload shows what would change. /game revert goes back.",
            "More to copy": "/game export in a cairn, d20, moves or pool campaign.",
            "No file": "/campaign start system:generic takes any stats: Might 3, HP 10/10.",
        },
    ),
    "party": (
        "Money and loot",
        {
            "Earn": "/award what:xp 100, money 50, Bandages 2 gives it to each, unless split.",
            "Buy": "/pay, then /item add. A GM names the money with /campaign rule name:currency.",
            "Advance": "/character edit stats:xp -20, STR +1 spends experience.",
            "For a player": (
                "A GM adds actor:Rook to those, but name:Rook to advance and source:Rook to "
                "/item give. A GM's /rest rests the party."
            ),
            "Stash": "/item give and /pay take Stash as a name. /sheet name:Stash shows it.",
            "Loot": "Press Loot on a fight's summary, and share it out from the menu.",
        },
    ),
    "pictures": (
        "Pictures",
        {
            "Your face": "/character portrait, with an image. It shows on cards, sheet and map.",
            "NPCs": "/npc portrait. A stat block's goes on all that are spawned from it.",
            "The map": "/map new with an image, which is stretched over the squares that you give.",
            "Take one off": "Give the portrait command no image.",
            "Files": "PNG, JPEG, WebP or GIF. An export with pictures is a zip: import it whole.",
        },
    ),
    "notes": (
        "Notes, clocks and approvals",
        {
            "Notes": "/note add keeps one. With visibility:gm it is secret until /note show.",
            "Clocks": "/tracker add takes target:campaign and hidden:True. See /tracker list.",
            "Counters": "/tracker add name:Luck max:3 start:3 reset:fight. Roll with @Luck.",
            "Approval": "/campaign rule name:edits value:gm has players' edits wait for a GM.",
        },
    ),
    "files": (
        "Spreadsheets",
        {
            "Start": "/npc export gives a template while your bestiary is empty.",
            "Fill in": "One row each, under name and your game's stats. Empty is the default.",
            "Abilities": "Put Name: sentences in the column does, one to a line.",
            "Other columns": "They are kept as free fields, like field.Background=Medic in stats.",
            "Bring in": "/npc import, /character import, /item import: CSV, TSV, XLSX or ODS",
            "Take out": "Each has an export, with format:csv or format:xlsx.",
        },
    ),
    "dice": (
        "Dice",
        {
            "2d6+1": "Add, subtract, multiply and divide. 3D+1 is 3d6+1.",
            "4d6kh3, 1d20 adv": "Keep the highest (kh) or lowest (kl), or drop them (dh, dl).",
            "{1d8!, 1d6!}kh1": "The best of unlike dice. ceil(1d6/2) and (1d4)d6 work too.",
            "3d6!, 4d6ro1": "Explode, or reroll once.",
            "8d6t5": "Count the dice that show 5 or more.",
            "2d6+1 >= 8": "Test the total.",
            "6x 4d6kh3, 1d20; 2d6": "Repeat, or roll several.",
            "2d6 + @STR": "Use a number from your sheet.",
        },
    ),
    "host": (
        "Hosting and privacy",
        {
            "Server setup": (
                "/campaign link adds a channel to a campaign, and /campaign gm adds a GM. "
                "With Manage Server you can appoint one."
            ),
            "Backup": "/campaign export saves a campaign, and /campaign import restores it.",
            "Your data": "/privacy shows what is stored about you, and can delete it.",
            "Host the bot": (
                "In its source, docs/setup.md covers the token, the invite and permissions, and "
                "docs/hosting.md covers Docker, the database and upgrades."
            ),
        },
    ),
}
# What else people call a guide, or themselves.
ALSO_CALLED = {
    "player": ("getting started", "beginner"),
    "gm": ("dm", "game master", "dungeon master", "referee"),
    "post": ("pbp", "async"),
    "games": ("designer", "design"),
    "host": ("admin", "install"),
}
