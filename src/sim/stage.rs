//! A level ready to simulate: its objects and colliders, built once and shared.

use super::collision::{Footprint, Geometry};
use super::geometry::TILE;
use super::objects::{Announcers, Object, cannon, toy};
use super::signal::Wiring;
use super::{Blueprint, Class, Item, ObjectId, Outline, Point, Rect, Rules, Tuning, facing};

/// The side walls reach further up and down than any tuning can send her.
const WALL_REACH: i32 = 8192 * TILE;

pub struct Stage {
    pub rules: Rules,
    /// See [`Blueprint::standard_under`].
    pub standard: Tuning,
    pub bounds: Rect,
    pub spawn: Point,
    /// See [`Blueprint::gameplay_hash`].
    pub hash: u64,
    objects: Vec<Object>,
    /// Chasers span the level, so they are kept out of the tree.
    pub chasers: Vec<ObjectId>,
    pub has_flip_blocks: bool,
    pub wiring: Wiring,
    pub(super) announcers: Announcers,
    pub geometry: Geometry,
    leftward_starts: Vec<Point>,
}

impl Stage {
    pub fn new(blueprint: &Blueprint) -> Self {
        Self::under(blueprint, Rules::TODAY)
    }

    /// With no spawn in the blueprint, she starts in its top left corner.
    pub fn under(blueprint: &Blueprint, rules: Rules) -> Self {
        let bounds = blueprint.bounds;
        let walls = side_walls(bounds);
        let known: Vec<_> = blueprint.items.iter().map(|item| item.under(rules)).collect();
        let mut items: Vec<(Option<usize>, &Item)> = known
            .iter()
            .enumerate()
            .filter_map(|(index, item)| Some((Some(index), item.as_deref()?)))
            .collect();
        // Equal content plays the same, whatever order the map lists it in.
        items.sort_by_cached_key(|(_, item)| (item.class, item.bounds(), item.digest()));
        let spawn = items.iter().find(|(_, item)| item.class == Class::Spawn);
        let spawn =
            spawn.map_or(bounds.min + Point::new(TILE, TILE), |(_, item)| item.bounds().bottom_centre());
        items.extend(walls.iter().map(|wall| (None, wall)));

        let (mut objects, items): (Vec<Object>, Vec<&Item>) =
            items.into_iter().filter_map(|(index, item)| Some((Object::new(item, index)?, item))).unzip();
        let mut outlines: Vec<Outline> =
            objects.iter().zip(&items).map(|(it, item)| it.outline(item)).collect();
        if objects.iter().any(toy::needs_patrol) {
            let terrain = geometry_of(bounds, rules, &objects, &outlines, toy::bounds_patrols);
            objects
                .iter_mut()
                .filter(|object| toy::needs_patrol(object))
                .for_each(|it| toy::patrol(it, &terrain, rules));
        }
        if objects.iter().any(|object| object.class == Class::Cannon) {
            let walls = geometry_of(bounds, rules, &objects, &outlines, cannon::stops_corks);
            for (gun, outline) in
                objects.iter_mut().zip(&mut outlines).filter(|(it, _)| it.class == Class::Cannon)
            {
                cannon::aim(gun, &walls);
                *outline = Outline::Rect(gun.bounds);
            }
        }
        let wiring = Wiring::new(&mut objects, &items);
        let is_chaser = |object: &Object| object.class == Class::Chaser;
        let geometry = geometry_of(bounds, rules, &objects, &outlines, |_, object| !is_chaser(object));
        Self {
            rules,
            standard: blueprint.standard_under(rules),
            bounds,
            spawn,
            hash: blueprint.gameplay_hash_under(rules),
            chasers: numbered(&objects).filter(|(_, object)| is_chaser(object)).map(|(id, _)| id).collect(),
            has_flip_blocks: objects.iter().any(|object| object.class == Class::Flip),
            leftward_starts: facing::leftward_starts(&blueprint.items, &objects, &geometry),
            announcers: Announcers::among(numbered(&objects)),
            wiring,
            geometry,
            objects,
        }
    }

    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[id.index()]
    }

    pub fn objects(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        numbered(&self.objects)
    }

    pub fn objects_of(&self, class: Class) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.objects().filter(move |(_, object)| object.class == class)
    }

    /// Where her feet are after a death.
    pub fn restart_point(&self, checkpoint: Option<ObjectId>) -> Point {
        checkpoint.map_or(self.spawn, |id| self.object(id).bounds.bottom_centre())
    }

    /// The first whose [`Self::restart_point`] is `wanted`.
    pub fn checkpoint_at(&self, wanted: impl Fn(Point) -> bool) -> Option<ObjectId> {
        self.objects_of(Class::Checkpoint).map(|(id, _)| id).find(|id| wanted(self.restart_point(Some(*id))))
    }

    /// Whether she looks left on appearing at `feet`.
    pub(super) fn starts_leftward(&self, feet: Point) -> bool {
        self.leftward_starts.binary_search(&feet).is_ok()
    }

    pub fn is_below(&self, body: Rect) -> bool {
        body.min.y > self.bounds.max.y
    }
}

fn numbered(objects: &[Object]) -> impl Iterator<Item = (ObjectId, &Object)> {
    objects.iter().enumerate().map(|(index, object)| (ObjectId::new(index), object))
}

fn side_walls(bounds: Rect) -> [Item; 2] {
    [bounds.min.x - 4 * TILE, bounds.max.x].map(|left| {
        let top = Point::new(left, bounds.min.y - WALL_REACH);
        let bottom = Point::new(left + 4 * TILE, bounds.max.y + WALL_REACH);
        Item::new(Class::Solid, Outline::Rect(Rect::new(top, bottom)))
    })
}

fn geometry_of(
    bounds: Rect,
    rules: Rules,
    objects: &[Object],
    outlines: &[Outline],
    wanted: impl Fn(ObjectId, &Object) -> bool,
) -> Geometry {
    let footprints = numbered(objects).filter(|(id, object)| wanted(*id, object)).map(|(id, object)| {
        Footprint { object: id, outline: outlines[id.index()].clone(), travel: object.travel() }
    });
    Geometry::new(bounds.min, rules, footprints)
}
