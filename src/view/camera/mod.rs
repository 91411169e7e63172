//! Where the picture looks: ahead of her run, level with the ground that she last stood on, and up or down
//! only as far as it takes to show where she is going.

mod forecast;
mod framing;
mod playtest;
#[cfg(test)]
mod tests;

use macroquad::math::{Rect, Vec2, vec2};

use self::forecast::Forecast;
pub use self::framing::Framing;
pub use self::playtest::playtest_camera;

use super::{PICTURE, level_point, pixel_rect, pixels, rect_at};
use crate::sim::geometry::approach;
use crate::sim::player::Hold;
use crate::sim::{Input, Phase, Player, Stage, State, Tuning};

/// She moves this far either way before the camera notices.
const DEAD_ZONE: f32 = 10.0;
/// It looks as far ahead as she goes in this many ticks, within these bounds.
const LEAD_TICKS: f32 = 42.0;
const LEAD: [f32; 2] = [50.0, 110.0];
/// Pixels of lead gained for each pixel that she pushes the dead zone.
const LEAD_RATE: f32 = 0.7;
/// How far above her footing the picture is centred.
const EYE_LEVEL: f32 = 14.0;
/// On the way down a level it is centred lower: by this share of each descent, up to this much.
const DESCENT_SHARE: f32 = 0.2;
const MOST_DESCENT: f32 = 32.0;
/// What is shown above the top of a jump. Both jumps together leave this much, so they do not move the picture.
const ROOM_ABOVE_JUMP: f32 = 50.0;
/// Higher than this above her footing she is climbing, by springs, keys or a draught.
const BOTH_JUMPS: f32 = 46.0;
const ROOM_ABOVE_CLIMB: f32 = 80.0;
const ROOM_ABOVE_FLOOR: f32 = 90.0;
const ROOM_BELOW_LANDING: f32 = 34.0;
/// A drop of less than this is not a long fall.
const SHORT_DROP: f32 = 12.0;
/// In a long fall she may yet steer to somewhere lower, so it shows this much and this many ticks of the fall.
const ROOM_BELOW_FALL: f32 = 60.0;
const FALL_TICKS: f32 = 60.0;
/// Up or Down is held for this long before it looks that way, so that a tap does not.
const LOOK_DELAY: u32 = 18;
const LOOK: f32 = 60.0;
/// The share of the way to its goal that the camera goes each tick, through two stages, and the ticks by which
/// that leaves it behind.
const EASING: f32 = 0.2;
const LAG_TICKS: f32 = 10.0;
/// However fast she goes, her feet stay this far inside the picture.
const MARGIN_TOP_LEFT: Vec2 = vec2(40.0, 50.0);
const MARGIN_BOTTOM_RIGHT: Vec2 = vec2(40.0, 16.0);
/// A view that is bound or locked gives way only to keep her in sight.
const HELD_MARGIN_TOP_LEFT: Vec2 = vec2(4.0, 16.0);
const HELD_MARGIN_BOTTOM_RIGHT: Vec2 = vec2(4.0, 0.0);
/// A camera area takes hold or lets go this long before she runs through its side, so that she sees what comes.
const FRAMING_LEAD_TICKS: usize = 20;

#[derive(Clone, Debug)]
pub struct Camera {
    framing: Framing,
    level: Rect,
    forecast: Forecast,
    feet: Vec2,
    /// The middle of the dead zone, and the height that the picture is to be centred on.
    focus: Vec2,
    lead: f32,
    descent: f32,
    /// The heights at which she last stood, and last stood or began to rise.
    footing: f32,
    take_off: f32,
    /// Ticks for which she has stood with Up or Down held.
    looking: u32,
    /// The first stage of easing. With two, a move starts as gently as it ends.
    eased: Vec2,
    centre: Vec2,
    /// The picture on the last tick.
    before: Rect,
}

impl Camera {
    pub fn new(framing: &Framing, stage: &Stage, state: &State) -> Self {
        let (level, feet) = (pixel_rect(stage.bounds), pixels(state.player.feet));
        let focus = feet - vec2(0.0, EYE_LEVEL);
        let framing = framing.settled(stage, state.player.body());
        let centre = kept_inside(level, framing.size(), kept_on(feet, &framing, framing.aim(focus)));
        Self {
            before: rect_at(centre - framing.size() / 2.0, framing.size()),
            framing,
            level,
            forecast: Forecast::new(state),
            feet,
            focus,
            lead: 0.0,
            descent: 0.0,
            footing: feet.y,
            take_off: feet.y,
            looking: 0,
            eased: centre,
            centre,
        }
    }

    /// Takes up the level and the place of a `new` camera, without a jump.
    pub fn moving_to(&self, new: Self) -> Self {
        Self {
            level: new.level,
            forecast: new.forecast,
            feet: new.feet,
            framing: self.framing.or_if_edited(new.framing),
            ..self.clone()
        }
    }

    /// As at the start of a life.
    pub fn begin_again(&mut self, stage: &Stage, state: &State) {
        *self = Self::new(&self.framing, stage, state);
    }

    pub fn follow(&mut self, state: &State, stage: &Stage, tuning: &Tuning) {
        self.before = self.picture(1.0);
        let feet = pixels(state.player.feet);
        let speed = feet - std::mem::replace(&mut self.feet, feet);
        if !matches!(state.player.phase, Phase::Dead | Phase::Done) {
            self.forecast.follow(state, stage, tuning);
            self.lead_across(speed.x);
            self.lead_up_or_down(state, speed.y);
            let ahead = level_point((self.forecast.after(FRAMING_LEAD_TICKS) - feet) * Vec2::X);
            self.framing.follow(stage, state.player.body().moved(ahead));
        }
        let (least, most) =
            (feet - PICTURE / 2.0 + MARGIN_BOTTOM_RIGHT, feet + PICTURE / 2.0 - MARGIN_TOP_LEFT);
        let lag = speed.y * LAG_TICKS;
        self.focus.y = self.focus.y.clamp(least.y + lag.min(0.0), most.y + lag.max(0.0));
        let (size, goal) = (self.framing.size(), self.framing.aim(self.focus + vec2(self.lead, 0.0)));
        self.eased = self.eased.lerp(kept_inside(self.level, size, goal), EASING);
        let centre = kept_on(feet, &self.framing, self.centre.lerp(self.eased, EASING));
        self.centre = kept_inside(self.level, size, centre);
    }

