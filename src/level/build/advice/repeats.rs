//! Things that are there twice, as after a stray Duplicate.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::build::Source;
use crate::level::build::roles::is_terrain;
use crate::level::build::settings::path_property;
use crate::level::model::Map;
use crate::level::problem::{Findings, Place, Problem};
use crate::sim::geometry::TILE;
use crate::sim::objects::checkpoint::ORDER;
use crate::sim::{Class, Form, Item, Rect};

/// Of the unlike things in one spot, each is compared with only so many.
const MOST_COMPARED: usize = 16;

pub fn advise(findings: &mut Findings, map: &Map, items: &[(Item, Source)]) {
    let named = |source: &Source| match source.place(map) {
        Place::Object { id, .. } => format!("object {id}"),
        place => format!("the one at {place}"),
    };
    let of_class = |class| items.iter().filter(move |(item, _)| item.class == class);

    let (mut spots, mut copies) = (FxHashMap::<_, Vec<&(Item, Source)>>::default(), FxHashSet::default());
    findings.advise_of(items.iter().filter(|(item, _)| !is_terrain(item.class)), |file, placed| {
        let (item, source) = placed;
        let Rect { min, max } = item.bounds();
        let spot = spots.entry((item.class, min, max)).or_default();
        let Some((_, first)) = spot.iter().take(MOST_COMPARED).find(|(other, _)| is_copy(item, other)) else {
            spot.push(placed);
            return None;
        };
        copies.insert(*source);
        let cause = format!("this {} lies exactly on another, {}", item.class.name(), named(first));
        Some(Problem::new(file, source.place(map), cause, "delete one of them, or move it"))
    });

    // Parallel branches share an order, but one that all share, as copies do, orders nothing.
    let order = |item: &Item| item.settings.number(&ORDER);
    let is_ordered = |(item, source): &&(Item, Source)| order(item) > 0.0 && !copies.contains(source);
    let ordered = Vec::from_iter(of_class(Class::Checkpoint).filter(is_ordered));
    if let [(first, first_source), others @ ..] = &ordered[..]
        && others.iter().all(|(item, _)| order(item) == order(first))
    {
        findings.advise_of(others.iter(), |file, (item, source)| {
            let cause = format!(
                "this checkpoint has order {}, as {} has, so either takes over from the other",
                order(item),
                named(first_source)
            );
            Some(Problem::new(file, source.place(map), cause, "number the checkpoints along the route"))
        });
    }

    // Exits that touch, as painted tiles do, are one door.
    let mut door: Option<(Rect, &Source)> = None;
    findings.advise_of(of_class(Class::Exit), |file, (item, source)| {
        let (extent, first) = door.get_or_insert((item.bounds(), source));
        if extent.grown(TILE / 2, TILE / 2).overlaps(item.bounds()) {
            *extent = extent.union(item.bounds());
            return None;
        }
        let cause =
            format!("the map already has an exit, {}, and the first that she touches ends it", named(first));
        Some(Problem::new(file, source.place(map), cause, "delete one of them, unless both are meant"))
    });
}

/// For two of one class and extent. Movers that differ only in their properties soon part.
fn is_copy(item: &Item, other: &Item) -> bool {
    let stays_alone = item.class.spec().form == Form::Icon && path_property(item.class).is_none();
    stays_alone || (&item.settings, &item.path) == (&other.settings, &other.path)
}
