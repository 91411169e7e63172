//! The images that a map shows. All are measured before any is decoded, so a refusal costs little.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Cursor, Seek};

use image::{ImageError, Rgba, RgbaImage};
use rustc_hash::{FxHashMap, FxHashSet};

use super::limits;
use super::model::{Geometry, Image, ImageSource, LayerContent, Map, TileId};
use super::problem::{Findings, Place, quoted};
use super::read::UNUSED;
use super::scenery::TileArt;
use crate::assets::{Location, ReadError, open_regular_file};

const PLACEHOLDER_SIDE: u32 = 8;
const PLACEHOLDER_SOURCE: [u32; 4] = [0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE];

/// An image's source, and the colour that is transparent in it.
type Identity = (ImageSource, Option<[u8; 3]>);

pub struct Images<'f> {
    pub findings: &'f mut Findings,
    files: &'f mut BTreeSet<Location>,
    /// None is the placeholder.
    wanted: Vec<Option<Measured>>,
    known: FxHashMap<Identity, Option<usize>>,
    placeholder: Option<usize>,
    pixels: u64,
}

struct Measured {
    image: Image,
    owner: String,
    size: [u32; 2],
}

enum ImageFault {
    /// The map is played with a placeholder.
    Absent(String, &'static str),
    /// The map is refused.
    PastLimit(String, &'static str),
}

impl From<ImageError> for ImageFault {
    fn from(error: ImageError) -> Self {
        Self::Absent(error.to_string(), "save it as PNG, JPEG, GIF or BMP")
    }
}

impl ImageFault {
    fn cause(&self, image: &Image, owner: &str) -> String {
        let (Self::Absent(why, _) | Self::PastLimit(why, _)) = self;
        let name = image.file().map_or_else(String::new, |file| format!(" {file}"));
        format!("the image{name} of {owner} cannot be shown: {why}")
    }

    fn report(self, image: &Image, owner: &str, findings: &mut Findings) {
        let cause = self.cause(image, owner);
        match self {
            Self::Absent(_, fix) => findings.warning(&Place::File, cause, fix),
            Self::PastLimit(_, fix) => findings.error(&Place::File, cause, fix),
        }
    }

    fn report_unused(self, image: &Image, owner: &str, findings: &mut Findings) {
        let cause = self.cause(image, owner);
        match self {
            Self::Absent(..) => findings.advice(&Place::File, cause, UNUSED),
            Self::PastLimit(_, fix) => findings.warning(&Place::File, cause, fix),
        }
    }
}

impl<'f> Images<'f> {
    pub fn new(findings: &'f mut Findings, files: &'f mut BTreeSet<Location>) -> Self {
        Self {
            findings,
            files,
            wanted: Vec::new(),
            known: FxHashMap::default(),
            placeholder: None,
            pixels: 0,
        }
    }

    /// Its index among the decoded images; or none, after reporting why, for `owner`, that it cannot be shown.
    pub fn index_of(&mut self, image: &Image, owner: &str) -> Option<usize> {
        let key = (image.source.clone(), image.transparent);
        if let Some(index) = self.known.get(&key) {
            return *index;
        }
        self.files.extend(image.file().cloned());
        let size = self.measure(image).map_err(|fault| fault.report(image, owner, self.findings));
        let index = size
            .ok()
            .map(|size| self.want(Some(Measured { image: image.clone(), owner: owner.into(), size })));
        self.known.insert(key, index);
        index
    }

    pub fn size_of(&self, index: usize) -> [u32; 2] {
        self.wanted[index].as_ref().map_or([PLACEHOLDER_SIDE; 2], |measured| measured.size)
    }

    /// The index and the whole source rectangle of a chequered stand-in.
    pub fn placeholder(&mut self) -> (usize, [u32; 4]) {
        let index = self.placeholder.unwrap_or_else(|| self.want(None));
        self.placeholder = Some(index);
        (index, PLACEHOLDER_SOURCE)
    }

    /// None if the map is refused. The `tiles` of an image that proves damaged show the placeholder.
    pub fn decode(self, tiles: &mut [TileArt]) -> Option<Vec<RgbaImage>> {
        if !self.findings.errors.is_empty() {
            return None;
        }
        let mut attempt = |it: Measured| {
            it.decode().map_err(|fault| fault.report(&it.image, &it.owner, self.findings)).ok()
        };
        let decoded: Vec<_> = self.wanted.into_iter().map(|wanted| wanted.and_then(&mut attempt)).collect();
        for tile in tiles.iter_mut().filter(|tile| decoded[tile.image].is_none()) {
            tile.source = PLACEHOLDER_SOURCE;
        }
        Some(decoded.into_iter().map(|image| image.unwrap_or_else(chequer)).collect())
    }

    fn want(&mut self, image: Option<Measured>) -> usize {
        self.wanted.push(image);
        self.wanted.len() - 1
    }

    fn measure(&mut self, image: &Image) -> Result<[u32; 2], ImageFault> {
        let [width, height] = dimensions(image)?;
        self.pixels += u64::from(width * height);
        if self.pixels > limits::PIXELS {
            let why =
                format!("the images pass the limit of {} million pixels in all", limits::PIXELS / 1_000_000);
            return Err(ImageFault::PastLimit(why, "use fewer or smaller images"));
        }
        Ok([width, height])
    }
}

impl Measured {
    fn decode(&self) -> Result<RgbaImage, ImageFault> {
        let mut pixels = open(&self.image)?.decode()?.into_rgba8();
        if pixels.dimensions() != self.size.into() {
            return Err(ImageFault::Absent("it changed while it was being read".into(), "save it again"));
        }
        if let Some(key) = self.image.transparent {
            pixels.pixels_mut().filter(|pixel| pixel.0[..3] == key).for_each(|pixel| pixel.0 = [0; 4]);
        }
        Ok(pixels)
    }
}

/// Reads only headers. Only an image that is shown and is past a limit refuses the map.
pub fn check_headers(map: &Map, findings: &mut Findings, files: &mut BTreeSet<Location>) {
    let of_tilesets = map.tilesets.iter().flat_map(|tileset| {
        let collected = tileset.tiles.values().flat_map(|tile| &tile.image);
        tileset.image.iter().chain(collected).map(|image| (image, "tileset", tileset.name.as_str()))
    });
    let of_layers = map.layers.iter().filter_map(|layer| match &layer.content {
        LayerContent::Image { image, .. } => Some((image.as_ref()?, "layer", &*layer.name)),
        _ => None,
    });
    let (mut seen, mut absent, shown) = (FxHashSet::default(), Vec::new(), LazyCell::new(|| shown(map)));
    for (image, kind, name) in of_tilesets.chain(of_layers) {
        if matches!(image.file(), Some(Location::Embedded(_))) || !seen.insert(&image.source) {
            continue;
        }
        files.extend(image.file().cloned());
        if let Err(fault) = dimensions(image) {
            let owner = format!("{kind} {}", quoted(name));
            match fault {
                _ if !shown.contains(&image.source) => fault.report_unused(image, &owner, findings),
                ImageFault::PastLimit(..) => fault.report(image, &owner, findings),
                ImageFault::Absent(..) => absent.push((fault, image, owner)),
            }
        }
    }
    // Otherwise they are reported when the scenery is made.
    if !findings.errors.is_empty() {
        absent.into_iter().for_each(|(fault, image, owner)| fault.report(image, &owner, findings));
    }
}

fn shown(map: &Map) -> FxHashSet<&ImageSource> {
    let (mut images, mut tiles) = (FxHashSet::default(), FxHashSet::default());
    for layer in map.layers.iter().filter(|layer| layer.style.visible) {
        match &layer.content {
            LayerContent::Tiles(grid) => {
                let placed = grid.cells().filter_map(|(_, gid)| map.gids.find(gid));
                tiles.extend(placed.map(|it| it.tile).filter(|it| map.tilesets[it.tileset].has(it.id)))
            }
            LayerContent::Objects { objects, .. } => {
                tiles.extend(objects.iter().filter_map(|object| match object.shape {
                    Geometry::Tile(placed) if !object.hidden => Some(placed.tile),
                    _ => None,
                }))
            }
            LayerContent::Image { image, .. } => images.extend(image.iter().map(|image| &image.source)),
        }
    }
    let mut waiting = Vec::from_iter(tiles.iter().copied());
    while let Some(id) = waiting.pop() {
        let tile = map.tile(id);
        let image = tile.and_then(|tile| tile.image.as_ref()).or(map.tilesets[id.tileset].image.as_ref());
        images.extend(image.map(|image| &image.source));
        let frames = tile.into_iter().flat_map(|tile| &tile.frames).map(|frame| TileId { id: frame.0, ..id });
        waiting.extend(frames.filter(|frame| tiles.insert(*frame)));
    }
    images
}

/// A picture that is no part of a map, or why it cannot be shown and the fix.
pub fn picture(file: &Location, longest_side: u32) -> Result<RgbaImage, (String, &'static str)> {
    let image = Image { source: ImageSource::File(file.clone()), size: None, transparent: None };
    let decoded = dimensions(&image).and_then(|size @ [width, height]| {
        if width.max(height) > longest_side || width * height == 0 {
            let why = format!("it is {width} x {height} pixels, and a side may have 1 to {longest_side}");
            return Err(ImageFault::PastLimit(why, "resize it"));
        }
        Measured { image, owner: String::new(), size }.decode()
    });
    decoded.map_err(|(ImageFault::Absent(why, fix) | ImageFault::PastLimit(why, fix))| (why, fix))
}

/// From its header, if it can be shown.
pub fn true_size(image: &Image) -> Option<[u32; 2]> {
    dimensions(image).ok()
}

fn dimensions(image: &Image) -> Result<[u32; 2], ImageFault> {
    let (width, height) = open(image)?.into_dimensions()?;
    if width.max(height) > limits::IMAGE_SIDE {
        let why = format!("it is {width} x {height} pixels, past the limit of {} a side", limits::IMAGE_SIDE);
        return Err(ImageFault::PastLimit(why, "make it smaller"));
    }
    Ok([width, height])
}

trait Stream: BufRead + Seek {}

impl<T: BufRead + Seek> Stream for T {}

fn open(image: &Image) -> Result<image::io::Reader<Box<dyn Stream>>, ImageFault> {
    let unreadable = |error: ReadError| match error {
        ReadError::NotRegular | ReadError::TooLarge => ImageFault::PastLimit(error.to_string(), error.fix()),
        _ => ImageFault::Absent(error.to_string(), error.fix()),
    };
    let stream: Box<dyn Stream> = match &image.source {
        ImageSource::Inline(bytes) => Box::new(Cursor::new(bytes.clone())),
        ImageSource::File(file)
            if !file.is_there()
                && let Some(stock) = file.stock() =>
        {
            Box::new(Cursor::new(stock))
        }
        ImageSource::File(Location::Disk(path)) => {
            Box::new(BufReader::new(open_regular_file(path).map_err(unreadable)?))
        }
        ImageSource::File(file) => Box::new(Cursor::new(file.read().map_err(unreadable)?)),
    };
    Ok(image::io::Reader::new(stream).with_guessed_format().map_err(ImageError::from)?)
}

fn chequer() -> RgbaImage {
    RgbaImage::from_fn(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, |x, y| {
        let is_bright = (x < PLACEHOLDER_SIDE / 2) == (y < PLACEHOLDER_SIDE / 2);
        Rgba(if is_bright { [200, 60, 170, 255] } else { [50, 30, 60, 255] })
    })
}
