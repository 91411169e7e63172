//! What the Lab shows: marks in the room, the judgement and its histogram, and the panel's arcs.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::{accent, plain};
use crate::analysis::lab::{Arcs, LabState, Station, Trajectory};
use crate::sim::Point;
use crate::text::text;
use crate::view::art::PALETTE;
use crate::view::text::{self, Align};
use crate::view::{Canvas, PICTURE, TILE_PIXELS, pixel_length, pixels};

const HEADER: f32 = 14.0;
/// To the station before, and to the one after.
const ARROWS: [Rect; 2] = [Rect::new(0.0, 0.0, 18.0, HEADER), Rect::new(104.0, 0.0, 18.0, HEADER)];
const BOARD: Rect = Rect::new(0.0, 136.0, 320.0, 44.0);
const CHART: Rect = Rect::new(167.0, 142.0, 144.0, 22.0);
const ARC_PANEL: Rect = Rect::new(194.0, 3.0, 124.0, 151.0);
const PLOT: Rect = Rect::new(203.0, 27.0, 106.0, 74.0);
/// A new judgement is white for this long.
const FRESH_TICKS: u32 = 6;

fn tone(is_hit: bool) -> Color {
    if is_hit { PALETTE.green[4] } else { PALETTE.dusk[4] }
}

/// 0 for the arrow to the station before, 1 for the other.
pub fn arrow_at(point: Vec2) -> Option<usize> {
    ARROWS.iter().position(|arrow| arrow.contains(point))
}

/// Whether `point` is on the header's prompt.
pub fn opens_panel(point: Vec2) -> bool {
    Rect::new(200.0, 0.0, 120.0, HEADER).contains(point)
}

pub fn header(canvas: Canvas, station: Station, pause: &str) {
    canvas.fill(Rect::new(0.0, 0.0, PICTURE.x, HEADER), PALETTE.night[0].with_alpha(0.8));
    for (arrow, letter) in ARROWS.iter().zip(["←", "→"]) {
        canvas.text(letter, vec2(arrow.center().x, 4.0), Align::Centre, accent());
    }
    canvas.text(&station.title(), vec2(ARROWS[1].right() / 2.0, 4.0), Align::Centre, PALETTE.gold[4]);
    for (index, other) in Station::ALL.into_iter().enumerate() {
        let colour = if other == station { accent() } else { PALETTE.stone[0] };
        canvas.fill(Rect::new(140.0 + 6.0 * index as f32, 5.0, 4.0, 4.0), colour);
    }
    canvas.text(
        &text!("lab-prompt-panel", control = pause),
        vec2(PICTURE.x - 4.0, 4.0),
        Align::Right,
        plain(),
    );
}

/// In the room: the height to aim for above `floor`, the ways out, and her last flight.
pub fn marks(world: Canvas, lab_state: &LabState, floor: Point, trail: &[Point]) {
    let (view, ground) = (world.view, pixels(floor).y);
    if let Some(target) = lab_state.station.target(lab_state.tuning()) {
        let [bottom, top] = [*target.start(), *target.end()].map(|up| ground - pixel_length(up));
        let (left, width) = (view.x + 112.0, 160.0);
        let shown = if top < view.y && bottom > view.y { bottom - 4.0 } else { top };
        world.fill(Rect::new(left, shown, width, bottom - shown), PALETTE.green[3].with_alpha(0.4));
        for y in [bottom, top] {
            (0..40).for_each(|dash| world.fill(Rect::new(left + 4.0 * dash as f32, y, 3.0, 1.0), tone(true)));
        }
    }
    for (letter, x) in [("←", view.x + 6.0), ("→", view.right() - 6.0)] {
        world.text(letter, vec2(x, ground - 12.0), Align::Centre, accent());
    }
    for feet in trail {
        world.pixel(pixels(*feet) - 0.5, PALETTE.gold[4].with_alpha(0.7));
    }
}

/// The last judgement, `age` ticks old, and the station's histogram.
pub fn board(canvas: Canvas, lab_state: &LabState, age: u32) {
    canvas.panel(BOARD);
    let (words, colour) = match &lab_state.judgement {
        Some(judgement) if age < FRESH_TICKS => (judgement.words.clone(), PALETTE.stone[4]),
        Some(judgement) if judgement.value.is_some() => (judgement.words.clone(), tone(judgement.is_hit)),
        Some(remark) => (remark.words.clone(), plain()),
        None => (text!("lab-no-attempt"), PALETTE.stone[2]),
    };
    for (row, line) in text::wrap(&words, CHART.x - 13.0).iter().enumerate() {
        canvas.text(line, vec2(9.0, CHART.y + 1.0 + 10.0 * row as f32), Align::Left, colour);
    }
    let measure = lab_state.station.measure();
    canvas.text(&measure, vec2(CHART.x - 8.0, CHART.bottom() + 3.0), Align::Right, PALETTE.stone[1]);
    chart(canvas, lab_state);
}

