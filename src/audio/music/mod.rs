//! Plays the music, on a thread of its own so that loading never holds up an effect.
//!
//! quad-snd keeps 21 MB for each minute, and twice that while loading. So a recording is loaded only when it is
//! wanted, and two are held only while one fades into the other.

mod cylinder;
mod recording;
mod wishes;

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use quad_snd::Sound;

pub use recording::Music;
pub use wishes::Request;

use super::device::{Device, Failure};
use super::wav::Wav;
use recording::Recording;
use wishes::Wishes;

const STEP: Duration = Duration::from_millis(25);
/// In seconds. quad-snd changes volume once a buffer, so a quicker fade would have coarser steps.
const FADE: f32 = 1.0;
/// Just over one of quad-snd's buffers: by then it has obeyed.
const MIXER_DELAY: Duration = Duration::from_millis(100);

pub struct Player {
    requests: Receiver<Request>,
    wishes: Wishes,
}

struct Playing {
    recording: Recording,
    sound: Sound,
    started: Instant,
    length: Duration,
    /// From 0 to 1.
    fader: f32,
}

struct Preparing {
    recording: Recording,
    thread: JoinHandle<Option<Wav>>,
}

impl Player {
    pub fn new(requests: Receiver<Request>) -> Self {
        Self { requests, wishes: Wishes::default() }
    }

    /// Returns when the sender is dropped or the device fails. The wishes are kept for the next device.
    pub fn serve(&mut self, device: &Device) -> Result<(), Failure> {
        let (mut playing, mut leaving, mut preparing) = (None::<Playing>, None::<Playing>, None::<Preparing>);
        let mut last_step = Instant::now();
        while self.listen() {
            device.check()?;
            let elapsed = std::mem::replace(&mut last_step, Instant::now()).elapsed().min(MIXER_DELAY);
            if let Some(old) = leaving.take() {
                leaving = self.tend(device, old, false, elapsed)?;
            }
            if let Some(current) = playing.take() {
                // A piece goes on until the one that it fades into is ready.
                let stays = |wanted| current.recording == wanted || current.recording.fades_into(&wanted);
                let stays = self.wishes.recording().is_some_and(stays);
                playing = self.tend(device, current, stays, elapsed)?;
            }
            let is_new = |wanted: &Recording| playing.as_ref().is_none_or(|old| old.recording != *wanted);
            let wanted = self.wishes.recording().filter(is_new);
            let is_stale = |next: &Preparing| wanted.as_ref() != Some(&next.recording);
            let has_room = |next: &Preparing| {
                leaving.is_none()
                    && playing.as_ref().is_none_or(|old| old.recording.fades_into(&next.recording))
            };
            match preparing.take_if(|next| next.thread.is_finished() && (has_room(next) || is_stale(next))) {
                Some(next) if !is_stale(&next) => {
                    leaving = playing.take();
                    // Alone, every recording rises out of silence by itself.
                    let fader = if leaving.is_some() { 0.0 } else { self.wishes.fader() };
                    playing = self.start(device, next, fader)?;
                }
                _ if preparing.is_none() => preparing = wanted.and_then(prepare),
                _ => {}
            }
        }
        Ok(())
    }

    /// Waits one step at most. False once the game has gone.
    fn listen(&mut self) -> bool {
        let first = self.requests.recv_timeout(STEP);
        let connected = !matches!(first, Err(RecvTimeoutError::Disconnected));
        first.into_iter().chain(self.requests.try_iter()).for_each(|request| self.wishes.grant(request));
        connected
    }

    /// Moves the fader, and frees a recording that has faded out or ended.
    fn tend(
        &mut self,
        device: &Device,
        mut playing: Playing,
        stays: bool,
        elapsed: Duration,
    ) -> Result<Option<Playing>, Failure> {
        let played = playing.started.elapsed();
        let has_ended = !playing.recording.loops() && played > playing.length + MIXER_DELAY;
        let goal = if stays { self.wishes.fader() } else { 0.0 };
        let reach = elapsed.as_secs_f32() / FADE;
        playing.fader = goal.clamp(playing.fader - reach, playing.fader + reach);
        if !has_ended && (stays || playing.fader > 0.0) {
            device.set_volume(&playing.sound, playing.fader * self.wishes.gain)?;
            return Ok(Some(playing));
        }
        if has_ended {
            self.wishes.ended(&playing.recording);
        } else {
            let position = Duration::from_secs_f64(played.as_secs_f64() % playing.length.as_secs_f64());
            self.wishes.faded_out(&playing.recording, position);
        }
        device.free(playing.sound)?;
        thread::sleep(MIXER_DELAY);
        Ok(None)
    }

    fn start(&mut self, device: &Device, next: Preparing, fader: f32) -> Result<Option<Playing>, Failure> {
        let Preparing { recording, thread } = next;
        let wav = thread.join().ok().flatten();
        let length = wav.as_ref().map_or(Duration::ZERO, Wav::duration);
        let Some(sound) = device.load_wav(&wav.map(Wav::into_file).unwrap_or_default())? else {
            self.wishes.ended(&recording);
            return Ok(None);
        };
        device.play(&sound, fader * self.wishes.gain, recording.loops())?;
        Ok(Some(Playing { recording, sound, started: Instant::now(), length, fader }))
    }
}

fn prepare(recording: Recording) -> Option<Preparing> {
    let copy = recording.clone();
    let thread = thread::Builder::new().name("decoder".into()).spawn(move || copy.render()).ok()?;
    Some(Preparing { recording, thread })
}
