//! A Tiled project for making levels: its files, generated from the classes of the game.

mod commands;
mod fields;
mod templates;
#[cfg(test)]
mod tests;
mod types;

use std::path::Path;

use serde_json::{Value, json};

pub use commands::{Launcher, open_map};

use crate::assets::{embedded, embedded_names};
use crate::level::PACK_FILE;

pub const STARTER: &str = "starter.tmx";
pub const SKATES: &str = "skates.tmx";
pub const BLANK: &str = "blank.tmx";
const OBJECT_TYPES: &str = "objecttypes.xml";
/// Keeps a newer Tiled saving files that 1.8 reads without loss.
const FORMAT_VERSION: u32 = 1080;

/// A path within the project, and what it holds.
pub type File = (String, Vec<u8>);

pub fn project_file(name: &str) -> String {
    format!("{name}.tiled-project")
}

/// All of a new pack that is called `name`.
pub fn files(name: &str, launcher: &Launcher) -> Vec<File> {
    let mut files = editor_files(name, "tilesets", launcher);
    files.push((format!("{name}.tiled-session"), pretty(&session(name))));
    files.push((PACK_FILE.into(), pack_list(name).into()));
    for name in embedded_names() {
        let bytes = || embedded(&name).expect("it is listed").into_owned();
        if let Some(tileset) = name.strip_prefix("assets/tilesets/") {
            files.push((format!("tilesets/{tileset}"), bytes()));
        } else if let Some(map) = name.strip_prefix("assets/project/") {
            // Where they are kept, these maps use the campaign's tilesets and templates.
            let text =
                String::from_utf8_lossy(&bytes()).replace("\"../../levels/", "\"").replace("\"../", "\"");
            files.push((map.into(), text.into()));
        }
    }
    files
}

/// What Tiled needs to offer the game's classes and commands. `tilesets` is their folder, from the project's.
fn editor_files(name: &str, tilesets: &str, launcher: &Launcher) -> Vec<File> {
    let outside = Path::new(tilesets).starts_with("..").then_some(tilesets);
    let folders: Vec<&str> = std::iter::once(".").chain(outside).collect();
    let project = json!({
        "automappingRulesFile": "",
        "commands": launcher.commands(),
        "compatibilityVersion": FORMAT_VERSION,
        "extensionsPath": "extensions",
        "folders": folders,
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": types::property_types(),
    });
    let mut files = templates::all(tilesets);
    files.push((project_file(name), pretty(&project)));
    files.push((OBJECT_TYPES.into(), types::object_types().into()));
    files
}

/// Opens two maps at their spawn, with the terrain layer chosen and the templates in sight.
fn session(name: &str) -> Value {
    let view = json!({ "scale": 2, "selectedLayer": 2, "viewCenter": { "x": 100, "y": 160 } });
    let enlarged = json!({ "scaleInDock": 4, "dynamicWrapping": false });
    json!({
        "project": project_file(name),
        "activeFile": STARTER,
        "openFiles": [STARTER, BLANK],
        "expandedProjectPaths": [".", "templates"],
        "fileStates": {
            STARTER: view,
            BLANK: view,
            "tilesets/terrain.tsx": enlarged,
            "tilesets/objects.tsx": enlarged,
        },
        "map.width": 120,
        "map.height": 32,
        "map.tileWidth": 8,
        "map.tileHeight": 8,
    })
}

fn pack_list(name: &str) -> String {
    format!(
        "title = {}\ntheme = \"garden\"\nauthor = \"\"\nversion = \"1\"\ndescription = \"\"\n\n\
         # Names the pack in its players' saves. Keep it, unless this is a copy that begins another pack.\n\
         id = \"{:016x}\"\n\n\
         # In the order that they are played. Copy {BLANK} to begin another, and add it here.\n\
         levels = [\"{STARTER}\", \"{SKATES}\", \"{BLANK}\"]\n",
        toml::Value::from(name),
        fastrand::u64(..)
    )
}

fn pretty(value: &Value) -> Vec<u8> {
    format!("{value:#}\n").into()
}
