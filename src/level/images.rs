//! Decodes the images that a map shows, each once.

use std::collections::BTreeSet;
use std::io::Cursor;

use image::{ImageResult, Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::limits;
use super::model::Image;
use super::problem::{Findings, Place};
use crate::assets::{Location, ReadError};

const PLACEHOLDER_SIDE: u32 = 8;

/// An image's file, and the colour that is transparent in it.
type Identity = (Option<Location>, Option<[u8; 3]>);

pub struct Images<'f> {
    pub decoded: Vec<RgbaImage>,
    pub findings: &'f mut Findings,
    files: &'f mut BTreeSet<Location>,
    known: FxHashMap<Identity, Option<usize>>,
    placeholder: Option<usize>,
    pixels: u64,
}

enum Fault {
    /// The map is played with a placeholder.
    Absent(String, &'static str),
    /// The map is refused.
    PastLimit(String, &'static str),
}

impl<'f> Images<'f> {
    pub fn new(findings: &'f mut Findings, files: &'f mut BTreeSet<Location>) -> Self {
        Self {
            decoded: Vec::new(),
            findings,
            files,
            known: FxHashMap::default(),
            placeholder: None,
            pixels: 0,
        }
    }

    /// Its index in `decoded`; or none, after reporting why, for `owner`, that it cannot be shown.
    pub fn index_of(&mut self, image: &Image, owner: &str) -> Option<usize> {
        let key = (image.file.clone(), image.transparent);
        if let Some(index) = self.known.get(&key) {
            return *index;
        }
        let name = image.file.as_ref().map_or_else(String::new, |file| format!(" {file}"));
        let cause = |why: String| format!("the image{name} of {owner} cannot be shown: {why}");
        let decoded = self.decode(image).map_err(|fault| match fault {
            Fault::Absent(why, fix) => self.findings.warning(&Place::File, cause(why), fix),
            Fault::PastLimit(why, fix) => self.findings.error(&Place::File, cause(why), fix),
        });
        let index = decoded.ok().map(|pixels| self.keep(pixels));
        self.known.insert(key, index);
        index
    }

    /// The index and the whole source rectangle of a chequered stand-in.
    pub fn placeholder(&mut self) -> (usize, [u32; 4]) {
        let chequer = |x, y| {
            let is_bright = (x < PLACEHOLDER_SIDE / 2) == (y < PLACEHOLDER_SIDE / 2);
            Rgba(if is_bright { [200, 60, 170, 255] } else { [50, 30, 60, 255] })
        };
        let index = self
            .placeholder
            .unwrap_or_else(|| self.keep(RgbaImage::from_fn(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, chequer)));
        self.placeholder = Some(index);
        (index, [0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE])
    }

    fn keep(&mut self, image: RgbaImage) -> usize {
        self.decoded.push(image);
        self.decoded.len() - 1
    }

    fn decode(&mut self, image: &Image) -> Result<RgbaImage, Fault> {
        let stored_inside =
            || Fault::Absent("it is stored inside the map".into(), "save it as a file of its own");
        let file = image.file.as_ref().ok_or_else(stored_inside)?;
        self.files.insert(file.clone());
        let bytes = file.read().map_err(|error| match error {
            ReadError::Missing | ReadError::Io(_) => Fault::Absent(error.to_string(), error.fix()),
            ReadError::NotRegular | ReadError::TooLarge => Fault::PastLimit(error.to_string(), error.fix()),
        })?;
        let reader =
            || -> ImageResult<_> { Ok(image::io::Reader::new(Cursor::new(&*bytes)).with_guessed_format()?) };
        let damaged =
            |error: image::ImageError| Fault::Absent(error.to_string(), "save it as PNG, JPEG or BMP");
        self.check_size(reader().and_then(image::io::Reader::into_dimensions).map_err(damaged)?)?;
        let mut pixels = reader().and_then(image::io::Reader::decode).map_err(damaged)?.into_rgba8();
        if let Some(key) = image.transparent {
            pixels.pixels_mut().filter(|pixel| pixel.0[..3] == key).for_each(|pixel| pixel.0 = [0; 4]);
        }
        Ok(pixels)
    }

    fn check_size(&mut self, (width, height): (u32, u32)) -> Result<(), Fault> {
        if width.max(height) > limits::IMAGE_SIDE {
            let why =
                format!("it is {width} x {height} pixels, past the limit of {} a side", limits::IMAGE_SIDE);
            return Err(Fault::PastLimit(why, "make it smaller"));
        }
        self.pixels += u64::from(width * height);
        if self.pixels > limits::PIXELS {
            let why =
                format!("the images pass the limit of {} million pixels in all", limits::PIXELS / 1_000_000);
            return Err(Fault::PastLimit(why, "use fewer or smaller images"));
        }
        Ok(())
    }
}
