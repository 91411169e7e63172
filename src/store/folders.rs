//! Where the player's files live.

use std::env;
use std::path::PathBuf;

use crate::platform::files;

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `DOUBLE_AXEL_HOME` if it is set, or else the platform's usual folders.
    pub fn locate() -> Self {
        let home = env::var_os("DOUBLE_AXEL_HOME").filter(|home| !home.is_empty());
        match (home, files::usual_folders()) {
            (Some(home), _) => Self::under(home.into()),
            (None, Some([config, data])) => Self { config, data },
            (None, None) => Self::under("double-axel-home".into()),
        }
    }

    pub fn under(home: PathBuf) -> Self {
        Self { config: home.clone(), data: home }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn tunings(&self) -> PathBuf {
        self.data.join("tunings")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn best_replay(&self, record: &str) -> PathBuf {
        self.data.join("bests").join(format!("{record}.replay"))
    }

    /// Of a chapter or a game, whether or not it was a best.
    pub fn last_run(&self, record: &str) -> PathBuf {
        self.data.join("runs").join(format!("{record}.replay"))
    }

    pub fn splits(&self) -> PathBuf {
        self.data.join("splits")
    }

    pub fn custom_levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}
