//! `shot`: a picture, a clip or a video from the real renderer.

mod video;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::warn;
use super::inputs::{map_location, parse_language, parse_tile};
use super::output::{Kind, check_output, is_standard_output, write_output};
use super::progress::{self, TimeLimit};
use super::reels::{load_ghosts, load_reel, map_and_replay, refuse_interventions, tell_warnings};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::assets::Location;
use crate::export::shot::{Leg, Shot};
use crate::level::{self, Course, Level, LevelError};
use crate::replay::{MAX_TICKS, NamedRun, Position, Seeker};
use crate::sim::{Class, Point, State};
use crate::text::Language;

const MOST_PIXELS: u64 = 100_000_000;
const WIDEST_GIF: u64 = u16::MAX as u64;
/// x264's limit.
const WIDEST_VIDEO: u64 = 16_384;
/// The length of a clip with no replay.
const IDLE_CLIP_TICKS: u32 = 180;
/// A video goes on for this long after the finish, for her bow.
const BOW_TICKS: u32 = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, a built-in level such as garden-1, or a .replay file [default: the replay's]
    #[arg(required_unless_present = "replay")]
    map: Option<PathBuf>,
    /// The file to write: a .png picture, a .gif clip, or an .mp4 video with sound, which needs ffmpeg.
    /// With -, standard output gets a PNG, or a GIF with --ticks
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Show the whole level rather than what the camera sees, with the route of each run
    #[arg(long)]
    whole: bool,
    /// The run to show, of one level or several
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Show this replay as a ghost; may be repeated
    #[arg(long = "ghost", value_name = "FILE")]
    ghosts: Vec<PathBuf>,
    /// Show the buttons that are held
    #[arg(long)]
    inputs: bool,
    /// Show the run's time
    #[arg(long)]
    timer: bool,
    /// The tick to show, or at which a clip or a video starts
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=MAX_TICKS as i64))]
    tick: u32,
    /// The length of a clip or a video, in ticks [default: the rest of the replay, or else 180]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_TICKS as i64))]
    ticks: Option<u32>,
    /// Start with the dancer's feet at this tile rather than at the spawn
    #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true)]
    at: Option<Point>,
    /// Enlarge the picture N times, up to 16 [default: 4 for a picture or a video, 2 for a clip, 1 with --whole]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// The language of any words in the picture, such as ja
    #[arg(long, value_name = "TAG", value_parser = parse_language, default_value = "en")]
    language: Language,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(mut arguments: Arguments) -> Outcome {
    (arguments.map, arguments.replay) = map_and_replay(arguments.map, arguments.replay);
    arguments.language.take_up();
    let output = &arguments.output;
    let kind = match output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Kind::Picture,
        Some("gif") => Kind::Clip,
        Some("mp4") => Kind::Video,
        _ if is_standard_output(output) => arguments.ticks.map_or(Kind::Picture, |_| Kind::Clip),
        _ => {
            let fix = "end the name with .png or .gif, or .mp4 for a video";
            return Err(Failure::at(output, format_args!("this is no kind of file that shot writes; {fix}")));
        }
    };
    let working = arguments.limit.start();
    progress::doing(format_args!("loading what {} shows", output.display()));
    let shot = arguments.shot(kind)?;
    check_output(output, kind)?;
    check_size(shot.size(), kind).map_err(|cause| Failure::at(output, cause))?;
    if kind == Kind::Video {
        video::check_for_ffmpeg(output)?;
        return video::write(shot, output, working).map(|()| true);
    }
    progress::doing(format_args!("drawing {}", output.display()));
    let drawn = if kind == Kind::Clip { shot.gif(progress::reached) } else { shot.png() };
    let bytes = drawn.map_err(Failure::new)?.map_err(|error| Failure::at(output, error))?;
    drop(working);
    write_output(output, kind, &bytes)?;
    Ok(true)
}

fn check_size([width, height]: [u64; 2], kind: Kind) -> Result<(), String> {
    let (widest, name) = if kind == Kind::Video { (WIDEST_VIDEO, "a video") } else { (WIDEST_GIF, "a GIF") };
    if width * height <= MOST_PIXELS && (kind == Kind::Picture || width.max(height) <= widest) {
        return Ok(());
    }
    Err(format!(
        "{width} x {height} pixels is past the limit of {MOST_PIXELS} (or {widest} a side in {name}); \
         lower --scale, or use --at in place of --whole"
    ))
}

/// What is filmed.
struct Subject {
    legs: Vec<Leg>,
    name: Option<String>,
    from: Position,
    /// From there to its end, if it has one.
    rest: Option<u32>,
    /// From there to the exit, if she reaches it.
    to_exit: Option<u32>,
}

