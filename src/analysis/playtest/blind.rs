//! Deaths whose cause came on screen too late for her to avoid it.

use rustc_hash::FxHashSet;

use super::survey::{Run, Survey};
use super::{BlindDeath, Subject};
use crate::analysis::footing::tile_of;
use crate::analysis::slices::{self, pause_every};
use crate::analysis::solver::{Explorer, RESOLUTIONS};
use crate::level::Course;
use crate::sim::geometry::{TICKS_PER_SECOND, TILE};
use crate::sim::objects::Kind;
use crate::sim::{
    Event, Input, ObjectId, Phase, Point, RESPAWN_TICKS, Rect, Solidity, Stage, State, Touch, Tuning, step,
};

/// The ticks that a player needs to see a thing and steer for it.
const REACTION_TICKS: usize = 20;
/// A first look at each death films only so much of the run, since the camera is slow to play.
const GLANCE_TICKS: usize = 90;
/// Whole runs are filmed for one death in each square of this many tiles.
const SQUARE_TILES: i32 = 3;
/// Deaths this near each other are one finding.
const SAME_PLACE: i32 = 10 * TILE;
const MOST_FINDINGS: usize = 12;
/// She has avoided a death if she is standing this long after it, or is still alive this long after it.
const STANDING_TICKS: u32 = TICKS_PER_SECOND / 4;
const FLYING_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// With more ways than this to try, she is taken to have had a chance.
const MOST_ESCAPES: usize = 4000;
const STEPS_A_SLICE: usize = 8;

/// The game's camera, which belongs to `view`.
pub trait Camera {
    /// Goes on by the tick that led to `state`, and gives the part of the level that is then on screen.
    fn picture_after(&mut self, state: &State, stage: &Stage, tuning: &Tuning) -> Rect;
}

/// As at the start of a life.
pub type NewCamera = fn(&Course, &State) -> Box<dyn Camera>;

struct Death<'a> {
    subject: Subject<'a>,
    inputs: Vec<Input>,
    states: Vec<State>,
    cause: Option<ObjectId>,
}

pub async fn find(subject: Subject<'_>, survey: &Survey) -> Vec<BlindDeath> {
    let mut runs = Vec::from_iter(survey.deaths.values().copied());
    runs.sort();
    let glance = async |run: &Run| {
        let death = Death::after(survey.inputs(*run), subject).await?;
        let seen = death.sightings(death.inputs.len().saturating_sub(GLANCE_TICKS)).await;
        death.is_blind(&seen).await.then(|| (*run, death.end().player.feet))
    };
    let mut squares = FxHashSet::default();
    let suspects = slices::map(&runs, 4, glance).await.into_iter().flatten();
    let suspects =
        Vec::from_iter(suspects.filter(|(_, at)| squares.insert(tile_of(*at).map(|it| it / SQUARE_TILES))));
    let mut found = Vec::<BlindDeath>::new();
    for (run, at) in suspects {
        let is_near =
            |other: &BlindDeath| (other.at.x - at.x).abs().max((other.at.y - at.y).abs()) <= SAME_PLACE;
        if found.len() < MOST_FINDINGS && !found.iter().any(is_near) {
            found.extend(judge(survey.inputs(run), subject).await);
        }
    }
    found
}

/// `inputs` end with a death. The camera is played through all of them.
async fn judge(inputs: Vec<Input>, subject: Subject<'_>) -> Option<BlindDeath> {
    let death = Death::after(inputs, subject).await?;
    let seen = death.sightings(0).await;
    if !death.is_blind(&seen).await {
        return None;
    }
    let last_chance = death.last_chance().await?;
    let ticks_seen = seen.iter().filter(|tick| **tick < last_chance).count();
    (ticks_seen < REACTION_TICKS).then(|| BlindDeath {
        at: death.end().player.feet,
        cause: death.cause,
        last_chance: death.states[last_chance].player.feet,
        ticks_seen: ticks_seen as u32,
        inputs: [&death.inputs[..], &[Input::NONE; RESPAWN_TICKS as usize]].concat(),
    })
}

