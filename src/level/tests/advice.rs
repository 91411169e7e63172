//! What is allowed, but does nothing or something else than it seems to.

use super::*;

/// Asserts that there is no warning, and a piece of advice for each of `parts`.
#[track_caller]
fn assert_advice(level: &Level, parts: &[&str]) {
    assert_eq!((&level.warnings[..], level.advice.len()), (&[][..], parts.len()), "{:#?}", level.advice);
    level.advice.iter().zip(parts).for_each(|(advice, part)| assert_mentions(advice, &[part]));
}

#[track_caller]
pub fn advises(content: &str, parts: &[&str]) {
    assert_advice(&level(content), parts);
}

fn layer(name: &str, attributes: &str, gid: u32) -> String {
    tiles(name, [0, 0, 0, 0, 0, gid, gid, 0]).replace("<layer", &format!("<layer {attributes}"))
}

fn object(attributes: &str, content: &str) -> String {
    objects("a", &format!(r#"<object id="1" {attributes}>{content}</object>"#))
}

#[test]
fn what_is_hidden_still_plays_unless_it_is_collision_over_the_maps_own_art() {
    for hiding in [r#"visible="0""#, r#"opacity="0""#] {
        advises(&layer("draft", hiding, 2), &["tile (1, 1): the layer is hidden"]);
        advises(&format!("<group {hiding}>{}</group>", layer("draft", "", 2)), &["the layer is hidden"]);
        advises(&layer("draft", hiding, 1), &[]);
    }
    advises(&object(r#"type="saw" visible="0""#, ""), &["this saw is hidden"]);
    let art = layer("art", "", 1);
    advises(&(art.clone() + &layer("collision", r#"visible="0""#, 1)), &[]);
    advises(&(art + &object(r#"type="solid" visible="0""#, "")), &[]);
}

#[test]
fn a_layer_that_seems_to_be_for_show_may_still_play() {
    advises(
        &layer("secret", r#"class="scenery""#, 2),
        &["has the class scenery, but this tile still plays as solid"],
    );
    advises(&layer("ground", r#"class="scenery""#, 1), &["from the layer's name"]);
    advises(
        &layer("a", "", 2).replace("<data", &(property("solid", "false") + "<data")),
        &["marked as not solid"],
    );
    advises(&layer("Back wall", "", 4), &["is named as scenery, but this tile still plays as hazard"]);
    advises(&objects("props", r#"<object gid="2"/>"#), &["give the object itself the class scenery"]);
    advises(&layer("far", r#"parallaxx="0.5""#, 2), &["parallax"]);
    advises(
        &(layer("back wall", r#"parallaxx="0.5""#, 1) + &objects("props", r#"<object type="note"/>"#)),
        &[],
    );
}

#[test]
fn a_layer_that_seems_to_play_may_not() {
    advises(&layer("ice", "", 1), &["give the layer the class ice"]);
    advises(&layer("ice", r#"class="scenery""#, 1), &[]);
    advises(&layer("hazard", "", 2), &["the layer says hazard, but this tile is solid"]);
    advises(&layer("a", r#"class="lava""#, 1), &["\"lava\" is not one of the game's"]);
    advises(
        &layer("a", "", 1).replace("<data", &(property("collides", "true") + "<data")),
        &["the class solid"],
    );
    advises(r#"<imagelayer name="a" class="solid"/>"#, &["an image layer is only drawn"]);
}

#[test]
fn a_groups_class_and_properties_and_blend_modes_are_ignored() {
    let group = format!(r#"<group name="g" class="solid">{}</group>"#, property("speed", "2"));
    advises(&group, &["layer \"g\": a group's class", "a group's properties"]);
    advises(&layer("a", r#"mode="multiply""#, 1), &["blend mode \"multiply\""]);
    advises(&layer("a", r#"mode="normal""#, 1), &[]);
}

#[test]
fn a_shape_needs_a_class_and_a_line_a_follower() {
    let line = r#"<polyline points="0,0 16,0"/>"#;
    advises(&object(r#"width="9" height="9""#, ""), &["this shape has no class"]);
    advises(&object("", line), &["is no object's path"]);
    advises(&object(r#"type="saw""#, line), &["this saw is drawn as a line"]);
    advises(&object("", &property("solid", "true")), &["give it the class solid"]);
    advises(&objects("saw", r#"<object type="coin"/>"#), &["makes this a saw"]);
    for quiet in [r#"type="scenery""#, r#"gid="1""#, r#"type="solid""#] {
        advises(&object(quiet, line), &[]);
    }
}

#[test]
fn a_mover_belongs_at_the_start_of_its_path_unless_another_is_there() {
    let line = r#"<object id="7" x="48" y="16"><polyline points="0,0 -48,0"/></object>"#;
    let saw = |x: u32| format!(r#"<object type="saw" x="{x}" y="24">{}</object>"#, property("path", "7"));
    advises(
        &objects("a", &(saw(0) + line)),
        &[
            "object 7, so it moves in the line's shape but not along it; move it to the line's first point, at x 3.0, y 1.0",
        ],
    );
    advises(&objects("a", &(saw(0) + &saw(48) + line)), &[]);
}

#[test]
fn a_property_or_a_turn_may_have_no_effect() {
    for (class, name, value, part) in [
        ("saw", "speed", "9", "has no path"),
        ("wind", "calm", "9", "blows all the time"),
        ("solid", "speed", "9", "only for conveyor"),
        ("solid", "collides", "false", "give it the class scenery"),
    ] {
        advises(&object(&format!(r#"type="{class}""#), &property(name, value)), &[part]);
    }
    advises(&object(r#"type="saw""#, &property("speed", "5")), &[]);
    advises(&object(r#"type="fan" rotation="90""#, ""), &["a fan blows upward"]);
    advises(&object(&format!(r#"type="conveyor" gid="{}""#, 1 | FLIP_H), ""), &["negative for left"]);
    advises(&property("weather", "hail"), &["one of clear, snow"]);
    advises(&property("landmark", "usual"), &[]);
}

#[test]
fn copies_are_told_of_once() {
    let twice = |object: &str| {
        objects("a", &[1, 2].map(|id| format!(r#"<object id="{id}" {object}</object>"#)).concat())
    };
    let checkpoint = |x: u32| format!(r#"type="checkpoint" x="{x}">{}"#, property("order", "1"));
    advises(
        &twice(r#"type="note">"#),
        &["object 2 at tile (0, 0): this note lies exactly on another, object 1"],
    );
    advises(&twice(&checkpoint(0)), &["lies exactly on another"]);
    advises(&twice(&checkpoint(0)).replacen(r#"x="0""#, r#"x="32""#, 1), &["has order 1"]);
    let later = format!(r#"<object id="9" type="checkpoint" x="64">{}</object>"#, property("order", "2"));
    advises(&(twice(&checkpoint(0)).replacen(r#"x="0""#, r#"x="32""#, 1) + &objects("b", &later)), &[]);
    advises(&twice(r#"type="solid">"#), &[]);
    advises(&object(r#"type="exit" width="16" height="16""#, ""), &["already has an exit"]);
    advises(&object(r#"type="exit" x="48" y="16" width="16" height="16""#, ""), &[]);
}

#[test]
fn one_kind_does_not_drown_the_rest() {
    let shapes: String = (1..500).map(|id| format!(r#"<object id="{id}"/>"#)).collect();
    let advice = level(&(objects("b", &shapes) + &object(r#"type="fan" rotation="90""#, ""))).advice;
    assert_eq!(advice.len(), 11);
    assert_mentions(&advice[9], &["more of this kind"]);
}

#[test]
fn an_absolute_path_is_found_in_any_file() {
    let folder = Folder::new();
    let image = folder.0.path().join("set.png");
    let tileset =
        format!(r#"<tileset tilewidth="16" tileheight="16"><image source="{}"/></tileset>"#, image.display());
    folder.write("far.tsx", tileset);
    let template = folder.write("saw.tx", r#"<template><object type="saw"/></template>"#);
    let saws = [0, 40].map(|x| format!(r#"<object template="{template}" x="{x}"/>"#)).concat();
    let level = folder.load(map(&(objects("a", &saws) + r#"<tileset firstgid="99" source="far.tsx"/>"#)));
    assert_advice(&level.unwrap(), &["map.tmx: line", "far.tsx: line 1"]);
}

#[test]
fn a_projects_defaults_are_ignored_where_they_would_matter() {
    let xml = |height: u32| {
        format!(
            r#"<objecttypes><objecttype name="spring"><property name="height" default="{height}"/></objecttype></objecttypes>"#
        )
    };
    let project = r#"{"propertyTypes": [{"name": "Spring", "members": [{"name": "height", "value": 12}]}]}"#;
    let spring = |content: &str| map(&object(r#"type="spring""#, content));
    for (name, content) in [("objecttypes.xml", xml(12).as_str()), ("a.tiled-project", project)] {
        let folder = Folder::new();
        folder.write(name, content);
        assert_advice(&folder.load(spring("")).unwrap(), &[name]);
        assert_advice(&folder.load(spring(&property("height", "12"))).unwrap(), &[]);
        let below = folder.write("deep/map.tmx", spring("").replace("set.png", "../set.png"));
        assert_advice(&load(&below).unwrap(), &["the default height \"12\""]);
    }
    let folder = Folder::new();
    folder.write("objecttypes.xml", xml(7));
    folder.write("a.tiled-project", project.replace("Spring", "level").replace("height", "gold"));
    assert_advice(&folder.load(spring("")).unwrap(), &[]);
    assert_advice(
        &folder.load(spring("").replace("<map", r#"<map class="level""#)).unwrap(),
        &["Map Properties"],
    );
}
