//! The level's rapier2d colliders, and contacts between them and an upright box.
//!
//! Nothing is stepped: colliders and their tree are built once. A tick gathers the few nearby
//! pieces, then sweeps the box against each along one axis at a time.

mod contact;
mod mesh;
mod shapes;

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier2d::prelude::{ColliderBuilder, ColliderHandle, ColliderSet, Vector};

pub use contact::{Contact, Shape, steepest_rise};

use super::{ObjectId, Outline, Point, Rect, Rules};

/// One convex collider. A concave object has several.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub object: ObjectId,
    /// Where it is before any movement along a path.
    pub bounds: Rect,
    collider: ColliderHandle,
    /// A box is told by its bounds alone.
    pub is_box: bool,
}

/// What an object adds to the geometry.
pub struct Footprint {
    pub object: ObjectId,
    pub outline: Outline,
    /// The range of displacements that it goes through. Its leaf in the tree covers them all.
    pub travel: Rect,
}

#[derive(Default)]
pub struct Geometry {
    colliders: ColliderSet,
    tree: Bvh,
    /// By leaf of the tree.
    pieces: Vec<Piece>,
    /// Subtracted before converting to floats, which keeps them exact wherever the map lies.
    origin: Point,
}

impl Geometry {
    pub fn new(origin: Point, rules: Rules, footprints: impl Iterator<Item = Footprint>) -> Self {
        let mut geometry = Self { origin, ..Self::default() };
        let mut leaves = Vec::new();
        for Footprint { object, outline, travel } in footprints {
            for (bounds, shape) in shapes::convex_parts(&outline, rules) {
                let is_box = shape.as_cuboid().is_some();
                let collider = ColliderBuilder::new(shape).translation(geometry.aabb(bounds).center());
                let collider = geometry.colliders.insert(collider);
                geometry.pieces.push(Piece { object, bounds, collider, is_box });
                leaves.push(geometry.aabb(Rect::new(bounds.min + travel.min, bounds.max + travel.max)));
            }
        }
        geometry.tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves);
        geometry
    }

    fn aabb(&self, rect: Rect) -> Aabb {
        let vector = |point: Point| Vector::from((point - self.origin).in_tiles());
        Aabb::new(vector(rect.min), vector(rect.max))
    }

    /// Visits the pieces that can ever touch `region`, in no particular order.
    pub fn gather<'a>(&'a self, region: Rect, mut visit: impl FnMut(&'a Piece)) {
        self.tree.intersect_aabb(&self.aabb(region)).for_each(|leaf| visit(&self.pieces[leaf as usize]));
    }

    /// `piece` as it lies after moving by `offset`.
    pub fn shape(&self, piece: &Piece, offset: Point) -> Shape<'_> {
        let polygon =
            if piece.is_box { None } else { self.colliders[piece.collider].shape().as_convex_polygon() };
        Shape { bounds: piece.bounds.moved(offset), polygon }
    }

    /// The colliders and their tree, for comparing against rapier's own character controller.
    #[cfg(feature = "internals")]
    pub fn rapier_parts(&self) -> (&ColliderSet, &Bvh) {
        (&self.colliders, &self.tree)
    }
}
