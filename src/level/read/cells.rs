//! The data of a tile layer, in each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::{Element, RESAVE};
use crate::level::limits;
use crate::level::model::Grid;
use crate::level::problem::{Place, Problem, quoted};

/// Where a layer's cells lie, known before any are decoded.
pub struct Layout<'e, 'a> {
    layer: &'e Element<'a>,
    data: &'e Element<'a>,
    blocks: Vec<Block<'e, 'a>>,
    origin: [i32; 2],
    size: [u32; 2],
}

/// A chunk of an infinite map, or the whole layer of a finite one.
struct Block<'e, 'a> {
    element: &'e Element<'a>,
    origin: [i32; 2],
    size: [u32; 2],
}

impl<'e, 'a> Layout<'e, 'a> {
    /// `map_size` is none for an infinite map.
    pub fn of(layer: &'e Element<'a>, map_size: Option<[u32; 2]>) -> Result<Self, Problem> {
        let data = layer.child("data").unwrap_or(layer);
        let mut blocks = data.all("chunk").map(Block::chunk).collect::<Result<Vec<_>, _>>()?;
        let has_own_data = !data.gids.is_empty() || !data.text.trim().is_empty();
        if blocks.is_empty() && (map_size.is_some() || has_own_data) {
            let [width, height] = map_size.unwrap_or_default();
            let side = |name| layer.whole(name, 0..=limits::SIDE);
            let size = [side("width")?.unwrap_or(width), side("height")?.unwrap_or(height)];
            blocks.push(Block { element: data, origin: [0, 0], size });
        }
        let origin = [0, 1].map(|axis| blocks.iter().map(|block| block.origin[axis]).min().unwrap_or(0));
        let end = |block: &Block, axis: usize| block.origin[axis].abs_diff(origin[axis]) + block.size[axis];
        let size = [0, 1].map(|axis| blocks.iter().map(|block| end(block, axis)).max().unwrap_or(0));
        let layout = Self { layer, data, blocks, origin, size };
        if size[0].max(size[1]) > limits::SIDE {
            let cause = format!(
                "it spans {} x {} tiles, past the limit of {} a side",
                size[0],
                size[1],
                limits::SIDE
            );
            return Err(layout.problem(cause, "erase the tiles that lie far from the rest"));
        }
        Ok(layout)
    }

    /// The cells to be stored or decoded, whichever is more.
    pub fn cell_count(&self) -> u64 {
        let decoded = self.blocks.iter().map(|block| area(block.size) as u64).sum();
        (area(self.size) as u64).max(decoded)
    }

    pub fn decode(&self) -> Result<Grid, Problem> {
        let mut gids = vec![0; area(self.size)];
        for block in &self.blocks {
            let [left, top] = [0, 1].map(|axis| block.origin[axis].abs_diff(self.origin[axis]) as usize);
            let rows = gids.chunks_mut(self.size[0].max(1) as usize).skip(top).take(block.size[1] as usize);
            let cells = rows.flat_map(|row| &mut row[left..left + block.size[0] as usize]);
            self.fill(block, cells).map_err(|cause| self.problem(cause, RESAVE))?;
        }
        Ok(Grid { origin: self.origin, size: self.size, gids })
    }

    fn fill<'g>(&self, block: &Block, cells: impl Iterator<Item = &'g mut u32>) -> Result<(), String> {
        let Element { gids, text, .. } = block.element;
        let text = text.trim();
        let wanted = block.size;
        if text.is_empty() {
            return copy(gids.iter().copied().map(Ok), cells, wanted);
        }
        match self.data.get("encoding") {
            Some("csv") => {
                let parse = |word: &str| {
                    let word = word.trim_ascii();
                    word.parse().map_err(|_| format!("its data holds {}, not a tile number", quoted(word)))
                };
                copy(text.split_terminator(',').map(parse), cells, wanted)
            }
            Some("base64") | None => {
                let bytes = from_base64(text)?;
                let stream = decompress(&bytes, self.data.get("compression"))?;
                copy(Words { stream, block: Vec::new(), next: 0 }, cells, wanted)
            }
            Some(other) => Err(format!("its encoding {} is not csv or base64", quoted(other))),
        }
    }

    fn problem(&self, cause: String, fix: &str) -> Problem {
        Problem::new(
            self.layer.file,
            Place::Layer(self.layer.get("name").unwrap_or_default().into()),
            cause,
            fix,
        )
    }
}

