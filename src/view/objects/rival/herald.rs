//! A creature that rides at the front of a chaser.

use macroquad::prelude::{Rect, Vec2};

use super::acting::{Acting, Mood};
use super::costume_of;
use super::puppet::Puppet;
use crate::sim::geometry::TILE;
use crate::sim::objects::Kind;
use crate::sim::{ObjectId, Phase};
use crate::view::art::PALETTE;
use crate::view::objects::parts::signal::activity;
use crate::view::{Canvas, Moment, pixels, rect_at};

const FADE_TICKS: f32 = 12.0;
/// It gathers itself to pounce when she is within this many pixels.
const POUNCE_DISTANCE: f32 = 36.0;
/// The most that its bounds stand out from the front, which is all that kills.
const MOST_AHEAD: f32 = 24.0;

/// `front` is any point on the chaser's front.
pub fn draw_herald(id: ObjectId, front: Vec2, moment: &Moment, canvas: Canvas) {
    let Kind::Chaser(chaser) = moment.stage.object(id).kind else { return };
    let (Some(creature), presence) = (chaser.creature, activity(id, moment, FADE_TICKS)) else { return };
    let (costume, time, way) =
        (costume_of(creature), moment.time(), pixels(chaser.direction.by(TILE)).normalize());
    let her = moment.animation.dancer.feet(moment.blend);
    // Mostly with the view, which is steady where she is not.
    let abreast = canvas.view.center().lerp(her, 0.4) + way.perp() * 9.0 * (time / 30.0).sin();
    let held_back = (costume.size.dot(way.abs()) / 2.0 - MOST_AHEAD).max(0.0);
    let centre = abreast + way * ((front - abreast).dot(way) - held_back);
    let perch: Rect = rect_at(centre - costume.size / 2.0, costume.size);
    let mood = match moment.state.player.phase {
        Phase::Dead => Mood::Crowing,
        _ if (her - front).dot(way) < POUNCE_DISTANCE => Mood::WindingUp,
        _ => Mood::Moving,
    };
    let calm = Acting::calm(perch, time, (her - centre).normalize_or_zero());
    let acting = Acting { mood, ticks: time, velocity: way, kills: true, ..calm };
    if presence > 0.0 {
        let shade = if canvas.is_daylit { 0.3 } else { 0.8 };
        canvas.glow(centre, costume.size.y, PALETTE.night[0].with_alpha(shade * presence));
        (costume.draw)(&acting, Puppet::new(canvas.faded(presence), centre, 1.0, 0.0, None));
    }
}
