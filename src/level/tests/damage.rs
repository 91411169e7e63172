//! Damaged and oversized maps are refused by name, and never panic.

use super::formats::JSON;
use super::*;

#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    let error = Folder::new().load(text).expect_err("the map is refused");
    assert_mentions(&error, &["map.tmx"]);
    assert_mentions(&error, parts);
}

#[test]
fn what_is_not_an_orthogonal_map_is_named() {
    assert_refused("", &["empty"]);
    assert_refused("30,R", &["not a Tiled map"]);
    assert_refused(TILESET, &["\"tileset\", not a map"]);
    assert_refused(&map("").replace("orthogonal", "isometric"), &["line 1", "isometric"]);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let folder = Folder::new();
    for text in [map(&tiles("a", [2; 8])), JSON.into()] {
        for end in (1..text.len()).step_by(7) {
            assert_mentions(folder.load(&text[..end]).unwrap_err(), &["line ", "cut short"]);
        }
    }
}

#[test]
fn bad_values_are_named_with_their_place() {
    let good = map(&tiles("floor", [2; 8]));
    assert_refused(&good.replace("2,2,2<", "2<"), &["layer \"floor\"", "after 6 of its 4 x 2 cells"]);
    assert_refused(&good.replace("2,2<", "2,x<"), &["layer \"floor\"", "\"x\""]);
    assert_refused(&good.replace("2,2<", "2,99<"), &["layer \"floor\", tile (3, 1)", "99"]);
    assert_refused(&good.replace("x=\"48\"", "x=\"NaN\""), &["line 15", "object 91", "NaN"]);
    assert_refused(&good.replace("x=\"48\"", "gid=\"99\""), &["object 91", "99"]);
    assert_refused(&good.replace("x=\"8\"", "x=\"-8\""), &["object 90", "outside the map"]);
    assert_refused(&good.replacen("tilewidth=\"16\"", "tilewidth=\"0\"", 1), &["line 1", "tilewidth"]);
    assert_refused(&JSON.replace("\"x\":48", "\"x\":1e30"), &["line 6", "object 91"]);
    let using = |source| map(&format!(r#"<tileset firstgid="9" source="{source}"/>{}"#, tiles("a", [9; 8])));
    assert_refused(&using("gone.tsx"), &["gone.tsx", "no such file"]);
    assert_refused(&using(".."), &["not a regular file"]);
}

#[test]
fn sizes_past_the_limits_name_the_limit() {
    assert_refused(&map("").replacen("width=\"4\"", "width=\"4097\"", 1), &["limit of 4096"]);
    assert_refused(&map(&r#"<layer width="4096" height="2049"/>"#.repeat(2)), &["limit of 16 million cells"]);
    assert_refused(&map(&objects("a", &"<object/>".repeat(49_999))), &["limit of 50000"]);
    assert_refused(&map("").replace("x=\"48\"", "x=\"900000000\""), &["object 91", "limit of 4096"]);
    let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">2</chunk>"#);
    let spread = format!("<layer><data encoding=\"csv\">{}{}</data></layer>", chunk(0), chunk(5000));
    assert_refused(&map(&spread), &["limit of 4096"]);
}

#[test]
fn a_compression_bomb_is_stopped_at_the_size_of_its_layer() {
    let bomb = base64(&zlib(&vec![0; 1 << 22]));
    let layer =
        format!(r#"<layer name="a"><data encoding="base64" compression="zlib">{bomb}</data></layer>"#);
    assert_refused(&map(&layer), &["layer \"a\"", "4 x 2 cells"]);
}

#[test]
fn an_image_is_measured_whatever_the_map_says_of_it() {
    let folder = Folder::new();
    folder.image("set.png", 8193, 1);
    let file = folder.write("map.tmx", map(""));
    assert_mentions(crate::level::inspect(&file).unwrap_err(), &["set.png", "8193 x 1", "limit of 8192"]);
    let shown = map(&tiles("a", [1; 8]));
    let file = folder.write("map.tmx", &shown);
    assert_mentions(crate::level::load_gameplay(&file).unwrap_err(), &["limit of 8192"]);
    assert_refused(&shown.replace("width=\"64\"", "width=\"8193\""), &["line 3", "limit of 8192"]);
    assert_refused(&map("<imagelayer><image source=\"..\"/></imagelayer>"), &["not a regular file"]);
}

#[test]
fn an_image_cut_short_after_its_header_becomes_a_placeholder() {
    let folder = Folder::new();
    let whole = fs::read(folder.0.path().join("set.png")).unwrap();
    folder.write("set.png", &whole[..whole.len() - 30]);
    let level = folder.load(map(&tiles("a", [7; 8]))).unwrap();
    assert_mentions(&level.warnings[0], &["set.png", "cannot be shown"]);
    let tile = &level.scenery.tiles[0];
    assert_eq!((tile.source, level.scenery.images[tile.image].dimensions()), ([0, 0, 8, 8], (8, 8)));
}

#[test]
fn a_map_at_the_limits_loads() {
    let folder = Folder::new();
    let data = base64(&zlib(&vec![0; 4 * 4096 * 4096]));
    let layer = format!(r#"<layer><data encoding="base64" compression="zlib">{data}</data></layer>"#);
    let crowd = objects("note", &"<object/>".repeat(49_997));
    let text = map(&(layer + &crowd)).replace(r#"width="4" height="2""#, r#"width="4096" height="4096""#);
    let level = crate::level::load_without_scenery(&folder.write("map.tmx", text)).unwrap();
    assert_eq!(level.blueprint.bounds, Rect::from_tiles(0.0, 0.0, 4096.0, 4096.0));
    assert_eq!(items(&level, Class::Note).len(), 49_997);
}

#[test]
fn a_picture_needs_no_spawn_and_is_never_empty() {
    let folder = Folder::new();
    let file = folder.write("map.tmx", bare_map("").replace("<map ", "<map infinite=\"1\" "));
    assert_mentions(load(&file).unwrap_err(), &["no spawn"]);
    let level = crate::level::load_for_picture(&file).unwrap();
    assert_mentions(&level.warnings[0], &["no spawn"]);
    assert_eq!(level.blueprint.bounds, Rect::from_tiles(0.0, 0.0, 1.0, 1.0));
}

#[test]
fn deep_nesting_is_refused() {
    let nest = |open: &str, close: &str, depth| open.repeat(depth) + &close.repeat(depth);
    let xml = |depth| map(&nest("<group>", "</group>", depth));
    let json_groups = |depth| nest(r#"{"type":"group","layers":["#, "]}", depth);
    let json = |depth| JSON.replacen("\"layers\":[", &format!("\"layers\":[{},", json_groups(depth)), 1);
    for groups in [&xml as &dyn Fn(usize) -> String, &json] {
        assert!(Folder::new().load(groups(32)).is_ok());
        assert_refused(&groups(33), &["groups", "limit of 32"]);
    }
    assert_refused(&map(&nest("<a>", "</a>", 100_000)), &["nested deeper"]);
    assert_refused(&format!("{{\"a\":{}}}", nest("[", "]", 100_000)), &["nested deeper"]);
}

#[test]
fn templates_may_not_loop_or_nest_too_deep() {
    let folder = Folder::new();
    let template = |next: u32| format!("<template><object template=\"{next}.tx\"/></template>");
    for index in 0..33 {
        folder.write(&format!("{index}.tx"), template(index + 1));
    }
    folder.write("33.tx", "<template><object type=\"note\"/></template>");
    folder.write("40.tx", template(40));
    let using = |first: u32| folder.load(map(&objects("a", &format!("<object template=\"{first}.tx\"/>"))));
    assert_eq!(items(&using(2).unwrap(), Class::Note).len(), 1);
    assert_mentions(using(1).unwrap_err(), &["limit of 32"]);
    assert_mentions(using(40).unwrap_err(), &["40.tx", "cycle"]);
}
