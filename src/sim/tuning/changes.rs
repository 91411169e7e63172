//! Tuning as it is written down: changes to a standard, which is a level's own or else the rules' default.

use std::fmt;

use super::{KEYS, PRESETS, Tuning, TuningError};

/// In order, so the last word on a key holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(Vec<Change>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Change {
    Preset(&'static str),
    /// A place in [`KEYS`], and a value that the key takes.
    Key(usize, String),
}

impl Changes {
    /// The fewest that turn `standard` into `tuning`.
    pub fn between(standard: &Tuning, tuning: &Tuning) -> Self {
        let changed = KEYS.iter().enumerate().filter(|(_, key)| (key.get)(tuning) != (key.get)(standard));
        Self(changed.map(|(place, key)| Change::Key(place, (key.get)(tuning))).collect())
    }

    /// The entries of a list such as `strict, jump_height=5`.
    pub fn split(list: &str) -> impl Iterator<Item = &str> {
        list.split([',', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
    }

    pub fn add_list(&mut self, list: &str) -> Result<(), TuningError> {
        Self::split(list).try_for_each(|entry| self.add_entry(entry))
    }

    /// `KEY=VALUE`, or a preset's name.
    pub fn add_entry(&mut self, entry: &str) -> Result<(), TuningError> {
        let is_setting = entry.contains('=') || KEYS.iter().any(|key| key.name == spelt(entry));
        if is_setting { self.add_setting(entry) } else { self.add_preset(entry) }
    }

    /// `KEY=VALUE`.
    pub fn add_setting(&mut self, setting: &str) -> Result<(), TuningError> {
        let (key, value) = setting.split_once('=').ok_or_else(|| TuningError::NotASetting(setting.into()))?;
        self.add(key, value)
    }

    pub fn add_preset(&mut self, name: &str) -> Result<(), TuningError> {
        let preset = PRESETS.into_iter().find(|preset| *preset == spelt(name));
        let preset = preset.ok_or_else(|| TuningError::UnknownPreset(name.into()))?;
        self.0.push(Change::Preset(preset));
        Ok(())
    }

    pub(super) fn add(&mut self, key: &str, value: &str) -> Result<(), TuningError> {
        let (name, value) = (spelt(key), value.trim().trim_matches(['"', '\'']));
        if name == "preset" {
            return self.add_preset(value);
        }
        let Some(place) = KEYS.iter().position(|key| key.name == name) else {
            let nearest =
                KEYS.iter().map(|key| key.name).min_by_key(|known| strsim::levenshtein(known, &name));
            return Err(TuningError::UnknownKey {
                key: key.trim().into(),
                nearest: nearest.unwrap_or_default(),
            });
        };
        let (key, mut tried) = (&KEYS[place], Tuning::default());
        if !(key.set)(&mut tried, &value.to_ascii_lowercase()) {
            return Err(TuningError::WrongValue {
                key: key.name,
                value: value.into(),
                allowed: (key.allowed)(),
            });
        }
        self.0.push(Change::Key(place, (key.get)(&tried)));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For changes that come first of all, to which the preset `standard` at the start does nothing.
    pub fn trimmed(mut self) -> Self {
        let idle = self.0.iter().take_while(|change| **change == Change::Preset(PRESETS[0])).count();
        self.0.drain(..idle);
        self
    }

    /// These, with `later` on top.
    pub fn then(&self, later: &Self) -> Self {
        Self([&self.0[..], &later.0].concat())
    }

    pub fn on(&self, standard: &Tuning) -> Tuning {
        let mut tuning = standard.clone();
        self.apply(&mut tuning, standard);
        tuning
    }

    /// To a tuning that may have left `standard` already.
    pub fn apply(&self, tuning: &mut Tuning, standard: &Tuning) {
        for change in &self.0 {
            match change {
                Change::Preset(name) => tuning.apply_preset(name, standard),
                Change::Key(place, value) => _ = (KEYS[*place].set)(tuning, value),
            }
        }
    }

    pub fn entries(&self) -> Vec<String> {
        let entry = |change: &Change| match change {
            Change::Preset(name) => (*name).into(),
            Change::Key(place, value) => format!("{}={value}", KEYS[*place].name),
        };
        self.0.iter().map(entry).collect()
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() { out.write_str(PRESETS[0]) } else { out.write_str(&self.entries().join(", ")) }
    }
}

fn spelt(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('-', "_")
}
