//! Ogg Vorbis, from anyone.
//!
//! The decoder believes the sizes in a header, and a page cannot recover from its panics. So it is given only the
//! pages of one whole stream, no comments, and a `setup` that has been looked over.

mod pages;
mod setup;
#[cfg(test)]
pub mod tests;

use std::io::Cursor;
use std::ops::RangeInclusive;

use lewton::audio::{PreviousWindowRight, read_audio_packet};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};
use ogg::PacketReader;

/// The speaker holds a piece unpacked, at 21 MB a minute.
const MOST_MINUTES: u64 = 6;
const RATES: RangeInclusive<u32> = 8_000..=192_000;
/// As a power of two. It is libvorbis's smallest, so the decoder is little tried on less.
const SMALLEST_BLOCK: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VorbisError {
    #[error("it is not an Ogg file")]
    NotOgg,
    #[error("it is an Ogg file, but holds no Vorbis; it may be Opus or FLAC")]
    NotVorbis,
    #[error("it is damaged at byte {0}")]
    Damaged(usize),
    #[error("it is cut short")]
    CutShort,
    #[error("its header is damaged, or unlike any encoder's")]
    OddHeader,
    #[error("it has {0} channels")]
    Channels(u8),
    #[error("its sample rate is {0} Hz")]
    Rate(u32),
    #[error("it holds no sound")]
    Empty,
    #[error("it is longer than the limit of {MOST_MINUTES} minutes")]
    TooLong,
}

impl VorbisError {
    /// What the user can do about it.
    pub const fn fix(self) -> &'static str {
        match self {
            Self::Channels(_) => "export it in mono or stereo",
            Self::Rate(_) => "export it at 44100 Hz",
            Self::TooLong => "export a shorter part, which will loop",
            _ => "export it again as Ogg Vorbis",
        }
    }
}

pub struct Vorbis {
    packets: PacketReader<Cursor<Vec<u8>>>,
    format: IdentHeader,
    setup: SetupHeader,
    overlap: PreviousWindowRight,
    frames_left: u64,
}

impl Vorbis {
    /// Checks all of the file against its checksums, and decodes none of it.
    pub fn open(file: &[u8]) -> Result<Self, VorbisError> {
        let stream = pages::vorbis_stream(file)?;
        let mut packets = PacketReader::new(Cursor::new(stream.pages));
        let mut header =
            || packets.read_packet_expected().map(|it| it.data).map_err(|_| VorbisError::OddHeader);
        let (format, _comments, setup) = (header()?, header()?, header()?);
        let format = read_header_ident(&format).map_err(|_| VorbisError::OddHeader)?;
        let (channels, rate) = (format.audio_channels, format.audio_sample_rate);
        let most_frames = MOST_MINUTES * 60 * u64::from(rate);
        if channels > 2 {
            return Err(VorbisError::Channels(channels));
        } else if !RATES.contains(&rate) {
            return Err(VorbisError::Rate(rate));
        } else if stream.end == 0 {
            return Err(VorbisError::Empty);
        } else if stream.end.saturating_sub(stream.end_of_first_page) > most_frames {
            return Err(VorbisError::TooLong);
        } else if format.blocksize_0 < SMALLEST_BLOCK || !setup::is_safe(&setup) {
            return Err(VorbisError::OddHeader);
        }
        let setup = read_header_setup(&setup, channels, (format.blocksize_0, format.blocksize_1))
            .map_err(|_| VorbisError::OddHeader)?;
        let frames_left = stream.end.min(most_frames);
        Ok(Self { packets, format, setup, overlap: PreviousWindowRight::new(), frames_left })
    }

    pub const fn rate(&self) -> u32 {
        self.format.audio_sample_rate
    }
}

impl Iterator for Vorbis {
    /// The frames of one packet, in stereo. As in other players, a packet that makes no sense has none.
    type Item = Vec<[i16; 2]>;

    fn next(&mut self) -> Option<Self::Item> {
        let packet = self.packets.read_packet().ok()?.filter(|_| self.frames_left > 0)?;
        let channels =
            read_audio_packet(&self.format, &self.setup, &packet.data, &mut self.overlap).unwrap_or_default();
        let sides = channels.first().zip(channels.last());
        let frames = sides.into_iter().flat_map(|(left, right)| left.iter().zip(right));
        let frames =
            Vec::from_iter(frames.map(|(left, right)| [*left, *right]).take(self.frames_left as usize));
        self.frames_left -= frames.len() as u64;
        Some(frames)
    }
}
