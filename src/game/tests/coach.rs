use macroquad::math::vec2;

use super::*;
use crate::analysis::compare::Comparison;
use crate::game::review::Review;
use crate::game::review::coach::Coach;
use crate::menu::{Nav, Topic};
use crate::view::review::{FASTER, HERS};

impl Player {
    fn coach(&self) -> &Coach {
        let review = self.open_review().filter(|review| review.topic == Topic::Coach);
        review.and_then(|review| review.coach.as_ref()).expect("the coach is open")
    }

    /// It makes do with the first gain that is found.
    pub fn until_coached(&mut self) -> &mut Self {
        self.until(|player| {
            !player.coach().advice.is_pending() || !player.tap("Enter").coach().advice.is_pending()
        })
    }

    fn comparison(&self) -> &Comparison {
        &self.coach().advice.answer.as_ref().unwrap().comparison
    }

    fn excuse(&mut self) -> &str {
        self.tap("H").until_coached().coach().advice.answer.as_ref().err().unwrap()
    }

    /// Through an empty room to its results, with a stop of each of these lengths on the way.
    pub fn dawdling(stops: &[u32]) -> Self {
        let mut player = Self::in_room("", |_, _| {});
        stops.iter().for_each(|ticks| _ = player.hold("Right", 55).wait(*ticks));
        player.hold("Right", 260);
        assert!(player.is_at_results());
        player
    }
}

#[test]
fn one_key_from_the_results_shows_where_time_was_lost_and_both_dance_through_it() {
    let mut player = Player::dawdling(&[30, 70]);
    let places = &player.tap("H").until_coached().comparison().places;
    assert_eq!(Vec::from_iter(places.iter().take(2).map(|it| (it.lost() + 5) / 10)), [7, 3]);

    let scene = places[0].scene.clone();
    let ticks = |player: &Player| {
        [HERS, FASTER].map(|side| player.coach().rehearsal.as_ref().unwrap().runner(side).0.tick as usize)
    };
    player.wait_until(|player| ticks(player) == [scene[HERS].end, scene[FASTER].end]);
    player.wait_until(|player| ticks(player) == [scene[HERS].start, scene[FASTER].start]);

    assert_eq!(player.tap("Right").coach().chosen, 1);
    assert_eq!(player.send([DeviceEvent::Click(vec2(30.0, 6.0))]).coach().chosen, 0);
    assert_eq!(player.tap("Down").coach().rehearsal.as_ref().unwrap().followed, FASTER);
    assert_eq!(player.tap("Tab").open_review().unwrap().topic, Topic::Windows);
    assert!(player.tap("H H").is_at_results());
    assert!(!player.choose("Coach").coach().advice.is_pending());
    assert!(player.send([DeviceEvent::Click(vec2(300.0, 6.0))]).is_at_results());

    assert_eq!(player.tap("PadWest PadSouth").wait(5).session().ghosts.names().last(), Some(&"Coach"));
    assert!(player.open_review().is_none() && player.state().tick == 5);
}

#[test]
fn the_coach_says_so_when_it_has_nothing_to_show() {
    let mut player =
        Player::in_room(r#"<object id="9" type="exit" x="3" y="0" width="1" height="10"/>"#, |_, _| {});
    assert!(player.hold("Right", 90).is_at_results());
    assert!(player.tap("H Escape").session().last_review.as_ref().unwrap().coach.is_none());
    assert!(player.excuse().contains("Beautifully danced"));
    assert!(player.tap("Right Down Enter Escape").is_at_results());

    player.session_mut().attempt.tuning.coyote_ticks += 1;
    assert!(player.excuse().contains("tuning changed"));
    assert!(Player::visiting(Some(vec![Input::RIGHT; 30])).excuse().contains("does not reach the exit"));
}

#[test]
fn the_fastest_route_is_used_once_gold_is_won_unless_she_took_every_note() {
    let beam = r#"<object id="9" type="exit" x="6" y="0" width="1" height="10"/>"#;
    let note = r#"<object id="10" type="note" x="3" y="9" width="1" height="1"/>"#;
    for (more, has_gold, is_used) in [("", true, true), ("", false, false), (note, true, false)] {
        let mut player = Player::in_room(&format!("{beam}{more}"), |_, home| {
            std::fs::write(home.path().join("room.fastest.replay"), "7\n40,R").unwrap();
        });
        player.wait(60).hold("Right", 120);
        let mut review = Review::open(Topic::Coach, player.session(), has_gold, None);
        while review.coach.as_ref().unwrap().advice.is_pending() {
            review.step(Nav::Confirm);
            review.advance(Duration::ZERO);
            std::thread::yield_now();
        }
        let comparison = review.coach.unwrap().advice.answer.unwrap().comparison;
        assert_eq!(comparison.legs[0].traces[FASTER].frames[7].held == Input::NONE, is_used);
        assert_eq!(comparison.notes(FASTER), comparison.notes(HERS));
    }
}
