"""Plays every stored route on several platforms. Each compares its own checksum of every tick with the route's."""

import json
import subprocess
import sys
from typing import Any

from tools import ROOT, Command

FOLDERS: tuple[str, ...] = ("levels", "tests/fixtures")
COMPARED: tuple[str, ...] = ("finished", "ticks", "deaths", "notes", "hash", "physics")

Verdict = dict[str, Any]


def stored_routes() -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for folder in FOLDERS for path in (ROOT / folder).rglob("*.replay"))


def verdicts(game: Command, routes: list[str]) -> dict[str, Verdict]:
    """A route that could not be played is missing, and standard error says why."""
    lines = subprocess.run([*game, "verify", "--json", *routes], cwd=ROOT, stdout=subprocess.PIPE).stdout.splitlines()
    return {verdict["replay"]: verdict for verdict in map(json.loads, lines)}


def faults_in(verdict: Verdict | None, reference: Verdict | None) -> list[str]:
    if verdict is None:
        return ["it was not played"]
    expected = reference or verdict
    # A run of several levels has no hash of its own.
    differing = [key for key in COMPARED if verdict.get(key) != expected.get(key)]
    differences = [f"{key} is {verdict.get(key)}, not {expected.get(key)}" for key in differing]
    # These tell of a checksum that differs, and of a tick that has none.
    return [*verdict["warnings"], *differences]


def compare(games: dict[str, Command]) -> None:
    """By the name of each platform, what runs the game there. The first is the reference. Exits on a difference."""
    routes = stored_routes()
    faults = [f"{route}: it has no checksums" for route in routes if "\nchecksums:" not in (ROOT / route).read_text("utf-8")]
    played = {platform: verdicts(game, routes) for platform, game in games.items()}
    reference = next(iter(played.values()))
    for platform, found in played.items():
        for route in routes:
            faults += [f"{route}: {platform}: {fault}" for fault in faults_in(found.get(route), reference.get(route))]
    if faults:
        sys.exit("\n".join(f"error: {fault}" for fault in faults))
    ticks = sum(verdict["ticks"] for verdict in reference.values())
    print(f"{len(routes)} routes, {ticks} ticks: the same checksums on {', '.join(games)}")
