//! Switches, gates, rivals, and all else that signals work. She starts at x = 50 on a floor at y = 40.

use super::*;
use crate::sim::objects::Kind;
use crate::sim::objects::rival::{Perch, perch};

const SPIN: &str = "6,J 2 1,J";

fn switch(x: f32, signal: &str) -> Item {
    block(Class::Switch, [x, 38.0, 1.0, 2.0]).with("signal", signal)
}

fn gate(x: f32, signal: &str) -> Item {
    block(Class::Gate, [x, 20.0, 1.0, 20.0]).with("signal", signal)
}

fn rival(x: f32) -> Item {
    block(Class::Rival, [x, 37.0, 3.0, 3.0])
}

fn lantern(x: f32) -> Item {
    block(Class::Checkpoint, [x, 34.0, 1.0, 6.0])
}

impl Game {
    fn senders_on(&self) -> usize {
        self.state.scene.signals.sent.count()
    }

    fn retried(self) -> Self {
        self.play("1,B").until("respawn", "")
    }

    fn offset_of(&self, class: Class) -> Point {
        let (scene, (_, object)) = (&self.state.scene, self.stage.objects_of(class).next().unwrap());
        object.offset(scene, scene.clock)
    }

    fn frost(&self) -> f32 {
        let (scene, object) = (&self.state.scene, self.stage.object(self.stage.chasers[0]));
        let Kind::Chaser(chaser) = object.kind else { unreachable!() };
        geometry::tiles(chaser.front(object, &self.stage, scene, scene.clock))
    }

    fn perches(&self) -> Vec<Perch> {
        self.stage.objects_of(Class::Rival).map(|(id, _)| perch(id, &self.state.scene, &self.stage)).collect()
    }

    /// From wherever she is, she drops in a spin onto what stands at `x`.
    fn spun_onto(mut self, x: f32) -> Self {
        self.state.player = State::starting_at(Point::from_tiles(x, 36.5), &self.stage, &self.tuning).player;
        self.state.player.spinning = true;
        self.play("15")
    }
}

#[test]
fn a_gate_opens_once_every_switch_of_its_signal_is_on() {
    let room =
        field().and(switch(52.0, "Red door")).and(switch(45.0, "red-door")).and(gate(56.0, "RED_DOOR"));
    let half = Game::new(room).play("90,R");
    assert!(half.x() < 56.0 && half.count("switch") == 1 && half.count("open") == 0);
    let whole = half.until("switch", "L").play("120,R");
    assert!(whole.x() > 58.0 && whole.count("switch") == 2 && whole.count("open") == 1);
}

#[test]
fn a_gate_stays_shut_with_no_signal_or_one_that_nothing_sends() {
    for signal in ["", "other"] {
        assert!(Game::new(field().and(switch(52.0, "a")).and(gate(56.0, signal))).play("90,R").x() < 56.0);
    }
}

#[test]
fn a_switch_may_need_a_spin_or_another_signal() {
    let spun = Game::new(field().and(switch(49.5, "a").with("needs_spin", true))).play("30");
    assert_eq!((spun.senders_on(), spun.play(SPIN).play("60").senders_on()), (0, 1));
    let ordered = Game::new(field().and(switch(52.0, "b").with("needs", "a")).and(switch(56.0, "a")));
    let there = ordered.play("60,R");
    assert_eq!((there.senders_on(), there.play("80,L").senders_on()), (1, 2));
}

#[test]
fn a_timed_switch_runs_from_her_last_touch_and_ticks_faster_at_the_end() {
    let room = field().and(switch(49.5, "a").with("time", 3)).and(gate(80.0, "a"));
    let game = Game::new(room).play("300").play("20,R").until("lapse", "");
    assert_eq!(
        [game.count("switch"), game.count("open"), game.count("shut"), game.senders_on()],
        [1, 1, 1, 0]
    );
    assert!((481..495).contains(&game.state.tick), "{}", game.state.tick);
    let gaps: Vec<u32> = game.ticks_of("tick").windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps, [30, 30, 15, 15, 15, 15, 15]);
}

#[test]
fn a_gate_never_closes_on_her() {
    let wide = block(Class::Gate, [52.0, 20.0, 6.0, 20.0]).with("signal", "a");
    let timed = field().and(switch(49.5, "a").with("time", 1)).and(wide.clone());
    let inverted = field().and(switch(54.0, "a")).and(wide.with("inverted", true));
    for room in [timed, inverted] {
        let inside = Game::new(room).play("35,R 200");
        assert!(inside.count("shut") == 0 && inside.x() > 54.0 && inside.stayed_grounded());
        let outside = inside.until("shut", "R").play("60,L");
        assert!(outside.x() > 58.0 && outside.count("death") == 0);
    }
}

#[test]
fn a_mover_sets_off_with_its_signal_and_stops_where_it_is() {
    for class in [Class::Platform, Class::Saw, Class::Toy] {
        let mover = block(class, [10.0, 10.0, 2.0, 2.0]).moving(30.0, 0.0).with("wait", 0);
        let free = Game::new(field().and(mover.clone()));
        let wired = field().and(mover.with("signal", "a").with("until", "b"));
        let game = Game::new(wired.and(switch(52.0, "a")).and(switch(60.0, "b"))).play("100");
        assert_eq!(game.offset_of(class), Point::ZERO);
        let game = game.play("200,R");
        let [from, to] = game.ticks_of("switch")[..] else { panic!("{:?}", game.log) };
        assert_eq!(game.offset_of(class), free.play(&(to - from).to_string()).offset_of(class), "{class:?}");
    }
}

