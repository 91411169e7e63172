//! What is told of the chosen input, above a timeline of the buttons round it.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::mark;
use crate::analysis::study::{Grade, Study, input_name, verdict};
use crate::analysis::tolerance::{Combination, EdgeKind, EdgeReport};
use crate::sim::Input;
use crate::text::{clock_time, text};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align};
use crate::view::ui::{accent, plain};
use crate::view::{Canvas, PICTURE, rect_at};

pub(super) const FRAME: Rect = Rect::new(0.0, 114.0, 320.0, 66.0);
const LANES: Rect = Rect::new(18.0, 145.0, 292.0, 27.0);
const LANE: f32 = 9.0;
const TICK_WIDTH: f32 = 2.0;
pub(super) const BAR: f32 = 14.0;
/// Buttons that are seldom held together share a lane.
const ROWS: [(&str, [Input; 2]); 3] =
    [("J", [Input::JUMP; 2]), ("→", [Input::RIGHT, Input::UP]), ("←", [Input::LEFT, Input::DOWN])];

pub struct Panel<'a> {
    pub study: &'a Study,
    pub chosen: usize,
    /// The one in the middle of the timeline.
    pub tick: f32,
}

impl Panel<'_> {
    /// The part of the picture in which the level shows.
    pub const OPENING: Rect = Rect::new(0.0, BAR, PICTURE.x, FRAME.y - BAR);

    pub fn draw(&self, screen: Canvas, prompts: &str) {
        let (inputs, chosen) = (&self.study.report.edges, self.chosen);
        let (input, left, right) = (&inputs[chosen], FRAME.x + 10.0, FRAME.right() - 10.0);
        let rank = self.study.ranking.iter().position(|index| *index == chosen).unwrap_or(0) + 1;
        bar(screen);
        screen.text(prompts, vec2(PICTURE.x - 4.0, 3.0), Align::Right, PALETTE.stone[2]);
        screen.text(
            &text!("input-place", number = chosen + 1, count = inputs.len()),
            vec2(4.0, 3.0),
            Align::Left,
            plain(),
        );
        screen.panel(FRAME);

        let (top, next) = (FRAME.y + 8.0, FRAME.y + 19.0);
        mark(screen, input, vec2(left + 3.5, top + 3.5));
        screen.text(&verdict(input), vec2(left + 11.0, top), Align::Left, PALETTE.stone[4]);
        let grade = text!("input-rank", grade = Grade::of(input).label(), rank = rank);
        screen.text(&grade, vec2(right, top), Align::Right, PALETTE.stone[2]);
        let name = text!("input-at", input = input_name(input), time = clock_time(input.edge.tick));
        screen.text(&name, vec2(left, next), Align::Left, plain());
        let combination = input
            .combination
            .map(|Combination { window, .. }| text!("input-combination", early = -window.0, late = window.1));
        let rules =
            Vec::from_iter(combination.into_iter().chain(input.forgiveness.iter().map(|rule| rule.label())))
                .join(", ");
        let rule = text::shortened(&rules, right - left - text::width(&name) - 6.0);
        screen.text(&rule, vec2(right, next), Align::Right, accent());
        self.timeline(screen);
    }

    fn x_of(&self, tick: f32) -> f32 {
        LANES.center().x + (tick - self.tick) * TICK_WIDTH
    }

    /// Jump has the first lane. The others go to the buttons that are used nearest to the chosen input.
    fn lanes(&self) -> [(&'static str, Input); 3] {
        let (inputs, now) = (&self.study.report.edges, self.study.report.edges[self.chosen].edge);
        ROWS.map(|(label, pair)| {
            let sharers = inputs.iter().map(|it| it.edge).filter(|it| pair.contains(&it.button));
            let nearest = sharers.min_by_key(|it| (it.tick.abs_diff(now.tick), it.button != now.button));
            match nearest.map_or(pair[0], |it| it.button) {
                Input::UP => ("↑", Input::UP),
                Input::DOWN => ("↓", Input::DOWN),
                button => (label, button),
            }
        })
    }

    /// Each input that is in view on the timeline, with its place in the list and in the picture.
    pub fn marks(&self) -> impl Iterator<Item = (usize, &EdgeReport, Vec2)> {
        let lanes = self.lanes();
        self.study.report.edges.iter().enumerate().filter_map(move |(index, input)| {
            let lane = lanes.iter().position(|(_, button)| *button == input.edge.button)?;
            let at = vec2(self.x_of(input.edge.tick as f32), LANES.y + (lane as f32 + 0.5) * LANE);
            (LANES.x + 3.0..LANES.right() - 3.0).contains(&at.x).then_some((index, input, at))
        })
    }

    fn timeline(&self, screen: Canvas) {
        let span = |from: f32, to: f32, y: f32, height: f32, colour| {
            let [left, right] = [from, to].map(|tick| self.x_of(tick).clamp(LANES.x, LANES.right()));
            if right > left {
                screen.fill(Rect::new(left, y, right - left, height), colour);
            }
        };
        screen.fill(LANES, PALETTE.night[0]);
        for (lane, (label, button)) in self.lanes().into_iter().enumerate() {
            let y = LANES.y + lane as f32 * LANE;
            screen.text(label, vec2(LANES.x - 5.0, y + 1.0), Align::Centre, PALETTE.stone[2]);
            for hold in self.study.lanes.iter().filter(|it| it.0 == button).flat_map(|it| &it.1) {
                span(hold.start as f32, hold.end as f32, y + 2.0, 5.0, PALETTE.night[3]);
            }
        }
        for (index, input, at) in self.marks() {
            let Some(window) = input.section.filter(|_| !input.fatal) else { continue };
            let (tick, colour) = (input.edge.tick as f32, Grade::of(input).colour(&PALETTE));
            let (y, height) = match input.edge.kind {
                _ if index == self.chosen => (-3.5, 7.0),
                EdgeKind::Press => (-2.5, 1.0),
                EdgeKind::Release => (1.5, 1.0),
            };
            span(tick + window.0 as f32 - 0.5, tick + window.1 as f32 + 0.5, at.y + y, height, colour);
        }
        self.marks().filter(|it| it.0 != self.chosen).for_each(|(_, input, at)| mark(screen, input, at));
        let now = self.study.report.edges[self.chosen].edge.tick as f32;
        span(now - 0.25, now + 0.25, LANES.y, LANES.h, PALETTE.stone[4]);
    }
}

