//! Scenes in a level and between levels: when they play, and that they cost nothing.

use super::*;
use crate::analysis::check::check_pack;
use crate::level::script::SCENES_FILE;
use crate::level::{self, Pack};
use crate::sim::step;

const SCENES: &str = "[hello]\ntock enters 3\ntock glad: Hello there.\nlark moves -2\nlark:\n\
                      [bye]\n: Dusk.\n[prize]\ntally appears\nwait 1\n[kept]\nwith 1 wait 5";
const NOTE: &str = r#"<object id="9" type="note" x="15" y="9" width="1" height="1"/>"#;

fn talk(scene: &str, signal: &str) -> String {
    format!(
        r#"<object id="8" type="talk" x="6" y="6" width="20" height="4"><properties>
        <property name="scene" value="{scene}"/><property name="signal" value="{signal}"/></properties></object>"#
    )
}

impl Player {
    /// At the list of a pack whose first room has `things` in it.
    fn with_scenes(list: &str, things: &str) -> Self {
        let mut player = Self::at_title();
        player.save("a.tmx", &room(things)).save("b.tmx", &room("")).save(SCENES_FILE, SCENES);
        player.save("pack.toml", list).open_scenes();
        player
    }

    fn open_scenes(&mut self) -> &mut Self {
        self.send([DeviceEvent::Dropped(self.home.path().into())]).wait(1)
    }

    /// At the spawn. With a `signal`, a switch that sends it is half way across the talk.
    pub fn before_talk(signal: &str) -> Self {
        let switch = r#"<object id="7" type="switch" x="18" y="8" width="1" height="2">
            <properties><property name="signal" value="rung"/></properties></object>"#;
        let mut player = Self::with_scenes("levels = ['a.tmx', 'b.tmx']", &(talk("Hello", signal) + switch));
        player.choose("a").until_playing();
        player
    }

    fn is_talking(&self) -> bool {
        self.session().is_talking()
    }

    fn run_right(&mut self) -> &mut Self {
        self.send([Down(control("Right"))]).wait_until(|it| it.is_talking() || it.state().is_finished());
        self
    }
}

#[test]
fn a_talk_plays_once_and_costs_no_tick_no_real_time_and_no_pause() {
    let mut player = Player::before_talk("");
    let before = player.run_right().state().clone();
    assert!(player.wait_until(|player| !player.is_talking()) > 300);
    assert_eq!(*player.state(), before);
    let told = player.run_right().session().attempt.origin.clone();
    let end = player.state().clone();
    assert!(end.is_finished() && told.pauses == Some(0));
    assert!((told.real_seconds.unwrap() - f64::from(end.tick) / 60.0).abs() < 0.02, "{told:?}");

    let mut player = player.quit_and_return();
    assert_eq!(*player.open_scenes().choose("a").until_playing().run_right().state(), end);
}

#[test]
fn one_press_skips_and_a_jump_only_hurries() {
    let corner = macroquad::math::vec2(310.0, 8.0);
    for skip in [Down(control("Escape")), DeviceEvent::RightClick, DeviceEvent::Click(corner)] {
        let mut player = Player::before_talk("");
        assert!(player.run_right().tap("Space Space Enter Delete").wait(1).is_talking());
        assert!(!player.send([skip]).wait(1).is_talking() && !player.is_paused());
        assert_eq!(player.wait(3).phase(), Phase::Ground);
    }
    let mut player = Player::before_talk("");
    player.run_right();
    let presses = (0..).take_while(|_| player.tap("Space").wait(20).is_talking()).count();
    assert!((4..12).contains(&presses), "{presses}");
}

#[test]
fn a_talk_waits_for_its_signal_and_one_that_was_cut_short_is_told_again() {
    let mut player = Player::before_talk("rung");
    assert!(player.run_right().is_talking() && player.state().player.feet.in_tiles()[0] > 17.0);
    player.send([DeviceEvent::FocusLost]).choose("Restart").wait(1);
    assert!(!player.is_talking() && player.run_right().is_talking());
}

