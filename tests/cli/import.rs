use serde_json::json;

use crate::support::Home;

fn saves() -> String {
    let file = json!({
        "double_axel_saves": 1,
        "slots": [include_str!("../fixtures/v1/home/saves/slot-1.toml")],
        "custom": include_str!("../fixtures/v1/home/saves/custom.toml"),
        "records": include_str!("../fixtures/v1/saves/records.toml"),
        "bests": {},
    });
    file.to_string()
}

#[test]
fn exported_saves_are_written_before_it_ends() {
    let home = Home::new();
    // As Notepad saves it.
    home.write("moved.json", format!("\u{feff}{}\r\n", saves()));
    assert_eq!(
        home.run("import moved.json").exits(0).stdout,
        "Save 1 was imported.\nOne best time was imported.\n"
    );
    assert!(home.run("splits").exits(0).stdout.starts_with("Cave: best 0:06.667"));
    assert_eq!(home.run("import moved.json").exits(0).stdout, "No best time was beaten.\n");
}

#[test]
fn another_file_or_a_failed_write_is_an_error() {
    let home = Home::new();
    home.write("moved.json", saves()).write("other.json", "{}").write("saves", "not a folder");
    home.run("import other.json").exits(2).says(&["other.json", "no exported saves"]);
    assert_eq!(home.run("import moved.json").exits(2).says(&["records.toml", "Not saved"]).stdout, "");
}
