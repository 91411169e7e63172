//! A map's text objects, in the game's font.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::art::PALETTE;
use super::nearby::Nearby;
use super::text::{self, line_height};
use super::{Canvas, TILE_PIXELS, rect_at, square_around};
use crate::level::Translations;
use crate::level::scenery::Label;

/// The size, as Tiled counts it, of a font whose letters are as large as ours.
const FONT_SIZE: f32 = 10.0;
const LARGEST_ZOOM: f32 = 32.0;

pub struct Labels(Nearby<Block>);

/// A label, broken into lines.
#[derive(Debug)]
struct Block {
    /// The point of its box that the lines are aligned to.
    anchor: Vec2,
    /// Each with its top left corner, in the font's pixels from the anchor and before rotation.
    lines: Vec<(Vec2, String)>,
    /// Art pixels to one of the font's.
    zoom: f32,
    rotation: f32,
    colour: Color,
    item: Option<usize>,
}

impl Labels {
    /// `travel` gives the range of a blueprint item's offsets.
    pub fn new(labels: &[Label], translations: &Translations, travel: impl Fn(usize) -> Rect) -> Self {
        let with_reach = |block: Block| {
            let (reach, travel) = (block.reach(), block.item.map(&travel).unwrap_or_default());
            (rect_at(reach.point() + travel.point(), reach.size() + travel.size()), block)
        };
        let block = |label: &Label| {
            Block::of(&Label { words: translations.of(&label.words).into(), ..label.clone() })
        };
        Self(labels.iter().map(block).map(with_reach).collect())
    }

    /// `offset` gives how far a blueprint item has moved, or none while it is gone.
    pub fn draw(&self, canvas: Canvas, tint: Color, offset: impl Fn(usize) -> Option<Vec2>) {
        for block in self.0.within(canvas.view) {
            let Some(offset) = block.item.map_or(Some(Vec2::ZERO), &offset) else { continue };
            // A pixel of the font is a whole number of the screen's.
            let zoom = (block.zoom * canvas.scale).floor().max(1.0) / canvas.scale;
            let colour = Color::from_vec(block.colour.to_vec() * tint.to_vec());
            for (corner, line) in &block.lines {
                let corner = block.anchor + offset + Vec2::from_angle(block.rotation).rotate(*corner * zoom);
                canvas.lettering(line, corner + zoom * Vec2::Y, zoom, block.rotation, shadow_of(colour));
                canvas.lettering(line, corner, zoom, block.rotation, colour);
            }
        }
    }
}

/// Pale under dark letters: Tiled's are black at first, and the backdrops are dark.
fn shadow_of(colour: Color) -> Color {
    let is_dark = colour.r.max(colour.g).max(colour.b) < 0.3;
    if is_dark { PALETTE.stone[3] } else { PALETTE.night[0] }.with_alpha(colour.a * 0.8)
}

impl Block {
    fn of(label: &Label) -> Self {
        let zoom = (label.font_size * TILE_PIXELS / FONT_SIZE).min(LARGEST_ZOOM);
        let zoom = if zoom < 0.75 { 0.5 } else { zoom.floor().max(1.0) };
        let (size, alignment) = (Vec2::from(label.size) * TILE_PIXELS, Vec2::from(label.alignment));
        let widest = if label.wraps && size.x > 0.0 { size.x / zoom } else { f32::INFINITY };
        let lines = text::wrap(&label.words, widest);
        let height = lines.len() as f32 * line_height();
        let placed = |(row, line): (usize, String)| {
            let unaligned = vec2(0.0, row as f32 * line_height() + 2.0);
            ((unaligned - alignment * vec2(text::width(&line), height)).floor(), line)
        };
        Self {
            anchor: Vec2::from(label.position) * TILE_PIXELS
                + Vec2::from_angle(label.rotation).rotate(size * alignment),
            lines: lines.into_iter().enumerate().map(placed).collect(),
            zoom,
            rotation: label.rotation,
            colour: label.colour.into(),
            item: label.item,
        }
    }

    /// At any rotation, and on a screen too small for letters of half size.
    fn reach(&self) -> Rect {
        let farthest = |(corner, line): &(Vec2, String)| corner.length() + text::width(line) + line_height();
        let radius = self.lines.iter().map(farthest).fold(0.0, f32::max) * self.zoom.max(1.0);
        square_around(self.anchor, 2.0 * radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn label() -> Label {
        Label {
            words: "Mind the gap".into(),
            position: [10.0, 5.0],
            size: [6.0, 4.0],
            rotation: 0.0,
            font_size: 2.0,
            alignment: [0.0; 2],
            wraps: true,
            colour: [1.0; 4],
            item: None,
        }
    }

    fn lines(label: &Label) -> Vec<String> {
        Block::of(label).lines.into_iter().map(|(_, line)| line).collect()
    }

    #[test]
    fn words_wrap_at_the_box_only_if_they_are_set_to() {
        assert_eq!(lines(&label()), ["Mind the", "gap"]);
        assert_eq!(lines(&Label { wraps: false, ..label() }), ["Mind the gap"]);
        assert_eq!(lines(&Label { font_size: 2.5, ..label() }), ["Mind", "the", "gap"]);
    }

    #[test]
    fn each_line_is_aligned_within_the_box() {
        let last_corner = |alignment| {
            let block = Block::of(&Label { alignment, ..label() });
            block.anchor + block.lines[1].0
        };
        let width = text::width("gap");
        assert_eq!(last_corner([0.0, 0.0]), vec2(80.0, 53.0));
        assert_eq!(last_corner([0.5, 0.5]), vec2((104.0 - width / 2.0).floor(), 58.0));
        assert_eq!(last_corner([1.0, 1.0]), vec2(128.0 - width, 63.0));
    }

    #[test]
    fn the_font_is_drawn_at_half_size_or_a_whole_multiple() {
        let zooms =
            [0.25, 1.0, 2.0, 4.0, 1e6].map(|font_size| Block::of(&Label { font_size, ..label() }).zoom);
        assert_eq!(zooms, [0.5, 1.0, 1.0, 3.0, LARGEST_ZOOM]);
    }
}
