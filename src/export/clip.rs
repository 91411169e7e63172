//! GIF encoding, with one palette for the whole clip so that colours do not flicker.

use color_quant::NeuQuant;
use gif::{Encoder, EncodingError, Frame, Repeat};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use crate::view::art::PALETTE;

/// The palette index that leaves a pixel as the last frame had it.
const UNCHANGED: u8 = 255;
/// Hundredths of a second, in turn: 30 frames a second.
const DELAYS: [u16; 3] = [3, 3, 4];

pub struct Clip {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 3], u8>,
    last: Vec<u8>,
    frames: usize,
}

impl Clip {
    /// The game's own colours are kept exact, and the rest are chosen from `samples`.
    pub fn new(samples: impl Iterator<Item = RgbaImage>) -> Result<Self, EncodingError> {
        let (mut pixels, mut size) = (Vec::new(), (0, 0));
        for sample in samples {
            size = sample.dimensions();
            pixels.extend(sample.pixels().step_by(13).flat_map(|pixel| pixel.0));
        }
        let rgb = |[red, green, blue, _]: [u8; 4]| [red, green, blue];
        let mut palette: Vec<[u8; 3]> = PALETTE.colours().map(|colour| rgb(colour.into())).collect();
        let chosen = NeuQuant::new(3, usize::from(UNCHANGED) - palette.len(), &pixels).color_map_rgb();
        palette.extend(chosen.as_chunks().0);
        let mut encoder = Encoder::new(Vec::new(), size.0 as u16, size.1 as u16, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, palette, nearest: FxHashMap::default(), last: Vec::new(), frames: 0 })
    }

    pub fn add(&mut self, picture: &RgbaImage) -> Result<(), EncodingError> {
        let indices: Vec<u8> =
            picture.pixels().map(|pixel| self.index_of([pixel[0], pixel[1], pixel[2]])).collect();
        let changed =
            |(at, index): (usize, &u8)| if self.last.get(at) == Some(index) { UNCHANGED } else { *index };
        let changes: Vec<u8> = indices.iter().enumerate().map(changed).collect();
        // While the picture scrolls, holes in it compress worse than the picture itself.
        let runs = |pixels: &[u8]| pixels.chunk_by(|left, right| left == right).count();
        let pixels = if runs(&changes) < runs(&indices) { changes } else { indices.clone() };
        let mut frame = Frame::from_indexed_pixels(
            picture.width() as u16,
            picture.height() as u16,
            pixels,
            Some(UNCHANGED),
        );
        frame.delay = DELAYS[self.frames % DELAYS.len()];
        (self.last, self.frames) = (indices, self.frames + 1);
        self.encoder.write_frame(&frame)
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        Ok(self.encoder.into_inner()?)
    }

    fn index_of(&mut self, colour: [u8; 3]) -> u8 {
        let distance =
            |entry: &[u8; 3]| (0..3).map(|at| u32::from(entry[at].abs_diff(colour[at])).pow(2)).sum::<u32>();
        let search = || self.palette.iter().map(distance).zip(0..).min().map_or(0, |(_, index)| index);
        *self.nearest.entry(colour).or_insert_with(search)
    }
}
