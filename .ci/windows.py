"""The zip for Windows, built with MinGW, and Wine to run its executable."""

import hashlib
import struct
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools import NAME, ROOT, Command, cross_build, install, notices, run, target_folder, version

TARGET: str = "x86_64-pc-windows-gnu"
MINGW: str = "x86_64-w64-mingw32"
SOURCES: Path = ROOT / ".ci/exe"


def icon(png: bytes) -> bytes:
    """An .ico file may hold a PNG as it is."""
    width, height = struct.unpack_from(">II", png, 16)
    header = struct.Struct("<HHH BBBBHHII")
    return header.pack(0, 1, 1, width % 256, height % 256, 0, 0, 1, 32, len(png), header.size) + png


def resources() -> Path:
    """Named by its content, since cargo sees only the name."""
    folder = target_folder() / TARGET / "resources"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "icon.ico").write_bytes(icon((ROOT / "assets/icon.png").read_bytes()))
    (folder / "version.h").write_text(f'#define TEXT "{version()}"\n#define NUMBERS {version().replace(".", ",")},0\n')
    made = folder / "resources.o"
    run(f"{MINGW}-windres", "-I", folder, "-I", SOURCES, SOURCES / "resources.rc", made)
    return made.replace(made.with_stem(hashlib.sha256(made.read_bytes()).hexdigest()[:16]))


def build() -> Path:
    install({f"{MINGW}-gcc": "gcc-mingw-w64-x86-64-win32"})
    return cross_build(TARGET, f"-Clink-arg={resources()}").with_suffix(".exe")


def pack(executable: Path) -> Path:
    path = target_folder() / f"{NAME}-{version()}-{TARGET}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(executable, executable.name)
        archive.write(ROOT / "LICENSE", "LICENSE.txt")
        archive.writestr("THIRD-PARTY-NOTICES.txt", notices(TARGET))
    return path


@contextmanager
def wine() -> Iterator[Command]:
    """What to put before an .exe to run it in a new, empty Windows."""
    install({"wine": "wine", "/usr/lib/wine/wine64": "wine64"})
    with tempfile.TemporaryDirectory() as prefix:
        # Without the overrides, Wine offers to download Mono and Gecko, and adds to the desktop's menus.
        overrides = "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="
        within: Command = ["env", f"WINEPREFIX={prefix}", "WINEDEBUG=-all", overrides]
        try:
            run(*within, "DISPLAY=", "wine", "wineboot", "--init")
            library = Path(prefix) / "drive_c/windows/system32/bcryptprimitives.dll"
            run(f"{MINGW}-gcc", "-shared", "-o", library, SOURCES / "random.c", "-ladvapi32")
            yield [*within, "wine"]
        finally:
            subprocess.run([*within, "wineserver", "--kill"])
            subprocess.run([*within, "wineserver", "--wait"])