impl<'a> Death<'a> {
    /// None for a death by the frost, which is meant to come from off screen.
    async fn after(inputs: Vec<Input>, subject: Subject<'a>) -> Option<Self> {
        let (stage, states) = (subject.stage(), subject.states(&inputs).await);
        let State { player, scene, .. } = states.last()?;
        let (region, mut near) = (player.body().grown(TILE / 4, TILE / 4), Vec::new());
        stage.geometry.gather(region, |piece| {
            let object = stage.object(piece.object);
            let kills = matches!(object.spec().touch, Touch::Kills | Touch::KillsOrThrows);
            let is_there = match object.kind {
                Kind::Cannon(gun) => gun.corks(object, scene, scene.clock, region).next().is_some(),
                _ => stage.geometry.shape(piece, object.offset(scene, scene.clock)).overlaps(region),
            };
            if is_there && (kills || object.spec().solidity == Solidity::Moving) {
                near.push((!kills, piece.object));
            }
        });
        let cause = near.into_iter().min().map(|(_, id)| id);
        (cause.is_some() || stage.is_below(player.body())).then_some(Self { subject, inputs, states, cause })
    }

    fn end(&self) -> &State {
        &self.states[self.inputs.len()]
    }

    /// Whether `picture` shows the cause as it is in `state`. Of a long row of spikes, it must show the fatal part.
    fn shows(&self, picture: Rect, State { scene, .. }: &State) -> bool {
        let (stage, body) = (self.subject.stage(), self.end().player.body());
        let Some(object) = self.cause.map(|id| stage.object(id)) else {
            let edge = Point::new(body.centre().x, stage.bounds.max.y);
            return picture.overlaps(Rect::standing(edge, body.width(), TILE));
        };
        match object.kind {
            Kind::Cannon(gun) => {
                picture.overlaps(object.bounds)
                    && gun.corks(object, scene, scene.clock, picture).next().is_some()
            }
            _ if object.track.is_some() => {
                picture.overlaps(object.bounds.moved(object.offset(scene, scene.clock)))
            }
            _ => picture.overlaps(object.bounds) && picture.overlaps(body.grown(TILE / 2, TILE / 2)),
        }
    }

    /// The first ticks after `from` on which the cause is on screen, up to as many as a player needs.
    async fn sightings(&self, from: usize) -> Vec<usize> {
        let Subject { course, tuning, camera: new_camera } = self.subject;
        let (mut camera, mut seen) = (new_camera(course, &self.states[from]), Vec::new());
        for (tick, state) in self.states.iter().enumerate().skip(from + 1) {
            if self.states[tick - 1].player.phase == Phase::Dead && state.player.phase != Phase::Dead {
                camera = new_camera(course, state);
            }
            seen.extend(
                self.shows(camera.picture_after(state, &course.stage, tuning), state).then_some(tick),
            );
            if seen.len() > REACTION_TICKS {
                break;
            }
            pause_every(STEPS_A_SLICE, tick).await;
        }
        seen
    }

    async fn is_blind(&self, sightings: &[usize]) -> bool {
        match sightings.get(REACTION_TICKS) {
            Some(tick) => !self.can_avoid(*tick).await,
            None => true,
        }
    }

    /// The last tick of this life after which some input saves her.
    async fn last_chance(&self) -> Option<usize> {
        let mut doomed = self.inputs.len();
        let (born, mut back) = (doomed - self.end().scene.clock as usize, 8);
        let mut safe = loop {
            let tick = doomed.saturating_sub(back).max(born);
            if self.can_avoid(tick).await {
                break tick;
            }
            (doomed, back) = ((tick > born).then_some(tick)?, 2 * back);
        };
        while doomed - safe > 1 {
            let middle = safe.midpoint(doomed);
            *(if self.can_avoid(middle).await { &mut safe } else { &mut doomed }) = middle;
        }
        Some(safe)
    }

    async fn can_avoid(&self, tick: usize) -> bool {
        let (stage, tuning, end) = (self.subject.stage(), self.subject.tuning, self.end());
        // In an earlier life she had every chance.
        if self.states[tick].deaths + 1 < end.deaths || self.states[tick].player.phase == Phase::Dead {
            return tick < self.inputs.len();
        }
        let can_wait = |mut state: State| {
            let ticks = end.tick.saturating_sub(state.tick).min(FLYING_TICKS) + STANDING_TICKS;
            (0..ticks).all(|_| !step(&mut state, stage, tuning, Input::NONE).contains(&Event::Death))
        };
        let mut explorer = Explorer::new(stage, tuning, RESOLUTIONS[1]);
        explorer.add(self.states[tick].clone());
        for (count, state) in explorer.enumerate() {
            let is_safe = match state.player.phase {
                Phase::Dead => false,
                Phase::Done => true,
                Phase::Ground => can_wait(state),
                Phase::Rise | Phase::Fall => state.tick > end.tick + FLYING_TICKS,
            };
            if is_safe || count == MOST_ESCAPES {
                return true;
            }
            pause_every(STEPS_A_SLICE, count + 1).await;
        }
        false
    }
}
