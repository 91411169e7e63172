//! Finds the line that a `path` property refers to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::figure::Figure;
use super::settings::{Sources, path_property};
use crate::level::model::{Geometry, Map, MapLayer, MapObject};
use crate::level::problem::{Findings, Place, quoted};
use crate::sim::{Class, Path, PropertyKind};

pub struct Paths<'m> {
    by_id: FxHashMap<u32, (&'m MapLayer, &'m MapObject)>,
    by_name: FxHashMap<&'m str, (&'m MapLayer, &'m MapObject)>,
    /// By address, since the objects of old maps have no ids.
    used: FxHashSet<*const MapObject>,
}

impl<'m> Paths<'m> {
    pub fn new(map: &'m Map) -> Self {
        let objects =
            || map.layers.iter().flat_map(|layer| layer.objects().iter().map(move |object| (layer, object)));
        // A line has its name before an ellipse does, which once could not be a path.
        let of_shape = |is_round: bool| {
            objects().filter(move |(_, it)| is_line(it) && matches!(it.shape, Geometry::Ellipse) == is_round)
        };
        let lines = of_shape(false).chain(of_shape(true));
        Self {
            by_id: objects().map(|found| (found.1.id, found)).collect(),
            by_name: lines.rev().map(|found| (found.1.name.trim(), found)).collect(),
            used: FxHashSet::default(),
        }
    }

    pub fn find(&self, reference: &str) -> Option<(&'m MapLayer, &'m MapObject)> {
        let by_id = reference.parse().ok().and_then(|id| self.by_id.get(&id));
        by_id.or_else(|| self.by_name.get(reference)).copied()
    }

    /// Notes that the line which `sources` refer to is a path, and so has no role of its own.
    pub fn reserve(&mut self, class: Class, sources: &Sources) {
        let found = sources.path_reference(class).and_then(|reference| self.find(reference));
        if let Some((_, line)) = found.filter(|(_, object)| is_line(object)) {
            self.used.insert(line);
        }
    }

    pub fn is_reserved(&self, object: &MapObject) -> bool {
        self.used.contains(&std::ptr::from_ref(object))
    }

    pub fn follow(
        &mut self,
        map: &Map,
        class: Class,
        sources: &Sources,
        place: &Place,
        findings: &mut Findings,
    ) -> Option<Path> {
        let property = path_property(class)?;
        self.reserve(class, sources);
        let fault = match sources.path_reference(class).map(|reference| (reference, self.find(reference))) {
            None if property.kind == (PropertyKind::Path { required: false }) => return None,
            None => "is not set".into(),
            Some((reference, None)) => format!("is {}, but no line has that id or name", quoted(reference)),
            Some((_, Some((_, object)))) if !is_line(object) => {
                format!("is object {}, which is not a line", object.id)
            }
            Some((_, Some((layer, line)))) => {
                let figure = Figure::of_path(map, line).moved(layer.style.offset);
                match figure.snapped(map) {
                    points if points.len() > 1 => return Some(Path { points, closed: figure.closed }),
                    _ => format!("is object {}, which has no length", line.id),
                }
            }
        };
        let fix = format!(
            "draw a polyline or polygon, and choose it in an object property named {}",
            property.name
        );
        findings.error(place, format!("the {} of this {} {fault}", property.name, class.name()), fix);
        None
    }
}

const fn is_line(object: &MapObject) -> bool {
    matches!(object.shape, Geometry::Polyline(_) | Geometry::Polygon(_) | Geometry::Ellipse)
}
