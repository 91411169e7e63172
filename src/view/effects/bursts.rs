//! Which particles each event throws.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::particles::{Particle, ParticleKind, Particles};
use crate::sim::objects::Kind;
use crate::sim::{Event, HARD_LANDING_SPEED, Material, ObjectId, Stage, State};
use crate::view::art::PALETTE;
use crate::view::{pixel_rect, pixels, rect_at};

const UP: f32 = -PI / 2.0;
const TO_WAIST: Vec2 = vec2(0.0, -8.0);

/// Where the events of a tick took place.
#[derive(Clone, Copy)]
pub struct EventSite<'a> {
    pub stage: &'a Stage,
    pub state: &'a State,
    /// The floor that she last stood on.
    pub ground: Material,
}

#[derive(Clone, Copy)]
struct Burst {
    kind: ParticleKind,
    colours: &'static [Color],
    count: u32,
    /// The middle of the fan that they fly in, and its width.
    angles: [f32; 2],
    speed: f32,
    gravity: f32,
    drag: f32,
    life: f32,
}

impl Burst {
    fn dust(ground: Material, count: u32, angle: f32, speed: f32) -> Self {
        let colours = match ground {
            Material::Snow => &PALETTE.stone[3..],
            Material::Ice | Material::Rail => &PALETTE.ice[2..],
            Material::Stone | Material::Metal => &PALETTE.ash[1..],
            Material::Wood => &PALETTE.brick[4..],
        };
        Self {
            kind: ParticleKind::Puff,
            colours,
            count,
            angles: [angle, 0.5],
            speed,
            gravity: -0.008,
            drag: 0.86,
            life: 22.0,
        }
    }

    fn sparks(colours: &'static [Color], count: u32, speed: f32) -> Self {
        Self {
            kind: ParticleKind::Spark,
            colours,
            count,
            angles: [0.0, TAU],
            speed,
            gravity: 0.006,
            drag: 0.9,
            life: 30.0,
        }
    }

    fn shavings(count: u32, angle: f32, speed: f32) -> Self {
        let (kind, angles) = (ParticleKind::Chip(1.0), [angle, 0.7]);
        Self {
            kind,
            angles,
            gravity: 0.07,
            drag: 0.94,
            life: 24.0,
            ..Self::rubble(&PALETTE.ice[2..], count, speed)
        }
    }

    fn rubble(colours: &'static [Color], count: u32, speed: f32) -> Self {
        Self {
            kind: ParticleKind::Chip(2.0),
            colours,
            count,
            angles: [UP, 2.6],
            speed,
            gravity: 0.13,
            drag: 0.98,
            life: 36.0,
        }
    }
}

fn point(at: Vec2) -> Rect {
    rect_at(at, Vec2::ZERO)
}

impl EventSite<'_> {
    fn feet(&self) -> Vec2 {
        pixels(self.state.player.feet)
    }

    fn place_of(&self, id: ObjectId) -> Rect {
        let object = self.stage.object(id);
        pixel_rect(object.bounds.moved(object.offset(&self.state.scene, self.state.scene.clock)))
    }
}

impl Particles {
    fn throw(&mut self, burst: Burst, from: Rect) {
        let Burst { kind, colours, count, angles: [middle, width], gravity, drag, .. } = burst;
        for index in 0..count {
            let mut random = || self.random.f32();
            let angle = middle + width * ((index as f32 + random()) / count as f32 - 0.5);
            let velocity = Vec2::from_angle(angle) * burst.speed * (0.45 + 0.55 * random());
            let position = from.point() + from.size() * vec2(random(), random());
            let life = burst.life * (0.6 + 0.4 * random());
            let colour = colours[self.random.usize(..colours.len())];
            self.add(Particle { kind, colour, position, velocity, gravity, drag, life, age: 0.0 });
        }
    }

    fn ring(&mut self, position: Vec2, radii: Vec2, colour: Color, life: f32) {
        let kind = ParticleKind::Ring(radii);
        self.add(Particle {
            kind,
            colour,
            position,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            life,
            age: 0.0,
        });
    }

    fn splash(&mut self, site: EventSite, count: u32, speed: f32) {
        for (side, angle) in [(-2.0, PI + 0.2), (2.0, -0.2)] {
            self.throw(Burst::dust(site.ground, count, angle, speed), point(site.feet() + vec2(side, -1.0)));
        }
    }

    /// Behind her for a footstep, or ahead of a skid.
    pub fn scuff(&mut self, site: EventSite, skidding: bool) {
        let leftward = (site.state.player.run > 0.0) != skidding;
        let angle = if leftward { PI + 0.6 } else { -0.6 };
        self.throw(
            Burst::dust(site.ground, 1, angle, if skidding { 1.3 } else { 0.6 }),
            point(site.feet() - Vec2::Y),
        );
    }

