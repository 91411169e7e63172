//! Text as people's editors save it: UTF-8, or whatever a byte-order mark says. The mark is dropped.

use encoding_rs::UTF_8;

use crate::platform::terminal::is_unprintable;

/// Bytes that are not text become U+FFFD, so that a stray one in a comment does no harm.
pub fn decode_text(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// None unless all of it is text.
pub fn decode_valid_text(bytes: &[u8]) -> Option<String> {
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    (!is_damaged).then(|| text.into_owned())
}

/// Told by the zero half of an ASCII first letter. It would decode as nonsense.
pub fn is_unmarked_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [1..=0x7f, 0, ..] | [0, 1..=0x7f, ..])
}

/// Trimmed, with one space for each run of spaces and line breaks.
pub fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

/// Words that stay words in HTML or XML, in an element or a quoted attribute. XML has no way to write
/// most control characters.
pub fn escape_markup(words: &str) -> String {
    let plain = words.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    let spelt = |it: char| if is_unprintable(it) { format!("&#{};", u32::from(it)) } else { it.into() };
    quick_xml::escape::escape(plain).chars().map(spelt).collect()
}
