//! The thread that owns the device, so that opening it and decoding files never hold up a frame.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use quad_snd::Sound;

use super::device::{Device, Failure};
use super::rotation::Rotation;
use super::{Effect, music};

/// How often an idle worker looks whether the device has stalled.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub enum Command {
    Play(Effect, Instant),
    SetGain(f32),
    /// Loads every effect. Until then only the menus' are held, which keeps 12 MB out of the title screen.
    Prepare,
}

/// Returns when the sender is dropped, or when there is no device.
pub fn run(commands: &Receiver<Command>, mut music: music::Player) {
    let mut gain = 1.0;
    while serve(commands, &mut gain, &mut music) == Err(Failure::Stalled) {}
}

fn serve(commands: &Receiver<Command>, gain: &mut f32, music: &mut music::Player) -> Result<(), Failure> {
    let device = Device::open()?;
    let mut bank: Vec<_> = Effect::ALL.iter().map(|_| (Vec::new(), Rotation::default())).collect();
    load(&device, &mut bank, &[Effect::MenuMove, Effect::MenuConfirm, Effect::MenuBack, Effect::MenuRefuse])?;
    thread::scope(|scope| {
        // Both threads meet the same failure, and the effects can do without the music.
        let _ = thread::Builder::new().name("music".into()).spawn_scoped(scope, || music.serve(&device));
        play_effects(&device, &mut bank, commands, gain)
    })
}

fn play_effects(
    device: &Device,
    bank: &mut [(Vec<Sound>, Rotation)],
    commands: &Receiver<Command>,
    gain: &mut f32,
) -> Result<(), Failure> {
    loop {
        match commands.recv_timeout(CHECK_INTERVAL) {
            Ok(Command::Play(effect, asked)) => {
                load(device, bank, &[effect])?;
                let (takes, rotation) = &mut bank[effect as usize];
                if let Some(take) = rotation.next(takes, asked) {
                    device.play(take, *gain, false)?;
                }
            }
            Ok(Command::Prepare) => load(device, bank, Effect::ALL)?,
            Ok(Command::SetGain(new)) => *gain = new,
            Err(RecvTimeoutError::Timeout) => device.check()?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

/// Those that are loaded already are left alone.
fn load(device: &Device, bank: &mut [(Vec<Sound>, Rotation)], effects: &[Effect]) -> Result<(), Failure> {
    for effect in effects {
        let (takes, _) = &mut bank[*effect as usize];
        if takes.is_empty() {
            *takes = effect
                .takes()
                .filter_map(|wav| device.load_wav(&wav).transpose())
                .collect::<Result<_, _>>()?;
        }
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::env;
    use std::process::Command as Process;
    use std::sync::mpsc;

    use super::*;

    const IN_CHILD: &str = "DOUBLE_AXEL_TEST_WITHOUT_SOUND";

    /// Runs itself in a child process whose ALSA knows of no device, to see all that is printed there.
    #[test]
    fn with_no_device_there_is_one_notice_and_nothing_else() {
        if env::var_os(IN_CHILD).is_some() {
            let ((commands, inbox), (requests, music_inbox)) = (mpsc::channel(), mpsc::channel());
            requests.send(music::Request::Piece(Some(music::Music::Title))).unwrap();
            thread::spawn(move || {
                while commands.send(Command::Play(Effect::Jump, Instant::now())).is_ok() {
                    thread::yield_now();
                }
            });
            return run(&inbox, music::Player::new(music_inbox));
        }
        let child = Process::new(env::current_exe().unwrap())
            .args(["--nocapture", "--exact", thread::current().name().unwrap()])
            .envs([(IN_CHILD, "1"), ("ALSA_CONFIG_PATH", "/dev/null")])
            .output()
            .unwrap();
        assert!(child.status.success());
        assert_eq!(String::from_utf8_lossy(&child.stderr), "No sound device was found; playing silently.\n");
        assert!(!String::from_utf8_lossy(&child.stdout).contains("Audio thread died"));
    }
}