pub(super) fn bar(screen: Canvas) {
    screen.fill(Rect::new(0.0, 0.0, PICTURE.x, BAR), PALETTE.night[0].with_alpha(0.85));
}

/// In place of the panel, while there is nothing to show. `progress` is from 0 to 1.
pub fn notice(screen: Canvas, words: &str, progress: Option<f32>, prompts: &str) {
    let mut lines = text::wrap(words, 220.0);
    lines.extend(progress.map(|_| String::new()));
    lines.push(prompts.into());
    let size = vec2(250.0, 22.0 + lines.len() as f32 * text::line_height());
    let frame = rect_at(((PICTURE - size) / 2.0).floor(), size);
    screen.panel(frame);
    for (row, line) in lines.iter().enumerate() {
        let gap = if row + 1 == lines.len() { 14.0 } else { 10.0 };
        let at = vec2(PICTURE.x / 2.0, frame.y + gap + row as f32 * text::line_height());
        screen.text(line, at, Align::Centre, plain());
        if let Some(share) = progress.filter(|_| row + 2 == lines.len()) {
            let gauge = Rect::new(at.x - 80.0, at.y + 3.0, 160.0, 3.0);
            screen.fill(gauge, PALETTE.stone[0]);
            screen.fill(Rect { w: gauge.w * share.min(1.0), ..gauge }, accent());
        }
    }
}
