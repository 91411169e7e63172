use super::super::document::Format;
use super::*;

#[test]
fn version_1_records_open_whole() {
    let records = Records::read(&fixture("v1/saves/records.toml")).unwrap().0;
    let record = &records["level-00000000000000ab-p1-standard"];
    assert_eq!((record.attempts, record.best_ticks(), record.best_at(2)), (12, Some(400), None));
    assert_eq!((record.sum_of_best(), record.route()), (Some(90 + 50 + 60 + 140), vec![3, 2, 1, 4]));
    assert_eq!(Records::read(&records.write()).unwrap().0, records);
}

#[test]
fn records_that_make_no_sense_are_set_aside() {
    let text = fixture("v1/saves/records.toml").replace("stop = 3", "stop = 9");
    let home = Home::with("saves/records.toml", &text);
    assert!(next_notices(&mut home.open()).contains("do not fit its stops"));
    assert_eq!(fs::read_to_string(home.path("saves/records.damaged-1")).unwrap(), text);
}
