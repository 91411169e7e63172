//! `rate`: judges levels by the routes that are stored beside them.

mod routes;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use self::routes::{RouteFile, fastest};
use super::figures::{at_least, by_skill, narrowest_json, rates_json, rounded, totals_json};
use super::inputs::{load_to_simulate, open_pack};
use super::progress::{self, TimeLimit};
use super::tuning::TuningFlags;
use super::{Failure, Outcome, Printer};
use crate::analysis::pace::{Medals, Pace};
use crate::analysis::playtest::players::{self, Tally};
use crate::analysis::rhythm::{Rhythm, winning_rhythm};
use crate::analysis::slices::block_on;
use crate::analysis::solver::{Goal, Limits, Puzzle, solve};
use crate::analysis::study::percent;
use crate::analysis::tolerance::{Difficulty, Edge, Narrowest, demands, difficulty};
use crate::assets::Location;
use crate::level::{Course, Info};
use crate::sim::geometry::{seconds, tiles};
use crate::sim::{Changes, Class, State};

/// In tiles.
const SCREEN: [f32; 2] = [40.0, 22.5];
const HEADING: &str = "\
| Level | Idea | Screens | Route | Narrowest window | Clear rate | Between checkpoints | All notes | Fixed rhythm | Gold, silver, bronze | Narrowest input | Modelled deaths | Fastest, author |
|---|---|---|---|---|---|---|---|---|---|---|---|---|";

#[derive(clap::Args)]
pub struct Arguments {
    /// Tiled maps, folders with a pack.toml, or packs' zips
    #[arg(required = true, value_name = "MAP_OR_FOLDER")]
    paths: Vec<PathBuf>,
    /// First find the routes that are judged, and write them beside each map: NAME.replay to the exit, and
    /// NAME.notes.replay with every note
    #[arg(long)]
    solve: bool,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    tuning: TuningFlags,
}

struct Rating {
    info: Info,
    screens: [f32; 2],
    route: Option<(Pace, Difficulty)>,
    /// Of all the route's presses and releases.
    narrowest_input: Option<(Edge, Narrowest)>,
    /// Empty with no route.
    players: Vec<Tally>,
    notes: usize,
    all_notes: bool,
    rhythm: Option<Rhythm>,
    /// The ticks of the quickest route known.
    best: Option<u32>,
    /// The ticks of the route that `improve` made, which only the author medal follows.
    fastest: Option<u32>,
}

pub fn run(arguments: Arguments, out: &mut Printer) -> Outcome {
    let tuning = arguments.tuning.read()?;
    let mut maps = Vec::new();
    for path in &arguments.paths {
        let pack = open_pack(path)?;
        let folder = pack.file.real_path().with_file_name("");
        maps.extend(pack.levels().map(|entry| (entry.file.clone(), folder.clone())));
    }
    let (mut rated, mut all_routed) = (0, true);
    let _progress = arguments.limit.start();
    for (done, (map, folder)) in maps.iter().enumerate() {
        progress::reached(done as f32 / maps.len() as f32);
        progress::doing(format_args!("rating {map}"));
        let rating = match Rating::of(map, &tuning, arguments.solve.then_some(folder)) {
            Ok(rating) => rating,
            Err(failure) if maps.len() == 1 => return Err(failure),
            Err(failure) => {
                failure.report();
                continue;
            }
        };
        if rated == 0 && !arguments.json {
            out.print(HEADING.lines())?;
        }
        out.print([if arguments.json { rating.json(map).to_string() } else { rating.row() }])?;
        if out.is_unread() {
            return Ok(true);
        }

        rated += 1;
        all_routed &= rating.route.is_some() && rating.all_notes;
    }
    match maps.len() - rated {
        0 => Ok(all_routed),
        left => Err(Failure::new(format_args!("{left} of {} levels could not be rated", maps.len()))),
    }
}

/// On one line, and with nothing that Markdown would act on.
fn as_text(text: &str) -> String {
    let escaped = text.chars().flat_map(|letter| {
        let shown = if letter.is_control() { ' ' } else { letter };
        r"\`*_[]<>|&~$".contains(letter).then_some('\\').into_iter().chain([shown])
    });
    escaped.collect()
}

