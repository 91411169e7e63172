//! Text in the game's pixel font, with the icons and keys of [`crate::text`].

use std::borrow::Cow;

use macroquad::prelude::{Color, DrawTextureParams, Rect, Vec2, WHITE, draw_texture_ex, vec2};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::art::{Frame, PALETTE, Sprite};
use super::{Canvas, Style, grown};
pub use crate::text::font::line_height;
use crate::text::font::{Bitmap, Glyph};
use crate::text::{Icon, KEY_END, KEY_START, font};

/// The width of each end of the key's sprite, and the room that it leaves beside the letters.
const KEY_END_WIDTH: f32 = 4.0;
const KEY_MARGIN: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

fn icon(letter: char) -> Option<Rect> {
    Icon::of_letter(letter).and_then(|icon| Sprite::named(icon.sprite())).map(|sprite| sprite.frame(0).source)
}

fn advance(letter: char) -> f32 {
    match letter {
        KEY_START | KEY_END => KEY_MARGIN,
        _ => icon(letter).map_or_else(|| font::advance(letter), |source| source.w + 1.0),
    }
}

pub fn width(text: &str) -> f32 {
    (text.chars().map(advance).sum::<f32>() - 1.0).max(0.0)
}

/// Cut short with an ellipsis if it is wider than `widest`.
pub fn shortened(text: &str, widest: f32) -> String {
    if width(text) <= widest {
        return text.into();
    }
    #[cfg(test)]
    super::fit::cut(text, widest);
    let mut left = widest - width("…");
    let fits = |letter: &char| {
        left -= advance(*letter);
        left >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn wrap(text: &str, widest: f32) -> Vec<String> {
    crate::text::wrap(text, widest, advance)
}

impl Canvas<'_> {
    /// One line with a shadow, its top at `at`.
    pub fn text(&self, text: &str, at: Vec2, align: Align, colour: Color) {
        let behind = match align {
            Align::Left => 0.0,
            Align::Centre => (width(text) / 2.0).floor(),
            Align::Right => width(text),
        };
        let (mut pen, mut is_on_key) = (at - behind * Vec2::X, false);
        #[cfg(test)]
        super::fit::line(self, text, pen);
        let (shadow, untinted) = (PALETTE.night[0].with_alpha(colour.a * 0.8), WHITE.with_alpha(colour.a));
        // File names on macOS keep a letter and its accent apart.
        let text: Cow<str> = if is_nfc(text) { text.into() } else { text.nfc().collect() };
        for (index, letter) in text.char_indices() {
            match (letter, icon(letter)) {
                (KEY_START, _) => self.key(
                    pen - 2.0 * Vec2::Y,
                    width(text[index..].split_inclusive(KEY_END).next().unwrap_or_default()),
                    untinted,
                ),
                (KEY_END, _) => {}
                (_, Some(source)) => {
                    self.piece(source, pen + (3.5 - source.h / 2.0) * Vec2::Y, 1.0, untinted)
                }
                _ => match font::glyph(letter) {
                    Some(glyph) if is_on_key => {
                        // An ideograph is a row taller than a capital, at each end.
                        let lift = if matches!(glyph, Glyph::InSheet(_)) { Vec2::ZERO } else { Vec2::Y };
                        self.letter(glyph, pen - lift, Style::tinted(PALETTE.night[1].with_alpha(colour.a)));
                    }
                    Some(glyph) => {
                        self.letter(glyph, pen + Vec2::Y, Style::tinted(shadow));
                        self.letter(glyph, pen, Style::tinted(colour));
                    }
                    None => {}
                },
            }
            is_on_key = letter == KEY_START || is_on_key && letter != KEY_END;
            pen.x += advance(letter);
        }
    }

    /// One under another, the first at `at`.
    pub fn lines(&self, lines: &[String], at: Vec2, align: Align, colour: Color) {
        for (row, line) in lines.iter().enumerate() {
            self.text(line, at + row as f32 * line_height() * Vec2::Y, align, colour);
        }
    }

    /// One line with no shadow or icons, enlarged by `zoom` and turned clockwise about its top left `corner`.
    pub fn lettering(&self, text: &str, corner: Vec2, zoom: f32, rotation: f32, tint: Color) {
        let style = Style { tint, stretch: Vec2::splat(zoom), rotation };
        let (turn, near) = (Vec2::from_angle(rotation) * zoom, grown(self.view, 2.0 * line_height() * zoom));
        // Snapped once, so that rounding leaves the letters evenly spaced.
        let (corner, mut pen) = ((corner * self.scale).round() / self.scale, Vec2::ZERO);
        for glyph in text.nfc().filter_map(font::glyph) {
            let at = corner + turn.rotate(pen);
            if near.contains(at) {
                self.letter(glyph, at, style);
            }
            pen.x += glyph.advance();
        }
    }

    fn letter(&self, glyph: Glyph, corner: Vec2, style: Style) {
        let at = |offset: Vec2| corner + (Vec2::from_angle(style.rotation) * style.stretch.x).rotate(offset);
        let frame = |[x, y, width, height]: [f32; 4]| Frame::of(Rect::new(x, y, width, height));
        match glyph {
            Glyph::InAtlas { source, accent } => {
                self.styled(frame(source), corner, style);
                if let Some((accent, offset)) = accent {
                    self.styled(frame(accent), at(offset.into()), style);
                }
            }
            Glyph::InSheet(bitmap) => {
                let mut letters = self.graphics.letters.borrow_mut();
                let (texture, source) = letters.place(bitmap);
                let corner = self.on_screen(at(Bitmap::TOP * Vec2::Y));
                let params = DrawTextureParams {
                    dest_size: Some((source.size() * style.stretch * self.scale).round()),
                    source: Some(source),
                    rotation: style.rotation,
                    pivot: Some(corner),
                    ..Default::default()
                };
                draw_texture_ex(texture, corner.x, corner.y, self.tint(style.tint), params);
            }
        }
    }

    fn key(&self, corner: Vec2, width: f32, tint: Color) {
        let source = Sprite::UiKeycap.frame(0).source;
        let middle = (width - 2.0 * KEY_END_WIDTH).max(0.0);
        for (part, x, stretch) in [
            (0.0, 0.0, 1.0),
            (1.0, KEY_END_WIDTH, middle / KEY_END_WIDTH),
            (2.0, KEY_END_WIDTH + middle, 1.0),
        ] {
            self.piece(
                Rect { x: source.x + part * KEY_END_WIDTH, w: KEY_END_WIDTH, ..source },
                corner + x * Vec2::X,
                stretch,
                tint,
            );
        }
    }

    fn piece(&self, source: Rect, corner: Vec2, stretch: f32, tint: Color) {
        self.styled(Frame::of(source), corner, Style { stretch: vec2(stretch, 1.0), ..Style::tinted(tint) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_long_words_are_cut() {
        assert_eq!(wrap("hold to jump\nhigher", width("hold to ju")), ["hold to", "jump", "higher"]);
        assert_eq!(wrap("aaaaaaa", width("aaa")), ["aaa", "aaa", "a"]);
        assert_eq!(wrap("ab", 1.0), ["a", "b"]);
        assert_eq!(wrap(&format!("a{0}b{0}", " ".repeat(99)), 50.0), ["a", "b"]);
        assert_eq!([shortened("aaaaaaa", width("aa…")), shortened("aa", width("aa"))], ["aa…", "aa"]);
    }

    #[test]
    fn each_icon_is_one_letter_that_is_drawn_as_its_sprite() {
        for icon in Icon::ALL {
            let drawn: Vec<_> = icon.to_string().chars().map(|letter| super::icon(letter).unwrap()).collect();
            assert_eq!(drawn, [Sprite::named(icon.sprite()).unwrap().frame(0).source], "{icon:?}");
        }
    }

    #[test]
    fn an_unknown_letter_is_as_wide_as_a_question_mark() {
        assert_eq!(width("ก"), width("?"));
    }
}
