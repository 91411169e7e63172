"""The archive for this machine, laid out to be unpacked into ~/.local or /usr/local."""

import shutil
import tarfile
import tempfile
from pathlib import Path

from tools import NAME, ROOT, notices, output_of, run, target_folder, version

COMPLETIONS: dict[str, str] = {
    "bash": f"bash-completion/completions/{NAME}",
    "zsh": f"zsh/site-functions/_{NAME}",
    "fish": f"fish/vendor_completions.d/{NAME}.fish",
}


def place(path: Path, content: Path | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copy(content, path)
    else:
        path.write_text(content, "utf-8")


def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
    return member


def build() -> Path:
    run("cargo", "build", "--locked", "--release")
    return target_folder() / "release" / NAME


def pack(executable: Path) -> Path:
    platform = output_of("rustc", "--print=host-tuple").strip()
    title = f"{NAME}-{version()}-{platform}"
    path = target_folder() / f"{title}.tar.gz"
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch) / title
        share = top / "share"
        place(top / "bin" / NAME, executable)
        place(share / "applications" / f"{NAME}.desktop", ROOT / "assets/source" / f"{NAME}.desktop")
        place(share / "icons/hicolor/128x128/apps" / f"{NAME}.png", ROOT / "assets/icon.png")
        for shell, script in COMPLETIONS.items():
            place(share / script, output_of(executable, "completions", shell))
        for name in ("LICENSE", "README.md"):
            place(share / "doc" / NAME / name, ROOT / name)
        place(share / "doc" / NAME / "THIRD-PARTY-NOTICES.txt", notices(platform))
        shutil.copytree(ROOT / "docs", share / "doc" / NAME / "docs")
        with tarfile.open(path, "w:gz") as archive:
            archive.add(top, title, filter=owned_by_root)
    return path
