//! A map's music, and its pack's.

use super::*;
use crate::assets::second_of_music;
use crate::level::{Pack, Piece, Theme};

#[test]
fn a_map_has_its_own_music_or_its_chapters_or_its_packs() {
    let folder = Folder::new();
    let [own, of_chapter] = ["deep/own.OGG", "tunes/b.ogg"].map(|name| folder.write(name, second_of_music()));
    let list = "music = 'loft'\n[[chapter]]\nlevels = ['a.tmx']\n\
        [[chapter]]\nmusic = 'tunes/b.ogg'\nlevels = ['deep/b.tmx', 'deep/c.tmx']";
    let pack = Pack::load(&folder.write("pack.toml", list)).unwrap();
    assert_eq!(
        (pack.chapters[1].music.first(), pack.warnings),
        (Some(&Piece::Own(of_chapter.clone())), Vec::new())
    );
    folder.write("deep/set.png", fs::read(folder.0.path().join("set.png")).unwrap());
    for (name, asked, heard) in [
        ("a.tmx", "", Piece::BuiltIn(Theme::Loft)),
        ("deep/b.tmx", " ", Piece::Own(of_chapter)),
        ("deep/c.tmx", "own.OGG", Piece::Own(own)),
    ] {
        let level = load(&folder.write(name, map(&property("music", asked)))).unwrap();
        assert!(heard.file().is_none_or(|file| level.files.contains(file)));
        assert_eq!((level.info.music, level.warnings), (Some(heard), Vec::new()), "{name}");
    }
}

#[test]
fn levels_take_a_list_in_turn_and_an_encore_has_its_own() {
    let folder = Folder::new();
    let spare = folder.write("spare.ogg", second_of_music());
    let list = "encore_music = 'Encore'\n[[chapter]]\nmusic = ['loft', ' chase']\n\
        levels = ['a.tmx', 'b.tmx', 'c.tmx']\nencore = 'd.tmx'\n\
        [[chapter]]\nmusic = ['frost', 'polka', 'spare.ogg']\nlevels = ['e.tmx']";
    let pack = Pack::load(&folder.write("pack.toml", list)).unwrap();
    let heard = ["a", "b", "c", "d", "e"].map(|name| load(&folder.write(&format!("{name}.tmx"), map(""))));
    let (loft, [chase, encore, frost]) =
        (Piece::BuiltIn(Theme::Loft), ["chase", "encore", "frost"].map(Piece::Named));
    assert_eq!(
        heard.map(|level| level.unwrap().info.music.unwrap()),
        [loft.clone(), chase, loft, encore, frost]
    );
    assert!(pack.own_files().any(|file| file == spare));
    assert_mentions(&pack.warnings[0], &["line 7: its music is \"polka\"", "garden, cellar", "garden-2"]);
}

#[test]
fn music_that_cannot_be_played_is_a_warning_and_the_themes_tune_is_heard() {
    let folder = Folder::new();
    folder.write("short.ogg", &second_of_music()[..5000]);
    for (asked, told) in [
        ("short.ogg", "short.ogg: this music cannot be played: it is cut short; export it again"),
        ("absent.ogg", "absent.ogg: this music cannot be played: there is no such file"),
        ("song.mp3", "map.tmx: the map property music is \"song.mp3\"; make it one of garden"),
    ] {
        let level = folder.load(map(&property("music", asked))).unwrap();
        assert_eq!((level.info.music, level.warnings.len()), (None, 1));
        assert_mentions(&level.warnings[0], &[told]);
    }
    let pack = Pack::load(&folder.write("pack.toml", "levels = ['map.tmx']\nmusic = 3")).unwrap();
    assert_mentions(&pack.warnings[0], &["pack.toml: line 2: its music is \"3\""]);
}
