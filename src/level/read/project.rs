//! The defaults that the Tiled project around a map gives to classes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::document::Document;
use crate::assets::Location;
use crate::platform::files;

const OBJECT_TYPES: &str = "objecttypes.xml";
/// A project is looked for in the map's folder and in this many above it.
const FOLDERS_UP: usize = 4;

pub struct ClassDefault {
    pub file: Location,
    /// In lower case.
    pub name: String,
    pub value: String,
}

/// By class, in lower case.
pub type ClassDefaults = BTreeMap<String, Vec<ClassDefault>>;

/// The game needs none of these files, so one that cannot be read holds no defaults.
pub fn class_defaults(map: &Location) -> ClassDefaults {
    let mut defaults = ClassDefaults::new();
    let Location::Disk(map) = map else { return defaults };
    let mut folders = (0..=FOLDERS_UP).map(|up| Location::Disk(map.clone()).join(&"../".repeat(up)));
    let found = folders.find_map(|folder| Some(project_files(&folder)).filter(|it| !it.is_empty()));
    let mut object_types = Vec::new();
    for file in found.into_iter().flatten() {
        let Some(project) = json(&file) else {
            object_types.push(file);
            continue;
        };
        add_json(&mut defaults, &file, &project["propertyTypes"], "members");
        object_types.extend(project["objectTypesFile"].as_str().map(|name| file.join(name)));
    }
    object_types.sort();
    object_types.dedup();
    for file in object_types {
        match json(&file) {
            Some(types) => add_json(&mut defaults, &file, &types, "properties"),
            None => _ = add_xml(&mut defaults, &file),
        }
    }
    defaults
}

fn project_files(folder: &Location) -> Vec<Location> {
    let Location::Disk(folder) = folder else { return Vec::new() };
    let is_wanted = |path: &PathBuf| {
        path.ends_with(OBJECT_TYPES) || path.extension().is_some_and(|it| it == "tiled-project")
    };
    let listed = files::list(&Path::new(".").join(folder)).unwrap_or_default();
    let mut names: Vec<_> = listed.into_iter().filter(is_wanted).collect();
    names.sort();
    names.iter().filter_map(|path| Some(Location::Disk(folder.join(path.file_name()?)))).collect()
}

fn json(file: &Location) -> Option<Value> {
    serde_json::from_str(&file.read_text().ok()?).ok()
}

fn add(defaults: &mut ClassDefaults, file: &Location, class: &str, name: &str, value: String) {
    let default = ClassDefault { file: file.clone(), name: name.trim().to_lowercase(), value };
    defaults.entry(class.trim().to_lowercase()).or_default().push(default);
}

fn add_json(defaults: &mut ClassDefaults, file: &Location, classes: &Value, key: &str) {
    for class in classes.as_array().into_iter().flatten() {
        for member in class[key].as_array().into_iter().flatten() {
            let value = member["value"].as_str().map_or_else(|| member["value"].to_string(), String::from);
            if let Some((class, name)) = class["name"].as_str().zip(member["name"].as_str()) {
                add(defaults, file, class, name, value);
            }
        }
    }
}

fn add_xml(defaults: &mut ClassDefaults, file: &Location) -> Option<()> {
    let document = Document::new(file, file.read().ok()?).ok()?;
    for class in document.root("objecttypes").ok()?.all("objecttype") {
        for member in class.all("property") {
            if let (Some(class), Some(name), Some(value)) =
                (class.get("name"), member.get("name"), member.get("default"))
            {
                add(defaults, file, class, name, value.into());
            }
        }
    }
    Some(())
}
