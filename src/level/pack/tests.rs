use super::*;
use crate::level::Place;

fn load(text: &str) -> Result<Pack, String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("caves").join(PACK_FILE);
    std::fs::create_dir(file.parent().unwrap()).and_then(|()| std::fs::write(&file, text)).unwrap();
    Pack::load(&Location::Disk(file)).map_err(|problem| problem.to_string())
}

#[test]
fn every_level_of_the_campaign_loads() {
    assert!(
        Pack::campaign()
            .levels()
            .all(|level| level.card().unwrap().notes.len() == if level.is_finale() { 0 } else { 3 })
    );
}

#[test]
fn a_bare_list_is_one_chapter_named_after_its_folder() {
    let pack = load("\u{feff}levels = ['a.tmx', 'deep/b.json']\r\n").unwrap();
    assert_eq!((pack.title.as_str(), pack.chapters.len()), ("caves", 1));
    let old_keys = pack.levels().map(|level| &level.save_keys.as_ref().unwrap().in_version_1);
    assert_eq!(Vec::from_iter(old_keys), ["caves/a", "caves/deep/b.json"]);
}

#[test]
fn each_map_has_one_key_of_its_own_however_it_is_spelt() {
    let pack = load(
        r"id = 'x/y'
        levels = ['a.tmx', 'a', 'A.tmx', 'a.tmx.tmx', '.\d\..\a.tmx', '../a.tmx']",
    );
    let keys = Vec::from_iter(pack.unwrap().levels().map(|level| level.key.replace("id:x%2Fy/", "")));
    assert_eq!(keys, ["a.tmx", "a", "A.tmx", "a.tmx.tmx", "a.tmx", "../a.tmx"]);
}

#[test]
fn what_a_pack_says_of_itself_is_taken_as_typed() {
    let text =
        "id = ' '\nauthor = ['Ann', 'Bo']\nversion = 1.10\ndescription = '''Two\nlines'''\nlevels = ['a']";
    let Pack { id, author, version, description, warnings, .. } = load(text).unwrap();
    assert_eq!((id, warnings), (None, Vec::new()));
    assert_eq!([author, version, description].map(Option::unwrap), ["Ann, Bo", "1.10", "Two lines"]);
}

#[test]
fn an_unknown_key_is_a_warning_with_its_line_and_the_nearest_key() {
    let pack = load("Titel = 'x'\n[[chapter]]\nlevels = ['a']\nid = 'x'\nencore_note = 3\n[authors]\na = 1");
    let warnings = pack.unwrap().warnings;
    let expected = [(1, "\"title\""), (4, "first [[chapter]]"), (5, "\"encore_notes\""), (6, "\"author\"")];
    assert_eq!(warnings.len(), expected.len());
    for (warning, (line, fix)) in warnings.iter().zip(expected) {
        assert!(warning.place == Place::Line(line) && warning.fix.ends_with(fix), "{warning}");
    }
}

#[test]
fn a_scene_is_set_in_the_level_beside_it_unless_it_names_a_map() {
    let text = "opening = 'Once'\nending = [{ lines = ['Home'] }, { map = 'c' }, { act = 'morning' }]\n\
        [[chapter]]\nlevels = ['a', 'b']\nencore = 'e'\n[[chapter.opening]]\nact = 'arrival'";
    let pack = load(text).unwrap();
    let own =
        pack.own_scenes().map(|it| (it.map.to_string().pop().unwrap(), it.is_at_exit, it.script.steps.len()));
    let expected = [('a', false, 1), ('b', true, 1), ('c', false, 0)];
    assert_eq!((Vec::from_iter(own), &pack.warnings), (expected.into(), &Vec::new()));
    assert_eq!((pack.chapters[0].opening.len(), pack.ending.len()), (2, 3));
}

#[test]
fn a_mistake_in_the_story_is_a_warning_with_its_line() {
    for (line, told) in [
        ("in_order = 'yes'", "neither true nor false"),
        ("ending = 3", "not a table"),
        ("ending = { act = 'dusk' }", "make it one of storm"),
        ("[[opening]]\nline = 'x'", "\"line\" means nothing in a scene"),
        ("opening = { map = 4 }", "map of a scene is not text"),
        ("opening = { scene = 'gate' }", "there is no scene \"gate\" in"),
        ("ending = { played = 'yes' }", "played is neither true nor false"),
        ("ending = { played = true }", "is played needs a map"),
        ("credits = ['Ann', 1999]", "not text"),
        ("credits = 'ก'", "ก"),
    ] {
        let warnings = load(&format!("levels = ['a']\n{line}")).unwrap().warnings;
        let [warning] = &warnings[..] else { panic!("{line}: {warnings:?}") };
        assert!(warning.place == Place::Line(2) && warning.to_string().contains(told), "{warning}");
    }
}

#[test]
fn mistakes_are_named() {
    for (text, told) in [
        ("title = 'x'\nlevel = ['a.tmx']", "pack.toml: line 2: it lists no levels, and the key \"level\""),
        ("title = 'x'", "lists no levels"),
        ("levels\u{a0}= ['a.tmx']", "no-break space"),
        ("levels = 'a.tmx'", "line 1: invalid type"),
        (
            "levels = ['a.tmx']\ntheme = 'moon'",
            "line 2: the theme \"moon\" is not one of the game's; make it one of garden",
        ),
    ] {
        let mistake = load(text).unwrap_err();
        assert!(mistake.contains(told), "{mistake}");
    }
}

#[test]
fn a_chapter_that_is_written_as_a_list_leaves_the_next_its_own_music() {
    let pack = load("chapter = [['A', 'mill', ['a']], { levels = ['b'], music = 'chase' }]").unwrap();
    let heard = Vec::from_iter(pack.chapters.iter().map(|chapter| chapter.music.first()));
    assert_eq!(heard, [None, Some(&crate::level::Piece::Named("chase"))]);
}
