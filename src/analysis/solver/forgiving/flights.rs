//! Tries many jumps of the kinds that people make, and sorts them by where they land.

use fastrand::Rng;

use super::leg::Landing;
use super::lesson::Lesson;
use super::place::{Ground, Place};
use super::runway::Runway;
use crate::sim::geometry::TILE;
use crate::sim::{Input, Point, State};

const FLIGHTS: usize = 400;
/// Where there are movers, and so many more runways.
const FLIGHTS_A_RUNWAY: usize = 30;
const LONGEST_FLIGHT: usize = 600;
/// Of each kind, this many seeds are kept for a place.
const SEEDS: usize = 4;
/// Most jumps worth making are from this near the end of a runway, in ticks.
const BRINK: usize = 30;

/// Relays within one square of this side are taken together.
const RELAY_SQUARE: i32 = 4 * TILE;
const MOST_RELAYS: usize = 14;
const FLIGHTS_A_RELAY: usize = 160;

/// Where a key, a spring or a toy gave the air jump back, with the flights that got there. Flying on
/// from these finds chains that are too long for one lucky flight.
struct Relay {
    square: Point,
    arrivals: Vec<(State, Vec<Input>)>,
}

/// A place that can be reached, and some ways to it.
pub struct Prospect {
    pub place: Place,
    /// On arriving by the first way found.
    pub state: State,
    /// The plainest found, each with its fuss, and a sample of the rest.
    plainest: Vec<(usize, Vec<Input>)>,
    sample: Vec<Vec<Input>>,
}

impl Prospect {
    pub fn seeds(self) -> Vec<Vec<Input>> {
        let mut seeds = self.sample;
        for (_, inputs) in self.plainest {
            if !seeds.contains(&inputs) {
                seeds.push(inputs);
            }
        }
        seeds
    }
}

struct Survey<'a, 'b> {
    ground: &'a mut Ground<'b>,
    home: Option<Place>,
    prospects: Vec<Prospect>,
    relays: Vec<Relay>,
}

pub fn prospects(from: &Landing, lessons: &[Lesson], ground: &mut Ground, random: &mut Rng) -> Vec<Prospect> {
    let runways = Runway::all_from(from, ground, random);
    let footing = ground.footings.survey(&from.state, ground.puzzle.stage);
    let mut survey =
        Survey { home: ground.place(&from.state), ground, prospects: Vec::new(), relays: Vec::new() };
    for runway in &runways {
        survey.walk(runway);
        survey.fly(runway, runway.inputs.len(), |_, _| runway.steer);
        for lesson in lessons.iter().filter(|lesson| Some(lesson.footing) == footing) {
            let cue = lesson.cue(runway);
            for tick in cue.saturating_sub(2).max(runway.sets_off)..=(cue + 1).min(runway.inputs.len()) {
                survey.fly(runway, tick, |age, _| lesson.inputs[age.min(lesson.inputs.len() - 1)]);
            }
        }
    }
    for runway in runways.iter().cycle().take(FLIGHTS.max(FLIGHTS_A_RUNWAY * runways.len())) {
        let span = if random.usize(..3) == 0 { runway.length() } else { runway.length().min(BRINK) };
        let tick = runway.inputs.len() - random.usize(..=span);
        survey.fly(runway, tick, pilot(runway.steer, None, random));
    }
    for at in 0..MOST_RELAYS {
        let Some(relay) = survey.relays.get_mut(at) else { break };
        let arrivals = std::mem::take(&mut relay.arrivals);
        for _ in 0..FLIGHTS_A_RELAY {
            let (state, inputs) = arrivals[random.usize(..arrivals.len())].clone();
            let held = state.controls.held;
            survey.fly_on(state, inputs, pilot(held & (Input::LEFT | Input::RIGHT), Some(held), random));
        }
    }
    survey.prospects
}

