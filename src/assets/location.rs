//! Where a file is, and how to find the files that it refers to.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{Archive, ArchiveError, decode_text, is_unmarked_utf16, is_zip};
use crate::platform::files;

const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Location {
    /// A name for [`super::embedded`].
    Embedded(String),
    Disk(PathBuf),
    /// An entry of a zip, with `/` between its folders.
    Packed(Arc<Archive>, String),
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("there is no such file")]
    Missing,
    #[error("it is not a regular file")]
    NotRegular,
    #[error("it is larger than the limit of {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("it looks like UTF-16 with no byte-order mark")]
    UnmarkedUtf16,
    #[error("it is outside the zip")]
    OutsideZip,
    #[error(transparent)]
    Zip(#[from] ArchiveError),
    #[error("{0}")]
    Io(io::Error),
}

impl ReadError {
    /// What the user can do about it.
    pub const fn fix(&self) -> &'static str {
        match self {
            Self::Missing => "check the path and its spelling",
            Self::NotRegular => "name a file, not a folder, pipe or device",
            Self::TooLarge => "make the file smaller, or split it",
            Self::UnmarkedUtf16 => "save it as UTF-8",
            Self::OutsideZip => {
                "put it in the pack's folder, and name it by a path from the file that uses it"
            }
            Self::Zip(error) => error.fix(),
            Self::Io(_) => "check the path and the file's permissions",
        }
    }

    /// The file is not there, as opposed to damaged or past a limit.
    pub const fn is_absence(&self) -> bool {
        matches!(self, Self::Missing | Self::OutsideZip)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::Unsupported => Self::NotRegular,
            io::ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Io(error),
        }
    }
}

impl Location {
    /// A file on disk, or one in a zip that is named as if it were a folder: `caves.zip/first.tmx`.
    pub fn at(path: &Path) -> Self {
        let zips = path.ancestors().skip(1).filter(|it| is_zip(it) && files::is_file(it));
        let Some(zip) = zips.last() else { return Self::Disk(path.into()) };
        let name = path.strip_prefix(zip).unwrap_or(path).to_string_lossy();
        Self::Packed(Archive::open(zip), String::new()).join(&name)
    }

    /// As [`Self::at`] takes it.
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Embedded(name) => name.into(),
            Self::Disk(path) => path.clone(),
            Self::Packed(archive, name) => within(archive.path(), name),
        }
    }

    /// From the root, with the links in its folders resolved.
    pub fn real_path(&self) -> PathBuf {
        match self {
            Self::Packed(archive, name) => within(&files::with_real_folder(archive.path()), name),
            _ => files::with_real_folder(&self.path()),
        }
    }

    pub fn archive(&self) -> Option<&Arc<Archive>> {
        if let Self::Packed(archive, _) = self { Some(archive) } else { None }
    }

    pub fn is_there(&self) -> bool {
        match self {
            Self::Embedded(name) => super::embedded(name).is_some(),
            Self::Disk(path) => files::exists(path),
            Self::Packed(archive, name) => archive.has(name),
        }
    }

    /// However each is named or linked.
    pub fn is_same_file(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Disk(one), Self::Disk(other)) => files::is_same_file(one, other),
            (Self::Packed(zip, name), Self::Packed(other_zip, other_name)) => {
                (zip == other_zip || files::is_same_file(zip.path(), other_zip.path()))
                    && zip.is_same_entry(name, other_name)
            }
            _ => self == other,
        }
    }

    pub fn read(&self) -> Result<Cow<'static, [u8]>, ReadError> {
        match self {
            Self::Embedded(name) => super::embedded(name).ok_or(ReadError::Missing),
            Self::Disk(path) => Ok(files::read(path, MAX_BYTES)?.into()),
            Self::Packed(archive, name) => Ok(archive.read(name, MAX_BYTES)?.into()),
        }
    }

    pub fn read_text(&self) -> Result<String, ReadError> {
        let bytes = self.read()?;
        if is_unmarked_utf16(&bytes) { Err(ReadError::UnmarkedUtf16) } else { Ok(decode_text(&bytes)) }
    }

    /// The file that this one means by `relative`, which starts from this file's folder.
    ///
    /// As in Tiled, `..` is resolved without asking the disk, and either kind of slash will do.
    pub fn join(&self, relative: &str) -> Self {
        let relative = relative.replace('\\', "/");
        let from = |file: &Path| resolve_dots(&file.parent().unwrap_or(file).join(&relative));
        let from_name = |name| from(Path::new(name)).to_string_lossy().replace('\\', "/");
        match self {
            Self::Embedded(name) => Self::Embedded(from_name(name)),
            Self::Disk(path) => Self::Disk(from(path)),
            Self::Packed(archive, name) => Self::Packed(archive.clone(), from_name(name)),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path().display().fmt(formatter)
    }
}

/// Unlike a join, this keeps the zip's path before a `name` that is absolute.
fn within(zip: &Path, name: &str) -> PathBuf {
    let mut path = zip.as_os_str().to_owned();
    path.extend(["/", name].map(std::ffi::OsStr::new));
    path.into()
}

/// On any system, since a map may have been made on another.
pub fn is_absolute(path: &str) -> bool {
    let has_drive =
        matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    has_drive || path.starts_with(['/', '\\'])
}

pub fn open_regular_file(path: &Path) -> Result<impl Read + Seek + use<>, ReadError> {
    Ok(files::open(path, MAX_BYTES)?)
}

fn resolve_dots(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        match (component, resolved.components().next_back()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = resolved.pop(),
            _ => resolved.push(component),
        }
    }
    resolved
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    #[test]
    fn references_start_from_the_folder_of_the_file() {
        let level = Location::Embedded("levels/garden-1.tmx".into());
        assert_eq!(level.join("../assets/./terrain.tsx"), Location::Embedded("assets/terrain.tsx".into()));
        let map = Location::Disk("maps/a.tmx".into());
        assert_eq!(map.join(r"..\..\art\b.png"), Location::Disk("../art/b.png".into()));
        assert_eq!(Location::Disk("a.tmx".into()).join("b.tsx"), Location::Disk("b.tsx".into()));
    }

    #[test]
    fn only_regular_files_within_the_limit_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let read = |name: &str| Location::Disk(folder.path().join(name)).read();
        fs::write(folder.path().join("small"), "abc").unwrap();
        File::create(folder.path().join("large")).unwrap().set_len(MAX_BYTES + 1).unwrap();
        assert_eq!(*read("small").unwrap(), *b"abc");
        assert!(matches!(read("large"), Err(ReadError::TooLarge)));
        assert!(matches!(read("absent"), Err(ReadError::Missing)));
        assert!(matches!(read("."), Err(ReadError::NotRegular)));
    }

    #[test]
    fn utf16_is_read_by_its_mark_and_named_when_it_has_none() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |text: &str, unit: fn(u16) -> [u8; 2]| {
            fs::write(&file, text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()).unwrap();
            Location::Disk(file.path().into()).read_text().map_err(|error| error.to_string())
        };
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read("\u{feff}a \u{1f3b5}", unit).unwrap(), "a \u{1f3b5}");
            assert_eq!(read("a b", unit).unwrap_err(), "it looks like UTF-16 with no byte-order mark");
        }
    }
}
