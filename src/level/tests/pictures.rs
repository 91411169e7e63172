//! What is drawn.

use super::*;
use crate::level::scenery::{Content, Glow, TileArt, TileSprite};

fn art(level: &Level, x: i32) -> &TileArt {
    let Content::Tiles(grid) = &level.scenery.layers[0].content else {
        panic!("the first layer holds tiles")
    };
    &level.scenery.tiles[grid.get(x, 0).unwrap().tile as usize]
}

fn sprites(level: &Level, layer: usize) -> &[TileSprite] {
    if let Content::Sprites(sprites) = &level.scenery.layers[layer].content { sprites } else { &[] }
}

#[test]
fn a_sheet_has_margins_offsets_a_colour_key_and_animation() {
    let folder = Folder::new();
    folder.image("big.png", 69, 36);
    let tileset = format!(
        r#"<tileset firstgid="9" tilewidth="32" tileheight="32" margin="2" spacing="1">
           <tileoffset x="4" y="-8"/><image source="big.png" trans="ff00ff"/>
           <tile id="1">{}<animation><frame tileid="0" duration="90"/></animation></tile></tileset>"#,
        property("dress", "rock")
    );
    let level = folder.load(map(&(tileset + &tiles("a", [10, 0, 0, 0, 0, 0, 0, 0])))).unwrap();
    let (source, size, offset) = ([35, 2, 32, 32], [2.0, 2.0], [0.25, -0.5]);
    let expected = TileArt {
        image: 0,
        source,
        size,
        offset,
        frames: vec![(1, 90)],
        dress: Some("rock".into()),
        glows: vec![],
    };
    assert_eq!(*art(&level, 0), expected);
    assert_eq!(level.scenery.tiles[1].source, [2, 2, 32, 32]);
    assert_eq!(level.scenery.images[0].get_pixel(0, 0).0, [0; 4]);
}

#[test]
fn a_collection_has_gaps_and_parts_of_images() {
    let tileset = r#"<tileset firstgid="9" tilewidth="64" tileheight="32" tilecount="2">
        <tile id="0"><image source="set.png" width="64" height="32"/></tile>
        <tile id="7" x="8" y="4" width="16" height="8"><image source="set.png" width="64" height="32"/></tile>
        </tileset>"#;
    let level = level(&format!("{tileset}{}", tiles("a", [9, 16, 0, 0, 0, 0, 0, 0])));
    assert_eq!((art(&level, 0).size, art(&level, 1).source), ([4.0, 2.0], [8, 4, 16, 8]));
    assert_eq!(level.scenery.images.len(), 1);
    let gap = Folder::new().load(map(&format!("{tileset}{}", tiles("a", [10; 8]))));
    assert_mentions(gap.unwrap_err(), &["10", "none of the tilesets"]);
}

#[test]
fn groups_pass_their_look_down_to_their_layers() {
    let level = level(
        r##"<group opacity="0.5" parallaxx="0.5" offsetx="16" tintcolor="#ff0000">
            <imagelayer opacity="0.5" parallaxx="0.5" offsetx="8" repeatx="1"><image source="set.png"/></imagelayer>
            </group><group visible="0"><imagelayer><image source="set.png"/></imagelayer></group>"##,
    );
    let [layer] = &level.scenery.layers[..] else { panic!("the hidden group is left out") };
    assert_eq!(
        (layer.offset, layer.parallax, layer.colour),
        ([1.5, 0.0], [0.25, 1.0], [1.0, 0.0, 0.0, 0.25])
    );
    assert_eq!(layer.content, Content::Image { tile: 0, repeat: [true, false] });
    assert_eq!(level.scenery.tiles[0].size, [4.0, 2.0]);
}

