//! The flags that change the movement, shared by every command that simulates.

use std::path::PathBuf;

use super::Failure;
use crate::sim::Changes;
use crate::store::tunings;

#[derive(clap::Args)]
pub struct TuningFlags {
    /// How forgiving the jump is: standard, strict or raw
    #[arg(long, value_name = "NAME", help_heading = "Tuning")]
    preset: Option<String>,
    /// A TOML file of `key = value` lines, applied after the preset
    #[arg(long = "tuning", value_name = "FILE", help_heading = "Tuning")]
    tuning_file: Option<PathBuf>,
    /// Change one key, such as jump_height=4, after the preset and the file; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", help_heading = "Tuning")]
    settings: Vec<String>,
}

impl TuningFlags {
    /// The preset, the file, then each `--set`. They go on top of a level's own tuning and a replay's.
    pub fn read(&self) -> Result<Changes, Failure> {
        let mut changes = Changes::default();
        if let Some(preset) = &self.preset {
            changes.add_preset(preset).map_err(|error| Failure::new(format_args!("--preset: {error}")))?;
        }
        if let Some(path) = &self.tuning_file {
            changes = changes.then(&tunings::load(path).map_err(Failure::new)?);
        }
        for setting in &self.settings {
            changes.add_setting(setting).map_err(|error| Failure::new(format_args!("--set: {error}")))?;
        }
        Ok(changes)
    }
}
