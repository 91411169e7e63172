//! The commands by which Tiled runs the game on the open map.
//!
//! Tiled uses no shell. It puts double quotes round the map's path, without escaping any inside it,
//! and splits the line itself. So the commands go through `from-tiled`, which mends the path.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::platform::files;

/// Each with its arguments and shortcut.
const COMMANDS: [(&str, &str, &str); 3] =
    [("Play", "play", "F5"), ("Check", "check", "F6"), ("Check and solve", "check --solve", "F7")];

/// How to start the game.
pub struct Launcher {
    pub program: String,
    /// Arguments that come before the game's own.
    pub prefix: &'static str,
}

impl Launcher {
    pub(super) fn commands(&self) -> Vec<Value> {
        // Within quotes, three stand for one.
        let program = format!("\"{}\"", self.program.replace('"', "\"\"\""));
        let command = |(name, arguments, shortcut)| {
            json!({
                "name": name,
                "command": program,
                "arguments": format!("{} from-tiled {arguments} -- %mapfile", self.prefix).trim_start(),
                "workingDirectory": "%mappath",
                "shortcut": shortcut,
                "enabled": true,
                "saveBeforeExecute": true,
                "showOutput": true,
            })
        };
        COMMANDS.map(command).into()
    }
}

/// The map in `folder` whose path Tiled turned into `pieces`, by dropping its quotes and splitting it
/// at some of its spaces.
pub fn open_map(pieces: &[PathBuf], folder: &Path) -> Option<PathBuf> {
    if let [whole] = pieces
        && files::is_file(whole)
    {
        return Some(whole.clone());
    }
    let kept = |path: &Path| path.to_string_lossy().replace(|it: char| it == '"' || it.is_whitespace(), "");
    let path: String = pieces.iter().map(|piece| kept(piece)).collect();
    let name = Path::new(&path).file_name()?;
    let names = files::list(folder).ok()?.into_iter().filter_map(|path| path.file_name().map(PathBuf::from));
    let mut alike: Vec<PathBuf> = names.filter(|candidate| *name == *kept(candidate)).collect();
    if alike.len() > 1 {
        alike.retain(|candidate| pieces.last().is_some_and(|last| last.ends_with(candidate)));
    }
    alike.pop().filter(|_| alike.is_empty())
}
