"""Plays by the keyboard under Orca, and prints each key and what Orca then said.

    python tests/benchmarks/orca.py crazy|pluss|sums
    python tests/benchmarks/orca.py [--animation] [--lang sv] --keys Return space wait 1 …

It needs Debian's orca, at-spi2-core, dbus, xvfb and xdotool, and no other Orca running. The display
and the bus are its own. It fails if a key of the game meets silence, or markup is spoken.
"""

import argparse
import contextlib
import os
import pty
import re
import subprocess
import sys
import tempfile
import threading
import time
import tty
from pathlib import Path

from display import Display
from settings import size

ROOT = Path(__file__).parents[2]
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|None)?$")
QUIET_SECONDS = 0.35


class Listener:
    """Orca's log goes to a terminal, since into a file it is written a block at a time."""

    def __init__(self):
        self._reading, writing = pty.openpty()
        tty.setraw(writing)
        self.log = os.ttyname(writing)
        self.said, self.lines, self._latest = [], [], time.monotonic()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in os.fdopen(self._reading, errors="replace"):
            self.lines.append(line)
            self._latest = time.monotonic()
            if (found := SPEECH.search(line)) and found[1].strip():
                self.said.append(found[1].strip())

    def hear(self, patience=4):
        """What has been said, once Orca has fallen silent."""
        end = time.monotonic() + patience
        while (not self.said and time.monotonic() < end) or (
            time.monotonic() - self._latest < QUIET_SECONDS
        ):
            time.sleep(0.02)
        said, self.said = self.said, []
        for each in said:
            print("        ", each, flush=True)
        return " ".join(said)


@contextlib.contextmanager
def running(command, env, **options):
    process = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL, cwd=ROOT, **options)
    try:
        yield process
    finally:
        process.kill() if command[0] == "orca" else process.terminate()
        process.wait()


@contextlib.contextmanager
def omkast_under_orca(flags):
    """Yields a function that presses a key, and returns what was said."""
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        env = stack.enter_context(Display(1366, 768)).env
        env |= {"HOME": home, "XDG_RUNTIME_DIR": home, "GSETTINGS_BACKEND": "memory"}
        env |= {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "LANG": "C.UTF-8"}
        bus = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"]
        bus = stack.enter_context(running(bus, env, stdout=subprocess.PIPE, text=True))
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        ear = Listener()
        Path(home, "user-settings.conf").write_text(
            '{"general": {"enableKeyEcho": false}, "pronunciations": {}, "keybindings": {},'
            ' "profiles": {"default": {"profile": ["Default", "default"]}}}'
        )
        orca = ["orca", "--user-prefs", home, "--debug-file", ear.log]
        stack.enter_context(running(orca, env))
        assert ear.hear(60), "Orca did not start"
        stack.enter_context(running([sys.executable, "-m", "gui", "--data-dir", home, *flags], env))
        # There is no window manager to hand the keyboard over.
        find = ["search", "--sync", "--onlyvisible", "--name", "^Omkast$", "windowfocus"]
        subprocess.run(["xdotool", *find], env=env, check=True, timeout=60)
        time.sleep(2)
        ear.hear(20)

        def press(key):
            print(key, flush=True)
            if key != "wait":
                subprocess.run(["xdotool", "key", key], env=env, check=True)
            return ear.hear()

        try:
            yield press
        finally:
            if log := os.environ.get("ORCA_LOG"):
                Path(log).write_text("".join(ear.lines))


def next_key(heard, asked):
    """Chosen by ear alone. `heard` is what came of each press so far."""
    last = heard[-1]
    if sum_ := re.search(r"What is (.*?)\?", last):
        terms = re.findall(r"(minus )?(\d+)", sum_[1])
        answer = sum(-int(n) if sign else int(n) for sign, n in terms)
        asked += ["minus" if each == "-" else each for each in str(answer)] + ["Return"]
    elif wanted := re.search(r"Pick (\d) di\w+ first", last):
        loose = re.findall(r"Die (\d): \d\.", last)
        asked += [] if asked else [*loose[: int(wanted[1])], "space"]
    if asked:
        return asked.pop(0)
    offers = re.findall(r"(Space|Enter): ", last)
    return "Return" if "Enter" in offers else "space" if offers else "Escape"


def tab_to(press, wanted):
    assert any(wanted in press("Tab") for _ in range(60)), f"Tab does not lead to {wanted}"


def play(press, game):
    if game != "crazy":
        tab_to(press, "Pluss og minus")
        press("space")
    if game == "sums":
        for player in ("Change Player 1", "Change Player 2"):
            for wanted in (player, "I do the sums myself", "Who does the sums", "Done"):
                tab_to(press, wanted)
                press("Right" if wanted == "Who does the sums" else "space")
    if game != "crazy":
        press("Escape")
    heard, asked = [press("Return")], []
    while "Play again" not in heard[-1]:
        assert len(heard) < 600, "the game does not end"
        heard.append(press(next_key(heard, asked)))
    heard += [press(key) for key in ("Down", "Down", "Right", "Tab")]
    silent, markup = heard.count(""), sum("<" in each for each in heard)
    print(f"{len(heard)} presses: {silent} met silence and {markup} markup (target: 0 and 0)")
    return silent or markup


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?", default="crazy", choices=["crazy", "pluss", "sums"])
    parser.add_argument("--keys", nargs="+", default=size(None, ["Return", "space"]))
    parser.add_argument("--animation", action="store_true")
    parser.add_argument("--lang", default="en")
    options = parser.parse_args()
    flags = [] if options.animation else ["--no-animation"]
    with omkast_under_orca(["--seed", "1", "--lang", options.lang, *flags]) as press:
        if not options.keys:
            sys.exit(bool(play(press, options.game)))
        for key in options.keys:
            press(key)


if __name__ == "__main__":
    main()
