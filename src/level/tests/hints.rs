//! Taking a hint must do no harm.

use super::*;

fn said(map: String) -> String {
    match Folder::new().load(map) {
        Ok(level) => level.warnings.iter().map(|warning| format!("{warning}\n")).collect(),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_no_hint(map: String) {
    let said = said(map);
    assert!(!said.contains("did you mean"), "{said}");
}

#[test]
fn nothing_else_is_made_the_spawn_or_an_exit() {
    assert_no_hint(map(&objects("Spawnpoints", r#"<object type="coin"/>"#)));
    assert_no_hint(bare_map(&objects("Spawnpoints", r#"<object type="coin"/>"#)));
    assert_no_hint(map(&objects("Stars", "<object/>")));
    assert_no_hint(map(&objects("a", r#"<object type="star"/><object name="herb"/><object type="coal"/>"#)));
    assert_no_hint(bare_map(&objects("a", r#"<object type="star"/><object type="star"/>"#)));
    assert_no_hint(map(&tiles("a", [8; 8])).replace("crumble", "coal"));
    assert_mentions(said(bare_map(&objects("Spawnpoints", "<object/>"))), &["did you mean \"spawn point\"?"]);
}

#[test]
fn a_layer_is_not_renamed_over_what_it_holds() {
    assert_no_hint(map(&objects("Notes", "<object><text>to do</text></object>")));
    assert_no_hint(map(&objects("Saws", r#"<object><polyline points="0,0 9,0"/></object>"#)));
    assert_no_hint(map(&objects("Toys", r#"<object type="scenery"/>"#)));
    let toys = map(&objects("Toys", r#"<object gid="1"/>"#));
    assert_mentions(said(toys.clone()), &["did you mean \"toy\"?", "give the layer the class scenery"]);
    assert_eq!(said(toys.replace(r#"name="Toys""#, r#"name="Toys" class="scenery""#)), "");
}

#[test]
fn a_property_is_not_renamed_over_a_value_or_into_an_error() {
    let spring =
        |properties: &str| map(&objects("a", &format!(r#"<object type="spring">{properties}</object>"#)));
    assert_no_hint(spring(&property("weight", "heavy")));
    assert_no_hint(spring(&(property("height", "3") + &property("hieght", "4"))));
    assert_no_hint(map(&property("cold", "true")));
    assert_no_hint(map(&(property("title", "A") + &property("tile", "8"))));
    assert_mentions(said(map(&property("glod", "9"))), &["did you mean \"gold\"?"]);
}

#[test]
fn what_cannot_move_is_not_told_to_become_a_saw() {
    let with_path = |class: &str| {
        said(map(&objects("a", &format!(r#"<object type="{class}">{}</object>"#, property("path", "1")))))
    };
    assert_mentions(with_path("note"), &["remove it"]);
    assert!(with_path("solid").ends_with("give it the class platform\n"));
}
