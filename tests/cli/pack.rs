use std::fs;

use crate::support::Home;

const HALL: &str = "........ P..n...E ########";

fn with_caves() -> Home {
    let home = Home::new();
    home.map("caves/a.tmx", HALL).map("caves/deep/b.tmx", HALL).map("caves/draft.tmx", "..");
    home.write("caves/pack.toml", "tuning = 'gravity=40'\nlevels = ['a.tmx', 'deep/b.tmx']");
    home
}

fn has_entry(home: &Home, zip: &str, name: &str) -> bool {
    fs::read(home.path(zip)).unwrap().windows(name.len()).any(|it| it == name.as_bytes())
}

#[test]
fn every_command_reads_a_pack_in_place() {
    let home = with_caves();
    let rated =
        home.write("caves/README.txt", "Hello").run("rate caves --solve --json").exits(0).json_lines();
    let packed = home.run("pack caves -o c.zip").exits(0);
    assert!(packed.stdout.contains("c.zip: 2 levels in 8 files"), "{packed:?}");
    assert!(has_entry(&home, "c.zip", "README.txt") && !has_entry(&home, "c.zip", "draft.tmx"));
    fs::remove_dir_all(home.path("caves")).unwrap();

    let checked = home.run("check c.zip --json --strict").exits(0).json_lines();
    let files = Vec::from_iter(checked.iter().map(|line| line["file"].as_str().unwrap()));
    assert_eq!(files, ["c.zip", "c.zip/pack.toml", "c.zip/a.tmx", "c.zip/deep/b.tmx"]);
    assert_eq!(home.run("rate c.zip --json").exits(0).json_lines()[1]["ticks"], rated[1]["ticks"]);
    let before = fs::read(home.path("c.zip")).unwrap();
    home.run("rate c.zip/a.tmx --solve").exits(0).says(&["it is in a zip"]);
    assert_eq!(fs::read(home.path("c.zip")).unwrap(), before);
    home.run("splits c.zip").exits(0).prints(&["c: whole chapter"]);
    home.run("solve c.zip").exits(2).says(&["name a map in it"]);
    home.run("solve c.zip/deep/b.tmx -o run.replay").exits(0);
    home.run("verify run.replay c.zip/a.replay").exits(0).prints(&["c.zip/deep/b.tmx"]);
    home.run("play c.zip --record run.replay").exits(2).says(&["for one map", "c.zip/a.tmx"]);
}

#[test]
fn stock_files_travel_only_if_they_were_changed() {
    let home = Home::new();
    home.run("new mine").exits(0);
    home.run("pack mine -o stock.zip").exits(0).prints(&["3 levels in 5 files"]);
    home.run("check stock.zip --strict").exits(0);

    fs::copy(home.path("mine/starter.tmx"), home.path("lone.tmx")).unwrap();
    let lone = home.run("check lone.tmx --json").exits(0).json();
    assert!(lone["advice"][0]["cause"].as_str().unwrap().contains("the game's own"), "{lone}");

    let picture = home.path("mine/tilesets/terrain.png");
    image::open(&picture).unwrap().fliph().save(&picture).unwrap();
    home.run("pack mine -o own.zip").exits(0);
    assert!(
        has_entry(&home, "own.zip", "tilesets/terrain.png") && !has_entry(&home, "own.zip", "terrain.tsx")
    );
}

#[test]
fn a_file_from_outside_the_folder_travels_unless_its_path_is_absolute() {
    let home = with_caves();
    home.map("common/c.tmx", HALL).write("caves/pack.toml", "levels = ['../common/c.tmx']");
    home.run("pack caves -o c.zip").exits(0).says(&["c.tmx", "from outside the folder"]);
    home.run("check c.zip").exits(0).prints(&["c.zip/common/c.tmx: ok"]);

    home.write("caves/pack.toml", format!("levels = ['{}']", home.path("common/c.tmx").display()));
    home.run("pack caves -o d.zip").exits(1).prints(&["outside the zip"]);
    assert!(!home.path("d.zip").exists());
}

#[test]
fn only_a_sound_pack_is_written_and_only_over_a_pack() {
    let home = with_caves();
    home.run("pack caves -o c.zip").exits(0);
    let first = fs::read(home.path("c.zip")).unwrap();
    home.run("pack caves/pack.toml -o c.zip").exits(0);
    assert_eq!(home.command("pack caves -o -").output().unwrap().stdout, first);
    home.write("photos.zip", "PK").run("pack caves -o photos.zip").exits(2).says(&["not a pack"]);
    home.run("pack caves -o c.pak").exits(2).says(&[".zip"]);
    home.run("pack caves/deep -o d.zip").exits(2).says(&["pack.toml"]);
    let refused = home.map("caves/a.tmx", "P. ##").run("pack caves -o c.zip").exits(1);
    assert!(refused.stdout.contains("c.zip is not written"), "{refused:?}");
    assert_eq!(fs::read(home.path("c.zip")).unwrap(), first);
}

#[test]
fn a_damaged_zip_is_refused_by_name() {
    let home = with_caves();
    home.run("pack caves -o c.zip").exits(0);
    let mut zip = fs::read(home.path("c.zip")).unwrap();
    home.write("short.zip", &zip[..zip.len() / 2]);
    zip[60] ^= 0xff;
    home.write("spoilt.zip", zip);
    for (name, cause) in [("short.zip", "cut short"), ("spoilt.zip", "\"a.tmx\" is damaged")] {
        home.run(&format!("check {name}")).exits(1).prints(&[cause]);
        for command in ["play", "rate"] {
            home.run(&format!("{command} {name}")).exits(2).says(&[name, cause]);
        }
    }
    home.run("check absent.zip").exits(2).says(&["no such file"]);
}

#[test]
fn music_travels_and_a_bad_ogg_is_refused() {
    let (home, ogg) = (with_caves(), include_bytes!("../../assets/sounds/comb.ogg"));
    home.write("caves/pack.toml", "music = 'tunes/a.ogg'\nlevels = ['a.tmx']")
        .write("caves/tunes/a.ogg", ogg);
    home.run("pack caves -o c.zip").exits(0);
    assert!(has_entry(&home, "c.zip", "tunes/a.ogg"));
    home.run("check c.zip --strict").exits(0);
    let refused = home.write("caves/tunes/a.ogg", &ogg[..5000]).run("pack caves -o d.zip").exits(1);
    assert!(refused.stdout.contains("a.ogg: this music cannot be played: it is cut short"), "{refused:?}");
    assert!(!home.path("d.zip").exists());
}

#[test]
fn the_files_of_its_look_and_its_story_travel() {
    let home = with_caves();
    let list = "levels = ['a.tmx']\nbackdrop = ['far.png']\nrock = 'rock.png'\n\
        ending = { map = 'deep/b.tmx', replay = 'bow.replay' }";
    home.write("caves/pack.toml", list).write("caves/bow.replay", "30,R");
    for name in ["caves/far.png", "caves/rock.png"] {
        image::RgbaImage::new(8, 8).save(home.path(name)).unwrap();
    }
    home.run("pack caves -o c.zip").exits(0).prints(&["1 level in 6 files"]);
    home.run("check c.zip --strict").exits(0);
    home.write("caves/pack.toml", list.replace("rock.png", home.path("caves/rock.png").to_str().unwrap()));
    home.run("pack caves -o d.zip").exits(1).prints(&["by an absolute path"]);
}
