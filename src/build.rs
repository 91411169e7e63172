//! Lists the sprites for the compiler, and rebuilds a release when a file is added to the embedded
//! folders, which the compiler cannot see.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs, io};

/// The sources and not the baked list, so that `bake` still compiles when code names a new sprite.
const SPRITE_SOURCES: &str = "assets/source/sprites";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    // With debug assertions, rust-embed reads those folders from disk at run time.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=assets");
        println!("cargo::rerun-if-changed=levels");
    }
    println!("cargo::rerun-if-changed={SPRITE_SOURCES}");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("sprites.rs"), sprite_list()?)
}

/// `sprites! { FanSide = "fan.side", .. }`, from each `[heading]`.
fn sprite_list() -> io::Result<String> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(SPRITE_SOURCES)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let text = fs::read_to_string(path)?;
            let headings = text.lines().filter_map(|line| line.trim().strip_prefix('[')?.strip_suffix(']'));
            names.extend(headings.map(String::from));
        }
    }
    let entry = |name: &String| {
        let words =
            name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let variant: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        format!("    {variant} = {name:?},\n")
    };
    Ok(format!("sprites! {{\n{}}}\n", names.iter().map(entry).collect::<String>()))
}
