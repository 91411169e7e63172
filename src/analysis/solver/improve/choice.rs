//! Which runs go on. No one measure of promise holds everywhere, so each of four fills a part of the beam.
//!
//! The guide knows the level but not its timing, and the trail knows only itself. Being among the first in a niche
//! needs neither, and is what finds a way that both of them miss. Copying the trail's input carries a gain through
//! a stretch that is too tight to be found again.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::beam::Run;
use super::niche::PARTS;
use super::schedule::Pass;
use crate::sim::{ObjectId, Phase};

/// Sixteenths of the beam.
const COPYING: usize = 2;
const BY_TRAIL: usize = 2;
const BY_GUIDE: usize = 6;
const BY_ARRIVAL: usize = 6;
/// Beyond this, one run is no further behind than another: the guide may simply see no way.
const FAR_BEHIND: i32 = 600 * PARTS;
/// Of another life's lag, up to this much is mostly forgiven.
const FORGIVABLE: i32 = 150 * PARTS;

pub struct Chooser {
    pass: Pass,
    /// The tick at which a run in each niche first went on.
    arrivals: FxHashMap<u64, u32>,
    random: Rng,
}

/// By the guide and by the trail, in parts of a tick. Less is better.
type Estimates = [i32; 2];

/// A run that is not the same as a better one.
struct Entry {
    at: usize,
    /// For the better runs in its niche.
    crowding: i32,
    /// Ticks since its niche was first reached.
    lateness: i32,
    behind: Estimates,
}

impl Chooser {
    pub fn new(pass: Pass) -> Self {
        Self { pass, arrivals: FxHashMap::default(), random: Rng::with_seed(pass.seed) }
    }

    /// Places in `runs`, in order.
    pub fn choose(&mut self, runs: &[&Run]) -> impl Iterator<Item = usize> + use<> {
        let has_retried = |run: &Run| run.state.player.phase == Phase::Dead && run.copies.is_none();
        let mut chosen: Vec<bool> = runs.iter().map(|run| run.is_trail || has_retried(run)).collect();
        let (entries, Pass { width, greed, .. }) = (self.entries(runs), self.pass);
        let by = |score: &dyn Fn(&Entry) -> i32| {
            entries.iter().map(|it| (score(it) + it.crowding, it.at)).collect()
        };
        let queues: [(usize, Vec<(i32, usize)>); 4] = [
            (COPYING, copiers(runs)),
            (BY_TRAIL, by(&|it| it.behind[1])),
            (BY_GUIDE, by(&|it| it.behind[0])),
            (BY_ARRIVAL, by(&|it| it.lateness * PARTS + it.behind[0].min(it.behind[1]) * greed / PARTS)),
        ];
        let mut room = 0;
        for (share, mut queue) in queues {
            room += width * share / 16;
            queue.retain(|(_, at)| !chosen[*at]);
            if queue.len() > room {
                queue.select_nth_unstable(room);
                queue.truncate(room);
            }
            room -= queue.len();
            queue.iter().for_each(|(_, at)| chosen[*at] = true);
        }
        for run in entries.iter().filter(|it| chosen[it.at]).map(|it| runs[it.at]) {
            self.arrivals.entry(run.signature.niche).or_insert(run.state.tick);
        }
        (0..chosen.len()).filter(move |at| chosen[*at])
    }

    fn entries(&mut self, runs: &[&Run]) -> Vec<Entry> {
        let alive = runs.iter().zip(0_u32..).filter(|(run, _)| run.state.player.phase != Phase::Dead);
        let baselines = self.baselines(alive.clone().map(|(run, _)| *run));
        let mut demerit = |run: &Run| self.random.i32(0..=PARTS / 4) - run.signature.merit;
        let mut order: Vec<_> =
            alive.map(|(run, at)| (run.signature.niche as u32, demerit(run), run.fuss, at)).collect();
        order.sort_unstable();
        let (mut entries, mut keys) = (Vec::with_capacity(order.len()), FxHashSet::default());
        keys.reserve(order.len());
        for niche in order.chunk_by(|a, b| a.0 == b.0) {
            let Run { signature, state, .. } = runs[niche[0].3 as usize];
            let lateness = self.arrivals.get(&signature.niche).map_or(0, |tick| state.tick - tick) as i32;
            let (places, baseline) = (niche.iter().map(|it| it.3 as usize), baselines[&state.scene.born_at]);
            for (at, rank) in
                places.filter(|at| keys.insert(runs[*at].signature.key ^ signature.niche)).zip(0..)
            {
                let behind = [0, 1].map(|by| (estimates(runs[at])[by] - baseline[by]).min(FAR_BEHIND));
                entries.push(Entry { at, crowding: rank * self.pass.crowding, lateness, behind });
            }
        }
        entries
    }

    /// What the runs of each life are measured from, by the checkpoint at which it began.
    fn baselines<'a>(&self, runs: impl Iterator<Item = &'a Run>) -> FxHashMap<Option<ObjectId>, Estimates> {
        let least = |a: Estimates, b: Estimates| [a[0].min(b[0]), a[1].min(b[1])];
        let mut lives = FxHashMap::default();
        for run in runs {
            let best = lives.entry(run.state.scene.born_at).or_insert(estimates(run));
            *best = least(*best, estimates(run));
        }
        let leader = lives.values().copied().fold([i32::MAX; 2], least);
        let forgiven = |lag: i32| if self.pass.favours_other_lives { lag.min(FORGIVABLE) * 3 / 4 } else { 0 };
        lives
            .values_mut()
            .for_each(|best| *best = [0, 1].map(|by| leader[by] + forgiven(best[by] - leader[by])));
        lives
    }
}

fn estimates(run: &Run) -> Estimates {
    [run.left.min(1 << 26) as i32 * PARTS, -run.along]
}

/// Those that copy the trail's input, scored by how far along it they are and how near to it.
fn copiers(runs: &[&Run]) -> Vec<(i32, usize)> {
    let mut copiers: Vec<_> =
        runs.iter().enumerate().filter_map(|(at, run)| Some((run.copies?, run.signature.key, at))).collect();
    copiers.sort_unstable();
    copiers.dedup_by_key(|(copies, key, _)| (*copies, *key));
    let ranked = copiers.chunk_by(|a, b| a.0.0 == b.0.0).flat_map(|same_tick| same_tick.iter().zip(0..));
    ranked.map(|(((tick, _), _, at), rank)| (2 * rank - *tick as i32, *at)).collect()
}
