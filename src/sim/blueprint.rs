//! A level's gameplay content as plain data: what a map is turned into, and a stage is built from.

use std::borrow::Cow;

use super::class::Settings;
use super::geometry::{Point, Rect};
use super::objects::Kind;
use super::{Changes, Class, Rules, Tuning};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blueprint {
    /// The left and right edges are walls, the top is open, and below the bottom is death.
    pub bounds: Rect,
    pub items: Vec<Item>,
    /// What its pack and its map ask for.
    pub tuning: Changes,
}

/// One object of a map, or one tile or merged block of tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub class: Class,
    pub outline: Outline,
    pub settings: Settings,
    pub path: Option<Path>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    /// The bottom centre of an object of its class's usual size.
    Point(Point),
    Rect(Rect),
    /// Convex or concave, wound either way.
    Polygon(Vec<Point>),
}

/// The line that a moving object follows, in map coordinates. Only its shape matters: the object
/// starts where it was placed and moves as the line does from its first point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub points: Vec<Point>,
    /// A closed path is followed round and round; an open one there and back.
    pub closed: bool,
}

impl Blueprint {
    pub fn new(bounds: Rect, items: Vec<Item>) -> Self {
        Self { bounds, items, tuning: Changes::default() }
    }

    /// The tuning that it is meant to be played with.
    pub fn standard_under(&self, rules: Rules) -> Tuning {
        let default = Tuning::under(rules);
        if rules.levels_have_tuning() { self.tuning.on(&default) } else { default }
    }
}

impl Item {
    pub fn new(class: Class, outline: Outline) -> Self {
        Self { class, outline, settings: Settings::default(), path: None }
    }

    /// As `rules` know it: none if its class came later, and without the properties that did.
    pub fn under(&self, rules: Rules) -> Option<Cow<'_, Self>> {
        let mut item = Cow::Borrowed(self);
        for property in self.class.spec().properties.iter().filter(|property| property.since > rules) {
            item.to_mut().settings.set(property, property.default_value());
        }
        self.class.exists_under(rules).then_some(item)
    }

    pub fn affects_play(&self) -> bool {
        self.class == Class::Spawn || Kind::of(self).is_some()
    }

    pub fn bounds(&self) -> Rect {
        match &self.outline {
            Outline::Point(feet) => {
                let size = self.class.spec().size;
                Rect::standing(*feet, size.x, size.y)
            }
            Outline::Rect(rect) => *rect,
            Outline::Polygon(points) => Rect::around(points.iter().copied()),
        }
    }
}