/// The buttons for each tick of a flight: a jump or a drop, air jumps when she has them, and a few turns.
/// From a relay, `held` is what she arrived with.
fn pilot(mut steer: Input, held: Option<Input>, random: &mut Rng) -> impl FnMut(usize, &State) -> Input {
    let any_way = |random: &mut Rng| [Input::NONE, Input::LEFT, Input::RIGHT][random.usize(..3)];
    let hold = |random: &mut Rng| if random.usize(..4) == 0 { random.usize(6..16) } else { 20 };
    let (mut button, mut release) = match (held, random.usize(..10)) {
        (Some(held), ticks) => (held & Input::JUMP, ticks),
        (None, 0) => (Input::DOWN, 8),
        (None, 1) => (Input::NONE, 0),
        _ => (Input::JUMP, hold(random)),
    };
    let mut press = if random.usize(..3) == 0 { usize::MAX } else { release + random.usize(4..32) };
    let mut turn = if steer == Input::NONE { random.usize(..24) } else { random.usize(..110) };
    move |age, state| {
        if age == turn {
            let is_letting_go = steer != Input::NONE && random.bool();
            steer = if is_letting_go { Input::NONE } else { any_way(random) };
            turn = age + random.usize(8..70);
        }
        if age >= press && state.player.air_jumps > 0 {
            (button, release) = (Input::JUMP, age + hold(random).min(16));
            press = release + random.usize(6..22);
        } else if age >= press {
            press = age + random.usize(1..12);
        }
        if age < release { steer | button } else { steer }
    }
}

impl Survey<'_, '_> {
    /// Notes each place that the runway itself passes through.
    fn walk(&mut self, runway: &Runway) {
        let mut last = self.home;
        for tick in runway.sets_off.max(1)..runway.states.len() {
            let place = self.ground.place(&runway.states[tick]);
            if let Some(place) = place.filter(|place| last.replace(*place) != Some(*place)) {
                self.note(place, &runway.states[tick], runway.inputs[..tick].to_vec());
            }
        }
    }

    /// Leaves the runway after `tick`. `pilot` is given the ticks since then.
    fn fly(&mut self, runway: &Runway, tick: usize, pilot: impl FnMut(usize, &State) -> Input) {
        self.fly_on(runway.states[tick].clone(), runway.inputs[..tick].to_vec(), pilot);
    }

    fn fly_on(
        &mut self,
        mut state: State,
        mut inputs: Vec<Input>,
        mut pilot: impl FnMut(usize, &State) -> Input,
    ) {
        let mut has_flown = state.player.phase.is_airborne();
        for age in 0..LONGEST_FLIGHT {
            let (input, air_jumps) = (pilot(age, &state), state.player.air_jumps);
            inputs.push(input);
            if !self.ground.step(&mut state, input) || !has_flown && age > BRINK {
                return;
            }
            if state.player.phase.is_airborne() {
                has_flown = true;
                if state.player.air_jumps > air_jumps {
                    self.relay(&state, &inputs);
                }
            } else if has_flown {
                return self.ground.place(&state).map_or((), |place| self.note(place, &state, inputs));
            }
        }
    }

    fn relay(&mut self, state: &State, inputs: &[Input]) {
        let Point { x, y } = state.player.feet;
        let square = Point::new(x.div_euclid(RELAY_SQUARE), y.div_euclid(RELAY_SQUARE));
        let arrival = (state.clone(), inputs.to_vec());
        match self.relays.iter_mut().find(|relay| relay.square == square) {
            Some(relay) => relay.arrivals.push(arrival),
            None => self.relays.push(Relay { square, arrivals: vec![arrival] }),
        }
    }

    fn note(&mut self, place: Place, state: &State, inputs: Vec<Input>) {
        if Some(place) == self.home {
            return;
        }
        let at = self.prospects.iter().position(|it| it.place == place).unwrap_or_else(|| {
            self.prospects.push(Prospect {
                place,
                state: state.clone(),
                plainest: Vec::new(),
                sample: Vec::new(),
            });
            self.prospects.len() - 1
        });
        let Prospect { plainest, sample, .. } = &mut self.prospects[at];
        let presses = inputs.windows(2).filter(|pair| (pair[1] & !pair[0]) != Input::NONE).count();
        let fuss = presses + inputs.len() / 60;
        // The first few are lessons, if any lead here, and are kept.
        if sample.len() == 3 * SEEDS {
            sample.remove(SEEDS / 2);
        }
        sample.push(inputs.clone());
        plainest.insert(plainest.partition_point(|(other, _)| *other <= fuss), (fuss, inputs));
        plainest.truncate(SEEDS);
    }
}
