"""What the scripts here share: running commands, installing what a Debian machine lacks, and the notices."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from functools import partial
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parent.parent
NAME: str = "double-axel"
LICENCE_NAMES: tuple[str, ...] = ("licen", "copying", "copyright", "notice", "unlicense")
CACHE: Path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / NAME
# conda-forge has no standard library of 1.95 for the browser or for macOS.
CONDA_RUST: str = "1.96.0"

Environment = dict[str, str]
Command = list[str | Path]


def run(*command: str | Path, environment: Environment | None = None) -> None:
    subprocess.run(command, cwd=ROOT, env=environment, check=True)


def output_of(*command: str | Path, environment: Environment | None = None) -> str:
    return subprocess.run(command, cwd=ROOT, env=environment, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def install(packages: dict[str, str]) -> None:
    """Each command or file that is needed, with the Debian package that has it."""
    lacking = sorted({package for command, package in packages.items() if not shutil.which(command, os.F_OK)})
    if not lacking:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"error: install these first, by their Debian names: {' '.join(lacking)}")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    run(*apt, "install", "-y", "--no-install-recommends", *lacking)


def rust_with(*parts: str) -> Environment:
    """An environment whose cargo has these targets' standard libraries, or `rust-src`.

    They come from rustup if it can fetch them, and else from conda-forge, with a compiler to match.
    """
    path = os.pathsep.join([os.environ["PATH"], str(Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo") / "bin")])
    environment = {**os.environ, "PATH": path}
    names = [part if part == "rust-src" else f"rust-std-{part}" for part in parts]
    toolchain = CACHE / f"rust-{CONDA_RUST}"
    if not toolchain.exists():
        rustup = shutil.which("rustup", path=path)
        if rustup and subprocess.run([rustup, "component", "add", *names], capture_output=True).returncode == 0:
            return environment
        if not shutil.which("micromamba"):
            sys.exit(f"error: `rustup component add {' '.join(names)}` failed; mend that, or install micromamba")
    names += ["rust", f"rust-std-{os.uname().machine}-unknown-linux-gnu"]
    lacking = [f"{name}={CONDA_RUST}" for name in names if not any(toolchain.glob(f"conda-meta/{name}-{CONDA_RUST}-*"))]
    if lacking:
        verb = "install" if toolchain.exists() else "create"
        run("micromamba", verb, "-qy", "-p", toolchain, "-c", "conda-forge", "--no-deps", *lacking)
    return {**environment, "PATH": os.pathsep.join([str(toolchain / "bin"), path])}


def version() -> str:
    return str(tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"])


def target_folder() -> Path:
    return Path(json.loads(output_of("cargo", "metadata", "--format-version=1", "--no-deps"))["target_directory"])


def cross_build(target: str, link_flag: str, settings: Environment | None = None) -> Path:
    """Compiles the standard library too, which conda-forge lacks for these targets."""
    rust = {**rust_with("rust-src"), "RUSTC_BOOTSTRAP": "1", **(settings or {})}
    build = ["cargo", "rustc", "--locked", "--release", "-Zbuild-std", f"--target={target}", f"--bin={NAME}"]
    # Apart, since a change of RUSTC_BOOTSTRAP makes cargo build the macros, and all that uses them, again.
    folder = target_folder() / "cross"
    run(*build, f"--target-dir={folder}", "--", link_flag, environment=rust)
    return folder / target / "release" / NAME


def linked_packages(target: str, rust: Environment | None) -> list[dict[str, Any]]:
    cargo = partial(output_of, "cargo", "--locked", environment=rust)
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    tree = cargo("tree", f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [it for it in metadata["packages"] if it["name"] != NAME and (it["name"], f"v{it['version']}") in linked]


def notices(target: str, rust: Environment | None = None) -> str:
    """The font and each crate with its licence, and then each distinct licence text once."""
    listing: list[str] = ["Fusion Pixel Font 10px: OFL-1.1; by TakWolf; https://takwolf.com"]
    users: dict[str, list[str]] = {(ROOT / "assets/glyphs/LICENSE.txt").read_text("utf-8").strip(): ["Fusion Pixel Font"]}
    for package in sorted(linked_packages(target, rust), key=lambda it: it["name"]):
        title = f"{package['name']} {package['version']}"
        authors = ", ".join(package["authors"]) or "its contributors"
        listing.append(f"{title}: {package['license']}; by {authors}; {package['repository'] or ''}")
        for file in sorted(Path(package["manifest_path"]).parent.iterdir()):
            if file.is_file() and file.name.lower().startswith(LICENCE_NAMES):
                users.setdefault(file.read_text("utf-8", "replace").strip(), []).append(title)
    texts = [f"{'=' * 78}\n{', '.join(titles)}\n{'=' * 78}\n\n{text}" for text, titles in users.items()]
    return "\n\n".join(["Double Axel is built with this font and these crates.", "\n".join(listing), *texts]) + "\n"
