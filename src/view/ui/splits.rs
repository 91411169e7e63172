//! The timer and its splits, down from the top left corner. Signs and marks say all that the colours do.

use macroquad::prelude::Color;

use super::hud;
use crate::replay::Attempt;
use crate::text::{Icon, clock_time, signed_time, text};
use crate::timing::{Lap, Scope, Stopwatch};
use crate::view::Canvas;
use crate::view::art::PALETTE;
use crate::view::text::Align;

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
        let behind =
            watch.laps.last().and_then(|lap| lap.behind).map(|ticks| format!("  {}", signed_time(ticks)));
        let time = clock_time(watch.ticks) + &behind.unwrap_or_default();
        let words = match watch.plan.scope {
            Scope::Level => text!("stopwatch-level", time = time),
            Scope::Chapter => text!("stopwatch-chapter", time = time),
            Scope::Game => text!("stopwatch-game", time = time),
        };
        lines.push((words, watch.laps.last().map_or(PALETTE.stone[4], colour)));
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
            None if watch.ticks < SHOWN_TICKS => {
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
