use super::*;
use crate::sim::{Rules, Stage, Tuning};

fn tuned(list: &str) -> Level {
    level(&property("Tuning", list))
}

fn changes(level: &Level) -> String {
    Stage::new(&level.blueprint).standard.changes_from(&Tuning::default()).join(" ")
}

#[test]
fn only_what_changes_the_movement_changes_the_hash_and_never_under_the_first_rules() {
    let hashes = |level: Level| Rules::ALL.map(|rules| level.blueprint.gameplay_hash_under(rules));
    let [plain, light] = [hashes(level("")), hashes(tuned("gravity=60, air_jumps=2"))];
    assert!(plain[0] == light[0] && plain[1] != light[1]);
    assert_eq!(hashes(tuned(" Air-Jumps = 2.0,&#10;gravity=90, gravity=60,")), light);
    assert_ne!(hashes(tuned("gravity=61, air_jumps=2")), light);
    for idle in ["", "standard", "gravity=120", "drop D"] {
        assert_eq!(hashes(tuned(idle)), plain, "{idle}");
    }
    assert_eq!(Stage::under(&tuned("gravity=60").blueprint, Rules::V1).standard, Tuning::under(Rules::V1));
}

#[test]
fn a_wrong_entry_is_named_and_left_out_and_another_game_s_tuning_is_only_advice() {
    let level = tuned("gravty=60, air_jumps=2, run_speed=fast, invincible");
    assert_eq!((changes(&level).as_str(), &level.tuning_warnings), ("air_jumps=2", &level.warnings));
    assert_mentions(&level.warnings[0], &["map.tmx: the map property tuning", "gravty=60", "`gravity`"]);
    assert_mentions(&level.warnings[1], &["run_speed=fast", "from 0.5 to 60"]);
    assert_mentions(&level.warnings[2], &["write KEY=VALUE"]);
    let foreign = tuned("a=440");
    assert!(foreign.warnings.is_empty());
    assert_mentions(&foreign.advice[0], &["a=440", "means nothing"]);
}

#[test]
fn a_map_takes_its_pack_s_tuning_then_its_chapter_s_then_its_own() {
    let folder = Folder::new();
    let pack = folder.write(
        "pack.toml",
        "tuning = 'gravity=60, air_jumps=2, run_speed=5'\nlevels = ['top.tmx']\n\
         [[chapter]]\nlevels = ['deep/er/a.tmx']\n\
         [chapter.tuning]\nair_jumps = 3\nrun_speed = 6\ncurve = 'wavy'",
    );
    let open = |name: &str, content: &str| {
        crate::level::load_without_scenery(&folder.write(name, map(content))).unwrap()
    };
    assert_eq!(changes(&open("top.tmx", "")), "run_speed=5 gravity=60 air_jumps=2");
    let deep = open("deep/er/a.tmx", &property("tuning", "run_speed=7"));
    assert_eq!(changes(&deep), "run_speed=7 gravity=60 air_jumps=3");
    assert!(deep.files.contains(&pack));
    assert_mentions(&deep.tuning_warnings[0], &["pack.toml: line 5", "curve=wavy"]);
    assert_eq!(changes(&open("deep/a.tmx", "")), "");

    folder.write("pack.toml", "tuning = 'gravity=60\nlevels = ['top.tmx']");
    assert_mentions(&open("top.tmx", "").tuning_warnings[0], &["pack.toml: line 1", "left out"]);
    folder.write("pack.toml", "tuning = 440\nlevels = ['top.tmx']");
    assert!(crate::level::Pack::load(&pack).is_ok() && open("top.tmx", "").warnings.is_empty());
}
