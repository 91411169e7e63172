//! A grille that parts in the middle, with its signal's emblem and a lamp for each sender.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::local_canvas::LocalCanvas;
use super::parts::signal::{Emblem, activity};
use super::{Appearance, ObjectArt, Vanishes};
use crate::sim::Direction;
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Style, grown, rect_at};

/// It is solid at once, so it must look so almost at once.
const SHUT_TICKS: f32 = 4.0;
const OPEN_TICKS: f32 = 12.0;
const LAMP_SPACING: f32 = 4.0;
/// The room that the emblem's plate takes.
const PLATE: f32 = 14.0;

pub struct Gate;

impl ObjectArt for Gate {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenNotFirm
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let shut = activity(object.id, object.moment, if object.is_gone { OPEN_TICKS } else { SHUT_TICKS });
        if object.strips.is_empty() {
            let way = if object.rect.w > object.rect.h { Direction::Right } else { Direction::Up };
            let (local, size) = LocalCanvas::over(canvas, object.rect, way);
            draw_grille(local, size, shut);
            draw_lamps(object, local.faded(shut), size);
        } else {
            let (bars, local) =
                (Sprite::Gate.frame(0).source, LocalCanvas::new(canvas).faded(0.2 + 0.8 * shut));
            for strip in object.strips {
                local.repeat(bars, strip.offset(object.rect.point()), object.rect.point());
            }
        }
        if let Some(emblem) = Emblem::working(object.placed, object.moment.stage) {
            let centre = object.middle();
            if object.rect.size().max_element() > PLATE {
                canvas.styled(
                    Sprite::GatePlate.frame(0),
                    centre,
                    Style::tinted(WHITE.with_alpha(shut * shut)),
                );
            }
            canvas.styled(emblem.frame(), centre, Style::tinted(WHITE.with_alpha(0.45 + 0.55 * shut)));
        }
    }
}

/// It runs down the canvas. While it is open, dotted sides show where it would be.
fn draw_grille(local: LocalCanvas, size: Vec2, shut: f32) {
    let (bars, half) = (Sprite::Gate.frame(0).source, (size.y / 2.0).ceil());
    if shut < 1.0 {
        let dots = local.clipped(rect_at(Vec2::ZERO, size)).faded(0.7);
        for cell in dots.cells(Vec2::ZERO, vec2(size.x, 4.0)) {
            for x in [0.0, size.x - 1.0] {
                dots.fill(Rect::new(x, cell.y * 4.0 + 1.0, 1.0, 2.0), PALETTE.gold[2]);
            }
        }
    }
    let length = (half * shut * shut).round();
    let leaves = [(0.0, length), (size.y - length, size.y - length)];
    for (top, edge) in leaves {
        local.fill(Rect::new(-1.0, top, size.x + 2.0, length), PALETTE.night[0]);
        local.repeat(bars, Rect::new(0.0, top, size.x, length), vec2(0.0, edge));
    }
    let (cap, local) = (Sprite::GateCap.frame(0), local.faded(0.5 + 0.5 * shut));
    for top in [-1.0, size.y - 3.0] {
        local.sliced(cap, Rect::new(-1.0, top, size.x + 2.0, cap.source.h), vec2(3.0, 0.0));
    }
}

/// Where there are several senders, and room: half before the plate and half after it.
fn draw_lamps(object: &Appearance, local: LocalCanvas, size: Vec2) {
    let (stage, senders) = (object.moment.stage, object.placed.circuit().starts);
    let (count, lit) = (senders.count(), (senders & object.moment.state.scene.signals.sent).count());
    let before = count.div_ceil(2);
    if count < 2 || PLATE + 2.0 * LAMP_SPACING * before as f32 > size.y {
        return;
    }
    let colour = Emblem::of(senders, stage).map_or(PALETTE.gold[3], Emblem::colour);
    for lamp in 0..count {
        let from_plate = (lamp as f32 - before as f32) * LAMP_SPACING
            + PLATE / 2.0 * if lamp < before { -1.0 } else { 1.0 };
        let place = rect_at((size / 2.0).floor() + vec2(-2.0, from_plate), vec2(4.0, 3.0));
        local.fill(grown(place, 1.0), PALETTE.night[0]);
        local.fill(place, if lamp < lit { colour } else { PALETTE.stone[1] });
        local.fill(Rect { w: 2.0, h: 1.0, ..place }, if lamp < lit { WHITE } else { PALETTE.stone[2] });
    }
}
