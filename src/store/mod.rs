//! What the player keeps: settings and saves, as versioned TOML that is written atomically at each change.

mod bindings;
mod document;
mod folders;
mod options;
mod pack_level;
mod progress;
mod records;
mod server;
mod settings;
mod stored;
#[cfg(test)]
mod tests;
pub mod tunings;

pub use bindings::{Action, Bindings, MOST_BINDINGS, Rebound, Refusal};
pub use folders::Folders;
pub use options::{Group, Knob};
pub use pack_level::{PackLevel, gathered};
#[cfg(test)]
pub use progress::LevelProgress;
pub use progress::Progress;
pub use records::{Record, Records, Segment, Split};
pub use server::Server;
pub use settings::Settings;
pub use stored::Stored;

pub const SLOTS: usize = 3;

pub struct Store {
    pub folders: Folders,
    pub settings: Stored<Settings>,
    pub slots: [Stored<Progress>; SLOTS],
    /// Progress in custom levels, which belongs to no slot.
    pub custom: Stored<Progress>,
    pub records: Stored<Records>,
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
        }
    }

    /// What the player should be told of since this was last asked.
    pub fn notices(&mut self) -> Vec<String> {
        let saves = self.slots.iter_mut().chain([&mut self.custom]).flat_map(Stored::notices);
        // Settings come last: they may have many complaints, and only the first few notices are shown.
        saves.chain(self.records.notices()).chain(self.settings.notices()).collect()
    }
}
