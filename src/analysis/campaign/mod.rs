//! Holds every level of the campaign to the bar in `docs/campaign.md`.

mod dead_ends;
mod finales;
mod secrets;
mod waymarks;

use rayon::prelude::*;

use super::pace::{Medals, Pace};
use super::replaying::states_along;
use super::rhythm::winning_rhythm;
use super::slices::block_on;
use super::tolerance::{clear_rate, narrowest};
use crate::assets::Location;
use crate::level::{Entry, Medal, Pack, load_gameplay};
use crate::replay::{Playback, Replay, fastest_route_file};
use crate::sim::geometry::tiles;
use crate::sim::{Input, Stage, State};

const LEAST_WINDOWS: [u32; 8] = [10, 8, 7, 6, 5, 10, 7, 5];
const CHAPTERS_ON_FOOT: usize = 5;
const LEAST_ENCORE_WINDOW: u32 = 3;

/// `LEVELS=mill` narrows a long search to the levels whose names begin so.
fn is_asked_for(key: &str) -> bool {
    key.starts_with(&std::env::var("LEVELS").unwrap_or_default())
}

fn stage_of(level: &Entry) -> Stage {
    Stage::new(&load_gameplay(&level.file).unwrap())
}

fn route(level: &Entry, extension: &str, stage: &Stage) -> (Vec<Input>, Pace) {
    let replay = Replay::load(&Location::Embedded(format!("levels/{}.{extension}", level.key))).unwrap();
    assert_eq!(Playback::new(&replay, stage, &stage.standard).verdict().warning(), None, "{}", level.key);
    let pace = Pace::of(&replay.inputs, stage, &stage.standard);
    (replay.inputs, pace.unwrap_or_else(|| panic!("{}.{extension} does not finish alive", level.key)))
}

/// Before the first tick, and after each.
fn route_states(level: &Entry, extension: &str, stage: &Stage) -> Vec<State> {
    let (inputs, tuning) = (route(level, extension, stage).0, &stage.standard);
    block_on(states_along(&inputs, State::new(stage, tuning), stage, tuning))
}

#[test]
fn there_are_eight_chapters_of_seven_levels_a_finale_and_an_encore_each_with_its_own_idea() {
    let pack = Pack::campaign();
    assert_eq!(pack.chapters.len(), 8);
    for chapter in &pack.chapters {
        let encores: Vec<_> = chapter.levels.iter().map(|level| level.encore_notes).collect();
        assert_eq!(encores, [None, None, None, None, None, None, None, None, Some(15)]);
        assert_eq!(chapter.levels.iter().position(Entry::is_finale), Some(7));
        assert!(chapter.levels.iter().all(|level| level.card().unwrap().info.theme == Some(chapter.theme)));
    }
    let ideas = pack.levels().filter_map(|level| level.card().unwrap().info.idea.as_ref());
    assert_eq!(ideas.collect::<std::collections::BTreeSet<_>>().len(), 72);
}

#[test]
fn each_level_has_both_routes_a_fair_size_and_pace_and_medals_within_reach() {
    for level in Pack::campaign().levels().filter(|level| !level.is_finale()) {
        let (stage, key) = (stage_of(level), &level.key);
        let screens = tiles(stage.bounds.width()) * tiles(stage.bounds.height()) / 900.0;
        // She covers twice the ground on skates.
        let (most_screens, most_seconds) = if stage.standard.skates { (16.0, 90) } else { (8.0, 60) };
        assert!((3.0..=most_screens).contains(&screens), "{key}: {screens} screens");
        assert_eq!(route(level, "notes.replay", &stage).1.notes, 3, "{key}");
        let (_, pace) = route(level, "replay", &stage);
        assert!(
            (20 * 60..=most_seconds * 60).contains(&pace.ticks) && pace.longest_stretch <= 12 * 60,
            "{key}: {pace:?}"
        );
        assert!(level.card().unwrap().info.medals.earned_by(pace.ticks).is_some(), "{key}");
    }
}

#[test]
fn each_level_has_a_fastest_route_and_an_author_medal_that_follows_from_it() {
    for level in Pack::campaign().levels() {
        let (stage, key, medals) = (stage_of(level), &level.key, level.card().unwrap().info.medals);
        let replay = Replay::load(&fastest_route_file(&level.file).expect(key)).unwrap();
        let fastest = Playback::new(&replay, &stage, &stage.standard).verdict();
        assert!(fastest.finished && fastest.warning().is_none(), "{key}");
        let forgiving = route(level, "replay", &stage).1.ticks;
        let author = Medals::from_best(forgiving).with_author(fastest.ticks, forgiving).author;
        assert_eq!(medals.author, author.map(|seconds| seconds as f32), "{key}");
        assert_eq!(medals.earned_by(fastest.ticks), Some(Medal::Author), "{key}");
        assert!(medals.earned_by(forgiving) < Some(Medal::Author), "{key}");
    }
}

#[test]
fn jump_windows_are_wide_enough_and_each_chapter_of_an_act_is_harder_than_the_last() {
    let (pack, mut clear_rates) = (Pack::campaign(), Vec::new());
    for (chapter, least) in pack.chapters.iter().zip(LEAST_WINDOWS) {
        let rates = chapter.levels.iter().filter_map(|level| {
            let stage = stage_of(level);
            let inputs = route(level, "replay", &stage).0;
            let tightest = narrowest(&inputs, &stage, &stage.standard);
            let least = level.encore_notes.map_or(least, |_| LEAST_ENCORE_WINDOW);
            assert!(tightest.is_none_or(|it| it.window.ticks() >= least), "{}: {tightest:?}", level.key);
            (level.encore_notes.is_none() && !level.is_finale())
                .then(|| clear_rate(&inputs, &stage, &stage.standard, 2))
        });
        clear_rates.push(rates.sum::<f64>() / 7.0);
    }
    for act in clear_rates.chunks(CHAPTERS_ON_FOOT) {
        assert!(act.is_sorted_by(|earlier, later| earlier > later), "{clear_rates:?}");
    }
}

#[test]
fn the_main_path_lasts_forty_minutes_and_its_second_act_is_on_skates() {
    let mut ticks = 0;
    for (number, chapter) in Pack::campaign().chapters.iter().enumerate() {
        for level in chapter.levels.iter().filter(|level| level.encore_notes.is_none()) {
            let stage = stage_of(level);
            assert_eq!(stage.standard.skates, number >= CHAPTERS_ON_FOOT, "{}", level.key);
            ticks += route(level, "replay", &stage).1.ticks;
        }
    }
    assert!(ticks >= 40 * 60 * 60, "{ticks}");
}

fn assert_no_rhythm_wins(is_tried: impl Fn(&Entry) -> bool) {
    let pack = Pack::campaign();
    let levels = Vec::from_iter(pack.levels().skip(1).filter(|level| !level.is_finale() && is_tried(level)));
    levels.par_iter().for_each(|level| {
        let stage = stage_of(level);
        assert_eq!(winning_rhythm(&stage, &stage.standard), None, "{}", level.key);
    });
}

#[test]
fn no_fixed_rhythm_finishes_the_rest_of_the_first_chapter() {
    assert_no_rhythm_wins(|level| level.key.starts_with("garden"));
}

#[test]
#[ignore = "takes minutes: run it after changing a map or a rule"]
fn no_fixed_rhythm_finishes_any_level_but_the_first() {
    assert_no_rhythm_wins(|level| is_asked_for(&level.key));
}
