//! Replays that run beside her, each with its own rules, level, state, name and colour.

use std::sync::Arc;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::art::PALETTE;
use super::text::{self, Align};
use super::{Canvas, Dancer, grown, rect_at};
use crate::level::Course;
use crate::replay::{NamedRun, Replay};
use crate::sim::{Events, State, Tuning, step};

/// In art pixels. A ghost would hide her, so it fades as it comes this near, and is gone when they are level.
const NEAR_HER: f32 = 14.0;
const LEVEL_WITH_HER: f32 = 2.0;
/// The room that she takes up over her feet, with her arms raised.
const BODY: Rect = Rect::new(-6.0, -22.0, 12.0, 22.0);
/// In small print.
const WIDEST_NAME: f32 = 90.0;
const NAME_HEIGHT: f32 = 8.0;

/// A ghost's light colour and its deep one. The first is the personal best's. None is crimson, which kills, or her pink.
fn shades(number: usize) -> [Color; 2] {
    let all = [
        [PALETTE.ice[3], PALETTE.ice[2]],
        [PALETTE.gold[4], PALETTE.gold[3]],
        [PALETTE.green[4], PALETTE.green[4]],
        [PALETTE.blue[3], PALETTE.blue[2]],
        [PALETTE.brick[5], PALETTE.flame[1]],
        [PALETTE.stone[4], PALETTE.stone[4]],
    ];
    all[number % all.len()]
}

#[derive(Clone)]
pub struct Ghost {
    pub name: String,
    shades: [Color; 2],
    pub replay: Arc<Replay>,
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub state: State,
    dancer: Dancer,
    /// Unlike the state's, it goes on after the replay's end.
    tick: u32,
}

impl Ghost {
    /// `number` chooses its colour: 0 for the personal best, and then in order of arrival.
    pub fn new(name: String, number: usize, replay: Replay, hers: &Arc<Course>) -> Self {
        let course = replay.course(hers);
        let tuning = replay.header.tuning_on(&course.stage);
        let state = State::new(&course.stage, &tuning);
        let dancer = Dancer::new(&state.player, &tuning);
        Self { name, shades: shades(number), replay: replay.into(), course, tuning, state, dancer, tick: 0 }
    }

    /// Those of `runs` that have a part on `hers`. Each keeps its name and colour from level to level.
    pub fn of_each(runs: &[NamedRun], hers: &Arc<Course>) -> Vec<Self> {
        let mut names: Vec<String> = Vec::new();
        for run in runs {
            names.push(run.name_unless(|name| names.iter().any(|taken| taken == name)));
        }
        let named = runs.iter().zip(names).zip(1..);
        named
            .filter_map(|((run, name), number)| {
                Some(Self::new(name, number, run.racer_on(hers)?.clone(), hers))
            })
            .collect()
    }

    pub fn colour(&self) -> Color {
        self.shades[1]
    }

    pub fn seek(&mut self, tick: u32) {
        let (stage, tuning, state) = (&self.course.stage, &self.tuning, &mut self.state);
        if tick < self.tick {
            *state = State::new(stage, tuning);
            (self.dancer, self.tick) = (Dancer::new(&state.player, tuning), 0);
        }
        for at in std::mem::replace(&mut self.tick, tick)..tick {
            let input = self.replay.inputs.get(at as usize);
            let events = input.map_or_else(Events::new, |input| step(state, stage, tuning, *input));
            self.dancer.follow(&state.player, state.controls.steer, tuning, &events);
        }
    }

    /// One that stops short of the exit vanishes, rather than hang in the air.
    fn is_present(&self) -> bool {
        self.state.is_finished() || self.tick as usize <= self.replay.inputs.len()
    }
}

/// `names` is the opacity of their names.
pub fn draw<'a>(
    ghosts: impl Iterator<Item = &'a Ghost>,
    world: Canvas,
    her: &Dancer,
    blend: f32,
    names: f32,
) {
    let her_feet = her.feet(blend);
    let is_seen = |ghost: &&Ghost| {
        let feet = ghost.dancer.feet(blend);
        ghost.is_present()
            && feet.distance(her_feet) > LEVEL_WITH_HER
            && world.view.overlaps(&BODY.offset(feet))
    };
    let seen = Vec::from_iter(ghosts.filter(is_seen));
    for ghost in &seen {
        let apart = ghost.dancer.feet(blend).distance(her_feet) / NEAR_HER;
        ghost.dancer.draw_as_ghost(world.faded(apart.clamp(0.3, 1.0)), blend, ghost.shades);
    }

    let print = world.small_print().faded(names);
    let in_print = |feet: Vec2| {
        let body = world.rect_on_screen(BODY.offset(feet));
        rect_at(body.point() / print.scale, body.size() / print.scale)
    };
    let mut taken = Vec::new();
    for ghost in seen {
        let (name, body) = (text::shortened(&ghost.name, WIDEST_NAME), in_print(ghost.dancer.feet(blend)));
        let size = vec2(text::width(&name), NAME_HEIGHT);
        let corner = vec2(body.center().x - size.x / 2.0, body.y - size.y - 1.0);
        let place =
            clear_of(&taken, rect_at(corner.min(print.view.size() - size - 2.0).max(Vec2::splat(2.0)), size));
        // Moved out of her way, it would pass for her own.
        if !place.overlaps(&in_print(her_feet)) {
            print.fill(grown(place, 1.0), PALETTE.night[0].with_alpha(0.55));
            print.text(&name, place.point(), Align::Left, ghost.colour());
            taken.push(grown(place, 1.0));
        }
    }
}

/// `place`, raised until it covers none of `taken`.
fn clear_of(taken: &[Rect], mut place: Rect) -> Rect {
    while let Some(other) = taken.iter().find(|other| other.overlaps(&place)) {
        place.y = other.y - place.h - 1.0;
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_climbs_over_other_names() {
        let taken = [Rect::new(0.0, 50.0, 12.0, 19.0), Rect::new(0.0, 40.0, 30.0, 10.0)];
        assert_eq!(clear_of(&taken, Rect::new(5.0, 55.0, 20.0, 8.0)).y, 31.0);
        assert_eq!(clear_of(&taken, Rect::new(40.0, 55.0, 20.0, 8.0)).y, 55.0);
    }
}
