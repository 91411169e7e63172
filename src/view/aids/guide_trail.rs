//! The way that the guide has danced: a green ribbon with arrowheads, which nothing in a level resembles.

use std::f32::consts::FRAC_PI_4;

use macroquad::math::Vec2;

use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, grown};

/// In pixels along the way.
const ARROW_SPACING: f32 = 18.0;

#[derive(Default)]
pub struct GuideTrail {
    path: Vec<Vec2>,
    /// Each with its heading, in eighths of a turn clockwise from the right.
    arrows: Vec<(Vec2, usize)>,
}

impl GuideTrail {
    pub fn along(mut path: Vec<Vec2>) -> Self {
        path.dedup();
        let (mut arrows, mut gone) = (Vec::new(), 0.0);
        for pair in path.windows(2) {
            let way = pair[1] - pair[0];
            gone += way.length();
            if gone >= ARROW_SPACING {
                gone = 0.0;
                arrows.push((pair[1].round(), (way.to_angle() / FRAC_PI_4).round().rem_euclid(8.0) as usize));
            }
        }
        Self { path, arrows }
    }

    pub fn draw(&self, world: Canvas) {
        let sight = grown(world.view, 16.0);
        for (width, colour) in [(2.5, PALETTE.green[0].with_alpha(0.6)), (1.0, PALETTE.green[4])] {
            let stretches = self.path.split(|point| !sight.contains(*point)).filter(|it| it.len() > 1);
            stretches.for_each(|stretch| world.stroke(stretch, width * world.scale, colour));
        }
        for (at, heading) in self.arrows.iter().filter(|(at, _)| sight.contains(*at)) {
            world.sprite(Sprite::GuideArrow.frame(*heading), *at);
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn arrows_point_the_way_and_do_not_pile_up_where_she_waits() {
        let steps = |from: Vec2, way: Vec2| (0..40_u8).map(move |step| from + way * f32::from(step));
        let corner = vec2(40.0, 0.0);
        let path =
            steps(Vec2::ZERO, Vec2::X).chain(steps(corner, Vec2::ZERO)).chain(steps(corner, Vec2::NEG_Y));
        let headings = Vec::from_iter(GuideTrail::along(path.collect()).arrows.iter().map(|it| it.1));
        assert_eq!(headings, [0, 0, 6, 6]);
    }
}
