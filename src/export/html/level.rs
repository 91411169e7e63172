//! A blueprint as SVG. `symbols.svg` has the figures and patterns, and `page.css` the colours.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::markup::{each, pair, pixels};
use crate::sim::geometry::TILE;
use crate::sim::objects::{Kind, Object};
use crate::sim::{Blueprint, Class, Direction, Form, Item, Outline, Point, Rect, Stage};

/// From back to front.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Area,
    Solid,
    Other,
}

impl Depth {
    fn of(class: Class) -> Self {
        match class.spec().form {
            Form::Area => Self::Area,
            Form::Terrain if class == Class::Solid => Self::Solid,
            Form::Terrain | Form::Line | Form::Block | Form::Icon => Self::Other,
        }
    }
}

/// All that can come into `region`. Areas of one CSS class share a path, which keeps a huge level light.
pub fn draw(blueprint: &Blueprint, stage: &Stage, region: Rect) -> String {
    let objects: FxHashMap<usize, &Object> =
        stage.objects().filter_map(|(_, object)| Some((object.item?, object))).collect();
    let (mut areas, mut figures) = (BTreeMap::<(Depth, &str), String>::new(), String::new());
    for (index, item) in blueprint.items.iter().enumerate() {
        let (object, bounds) = (objects.get(&index), item.bounds());
        let (kind, travel) = (object.map(|it| it.kind), object.map(|it| it.travel()).unwrap_or_default());
        if let Some(Kind::Cannon(cannon)) = kind {
            let line = [0, cannon.reach].map(|far| cannon.muzzle + cannon.direction.by(far));
            if cannon.lane().overlaps(region) {
                areas.entry((Depth::Other, "fire")).or_default().push_str(&format!("M{}", each(line, pair)));
            }
        }
        if !Rect::new(bounds.min + travel.min, bounds.max + travel.max).overlaps(region) {
            continue;
        }
        if let Some(track) = object.and_then(|object| object.track.as_ref()) {
            let corners = each(track.corners(), |offset| pair(bounds.centre() + offset));
            areas.entry((Depth::Other, "track")).or_default().push_str(&format!("M{corners}"));
        }
        if is_figure(item.class) {
            figures += &figure(item.class, bounds, kind);
        } else {
            areas
                .entry((Depth::of(item.class), css_class(item.class, kind)))
                .or_default()
                .push_str(&outline(item, kind));
        }
    }
    each(areas, |((_, css_class), path)| format!(r#"<path class="{css_class}" d="{path}"/>"#)) + &figures
}

/// A sample of each class that the level has.
pub fn key(blueprint: &Blueprint) -> String {
    let used = Class::ALL.iter().filter(|class| blueprint.items.iter().any(|item| item.class == **class));
    each(used, |class| {
        let sample = if is_figure(*class) {
            figure(*class, Rect::from_tiles(0.0, 0.0, 1.0, 1.0), None)
        } else if class.spec().form == Form::Line {
            format!(r#"<path class="{}" d="M0,6 8,2"/>"#, class.name())
        } else {
            format!(r#"<path class="{}" d="M0,0H8V8H0Z"/>"#, class.name())
        };
        format!(r#"<li><svg class="mark" viewBox="0 0 8 8">{sample}</svg>{}</li>"#, class.name())
    })
}

fn is_figure(class: Class) -> bool {
    class.spec().form == Form::Icon
}

fn css_class(class: Class, kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Flip(flip)) if flip.is_blue => "flip blue",
        Some(Kind::Conveyor(belt)) if belt.pace < 0 => "conveyor left",
        Some(Kind::Wind(wind)) if wind.pace < 0 => "wind left",
        _ => class.name(),
    }
}

fn figure(class: Class, bounds: Rect, kind: Option<Kind>) -> String {
    let turn = match kind {
        Some(Kind::Spring(spring)) => degrees_from_up(spring.direction),
        Some(Kind::Cannon(cannon)) => degrees_from_up(cannon.direction) - 90,
        _ => 0,
    };
    let [x, y, width, height] = [bounds.min.x, bounds.min.y, bounds.width(), bounds.height()].map(pixels);
    let (name, centre) = (class.name(), pair(bounds.centre()));
    format!(
        r##"<use href="#a-{name}" x="{x}" y="{y}" width="{width}" height="{height}" transform="rotate({turn},{centre})"/>"##
    )
}

const fn degrees_from_up(direction: Direction) -> i32 {
    match direction {
        Direction::Up => 0,
        Direction::Right => 90,
        Direction::Down => 180,
        Direction::Left => 270,
    }
}

fn outline(item: &Item, kind: Option<Kind>) -> String {
    let bounds = item.bounds();
    let corners = match (&item.outline, kind) {
        (Outline::Polygon(points), _) => clockwise(points),
        (_, Some(Kind::Hazard(hazard))) if let Some(way) = hazard.points => teeth(bounds, way),
        (_, Some(Kind::Oneway)) => {
            Rect::new(bounds.min, Point::new(bounds.max.x, bounds.min.y + 3 * TILE / 8)).corners().into()
        }
        _ => bounds.corners().into(),
    };
    format!("M{}Z", each(corners, pair))
}

/// Shapes wound opposite ways would cut holes in each other where they overlap.
fn clockwise(points: &[Point]) -> Vec<Point> {
    let sides = points.iter().zip(points.iter().cycle().skip(1));
    let area: i64 =
        sides.map(|(a, b)| i64::from(a.x) * i64::from(b.y) - i64::from(b.x) * i64::from(a.y)).sum();
    if area < 0 { points.iter().rev().copied().collect() } else { points.to_vec() }
}

fn teeth(Rect { min, max }: Rect, way: Direction) -> Vec<Point> {
    let (from, to, [base, tip]) = match way {
        Direction::Up => (min.x, max.x, [max.y, min.y]),
        Direction::Down => (min.x, max.x, [min.y, max.y]),
        Direction::Left => (min.y, max.y, [max.x, min.x]),
        Direction::Right => (min.y, max.y, [min.x, max.x]),
    };
    let steps = 2 * i64::from(((to - from) / (TILE / 2)).max(1));
    let corner = |step: i64| {
        let along = from + (i64::from(to - from) * step / steps) as i32;
        let across = if step % 2 == 0 { base } else { tip };
        if way.is_horizontal() { Point::new(across, along) } else { Point::new(along, across) }
    };
    clockwise(&(0..=steps).map(corner).collect::<Vec<_>>())
}
