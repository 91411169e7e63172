use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Home, Ran};

#[test]
fn a_new_project_checks_clean_with_routes_to_everything() {
    let home = Home::new();
    home.run("new packs/mine").exits(0).prints(&["play packs/mine/starter.tmx"]);
    fs::rename(home.path("packs/mine"), home.path("moved")).unwrap();
    let lines = home.run("check moved --solve --json").exits(0).json_lines();
    let has_route: Vec<_> = lines.iter().map(|line| line["route_ticks"].is_u64()).collect();
    assert_eq!(has_route, [true, false, true, true], "{lines:?}");
}

#[test]
fn it_refuses_before_writing_anything() {
    let home = Home::new();
    for taken in ["a/starter.tmx", "b/templates", "c/tilesets/terrain.png"] {
        home.write(taken, "mine")
            .run(&format!("new {}", &taken[..1]))
            .exits(2)
            .says(&[taken, "already there"]);
        assert_eq!(fs::read_dir(home.path(&taken[..1])).unwrap().count(), 1);
        assert_eq!(fs::read(home.path(taken)).unwrap(), b"mine");
    }
    home.run("new a/starter.tmx").exits(2).says(&["already there"]);
    home.write("d/notes.txt", "mine").run("new d").exits(0);
}

#[test]
fn a_failure_halfway_leaves_nothing() {
    // Short enough for a folder, but not with the project's extension.
    let (home, name) = (Home::new(), "x".repeat(250));
    home.run(&format!("new {name}")).exits(2).says(&["could not be written"]);
    assert!(!home.path(&name).exists());
}

/// As Tiled splits a command: at spaces outside quotes, with three quotes for a real one.
fn split(line: &str) -> Vec<String> {
    let (mut words, mut is_quoted) = (vec![String::new()], false);
    for letter in line.replace("\"\"\"", "\0").chars() {
        match letter {
            '"' => is_quoted = !is_quoted,
            ' ' if !is_quoted => words.push(String::new()),
            _ => words.last_mut().unwrap().push(if letter == '\0' { '"' } else { letter }),
        }
    }
    words
}

/// What Tiled runs for Check, on the blank map of the project in `folder`, with nothing on the PATH.
#[cfg(unix)]
fn check_from_tiled(folder: &Path, project: &str, home: &Path) -> Ran {
    let project = fs::read(folder.join(format!("{project}.tiled-project"))).unwrap();
    let check = &serde_json::from_slice::<Value>(&project).unwrap()["commands"][1];
    let line = ["command", "arguments"].map(|key| check[key].as_str().unwrap()).join(" ");
    let words = split(&line.replace("%mapfile", &format!("\"{}\"", folder.join("blank.tmx").display())));
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).env("PATH", "").env("HOME", home);
    Ran::of(&mut command)
}

#[cfg(unix)]
#[test]
fn tileds_check_command_works_in_any_folder_without_the_path() {
    for name in ["my pack", "it's <&> $HOME", "the \"best of\" all", "12\" of ice"] {
        let home = Home::new();
        Ran::of(home.command("new").arg(name)).exits(0);
        let checked = check_from_tiled(&home.path(name), name, &home.path("")).exits(0);
        assert!(checked.stdout.ends_with("blank.tmx: ok\n"), "{name}");
        Ran::of(home.command("check").arg(name)).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn on_another_computer_the_commands_find_the_game_that_is_installed_there() {
    let (home, game) = (Home::new(), env!("CARGO_BIN_EXE_double-axel"));
    home.run("new p").exits(0);
    let project = home.read("p/p.tiled-project");
    let elsewhere = project.replace(fs::canonicalize(game).unwrap().to_str().unwrap(), "/absent/double-axel");
    assert_ne!(project, elsewhere);
    home.write("p/p.tiled-project", &elsewhere).write("their home/.cargo/bin/other", "");
    std::os::unix::fs::symlink(game, home.path("their home/.cargo/bin/double-axel")).unwrap();
    check_from_tiled(&home.path("p"), "p", &home.path("their home")).exits(0);
}

#[cfg(unix)]
#[test]
fn relink_mends_the_games_commands_and_keeps_the_rest() {
    let home = Home::new();
    home.run("new p").exits(0);
    let project = r#"{"folders": ["art"], "commands": [{"name": "Mine", "command": "x", "arguments": ""},
        {"name": "Play", "command": "C:/a.exe", "arguments": "from-tiled play -- %mapfile", "shortcut": "F2"}]}"#;
    home.write("p/p.tiled-project", project).run("new --relink p").exits(0);
    check_from_tiled(&home.path("p"), "p", &home.path("")).exits(0);
    let text = home.read("p/p.tiled-project");
    let project: Value = serde_json::from_str(&text).unwrap();
    let commands = project["commands"].as_array().unwrap();
    let kept = [&project["folders"][0], &commands[0]["shortcut"], &commands.last().unwrap()["name"]];
    assert!(kept == ["art", "F2", "Mine"] && !text.contains("a.exe"), "{text}");

    home.write("p/p.tiled-project", "[").run("new --relink p").exits(2).says(&["p.tiled-project", "damaged"]);
    home.run("new --relink p/tilesets").exits(2).says(&["no .tiled-project"]);
}

#[test]
fn maps_that_tiled_exports_give_the_same_traces() {
    let home = Home::new();
    let tiled = || {
        let mut tiled = Command::new("tiled");
        tiled.env("QT_QPA_PLATFORM", "offscreen");
        for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
            tiled.env(folder, home.path(""));
        }
        tiled
    };
    tiled().arg("--version").output().expect("Tiled is needed: tests/run installs it");
    home.run("new p").exits(0);
    home.run("solve p/starter.tmx --all -o p/starter.notes.replay").exits(0);
    let levels = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    let files = levels.map(|file| file.unwrap().path()).chain([home.path("p/starter.tmx")]);
    // Each takes most of a second, so only the starter, which has every class, and the largest levels.
    let is_tried =
        |name: &str| ["starter", "-7", "-finale"].iter().any(|end| name.ends_with(&format!("{end}.tmx")));
    for map in files.filter(|path| is_tried(&path.to_string_lossy())) {
        // A finale has no notes.
        let route = Some(map.with_extension("notes.replay")).filter(|it| it.exists());
        let route = route.unwrap_or(map.with_extension("replay"));
        let trace = |on: &Path| {
            let ran = Ran::of(home.command("trace").arg(&route).arg("--map").arg(on)).exits(0);
            (ran.stdout, ran.stderr)
        };
        let original = trace(&map);
        assert!(original.0.contains("finish"), "{map:?}");
        for format in ["tmx", "json"] {
            let copy = home.path(&format!("copy.{format}"));
            Ran::of(tiled().args(["--export-map", format]).arg(&map).arg(&copy)).exits(0);
            assert!(trace(&copy) == original, "{map:?} plays differently as {format}");
        }
    }
}
