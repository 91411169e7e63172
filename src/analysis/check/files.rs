//! Which files in a folder are maps and packs.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use quick_xml::events::Event;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::assets::{Location, ReadError};
use crate::level::PACK_FILE;
use crate::platform::files;

/// Keys by which a JSON map is still known when it is cut short or otherwise damaged.
const MAP_KEYS: [&str; 6] =
    ["compressionlevel", "infinite", "nextobjectid", "renderorder", "tilelayer", "tilesets"];

/// The maps and pack lists in `folder` and below it, in order of name, and the folders that could
/// not be read. Hidden files and folders are passed over.
pub fn in_folder(folder: &Path) -> (Vec<PathBuf>, Vec<(PathBuf, io::Error)>) {
    let (mut found, mut unread) = (Vec::new(), Vec::new());
    // Links may lead in a circle.
    let (mut waiting, mut visited) = (vec![folder.to_owned()], BTreeSet::new());
    while let Some(folder) = waiting.pop() {
        if !visited.insert(files::real_path(&folder).unwrap_or_else(|| folder.clone())) {
            continue;
        }
        let entries = files::list(&folder).map_err(|error| unread.push((folder, error)));
        let is_hidden =
            |path: &Path| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'));
        for path in entries.into_iter().flatten().filter(|path| !is_hidden(path)) {
            if files::is_folder(&path) {
                waiting.push(path);
            } else if path.ends_with(PACK_FILE) || is_map(&path) {
                found.push(path);
            }
        }
    }
    found.sort();
    (found, unread)
}

/// Whether it is meant as a map, sound or not.
pub fn is_map(path: &Path) -> bool {
    let text = || Location::Disk(path.to_owned()).read_text();
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "tmx" | "tmj" => true,
        "json" | "xml" => match text() {
            Ok(text) => is_json_map(&text) || is_xml_map(&text),
            // It may be one, and its check will say what is wrong.
            Err(error) => matches!(error, ReadError::UnmarkedUtf16),
        },
        _ => false,
    }
}

fn is_json_map(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        r#type: Option<String>,
        layers: Option<IgnoredAny>,
        tilewidth: Option<IgnoredAny>,
    }
    if !text.trim_start().starts_with('{') {
        return false;
    }
    match serde_json::from_str(text) {
        Ok(Header { r#type: Some(kind), .. }) => kind == "map",
        Ok(Header { layers, tilewidth, .. }) => layers.is_some() && tilewidth.is_some(),
        Err(_) => MAP_KEYS.iter().any(|key| text.contains(&format!("\"{key}\""))),
    }
}

fn is_xml_map(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => return root.name().as_ref() == "map",
            Ok(Event::Eof) | Err(_) => return text.contains("<map "),
            Ok(_) => {}
        }
    }
}
