//! A replay file that is ready to show: each part on its own level, and one clock across them all.

use std::sync::Arc;

use super::{Attempt, Listing, Replay, ReplayError, Seeker, WholeRun, hidden_builtin, require_level};
use crate::assets::Location;
use crate::level::{Course, Level, LevelError};
use crate::sim::Changes;

/// A run with the text that it was read from.
pub struct ReplayText {
    pub run: WholeRun,
    pub file: Option<Location>,
    pub text: String,
    pub listing: Listing,
}

impl ReplayText {
    pub fn load(file: &Location) -> Result<Self, ReplayError> {
        Self::read(file.read_text().map_err(|error| ReplayError::Unreadable(file.clone(), error))?, file)
    }

    pub fn read(text: String, file: &Location) -> Result<Self, ReplayError> {
        let malformed = |error| ReplayError::Malformed(file.clone(), error);
        let (run, listing) = (text.parse().map_err(malformed)?, text.parse().map_err(malformed)?);
        Ok(Self { run, file: Some(file.clone()), text, listing })
    }

    /// The level of each part, by its `level:` line. `load` reads those that are not among the `known`.
    pub fn courses(
        &self,
        known: &[Arc<Course>],
        load: impl Fn(&Location) -> Result<Level, LevelError>,
    ) -> Result<Vec<Arc<Course>>, String> {
        let (file, mut known) = (self.file.clone().unwrap_or(Location::Disk("".into())), known.to_vec());
        let course_of = |part: &Replay| {
            let (header, rules) = (&part.header, part.header.rules());
            let Some(name) = &header.level else {
                return Err(format!(
                    "{file}: it names no level; give the map too, or add a line `level: MAP`"
                ));
            };
            let found = require_level(name, &file)
                .map(|map| hidden_builtin(name, &map).filter(|it| header.has_hash_of(it)).unwrap_or(map));
            let has_hash = |course: &&Arc<Course>| header.level_hash == Some(course.stage.hash);
            let by_hash = || known.iter().find(has_hash).map(|it| it.file.clone());
            let map = found.or_else(|mistake| by_hash().ok_or(format!("{file}: {mistake}")))?;
            let versions = || known.iter().rev().filter(|course| course.file.is_same_file(&map));
            let course = match versions().find(|it| it.stage.rules == rules).or(versions().next()) {
                Some(course) => part.course(course),
                None => part.course_from(&map, load(&map).map_err(|error| error.brief())?).into(),
            };
            if !known.iter().any(|it| Arc::ptr_eq(it, &course)) {
                known.push(course.clone());
            }
            Ok(course)
        };
        self.run.parts.iter().map(course_of).collect()
    }
}

impl From<Replay> for ReplayText {
    fn from(replay: Replay) -> Self {
        let text = replay.to_string();
        Self { run: replay.into(), file: None, listing: text.parse().unwrap_or_default(), text }
    }
}

/// A moment of a run. The end of one part and the start of the next have the same time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub part: usize,
    pub tick: u32,
}

pub struct Reel {
    pub source: ReplayText,
    /// A command's tuning, on top of each part's own.
    pub flags: Changes,
    pub parts: Vec<Seeker>,
    /// The run's time at the start of each part, and then at its end.
    starts: Vec<u32>,
}

impl Reel {
    /// There is a course for each part.
    pub fn new(source: ReplayText, courses: Vec<Arc<Course>>, flags: Changes) -> Self {
        let seeker = |(part, course): (&Replay, _)| {
            let mut replay = part.clone();
            replay.header.tuning = replay.header.tuning.then(&flags);
            Seeker::new(Attempt::showing(course, replay.into()), &part.inputs)
        };
        let parts = source.run.parts.iter().zip(courses).map(seeker).collect();
        let mut reel = Self { source, flags, parts, starts: Vec::new() };
        reel.set_clock();
        reel
    }

    fn set_clock(&mut self) {
        let ends = self.parts.iter().scan(0, |time, part| {
            *time += part.ticks();
            Some(*time)
        });
        self.starts = [0].into_iter().chain(ends).collect();
    }

    pub fn courses(&self) -> Vec<Arc<Course>> {
        self.parts.iter().map(|part| part.course().clone()).collect()
    }

    /// Takes up an edit of the map that `part` is on, in every part that is on it.
    pub fn follow_map(&mut self, part: usize, edited: &Arc<Course>) {
        let old = self.parts[part].course().clone();
        for (seeker, replay) in self.parts.iter_mut().zip(&self.source.run.parts) {
            if seeker.course().file == old.file && !Arc::ptr_eq(&old, edited) {
                let course =
                    if Arc::ptr_eq(seeker.course(), &old) { edited.clone() } else { replay.course(edited) };
                *seeker = Seeker::new(seeker.end().again_on(&course), &replay.inputs);
            }
        }
        self.set_clock();
    }

    pub fn has_several_parts(&self) -> bool {
        self.parts.len() > 1
    }

    /// The first part that is on `map`.
    pub fn part_on(&self, map: &Location) -> Option<usize> {
        self.parts.iter().position(|part| part.course().file.is_same_file(map))
    }

    /// Whether `part` is given up, and the next is on the same level.
    pub fn is_restarted(&self, part: usize) -> bool {
        let is_on_same_level = |next: &Seeker| next.course().file == self.parts[part].course().file;
        !self.parts[part].end().state.is_finished() && self.parts.get(part + 1).is_some_and(is_on_same_level)
    }

    /// Of the whole run.
    pub fn ticks(&self) -> u32 {
        self.starts[self.parts.len()]
    }

    pub fn time_at(&self, position: Position) -> u32 {
        self.starts[position.part] + position.tick
    }

    /// Or the end, if that comes first.
    pub fn position_at(&self, time: u32) -> Position {
        let part = self.starts[1..self.parts.len()].partition_point(|start| *start < time);
        self.nearest(Position { part, tick: time - self.starts[part] })
    }

    /// The nearest position that the run has.
    pub fn nearest(&self, Position { part, tick }: Position) -> Position {
        let last = self.parts.len() - 1;
        let (part, tick) = if part > last { (last, u32::MAX) } else { (part, tick) };
        Position { part, tick: tick.min(self.parts[part].ticks()) }
    }

    /// Those of the `***` lines, in order. One after the exit is at the exit.
    pub fn stops(&self) -> Vec<Position> {
        let parts = self.source.run.parts.iter().enumerate();
        let stops =
            parts.flat_map(|(part, replay)| replay.stops.iter().map(move |&tick| Position { part, tick }));
        stops.map(|stop| self.nearest(stop)).collect()
    }

    /// The first position at which its input or its `***` lines are new since `old`.
    pub fn first_change_from(&self, old: &Self) -> Option<Position> {
        let mut pairs = self.source.run.parts.iter().zip(&old.source.run.parts).enumerate();
        let in_input = pairs.find(|(_, (new, old))| new.inputs != old.inputs);
        let in_input = in_input.map(|(part, (new, old))| Position { part, tick: new.ticks_shared_with(old) });
        let old_stops = old.stops();
        let new_stop = self.stops().into_iter().find(|stop| old_stops.binary_search(stop).is_err());
        in_input.into_iter().chain(new_stop).min()
    }
}

impl Replay {
    /// For how long the two begin alike.
    pub fn ticks_shared_with(&self, other: &Self) -> u32 {
        self.inputs.iter().zip(&other.inputs).take_while(|(own, other)| own == other).count() as u32
    }
}
