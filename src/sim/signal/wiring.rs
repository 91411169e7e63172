//! Who sends each signal of a stage, and what works by it. It is found once, when the stage is built.

use std::collections::BTreeMap;

use super::{Circuit, MOST_SENDERS, SIGNAL, Senders, Timer, UNTIL};
use crate::sim::objects::{Kind, Object, rival, switch};
use crate::sim::{Class, Item, ObjectId, Property, Value};

#[derive(Default)]
pub struct Wiring {
    /// In the order of their bits.
    pub senders: Vec<ObjectId>,
    /// The switches that run out.
    pub timed: Senders,
    /// Each signal that is sent, with its senders.
    pub signals: BTreeMap<String, Senders>,
    /// All that has [`Wires`].
    pub wired: Vec<ObjectId>,
    pub timers: Vec<Timer>,
    pub(super) registers: usize,
}

/// One object's part in it.
#[derive(Clone, Debug)]
pub struct Wires {
    pub sends: Senders,
    /// A sender cannot be turned on without these.
    pub needs: Senders,
    pub circuit: Circuit,
    pub timer: Option<Timer>,
    /// A rival's next perch.
    pub next: Option<ObjectId>,
    /// What the rest of a switch's or a rival's signal is sent by, with itself.
    pub fellows: Senders,
}

impl Wiring {
    /// `items` are those that the `objects` were made from, which this gives their wires.
    pub(in crate::sim) fn new(objects: &mut [Object], items: &[&Item]) -> Self {
        let mut wiring = Self::default();
        let senders = (0..objects.len()).filter(|at| objects[*at].class.is_sender());
        wiring.senders = senders.take(MOST_SENDERS).map(ObjectId::new).collect();
        for (bit, id) in wiring.senders.iter().enumerate() {
            if let Some(word) = items[id.index()].settings.signal(SIGNAL.name) {
                wiring.signals.entry(word.into()).or_default().0 |= 1 << bit;
            }
            if objects[id.index()].kind.absence().is_some() {
                wiring.timed.0 |= 1 << bit;
            }
        }
        let perches: Vec<_> = wiring.senders.iter().filter_map(|id| wiring.next_perch(*id, items)).collect();
        for (at, object) in objects.iter_mut().enumerate() {
            let id = ObjectId::new(at);
            object.wires = wiring.wires_of(id, object, items, &perches).map(Box::new);
            wiring.wired.extend(object.wires.is_some().then_some(id));
            match (object.circuit(), &mut object.kind) {
                (circuit, Kind::Gate(gate)) if circuit != Circuit::ALWAYS => gate.opens = circuit,
                (_, Kind::Chaser(chaser)) if chaser.keeps_up() => chaser.gain = Some(wiring.new_register()),
                _ => {}
            }
        }
        wiring
    }

    pub fn all(&self) -> Senders {
        Senders((1 << self.senders.len()) - 1)
    }

    /// The ids of those in `set`.
    #[inline]
    pub fn among(&self, set: Senders) -> impl Iterator<Item = ObjectId> {
        let without_lowest = |bits: &u64| Some(bits & bits.wrapping_sub(1));
        let rests = std::iter::successors(Some(set.0), without_lowest).take_while(|bits| *bits != 0);
        rests.filter_map(|bits| self.senders.get(bits.trailing_zeros() as usize).copied())
    }

    fn bit_of(&self, id: ObjectId) -> Senders {
        self.senders.binary_search(&id).map_or(Senders::NONE, |bit| Senders(1 << bit))
    }

    /// A rival, and where it goes when struck.
    fn next_perch(&self, id: ObjectId, items: &[&Item]) -> Option<[ObjectId; 2]> {
        let Value::Link(identity) = items[id.index()].settings.get(&rival::NEXT) else { return None };
        let alike = self.senders.iter().filter(|other| items[other.index()].identity() == identity);
        Some([id, *alike.min_by_key(|other| **other == id)?])
    }

    fn wires_of(
        &mut self,
        id: ObjectId,
        object: &Object,
        items: &[&Item],
        perches: &[[ObjectId; 2]],
    ) -> Option<Wires> {
        let (item, sends) = (items[id.index()], self.bit_of(id));
        let senders_of = |property: &Property, unset: Senders| {
            item.settings
                .signal(property.name)
                .map_or(unset, |it| self.signals.get(it).copied().unwrap_or(Senders::NOBODY))
        };
        let (needs, fellows) = (senders_of(&switch::NEEDS, Senders::NONE), senders_of(&SIGNAL, sends));
        let earlier = || perches.iter().filter(|[_, to]| *to == id).map(|[from, _]| *from);
        let circuit = match object.class {
            Class::Switch => Circuit::ALWAYS,
            Class::Rival => Circuit { starts: earlier().map(|it| self.bit_of(it)).collect(), stops: sends },
            _ => Circuit {
                starts: senders_of(&SIGNAL, Senders::NONE),
                stops: senders_of(&UNTIL, Senders::NOBODY),
            },
        };
        if circuit == Circuit::ALWAYS && !object.class.is_sender() {
            return None;
        }
        let delay = earlier().map(|it| rival::flight_ticks(&items[it.index()].settings)).max().unwrap_or(0);
        let keeps_time = object.period().is_some() || matches!(object.class, Class::Chaser | Class::Rival);
        let next = perches.iter().find(|[from, _]| *from == id).map(|[_, to]| *to);
        // Or the corks that were in the air when a gun stopped would come back, unannounced.
        let restarts = object.class == Class::Cannon;
        let timer = keeps_time.then(|| self.timer(circuit, delay, restarts));
        Some(Wires { sends, needs, circuit, timer, next, fellows })
    }

    fn timer(&mut self, circuit: Circuit, delay: u32, restarts: bool) -> Timer {
        let same = self
            .timers
            .iter()
            .find(|timer| (timer.circuit, timer.delay, timer.restarts) == (circuit, delay, restarts));
        same.copied().unwrap_or_else(|| {
            let timer = Timer { circuit, delay, restarts, register: self.new_register() };
            self.timers.push(timer);
            timer
        })
    }

    fn new_register(&mut self) -> usize {
        self.registers += 1;
        self.registers - 1
    }
}

impl Class {
    pub const fn is_sender(self) -> bool {
        matches!(self, Self::Switch | Self::Rival)
    }
}
