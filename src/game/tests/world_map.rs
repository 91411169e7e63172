//! The world map, a chapter's end, and the wardrobe.

use std::fs;

use super::*;
use crate::analysis::check::check_pack;
use crate::export::pack_file;
use crate::level::{Medal, Pack};
use crate::store::{Costume, Edition, Feat, Progress};

const LIST: &str = "in_order = true\nworld_map = 'world.toml'\n\
    [[chapter]]\ntitle = 'Low'\nlevels = ['a.tmx', 'b.tmx']\n[[chapter]]\ntitle = 'High'\nlevels = ['c.tmx']";
const WORLD: &str = "picture = 'land.png'\n\
    [[chapter]]\narea = [0, 20, 40, 20]\npath = [[0, 30, 'a.tmx'], [10, 30], [10.0, 20, './b.tmx']]\n\
    [[chapter]]\narea = [0, 0, 40, 20]\npath = [[30, 10, 'c.tmx']]";

fn write_pack(folder: &std::path::Path, world: &str) -> Location {
    fs::create_dir_all(folder).unwrap();
    let rooms = ["a.tmx", "b.tmx", "c.tmx"].map(|name| (name, room("")));
    for (name, text) in rooms.into_iter().chain([("pack.toml", LIST.into()), ("world.toml", world.into())]) {
        fs::write(folder.join(name), text).unwrap();
    }
    image::RgbaImage::new(40, 40).save(folder.join("land.png")).unwrap();
    Location::Disk(folder.join("pack.toml"))
}

impl Player {
    fn on_map(world: &str) -> Self {
        let mut player = Self::at_title();
        write_pack(&player.game.store.folders.custom_levels().join("hill"), world);
        player.choose("Custom levels").tap("Enter").wait(1);
        player
    }

    fn feet_on_map(&self) -> [f32; 2] {
        self.game.walker.as_ref().unwrap().feet(1.0).into()
    }

    fn title(&self) -> String {
        self.page().title
    }
}

#[test]
fn she_walks_to_open_levels_and_a_chapter_ends_with_its_totals() {
    let mut player = Player::on_map(WORLD);
    assert_eq!(player.tap("Right").wait(30).feet_on_map(), [0.0, 30.0]);
    assert_eq!(player.tap("Up").title(), "Low");
    player.choose("a").until_playing().finish_room().until_playing().finish_room();
    assert!(matches!(player.game.menu.screen(), Some(Screen::ChapterEnd(_))));
    let totals = player.page().text;
    assert!(totals.iter().any(|line| line.starts_with("Deathless") && line.ends_with("2/2")), "{totals:?}");
    assert_eq!(player.choose("Go on").until_playing().session().playing().title(), "c");

    player.tap("Escape").choose("Leave").wait(30);
    assert_eq!(player.tap("Down").wait(40).title(), "Low");
    assert_eq!(player.tap("Right").wait(2).feet_on_map()[1], 30.0);
    assert_eq!(player.wait(30).feet_on_map(), [10.0, 20.0]);
    // No tick passes between these, so she has not taken a step.
    assert_eq!(player.tap("Left Enter").until_playing().session().playing().title(), "a");
}

#[test]
fn she_walks_off_the_end_of_a_chapter_into_an_open_one_beside_it() {
    let unlisted = "\n[[chapter]]\narea = [0, 30, 9, 9]\npath = [[5, 35, 'later.tmx']]";
    let mut player = Player::on_map(&format!("{WORLD}\ncentre = [340, 10]{unlisted}"));
    let walk_on = |player: &mut Player| {
        let left = player.page().rows.len() - player.game.menu.position().0;
        (0..left).for_each(|_| _ = player.tap("Right"));
        player.title()
    };
    assert_eq!(walk_on(&mut player), "Low");
    player.choose("a").until_playing().finish_room().until_playing().finish_room();
    player.choose("Go on").until_playing().tap("Escape").choose("Leave").wait(30);
    assert_eq!(player.tap("Left").wait(40).feet_on_map(), [10.0, 20.0]);
    assert_eq!([walk_on(&mut player), walk_on(&mut player)], ["High", "High"]);
    assert_eq!(player.tap("Down").title(), "Low");
}

