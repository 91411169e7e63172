//! Against a listener of the test's own, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};

use super::*;
use crate::export::livesplit_time;
use crate::game::livesplit::LiveSplit;
use crate::store::Server;

/// Values of [`Knob::LiveSplitRuns`].
const ITS_FILE: u16 = 0;
const LEVELS: u16 = 1;
const CHAPTERS: u16 = 2;
const START: [&str; 3] = ["reset", "starttimer", "pausegametime"];

fn linked() -> (Player, LiveSplit, TcpListener) {
    let (mut player, listener) = (Player::visiting(None), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = listener.local_addr().unwrap().port();
    listener.set_nonblocking(true).unwrap();
    player.game.store.settings.change(move |settings| {
        settings.server = Server { host: "127.0.0.1".into(), port };
        settings.set(Knob::LiveSplit, 1);
        settings.set(Knob::LiveSplitRuns, LEVELS);
    });
    (player, LiveSplit::default(), listener)
}

fn follow(link: &mut LiveSplit, game: &mut Game) {
    link.follow(&game.timing, &game.store.settings, &mut game.feedback);
}

/// Runs `meanwhile` until the game connects.
fn accept(listener: &TcpListener, mut meanwhile: impl FnMut()) -> BufReader<TcpStream> {
    let attempt = |_| {
        meanwhile();
        std::thread::sleep(Duration::from_millis(5));
        listener.accept().ok()
    };
    let stream = (0..6000).find_map(attempt).expect("the game connects").0;
    stream
        .set_nonblocking(false)
        .and_then(|()| stream.set_read_timeout(Some(Duration::from_secs(30))))
        .unwrap();
    BufReader::new(stream)
}

fn read(stream: &mut BufReader<TcpStream>, count: usize) -> Vec<String> {
    stream.lines().take(count).map(Result::unwrap).collect()
}

/// With a run under way, whose start the server has read.
fn started() -> (Player, LiveSplit, BufReader<TcpStream>) {
    let (mut player, mut link, listener) = linked();
    player.wait(1);
    let mut stream = accept(&listener, || follow(&mut link, &mut player.game));
    assert_eq!(read(&mut stream, 4)[..3], START);
    (player, link, stream)
}

#[test]
fn the_server_is_given_each_split_at_its_exact_time() {
    let (mut player, mut link, mut stream) = started();
    follow(&mut link, &mut player.tap("Delete").finish_level("replay").game);
    drop(link);
    let laps = &player.game.timing.level.as_ref().unwrap().laps;
    let splits = laps
        .iter()
        .flat_map(|lap| [format!("setgametime {}", livesplit_time(lap.split.ticks)), "split".into()]);
    assert_eq!(read(&mut stream, 99), START.map(String::from).into_iter().chain(splits).collect::<Vec<_>>());
    assert!(laps.len() > 1);
}

#[test]
fn quitting_in_mid_run_resets_the_server() {
    let (_player, link, mut stream) = started();
    link.close();
    assert_eq!(read(&mut stream, 9), ["reset"]);
}

#[test]
fn a_server_that_comes_back_is_caught_up() {
    let (mut player, mut link, listener) = linked();
    player.reach_lantern();
    drop(accept(&listener, || follow(&mut link, &mut player.game)));
    let mut stream = accept(&listener, || follow(&mut link, &mut player.wait(1).game));
    let lines = read(&mut stream, 5);
    assert!(
        lines[..3] == START && lines[3] == "skipsplit" && lines[4].starts_with("setgametime"),
        "{lines:?}"
    );
}

#[test]
fn a_server_that_never_reads_holds_up_neither_play_nor_quitting() {
    let (mut player, mut link, listener) = linked();
    let _stalled = accept(&listener, || follow(&mut link, &mut player.wait(1).game));
    // Each is a new run of 64 bytes: far more in all than a socket's buffers hold.
    for _ in 0..300_000 {
        player.game.timing.serial += 1;
        follow(&mut link, &mut player.game);
    }
    link.close();
    let before = player.state().tick;
    assert_eq!(player.wait(5).state().tick, before + 5);
}

/// All that the server is sent for a second of a level, and the message shown, with `open` as its answer.
fn sent_for_a_level(runs: u16, open: Option<&str>) -> (Vec<String>, String) {
    let (mut player, mut link, listener) = linked();
    player.game.store.settings.change(move |settings| settings.set(Knob::LiveSplitRuns, runs));
    player.wait(1);
    let mut stream = accept(&listener, || follow(&mut link, &mut player.game));
    if runs == ITS_FILE {
        assert_eq!(read(&mut stream, 1), ["getcategoryname"]);
        open.into_iter().for_each(|name| writeln!(stream.get_mut(), "{name}").unwrap());
    }
    let is_told = |player: &Player| player.game.feedback.message().is_some_and(|it| it.contains("Options"));
    let awaits_remark = runs == ITS_FILE && open != Some("Out in the Snow");
    let has_heard = (0..6000).any(|_| {
        follow(&mut link, &mut player.game);
        std::thread::sleep(Duration::from_millis(5));
        !awaits_remark || is_told(&player)
    });
    assert!(has_heard);
    let message = player.game.feedback.message().unwrap_or_default().to_owned();
    follow(&mut link, &mut player.hold("Right", 60).game);
    link.close();
    (read(&mut stream, 99), message)
}

#[test]
fn only_the_run_that_the_open_file_is_for_or_that_the_settings_name_is_sent() {
    let (sent, _) = sent_for_a_level(ITS_FILE, Some("Out in the Snow"));
    assert!(sent[..3] == START && sent.last().unwrap() == "reset", "{sent:?}");
    let (sent, message) = sent_for_a_level(ITS_FILE, Some("Frost Garden: whole chapter"));
    assert!(sent.is_empty() && message.contains("whole chapter"), "{sent:?} {message}");
    let (sent, message) = sent_for_a_level(ITS_FILE, None);
    assert!(sent.is_empty() && message.contains("did not say"), "{sent:?} {message}");
    assert!(sent_for_a_level(CHAPTERS, None).0.is_empty());
}
