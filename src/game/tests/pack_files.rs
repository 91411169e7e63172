//! A friend's zip, dropped on the window.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::assets::zip_of;
use crate::platform::files;

const HALL: &str = r#"<map width="20" height="12" tilewidth="16" tileheight="16"><objectgroup>
 <object type="solid" y="160" width="320" height="32"/>
 <object type="spawn" x="32" y="144" width="16" height="16"/>
 <object type="exit" x="96" y="128" width="16" height="32"/></objectgroup></map>"#;
const CAVES: &str = "title = 'Caves'\nid = 'c'\nauthor = 'Ann'\ndescription = 'Deep and dark.'\n";

/// With a top folder, as a file manager makes it.
fn zip(about: &str) -> Vec<u8> {
    let list = format!("{about}\nlevels = ['a.tmx', 'b.tmx']");
    zip_of([("caves/pack.toml", list.as_str()), ("caves/a.tmx", HALL), ("caves/b.tmx", HALL)]).unwrap()
}

impl Player {
    /// The file is gone afterwards.
    fn drop_zip(&mut self, name: &str, zip: &[u8]) -> &mut Self {
        let downloads = tempfile::tempdir().unwrap();
        fs::write(downloads.path().join(name), zip).unwrap();
        self.send([DeviceEvent::Dropped(downloads.path().join(name))]).wait(1)
    }

    fn kept_files(&self) -> Vec<PathBuf> {
        let paths = files::list(&self.game.store.folders.custom_levels()).unwrap_or_default();
        paths.iter().filter_map(|path| path.file_name()).map(PathBuf::from).collect()
    }

    fn chosen_row(&self) -> [String; 2] {
        let row = self.page().rows.swap_remove(self.game.menu.position().0);
        [row.label, row.help]
    }
}

#[test]
fn it_is_shown_under_custom_levels_and_stays_there_with_its_progress() {
    let mut player = Player::in_new_game();
    player.drop_zip("another.zip", &zip("title = 'Another'")).drop_zip("c.zip", &zip(CAVES));
    assert_eq!(player.chosen_row(), ["Caves", "By Ann · Deep and dark."]);
    player.choose("Caves").choose("a").until_playing().send([Down(control("Right"))]);
    player.wait_until(Player::is_at_results);

    let mut player = player.quit_and_return();
    player.choose("Custom levels").choose("Caves");
    let Some(Screen::Chapter(pack, _)) = player.game.menu.screen().cloned() else { panic!() };
    // As `play` opens it.
    player.game.open_pack(&pack).unwrap();
    assert_eq!(player.chosen_row()[0], "b");
    player.choose("b").until_playing();
    assert!(player.game.store.custom.level("id:c/a.tmx").finished);
    assert!(player.session().attempt.course.file.path().ends_with("levels/c.zip/caves/b.tmx"));
}

#[test]
fn another_version_takes_its_place_and_no_file_is_lost() {
    let mut player = Player::at_title();
    player.drop_zip("c.zip", &zip(CAVES)).drop_zip("c (1).zip", &zip(CAVES));
    assert_eq!(player.kept_files(), [Path::new("c.zip")]);
    player.drop_zip("new.zip", &zip(&format!("{CAVES}version = 2")));
    assert!(player.chosen_row()[1].contains("Version 2"));
    player.drop_zip("c.zip", &zip(&CAVES.replace("Caves", "Sequel")));
    assert_eq!(player.chosen_row()[0], "Sequel");
    assert_eq!(player.kept_files(), ["c.copy-1.zip", "c.old-1.bak", "c.zip"].map(Path::new));
}

#[test]
fn a_faulty_one_is_refused_and_nothing_is_written() {
    let mut spoilt = zip(CAVES);
    let in_last_map = spoilt.windows(5).position(|it| it == b"b.tmx").unwrap() + 40;
    spoilt[in_last_map] ^= 0xff;
    for (zip, cause) in [
        (spoilt, "\"caves/b.tmx\" is damaged"),
        (zip_of([("a.tmx", HALL)]).unwrap(), "holds no pack.toml"),
        (zip_of([("a/pack.toml", ""), ("b/pack.toml", "")]).unwrap(), "several packs"),
        (zip("title = "), "pack.toml: line 1"),
    ] {
        let mut player = Player::at_title();
        let words = player.drop_zip("c.zip", &zip).notice();
        assert!(words.contains(cause), "{words}");
        assert!(files::list(player.home.path()).unwrap().is_empty());
    }
}

#[test]
fn one_that_cannot_be_copied_is_opened_where_it_is() {
    let mut player = Player::at_title();
    fs::write(player.game.store.folders.custom_levels(), "in the way").unwrap();
    let words = player.drop_zip("c.zip", &zip(CAVES)).notice();
    assert!(words.contains("could not be copied"), "{words}");
    assert_eq!(player.tap("Enter").page().title, "Caves");
}
