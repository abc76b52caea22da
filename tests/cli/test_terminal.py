"""The drawn screen, in a pseudo-terminal, read through a terminal emulator."""

import io
import os
import termios
import threading

import pyte
import pytest
from pexpect.fdpexpect import fdspawn

from gm.testing import StubServer
from gm.testing.stub_server import valid_answer
from tests.cli.command import DEEDS, last_record, run_as_the_command
from tests.forking import fork


class Terminal:
    def __init__(self, *arguments, columns=90):
        self.screen = pyte.Screen(columns, 300)
        self._stream = pyte.ByteStream(self.screen)
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (300, columns))
        self.process = fork(_play_at, os.ttyname(theirs), ["play", "--seed", "s", *arguments])
        self.game, self._theirs = fdspawn(ours), theirs

    def wait_for(self, text):
        while text not in (shown := "\n".join(line.rstrip() for line in self.screen.display)):
            self._stream.feed(self.game.read_nonblocking(65536, timeout=60))
        return shown

    def type(self, line):
        self.game.send(line + "\r")

    def interrupt(self):
        self.game.send("\x03")
        self.wait_for("--resume")
        self.process.join(60)
        self.game.close()
        os.close(self._theirs)
        return self.process.exitcode


def _play_at(terminal, arguments):
    os.environ.update(TERM="xterm", PROMPT_TOOLKIT_NO_CPR="1")
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    os.login_tty(os.open(terminal, os.O_RDWR))
    run_as_the_command(arguments)


def test_the_hand_progress_and_dice_are_drawn_and_ctrl_c_saves():
    terminal = Terminal()
    board = terminal.wait_for("\n>")
    assert "○○○ ○○○ ○○○" in board
    assert all(f"│ {key} " in board for key in "123c")
    terminal.type("1 I paint [red]a door[/red] :smile: and go through")
    after = terminal.wait_for("What did you do?\n>")
    (face,) = next(event["data"]["dice"]["faces"] for event in last_record()["events"] if event["type"] == "test")
    assert f"┃ {face:>2} ┃" in after
    assert "I paint [red]a door[/red] :smile: and go through" in after
    assert terminal.interrupt() == 0


def test_a_ruling_with_no_model_shows_that_it_is_awaited():
    terminal = Terminal()
    terminal.wait_for("\n>")
    terminal.game.logfile_read = drawn = io.BytesIO()
    terminal.type(DEEDS[0])
    assert "The Keeper is" not in terminal.wait_for("What did you do?\n>").partition("You played")[2]
    assert b"The Keeper is" in drawn.getvalue()
    assert terminal.interrupt() == 0


def test_a_hand_leaves_the_shared_screen_with_its_turn():
    terminal = Terminal("-p", "Ada", "-p", "Ben", columns=60)
    first, second = ("Ada", "Ben") if "\nAda>" in terminal.wait_for(">\n") else ("Ben", "Ada")
    events = last_record()["events"]
    hand = next(
        e["data"]["cards"] for e in events if e["type"] == "drew" and e["seats"] == ["p1" if first == "Ada" else "p2"]
    )
    assert all(card in terminal.wait_for(f"{first}>") for card in hand)
    terminal.type("pass")
    assert not any(card in terminal.wait_for(f"\n{second}>") for card in hand)
    assert terminal.interrupt() == 0


@pytest.mark.usefixtures("own_servers")
def test_the_dice_show_while_the_narrator_is_still_awaited():
    go_on = threading.Event()

    def slow_narrator(body):
        return "The hinges weep with joy." if body.get("stream") and go_on.wait(60) else valid_answer(body)

    with StubServer(slow_narrator) as server:
        terminal = Terminal("--model", "openai/stub", "--api-base", server.url)
        terminal.wait_for("\n>")
        terminal.type(DEEDS[0])
        assert "on a d20" in terminal.wait_for("The Keeper is telling what happens…")
        go_on.set()
        shown = terminal.wait_for("What did you do?\n>")
        assert (shown.count("The hinges weep with joy."), "is telling" in shown) == (1, False)
        assert terminal.interrupt() == 0