    /// What her feet strike from a rail on each tick.
    pub fn grind(&mut self, site: EventSite) {
        let speed = site.state.player.vx();
        let spark = Burst::sparks(&PALETTE.gold[3..], 1, 0.8 + speed.abs() / 12.0);
        let angles = [UP - 1.1 * speed.signum(), 0.8];
        self.throw(Burst { angles, gravity: 0.07, drag: 0.95, life: 20.0, ..spark }, point(site.feet()));
    }

    /// What a gliding blade leaves on each tick: more, and higher, the faster she goes.
    pub fn wake(&mut self, site: EventSite) {
        let speed = site.state.player.run;
        let shavings =
            Burst::shavings((speed.abs() / 8.0) as u32, UP - 0.9 * speed.signum(), speed.abs() / 13.0);
        self.throw(shavings, point(site.feet() + vec2(-2.0 * speed.signum(), -1.0)));
    }

    /// What her brake throws ahead on each tick.
    pub fn spray(&mut self, site: EventSite) {
        let speed = site.state.player.run;
        let (angle, force) = (UP + speed.signum(), 1.0 + speed.abs() / 5.0);
        let edge = point(site.feet() + vec2(3.0 * speed.signum(), -1.0));
        self.throw(Burst::shavings(1 + (speed.abs() / 3.0) as u32, angle, force), edge);
        self.throw(Burst::dust(Material::Snow, (speed.abs() / 6.0) as u32, angle, force), edge);
    }

