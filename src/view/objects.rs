//! The objects that the map gives no picture of their own.

use macroquad::math::{Rect, vec2};

use super::art::{PALETTE, sprite};
use super::{Canvas, Moment, pixel_rect, pixels};
use crate::sim::objects::Kind;
use crate::sim::{Direction, ObjectId, Point};

pub fn draw(id: ObjectId, moment: &Moment, canvas: Canvas) {
    let object = moment.stage.object(id);
    let Some(offset) = moment.offset(id) else { return };
    let (rect, tick) = (pixel_rect(object.bounds).offset(offset), moment.animation.tick);
    let base = vec2(rect.center().x, rect.bottom());
    let colour = match object.kind {
        Kind::Exit => return canvas.sprite(sprite("exit").looping(tick), base),
        Kind::Checkpoint => {
            let lit = moment.state.scene.checkpoint == Some(id);
            return canvas
                .sprite(sprite(if lit { "checkpoint.on" } else { "checkpoint.off" }).looping(tick), base);
        }
        Kind::Chaser(chaser) => {
            let scene = &moment.state.scene;
            let front =
                pixels(Point::new(chaser.front(object.bounds, moment.stage, scene, scene.clock), 0)).x;
            return canvas.fill(behind(front, chaser.direction, canvas.view), PALETTE.ice[3].with_alpha(0.8));
        }
        Kind::Solid | Kind::Ice | Kind::Oneway | Kind::Hazard(_) => return,
        Kind::Crumble(_) => PALETTE.brick[3],
        Kind::Brittle => PALETTE.dusk[2],
        Kind::Conveyor(_) | Kind::Platform(_) => PALETTE.ash[2],
        Kind::Saw | Kind::Toy(_) => PALETTE.crimson[2],
        Kind::Note => PALETTE.flame[1],
        Kind::Key(_) | Kind::Spring(_) => PALETTE.green[3],
        Kind::Flip(flip) if flip.is_blue => PALETTE.blue[2],
        Kind::Flip(_) => PALETTE.gold[3],
        Kind::Fan(_) | Kind::Wind(_) => PALETTE.stone[4].with_alpha(0.1),
    };
    canvas.fill(rect, colour);
}

/// The part of `view` that a front going in `direction` has passed.
fn behind(front: f32, direction: Direction, view: Rect) -> Rect {
    match direction {
        Direction::Right => Rect { w: (front - view.x).max(0.0), ..view },
        Direction::Down => Rect { h: (front - view.y).max(0.0), ..view },
        Direction::Left => Rect { x: -front, w: (view.right() + front).max(0.0), ..view },
        Direction::Up => Rect { y: -front, h: (view.bottom() + front).max(0.0), ..view },
    }
}
