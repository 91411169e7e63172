//! A playtest's report, drawn over the level: the same in a picture and in the game.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::heat::{self, Heat};
use super::marks::Trail;
use super::panels::tag;
use crate::analysis::playtest::Report;
use crate::analysis::playtest::players::Tally;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Input, Point, Stage, State, Tuning};
use crate::text::{clock_time, text};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align};
use crate::view::ui::plain;
use crate::view::{Canvas, TILE_PIXELS, grown, pixels, rect_at};

/// How much of the way to a trap or a blind death is drawn.
const APPROACH_TICKS: usize = 60;
/// In the pixels of the words: half the side of a finding's frame, and the legend's measures.
const FRAME: f32 = 6.0;
const MARGIN: f32 = 6.0;
const ROW: f32 = 13.0;
const SWATCH: f32 = 10.0;
const GAP: f32 = 12.0;

pub struct Findings {
    route: Option<Trail>,
    pins: Vec<Pin>,
    heat: Heat,
    /// Paragraphs of entries.
    legend: [Vec<Entry>; 3],
}

struct Pin {
    at: Vec2,
    /// Numbered as in the text of the report.
    name: String,
    colour: Color,
    way: Vec<Vec2>,
}

/// A swatch, if it has one, and its words.
type Entry = (Option<Color>, String);

fn fared(tally: &Tally) -> Entry {
    let (player, deaths) = (tally.skill.name, format!("{:.1}", tally.deaths()));
    let time = clock_time((tally.seconds().round() * f64::from(TICKS_PER_SECOND)) as u32);
    let time = time.split('.').next().unwrap_or_default();
    let words = match tally.gave_up() {
        true => text!("playtest-gave-up", player = player, deaths = deaths),
        false => text!("playtest-fared", player = player, deaths = deaths, time = time),
    };
    (None, words)
}

impl Findings {
    pub fn new(report: &Report, stage: &Stage, tuning: &Tuning) -> Self {
        let (of_route, of_traps, of_skips, of_blind) =
            (PALETTE.green[4], PALETTE.dusk[4], PALETTE.blue[3], PALETTE.ice[2]);
        let trail = |inputs: &[Input]| Trail::of(inputs, State::new(stage, tuning), stage, tuning);
        let approach = |inputs: &[Input], end: Point| {
            let mut way = trail(inputs).path;
            way.truncate(way.iter().position(|it| *it == pixels(end)).map_or(way.len(), |at| at + 1));
            way.split_off(way.len().saturating_sub(APPROACH_TICKS))
        };
        let pin = |feet: Point, name, colour, way| {
            let at =
                pixels(Point::new(feet.x, feet.y.min(stage.bounds.max.y))) - TILE_PIXELS * 0.75 * Vec2::Y;
            Pin { at, name, colour, way }
        };
        let skips = (1..).zip(&report.skips).map(|(number, skip): (u32, _)| {
            let passed = stage.restart_point(skip.checkpoints.first().copied());
            pin(
                skip.leaves_map.unwrap_or(passed),
                text!("playtest-skip", number = number),
                of_skips,
                trail(&skip.inputs).path,
            )
        });
        let traps = (1..).zip(&report.traps).map(|(number, trap): (u32, _)| {
            pin(trap.at, text!("playtest-trap", number = number), of_traps, approach(&trap.inputs, trap.at))
        });
        let blind = (1..).zip(&report.blind).map(|(number, death): (u32, _)| {
            pin(
                death.at,
                text!("playtest-blind", number = number),
                of_blind,
                approach(&death.inputs, death.at),
            )
        });
        let route = match &report.route {
            Some(route) => text!("route-found", time = clock_time(route.len() as u32)),
            None => text!("playtest-no-route"),
        };
        let counts = [
            (of_route, route),
            (of_traps, text!("playtest-traps", count = report.traps.len())),
            (of_skips, text!("playtest-skips", count = report.skips.len())),
            (of_blind, text!("playtest-blind-deaths", count = report.blind.len())),
        ];
        let doubt = (!report.unsettled.is_empty()).then(|| (None, text!("playtest-unsettled")));
        let steps =
            heat::STEPS.iter().enumerate().map(|(step, least)| (Some(heat::colour(step)), least.to_string()));
        let scale = std::iter::once((None, text!("playtest-heat"))).chain(steps);
        Self {
            route: report.route.as_deref().map(trail),
            pins: skips.chain(traps).chain(blind).collect(),
            heat: Heat::of(&report.players),
            legend: [
                counts.into_iter().map(|(colour, words)| (Some(colour), words)).chain(doubt).collect(),
                report.players.iter().map(fared).collect(),
                scale.filter(|_| !report.players.is_empty()).collect(),
            ],
        }
    }

