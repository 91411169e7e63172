//! A keepsake in its place, and as it rises when she finds it.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, WHITE};

use super::parts::pickup::centre;
use super::{Appearance, ObjectArt, Vanishes};
use crate::sim::Item;
use crate::sim::objects::keepsake::PICTURE;
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Style};

const RISE_TICKS: f32 = 50.0;
const RISE: f32 = 18.0;
/// Glints take turns round it, one beginning after each of these.
const GLINT_TICKS: u32 = 34;

pub struct Keepsake(Sprite);

/// The sprite for a word of the `picture` property.
pub fn sprite_named(picture: &str) -> Sprite {
    Sprite::named(&format!("keepsake.{picture}")).expect("a test finds each picture's sprite")
}

impl Keepsake {
    pub fn new(item: &Item) -> Self {
        Self(sprite_named(item.settings.word(&PICTURE)))
    }
}

impl ObjectArt for Keepsake {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenTaken
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let (at, left) = (place(object), if object.is_gone { object.recency(RISE_TICKS) } else { 1.0 });
        let strength = left * if object.is_owned() { 0.2 } else { 0.42 + 0.06 * (object.time / 18.0).sin() };
        canvas.glow(at, 26.0, PALETTE.dusk[4].with_alpha(strength));
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let (at, frame) = (place(object), self.0.frame(0));
        if object.is_gone {
            let alpha = (3.0 * object.recency(RISE_TICKS)).min(1.0);
            canvas.styled(frame, at, Style::tinted(WHITE.with_alpha(alpha)));
            canvas.silhouette(frame, at, Style::tinted(WHITE.with_alpha(object.recency(12.0))));
        } else if object.is_owned() {
            canvas.styled(frame, at, Style::tinted(PALETTE.ice[2].with_alpha(0.6)));
        } else {
            canvas.sprite(frame, at);
            let (turn, tick) = (object.own_tick() / GLINT_TICKS, object.own_tick() % GLINT_TICKS);
            let round = Vec2::from_angle((turn % 5) as f32 * 0.4 * TAU);
            canvas.sprite(Sprite::Glint.once(tick), at + (9.0 * round).round());
        }
    }
}

fn place(object: &Appearance) -> Vec2 {
    let risen = if object.is_gone { 1.0 - object.recency(RISE_TICKS).powi(3) } else { 0.0 };
    centre(object) - RISE * risen * Vec2::Y
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::objects::keepsake::PICTURES;

    #[test]
    fn each_picture_has_a_sprite_of_the_size_that_the_card_is_made_for() {
        for picture in PICTURES {
            assert_eq!(sprite_named(picture).frame(0).source.size(), Vec2::splat(16.0), "{picture}");
        }
    }
}
