//! Plays the music, a step at each frame.
//!
//! The speaker keeps up to 21 MB for each minute, and twice that while loading. So a recording is loaded only when
//! it is wanted, and two are held only while one fades into the other.

mod cylinder;
mod layers;
mod recording;
mod resample;
mod wishes;

use std::time::Duration;

pub use layers::{Layers, layers_for};
pub use recording::Music;
pub use wishes::{Request, Wishes};

use crate::platform::clock::Instant;
use crate::platform::sound::{Clip, MIXER_DELAY, Speaker};
use crate::platform::{ClipState, Job};
use recording::Recording;

/// In seconds. The mixer changes volume once a buffer, so a quicker fade would have coarser steps.
const FADE: f32 = 1.0;

pub struct Player {
    pub wishes: Wishes,
    next: Option<(Recording, Stage)>,
    playing: Option<Playing>,
    leaving: Option<Playing>,
    last_step: Instant,
    /// By then the last clip to be dropped has given back its memory.
    freed_by: Instant,
}

enum Stage {
    Decoding(Job<Option<Vec<Vec<u8>>>>),
    /// And waiting for room. None if its file is damaged.
    Decoded(Option<Vec<Vec<u8>>>),
    Loading(Vec<Clip>),
}

struct Playing {
    recording: Recording,
    /// Its own, and then its layers', which all play from the start, heard or not.
    clips: Vec<Clip>,
    started: Instant,
    /// From 0 to 1.
    fader: f32,
    layers: Layers,
    /// Of each clip.
    volumes: Vec<f32>,
}

impl Player {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            wishes: Wishes::default(),
            next: None,
            playing: None,
            leaving: None,
            last_step: now,
            freed_by: now,
        }
    }

    pub fn step(&mut self, speaker: &Speaker) {
        let elapsed = std::mem::replace(&mut self.last_step, Instant::now()).elapsed().min(MIXER_DELAY);
        self.leaving = self.leaving.take().and_then(|old| self.fade(old, false, elapsed));
        self.playing = self.playing.take().and_then(|current| {
            // A piece goes on until the one that it fades into is ready.
            let stays = |wanted| current.recording == wanted || current.recording.fades_into(&wanted);
            let stays = self.wishes.recording().is_some_and(stays);
            self.fade(current, stays, elapsed)
        });
        let is_new = |wanted: &Recording| self.playing.as_ref().is_none_or(|old| old.recording != *wanted);
        let wanted = self.wishes.recording().filter(is_new);
        self.next = match self.next.take() {
            Some((recording, stage)) => {
                let is_wanted = wanted.as_ref() == Some(&recording);
                self.prepare(speaker, &recording, stage, is_wanted).map(|stage| (recording, stage))
            }
            None => wanted.filter(Recording::has_arrived).map(|recording| {
                (recording.clone(), Stage::Decoding(Job::start(async move || recording.render().await)))
            }),
        };
    }

    /// Moves the fader, and drops a recording that has faded out, ended or been lost.
    fn fade(&mut self, mut playing: Playing, stays: bool, elapsed: Duration) -> Option<Playing> {
        let ClipState::Ready { length } = playing.clips[0].state() else { return None };
        let played = playing.started.elapsed();
        let has_ended = !playing.recording.loops() && played > length + MIXER_DELAY;
        let goal = if stays { self.wishes.fader() } else { 0.0 };
        let reach = elapsed.as_secs_f32() / FADE;
        playing.fader = goal.clamp(playing.fader - reach, playing.fader + reach);
        if !has_ended && (stays || playing.fader > 0.0) {
            playing.layers.step(self.wishes.layers, elapsed.as_secs_f32());
            let wanted = playing.layers.gains().map(|gain| gain * playing.fader * self.wishes.gain);
            for ((clip, volume), wanted) in playing.clips.iter().zip(&mut playing.volumes).zip(wanted) {
                if std::mem::replace(volume, wanted) != wanted {
                    clip.set_volume(wanted);
                }
            }
            return Some(playing);
        }
        if has_ended {
            self.wishes.ended(&playing.recording);
        } else {
            let position = Duration::from_secs_f64(played.as_secs_f64() % length.as_secs_f64());
            self.wishes.faded_out(&playing.recording, position);
        }
        self.free(playing.clips);
        None
    }

    /// The stage that follows, or none once it plays or is given up. A clip that is loading is waited for even if
    /// it is no longer wanted, so that none piles up.
    fn prepare(
        &mut self,
        speaker: &Speaker,
        next: &Recording,
        stage: Stage,
        is_wanted: bool,
    ) -> Option<Stage> {
        match stage {
            Stage::Decoding(_) if !is_wanted => {}
            Stage::Decoding(mut job) => {
                return Some(
                    job.poll().map_or_else(|| Stage::Decoding(job), |wav| Stage::Decoded(wav.ok().flatten())),
                );
            }
            Stage::Decoded(_) if !is_wanted => {}
            Stage::Decoded(_) if !self.has_room_for(next) => return Some(stage),
            Stage::Decoded(Some(wavs)) => {
                return Some(Stage::Loading(wavs.into_iter().map(|wav| speaker.load(wav.into())).collect()));
            }
            Stage::Decoded(None) => self.wishes.ended(next),
            Stage::Loading(clips) => match state_of_all(&clips) {
                ClipState::Loading => return Some(Stage::Loading(clips)),
                ClipState::Ready { .. } if is_wanted => self.start(speaker, next.clone(), clips),
                ClipState::Ready { .. } | ClipState::Lost => self.free(clips),
                ClipState::Unplayable => self.wishes.ended(next),
            },
        }
        None
    }

    fn has_room_for(&self, next: &Recording) -> bool {
        self.leaving.is_none()
            && self.playing.as_ref().is_none_or(|old| old.recording.fades_into(next))
            && self.last_step >= self.freed_by
    }

    fn start(&mut self, speaker: &Speaker, recording: Recording, clips: Vec<Clip>) {
        self.leaving = self.playing.take();
        // Alone, every recording rises out of silence by itself.
        let fader = if self.leaving.is_some() { 0.0 } else { self.wishes.fader() };
        let layers = Layers::at(self.wishes.layers);
        let volumes = Vec::from(layers.gains().map(|gain| gain * fader * self.wishes.gain));
        // With nothing between them, so that the mixer begins them on one buffer.
        clips.iter().zip(&volumes).for_each(|(clip, volume)| speaker.play(clip, *volume, recording.loops()));
        self.playing = Some(Playing { recording, clips, started: Instant::now(), fader, layers, volumes });
    }

    fn free(&mut self, clips: Vec<Clip>) {
        drop(clips);
        self.freed_by = Instant::now() + MIXER_DELAY;
    }
}

/// That of the first that is not ready.
fn state_of_all(clips: &[Clip]) -> ClipState {
    let mut states = clips.iter().map(Clip::state);
    states.find(|state| !matches!(state, ClipState::Ready { .. })).unwrap_or_else(|| clips[0].state())
}
