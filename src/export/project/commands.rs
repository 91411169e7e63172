//! The commands by which Tiled runs the game on the open map.
//!
//! Tiled uses no shell. It puts double quotes round the map's path, without escaping any inside it,
//! and splits the line itself. So the commands go through `from-tiled`, which mends the path.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::platform::files;

/// Each with its arguments and shortcut.
const COMMANDS: [(&str, &str, &str); 5] = [
    ("Play", "play", "F5"),
    ("Check", "check", "F6"),
    ("Check and solve", "check --solve", "F7"),
    ("Playtest", "playtest", "F8"),
    ("Show the playtest", "play --playtest", "F9"),
];

/// What a project's commands have in their arguments, and a designer's own do not.
const MARK: &str = "from-tiled";
/// For `sh`, with the executable that made the project as `$0`. A desktop's PATH often lacks what a shell's has.
const FINDER: &str = "PATH=\"$PATH:$HOME/.cargo/bin:$HOME/.local/bin:/usr/local/bin:/opt/homebrew/bin\"; \
    for game in \"$0\" double-axel; do if command -v \"$game\" >/dev/null; then exec \"$game\" \"$@\"; fi; done; \
    echo 'double-axel was not found: put it on the PATH, or run double-axel new --relink FOLDER' >&2; exit 2";

/// How to start the game.
pub struct Launcher {
    pub program: String,
    /// Arguments that come before the game's own, as Tiled is to read them.
    pub prefix: String,
}

/// Within quotes, three stand for one.
fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('"', "\"\"\""))
}

impl Launcher {
    /// Runs `executable` where that exists, and elsewhere the game that is installed.
    pub fn by_shell(executable: &str) -> Self {
        Self { program: "/bin/sh".into(), prefix: format!("-c {} {}", quoted(FINDER), quoted(executable)) }
    }

    pub fn direct(program: &str) -> Self {
        Self { program: program.into(), prefix: String::new() }
    }

    pub(super) fn commands(&self) -> Vec<Value> {
        let command = |(name, arguments, shortcut)| {
            json!({
                "name": name,
                "command": quoted(&self.program),
                "arguments": format!("{} {MARK} {arguments} -- %mapfile", self.prefix).trim_start(),
                "workingDirectory": "%mappath",
                "shortcut": shortcut,
                "enabled": true,
                "saveBeforeExecute": true,
                "showOutput": true,
            })
        };
        COMMANDS.map(command).into()
    }

    /// The text of a project with these commands in place of the game's, and all else as it was.
    pub fn relinked(&self, project: &str) -> Result<Vec<u8>, serde_json::Error> {
        let mut project: Map<String, Value> = serde_json::from_str(project)?;
        let listed: Vec<Value> = serde_json::from_value(project.remove("commands").unwrap_or(json!([])))?;
        let is_ours = |command: &Value| {
            command["arguments"].as_str().is_some_and(|it| it.contains(MARK))
                && COMMANDS.iter().any(|(name, ..)| command["name"] == *name)
        };
        let (ours, theirs): (Vec<_>, Vec<_>) = listed.into_iter().partition(is_ours);
        let mut commands = self.commands();
        for command in &mut commands {
            if let Some(old) = ours.iter().find(|old| old["name"] == command["name"]) {
                command["shortcut"] = old["shortcut"].clone();
            }
        }
        project.insert("commands".into(), [commands, theirs].concat().into());
        Ok(super::pretty(&project.into()))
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