#[test]
fn timed_runs_and_replays_leave_a_talk_out_and_it_is_no_part_of_the_hash() {
    let mut player = Player::with_scenes("levels = ['a.tmx', 'b.tmx']", &talk("hello", ""));
    assert!(player.start_run("Time this chapter", "Any").run_right().state().is_finished());
    let [with, without] =
        ["a.tmx", "b.tmx"].map(|it| Course::load(&Location::Disk(player.home.path().join(it))).unwrap());
    assert_eq!((with.level.talks.len(), with.stage.hash), (1, without.stage.hash));
    player.game.timing.stop();
    player.game.enter(Session::watching("300,R".parse().unwrap(), &Arc::new(with)));
    assert!(player.run_right().state().is_finished());
}

#[test]
fn a_chapter_s_ending_is_told_once_and_all_the_notes_earn_their_scene_once() {
    let list = "all_notes = { scene = 'prize' }\n[[chapter]]\nlevels = ['a.tmx']\nending = { scene = 'bye' }\n\
                [[chapter]]\nlevels = ['b.tmx']";
    let mut player = Player::with_scenes(list, "");
    for is_told in [true, false] {
        player.open_scenes().tap("Left").choose("a").until_playing();
        assert_eq!(player.finish_room().wait(30).is_in_story(), is_told);
        player.until_playing();
        player = player.quit_and_return();
    }
    player.save("a.tmx", &room(NOTE));
    for is_told in [true, false] {
        player.open_scenes().tap("Left").choose("a").until_playing();
        assert_eq!(player.finish_room().wait(30).is_in_story(), is_told);
        player.wait_until(|player| !player.is_in_story());
        player = player.quit_and_return();
    }
}

#[test]
fn an_ending_knows_which_keepsakes_she_has_found() {
    let [with, without] = [r#"<object id="7" type="keepsake" x="6" y="10"/>"#, ""].map(|things| {
        let mut player =
            Player::with_scenes("levels = ['a.tmx', 'b.tmx']\nending = { scene = 'kept' }", things);
        player.choose("a").until_playing().finish_room().until_playing().finish_room();
        player.wait_until(|player| !player.is_in_story())
    });
    assert!(with > without + 250, "{with} {without}");
}

#[test]
fn check_names_the_mistakes_of_a_pack_s_scenes_and_of_a_talk() {
    let mut player = Player::with_scenes("levels = ['a.tmx', 'b.tmx']", &talk("helo", ""));
    player.save(SCENES_FILE, "[hello]\ntok: Hello.");
    let file = |name| Location::Disk(player.home.path().join(name));
    let told =
        [check_pack(&file("pack.toml")).0.advice, level::load(&file("a.tmx")).unwrap().advice].concat();
    let told = Vec::from_iter(told.iter().map(ToString::to_string)).join("\n");
    assert!(told.contains("scenes.txt: line 2: \"tok\" is not a speaker"), "{told}");
    assert!(
        told.contains("there is no scene \"helo\"") && told.contains("did you mean \"hello\"?"),
        "{told}"
    );
    assert!(Pack::load(&file("pack.toml")).unwrap().own_files().any(|it| it == file(SCENES_FILE)));
}

#[test]
fn the_stored_route_of_each_level_comes_to_all_its_talks() {
    let campaign = Pack::campaign();
    let maps = campaign.levels().filter(|it| it.file.read_text().unwrap().contains("\"talk\""));
    let mut count = 0;
    for entry in maps {
        let Course { level, stage, .. } = &Course::load(&entry.file).unwrap();
        let (mut state, mut unmet) = (State::new(stage, &stage.standard), level.talks.clone());
        for input in stored_route(&format!("{}.replay", entry.key)).inputs {
            step(&mut state, stage, &stage.standard, input);
            unmet.retain(|talk| !talk.is_due(stage, &state));
        }
        assert_eq!(Vec::from_iter(unmet.into_iter().map(|talk| talk.script.name)), [], "{}", entry.key);
        count += level.talks.len();
    }
    assert!(count >= 10);
}
