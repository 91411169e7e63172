//! The world map's pictures: the distance, the frozen land, and the thaw that spreads from her stops.

use macroquad::prelude::{Color, Rect, Texture2D, Vec2, WHITE, vec2};

use super::HEADER;
use crate::assets::Location;
use crate::level::{Region, world_map};
use crate::menu::{MapProgress, Stop};
use crate::view::art::PALETTE;
use crate::view::{Canvas, PICTURE, rect_at, scatter};

/// How far the thaw reaches from a level that is passed, and from one that is only open.
const PASSED_REACH: f32 = 50.0;
const OPEN_REACH: f32 = 24.0;
/// Its edge fades in rings, each with how much further it reaches and its opacity.
const RINGS: [(f32, f32); 3] = [(12.0, 0.25), (6.0, 0.4), (0.0, 1.0)];
const FLAKES: i32 = 46;

fn texture(canvas: Canvas, file: &Location) -> Option<Texture2D> {
    canvas.graphics.try_texture_for(&format!("world:{file}"), || world_map::picture(file).ok())
}

/// The `near` view, drawn back by up to half, to show as much of the picture as will fill the screen.
pub fn far_view(canvas: Canvas, progress: &MapProgress, near: Rect) -> Rect {
    let whole = texture(canvas, &progress.map.picture).map_or(PICTURE, |picture| picture.size());
    let size = PICTURE * (whole / PICTURE).min_element().clamp(1.0, 2.0);
    // The header may cover what is above the picture.
    let least = vec2(0.0, -HEADER * size.y / PICTURE.y);
    // Chapters that lie further across are left to be discovered.
    let reached =
        progress.map.regions[..=progress.chapter].iter().map(|region| region.area[0] + region.area[2]);
    let end = vec2(reached.fold(0.0, f32::max).min(whole.x), whole.y);
    rect_at((near.center() - size / 2.0).min(end - size).max(least), size)
}

/// `canvas` shows the map. With a `sweep` from 0 to 1, its chapter is thawing from end to end.
pub fn draw(canvas: Canvas, progress: &MapProgress, sweep: Option<f32>) {
    canvas.fill(canvas.view, PALETTE.night[1]);
    let Some(picture) = texture(canvas, &progress.map.picture) else { return };
    let whole = rect_at(Vec2::ZERO, picture.size());
    if let Some(backdrop) = progress.map.backdrop.as_ref().and_then(|file| texture(canvas, file)) {
        // It slides just enough for its edges to meet the picture's.
        let share = (canvas.view.center() - PICTURE / 2.0) / (whole.size() - PICTURE).max(Vec2::ONE);
        let size = backdrop.size() * (PICTURE / backdrop.size()).max_element().max(1.0);
        let (slid, zoom) = ((size - PICTURE) * share.clamp(Vec2::ZERO, Vec2::ONE), canvas.view.w / PICTURE.x);
        let place = rect_at(canvas.view.point() - slid * zoom, size * zoom);
        canvas.whole_image(&backdrop, place, WHITE);
    }
    match progress.map.frozen.as_ref().and_then(|file| texture(canvas, file)) {
        Some(frozen) => canvas.whole_image(&frozen, whole, WHITE),
        None => canvas.image(&picture, whole, whole, PALETTE.stone[1]),
    }
    for (chapter, (region, stops)) in progress.map.regions.iter().zip(&progress.stops).enumerate() {
        let [x, y, width, height] = region.area;
        let area = Rect::new(x, y, width, height).intersect(whole);
        let Some(area) = area.filter(|area| area.overlaps(&canvas.view)) else { continue };
        let sweep = sweep.filter(|sweep| chapter == progress.chapter && *sweep < 1.0);
        if sweep.is_none() && stops.iter().all(|stop| stop.is_passed || stop.is_encore) {
            canvas.image(&picture, area, area, WHITE);
            continue;
        }
        let pools = match sweep {
            Some(sweep) => vec![(region.place_of(0).into(), sweep * area.w.min(PICTURE.x).hypot(area.h))],
            None => pools(region, stops),
        };
        for (further, opacity) in RINGS {
            thaw(canvas, &picture, area, &pools, further, WHITE.with_alpha(opacity));
        }
    }
}

/// The centre and radius of each round patch of thaw.
fn pools(region: &Region, stops: &[Stop]) -> Vec<(Vec2, f32)> {
    let pool = |(level, stop): (usize, &Stop)| {
        let reach = if stop.is_passed { PASSED_REACH } else { OPEN_REACH };
        (Vec2::from(region.place_of(level)) - vec2(0.0, reach / 2.0), reach)
    };
    stops.iter().enumerate().filter(|(_, stop)| stop.is_open).map(pool).collect()
}

/// A row at a time, so that the edge is on the picture's own pixels.
fn thaw(canvas: Canvas, picture: &Texture2D, area: Rect, pools: &[(Vec2, f32)], further: f32, tint: Color) {
    let rows = area.y.max(canvas.view.y) as i32..area.bottom().min(canvas.view.bottom() + 1.0) as i32;
    for y in rows.map(|row| row as f32) {
        let span = |&(centre, radius): &(Vec2, f32)| {
            let half = ((radius + further).powi(2) - (y - centre.y).powi(2)).sqrt().round();
            (half > 0.0).then(|| [centre.x - half, centre.x + half].map(f32::round))
        };
        let mut spans = Vec::from_iter(pools.iter().filter_map(span));
        spans.sort_by(|one, other| one[0].total_cmp(&other[0]));
        let mut drawn = area.x;
        for [left, right] in spans {
            let (left, right) = (left.max(drawn), right.min(area.right()));
            if left < right {
                let strip = Rect::new(left, y, right - left, 1.0);
                canvas.image(picture, strip, strip, tint);
                drawn = right;
            }
        }
    }
}

/// Snow on what is still frozen, and warm motes that rise from what has thawed.
pub fn air(screen: Canvas, camera: Vec2, time: f32, warmth: f32) {
    for flake in 0..FLAKES {
        let [x, y, depth, kind] = [0, 1, 2, 3].map(|key| scatter(&[flake, key]));
        let (fall, colour) = if kind < warmth { (-0.1, PALETTE.gold[3]) } else { (0.25, PALETTE.stone[4]) };
        let drift = vec2((time * 0.02 + x * 40.0).sin() * 5.0 - time * 0.05, time * fall * (0.5 + depth));
        let at = (vec2(x, y) * PICTURE + drift - camera * (1.0 + 0.3 * depth)).rem_euclid(PICTURE);
        screen.pixel(at, colour.with_alpha(0.25 + 0.5 * depth));
    }
}
