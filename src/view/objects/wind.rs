//! Drifting specks in a calm, arrows before a gust, and streaks while it blows.

use macroquad::prelude::Vec2;

use super::local_canvas::LocalCanvas;
use super::parts::air::{Streaks, WIND_UP_TICKS, wash};
use super::parts::signal::activity;
use super::{Appearance, ObjectArt};
use crate::sim::Direction;
use crate::sim::objects::wind::{WARNING_TICKS, Weather, Wind};
use crate::view::art::Sprite;
use crate::view::{Canvas, pixel_length, rect_at};

/// How long a gust's streaks take to fade.
const LULL_TICKS: f32 = 10.0;

impl ObjectArt for Wind {
    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        if self.pace == 0 {
            return;
        }
        let (local, size) = LocalCanvas::over(canvas, object.rect, Direction::toward(self.pace));
        let local = local.clipped(rect_at(Vec2::ZERO, size));
        let (warning, gust) = match (self.weather(object.clock), self.period()) {
            (Weather::Blowing, _) => (0.0, 1.0),
            (Weather::Warning(left), _) => (1.0 - 0.7 * left as f32 / WARNING_TICKS as f32, 0.0),
            (Weather::Calm, Some(period)) if object.clock >= period => {
                (0.0, (1.0 - (object.clock % period) as f32 / LULL_TICKS).max(0.0))
            }
            (Weather::Calm, _) => (0.0, 0.0),
        };
        let [warning, gust] =
            [warning, gust].map(|it| it * activity(object.id, object.moment, WIND_UP_TICKS));
        let speed = 2.0 + 3.0 * pixel_length(self.pace.abs()).min(2.0);
        wash(object, canvas, 0.02 * gust);
        Streaks::new([16.0, 70.0], 0.3, 3.0, 0.4 * (1.0 - gust)).draw(object, local);
        Streaks { sprite: Some(Sprite::WindArrow), ..Streaks::new([18.0, 44.0], 0.9, 8.0, 0.9 * warning) }
            .draw(object, local);
        Streaks::new([6.0, 90.0], speed, 30.0, 0.65 * gust).draw(object, local);
        Streaks {
            sprite: Some(Sprite::WindCurl),
            ..Streaks::new([36.0, 130.0], speed * 0.6, 22.0, 0.6 * gust)
        }
        .draw(object, local);
    }

    /// It is only air.
    fn draw(&self, _: &Appearance, _: Canvas) {}
}
