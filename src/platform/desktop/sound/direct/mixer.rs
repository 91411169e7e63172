//! Adds up the clips that are playing.

use std::sync::Arc;

use super::samples::Samples;

/// Left and right.
pub type Frame = [f32; 2];

/// The address of its samples tells a clip from others.
pub enum Order {
    Play { samples: Arc<Samples>, volume: f32, looped: bool },
    SetVolume(Arc<Samples>, f32),
    Stop(Arc<Samples>),
}

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
}

/// One playing of a clip.
struct Voice {
    samples: Arc<Samples>,
    position: usize,
    volume: f32,
    looped: bool,
}

impl Mixer {
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Play { samples, volume, looped } => {
                self.voices.push(Voice { samples, position: 0, volume, looped });
            }
            Order::SetVolume(samples, volume) => {
                let voices = self.voices.iter_mut().filter(|voice| Arc::ptr_eq(&voice.samples, &samples));
                voices.for_each(|voice| voice.volume = volume);
            }
            Order::Stop(samples) => self.voices.retain(|voice| !Arc::ptr_eq(&voice.samples, &samples)),
        }
    }

    pub fn fill(&mut self, block: &mut [Frame]) {
        block.fill([0.0; 2]);
        self.voices.retain_mut(|voice| voice.add_to(block));
        block.as_flattened_mut().iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
    }
}

impl Voice {
    /// False once it has ended.
    fn add_to(&mut self, block: &mut [Frame]) -> bool {
        let scale = self.volume / 32_768.0;
        for [left, right] in block {
            if self.looped && self.position == self.samples.frames() {
                self.position = 0;
            }
            let Some(frame) = self.samples.frame(self.position) else { return false };
            *left += f32::from(frame[0]) * scale;
            *right += f32::from(frame[1]) * scale;
            self.position += 1;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::wav_of;
    use super::*;

    /// In sixteenths of full scale. The right channel is the left upside down.
    fn clip(levels: &[i16]) -> Arc<Samples> {
        let samples = Vec::from_iter(levels.iter().flat_map(|level| [level * 2_048, -level * 2_048]));
        Arc::new(Samples::of(wav_of(2, &samples)).unwrap())
    }

    fn play(mixer: &mut Mixer, samples: &Arc<Samples>, volume: f32, looped: bool) {
        mixer.obey(Order::Play { samples: samples.clone(), volume, looped });
    }

    fn next<const FRAMES: usize>(mixer: &mut Mixer) -> [f32; FRAMES] {
        let mut block = [[9.0; 2]; FRAMES];
        mixer.fill(&mut block);
        assert!(block.iter().all(|[left, right]| *left == -right));
        block.map(|[left, _]| left * 16.0)
    }

    #[test]
    fn a_clip_plays_once_across_blocks_and_is_let_go() {
        let (mut mixer, samples) = (Mixer::default(), clip(&[2, 4, 6]));
        play(&mut mixer, &samples, 0.5, false);
        assert_eq!([(); 3].map(|()| next(&mut mixer)), [[1.0, 2.0], [3.0, 0.0], [0.0, 0.0]]);
        assert_eq!(Arc::strong_count(&samples), 1);
    }

    #[test]
    fn a_clip_plays_over_itself_and_the_sum_is_held_to_full_scale() {
        let (mut mixer, samples) = (Mixer::default(), clip(&[1, 9, 9]));
        play(&mut mixer, &samples, 1.0, false);
        assert_eq!(next(&mut mixer), [1.0]);
        play(&mut mixer, &samples, 1.0, false);
        assert_eq!(next(&mut mixer), [10.0, 16.0, 9.0, 0.0]);
    }

    #[test]
    fn a_loop_wraps_exactly_and_an_empty_one_ends() {
        let mut mixer = Mixer::default();
        play(&mut mixer, &clip(&[1, 2]), 1.0, true);
        play(&mut mixer, &clip(&[]), 1.0, true);
        assert_eq!(next(&mut mixer), [1.0, 2.0, 1.0, 2.0, 1.0]);
        assert_eq!((next(&mut mixer), mixer.voices.len()), ([2.0], 1));
    }

    #[test]
    fn a_volume_or_a_stop_reaches_every_playing_of_that_clip_alone() {
        let (mut mixer, one, other) = (Mixer::default(), clip(&[4]), clip(&[4]));
        [&one, &one, &other].into_iter().for_each(|samples| play(&mut mixer, samples, 1.0, true));
        mixer.obey(Order::SetVolume(one.clone(), 0.25));
        assert_eq!(next(&mut mixer), [6.0]);
        mixer.obey(Order::Stop(one));
        assert_eq!(next(&mut mixer), [4.0]);
        mixer.obey(Order::SetVolume(other, 0.0));
        assert_eq!(next(&mut mixer), [0.0]);
    }
}