    fn lead_across(&mut self, speed: f32) {
        let pushed = self.focus.x.clamp(self.feet.x - DEAD_ZONE, self.feet.x + DEAD_ZONE) - self.focus.x;
        self.focus.x += pushed;
        let wanted = (speed.abs() * LEAD_TICKS).clamp(LEAD[0], LEAD[1]).copysign(pushed);
        // A sideways spring outruns a lead that is earned by distance.
        let soon = self.forecast.after(45).x - self.focus.x;
        self.lead =
            approach(self.lead, wanted, pushed.abs() * LEAD_RATE).clamp(soon - LEAD[1], soon + LEAD[1]);
    }

    /// In the air the picture stays where it is unless her way would leave it, so it does not swing back and forth.
    fn lead_up_or_down(&mut self, State { player, controls, .. }: &State, speed: f32) {
        let (feet, is_grounded) = (self.feet.y, player.phase == Phase::Ground);
        if is_grounded || player.phase == Phase::Rise && player.phase_ticks <= 1 {
            self.take_off = feet;
        }
        if is_grounded {
            self.descent = (self.descent + (feet - self.footing) * DESCENT_SHARE).clamp(0.0, MOST_DESCENT);
            self.footing = feet;
            // A little way along the slope or the lift that she is on.
            let along = self.forecast.after(self.forecast.grounded_for().clamp(1, 25) - 1);
            self.focus.y = along.y - EYE_LEVEL + self.descent;
        }
        let look = f32::from(controls.held.holds(Input::DOWN)) - f32::from(controls.held.holds(Input::UP));
        self.looking = if is_grounded && controls.steer == 0 && look != 0.0 { self.looking + 1 } else { 0 };
        let [upper, lower] =
            [self.top_wanted(player) + PICTURE.y / 2.0, self.bottom_wanted(player, speed) - PICTURE.y / 2.0];
        // If both cannot be shown, the way that she is about to go wins.
        self.focus.y = if self.looking > LOOK_DELAY {
            feet - EYE_LEVEL + look * LOOK
        } else if self.forecast.after(20).y < feet {
            self.focus.y.max(lower).min(upper)
        } else {
            self.focus.y.min(upper).max(lower)
        };
    }

    fn top_wanted(&self, player: &Player) -> f32 {
        let is_thrown = player.phase == Phase::Rise && player.hold == Hold::Thrown && !player.climbing;
        let is_climbing = is_thrown || self.feet.y < self.footing - BOTH_JUMPS;
        let room = if is_climbing { ROOM_ABOVE_CLIMB } else { ROOM_ABOVE_JUMP };
        let tops = self.forecast.within(45).map(|(feet, phase)| match phase {
            Phase::Ground => feet.y - ROOM_ABOVE_FLOOR,
            _ => feet.y - room,
        });
        tops.fold(f32::MAX, f32::min)
    }

    fn bottom_wanted(&self, player: &Player, speed: f32) -> f32 {
        let (feet, landing) =
            (self.feet.y, self.forecast.landing().filter(|_| self.forecast.grounded_for() < 30));
        let shown = match landing {
            Some(landing) => landing.y + ROOM_BELOW_LANDING,
            None if player.phase == Phase::Ground => feet,
            // A jump over a pit is usually saved, so less is shown of a fall to nowhere.
            None => self.forecast.within(40).map(|(feet, _)| feet.y).fold(feet, f32::max) - SHORT_DROP,
        };
        let is_long = feet > self.take_off.max(self.footing) + SHORT_DROP;
        let is_unsaved =
            landing.is_none() && (player.air_jumps == 0 || feet > self.take_off + SHORT_DROP / 2.0);
        if player.phase == Phase::Fall && (is_long || is_unsaved) {
            shown.max(feet + ROOM_BELOW_FALL + speed * FALL_TICKS)
        } else {
            shown
        }
    }

    /// The part of the level that is shown, `blend` of the way from the last tick to this one.
    pub fn picture(&self, blend: f32) -> Rect {
        let size = self.before.size() + (self.framing.size() - self.before.size()) * blend;
        rect_at(self.before.center().lerp(self.centre, blend) - size / 2.0, size)
    }
}

/// The nearest to `centre` at which her `feet` are inside the margins.
fn kept_on(feet: Vec2, framing: &Framing, centre: Vec2) -> Vec2 {
    let reach = |usual: Vec2, held: Vec2| framing.size() / 2.0 - usual + (usual - held) * framing.hold();
    centre.clamp(
        feet - reach(MARGIN_BOTTOM_RIGHT, HELD_MARGIN_BOTTOM_RIGHT),
        feet + reach(MARGIN_TOP_LEFT, HELD_MARGIN_TOP_LEFT),
    )
}

/// A level smaller than the picture is centred across it, and stands on its bottom edge.
fn kept_inside(level: Rect, size: Vec2, centre: Vec2) -> Vec2 {
    let room = (level.size() - size).max(Vec2::ZERO);
    let middle = vec2(level.center().x, level.bottom() - (size.y + room.y) / 2.0);
    centre.clamp(middle - room / 2.0, middle + room / 2.0)
}
