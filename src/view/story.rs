//! What the story's acts add to their stages: the clock, the music box, the notes and a few words.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::art::{PALETTE, Sprite};
use super::text::{Align, line_height, wrap};
use super::ui::music_box;
use super::{Canvas, PICTURE, Style, rect_at, scatter};
use crate::level::Theme;
use crate::level::story::Act;
use crate::text::text;

/// The top left of the part of a stage that is seen.
pub const STAGE_CORNER: Vec2 = vec2(48.0, 22.0);
const DIAL: Vec2 = vec2(196.0, 44.0);
const DIAL_RADIUS: f32 = 30.0;
const BOX: Vec2 = vec2(196.0, 138.0);
/// In the storm, the ticks at which the clock stops and the gust comes.
pub const CLOCK_STOPS: u32 = 180;
pub const GUST_COMES: u32 = 290;
/// In the winding, the tick of her first spin, and the ticks that the three take.
const WINDING_BEGINS: f32 = 255.0;
const WINDING_TICKS: f32 = 190.0;
/// In the morning, how long the tune lasts.
const TUNE_TICKS: f32 = 3540.0;
const FADE_TICKS: f32 = 30.0;

/// One frame of an act, in the picture's own pixels.
pub struct ActFrame<'a> {
    pub canvas: Canvas<'a>,
    /// In ticks since the act began.
    pub time: f32,
    /// The chapter's, in an arrival.
    pub title: &'a str,
    /// Every note of the pack.
    pub gathered: &'a [bool],
}