    #[cfg(test)]
    pub fn names(&self) -> Vec<&str> {
        self.pins.iter().map(|pin| pin.name.as_str()).collect()
    }

    /// The top of the highest thing that it draws in the level.
    pub fn top(&self) -> Option<f32> {
        let ways = self.pins.iter().flat_map(|pin| pin.way.iter().chain([&pin.at]));
        ways.chain(self.route.iter().flat_map(|route| &route.path)).map(|point| point.y).reduce(f32::min)
    }

    /// `words` is the same surface as `world`, in the pixels of the names.
    pub fn draw(&self, world: Canvas, words: Canvas) {
        world.fill(world.view, PALETTE.night[0].with_alpha(0.3));
        self.heat.draw(world);
        self.route.iter().for_each(|route| route.draw(world, words.scale));
        self.pins.iter().for_each(|pin| world.stroke(&pin.way, words.scale, pin.colour));
        let mut taken: Vec<Rect> = Vec::new();
        for Pin { at, name, colour, .. } in self.pins.iter().filter(|pin| world.view.contains(pin.at)) {
            let at = (world.on_screen(*at) / words.scale).round();
            for (half, width, colour) in [(FRAME + 1.0, 4.0, PALETTE.night[0]), (FRAME, 2.0, *colour)] {
                for side in [vec2(2.0 * half, width), vec2(width, 2.0 * half)] {
                    words.fill(rect_at(at - half, side), colour);
                    words.fill(rect_at(at + half - side, side), colour);
                }
            }
            let size = vec2(text::width(name), 8.0);
            let mut place = rect_at(at - vec2(size.x / 2.0, FRAME + 6.0 + size.y).round(), size);
            while taken.iter().any(|other| grown(*other, 5.0).overlaps(&place)) {
                place.y -= 1.0;
            }
            taken.push(place);
            tag(words, name, place.point(), *colour);
        }
    }

    /// Each entry of the legend with its place, in a strip this wide.
    fn laid_out(&self, width: f32) -> Vec<(Vec2, &Entry)> {
        let (mut pen, mut placed) = (vec2(MARGIN, MARGIN - ROW), Vec::new());
        for paragraph in &self.legend {
            for (index, entry @ (swatch, words)) in paragraph.iter().enumerate() {
                let length = text::width(words) + swatch.map_or(0.0, |_| SWATCH);
                if index == 0 || pen.x + length > width - MARGIN {
                    pen = vec2(MARGIN, pen.y + ROW);
                }
                placed.push((pen, entry));
                pen.x += length + GAP;
            }
        }
        placed
    }

    pub fn legend_height(&self, width: f32) -> f32 {
        self.laid_out(width).last().map_or(0.0, |(at, _)| at.y + ROW)
    }

    /// Across the canvas, from `top` down.
    pub fn draw_legend(&self, words: Canvas, top: f32) {
        let strip = Rect::new(0.0, top, words.view.w, self.legend_height(words.view.w));
        words.fill(strip, PALETTE.night[0].with_alpha(0.88));
        for (at, (swatch, entry)) in self.laid_out(words.view.w) {
            let at = at + top * Vec2::Y;
            swatch.inspect(|colour| words.fill(rect_at(at, Vec2::splat(7.0)), *colour));
            words.text(entry, at + swatch.map_or(0.0, |_| SWATCH) * Vec2::X, Align::Left, plain());
        }
    }
}
