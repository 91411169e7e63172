//! `shot`: a picture or a clip from the real renderer.

use std::path::PathBuf;

use super::failure::say;
use super::inputs::{map_location, parse_tile, prepare};
use super::output::{Kind, check_output, is_standard_output, write_output};
use super::progress::{self, TimeLimit};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::export::shot::Shot;
use crate::level;
use crate::replay::{MAX_TICKS, Replay};
use crate::sim::{Class, Point, State};

const MOST_PIXELS: u64 = 100_000_000;
const WIDEST_GIF: u64 = u16::MAX as u64;
/// The length of a clip with no replay.
const IDLE_CLIP_TICKS: u32 = 180;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, or a built-in level such as garden-1
    map: PathBuf,
    /// A .png name gives a picture, and a .gif name a clip; - is standard output, and a clip with --ticks
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Show the whole level rather than what the camera sees
    #[arg(long)]
    whole: bool,
    /// The run to show
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The tick to show, or at which a clip starts
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=MAX_TICKS as i64))]
    tick: u32,
    /// The length of a clip [default: the rest of the replay]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_TICKS as i64))]
    ticks: Option<u32>,
    /// Start with her feet at this tile rather than at the spawn
    #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true)]
    at: Option<Point>,
    /// Pixels to one of the art's [default: 4 for a picture, 2 for a clip, 1 with --whole]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments) -> Outcome {
    let Arguments { output, whole, tick, .. } = arguments;
    let fail = |cause: &dyn std::fmt::Display| Failure::new(format_args!("{}: {cause}", output.display()));
    let is_clip = match output.extension().map(|it| it.to_ascii_lowercase()) {
        Some(extension) if extension == "gif" || extension == "png" => extension == "gif",
        _ if is_standard_output(&output) => arguments.ticks.is_some(),
        _ => return Err(fail(&"this is no kind of file that shot writes; end the name with .png or .gif")),
    };
    let file = map_location(&arguments.map);
    let needs_spawn = arguments.replay.is_some() && arguments.at.is_none();
    let load = if needs_spawn { level::load } else { level::load_for_picture };
    let mut level = load(&file)?;
    if whole {
        level.scenery.stop_parallax();
    }
    let has_spawn = level.blueprint.items.iter().any(|item| item.class == Class::Spawn);
    let (course, replay, tuning) =
        prepare(&file, level, arguments.replay.as_deref(), Replay::load, &arguments.tuning.read()?)?;
    let kind = if is_clip { Kind::Clip } else { Kind::Picture };
    check_output(&output, kind)?;
    let replay = replay.map(|replay| replay.inputs);
    let rest = replay.as_ref().map_or(IDLE_CLIP_TICKS, |inputs| (inputs.len() as u32).saturating_sub(tick));
    if let Some(length) = replay.as_ref().map(Vec::len).filter(|length| tick as usize > *length) {
        say(format_args!("warning: --tick {tick} is past the replay's end, at tick {length}"));
    }
    let shot = Shot {
        start: State::starting_at(arguments.at.unwrap_or(course.stage.spawn), &course.stage, &tuning),
        course,
        tuning,
        inputs: replay.unwrap_or_default(),
        tick,
        clip_ticks: is_clip.then_some(arguments.ticks.unwrap_or(rest)),
        whole,
        shows_her: has_spawn || arguments.at.is_some(),
        scale: arguments.scale.unwrap_or(if whole {
            1
        } else if is_clip {
            2
        } else {
            4
        }),
    };
    let [width, height] = shot.size();
    if width * height > MOST_PIXELS || is_clip && width.max(height) > WIDEST_GIF {
        let cause = format!(
            "{width} x {height} pixels is past the limit of {MOST_PIXELS} (or {WIDEST_GIF} a side in a GIF)"
        );
        return Err(fail(&format_args!("{cause}; lower --scale, or use --at in place of --whole")));
    }
    let working = arguments.limit.start();
    progress::doing(format_args!("drawing {}", output.display()));
    let bytes = shot.render(progress::reached).map_err(Failure::new)?.map_err(|error| fail(&error))?;
    drop(working);
    write_output(&output, kind, &bytes)?;
    Ok(true)
}
