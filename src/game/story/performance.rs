//! A script as it is played, step by step. It reads the simulation and never changes it.

use std::collections::{BTreeMap, VecDeque};

use macroquad::math::Vec2;

use super::actor::{Actor, Venue};
use super::speaking::Speaking;
use crate::audio::{Audio, Effect};
use crate::level::script::{Deed, Pose, Role, Speaker, Step};
use crate::sim::Player;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::view::story::{Circumstances, Figure};
use crate::view::{Canvas, Moment, PICTURE, PictureOptions, pixels};

/// Below this row of the picture, the words would hide her.
const LOWEST_CLEAR_ROW: f32 = 136.0;
const TOLL_TICKS: u32 = 90;
const TOLLS: u32 = 4;
/// A hand may still be on the button from the level.
const DEAF_TICKS: u32 = 30;

pub struct Performance {
    steps: VecDeque<Step>,
    /// What places are counted from.
    mark: Vec2,
    cast: BTreeMap<Role, Actor>,
    awaited: Awaited,
    age: u32,
}

enum Awaited {
    Ticks(u32),
    Actor(Role),
    Line(Speaking),
}

impl Performance {
    /// Nobody is there until the script brings them on.
    pub fn on_bare_stage(steps: impl Iterator<Item = Step>, mark: Vec2) -> Self {
        let cast = Role::NAMED.map(|(_, role)| (role, Actor::new(role, mark - PICTURE.x * Vec2::X))).into();
        Self { steps: steps.collect(), mark, cast, awaited: Awaited::Ticks(0), age: 0 }
    }

    pub fn around(steps: impl Iterator<Item = Step>, her: &Player) -> Self {
        let mut performance = Self::on_bare_stage(steps, pixels(her.feet));
        let lark = performance.actor(Role::Lark);
        lark.is_present = true;
        lark.figure =
            Figure { at: pixels(her.feet), faces_left: her.faces_left, opacity: 1.0, ..lark.figure };
        performance
    }

    fn actor(&mut self, role: Role) -> &mut Actor {
        self.cast.get_mut(&role).expect("every role is cast")
    }

    pub fn figure(&self, role: Role) -> &Figure {
        &self.cast[&role].figure
    }

    pub fn has_put_on_skates(&self) -> bool {
        self.cast[&Role::Skates].carrier == Some(Role::Lark)
    }

