//! How high and how far she jumps, measured by jumping.

use crate::sim::geometry::tiles;
use crate::sim::sketch::block;
use crate::sim::{Blueprint, Class, Event, Input, Phase, Point, Rect, Stage, State, Tuning, step};

/// The corner of the floor that she jumps from.
const EDGE: [f32; 2] = [10.0, 20.0];
const RISES: [i8; 12] = [6, 5, 4, 3, 2, 1, 0, -1, -2, -4, -6, -10];
const LONGEST_FLIGHT: u32 = 200;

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
            Self::Both => 15..70,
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
    fn clears(self, gap: f32, rise: f32, tuning: &Tuning) -> bool {
        let top = EDGE[1] - rise;
        let stage = room([EDGE[0] + gap, top, 60.0, 20.0]);
        // The latest goes farthest, but she sinks in coyote time, so the highest ledges need an earlier one.
        let starts = run_up(&stage, tuning).into_iter().rev().take(if rise > 3.0 { 8 } else { 1 });
        let mut tries = starts.flat_map(|start| self.releases().map(move |release| (start.clone(), release)));
        tries.any(|(start, release)| {
            let (feet, phase) = *self.fly(release, start, &stage, tuning).last().unwrap();
            phase == Phase::Ground && tiles(feet.y) == top
        })
    }

    fn apex(self) -> f32 {
        let (stage, tuning) = (room([EDGE[0], EDGE[1], 60.0, 1.0]), Tuning::default());
        let flights =
            self.releases().flat_map(|it| self.fly(it, State::new(&stage, &tuning), &stage, &tuning));
        EDGE[1] - tiles(flights.map(|(feet, _)| feet.y).min().unwrap())
    }
}

fn room(ledge: [f32; 4]) -> Stage {
    let [x, y] = EDGE;
    let (floor, spawn) =
        (block(Class::Solid, [0.0, y, x, 1.0]), block(Class::Spawn, [1.0, y - 1.0, 1.0, 1.0]));
    let items = vec![floor, spawn, block(Class::Solid, ledge)];
    Stage::new(&Blueprint::new(Rect::from_tiles(0.0, 0.0, 80.0, 34.0), items))
}

/// Her states on a run at the edge, for as long as a press is a jump from the first floor.
fn run_up(stage: &Stage, tuning: &Tuning) -> Vec<State> {
    let mut states = vec![State::new(stage, tuning)];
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
    let lengths: Vec<f32> = (4..100).map(|quarters| quarters as f32 / 4.0).collect();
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
        let [plain, nudged] = [&plain, &nudged].map(|tuning| greatest(|rise| jump.clears(0.0, rise, tuning)));
        format!("| {name} | {:.2} | {plain} | {nudged} |\n", jump.apex())
    });
    format!(
        "| | Her feet rise | Highest ledge | With the ledge nudge |\n|---|---|---|---|\n{}",
        rows.concat()
    )
}

pub fn gaps() -> String {
    let rows = RISES.map(|rise| {
        let widths = |jump: Jump| tunings().map(|it| greatest(|gap| jump.clears(gap, rise.into(), &it)));
        let ([tap, ..], hold, both) = (widths(Jump::Tap), widths(Jump::Hold), widths(Jump::Both));
        let landing = match rise {
            0 => "Level".into(),
            1.. => format!("{rise} up"),
            _ => format!("{} down", -rise),
        };
        format!("| {landing} | {tap} | {} | {} |\n", hold.join(" | "), both.join(" | "))
    });
    let head = "| Landing | Tap | Hold | + coyote | + nudge | Both jumps | + coyote | + nudge |";
    format!("{head}\n{}|\n{}", "|---".repeat(8), rows.concat())
}
