//! What the guide takes all that signals work to be doing.

use crate::sim::Stage;
use crate::sim::objects::{Kind, Object};
use crate::sim::signal::Senders;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machinery {
    /// Everything works, and each gate is both a way through and a floor.
    Helpful,
    /// Everything works, and each gate is shut.
    Barred,
    /// As these senders have it. A timed one may be on or have run out, whichever suits her.
    Sent(Senders),
}

impl Machinery {
    /// The object to chart in place of one that has wires, if any. `hindrances` is from [`hindrances`].
    pub fn stand_in(self, object: &Object, timed: Senders, hindrances: Senders) -> Option<Object> {
        let as_a = |kind| Some(Object { kind, ..object.clone() });
        let Self::Sent(sent) = self else {
            return match object.kind {
                Kind::Switch(_) => None,
                Kind::Gate(_) if self == Self::Helpful => as_a(Kind::Oneway),
                kind => as_a(kind),
            };
        };
        let cases = [sent, sent & !timed];
        match object.kind {
            Kind::Gate(gate) => match cases.map(|sent| gate.is_shut_by(sent)) {
                [true, true] => as_a(object.kind),
                [false, false] => None,
                _ => as_a(Kind::Oneway),
            },
            Kind::Switch(_) => {
                (object.sends().meets(hindrances & !sent) && object.can_send(sent)).then(|| object.clone())
            }
            _ if cases.iter().any(|sent| object.circuit().is_on(*sent)) => as_a(object.kind),
            // These only stop moving. One that has been started may be anywhere on its path.
            Kind::Platform(_) | Kind::Saw | Kind::Toy(_) | Kind::Bumper(_) => {
                let has_started = sent.holds(object.circuit().starts);
                Some(Object { track: object.track.clone().filter(|_| has_started), ..object.clone() })
            }
            Kind::Fan(_) | Kind::Wind(_) | Kind::Cannon(_) | Kind::Chaser(_) | Kind::Rival(_) => None,
            // Every kind is named, so that the compiler asks about a new one. See `hindrances` too.
            Kind::Solid | Kind::Oneway | Kind::Ice | Kind::Conveyor(_) | Kind::Rail(_) => None,
            Kind::Crumble(_) | Kind::Brittle | Kind::Flip(_) | Kind::Spring(_) | Kind::Key(_) => None,
            Kind::Hazard(_) | Kind::Checkpoint(_) | Kind::Exit | Kind::Note | Kind::Keepsake => None,
        }
    }
}

/// The switches that a mere touch turns on for good, and that shut a gate, open a floor or stop an aid.
/// No way leads through one of these as if it were not there.
pub fn hindrances(stage: &Stage) -> Senders {
    let wired = || stage.wiring.wired.iter().map(|id| stage.object(*id));
    let harmful = wired().map(|object| match (object.kind, object.circuit()) {
        (Kind::Gate(_), circuit) if object.bounds.width() > object.bounds.height() => {
            circuit.starts | circuit.stops
        }
        (Kind::Gate(gate), circuit) if gate.is_inverted => circuit.starts,
        (Kind::Gate(_) | Kind::Platform(_) | Kind::Fan(_) | Kind::Wind(_), circuit) => circuit.stops,
        _ => Senders::NONE,
    });
    let by_touch = wired().filter(|it| matches!(it.kind, Kind::Switch(switch) if !switch.needs_spin));
    harmful.collect::<Senders>() & by_touch.map(Object::sends).collect() & !stage.wiring.timed
}
