//! What the player keeps: settings and saves, as versioned TOML that is written atomically at each change.

mod bindings;
mod costumes;
mod document;
mod edition;
mod folders;
mod history;
mod last_played;
mod options;
mod pack_files;
mod pack_level;
mod progress;
mod progress_v1;
mod records;
mod server;
mod settings;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
pub mod transfer;
pub mod tunings;

pub use bindings::{Action, Bindings, MOST_BINDINGS, Rebound, Refusal};
pub use costumes::{Costume, Feat};
pub use document::Attachment;
pub use edition::Edition;
pub use folders::Folders;
pub use history::PastAttempt;
pub use options::{Group, Knob};
pub use pack_files::keep_pack_file;
pub use pack_level::{PackLevel, count_notes, gathered};
pub use progress::{LevelProgress, Progress, Time};
pub use records::{Record, RecordKey, Records, Segment, Split};
pub use server::Server;
pub use settings::Settings;
pub use stored::Stored;

use std::collections::BTreeSet;

use crate::level::Pack;
use crate::text::Notice;

pub const SLOTS: usize = 3;

pub struct Store {
    pub folders: Folders,
    pub settings: Stored<Settings>,
    pub slots: [Stored<Progress>; SLOTS],
    /// Progress in custom levels, which belongs to no slot.
    pub custom: Stored<Progress>,
    pub records: Stored<Records>,
    /// Each is told once in a sitting.
    pack_warnings: BTreeSet<String>,
    untold: Vec<Notice>,
}

impl Store {
    /// Writes nothing, unless a damaged file has to be set aside.
    pub fn open(folders: Folders) -> Self {
        let save = |name: &str| Stored::open(folders.saves().join(format!("{name}.toml")));
        Self {
            settings: Stored::open(folders.settings()),
            slots: std::array::from_fn(|slot| save(&format!("slot-{}", slot + 1))),
            custom: save("custom"),
            records: Stored::open(folders.saves().join("records.toml")),
            folders,
            pack_warnings: BTreeSet::new(),
            untold: Vec::new(),
        }
    }

    /// The save in which progress in `pack` is kept.
    pub fn save(&mut self, pack: &Pack, slot: usize) -> &mut Stored<Progress> {
        if pack.is_campaign() { &mut self.slots[slot] } else { &mut self.custom }
    }

    /// Adds the warnings of a pack that is being opened to the [`Self::notices`].
    pub fn warn_of(&mut self, pack: &Pack) {
        let warnings = pack.warnings.iter().map(ToString::to_string);
        self.untold
            .extend(warnings.filter(|warning| self.pack_warnings.insert(warning.clone())).map(Notice::Plain));
    }

    /// Waits until the saves and records are written. Gives the cause for each that could not be.
    pub fn flush(&mut self) -> Result<(), Vec<String>> {
        let saves = self.slots.iter_mut().chain([&mut self.custom]).map(Stored::flush);
        let failures: Vec<String> = saves
            .chain([self.records.flush()])
            .filter_map(Result::err)
            .flatten()
            .map(|it| it.to_string())
            .collect();
        if failures.is_empty() { Ok(()) } else { Err(failures) }
    }

    /// What the player should be told of since this was last asked.
    pub fn notices(&mut self) -> Vec<Notice> {
        let saves = self.slots.iter_mut().chain([&mut self.custom]).flat_map(Stored::notices);
        // Settings come last: they may have many complaints, and only the first few notices are shown.
        saves
            .chain(self.records.notices())
            .chain(self.untold.drain(..))
            .chain(self.settings.notices())
            .collect()
    }
}
