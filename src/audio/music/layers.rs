//! How many of a piece's layers are heard, and how they come and go.

use crate::level::Course;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Class, State, Tuning};
use crate::timing::checkpoints;

/// Over each piece that has any.
pub const LAYERS: usize = 2;
/// In seconds. A layer leaves slowly, so that it outlasts a moment's loss of speed.
const RISE: f32 = 1.5;
const FALL: f32 = 4.0;
/// Where each is added, between a run at 0 and top speed at 1.
const SPEEDS: [f32; LAYERS] = [0.3, 0.7];
/// For each layer, in a map with nothing else to go by.
const WAIT: u32 = 20 * TICKS_PER_SECOND;

/// One for each third of the level that is behind her, and more for her speed on skates.
pub fn layers_for(course: &Course, tuning: &Tuning, state: &State) -> usize {
    (for_progress(course, state) + for_speed(tuning, state.player.run.abs())).min(LAYERS)
}

fn for_progress(course: &Course, State { scene, tick, .. }: &State) -> usize {
    let route = checkpoints(course);
    let passed = route.iter().position(|id| Some(*id) == scene.checkpoint).map_or(0, |index| index + 1);
    let perches = Vec::from_iter(course.stage.objects_of(Class::Rival).map(|(_, rival)| rival.sends()));
    let struck = perches.iter().filter(|perch| scene.signals.sent.meets(**perch)).count();
    if route.is_empty() && perches.len() < 2 {
        return (tick / WAIT) as usize;
    }
    in_thirds(passed, route.len() + 1).max(in_thirds(struck, perches.len()))
}

/// The last of several parts has every layer, however few they are.
fn in_thirds(done: usize, parts: usize) -> usize {
    match done {
        0 => 0,
        _ if done + 1 >= parts => LAYERS,
        _ => done * (LAYERS + 1) / parts,
    }
}

fn for_speed(tuning: &Tuning, speed: f32) -> usize {
    let (span, gained) = (tuning.top_speed() - tuning.run_speed, speed - tuning.run_speed);
    SPEEDS.iter().filter(|share| span > 0.0 && gained >= *share * span).count()
}

/// How far each has come in, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Layers([f32; LAYERS]);

impl Layers {
    pub fn at(count: usize) -> Self {
        Self(std::array::from_fn(|layer| f32::from(layer < count)))
    }

    pub fn step(&mut self, count: usize, seconds: f32) {
        for (fader, goal) in self.0.iter_mut().zip(Self::at(count).0) {
            *fader = goal.clamp(*fader - seconds / FALL, *fader + seconds / RISE);
        }
    }

    /// Of the piece itself, and then of each layer.
    pub fn gains(self) -> [f32; LAYERS + 1] {
        std::array::from_fn(|stem| stem.checked_sub(1).map_or(1.0, |layer| self.0[layer]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Location;
    use crate::level::{Level, load_without_scenery};
    use crate::sim::Blueprint;
    use crate::sim::sketch::{block, sketch};

    fn begun(blueprint: Blueprint) -> (Course, State) {
        let file = Location::Embedded("levels/garden-1.tmx".into());
        let course = Course::new(&file, Level { blueprint, ..load_without_scenery(&file).unwrap() });
        let state = State::new(&course.stage, &Tuning::default());
        (course, state)
    }

    #[test]
    fn checkpoints_bring_a_layer_at_each_third_of_the_way_from_the_spawn() {
        for (row, wanted) in [("E.C.P", &[2][..]), ("E.C.C.P", &[1, 2]), ("P.C.C.C.C.C.E", &[0, 1, 1, 2, 2])]
        {
            let (course, mut state) = begun(sketch(row));
            state.tick = 9 * WAIT;
            assert_eq!(layers_for(&course, &Tuning::default(), &state), 0);
            let heard = checkpoints(&course).into_iter().map(|id| {
                state.scene.checkpoint = Some(id);
                layers_for(&course, &Tuning::default(), &state)
            });
            assert_eq!(Vec::from_iter(heard), wanted, "{row}");
        }
    }

    #[test]
    fn strikes_bring_them_too() {
        let mut blueprint = sketch("P...........E");
        blueprint.items.extend([2.0, 5.0, 8.0].map(|x| block(Class::Rival, [x, 0.0, 2.0, 1.0])));
        let (course, mut state) = begun(blueprint);
        let heard = course.stage.objects_of(Class::Rival).map(|(_, rival)| {
            state.scene.signals.sent = state.scene.signals.sent | rival.sends();
            layers_for(&course, &Tuning::default(), &state)
        });
        assert_eq!(Vec::from_iter(heard), [1, 2, 2]);
    }

    #[test]
    fn a_bare_map_goes_by_time_and_only_skates_count_speed() {
        let (course, mut state) = begun(sketch("P.E"));
        let mut heard = |skates, tick, run| {
            (state.tick, state.player.run) = (tick, run);
            layers_for(&course, &Tuning { skates, ..Tuning::default() }, &state)
        };
        assert_eq!([WAIT - 1, WAIT, 9 * WAIT].map(|tick| heard(false, tick, 18.0)), [0, 1, 2]);
        assert_eq!([0.0, 9.0, 12.0, 15.0, -18.0].map(|run| heard(true, 0, run)), [0, 0, 1, 1, 2]);
        assert_eq!(heard(true, WAIT, 12.0), 2);
    }

    #[test]
    fn a_layer_comes_sooner_than_it_goes() {
        let mut layers = Layers::at(1);
        layers.step(2, 0.75);
        assert_eq!(layers.gains(), [1.0, 1.0, 0.5]);
        layers.step(0, 1.0);
        assert_eq!(layers.gains(), [1.0, 0.75, 0.25]);
    }
}
