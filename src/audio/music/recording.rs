//! The pieces and the tune, from their Ogg files to WAV files for the speaker.

use std::time::Duration;

use super::cylinder::Cylinder;
use super::layers::LAYERS;
use super::resample::Resampler;
use crate::analysis::slices::pause;
use crate::assets::{Location, Vorbis, embedded, have_arrived};
use crate::audio::wav::wav;
use crate::level::{Piece, Theme};
use crate::platform::RATE;
use crate::platform::sound::BUFFER_FRAMES;

const COMB: &str = "comb";
/// Every other built-in piece has them.
const WITHOUT_LAYERS: [&str; 8] =
    ["title", "garden", "cellar", "gearworks", "loft", "belfry", "ending", "spring"];
/// In frames. At each wrap the mixer puts up to a buffer of a loop's start into the wrong place.
const SILENT_LEAD: usize = BUFFER_FRAMES;
/// In samples of both channels: a second.
const RESUMING_FADE: f32 = 2.0 * RATE as f32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Music {
    Title,
    Chapter(Theme),
    Ending,
    /// One of [`Piece::NAMED`].
    Named(&'static str),
    /// A pack's or a map's.
    Own(Location),
}

impl Music {
    /// What a map or a chapter asks for, or else the tune of its theme.
    pub fn of(piece: Option<&Piece>, theme: Theme) -> Self {
        match piece {
            Some(Piece::Own(file)) => Self::Own(file.clone()),
            Some(Piece::BuiltIn(theme)) => Self::Chapter(*theme),
            Some(Piece::Named(name)) => Self::Named(name),
            None => Self::Chapter(theme),
        }
    }

    /// It and its layers as the game loops them, but no more than `frames` of each. Nothing of a damaged file.
    #[cfg(not(target_family = "wasm"))]
    pub fn opening(&self, frames: usize) -> Vec<Vec<[i16; 2]>> {
        let opening = |file| {
            let sound = packets(file).into_iter().flatten().flatten();
            std::iter::repeat_n([0; 2], self.silent_lead()).chain(sound).take(frames).collect()
        };
        self.files().iter().map(opening).collect()
    }

    pub fn has_layers(&self) -> bool {
        self.baked_name().is_some_and(|name| !WITHOUT_LAYERS.contains(&name))
    }

    fn baked_name(&self) -> Option<&'static str> {
        match self {
            Self::Title => Some("title"),
            Self::Chapter(theme) => Some(theme.name()),
            Self::Ending => Some("ending"),
            Self::Named(name) => Some(name),
            Self::Own(_) => None,
        }
    }

    /// Layers differ in length, and would fall out of step with any. Their files begin with enough.
    fn silent_lead(&self) -> usize {
        if self.has_layers() { 0 } else { SILENT_LEAD }
    }

    /// Its own, and then those of its layers.
    fn files(&self) -> Vec<Location> {
        if let Self::Own(file) = self {
            return vec![file.clone()];
        }
        let name = self.baked_name().unwrap_or_default();
        let layers =
            (1..=LAYERS).filter(|_| self.has_layers()).map(|layer| baked(&format!("{name}.{layer}")));
        std::iter::once(baked(name)).chain(layers).collect()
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

    /// Asks for all its files, where they have to be fetched.
    pub fn has_arrived(&self) -> bool {
        let files = match self {
            Self::Piece { track, .. } => track.files(),
            Self::Tune(_) => vec![baked(COMB)],
        };
        files.iter().filter(|file| matches!(file, Location::Embedded(name) if !have_arrived(name))).count()
            == 0
    }

    /// It and then its layers, in slices. `None` if a file is missing or damaged.
    pub async fn render(&self) -> Option<Vec<Vec<u8>>> {
        let mut wavs = Vec::new();
        match self {
            Self::Piece { track, from } => {
                for file in track.files() {
                    wavs.push(piece(&file, track.silent_lead(), *from).await?);
                }
            }
            Self::Tune(gathered) => wavs.push(tune(gathered).await?),
        }
        Some(wavs)
    }
}

fn baked(name: &str) -> Location {
    Location::Embedded(format!("assets/sounds/{name}.ogg"))
}

async fn piece(file: &Location, silent_lead: usize, from: Duration) -> Option<Vec<u8>> {
    let mut position = -2 * (from.as_secs_f64() * f64::from(RATE)) as i64;
    wav(2, async |append| {
        append(&vec![0; 2 * silent_lead]);
        decode(file, |frames| {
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

/// At the speaker's rate.
fn packets(file: &Location) -> Option<impl Iterator<Item = Vec<[i16; 2]>> + use<>> {
    let vorbis = Vorbis::open(&file.read().ok()?).ok()?;
    let mut resampler = Resampler::from_rate(vorbis.rate());
    Some(vorbis.map(move |frames| resampler.convert(frames)))
}

/// None if it has no sound at all, which could not be looped.
async fn decode(file: &Location, mut hear: impl FnMut(Vec<[i16; 2]>)) -> Option<()> {
    let mut has_sound = false;
    for frames in packets(file)? {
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
    fn every_track_has_its_files_and_plays_its_layers() {
        let tracks = Theme::ALL.map(Music::Chapter).into_iter().chain(Piece::NAMED.map(Music::Named));
        for track in tracks.chain([Music::Title, Music::Ending]) {
            for file in track.files() {
                assert!(Vorbis::open(&file.read().unwrap()).is_ok(), "{file}");
            }
            let layer = baked(&format!("{}.1", track.baked_name().unwrap()));
            assert_eq!(layer.read().is_ok(), track.has_layers(), "{track:?}");
        }
    }

    #[test]
    fn a_packs_own_piece_keeps_its_length_at_the_speakers_rate() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let render = || block_on(piece(&Location::Disk(file.path().into()), SILENT_LEAD, Duration::ZERO));
        assert_eq!(render(), None);
        std::fs::write(&file, crate::assets::second_of_music()).unwrap();
        let frames = hound::WavReader::new(&render().unwrap()[..]).unwrap().duration();
        assert_eq!(frames, SILENT_LEAD as u32 + RATE);
    }

    #[test]
    fn a_resumed_piece_is_the_rest_of_the_whole() {
        let [whole, rest] = [0, 50]
            .map(|from| block_on(piece(&baked("title"), SILENT_LEAD, Duration::from_secs(from))).unwrap());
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
