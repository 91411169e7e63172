//! Widens a leg's windows by small seeded changes, keeping each that is no worse.

use std::ops::Range;

use fastrand::Rng;

use super::ground::Ground;
use super::leg::{GENEROUS, Leg, Task};
use crate::analysis::solver::Budget;
use crate::analysis::tolerance::{Edge, EdgeKind};
use crate::sim::Input;

/// How many changes are tried, as a multiple of the usual.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Usual = 1,
    /// For a leg that is about to become the route's narrowest.
    Great = 4,
    /// For one that is still narrow, and still the best to be had.
    Utmost = 10,
}

/// The best that can be made of `seeds`, each of which does the task.
pub async fn polish(
    seeds: &[Vec<Input>],
    task: Task<'_>,
    effort: Effort,
    ground: &mut Ground<'_>,
    random: &mut Rng,
    budget: &Budget,
) -> Option<Leg> {
    let mut legs = Vec::new();
    for seed in seeds {
        legs.extend(Leg::new(seed, task, None, ground).await);
    }
    legs.sort_by_key(|leg| leg.cost);
    legs.truncate(if effort == Effort::Great { 3 } else { 1 });
    let mut climbed = Vec::new();
    for leg in legs {
        climbed.push(climb(leg, task, effort, ground, random, budget).await);
    }
    climbed.into_iter().min_by_key(|leg| leg.cost)
}

async fn climb(
    mut leg: Leg,
    task: Task<'_>,
    effort: Effort,
    ground: &mut Ground<'_>,
    random: &mut Rng,
    budget: &Budget,
) -> Leg {
    let edges = leg.edges(task).len().min(30);
    let patience = (15 + 6 * edges) * effort as usize;
    let mut idle = 0;
    for _ in 0..6 * patience {
        idle += if leg.width == GENEROUS { 3 } else { 1 };
        if idle > patience || budget.is_out_of_time() {
            break;
        }
        let (mut inputs, edges, fixed) = (leg.inputs.clone(), leg.edges(task), task.from.tail.len());
        (0..1 + random.usize(..4) / 3).for_each(|_| change(&mut inputs, &edges, fixed, random));
        let is_muddled = inputs.iter().any(|it| it.holds(Input::LEFT) && it.holds(Input::RIGHT));
        if is_muddled || inputs == leg.inputs || !inputs.starts_with(&task.from.tail) {
            continue;
        }
        if let Some(better) = Leg::new(&inputs, task, Some(&leg), ground).await {
            idle = if better.cost + 4 < leg.cost { 0 } else { idle };
            leg = better;
        }
    }
    leg.assess(task, u32::MAX, true, ground).await;
    leg
}

/// One change at random, after the first `fixed` ticks if it can.
fn change(inputs: &mut Vec<Input>, edges: &[Edge], fixed: usize, random: &mut Rng) {
    let Some(edge) = random.choice(edges) else { return };
    let at = (edge.tick as usize - 1).min(inputs.len());
    let most = [2, 4, 9][random.usize(..3)];
    let (ticks, is_later) = (random.usize(1..=most), random.bool());
    let stretch = at..at
        + inputs[at..]
            .iter()
            .take_while(|it| it.holds(edge.button) == (edge.kind == EdgeKind::Press))
            .count();
    match random.usize(..16) {
        0..=3 => slide(inputs, edge.button, at..at, ticks, is_later),
        4..=6 => slide(inputs, edge.button, stretch, ticks, is_later),
        7 => slide(inputs, edge.button, at..usize::MAX, ticks, is_later),
        8 | 9 => slide(inputs, !Input::NONE, at..usize::MAX, ticks, is_later),
        // Do without this press, or this release.
        10 | 11 => {
            let like = if edge.kind == EdgeKind::Press { Input::NONE } else { edge.button };
            fill(inputs, edge.button, stretch, like);
        }
        // Another jump, or a longer hold.
        12 => {
            let from = at + random.usize(..20);
            fill(inputs, Input::JUMP, from..from + random.usize(10..22), Input::JUMP);
        }
        // Let go above the landing.
        13 => {
            let from = inputs.len().saturating_sub(random.usize(8..36));
            fill(inputs, Input::STEERING, from..usize::MAX, Input::NONE);
        }
        14 => fill(
            inputs,
            Input::STEERING,
            at..at + 2 * ticks,
            [Input::NONE, Input::LEFT, Input::RIGHT][random.usize(..3)],
        ),
        // Wait longer before setting off, or less long.
        _ => {
            let from = fixed.min(inputs.len());
            let waiting = inputs[from..].iter().take_while(|input| **input == Input::NONE).count();
            let wait = if is_later {
                waiting + 3 * ticks
            } else {
                waiting.saturating_sub(random.usize(1..=waiting + 1))
            };
            inputs.splice(from..from + waiting, vec![Input::NONE; wait]);
        }
    }
}

fn fill(inputs: &mut [Input], buttons: Input, range: Range<usize>, like: Input) {
    for input in inputs.iter_mut().take(range.end).skip(range.start) {
        *input = input.copying(buttons, like);
    }
}

/// Moves every edge of `buttons` from `range.start` to `range.end`, both included.
fn slide(inputs: &mut [Input], buttons: Input, range: Range<usize>, ticks: usize, is_later: bool) {
    let old = inputs.to_vec();
    for (at, input) in inputs.iter_mut().enumerate() {
        let source = if is_later && (range.start..range.end.saturating_add(ticks)).contains(&at) {
            at.saturating_sub(ticks).max(range.start.saturating_sub(1))
        } else if !is_later && (range.start.saturating_sub(ticks)..range.end).contains(&at) {
            (at + ticks).min(range.end).min(old.len() - 1)
        } else {
            at
        };
        *input = input.copying(buttons, old[source]);
    }
}
