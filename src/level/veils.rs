//! A level's veils. Pieces that touch are one veil, and fade together.

use rustc_hash::FxHashSet;

use super::limits;
use super::scenery::Scenery;
use crate::sim::objects::veil::{LOOK, TELL};
use crate::sim::{Blueprint, Class, Outline, Point, Rect};

#[derive(Clone, Debug)]
pub struct Veil {
    pub bounds: Rect,
    pub pieces: Vec<VeilPiece>,
}

#[derive(Clone, Debug)]
pub struct VeilPiece {
    /// Its index in the blueprint.
    pub item: usize,
    pub bounds: Rect,
    pub corners: Vec<Point>,
    /// None if the map gives it a picture.
    pub passes_for: Option<Class>,
    pub tell: Option<Tell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tell {
    Draught,
    Crack,
}

impl Veil {
    pub fn all(blueprint: &Blueprint, scenery: &Scenery) -> Vec<Self> {
        let (mut loose, mut veils) = (pieces(blueprint, scenery), Vec::new());
        while let Some(first) = loose.pop() {
            let (mut bounds, mut pieces, mut next) = (first.bounds, vec![first], 0);
            while let Some(piece) = pieces.get(next).map(|piece| piece.bounds) {
                // Two that meet only at a corner stay apart.
                let touches =
                    |other: Rect| piece.grown(1, 0).overlaps(other) || piece.grown(0, 1).overlaps(other);
                pieces.extend(loose.extract_if(.., |other| touches(other.bounds)));
                (bounds, next) = (bounds.union(piece), next + 1);
            }
            veils.push(Self { bounds, pieces });
        }
        veils
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        self.bounds.overlaps(area) && self.pieces.iter().any(|piece| piece.overlaps(area))
    }
}

impl VeilPiece {
    pub fn overlaps(&self, area: Rect) -> bool {
        let crosses = |[from, to]: [Point; 2]| {
            let sides = area.corners().map(|corner| side_of(from, to, corner));
            Rect::around([from, to]).overlaps(area) && sides.contains(&1) && sides.contains(&-1)
        };
        self.bounds.overlaps(area) && (self.contains(area.centre()) || self.sides().any(crosses))
    }

    pub fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(from, to)| [*from, *to])
    }

    fn contains(&self, point: Point) -> bool {
        let is_to_the_right = |[from, to]: &[Point; 2]| {
            (from.y <= point.y) != (to.y <= point.y) && (side_of(*from, *to, point) > 0) == (to.y > from.y)
        };
        self.sides().filter(is_to_the_right).count() % 2 == 1
    }
}

/// 1 or -1 for the two sides of a line, and 0 on it.
fn side_of(from: Point, to: Point, point: Point) -> i64 {
    let (along, aside) = (to - from, point - from);
    (i64::from(along.x) * i64::from(aside.y) - i64::from(along.y) * i64::from(aside.x)).signum()
}

fn pieces(blueprint: &Blueprint, scenery: &Scenery) -> Vec<VeilPiece> {
    let own_pictures =
        scenery.sprites().filter(|sprite| scenery.tiles[sprite.cell.tile as usize].dress.is_none());
    let pictured: FxHashSet<usize> = own_pictures.filter_map(|sprite| sprite.item).collect();
    let veils = blueprint.items.iter().enumerate().filter(|(_, item)| item.class == Class::Veil);
    let pieces = veils.take(limits::VEIL_PIECES).map(|(index, item)| VeilPiece {
        item: index,
        bounds: item.bounds(),
        corners: match &item.outline {
            Outline::Polygon(corners) => corners.clone(),
            Outline::Point(_) | Outline::Rect(_) => item.bounds().corners().into(),
        },
        passes_for: (!pictured.contains(&index))
            .then(|| if item.settings.word(&LOOK) == "ice" { Class::Ice } else { Class::Solid }),
        tell: match item.settings.word(&TELL) {
            "draught" => Some(Tell::Draught),
            "crack" => Some(Tell::Crack),
            _ => None,
        },
    });
    pieces.collect()
}
