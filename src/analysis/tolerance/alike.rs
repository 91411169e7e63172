//! When two runs that are given the same input must fare alike. Nothing here is an estimate.

use std::hash::{Hash, Hasher};

use super::original::Original;
use crate::sim::geometry::{DT, TILE, units};
use crate::sim::signal::Senders;
use crate::sim::{Class, Input, Player, Rect, Stage, State, Tuning};

/// What a tick may feel for beyond her movement and the nudges.
const MARGIN: i32 = TILE / 4;

/// A state without her `x`, her deaths, and all that has no bearing on where she goes.
#[derive(PartialEq)]
pub struct Situation(State);

pub struct Alike<'a> {
    stage: &'a Stage,
    tuning: &'a Tuning,
    /// A trial that dies where the original never does has failed, wherever she would restart.
    restarts_matter: bool,
    clock_matters: bool,
}

impl<'a> Alike<'a> {
    pub fn new(original: &Original<'a>) -> Self {
        let Original { stage, tuning, .. } = *original;
        Self {
            stage,
            tuning,
            restarts_matter: original.deaths() > 0,
            clock_matters: !stage.chasers.is_empty()
                || stage.objects().any(|(_, it)| it.period().is_some() || it.timer().is_some()),
        }
    }

    pub fn situation(&self, mut state: State) -> Situation {
        let State { tick, deaths, player, scene, .. } = &mut state;
        (*deaths, player.feet.x) = (0, 0);
        scene.banked.clear();
        if !self.restarts_matter {
            (scene.checkpoint, scene.signals.kept) = (None, Senders::NONE);
        }
        let skipped = if self.clock_matters { 0 } else { *tick - scene.clock };
        scene.clock += skipped;
        scene.marks.retain(|mark| {
            let object = self.stage.object(mark.object);
            // The age counts only for what comes back after a time.
            mark.since = if object.kind.absence().is_some() { mark.since + skipped } else { 0 };
            object.class != Class::Note
        });
        Situation(state)
    }

    /// All that the tick from `state` can ask about, if it meets only level floors and ceilings.
    pub fn reach(&self, State { player, controls, .. }: &State, input: Input) -> Rect {
        let Self { tuning, .. } = self;
        let Player { run, drift, vy, launch_speed, boost, .. } = *player;
        let looks_ahead = player.buffered.is_some() || controls.then(input).pressed.holds(Input::JUMP);
        let ticks = 1 + if looks_ahead { i32::from(tuning.buffer_ticks) } else { 0 };
        let dx = units((run.abs().max(tuning.top_speed()) + drift.abs()) * DT) + boost.x.abs() + 2;
        let dy =
            units(vy.abs().max(launch_speed).max(tuning.max_fall_speed).max(tuning.stick_speed) * DT) + 1;
        // On the ground she feels for a floor that drops as steeply as any can.
        player.body().grown(dx * ticks + units(tuning.corner_nudge) + MARGIN, dy * ticks + 2 * dx + MARGIN)
    }

    /// How far to the right, up to `most`, a life that reached only `area` from `start` would go the same way.
    /// That is for as long as all that she can meet there is plain, level and wider than the area.
    pub fn leeway(&self, start: &State, area: Rect, most: i32) -> i32 {
        let Self { stage, .. } = self;
        if most == 0 || !stage.chasers.is_empty() {
            return 0;
        }
        let mut leeway = most;
        let mut heed = |bounds: Rect, is_plain: bool| {
            if bounds.max.x > area.min.x {
                let edge = if is_plain && bounds.min.x <= area.min.x { bounds.max.x } else { bounds.min.x };
                leeway = leeway.min(edge - area.max.x);
            }
        };
        let mut widened = area;
        widened.max.x += most;
        stage.geometry.gather(widened, |piece| {
            let object = stage.object(piece.object);
            let (travel, class) = (object.travel(), object.class);
            let is_plain = matches!(class, Class::Solid | Class::Oneway | Class::Ice | Class::Hazard);
            if !matches!(class, Class::Note | Class::Keepsake)
                && (class != Class::Checkpoint || self.restarts_matter)
            {
                let bounds = Rect::new(piece.bounds.min + travel.min, piece.bounds.max + travel.max);
                heed(bounds, is_plain && piece.is_box);
            }
        });
        // Whether a marked block comes back depends on all its bounds, and not only on its pieces.
        let marked = start.scene.marks.iter().map(|mark| stage.object(mark.object).bounds);
        marked.filter(|bounds| bounds.overlaps(widened)).for_each(|bounds| heed(bounds, false));
        leeway.max(0)
    }
}

impl Situation {
    pub fn at(&self, x: i32) -> State {
        let mut state = self.0.clone();
        state.player.feet.x = x;
        state
    }
}

// No speed is ever NaN.
impl Eq for Situation {}

impl Hash for Situation {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let State { player, scene, .. } = &self.0;
        let speeds = [player.run, player.drift, player.vy].map(units);
        (player.feet.y, player.phase, player.phase_ticks, player.floor, speeds, scene).hash(hasher);
    }
}
