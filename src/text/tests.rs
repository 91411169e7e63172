//! The files themselves. Their use by the code is tested in `game/tests/words`, which can see all of it.

use super::*;

#[test]
fn every_file_parses_and_no_key_is_given_twice() {
    for language in Language::all() {
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        for source in sources(language) {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, faults)| {
                let place = |at: usize| resource.source()[at..].lines().next().unwrap_or_default();
                panic!("{:#?}", Vec::from_iter(faults.iter().map(|it| (&it.kind, place(it.pos.start)))))
            });
            bundle.add_resource(resource).unwrap();
        }
        assert!(bundle.has_message("title-play"), "{}", language.tag());
    }
}

#[test]
fn a_notice_is_displayed_in_english_and_shown_in_the_players_language_with_those_within_it() {
    let told = notice!("store-at-line", line = "3", cause = notice!("settings-empty"));
    Language::named("ja").unwrap().take_up();
    assert_eq!(told.to_string(), "line 3: it holds no settings that can be read");
    assert_eq!(told.shown(), text!("store-at-line", line = 3, cause = text!("settings-empty")));
    assert!(!told.shown().is_ascii());
}

#[test]
fn a_number_chooses_its_plural_and_is_written_plainly() {
    let sizes = [0, 1, 2, 21, 1000].map(|count| text!("custom-pack-size", count = count));
    assert_eq!(sizes, ["0 levels", "1 level", "2 levels", "21 levels", "1000 levels"]);
    assert_eq!(text!("lab-tune.help", changed = 0), "All are as in the game.");
}

#[test]
fn a_value_stays_as_it_is_whatever_it_holds() {
    let folder = "{ title-play } { $folder } \\u0041 *[other]";
    assert!(text!("lab-no-files", folder = folder).ends_with(&format!(" in {folder}")));
}

#[test]
fn a_key_shows_its_short_name_or_else_the_one_that_the_settings_use() {
    let names = ["LeftControl", "Comma", "Key7", "PageUp", "PadL1"];
    let shown = names.map(|name| control_icon(crate::platform::Control::named(name).unwrap()));
    assert_eq!(shown, ["LCtrl", " , ", "7", "PageUp", "L1"].map(|it| format!("{KEY_START}{it}{KEY_END}")));
}
