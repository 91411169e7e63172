//! A run's sound, mixed for a video rather than for the speaker.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use hound::WavReader;
use rustc_hash::FxHashMap;

use super::music::Layers;
use super::rotation::Rotation;
use super::wav::unpacked;
use super::{Cue, Effect, Music};
use crate::platform::RATE;
use crate::platform::clock::Instant;
use crate::sim::geometry::TICKS_PER_SECOND;

const FRAMES_A_TICK: u64 = (RATE / TICKS_PER_SECOND) as u64;
const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));
/// In frames: from one piece to the next, and at the two ends, which would else click.
const CROSSFADE: f32 = RATE as f32;
const FADE_IN: f32 = RATE as f32 / 200.0;
const FADE_OUT: f32 = RATE as f32 / 8.0;
/// -3 dBFS, which leaves room for what an encoder adds.
const CEILING: f32 = 0.708;
/// 8 dB. The game leaves headroom that would make it quiet among other videos.
const GAIN: f32 = 2.5;

type Samples = Rc<[[i16; 2]]>;

/// What begins on which tick.
pub struct Soundtrack {
    effects: Vec<(u32, Samples)>,
    pieces: Vec<(u32, Music)>,
    /// How far they have come in, at each tick.
    layers: Vec<Layers>,
    takes: FxHashMap<Effect, (Vec<Samples>, Rotation)>,
    /// Tick 0, for the rotations.
    began: Instant,
}

impl Soundtrack {
    pub fn new() -> Self {
        Self {
            effects: Vec::new(),
            pieces: Vec::new(),
            layers: Vec::new(),
            takes: FxHashMap::default(),
            began: Instant::now(),
        }
    }

    /// Ticks come in order. A piece plays on until another is wanted.
    pub fn set_music(&mut self, tick: u32, music: Music) {
        if self.pieces.last().is_none_or(|(_, last)| *last != music) {
            self.pieces.push((tick, music));
        }
    }

    /// Once for each tick, in order.
    pub fn add_layers(&mut self, count: usize) {
        let mut layers = self.layers.last().copied().unwrap_or(Layers::at(count));
        layers.step(count, TICK.as_secs_f32());
        self.layers.push(layers);
    }

    pub fn add(&mut self, tick: u32, Cue { effect, take }: Cue) {
        let load = || (takes_of(effect), Rotation::default());
        let (takes, rotation) = self.takes.entry(effect).or_insert_with(load);

        self.effects
            .extend(rotation.next(takes, take, self.began + TICK * tick).map(|it| (tick, it.clone())));
    }

    /// Gives `write` the stereo samples at [`RATE`] of each of `ticks`. A mix that is too loud is lowered throughout.
    pub fn mix<E>(
        &self,
        ticks: Range<u32>,
        mut write: impl FnMut(u32, &[i16]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut peak, mut mixer) = (
            CEILING / GAIN,
            Mixer { track: self, frames: first_frame(ticks.end) as usize, decoded: Vec::new() },
        );
        for tick in ticks.clone() {
            peak = mixer.block(tick).as_flattened().iter().fold(peak, |peak, sample| peak.max(sample.abs()));
        }
        let [start, end] = [ticks.start, ticks.end].map(first_frame);
        for tick in ticks {
            let mut samples = Vec::new();
            for (frame, at) in mixer.block(tick).into_iter().zip(first_frame(tick)..) {
                let fader = ((at - start) as f32 / FADE_IN).min((end - at) as f32 / FADE_OUT).min(1.0);
                samples.extend(frame.map(|sample| (sample * fader * CEILING / peak * 32_768.0) as i16));
            }
            write(tick, &samples)?;
        }
        Ok(())
    }
}

struct Mixer<'a> {
    track: &'a Soundtrack,
    /// No more of any piece is heard.
    frames: usize,
    /// The last two pieces to be heard, with their layers.
    decoded: Vec<(&'a Music, Vec<Vec<[i16; 2]>>)>,
}

impl<'a> Mixer<'a> {
    fn block(&mut self, tick: u32) -> Vec<[f32; 2]> {
        let (Soundtrack { effects, pieces, takes, .. }, now) = (self.track, first_frame(tick));
        let mut block = vec![[0.0; 2]; FRAMES_A_TICK as usize];
        let longest =
            takes.values().flat_map(|(takes, _)| takes).map(|it| it.len() as u64).max().unwrap_or(0);
        let begun = effects[..effects.partition_point(|(start, _)| *start <= tick)].iter().rev();
        for (played, samples) in
            begun.map(|(start, it)| (now - first_frame(*start), it)).take_while(|it| it.0 < longest)
        {
            add(&mut block, samples.iter().skip(played as usize), |_| 1.0);
        }

        let begun = &pieces[..pieces.partition_point(|(start, _)| *start <= tick)];
        let Some(((start, music), earlier)) = begun.split_last() else { return block };
        let age = (now - first_frame(*start)) as f32;
        let risen =
            |frame: usize| if earlier.is_empty() { 1.0 } else { ((age + frame as f32) / CROSSFADE).min(1.0) };
        let layers = self.track.layers.get(tick as usize).copied().unwrap_or(Layers::at(0));
        self.add_piece(&mut block, music, layers, now - first_frame(*start), risen);
        if let Some((start, music)) = earlier.last().filter(|_| age < CROSSFADE) {
            self.add_piece(&mut block, music, layers, now - first_frame(*start), |frame| 1.0 - risen(frame));
        }
        block
    }

