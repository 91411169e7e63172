use std::fs;

use super::*;
use crate::assets_folder;

fn source(name: &str, text: &str) -> SourceFile {
    SourceFile { name: name.to_owned(), text: text.to_owned() }
}

fn bake_sprites(text: &str) -> Result<(String, RgbaImage)> {
    let palette = Palette::parse(&source("palette.txt", "grey 0=000000 w=ffffff"))?;
    let mut atlas = Atlas::default();
    let tables = sprite::pack(&sheet::parse(&source("a.txt", text), &palette)?, &palette, &mut atlas)?;
    Ok((tables, atlas.into_image()))
}

fn committed(name: &str) -> Vec<u8> {
    fs::read(assets_folder().join(name)).unwrap()
}

fn pixels(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

#[test]
fn committed_pictures_match_their_sources() {
    for Baked { name, bytes } in bake(&[]).unwrap() {
        let old = committed(&name);
        let same = if name.ends_with(".png") {
            pixels(&old) == pixels(&bytes)
        } else {
            String::from_utf8_lossy(&old).lines().eq(String::from_utf8_lossy(&bytes).lines())
        };
        assert!(same, "assets/{name} is stale; run `cargo run --features bake --bin bake pictures`");
    }
}

#[test]
fn an_outline_grows_the_frame_and_moves_its_points() {
    let (tables, image) =
        bake_sprites("[dot]\noutline = 0\norigin = 0,1\nanchors = 0,0\nneck = 1\nw").unwrap();
    let expected = "frames = [[1, 1, 3, 3]]\norigin = [1, 2]\nticks = 6\nanchors = [[1, 1]]\nneck = [2]\n";
    assert_eq!(tables, format!("[\"dot\"]\n{expected}"));
    let diagonal_and_side = [(1, 1), (2, 2), (2, 1)].map(|(x, y)| image.get_pixel(x, y).0);
    assert_eq!(diagonal_and_side, [[0; 4], [255; 4], [0, 0, 0, 255]]);
}

#[test]
fn frames_are_padded_and_equal_ones_shared() {
    let (tables, _) = bake_sprites("[a]\nww 00\n\nww").unwrap();
    assert!(tables.contains("[[1, 1, 2, 1], [4, 1, 2, 1], [1, 1, 2, 1]]"), "{tables}");
}

#[test]
fn mistakes_name_the_file_and_line() {
    for (text, expected) in [
        ("ww", "a.txt:1: this belongs to no drawing"),
        ("[a]\n# note\nww\nw?", "a.txt:4: `?` is no colour"),
        ("[a]\nww\nwww", "a.txt:3: the frames are [3] wide"),
        ("[a]\n[b]\nw", "a.txt:1: `a` has no frames"),
        ("[a]\nw\n[a]\nw", "a.txt:3: there is already a sprite `a`"),
        ("[a]\ntick = 1\nw", "a.txt:2: `tick` is no setting"),
        ("[a]\nticks = 0\nw", "a.txt:2: `ticks` must be at least 1"),
        ("[a]\norigin = 1\nw", "a.txt:2: `origin` takes values like `3,3`"),
        ("[a]\nneck = 1 2\nw w w", "a.txt:2: `neck` has 2 values; give 3"),
    ] {
        let error = bake_sprites(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_font_covers_ascii_and_its_digits_are_equally_wide() {
    let font: toml::Table = String::from_utf8(committed("font.toml")).unwrap().parse().unwrap();
    let width = |character: char| font["glyphs"].get(character.to_string())?[2].as_integer();
    for character in (' '..='~').chain("←→↑↓×·…♪".chars()) {
        assert!(width(character).is_some(), "no glyph for `{character}`");
    }
    assert!(('1'..='9').all(|digit| width(digit) == width('0')));
}

#[test]
fn slopes_are_drawn_as_they_collide() {
    let tileset = fs::read_to_string(assets_folder().join("tilesets/terrain.tsx")).unwrap();
    let image = pixels(&committed("tilesets/terrain.png"));
    for id in 3..=8 {
        let tile = tileset.split(&format!("<tile id=\"{id}\"")).nth(1).unwrap();
        let polygon = tile.split("points=\"").nth(1).unwrap().split('"').next().unwrap();
        let numbers: Vec<f32> = polygon.split([' ', ',']).map(|number| number.parse().unwrap()).collect();
        let points: Vec<(f32, f32)> = numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        for (x, y) in (0..64).map(|index| (index % 8, index / 8)) {
            // The polygons are convex and clockwise.
            let inside = points
                .iter()
                .zip(points.iter().cycle().skip(1))
                .all(|(a, b)| (b.0 - a.0) * (y as f32 + 0.5 - a.1) >= (b.1 - a.1) * (x as f32 + 0.5 - a.0));
            let opaque = image.get_pixel(id % 8 * 8 + x, id / 8 * 8 + y)[3] > 0;
            assert_eq!(opaque, inside, "tile {id} at {x},{y}");
        }
    }
}

#[test]
fn a_props_id_does_not_depend_on_the_frames_before_it() {
    let palette = Palette::parse(&source("palette.txt", "grey w=ffeedd")).unwrap();
    let tileset = |text: &str| -> Result<String> {
        let mut files = props::build("a", &sheet::parse(&source("a.txt", text), &palette)?, &palette)?;
        Ok(String::from_utf8(files.pop().unwrap().bytes)?)
    };
    for frames in ["w", "w w w"] {
        let tsx = tileset(&format!("[pot]\n{frames}\n[lamp]\nglow = w 9 1,2\nw")).unwrap();
        let lamp = tsx.split(r#"<tile id="8""#).nth(1).unwrap();
        assert!(lamp.contains("props-a/lamp.png") && lamp.contains("#ffeedd 9 1,2"), "{tsx}");
    }
    for text in ["[../a]\nw", "[a]\nw\n[a]\nw", "[a]\nglow = w\nw", "[a]\nw w w w w w w w w"] {
        assert!(tileset(text).unwrap_err().to_string().starts_with("a.txt:"), "{text}");
    }
}
