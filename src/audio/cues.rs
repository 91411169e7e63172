//! Which effects the simulation calls for.

use super::Effect;
use crate::level::Course;
use crate::sim::objects::Kind;
use crate::sim::objects::rival::{Creature, Rival};
use crate::sim::{Event, HARD_LANDING_SPEED, Material, Player, Stage};
use crate::view::Footfall;

/// The effects are baked quiet enough for this many to peak together over the music.
const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Copy)]
pub struct Cue {
    pub effect: Effect,
    /// Of an effect whose takes rise in pitch. Others play theirs in turn.
    pub take: Option<usize>,
}

/// All that is heard of a tick. `she` is as she was before it, and after.
pub fn cues_of_tick(
    course: &Course,
    she: [&Player; 2],
    events: &[Event],
    footfall: Option<Footfall>,
) -> Vec<Cue> {
    let is_veiled = she.map(|player| course.veils().iter().any(|veil| veil.overlaps(player.body())));
    let veil = (is_veiled == [false, true]).then_some(Effect::Veil);
    let combination = events.iter().rev().find_map(|event| match event {
        Event::Combination { count, .. } => Some(count.saturating_sub(1).into()),
        _ => None,
    });
    let heard = effects(events).into_iter().map(|usual| {
        let mut causes = events.iter().filter(|event| effect(**event) == usual);
        causes.find_map(|event| own_effect(*event, &course.stage)).unwrap_or(usual)
    });
    let all = veil.into_iter().chain(heard).chain(footfall.map(Effect::footfall));
    all.map(|effect| Cue { effect, take: combination.filter(|_| effect == Effect::Combination) }).collect()
}

/// The bell rings when it is struck, the clock is wound, and a partner chimes.
fn own_effect(event: Event, stage: &Stage) -> Option<Effect> {
    let (Event::Strike(id) | Event::Beaten(id)) = event else { return None };
    let Kind::Rival(Rival { creature, is_partner, .. }) = stage.object(id).kind else { return None };
    match (event, creature) {
        (Event::Strike(_), Creature::Bell) => Some(Effect::BellStruck),
        (Event::Strike(_), Creature::Clock) => Some(Effect::ClockWound),
        (Event::Strike(_), _) => is_partner.then_some(Effect::NoteBanked),
        _ => is_partner.then_some(Effect::Keepsake),
    }
}

/// Each only once, and only the most important if there are many.
fn effects(events: &[Event]) -> Vec<Effect> {
    let mut effects: Vec<Effect> = events.iter().copied().map(effect).collect();
    effects.sort();
    effects.dedup();
    effects.truncate(MOST_AT_ONCE);
    effects
}

fn effect(event: Event) -> Effect {
    match event {
        Event::Jump { .. } => Effect::Jump,
        Event::Combination { .. } => Effect::Combination,
        Event::Launch { .. } | Event::RampJump { .. } => Effect::Launch,
        Event::AirJump => Effect::AirJump,
        Event::Land { speed } if speed >= HARD_LANDING_SPEED => Effect::LandHard,
        Event::Land { .. } => Effect::LandSoft,
        Event::Bonk => Effect::Bonk,
        Event::LedgeNudge | Event::CornerNudge => Effect::Nudge,
        Event::Death => Effect::Death,
        Event::Respawn => Effect::Respawn,
        Event::Checkpoint(_) | Event::Keep(_) => Effect::Checkpoint,
        Event::Note(_) => Effect::NoteTaken,
        Event::NoteBanked(_) => Effect::NoteBanked,
        Event::Keepsake(_) => Effect::Keepsake,
        Event::Finish => Effect::Finish,
        Event::Spring(_) => Effect::Spring,
        Event::Crumble(_) => Effect::CrumbleCrack,
        Event::Collapse(_) => Effect::CrumbleFall,
        Event::Key(_) => Effect::Key,
        Event::Return(_) => Effect::Return,
        Event::Break(_) => Effect::Brittle,
        Event::Bounce(_) => Effect::ToyBounce,
        Event::Bump(_) => Effect::Drum,
        Event::Prime(_) => Effect::Prime,
        Event::Pop(_) => Effect::Pop,
        Event::WindUp(_) => Effect::RivalWindUp,
        Event::Strike(_) => Effect::RivalStruck,
        Event::Flown(_) => Effect::RivalCall,
        Event::Beaten(_) => Effect::RivalBeaten,
        Event::Rail => Effect::Rail,
        Event::Flip => Effect::Flip,
        Event::Updraft => Effect::Fan,
        Event::Gust(_) => Effect::GustWarning,
        Event::Switch(_) => Effect::Switch,
        Event::Tick(_) => Effect::SwitchTick,
        Event::Lapse(_) => Effect::SwitchLapse,
        Event::Open(_) => Effect::GateOpen,
        Event::Shut(_) => Effect::GateShut,
    }
}

impl Effect {
    const fn footfall(footfall: Footfall) -> Self {
        match footfall {
            Footfall::Stroke => Self::SkateStroke,
            Footfall::Glide => Self::SkateGlide,
            Footfall::Brake => Self::SkateBrake,
            Footfall::Step(Material::Snow) => Self::StepSnow,
            Footfall::Step(Material::Stone) => Self::StepStone,
            Footfall::Step(Material::Metal) => Self::StepMetal,
            Footfall::Step(Material::Wood) => Self::StepWood,
            Footfall::Step(Material::Ice) => Self::StepIce,
            Footfall::Step(Material::Rail) => Self::StepRail,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Tuning;

    const JUMP: Event = Event::Jump { coyote: 0, buffered: 0 };

    #[test]
    fn only_a_long_fall_lands_hard() {
        let landing = |speed| effects(&[Event::Land { speed }]);
        assert_eq!(landing(0.0), [Effect::LandSoft]);
        assert_eq!(landing(24.3), [Effect::LandSoft]);
        assert_eq!(landing(Tuning::default().max_fall_speed), [Effect::LandHard]);
    }

    #[test]
    fn an_effect_sounds_once_a_tick() {
        assert_eq!(effects(&[Event::LedgeNudge, JUMP, Event::CornerNudge]), [Effect::Jump, Effect::Nudge]);
    }

    #[test]
    fn a_crowded_tick_keeps_what_matters_most() {
        let crowd =
            [Event::CornerNudge, Event::Bonk, Event::Updraft, Event::Flip, Event::AirJump, Event::Death];
        assert_eq!(effects(&crowd), [Effect::Death, Effect::AirJump, Effect::Flip, Effect::Fan]);
    }
}
