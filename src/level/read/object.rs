//! Objects and their templates.

use std::rc::Rc;

use super::Reader;
use super::element::{Element, RESAVE};
use super::tileset::unknown_gid;
use crate::assets::Location;
use crate::level::limits;
use crate::level::model::{Geometry, Gids, MapObject};
use crate::level::problem::Problem;

impl Reader {
    /// `chain` holds the templates that are being read on the way to this object.
    pub(super) fn object(
        &mut self,
        element: &Element,
        gids: &Gids,
        chain: &[&Location],
    ) -> Result<MapObject, Problem> {
        let base = match element.get("template") {
            Some(path) => self.template(element, element.file.join(path), chain)?,
            None => MapObject::default(),
        };
        let mut object = read_object_over(base, element)?;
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
    ) -> Result<MapObject, Problem> {
        if chain.contains(&&file) {
            let cause = format!("the template {file} refers to itself, in a cycle");
            return Err(instance.problem(cause, "detach the template's own object from its template"));
        }
        let known = self.templates.get(&file);
        // An object has one set of properties for each template behind it.
        if chain.len() + known.map_or(1, |object| object.properties.len()) > limits::DEPTH {
            let cause = format!("templates are nested deeper than the limit of {}", limits::DEPTH);
            return Err(instance.problem(cause, "detach some of them"));
        }
        if let Some(object) = known {
            return Ok(object.clone());
        }
        let document = self.open_reference(instance, "template", &file)?;
        let root = document.root("template")?;
        let element =
            root.child("object").ok_or_else(|| root.problem("the template holds no object", RESAVE))?;
        let gids = self.tilesets_of(&root)?;
        let object = self.object(element, &gids, &[chain, &[&file]].concat())?;
        self.templates.insert(file, object.clone());
        Ok(object)
    }
}

/// What `element` says, and for the rest what `base` says.
pub fn read_object_over(mut base: MapObject, element: &Element) -> Result<MapObject, Problem> {
    base.properties.push(Rc::new(element.properties()));
    Ok(MapObject {
        id: element.whole("id", 0..=u32::MAX)?.unwrap_or(0),
        name: element.get("name").map_or(base.name, Rc::from),
        class: element.class().map_or(base.class, Rc::from),
        position: element.pair(["x", "y"], [0.0; 2])?.map(as_in_xml),
        size: element.pair(["width", "height"], base.size)?.map(as_in_xml),
        rotation: element.number("rotation")?.map_or(base.rotation, as_in_xml),
        hidden: element.flag("visible").map_or(base.hidden, |visible| !visible),
        opacity: element.number("opacity")?.map(|it| it.clamp(0.0, 1.0) as f32).or(base.opacity),
        shape: read_shape(element)?.unwrap_or(base.shape),
        properties: base.properties,
    })
}

fn read_shape(object: &Element) -> Result<Option<Geometry>, Problem> {
    for child in &object.children {
        return Ok(Some(match child.name.as_str() {
            "ellipse" => Geometry::Ellipse,
            "capsule" => Geometry::Capsule,
            "point" => Geometry::Point,
            "polygon" => Geometry::Polygon(read_points(object, child)?),
            "polyline" => Geometry::Polyline(read_points(object, child)?),
            "text" => Geometry::Text(child.text.replace("\r\n", "\n").into()),
            _ => continue,
        }));
    }
    Ok(None)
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