impl ActFrame<'_> {
    pub fn draw(&self, act: Act) {
        match act {
            Act::Storm => self.storm(),
            Act::Snow => self.scattered_notes(vec2(104.0, 140.0), self.time - 44.0),
            Act::Arrival(theme) => self.arrival(theme),
            Act::Winding => self.winding(),
            Act::Morning => self.morning(),
        }
    }

    fn storm(&self) {
        let (running, blown) = (self.time.min(CLOCK_STOPS as f32), self.time - GUST_COMES as f32);
        self.clock(running, 1.0 - self.risen(CLOCK_STOPS as f32, FADE_TICKS));
        if blown < 0.0 {
            music_box(self.canvas, BOX, running, f32::from(self.time < CLOCK_STOPS as f32));
        } else {
            let flight = |lift: f32, speed: f32| vec2(-speed * blown, blown * (0.022 * blown - lift));
            let (frame, tumbling) =
                (Sprite::MusicBox.frame(0), |rate: f32| Style { rotation: -rate * blown, ..Style::PLAIN });
            self.canvas.styled(frame, BOX + flight(1.0, 2.6), tumbling(0.03));
            self.canvas.styled(
                Sprite::DancerFall.looping(blown as u32),
                BOX + frame.anchor + flight(2.0, 2.0),
                tumbling(0.12),
            );
            self.scattered_notes(BOX + frame.anchor, blown);
        }
        self.caption(&text!("story-clock-stopped"), CLOCK_STOPS as f32 + 20.0);
    }

    fn scattered_notes(&self, from: Vec2, age: f32) {
        for note in (0..24).filter(|_| age > 0.0) {
            let way = Vec2::from_angle(-PI * scatter(&[note, 1])) * (40.0 + 130.0 * scatter(&[note, 2]));
            let at = from
                + way * (1.0 - (-age / 50.0).exp())
                + vec2(age * age / 500.0, 3.0 * (age / 20.0 + note as f32).sin());
            self.canvas.sprite(Sprite::IconNote.frame(0), at);
        }
    }

    fn arrival(&self, theme: Theme) {
        let (alpha, middle) = (self.risen(20.0, FADE_TICKS), PICTURE.x / 2.0);
        self.canvas.fill(Rect::new(0.0, 18.0, PICTURE.x, 47.0), PALETTE.night[0].with_alpha(0.6 * alpha));
        let emblem = theme.art().emblem.frame(0);
        self.canvas.styled(
            emblem,
            vec2(middle - emblem.source.w / 2.0, 22.0),
            Style::tinted(PALETTE.stone[4].with_alpha(alpha)),
        );
        self.canvas.text(self.title, vec2(middle, 51.0), Align::Centre, PALETTE.gold[4].with_alpha(alpha));
    }

    fn winding(&self) {
        let wound = self.risen(WINDING_BEGINS, WINDING_TICKS);
        self.clock(CLOCK_STOPS as f32, wound);
        self.pins(wound, |_| true, PALETTE.gold[2]);
        self.canvas
            .additive(|| self.canvas.glow(DIAL, 240.0 * wound.powi(4), PALETTE.gold[4].with_alpha(0.7)));
    }

    fn morning(&self) {
        let (count, played) =
            (self.gathered.iter().filter(|note| **note).count(), self.risen(0.0, TUNE_TICKS));
        self.clock(CLOCK_STOPS as f32 + self.time, 1.0);
        self.pins(1.0, |note| self.gathered[note], PALETTE.gold[1]);
        self.pins(played, |note| self.gathered[note], PALETTE.stone[4]);
        music_box(self.canvas, BOX, self.time, count as f32 / self.gathered.len().max(1) as f32);
        self.caption(&text!("story-clock-goes", gathered = count, all = self.gathered.len()), 90.0);
    }

    /// A ring round the dial, with a pin for each note in the first `share` that `shows`.
    fn pins(&self, share: f32, shows: impl Fn(usize) -> bool, colour: Color) {
        let count = self.gathered.len() as f32;
        for note in (0..(share * count) as usize).filter(|note| shows(*note)) {
            let radius = DIAL_RADIUS + 5.0 + 3.0 * (note % 3) as f32;
            self.canvas.fill(rect_at(on_dial(note as f32 / count, radius) - 1.0, Vec2::splat(2.0)), colour);
        }
    }

    /// `running` is the ticks for which it has gone, and `light` from 0 to 1.
    fn clock(&self, running: f32, light: f32) {
        let canvas = self.canvas;
        let lit = |cold: Color, warm: Color| Color::from_vec(cold.to_vec().lerp(warm.to_vec(), light));
        canvas.additive(|| canvas.glow(DIAL, 3.0 * DIAL_RADIUS, PALETTE.gold[3].with_alpha(0.4 * light)));
        let (rim, face) = (lit(PALETTE.stone[1], PALETTE.gold[2]), lit(PALETTE.stone[2], PALETTE.gold[4]));
        for (inset, colour) in [
            (-1.0, PALETTE.night[0]),
            (0.0, rim),
            (2.0, PALETTE.gold[0]),
            (3.0, face),
            (12.0, rim),
            (13.0, face),
        ] {
            self.disc(DIAL_RADIUS - inset, colour);
        }
        for hour in 0..12_u8 {
            let (turn, length) = (f32::from(hour) / 12.0, if hour.is_multiple_of(3) { 5.0 } else { 2.0 });
            canvas.line(
                on_dial(turn, DIAL_RADIUS - 5.0),
                on_dial(turn, DIAL_RADIUS - 5.0 - length),
                PALETTE.gold[0],
            );
        }
        let seconds = (running / 60.0).floor();
        let minutes = 55.0 + seconds / 60.0;
        for (turn, length, width) in [
            ((11.0 + minutes / 60.0) / 12.0, 14.0, 2),
            (minutes / 60.0, 22.0, 2),
            ((seconds + 37.0) / 60.0, 25.0, 1),
        ] {
            for side in [Vec2::ZERO, Vec2::NEG_X].into_iter().take(width) {
                canvas.line(
                    DIAL + side,
                    on_dial(turn, length) + side,
                    if width == 1 { PALETTE.flame[0] } else { PALETTE.night[1] },
                );
            }
        }
        self.disc(2.5, PALETTE.gold[1]);
    }

    fn disc(&self, radius: f32, colour: Color) {
        for row in (-radius as i32..radius as i32).map(|row| row as f32) {
            let half = (radius.powi(2) - (row + 0.5).powi(2)).sqrt().round();
            self.canvas.fill(Rect::new(DIAL.x - half, DIAL.y + row, 2.0 * half, 1.0), colour);
        }
    }

    fn caption(&self, words: &str, from: f32) {
        let alpha = self.risen(from, FADE_TICKS);
        self.canvas.fill(Rect::new(0.0, 163.0, PICTURE.x, 17.0), PALETTE.night[0].with_alpha(0.85 * alpha));
        self.canvas.text(
            words,
            vec2(PICTURE.x / 2.0, 168.0),
            Align::Centre,
            PALETTE.stone[4].with_alpha(alpha),
        );
    }

    /// From 0 to 1 over the `ticks` after `start`.
    fn risen(&self, start: f32, ticks: f32) -> f32 {
        ((self.time - start) / ticks).clamp(0.0, 1.0)
    }
}

/// The strip of a pack's own scene, and its line with the ticks to the nearer end of that line's time.
pub fn narration(canvas: Canvas, line: Option<(&str, f32)>) {
    const HEIGHT: f32 = 28.0;
    let Some((words, margin)) = line else { return };
    canvas.fill(Rect::new(0.0, PICTURE.y - HEIGHT, PICTURE.x, HEIGHT), PALETTE.night[0].with_alpha(0.85));
    let mut rows = wrap(words, PICTURE.x - 12.0);
    rows.truncate(2);
    let top = PICTURE.y - ((HEIGHT + rows.len() as f32 * line_height()) / 2.0).floor() + 2.0;
    let colour = PALETTE.stone[4].with_alpha((2.0 * margin / FADE_TICKS).min(1.0));
    for (row, index) in rows.iter().zip(0u8..) {
        canvas.text(
            row,
            vec2(PICTURE.x / 2.0, top + f32::from(index) * line_height()),
            Align::Centre,
            colour,
        );
    }
}

/// `turn` is clockwise from twelve.
fn on_dial(turn: f32, radius: f32) -> Vec2 {
    (DIAL + Vec2::from_angle(TAU * turn - PI / 2.0) * radius).round()
}
