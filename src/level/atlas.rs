//! Joins a map's small images into shared pages, because each change of texture costs a draw call.

use image::{RgbaImage, imageops};

use super::scenery::Scenery;

const PAGE: u32 = 512;
const LARGEST_JOINED: u32 = 128;
/// Fewer images than this are not worth a page.
const FEWEST_JOINED: usize = 4;
const PADDING: u32 = 1;

pub fn join_small_images(scenery: &mut Scenery) {
    let is_small = |image: &RgbaImage| image.width().max(image.height()) <= LARGEST_JOINED;
    if scenery.images.iter().filter(|image| is_small(image)).count() < FEWEST_JOINED {
        return;
    }
    // For each old image, its new image and its corner there.
    let mut moves = vec![(0, 0, 0); scenery.images.len()];
    let (mut small, large): (Vec<_>, Vec<_>) =
        scenery.images.drain(..).enumerate().partition(|(_, image)| is_small(image));
    for (old, image) in large {
        moves[old].0 = scenery.images.len();
        scenery.images.push(image);
    }
    small.sort_by_key(|(_, image)| image.height());
    let mut page = RgbaImage::new(PAGE, PAGE);
    let (mut x, mut y, mut next_row) = (0, 0, 0);
    for (old, image) in small {
        if x + image.width() > PAGE {
            (x, y) = (0, next_row);
        }
        if y + image.height() > PAGE {
            scenery.images.push(std::mem::replace(&mut page, RgbaImage::new(PAGE, PAGE)));
            (x, y) = (0, 0);
        }
        imageops::replace(&mut page, &image, x.into(), y.into());
        moves[old] = (scenery.images.len(), x, y);
        // The newest image is the tallest of its row.
        (x, next_row) = (x + image.width() + PADDING, y + image.height() + PADDING);
    }
    scenery.images.push(page);
    for tile in &mut scenery.tiles {
        let ((image, x, y), [left, top, width, height]) = (moves[tile.image], tile.source);
        (tile.image, tile.source) = (image, [x + left, y + top, width, height]);
    }
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;
    use crate::level::scenery::TileArt;

    #[test]
    fn every_tile_shows_the_same_pixels_from_fewer_images() {
        let image = |n: u32| {
            RgbaImage::from_fn(2 + n * 37 % 140, 3 + n * 53 % 140, |x, y| Rgba([n, x, y, 9].map(|v| v as u8)))
        };
        let images: Vec<_> = (0..90).map(image).collect();
        let tile = |(image, pixels): (usize, &RgbaImage)| {
            let source = [1, 2, pixels.width() - 1, pixels.height() - 2];
            TileArt { image, source, ..TileArt::default() }
        };
        let mut scenery =
            Scenery { tiles: images.iter().enumerate().map(tile).collect(), images, ..Scenery::default() };
        let pictures = |scenery: &Scenery| -> Vec<RgbaImage> {
            let cut = |&TileArt { image, source: [x, y, width, height], .. }: &TileArt| {
                imageops::crop_imm(&scenery.images[image], x, y, width, height).to_image()
            };
            scenery.tiles.iter().map(cut).collect()
        };
        let before = pictures(&scenery);
        join_small_images(&mut scenery);
        assert!(pictures(&scenery) == before);
        assert_eq!(scenery.images.iter().filter(|image| image.width() == PAGE).count(), 2);
        assert!(scenery.images.len() < 20, "{}", scenery.images.len());
    }
}
