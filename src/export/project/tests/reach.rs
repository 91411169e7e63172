//! How high and how far she jumps, measured by jumping.

use crate::sim::geometry::tiles;
use crate::sim::sketch::{block, polygon};
use crate::sim::{Blueprint, Class, Event, Input, Item, Phase, Point, Rect, Stage, State, Tuning, step};

/// The corner of the floor that she jumps from.
const EDGE: [f32; 2] = [10.0, 20.0];
const RISES: [i8; 12] = [6, 5, 4, 3, 2, 1, 0, -1, -2, -4, -6, -10];
const LONGEST_FLIGHT: u32 = 200;

/// How she comes to the edge: at what speed on skates, and up a ramp of what length and height.
#[derive(Clone, Copy)]
struct Approach {
    speed: f32,
    ramp: Option<[f32; 2]>,
}

const ON_FOOT: Approach = Approach { speed: 0.0, ramp: None };

#[derive(Clone, Copy)]
enum Jump {
    Tap,
    Hold,
    Both,
}

impl Jump {
    const ALL: [(Self, &str); 3] = [(Self::Tap, "Tap"), (Self::Hold, "Hold"), (Self::Both, "Both jumps")];

    /// The ticks on which the button might be let go: for good, or for one tick before the air jump.
    fn releases(self) -> std::ops::Range<u32> {
        match self {
            Self::Tap => 1..2,
            Self::Hold => LONGEST_FLIGHT..LONGEST_FLIGHT + 1,
            Self::Both => 15..75,
        }
    }

    /// Her states from the jump until she stands or dies, with Right held.
    fn fly(self, release: u32, mut state: State, stage: &Stage, tuning: &Tuning) -> Vec<(Point, Phase)> {
        let mut flight = Vec::new();
        for tick in 0..LONGEST_FLIGHT {
            let is_held = tick < release || (tick > release && matches!(self, Self::Both));
            step(&mut state, stage, tuning, if is_held { Input::RIGHT | Input::JUMP } else { Input::RIGHT });
            flight.push((state.player.feet, state.player.phase));
            if !state.player.phase.is_airborne() {
                break;
            }
        }
        flight
    }

    /// Whether it lands on a ledge `gap` past the edge and `rise` above it.
    fn clears(self, gap: f32, rise: f32, approach: Approach, tuning: &Tuning) -> bool {
        let top = EDGE[1] - rise;
        let stage = room([EDGE[0] + gap, top, 60.0, 20.0], approach);
        // The latest goes farthest, but she sinks in coyote time, so the highest ledges need an earlier one.
        let tries = if rise > 3.0 && approach.ramp.is_none() { 8 } else { 1 };
        let starts = run_up(&stage, approach, tuning).into_iter().rev().take(tries);
        let mut tries = starts.flat_map(|start| self.releases().map(move |release| (start.clone(), release)));
        tries.any(|(start, release)| {
            let (feet, phase) = *self.fly(release, start, &stage, tuning).last().unwrap();
            phase == Phase::Ground && tiles(feet.y) == top
        })
    }

    fn apex(self) -> f32 {
        let (stage, tuning) = (room([EDGE[0], EDGE[1], 60.0, 1.0], ON_FOOT), Tuning::default());
        let flights =
            self.releases().flat_map(|it| self.fly(it, State::new(&stage, &tuning), &stage, &tuning));
        EDGE[1] - tiles(flights.map(|(feet, _)| feet.y).min().unwrap())
    }
}

fn room(ledge: [f32; 4], approach: Approach) -> Stage {
    let ([x, y], [length, height]) = (EDGE, approach.ramp.unwrap_or_default());
    let (class, foot) = (if approach.speed > 0.0 { Class::Ice } else { Class::Solid }, y + height);
    let (floor, spawn) =
        (block(class, [0.0, foot, x, 1.0]), block(Class::Spawn, [1.0, foot - 1.0, 1.0, 1.0]));
    let mut items = vec![floor, spawn, block(Class::Solid, ledge)];
    items.extend(approach.ramp.map(|_| Item { class, ..polygon(&[[x - length, foot], [x, y], [x, foot]]) }));
    Stage::new(&Blueprint::new(Rect::from_tiles(0.0, 0.0, 80.0, 34.0), items))
}

/// Her states on a run at the edge, for as long as a press is a jump from the first floor.
fn run_up(stage: &Stage, approach: Approach, tuning: &Tuning) -> Vec<State> {
    let mut states = vec![State::new(stage, tuning)];
    states[0].player.run = approach.speed;
    loop {
        assert!(states.len() < 2_000, "she never reached the edge");
        let state = states.last().unwrap();
        let mut next = state.clone();
        step(&mut next, stage, tuning, Input::RIGHT);
        let pressed = step(&mut next.clone(), stage, tuning, Input::RIGHT | Input::JUMP);
        let can_jump = pressed.iter().any(|event| matches!(event, Event::Jump { .. }));
        let is_across = next.player.phase == Phase::Ground && tiles(next.player.body().min.x) > EDGE[0];
        if !can_jump || is_across || next.player.feet == state.player.feet {
            return states;
        }
        states.push(next);
    }
}

