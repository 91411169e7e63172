//! The wheel that carries platforms round a circular path. It is dim, since she passes through it.

use std::f32::consts::TAU;
use std::ops::Range;

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

use crate::sim::objects::{Kind, Object};
use crate::sim::{ObjectId, Stage};
use crate::view::art::{PALETTE, Sprite};
use crate::view::objects::Appearance;
use crate::view::objects::local_canvas::steps;
use crate::view::{Canvas, grown, pixel_length, pixel_rect, pixels, rect_at, rect_between};

const FEWEST_SPOKES: u32 = 6;
/// Pixels along the rim for each pair of braces.
const BAY: f32 = 16.0;
/// A smaller wheel has a single rim.
const SMALLEST_BRACED: f32 = 22.0;
/// A wheel of this radius or more is heavier, and has teeth.
const SMALLEST_TOOTHED: f32 = 64.0;

#[derive(Clone, Copy)]
pub struct Wheel {
    centre: Vec2,
    radius: f32,
    spokes: u32,
    /// The radius of the next wheel within it, at which its spokes begin.
    hollow: f32,
    /// There is a larger one round it.
    is_within: bool,
}

/// Platforms that go round together share a wheel, which is listed under the first of them.
pub fn all_in(stage: &Stage) -> FxHashMap<ObjectId, Wheel> {
    let mut wheels = FxHashMap::<_, (ObjectId, Wheel)>::default();
    for (id, object) in stage.objects() {
        if let Some(wheel) = Wheel::of(object) {
            let place = ((wheel.centre / 2.0).round().as_ivec2(), (wheel.radius / 2.0).round() as i32);
            wheels.entry((place, object.period())).or_insert((id, wheel)).1.spokes += 1;
        }
    }
    let mut wheels =
        Vec::from_iter(wheels.into_iter().map(|(((hub, size), _), it)| ((hub.to_array(), size), it)));
    wheels.sort_by_key(|(place, (id, _))| (*place, *id));
    for index in 1..wheels.len() {
        if let [(inner_place, (_, inner)), (outer_place, (_, outer))] = &mut wheels[index - 1..=index]
            && inner_place.0 == outer_place.0
            && inner_place.1 < outer_place.1
        {
            (inner.is_within, outer.hollow) = (true, inner.radius);
        }
    }
    let filled = |wheel: Wheel| Wheel { spokes: FEWEST_SPOKES.next_multiple_of(wheel.spokes), ..wheel };
    wheels.into_iter().map(|(_, (id, wheel))| (id, filled(wheel))).collect()
}

pub fn carries(object: &Object) -> bool {
    Wheel::of(object).is_some()
}

impl Wheel {
    fn of(object: &Object) -> Option<Self> {
        let has_wheel = matches!(object.kind, Kind::Platform(platform) if platform.has_wheel);
        let (centre, radius) = object.track.as_ref().filter(|_| has_wheel)?.circle()?;
        let centre = (pixel_rect(object.bounds).center() + pixels(centre)).round();
        Some(Self { centre, radius: pixel_length(radius).round(), spokes: 0, hollow: 0.0, is_within: false })
    }

    /// It turns with `rider`.
    pub fn draw(self, rider: &Appearance, canvas: Canvas) {
        let Self { centre, radius, spokes, hollow, is_within } = self;
        let angle = (rider.rect.center() - centre).to_angle();
        let at = |turns: f32, far: f32| centre + Vec2::from_angle(angle + TAU * turns) * far;
        let (dark, [shade, brass]) = (PALETTE.brick[0], [1, 2].map(|it| PALETTE.gold[it]));
        let bays = spokes * (TAU * radius / BAY / spokes as f32).round().max(1.0) as u32;
        let turns = |count: u32| (0..count).map(move |index| index as f32 / count as f32);
        let inner = radius - (radius * 0.22).clamp(7.0, 11.0).round();

        let is_braced = radius >= SMALLEST_BRACED && !is_within;
        if is_braced {
            for turn in turns(bays) {
                for side in [-0.5, 0.5] {
                    beam(at(turn, inner), at(turn + side / bays as f32, radius), 1.0, shade, canvas);
                }
            }
        }
        let is_toothed = radius >= SMALLEST_TOOTHED && !is_within;
        let weight = if is_toothed { 2.0 * (radius / SMALLEST_TOOTHED).floor().min(2.0) } else { 0.0 };
        for (width, colour) in [(4.0 + weight, dark), (2.0 + weight, shade)] {
            turns(spokes).for_each(|turn| beam(at(turn, hollow), at(turn, radius), width, colour, canvas));
        }
        for (width, reach, colour) in [(9.0, 9.0, dark), (7.0, 8.0, shade)].into_iter().filter(|_| is_toothed)
        {
            turns(bays)
                .for_each(|turn| beam(at(turn, radius), at(turn, radius + reach), width, colour, canvas));
        }
        if is_braced {
            self.hoop(inner, &[(1.0, dark), (2.0, shade), (1.0, dark)], canvas);
        }
        self.hoop(
            radius,
            &[(1.0, dark), (1.0 + weight / 2.0, brass), (2.0 + weight / 2.0, shade), (1.0, dark)],
            canvas,
        );
        let chase = rider.time as u32 / 24;
        for (index, turn) in (0..).zip(turns(bays)) {
            let (place, is_lit) =
                (at(turn + 0.5 / bays as f32, radius).round(), (index + chase).is_multiple_of(2));
            if grown(canvas.view, 2.0).contains(place) {
                canvas.sprite(Sprite::WheelLamp.frame(is_lit.into()), place);
            }
        }
        if hollow == 0.0 {
            canvas.sprite(Sprite::WheelHub.frame(0), centre);
        }
    }

