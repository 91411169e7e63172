//! Small maps, written to a temporary folder and loaded as a user's would be.

mod advice;
mod damage;
mod formats;
mod hints;
mod look;
mod music;
mod mutated;
mod needs;
mod pictures;
mod released;
mod roles;
mod shapes;
mod staging;
mod tuning;

use std::fs;
use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

use super::{Level, LevelError, load};
use crate::assets::Location;
use crate::sim::{Class, Item, Outline, Point, Rect, Value};

const FLIP_H: u32 = 1 << 31;
const FLIP_V: u32 = 1 << 30;
const FLIP_D: u32 = 1 << 29;

/// Global ids: 1 plain, 2 solid, 3 oneway, 4 spikes, 5 slope, 6 collides, 7 never solid, 8 crumble.
const TILESET: &str = r#"<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="8">
 <image source="set.png" width="64" height="32"/>
 <tile id="1" type="solid"/>
 <tile id="2" class=" OneWay "/>
 <tile id="3" type="spikes"><properties><property name="direction" value="up"/></properties></tile>
 <tile id="4" type="solid"><objectgroup><object><polygon points="0,16 16,8 16,16"/></object></objectgroup></tile>
 <tile id="5"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="solid" type="bool" value="false"/></properties></tile>
 <tile id="7" type="crumble"/>
</tileset>"#;

const ENDS: &str = r#"<objectgroup name="ends">
 <object id="90" type="spawn" x="8" y="16"><point/></object>
 <object id="91" type="exit" x="48" y="0" width="16" height="16"/>
</objectgroup>"#;

struct Folder(TempDir);

impl Folder {
    /// Holds the image of [`TILESET`].
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.image("set.png", 64, 32);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Location {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        Location::Disk(path)
    }

    fn image(&self, name: &str, width: u32, height: u32) {
        RgbaImage::from_pixel(width, height, Rgba([255, 0, 255, 255]))
            .save(self.0.path().join(name))
            .unwrap();
    }

    fn load(&self, map: impl AsRef<[u8]>) -> Result<Level, LevelError> {
        load(&self.write("map.tmx", map))
    }
}

/// Four tiles by two, with no spawn or exit.
fn bare_map(content: &str) -> String {
    let header = r#"orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16""#;
    format!("<map {header}>\n{TILESET}\n{content}\n</map>")
}

fn map(content: &str) -> String {
    bare_map(&format!("{content}\n{ENDS}"))
}

fn level(content: &str) -> Level {
    Folder::new().load(map(content)).unwrap_or_else(|error| panic!("{error}"))
}

fn tiles(name: &str, gids: [u32; 8]) -> String {
    let csv = gids.map(|gid| gid.to_string()).join(",");
    format!(r#"<layer name="{name}" width="4" height="2"><data encoding="csv">{csv}</data></layer>"#)
}

fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

fn items(level: &Level, class: Class) -> Vec<&Item> {
    level.blueprint.items.iter().filter(|item| item.class == class).collect()
}

fn outlines(level: &Level, class: Class) -> Vec<Outline> {
    items(level, class).into_iter().map(|item| item.outline.clone()).collect()
}

fn settings(level: &Level, class: Class, name: &str) -> Vec<Value> {
    items(level, class).into_iter().map(|item| item.settings.get(class.property(name).unwrap())).collect()
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Outline {
    Outline::Rect(Rect::from_tiles(x, y, width, height))
}

fn points<const N: usize>(tiles: [[f32; 2]; N]) -> Vec<Point> {
    tiles.map(|[x, y]| Point::from_tiles(x, y)).into()
}

#[track_caller]
fn assert_mentions(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}
