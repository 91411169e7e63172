//! A zip, read in place. Only its index is held, and nothing of it is ever unpacked to a folder.

mod names;
#[cfg(test)]
mod tests;
mod write;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, EntryMode, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
};

pub use self::write::zip_of;
use super::ReadError;
use crate::platform::files;

const MOST_MEGABYTES: u64 = 256;
const MOST_BYTES: u64 = MOST_MEGABYTES << 20;
/// The file itself also holds the index, and what does not compress grows a little.
const LONGEST_FILE: u64 = MOST_BYTES + (8 << 20);
const MOST_ENTRIES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    #[error("{cause}")]
    Unreadable { cause: String, fix: &'static str },
    #[error("it is not a zip, or it is cut short")]
    NoZip,
    #[error("the zip's list of files is damaged")]
    DamagedIndex,
    #[error("the zip's entry {0:?} is damaged")]
    DamagedEntry(String),
    #[error("the zip unpacks to more than the limit of {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("the zip has more than the limit of {MOST_ENTRIES} entries")]
    TooManyEntries,
    #[error("the zip's entry {0:?} points outside it")]
    Outside(String),
    #[error("the zip's entry {0:?} is a link")]
    Link(String),
    #[error("the zip holds {0:?} twice")]
    Twice(String),
    #[error("the zip's entry {0:?} needs a password")]
    Encrypted(String),
    #[error("the zip's entry {0:?} is compressed by a method other than Deflate")]
    UnknownMethod(String),
}

impl ArchiveError {
    /// What the user can do about it.
    pub const fn fix(&self) -> &'static str {
        match self {
            Self::Unreadable { fix, .. } => fix,
            Self::NoZip | Self::DamagedIndex | Self::DamagedEntry(_) => "get a new copy of it",
            Self::TooLarge | Self::TooManyEntries => {
                "leave out what the levels do not use, or split the pack"
            }
            Self::Outside(_)
            | Self::Link(_)
            | Self::Twice(_)
            | Self::Encrypted(_)
            | Self::UnknownMethod(_) => "make it again with `double-axel pack`",
        }
    }
}

/// Two are the same if their paths are.
pub struct Archive {
    path: PathBuf,
    /// Of a zip that is not written yet.
    unwritten: Option<Arc<[u8]>>,
    index: Result<Index, ArchiveError>,
}

#[derive(Default)]
struct Index {
    entries: BTreeMap<String, Entry>,
    /// The name of an entry, by its [`names::folded`] form.
    loosely: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
struct Entry {
    place: ZipArchiveEntryWayfinder,
    is_deflated: bool,
    bytes: u64,
    checksum: u32,
}

trait Stream: Read + Seek {}

impl<T: Read + Seek> Stream for T {}

/// Whether `path` is named as a zip, and is no folder.
pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && !files::is_folder(path)
}

impl Archive {
    /// If it is refused, everything that is asked of it says why.
    pub fn open(path: &Path) -> Arc<Self> {
        Self::new(path, None)
    }

    /// As it would be read once `bytes` were written to `path`.
    pub fn unwritten(path: &Path, bytes: Arc<[u8]>) -> Arc<Self> {
        Self::new(path, Some(bytes))
    }

    fn new(path: &Path, unwritten: Option<Arc<[u8]>>) -> Arc<Self> {
        let mut archive = Self { path: path.into(), unwritten, index: Ok(Index::default()) };
        archive.index = archive.zip().and_then(|zip| Index::of(&zip));
        Arc::new(archive)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Of its files, in order, with `/` between folders.
    pub fn names(&self) -> Result<impl Iterator<Item = &str>, ArchiveError> {
        Ok(self.index()?.entries.keys().map(String::as_str))
    }

    /// Reads every file against its checksum, and keeps none.
    pub fn verify(&self) -> Result<(), ArchiveError> {
        let (index, zip) = (self.index()?, self.zip()?);
        index.entries.iter().try_for_each(|(name, entry)| entry.unpack(name, &zip, &mut io::sink()))
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|archive| {
            let entries = archive.index.iter().flat_map(|index| &index.entries);
            entries.map(|(name, entry)| (name, entry.bytes, entry.checksum))
        });
        one.eq(other)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.entry(name).is_ok()
    }

    pub(super) fn is_same_entry(&self, one: &str, other: &str) -> bool {
        matches!((self.entry(one), self.entry(other)), (Ok(one), Ok(other)) if std::ptr::eq(one, other))
    }