    pub fn react(&mut self, event: Event, site: EventSite) {
        let (feet, waist, white) = (site.feet(), site.feet() + TO_WAIST, PALETTE.stone[4]);
        let (gold, rose, frost) = (&PALETTE.gold[3..], &PALETTE.dusk[3..], &PALETTE.ice[2..]);
        match event {
            Event::Combination { count, .. } => {
                let size = f32::from(count.min(3));
                let colours = [frost, rose, gold][usize::from(count.clamp(1, 3) - 1)];
                self.ring(feet, vec2(10.0 + 4.0 * size, 3.0 + size), colours[1], 16.0);
                let angles = [UP - 0.8 * site.state.player.run.signum(), 1.4];
                self.throw(Burst { angles, ..Burst::sparks(colours, 3 + 2 * size as u32, 2.6) }, point(feet));
            }
            Event::Launch { .. } | Event::RampJump { .. } => {
                let angle = UP + 0.7 * site.state.player.run.signum();
                self.throw(Burst { life: 34.0, ..Burst::shavings(14, angle, 2.8) }, point(feet));
            }
            Event::Jump { .. } => {
                self.splash(site, 1, 0.8);
                self.throw(Burst::dust(site.ground, 3, UP, 1.2), point(feet));
            }
            Event::AirJump => {
                self.ring(feet + Vec2::Y, vec2(13.0, 4.0), white, 16.0);
                self.throw(Burst { angles: [-UP, 2.4], ..Burst::sparks(rose, 5, 1.5) }, point(feet));
            }
            Event::Land { speed } if speed >= HARD_LANDING_SPEED => {
                self.splash(site, 5, 2.6);
                let colours = Burst::dust(site.ground, 0, 0.0, 0.0).colours;
                self.throw(
                    Burst { kind: ParticleKind::Chip(1.0), life: 22.0, ..Burst::rubble(colours, 8, 1.8) },
                    point(feet),
                );
            }
            Event::Land { speed } => self.splash(site, (speed / 9.0).ceil() as u32, 0.6 + speed / 24.0),
            Event::Bonk => self.throw(
                Burst { gravity: 0.03, ..Burst::dust(site.ground, 3, -UP, 0.6) },
                point(waist - 3.0 * Vec2::Y),
            ),
            Event::LedgeNudge => {
                let ahead = if site.state.player.faces_left { -3.0 } else { 3.0 };
                self.throw(Burst::sparks(gold, 4, 0.9), point(feet + vec2(ahead, -2.0)));
            }
            Event::CornerNudge => self.throw(Burst::sparks(gold, 4, 0.9), point(waist - 4.0 * Vec2::Y)),
            Event::Death => {
                // From a pit, the burst comes up into the picture.
                let at = waist.min(vec2(waist.x, pixels(site.stage.bounds.max).y));
                self.ring(at, Vec2::splat(26.0), PALETTE.dusk[5], 18.0);
                self.throw(Burst::sparks(rose, 14, 3.6), point(at));
                self.throw(Burst::rubble(gold, 12, 3.0), point(at));
            }
            Event::Respawn => {
                self.live_again(waist);
                self.ring(feet, vec2(10.0, 3.0), PALETTE.dusk[4], 18.0);
            }
            Event::Checkpoint(id) | Event::Keep(id) => {
                let base = vec2(site.place_of(id).center().x, site.place_of(id).bottom());
                self.throw(
                    Burst { gravity: -0.01, life: 44.0, ..Burst::sparks(gold, 9, 1.4) },
                    point(base - 11.0 * Vec2::Y),
                );
            }
            Event::Note(id) | Event::Key(id) | Event::Switch(id) => {
                self.ring(site.place_of(id).center(), Vec2::splat(13.0), PALETTE.gold[4], 16.0);
                self.throw(Burst::sparks(gold, 8, 1.9), point(site.place_of(id).center()));
            }
            Event::Keepsake(id) => {
                let at = site.place_of(id).center();
                self.ring(at, Vec2::splat(24.0), PALETTE.dusk[5], 24.0);
                for colours in [gold, rose] {
                    self.throw(
                        Burst { gravity: -0.012, life: 52.0, ..Burst::sparks(colours, 9, 2.2) },
                        point(at),
                    );
                }
            }
            Event::NoteBanked(_) => self.throw(Burst::sparks(gold, 10, 1.7), point(waist + TO_WAIST)),
            Event::Finish => {
                self.ring(waist, Vec2::splat(30.0), PALETTE.gold[4], 26.0);
                for colours in [gold, rose] {
                    self.throw(
                        Burst { life: 70.0, gravity: 0.02, drag: 0.94, ..Burst::sparks(colours, 14, 3.0) },
                        point(waist),
                    );
                }
            }
            Event::Spring(_) | Event::Bounce(_) | Event::Strike(_) => {
                self.ring(feet, vec2(11.0, 3.0), PALETTE.gold[4], 14.0);
                self.throw(Burst { angles: [UP, 1.6], ..Burst::sparks(gold, 6, 2.2) }, point(feet));
            }
            Event::Bump(id) => {
                let drum = site.place_of(id);
                let (way, radius) =
                    ((waist - drum.center()).normalize_or_zero(), drum.size().min_element() / 2.0);
                self.ring(drum.center(), Vec2::splat(radius.min(40.0) + 14.0), PALETTE.gold[4], 18.0);
                for colours in [gold, &PALETTE.green[3..]] {
                    let burst = Burst { angles: [way.to_angle(), 2.4], ..Burst::sparks(colours, 5, 2.6) };
                    self.throw(burst, point(drum.center() + way * radius));
                }
            }
            Event::Beaten(id) => {
                let middle = site.place_of(id).center();
                self.ring(middle, Vec2::splat(44.0), white, 24.0);
                self.throw(Burst { life: 60.0, ..Burst::sparks(gold, 18, 4.4) }, point(middle));
                self.throw(Burst::rubble(gold, 14, 3.2), point(middle));
            }
            Event::Prime(_) | Event::Pop(_) | Event::WindUp(_) => {}
            Event::Rail => {
                self.throw(Burst { angles: [UP, 2.8], ..Burst::sparks(frost, 7, 2.0) }, point(feet))
            }
            Event::Crumble(id) => self.throw(
                Burst { kind: ParticleKind::Chip(1.0), ..Burst::rubble(&PALETTE.brick[3..5], 3, 0.3) },
                site.place_of(id),
            ),
            Event::Collapse(id) => self.throw(Burst::rubble(&PALETTE.brick[2..5], 6, 0.6), site.place_of(id)),
            Event::Break(id) => self.throw(Burst::rubble(frost, 9, 2.2), site.place_of(id)),
            Event::Return(id) if matches!(site.stage.object(id).kind, Kind::Key(_)) => {
                self.throw(Burst::sparks(gold, 4, 0.8), point(site.place_of(id).center()));
            }
            Event::Updraft => {
                self.throw(Burst { angles: [UP, 1.0], ..Burst::sparks(frost, 4, 2.4) }, point(feet))
            }
            Event::Return(_) | Event::Flip | Event::Gust(_) => {}
            Event::Tick(_) | Event::Lapse(_) | Event::Open(_) | Event::Shut(_) | Event::Flown(_) => {}
        }
    }

    /// Sparks that fly inward and meet where she stands.
    fn live_again(&mut self, centre: Vec2) {
        const SPARKS: u8 = 8;
        for way in (0..SPARKS).map(|index| Vec2::from_angle(TAU * f32::from(index) / f32::from(SPARKS))) {
            let (position, velocity, colour) = (centre + way * 22.0, -way * 2.4, PALETTE.dusk[5]);
            self.add(Particle {
                kind: ParticleKind::Spark,
                colour,
                position,
                velocity,
                gravity: 0.0,
                drag: 0.92,
                life: 16.0,
                age: 0.0,
            });
        }
    }
}
