//! Text as people's editors save it: UTF-8 or UTF-16, with or without a byte-order mark, which is dropped.

use std::borrow::Cow;

/// Bytes that are not text become U+FFFD, so that a stray one in a comment does no harm.
pub fn decode_text(bytes: &[u8]) -> String {
    without_mark(match utf16(bytes) {
        Some(letters) => letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect(),
        None => String::from_utf8_lossy(bytes).into_owned(),
    })
}

/// None unless all of it is text. Owned UTF-8 is not copied.
pub fn decode_valid_text(bytes: Cow<[u8]>) -> Option<String> {
    let from_utf16 = utf16(&bytes).map(Iterator::collect);
    from_utf16.unwrap_or_else(|| String::from_utf8(bytes.into_owned()).ok()).map(without_mark)
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}

/// Words that stay words in HTML or XML, in an element or a quoted attribute. XML has no way to write
/// most control characters.
pub fn escape_markup(words: &str) -> String {
    let plain = words.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    quick_xml::escape::escape(plain).into_owned()
}

/// UTF-16 is told by its mark, or by the zero half of an ASCII first letter.
fn utf16(bytes: &[u8]) -> Option<impl Iterator<Item = Option<char>>> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return None,
    };
    Some(char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok))
}

fn without_mark(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    text
}
