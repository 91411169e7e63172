//! The pieces and the tune, from their Ogg files to WAV files for the speaker.

use std::time::Duration;

use super::cylinder::Cylinder;
use super::resample::Resampler;
use crate::analysis::slices::pause;
use crate::assets::{Location, Vorbis, embedded, have_arrived};
use crate::audio::wav::wav;
use crate::level::{Piece, Theme};
use crate::platform::RATE;
use crate::platform::sound::BUFFER_FRAMES;

const COMB: &str = "comb";
/// In frames. At each wrap the mixer puts up to a buffer of a loop's start into the wrong place.
const SILENT_LEAD: usize = BUFFER_FRAMES;
/// In samples of both channels: a second.
const RESUMING_FADE: f32 = 2.0 * RATE as f32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Music {
    Title,
    Chapter(Theme),
    Ending,
    /// A pack's or a map's.
    Own(Location),
}

impl Music {
    /// What a map or a chapter asks for, or else the tune of its theme.
    pub fn of(piece: Option<&Piece>, theme: Theme) -> Self {
        match piece {
            Some(Piece::Own(file)) => Self::Own(file.clone()),
            Some(Piece::BuiltIn(theme)) => Self::Chapter(*theme),
            None => Self::Chapter(theme),
        }
    }

    fn file(&self) -> Location {
        match self {
            Self::Title => baked("title"),
            Self::Chapter(theme) => baked(theme.name()),
            Self::Ending => baked("ending"),
            Self::Own(file) => file.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recording {
    /// A clip can neither pause nor seek, so a piece resumes as a recording of what was left of it.
    Piece {
        track: Music,
        from: Duration,
    },
    Tune(Vec<bool>),
}

impl Recording {
    pub fn loops(&self) -> bool {
        matches!(self, Self::Piece { from, .. } if from.is_zero())
    }

    /// Whether the two sound together for a moment. The lone music box is always heard alone.
    pub fn fades_into(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Piece { .. }, Self::Piece { .. }))
    }

    /// Asks for its file, where that has to be fetched.
    pub fn has_arrived(&self) -> bool {
        let file = match self {
            Self::Piece { track, .. } => track.file(),
            Self::Tune(_) => baked(COMB),
        };
        if let Location::Embedded(name) = file { have_arrived(&name) } else { true }
    }

    /// In slices. `None` if a file is missing or damaged.
    pub async fn render(&self) -> Option<Vec<u8>> {
        match self {
            Self::Piece { track, from } => piece(track, *from).await,
            Self::Tune(gathered) => tune(gathered).await,
        }
    }
}

fn baked(name: &str) -> Location {
    Location::Embedded(format!("assets/sounds/{name}.ogg"))
}

async fn piece(track: &Music, from: Duration) -> Option<Vec<u8>> {
    let mut position = -2 * (from.as_secs_f64() * f64::from(RATE)) as i64;
    wav(2, async |append| {
        append(&[0; 2 * SILENT_LEAD]);
        decode(&track.file(), |frames| {
            let mut samples = frames.into_flattened();
            samples.retain_mut(|sample| {
                position += 1;
                let fader = if from.is_zero() { 1.0 } else { (position as f32 / RESUMING_FADE).min(1.0) };
                *sample = (f32::from(*sample) * fader) as i16;
                position > 0
            });
            append(&samples);
        })
        .await
    })
    .await
}

async fn tune(gathered: &[bool]) -> Option<Vec<u8>> {
    let cylinder: Cylinder = toml::from_slice(&embedded("assets/sounds/cylinder.toml")?).ok()?;
    let mut comb = Vec::new();
    decode(&baked(COMB), |frames| comb.extend(frames.iter().map(|[left, _]| left))).await?;
    wav(1, async |append| cylinder.play(&comb, gathered).map(|samples| append(&samples))).await
}

/// None if it has no sound at all, which could not be looped.
async fn decode(file: &Location, mut hear: impl FnMut(Vec<[i16; 2]>)) -> Option<()> {
    let vorbis = Vorbis::open(&file.read().ok()?).ok()?;
    let (mut resampler, mut has_sound) = (Resampler::from_rate(vorbis.rate()), false);
    for frames in vorbis {
        let frames = resampler.convert(frames);
        has_sound |= !frames.is_empty();
        hear(frames);
        pause().await;
    }
    has_sound.then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::slices::block_on;

    #[test]
    fn every_track_has_a_file() {
        for track in Theme::ALL.map(Music::Chapter).into_iter().chain([Music::Title, Music::Ending]) {
            assert!(Vorbis::open(&track.file().read().unwrap()).is_ok(), "{track:?}");
        }
    }

    #[test]
    fn a_packs_own_piece_keeps_its_length_at_the_speakers_rate() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let render = || block_on(piece(&Music::Own(Location::Disk(file.path().into())), Duration::ZERO));
        assert_eq!(render(), None);
        std::fs::write(&file, crate::assets::second_of_music()).unwrap();
        let frames = hound::WavReader::new(&render().unwrap()[..]).unwrap().duration();
        assert_eq!(frames, SILENT_LEAD as u32 + RATE);
    }

    #[test]
    fn a_resumed_piece_is_the_rest_of_the_whole() {
        let [whole, rest] =
            [0, 50].map(|from| block_on(piece(&Music::Title, Duration::from_secs(from))).unwrap());
        assert_eq!(whole.len() - rest.len(), 50 * 4 * RATE as usize);
        assert!(whole.ends_with(&rest[2 * 4 * RATE as usize..]));
    }

    #[test]
    fn the_tune_is_soft_ticks_until_gathered_and_leaves_room_for_effects() {
        let peak = |gathered: &[bool]| {
            let file = block_on(tune(gathered)).unwrap();
            let samples = hound::WavReader::new(&file[..])
                .unwrap()
                .into_samples::<i16>()
                .map(|it| it.unwrap().unsigned_abs());
            20.0 * (f32::from(samples.max().unwrap()) / 32_768.0).log10()
        };
        let (empty, whole) = (peak(&[false; 21]), peak(&[true; 120]));
        assert!((-40.0..-26.0).contains(&empty), "{empty}");
        assert!((-20.0..-9.0).contains(&whole), "{whole}");
    }
}
