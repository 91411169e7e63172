//! Who plays what, with which settings, and the mistakes that designers make.

use super::*;
use crate::level::Place;
use crate::sim::Path;

#[test]
fn a_tile_takes_its_class_then_its_solid_property_then_its_layer() {
    let level = level(&tiles(" Hazard ", [1, 7, 6, 3, 0, 0, 0, 0]).replace("<layer", "<layer visible=\"0\""));
    assert_eq!(outlines(&level, Class::Hazard), [rect(0.0, 0.0, 1.0, 1.0)]);
    assert_eq!(outlines(&level, Class::Solid), [rect(2.0, 0.0, 1.0, 1.0)]);
    assert_eq!(outlines(&level, Class::Oneway), [rect(3.0, 0.0, 1.0, 1.0)]);
    assert_eq!(level.scenery.layers, []);
}

#[test]
fn only_some_layer_names_give_tiles_a_role() {
    for (name, count) in
        [("solid", 1), ("Collision", 1), ("PLATFORMS", 1), ("ground", 1), ("sky", 0), ("wind", 0)]
    {
        assert_eq!(level(&tiles(name, [1; 8])).blueprint.items.len(), 2 + count, "{name}");
    }
}

#[test]
fn an_object_takes_its_class_then_its_tiles_then_its_name_then_its_layer() {
    let level = level(&objects(
        "key",
        r#"<object class="note" gid="8" name="fan"/><object gid="8" name="fan"/><object gid="1" name=" Fan"/>
           <object name="other"/><object type="scenery"/>"#,
    ));
    let classes: Vec<_> = level.blueprint.items.iter().map(|item| item.class).collect();
    assert_eq!(classes, [Class::Note, Class::Crumble, Class::Fan, Class::Key, Class::Spawn, Class::Exit]);
    assert_eq!(level.warnings, []);
}

#[test]
fn a_layers_properties_are_defaults() {
    let content =
        format!(r#"{}<object/><object>{}</object>"#, property("height", "9"), property(" HEIGHT", "2.5"));
    assert_eq!(
        settings(&level(&objects("spring", &content)), Class::Spring, "height"),
        [9.0, 2.5].map(Value::Number)
    );
}

#[test]
fn flips_and_rotation_turn_spikes() {
    let row = tiles("a", [4, 4 | FLIP_V, 4 | FLIP_D, 4 | FLIP_D | FLIP_H, 0, 0, 0, 0]);
    let placed = format!(
        r#"<object gid="4" rotation="90"/><object gid="{0}" rotation="90"/><object gid="{0}">{1}</object>"#,
        4 | FLIP_V,
        property("direction", "up")
    );
    let level = level(&(row + &objects("b", &placed)));
    let expected = ["up", "down", "left", "right", "right", "left", "up"];
    assert_eq!(settings(&level, Class::Hazard, "direction"), expected.map(Value::Choice));
}

#[test]
fn a_path_is_found_by_id_or_name_and_has_no_role() {
    let content = format!(
        r#"<object id="1" x="16" y="16"><polyline points="0,0 32,0"/></object><object id="2">{}</object>
           <object id="3">{}</object><object id="4" name="loop"><polygon points="0,0 16,0 0,16"/></object>"#,
        property("path", "1"),
        property("path", "loop")
    );
    let level = level(&objects("platform", &content));
    let paths: Vec<_> =
        items(&level, Class::Platform).into_iter().map(|item| item.path.clone().unwrap()).collect();
    let line = Path { points: points([[1.0, 1.0], [3.0, 1.0]]), closed: false };
    assert_eq!(paths, [line, Path { points: points([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]), closed: true }]);
}

#[test]
fn a_text_object_gives_a_sign_its_words() {
    let level = level(&objects("a", r#"<object type="sign"><text>Run &amp; jump</text></object>"#));
    assert_eq!(settings(&level, Class::Sign, "text"), [Value::Text("Run & jump".into())]);
}

#[test]
fn all_mistakes_are_reported_at_once_with_their_places() {
    let content = format!(
        r#"<object id="1" type="spwan"/><object id="2" type="spring" x="40" y="16">{}</object>
           <object id="3" type="platform"/><object id="4" type="saw">{}</object>
           <object id="5" type="conveyor">{}</object>"#,
        property("height", "tall"),
        property("path", "2"),
        property("sped", "3")
    );
    let error = Folder::new().load(bare_map(&objects("things", &content))).unwrap_err();
    let text = error.to_string();
    let expected: [&[&str]; 7] = [
        &["map.tmx: layer \"things\", object 2 at tile (2, 1): ", "\"tall\"", "a number from"],
        &["object 3", "path", "not set"],
        &["object 4", "not a line"],
        &["no spawn"],
        &["warning", "object 1", "did you mean \"spawn\"?"],
        &["warning", "object 5", "did you mean \"speed\"?"],
        &["warning", "no exit"],
    ];
    assert_eq!((error.problems.len(), text.lines().count()), (4, expected.len()), "{text}");
    text.lines().zip(expected).for_each(|(line, parts)| assert_mentions(line, parts));
}

#[test]
fn a_misspelt_layer_and_a_second_spawn_are_warnings() {
    let level = level(&(tiles("Hazards", [1; 8]) + &objects("a", r#"<object type="hero" x="32" y="16"/>"#)));
    assert_mentions(&level.warnings[0], &["Hazards", "did you mean \"hazard\"?"]);
    assert_mentions(&level.warnings[1], &["object 90", "already has a spawn", "the other: layer \"a\""]);
    assert_eq!(outlines(&level, Class::Spawn), [Outline::Point(Point::from_tiles(2.0, 1.0))]);
}

#[test]
fn each_item_knows_where_it_came_from() {
    let level = level(&tiles("floor", [0, 0, 0, 0, 0, 2, 2, 0]));
    assert_eq!(level.origins[0], Place::Cell { layer: "floor".into(), tile: [1, 1] });
    assert_eq!(level.origins[2], Place::Object { layer: "ends".into(), id: 91, tile: [3, 0] });
}

#[test]
fn an_ellipse_is_a_round_path_and_a_wheel_is_only_for_show() {
    let wheel = |value: &str| {
        let properties =
            format!(r#"<property name="path" value="7"/><property name="wheel" value="{value}"/>"#);
        let car = format!(
            r#"<object type="platform" x="32" y="16"><properties>{properties}</properties></object>"#
        );
        level(&objects("solid", &(car + r#"<object id="7" width="32" height="32"><ellipse/></object>"#)))
    };
    let [with, without, damaged] = ["true", "false", "spoked"].map(wheel);
    let path = items(&with, Class::Platform)[0].path.clone().unwrap();
    assert!(
        path.closed && path.points[0] == Point::from_tiles(2.0, 1.0) && path.points[1].y > path.points[0].y
    );
    assert!(outlines(&with, Class::Solid).is_empty());
    assert_eq!(with.blueprint.gameplay_hash(), without.blueprint.gameplay_hash());
    assert_mentions(&damaged.warnings[0], &["the wheel of this platform", "spoked"]);
}

#[test]
fn a_rail_is_a_piece_for_each_part_of_its_line() {
    let line = r#"<object type="rail" x="0" y="8"><polyline points="0,0 16,0 48,16"/></object>"#;
    let level = level(&objects("a", line));
    let tips =
        Vec::from_iter(items(&level, Class::Rail).into_iter().flat_map(crate::sim::objects::rail::tips));
    assert_eq!(tips, points([[0.0, 0.5], [1.0, 0.5], [1.0, 0.5], [3.0, 1.5]]));
}