#[test]
fn a_level_with_no_place_stands_between_its_neighbours_or_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let list = write_pack(folder.path(), &WORLD.replace("./b.tmx", "later.tmx"));
    let places = || {
        let map = Pack::load(&list).unwrap().world_map.unwrap();
        Vec::from_iter((0..map.regions[0].stops.len()).map(|level| map.regions[0].place_of(level)))
    };
    assert_eq!(places(), [[0.0, 30.0], [10.0, 20.0]]);
    fs::write(list.path(), LIST.replace("'b.tmx'", "'b.tmx', 'later.tmx'")).unwrap();
    assert_eq!(places(), [[0.0, 30.0], [10.0, 30.0], [10.0, 20.0]]);
}

#[test]
fn check_names_each_mistake_and_a_map_that_cannot_be_shown_leaves_the_list() {
    for (right, wrong, told, is_shown) in [
        ("./b.tmx", "d.tmx", "line 4: the level \"b.tmx\" has no place", true),
        ("[10, 30]", "[99, 30]", "outside the picture", true),
        ("picture =", "frozen = 'a.tmx'\npicture =", "a.tmx is left out", true),
        ("[10, 30]", "[10]", "line 4: this is not a point", false),
        ("[10, 30]", "[nan, 1]", "line 4: this is not a point", false),
        ("[[30, 10, 'c.tmx']]", "[]", "line 7: the path has no points", false),
        ("area = [0, 0,", "aera = [0, 0,", "line 6: unknown field `aera`", false),
        ("land.png", "sea.png", "sea.png", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let list = write_pack(folder.path(), &WORLD.replace(right, wrong));
        let advice = check_pack(&list).0.advice;
        assert!(matches!(&advice[..], [only] if only.to_string().contains(told)), "{advice:?}");
        assert_eq!(Pack::load(&list).unwrap().world_map.is_some(), is_shown, "{told}");
    }
    assert!(Player::on_map("picture =").game.walker.is_none());
}

#[test]
fn a_zip_takes_the_map_along_and_the_campaigns_has_no_fault() {
    let folder = tempfile::tempdir().unwrap();
    let pack =
        Pack::load(&write_pack(folder.path(), &format!("\u{feff}{}", WORLD.replace('\n', "\r\n")))).unwrap();
    assert_eq!(pack_file(&pack, &folder.path().join("hill.zip")).unwrap().files, 6);
    assert_eq!(Pack::campaign().world_map.as_ref().unwrap().advice(), []);
}

#[test]
fn the_pause_menu_counts_this_attempt() {
    let mut player = Player::on_map(WORLD);
    let text = player.choose("a").until_playing().wait(90).tap("Escape").page().text;
    assert!(text[0].ends_with("0:01.500") && text[1].ends_with(" 0"), "{text:?}");
}

#[test]
fn an_older_save_is_deathless_where_it_has_a_plain_time_and_no_death_and_stays_so() {
    let (campaign, mut save) = (Pack::campaign(), Progress::default());
    for (key, deaths, assisted) in [("garden-1", 0, false), ("garden-2", 1, false), ("garden-3", 0, true)] {
        let level = save.level_mut(key);
        (level.finished, level.deaths) = (true, deaths);
        level.add_time(900, assisted, Edition::today(1));
    }
    assert_eq!(Feat::Deathless(0).progress(&campaign, &save)[0], 1);
    save.level_mut("garden-1").count_death();
    assert_eq!(Feat::Deathless(0).progress(&campaign, &save)[0], 1);
    assert!(save.includes(&save.clone()));
}

#[test]
fn a_third_gold_earns_a_costume_which_is_still_worn_in_the_next_sitting() {
    let mut player = Player::in_new_game();
    player.game.store.slots[0].change(|save| {
        for key in ["garden-2", "garden-3"] {
            (save.level_mut(key).finished, save.level_mut(key).medal) = (true, Some(Medal::Gold));
        }
    });
    assert!(player.finish_level("replay").game.feedback.message().unwrap().contains("Redbreast"));
    player.choose("Leave").wait(30).choose("Wardrobe").choose("Redbreast").choose("Gilt");
    assert_eq!(Costume::worn_in(&player.quit_and_return().game.store.slots[0]), Costume::Robin);
}
