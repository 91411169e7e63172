//! The names of a zip's entries, as each system's own tool writes them.

use unicode_normalization::UnicodeNormalization;

use super::ArchiveError;
use crate::assets::is_absolute;

/// In bytes. No system has a path so long, and it bounds the index.
const LONGEST: usize = 1024;
/// Bytes from 0x80 in code page 437, which Windows writes names in, as far as it has letters.
const OLD_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";
const OLD_SHARP_S: u8 = 0xe1;

/// With `/` between folders. None for a folder, and for what macOS adds beside each file.
pub fn of_file(raw: &[u8]) -> Result<Option<String>, ArchiveError> {
    if raw.len() > LONGEST {
        return Err(ArchiveError::DamagedIndex);
    }
    // Many tools write UTF-8 without the flag that says so.
    let written =
        str::from_utf8(raw).map_or_else(|_| raw.iter().copied().map(old_letter).collect(), String::from);
    let name = written.replace('\\', "/");
    let parts = Vec::from_iter(name.split('/').filter(|part| !["", "."].contains(part)));
    // Dropbox lists the top folder as `/`.
    if !parts.is_empty() && points_outside(&name) {
        return Err(ArchiveError::Outside(written));
    }
    let is_file = !name.ends_with('/') && parts.last().is_some_and(|file| !file.starts_with("._"));
    Ok((is_file && !parts.contains(&"__MACOSX")).then(|| parts.join("/")))
}

fn old_letter(byte: u8) -> char {
    match byte {
        ..0x80 => byte.into(),
        OLD_SHARP_S => 'ß',
        _ => OLD_LETTERS.chars().nth(usize::from(byte) - 0x80).unwrap_or(char::REPLACEMENT_CHARACTER),
    }
}

pub fn points_outside(name: &str) -> bool {
    is_absolute(name) || name.split('/').any(|part| part == "..")
}

/// The same for all spellings that Windows or macOS take as one name.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
