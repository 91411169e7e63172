//! Files to a zip.

use std::error::Error;
use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::{ArchiveError, MOST_BYTES, MOST_ENTRIES};

/// The start of 2000, for every file, so that the same files always give the same bytes.
const TIME: i64 = 946_684_800;
/// Without a mode, `unzip` takes the zip for one from DOS, and garbles names that are not ASCII.
const MODE: u32 = 0o100_644;

/// No file is asked for once a limit is passed.
pub fn zip_of(
    files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> Result<Vec<u8>, ArchiveError> {
    let (mut bytes, mut unpacked) = (Vec::new(), 0);
    let mut zip = ZipArchiveWriter::new(&mut bytes);
    for (count, (name, content)) in files.into_iter().enumerate() {
        unpacked += content.as_ref().len() as u64;
        if count == MOST_ENTRIES {
            return Err(ArchiveError::TooManyEntries);
        } else if unpacked > MOST_BYTES {
            return Err(ArchiveError::TooLarge);
        }
        add(&mut zip, name.as_ref(), content.as_ref())
            .map_err(|_| ArchiveError::DamagedEntry(name.as_ref().into()))?;
    }
    zip.finish().map_err(|_| ArchiveError::DamagedIndex)?;
    Ok(bytes)
}

fn add(zip: &mut ZipArchiveWriter<impl Write>, name: &str, content: &[u8]) -> Result<(), Box<dyn Error>> {
    let file = zip.new_file(name).last_modified(UtcDateTime::from_unix(TIME)).unix_permissions(MODE);
    let (mut entry, counter) = file.compression_method(CompressionMethod::DEFLATE).start()?;
    let mut writer = counter.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(content)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor)?;
    Ok(())
}
