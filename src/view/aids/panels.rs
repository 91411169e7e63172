//! The tools' words and figures, in small print at the edges of the picture.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::backing;
use crate::sim::{Input, Phase, State, Tuning};
use crate::text::{clock_time, text};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align, line_height};
use crate::view::ui::{accent, plain};
use crate::view::{Canvas, PICTURE, grown, rect_at};

const MARGIN: f32 = 6.0;
/// The replay's bar, in the picture's pixels. The other panels stay above it.
pub const TIMELINE: Rect = Rect::new(4.0, PICTURE.y - 5.0, PICTURE.x - 8.0, 2.0);
const MOST_PROBLEM_LINES: usize = 8;

/// The bottom of the panels, in small print.
fn floor(screen: Canvas) -> f32 {
    ((TIMELINE.y - 4.0) * screen.scale / screen.small_print().scale).floor()
}

/// A line in the bottom right corner. `row` counts up from 0.
pub fn status(screen: Canvas, words: &str, row: u8) {
    let (canvas, size) = (screen.small_print(), vec2(text::width(words), 8.0));
    let corner = vec2(canvas.view.w - MARGIN, floor(screen) - 15.0 * f32::from(row)) - size;
    backing(canvas, rect_at(corner, size));
    canvas.text(words, corner, Align::Left, PALETTE.stone[4]);
}

/// A few words with their top left at `at`, or as near to it as keeps them on `canvas`.
pub fn tag(canvas: Canvas, words: &str, at: Vec2, colour: Color) {
    let size = vec2(text::width(words), 8.0);
    let corner = at.min(canvas.view.size() - size - 3.0).max(Vec2::splat(3.0));
    backing(canvas, rect_at(corner, size));
    canvas.text(words, corner, Align::Left, colour);
}

pub fn errors(screen: Canvas, heading: &str, errors: &[String]) {
    problems(screen, heading, errors, PALETTE.crimson[3]);
}

pub fn warnings(screen: Canvas, heading: &str, warnings: &[String]) {
    problems(screen, heading, warnings, accent());
}

fn problems(screen: Canvas, heading: &str, problems: &[String], colour: Color) {
    let canvas = screen.small_print();
    let wrapped = problems.iter().flat_map(|problem| text::wrap(problem, canvas.view.w - 2.0 * MARGIN));
    let mut lines: Vec<String> = wrapped.take(MOST_PROBLEM_LINES + 1).collect();
    if let Some(last) = lines.get_mut(MOST_PROBLEM_LINES) {
        *last = text!("problems-more");
    }
    let height = (lines.len() + 1) as f32 * line_height() + MARGIN + 2.0;
    // Opaque, since the level's name and the timer lie beneath.
    canvas.fill(Rect { h: height, ..canvas.view }, PALETTE.night[0]);
    canvas.fill(Rect { y: height, h: 1.0, ..canvas.view }, colour);
    canvas.text(heading, Vec2::splat(MARGIN), Align::Left, colour);
    canvas.lines(&lines, vec2(MARGIN, MARGIN + line_height()), Align::Left, plain());
}

/// Controls beside what they do, in the middle of the picture.
pub fn keys(screen: Canvas, rows: &[(String, &str)]) {
    let canvas = screen.small_print();
    let widest = |width: fn(&(String, &str)) -> f32| rows.iter().map(width).fold(0.0, f32::max);
    let (left, right) = (widest(|row| text::width(&row.0)), widest(|row| text::width(row.1)));
    let pitch = ((canvas.view.h - 20.0) / rows.len() as f32).floor().min(15.0);
    let size = vec2(left + 8.0 + right, pitch * rows.len() as f32 - 4.0);
    let corner = ((canvas.view.size() - size) / 2.0).round();
    canvas.panel(grown(rect_at(corner, size), 12.0));
    for ((keys, deed), row) in rows.iter().zip(0u8..) {
        let at = corner + vec2(left, pitch * f32::from(row));
        canvas.text(keys, at, Align::Right, accent());
        canvas.text(deed, at + 8.0 * Vec2::X, Align::Left, plain());
    }
}

