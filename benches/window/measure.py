#!/usr/bin/env python3
"""Measures the real window under Xvfb: measure.py EXECUTABLE start|reload|frames|soak [MINUTES]"""

import itertools
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from typing import Any

from desktop import HEIGHT, WIDTH, Desktop, fresh_desktop, mebibytes, one_stream, seconds_until, sound_server

ROOT: Path = Path(__file__).resolve().parents[2]
PACK: dict[str, Any] = tomllib.loads((ROOT / "levels/pack.toml").read_text())
# Each chapter's levels, in the order of the map.
CHAPTERS: list[list[str]] = [[Path(map).stem for map in [*it["levels"], it["encore"]]] for it in PACK["chapter"]]
LEVELS: list[str] = list(itertools.chain(*CHAPTERS))
SUPERTUX: tuple[str, ...] = ("/usr/games/supertux2", "--window", "--geometry", f"{WIDTH}x{HEIGHT}")
HARD_TO_DRAW: list[str] = ["mill-5", "fair-7", "gearworks-7"]
STARTS: int = 5
SAVES: int = 20
SECONDS_AT_TITLE: int = 8
RIBBON: bytes = bytes.fromhex("c0a5f5")
# The rows of the title's menu but the last, with Play the likeliest. They hold with Continue, at 174, or without.
TITLE_ROWS: list[int] = [198] * 6 + [174, 222, 246, 270, 294]
SOAK_KEYS: list[str] = (
    "Right Right Right Left Left space space space space Up Down Down Return Return Escape BackSpace Delete Tab "
    "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 comma period Home End Prior Next q x"
).split()


