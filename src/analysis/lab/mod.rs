//! The Lab without its window: stations, the judging of attempts, histograms and jump arcs.

mod arc;
mod histogram;
mod judge;
mod station;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

pub use arc::{Arcs, Trajectory};
pub use histogram::{Axis, Histogram};
pub use judge::{Judge, Judgement, Tick};
pub use station::Station;

use crate::sim::{Changes, Tuning};

/// All that the Lab remembers. It lasts until the game is closed.
pub struct LabState {
    pub station: Station,
    pub judgement: Option<Judgement>,
    pub arcs: Arcs,
    pub standard_arcs: Arcs,
    /// The station's own.
    pub standard: Tuning,
    tuning: Tuning,
    axis: Axis,
    /// Attempts at one window are never mixed with attempts at another.
    histograms: FxHashMap<(Station, Axis), Histogram>,
}

impl Default for LabState {
    fn default() -> Self {
        let (station, tuning) = (Station::Height, Station::Height.standard());
        let arcs = Arcs::of(&tuning);
        let (axis, histograms) = (station.axis(&tuning), FxHashMap::default());
        let (standard, standard_arcs) = (tuning.clone(), arcs.clone());
        Self { station, judgement: None, standard_arcs, arcs, standard, tuning, axis, histograms }
    }
}

impl LabState {
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn axis(&self) -> &Axis {
        &self.axis
    }

    pub fn histogram(&self) -> Option<&Histogram> {
        self.histograms.get(&(self.station, self.axis.clone()))
    }

    /// What the player has changed goes with her.
    pub fn go_to(&mut self, station: Station) {
        if let Some(standard) =
            (station != self.station).then(|| station.standard()).filter(|it| *it != self.standard)
        {
            self.tuning = Changes::between(&self.standard, &self.tuning).on(&standard);
            (self.arcs, self.standard_arcs, self.standard) =
                (Arcs::of(&self.tuning), Arcs::of(&standard), standard);
        }
        (self.station, self.axis, self.judgement) = (station, station.axis(&self.tuning), None);
    }

    pub fn retune(&mut self, tuning: Tuning) {
        (self.arcs, self.tuning) = (Arcs::of(&tuning), tuning);
        self.go_to(self.station);
    }

    pub fn record(&mut self, judgement: Judgement) {
        if let Some(value) = judgement.value {
            let histogram = self.histograms.entry((self.station, self.axis.clone())).or_default();
            histogram.add(self.axis.bin_of(value), judgement.is_hit);
        }
        self.judgement = Some(judgement);
    }

    pub fn clear(&mut self) {
        self.histograms.retain(|(station, _), _| *station != self.station);
        self.judgement = None;
    }
}
