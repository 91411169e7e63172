//! Why one run was slower over a stretch, as far as the two runs show.

use std::cmp::Reverse;
use std::ops::Range;

use super::cause::{Boost, Cause};
use super::stretches::Stretch;
use super::trace::{Frame, Setback, Trace, distance};
use crate::sim::geometry::{TICKS_PER_SECOND, TILE, tiles};
use crate::sim::{Event, Phase, Rect, Stage};

const MOST_CAUSES: usize = 2;
/// Paths that part by this many tiles are different ways, and not only different jumps.
const OTHER_WAY: f32 = 4.5;
/// In tiles below the faster line.
const LEAST_FALL: f32 = 2.5;
/// Machinery this near to a wait may be what she waited for.
const MACHINE_REACH: i32 = 6 * TILE;

/// What one run did over a stretch. But for the setbacks, it leaves out what was undone.
#[derive(Default)]
struct Tally {
    /// How many, and their ticks.
    restarts: [usize; 2],
    deaths: [usize; 2],
    /// In ticks.
    stood: usize,
    on_belt: usize,
    blocked: usize,
    coasted: usize,
    moving: usize,
    /// In tiles: all that she went, and each way of it.
    length: f32,
    left_right: [f32; 2],
    /// The `y` of her feet.
    lowest: i32,
    events: Vec<Event>,
}

impl Tally {
    fn new(trace: &Trace, span: Range<usize>) -> Self {
        let mut tally = Self { lowest: trace.frames[span.start].feet.y, ..Self::default() };
        for setback in trace.setbacks(span.clone()) {
            let [count, ticks] = if setback.is_restart { &mut tally.restarts } else { &mut tally.deaths };
            (*count, *ticks) = (*count + 1, *ticks + setback.ticks.len());
        }
        let events = trace.events(span.clone()).iter().filter(|(tick, _)| !trace.frames[*tick].is_wasted);
        tally.events = events.map(|(_, event)| *event).collect();
        let steps = trace.frames[span.start..=span.end].windows(2);
        steps.filter(|it| !it[1].is_wasted && !it[1].is_cut).for_each(|it| tally.add(it[0], it[1]));
        tally
    }

    fn add(&mut self, before: Frame, frame: Frame) {
        let way = frame.feet - before.feet;
        match (frame.steer, frame.phase) {
            (0, Phase::Ground) => self.stood += 1,
            (0, _) => self.coasted += 1,
            _ if frame.fights_belt => self.on_belt += 1,
            _ if way.x == 0 => self.blocked += 1,
            _ => self.moving += 1,
        }
        self.length += distance(before.feet, frame.feet);
        self.left_right[usize::from(way.x > 0)] += tiles(way.x.abs());
        self.lowest = self.lowest.max(frame.feet.y);
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|it| is_wanted(it)).count()
    }

    /// Across, in tiles a second, while she steers.
    fn speed(&self) -> f32 {
        (self.left_right[0] + self.left_right[1]) * TICKS_PER_SECOND as f32
            / (self.moving + self.coasted + self.on_belt).max(1) as f32
    }
}

const fn boost_of(event: &Event) -> Option<Boost> {
    match event {
        Event::Spring(_) => Some(Boost::Spring),
        Event::Bounce(_) | Event::Bump(_) => Some(Boost::Bounce),
        Event::Launch { .. } | Event::RampJump { .. } => Some(Boost::Ramp),
        Event::Rail => Some(Boost::Rail),
        _ => None,
    }
}

