#!/usr/bin/env python3
"""Times the real game from the tick of a jump to its first sample at a PulseAudio null sink: sound.py EXECUTABLE"""

import os
import random
import statistics
import subprocess
import sys
import threading
import time
import wave
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from desktop import RATE, Desktop, fresh_desktop, seconds_until

ROOT: Path = Path(__file__).resolve().parents[2]
SECONDS_TO_SETTLE: int = 5
SECONDS_OF_PLAY: int = 60
# The game leaves a device that writes a file to quad-snd, so one executable gives both figures.
DEVICES: dict[str, str] = {
    "direct output": "pcm.!default { type pulse }",
    "quad-snd": 'pcm.!default { type file; slave.pcm { type pulse }; file "/dev/null"; format "raw" }',
}
# The music's stream runs as ever, but at no volume, so that a jump begins out of silence.
SETTINGS: str = "scale = 2\nmaster_volume = 100\neffects_volume = 100\nmusic_volume = 0\n"


@dataclass
class Recording:
    samples: array = field(default_factory=lambda: array("h"))
    # For each read: when it came, and how many samples there were by then.
    times: list[float] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)

    def take(self, pipe: int) -> None:
        while chunk := os.read(pipe, 1 << 16):
            self.times.append(time.time())
            self.samples.frombytes(chunk)
            self.counts.append(len(self.samples))

    def onset_after(self, moment: float) -> int | None:
        """None unless there is silence at that moment, and a sound within a second."""
        start = self.counts[bisect_right(self.times, moment) - 1]
        if any(self.samples[start - RATE // 100 : start]):
            return None
        return next((at for at, sample in enumerate(self.samples[start : start + RATE], start) if sample), None)

    def time_of(self, sample: int) -> float:
        return self.times[bisect_right(self.counts, sample)]

    def holds(self, onset: int, take: array) -> bool:
        """Whether the take's first tenth of a second is there, sample for sample."""
        first = next(at for at, sample in enumerate(take) if sample)
        return self.samples[onset : onset + RATE // 10] == take[first : first + RATE // 10]


@contextmanager
def recorded(desktop: Desktop) -> Iterator[Recording]:
    recorder = f"parec -d out.monitor --format=s16le --rate={RATE} --channels=1 --latency-msec=2 --raw".split()
    with subprocess.Popen(recorder, env=desktop.environment, stdout=subprocess.PIPE) as parec:
        assert parec.stdout
        recording = Recording()
        reader = threading.Thread(target=recording.take, args=(parec.stdout.fileno(),))
        reader.start()
        try:
            seconds_until(lambda: recording.counts)
            yield recording
        finally:
            parec.terminate()
            reader.join()


def jump_takes() -> list[array]:
    takes = []
    for path in ROOT.glob("assets/sounds/jump-*.wav"):
        with wave.open(str(path)) as file:
            takes.append(array("h", file.readframes(file.getnframes())))
    return takes


def measure(game: Path, name: str) -> None:
    chance = random.Random(1)
    with fresh_desktop() as desktop, recorded(desktop) as recording:
        (desktop.home / "alsa.conf").write_text(DEVICES[name])
        (desktop.home / "settings.toml").write_text(SETTINGS)
        desktop.environment["DOUBLE_AXEL_SOUND_LOG"] = "1"
        with desktop.running(game, "play", ROOT / "levels/garden-1.tmx"):
            seconds_until(lambda: desktop.xdotool("search --onlyvisible --name Double.Axel windowfocus"))
            time.sleep(SECONDS_TO_SETTLE)
            start = time.time()
            while time.time() < start + SECONDS_OF_PLAY:
                desktop.xdotool(f"keydown space sleep 0.1 keyup space sleep {1.1 + chance.random() / 5:.3f}")
            end, load = time.time(), os.getloadavg()[0]
        log = [line.split() for line in (desktop.home / "log").read_text().splitlines()]

    events = [(float(words[1]), words[2:]) for words in log if words[:1] == ["sound"]]
    takes = jump_takes()
    # The log knows a clip by its length.
    plays = [["play", str(len(take) * 1_000_000 // RATE), "us"] for take in takes]
    jumps = [moment for moment, event in events if event in plays and start < moment < end]
    onsets = [(moment, onset) for moment in jumps if (onset := recording.onset_after(moment)) is not None]
    assert onsets, f"no jump was heard: {log}"
    delays = [1000 * (recording.time_of(onset) - moment) for moment, onset in onsets]
    whole = sum(any(recording.holds(onset, take) for take in takes) for _, onset in onsets)
    print(f"{name}, at a load average of {load:.1f}")
    print(f"  least {min(delays):.0f} ms, median {statistics.median(delays):.0f} ms, most {max(delays):.0f} ms")
    print(f"  {len(jumps)} jumps, {len(onsets)} timed, {whole} heard sample for sample")
    buffers = [event[1] for _, event in events if event[0] == "buffer"]
    assert bool(buffers) == (name == "direct output"), f"the effects took the other output: {log}"
    if buffers:
        underruns = [moment for moment, event in events if event == ["underrun"]]
        in_play, before = sum(start < it < end for it in underruns), sum(it <= start for it in underruns)
        print(f"  {in_play} underruns in play, {before} while starting; buffers of {', '.join(buffers)} ms")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for output in DEVICES:
        measure(Path(sys.argv[1]).resolve(), output)
