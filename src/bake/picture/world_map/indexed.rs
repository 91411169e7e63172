//! A PNG of at most 256 colours, which is half the size. The `image` crate cannot write one.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use image::RgbaImage;

use crate::Result;

const COLOURS: usize = 256;

pub fn png(image: &RgbaImage) -> Result<Vec<u8>> {
    let mut counts = BTreeMap::new();
    let pixels = Vec::from_iter(image.pixels().map(|pixel| pixel.0));
    for run in pixels.chunk_by(|one, other| one == other) {
        *counts.entry(run[0]).or_insert(0) += run.len() as u64;
    }
    let (palette, indices) = choose(&counts);
    let mut rows = ZlibEncoder::new(Vec::new(), Compression::best());
    for row in pixels.chunks(image.width() as usize) {
        // The first byte says that the row has no filter.
        let mut bytes = vec![0];
        for run in row.chunk_by(|one, other| one == other) {
            bytes.resize(bytes.len() + run.len(), indices[&run[0]]);
        }
        rows.write_all(&bytes)?;
    }
    let chunks = [
        // Eight bits a pixel, from a palette.
        (
            b"IHDR",
            [&image.width().to_be_bytes()[..], &image.height().to_be_bytes(), &[8, 3, 0, 0, 0]].concat(),
        ),
        (b"PLTE", palette.iter().flat_map(|colour| &colour[..3]).copied().collect()),
        (b"tRNS", palette.iter().map(|colour| colour[3]).collect()),
        (b"IDAT", rows.finish()?),
        (b"IEND", Vec::new()),
    ];
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, data) in chunks {
        let (body, mut crc) = ([&kind[..], &data[..]].concat(), Crc::new());
        crc.update(&body);
        file.extend((data.len() as u32).to_be_bytes().into_iter().chain(body).chain(crc.sum().to_be_bytes()));
    }
    Ok(file)
}

/// Takes, again and again, the colour that is worst served so far. With them, the index of the nearest to each.
fn choose(counts: &BTreeMap<[u8; 4], u64>) -> (Vec<[u8; 4]>, BTreeMap<[u8; 4], u8>) {
    let mut nearest = Vec::from_iter(counts.keys().map(|colour| (*colour, u64::from(u32::MAX), 0)));
    let mut palette = Vec::new();
    while palette.len() < COLOURS.min(counts.len()) {
        let worst = nearest.iter().max_by_key(|(colour, error, _)| error * counts[colour].isqrt());
        let chosen = worst.map_or([0; 4], |worst| worst.0);
        for (colour, error, index) in &mut nearest {
            let gap: u64 =
                colour.iter().zip(chosen).map(|(one, other)| u64::from(one.abs_diff(other)).pow(2)).sum();
            if gap < *error {
                (*error, *index) = (gap, palette.len() as u8);
            }
        }
        palette.push(chosen);
    }
    (palette, nearest.into_iter().map(|(colour, _, index)| (colour, index)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_colours_are_kept_exactly_and_many_nearly() {
        for (width, most) in [(16, 0), (32, 8)] {
            let image = RgbaImage::from_fn(width, 16, |x, y| [4 * x as u8, 4 * y as u8, 9, y as u8].into());
            let read = image::load_from_memory(&png(&image).unwrap()).unwrap().into_rgba8();
            assert_eq!(read.dimensions(), image.dimensions());
            assert!(read.iter().zip(image.iter()).all(|(one, other)| one.abs_diff(*other) <= most));
        }
    }
}
