//! A replay that the player plays on from.

use std::fs;

use super::watching_runs::RUN;
use super::*;
use crate::replay::{MadeBy, Playback, WholeRun};

const TYPED: &str = "# My route\r\nauthor: Ann\r\n\r\n10,R # run up\r\n10,R\r\n***\r\n\r\n# The hard part\r\n30,L # wrong way\r\n9,J # never";

impl Player {
    fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    fn has_file(&self, name: &str) -> bool {
        self.home.path().join(name).exists()
    }

    fn run_to_the_exit(&mut self) -> &mut Self {
        self.send([Down(control("Right"))]).wait_until(|it| it.session().is_replay());
        self.send([Up(control("Right"))])
    }
}

#[test]
fn the_result_is_an_exact_new_file_with_the_comments_so_far_and_sets_no_record() {
    let mut player = Player::viewing(TYPED);
    player.wait(30).tap("Space").wait(5).tap("R");
    assert_eq!(player.wait(9).state().tick, 25, "she waits for the player");
    let end = player.run_to_the_exit().state().clone();

    let text = player.text_of("run.edited-1.replay");
    let kept =
        "# My route\n\n10,R # run up\n10,R\n***\n\n# The hard part\n5,L  # wrong way\n# Taken over here\n";
    assert!(text.contains(kept) && !text.contains("never"), "{text}");
    let saved: Replay = text.parse().unwrap();
    let verdict = Playback::as_recorded(&saved, &player.session().attempt.course.stage).verdict();
    assert_eq!((verdict.finished, verdict.ticks, verdict.warning()), (true, end.tick, None));
    let origin = saved.header.origin;
    assert_eq!((origin.made_by, origin.author.as_deref()), (Some(MadeBy::Edited), Some("Ann")));
    assert_eq!((saved.checksums.len() as u32, saved.header.level.as_deref()), (end.tick, Some("room.tmx")));
    assert_eq!(player.text_of("run.replay"), TYPED);
    assert!(player.game.store.records.is_empty() && !player.wait(200).game.is_over);
    assert_eq!((player.state(), &player.viewer().reel.source.text), (&end, &text));

    player.tap("Left R").hold("Left", 3).tap("Escape").choose("Save and watch");
    assert!(player.text_of("run.edited-2.replay").contains("# run up"));
    assert_eq!(player.text_of("run.edited-1.replay"), text);
}

#[test]
fn the_practice_tools_work_and_rewind_into_the_replay() {
    let mut player = Player::viewing("40,R\n40,L");
    player.wait(30).tap("Escape").choose("Take over");
    player.tap("F5").hold("Left", 20).tap("F9 Comma Comma");
    assert_eq!(player.state().tick, 28);
    player.send([Down(control("Space"))]).tap("Period").wait(5).game.leave_mode().unwrap();
    let saved: Replay = player.text_of("run.edited-1.replay").parse().unwrap();
    assert_eq!(saved.inputs, "28,R\n1,J".parse::<Replay>().unwrap().inputs);
}

#[test]
fn restart_goes_back_to_where_it_was_taken_and_nothing_new_saves_nothing() {
    let mut player = Player::viewing("40,R\n40,L");
    let taken = player.wait(30).tap("R").state().clone();
    assert_eq!(*player.hold("Left", 20).restart().wait(9).state(), taken);
    player.game.leave_mode().unwrap();
    assert!(!player.has_file("run.edited-1.replay"));
}

#[test]
fn an_edit_of_the_map_keeps_what_was_played() {
    let mut player = Player::viewing("40,R");
    player.wait(30).tap("R").hold("Right", 60).tap("F7").edit("room.tmx", &room(&wall(6)));
    let state = player.state().clone();
    player.tap("Escape").choose("Save and watch");
    assert_eq!((state.tick, player.state(), player.viewer().inputs().len()), (90, &state, 90));
}

#[test]
fn a_level_of_a_whole_run_is_replaced_and_the_later_ones_follow() {
    let mut player = Player::viewing(RUN);
    player.wait(10).tap("R").run_to_the_exit();
    let text = player.text_of("run.edited-1.replay");
    let saved: WholeRun = text.parse().unwrap();
    let levels = Vec::from_iter(saved.parts.iter().map(|part| part.header.level.as_deref().unwrap()));
    assert_eq!((levels, saved.origin.made_by), (vec!["room.tmx", "hall.tmx"], Some(MadeBy::Edited)));
    assert!(text.contains("50,R # to the wall"), "{text}");
    assert_eq!(player.tap("Space").wait(7).viewer().part, 1);
}

#[test]
fn a_replay_with_no_file_is_saved_among_the_players_files_and_to_its_recording() {
    let mut player = Player::in_room("", |visit, home| {
        visit.show(vec![Input::LEFT; 9].into());
        visit.record = Some(home.path().join("out.replay"));
    });
    player.wait(4).tap("R").run_to_the_exit();
    let saved = player.game.store.folders.data.join("replays/room.edited-1.replay");
    let [saved, recorded] =
        [saved, player.home.path().join("out.replay")].map(|it| Replay::load(&Location::Disk(it)).unwrap());
    assert_eq!((saved.inputs, saved.checksums), (recorded.inputs, recorded.checksums));
}
