import json
import os
import re
import signal
import subprocess
import sys

import pytest
from playing import deal_won_by

from fivecard import Seat
from fivecard.engine.timeline import Timeline
from fivecard.games.catalogue import GAMES
from fivecard.storage.recorder import Recorder


@pytest.fixture
def play(run):
    def play(*words, lines=""):
        done = run(
            "play", "--terminal", *words, stdin="".join(f"{line}\n" for line in lines.split("/") if lines)
        )
        assert (done.code, done.err) == (0, "")
        return done.out

    return play


@pytest.fixture
def logged(open_room):
    """The log of the latest game on record."""
    history = open_room().history
    return lambda: history.load(history.recent(1)[0].id)[1]


@pytest.mark.parametrize(
    ("winner", "ending"), [(Seat.USER, "You win the match"), (Seat.COMPUTER, "Always-call wins the match")]
)
def test_a_match_is_played_to_its_end(play, winner, ending):
    flags = ("--deal", deal_won_by(winner), "--opponent", "always-call", "--ante", 1)
    out = play(*flags, lines="all-in/all-in/" * 6 + "5")
    assert out.count(" the match") - 1 == out.count(ending) == 1  # The introduction has it too.
    assert "The game is over. Enter undo, redo, restart, new or quit." in out


def test_check_facing_a_bet_is_asked_again(play, logged):
    out = play("--deal", 7, "--opponent", "always-min-raise", lines="check/nonsense//-3/1.5")
    for complaint in ("You cannot check", "'nonsense' is not", "Enter a move", "negative", "'1.5' is not"):
        assert complaint in out
    assert list(logged().moves) == [1]


def test_the_table_says_what_stays_with_the_bettor(play):
    out = play("--deal", 7, "--opponent", "always-call", lines="check/all-in")
    assert "You bet 190. The other 10 stays with you" in out


def test_poker_takes_positions_and_find(play, logged):
    out = play("poker", "--deal", 7, lines="0/6/5/5/1/find")
    assert list(logged().moves) == [4, 4, "find"]
    assert "Both replacements are used" in out
    assert "That was deal 7, assisted." in out


def test_face_down_cards_are_not_printed(play):
    assert "A♥" in play("poker", "--deal", 7)
    assert "A♥" not in play("poker", "--deal", 7, "--face-down", lines="hint")


def test_positions_follow_a_sorted_hand(play, logged, open_room):
    open_room().settings.change(sort_hand=True)
    play("poker", "--deal", 7, lines="5")
    assert list(logged().moves) == [3]


def test_squares_takes_cells_and_shuffle(play, logged):
    out = play("squares", "--scoring", "english", lines="b1/B1/shuffle/5e/7/z9")
    assert list(logged().moves) == [1, "shuffle", 24, 6]
    assert "You need 70 to win" in out
    assert "'z9' is not a cell" in out


def test_undo_redo_restart_new_and_quit(play, logged):
    for lines, position in (("1/2/undo", 1), ("redo", 2), ("restart", 0), ("3/quit/4", 1)):
        play("squares", lines=lines)
        assert logged().position == position
    play(lines="new 99")
    assert (logged().setup.game, logged().setup.deal_number) == ("squares", 99)


@pytest.mark.parametrize("game", GAMES)
def test_help_rules_hint_and_demo_work_in_every_game(play, logged, game):
    out = play(game, lines="help/rules/hint/demo 1")
    assert "go back to the start of this deal" in out
    assert GAMES[game].how_to_play[0] in out
    assert "Hint: " in out
    assert logged().assisted
    assert logged().position


@pytest.mark.parametrize(("line", "shown"), [("odds", "You beat"), ("chart classic", "you >")])
def test_the_odds_line_and_the_chart_are_help_and_say_so_once(play, logged, line, shown):
    out = play("--balance", 500, lines=f"{line}/hint")
    assert shown in out
    assert out.count(" as assisted") == 1
    assert logged().assisted


def test_a_line_is_not_played_in_a_game_that_has_gone_on_elsewhere(play, open_room, logged, monkeypatch):
    lines = iter(["a1", "b1", "c1"])

    def ask(screen, prompt):
        if (line := next(lines, None)) == "b1":
            open_room().resume("squares").play(24)
        return line

    monkeypatch.setattr("fivecard.terminal.screen.Screen.ask", ask)
    assert "This game has gone on elsewhere" in play("squares")
    assert list(logged().moves) == [0, 24, 2]


