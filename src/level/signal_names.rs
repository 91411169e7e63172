//! The switches and rivals that are on, told so that a save outlives edits to the map.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Course;
use crate::sim::ObjectId;
use crate::sim::signal::Senders;

/// Each signal that is on, which holds wherever its senders are moved, and `#` and the identity of each
/// sender, which holds for half a signal and for a rival that sends none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SignalNames(BTreeSet<String>);

impl SignalNames {
    pub const NONE: Self = Self(BTreeSet::new());

    pub fn of(sent: Senders, course: &Course) -> Self {
        let wiring = &course.stage.wiring;
        let signals =
            wiring.signals.iter().filter(|(_, all)| sent.holds(**all)).map(|(name, _)| name.clone());
        Self(signals.chain(wiring.among(sent).filter_map(|id| name_of(id, course))).collect())
    }

    pub fn senders(&self, course: &Course) -> Senders {
        let (stage, wiring) = (&course.stage, &course.stage.wiring);
        let named =
            wiring.senders.iter().filter(|id| name_of(**id, course).is_some_and(|it| self.0.contains(&it)));
        let signals = self.0.iter().filter_map(|name| wiring.signals.get(name).copied());
        let sent: Senders = named.map(|id| stage.object(*id).sends()).chain(signals).collect();
        // A rival that was struck at a perch has left all those before it.
        let with_earlier =
            |sent| wiring.among(sent).map(|id| stage.object(id).circuit().starts | sent).collect();
        wiring.senders.iter().fold(sent, |sent, _| with_earlier(sent))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn name_of(sender: ObjectId, course: &Course) -> Option<String> {
    Some(format!("#{:016x}", course.level.blueprint.items[course.stage.object(sender).item?].identity()))
}
