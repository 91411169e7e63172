use super::*;

fn tuned(list: &str) -> String {
    room("").replacen(
        "<objectgroup",
        &format!("<properties><property name='tuning' value='{list}'/></properties><objectgroup"),
        1,
    )
}

/// In a pack of two rooms, of which only the second is fast.
fn at_pack() -> Player {
    let mut player = Player::at_title();
    let list = "tuning = 'air_jumps=2'\nlevels = ['slow.tmx', 'fast.tmx']";
    player.add_custom(
        "pack",
        &[("pack.toml", list), ("slow.tmx", &room("")), ("fast.tmx", &tuned("run_speed=18"))],
    );
    player.choose("Custom levels").choose("pack");
    player
}

impl Player {
    fn run_to_results(&mut self) -> u32 {
        self.send([Down(control("Right"))]).wait_until(Player::is_at_results);
        self.send([Up(control("Right"))]).state().tick
    }
}

#[test]
fn from_the_menus_it_is_the_standard_of_records_and_ghosts_and_assists_add_to_it() {
    let mut player = at_pack();
    player.turn_on(Knob::Ghost);
    assert!(player.choose("fast").until_playing().run_to_results() < 100);
    assert!(player.game.store.records.keys().all(|key| key.ends_with("-standard")));
    player.choose("Play again").send([Down(control("Right"))]).wait(40);
    assert_eq!(player.session().ghosts.states()[0].player.run, 18.0);
    player.turn_on(Knob::ExtraAirJumps);
    let tuning = &player.wait(1).session().attempt.tuning;
    assert_eq!((tuning.air_jumps, tuning.run_speed), (3, 18.0));
}

#[test]
fn a_chapter_whose_levels_differ_in_tuning_is_a_standard_run() {
    let mut player = at_pack();
    player.start_run("Time this chapter", "Any").run_rooms(2);
    let records = &player.game.store.records;
    let (key, record) = records.iter().find(|(key, _)| key.starts_with("chapter")).unwrap();
    assert!(key.ends_with("-standard") && record.best.len() == 2, "{key}");
    let slow = record.best[0].ticks;
    assert!(record.best[1].ticks - slow < slow * 2 / 3);
}

#[test]
fn an_edit_to_it_takes_hold_at_once_beneath_the_command_s_flags() {
    let mut player =
        Player::in_room("", |visit, _| visit.tuning.add_list("gravity=120, air_jumps=3").unwrap());
    for (list, run_speed) in [("run_speed=5, gravity=60", 5.0), ("gravity=50", 9.0)] {
        player.edit("room.tmx", &tuned(list));
        assert_eq!(player.session().attempt.tuning, Tuning { run_speed, air_jumps: 3, ..Tuning::default() });
    }
}