def test_a_save_opens_and_a_bad_one_leaves_the_game_alone(run, play, logged, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.fivecard").write_text("{")
    out = play("squares", lines="1/save [red]grid/2/open bad.fivecard/3")
    assert "Saved to [red]grid.fivecard" in out
    assert "Cannot open bad.fivecard: It is cut short." in out
    assert list(logged().moves) == [0, 1, 2]
    refused = run("play", "--terminal", "--open", "bad.fivecard")
    assert (refused.code, refused.err) == (2, "fivecard: Cannot open bad.fivecard: It is cut short.\n")
    play("--open", "[red]grid.fivecard", lines="25")
    assert list(logged().moves) == [0, 24]


@pytest.mark.parametrize(
    "words",
    [
        ("bridge",),
        ("--deal", "0"),
        ("--deal", "x"),
        ("--balance", "0"),
        ("--double-every", "3"),
        ("--opponent", "nobody"),
        ("poker", "--ante", "5"),
        ("poker", "--opponent", "expert"),
        ("--open", "missing.fivecard"),
        ("--no-such-flag",),
    ],
)
def test_bad_flags_get_one_line_and_start_no_game(run, words):
    done = run("play", "--terminal", *words)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert run("history", "--json").out == ""


def fivecard(*words, stdin=b"", **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "NO_COLOR", "FORCE_COLOR")
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "fivecard", *words]
    return subprocess.run(command, input=stdin, capture_output=True, env=inherited | environment, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_with_no_window_it_says_why_and_plays_here(environment):
    done = fivecard(stdin=b"call\n", **environment)
    assert (done.returncode, done.stderr.count(b"\n")) == (0, 1)
    assert b"No window can open" in done.stderr
    assert b"Round 1" in done.stdout
    assert json.loads(fivecard("history", "--json").stdout)["moves"] >= 2


def test_colour_and_plain_terminals():
    coloured = {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert b"\x1b[38;5;" in fivecard("play", "poker", "--terminal", **coloured).stdout
    assert b"\x1b[38;5;" not in fivecard("play", "poker", "--terminal", NO_COLOR="1", **coloured).stdout
    plain = fivecard("play", "poker", "--terminal", "--deal", "7", stdin=b"\xff\n", PYTHONIOENCODING="ascii")
    assert (plain.returncode, b"10h" in plain.stdout) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Unix signals")
@pytest.mark.parametrize("code", [130, 141])
def test_ctrl_c_and_a_closed_pipe_end_it_quietly(code):
    command = [sys.executable, "-u", "-m", "fivecard", "play", "squares", "--terminal"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as game:
        game.stdout.readline()
        if code == 130:
            game.send_signal(signal.SIGINT)
        else:
            game.stdout.close()
            os.write(game.stdin.fileno(), b"1\n")
        assert (game.wait(60), game.stderr.read()) == (code, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_a_plain_terminal_gets_no_escapes(encoding):
    flags = ("--deal", "7", "--opponent", "expert")
    done = fivecard(
        "play", "--terminal", *flags, stdin=b"chart expert\nhint\n0\nreview\n", PYTHONIOENCODING=encoding
    )
    assert (done.returncode, b"you >" in done.stdout, b"\\" in done.stdout) == (0, True, False)


@pytest.mark.parametrize("moment", ["push", "write"])
def test_ctrl_c_stops_the_demo_between_moves(play, logged, open_room, monkeypatch, moment):
    owner = {"push": Timeline, "write": Recorder}[moment]
    original, calls = getattr(owner, moment), []

    def interrupted(*given, **named):
        result = original(*given, **named)
        calls.append(given)
        if len(calls) == 5:
            signal.raise_signal(signal.SIGINT)
        return result

    monkeypatch.setattr(owner, moment, interrupted)
    out = play("squares", "--deal", 7, lines="demo")
    assert "Demo stopped." in out
    assert (logged().position, len(list(open_room().history))) == (out.count("Card to place") - 1, 1)


def test_todays_deal_ends_with_the_coach_and_a_line_to_share(play, run):
    out = play("poker", "--today", lines="find")
    assert ("With the same cards, the coach" in out, "Streak: 1 day." in out) == (True, True)
    assert ", assisted" not in out
    assert run("play", "--terminal", "--today", "--deal", 3).code == 2


def test_the_ladder_is_listed_and_an_opponent_chosen(play, logged):
    out = play(lines="opponent/opponent nobody/opponent The Bluffer/forget")
    assert all(profile.style in out for profile in GAMES["headsup"].opponents.ladder)
    assert ("not 'nobody'" in out, "The Shark will begin" in out) == (True, True)
    assert logged().setup.opponent == "bluffer"


@pytest.mark.parametrize("raised", ["BaseException('boom')", "GeneratorExit", "SystemExit(3)"])
def test_whatever_a_bot_raises_gets_one_line(run, tmp_path, raised):
    (tmp_path / "bot.py").write_text(f"class Bot:\n    def policy(self, spot):\n        raise {raised}\n")
    done = run("play", "--terminal", "--opponent", f"{tmp_path / 'bot.py'}:Bot")
    assert (done.code, done.err.count("\n"), "(bot.py, line 3)" in done.err) == (2, 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_a_missing_locale_is_not_blamed_for_a_missing_window():
    done = fivecard(QT_QPA_PLATFORM="no-such-platform", LC_ALL="xx_XX.ISO-8859-1")
    assert (b"No window can open" in done.stderr, b"locale" in done.stderr) == (True, False)


@pytest.mark.parametrize(("game", "lines"), [("headsup", "call"), ("draw", "call/call/pat/check/call")])
def test_a_showdown_lines_up_under_a_long_name(play, game, lines):
    opponent = {"headsup": "always-min-raise", "draw": "always-raise"}[game]
    shown = play(game, "--deal", 7, "--opponent", opponent, lines=lines).partition("Showdown.\n")[2]
    ours, theirs = (re.search("[♣♦♥♠]", line).start() for line in shown.splitlines()[:2])
    assert ours == theirs
