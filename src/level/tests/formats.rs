//! The many ways in which Tiled writes the same map.

use flate2::write::GzEncoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;
use crate::level::inspect;

const GIDS: [u32; 8] = [0, 3, 3, 4 | FLIP_V, 2, 2, 5 | FLIP_H, 6];

pub const JSON: &str = r#"{"height":2,"width":4,"tileheight":16,"tilewidth":16,"type":"map","version":1.2,
"layers":[
 {"data":[0,3,3,1073741828,2,2,2147483653,6],"height":2,"name":"a","type":"tilelayer","width":4},
 {"layers":[{"name":"ends","objects":[
  {"id":90,"point":true,"type":"spawn","x":8,"y":16,"width":0,"height":0},
  {"class":"exit","height":16,"id":91,"width":16,"x":48,"y":0}],"type":"objectgroup"}],"type":"group"}],
"tilesets":[{"firstgid":1,"image":"set.png","imageheight":32,"imagewidth":64,"tileheight":16,"tilewidth":16,
 "tiles":[{"id":1,"type":"solid"},{"id":2,"class":"oneway"},
  {"id":3,"properties":[{"name":"direction","type":"string","value":"up"}],"type":"hazard"},
  {"id":4,"type":"solid","objectgroup":{"objects":[
   {"polygon":[{"x":0,"y":16},{"x":16,"y":8},{"x":16,"y":16}],"x":0,"y":0}],"type":"objectgroup"}},
  {"id":5,"properties":[{"name":"collides","type":"bool","value":true}]}]}]}"#;

/// The `<data>` of one layer in each encoding.
pub fn encodings() -> Vec<String> {
    let bytes = GIDS.map(u32::to_le_bytes).concat();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let packed = |compression: &str, bytes: &[u8]| {
        format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {}\n</data>", base64(bytes))
    };
    vec![
        packed("", &bytes),
        packed("zlib", &zlib(&bytes)),
        packed("gzip", &gzip.finish().unwrap()),
        packed("zstd", &compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
        format!("<data><tile/>{}</data>", GIDS.map(|gid| format!("<tile gid=\"{gid}\"/>"))[1..].concat()),
    ]
}

#[test]
fn every_layer_encoding_gives_the_same_level() {
    let expected = level(&tiles("a", GIDS));
    for data in encodings() {
        let level = level(&format!("<layer name=\"a\">{data}</layer>"));
        assert_eq!(level.blueprint, expected.blueprint, "{data}");
        assert_eq!(level.scenery.layers, expected.scenery.layers, "{data}");
    }
}

#[test]
fn json_is_told_by_content_and_gives_the_same_level() {
    let (json, xml) = (Folder::new().load(JSON).unwrap(), level(&tiles("a", GIDS)));
    assert_eq!(json.blueprint, xml.blueprint);
    assert_eq!((json.scenery.layers, json.scenery.tiles), (xml.scenery.layers, xml.scenery.tiles));
}

#[test]
fn the_extra_digits_of_json_do_not_change_gameplay() {
    let folder = Folder::new();
    let json = folder.load(JSON.replace("\"x\":48", "\"x\":1048.0049999")).unwrap();
    let xml = folder.load(map(&tiles("a", GIDS)).replace("x=\"48\"", "x=\"1048\"")).unwrap();
    assert_eq!(json.blueprint, xml.blueprint);
}

#[test]
fn byte_order_marks_line_endings_and_utf16_make_no_difference() {
    let (folder, expected) = (Folder::new(), level(&tiles("a", GIDS)).blueprint);
    for text in [map(&tiles("a", GIDS)).replace("3,", "3,\n"), JSON.into()] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes()] {
            assert_eq!(folder.load(bytes).unwrap().blueprint, expected);
        }
        let unmarked = folder.load(&utf16(u16::to_le_bytes)[2..]).unwrap_err().to_string();
        assert!(
            unmarked.contains("UTF-16 with no byte-order mark") && unmarked.contains("as UTF-8"),
            "{unmarked}"
        );
    }
}

#[test]
fn old_json_keys_tiles_by_id_and_properties_by_name() {
    let level = Folder::new().load(
        r#"{"width":2,"height":1,"tilewidth":16,"tileheight":16,"version":1,"properties":{"Title":"Old","gold":12.5},
        "layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]},
                  {"type":"objectgroup","objects":[{"name":"Spawn Point","x":8,"y":0}]}],
        "tilesets":[{"firstgid":1,"image":"set.png","tilewidth":16,"tileheight":16,
                     "tileproperties":{"0":{"collides":true},"1":{"speed":"-2"}},"tiles":{"1":{"type":"conveyor"}}}]}"#,
    );
    let level = level.unwrap();
    assert_eq!((level.info.title.as_str(), level.info.medals.gold), ("Old", Some(12.5)));
    assert_eq!(outlines(&level, Class::Solid), [rect(0.0, 0.0, 1.0, 1.0)]);
    assert_eq!(settings(&level, Class::Conveyor, "speed"), [Value::Number(-2.0)]);
}