impl<'e, 'a> Block<'e, 'a> {
    fn chunk(element: &'e Element<'a>) -> Result<Self, Problem> {
        let origin = element.pair(["x", "y"], [0.0; 2])?;
        if origin.iter().any(|tiles| tiles.abs() > f64::from(limits::REACH)) {
            let cause =
                format!("a chunk lies further from the origin than the limit of {} tiles", limits::REACH);
            return Err(element.problem(cause, "move the level toward the origin"));
        }
        let side = |name| element.required(name, 1..=limits::SIDE);
        Ok(Self {
            element,
            origin: origin.map(|tiles| tiles as i32),
            size: [side("width")?, side("height")?],
        })
    }
}

const fn area(size: [u32; 2]) -> usize {
    size[0] as usize * size[1] as usize
}

/// Reads one value more than is wanted at most, which is what defuses a compression bomb.
fn copy<'g>(
    mut values: impl Iterator<Item = Result<u32, String>>,
    cells: impl Iterator<Item = &'g mut u32>,
    [width, height]: [u32; 2],
) -> Result<(), String> {
    for (count, cell) in cells.enumerate() {
        let short = || format!("its data ends after {count} of its {width} x {height} cells");
        *cell = values.next().ok_or_else(short)??;
    }
    match values.next().transpose()? {
        Some(_) => Err(format!("its data runs past the limit set by its size, {width} x {height} cells")),
        None => Ok(()),
    }
}

pub fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    let mut digits = text.trim().trim_end_matches('=');
    let joined: String;
    if digits.contains(['\n', ' ']) {
        joined = digits.split_ascii_whitespace().collect();
        digits = &joined;
    }
    STANDARD_NO_PAD.decode(digits).map_err(|error| format!("its base64 is damaged ({error})"))
}

fn decompress<'b>(bytes: &'b [u8], compression: Option<&str>) -> Result<Box<dyn Read + 'b>, String> {
    const LARGEST_WINDOW: u64 = 64 << 20;
    match compression {
        None => Ok(Box::new(bytes)),
        Some("zlib") => Ok(Box::new(ZlibDecoder::new(bytes))),
        Some("gzip") => Ok(Box::new(GzDecoder::new(bytes))),
        Some("zstd") => match StreamingDecoder::new_with_max_window_size(bytes, LARGEST_WINDOW) {
            Ok(decoder) => Ok(Box::new(decoder)),
            Err(error) => Err(format!("its compressed data is damaged ({error})")),
        },
        Some(other) => Err(format!("its compression {} is not zlib, gzip or zstd", quoted(other))),
    }
}

/// The little-endian words of a stream, read a block at a time.
struct Words<'b> {
    stream: Box<dyn Read + 'b>,
    block: Vec<u8>,
    next: usize,
}

impl Words<'_> {
    fn refill(&mut self) -> io::Result<usize> {
        const BLOCK_BYTES: u64 = 1 << 14;
        self.block.clear();
        self.next = 0;
        self.stream.by_ref().take(BLOCK_BYTES).read_to_end(&mut self.block)
    }
}

impl Iterator for Words<'_> {
    type Item = Result<u32, String>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.next == self.block.len()
            && let Err(error) = self.refill()
        {
            return Some(Err(format!("its compressed data is damaged ({error})")));
        }
        let word = self.block[self.next..].first_chunk()?;
        self.next += word.len();
        Some(Ok(u32::from_le_bytes(*word)))
    }
}