impl Arguments {
    fn shot(&self, kind: Kind) -> Result<Shot, Failure> {
        let Subject { mut legs, name, from, rest, to_exit } = match &self.replay {
            Some(replay) => self.run_in(replay)?,
            None => self.level_alone()?,
        };
        let Leg { course, tuning, start, .. } = &mut legs[from.part];
        let has_spawn = course.level.blueprint.items.iter().any(|item| item.class == Class::Spawn);
        *start = State::starting_at(self.at.unwrap_or(course.stage.spawn), &course.stage, tuning);
        let ghosts = load_ghosts(&self.ghosts, &Vec::from_iter(legs.iter().map(|leg| leg.course.clone())))?;

        let course = &legs[from.part].course;
        let of_ghosts =
            ghosts.iter().filter_map(|run| run.racer_on(course)).map(|it| it.inputs.len() as u32).max();
        let rest = rest.or(of_ghosts.map(|ticks| ticks.saturating_sub(from.tick))).unwrap_or(IDLE_CLIP_TICKS);
        let length =
            if kind == Kind::Video { to_exit.map_or(rest + 1, |ticks| ticks + BOW_TICKS) } else { rest };
        let usual_scale = if kind == Kind::Clip { 2 } else { 4 };
        Ok(Shot {
            legs,
            name,
            ghosts,
            from,
            ticks: self.ticks.unwrap_or(length),
            whole: self.whole,
            shows_her: has_spawn || self.at.is_some(),
            shows_inputs: self.inputs,
            shows_timer: self.timer,
            scale: self.scale.unwrap_or(if self.whole { 1 } else { usual_scale }),
        })
    }

    fn load(&self, map: &Location) -> Result<Level, LevelError> {
        let needs_spawn = self.replay.is_some() && self.at.is_none();
        let mut level = if needs_spawn { level::load(map) } else { level::load_for_picture(map) }?;
        if self.whole {
            level.scenery.stop_parallax();
        }
        Ok(tell_warnings(level))
    }

    fn level_alone(&self) -> Result<Subject, Failure> {
        let map = map_location(self.map.as_deref().unwrap_or(Path::new("")));
        let course = Arc::new(Course::new(&map, self.load(&map)?));
        let tuning = self.tuning.read()?.on(&course.stage.standard);
        let leg = Leg { start: State::new(&course.stage, &tuning), course, tuning, inputs: Vec::new() };
        Ok(Subject {
            legs: vec![leg],
            name: None,
            from: Position { part: 0, tick: self.tick },
            rest: None,
            to_exit: None,
        })
    }

    /// The ticks are counted from the start of the level that is named, and else from that of the run.
    fn run_in(&self, file: &Path) -> Result<Subject, Failure> {
        let (reel, mut first) =
            load_reel(self.map.as_deref(), file, self.tuning.read()?, |map| self.load(map))?;
        refuse_interventions(&reel, file)?;
        if self.at.is_some() && reel.has_several_parts() {
            let cause = "--at is for a replay of one level, and this has several; leave it out";
            return Err(Failure::at(file, cause));
        }
        // The picture of a level is of the attempt that counted.
        while self.whole && self.tick == 0 && reel.is_restarted(first) {
            first += 1;
        }
        let start = reel.time_at(Position { part: first, tick: 0 });
        let mut from = reel.position_at(start + self.tick).max(Position { part: first, tick: 0 });
        from.tick = start + self.tick - reel.time_at(Position { tick: 0, ..from });
        // Levels differ in size, so the whole of only one is shown.
        let last = if self.whole { from.part } else { reel.parts.len() - 1 };

        let leg = |(part, seeker): (usize, &Seeker)| {
            let (attempt, inputs) = (seeker.at(0), &reel.source.run.parts[part].inputs);
            // From another place, she may need all of it.
            let inputs = if self.at.is_some() { inputs } else { &inputs[..seeker.ticks() as usize] }.to_vec();
            Leg { course: attempt.course, tuning: attempt.tuning, start: attempt.state, inputs }
        };
        let legs: Vec<Leg> = reel.parts[..=last].iter().enumerate().map(leg).collect();
        let written = reel.source.run.parts[last].inputs.len() as u32;
        let end = reel.time_at(Position { part: last, tick: written }) - start;
        if self.tick > end {
            warn(format_args!("--tick {} is past the replay's end, at tick {end}", self.tick));
        }
        let name = NamedRun::read_from(&Location::at(file), reel.source.run.clone()).name;
        let exit = reel.time_at(Position { part: last, tick: reel.parts[last].ticks() }) - start;
        let finishes = reel.parts[last].end().state.is_finished() && self.at.is_none();
        let to_exit = finishes.then(|| exit.saturating_sub(self.tick));
        Ok(Subject { legs, name: Some(name), from, rest: Some(end.saturating_sub(self.tick)), to_exit })
    }
}
