//! A template for each class, at its usual size and with its defaults.

use super::{File, fields};
use crate::assets::embedded;
use crate::sim::{Class, Form};

/// Of a tile of the game's tilesets.
const PIXELS: f32 = 8.0;
const ICONS: &str = "objects.tsx";

pub fn all(tilesets: &str) -> Vec<File> {
    let icons = embedded(&format!("assets/tilesets/{ICONS}")).expect("the tests generate a project");
    let icons = String::from_utf8_lossy(&icons);
    let file = |&class: &Class| {
        let icon =
            first_tile(&icons, class).filter(|_| !matches!(class.spec().form, Form::Area | Form::Line));
        (format!("templates/{}.tx", class.name()), template(class, icon, tilesets).into())
    };
    Class::ALL.iter().map(file).collect()
}

fn first_tile(tileset: &str, class: Class) -> Option<u32> {
    let (before, _) = tileset.split_once(&format!("\" type=\"{}\"", class.name()))?;
    before.rsplit_once("<tile id=\"")?.1.parse().ok()
}

/// With no `icon`, a rectangle or a line.
fn template(class: Class, icon: Option<u32>, tilesets: &str) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<template>\n");
    let mut gid = String::new();
    if let Some(tile) = icon {
        xml += &format!(" <tileset firstgid=\"1\" source=\"../{tilesets}/{ICONS}\"/>\n");
        gid = format!(" gid=\"{}\"", tile + 1);
    }
    let [width, height] = class.spec().size.in_tiles().map(|tiles| tiles * PIXELS);
    let properties: String =
        fields::of_class(class).iter().map(|field| format!("   {}\n", field.xml("value"))).collect();
    let mut content = String::new();
    if !properties.is_empty() {
        content += &format!("  <properties>\n{properties}  </properties>\n");
    }
    xml += &format!(" <object type=\"{}\"{gid}", class.name());
    if class.spec().form == Form::Line {
        content += &format!("  <polyline points=\"0,0 {width},0\"/>\n");
    } else {
        xml += &format!(" width=\"{width}\" height=\"{height}\"");
    }
    if content.is_empty() {
        xml + "/>\n</template>\n"
    } else {
        xml + ">\n" + &content + " </object>\n</template>\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_that_is_shown_as_an_icon_has_one() {
        for (class, (_, template)) in Class::ALL.iter().zip(all("tilesets")) {
            let has_icon = String::from_utf8_lossy(&template).contains(" gid=");
            assert!(has_icon || class.spec().form != Form::Icon, "{class:?} has no tile in {ICONS}");
        }
    }
}
