//! JSON to the element tree that the same content has in XML.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::element::{Element, RESAVE, Tally};
use crate::assets::Location;
use crate::level::problem::{Place, Problem};

/// `kind` names the root of an old file, which does not say what it is.
pub fn parse<'a>(file: &'a Location, source: &'a str, kind: &str) -> Result<Element<'a>, Problem> {
    let mut parser = Parser { tally: Tally::new(file, source), nesting: 0, layer_lists: 0, refusal: None };
    let mut holder = Element::new(file, 1, "");
    let mut deserializer = serde_json::Deserializer::from_str(source);
    let value = Value { parser: &mut parser, parent: &mut holder, key: kind };
    if let Err(error) = value.deserialize(&mut deserializer).and_then(|()| deserializer.end()) {
        let detail: String = error.to_string().chars().take(120).collect();
        let cause = if error.is_eof() {
            "the file is cut short".into()
        } else {
            format!("the JSON is damaged ({detail})")
        };
        let damaged = Problem::new(file, Place::Line(error.line() as u32), cause, RESAVE);
        return Err(parser.refusal.unwrap_or(damaged));
    }
    let mut root = holder.children.pop().unwrap_or(holder);
    if let Some(stated) = root.get("type") {
        root.name = stated.into();
    }
    Ok(root)
}

struct Parser<'a> {
    tally: Tally<'a>,
    nesting: usize,
    /// The open `layers` arrays: the map's, and one for each group.
    layer_lists: usize,
    /// Kept here because serde's errors can carry only text.
    refusal: Option<Problem>,
}

impl Parser<'_> {
    fn allow<T, E: de::Error>(
        &mut self,
        check: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, E> {
        check(self).map_err(|problem| {
            self.refusal = Some(problem);
            E::custom("past a limit")
        })
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.nesting += 1;
        self.allow(|parser| parser.tally.check_depth(parser.nesting, parser.layer_lists.saturating_sub(1)))
    }
}

/// The value of `key` in `parent`: a scalar becomes an attribute, and objects become children.
struct Value<'p, 'a> {
    parser: &'p mut Parser<'a>,
    parent: &'p mut Element<'a>,
    key: &'p str,
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
struct Vertex {
    x: f64,
    y: f64,
}

impl Value<'_, '_> {
    fn is_layer_data(&self) -> bool {
        self.key == "data" && matches!(self.parent.name.as_str(), "layer" | "chunk")
    }

    fn scalar<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.parser.allow(|parser| parser.tally.spend_on_text(self.key.len() + text.len() + 2))?;
        self.parent.set(self.key, text);
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for Value<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Value<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.scalar("")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.scalar(if value { "true" } else { "false" })
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        if !self.is_layer_data() {
            return self.scalar(value);
        }
        self.parent.text = Cow::Owned(value.into());
        Ok(())
    }

    fn visit_borrowed_str<E: de::Error>(self, value: &'a str) -> Result<(), E> {
        if !self.is_layer_data() {
            return self.scalar(value);
        }
        self.parent.text = Cow::Borrowed(value);
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<(), S::Error> {
        if self.is_layer_data() {
            // Scripts that generate maps often write 3 as `3.0`.
            while let Some(number) = items.next_element::<f64>()? {
                let gid = number as u32;
                if f64::from(gid) != number {
                    return Err(de::Error::custom(format_args!("{number} is not a tile number")));
                }
                self.parser.allow(|parser| parser.tally.cell())?;
                self.parent.gids.push(gid);
            }
            return Ok(());
        }
        let Self { parser, parent, key } = self;
        if matches!(key, "polygon" | "polyline") && parent.name == "object" {
            let mut points = String::new();
            while let Some(Vertex { x, y }) = items.next_element()? {
                let point = format!("{x},{y} ");
                parser.allow(|parser| parser.tally.spend_on_text(point.len()))?;
                points += &point;
            }
            let mut shape = parser.allow(|parser| parser.tally.element(key))?;
            shape.set("points", &points);
            parent.children.push(shape);
            return Ok(());
        }
        let layer_list = usize::from(key == "layers");
        parser.layer_lists += layer_list;
        parser.descend()?;
        while items.next_element_seed(Value { parser, parent, key: member_name(key) })?.is_some() {}
        parser.nesting -= 1;
        parser.layer_lists -= layer_list;
        Ok(())
    }

    fn visit_map<M: MapAccess<'a>>(self, mut entries: M) -> Result<(), M::Error> {
        let Self { parser, parent, key } = self;
        parser.descend()?;
        let mut next = entries.next_key::<Key>()?;
        if let Some(Key(first)) = &next {
            parser.tally.advance_to_slice(first);
        }
        let mut element = parser.allow(|parser| parser.tally.element(key))?;
        while let Some(Key(key)) = next {
            entries.next_value_seed(Value { parser, parent: &mut element, key: &key })?;
            next = entries.next_key()?;
        }
        parser.nesting -= 1;
        parser.allow(|parser| adopt(parent, element, &mut parser.tally))
    }
}

/// What XML calls one member of the array `key`.
fn member_name(key: &str) -> &str {
    match key {
        "layers" => "layer",
        "tilesets" => "tileset",
        "tiles" => "tile",
        "objects" => "object",
        "chunks" => "chunk",
        "properties" => "property",
        "animation" => "frame",
        _ => "item",
    }
}

/// Adds a finished JSON object to its parent, in the shape that XML gives it.
fn adopt<'a>(
    parent: &mut Element<'a>,
    mut element: Element<'a>,
    tally: &mut Tally<'a>,
) -> Result<(), Problem> {
    match element.name.as_str() {
        // Before Tiled 1.2, properties were keyed by name and tiles by id.
        "properties" => return add_properties(parent, &element, tally),
        "tiles" | "tileproperties" => {
            for mut entry in element.children {
                let mut tile = tally.element("tile")?;
                tile.set("id", &entry.name);
                if element.name == "tiles" {
                    entry.attributes().for_each(|(name, value)| tile.set(name, value));
                    tile.children.append(&mut entry.children);
                    add_image(&mut tile, tally)?;
                } else {
                    add_properties(&mut tile, &entry, tally)?;
                }
                parent.children.push(tile);
            }
            return Ok(());
        }
        "layer" => {
            add_image(&mut element, tally)?;
            if let Some(kind) = element.get("type").filter(|kind| *kind != "tilelayer") {
                element.name = kind.into();
            }
        }
        "tileset" | "tile" => add_image(&mut element, tally)?,
        "object" => {
            for shape in ["ellipse", "capsule", "point"] {
                if element.flag(shape) == Some(true) {
                    element.children.push(tally.element(shape)?);
                }
            }
        }
        "text" => element.text = element.get("text").unwrap_or_default().to_owned().into(),
        _ => {}
    }
    element.children.shrink_to_fit();
    parent.children.push(element);
    Ok(())
}

fn add_properties<'a>(
    owner: &mut Element<'a>,
    keyed: &Element,
    tally: &mut Tally<'a>,
) -> Result<(), Problem> {
    for (name, value) in keyed.attributes() {
        let mut property = tally.element("property")?;
        property.set("name", name);
        property.set("value", value);
        owner.children.push(property);
    }
    Ok(())
}

fn add_image<'a>(owner: &mut Element<'a>, tally: &mut Tally<'a>) -> Result<(), Problem> {
    const ATTRIBUTES: [(&str, &str); 4] = [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ];
    if owner.get("image").is_some() {
        let mut image = tally.element("image")?;
        for (json, xml) in ATTRIBUTES {
            image.set(xml, owner.get(json).unwrap_or_default());
        }
        owner.children.push(image);
    }
    Ok(())
}
