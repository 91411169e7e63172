//! The browser's local storage as files of text, beside those that were dropped on the page.
//!
//! A folder is there for as long as a file is in it, and there are no links.

use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use super::script::{Slice, da_paths, da_read, da_remove, da_write, slice};

pub const STANDARD_OUTPUT: &str = "-";

fn name_of(path: &Path) -> Slice<'_> {
    slice(path.as_os_str().as_encoded_bytes())
}

/// At any depth.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = da_paths(&name_of(&folder.join(""))).text().unwrap_or_default();
    paths.split_terminator('\0').map(PathBuf::from).collect()
}

pub fn usual_folders() -> Option<[PathBuf; 2]> {
    Some(["/double-axel"; 2].map(PathBuf::from))
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_file(path: &Path) -> bool {
    read(path, u64::MAX).is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    !files_under(path).is_empty()
}

/// The paths of what is directly in `folder`, in order of name.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let child = |file: PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
    let mut paths: Vec<PathBuf> = files_under(folder).into_iter().filter_map(child).collect();
    paths.sort();
    paths.dedup();
    Ok(paths)
}

pub fn real_path(path: &Path) -> Option<PathBuf> {
    exists(path).then(|| path.into())
}

pub fn with_real_folder(file: &Path) -> PathBuf {
    file.into()
}

pub fn open(path: &Path, most_bytes: u64) -> io::Result<impl Read + Seek + use<>> {
    read(path, most_bytes).map(Cursor::new)
}

pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let bytes = da_read(&name_of(path)).bytes().ok_or(io::ErrorKind::NotFound)?;
    if bytes.len() as u64 > most_bytes { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other && exists(one)
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    da_write(&name_of(path), &slice(bytes)).text().map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Err(io::ErrorKind::AlreadyExists.into()) } else { write_atomically(path, bytes) }
}

/// Beside `file`: `run.replay` gives the first of `run.LABEL-1.EXTENSION` and so on that is free.
pub fn unused_name(file: &Path, label: &str, extension: &str) -> PathBuf {
    let mut names = (1..).map(|number| file.with_extension(format!("{label}-{number}.{extension}")));
    names.find(|name| !exists(name)).unwrap_or_default()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_atomically(to, &read(from, u64::MAX)?).map(|()| da_remove(&name_of(from)))
}

/// The storage keeps no times.
pub fn modified(_: &Path) -> Option<()> {
    None
}

/// A tab reads, changes and writes a file within one frame, so another has no time to come between.
pub fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    Ok(())
}
