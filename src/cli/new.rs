//! `new`: makes a Tiled project for a level pack.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};
use crate::assets::Location;
use crate::export::project::{self, BLANK, File, Launcher, SKATES, STARTER};
use crate::platform::files;
use crate::platform::terminal::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to make, whose name becomes the pack's title. No file in it is ever replaced
    folder: PathBuf,
    /// Make nothing, but point the commands of the folder's project at this copy of the game
    #[arg(long)]
    relink: bool,
}

pub fn run(Arguments { folder, relink }: Arguments, out: &mut impl Write) -> Outcome {
    if relink {
        return relink_projects(&folder, out);
    }
    let whole = folder.canonicalize().or_else(|_| std::path::absolute(&folder)).unwrap_or_default();
    let name = whole.file_name().map_or("pack".into(), |name| name.to_string_lossy());
    let files = project::files(&name, &launcher());
    if let Some(taken) = files.iter().find_map(|(name, _)| obstacle(&folder.join(name))) {
        return Err(Failure::at(
            &taken,
            "it is already there, so nothing was written; name a new folder, or move it away",
        ));
    }
    write_all(&folder, &files)?;

    let game = as_typed(Path::new(&std::env::args_os().next().unwrap_or_default()));
    let [project, starter] = [&project::project_file(&name), STARTER].map(|it| as_typed(&folder.join(it)));
    let pack = as_typed(&folder);
    let advice = format!(
        "Made a Tiled project in {}. Next:\n\n  \
         Play it    {game} play {starter}\n  \
         Edit it    tiled {project}\n             \
         or open that file from Tiled's File menu\n  \
         Check it   {game} check --solve {pack}\n\n\
         {STARTER} shows every object, {SKATES} shows skates, and {BLANK} is yours to fill.\n\
         In Tiled, paint on the terrain layer, and drag objects in from the templates folder.\n\
         F5 saves and plays the open map. F6 checks it, F7 also looks for routes, and F8 playtests it;\n\
         those three answer in the Console. F9 shows the playtest over the level.",
        printable(folder.display())
    );
    advice.lines().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(true)
}

/// Windows has no `sh`, but there Tiled has the PATH that this program has.
fn launcher() -> Launcher {
    const NAME: &str = "double-axel";
    let executable = std::env::current_exe().unwrap_or(NAME.into());
    let is_on_path = || {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        std::env::split_paths(&folders)
            .any(|folder| files::is_same_file(&folder.join(NAME).with_extension("exe"), &executable))
    };
    match cfg!(windows) {
        true if is_on_path() => Launcher::direct(NAME),
        true => Launcher::direct(&executable.to_string_lossy()),
        false => Launcher::by_shell(&executable.to_string_lossy()),
    }
}

fn relink_projects(folder: &Path, out: &mut impl Write) -> Outcome {
    let mut projects = files::list(folder).map_err(|error| Failure::at(folder, error))?;
    projects.retain(|path| path.extension().is_some_and(|it| it == "tiled-project") && !path.is_symlink());
    if projects.is_empty() {
        return Err(Failure::at(folder, "it holds no .tiled-project file; name the folder that `new` made"));
    }
    for path in &projects {
        let text = Location::Disk(path.clone()).read_text().map_err(|error| Failure::at(path, error))?;
        let bytes = launcher()
            .relinked(&text)
            .map_err(|it| Failure::at(path, format_args!("it is damaged: {it}")))?;
        files::write_atomically(path, &bytes).map_err(|error| Failure::at(path, error))?;
        writeln!(out, "{}: its commands now run this game; open it again in Tiled", path.display())?;
    }
    Ok(true)
}

/// What stands where `file` is to go: anything of its name, or a file in place of a folder.
fn obstacle(file: &Path) -> Option<PathBuf> {
    let nearest = file.ancestors().find(|path| path.symlink_metadata().is_ok())?;
    (nearest == file || !nearest.is_dir()).then(|| nearest.to_owned())
}

/// Leaves nothing behind if it fails, so that it can be tried again.
fn write_all(folder: &Path, files: &[File]) -> Result<(), Failure> {
    let mut made = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        if let Err(error) = write_new(&path, bytes, &mut made) {
            for path in made.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            return Err(Failure::at(
                &path,
                format_args!("it could not be written: {error}; choose a folder that you can write to"),
            ));
        }
    }
    Ok(())
}

fn write_new(file: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<&Path> = file.ancestors().skip(1).filter(|it| !it.as_os_str().is_empty()).collect();
    for folder in folders.into_iter().rev().filter(|folder| !folder.is_dir()) {
        fs::create_dir(folder)?;
        made.push(folder.to_owned());
    }
    let mut opened = OpenOptions::new().write(true).create_new(true).open(file)?;
    made.push(file.to_owned());
    opened.write_all(bytes)
}

/// Quoted, if need be, to be pasted into a shell.
fn as_typed(path: &Path) -> String {
    let text = printable(path.display());
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    let is_plain = |it: char| it.is_alphanumeric() || "-_.:".contains(it) || std::path::is_separator(it);
    if text.chars().all(is_plain) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
