use super::*;

/// Frames at 30, 60 and 144 a second and at uneven times, each list adding up to a sixth of a second.
fn frame_patterns() -> [Vec<Duration>; 4] {
    let even = |count: u64| (1..=count).map(|frame| 166_666_667 * frame / count).collect::<Vec<u64>>();
    [even(5), even(10), even(24), vec![1_000_000, 1_500_000, 71_000_000, 90_000_000, 91_000_000, 166_666_667]]
        .map(|ends| {
            let starts = std::iter::once(0).chain(ends.clone());
            ends.into_iter().zip(starts).map(|(end, start)| Duration::from_nanos(end - start)).collect()
        })
}

#[test]
fn the_same_keys_give_the_same_run_at_any_frame_rate() {
    let runs = frame_patterns().map(|frames| {
        let (mut player, mut random) = (Player::visiting(None), fastrand::Rng::with_seed(7));
        let states = (0..200).map(|_| {
            for _ in 0..random.usize(0..4) {
                let key = control(["Right", "D", "Left", "Space", "Z"][random.usize(0..5)]);
                player.send([if random.bool() { Down(key) } else { Up(key) }]);
            }
            frames.iter().for_each(|frame| player.game.advance(*frame));
            player.state().clone()
        });
        states.collect::<Vec<State>>()
    });
    assert_eq!(runs[0].last().unwrap().tick, 2000);
    assert!(runs[0].iter().any(|state| state.player.spinning));
    assert!(runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn a_replay_ends_in_the_same_state_at_any_frame_rate() {
    let inputs = "31,R\n13,R,J\n2,R\n9,L,J\n47,R".parse::<Replay>().unwrap().inputs;
    let ends = frame_patterns().map(|frames| {
        let mut player = Player::visiting(Some(inputs.clone()));
        frames.iter().cycle().take(12 * frames.len()).for_each(|frame| player.game.advance(*frame));
        assert!(player.game.is_over);
        player.state().clone()
    });
    assert_eq!(ends[0].tick, 102);
    assert!(ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn a_long_stall_does_not_make_the_game_race() {
    let mut player = Player::visiting(None);
    player.game.advance(Duration::from_secs(30));
    assert_eq!(player.state().tick, 6);
}

#[test]
fn a_slower_game_is_the_same_run_in_fewer_ticks_a_second() {
    let (mut usual, mut slow) = (Player::visiting(None), Player::visiting(None));
    slow.tap("Escape").choose("Assists").tap("Left Left Left Left Left Escape Escape");
    let keys = [Down(control("Right")), Down(control("Space"))];
    assert_eq!(slow.send(keys.clone()).wait(61).state(), usual.send(keys).wait(30).state());
}
