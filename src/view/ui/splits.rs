//! The timer and its splits, down from the top left corner. Signs and marks say all that the colours do.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::hud;
use crate::menu::RunTable;
use crate::replay::Attempt;
use crate::text::{Icon, clock_time, signed_time, text};
use crate::timing::{COUNT_IN_BEAT, Category, Lap, Marathon, Scope, Stopwatch};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align};
use crate::view::{Canvas, PICTURE};

/// How long a split stays in view, as do the times to beat at the start.
const SHOWN_TICKS: u32 = 180;

pub fn gold_mark(is_gold: bool) -> String {
    if is_gold { format!("{} ", Icon::GoldMedal) } else { String::new() }
}

fn colour(lap: &Lap) -> Color {
    match lap.behind {
        _ if lap.is_gold => PALETTE.gold[3],
        Some(..=-1) => PALETTE.green[3],
        Some(1..) => PALETTE.crimson[3],
        _ => PALETTE.stone[4],
    }
}

pub fn draw(canvas: Canvas, attempt: &Attempt, level: Option<&Stopwatch>, marathon: Option<&Stopwatch>) {
    let mark = if attempt.is_assisted() { Icon::Assist } else { Icon::Clock };
    let mut lines = vec![(format!("{mark} {}", clock_time(attempt.state.tick)), PALETTE.stone[4])];
    if let Some(watch) = marathon {
        let time = clock_time(watch.ticks);
        let words = match watch.plan.scope {
            Scope::Level => text!("stopwatch-level", time = time),
            Scope::Chapter => text!("stopwatch-chapter", time = time),
            Scope::Game => text!("stopwatch-game", time = time),
        };
        lines.push((words, PALETTE.stone[4]));
        // On a line of its own, which leaves room for the level's name.
        let gap = |lap: &Lap| Some((gold_mark(lap.is_gold) + &signed_time(lap.behind?), colour(lap)));
        lines.extend(watch.laps.last().and_then(gap));
    }
    if let Some(watch) = level {
        match watch.laps.last() {
            Some(lap) if watch.ticks - lap.split.ticks < SHOWN_TICKS => {
                let time = lap.behind.map_or_else(|| clock_time(lap.split.ticks), signed_time);
                let name = if lap.split.stop == watch.rival.stops.len() {
                    text!("stopwatch-exit")
                } else {
                    text!("stopwatch-lantern", number = lap.split.stop)
                };
                lines.push((format!("{}{name}  {time}", gold_mark(lap.is_gold)), colour(lap)));
            }
            None if marathon.unwrap_or(watch).ticks < SHOWN_TICKS => {
                let rival = &marathon.unwrap_or(watch).rival;
                let times = [
                    rival.best_ticks().map(|ticks| text!("stopwatch-best", time = clock_time(ticks))),
                    rival.sum_of_best().map(|ticks| text!("stopwatch-sum-of-best", time = clock_time(ticks))),
                ];
                lines.extend(times.into_iter().flatten().map(|words| (words, PALETTE.stone[3])));
            }
            _ => {}
        }
    }
    for ((words, colour), row) in lines.iter().zip(0..) {
        hud::tinted_tab(canvas, words, Align::Left, row, *colour);
    }
}

/// In the top right corner. False if she is playing in no category, and so nothing is shown.
pub fn name_category(canvas: Canvas, chosen: Category, watch: Option<&Stopwatch>) -> bool {
    match watch.and_then(|watch| watch.broken) {
        Some(broken) => {
            let words = text!("category-broken", category = broken.name());
            hud::tinted_tab(canvas, &words, Align::Right, 0, PALETTE.crimson[3])
        }
        None if chosen == Category::Any => return false,
        None => hud::tinted_tab(canvas, &chosen.label(), Align::Right, 0, PALETTE.gold[3]),
    }
    true
}

/// Three, two, one, and a word as the clock starts. `reset` is the control that resets the run, if there is one.
pub fn count_in(canvas: Canvas, marathon: &Marathon, reset: Option<String>) {
    let (words, colour, age) = match (marathon.count_in, marathon.watch.ticks) {
        (0, COUNT_IN_BEAT..) => return,
        (0, ticks) => (text!("run-go"), PALETTE.green[4], ticks),
        (left, _) => (
            left.div_ceil(COUNT_IN_BEAT).to_string(),
            PALETTE.gold[4],
            left.next_multiple_of(COUNT_IN_BEAT) - left,
        ),
    };
    // Each lands large, and fades as the next is due.
    let zoom = if age < 3 { 5.0 } else { 4.0 };
    let alpha = ((COUNT_IN_BEAT - age) as f32 / 10.0).min(1.0);
    let corner = (vec2(PICTURE.x / 2.0, 72.0) - vec2(text::width(&words), 7.0) * zoom / 2.0).round();
    for (x, y) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 2.0), (1.0, 2.0)] {
        canvas.lettering(&words, corner + vec2(x, y), zoom, 0.0, PALETTE.night[0].with_alpha(alpha * alpha));
    }
    canvas.lettering(&words, corner, zoom, 0.0, colour.with_alpha(alpha));
    if let Some(key) = reset.filter(|_| marathon.count_in > 0) {
        hud::tinted_tab(canvas, &text!("reset-hold", key = key), Align::Centre, 12, PALETTE.stone[3]);
    }
}

/// Beside a run's results. Its lines come in one by one, as the page's `age` goes up.
pub fn table(canvas: Canvas, RunTable { title, laps, remarks }: &RunTable, rect: Rect, age: u32) {
    const PADDING: f32 = 9.0;
    let (left, inner) = (rect.x + PADDING, rect.w - 2.0 * PADDING);
    canvas.titled_panel(rect, &text::shortened(title, inner), PADDING);
    let times = laps.last().map_or(0.0, |(_, lap)| text::width(&clock_time(lap.split.ticks))) + 6.0;
    for ((name, lap), row) in laps.iter().zip(0..=age) {
        let at = vec2(left, rect.y + 23.0 + row as f32 * text::line_height());
        let gap = gold_mark(lap.is_gold) + &lap.behind.map(signed_time).unwrap_or_default();
        let room = inner - times - text::width(&gap) - 4.0;
        canvas.text(&text::shortened(name, room), at, Align::Left, PALETTE.stone[2]);
        canvas.text(&gap, at + (inner - times) * Vec2::X, Align::Right, colour(lap));
        canvas.text(&clock_time(lap.split.ticks), at + inner * Vec2::X, Align::Right, PALETTE.stone[4]);
    }
    let top = rect.bottom() - 6.0 - remarks.len() as f32 * text::line_height();
    canvas.fill(Rect::new(left, top - 4.0, inner, 1.0), PALETTE.gold[0]);
    canvas.figures(remarks, vec2(left, top), inner);
}
