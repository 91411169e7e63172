//! A texture for the letters that are not in the atlas. Each is put there when it is first drawn.

use macroquad::prelude::{Image, Rect, Texture2D};
use rustc_hash::FxHashMap;

use crate::text::font::Bitmap;

const SIDE: usize = 512;
/// With a clear pixel between neighbours.
const CELL: [usize; 2] = [Bitmap::COLUMNS + 1, Bitmap::ROWS + 1];
const ACROSS: usize = SIDE / CELL[0];
const CELLS: usize = ACROSS * (SIDE / CELL[1]);

#[derive(Default)]
pub struct LetterCache {
    texture: Option<Texture2D>,
    places: FxHashMap<Bitmap, Rect>,
}

impl LetterCache {
    pub fn place(&mut self, letter: Bitmap) -> (&Texture2D, Rect) {
        if self.places.len() == CELLS {
            // Not the same texture again, which this frame may have drawn from.
            *self = Self::default();
        }
        let blank = || Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &vec![0; 4 * SIDE * SIDE]);
        let (texture, cell) = (self.texture.get_or_insert_with(blank), self.places.len());
        let place = self.places.entry(letter).or_insert_with(|| {
            let ([x, y], [width, height]) =
                ([cell % ACROSS * CELL[0], cell / ACROSS * CELL[1]], [Bitmap::COLUMNS, Bitmap::ROWS]);
            let pixel = |at| [if letter.is_inked(at % width, at / width) { u8::MAX } else { 0 }; 4];
            let bytes = (0..width * height).flat_map(pixel).collect();
            let image = Image { bytes, width: width as u16, height: height as u16 };
            texture.update_part(&image, x as i32, y as i32, width as i32, height as i32);
            Rect::new(x as f32, y as f32, width as f32, height as f32)
        });
        (texture, *place)
    }
}
