//! Text in the game's pixel font.

use std::sync::LazyLock;

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::art::{self, Frame, PALETTE};
use super::{Canvas, Style};

static FONT: LazyLock<Font> = LazyLock::new(|| art::baked("assets/font.toml"));

#[derive(Deserialize)]
struct Font {
    line_height: f32,
    glyphs: FxHashMap<char, [f32; 4]>,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub fn line_height() -> f32 {
    FONT.line_height
}

fn glyph(letter: char) -> Rect {
    let [x, y, width, height] = *FONT.glyphs.get(&letter).unwrap_or_else(|| &FONT.glyphs[&'?']);
    Rect::new(x, y, width, height)
}

pub fn width(text: &str) -> f32 {
    (text.chars().map(|letter| glyph(letter).w + 1.0).sum::<f32>() - 1.0).max(0.0)
}

/// Breaks at spaces, and inside a word only if it is too long for a line of its own.
pub fn wrap(text: &str, widest: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for letter in paragraph.chars() {
            line.push(letter);
            if letter != ' ' && width(&line) > widest {
                let rest = line.split_off(line.rfind(' ').unwrap_or(line.len() - letter.len_utf8()));
                lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
            }
        }
        lines.push(line);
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
        let shadow = PALETTE.night[0].with_alpha(colour.a * 0.8);
        for (drop, tint) in [(1.0, shadow), (0.0, colour)] {
            let mut pen = at + vec2(-behind, drop);
            for source in text.chars().map(glyph) {
                self.styled(
                    Frame { source, origin: Vec2::ZERO, anchor: Vec2::ZERO, neck: 0.0 },
                    pen,
                    Style::tinted(tint),
                );
                pen.x += source.w + 1.0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_long_words_are_cut() {
        assert_eq!(wrap("hold to jump\nhigher", width("hold to ju")), ["hold to", "jump", "higher"]);
        assert_eq!(wrap("aaaaaaa", width("aaa")), ["aaa", "aaa", "a"]);
    }

    #[test]
    fn an_unknown_letter_is_as_wide_as_a_question_mark() {
        assert_eq!(width("雪"), width("?"));
    }
}
