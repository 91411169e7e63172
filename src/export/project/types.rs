//! The types that give Tiled each class's colour, properties and lists of choices.

use serde_json::{Value, json};

use super::fields::{self, Field};
use crate::sim::{Class, Colour};

/// The class of a map.
const LEVEL: &str = "level";
const GREY: &str = "#a0a0a4";

pub fn property_types() -> Vec<Value> {
    let objects =
        Class::ALL.iter().map(|&class| (class.name(), colour(class), OBJECT_USES, fields::of_class(class)));
    let others = [("scenery", GREY, OBJECT_USES, Vec::new()), (LEVEL, GREY, &["map"], fields::of_map())];
    let classes: Vec<_> = objects.chain(others).collect();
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
    let classes = classes.iter().map(|(name, colour, uses, fields)| {
        let members: Vec<Value> = fields.iter().map(member).collect();
        json!({ "type": "class", "name": name, "color": colour, "useAs": uses, "members": members })
    });
    let mut types: Vec<Value> = enums.chain(classes).collect();
    types.iter_mut().zip(1..).for_each(|(it, id)| it["id"] = json!(id));
    types
}

const OBJECT_USES: &[&str] = &["object", "tile", "layer"];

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
