//! The chain along the track of something that moves.

use crate::view::art::Sprite;
use crate::view::objects::Appearance;
use crate::view::objects::local_canvas::{LocalCanvas, steps};
use crate::view::{Canvas, pixel_rect, pixels};

const LINK_SPACING: f32 = 4.0;

/// `frame` is that of the links and studs.
pub fn draw(object: &Appearance, frame: usize, canvas: Canvas) {
    let Some(track) = &object.placed.track else { return };
    let (local, start) = (LocalCanvas::new(canvas), pixel_rect(object.placed.bounds).center());
    let corners = || track.corners().map(|corner| start + pixels(corner));
    let (link, sight) = (Sprite::TrackLink.frame(frame), local.view.size().length() / 2.0);
    for (from, to) in corners().zip(corners().skip(1)) {
        let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
        let nearest = (local.view.center() - from).dot(way);
        for step in steps((nearest - sight).max(0.0), (nearest + sight).min(length), LINK_SPACING) {
            local.sprite(link, (from + way * step as f32 * LINK_SPACING).round());
        }
    }
    corners().for_each(|corner| local.sprite(Sprite::TrackStud.frame(frame), corner.round()));
}
