"""A fresh X display whose pixels can be read, with sound that plays into nothing in real time."""

import mmap
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

WIDTH: int = 1280
HEIGHT: int = 720
RATE: int = 44_100
SOUND_BYTES_A_SECOND: int = 8 * RATE
PATIENCE_SECONDS: int = 60

Process = subprocess.Popen[bytes]


@dataclass
class Desktop:
    home: Path
    environment: dict[str, str]
    screen: mmap.mmap

    def pixels(self, x: int, y: int, count: int = 1) -> bytes:
        """Blue, green and red of each."""
        start = len(self.screen) - 4 * WIDTH * (HEIGHT - y) + 4 * x
        row = bytearray(self.screen[start : start + 4 * count])
        del row[3::4]
        return bytes(row)

    def xdotool(self, words: str) -> bool:
        return subprocess.run(["xdotool", *words.split()], env=self.environment, capture_output=True).returncode == 0

    @contextmanager
    def running(self, *command: str | Path) -> Iterator[Process]:
        with open(self.home / "log", "ab") as log:
            process = subprocess.Popen(command, env=self.environment, cwd=self.home, stdout=log, stderr=log)
        try:
            yield process
        finally:
            process.terminate()
            # SuperTux can take half a minute to obey.
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()
            process.wait()


def seconds_until(happened: Callable[[], object]) -> float:
    start = time.perf_counter()
    while not happened():
        if time.perf_counter() - start > PATIENCE_SECONDS:
            raise TimeoutError("it never happened")
        time.sleep(0.002)
    return time.perf_counter() - start


def mebibytes(process: Process, field: str) -> float:
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def drain(pipe: Path) -> None:
    with open(pipe, "rb", buffering=0) as sound:
        while chunk := sound.read(SOUND_BYTES_A_SECOND // 20):
            time.sleep(len(chunk) / SOUND_BYTES_A_SECOND)


@contextmanager
def one_stream(desktop: Desktop) -> Iterator[None]:
    """A device that cannot mix, which the game leaves to quad-snd."""
    pipe = desktop.home / "sound"
    os.mkfifo(pipe)
    threading.Thread(target=drain, args=(pipe,), daemon=True).start()
    device = f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{pipe}"; format "raw" }}'
    (desktop.home / "alsa.conf").write_text(device)
    yield


@contextmanager
def sound_server(desktop: Desktop) -> Iterator[None]:
    """As a Linux desktop has. Its null sink is named `out`."""
    socket = desktop.home / "pulse.socket"
    desktop.environment |= {"XDG_RUNTIME_DIR": str(desktop.home), "PULSE_SERVER": f"unix:{socket}"}
    (desktop.home / "alsa.conf").write_text("pcm.!default { type pulse }")
    server = "pulseaudio -n --daemonize=no --exit-idle-time=-1 --realtime=no --high-priority=no".split()
    modules = ["-L", f"module-native-protocol-unix socket={socket}", "-L", f"module-null-sink sink_name=out rate={RATE}"]
    with desktop.running(*server, *modules):
        seconds_until(socket.exists)
        yield


@contextmanager
def fresh_desktop(sound: Callable[[Desktop], AbstractContextManager[None]] = sound_server) -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        options = f"-displayfd 1 -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24".split()
        server = subprocess.Popen(["Xvfb", *options, "-fbdir", folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        try:
            assert server.stdout
            environment = {
                "PATH": os.environ["PATH"],
                "DISPLAY": ":" + server.stdout.readline().decode().strip(),
                "HOME": folder,
                "DOUBLE_AXEL_HOME": folder,
                "ALSA_CONFIG_PATH": str(home / "alsa.conf"),
                # A player's driver has its shaders cached from the first start on.
                "MESA_SHADER_CACHE_DIR": str(Path(tempfile.gettempdir()) / "double-axel-shaders"),
            }
            with open(home / "Xvfb_screen0", "rb") as file:
                desktop = Desktop(home, environment, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
            with sound(desktop):
                yield desktop
        finally:
            server.terminate()
            server.wait()
