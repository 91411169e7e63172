//! A creature that rides at the front of a chaser.

use macroquad::prelude::Vec2;

use super::acting::{Acting, Mood};
use super::art_of;
use super::puppet::Puppet;
use crate::sim::Phase;
use crate::sim::objects::rival::Creature;
use crate::view::art::PALETTE;

use crate::view::{Canvas, Moment, rect_at};

/// It gathers itself to pounce when she is within this many pixels.
const POUNCE_DISTANCE: f32 = 36.0;
/// The most that its bounds stand out from the front, which is all that kills.
const MOST_AHEAD: f32 = 24.0;

/// `front` is any point on the chaser's front, which goes this `way`.
pub fn draw_herald(creature: Creature, front: Vec2, way: Vec2, moment: &Moment, canvas: Canvas) {
    let (art, time) = (art_of(creature), moment.time());
    let her = moment.animation.dancer.feet(moment.blend);
    // Mostly with the view, which is steady where she is not.
    let abreast = canvas.view.center().lerp(her, 0.4) + way.perp() * 9.0 * (time / 30.0).sin();
    let held_back = (art.size.dot(way.abs()) / 2.0 - MOST_AHEAD).max(0.0);
    let centre = abreast + way * ((front - abreast).dot(way) - held_back);
    let perch = rect_at(centre - art.size / 2.0, art.size);
    let mood = match moment.state.player.phase {
        Phase::Dead => Mood::Crowing,
        _ if (her - front).dot(way) < POUNCE_DISTANCE => Mood::WindingUp,
        _ => Mood::Moving,
    };
    let calm = Acting::calm(perch, time, (her - centre).normalize_or_zero());
    let acting = Acting { mood, ticks: time, velocity: way, kills: true, ..calm };
    let shade = if canvas.is_daylit { 0.3 } else { 0.8 };
    canvas.glow(centre, art.size.y, PALETTE.night[0].with_alpha(shade));
    (art.draw)(&acting, Puppet::new(canvas, centre, 1.0, 0.0, None));
}
