//! A pack's own scene: its lines in turn, over a map in which she stands or follows a replay.

use std::sync::Arc;

use crate::level::{Course, OwnScene};
use crate::replay::{Attempt, Replay};
use crate::sim::{Class, Input, Point, survey};

/// The ticks before the first line and after the last, and those for which a line stays.
const PAUSE: u32 = 45;
const LINE_TICKS: u32 = 80;
const LETTER_TICKS: u32 = 4;

/// Each line, with the ticks at which it comes and goes.
pub struct Lines(Vec<(String, [u32; 2])>);

impl Lines {
    pub fn new(lines: &[String]) -> Self {
        let mut end = PAUSE;
        let timed = |line: &String| {
            let start = end;
            end += LINE_TICKS + LETTER_TICKS * line.chars().count() as u32;
            (line.clone(), [start, end])
        };
        Self(lines.iter().map(timed).collect())
    }

    pub fn end(&self) -> u32 {
        self.0.last().map_or(PAUSE, |(_, [_, end])| *end)
    }

    /// The line that is shown, and the ticks to the nearer end of its time.
    pub fn at(&self, time: f32) -> Option<(&str, f32)> {
        let margin = |[start, end]: [u32; 2]| (time - start as f32).min(end as f32 - time);
        self.0.iter().map(|(line, span)| (line.as_str(), margin(*span))).find(|(_, margin)| *margin >= 0.0)
    }
}

/// Its attempt, and an input for each tick that it lasts.
pub fn stage(scene: &OwnScene, lines: &Lines) -> Result<(Attempt, Vec<Input>), String> {
    let course = Arc::new(Course::load(&scene.map).map_err(|error| error.brief())?);
    let replay =
        scene.replay.as_ref().map(Replay::load_any).transpose().map_err(|error| error.to_string())?;
    let replay = replay.unwrap_or_default();
    let mut script = replay.inputs.clone();
    script.resize(script.len().max(lines.end() as usize) + PAUSE as usize, Input::NONE);
    let mut attempt = Attempt::showing(replay.course(&course), replay.into());
    let exit = course.stage.objects_of(Class::Exit).next().filter(|_| scene.is_at_exit);
    let feet = exit.map(|(_, exit)| Point::new(exit.bounds.centre().x, exit.bounds.max.y));
    if let Some(state) = feet.and_then(|feet| survey::started_at(feet, &course.stage, &attempt.tuning)) {
        attempt.place(state);
    }
    Ok((attempt, script))
}
