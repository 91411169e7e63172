//! Tries many jumps of the kinds that people make, and sorts them by where they land.

use fastrand::Rng;

use super::ground::{Ground, LegEnd};
use super::hint::Hint;
use super::leg::Landing;
use super::runway::Runway;
use crate::analysis::slices::pause;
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

/// On skates, more are tried straight on each way.
const FLIGHTS_STRAIGHT_ON: usize = 120;

/// Refills within one square of this side are taken together.
const REFILL_SQUARE: i32 = 4 * TILE;
const MOST_REFILLS: usize = 14;
const FLIGHTS_A_REFILL: usize = 160;

/// Where a key, a spring or a toy gave the air jump back, with the flights that got there. Flying on
/// from these finds chains that are too long for one lucky flight.
struct Refill {
    square: Point,
    arrivals: Vec<(State, Vec<Input>)>,
}

/// A place that can be reached, and some ways to it.
pub struct Destination {
    pub place: LegEnd,
    /// On arriving by the first way found.
    pub state: State,
    /// The plainest found, each with its complexity, and a sample of the rest.
    plainest: Vec<(usize, Vec<Input>)>,
    sample: Vec<Vec<Input>>,
}

impl Destination {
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

struct Flights<'a, 'b> {
    ground: &'a mut Ground<'b>,
    home: Option<LegEnd>,
    destinations: Vec<Destination>,
    refills: Vec<Refill>,
}

pub async fn destinations(
    from: &Landing,
    hints: &[Hint],
    ground: &mut Ground<'_>,
    random: &mut Rng,
) -> Vec<Destination> {
    let runways = Runway::all_from(from, ground, random).await;
    let footing = ground.footings.survey(&from.state, ground.puzzle.stage);
    let is_thrown = from.state.player.phase.is_airborne();
    let mut flights =
        Flights { home: ground.place(&from.state), ground, destinations: Vec::new(), refills: Vec::new() };
    for runway in &runways {
        flights.walk(runway);
        flights.fly(runway, runway.inputs.len(), |_, _| runway.steer).await;
        for hint in hints.iter().filter(|hint| Some(hint.footing) == footing) {
            let take_off_tick = hint.take_off_tick(runway);
            for tick in take_off_tick.saturating_sub(2).max(runway.sets_off)
                ..=(take_off_tick + 1).min(runway.inputs.len())
            {
                let flown = if is_thrown { tick } else { 0 };
                flights
                    .fly(runway, tick, |age, _| hint.inputs[(flown + age).min(hint.inputs.len() - 1)])
                    .await;
            }
        }
    }
    for runway in runways.iter().cycle().take(FLIGHTS.max(FLIGHTS_A_RUNWAY * runways.len())) {
        let span = if random.usize(..3) == 0 { runway.length() } else { runway.length().min(BRINK) };
        let tick = runway.inputs.len() - random.usize(..=span);
        flights.fly(runway, tick, pilot(runway.steer, is_thrown.then_some(Input::NONE), random)).await;
    }
    for runway in runways.iter().take(if flights.ground.puzzle.tuning.skates && !is_thrown { 2 } else { 0 }) {
        flights.skate(runway, random).await;
    }
    for at in 0..MOST_REFILLS {
        let Some(refill) = flights.refills.get_mut(at) else { break };
        let arrivals = std::mem::take(&mut refill.arrivals);
        for _ in 0..FLIGHTS_A_REFILL {
            let (state, inputs) = arrivals[random.usize(..arrivals.len())].clone();
            let held = state.controls.held;
            flights.fly_on(state, inputs, pilot(held & Input::STEERING, Some(held), random)).await;
        }
    }
    flights.destinations
}

/// The buttons for each tick of a flight: a jump or a drop, air jumps when she has them, and a few turns.
/// From a refill or a throw, `held` is what she arrived with.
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

impl Flights<'_, '_> {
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

    /// Flights that keep her speed to the landing or nearly, from the earliest moment if that makes a combination.
    async fn skate(&mut self, runway: &Runway, random: &mut Rng) {
        let combines = runway.states[runway.sets_off].player.can_combine(self.ground.puzzle.tuning);
        for flight in 0..FLIGHTS_STRAIGHT_ON {
            let tick = runway.sets_off + if combines { 0 } else { random.usize(..=runway.length()) };
            let touch = random.usize(20..80);
            let braking = touch..touch + if flight % 3 == 0 { random.usize(1..10) } else { 0 };
            let mut pilot = pilot(runway.steer, None, random);
            self.fly(runway, tick, |age, state| {
                pilot(age, state) & Input::JUMP
                    | if braking.contains(&age) { Input::NONE } else { runway.steer }
            })
            .await;
        }
    }

    /// Leaves the runway after `tick`. `pilot` is given the ticks since then.
    async fn fly(&mut self, runway: &Runway, tick: usize, pilot: impl FnMut(usize, &State) -> Input) {
        self.fly_on(runway.states[tick].clone(), runway.inputs[..tick].to_vec(), pilot).await;
    }

    async fn fly_on(
        &mut self,
        mut state: State,
        mut inputs: Vec<Input>,
        mut pilot: impl FnMut(usize, &State) -> Input,
    ) {
        pause().await;
        let mut has_flown = state.player.phase.is_airborne();
        for age in 0..LONGEST_FLIGHT {
            let (input, air_jumps) = (pilot(age, &state), state.player.air_jumps);
            inputs.push(input);
            if !self.ground.step(&mut state, input) || !has_flown && age > BRINK {
                return;
            }
            if state.player.phase.is_airborne() {
                has_flown = true;
                if let Some(place) = self.ground.place(&state).filter(|it| Some(*it) != self.home) {
                    return self.note(place, &state, inputs);
                }
                if state.player.air_jumps > air_jumps {
                    self.refill(&state, &inputs);
                }
            } else if has_flown {
                if let Some(place) = self.ground.place_with_momentum(&state) {
                    self.note(place, &state, inputs.clone());
                }
                return self.ground.place(&state).map_or((), |place| self.note(place, &state, inputs));
            }
        }
    }

    fn refill(&mut self, state: &State, inputs: &[Input]) {
        let Point { x, y } = state.player.feet;
        let square = Point::new(x.div_euclid(REFILL_SQUARE), y.div_euclid(REFILL_SQUARE));
        let arrival = (state.clone(), inputs.to_vec());
        match self.refills.iter_mut().find(|refill| refill.square == square) {
            Some(refill) => refill.arrivals.push(arrival),
            None => self.refills.push(Refill { square, arrivals: vec![arrival] }),
        }
    }

    fn note(&mut self, place: LegEnd, state: &State, inputs: Vec<Input>) {
        if Some(place) == self.home {
            return;
        }
        let at = self.destinations.iter().position(|it| it.place == place).unwrap_or_else(|| {
            self.destinations.push(Destination {
                place,
                state: state.clone(),
                plainest: Vec::new(),
                sample: Vec::new(),
            });
            self.destinations.len() - 1
        });
        let Destination { plainest, sample, .. } = &mut self.destinations[at];
        let presses = inputs.windows(2).filter(|pair| (pair[1] & !pair[0]) != Input::NONE).count();
        let complexity = presses + inputs.len() / 60;
        // The first few are hints, if any lead here, and are kept.
        if sample.len() == 3 * SEEDS {
            sample.remove(SEEDS / 2);
        }
        sample.push(inputs.clone());
        plainest.insert(plainest.partition_point(|(other, _)| *other <= complexity), (complexity, inputs));
        plainest.truncate(SEEDS);
    }
}
