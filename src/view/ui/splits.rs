//! The timer and its splits, down from the top left corner. Signs and marks say all that the colours do.

use macroquad::prelude::Color;

use super::hud;
use crate::menu::symbols::icon;
use crate::replay::Attempt;
use crate::text::{clock_time, signed_time};
use crate::timing::{Lap, Stopwatch};
use crate::view::Canvas;
use crate::view::art::PALETTE;
use crate::view::text::Align;

/// How long a split stays in view, as do the times to beat at the start.
const SHOWN_TICKS: u32 = 180;

pub fn gold_mark(is_gold: bool) -> String {
    if is_gold { format!("{} ", icon("medal.gold")) } else { String::new() }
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
    let mark = icon(if attempt.assists.is_empty() { "icon.clock" } else { "icon.assist" });
    let mut lines = vec![(format!("{mark} {}", clock_time(attempt.state.tick)), PALETTE.stone[4])];
    if let Some(watch) = marathon {
        let behind =
            watch.laps.last().and_then(|lap| lap.behind).map(|ticks| format!("  {}", signed_time(ticks)));
        let words =
            format!("{:?} {}{}", watch.plan.scope, clock_time(watch.ticks), behind.unwrap_or_default());
        lines.push((words, watch.laps.last().map_or(PALETTE.stone[4], colour)));
    }
    if let Some(watch) = level {
        match watch.laps.last() {
            Some(lap) if watch.ticks - lap.split.ticks < SHOWN_TICKS => {
                let time = lap.behind.map_or_else(|| clock_time(lap.split.ticks), signed_time);
                let name = &watch.rival.stops[lap.split.stop - 1];
                lines.push((format!("{}{name}  {time}", gold_mark(lap.is_gold)), colour(lap)));
            }
            None if watch.ticks < SHOWN_TICKS => {
                let rival = &marathon.unwrap_or(watch).rival;
                let times = [("Best", rival.best_ticks()), ("Sum of best", rival.sum_of_best())];
                lines.extend(times.iter().filter_map(|(label, ticks)| {
                    Some((format!("{label} {}", clock_time((*ticks)?)), PALETTE.stone[3]))
                }));
            }
            _ => {}
        }
    }
    for ((words, colour), row) in lines.iter().zip(0..) {
        hud::tinted_tab(canvas, words, Align::Left, row, *colour);
    }
}
