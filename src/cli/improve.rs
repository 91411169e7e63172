//! `improve`: makes a run faster.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::figures::{counted, duration};
use super::inputs::parse_seconds;
use super::output::{Kind, check_output, where_kept, write_output};
use super::progress::{self, Progress};
use super::replay_flags::{LoadedReplay, ReplayFlags, warn_of};
use super::{Failure, Outcome, Printer};
use crate::analysis::solver::improve::{Ending, ImproveProgress, Improved, Request, improve};
use crate::platform::Interrupts;
use crate::replay::{MadeBy, Origin, Recorder, name_level};
use crate::sim::Class;

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay that reaches the exit
    replay: PathBuf,
    /// Write the faster run to this file; - is standard output
    #[arg(short, long, value_name = "REPLAY")]
    output: Option<PathBuf>,
    /// Keep each note that the run takes
    #[arg(long)]
    all: bool,
    /// Leave the ticks up to this one as they are
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u32,
    /// Never press Retry, even where that would save time by resetting what moves
    #[arg(long)]
    no_retry: bool,
    /// Stop after this long, with the best so far. Ctrl+C does the same
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "60", allow_negative_numbers = true)]
    time_limit: Duration,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: ReplayFlags,
}

pub fn run(arguments: Arguments, out: &mut Printer) -> Outcome {
    let (file, output) = (arguments.replay.display(), arguments.output.as_deref());
    let loaded = arguments.flags.load(&arguments.replay)?;
    output.map_or(Ok(()), |output| check_output(output, Kind::Replay))?;
    out.make_way_for(output);
    let given = loaded.playback().verdict();
    warn_of(&arguments.replay, &given);
    if given.finished && arguments.from >= given.ticks {
        let (from, ticks) = (arguments.from, given.ticks);
        return Err(Failure::new(format_args!(
            "{file}: --from {from} leaves nothing to improve, since she is at the exit on tick {ticks}; name an earlier tick"
        )));
    }
    let Some(Improved { inputs, end, ending }) = search(&loaded, &arguments) else {
        match arguments.json {
            true => writeln!(out, "{}", json!({ "replay": file.to_string(), "finished": false }))?,
            false => writeln!(out, "{file}: it does not reach the exit; `solve --after` can finish it")?,
        }
        return Ok(false);
    };

    let LoadedReplay { replay, course, tuning, .. } = &loaded;
    if let Some(output) = output {
        let mut faster =
            Recorder::playing(&inputs, &course.stage, tuning).replay(name_level(&course.file, output));
        (faster.header.assists, faster.header.origin) =
            (replay.header.assists.clone(), Origin::by(MadeBy::Improve));
        write_output(output, Kind::Replay, faster.to_string().as_bytes())?;
    }
    let (saved, notes) = (given.ticks - end.tick, end.scene.notes_banked(&course.stage));
    if arguments.json {
        let line = json!({
            "replay": file.to_string(),
            "finished": true,
            "given_ticks": given.ticks,
            "ticks": end.tick,
            "saved": saved,
            "deaths": end.deaths,
            "notes": notes,
            "stop": ending,
            "output": output.map(|output| output.to_string_lossy()),
        });
        writeln!(out, "{line}")?;
        return Ok(true);
    }
    let gain = match saved {
        0 => format!("nothing faster than {} was found", duration(end.tick)),
        _ => format!("{}, down from {}", duration(end.tick), duration(given.ticks)),
    };
    let why = match ending {
        Ending::Converged => "it had stopped gaining",
        Ending::TimeLimit => "time ran out",
        Ending::Interrupted => "it was interrupted",
    };
    let (deaths, all_notes) =
        (counted(end.deaths as usize, "death"), course.stage.objects_of(Class::Note).count());
    writeln!(out, "{file}: {gain}, {deaths}, {notes} of {all_notes} notes; {why}; {}", where_kept(output))?;
    Ok(true)
}

fn search(
    LoadedReplay { replay, course, tuning, .. }: &LoadedReplay,
    arguments: &Arguments,
) -> Option<Improved> {
    let request = Request {
        stage: &course.stage,
        tuning,
        inputs: &replay.inputs,
        from_tick: arguments.from,
        keep_notes: arguments.all,
        may_die: !arguments.no_retry,
        time_limit: arguments.time_limit,
    };
    let (interrupts, _bar) = (Interrupts::catch(), Progress::unlimited());
    improve(request, &|ImproveProgress { share, ticks }| {
        progress::reached(share);
        progress::doing(format_args!("best so far: {ticks} ticks"));
        !interrupts.have_come()
    })
}
