//! The WAV files handed to quad-snd: 16 bits at 44.1 kHz, which it neither resamples nor panics on.

use std::time::Duration;

pub const RATE: u32 = 44_100;
const HEADER: usize = 44;

pub struct Wav {
    channels: u8,
    /// Starts with room for the header, so that a long recording is never copied.
    bytes: Vec<u8>,
}

impl Wav {
    pub fn new(channels: u8) -> Self {
        Self { channels, bytes: vec![0; HEADER] }
    }

    pub fn extend(&mut self, samples: impl IntoIterator<Item = i16>) {
        self.bytes.extend(samples.into_iter().flat_map(i16::to_le_bytes));
    }

    pub fn duration(&self) -> Duration {
        let frames = (self.bytes.len() - HEADER) / (2 * usize::from(self.channels));
        Duration::from_secs(frames as u64) / RATE
    }

    pub fn into_file(mut self) -> Vec<u8> {
        let header = header(self.channels, self.bytes.len() - HEADER);
        self.bytes[..HEADER].copy_from_slice(&header);
        self.bytes
    }
}

fn header(channels: u8, data_bytes: usize) -> Vec<u8> {
    let (frame_bytes, data_bytes) = (2 * channels, data_bytes as u32);
    let parts: [&[u8]; 9] = [
        b"RIFF",
        &(data_bytes + 36).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0",
        &[channels, 0],
        &RATE.to_le_bytes(),
        &(RATE * u32::from(frame_bytes)).to_le_bytes(),
        &[frame_bytes, 0, 16, 0],
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    parts.concat()
}

/// Whether this is a whole mono or stereo file of our kind, and not empty: an empty loop would spin for ever.
pub fn is_playable(file: &[u8]) -> bool {
    let Some((head, data)) = file.split_at_checked(HEADER) else { return false };
    let fits = |channels: u8| {
        head == header(channels, data.len()) && data.len().is_multiple_of(2 * usize::from(channels))
    };
    !data.is_empty() && (fits(1) || fits(2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Effect;

    #[test]
    fn every_effect_is_accepted() {
        for effect in Effect::ALL {
            assert!(effect.takes().all(|wav| is_playable(&wav)), "{effect:?}");
        }
    }

    #[test]
    fn damaged_files_are_refused() {
        let wav = Effect::Jump.takes().next().unwrap();
        let mut surround = wav.to_vec();
        surround[22] = 6;
        let empty = Wav::new(2).into_file();
        for damaged in [&[][..], &wav[..20], &wav[..wav.len() - 2], &wav[1..], &surround, &empty] {
            assert!(!is_playable(damaged));
        }
    }
}
