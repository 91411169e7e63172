//! The disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

/// In place of the name of a file that is to be written.
pub const STANDARD_OUTPUT: &str = "-";

static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Where this system keeps the game's settings, and its data.
pub fn usual_folders() -> Option<[PathBuf; 2]> {
    ProjectDirs::from("", "", "double-axel").map(|usual| [usual.config_dir().into(), usual.data_dir().into()])
}

/// With the folders above it.
pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// False for a folder, a pipe or a device. Links are followed.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The paths of what is directly in `folder`, in order of name.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// From the root, with links resolved. None if nothing is there.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    // The standard library's begins with `\\?\` on Windows, and so has no folder in common with any other path.
    dunce::canonicalize(path).ok()
}

/// From the root. Links are resolved in the folder only: the file may not exist yet.
pub fn with_real_folder(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let real = file.parent().and_then(real_path).zip(file.file_name());
    real.map(|(folder, name)| folder.join(name)).unwrap_or(file)
}

/// Fails with `Unsupported` for what is not a regular file, and with `FileTooLarge` above `most_bytes`.
pub fn open(path: &Path, most_bytes: u64) -> io::Result<impl Read + Seek + use<>> {
    // Asked before opening, because opening a pipe blocks.
    match fs::metadata(path)? {
        entry if !entry.is_file() => Err(io::ErrorKind::Unsupported.into()),
        entry if entry.len() > most_bytes => Err(io::ErrorKind::FileTooLarge.into()),
        _ => File::open(path).inspect(|_| _ = READ.lock().map(|mut read| read.insert(path.into()))),
    }
}

/// Fails as [`open`] does, and also if the file proves longer than it said.
pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let file = open(path, most_bytes)?;
    let mut bytes = Vec::with_capacity(fs::metadata(path)?.len().min(most_bytes) as usize);
    file.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// However each is named or linked. False unless both are regular files.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    is_file(one) && is_file(other) && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether this process has opened it to read, by any name or link.
pub fn was_read(path: &Path) -> bool {
    READ.lock().is_ok_and(|read| read.iter().any(|other| is_same_file(path, other)))
}

/// A crash or a full disk leaves the old file whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device such as /dev/null or /dev/stdout would replace it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Over whatever is at `to`, which a crash or a full disk leaves whole.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(to)?;
    io::copy(&mut File::open(from)?, &mut file)?;
    file.commit()
}

/// Fails with `AlreadyExists` rather than replace a file, and leaves none that is half written.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes).and_then(|()| file.sync_all()).inspect_err(|_| _ = fs::remove_file(path))
}

/// Beside `file`: `run.replay` gives the first of `run.LABEL-1.EXTENSION` and so on that not even a link has.
pub fn unused_name(file: &Path, label: &str, extension: &str) -> PathBuf {
    let mut names = (1..).map(|number| file.with_extension(format!("{label}-{number}.{extension}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// In one step, and over whatever is at `to`.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}

/// Waits until no other copy of the game holds the lock at `path`, and holds it until the result is dropped.
pub fn lock(path: &Path) -> io::Result<impl Sized + use<>> {
    let file = File::create(path)?;
    // Some network file systems have no locks, and writes are atomic all the same.
    let _ = file.lock();
    Ok(file)
}