#[test]
fn an_instance_overrides_its_template_which_overrides_its_tile() {
    let folder = Folder::new();
    let tileset = format!(
        r#"<tileset tilewidth="16" tileheight="16"><image source="..\set.png"/>
           <tile id="2" type="spring">{}</tile></tileset>"#,
        property("height", "3")
    );
    folder.write("parts/set.tsx", tileset);
    folder.write(
        "parts/spring.tj",
        r#"{"type":"template","tileset":{"firstgid":11,"source":"set.tsx"},"object":{"gid":13,"width":32,"height":16,
            "properties":[{"name":"height","type":"float","value":4}]}}"#,
    );
    let instances = format!(
        r#"<object template="parts/spring.tj" x="0" y="32"/>
           <object template="parts/spring.tj" x="32" y="32" width="16">{}</object>
           <object template="parts/spring.tj" class="key" x="0" y="16"/>"#,
        property("height", "5")
    );
    let level = folder.load(map(&objects("things", &instances))).unwrap();
    assert_eq!(outlines(&level, Class::Spring), [rect(0.0, 1.0, 2.0, 1.0), rect(2.0, 1.0, 1.0, 1.0)]);
    assert_eq!(settings(&level, Class::Spring, "height"), [4.0, 5.0].map(Value::Number));
    assert_eq!(items(&level, Class::Key).len(), 1);
    let names = ["map.tmx", "parts/set.tsx", "parts/spring.tj", "set.png"];
    assert_eq!(level.files, names.map(|name| Location::Disk(folder.0.path().join(name))));
}

#[test]
fn an_infinite_map_is_bounded_by_what_it_holds() {
    let layer = r#"<layer name="a"><data encoding="csv">
        <chunk x="-4" y="-2" width="2" height="2">0,0,0,2</chunk>
        <chunk x="-2" y="-2" width="2" height="2">0,0,2,0</chunk></data></layer>
        <layer name="empty" width="4" height="2"><data encoding="csv"/></layer>"#;
    let level = Folder::new().load(map(layer).replace("<map ", "<map infinite=\"1\" ")).unwrap();
    assert_eq!(outlines(&level, Class::Solid), [rect(-3.0, -1.0, 2.0, 1.0)]);
    assert_eq!(level.blueprint.bounds, Rect::from_tiles(-3.0, -1.0, 7.0, 2.0));
}

#[test]
fn inspecting_counts_through_groups_and_needs_no_spawn() {
    let group = format!("<group><group>{}{}</group></group>", tiles("a", GIDS), objects("b", "<object/>"));
    let summary = inspect(&Folder::new().write("map.tmx", bare_map(&group))).unwrap();
    assert_eq!((summary.tile_layers, summary.tiles, summary.flipped, summary.objects), (1, 7, 2, 1));
}

#[test]
fn the_games_own_maps_load_alike_embedded_and_from_disk() {
    for name in crate::assets::embedded_names().into_iter().filter(|name| name.ends_with(".tmx")) {
        let on_disk =
            load(&Location::Disk(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(&name))).unwrap();
        let embedded = load(&Location::Embedded(name)).unwrap();
        assert_eq!(embedded.blueprint, on_disk.blueprint);
        assert_eq!(embedded.scenery.images, on_disk.scenery.images);
    }
}

#[test]
fn weather_and_landmark_are_read_as_typed_and_anything_else_is_the_themes() {
    use crate::level::outlook::Weather;
    let outlook = |name: &str, text: &str| level(&property(name, text)).info.outlook;
    assert_eq!(outlook("weather", " Mist ").weather, Some(Weather::Mist));
    assert_eq!(outlook("landmark", "WINDMILL").landmark, Some("windmill"));
    for (name, text) in [("weather", "usual"), ("weather", "hail"), ("landmark", "../x"), ("feather", "3")] {
        let level = level(&property(name, text));
        assert!(level.info.outlook == Default::default() && level.warnings.is_empty(), "{name} {text}");
    }
}

#[test]
fn dawn_is_a_share_and_anything_else_is_night() {
    for (text, dawn) in [("0.25", 0.25), ("1", 1.0), ("", 0.0), ("2", 0.0), ("NaN", 0.0), ("soon", 0.0)] {
        assert_eq!(level(&property("dawn", text)).info.outlook.dawn, dawn, "{text}");
    }
}

#[test]
fn json_tile_numbers_may_have_a_point_but_no_fraction() {
    let with = |cell: &str| Folder::new().load(JSON.replace("[0,3,", &format!("[0,{cell},")));
    assert_eq!(with("3.0").unwrap().blueprint, with("3").unwrap().blueprint);
    assert_mentions(with("3.5").unwrap_err(), &["line 3", "3.5 is not a tile number"]);
}

#[test]
fn what_an_export_copies_from_a_tile_onto_its_objects_is_no_mistake() {
    let dress = property("dress", "object");
    let tileset = format!(
        r#"<tileset firstgid="9" tilewidth="16" tileheight="16"><image source="set.png"/>
           <tile id="0" type="spring">{dress}</tile><tile id="1" type="tree"/></tileset>"#
    );
    let exported = format!(r#"<object gid="9" type="spring">{dress}</object><object gid="10" type="tree"/>"#);
    let [saved, exported] = [r#"<object gid="9"/><object gid="10"/>"#, &exported]
        .map(|things| level(&format!("{tileset}{}", objects("a", things))));
    assert_eq!((exported.blueprint, exported.warnings), (saved.blueprint, Vec::new()));
}

#[test]
fn a_direction_that_an_export_pinned_against_a_flip_is_advised_of() {
    let advice = |direction: &str| {
        let spikes =
            format!(r#"<object gid="{}" y="16">{}</object>"#, 4 | FLIP_V, property("direction", direction));
        level(&objects("a", &spikes)).advice
    };
    assert_mentions(&advice("up")[0], &["is turned", "set it to down"]);
    assert_eq!(advice("down"), []);
}
