//! A line as it is spoken: a portrait, a name, and words that come letter by letter.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::level::script::{Line, Mood, Role, Speaker};
use crate::text::{Room, text};
use crate::view::art::{PALETTE, Sprite};
use crate::view::text::{Align, line_height, width, wrap};
use crate::view::{Canvas, PICTURE, Style, eased, grown, rect_at};

const PANEL: Vec2 = vec2(284.0, 38.0);
const PORTRAIT: f32 = 32.0;
const OPENING_TICKS: f32 = 7.0;
const FADE_TICKS: f32 = 15.0;

pub struct Speech<'a> {
    pub line: &'a Line,
    pub age: u32,
    /// How many are shown.
    pub letters: usize,
    pub is_mouth_open: bool,
    /// A press would go on to the next.
    pub is_whole: bool,
    /// The speaker stands to her right.
    pub is_from_right: bool,
    /// Along the top, since the bottom would hide her.
    pub is_high: bool,
}

/// The notes of her phrase for a mood: each with its tick, and its place above the stave's lowest line.
pub const fn phrase_of(mood: Mood) -> &'static [(u32, u8)] {
    match mood {
        Mood::Calm => &[(0, 3), (20, 2), (27, 3), (34, 8), (54, 6)],
        Mood::Glad => &[(0, 6), (9, 8), (18, 11), (27, 13)],
        Mood::Cross => &[(0, 8), (12, 7), (24, 6)],
        Mood::Sad | Mood::Afraid => &[(0, 3), (24, 2), (34, 3), (45, 8), (70, 6)],
    }
}

