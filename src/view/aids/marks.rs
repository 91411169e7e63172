//! Colliders, arcs and the solver's findings, in the level.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use crate::analysis::arcs::{JumpArc, Leap};
use crate::level::Course;

use crate::sim::objects::Object;
use crate::sim::objects::camera::CameraArea;
use crate::sim::player::{body_at, hurtbox_at};
use crate::sim::signal::Senders;
use crate::sim::survey::{self, Figure, Role};
use crate::sim::{Event, Input, Point, Scene, Stage, State, Tuning, step};
use crate::view::art::PALETTE;
use crate::view::{Canvas, TILE_PIXELS, grown, level_rect, pixel_length, pixels, rect_at, square_around};

const DISC_SIDES: u8 = 32;

pub fn colliders(world: Canvas, stage: &Stage, state: &State) {
    world.fill(world.view, PALETTE.night[0].with_alpha(0.3));
    for (role, figure) in survey::figures(stage, state, level_rect(grown(world.view, 1.0))) {
        let (colour, fill) = match role {
            Role::Trigger => (PALETTE.gold[3], 0.06),
            Role::Solid => (PALETTE.blue[2], 0.16),
            Role::Oneway => (PALETTE.green[4], 0.16),
            Role::Harm => (PALETTE.crimson[2], 0.45),
        };
        let corners = match figure {
            Figure::Polygon(corners) => corners.into_iter().map(pixels).collect(),
            Figure::Disc { centre, radius } => disc(pixels(centre), pixel_length(radius)),
        };
        world.figure(&corners, colour, fill);
    }
    for (centre, track) in
        stage.objects().filter_map(|(_, it)| Some((it.bounds.centre(), it.track.as_ref()?)))
    {
        let path: Vec<Vec2> = track.corners().map(|offset| pixels(centre + offset)).collect();
        world.polyline(&path, PALETTE.dusk[4]);
        path.into_iter().for_each(|corner| dot(world, corner, PALETTE.dusk[4]));
    }
    wires(world, stage, &state.scene);
    world.figure(&state.player.body().corners().map(pixels), WHITE, 0.0);
    world.figure(&hurtbox_at(state.player.feet).corners().map(pixels), PALETTE.flame[1], 0.25);
}

/// The outlines of veils and camera areas.
pub fn staging(world: Canvas, course: &Course) {
    let outline = |corners: &[Point], colour| {
        world.figure(&Vec::from_iter(corners.iter().copied().map(pixels)), colour, 0.0)
    };
    course.veils().iter().flat_map(|veil| &veil.pieces).for_each(|it| outline(&it.corners, PALETTE.brick[4]));
    for area in CameraArea::all(&course.level.blueprint, course.stage.rules) {
        outline(&area.bounds.corners(), PALETTE.ice[2]);
    }
}

/// From each switch and rival to all that it works, with a dot at the far end. Faint until it is on.
fn wires(world: Canvas, stage: &Stage, scene: &Scene) {
    let centre = |object: &Object| pixels(object.bounds.centre() + object.offset(scene, scene.clock));
    for object in stage.wiring.wired.iter().map(|id| stage.object(*id)) {
        let (circuit, needs) = (object.circuit(), object.wires.as_ref().map_or(Senders::NONE, |it| it.needs));
        for (senders, colour) in [(circuit.starts | needs, PALETTE.ice[2]), (circuit.stops, PALETTE.flame[1])]
        {
            for sender in stage.wiring.among(senders & !object.sends()).map(|id| stage.object(id)) {
                let colour =
                    colour.with_alpha(if scene.signals.sent.meets(sender.sends()) { 1.0 } else { 0.6 });
                world.polyline(&[centre(sender), centre(object)], colour);
                dot(world, centre(object), colour);
            }
        }
    }
}

pub fn arcs(world: Canvas, arcs: &[JumpArc]) {
    for JumpArc { leap, is_fast, path, dies } in arcs {
        let colour = match leap {
            Leap::Single => WHITE,
            Leap::Highest => PALETTE.gold[3],
            Leap::Farthest => PALETTE.ice[2],
        };
        let points: Vec<Vec2> = path.iter().copied().map(pixels).collect();
        // At top speed the line is dashed.
        points.chunks(if *is_fast { 2 } else { points.len() }).for_each(|part| world.polyline(part, colour));
        let Some((start, end)) = path.first().zip(path.last()) else { continue };
        dot(world, pixels(*start), colour);
        if *dies {
            cross(world, pixels(*end))
        } else {
            world.figure(&body_at(*end).corners().map(pixels), colour.with_alpha(0.5), 0.1)
        }
    }
}

/// The path of her feet in a run, and the places of its jumps.
pub struct Trail {
    pub path: Vec<Vec2>,
    jumps: Vec<Vec2>,
}

impl Trail {
    pub fn of(inputs: &[Input], mut state: State, stage: &Stage, tuning: &Tuning) -> Self {
        let (mut path, mut jumps) = (vec![pixels(state.player.feet)], Vec::new());
        for input in inputs {
            let from = pixels(state.player.feet);
            let events = step(&mut state, stage, tuning, *input);
            jumps.extend(
                events.iter().any(|it| matches!(it, Event::Jump { .. } | Event::AirJump)).then_some(from),
            );
            path.push(pixels(state.player.feet));
        }
        Self { path, jumps }
    }

    /// `width` is in the screen's pixels.
    pub fn draw(&self, world: Canvas, width: f32) {
        world.stroke(&self.path, width, PALETTE.green[4]);
        world.fill_all(self.jumps.iter().map(|jump| square_around(*jump, 2.0 * width / world.scale)), WHITE);
    }
}

/// The tiles that a search reached, and where it came nearest to the exit.
pub fn area(world: Canvas, reached: &BTreeSet<[i32; 2]>, nearest: Point) {
    let columns = [world.view.left(), world.view.right()].map(|x| (x / TILE_PIXELS).floor() as i32);
    for [x, y] in reached.range([columns[0], i32::MIN]..=[columns[1], i32::MAX]) {
        let tile = rect_at(vec2(*x as f32, *y as f32) * TILE_PIXELS, Vec2::splat(TILE_PIXELS));
        if tile.overlaps(&world.view) {
            world.fill(grown(tile, -0.25), PALETTE.flame[1].with_alpha(0.22));
        }
    }
    cross(world, pixels(nearest));
}

fn disc(centre: Vec2, radius: f32) -> Vec<Vec2> {
    (0..DISC_SIDES)
        .map(|side| centre + radius * Vec2::from_angle(TAU * f32::from(side) / f32::from(DISC_SIDES)))
        .collect()
}

fn dot(world: Canvas, at: Vec2, colour: Color) {
    world.fill(square_around(at, 2.0), colour);
}

fn cross(world: Canvas, at: Vec2) {
    for arm in [vec2(2.5, 2.5), vec2(2.5, -2.5)] {
        world.polyline(&[at - arm, at + arm], PALETTE.crimson[3]);
    }
}
