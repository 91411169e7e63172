//! Finds the few things that are in view, so that a frame costs the same in a level of any size.

use macroquad::math::Rect;
use rustc_hash::FxHashMap;

/// The side of a bucket, in art pixels.
const BUCKET: f32 = 256.0;
/// Anything that would be in more buckets than this is looked at every time instead.
const MOST_BUCKETS: usize = 64;

pub struct Nearby<T> {
    things: Vec<(Rect, T)>,
    buckets: FxHashMap<(i32, i32), Vec<usize>>,
    vast: Vec<usize>,
}

fn buckets_of(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    let span = |from: f32, to: f32| (from / BUCKET).floor() as i32..=(to / BUCKET).floor() as i32;
    span(rect.top(), rect.bottom()).flat_map(move |y| span(rect.left(), rect.right()).map(move |x| (x, y)))
}

impl<T> FromIterator<(Rect, T)> for Nearby<T> {
    fn from_iter<I: IntoIterator<Item = (Rect, T)>>(things: I) -> Self {
        let things: Vec<_> = things.into_iter().collect();
        let (mut buckets, mut vast) = (FxHashMap::<_, Vec<usize>>::default(), Vec::new());
        for (index, (rect, _)) in things.iter().enumerate() {
            if buckets_of(*rect).nth(MOST_BUCKETS).is_some() {
                vast.push(index);
            } else {
                buckets_of(*rect).for_each(|bucket| buckets.entry(bucket).or_default().push(index));
            }
        }
        Self { things, buckets, vast }
    }
}

impl<T> Nearby<T> {
    /// In the order in which they were given.
    pub fn within(&self, region: Rect) -> impl Iterator<Item = &T> {
        let listed = buckets_of(region).filter_map(|bucket| self.buckets.get(&bucket)).flatten();
        let mut found: Vec<usize> = listed
            .chain(&self.vast)
            .copied()
            .filter(|index| self.things[*index].0.overlaps(&region))
            .collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|index| &self.things[index].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_each_thing_in_view_once_and_in_order() {
        let things = [
            (Rect::new(-9e4, -9e4, 2e5, 2e5), "sky"),
            (Rect::new(5000.0, 0.0, 8.0, 8.0), "far"),
            (Rect::new(-10.0, 100.0, 300.0, 200.0), "across buckets"),
            (Rect::new(400.0, 0.0, 8.0, 8.0), "just outside"),
        ];
        let nearby: Nearby<&str> = things.into_iter().collect();
        let found: Vec<_> = nearby.within(Rect::new(-20.0, 0.0, 320.0, 180.0)).copied().collect();
        assert_eq!(found, ["sky", "across buckets"]);
    }
}