def shows_a_picture(desktop: Desktop) -> bool:
    return any(any(desktop.pixels(0, y, WIDTH)) for y in (HEIGHT // 4, HEIGHT // 2, HEIGHT - 40))


def shows_the_logo(desktop: Desktop) -> bool:
    """Its pink ribbon, in a window of 640 x 360."""
    return any(desktop.pixels(130, y, 380).count(RIBBON) > 60 for y in range(126, 146, 2))


def go_to_title(desktop: Desktop) -> None:
    """Random keys seldom leave a level. The last row of a pause menu does."""
    for keys in ["Escape", "Up Return", "Escape", "Escape", "Escape", "Up Return"] * 3:
        if not shows_the_logo(desktop):
            desktop.xdotool(f"key {keys} sleep 0.7")


def open_level(desktop: Desktop, chapter: int, steps: int) -> None:
    """From the title, by the first save's map."""
    desktop.xdotool(f"mousemove 320 {TITLE_ROWS[0]} click 1 sleep 0.3 key Return sleep 0.5")
    desktop.xdotool(f"key {'Down ' * len(CHAPTERS)} {'Up ' * chapter} {'Right ' * steps} Return")


def levels_in_play(desktop: Desktop) -> set[str]:
    """The one that each save last entered."""
    saves = "".join(save.read_text() for save in desktop.home.glob("saves/slot-?.toml"))
    return set(re.findall(r'current = "(.+)"', saves))


def start(game: Path) -> None:
    for sound in (sound_server, one_stream):
        figures: dict[tuple[str, ...], list[tuple[float, float]]] = {(str(game),): [], SUPERTUX: []}
        for _ in range(STARTS):
            for command, runs in figures.items():
                with fresh_desktop(sound) as desktop, desktop.running(*command) as process:
                    first_frame = seconds_until(lambda: shows_a_picture(desktop))
                    time.sleep(SECONDS_AT_TITLE)
                    runs.append((first_frame, mebibytes(process, "VmHWM")))
        for command, runs in figures.items():
            seconds, memory = (statistics.median(column) for column in zip(*runs))
            print(f"{Path(command[0]).name}, {sound.__name__}: first frame {seconds:.3f} s, peak {memory:.0f} MiB")


def reload(game: Path) -> None:
    """Each save changes the theme, which costs the most to show."""
    with fresh_desktop() as desktop:
        shutil.copytree(ROOT / "assets/tilesets", desktop.home / "assets/tilesets")
        level = desktop.home / "levels/level.tmx"
        level.parent.mkdir()
        text = (ROOT / "levels/garden-1.tmx").read_text()
        level.write_text(text)

        def redness() -> int:
            row = desktop.pixels(0, HEIGHT // 4, WIDTH)
            return sum(row[2::3]) // WIDTH

        with desktop.running(game, "play", level):
            time.sleep(3)
            delays: list[float] = []
            for save in range(SAVES):
                before = redness()
                level.write_text(text.replace('value="garden"', 'value="cellar"') if save % 2 == 0 else text)
                delays.append(1000 * seconds_until(lambda: abs(redness() - before) > 15))
                time.sleep(0.7)
    print(f"save to picture: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")


def frames(game: Path) -> None:
    """Along the fastest route of each finale, and of the levels that are quickest and busiest."""
    for level in [*(it for it in LEVELS if it.endswith("finale")), *HARD_TO_DRAW]:
        map, route = (ROOT / f"levels/{level}.{ending}" for ending in ("tmx", "fastest.replay"))
        verdict = json.loads(subprocess.run([game, "verify", route, "--json"], capture_output=True, check=True).stdout)
        with fresh_desktop() as desktop:
            (desktop.home / "settings.toml").write_text("scale = 2")
            with desktop.running(game, "play", map, "--replay", route, "--frame-stats"):
                time.sleep(min(verdict["ticks"] / 60, 30))
            print(level, *re.findall(r"\d+ frames: .*", (desktop.home / "log").read_text()), flush=True)


def soak(game: Path, minutes: float) -> None:
    """Random keys, clicks, resizes and changes of focus. Quit is kept out of reach, so that one process runs throughout."""
    chance, end = random.Random(1), time.time() + 60 * minutes
    tour = itertools.cycle(range(len(CHAPTERS)))
    played: set[str] = set()
    window = "search --onlyvisible --name Double.Axel"
    with fresh_desktop() as desktop:
        # Every level is open, so that the keys reach every chapter.
        levels = "".join(f"[progress.levels.{level}]\nskipped = true\n" for level in LEVELS)
        (desktop.home / "saves").mkdir()
        for slot in (1, 2, 3):
            save = f'version = 1\n[progress]\ncurrent = "{LEVELS[0]}"\n{levels}[end]\n'
            (desktop.home / f"saves/slot-{slot}.toml").write_text(save)
        (desktop.home / "settings.toml").write_text("scale = 2")
        with desktop.running(game) as process:
            seconds_until(lambda: desktop.xdotool(f"{window} windowfocus"))
            report = time.time()
            while time.time() < end:
                assert process.poll() is None, (desktop.home / "log").read_text()
                key, other, roll = chance.choice(SOAK_KEYS), chance.choice(SOAK_KEYS[:9]), chance.random()
                if shows_the_logo(desktop):
                    desktop.xdotool(f"mousemove 320 {chance.choice(TITLE_ROWS)} click 1 sleep 0.3")
                elif roll < 0.01:
                    size = f"{chance.randint(50, 900)} {chance.randint(50, 600)}"
                    desktop.xdotool(f"{window} windowsize {size} sleep 0.5")
                elif roll < 0.02:
                    away = f"windowunmap sleep 0.1 keyup {other} windowmap sleep 0.1 windowfocus"
                    desktop.xdotool(f"keydown {other} {window} {away}")
                elif roll < 0.06:
                    place = f"{chance.randint(0, 640)} {chance.randint(0, 360)}"
                    desktop.xdotool(f"mousemove {place} click {chance.choice('1345')}")
                else:
                    desktop.xdotool(f"keydown {other} sleep {chance.random() / 6:.2f} keyup {other} key {key}")
                desktop.xdotool(f"{window} windowsize 640 360 windowmove 0 0")
                if time.time() > report:
                    report += 20
                    now, own, most = (mebibytes(process, field) for field in ("VmRSS", "RssAnon", "VmHWM"))
                    sizes = f"{now:.0f} MiB, {own:.0f} of it not from files; at most {most:.0f}"
                    print(f"{end - time.time():.0f} s left: {sizes}", flush=True)
                    go_to_title(desktop)
                    if shows_the_logo(desktop) and chance.random() < 0.85:
                        open_level(desktop, next(tour), chance.randrange(8))
                played |= levels_in_play(desktop)
        log = (desktop.home / "log").read_text()
        assert process.returncode == 0 and "panicked" not in log, log
    missed = [number for number, chapter in enumerate(CHAPTERS, 1) if played.isdisjoint(chapter)]
    print(f"no panic; {len(played)} levels in {len(CHAPTERS) - len(missed)} chapters")
    assert not missed, f"the keys never reached chapters {missed}"


def main() -> None:
    match sys.argv[1:]:
        case [game, "start"]:
            start(Path(game).resolve())
        case [game, "reload"]:
            reload(Path(game).resolve())
        case [game, "frames"]:
            frames(Path(game).resolve())
        case [game, "soak", minutes]:
            soak(Path(game).resolve(), float(minutes))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
