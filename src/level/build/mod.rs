//! The map model to a [`Blueprint`]: who plays which role, with what shape and settings.

mod advice;
mod figure;
mod links;
mod merge;
mod objects;
mod paths;
mod roles;
mod settings;
mod spelling;
mod things;
mod tiles;

use self::figure::Figure;
use self::paths::Paths;
pub use self::roles::is_terrain;
use self::spelling::Speller;
use self::things::Thing;
use super::limits;
use super::model::{LayerContent, Map, MapLayer};
use super::problem::{Findings, Place};
use crate::sim::geometry::TILE;
use crate::sim::{Blueprint, Class, Item, Outline, Point, Rect, Value};

/// The cell or object that an item was made from. A merged block names its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Cell { layer: usize, tile: [i32; 2] },
    Object { layer: usize, index: usize },
}

impl Source {
    const fn layer(self) -> usize {
        let (Self::Cell { layer, .. } | Self::Object { layer, .. }) = self;
        layer
    }

    pub fn place(self, map: &Map) -> Place {
        match self {
            Self::Cell { layer, tile } => Place::Cell { layer: map.layers[layer].name.clone(), tile },
            Self::Object { layer, index } => {
                let object = &map.layers[layer].objects()[index];
                let tile = map.in_tiles(object.position).map(|tiles| tiles.floor() as i32);
                Place::Object { layer: map.layers[layer].name.clone(), id: object.id, tile }
            }
        }
    }
}

struct Builder<'m, 'f> {
    map: &'m Map,
    findings: &'f mut Findings,
    paths: Paths<'m>,
    things: Vec<Thing<'m>>,
    items: Vec<(Item, Source)>,
    bytes: usize,
}

/// The items would pass the limit on memory.
struct TooIntricate;

/// The blueprint, and the source of each of its items. It is sound only if no error was found.
pub fn blueprint(map: &Map, findings: &mut Findings) -> (Blueprint, Vec<Source>) {
    let mut builder =
        Builder { map, findings, paths: Paths::new(map), things: Vec::new(), items: Vec::new(), bytes: 0 };
    if builder.add_tiles().and_then(|()| builder.add_objects()).is_err() {
        let cause =
            format!("its separate pieces need more memory than the limit of {} MB", limits::MEGABYTES);
        findings.error(&Place::File, cause, "paint larger blocks of terrain, or split the map");
        return Default::default();
    }
    builder.link_rivals();
    builder.check_spelling();
    let bounds = builder.bounds();
    builder.check_reach(bounds);
    builder.check_ends(bounds);
    if builder.findings.seeks_advice {
        advice::give(builder.findings, map, &builder.things, &builder.items, &builder.paths);
    }
    let (items, sources) = builder.items.into_iter().unzip();
    (Blueprint::new(bounds, items), sources)
}

impl Builder<'_, '_> {
    fn push(&mut self, item: Item, source: Source) -> Result<(), TooIntricate> {
        let corners = if let Outline::Polygon(points) = &item.outline { points.len() } else { 0 };
        let points = corners + item.path.as_ref().map_or(0, |path| path.points.len());
        let settings = item.settings.changed().iter().map(|setting| match &setting.1 {
            Value::Text(text) | Value::Signal(text) => size_of_val(setting) + text.len(),
            _ => size_of_val(setting),
        });
        self.spend(size_of::<(Item, Source)>() + points * size_of::<Point>() + settings.sum::<usize>())?;
        self.items.push((item, source));
        Ok(())
    }

    const fn spend(&mut self, bytes: usize) -> Result<(), TooIntricate> {
        self.bytes += bytes;
        if self.bytes > limits::MEGABYTES << 20 { Err(TooIntricate) } else { Ok(()) }
    }

    /// Also puts the things in order of layer.
    fn check_spelling(&mut self) {
        self.things.sort_by_key(|thing| thing.source.layer());
        let (speller, earlier) = (Speller::new(&self.things), self.findings.warnings.len());
        for (index, layer) in self.map.layers.iter().enumerate() {
            let things = on_layer(&self.things, index);
            speller.check_layer(self.findings, layer, things);
            things.iter().for_each(|thing| speller.check(self.findings, thing));
        }
        // A misspelt class may explain an error, and the screen has room for only the first warnings.
        self.findings.warnings.rotate_left(earlier);
    }