impl Speech<'_> {
    pub fn draw(&self, screen: Canvas) {
        let (name, [deep, bright]) = match &self.line.speaker {
            Speaker::Narrator => return self.narration(screen),
            Speaker::Named(name) => (name.clone(), [PALETTE.stone[0], PALETTE.stone[3]]),
            Speaker::Cast(Role::Tock, _) => (text!("cast-tock"), [PALETTE.green[1], PALETTE.flame[1]]),
            Speaker::Cast(Role::Button, _) => (text!("cast-button"), [PALETTE.brick[2], PALETTE.gold[3]]),
            Speaker::Cast(Role::Frost, _) => (text!("cast-frost"), [PALETTE.blue[0], PALETTE.ice[2]]),
            Speaker::Cast(..) => (text!("cast-lark"), [PALETTE.dusk[1], PALETTE.dusk[4]]),
        };
        let top = if self.is_high { 28.0 } else { PICTURE.y - PANEL.y - 3.0 };
        let panel = rect_at(vec2((PICTURE.x - PANEL.x) / 2.0, top), PANEL);
        let from_near_side = |inset: f32, width: f32| match self.is_from_right {
            true => panel.right() - inset - width,
            false => panel.x + inset,
        };
        let tab = Rect::new(
            from_near_side(PORTRAIT + 8.0, width(&name) + 10.0),
            top - 9.0,
            width(&name) + 10.0,
            10.0,
        );
        for (inset, colour) in [(1.0, PALETTE.night[0]), (0.0, bright), (-1.0, PALETTE.night[1])] {
            rounded(screen, grown(tab, inset), colour);
            rounded(screen, grown(panel, inset), colour);
        }
        screen.fill(Rect::new(tab.x + 1.0, top - 1.0, tab.w - 2.0, 3.0), PALETTE.night[1]);
        screen.text(&name, tab.point() + vec2(5.0, 3.0), Align::Left, bright);
        let mut page = Rect { x: panel.x + 7.0, w: panel.w - 14.0, ..panel };
        if let Speaker::Cast(role, mood) = self.line.speaker {
            self.portrait(screen, role, mood, vec2(from_near_side(3.0, PORTRAIT), top + 3.0), deep);
            page.w -= PORTRAIT + 2.0;
            page.x += if self.is_from_right { 0.0 } else { PORTRAIT + 2.0 };
        }
        match self.line.speaker {
            Speaker::Cast(_, mood) if self.line.words.is_empty() => self.stave(screen, page, mood, bright),
            _ => self.words(screen, page),
        }
        if self.is_whole {
            let tip = vec2(page.right() + 1.0, panel.bottom() - 5.0 + (self.age / 20 % 2) as f32);
            (0..3).map(|row| row as f32).for_each(|row| {
                screen.fill(Rect::new(tip.x - row - 2.0, tip.y - row, 2.0 * row + 1.0, 1.0), bright)
            });
        }
    }

    fn portrait(&self, screen: Canvas, role: Role, mood: Mood, corner: Vec2, ground: Color) {
        let (head, face) = match role {
            Role::Tock => (Sprite::PortraitTock, Sprite::FaceTock),
            Role::Button => (Sprite::PortraitButton, Sprite::FaceButton),
            Role::Frost => (Sprite::PortraitFrost, Sprite::FaceFrost),
            _ => (Sprite::PortraitLark, Sprite::FaceLark),
        };
        screen.fill(rect_at(corner, Vec2::splat(PORTRAIT)), ground);
        let style = Style::PLAIN.mirrored(self.is_from_right);
        let slide = (3.0 * (1.0 - eased(self.age as f32 / OPENING_TICKS))).round() * style.stretch.x;
        let back = corner + (if self.is_from_right { PORTRAIT } else { 0.0 } - slide) * Vec2::X;
        let head = head.frame(0);
        screen.styled(head, back + head.origin * style.stretch, style);
        screen.styled(face.frame(2 * mood as usize + usize::from(self.is_mouth_open)), back, style);
    }

    /// Wrapped as a whole, so that no word jumps to the next row as it grows.
    fn words(&self, screen: Canvas, page: Rect) {
        let mut rows = wrap(&self.line.words, page.w - 4.0);
        rows.truncate(Room::SPEECH.lines);
        let (mut left, top) =
            (self.letters, page.y + ((page.h - rows.len() as f32 * line_height()) / 2.0).floor() + 2.0);
        let mut rest = self.line.words.as_str();
        for (row, index) in rows.iter().zip(0u8..) {
            // A space is lost at a break, where the script has spaces.
            let (lost, after) = rest.split_once(row.as_str()).unwrap_or_default();
            (left, rest) = (left.saturating_sub(lost.chars().count()), after);
            let shown = String::from_iter(row.chars().take(left));
            screen.text(
                &shown,
                vec2(page.x, top + f32::from(index) * line_height()),
                Align::Left,
                PALETTE.stone[4],
            );
            left = left.saturating_sub(row.chars().count());
        }
    }

    fn stave(&self, screen: Canvas, page: Rect, mood: Mood, colour: Color) {
        let foot = page.bottom() - 6.0;
        for line in 0..5_u8 {
            screen
                .fill(Rect::new(page.x, foot - 4.0 * f32::from(line), page.w - 10.0, 1.0), PALETTE.stone[0]);
        }
        for &(tick, place) in phrase_of(mood).iter().filter(|(tick, _)| self.is_whole || *tick <= self.age) {
            let fresh = 1.0 - eased(self.age.saturating_sub(tick) as f32 / 12.0);
            let head =
                vec2(page.x + 18.0 + 2.4 * tick as f32, foot - 2.0 * f32::from(place) - 2.0 * fresh).round();
            let colour = if fresh > 0.3 { PALETTE.stone[4] } else { colour };
            rounded(screen, Rect::new(head.x - 2.0, head.y - 1.0, 5.0, 4.0), colour);
            let stem = if place < 5 { head + vec2(2.0, -9.0) } else { head + vec2(-2.0, 1.0) };
            screen.fill(rect_at(stem, vec2(1.0, 10.0)), colour);
        }
    }

    fn narration(&self, screen: Canvas) {
        const HEIGHT: f32 = 28.0;
        let strip = if self.is_high { 18.0 } else { PICTURE.y - HEIGHT };
        screen.fill(Rect::new(0.0, strip, PICTURE.x, HEIGHT), PALETTE.night[0].with_alpha(0.85));
        let mut rows = wrap(&self.line.words, Room::NARRATION.width);
        rows.truncate(Room::NARRATION.lines);
        let top = strip + ((HEIGHT - rows.len() as f32 * line_height()) / 2.0).ceil() + 2.0;
        let colour = PALETTE.stone[4].with_alpha((self.age as f32 / FADE_TICKS).min(1.0));
        screen.lines(&rows, vec2(PICTURE.x / 2.0, top), Align::Centre, colour);
    }
}

/// Without its four corner pixels.
fn rounded(screen: Canvas, rect: Rect, colour: Color) {
    screen.fill(Rect { x: rect.x + 1.0, w: rect.w - 2.0, ..rect }, colour);
    screen.fill(Rect { y: rect.y + 1.0, h: rect.h - 2.0, ..rect }, colour);
}
