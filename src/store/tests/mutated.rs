//! Whatever is done to a file, what is read from it can be written and read again.

use super::super::document::Format;
use super::*;
use crate::assets::decode_text;
use crate::fuzz::mutations;

/// Whether `bytes` were read with no complaint.
fn round_trip<T: Format>(bytes: &[u8]) -> bool {
    let Ok((value, complaints)) = T::read(&decode_text(bytes)) else { return false };
    let (again, new_complaints) = T::read(&value.write()).unwrap();
    assert_eq!((again.write(), new_complaints), (value.write(), Vec::new()));
    complaints.is_empty()
}

#[test]
fn mutated_saves_and_settings_are_read_or_refused() {
    let upgraded = Progress::read(&fixture("v1/home/saves/slot-2.toml")).unwrap().0.write();
    let saves = [fixture("v1/saves/slot-1.toml"), upgraded, fixture("v1/saves/records.toml")];
    let samples = [&saves[..], &[fixture("v1/settings.toml"), Settings::default().write()]].concat();
    mutations(&samples, &["nan", "inf", "off"], 600, |bytes| {
        if let Ok((settings, _)) = Settings::read(&decode_text(bytes)) {
            assert!(settings.tuning(&crate::sim::Tuning::default()).air_jumps >= 1);
        }
        round_trip::<Progress>(bytes) | round_trip::<Records>(bytes) | round_trip::<Settings>(bytes)
    });
}