    fn is_waiting(&self) -> bool {
        match &self.awaited {
            Awaited::Ticks(left) => *left > 0,
            Awaited::Actor(role) => self.cast[role].is_busy(),
            Awaited::Line(speaking) => !speaking.is_over(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.steps.is_empty() && !self.is_waiting()
    }

    pub fn skip(&mut self) {
        self.steps.clear();
        self.awaited = Awaited::Ticks(0);
    }

    pub fn hurry(&mut self) {
        if let Awaited::Line(speaking) = &mut self.awaited
            && self.age >= DEAF_TICKS
        {
            speaking.hurry();
        }
    }

    pub fn tick(&mut self, venue: Venue, audio: &Audio) {
        while !self.is_waiting()
            && let Some(step) = self.steps.pop_front()
        {
            self.begin(step, venue, audio);
        }
        self.age += 1;
        match &mut self.awaited {
            Awaited::Ticks(left) => *left = left.saturating_sub(1),
            Awaited::Line(speaking) => speaking.tick(audio),
            Awaited::Actor(_) => {}
        }
        for actor in self.cast.values_mut().filter(|actor| actor.is_present || actor.is_busy()) {
            if actor.tick(venue) && actor.figure.role != Role::Tock {
                audio.play(Effect::LandSoft);
            }
        }
        for (_, role) in Role::NAMED {
            if let Some(carrier) = self.cast[&role].carrier.map(|carrier| *self.figure(carrier)) {
                self.actor(role).hang_from(&carrier);
            }
        }
        let Figure { pose, age, opacity, .. } = *self.figure(Role::Clock);
        match pose {
            Pose::Usual if opacity > 0.0 && age.is_multiple_of(TICKS_PER_SECOND) => {
                audio.play(Effect::SwitchTick)
            }
            Pose::Grand if age % TOLL_TICKS == 1 && age < TOLLS * TOLL_TICKS => audio.play(Effect::Toll),
            _ => {}
        }
    }

    fn begin(&mut self, step: Step, venue: Venue, audio: &Audio) {
        self.awaited = match step {
            Step::Wait(ticks) => Awaited::Ticks(ticks),
            Step::Say(line) => Awaited::Line(Speaking::new(line)),
            Step::Do { role, deed, meanwhile } => {
                let (mark, is_setting) = (self.mark, self.age == 0 && !self.cast[&Role::Lark].is_present);
                if let Deed::Take(taken) = deed {
                    self.actor(taken).carrier = Some(role);
                    if self.has_put_on_skates() {
                        self.actor(Role::Skates).is_present = false;
                    }
                }
                let actor = self.actor(role);
                actor.begin(deed, mark, venue);
                // What a stage opens with is simply there; and she cannot be drawn faintly.
                if matches!(deed, Deed::Appear(_)) && (is_setting || role == Role::Lark) {
                    actor.figure.opacity = 1.0;
                } else if self.age > 0 {
                    sound_of(role, deed).into_iter().for_each(|effect| audio.play(effect));
                }
                let takes_time = !matches!(deed, Deed::Face { .. } | Deed::Pose(_) | Deed::Take(_));
                if takes_time && !meanwhile { Awaited::Actor(role) } else { Awaited::Ticks(0) }
            }
        };
    }

    /// The dancer as the script has her.
    pub fn lark(&self, venue: Venue) -> Player {
        let mut lark = self.cast[&Role::Lark];
        if lark.figure.opacity == 0.0 {
            lark.figure.at.x = venue.picture.x - PICTURE.x;
        }
        lark.as_player(&venue.state.player, venue.tuning)
    }

    /// Over the level, which has drawn her once already.
    pub fn draw_cast(&self, world: Canvas, screen: Canvas, moment: &Moment, circumstances: &Circumstances) {
        let is_alone = self.cast.values().all(|it| it.figure.opacity == 0.0 || it.figure.role >= Role::Lark);
        for Actor { figure, .. } in self.cast.values().filter(|actor| actor.figure.opacity > 0.0) {
            if figure.role == Role::Lark && !is_alone {
                let options = PictureOptions { afterimages: false, ..moment.options };
                moment.animation.dancer.draw(world, moment.blend, options);
            }
            figure.draw(world, screen, circumstances);
        }
    }

    pub fn draw_words(&self, world: Canvas, screen: Canvas) {
        let Awaited::Line(speaking) = &self.awaited else { return };
        let lark = self.figure(Role::Lark);
        let her = if lark.opacity > 0.0 { lark.at } else { self.mark };
        let is_from_right = match speaking.line.speaker {
            Speaker::Cast(Role::Lark, _) => lark.faces_left,
            Speaker::Cast(role, _) => self.figure(role).at.x > her.x,
            Speaker::Narrator | Speaker::Named(_) => false,
        };
        let is_high = world.on_screen(self.mark).y / screen.scale > LOWEST_CLEAR_ROW;
        speaking.speech(is_from_right, is_high).draw(screen);
    }
}

fn sound_of(role: Role, deed: Deed) -> Option<Effect> {
    Some(match (role, deed) {
        (Role::Clock, Deed::Pose(Pose::Low)) => Effect::Brittle,
        (Role::Door, Deed::Pose(Pose::Grand)) => Effect::GateOpen,
        (Role::Door, Deed::Pose(_)) => Effect::GateShut,
        (Role::Notes, Deed::Appear(_)) => Effect::GustWarning,
        (Role::Skates | Role::Keepsakes, Deed::Appear(_)) => Effect::Keepsake,
        (Role::Frost, Deed::Appear(_) | Deed::Vanish) => Effect::Veil,
        (Role::Frost, Deed::Enter(_) | Deed::Move(_) | Deed::Leave { .. }) => Effect::SkateStroke,
        (Role::Button, Deed::Pose(Pose::Fallen | Pose::Low)) => Effect::LandHard,
        (Role::Lark, Deed::Leap(_)) => Effect::AirJump,
        (_, Deed::Leap(_)) => Effect::Jump,
        (_, Deed::Take(_)) => Effect::Key,
        _ => return None,
    })
}
