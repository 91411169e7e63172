//! Runs drawn over the whole of a level: her path, where she jumps, and where she dies.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::backing;
use crate::sim::{Event, Input, Stage, State, Tuning, step};
use crate::text::{clock_time, text};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align, line_height};
use crate::view::{Canvas, TILE_PIXELS, pixels, square_around};

/// In art pixels.
const WIDTH: f32 = 2.0;
const WIDEST_NAME: f32 = 120.0;

pub struct Route {
    /// Its line of the legend.
    label: String,
    colour: Color,
    /// The path of her waist in each life.
    lives: Vec<Vec<Vec2>>,
    jumps: Vec<Vec2>,
    deaths: Vec<Vec2>,
}

impl Route {
    pub fn of(
        name: &str,
        colour: Color,
        inputs: &[Input],
        mut state: State,
        stage: &Stage,
        tuning: &Tuning,
    ) -> Self {
        let waist = |state: &State| pixels(state.player.feet) - TILE_PIXELS * Vec2::Y;
        let (mut lives, mut life, mut jumps, mut deaths) =
            (Vec::new(), vec![waist(&state)], Vec::new(), Vec::new());
        for input in inputs {
            let from = waist(&state);
            for event in step(&mut state, stage, tuning, *input) {
                match event {
                    Event::Jump { .. } | Event::AirJump => jumps.push(from),
                    Event::Death => deaths.push(waist(&state)),
                    Event::Respawn => lives.push(std::mem::take(&mut life)),
                    _ => {}
                }
            }
            life.extend(Some(waist(&state)).filter(|now| life.last() != Some(now)));
        }
        lives.push(life);
        let time = if state.is_finished() { clock_time(state.tick) } else { text!("route-unfinished") };
        Self {
            label: format!("{}  {time}", text::shortened(name, WIDEST_NAME)),
            colour,
            lives,
            jumps,
            deaths,
        }
    }
}

/// With a legend in the top right corner of `screen`.
pub fn draw(routes: &[Route], world: Canvas, screen: Canvas) {
    let lines = |route: &Route, width: f32, colour| {
        route.lives.iter().for_each(|life| world.stroke(life, width * world.scale, colour))
    };

    routes.iter().for_each(|route| lines(route, WIDTH + 2.0, PALETTE.night[0]));
    for route in routes {
        lines(route, WIDTH, route.colour);
        for jump in &route.jumps {
            for (side, colour) in [(6.0, PALETTE.night[0]), (4.0, route.colour), (2.0, WHITE)] {
                world.fill(square_around(*jump, side), colour);
            }
        }
        // One in a pit is below the picture.
        for death in route.deaths.iter().map(|at| vec2(at.x, at.y.min(world.view.bottom() - 5.0))) {
            for (width, colour) in [(WIDTH + 2.0, PALETTE.night[0]), (WIDTH, PALETTE.crimson[2])] {
                for arm in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
                    world.stroke(&[death - arm, death + arm], width * world.scale, colour);
                }
            }
        }
    }
    let Some(width) = routes.iter().map(|route| text::width(&route.label)).reduce(f32::max) else { return };
    let legend =
        Rect::new(screen.view.w.floor() - width - 6.0, 6.0, width, routes.len() as f32 * line_height() - 3.0);
    backing(screen, legend);
    for (row, route) in routes.iter().rev().enumerate() {
        screen.text(
            &route.label,
            legend.point() + row as f32 * line_height() * Vec2::Y,
            Align::Left,
            route.colour,
        );
    }
}