#[test]
fn what_can_move_or_vanish_is_a_sprite_tied_to_its_item() {
    let placed = objects("b", r#"<object gid="1" type="note" x="16" y="32"/><object gid="1" y="16"/>"#);
    let level = level(&(tiles("a", [2, 0, 8, 0, 0, 0, 0, 0]) + &placed));
    let describe =
        |sprite: &TileSprite| (sprite.position, sprite.item.map(|item| level.blueprint.items[item].class));
    let shown: Vec<_> = sprites(&level, 1).iter().chain(sprites(&level, 2)).map(describe).collect();
    assert_eq!(
        shown,
        [([2.0, 0.0], Some(Class::Crumble)), ([0.0, 0.0], None), ([1.0, 1.0], Some(Class::Note))]
    );
}

#[test]
fn an_image_may_be_a_gif_or_be_stored_inside_the_map() {
    let folder = Folder::new();
    folder.image("set.gif", 64, 32);
    let digits = base64(&std::fs::read(folder.0.path().join("set.png")).unwrap());
    let plain = map(&tiles("a", [2; 8]));
    let stored = |digits: &str| {
        let image = format!("<image format=\"png\"><data encoding=\"base64\">\n  {digits}\n </data></image>");
        plain.replace(r#"<image source="set.png" width="64" height="32"/>"#, &image)
    };
    let expected = folder.load(&plain).unwrap().scenery.images;
    for text in [plain.replace("set.png", "set.gif"), stored(&digits)] {
        let level = folder.load(text).unwrap();
        assert_eq!((level.warnings.len(), &level.scenery.images), (0, &expected));
    }
    assert_mentions(&folder.load(stored("?")).unwrap().warnings[0], &["tileset \"set\"", "cannot be shown"]);
}

#[test]
fn a_missing_or_damaged_image_is_a_warning_and_a_placeholder() {
    let folder = Folder::new();
    folder.write("damaged.png", "not a picture");
    for name in ["absent.png", "damaged.png"] {
        let level = folder.load(map(&tiles("a", [2; 8])).replace("set.png", name)).unwrap();
        assert_eq!(
            (level.warnings.len(), level.scenery.images.len(), art(&level, 0).size),
            (1, 1, [1.0, 1.0])
        );
        assert_mentions(&level.warnings[0], &[name, "tileset \"set\""]);
        assert!(level.files.contains(&Location::Disk(folder.0.path().join(name))));
    }
}

#[test]
fn a_glow_is_read_and_a_mistaken_one_is_a_warning() {
    let lit = |glow: &str| {
        let tileset = format!(
            r#"<tileset firstgid="9" name="lamps" tilewidth="64" tileheight="32">
               <tile id="0">{}<image source="set.png"/></tile></tileset>"#,
            property("glow", glow)
        );
        level(&(tileset + &tiles("a", [9, 0, 0, 0, 0, 0, 0, 0])))
    };
    let expected = [
        Glow { colour: [255, 128, 0], radius: 0.5, centre: [-0.25, 0.5] },
        Glow { colour: [0, 0, 1], radius: 1.0, centre: [0.0; 2] },
    ];
    assert_eq!(art(&lit("#ff8000 32 16, 32; #000001 64"), 0).glows, expected);
    for mistake in ["orange 9", "#ff8000", "#ff8000 NaN", "#ff8000 -1", "#ff8000 9 1", "#ff8000 1e9"] {
        let level = lit(mistake);
        assert!(art(&level, 0).glows.is_empty());
        assert_mentions(&level.warnings[0], &["glow", "lamps", mistake, "#ffa347 24 4,6"]);
    }
}

#[test]
fn render_order_object_opacity_and_the_parallax_origin_are_kept() {
    let layer = r#"<objectgroup offsetx="16" parallaxx="0.5"><object gid="1" opacity="0.25"/></objectgroup>"#;
    let text = map(layer).replace("<map ", r#"<map renderorder="right-up" parallaxoriginx="64" "#);
    let mut scenery = Folder::new().load(text).unwrap().scenery;
    assert_eq!((scenery.drawn_backward, scenery.is_collage()), ([false, true], true));
    assert!(matches!(&scenery.layers[0].content, Content::Sprites(sprites) if sprites[0].opacity == 0.25));
    assert_eq!(scenery.layers[0].offset, [-1.0, 0.0]);
    scenery.stop_parallax();
    assert_eq!((scenery.layers[0].offset, scenery.layers[0].parallax), ([1.0, 0.0], [1.0; 2]));
}

#[test]
fn a_diagonal_flip_swaps_pixels_rather_than_cells() {
    let text = map(&tiles("a", [1; 8])).replacen("tileheight=\"16\"", "tileheight=\"32\"", 1);
    let scenery = Folder::new().load(text).unwrap().scenery;
    let flip = crate::level::scenery::Flip { diagonal: true, ..Default::default() };
    assert_eq!(scenery.tiles[0].flipped_size(flip, scenery.tile_pixels), [1.0, 0.5]);
}
