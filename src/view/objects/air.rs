//! Moving air: a fan's updraft and the wind.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Look;
use super::pen::{Pen, steps};
use crate::sim::objects::wind::{WARNING_TICKS, Weather, Wind};
use crate::sim::{Direction, Point};
use crate::view::art::{PALETTE, sprite};
use crate::view::{Canvas, grown, pixels, rect_at, scatter};

const FAN_HEIGHT: f32 = 7.0;
const ROTOR_WIDTH: f32 = 20.0;
const WHIRL_RADIUS: f32 = 5.0;
/// How long a gust's streaks take to fade.
const LULL_TICKS: f32 = 10.0;

/// One depth of streaks, flying toward a pen's top.
#[derive(Clone, Copy)]
struct Stream {
    /// Each cell of this size holds one.
    cell: Vec2,
    /// Pixels a tick.
    speed: f32,
    length: f32,
    alpha: f32,
    /// A sprite to draw in place of a streak.
    shape: Option<&'static str>,
}

impl Stream {
    const fn new(cell: [f32; 2], speed: f32, length: f32, alpha: f32) -> Self {
        Self { cell: Vec2::from_array(cell), speed, length, alpha, shape: None }
    }

    fn draw(self, look: &Look, pen: Pen) {
        self.draw_within(look, pen, |_| true);
    }

    fn draw_within(self, look: &Look, pen: Pen, is_allowed: impl Fn(Vec2) -> bool) {
        if self.alpha <= 0.0 {
            return;
        }
        let (pen, view) = (pen.faded(self.alpha), pen.view);
        for lane in steps(view.x, view.right(), self.cell.x) {
            let random = |place: i32, salt: i32| scatter(&[look.seed, lane, place, salt, self.cell.y as i32]);
            let gone = look.time * self.speed * (0.8 + 0.4 * random(0, 0)) + random(0, 1) * self.cell.y;
            for place in steps(view.y + gone - self.length, view.bottom() + gone, self.cell.y) {
                let head = (vec2(lane as f32 + random(place, 2), place as f32 + random(place, 3))
                    * self.cell)
                    .floor()
                    - Vec2::Y * gone;
                if !is_allowed(head) || !is_inside(look, pen.in_level(head)) {
                    continue;
                }
                if let Some(name) = self.shape {
                    pen.sprite(sprite(name).looping(look.time as u32), head.round());
                    continue;
                }
                let length = (self.length * (0.5 + 0.5 * random(place, 4))).ceil();
                pen.fill(rect_at(head, vec2(1.0, length)), PALETTE.ice[3].with_alpha(0.45));
                pen.fill(rect_at(head, vec2(1.0, (length / 3.0).ceil())), PALETTE.stone[4]);
            }
        }
    }
}

fn is_inside(look: &Look, point: Vec2) -> bool {
    let point = point - look.rect.point();
    let column = &look.strips[look.strips.partition_point(|strip| strip.right() <= point.x)..];
    look.strips.is_empty()
        || column.iter().take_while(|strip| strip.x <= point.x).any(|strip| strip.contains(point))
}

fn wash(look: &Look, canvas: Canvas, alpha: f32) {
    let (pen, colour) = (Pen::new(canvas), PALETTE.ice[2].with_alpha(alpha));
    if look.strips.is_empty() {
        pen.fill(look.rect, colour);
    }
    look.strips.iter().for_each(|strip| pen.fill(strip.offset(look.rect.point()), colour));
}

pub fn draw_updraft(look: &Look, canvas: Canvas) {
    let (pen, size) = Pen::over(canvas, look.rect, Direction::Up);
    let (pen, lift) = (pen.clipped(rect_at(Vec2::ZERO, size)), look.excitement);
    wash(look, canvas, 0.08 + 0.1 * lift);
    if look.strips.is_empty() {
        let (side, pen) = (sprite("fan.side").frame(0).source, pen.faded(0.35 + 0.35 * lift));
        for x in [0.0, size.x - 1.0] {
            pen.repeat(side, Rect::new(x, 0.0, 1.0, size.y), vec2(x, -(look.time * 0.75 % side.h).floor()));
        }
    }
    Stream::new([6.0, 40.0], 1.1, 10.0, 0.45).draw(look, pen);
    // Whirls hint at the spin. They keep clear of the sides, which would cut them.
    let middle = Rect::new(WHIRL_RADIUS, 0.0, size.x - 2.0 * WHIRL_RADIUS, size.y);
    let whirls = Stream { shape: Some("fan.whirl"), ..Stream::new([14.0, 36.0], 0.6, 8.0, 0.6) };
    whirls.draw_within(look, pen, |head| middle.contains(head + Vec2::Y * 8.0));
    Stream::new([5.0, 52.0], 3.0, 24.0, 0.8 * lift).draw(look, pen);
}

pub fn draw_fan(look: &Look, canvas: Canvas) {
    let rect = look.rect;
    let housing = Rect::new(rect.x, rect.bottom() - FAN_HEIGHT, rect.w, FAN_HEIGHT);
    let pen = Pen::new(canvas).clipped(grown(housing, 1.0));
    let rotors = (rect.w / ROTOR_WIDTH).floor().max(1.0);
    let tick = look.time as u32 * if look.excitement > 0.5 { 2 } else { 1 };
    pen.sliced(sprite("fan.housing").frame(0), housing, vec2(4.0, 0.0));
    for cell in pen.clipped(housing).cells(housing.point(), vec2(rect.w / rotors, 2.0 * FAN_HEIGHT)) {
        let at = vec2(rect.x + (rect.w * (cell.x + 0.5) / rotors).round(), housing.y);
        pen.sprite(sprite("fan.rotor").looping(tick), at);
    }
}

pub fn draw_wind(wind: Wind, look: &Look, canvas: Canvas) {
    if wind.pace == 0 {
        return;
    }
    let (pen, size) = Pen::over(canvas, look.rect, Direction::toward(wind.pace));
    let pen = pen.clipped(rect_at(Vec2::ZERO, size));
    let (warning, gust) = match (wind.weather(look.clock), wind.period()) {
        (Weather::Blowing, _) => (0.0, 1.0),
        (Weather::Warning(left), _) => (1.0 - 0.7 * left as f32 / WARNING_TICKS as f32, 0.0),
        (Weather::Calm, Some(period)) if look.clock >= period => {
            (0.0, (1.0 - (look.clock % period) as f32 / LULL_TICKS).max(0.0))
        }
        (Weather::Calm, _) => (0.0, 0.0),
    };
    let speed = 2.0 + 3.0 * pixels(Point::new(wind.pace.abs(), 0)).x.min(2.0);
    wash(look, canvas, 0.02 * gust);
    Stream::new([16.0, 70.0], 0.3, 3.0, 0.4 * (1.0 - gust)).draw(look, pen);
    Stream { shape: Some("wind.arrow"), ..Stream::new([18.0, 44.0], 0.9, 8.0, 0.9 * warning) }
        .draw(look, pen);
    Stream::new([6.0, 90.0], speed, 30.0, 0.65 * gust).draw(look, pen);
    Stream { shape: Some("wind.curl"), ..Stream::new([36.0, 130.0], speed * 0.6, 22.0, 0.6 * gust) }
        .draw(look, pen);
}
