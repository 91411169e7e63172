//! The bar that the finales have in place of the other levels' size and pace.

use super::{route, route_states, stage_of};
use crate::level::Pack;
use crate::sim::Class;
use crate::sim::objects::Kind;
use crate::sim::objects::rival::Creature;

const CREATURES: [Creature; 8] = {
    use Creature::*;
    [Swan, Mouse, Corporal, Owl, Frost, Pike, Horse, Frost]
};

#[test]
fn each_lasts_a_minute_or_two_and_cannot_be_left_until_its_own_creature_is_beaten() {
    let pack = Pack::campaign();
    for (level, creature) in pack.levels().filter(|level| level.is_finale()).zip(CREATURES) {
        let (stage, key) = (stage_of(level), &level.key);
        let pace = route(level, "replay", &stage).1;
        assert!((60 * 60..=120 * 60).contains(&pace.ticks), "{key}: {pace:?}");
        assert!(pace.longest_stretch <= 25 * 60, "{key}: {pace:?}");
        assert!(level.card().unwrap().info.medals.earned_by(pace.ticks).is_some(), "{key}");
        assert!(stage.objects_of(Class::Checkpoint).count() >= 3, "{key}");

        let perches = Vec::from_iter(stage.objects_of(Class::Rival).map(|(_, perch)| perch));
        assert!(
            perches.iter().any(|it| matches!(it.kind, Kind::Rival(it) if it.creature == creature)),
            "{key}"
        );
        // The fastest route takes every short cut that is known.
        let end = route_states(level, "fastest.replay", &stage).pop().unwrap();
        assert!(perches.iter().all(|perch| end.scene.signals.sent.holds(perch.sends())), "{key}");
    }
}
