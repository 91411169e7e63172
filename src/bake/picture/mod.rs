//! Every picture: sprites, glyphs, tiles and props from text grids, and backdrops and the world map from code.

mod atlas;
mod backdrop;
mod font;
mod landmarks;
mod palette;
mod props;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;
mod themes;
mod tileset;
mod world_map;

use std::fs;
use std::path::{Path, PathBuf};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbaImage, imageops};

use crate::{Baked, Result, source_folder};
use atlas::Atlas;
use palette::Palette;
use sheet::{Drawing, SourceFile};

const ICON_SIDE: u32 = 128;
const NOTICE: &str = "Baked from assets/source. Edit the source and run `bake pictures`.";

/// `only` may name themes, `sprites` and `world-map`. If it is empty, all are baked.
pub fn bake(only: &[String]) -> Result<Vec<Baked>> {
    let is_wanted = |part: &str| only.is_empty() || only.iter().any(|it| it == part);
    let folder = source_folder();
    let palette = Palette::parse(&SourceFile::read(&folder.join("palette.txt"))?)?;

    let mut files = if is_wanted("sprites") { sprites_and_tiles(&palette)? } else { Vec::new() };
    files.extend(themes::bake(&palette, is_wanted)?);
    for path in text_files(&folder.join("landmarks"))?.iter().filter(|path| is_wanted(&stem(path))) {
        files.extend(landmarks::bake(&SourceFile::read(path)?, &palette)?);
    }
    let mut all_props = world_map::Props::new();
    for path in text_files(&folder.join("props"))? {
        let (theme, drawings) = (stem(&path), drawings_in(&path, &palette)?);
        if is_wanted(&theme) {
            files.extend(props::build(&theme, &drawings, &palette)?);
        }
        all_props.insert(theme, drawings);
    }
    if is_wanted("world-map") {
        files.extend(world_map::bake(&palette, &all_props)?);
    }
    if files.is_empty() {
        return Err(format!("no picture is of {only:?}; name a theme, `sprites` or `world-map`").into());
    }
    Ok(files)
}

fn sprites_and_tiles(palette: &Palette) -> Result<Vec<Baked>> {
    let folder = source_folder();
    let mut sprites = Vec::new();
    for path in text_files(&folder.join("sprites"))? {
        sprites.extend(drawings_in(&path, palette)?);
    }
    let mut atlas = Atlas::default();
    let mut files = vec![
        toml_file("palette.toml", &palette.to_toml()),
        toml_file("font.toml", &font::pack(&drawings_in(&folder.join("font.txt"), palette)?, &mut atlas)?),
        toml_file("sprites.toml", &sprite::pack(&sprites, palette, &mut atlas)?),
        png_file("sprites.png", &atlas.into_image())?,
    ];
    for path in text_files(&folder.join("tiles"))? {
        let name = stem(&path);
        let (image, tsx) = tileset::build(&name, &drawings_in(&path, palette)?)?;
        files.push(png_file(&format!("tilesets/{name}.png"), &image)?);
        files.push(Baked { name: format!("tilesets/{name}.tsx"), bytes: tsx.into_bytes() });
    }
    let icon =
        sprites.iter().find(|sprite| sprite.name == "app_icon").ok_or("there is no sprite `app_icon`")?;
    files.push(png_file(
        "icon.png",
        &imageops::resize(&icon.frames[0], ICON_SIDE, ICON_SIDE, imageops::Nearest),
    )?);
    Ok(files)
}

fn drawings_in(path: &Path, palette: &Palette) -> Result<Vec<Drawing>> {
    sheet::parse(&SourceFile::read(path)?, palette)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

/// Sorted, so that the atlas is the same on every machine.
fn text_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    Ok(paths)
}

fn toml_file(name: &str, body: &str) -> Baked {
    Baked { name: name.to_owned(), bytes: format!("# {NOTICE}\n\n{body}").into_bytes() }
}

fn png_file(name: &str, image: &RgbaImage) -> Result<Baked> {
    // Pixel art repeats exactly, which a filter would hide from the compressor.
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new_with_quality(
        &mut bytes,
        CompressionType::Best,
        FilterType::NoFilter,
    ))?;
    Ok(Baked { name: name.to_owned(), bytes })
}
