//! Text in the game's pixel font, with the icons and keys of [`crate::text`].

use std::borrow::Cow;

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::art::{Frame, PALETTE, Sprite};
use super::{Canvas, Style, grown};
pub use crate::text::font::line_height;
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

/// Places in the atlas.
#[derive(Clone, Copy)]
struct Glyph {
    source: Rect,
    /// With its offset from the letter's corner.
    accent: Option<(Rect, Vec2)>,
}

impl From<font::Glyph> for Glyph {
    fn from(font::Glyph { source, accent }: font::Glyph) -> Self {
        let rect = |[x, y, width, height]: [f32; 4]| Rect::new(x, y, width, height);
        Self { source: rect(source), accent: accent.map(|(source, offset)| (rect(source), offset.into())) }
    }
}

fn glyph(letter: char) -> Option<Glyph> {
    let icon = |sprite: Sprite| Glyph { source: sprite.frame(0).source, accent: None };
    Icon::of_letter(letter)
        .and_then(|icon| Sprite::named(icon.sprite()))
        .map(icon)
        .or_else(|| font::glyph(letter).map(Glyph::from))
}

fn advance(letter: char) -> f32 {
    match letter {
        KEY_START | KEY_END => KEY_MARGIN,
        _ => glyph(letter).map_or(0.0, |glyph| glyph.source.w + 1.0),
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
    let mut left = widest - width("…");
    let fits = |letter: &char| {
        left -= advance(*letter);
        left >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks at spaces, and inside a word only if it is too long for a line of its own.
pub fn wrap(text: &str, widest: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut pen) = (String::new(), 0.0);
        for letter in paragraph.chars() {
            let is_first = line.is_empty();
            line.push(letter);
            pen += advance(letter);
            if letter != ' ' && !is_first && pen - 1.0 > widest {
                let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - letter.len_utf8()));
                lines.push(line.trim_end_matches(' ').to_owned());
                line = rest.trim_start().to_owned();
                pen = line.chars().map(advance).sum();
            }
        }
        lines.push(line.trim_end_matches(' ').to_owned());
    }
    lines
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
        let (shadow, untinted) = (PALETTE.night[0].with_alpha(colour.a * 0.8), WHITE.with_alpha(colour.a));
        // File names on macOS keep a letter and its accent apart.
        let text: Cow<str> = if is_nfc(text) { text.into() } else { text.nfc().collect() };
        for (index, letter) in text.char_indices() {
            let Some(glyph @ Glyph { source, .. }) = glyph(letter) else { continue };
            match letter {
                KEY_START => self.key(
                    pen - 2.0 * Vec2::Y,
                    width(text[index..].split_inclusive(KEY_END).next().unwrap_or_default()),
                    untinted,
                ),
                KEY_END => {}
                _ if Icon::of_letter(letter).is_some() => {
                    self.piece(source, pen + (3.5 - source.h / 2.0) * Vec2::Y, 1.0, untinted)
                }
                _ if is_on_key => self.letter(glyph, pen - Vec2::Y, PALETTE.night[1].with_alpha(colour.a)),
                _ => {
                    self.letter(glyph, pen + Vec2::Y, shadow);
                    self.letter(glyph, pen, colour);
                }
            }
            is_on_key = letter == KEY_START || is_on_key && letter != KEY_END;
            pen.x += advance(letter);
        }
    }

    /// One line with no shadow or icons, enlarged by `zoom` and turned clockwise about its top left `corner`.
    pub fn lettering(&self, text: &str, corner: Vec2, zoom: f32, rotation: f32, tint: Color) {
        let style = Style { tint, stretch: Vec2::splat(zoom), rotation };
        let (turn, near) = (Vec2::from_angle(rotation) * zoom, grown(self.view, 2.0 * line_height() * zoom));
        // Snapped once, so that rounding leaves the letters evenly spaced.
        let (corner, mut pen) = ((corner * self.scale).round() / self.scale, Vec2::ZERO);
        for glyph in text.nfc().filter_map(font::glyph).map(Glyph::from) {
            for (source, offset) in [(glyph.source, Vec2::ZERO)].into_iter().chain(glyph.accent) {
                let at = corner + turn.rotate(pen + offset);
                if near.contains(at) {
                    self.styled(frame_of(source), at, style);
                }
            }
            pen.x += glyph.source.w + 1.0;
        }
    }

    fn letter(&self, glyph: Glyph, corner: Vec2, tint: Color) {
        self.piece(glyph.source, corner, 1.0, tint);
        if let Some((accent, offset)) = glyph.accent {
            self.piece(accent, corner + offset, 1.0, tint);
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
        self.styled(frame_of(source), corner, Style { stretch: vec2(stretch, 1.0), ..Style::tinted(tint) });
    }
}

const fn frame_of(source: Rect) -> Frame {
    Frame { source, origin: Vec2::ZERO, anchor: Vec2::ZERO, neck: 0.0 }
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
            let drawn: Vec<_> =
                icon.to_string().chars().map(|letter| glyph(letter).unwrap().source).collect();
            assert_eq!(drawn, [Sprite::named(icon.sprite()).unwrap().frame(0).source], "{icon:?}");
        }
    }

    #[test]
    fn an_unknown_letter_is_as_wide_as_a_question_mark() {
        assert_eq!(width("雪"), width("?"));
    }
}
