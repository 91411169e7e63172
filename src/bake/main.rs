//! Turns `assets/source` into the committed pictures and sounds: `cargo run --features bake --bin bake`.

mod picture;
mod sound;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// One file made from the sources.
struct Baked {
    /// Relative to `assets`.
    name: String,
    bytes: Vec<u8>,
}

fn assets_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")
}

fn source_folder() -> PathBuf {
    assets_folder().join("source")
}

fn write_changed(files: Vec<Baked>) -> Result<()> {
    for Baked { name, bytes } in files {
        let path = assets_folder().join(&name);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            continue;
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&path, bytes)?;
        println!("wrote assets/{name}");
    }
    Ok(())
}

fn bake(only: Option<&str>, names: &[String]) -> Result<()> {
    match only {
        Some("pictures") => write_changed(picture::bake(names)?),
        Some("sounds") => write_changed(sound::bake(names)?),
        None => bake(Some("pictures"), names).and_then(|()| bake(Some("sounds"), names)),
        Some(other) => {
            Err(format!("unknown argument `{other}`; usage: bake [pictures|sounds] [NAME...]").into())
        }
    }
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    match bake(arguments.next().as_deref(), &Vec::from_iter(arguments)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
