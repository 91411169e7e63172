//! Tuning files: TOML, with one `key = value` for each change.

use std::collections::BTreeMap;

use toml::{Spanned, Value};

use super::{Changes, TuningError};

impl Changes {
    /// A `preset` is applied first, wherever it stands, so that the other keys refine it.
    pub fn add_file(&mut self, text: &str) -> Result<(), TuningError> {
        // TOML refuses the non-breaking spaces that come with text copied from a web page.
        let text = &text.replace('\u{a0}', " ");
        let at = |offset: usize, cause: String| TuningError::InFile {
            line: text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1,
            cause,
        };
        let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
            let cause = format!("{}; write one `key = value` a line, with words in quotes", error.message());
            at(error.span().map_or(0, |span| span.start), cause)
        })?;
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| (!key.get_ref().eq_ignore_ascii_case("preset"), key.span().start));
        for (key, value) in entries {
            if value.is_table() {
                let cause = "a tuning file has no sections; remove this heading and keep the keys under it";
                return Err(at(key.span().start, cause.into()));
            }
            self.add(key.get_ref(), &value.to_string())
                .map_err(|error| at(key.span().start, error.to_string()))?;
        }
        Ok(())
    }
}