fn chart(canvas: Canvas, lab_state: &LabState) {
    let (axis, counts) = (lab_state.axis(), lab_state.histogram().cloned().unwrap_or_default());
    canvas.fill(CHART, PALETTE.night[0]);
    if let Some(shares) = axis.shaded() {
        let [left, right] = shares.map(|share| (CHART.x + share * CHART.w).round());
        canvas.fill(Rect { x: left, w: right - left, ..CHART }, PALETTE.green[1]);
        let [low, high] = axis.labels();
        let label = match (low, high) {
            (Some(low), Some(high)) if low == high => low,
            (Some(low), Some(high)) => text!("lab-window", low = low, high = high),
            (Some(low), None) => text!("lab-window-from", low = low),
            (None, high) => text!("lab-window-up-to", high = high.unwrap_or_default()),
        };
        let half = (text::width(&label) / 2.0).ceil();
        let x = ((left + right) / 2.0).round().min(CHART.right() - half).max(CHART.x + half);
        canvas.text(&label, vec2(x, CHART.bottom() + 3.0), Align::Centre, PALETTE.green[3]);
    }
    let bins = || counts.hits.iter().zip(&counts.misses);
    let tallest = bins().map(|(hits, misses)| hits + misses).fold(4, u32::max);
    let width = CHART.w / counts.hits.len() as f32;
    let latest =
        lab_state.judgement.as_ref().and_then(|judgement| judgement.value).map(|value| axis.bin_of(value));
    for (bin, (hits, misses)) in bins().enumerate() {
        let x = CHART.x + width * bin as f32;
        for (count, is_hit) in [(hits + misses, false), (*hits, true)] {
            let height = (count as f32 / tallest as f32 * (CHART.h - 2.0)).ceil();
            canvas.fill(Rect::new(x, CHART.bottom() - height, width - 1.0, height), tone(is_hit));
        }
        let base = if latest == Some(bin) { accent() } else { PALETTE.stone[0] };
        canvas.fill(Rect::new(x, CHART.bottom(), width - 1.0, 1.0), base);
    }
    if let (hits, all @ 1..) = counts.score() {
        canvas.text(
            &text!("lab-score", hits = hits, attempts = all),
            vec2(9.0, CHART.bottom() + 3.0),
            Align::Left,
            plain(),
        );
    }
}

/// Beside the panel: a tap, a full jump and both jumps, over the same under the standard tuning.
pub fn arcs(canvas: Canvas, lab_state: &LabState) {
    canvas.titled_panel(ARC_PANEL, &text!("lab-arcs-title"), PLOT.x - ARC_PANEL.x);
    let both = [(&lab_state.standard_arcs, PALETTE.blue[2]), (&lab_state.arcs, accent())];
    let sizes = both.iter().flat_map(|(arcs, _)| flights(arcs)).map(|flight| Vec2::from(flight.size()));
    let tile = ((PLOT.size() - 2.0) / sizes.fold(Vec2::ONE, Vec2::max)).min_element().min(TILE_PIXELS);
    grid(canvas, tile);
    let place =
        |feet: &Point| vec2(PLOT.x, PLOT.bottom() - 1.0) + (Vec2::from(feet.in_tiles()) * tile).round();
    for (arcs, colour) in both {
        for (flight, alpha) in flights(arcs).into_iter().zip([0.55, 0.55, 1.0]) {
            let points: Vec<Vec2> = [Point::ZERO].iter().chain(&flight.0).map(place).collect();
            let colour = Color::from_vec(PALETTE.night[0].to_vec().lerp(colour.to_vec(), alpha));
            points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], colour));
        }
    }
    let column = |x: f32, align: Align, colour: Color, lines: [String; 4]| {
        for (row, line) in lines.iter().enumerate() {
            canvas.text(line, vec2(x, PLOT.bottom() + 5.0 + 10.0 * row as f32), align, colour);
        }
    };
    column(
        PLOT.x,
        Align::Left,
        PALETTE.stone[2],
        [String::new(), text!("lab-arcs-height"), text!("lab-arcs-length"), text!("lab-arcs-time")],
    );
    for ((arcs, colour), (name, x)) in
        both.into_iter().zip([(text!("lab-arcs-standard"), 272.0), (text!("lab-arcs-tuned"), PLOT.right())])
    {
        let ([far, high], ticks) = (arcs.full.size(), arcs.full.0.len());
        column(x, Align::Right, colour, [name, format!("{high:.2}"), format!("{far:.2}"), ticks.to_string()]);
    }
}

fn flights(arcs: &Arcs) -> [&Trajectory; 3] {
    [&arcs.tap, &arcs.double, &arcs.full]
}

/// A line for each tile, while they are far enough apart to tell.
fn grid(canvas: Canvas, tile: f32) {
    canvas.fill(PLOT, PALETTE.night[0]);
    let lines = |length: f32| {
        let count = if tile < 3.0 { 0 } else { ((length - 1.0) / tile) as u32 };
        (1..=count).map(move |line| (line as f32 * tile).round())
    };
    lines(PLOT.w).for_each(|x| canvas.fill(Rect { x: PLOT.x + x, w: 1.0, ..PLOT }, PALETTE.night[2]));
    lines(PLOT.h)
        .for_each(|y| canvas.fill(Rect { y: PLOT.bottom() - 1.0 - y, h: 1.0, ..PLOT }, PALETTE.night[2]));
    canvas.fill(Rect { y: PLOT.bottom(), h: 1.0, ..PLOT }, PALETTE.stone[1]);
}