    fn add_piece(
        &mut self,
        block: &mut [[f32; 2]],
        music: &'a Music,
        layers: Layers,
        played: u64,
        gain: impl Fn(usize) -> f32,
    ) {
        let known = self.decoded.iter().position(|(known, _)| *known == music);
        let entry =
            known.map(|at| self.decoded.remove(at)).unwrap_or_else(|| (music, music.opening(self.frames)));
        for (sound, level) in entry.1.iter().zip(layers.gains()) {
            let position = played.checked_rem(sound.len() as u64).unwrap_or(0) as usize;
            add(block, sound[position..].iter().chain(sound.iter().cycle()), |frame| level * gain(frame));
        }
        self.decoded.insert(0, entry);
        self.decoded.truncate(2);
    }
}

fn first_frame(tick: u32) -> u64 {
    u64::from(tick) * FRAMES_A_TICK
}

fn add<'a>(block: &mut [[f32; 2]], frames: impl Iterator<Item = &'a [i16; 2]>, gain: impl Fn(usize) -> f32) {
    for (at, ([left, right], frame)) in block.iter_mut().zip(frames).enumerate() {
        let scale = gain(at) / 32_768.0;
        *left += f32::from(frame[0]) * scale;
        *right += f32::from(frame[1]) * scale;
    }
}

fn takes_of(effect: Effect) -> Vec<Samples> {
    effect.takes().map(|file| samples_of(&unpacked(file))).collect()
}

fn samples_of(wav: &[u8]) -> Samples {
    let Ok(reader) = WavReader::new(wav) else { return Samples::default() };
    let channels = usize::from(reader.spec().channels);
    let samples: Vec<i16> = reader.into_samples().map_while(Result::ok).collect();
    samples.chunks_exact(channels).map(|frame| [frame[0], frame[channels - 1]]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::{Location, second_of_music};

    /// The left channel.
    fn heard(track: &Soundtrack, ticks: Range<u32>) -> Vec<i16> {
        let mut all = Vec::new();
        let keep = |_, samples: &[i16]| {
            all.extend(samples.iter().step_by(2));
            Ok::<_, ()>(())
        };
        track.mix(ticks, keep).unwrap();
        all
    }

    fn cue(effect: Effect) -> Cue {
        Cue { effect, take: None }
    }

    #[test]
    fn an_effect_begins_on_the_first_sample_of_its_tick_and_takes_play_in_turn() {
        let (mut track, takes) = (Soundtrack::new(), takes_of(Effect::Jump));
        [30, 31, 90].into_iter().for_each(|tick| track.add(tick, cue(Effect::Jump)));
        let all = heard(&track, 10..150);
        assert_eq!(all.len(), 140 * 735);
        assert!(all[..20 * 735].iter().all(|sample| *sample == 0));
        for (tick, take) in [(20, &takes[0]), (80, &takes[1])] {
            assert!(
                take.iter()
                    .zip(&all[tick * 735..])
                    .all(|(frame, sample)| (f32::from(frame[0]) * GAIN - f32::from(*sample)).abs() < 2.0)
            );
        }
    }

    #[test]
    fn a_din_is_lowered_to_the_ceiling() {
        let mut track = Soundtrack::new();
        for tick in 0..12 {
            Effect::ALL.iter().for_each(|effect| track.add(tick * 3, cue(*effect)));
        }
        let peak = heard(&track, 0..50).iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        assert!((23_000..23_300).contains(&peak), "{peak}");
    }

    #[test]
    fn a_layer_comes_in_gently_and_in_step() {
        let (mut track, music) = (Soundtrack::new(), Music::Named("chase"));
        let stems = music.opening(130 * 735);
        track.set_music(0, music);
        (0..130).for_each(|tick| track.add_layers(usize::from(tick >= 20)));
        let all = heard(&track, 0..130);
        let share_of_layer = |tick: usize| {
            let frames = tick * 735..(tick + 1) * 735;
            let rest = |at: usize| (f32::from(all[at]) / GAIN - f32::from(stems[0][at][0])).abs();
            frames.clone().map(rest).sum::<f32>()
                / frames.map(|at| f32::from(stems[1][at][0]).abs()).sum::<f32>()
        };
        assert_eq!([15, 64, 115].map(|tick| (10.0 * share_of_layer(tick)).round()), [0.0, 5.0, 10.0]);
    }

    #[test]
    fn music_loops_goes_on_across_levels_and_fades_into_the_next_piece() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, second_of_music()).unwrap();
        let (mut track, music) = (Soundtrack::new(), Music::Own(Location::Disk(file.path().into())));
        let length = music.opening(usize::MAX)[0].len();
        [0, 40].into_iter().for_each(|tick| track.set_music(tick, music.clone()));
        track.set_music(140, Music::Own(Location::Disk("absent.ogg".into())));
        let all = heard(&track, 0..220);
        assert!(
            all[1000..length] == all[length + 1000..2 * length] && all[..length].iter().any(|it| *it != 0)
        );
        assert!(
            all[160 * 735..170 * 735].iter().any(|it| *it != 0) && all[200 * 735..].iter().all(|it| *it == 0)
        );
        assert_eq!(heard(&track, 50..80)[735..7350], all[51 * 735..60 * 735]);
    }
}