    pub(super) fn read(&self, name: &str, most_bytes: u64) -> Result<Vec<u8>, ReadError> {
        let entry = self.entry(name)?;
        if entry.bytes > most_bytes {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(entry.bytes as usize);
        entry.unpack(name, &self.zip()?, &mut bytes)?;
        Ok(bytes)
    }

    fn entry(&self, name: &str) -> Result<&Entry, ReadError> {
        let Index { entries, loosely } = self.index()?;
        if names::points_outside(name) {
            return Err(ReadError::OutsideZip);
        }
        entries
            .get(name)
            .or_else(|| entries.get(loosely.get(&names::folded(name))?))
            .ok_or(ReadError::Missing)
    }

    fn index(&self) -> Result<&Index, ArchiveError> {
        self.index.as_ref().map_err(Clone::clone)
    }

    /// Opened anew each time, so that the file can be replaced or removed meanwhile.
    fn zip(&self) -> Result<ZipArchive<impl ReaderAt + use<>>, ArchiveError> {
        let refusal = |error: io::Error| match ReadError::from(error) {
            ReadError::TooLarge => ArchiveError::TooLarge,
            error => ArchiveError::Unreadable { cause: error.to_string(), fix: error.fix() },
        };
        let stream: Box<dyn Stream> = match &self.unwritten {
            Some(bytes) => Box::new(Cursor::new(bytes.clone())),
            None => Box::new(files::open(&self.path, LONGEST_FILE).map_err(refusal)?),
        };
        ZipArchive::from_seekable(stream, &mut vec![0; RECOMMENDED_BUFFER_SIZE])
            .map_err(|_| ArchiveError::NoZip)
    }
}

impl Index {
    /// It stops at the first entry past a limit, so a refusal costs little.
    fn of(zip: &ZipArchive<impl ReaderAt>) -> Result<Self, ArchiveError> {
        let (mut index, mut buffer) = (Self::default(), vec![0; RECOMMENDED_BUFFER_SIZE]);
        let (mut records, mut count, mut unpacked, mut packed) = (zip.entries(&mut buffer), 0, 0_u64, 0_u64);
        while let Some(record) = records.next_entry().map_err(|_| ArchiveError::DamagedIndex)? {
            count += 1;
            unpacked = unpacked.saturating_add(record.uncompressed_size_hint());
            packed = packed.saturating_add(record.compressed_size_hint());
            if count > MOST_ENTRIES {
                return Err(ArchiveError::TooManyEntries);
            } else if unpacked > MOST_BYTES {
                return Err(ArchiveError::TooLarge);
            } else if packed > zip.end_offset() {
                // Entries that share their bytes would take without end to read.
                return Err(ArchiveError::DamagedIndex);
            }
            let Some(name) = names::of_file(record.file_path().as_ref())? else { continue };
            let method = record.compression_method();
            if EntryMode::is_symlink(&record.mode()) {
                return Err(ArchiveError::Link(name));
            } else if record.flags().is_encrypted() {
                return Err(ArchiveError::Encrypted(name));
            } else if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&method) {
                return Err(ArchiveError::UnknownMethod(name));
            }
            let entry = Entry {
                place: record.wayfinder(),
                is_deflated: method == CompressionMethod::DEFLATE,
                bytes: record.uncompressed_size_hint(),
                checksum: record.crc32(),
            };
            if index.entries.insert(name.clone(), entry).is_some() {
                return Err(ArchiveError::Twice(name));
            }
            index.loosely.insert(names::folded(&name), name);
        }
        if count as u64 == zip.entries_hint() { Ok(index) } else { Err(ArchiveError::DamagedIndex) }
    }
}

impl Entry {
    /// Gives no more than the index promised, whatever the data would unpack to.
    fn unpack(
        &self,
        name: &str,
        zip: &ZipArchive<impl ReaderAt>,
        out: &mut impl Write,
    ) -> Result<(), ArchiveError> {
        let damaged = || ArchiveError::DamagedEntry(name.into());
        let data = zip.get_entry(self.place).map_err(|_| damaged())?.reader();
        let data: Box<dyn Read> =
            if self.is_deflated { Box::new(DeflateDecoder::new(data)) } else { Box::new(data) };
        let mut data = CrcReader::new(data.take(self.bytes));
        let is_whole = io::copy(&mut data, out).is_ok_and(|bytes| bytes == self.bytes);
        if is_whole && data.crc().sum() == self.checksum { Ok(()) } else { Err(damaged()) }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(formatter)
    }
}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Archive {}

impl PartialOrd for Archive {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Archive {
    fn cmp(&self, other: &Self) -> Ordering {
        self.path.cmp(&other.path)
    }
}

impl Hash for Archive {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path.hash(state);
    }
}
