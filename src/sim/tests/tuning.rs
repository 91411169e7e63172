use super::*;
use crate::sim::tuning::{Changes, Curve, KEYS, Key};

fn read(file: &str) -> Result<Tuning, String> {
    let mut changes = Changes::default();
    changes.add_file(file).map(|()| changes.on(&Tuning::default())).map_err(|error| error.to_string())
}

#[test]
fn every_key_reads_back_what_it_shows() {
    let mut tuning = Tuning::default();
    for key in KEYS {
        tuning.assign(&format!("{}={}", key.name, (key.get)(&Tuning::default()))).unwrap();
    }
    assert_eq!(tuning, Tuning::default());
}

#[test]
fn wrong_settings_are_explained() {
    let error = |setting| Tuning::default().assign(setting).unwrap_err().to_string();
    assert_eq!(error("jump_hieght=4"), "there is no tuning key `jump_hieght`; the nearest is `jump_height`");
    assert_eq!(error("gravity=nan"), "`gravity` cannot be `nan`; it takes a number from 10 to 2000");
    assert_eq!(
        error("coyote_ticks=2.5"),
        "`coyote_ticks` cannot be `2.5`; it takes a whole number from 0 to 60"
    );
    assert!(error("preset=easy").contains("standard, strict, raw"));
    assert!(error("gravity").contains("KEY=VALUE"));
}

#[test]
fn a_file_refines_its_preset_and_names_a_wrong_line() {
    let tuning =
        read("coyote_ticks = 9 # wide\r\nCurve = 'Ballistic'\r\npreset = \"raw\"\r\njump_height = 4")
            .unwrap();
    assert_eq!(
        (tuning.coyote_ticks, tuning.buffer_ticks, tuning.curve, tuning.jump_height),
        (9, 0, Curve::Ballistic, 4.0)
    );
    for text in ["gravity = 100\n\ngravity = 90", "# a\n\nrun_speed = -1", "\n\nrun_speed 4"] {
        assert!(read(text).unwrap_err().starts_with("line 3: "), "{text}");
    }
}

#[test]
fn a_pasted_file_is_read_and_a_section_is_explained() {
    assert_eq!(read("gravity\u{a0}=\u{a0}90").unwrap().gravity, 90.0);
    let error = read("# mine\n[tuning]\ngravity = 80").unwrap_err();
    assert!(error.starts_with("line 2: a tuning file has no sections"), "{error}");
}

#[test]
fn the_manual_lists_every_key_as_it_is() {
    let row = |key: &Key| {
        format!("| `{}` | {} | {} | {} |", key.name, (key.get)(&Tuning::default()), (key.allowed)(), key.doc)
    };
    let rows: Vec<String> = KEYS.iter().map(row).collect();
    let table =
        include_str!("../../../docs/movement.md").lines().skip_while(|line| !line.starts_with("| Key "));
    let listed: Vec<&str> = table.skip(2).take_while(|line| line.starts_with('|')).collect();
    assert!(listed == rows, "the table in docs/movement.md should read:\n{}", rows.join("\n"));
}
