use super::*;
use crate::analysis::study::Study;
use crate::analysis::tolerance::analyse;
use crate::game::review::Review;
use crate::game::review::windows::Windows;
use crate::view::pixels;
use crate::view::review::Panel;

impl Player {
    pub fn open_review(&self) -> Option<&Review> {
        if let Mode::Review(_, review) = &self.game.mode { Some(review) } else { None }
    }

    fn review(&self) -> &Windows {
        self.open_review().and_then(|review| review.windows.as_ref()).expect("the input windows are open")
    }

    pub fn until_measured(&mut self) -> &mut Self {
        self.until(|player| !player.review().study.is_pending())
    }

    fn study(&mut self) -> &Study {
        self.review().study.answer.as_ref().unwrap()
    }

    fn refusal(&mut self) -> &str {
        self.tap("Tab").until_measured().review().study.answer.as_ref().err().unwrap()
    }
}

#[test]
fn one_key_from_the_results_shows_the_windows_of_that_run() {
    let mut player = Player::in_new_game();
    assert!(player.tap("Tab").open_review().is_none());
    assert!(player.finish_level("replay").tap("Tab").review().study.is_pending());
    let stage = &Course::load(&builtin_level("garden-1").unwrap()).unwrap().stage;
    let expected = analyse(&stored_route("garden-1.replay").inputs, stage, &Tuning::default());
    assert_eq!(player.until_measured().study().report, expected);

    let ranking = player.study().ranking.clone();
    assert_eq!(player.review().chosen, ranking[0]);
    assert_eq!(player.tap("Down Down Up").review().chosen, ranking[1]);
    ranking.iter().for_each(|_| _ = player.tap("Left"));
    for (index, input) in expected.edges.iter().enumerate() {
        let review = player.wait(30).review();
        assert_eq!(review.chosen, index);
        assert!(Panel::OPENING.contains(pixels(input.feet) - review.corner));
        player.tap("Right");
    }
    assert_eq!(player.tap("Delete Enter").review().chosen, ranking[0]);
    assert!(player.tap("Escape").is_at_results());
    assert!(!player.choose("Input windows").review().study.is_pending());
    assert!(player.send([DeviceEvent::RightClick]).is_at_results());
}

#[test]
fn a_replay_waits_while_its_windows_are_open() {
    let mut player = Player::visiting(Some(stored_route("garden-1.replay").inputs));
    let tick = player.wait(100).state().tick;
    assert!(player.tap("Tab").until_measured().wait(30).study().report.difficulty.finished);
    assert_eq!(player.state().tick, tick);
    assert!(player.tap("Tab").wait(5).state().tick > tick);
}

#[test]
fn a_run_that_was_retuned_says_so() {
    let mut player = Player::in_new_game();
    player.follow_route("replay", State::is_finished);
    player.session_mut().attempt.tuning.coyote_ticks += 1;
    player.game.menu.open(Screen::Results(Default::default()));
    assert!(player.refusal().contains("tuning changed"));
    assert!(player.tap("Right Down Enter Escape").is_at_results());
}

#[test]
fn a_run_from_a_checkpoint_says_so() {
    let mut player = Player::in_new_game();
    player.reach_lantern();
    let mut player = player.quit_and_return();
    player.choose("Play").choose("Save 1").tap("Enter").wait(60);
    assert!(player.state().scene.born_at.is_some());
    player.game.menu.open(Screen::Results(Default::default()));
    assert!(player.refusal().contains("not played through from the start"));
}
