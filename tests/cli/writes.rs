//! No command destroys a file by writing.

use std::fs;

use crate::support::Home;

const WALK: &str = "P....E ######";

#[test]
fn a_file_of_another_kind_is_kept_whatever_its_name() {
    let home = Home::new();
    home.map("a.tmx", WALK).write("run.replay", "level: a.tmx\n90,R");
    let kinds: [(&str, &str, &[u8]); 7] = [
        ("solve a.tmx -o", "replay", b"# mine\nlevel: b.tmx\n5,R\n5,Q"),
        ("splits a.tmx -o", "lss", b"<?xml version=\"1.0\"?>\n<Run version=\"1.7.0\"/>"),
        ("tolerance run.replay --html", "html", b"<!DOCTYPE html>"),
        ("shot a.tmx -o", "png", b"\x89PNG\r\n"),
        ("shot a.tmx -o", "gif", b"GIF89a"),
        ("play a.tmx --record", "replay", b"format: 1"),
        ("", "txt", b"# Notes\nlevel: too hard\nMake it easier.\nAsk Ann."),
    ];
    for (command, extension, _) in &kinds[..6] {
        let name = format!("out.{extension}");
        for (_, kind, content) in kinds.iter().chain([&("", *extension, &b""[..])]) {
            let ran = home.write(&name, content).run(&format!("{command} {name}"));
            if kind == extension {
                assert!(ran.status == Some(0) || ran.stderr.contains("no display"), "{ran:?}");
            } else {
                ran.exits(2).says(&[&name, "would replace a file that is not"]);
                assert_eq!(fs::read(home.path(&name)).unwrap(), *content);
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn whatever_was_read_is_kept_through_any_link() {
    let home = Home::new();
    home.run("new p").exits(0);
    home.write("run.replay", "5,R").write("empty", "");
    std::os::unix::fs::symlink("p/tilesets/terrain.png", home.path("soft.png")).unwrap();
    fs::hard_link(home.path("p/tilesets/terrain.png"), home.path("hard.png")).unwrap();
    for command in [
        "solve p/blank.tmx -o p/tilesets/terrain.png",
        "solve p/blank.tmx --tuning empty -o empty",
        "shot p/blank.tmx -o soft.png",
        "shot p/blank.tmx -o hard.png",
        "splits p --game -o p/pack.toml",
        "splits p/blank.tmx -o p/tilesets/terrain.png",
        "tolerance run.replay --map p/blank.tmx --html ./run.replay",
        "play p/blank.tmx --record p/blank.tmx",
        "play p/blank.tmx --replay run.replay --record ./run.replay",
        "play p/blank.tmx --ghost run.replay --record run.replay",
    ] {
        home.run(command).exits(2).says(&["a file that the command reads"]);
    }
    home.run("solve garden-1 -o p/blank.tmx").exits(2).says(&["would replace a map", "another name"]);
    home.run("splits p/blank.tmx -o /dev/null").exits(0);
}

#[test]
fn a_dash_is_standard_output_and_has_it_alone() {
    let home = Home::new();
    let route =
        home.map("a.tmx", WALK).run("solve a.tmx -o -").exits(0).says(&["route found", "standard output"]);
    home.run("solve a.tmx -o - --json").exits(0).says(&["\"found\":true"]);
    home.write("run.replay", route.stdout).run("verify run.replay").exits(0);
    assert!(home.run("splits a.tmx -o -").exits(0).stdout.starts_with("<?xml"));
    assert!(home.run("tolerance run.replay --html -").exits(0).stdout.starts_with("<!DOCTYPE"));
    home.run("playtest a.tmx --picture -").exits(2).says(&["no traps", "no display"]);
    assert!(!home.path("-").exists());
}

#[cfg(unix)]
#[test]
fn a_pack_is_rated_whole_and_leads_to_no_write_outside_it() {
    use std::os::unix::fs::symlink;
    let home = Home::new();
    for name in [
        "mine/up",
        "mine/back",
        "mine/root",
        "mine/through",
        "pack-2/a",
        "pack/soft",
        "pack/lost",
        "pack/hard",
    ] {
        home.map(&format!("{name}.tmx"), WALK);
    }
    home.write("mine/up.replay", "5,L").write("mine/run.replay", "5,L");
    symlink("../mine", home.path("pack/folder")).unwrap();
    symlink("../mine/up.tmx", home.path("pack/map.tmx")).unwrap();
    symlink("../mine/run.replay", home.path("pack/soft.replay")).unwrap();
    symlink("../mine/new.replay", home.path("pack/lost.replay")).unwrap();
    fs::hard_link(home.path("mine/run.replay"), home.path("pack/hard.replay")).unwrap();
    let list = format!(
        r"levels = ['../mine/up.tmx', '..\mine\back.tmx', '{}', 'folder/through.tmx', '../pack-2/a.tmx',
        'soft.tmx', 'lost.tmx', 'hard.tmx', 'map.tmx']",
        home.path("mine/root.tmx").display()
    );
    let ran = home.write("pack/pack.toml", list).run("rate pack --solve --json").exits(0);
    assert_eq!((ran.json_lines().len(), ran.stderr.matches("is not written").count()), (9, 7), "{ran:?}");
    assert_eq!(["mine", "pack-2"].map(|folder| fs::read_dir(home.path(folder)).unwrap().count()), [6, 1]);
    assert_eq!([home.read("mine/up.replay"), home.read("mine/run.replay")], ["5,L"; 2]);
    home.run("verify pack/hard.replay pack/map.replay").exits(0);
}

#[test]
fn rating_loses_no_good_route_and_no_other_file() {
    let home = Home::new();
    home.map("a.tmx", WALK).write("a.replay", "Dear diary");
    home.run("rate a.tmx --solve").exits(0).says(&["not a replay"]);
    assert_eq!(home.read("a.replay"), "Dear diary");

    let mine = "# mine\n90,R";
    home.write("a.replay", mine).run("rate a.tmx --solve").exits(0);
    assert_eq!(home.read("a.replay"), mine);
    home.run("rate a.tmx --solve --set run_speed=2").exits(0).says(&["kept as a.old-1.replay"]);
    assert_eq!(home.read("a.old-1.replay"), mine);

    home.write("a.replay", "60\n90,R").run("rate a.tmx --solve").exits(0);
    assert!(home.read("a.replay").contains("checksums") && !home.path("a.old-2.replay").exists());
}

#[test]
fn maps_whose_routes_would_share_a_name_each_keep_their_own() {
    let home = Home::new();
    home.map("a.tmx", "P.n.E #####").map("a", "E...P #####").map("a.notes.tmx", "E..P ####");
    home.write("pack.toml", "levels = ['a.tmx', 'a', 'a.notes.tmx']\ntitel = 'x'");
    home.run("rate . --solve").exits(0).says(&["pack.toml: line 2", "\"title\""]);
    home.run("rate .").exits(0);
    home.run("verify a.replay a.notes.replay a.map.replay a.notes.tmx.replay").exits(0);
}

#[cfg(unix)]
#[test]
fn a_game_that_is_hung_up_on_writes_its_recording() {
    let (home, desktop) = (Home::new(), crate::desktop::Desktop::new());
    let plain = desktop.command(home.map("a.tmx", WALK), "play a.tmx --record -");
    // Under `nohup` the game would inherit deafness to the signal.
    let mut command = std::process::Command::new("env");
    command.arg("--default-signal=HUP").arg(plain.get_program()).args(plain.get_args());
    command.current_dir(home.path("")).envs(plain.get_envs().filter_map(|(key, it)| Some((key, it?))));
    let game = desktop.start(command);
    // Once she has finished, the game is surely listening.
    game.send("keydown Right");
    crate::desktop::eventually(|| home.path("bests").exists().then_some(()));
    let ran = game.signal("HUP").exits(0);
    home.write("run.replay", ran.stdout).run("verify run.replay").exits(0);
}
