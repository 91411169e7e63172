//! What was done to an attempt besides pressing buttons. A replay with any of these is no run from the spawn.

use std::fmt;

use super::MAX_TICKS;
use super::write::letters;
use crate::sim::geometry::TILE;
use crate::sim::signal::Senders;
use crate::sim::{Changes, Input, ObjectId, Point, Stage, State, Tuning, survey};

/// Further from the origin than any map reaches, in tiles.
const FURTHEST: f64 = 200_000.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Intervention {
    /// Only before the first tick.
    Start(Start),
    /// At rest with her feet here, and all else as it was.
    Place(Point),
    /// On top of the tuning until then.
    Retune(Changes),
}

/// She is at rest, in a level in which nothing but switches and rivals has been touched. Checkpoints are told
/// by where they stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    feet: Point,
    checkpoint: Option<Point>,
    born_at: Option<Point>,
    clock: u32,
    flipped: bool,
    sent: Senders,
    kept: Senders,
    held: Input,
    steer: i8,
}

/// Those of `all`, which is in order, that come once `tick` ticks have been played.
pub fn due(all: &[(u32, Intervention)], tick: u32) -> impl Iterator<Item = &Intervention> {
    let later = &all[all.partition_point(|(at, _)| *at < tick)..];
    later.iter().take_while(move |(at, _)| *at == tick).map(|(_, intervention)| intervention)
}

impl Intervention {
    pub fn apply(&self, state: &mut State, stage: &Stage, tuning: &mut Tuning) {
        match self {
            Self::Start(start) => *state = start.state(stage, tuning),
            Self::Place(feet) => place(*feet, state, stage, tuning),
            Self::Retune(changes) => changes.apply(tuning, &stage.standard),
        }
    }

    /// As a clause about the replay.
    pub fn describe(&self, tick: u32) -> String {
        let tile = |feet: &Point| format!("({:.1}, {:.1})", feet.in_tiles()[0], feet.in_tiles()[1]);
        match self {
            Self::Start(start) => format!("it starts at {}", tile(&start.feet)),
            Self::Place(feet) => format!("she is put at {} after tick {tick}", tile(feet)),
            Self::Retune(changes) => format!("its tuning changes after tick {tick} ({changes})"),
        }
    }
}

/// Where there is no room, she stays as she is.
fn place(feet: Point, state: &mut State, stage: &Stage, tuning: &Tuning) {
    if let Some(placed) = survey::placed_at(feet, state, stage, tuning) {
        *state = placed;
    }
}

impl Start {
    pub fn of(State { player, scene, controls, .. }: &State, stage: &Stage) -> Self {
        let stand = |checkpoint: Option<ObjectId>| checkpoint.map(|id| stage.restart_point(Some(id)));
        Self {
            feet: player.feet,
            checkpoint: stand(scene.checkpoint),
            born_at: stand(scene.born_at),
            clock: scene.clock,
            flipped: scene.flipped,
            sent: scene.signals.sent,
            kept: scene.signals.kept,
            held: controls.held,
            steer: controls.steer,
        }
    }

    fn state(&self, stage: &Stage, tuning: &Tuning) -> State {
        let find = |stand: Option<Point>| stage.checkpoint_at(|feet| Some(feet) == stand);
        let mut state = State::starting_at(self.feet, stage, tuning);
        (state.scene.checkpoint, state.scene.born_at) = (find(self.checkpoint), find(self.born_at));
        (state.scene.clock, state.scene.flipped) = (self.clock, self.flipped);
        let all = stage.wiring.all();
        state.scene.signals.kept = self.kept & all;
        state.scene.begin_with(self.sent & all, stage);
        (state.controls.held, state.controls.steer) = (self.held, self.steer);
        // What she stands on may depend on the clock, the flip blocks and the signals.
        place(self.feet, &mut state, stage, tuning);
        state
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut entries = text.split(',').map(str::trim);
        let mut start = Self { feet: point(entries.next()?, entries.next()?)?, ..Self::default() };
        let stand = |value: &str| value.split_once(' ').and_then(|(x, y)| point(x, y));
        for entry in entries {
            let (key, value) = entry.split_once('=')?;
            match (key.trim(), value.trim()) {
                ("checkpoint", value) => start.checkpoint = Some(stand(value)?),
                ("born_at", value) => start.born_at = Some(stand(value)?),
                ("clock", value) => {
                    start.clock = value.parse().ok().filter(|it| *it as usize <= MAX_TICKS)?
                }
                ("flipped", value) => start.flipped = value.parse().ok()?,
                ("on", value) => start.sent = Senders::numbered(value)?,
                ("kept", value) => start.kept = Senders::numbered(value)?,
                ("held", value) => start.held = super::parse::buttons(value)?,
                ("steer", value) => start.steer = value.parse().ok().filter(|it| (-1..=1).contains(it))?,
                _ => return None,
            }
        }
        Some(start)
    }
}

pub fn point(x: &str, y: &str) -> Option<Point> {
    let units = |text: &str| {
        let tiles = text.trim().parse().ok().filter(|tiles: &f64| tiles.abs() < FURTHEST)?;
        Some((tiles * f64::from(TILE)).round() as i32)
    };
    Some(Point::new(units(x)?, units(y)?))
}

/// In tiles, to the last unit.
fn exactly(point: Point, between: &str) -> String {
    [point.x, point.y].map(|units| (f64::from(units) / f64::from(TILE)).to_string()).join(between)
}

/// Its line in a replay.
impl fmt::Display for Intervention {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(feet) => write!(out, "place: {}", exactly(*feet, ", ")),
            Self::Retune(changes) => write!(out, "retune: {}", changes.entries().join(", ")),
            Self::Start(Start { feet, checkpoint, born_at, clock, flipped, sent, kept, held, steer }) => {
                let entries = [
                    checkpoint.map(|it| format!("checkpoint={}", exactly(it, " "))),
                    born_at.map(|it| format!("born_at={}", exactly(it, " "))),
                    (*clock > 0).then(|| format!("clock={clock}")),
                    flipped.then(|| "flipped=true".into()),
                    (*sent != Senders::NONE).then(|| format!("on={sent}")),
                    (*kept != Senders::NONE).then(|| format!("kept={kept}")),
                    (*held != Input::NONE).then(|| format!("held={}", String::from_iter(letters(*held)))),
                    (*steer != 0).then(|| format!("steer={steer}")),
                ];
                write!(out, "start: {}", exactly(*feet, ", "))?;
                entries.iter().flatten().try_for_each(|entry| write!(out, ", {entry}"))
            }
        }
    }
}
