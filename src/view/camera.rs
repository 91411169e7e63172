//! Where the picture looks: ahead of her run, level with the ground that she last stood on, and
//! down a long fall.

use macroquad::math::{Rect, Vec2, vec2};

use super::{PICTURE, pixels};
use crate::sim::{Phase, Player};

/// She moves this far either way before the camera notices.
const DEAD_ZONE: f32 = 10.0;
const LOOK_AHEAD: f32 = 50.0;
/// Pixels of look-ahead gained for each pixel that she pushes the dead zone.
const LOOK_AHEAD_RATE: f32 = 0.7;
/// How far she rises before the camera does: more than both jumps together.
const HEADROOM: f32 = 50.0;
/// How far above her footing the picture is centred.
const EYE_LEVEL: f32 = 14.0;
const LOOK_DOWN: f32 = 76.0;
/// A drop of less than this below her footing is not a long fall.
const SHORT_DROP: f32 = 16.0;
/// The share of the way to its goal that the camera goes each tick, through two stages.
const EASING: Vec2 = vec2(0.2, 0.16);
/// However fast she goes, her feet stay this far inside the picture.
const MARGIN: Vec2 = vec2(40.0, 36.0);

#[derive(Clone, Debug)]
pub struct Camera {
    level: Rect,
    /// The middle of the dead zone, and the height of her footing.
    focus: Vec2,
    ahead: f32,
    fallen: f32,
    /// The first stage of easing. With two, a move starts as gently as it ends.
    eased: Vec2,
    centre: Vec2,
    before: Vec2,
}

impl Camera {
    pub fn new(level: Rect, player: &Player) -> Self {
        let focus = pixels(player.feet);
        let centre = kept_inside(level, focus - vec2(0.0, EYE_LEVEL));
        Self { level, focus, ahead: 0.0, fallen: 0.0, eased: centre, centre, before: centre }
    }

    pub fn within(self, level: Rect) -> Self {
        Self { level, ..self }
    }

    pub fn follow(&mut self, player: &Player) {
        let feet = pixels(player.feet);
        let pushed = self.focus.x.clamp(feet.x - DEAD_ZONE, feet.x + DEAD_ZONE) - self.focus.x;
        self.focus.x += pushed;
        self.ahead = (self.ahead + pushed * LOOK_AHEAD_RATE).clamp(-LOOK_AHEAD, LOOK_AHEAD);

        self.fallen =
            if player.phase == Phase::Fall { self.fallen + (feet.y - self.focus.y).max(0.0) } else { 0.0 };
        let headroom = if player.phase == Phase::Ground { 0.0 } else { HEADROOM };
        self.focus.y = self.focus.y.clamp(feet.y, feet.y + headroom);
        let down = (self.fallen - SHORT_DROP).clamp(0.0, LOOK_DOWN);

        let goal = kept_inside(self.level, self.focus + vec2(self.ahead, down - EYE_LEVEL));
        self.eased += (goal - self.eased) * EASING;
        self.before = self.centre;
        let (centre, slack) = (self.centre + (self.eased - self.centre) * EASING, PICTURE / 2.0 - MARGIN);
        self.centre = kept_inside(self.level, centre.clamp(feet - slack, feet + slack));
    }

    /// The top left of the picture, `blend` of the way from the last tick to this one.
    pub fn corner(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.centre, blend) - PICTURE / 2.0
    }
}

/// A level smaller than the picture is centred across it, and stands on its bottom edge.
fn kept_inside(level: Rect, centre: Vec2) -> Vec2 {
    let room = (level.size() - PICTURE).max(Vec2::ZERO);
    let middle = vec2(level.center().x, level.bottom() - (PICTURE.y + room.y) / 2.0);
    centre.clamp(middle - room / 2.0, middle + room / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Replay;
    use crate::sim::sketch::block;
    use crate::sim::{Blueprint, Class, Point, Stage, State, Tuning, step};
    use crate::view::{pixel_rect, rect_at};

    /// The picture and her feet on each tick, on a ledge from x = 0 to 100 at y = 40.
    fn watch(x: f32, lines: &str) -> Vec<(Rect, Vec2)> {
        let room =
            Blueprint { bounds: crate::sim::Rect::from_tiles(0.0, 0.0, 200.0, 400.0), items: Vec::new() };
        let (stage, tuning) =
            (Stage::new(&room.and(block(Class::Solid, [0.0, 40.0, 100.0, 1.0]))), Tuning::default());
        let mut state = State::starting_at(Point::from_tiles(x, 40.0), &stage, &tuning);
        let mut camera = Camera::new(pixel_rect(stage.bounds), &state.player);
        let inputs = lines.replace(' ', "\n").parse::<Replay>().unwrap().inputs;
        let seen = inputs.into_iter().map(|input| {
            step(&mut state, &stage, &tuning, input);
            camera.follow(&state.player);
            (rect_at(camera.corner(1.0), PICTURE), pixels(state.player.feet))
        });
        seen.collect()
    }

    #[test]
    fn a_double_jump_and_a_small_step_leave_it_still() {
        let seen = watch(50.0, "21,J 1 30,J 30 5,R 20 8,L 20");
        assert!(seen.iter().all(|(picture, _)| *picture == seen[0].0));
    }

    #[test]
    fn it_shows_more_ahead_of_a_run_than_behind() {
        for (lines, sign) in [("120,R", 1.0), ("120,L", -1.0)] {
            let (picture, feet) = *watch(50.0, lines).last().unwrap();
            assert!((picture.center().x - feet.x) * sign > 24.0);
        }
    }

    #[test]
    fn it_looks_down_a_long_fall_and_keeps_her_in_view() {
        let seen = watch(99.0, "20,R 120");
        assert!(seen.iter().all(|(picture, feet)| picture.contains(*feet)));
        let (picture, feet) = *seen.last().unwrap();
        assert!(picture.bottom() - feet.y > 110.0);
    }

    #[test]
    fn it_stays_inside_the_level() {
        assert!(watch(25.0, "240,L").iter().all(|(picture, _)| picture.left() >= 0.0));
        let small = Rect::new(0.0, 0.0, 100.0, 100.0);
        assert_eq!(kept_inside(small, vec2(999.0, -999.0)), vec2(50.0, 10.0));
    }
}
