//! What is drawn.

use super::formats::JSON;
use super::*;
use crate::level::scenery::{Content, Glow, Label, TileArt, TileSprite};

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

#[test]
fn the_image_decides_how_many_tiles_and_columns_a_sheet_has() {
    let folder = Folder::new();
    let sheet =
        r#"firstgid="9" tilewidth="16" tileheight="16" margin="2" spacing="1" tilecount="4" columns="2""#;
    let xml = format!(r#"<tileset {sheet}><image source="sheet.png" width="37" height="37"/></tileset>"#);
    folder.write(
        "sheet.tsj",
        r#"{"tilewidth":16,"tileheight":16,"margin":2,"spacing":1,"tilecount":4,"columns":2,
            "image":"sheet.png","imagewidth":37,"imageheight":37}"#,
    );
    for tileset in [&xml, r#"<tileset firstgid="9" source="sheet.tsj"/>"#] {
        let using = |id: u32| {
            let layer = tiles("solid", [9 + id, 0, 0, 0, 0, 0, 0, 0]);
            folder.write("map.tmx", map(&format!("{tileset}{layer}")))
        };
        // Taller, wider, and so much smaller that the tile is gone.
        for ([width, height], id, source) in
            [([37, 54], 5, [19, 36, 16, 16]), ([54, 37], 5, [36, 19, 16, 16]), ([20, 37], 3, [0, 0, 8, 8])]
        {
            folder.image("sheet.png", width, height);
            let level = load(&using(id)).unwrap();
            assert_eq!((art(&level, 0).source, level.warnings.len()), (source, usize::from(width == 20)));
            assert_eq!(outlines(&level, Class::Solid), [rect(0.0, 0.0, 1.0, 1.0)]);
            assert_eq!(crate::level::load_gameplay(&using(id)).unwrap(), level.blueprint);
            let error = load(&using(6)).unwrap_err();
            assert_mentions(&error, &["15", "none of the tilesets"]);
            assert!(error.files.contains(&Location::Disk(folder.0.path().join("sheet.png"))));
        }
    }
}

#[test]
fn a_tile_that_keeps_its_shape_is_centred_in_its_cell_or_frame() {
    let tileset = r#"<tileset firstgid="9" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <tile id="0"><image source="set.png" width="64" height="32"/></tile></tileset>"#;
    let placed = objects("b", r#"<object gid="9" type="solid" x="16" y="32" width="32" height="32"/>"#);
    let content = format!("{tileset}{}{placed}", tiles("a", [9, 9 | FLIP_D, 0, 0, 0, 0, 0, 0]));
    let (kept, stretched) = (level(&content), level(&content.replace("preserve-aspect-fit", "stretch")));
    assert_eq!((art(&kept, 0).size, art(&kept, 0).offset), ([1.0, 0.5], [0.0, -0.25]));
    assert_eq!((art(&kept, 1).size, art(&kept, 1).offset), ([1.0, 0.5], [0.25, 0.0]));
    assert_eq!((art(&stretched, 1).size, art(&stretched, 1).offset), ([1.0; 2], [0.0; 2]));
    let frame = |level: &Level| (sprites(level, 1)[0].position, sprites(level, 1)[0].size);
    assert_eq!([frame(&kept), frame(&stretched)], [([1.0, 0.5], [2.0, 1.0]), ([1.0, 0.0], [2.0, 2.0])]);
    assert_eq!(kept.blueprint, stretched.blueprint);
    assert_mentions(&kept.advice[0], &["as if its tile were stretched"]);
}

#[test]
fn a_text_object_is_a_label_unless_it_is_hidden_or_a_sign() {
    let xml = level(&objects(
        "a",
        r##"<object x="16" y="8" width="32" height="16">
            <text wrap="1" color="#00ff00" halign="center" valign="bottom" pixelsize="24">Up</text></object>
            <object visible="0"><text>No</text></object><object type="sign"><text>No</text></object>"##,
    ));
    let object = r##"{"x":16,"y":8,"width":32,"height":16,
        "text":{"text":"Up","wrap":true,"color":"#00ff00","halign":"center","valign":"bottom","pixelsize":24}},"##;
    let json = Folder::new().load(JSON.replacen(r#"{"id":90"#, &format!(r#"{object}{{"id":90"#), 1)).unwrap();
    let expected = Content::Labels(vec![Label {
        words: "Up".into(),
        position: [1.0, 0.5],
        size: [2.0, 1.0],
        rotation: 0.0,
        font_size: 1.5,
        alignment: [0.5, 1.0],
        wraps: true,
        colour: [0.0, 1.0, 0.0, 1.0],
        item: None,
    }]);
    assert_eq!([&xml.scenery.layers[0].content, &json.scenery.layers[1].content], [&expected; 2]);
    assert!(!xml.scenery.is_collage(), "words alone do not change the backdrop or hide the terrain");
}

#[test]
fn characters_without_a_glyph_are_advised_of_wherever_they_are_shown() {
    let things = format!(
        r#"<object id="1" type="sign">{}</object><object id="2"><text>é ฬ</text></object>
           <object id="3" visible="0"><text>ข</text></object>"#,
        property("text", "“Да งจ” {jump}")
    );
    let level = level(&(property("title", "ก 雪 day") + &objects("a", &things)));
    let expected = [["the title", "\"ก\""], ["object 1", "\"งจ\""], ["object 2", "\"ฬ\""]];
    let advice = Vec::from_iter(level.advice.iter().filter(|it| it.cause.contains("glyph")));
    assert_eq!((advice.len(), level.warnings.len()), (expected.len(), 0));
    advice.iter().zip(expected).for_each(|(advice, parts)| assert_mentions(advice, &parts));
}