/// Never none. Each candidate is given the ticks that it may explain, and those that explain a fair share are told.
pub fn causes(stretch: &Stretch, side: usize, traces: &[Trace; 2], stage: &Stage) -> Vec<Cause> {
    let lost = stretch.gap().unsigned_abs() as usize;
    let [own, other] = [side, 1 - side].map(|side| Tally::new(&traces[side], stretch.span(side)));
    let more = |figure: fn(&Tally) -> usize| figure(&own).saturating_sub(figure(&other));
    let more_tiles = |figure: fn(&Tally) -> f32| (figure(&own) - figure(&other)).max(0.0);
    let more_events = |is_it: fn(&Event) -> bool| own.count(is_it).saturating_sub(other.count(is_it));
    let running = |tiles: f32| (tiles / stage.standard.run_speed * TICKS_PER_SECOND as f32) as usize;
    // What is left for a cause that shows no time of its own.
    let rest = lost.saturating_sub(more(|it| it.restarts[1] + it.deaths[1] + it.stood));
    let if_so = |is_so: bool, ticks: usize| if is_so { ticks } else { 0 };

    let stood = more(|it| it.stood);
    let standing = match () {
        () if stretch.from == [0; 2] && traces[side].frames[1].steer == 0 => Cause::LateStart(stood),
        () if is_by_machinery(&traces[side], stretch.span(side), stage) => Cause::Waited(stood),
        () => Cause::Stood(stood),
    };
    let back = more_tiles(|it| it.left_right[0].min(it.left_right[1]));
    let (longer, strays) = (more_tiles(|it| it.length), strays_from(stretch, side, traces));
    let depth = tiles(own.lowest.saturating_sub(other.lowest));
    let combinations = |it: &Tally| it.count(|event| matches!(event, Event::Combination { .. }));
    let missed = combinations(&other).saturating_sub(combinations(&own));
    let boost = other
        .events
        .iter()
        .filter_map(boost_of)
        .find(|it| own.count(|event| boost_of(event) == Some(*it)) == 0);
    let jumps = more_events(|it| matches!(it, Event::Jump { .. }));
    let slowness = (own.moving as f32 * (1.0 - own.speed() / other.speed().max(1.0))) as usize;
    let is_slower = own.speed() + 1.0 <= other.speed();
    let is_outrun = is_slower && other.speed() > stage.standard.run_speed + 0.5;
    let [belt, blocked, coasted] = [more(|it| it.on_belt), more(|it| it.blocked), more(|it| it.coasted)];
    let [blocked, coasted] = [blocked, coasted].map(|ticks| ticks.min(lost));

    let slower = Cause::Slower([own.speed(), other.speed()]);

    // Of those in one list, the first that fits covers for the others.
    let candidates = [
        vec![(Cause::Restarts(more(|it| it.restarts[0]).max(1)), more(|it| it.restarts[1]))],
        vec![(Cause::Deaths(own.deaths[0]), more(|it| it.deaths[1]))],
        vec![(standing, stood)],
        vec![
            (Cause::Note, if_so(more_events(|it| matches!(it, Event::Note(_))) > 0, rest)),
            (Cause::Fell(depth), if_so(depth >= LEAST_FALL, rest)),
            (Cause::TurnedBack(back), if_so(back >= 0.75, running(2.0 * back).min(rest))),
            (Cause::LongerWay(longer), if_so(strays, running(longer).min(rest))),
            (Cause::MissedCombinations(missed), if_so(missed > 0 && is_slower, slowness)),
            (boost.map_or(Cause::Line, Cause::Missed), if_so(boost.is_some(), rest)),
            (Cause::Belt(belt), belt.min(rest)),
            (slower, if_so(is_outrun, slowness)),
        ],
        // Either is a part of any climb, so it takes more of them to be a cause.
        vec![(Cause::Wall(blocked), blocked / 2), (Cause::LetGo(coasted), coasted / 2)],
        vec![(Cause::Bonk, if_so(more_events(|it| *it == Event::Bonk) > 0, rest / 3))],
    ];
    let is_fair = |(_, ticks): &(Cause, usize)| *ticks > 0 && ticks * 4 >= lost;
    let mut found = Vec::from_iter(candidates.into_iter().filter_map(|list| list.into_iter().find(is_fair)));
    found.sort_by_key(|(_, ticks)| Reverse(*ticks));
    let otherwise = match () {
        () if jumps > 0 => Cause::ExtraJumps(jumps),
        () if is_slower && slowness * 2 >= lost => slower,
        () => Cause::Line,
    };
    found.extend(found.is_empty().then_some((otherwise, 0)));
    found.into_iter().take(MOST_CAUSES).map(|(cause, _)| cause).collect()
}

/// Whether the slower path goes far from the faster.
fn strays_from(stretch: &Stretch, side: usize, traces: &[Trace; 2]) -> bool {
    const MOST_POINTS: usize = 64;
    let [own, other] = [side, 1 - side].map(|side| {
        let ticks = traces[side].kept(stretch.from[side]..stretch.to[side] + 1);
        let points = ticks.iter().step_by(ticks.len() / MOST_POINTS + 1);
        Vec::from_iter(points.map(|tick| traces[side].frames[*tick].feet))
    });
    own.iter().any(|point| other.iter().all(|near| distance(*near, *point) >= OTHER_WAY))
}

fn is_by_machinery(trace: &Trace, span: Range<usize>, stage: &Stage) -> bool {
    let stands =
        trace.frames[span].iter().filter(|it| !it.is_wasted && it.steer == 0 && it.phase == Phase::Ground);
    let near = Rect::around(stands.map(|it| it.feet)).grown(MACHINE_REACH, MACHINE_REACH);
    periods_within(near, stage).next().is_some()
}

/// Those of all that keeps time and can come into `region`.
pub fn periods_within(region: Rect, stage: &Stage) -> impl Iterator<Item = u32> {
    stage.objects().filter(move |(_, it)| it.area().overlaps(region)).filter_map(|(_, it)| it.period())
}

/// If setbacks are the stretch's first cause, one from the spot where they cost the most.
pub fn worst_setback<'a>(stretch: &Stretch, trace: &'a Trace, side: usize) -> Option<&'a Setback> {
    const MOST_WEIGHED: usize = 256;
    let is_restart = match stretch.causes.first()? {
        Cause::Restarts(_) => true,
        Cause::Deaths(_) => false,
        _ => return None,
    };
    let all = || {
        trace.setbacks(stretch.span(side)).iter().filter(|it| it.is_restart == is_restart).take(MOST_WEIGHED)
    };
    let spot = |setback: &Setback| trace.frames[setback.life.end].feet;
    all().max_by_key(|setback| {
        let alike = all().filter(|it| distance(spot(it), spot(setback)) < OTHER_WAY);
        alike.map(|it| it.ticks.len()).sum::<usize>()
    })
}
