//! The best run so far, as something to measure against and to join.

use rustc_hash::FxHashMap;

use super::niche::{Classifier, Signature};
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::solver::Puzzle;
use crate::sim::{Input, Phase, Point, State, step};

/// Its ticks count from the puzzle's start.
pub struct Trail<'a> {
    pub inputs: &'a [Input],
    /// Before each tick and after the last. None while she is dead.
    feet: Vec<Option<Point>>,
    /// The last tick of each, so that loops, waits and lost lives count for nothing.
    spots: FxHashMap<u64, u32>,
    keys: FxHashMap<u64, u32>,
    /// The tick of the last respawn with each key.
    births: FxHashMap<u64, u32>,
}

impl<'a> Trail<'a> {
    pub async fn new(inputs: &'a [Input], puzzle: Puzzle<'_>, classifier: &Classifier<'_>) -> Self {
        let mut trail = Self {
            inputs,
            feet: Vec::new(),
            spots: FxHashMap::default(),
            keys: FxHashMap::default(),
            births: FxHashMap::default(),
        };
        let mut state = puzzle.start.clone();
        trail.add(&state, classifier);
        for (tick, input) in inputs.iter().enumerate() {
            pause_every(TICKS_A_SLICE, tick).await;
            step(&mut state, puzzle.stage, puzzle.tuning, *input);
            trail.add(&state, classifier);
        }
        trail
    }

    fn add(&mut self, state: &State, classifier: &Classifier) {
        let (tick, is_alive) = (self.feet.len() as u32, state.player.phase != Phase::Dead);
        self.feet.push(is_alive.then_some(state.player.feet));
        if is_alive {
            let Signature { spot, key, .. } = classifier.of(state, 0.0);
            self.spots.insert(spot, tick);
            self.keys.insert(key, tick);
            if state.scene.clock == 0 {
                self.births.insert(key, tick);
            }
        }
    }

    /// When the run was last at this spot.
    pub fn passed(&self, signature: &Signature) -> Option<u32> {
        self.spots.get(&signature.spot).copied()
    }

    /// The last tick from which its input may well work for this state too. After a respawn, it is sure to.
    pub fn joins_at(&self, state: &State, signature: &Signature) -> Option<u32> {
        let born = (state.scene.clock == 0).then(|| self.births.get(&signature.key)).flatten();
        born.or_else(|| self.keys.get(&signature.key)).copied()
    }

    /// How far she is from where the run was after `tick`. None if only one of them is alive.
    pub fn distance(&self, tick: u32, state: &State) -> Option<i32> {
        match (self.feet[tick as usize], state.player.phase) {
            (None, Phase::Dead) => Some(0),
            (None, _) | (_, Phase::Dead) => None,
            (Some(feet), _) => {
                Some((feet.x - state.player.feet.x).abs() + (feet.y - state.player.feet.y).abs())
            }
        }
    }
}
