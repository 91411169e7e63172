//! No text from a file, and no file's name, controls the terminal or forges a line.

use crate::support::{Home, Ran};

const WILD: &str = "a\u{1b}[2K\u{7f}\u{9b}\u{202e}\r\nforged";

#[track_caller]
fn plain(ran: Ran) -> Ran {
    let printed = format!("{}{}", ran.stdout, ran.stderr);
    assert!(!printed.contains(|it: char| it != '\n' && it.is_control() || it == '\u{202e}'), "{ran:?}");
    assert!(printed.contains("forged"), "{ran:?}");
    assert!(!printed.lines().any(|it| it.trim_start_matches("error: ").starts_with("forged")), "{ran:?}");
    ran
}

#[test]
fn a_files_name_is_only_text() {
    let (home, [map, replay]) = (Home::new(), ["tmx", "replay"].map(|it| format!("{WILD}.{it}")));
    home.map(&map, "P.E ###").map("room.tmx", "P.E ###").write(&replay, "level: room.tmx\nhash: 1\n30,R");
    let run = |command: &str, name: &str| plain(home.command(command).arg(name).output().unwrap().into());
    for command in ["check", "solve", "rate", "verify", "trace", "tolerance", "new", "trace a"] {
        run(command, &format!("{WILD}.absent{}", command.len()));
    }
    for command in ["check", "solve", "rate", "verify"] {
        run(command, &map);
    }
    for command in ["verify", "trace", "inspect", "solve room.tmx --tuning"] {
        run(command, &replay);
    }
    assert_eq!(run("verify --json", &replay).json()["replay"], replay);
    assert_eq!(run("check --json", &map).json()["file"], map);
}

#[test]
fn a_files_content_is_only_text() {
    let home = Home::new();
    let in_toml: String = WILD.chars().map(|it| format!("\\u{:04x}", u32::from(it))).collect();
    let in_xml: String = WILD.chars().map(|it| format!("&#{};", u32::from(it))).collect();
    home.map("room.tmx", "P.E ###").write("wild.tmx", home.read("room.tmx").replace("things", &in_xml));
    home.set_property("wild.tmx", "title", &in_xml);
    home.write("wild.toml", format!("\"{in_toml}\" = 1"));
    home.write("pack/pack.toml", format!("levels = [\"{in_toml}.tmx\"]"));
    let assist = WILD.replace("\r\n", "").to_lowercase();
    home.write("wild.replay", format!("level: room.tmx\nassists: {assist}\n5,R"));
    for command in [
        "inspect wild.tmx",
        "inspect wild.tmx --json",
        "rate wild.tmx",
        "splits wild.tmx",
        "solve room.tmx --tuning wild.toml",
        "check pack",
        "rate pack",
        "verify wild.replay",
    ] {
        plain(home.run(command));
    }
    assert_eq!(plain(home.run("verify wild.replay --json")).json()["assists"][0], assist);
    assert_eq!(plain(home.run("rate wild.tmx --json")).json()["title"], WILD);
}

#[test]
fn no_cell_of_a_table_is_a_formula() {
    let home = Home::new();
    home.map("room.tmx", "P.....E ###.###");
    home.write("=1+1.replay", "level: room.tmx\nassists: =1+1\n21,R\n12,R,J\n60,R");
    let table = home.run("tolerance =1+1.replay --csv").stdout;
    assert!(table.lines().count() > 2, "{table}");
    for cell in table.split([',', '\n']).map(|cell| cell.trim_matches(['"', ' '])) {
        assert!(cell.parse::<f64>().is_ok() || !cell.starts_with(['=', '+', '-', '@']), "{cell}");
    }
}
