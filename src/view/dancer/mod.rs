//! The dancer as she is seen: pose, squash and stretch, ribbon, afterimages, head bob and her count of combinations.

mod afterimages;
mod bob;
mod chain;
mod pose;
mod ribbon;

use std::f32::consts::TAU;

use macroquad::prelude::{Color, FloatExt, Rect, Vec2, vec2};

use self::afterimages::Afterimages;
use self::bob::Bob;
use self::chain::Chain;
pub use self::pose::Pose;
use self::ribbon::Ribbon;
use super::art::{Frame, PALETTE};
use super::{Canvas, PICTURE, PictureOptions, Style, TILE_PIXELS, pixels};
use crate::sim::geometry::{TILE, approach};
use crate::sim::survey::floor_below;
use crate::sim::{Event, Phase, Player, Point, Stage, State, Tuning};

/// She is 1 + this tall and 1 - this wide on a jump, and the other way round on the hardest landing.
const STRETCH: f32 = 0.4;
const RECOVERY_TICKS: f32 = 15.0;
/// In tiles a second.
const FLATTENING_SPEED: f32 = 26.0;
/// A tall exit ends the level in mid-air. She is shown coming down this far, and this much a tick, to bow.
const DEEPEST_DESCENT: i32 = 11 * TILE;
const DESCENT_PACE: i32 = TILE * 3 / 8;

#[derive(Clone, Debug)]
pub struct Dancer {
    now: Keyframe,
    before: Keyframe,
    pose: Pose,
    /// Ticks in this pose.
    age: u32,
    /// How far through the run cycle she is, in turns.
    stride: f32,
    ribbon: Ribbon,
    afterimages: Afterimages,
    chain: Chain,
    has_skates: bool,
    bows_at: Option<Point>,
}

/// What is interpolated between ticks.
#[derive(Clone, Copy, Debug)]
struct Keyframe {
    player: Player,
    /// From -1, flattest, to 1, tallest.
    stretch: f32,
    bob: Bob,
}

impl Dancer {
    pub fn new(player: &Player, tuning: &Tuning) -> Self {
        let (now, pose) =
            (Keyframe { player: *player, stretch: 0.0, bob: Bob::default() }, Pose::of(player, 0));
        let ahead = if player.faces_left { -1.0 } else { 1.0 };
        let knot = pixels(player.feet) + pose.frame(0, 0.0, 0.0).anchor * vec2(ahead, 1.0);
        let ribbon = Ribbon::new(knot, -ahead);
        Self {
            now,
            before: now,
            pose,
            age: 0,
            stride: 0.0,
            ribbon,
            afterimages: Afterimages::default(),
            chain: Chain::default(),
            has_skates: tuning.skates,
            bows_at: None,
        }
    }

    /// On the tick of the finish.
    pub fn find_floor_to_bow_on(&mut self, state: &State, stage: &Stage) {
        self.bows_at = floor_below(state, stage, DEEPEST_DESCENT);
    }

    fn shown(&self, player: &Player) -> Player {
        let Some(floor) = self.bows_at else { return *player };
        let feet = Point::new(floor.x, floor.y.min(self.now.player.feet.y + DESCENT_PACE));
        Player { feet, phase: if feet == floor { Phase::Done } else { Phase::Fall }, ..*player }
    }

    /// True when her feet are heard.
    pub fn follow(&mut self, player: &Player, steer: i8, tuning: &Tuning, events: &[Event]) -> bool {
        if events.contains(&Event::Respawn) {
            *self = Self::new(player, tuning);
            self.now.stretch = 1.0;
        }
        let player = &self.shown(player);
        self.afterimages.follow(player, self.frame(), self.feet(1.0), self.style(1.0));
        self.before = self.now;
        self.now.player = *player;
        self.now.stretch =
            events.iter().fold(approach(self.now.stretch, 0.0, 1.0 / RECOVERY_TICKS), stretch_after);
        self.chain.follow(player.skating.chain);
        self.has_skates = tuning.skates;
        let walks = player.phase == Phase::Ground && !player.sliding && !tuning.skates;
        let stepped = self.now.bob.advance(walks.then_some(player.run.abs()), tuning.run_speed);

        let pose = Pose::of(player, steer);
        let pose = if tuning.skates { pose.on_skates(player.skating.gait) } else { pose };
        self.age = if pose == self.pose { self.age + 1 } else { 0 };
        self.pose = pose;
        // Puts the run's low frame on the footstep.
        self.stride = self.now.bob.phase / 360.0 + 0.375;

        let stretch = self.style(1.0).stretch;
        let behind = -stretch.x.signum() * (0.6 + 0.4 * (player.spin * TAU).cos());
        self.ribbon.follow(self.feet(1.0) + self.frame().anchor * stretch, behind, player.air_jumps > 0);
        stepped || pose.sounds_at(self.age)
    }

