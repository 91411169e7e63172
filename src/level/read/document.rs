//! Bytes to an element tree, whatever the text encoding and format.

use std::borrow::Cow;

use super::element::{Element, RESAVE};
use super::{json, xml};
use crate::assets::{Location, ReadError, decode_valid_text, is_unmarked_utf16};
use crate::level::problem::{Place, Problem, quoted};

pub struct Document {
    file: Location,
    text: String,
}

impl Document {
    pub fn new(file: &Location, bytes: Cow<[u8]>) -> Result<Self, Problem> {
        if is_unmarked_utf16(&bytes) {
            return Err(Problem::unreadable(file, &ReadError::UnmarkedUtf16));
        }
        let not_text = || {
            Problem::new(file, Place::File, "it is not UTF-8 or UTF-16 text", "name a file saved by Tiled")
        };
        Ok(Self { file: file.clone(), text: decode_valid_text(&bytes).ok_or_else(not_text)? })
    }

    /// The outermost element, which must be a `kind`: map, tileset or template.
    pub fn root(&self, kind: &str) -> Result<Element<'_>, Problem> {
        let source = self.text.as_str();
        let refuse = |cause: &str, fix: &str| Problem::new(&self.file, Place::File, cause, fix);
        let fix = format!("name a {kind} saved by Tiled as XML or JSON");
        let root = match source.trim_start().chars().next() {
            Some('<') => xml::parse(&self.file, source)?,
            Some('{') => json::parse(&self.file, source, kind)?,
            Some(_) => return Err(refuse(&format!("it is not a Tiled {kind}"), &fix)),
            None => return Err(refuse("the file is empty", RESAVE)),
        };
        if root.name != kind {
            return Err(refuse(&format!("it holds a {}, not a {kind}", quoted(&root.name)), &fix));
        }
        Ok(root)
    }
}
