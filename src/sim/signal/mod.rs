//! Signals: words that objects share. Switches and rivals *send* them, and other objects work by them.
//!
//! A signal is on while all its senders are, so the state is one bit for each sender. An object that works
//! by signals has a clock of its own, which runs only while it works: see [`Object::clock`]. A class heeds
//! signals by listing [`SIGNAL`] and [`UNTIL`] among its properties.

mod wiring;

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use smallvec::SmallVec;

pub use self::wiring::{Wires, Wiring};
use super::objects::{self, Kind, Object, gate};
use super::{Events, Player, Property, Scene, Stage, Tuning};

/// Switches and rivals in one level.
pub const MOST_SENDERS: usize = 63;

pub const SIGNAL: Property = Property::signal("signal", "With one, it works only while that signal is on.");
pub const UNTIL: Property = Property::signal("until", "It stops while this signal is on.");

/// A set of switches and rivals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Senders(u64);

impl Senders {
    pub const NONE: Self = Self(0);
    /// Stands for the senders of a signal that has none, and is never on.
    const NOBODY: Self = Self(1 << MOST_SENDERS);

    pub const fn holds(self, all: Self) -> bool {
        self.0 & all.0 == all.0
    }

    pub const fn meets(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    pub const fn count(self) -> usize {
        (self.0 & !Self::NOBODY.0).count_ones() as usize
    }

    /// From the text that they display as.
    pub fn numbered(text: &str) -> Option<Self> {
        let one = |number: usize| (1..=MOST_SENDERS).contains(&number).then(|| Self(1 << (number - 1)));
        text.split_whitespace().map(|number| one(number.parse().ok()?)).collect()
    }
}

/// Their numbers from 1: the switches from the left, and then the rivals.
impl fmt::Display for Senders {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let numbers = (1..=MOST_SENDERS).filter(|number| self.meets(Self(1 << (number - 1))));
        out.write_str(&Vec::from_iter(numbers.map(|number| number.to_string())).join(" "))
    }
}

impl BitOr for Senders {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Senders {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Senders {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Self> for Senders {
    fn from_iter<Sets: IntoIterator<Item = Self>>(sets: Sets) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}

/// When an object works: while all that `starts` it are on, and not all that `stops` it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circuit {
    pub starts: Senders,
    pub stops: Senders,
}

impl Circuit {
    pub const ALWAYS: Self = Self { starts: Senders::NONE, stops: Senders::NOBODY };
    pub const NEVER: Self = Self { starts: Senders::NOBODY, stops: Senders::NOBODY };

    #[inline]
    pub const fn is_on(self, sent: Senders) -> bool {
        sent.holds(self.starts) && !sent.holds(self.stops)
    }
}

/// Counts the ticks for which a circuit has been on in this life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub circuit: Circuit,
    /// It begins this far below zero, unless it is on from the spawn.
    delay: u32,
    /// It counts from zero each time that it comes on.
    restarts: bool,
    register: usize,
}

impl Timer {
    /// `clock` is the scene's, or one near it.
    #[inline]
    pub fn read(self, scene: &Scene, clock: u32) -> i32 {
        let held = scene.signals.register(self.register);
        if self.circuit.is_on(scene.signals.sent) { clock as i32 - held } else { held }
    }
}

/// The part of a scene that signals make.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Signals {
    pub sent: Senders,
    /// Those that were on at her checkpoint.
    pub kept: Senders,
    /// For a stopped timer its reading, and for a running one the clock at which it read zero, so that
    /// nothing here changes from tick to tick. A chaser that keeps up has one too.
    registers: SmallVec<[i32; 8]>,
}

// As for `Scene`.
impl Clone for Signals {
    #[inline]
    fn clone(&self) -> Self {
        Self { registers: SmallVec::from_slice(&self.registers), ..*self }
    }
}

impl Signals {
    #[inline]
    pub(super) fn register(&self, at: usize) -> i32 {
        self.registers.get(at).copied().unwrap_or(0)
    }

    pub(super) fn add_to(&mut self, register: usize, amount: i32) {
        self.registers[register] = self.registers[register].saturating_add(amount);
    }
}

impl Scene {
    /// As if `sent` had been on since the spawn, but for a timed switch, which has all its time left.
    pub fn begin_with(&mut self, sent: Senders, stage: &Stage) {
        let Signals { sent: now, registers, .. } = &mut self.signals;
        *now = sent;
        registers.clear();
        registers.resize(stage.wiring.registers, 0);
        for timer in stage.wiring.timers.iter().filter(|timer| !sent.holds(timer.circuit.starts)) {
            registers[timer.register] = -(timer.delay as i32);
        }
        stage.wiring.among(sent & stage.wiring.timed).for_each(|switch| _ = self.mark(switch));
    }
}

impl Object {
    /// Its bit, if it is a switch or a rival.
    pub fn sends(&self) -> Senders {
        self.wires.as_ref().map_or(Senders::NONE, |wires| wires.sends)
    }

    pub fn circuit(&self) -> Circuit {
        self.wires.as_ref().map_or(Circuit::ALWAYS, |wires| wires.circuit)
    }

    pub fn timer(&self) -> Option<Timer> {
        self.wires.as_ref()?.timer
    }

    /// Whether its signals let it work now.
    #[inline]
    pub fn is_working(&self, scene: &Scene) -> bool {
        self.wires.as_ref().is_none_or(|wires| wires.circuit.is_on(scene.signals.sent))
    }

    /// The ticks for which it has worked in this life, when the scene's clock reads `clock`.
    #[inline]
    pub fn clock(&self, scene: &Scene, clock: u32) -> u32 {
        self.timer().map_or(clock, |timer| timer.read(scene, clock).max(0) as u32)
    }

    /// Whether a touch or a spin can turn it on, once `sent` are.
    pub fn can_send(&self, sent: Senders) -> bool {
        self.wires.as_ref().is_some_and(|wires| wires.circuit.is_on(sent) && sent.holds(wires.needs))
    }
}

/// At the end of a tick that began with `before` on: turns off what has run out, and starts and stops all
/// that the change works.
#[inline]
pub(super) fn spread(
    before: Senders,
    player: &mut Player,
    scene: &mut Scene,
    stage: &Stage,
    tuning: &Tuning,
    events: &mut Events,
) {
    let wiring = &stage.wiring;
    for switch in wiring.among(scene.signals.sent & wiring.timed) {
        if !scene.is_marked(switch) {
            scene.signals.sent = scene.signals.sent & !stage.object(switch).sends();
        }
    }
    let sent = scene.signals.sent;
    if sent == before {
        return;
    }
    let has_changed = |circuit: Circuit| circuit.is_on(before) != circuit.is_on(sent);
    for timer in wiring.timers.iter().filter(|timer| has_changed(timer.circuit)) {
        let held = &mut scene.signals.registers[timer.register];
        *held = scene.clock as i32 - if timer.restarts && timer.circuit.is_on(sent) { 0 } else { *held };
    }
    for &id in wiring.wired.iter().filter(|id| has_changed(stage.object(**id).circuit())) {
        match stage.object(id).kind {
            Kind::Gate(_) => gate::turn(id, player.body(), scene, stage, events),
            Kind::Checkpoint(_) => objects::meet(id, player, scene, stage, tuning, events),
            _ => {}
        }
    }
}
