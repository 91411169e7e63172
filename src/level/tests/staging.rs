//! Keepsakes, veils, camera areas and foreground layers.

use super::advice::advises;
use super::*;
use crate::level::scenery::Content;
use crate::level::{Course, Keepsake, KeepsakePicture};
use crate::sim::Rules;

fn thing(attributes: &str, properties: &[(&str, &str)]) -> String {
    let properties =
        properties.iter().map(|(name, value)| format!("<property name='{name}' value='{value}'/>"));
    format!("<object {attributes}><properties>{}</properties></object>", String::from_iter(properties))
}

fn keepsake(x: u32, properties: &[(&str, &str)]) -> String {
    thing(&format!("id='{x}' type='keepsake' x='{x}' y='4' width='4' height='4'"), properties)
}

#[test]
fn only_a_keepsake_s_place_is_part_of_the_hash_and_a_wrong_look_never_stops_play() {
    let hash = |things: &str| level(&objects("a", things)).blueprint.gameplay_hash();
    let staged = thing("type='veil' width='9' height='9'", &[("look", "velvet")])
        + &thing("type='camera' width='9' height='9'", &[("mode", "2")]);
    assert_eq!((hash(&staged), level(&objects("a", &staged)).warnings.len()), (hash(""), 2));
    let plain = hash(&keepsake(1, &[]));
    assert_eq!(hash(&keepsake(1, &[("name", "Bell"), ("picture", "bell"), ("story", "It rang.")])), plain);
    assert!(plain != hash("") && plain != hash(&keepsake(2, &[])));
}

#[test]
fn a_keepsake_has_its_property_s_name_or_its_own_and_a_built_in_picture_or_its_tile() {
    let own = thing("id='9' type='keepsake' name='Button' gid='1' x='40' y='32'", &[]);
    let level = level(&objects(
        "a",
        &(own + &keepsake(1, &[("name", "Bell"), ("picture", "Bell")]) + &keepsake(9, &[])),
    ));
    let [bell, unnamed, button] = &Keepsake::all(&level)[..] else { panic!() };
    assert_eq!([&bell.name, &unnamed.name, &button.name], ["Bell", "A keepsake", "Button"]);
    assert!(matches!(&bell.picture, KeepsakePicture::BuiltIn(name) if name == "bell"));
    let tile = RgbaImage::from_pixel(16, 16, Rgba([255, 0, 255, 255]));
    assert!(matches!(&button.picture, KeepsakePicture::Own(picture, _) if **picture == tile));
}

#[test]
fn pieces_that_share_a_side_are_one_veil_and_its_picture_is_drawn_over_her() {
    let curtain = tiles("a", [1, 1, 0, 0, 0, 0, 1, 1]).replace("<layer", "<layer class='veil'");
    let wedge = "<object type='veil' x='100' y='0'><polygon points='0,0 160,160 0,160'/></object>";
    let level = level(&(curtain + &objects("b", wedge)));
    let mut veils = Vec::from_iter(&level.scenery.veils);
    veils.sort_by_key(|veil| veil.bounds);
    let looks = veils.iter().map(|veil| Vec::from_iter(veil.pieces.iter().map(|piece| piece.passes_for)));
    assert_eq!(Vec::from_iter(looks), [vec![None; 2], vec![None; 2], vec![Some(Class::Solid)]]);
    let is_behind_wedge = |[x, y]: [f32; 2]| veils[2].overlaps(Rect::from_tiles(x, y, 1.0, 1.0));
    assert_eq!(
        [[7.0, 8.0], [10.5, 4.0], [13.0, 2.0], [5.25, 5.0]].map(is_behind_wedge),
        [true, true, false, false]
    );
    let mut pictured = level.scenery.layers.iter().filter(|it| matches!(it.content, Content::Sprites(_)));
    assert!(pictured.next().unwrap().is_foreground && pictured.next().is_none());

    let (file, level) = (Location::Embedded(String::new()), std::sync::Arc::new(level));
    assert_eq!(
        Rules::ALL.map(|rules| Course::of_version(&file, level.clone(), rules, None).veils().len()),
        [0, 3]
    );
}

#[test]
fn a_layer_is_foreground_by_its_class_its_property_or_its_group_but_never_by_its_name() {
    let layer = tiles("foreground", [1; 8]);
    let marked = |value| layer.replace("<data", &(property("Foreground", value) + "<data"));
    for (content, is_foreground) in [
        (layer.clone(), false),
        (marked("false"), false),
        (marked("true"), true),
        (layer.replace("<layer", "<layer class=' Foreground'"), true),
        (format!("<group class='foreground'><group>{layer}</group></group>"), true),
    ] {
        let level = Folder::new().load(bare_map(&format!("{ENDS}{content}"))).unwrap();
        assert_eq!(level.scenery.layers[0].is_foreground, is_foreground, "{content}");
        assert_eq!((level.warnings, level.advice), (Vec::new(), Vec::new()));
    }
}

#[test]
fn what_will_not_show_as_it_was_meant_to_gets_advice() {
    let told = |x, name, story| keepsake(x, &[("name", name), ("story", story)]);
    let camera =
        |size: u32, mode| thing(&format!("type='camera' width='{size}' height='16'"), &[("mode", mode)]);
    let long = "la ".repeat(50);
    for (things, parts) in [
        (told(1, "Bell", "It rang.") + &camera(640, "lock"), &[][..]),
        (told(1, " ", "It rang.") + &told(9, "Bell", ""), &["has no name", "tells nothing"]),
        (told(1, "Bell", "ก") + &told(9, "Bell", "It rang."), &["no glyph", "called \"Bell\" too"]),
        (told(1, "Bell", &long), &["story has more than 140"]),
        (camera(700, "lock") + &camera(9, "follow"), &["40 x 22.5 tiles", "does nothing"]),
    ] {
        advises(&objects("a", &things), parts);
    }
    advises(
        &tiles("leaves", [1; 8]).replace("<layer", "<layer class='foreground'"),
        &["over the layer \"ends\""],
    );
}
