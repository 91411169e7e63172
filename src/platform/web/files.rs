//! The browser's local storage as files of text, beside those that were dropped on the page and their copies.
//!
//! A folder is there for as long as a file is in it, and there are no links.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::script::{Slice, da_copy, da_paths, da_read, da_read_part, da_remove, da_size, da_write, slice};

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
    da_size(&name_of(path)) >= 0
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
    let length = u64::try_from(da_size(&name_of(path))).map_err(|_| io::ErrorKind::NotFound)?;
    if length > most_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(File { path: path.into(), length, position: 0 })
}

/// Only the part that is asked for is copied in, since the program's memory never shrinks.
struct File {
    path: PathBuf,
    length: u64,
    position: u64,
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let [start, end] =
            [0, buffer.len() as u64].map(|it| self.position.saturating_add(it).min(self.length));
        let part = da_read_part(&name_of(&self.path), start as u32, end as u32).bytes();
        let count = part.ok_or(io::ErrorKind::NotFound)?.as_slice().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    open(path, most_bytes)?;
    Ok(da_read(&name_of(path)).bytes().ok_or(io::ErrorKind::NotFound)?)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other && exists(one)
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    da_write(&name_of(path), &slice(bytes)).text().map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

/// Of a dropped file. The page itself tells the player if the copy will not outlast it.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if da_copy(&name_of(from), &name_of(to)) { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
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
