"""A build for 64-bit Arm Linux, and qemu to run it."""

import subprocess
import tempfile
from pathlib import Path

from tools import CACHE, Command, cross_build, install, run

TARGET: str = "aarch64-unknown-linux-gnu"
DEBIAN_NAME: str = "aarch64-linux-gnu"
PACKAGES: tuple[str, ...] = ("libasound2", "libudev1")


def libraries() -> Path:
    """Unpacked into the cache, since installing them would add an architecture to the whole system."""
    unpacked = CACHE / "arm64"
    if not unpacked.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (Path(scratch) / "partial").mkdir()
            options = ["APT::Architecture=arm64", "APT::Architectures=arm64", f"Dir::State::Lists={scratch}", f"Dir::Cache={scratch}"]
            apt = ["apt-get", "-qq", *(f"-o{option}" for option in options)]
            run(*apt, "update")
            subprocess.run([*apt, "download", *PACKAGES], cwd=scratch, check=True)
            for package in Path(scratch).glob("*.deb"):
                run("dpkg-deb", "--extract", package, Path(scratch) / "root")
            (Path(scratch) / "root").rename(unpacked)
    return unpacked / "usr/lib" / DEBIAN_NAME


def build() -> Path:
    install({f"{DEBIAN_NAME}-gcc": f"gcc-{DEBIAN_NAME}", f"/usr/{DEBIAN_NAME}/lib/libc.a": "libc6-dev-arm64-cross"})
    return cross_build(TARGET, f"-L{libraries()}", {"CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER": f"{DEBIAN_NAME}-gcc"})


def qemu() -> Command:
    """What to put before the executable to run it."""
    install({"qemu-aarch64": "qemu-user"})
    return ["qemu-aarch64", "-L", f"/usr/{DEBIAN_NAME}", "-E", f"LD_LIBRARY_PATH={libraries()}"]
