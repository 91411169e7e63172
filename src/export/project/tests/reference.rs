//! `docs/objects.md` against the classes and the simulation.

use std::fs;

use super::{assert_generated, in_repository, reach};
use crate::sim::{Class, Property, PropertyKind};

const PAGE: &str = "docs/objects.md";

#[test]
fn the_reference_agrees_with_the_classes_and_the_simulation() {
    let mut page = fs::read_to_string(in_repository(PAGE)).unwrap().replace("\r\n", "\n");
    let classes = Class::ALL.iter().map(|class| section(*class)).collect::<Vec<_>>().join("\n");
    let on_foot = [("heights", reach::heights()), ("gaps", reach::gaps())];
    let on_skates = [("gaps on skates", reach::gaps_on_skates()), ("ramps", reach::ramps())];
    for (name, text) in on_foot.into_iter().chain(on_skates).chain([("classes", classes)]) {
        let opening = format!("<!-- generated: {name} -->\n");
        let start = page.find(&opening).unwrap() + opening.len();
        let length = page[start..].find("<!-- end -->").unwrap();
        page.replace_range(start..start + length, &format!("\n{text}\n"));
    }
    assert_generated(PAGE, &page);
}

fn section(class: Class) -> String {
    let spec = class.spec();
    let [width, height] = spec.size.in_tiles();
    let mut text = format!("### `{}`\n\n{} Size {width} x {height}.", class.name(), spec.doc);
    if !spec.aliases.is_empty() {
        text += &format!(" Also called `{}`.", spec.aliases.join("`, `"));
    }
    text += "\n";
    if !spec.properties.is_empty() {
        text += "\n| Property | Default | Takes | Meaning |\n|---|---|---|---|\n";
        text.extend(spec.properties.iter().map(row));
    }
    text
}

fn row(Property { name, doc, kind, .. }: &Property) -> String {
    let (default, takes): (String, String) = match kind {
        PropertyKind::Number { default, min, max } => (default.to_string(), format!("{min} to {max}")),
        PropertyKind::Flag => ("false".into(), "true, false".into()),
        PropertyKind::Choice(words) => (words[0].into(), words.join(", ")),
        PropertyKind::Text => ("empty".into(), "text".into()),
        PropertyKind::Signal => ("none".into(), "a signal".into()),
        PropertyKind::Link => ("none".into(), "an object".into()),
        PropertyKind::Path { required } => {
            (if *required { "required" } else { "none" }.into(), "an object".into())
        }
    };
    format!("| `{name}` | {default} | {takes} | {doc} |\n")
}