impl Rating {
    /// With `solve_within`, routes are looked for first, and written if they fall within that folder.
    fn of(map: &Location, changes: &Changes, solve_within: Option<&Path>) -> Result<Self, Failure> {
        let course = Arc::new(Course::new(map, load_to_simulate(map)?));
        let stage = &course.stage;
        let tuning = &changes.on(&stage.standard);
        let puzzle = Puzzle { stage, tuning, start: &State::new(stage, tuning), goal: Goal::Exit };
        let route_to = |goal: Goal, solve_within: Option<&Path>| {
            let file = RouteFile::beside(&course, Puzzle { goal, ..puzzle }, solve_within.is_some());
            solve_within.map_or_else(|| file.stored(), |folder| file.solved(folder))
        };
        let (notes, route) = (stage.objects_of(Class::Note).count(), route_to(Goal::Exit, solve_within)?);
        let solve_within = solve_within.filter(|_| route.is_some());
        let with_notes = if notes > 0 { route_to(Goal::Everything, solve_within)? } else { None };
        let known = [&route, &with_notes].into_iter().flatten().map(|(_, pace)| pace.ticks).min();
        let plain =
            known.and_then(|_| solve(puzzle, Limits::default(), &|_| {}).ok()).map(|route| route.end.tick);
        let inputs = route.as_ref().map(|(inputs, _)| inputs);
        let demands = inputs.into_iter().flat_map(|inputs| block_on(demands(inputs, stage, tuning)));
        let players = inputs.map(|inputs| block_on(players::play(inputs, stage, tuning, &|_| {})));
        Ok(Self {
            narrowest_input: demands.min_by_key(|(_, it)| it.window.ticks()),
            players: players.unwrap_or_default(),
            info: course.level.info.clone(),
            screens: [tiles(stage.bounds.width()) / SCREEN[0], tiles(stage.bounds.height()) / SCREEN[1]],
            route: route.map(|(inputs, pace)| (pace, difficulty(&inputs, stage, tuning))),
            notes,
            all_notes: notes == 0 || with_notes.is_some(),
            rhythm: winning_rhythm(stage, tuning),
            best: known.into_iter().chain(plain).min(),
            fastest: fastest(&course, tuning)?,
        })
    }

    fn medals(&self) -> Option<Medals> {
        let medals = Medals::from_best(self.best?);
        let known = self.fastest.zip(self.route.as_ref());
        Some(known.map_or(medals, |(fastest, (pace, _))| medals.with_author(fastest, pace.ticks)))
    }

    fn row(&self) -> String {
        let route =
            self.route.as_ref().map_or(["no route", "-", "-", "-"].map(String::from), |(pace, rated)| {
                let window = rated.narrowest.map_or("no jumps".into(), |it| {
                    format!("{} at ({}, {})", it.window.ticks(), it.tile[0], it.tile[1])
                });
                let [whole, stretch] =
                    [pace.ticks, pace.longest_stretch].map(|it| format!("{:.1} s", seconds(it)));
                [whole, window, percent(rated.clear_rates[1]), stretch]
            });
        let rhythm = self.rhythm.map_or("fails".into(), |Rhythm { button, period, hold, phase, deaths }| {
            format!("finishes: {button}, J for {hold} in {period} after {phase}, deaths {deaths}")
        });
        let medals = self.medals();
        let fastest = self.fastest.zip(medals.and_then(|it| it.author));
        let input =
            self.narrowest_input.map_or("-".into(), |(edge, Narrowest { window, tile: [x, y], .. })| {
                format!("{} at ({x}, {y}): {} {}", window.ticks(), edge.letter, edge.kind.name())
            });
        let deaths = self.players.iter().map(|tally| at_least(tally.gave_up(), tally.deaths(), 1));
        let all_notes = match (self.notes, self.all_notes) {
            (0, _) => "none",
            (_, true) => "yes",
            (_, false) => "no",
        };
        let cells = [
            as_text(&self.info.title),
            as_text(self.info.idea.as_deref().unwrap_or_default()),
            format!("{:.1} x {:.1}", self.screens[0], self.screens[1]),
            route.join(" | "),
            all_notes.into(),
            rhythm,
            medals.map_or("-".into(), |it| format!("{}, {}, {} s", it.gold, it.silver, it.bronze)),
            input,
            if self.players.is_empty() { "-".into() } else { Vec::from_iter(deaths).join(", ") },
            fastest.map_or("-".into(), |(ticks, author)| format!("{:.2}, {author:.2} s", seconds(ticks))),
        ];
        format!("| {} |", cells.join(" | "))
    }

    fn json(&self, map: &Location) -> Value {
        let route = self.route.as_ref();
        let input = self.narrowest_input.map(|(edge, narrowest)| {
            let mut input = narrowest_json(Some(narrowest));
            (input["button"], input["kind"]) = (json!(edge.letter), json!(edge.kind));
            input
        });
        json!({
            "map": map.to_string(),
            "title": self.info.title,
            "idea": self.info.idea,
            "screens": self.screens.map(|it| rounded(it, 2)),
            "ticks": route.map(|(pace, _)| pace.ticks),
            "narrowest": route.map(|(_, rated)| narrowest_json(rated.narrowest)),
            "clear_rate": route.map(|(_, rated)| rates_json(rated.clear_rates)),
            "checkpoint_ticks": route.map(|(pace, _)| pace.longest_stretch),
            "notes": self.notes,
            "all_notes": self.all_notes,
            "rhythm": self.rhythm,
            "best_ticks": self.best,
            "fastest_ticks": self.fastest,
            "medals": self.medals(),
            "narrowest_input": input,
            "players": by_skill(&self.players, totals_json),
        })
    }
}
