//! Above the clouds: spires, the great bell, and a storm that clears into sunrise.

use macroquad::color::WHITE;
use macroquad::math::{FloatExt, Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane};
use crate::view::scatter;

/// One picture, painted at each of three hours.
type Hours = [&'static str; 3];

macro_rules! hours {
    ($name:literal) => {
        [
            concat!("assets/backdrops/belfry-storm-", $name, ".png"),
            concat!("assets/backdrops/belfry-twilight-", $name, ".png"),
            concat!("assets/backdrops/belfry-sunrise-", $name, ".png"),
        ]
    };
}

const OVERCAST: Plane = Plane::new("assets/backdrops/belfry-overcast.png", 0.04, -12.0, Coverage::Hanging);
/// Where the sun meets the horizon, in the picture.
const HORIZON: Vec2 = vec2(104.0, 108.0);
const FRAME: Plane =
    Plane { corner: vec2(196.0, 2.0), ..Plane::new(hours!("frame")[0], 0.08, 0.0, Coverage::Once) };
const FRAME_PERIOD: f32 = 720.0;
/// The top left of the bell in the frame's picture.
const BELL: Vec2 = vec2(31.0, 60.0);

/// How much a climb of `FULL_CLIMB` pixels or more adds to the dawn.
const CLIMB_LIGHT: f32 = 0.12;
const FULL_CLIMB: f32 = 600.0;
/// Lightning strikes once in each period of this many ticks, in its first half.
const STRIKE_PERIOD: f32 = 540.0;
const STRIKE_TICKS: f32 = 36.0;

pub fn behind(backdrop: &Backdrop) {
    let (light, time) = (light(backdrop), backdrop.time);
    let plane = |hours: Hours, depth: f32, top: f32, coverage: Coverage, wind: f32| {
        for (path, alpha) in showing(hours, light) {
            backdrop
                .plane(Plane::new(path, depth, top, coverage).moved(vec2(-wind * time, 0.0)).faded(alpha));
        }
    };
    plane(hours!("sky"), 0.0, 0.0, Coverage::Sky, 0.0);
    heavens(backdrop, light);
    plane(hours!("wisps"), 0.015, 22.0, Coverage::Once, 0.04);
    if light < 0.7 {
        let lifted = OVERCAST.moved(vec2(-0.16 * time, -90.0 * rising(light, 0.0, 0.7)));
        backdrop.plane(lifted.faded(1.0 - rising(light, 0.35, 0.7)));
    }
    backdrop.aurora();
    if backdrop.flashes && light < 0.4 {
        lightning(backdrop);
    }
    plane(hours!("sea"), 0.03, 96.0, Coverage::Ground, 0.02);
    plane(hours!("spires"), 0.06, 62.0, Coverage::Ground, 0.0);
    if backdrop.outlook.landmark.is_none() {
        bell(backdrop, light);
    }
    backdrop.landmark(0.1, 2.0);
    plane(hours!("billows"), 0.14, 124.0, Coverage::Ground, 0.1);
    let (canvas, sun) = (backdrop.canvas, backdrop.picture_corner() + HORIZON);
    if light > 0.5 {
        canvas
            .additive(|| canvas.glow(sun, 84.0, PALETTE.flame[1].with_alpha(0.16 * rising(light, 0.5, 1.0))));
    }
}

fn light(backdrop: &Backdrop) -> f32 {
    let climb = backdrop.bounds.bottom() - backdrop.canvas.view.bottom();
    let hour = (backdrop.outlook.dawn + CLIMB_LIGHT * rising(climb, 0.0, FULL_CLIMB)).clamp(0.0, 1.0);
    // The sun comes late and fast, since a level is hard to read against it.
    if hour > 0.5 { 0.5 + 4.0 * (hour - 0.5).powi(3) } else { hour }
}

/// From 0 to 1 as `value` goes from `start` to `end`.
fn rising(value: f32, start: f32, end: f32) -> f32 {
    f32::inverse_lerp(start, end, value).clamp(0.0, 1.0)
}

/// The one or two pictures that make up this light, each with its opacity.
fn showing(hours: Hours, light: f32) -> impl Iterator<Item = (&'static str, f32)> {
    let (earlier, share) = ((2.0 * light) as usize, (2.0 * light).fract());
    hours.into_iter().skip(earlier).zip([1.0, share]).filter(|(_, alpha)| *alpha > 0.0)
}

fn heavens(backdrop: &Backdrop, light: f32) {
    let night = 1.0 - rising(light, 0.55, 0.95);
    if night > 0.0 {
        backdrop.stars(night);
        backdrop.moon(vec2(146.0, 26.0), 0.85 * night * rising(light, 0.1, 0.45));
    }
    let (day, horizon) = (rising(light, 0.6, 1.0), backdrop.picture_corner() + HORIZON);
    if day > 0.0 {
        let rays = WHITE.with_alpha(day * (0.22 + 0.04 * (backdrop.time * 0.015).sin()));
        backdrop.canvas.additive(|| {
            backdrop.shining("assets/backdrops/belfry-rays.png", horizon - vec2(180.0, 116.0), rays);
        });
        let corner = horizon + vec2(-24.0, -8.0 - 30.0 * day);
        backdrop.shining("assets/backdrops/belfry-sun.png", corner, WHITE.with_alpha((3.0 * day).min(1.0)));
    }
}

/// It hangs still until the sun is up.
fn bell(backdrop: &Backdrop, light: f32) {
    let swing = 0.16 * rising(backdrop.outlook.dawn, 0.95, 1.0) * (backdrop.time * 0.035).sin();
    for corner in backdrop.every(FRAME, FRAME_PERIOD) {
        for (hours, offset, angle) in [(hours!("frame"), Vec2::ZERO, 0.0), (hours!("bell"), BELL, swing)] {
            for (path, alpha) in showing(hours, light) {
                backdrop.picture(path, corner + offset, angle, WHITE.with_alpha(alpha));
            }
        }
    }
}

/// Which strike is the latest, and how brightly it still shines.
fn strike(time: f32) -> (i32, f32) {
    let number = (time / STRIKE_PERIOD) as i32;
    let age = time % STRIKE_PERIOD - STRIKE_PERIOD * (0.1 + 0.4 * scatter(&[number]));
    (number, if age < 0.0 { 0.0 } else { (1.0 - age / STRIKE_TICKS).max(0.0).powi(2) })
}

fn lightning(backdrop: &Backdrop) {
    let (canvas, (number, brightness)) = (backdrop.canvas, strike(backdrop.time));
    if brightness == 0.0 {
        return;
    }
    let mut from = backdrop.picture_corner() + vec2(30.0 + 160.0 * scatter(&[number, -1]), 48.0).round();
    canvas.additive(|| {
        canvas.glow(from + vec2(0.0, 14.0), 110.0, PALETTE.blue[3].with_alpha(0.35 * brightness))
    });
    for joint in 0..10 {
        let to = from + vec2(13.0 * scatter(&[number, joint]) - 7.0, 8.0).round();
        canvas.line(from, to, PALETTE.stone[3].with_alpha(0.8 * brightness));
        if joint % 4 == 2 {
            canvas.line(to, to + vec2(9.0, 7.0), PALETTE.stone[3].with_alpha(0.35 * brightness));
        }
        from = to;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lightning_strikes_seconds_apart() {
        let brightens = |tick: &u16| strike(f32::from(*tick)).1 > strike(f32::from(tick - 1)).1;
        let strikes: Vec<_> = (1..u16::MAX).filter(brightens).collect();
        assert!(strikes.len() > 100 && strikes.windows(2).all(|pair| pair[1] - pair[0] > 180));
    }

    #[test]
    fn the_hours_fade_into_each_other() {
        let at = |light: f32| showing(["storm", "twilight", "sunrise"], light).collect::<Vec<_>>();
        assert_eq!(at(0.0), [("storm", 1.0)]);
        assert_eq!(at(0.75), [("twilight", 1.0), ("sunrise", 0.5)]);
        assert_eq!(at(1.0), [("sunrise", 1.0)]);
    }
}
