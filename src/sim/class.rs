//! Classes by name, and their properties.

use super::geometry::Direction;
use super::{Class, Rules};

impl Class {
    /// The class with this name or alias, ignoring case and surrounding spaces.
    pub fn named(name: &str) -> Option<Self> {
        let matches = |known: &str| known.eq_ignore_ascii_case(name.trim());
        Self::ALL
            .iter()
            .copied()
            .find(|class| matches(class.name()) || class.spec().aliases.iter().any(|alias| matches(alias)))
    }

    pub fn exists_under(self, rules: Rules) -> bool {
        self.spec().since <= rules
    }

    /// The property with this name, ignoring case and surrounding spaces.
    pub fn property(self, name: &str) -> Option<&'static Property> {
        self.spec().properties.iter().find(|property| property.name.eq_ignore_ascii_case(name.trim()))
    }
}

#[derive(Debug, PartialEq)]
pub struct Property {
    pub name: &'static str,
    pub doc: &'static str,
    pub kind: PropertyKind,
    /// The first rules that have it. Under older ones it keeps its default.
    pub since: Rules,
    /// It changes only the picture, and so is no part of a level's hash.
    pub is_for_show: bool,
}

#[derive(Debug, PartialEq)]
pub enum PropertyKind {
    Number {
        default: f32,
        min: f32,
        max: f32,
    },
    /// False unless set.
    Flag,
    /// One of these words; the first is the default.
    Choice(&'static [&'static str]),
    /// Empty unless set.
    Text,
    /// A polyline or polygon object, kept in [`super::Item::path`].
    Path {
        required: bool,
    },
    /// A word that objects share. Case and punctuation do not count.
    Signal,
    /// Another object of the same class.
    Link,
}

impl Property {
    pub const fn new(name: &'static str, kind: PropertyKind, doc: &'static str) -> Self {
        Self { name, doc, kind, since: Rules::V1, is_for_show: false }
    }

    pub const fn since(self, since: Rules) -> Self {
        Self { since, ..self }
    }

    pub const fn signal(name: &'static str, doc: &'static str) -> Self {
        Self::new(name, PropertyKind::Signal, doc).since(Rules::V2)
    }

    pub const fn for_show(self) -> Self {
        Self { is_for_show: true, ..self }
    }

    pub const fn number(name: &'static str, default: f32, range: [f32; 2], doc: &'static str) -> Self {
        Self::new(name, PropertyKind::Number { default, min: range[0], max: range[1] }, doc)
    }

    pub fn default_value(&self) -> Value {
        match self.kind {
            PropertyKind::Number { default, .. } => Value::Number(default),
            PropertyKind::Flag => Value::Flag(false),
            PropertyKind::Choice(words) => Value::Choice(words[0]),
            PropertyKind::Text | PropertyKind::Path { .. } => Value::Text(String::new()),
            PropertyKind::Signal => Value::Signal(String::new()),
            PropertyKind::Link => Value::Link(0),
        }
    }

    /// Reads a value as a map spells it. The error says what was wanted.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let word = text.trim().to_ascii_lowercase();
        match self.kind {
            PropertyKind::Number { min, max, .. } => word
                .parse()
                .ok()
                .filter(|number| (min..=max).contains(number))
                .map(Value::Number)
                .ok_or_else(|| format!("a number from {min} to {max}")),
            PropertyKind::Flag => match word.as_str() {
                "true" | "yes" | "1" => Ok(Value::Flag(true)),
                "false" | "no" | "0" => Ok(Value::Flag(false)),
                _ => Err("true or false".into()),
            },
            PropertyKind::Choice(words) => words
                .iter()
                .find(|known| **known == word)
                .map(|known| Value::Choice(known))
                .ok_or_else(|| format!("one of {}", words.join(", "))),
            PropertyKind::Text | PropertyKind::Path { .. } => Ok(Value::Text(text.into())),
            PropertyKind::Signal => {
                let parts = word.split(|it: char| it.is_ascii() && !it.is_alphanumeric());
                Ok(Value::Signal(Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-")))
            }
            PropertyKind::Link => word.parse().map(Value::Link).map_err(|_| "an object".into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f32),
    Flag(bool),
    Choice(&'static str),
    Text(String),
    Signal(String),
    /// By its [`super::Item::identity`].
    Link(u64),
}

/// The properties of one item that differ from their defaults, in order of name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(Vec<(&'static str, Value)>);

impl Settings {
    pub fn set(&mut self, property: &Property, value: Value) {
        self.0.retain(|(name, _)| *name != property.name);
        if value != property.default_value() {
            self.0.push((property.name, value));
            self.0.sort_by_key(|(name, _)| *name);
        }
    }

    pub fn changed(&self) -> &[(&'static str, Value)] {
        &self.0
    }

    pub fn get(&self, property: &Property) -> Value {
        let changed = self.0.iter().find(|(name, _)| *name == property.name);
        changed.map_or_else(|| property.default_value(), |(_, value)| value.clone())
    }

    pub fn number(&self, property: &Property) -> f32 {
        if let Value::Number(number) = self.get(property) { number } else { 0.0 }
    }

    pub fn flag(&self, property: &Property) -> bool {
        self.get(property) == Value::Flag(true)
    }

    /// None unless the property of this name is set to a signal.
    pub fn signal(&self, name: &str) -> Option<&str> {
        self.0.iter().find_map(|setting| match setting {
            (known, Value::Signal(word)) if *known == name => Some(word.as_str()),
            _ => None,
        })
    }

    /// A choice or a text, as it is written.
    pub fn word(&self, property: &Property) -> &str {
        match (self.0.iter().find(|(name, _)| *name == property.name), &property.kind) {
            (Some((_, Value::Choice(word))), _) | (None, PropertyKind::Choice([word, ..])) => word,
            (Some((_, Value::Text(text))), _) => text,
            _ => "",
        }
    }

    /// The choice as a direction, if it names one.
    pub fn direction(&self, property: &Property) -> Option<Direction> {
        Direction::named(self.word(property))
    }
}