    pub fn feet(&self, blend: f32) -> Vec2 {
        pixels(self.before.player.feet).lerp(pixels(self.now.player.feet), blend)
    }

    /// How far head bob raises the camera.
    pub fn bob(&self, blend: f32) -> f32 {
        self.before.bob.offset.lerp(self.now.bob.offset, blend) * TILE_PIXELS
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    fn frame(&self) -> Frame {
        self.pose.frame(self.age, self.now.player.spin, self.stride)
    }

    fn style(&self, blend: f32) -> Style {
        let stretch = self.before.stretch.lerp(self.now.stretch, blend);
        // Squared, so that most of the recovery comes at once.
        let change = STRETCH * stretch * stretch.abs();
        Style { stretch: vec2(1.0 - change, 1.0 + change), ..Style::PLAIN }
            .mirrored(self.now.player.faces_left)
    }

    pub fn draw_as_ghost(&self, canvas: Canvas, blend: f32, [light, deep]: [Color; 2]) {
        let (frame, feet, style) = (self.frame(), self.feet(blend), self.style(blend));
        canvas.styled(frame, feet, Style { tint: light.with_alpha(0.75), ..style });
        canvas.silhouette(frame, feet, Style { tint: deep.with_alpha(0.33), ..style });
    }

    pub fn draw(&self, canvas: Canvas, blend: f32, options: PictureOptions) {
        let (frame, feet, style) = (self.frame(), self.feet(blend), self.style(blend));
        if options.afterimages {
            self.afterimages.draw(canvas, blend);
        }
        let blade = self.pose.blade(self.now.player.spin).filter(|_| self.has_skates);
        let feet = if blade.is_some() { feet - Vec2::Y } else { feet };
        if options.ghostly {
            return self.draw_as_ghost(canvas, blend, [PALETTE.ice[3], PALETTE.ice[2]]);
        }
        if self.pose != Pose::Death {
            // Light parts her from the night, and shade from the day.
            let halo = if canvas.is_daylit {
                PALETTE.dusk[0].with_alpha(0.42)
            } else {
                PALETTE.dusk[5].with_alpha(0.13)
            };
            canvas.lights(|| canvas.glow(feet - 8.0 * Vec2::Y, 26.0, halo));
            self.ribbon.draw(canvas, blend, options.flashes);
        }
        // Pulled back, her own outline is too thin.
        if options.high_contrast || canvas.view.w > 1.25 * PICTURE.x {
            let tint = if options.high_contrast { style.tint } else { PALETTE.night[0] };
            for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                canvas.silhouette(frame, feet + side, Style { tint, ..style });
            }
        }
        if options.head_bob && self.pose == Pose::Run && self.now.bob.offset < 0.0 {
            let Frame { source, origin, neck, .. } = frame;
            let body = Rect { y: source.y + neck, h: source.h - neck, ..source };
            canvas.styled(Frame { source: body, origin: origin - neck * Vec2::Y, ..frame }, feet, style);
            canvas.styled(
                Frame { source: Rect { h: neck, ..source }, origin: origin - Vec2::Y, ..frame },
                feet,
                style,
            );
        } else {
            canvas.styled(frame, feet, style);
        }
        if let Some(blade) = blade {
            canvas.styled(blade, self.feet(blend), style);
        }
        self.chain.draw(canvas, self.feet(blend), style.stretch.x.signum());
    }
}

fn stretch_after(stretch: f32, event: &Event) -> f32 {
    match event {
        Event::Jump { .. } | Event::Spring(_) | Event::Bounce(_) | Event::Bump(_) => 1.0,
        Event::AirJump => 0.85,
        Event::Launch { .. } => 0.6,
        Event::Land { speed } => -(speed / FLATTENING_SPEED).min(1.0),
        Event::Bonk => -0.6,
        Event::Death => 0.0,
        _ => stretch,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::sketch::{block, sketch};
    use crate::sim::{Class, Input, step};

    #[test]
    fn after_a_finish_in_mid_air_she_bows_on_the_floor() {
        let room = sketch("P.. ... ... ... ... ###").and(block(Class::Exit, [0.0, 0.0, 1.0, 5.0]));
        let (stage, tuning) = (Stage::new(&room), Tuning::default());
        let mut state = State::new(&stage, &tuning);
        let mut dancer = Dancer::new(&state.player, &tuning);
        assert_eq!(step(&mut state, &stage, &tuning, Input::NONE)[..], [Event::Finish]);
        dancer.find_floor_to_bow_on(&state, &stage);
        for (ticks, pose) in [(5, Pose::Fall), (10, Pose::Bow)] {
            (0..ticks).for_each(|_| _ = dancer.follow(&state.player, 0, &tuning, &[]));
            assert_eq!(dancer.pose, pose);
        }
        assert_eq!(dancer.feet(1.0), pixels(Point::from_tiles(0.5, 5.0)));
    }
}
