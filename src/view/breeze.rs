//! The wind that the weather shows: that of the `wind` area nearest to her.

use std::sync::Arc;

use macroquad::math::Rect;

use super::{nearest_in, pixel_length, pixel_rect, pixels};
use crate::sim::objects::Kind;
use crate::sim::objects::wind::Weather;
use crate::sim::{Class, ObjectId, Stage, State};

/// A flake flies this many times faster than the same wind pushes her.
const LIGHTNESS: f32 = 4.0;
/// In pixels a tick. Any faster, and flakes would flicker.
const FASTEST: f32 = 4.0;
/// The share of a gust that stirs the weather while it is announced.
const STIRRING: f32 = 0.25;
const EASING: f32 = 0.12;

#[derive(Clone, Copy, Debug, Default)]
pub struct Breeze {
    /// Pixels a tick, to the right.
    pub speed: f32,
    /// How far it has blown a flake in all.
    pub carried: f32,
}

pub fn winds_of(stage: &Stage) -> Arc<[ObjectId]> {
    stage.objects_of(Class::Wind).map(|(id, _)| id).collect()
}

impl Breeze {
    pub fn follow(&mut self, winds: &[ObjectId], stage: &Stage, state: &State, picture: Rect) {
        let (scene, her) = (&state.scene, pixels(state.player.body().centre()));
        let winds = winds.iter().map(|id| stage.object(*id)).filter_map(|object| {
            let (Kind::Wind(wind), area) = (object.kind, pixel_rect(object.bounds)) else { return None };
            let share = match wind.weather(object.clock(scene, scene.clock)) {
                Weather::Blowing => 1.0,
                Weather::Warning(_) => STIRRING,
                Weather::Calm => 0.0,
            };
            let distance = her.distance(nearest_in(area, her));
            (object.is_working(scene) && area.overlaps(&picture))
                .then(|| (distance, share * LIGHTNESS * pixel_length(wind.pace)))
        });
        let wanted = winds.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(0.0, |(_, speed)| speed);
        self.speed += (wanted.clamp(-FASTEST, FASTEST) - self.speed) * EASING;
        self.carried += self.speed;
    }

    /// `blend` of the way from the last tick to this.
    pub fn at(self, blend: f32) -> Self {
        Self { carried: self.carried - self.speed * (1.0 - blend), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Location;
    use crate::sim::Tuning;

    #[test]
    fn it_blows_the_way_of_a_wind_in_sight_and_drops_out_of_sight() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("map.tmx");
        let map = r#"<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"><objectgroup>
            <object id="1" type="spawn" x="8" y="8"><point/></object>
            <object id="2" type="wind" x="0" y="0" width="40" height="40">
            <properties><property name="speed" value="-4"/></properties></object></objectgroup></map>"#;
        std::fs::write(&file, map).unwrap();
        let stage = Stage::new(&crate::level::load(&Location::Disk(file)).unwrap().blueprint);
        let (state, mut breeze) = (State::new(&stage, &Tuning::default()), Breeze::default());
        (0..60).for_each(|_| {
            breeze.follow(&winds_of(&stage), &stage, &state, Rect::new(0.0, 0.0, 320.0, 180.0))
        });
        assert!(breeze.speed < -1.0 && breeze.carried < -60.0, "{breeze:?}");
        (0..60).for_each(|_| {
            breeze.follow(&winds_of(&stage), &stage, &state, Rect::new(900.0, 0.0, 320.0, 180.0))
        });
        assert!(breeze.speed.abs() < 0.01);
    }
}
