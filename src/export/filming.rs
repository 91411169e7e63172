//! A shot's run at some tick: what is seen, and what is heard.

use std::cell::OnceCell;
use std::sync::Arc;

use image::RgbaImage;
use macroquad::math::Vec2;

use super::shot::{Leg, Shot, usual_key};
use crate::audio::{self, Cue};
use crate::sim::{State, step};
use crate::text::{Icon, clock_time};
use crate::view::aids::buttons;
use crate::view::aids::route::{self, Route};
use crate::view::art::PALETTE;
use crate::view::ghosts::{self, Ghost};
use crate::view::text::Align;
use crate::view::ui::hud;
use crate::view::{Animation, Canvas, Graphics, LevelPainter, Moment, PICTURE, PictureOptions, pixel_rect};

pub struct Filming<'a> {
    shot: &'a Shot,
    part: usize,
    /// The run's time at the start of that part.
    began: u32,
    state: State,
    animation: Animation,
    /// Made at the first picture of each level, since it needs the window.
    scene: OnceCell<Scene>,
    ghosts: Vec<Ghost>,
}

struct Scene {
    painter: LevelPainter,
    /// Hers comes last, to lie on top.
    routes: Vec<Route>,
}

impl<'a> Filming<'a> {
    pub fn new(shot: &'a Shot, part: usize) -> Self {
        let Leg { course, tuning, start, .. } = &shot.legs[part];
        Self {
            shot,
            part,
            began: shot.legs[..part].iter().map(|leg| leg.inputs.len() as u32).sum(),
            state: start.clone(),
            animation: Animation::new(course, start, tuning),
            scene: OnceCell::new(),
            ghosts: Ghost::of_each(&shot.ghosts, course),
        }
    }

    /// At the shot's first frame.
    pub fn cued(shot: &'a Shot) -> Self {
        let mut filming = Self::new(shot, shot.from.part);
        filming.advance(shot.from.tick);
        filming
    }

    pub fn leg(&self) -> &'a Leg {
        &self.shot.legs[self.part]
    }

    /// Since the start of the run. Unlike its clock, it goes on after the finish.
    pub fn time(&self) -> u32 {
        self.began + self.animation.tick
    }

    /// How many of the music's are wanted.
    pub fn layers(&self) -> usize {
        audio::layers_for(&self.leg().course, &self.leg().tuning, &self.state)
    }

    pub fn advance(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.tick());
    }

    pub fn tick(&mut self) -> Vec<Cue> {
        while self.part + 1 < self.shot.legs.len() && self.state.tick as usize >= self.leg().inputs.len() {
            let is_restart = Arc::ptr_eq(&self.leg().course, &self.shot.legs[self.part + 1].course);
            let scene = std::mem::take(&mut self.scene);
            *self = Self::new(self.shot, self.part + 1);
            if is_restart {
                self.scene = scene;
            }
        }
        let (Leg { course, tuning, inputs, .. }, before) = (self.leg(), self.state.player);
        let input = inputs.get(self.state.tick as usize).copied().unwrap_or_default();
        let events = step(&mut self.state, &course.stage, tuning, input);
        let footfall = self.animation.follow(&course.stage, &self.state, &events);
        audio::cues_of_tick(course, [&before, &self.state.player], &events, footfall)
    }

    fn scene(&self) -> Scene {
        let Leg { course, tuning, start, inputs } = self.leg();
        let mut painter = LevelPainter::new(course);
        painter.shows_her = self.shot.shows_her;
        let of_ghost = |ghost: &Ghost| {
            let Ghost { course, tuning, replay, name, .. } = ghost;
            let start = State::new(&course.stage, tuning);
            Route::of(name, ghost.colour(), &replay.inputs, start, &course.stage, tuning)
        };
        let hers = |name| Route::of(name, PALETTE.dusk[4], inputs, start.clone(), &course.stage, tuning);
        let routes = self.ghosts.iter().map(of_ghost).chain(self.shot.name.as_deref().map(hers));
        Scene { painter, routes: if self.shot.whole { routes.collect() } else { Vec::new() } }
    }

    pub fn picture(&mut self, graphics: &Graphics) -> RgbaImage {
        self.ghosts.iter_mut().for_each(|ghost| ghost.seek(self.animation.tick));
        let Scene { painter, routes } = self.scene.get_or_init(|| self.scene());
        let (stage, options) = (&self.leg().course.stage, PictureOptions::default());
        let moment =
            Moment { owned: &[], stage, state: &self.state, animation: &self.animation, blend: 1.0, options };
        let draw_ghosts =
            |world: Canvas| ghosts::draw(self.ghosts.iter(), world, &self.animation.dancer, 1.0, 1.0);
        let level = pixel_rect(stage.bounds);
        if self.shot.whole {
            graphics.capture(level.size(), self.shot.scale, |canvas| {
                let world = canvas.scrolled_to(level.point());
                painter.draw_region(&moment, world, usual_key);
                route::draw(routes, world, canvas);
                if !routes.is_empty() && self.shot.shows_her {
                    self.animation.dancer.draw(world, 1.0, options);
                }
                draw_ghosts(world);
                self.draw_words(canvas, None);
            })
        } else {
            graphics.capture(PICTURE, self.shot.scale, |canvas| {
                painter.draw(&moment, canvas, usual_key);
                let world = canvas.showing(self.animation.picture(1.0, options));
                draw_ghosts(world);
                if self.shot.legs.len() > 1 {
                    hud::banner(
                        canvas,
                        self.leg().course.level.info.shown_title(),
                        self.animation.tick as f32,
                    );
                }
                self.draw_words(
                    canvas,
                    Some(world.on_screen(self.animation.dancer.feet(1.0)) / canvas.scale),
                );
                painter.draw_find(&moment, canvas);
            })
        }
    }

    fn draw_words(&self, screen: Canvas, her_feet: Option<Vec2>) {
        if self.shot.shows_timer {
            let time = clock_time(self.began + self.state.tick.min(self.leg().inputs.len() as u32));
            hud::tab(screen, &format!("{} {time}", Icon::Clock), Align::Left, 0);
        }
        if self.shot.shows_inputs {
            let is_over = self.animation.tick > self.state.tick;
            buttons::draw(
                screen,
                if is_over { Default::default() } else { self.state.controls.held },
                her_feet,
            );
        }
    }
}
