//! The game's properties as Tiled types them.

use serde_json::{Value, json};

use crate::level::outlook::{self, Weather};
use crate::level::{Theme, look};
use crate::sim::{Class, Property, PropertyKind};

pub struct Field {
    pub name: &'static str,
    /// Tiled's name for the type that it is stored as.
    pub kind: &'static str,
    pub default: Value,
    pub choice: Option<Choice>,
}

/// One of Tiled's enums.
#[derive(PartialEq)]
pub struct Choice {
    pub name: String,
    pub words: Vec<&'static str>,
}

pub fn of_class(class: Class) -> Vec<Field> {
    class.spec().properties.iter().map(|property| Field::of(class, property)).collect()
}

/// Empty text and zero mean that one is not set.
pub fn of_map() -> Vec<Field> {
    let mut fields = vec![Field::choice("theme", "theme".into(), Theme::ALL.map(Theme::name).into())];
    let weathers = Weather::ALL.map(|(word, _)| word);
    for (name, words) in [(outlook::WEATHER, &weathers[..]), (outlook::LANDMARK, &outlook::LANDMARKS)] {
        fields.push(Field::choice(name, name.into(), [&[outlook::USUAL], words].concat()));
    }
    let texts = ["title", "idea", "music", "tuning", "intended_skips", look::BACKDROP];
    fields.extend(texts.map(|name| Field::plain(name, "string", json!(""))));
    fields.extend([look::ROCK, look::ROCK_TOP].map(|name| Field::plain(name, "file", json!(""))));
    fields.extend(
        ["dawn", "author_time", "gold", "silver", "bronze"].map(|name| Field::plain(name, "float", json!(0))),
    );
    fields
}

impl Field {
    fn of(class: Class, &Property { name, ref kind, .. }: &Property) -> Self {
        match *kind {
            PropertyKind::Number { default, .. } => {
                // By way of text, so that 0.1 does not become 0.10000000149.
                Self::plain(name, "float", default.to_string().parse().expect("a default is finite"))
            }
            PropertyKind::Flag => Self::plain(name, "bool", json!(false)),
            PropertyKind::Text | PropertyKind::Signal => Self::plain(name, "string", json!("")),
            PropertyKind::Path { .. } | PropertyKind::Link => Self::plain(name, "object", json!(0)),
            PropertyKind::Choice(words) => {
                Self::choice(name, format!("{} {name}", class.name()), words.into())
            }
        }
    }

    const fn plain(name: &'static str, kind: &'static str, default: Value) -> Self {
        Self { name, kind, default, choice: None }
    }

    fn choice(name: &'static str, enum_name: String, words: Vec<&'static str>) -> Self {
        Self {
            name,
            kind: "string",
            default: json!(words[0]),
            choice: Some(Choice { name: enum_name, words }),
        }
    }

    /// A `<property>` with the default in `attribute`.
    pub fn xml(&self, attribute: &str) -> String {
        let Self { name, kind, default, choice } = self;
        let default = default.as_str().map_or_else(|| default.to_string(), String::from);
        let choice = choice.as_ref().map_or_else(String::new, |it| format!(r#" propertytype="{}""#, it.name));
        format!(r#"<property name="{name}" type="{kind}"{choice} {attribute}="{default}"/>"#)
    }
}
