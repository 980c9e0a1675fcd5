"""`roundkeeper demo --script` and `roundkeeper check`."""

import pytest
import simcord
from typer.testing import CliRunner

from bot.cli import app
from bot.service.play import rolls


def run(*arguments, script=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=script)


def play(script, *options):
    return run("demo", "--script", "-", *options, script=script)


def test_the_transcript():
    result = play(
        "# a comment\n\ndice: 6 5\nana: /roll dice:2d6+1 visibility:private\nana: /sheet\n"
    )
    assert result.exit_code == 0
    assert result.stdout.split("\n")[:6] == [
        "> dice: 6 5",
        "> ana: /roll dice:2d6+1 visibility:private",
        "(only ana) 🎲 12",
        "(only ana) 2d6 [6, 5] + 1",
        "(only ana) [Roll again]",
        "> ana: /sheet",
    ]
    assert "(only ana) ⚠️ This channel has no campaign" in result.stdout


def test_a_later_script_carries_on_and_finds_its_files(tmp_path):
    options = "--database", tmp_path / "kept.db", "--out", tmp_path
    first = """
        gm: /campaign start system:wasteland
        ana: /character create ready:Brick
        ana: /character export
        gm: /combat start
    """
    assert play(first, *options).exit_code == 0
    script = tmp_path / "later.txt"
    script.write_text(
        "\ufeffben: /character import file:brick.yaml name:Twin\r\nana: /act action:pass\r\n",
        "utf-8",
    )
    result = run("demo", "--script", script, *options)
    assert result.exit_code == 0
    assert "Imported: Twin" in result.stdout
    assert "Brick ends their turn" in result.stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/roll dice:1d6", "a line is a name"),
        ("ana: /rol dice:1d6", "no command /rol"),
        ("ana: /npc", "needs one of"),
        ("ana: /roll", "dice"),
        ("ana: /roll die:1d6", "no option die"),
        ("ana: /roll dice:1d6 + 2", "Quote a value"),
        ("ana: /roll dice:'1d6", "not closed"),
        ("gm: /npc spawn name:x count:two", "integer"),
        ("gm: /npc import file:missing.txt", "cannot read missing.txt"),
        ("ana: [Dodge]", "no button called"),
        ("ana: form Name:Rook", "no form open"),
        ("dice: six", "dice takes faces"),
        ("wait: 6", "6 of what"),
        ("wait: 999 weeks", "at most 366 days"),
        ("ana: /roll dice:1d4", "a d4 was rolled, and cannot show 6"),
    ],
)
def test_a_faulty_script_exits_with_2_and_names_the_line(line, said):
    result = play(f"dice: 6\n{line}")
    assert result.exit_code == 2
    assert result.stderr.startswith("Line 2: ")
    assert said in result.stderr


def test_a_fault_in_the_bot_exits_with_1(monkeypatch):
    monkeypatch.setattr(rolls, "expanded", None)
    result = play("ana: /roll dice:1d6")
    assert result.exit_code == 1
    assert "TypeError" in result.stderr


def test_check_prints_what_it_read_and_goes_on_past_a_bad_file(tmp_path):
    (bad := tmp_path / "bad.yaml").write_text(
        "system: wasteland\nbestiary: [{name: Ogre, STR: lots}]"
    )
    (good := tmp_path / "good.yaml").write_text("name: Ogre\nSTR: 12")
    assert "names no game" in run("check", good).stderr
    result = run("check", bad, tmp_path / "absent.yaml", good, "--system", "wasteland")
    assert result.exit_code == 1
    assert "Line 2: Ogre: strength should be a whole number" in result.stderr
    assert "absent.yaml: No such file" in result.stderr
    assert "Stat block: Ogre:" in result.stdout
    assert "STR 12" in result.stdout
    assert run("check", good, "--system", "wasteland").exit_code == 0


def test_a_later_script_carries_on_at_the_same_time(tmp_path):
    options = "--database", tmp_path / "kept.db"
    first = """
        gm: /campaign start system:wasteland
        ana: /character create ready:Brick
        gm: /npc spawn name:raider
        gm: /campaign pace limit:24h late:pass
        gm: /combat start
        wait: 20h
    """
    assert "Reminder" in play(first, *options).stdout
    early, late = play("wait: 3h\nwait: 1 hour", *options).stdout.split("> wait: 1 hour")
    assert ("Time is up" in early, "Time is up" in late) == (False, True)
    assert "The GM moves on" in play("gm: /combat status\ngm: [Next turn]", *options).stdout


def test_someone_may_still_be_called_wait():
    assert play("wait: say 6h\nwait: /roll dice:1d6").exit_code == 0


def test_the_terminal_plays_the_ready_fight_for_one():
    result = run("demo", "--terminal", "--system", "generic", script="[Nope]\n\n/combat auto\n")
    assert result.exit_code == 0
    assert "the bot plays everyone else" in result.stdout
    assert "Not done: ana can see no button" in result.stdout
    assert "[Bot plays for me]" in result.stdout
    assert play("", "--solo").exit_code == 2


async def test_a_starting_bot_has_as_long_to_settle_as_a_command(chat, monkeypatch):
    settle, allowed = simcord.Env._settle_internal, set()

    async def watched(env, **how):
        allowed.add(how["timeout"])
        await settle(env, **how)

    monkeypatch.setattr(simcord.Env, "_settle_internal", watched)
    await chat.ok("restart")
    assert allowed == {120}
