//! The types that give Tiled each class's colour, properties and lists of choices.

use serde_json::{Value, json};

use super::fields::{self, Field};
use crate::sim::{Class, Colour};

/// The class of a map.
const LEVEL: &str = "level";
const GREY: &str = "#a0a0a4";

pub fn property_types() -> Vec<Value> {
    let of_classes = |uses: &'static [&'static str]| {
        Class::ALL.iter().map(move |&class| (class.name(), colour(class), uses, fields::of_class(class)))
    };
    let others: [(_, _, &[&str], _); 3] = [
        ("scenery", GREY, &["object", "tile", "layer"], Vec::new()),
        ("foreground", GREY, &["layer"], Vec::new()),
        (LEVEL, GREY, &["map"], fields::of_map()),
    ];
    let classes: Vec<_> = of_classes(&["object", "tile"]).chain(others).collect();
    // Tiled 1.10 replaces a class for objects with its namesake in `object_types`, which is never one for
    // layers. It leaves alone a class that is only for layers.
    let for_layers: Vec<_> = of_classes(&["layer"]).collect();
    let choices = classes.iter().flat_map(|(.., fields)| fields).filter_map(|field| field.choice.as_ref());
    let enums = choices.map(|choice| {
        json!({
            "type": "enum",
            "name": choice.name,
            "storageType": "string",
            "values": choice.words,
            "valuesAsFlags": false,
        })
    });
    let classes = classes.iter().chain(&for_layers).map(|(name, colour, uses, fields)| {
        let members: Vec<Value> = fields.iter().map(member).collect();
        json!({ "type": "class", "name": name, "color": colour, "useAs": uses, "members": members })
    });
    let mut types: Vec<Value> = enums.chain(classes).collect();
    types.iter_mut().zip(1..).for_each(|(it, id)| it["id"] = json!(id));
    types
}

/// Tiled 1.8 takes the classes of objects from this file, not from the project's types.
pub fn object_types() -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for &class in Class::ALL {
        xml += &format!(" <objecttype name=\"{}\" color=\"{}\">\n", class.name(), colour(class));
        xml.extend(fields::of_class(class).iter().map(|field| format!("  {}\n", field.xml("default"))));
        xml += " </objecttype>\n";
    }
    xml + "</objecttypes>\n"
}

fn member(field: &Field) -> Value {
    let mut member = json!({ "name": field.name, "type": field.kind, "value": field.default });
    if let Some(choice) = &field.choice {
        member["propertyType"] = json!(choice.name);
    }
    member
}

const fn colour(class: Class) -> &'static str {
    match class.spec().colour {
        Colour::Red => "#e5484d",
        Colour::Green => "#46a758",
        Colour::Gold => "#f5b31b",
        Colour::Blue => "#3e9bf0",
        Colour::Brown => "#ad7f58",
    }
}