    /// Rings of these widths and colours, from the outside in.
    fn hoop(self, radius: f32, rings: &[(f32, Color)], canvas: Canvas) {
        let view = canvas.view.offset(-self.centre);
        let mut outside = radius + rings.iter().map(|(width, _)| width).sum::<f32>() / 2.0;
        for (width, colour) in rings {
            let rows = steps(view.y.max(-outside), view.bottom().min(outside), 1.0);
            let chords_at = |row: i32| {
                let half_chord = |radius: f32| {
                    ((radius * radius - (row as f32 + 0.5).powi(2)).max(0.0).sqrt() + 0.5) as i32
                };
                [half_chord(outside - width), half_chord(outside)]
            };
            let runs = runs(rows, chords_at).flat_map(|(top, height, [near, far])| {
                [near, -far].map(|left| Rect::new(left as f32, top, (far - near) as f32, height))
            });
            let seen = runs.filter(|run| run.w > 0.0 && run.overlaps(&view));
            canvas.fill_all(seen.map(|run| run.offset(self.centre)), *colour);
            outside -= width;
        }
    }
}

/// A line stepped on the art's grid. Only the part in view costs anything.
fn beam(from: Vec2, to: Vec2, width: f32, colour: Color, canvas: Canvas) {
    let view = grown(canvas.view, width);
    if !rect_between(from, to).overlaps(&view) {
        return;
    }
    // Worked out as if it were nearer level than upright.
    let is_upright = (to.y - from.y).abs() > (to.x - from.x).abs();
    let turned = |point: Vec2| if is_upright { vec2(point.y, point.x) } else { point };
    let (from, to, view) = (turned(from), turned(to), rect_at(turned(view.point()), turned(view.size())));
    let slope = (to.y - from.y) / (to.x - from.x);
    // Counted from above the view, where a cast rounds as `floor` does, and far sooner.
    let top = view.y.floor() - 2.0;
    let row_at = |x: i32| (from.y - top + 0.5 + (x as f32 + 0.5 - from.x) * slope) as i32;
    let columns = steps(from.x.min(to.x).max(view.x), from.x.max(to.x).min(view.right()), 1.0);
    let runs = runs(columns, row_at).map(|(left, length, row)| (vec2(left, top + row as f32), length));
    let seen = runs.filter(|(at, _)| (view.y..view.bottom()).contains(&at.y));
    let lift = (width / 2.0).ceil() * Vec2::Y;
    canvas.fill_all(seen.map(|(at, length)| rect_at(turned(at - lift), turned(vec2(length, width)))), colour);
}

/// The start, length and value of each stretch of `steps` over which the value stays the same.
fn runs<T: Copy + PartialEq>(
    steps: Range<i32>,
    value_at: impl Fn(i32) -> T,
) -> impl Iterator<Item = (f32, f32, T)> {
    let (mut start, mut value) = (steps.start, value_at(steps.start));
    (steps.start + 1..=steps.end).filter_map(move |end| {
        let next = value_at(end);
        (end == steps.end || next != value).then(|| {
            let run = (start as f32, (end - start) as f32, value);
            (start, value) = (end, next);
            run
        })
    })
}
