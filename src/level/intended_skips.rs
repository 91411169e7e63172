//! The skips that a map's designer has kept on purpose.

use super::problem::{Findings, Place, quoted};

pub const KEY: &str = "intended_skips";
/// Stands for any route that leaves the map.
pub const OUTSIDE: &str = "outside";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct IntendedSkips {
    /// The object ids of the checkpoints whose sections may be passed by.
    pub checkpoints: Vec<u32>,
    pub outside: bool,
}

impl IntendedSkips {
    pub(super) fn read(text: &str, findings: &mut Findings) -> Self {
        let mut intended = Self::default();
        for word in text.split(|it: char| it == ',' || it.is_whitespace()).filter(|word| !word.is_empty()) {
            match word.parse() {
                Ok(id) => intended.checkpoints.push(id),
                Err(_) if word.eq_ignore_ascii_case(OUTSIDE) => intended.outside = true,
                Err(_) => findings.advice(
                    &Place::File,
                    format!("the map property {KEY} holds {}, which means nothing", quoted(word)),
                    format!("list the ids of checkpoints, and `{OUTSIDE}` for a route that leaves the map"),
                ),
            }
        }
        intended
    }
}
