//! Packs frames into one picture, in rows, with clear pixels between them.

use image::{RgbaImage, imageops};

use super::sheet::SourceLine;
use crate::Result;

const WIDTH: u32 = 512;
const PADDING: u32 = 1;

/// Left, top, width, height.
pub type FrameRect = [u32; 4];

#[derive(Default)]
pub struct Atlas {
    frames: Vec<(FrameRect, RgbaImage)>,
    /// The lowest edge of any frame.
    bottom: u32,
}

impl Atlas {
    pub fn add(&mut self, frame: &RgbaImage, place: &SourceLine) -> Result<FrameRect> {
        let (width, height) = frame.dimensions();
        let widest = WIDTH - 2 * PADDING;
        if width > widest {
            return place.fail(format!("a frame is {width} pixels wide; split it into parts of {widest}"));
        }
        if let Some((rect, _)) = self.frames.iter().find(|(_, other)| other == frame) {
            return Ok(*rect);
        }
        let (x, y) = (self.frames.last())
            .map(|&([x, y, last_width, _], _)| (x + last_width + PADDING, y))
            .filter(|(x, _)| x + width + PADDING <= WIDTH)
            .unwrap_or((PADDING, self.bottom + PADDING));
        self.bottom = self.bottom.max(y + height);
        self.frames.push(([x, y, width, height], frame.clone()));
        Ok([x, y, width, height])
    }

    /// Both sides are powers of two, so texture coordinates are exact.
    pub fn into_image(self) -> RgbaImage {
        let mut image = RgbaImage::new(WIDTH, (self.bottom + PADDING).next_power_of_two());
        for ([x, y, ..], frame) in self.frames {
            imageops::replace(&mut image, &frame, x.into(), y.into());
        }
        image
    }
}