#[test]
fn air_moves_only_with_its_signal() {
    let air = |class| field().and(block(class, [40.0, 10.0, 20.0, 30.0]).with("signal", "a"));
    for (switch_at, blows) in [(20.0, false), (49.5, true)] {
        let game = |class| Game::new(air(class).and(switch(switch_at, "a")));
        assert_eq!(game(Class::Wind).play("30").x() > 50.0, blows);
        assert_eq!(game(Class::Fan).play(SPIN).play("60").count("updraft") > 0, blows);
    }
}

#[test]
fn a_chaser_is_there_only_between_its_signals() {
    let frost = block(Class::Chaser, [44.0, 0.0, 1.0, 1.0]).with("delay", 0).with("signal", "a");
    let room = field().and(frost.with("until", "b")).and(switch(52.0, "a")).and(switch(60.0, "b"));
    let waiting = Game::new(room).play("300");
    assert_eq!((waiting.count("death"), waiting.frost()), (0, 45.0));
    assert_eq!(waiting.clone().until("switch", "R").play("120").count("death"), 1);
    assert_eq!(waiting.play("90,R 60,L 400").count("death"), 0);
}

#[test]
fn a_chaser_keeps_within_its_distance_and_never_goes_back() {
    let frost = block(Class::Chaser, [40.0, 0.0, 1.0, 1.0]).with("delay", 0).with("speed", 1);
    assert!(Game::new(field().and(frost.clone())).play("240,R").frost() < 46.0);
    let game = Game::new(field().and(frost.with("within", 12))).play("240,R");
    assert_near(game.x() - game.frost(), 12.0, 0.01);
    assert_near(game.frost() + 0.5, game.clone().play("30,L").frost(), 0.25);
    assert_near(game.retried().frost(), 41.0, 0.01);
}

#[test]
fn a_death_keeps_what_was_on_at_the_checkpoint_and_no_more() {
    let room = field().and(switch(52.0, "a")).and(lantern(55.0)).and(switch(58.0, "b"));
    let both = Game::new(room).play("80,R");
    assert_eq!((both.senders_on(), both.clone().retried().senders_on()), (2, 1));
    assert_eq!(both.until("keep", "L").retried().senders_on(), 2);
}

#[test]
fn a_timed_switch_that_a_checkpoint_kept_starts_each_life_with_all_its_time() {
    let room = field().and(switch(52.0, "a").with("time", 2)).and(lantern(58.0));
    let game = Game::new(room).play("80,R").retried().until("lapse", "");
    assert_eq!(game.state.scene.clock, 120);
    assert_eq!(game.retried().senders_on(), 1);
}

#[test]
fn a_checkpoint_with_a_signal_becomes_hers_from_afar_and_not_before() {
    let room = field().and(lantern(52.0).with("signal", "a")).and(switch(70.0, "a"));
    let game = Game::new(room).until("switch", "R");
    assert_eq!(game.ticks_of("checkpoint"), game.ticks_of("switch"));
    let again = game.retried();
    assert_eq!((again.x(), again.senders_on()), (52.5, 1));
}

#[test]
fn a_rival_kills_on_touch_unless_it_is_harmless() {
    let deaths = |item| Game::new(field().and(item)).play("60,R").count("death");
    assert_eq!([deaths(rival(53.0)), deaths(rival(53.0).with("harmless", true))], [1, 0]);
}

#[test]
fn a_struck_rival_flies_to_its_next_perch_and_the_last_strike_beats_it() {
    let last = rival(70.0).with("signal", "beaten");
    let room = field().and(rival(60.0).with("flight", 2).before(&last)).and(last).and(gate(80.0, "beaten"));
    let early = Game::new(room).spun_onto(71.5);
    assert!(matches!(early.perches()[..], [Perch::Held { .. }, Perch::Empty]) && early.count("strike") == 0);

    let struck = early.spun_onto(61.5);
    assert!(struck.phase() == Phase::Rise && struck.state.player.air_jumps == 1);
    let flying = struck.spun_onto(71.5);
    assert!(matches!(flying.perches()[..], [Perch::Struck { to: Some(_), .. }, Perch::Empty]));

    let arrived = flying.play("50,L").until("flown", "");
    assert_eq!(arrived.ticks_of("flown")[0] - arrived.ticks_of("strike")[0], 120);
    assert_eq!(arrived.perches(), [Perch::Empty, Perch::Held { ticks: 0, is_guarded: false }]);
    let beaten = arrived.spun_onto(71.5).play("200");
    assert_eq!(
        (beaten.count("open"), beaten.count("death"), beaten.perches()),
        (1, 0, vec![Perch::Empty; 2])
    );
}

#[test]
fn a_spin_only_bounces_off_a_rival_that_needs_a_signal() {
    let room = field().and(rival(60.0).with("needs", "a")).and(switch(45.0, "a"));
    let guarded = Game::new(room).spun_onto(61.5);
    assert_eq!([guarded.count("bounce"), guarded.count("strike"), guarded.count("death")], [1, 0, 0]);
    assert_eq!(guarded.spun_onto(45.5).play("20").spun_onto(61.5).count("strike"), 1);
}

#[test]
fn physics_1_knows_nothing_of_signals() {
    let saw = block(Class::Saw, [10.0, 10.0, 2.0, 2.0]).moving(30.0, 0.0);
    let plain = field().and(saw.clone());
    let wired = field().and(saw.with("signal", "a")).and(gate(52.0, "a")).and(rival(55.0));
    assert_eq!(wired.gameplay_hash_under(Rules::V1), plain.gameplay_hash_under(Rules::V1));
    assert_ne!(wired.gameplay_hash(), plain.gameplay_hash());
    let [wired, plain] = [wired, plain].map(|room| Game::under(Rules::V1, room, &[]).play("90,R"));
    assert_eq!((wired.offset_of(Class::Saw), &wired.state), (plain.offset_of(Class::Saw), &plain.state));
}
