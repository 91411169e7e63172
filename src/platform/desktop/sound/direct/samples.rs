//! A clip's frames, read where they lie in its WAV file, so that a piece of music is never held twice.

use hound::WavReader;

pub struct Samples {
    wav: Vec<u8>,
    /// In bytes.
    header: usize,
    frame_size: usize,
}

impl Samples {
    /// The file holds one or two channels of 16 bits.
    pub fn of(wav: Vec<u8>) -> Option<Self> {
        let reader = WavReader::new(&wav[..]).ok()?;
        let frame_size = 2 * usize::from(reader.spec().channels);
        let header = wav.len() - reader.into_inner().len();
        Some(Self { wav, header, frame_size })
    }

    pub fn frames(&self) -> usize {
        (self.wav.len() - self.header) / self.frame_size
    }

    /// Left and right.
    pub fn frame(&self, position: usize) -> Option<[i16; 2]> {
        let bytes = self.wav.get(self.header + position * self.frame_size..)?.get(..self.frame_size)?;
        Some([bytes.first_chunk()?, bytes.last_chunk()?].map(|sample| i16::from_le_bytes(*sample)))
    }
}
