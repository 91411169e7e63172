//! Choosing a language, and a pack in one.

use std::fs;

use super::*;
use crate::level::script::{Line, Speaker, Step};
use crate::level::{self, Keepsake};
use crate::text::{Language, text};

const THINGS: &str = r#"<object id="7" type="keepsake" name="Feather" x="20" y="2"/>
    <object id="8" type="talk" x="6" y="6" width="2" height="4"><properties><property name="scene" value="b"/></properties></object>"#;
const JAPANESE: &str = r#"
"Caves" = "洞窟"
"Feather" = "羽根"
"Ann" = "アン"
["0.tmx"]
"a" = "あ"
["a.tmx"]
"a" = "入口"
[one]
"Oh." = "あら。"
[b]
"Oh." = "おや。"
"Not yet." = ""
"#;

fn first_row(player: &Player) -> String {
    player.game.page().unwrap().rows.swap_remove(0).label
}

#[test]
fn the_systems_language_is_used_until_one_is_chosen_at_the_title_and_then_that_is_kept() {
    let mut player = Player::at_title();
    player.game.system_language = Language::named("ko").unwrap();
    let korean = first_row(player.wait(1));
    assert!(!korean.is_ascii() && !player.game.store.folders.settings().exists());
    assert_eq!(first_row(player.tap("Right Right").wait(1)), "Play");
    let mut player = player.quit_and_return();
    player.game.system_language = Language::named("ko").unwrap();
    assert_eq!(first_row(player.wait(1)), "Play");
    assert_eq!(first_row(player.tap("Left Left").wait(1)), korean);
    assert!(!text!("key-Escape").is_empty(), "what it lacks is English");
}

#[test]
fn the_lab_keeps_no_verdict_in_the_former_language() {
    let mut player = Player::at_title();
    player.choose("The Lab").until_playing().wait(40).hold("Space", 12).wait(40);
    assert!(player.game.lab.judgement.is_some());
    player.game.go_to_title();
    assert!(player.tap("Right").game.lab.judgement.is_none());
}

#[test]
fn a_pack_is_shown_in_its_translation_or_else_as_it_is_and_plays_the_same() {
    let mut player = Player::at_title();
    player.save("a.tmx", &room(THINGS)).save("b.tmx", &room(""));
    player.save("scenes.txt", "[one]\n: Oh.\n[b]\n\"Ann\": Oh.\n: Not yet.");
    player.save("pack.toml", "title = 'Caves'\nlevels = ['a.tmx', 'b.tmx']");
    let map = Location::Disk(player.home.path().join("a.tmx"));
    let hash = level::load(&map).unwrap().blueprint.gameplay_hash();
    fs::create_dir(player.home.path().join("translations")).unwrap();
    player.save("translations/ja.toml", JAPANESE).tap("Right");
    let page = player.send([DeviceEvent::Dropped(player.home.path().into())]).wait(1).game.page().unwrap();
    assert_eq!([&page.title, &page.rows[0].label, &page.rows[1].label], ["洞窟", "入口", "b"]);

    let level = level::load(&map).unwrap();
    assert_eq!((level.blueprint.gameplay_hash(), level.info.title.as_str()), (hash, "a"));
    assert_eq!(Keepsake::all(&level)[0].shown_name, "羽根");
    let say = |speaker, words: &str| Step::Say(Line { speaker, words: words.into() });
    let expected = [say(Speaker::Named("アン".into()), "おや。"), say(Speaker::Narrator, "Not yet.")];
    assert_eq!(Vec::from_iter(level.talks[0].script.steps_with(&[])), expected);
}