/// Her figures, and the buttons held on each of the last ticks, on the left. `her_feet` is in the picture.
pub fn readout(screen: Canvas, her_feet: Vec2, state: &State, tuning: &Tuning, inputs: &[Input]) {
    const WIDTH: f32 = 128.0;
    const LANES: [(Input, &str); 5] =
        [(Input::LEFT, "L"), (Input::RIGHT, "R"), (Input::UP, "U"), (Input::DOWN, "D"), (Input::JUMP, "J")];
    const LANE: f32 = 9.0;
    let (canvas, player, [x, y]) = (screen.small_print(), &state.player, state.player.feet.in_tiles());
    let buffer = player.buffered.map_or("-".into(), |age| age.to_string());
    let phase = match player.phase {
        Phase::Ground => text!("readout-ground"),
        Phase::Rise => text!("readout-rise"),
        Phase::Fall => text!("readout-fall"),
        Phase::Dead => text!("readout-dead"),
        Phase::Done => text!("readout-done"),
    };
    let rows = [
        [text!("readout-tick"), state.tick.to_string(), clock_time(state.tick)],
        [text!("readout-position"), format!("{x:.3}"), format!("{y:.3}")],
        [text!("readout-speed"), format!("{:.2}", player.vx()), format!("{:.2}", player.vy)],
        [phase, String::new(), text!("readout-air-jumps", count = player.air_jumps)],
        [
            text!("readout-coyote", ticks = player.coyote, most = tuning.coyote_ticks),
            String::new(),
            text!("readout-buffer", ticks = buffer, most = tuning.buffer_ticks),
        ],
    ];
    let lanes_top = rows.len() as f32 * line_height() + 1.0;
    let size = vec2(WIDTH, lanes_top + LANES.len() as f32 * LANE - 1.0);
    // It moves up rather than hide her.
    let feet = her_feet * canvas.view.size() / PICTURE;
    let is_in_the_way = feet.x < WIDTH + 6.0 * MARGIN && feet.y > canvas.view.h / 2.0;
    let corner =
        vec2(MARGIN, if is_in_the_way { canvas.view.h / 6.0 } else { floor(screen) - size.y }.round());
    backing(canvas, rect_at(corner, size));
    for ([name, first, second], row) in rows.iter().zip(0u8..) {
        let at = |x: f32| corner + vec2(x, f32::from(row) * line_height());
        canvas.text(name, at(0.0), Align::Left, plain());
        canvas.text(first, at(WIDTH - 54.0), Align::Right, PALETTE.stone[4]);
        canvas.text(
            second,
            at(WIDTH),
            Align::Right,
            if first.is_empty() { plain() } else { PALETTE.stone[4] },
        );
    }
    for ((button, letter), lane) in LANES.into_iter().zip(0u8..) {
        let (at, length) = (corner + vec2(0.0, lanes_top + f32::from(lane) * LANE), WIDTH - 9.0);
        let colour = if state.controls.held.holds(button) { accent() } else { PALETTE.stone[1] };
        canvas.text(letter, at + (WIDTH - 5.0) * Vec2::X, Align::Left, colour);
        canvas.fill(rect_at(at + Vec2::Y, vec2(length, 5.0)), PALETTE.night[2]);
        for (_, age) in inputs.iter().rev().zip(1..=length as u8).filter(|(input, _)| input.holds(button)) {
            canvas.fill(rect_at(at + vec2(length - f32::from(age), 1.0), vec2(1.0, 5.0)), accent());
        }
    }
}

/// Shares of a replay's length.
#[derive(Default)]
pub struct Marks {
    pub checkpoints: Vec<f32>,
    pub deaths: Vec<f32>,
    /// Where each but the first begins.
    pub levels: Vec<f32>,
    pub stops: Vec<f32>,
}

pub fn timeline(screen: Canvas, now: f32, Marks { checkpoints, deaths, levels, stops }: &Marks) {
    let mark = |share: f32, reach: f32, colour: Color| {
        let line = Rect {
            x: TIMELINE.x + share * TIMELINE.w - 0.5,
            y: TIMELINE.y - reach,
            w: 1.0,
            h: TIMELINE.h + 2.0 * reach,
        };
        screen.fill(line, colour);
    };
    screen.fill(Rect::new(0.0, TIMELINE.y - 2.0, PICTURE.x, PICTURE.y), PALETTE.night[0].with_alpha(0.82));
    screen.fill(TIMELINE, PALETTE.stone[0]);
    screen.fill(Rect { w: TIMELINE.w * now, ..TIMELINE }, PALETTE.gold[2]);
    checkpoints.iter().for_each(|share| mark(*share, 0.5, PALETTE.ice[2]));
    deaths.iter().for_each(|share| mark(*share, 0.5, PALETTE.crimson[2]));
    levels.iter().for_each(|share| mark(*share, 0.0, PALETTE.night[0]));
    stops.iter().for_each(|share| mark(*share, 1.5, PALETTE.flame[1]));
    mark(now, 1.5, PALETTE.stone[4]);
}