/// The greatest multiple of a quarter tile, from 1 up, that `works`.
fn greatest(works: impl Fn(f32) -> bool) -> String {
    let lengths: Vec<f32> = (4..160).map(|quarters| quarters as f32 / 4.0).collect();
    lengths[..lengths.partition_point(|length| works(*length))].last().map_or("-".into(), f32::to_string)
}

/// With neither coyote time nor the ledge nudge, with the first, and with both.
fn tunings() -> [Tuning; 3] {
    let unnudged = Tuning { ledge_nudge: 0.0, ..Tuning::default() };
    [Tuning { coyote_ticks: 0, ..unnudged.clone() }, unnudged, Tuning::default()]
}

pub fn heights() -> String {
    let [plain, _, nudged] = tunings();
    let rows = Jump::ALL.map(|(jump, name)| {
        let [plain, nudged] =
            [&plain, &nudged].map(|tuning| greatest(|rise| jump.clears(0.0, rise, ON_FOOT, tuning)));
        format!("| {name} | {:.2} | {plain} | {nudged} |\n", jump.apex())
    });
    format!(
        "| | Her feet rise | Highest ledge | With the ledge nudge |\n|---|---|---|---|\n{}",
        rows.concat()
    )
}

pub fn gaps() -> String {
    let rows = RISES.map(|rise| {
        let widths =
            |jump: Jump| tunings().map(|it| greatest(|gap| jump.clears(gap, rise.into(), ON_FOOT, &it)));
        let ([tap, ..], hold, both) = (widths(Jump::Tap), widths(Jump::Hold), widths(Jump::Both));
        format!("| {} | {tap} | {} | {} |\n", landing(rise), hold.join(" | "), both.join(" | "))
    });
    let head = "| Landing | Tap | Hold | + coyote | + nudge | Both jumps | + coyote | + nudge |";
    format!("{head}\n{}|\n{}", "|---".repeat(8), rows.concat())
}

fn landing(rise: i8) -> String {
    match rise {
        0 => "Level".into(),
        1.. => format!("{rise} up"),
        _ => format!("{} down", -rise),
    }
}

/// The widest gap with neither coyote time nor the ledge nudge, and with both.
fn widths_on_skates(jump: Jump, rise: i8, approach: Approach) -> String {
    let [plain, _, helped] = tunings().map(|it| Tuning { skates: true, ..it });
    let [plain, helped] =
        [plain, helped].map(|it| greatest(|gap| jump.clears(gap, rise.into(), approach, &it)));
    if helped == "-" { helped } else { format!("{plain} ({helped})") }
}

pub fn gaps_on_skates() -> String {
    let rows = [5, 3, 0, -4, -10].map(|rise| {
        let widths = |speed| {
            [Jump::Hold, Jump::Both].map(|jump| widths_on_skates(jump, rise, Approach { speed, ramp: None }))
        };
        format!("| {} | {} |\n", landing(rise), [12.0, 15.0, 18.0].map(widths).concat().join(" | "))
    });
    let head = "| Landing | Hold at 12 | Both at 12 | Hold at 15 | Both at 15 | Hold at 18 | Both at 18 |";
    format!("{head}\n{}|\n{}", "|---".repeat(7), rows.concat())
}

pub fn ramps() -> String {
    let tuning = Tuning { skates: true, ..Tuning::default() };
    let row = |ramp @ [length, height]: [f32; 2], speed: f32| {
        let approach = Approach { speed, ramp: Some(ramp) };
        let stage = room([70.0, 30.0, 1.0, 1.0], approach);
        let thrown = run_up(&stage, approach, &tuning).pop().unwrap();
        let apex =
            |flight: Vec<(Point, Phase)>| EDGE[1] - tiles(flight.iter().map(|it| it.0.y).min().unwrap());
        let highest = |jump: Jump| {
            jump.releases().map(|it| apex(jump.fly(it, thrown.clone(), &stage, &tuning))).fold(0.0, f32::max)
        };
        let alone = apex(Jump::Hold.fly(0, thrown.clone(), &stage, &tuning));
        let (hold, both, lip) = (highest(Jump::Hold), highest(Jump::Both), thrown.player.run);
        let gaps = [Jump::Hold, Jump::Both].map(|jump| widths_on_skates(jump, 0, approach)).join(" | ");
        format!(
            "| {length} x {height} | {speed} | {lip:.1} | {alone:.2} | {hold:.2} | {both:.2} | {gaps} |\n"
        )
    };
    let rows = [[2.0, 1.0], [4.0, 2.0], [1.0, 1.0], [2.0, 2.0]]
        .map(|ramp| [15.0, 18.0].map(|speed| row(ramp, speed)).concat());
    let head = "| Ramp | Speed at its foot | At its lip | Thrown | With a hold | With both jumps | Gap, hold | Gap, both |";
    format!("{head}\n{}|\n{}", "|---".repeat(8), rows.concat())
}