    fn bounds(&mut self) -> Rect {
        let map = self.map;
        if !map.infinite {
            return Rect::from_tiles(0.0, 0.0, map.size[0] as f32, map.size[1] as f32);
        }
        let drawn = map.layers.iter().filter_map(|layer| extent(map, layer));
        let used = drawn.chain(self.items.iter().map(|(item, _)| item.bounds())).reduce(Rect::union);
        let used = used.unwrap_or_default();
        let floor = |units: i32| units.div_euclid(TILE) * TILE;
        let bounds = Rect::new(
            Point::new(floor(used.min.x), floor(used.min.y)),
            Point::new(-floor(-used.max.x), -floor(-used.max.y)),
        );
        let bounds = bounds.union(Rect::new(bounds.min, bounds.min + Point::new(TILE, TILE)));
        let (width, height) = (bounds.width() / TILE, bounds.height() / TILE);
        if width.max(height) > limits::SIDE as i32 {
            let cause =
                format!("the map spans {width} x {height} tiles, past the limit of {} a side", limits::SIDE);
            self.findings.error(
                &Place::File,
                cause,
                "remove the tiles and objects that lie far from the rest",
            );
        }
        bounds
    }

    fn check_reach(&mut self, bounds: Rect) {
        let [margin, farthest] = [limits::SIDE, limits::REACH].map(|tiles| tiles as i32 * TILE);
        let (near_map, near_origin) =
            (bounds.grown(margin, margin), Rect::default().grown(farthest, farthest));
        for (item, source) in &self.items {
            let path = item.path.iter().map(|path| Rect::around(path.points.iter().copied()));
            let extent = path.fold(item.bounds(), Rect::union);
            let limit = if !near_map.contains(extent) {
                format!("{} tiles from the map", limits::SIDE)
            } else if !near_origin.contains(extent) {
                format!("{} tiles from the origin", limits::REACH)
            } else {
                continue;
            };
            let cause = format!("this {} reaches past the limit of {limit}", item.class.name());
            self.findings.error(&source.place(self.map), cause, "move it closer, or make it smaller");
        }
    }

    fn check_ends(&mut self, bounds: Rect) {
        let mut spawns = self.items.iter().filter(|(item, _)| item.class == Class::Spawn);
        let first = spawns.next();
        match first.map(|(spawn, source)| (spawn.bounds().bottom_centre(), source)) {
            None => {
                let fix = "add a point object of class \"spawn\" where the player's feet should start";
                self.findings.unplayable(&Place::File, "the map has no spawn", fix);
            }
            Some((feet, source))
                if feet.x < bounds.min.x || feet.x > bounds.max.x || feet.y > bounds.max.y =>
            {
                self.findings.error(
                    &source.place(self.map),
                    "the spawn is outside the map",
                    "move it inside",
                );
            }
            Some(_) => {}
        }
        let used = first.map_or(Place::File, |(_, source)| source.place(self.map));
        for (_, source) in spawns {
            let cause = "the map already has a spawn, so this one is not used";
            let fix =
                format!("remove it, or make it a checkpoint; or to start here, change the other: {used}");
            self.findings.warning(&source.place(self.map), cause, fix);
        }
        let mut has_spawn = false;
        self.items.retain(|(item, _)| item.class != Class::Spawn || !std::mem::replace(&mut has_spawn, true));
        if !self.items.iter().any(|(item, _)| item.class == Class::Exit) {
            let cause = "the map has no exit, so it cannot be finished";
            self.findings.warning(&Place::File, cause, "add an object of class \"exit\"");
        }
    }
}

/// `things` are in order of layer.
fn on_layer<'t, 'm>(things: &'t [Thing<'m>], layer: usize) -> &'t [Thing<'m>] {
    let before = |layer: usize| things.partition_point(|thing| thing.source.layer() < layer);
    &things[before(layer)..before(layer + 1)]
}

/// The rectangle around a layer's cells or objects, if it has any.
fn extent(map: &Map, layer: &MapLayer) -> Option<Rect> {
    let unmoved = if let LayerContent::Tiles(grid) = &layer.content {
        grid.cells().map(|([x, y], _)| Rect::from_tiles(x as f32, y as f32, 1.0, 1.0)).reduce(Rect::union)
    } else {
        layer
            .objects()
            .iter()
            .map(|object| Rect::around(Figure::of(map, object).snapped(map)))
            .reduce(Rect::union)
    };
    Some(unmoved?.moved(figure::snap(map, layer.style.offset)))
}
