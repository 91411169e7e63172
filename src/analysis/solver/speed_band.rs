//! Speed above a run, in a few bands. They are equal steps of its square, as slopes and drag change it.
//!
//! Band 0 is a run or less. The others have the sign of her direction.

use crate::sim::Tuning;

pub type Band = i8;

pub const TOP_BAND: Band = 4;

/// What one band adds to the square of her speed: 0 on foot.
pub fn band_size(tuning: &Tuning) -> f32 {
    (tuning.top_speed().powi(2) - tuning.run_speed.powi(2)) / f32::from(TOP_BAND)
}

/// The nearest.
#[inline]
pub fn band_of(run: f32, tuning: &Tuning) -> Band {
    if !tuning.skates || run.abs() <= tuning.run_speed {
        return 0;
    }
    let bands = (run * run - tuning.run_speed.powi(2)) / band_size(tuning);
    bands.round().min(TOP_BAND.into()).copysign(run) as Band
}

/// Without its sign.
pub fn speed_of(band: Band, tuning: &Tuning) -> f32 {
    (tuning.run_speed.powi(2) + f32::from(band.abs()) * band_size(tuning)).sqrt()
}
