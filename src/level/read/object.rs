//! Objects and their templates.

use std::rc::Rc;

use super::Reader;
use super::element::{Element, RESAVE};
use super::faults::{Fault, Need};
use super::tileset::unknown_gid;
use crate::assets::Location;
use crate::level::limits;
use crate::level::model::{Geometry, Gids, MapObject, Text, is_scenery};
use crate::level::problem::Problem;

impl Reader {
    /// An object of a layer, or none if it cannot be read.
    pub(super) fn placed_object(
        &mut self,
        element: &Element,
        gids: &Gids,
        is_layer_visible: bool,
    ) -> Option<MapObject> {
        // Only its class tells that it has no role: anything else may come from what could not be read.
        let need = |class: &str, is_hidden: bool| match is_scenery(class) {
            true if is_hidden || !is_layer_visible => Need::Nothing,
            true => Need::Picture,
            false => Need::Gameplay,
        };
        match self.object(element, gids, &[]) {
            Ok(object) => {
                if let Geometry::Tile(placed) = object.shape {
                    self.need_tile(placed.tile, need(&object.class, object.hidden));
                }
                Some(object)
            }
            Err(fault) => {
                let is_hidden = element.flag("visible") == Some(false);
                self.faults.add(&fault, need(element.class().unwrap_or_default(), is_hidden));
                None
            }
        }
    }

    /// `chain` holds the templates that are being read on the way to this object.
    fn object(&mut self, element: &Element, gids: &Gids, chain: &[&Location]) -> Result<MapObject, Fault> {
        let base = match element.get("template") {
            Some(path) => self.template(element, element.file.join(path), chain)?,
            None => MapObject::default(),
        };
        let mut object = self.object_over(base, element)?;
        if let Some(gid) = element.whole("gid", 0..=u32::MAX)?.filter(|gid| gid & Gids::NUMBER != 0) {
            object.shape = Geometry::Tile(self.known_tile(gids, gid).ok_or_else(|| {
                let (cause, fix) = unknown_gid(gid);
                element.problem(format!("in {}, {cause}", element.title()), fix)
            })?);
        }
        Ok(object)
    }

    fn template(
        &mut self,
        instance: &Element,
        file: Location,
        chain: &[&Location],
    ) -> Result<MapObject, Fault> {
        if chain.contains(&&file) {
            let cause = format!("the template {file} refers to itself, in a cycle");
            return Err(instance.problem(cause, "detach the template's own object from its template").into());
        }
        let known = self.templates.get(&file).cloned().transpose()?;
        // An object has one set of properties for each template behind it.
        if chain.len() + known.as_ref().map_or(1, |object| object.properties.len()) > limits::DEPTH {
            let cause = format!("templates are nested deeper than the limit of {}", limits::DEPTH);
            return Err(instance.problem(cause, "detach some of them").into());
        }
        if let Some(object) = known {
            return Ok(object);
        }
        let object = self.read_template(instance, &file, chain);
        self.templates.insert(file, object.clone());
        object
    }

    fn read_template(
        &mut self,
        instance: &Element,
        file: &Location,
        chain: &[&Location],
    ) -> Result<MapObject, Fault> {
        let document = self.open_reference(instance, "template", file)?;
        let root = document.root("template")?;
        super::ignored::advise(&root, &mut self.ignored);
        let element =
            root.child("object").ok_or_else(|| root.problem("the template holds no object", RESAVE))?;
        let gids = self.tilesets_of(&root)?;
        self.object(element, &gids, &[chain, &[file]].concat())
    }

    /// What `element` says, and for the rest what `base` says.
    pub(super) fn object_over(
        &mut self,
        mut base: MapObject,
        element: &Element,
    ) -> Result<MapObject, Problem> {
        base.properties.push(Rc::new(element.properties()));
        let opacity = self.faults.cosmetic(element.number("opacity"));
        Ok(MapObject {
            id: element.whole("id", 0..=u32::MAX)?.unwrap_or(0),
            name: element.get("name").map_or(base.name, Rc::from),
            class: element.class().map_or(base.class, Rc::from),
            position: element.pair(["x", "y"], [0.0; 2])?.map(as_in_xml),
            size: element.pair(["width", "height"], base.size)?.map(as_in_xml),
            rotation: element.number("rotation")?.map_or(base.rotation, as_in_xml),
            hidden: element.flag("visible").map_or(base.hidden, |visible| !visible),
            opacity: opacity.map(|it| it.clamp(0.0, 1.0) as f32).or(base.opacity),
            shape: read_shape(element)?.unwrap_or(base.shape),
            properties: base.properties,
        })
    }
}

fn read_shape(object: &Element) -> Result<Option<Geometry>, Problem> {
    for child in &object.children {
        return Ok(Some(match child.name.as_str() {
            "ellipse" => Geometry::Ellipse,
            "capsule" => Geometry::Capsule,
            "point" => Geometry::Point,
            "polygon" => Geometry::Polygon(read_points(object, child)?),
            "polyline" => Geometry::Polyline(read_points(object, child)?),
            "text" => Geometry::Text(read_text(child).into()),
            _ => continue,
        }));
    }
    Ok(None)
}

/// A style that is absent or cannot be read is Tiled's default.
fn read_text(text: &Element) -> Text {
    let alignment = |name| match text.get(name) {
        Some("center") => 0.5,
        Some("right" | "bottom") => 1.0,
        _ => 0.0,
    };
    Text {
        words: text.text.replace("\r\n", "\n").into(),
        font_size: text.number("pixelsize").ok().flatten().unwrap_or(16.0),
        alignment: ["halign", "valign"].map(alignment),
        wraps: text.flag("wrap").unwrap_or(false),
        colour: text.colour("color").ok().flatten().unwrap_or([0, 0, 0, 255]),
    }
}

fn read_points(object: &Element, shape: &Element) -> Result<Rc<[[f64; 2]]>, Problem> {
    let pairs = shape.get("points").unwrap_or_default().split_ascii_whitespace();
    if pairs.clone().nth(limits::POINTS).is_some() {
        let cause = format!("{} has more points than the limit of {}", object.title(), limits::POINTS);
        return Err(object.problem(cause, "split it into several objects"));
    }
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok([object.parse_number("x of a point", x)?, object.parse_number("y of a point", y)?].map(as_in_xml))
    };
    pairs.map(point).collect()
}

/// Tiled keeps six digits in XML and all of them in JSON; a map must play the same in both.
fn as_in_xml(number: f64) -> f64 {
    if number.fract() == 0.0 { number } else { format!("{number:.5e}").parse().unwrap_or(number) }
}
