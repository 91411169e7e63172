//! What happened during a tick, for the picture, the sound and the tools.

use std::mem::discriminant;

use smallvec::SmallVec;

use super::objects::ObjectId;

pub type Events = SmallVec<[Event; 6]>;

/// A landing this fast is seen, heard and felt as hard. A full jump over level ground lands just slower.
pub const HARD_LANDING_SPEED: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// `coyote` and `buffered` are the ticks of each forgiveness that the jump needed.
    Jump {
        coyote: u8,
        buffered: u8,
    },
    AirJump,
    /// After the `Jump` that it speeds up. It is the `count`th of its chain, and its press came `late` ticks after
    /// the first that began on the floor, or before it if negative.
    Combination {
        count: u8,
        late: i8,
    },
    /// A ramp's lip throws her, at this upward speed. A jump in coyote time still adds to it.
    Launch {
        speed: f32,
    },
    /// After a `Jump` to which a ramp has `added` so many tiles.
    RampJump {
        added: f32,
    },
    /// With her downward speed in tiles a second.
    Land {
        speed: f32,
    },
    Bonk,
    LedgeNudge,
    CornerNudge,
    Death,
    Respawn,
    Checkpoint(ObjectId),
    /// A note begins to follow her.
    Note(ObjectId),
    /// A note is hers for good.
    NoteBanked(ObjectId),
    Keepsake(ObjectId),
    Finish,
    Spring(ObjectId),
    /// A crumbling block is stood on.
    Crumble(ObjectId),
    /// A crumbling block gives way.
    Collapse(ObjectId),
    Key(ObjectId),
    /// A crumbled block or a taken key is back.
    Return(ObjectId),
    /// A brittle block breaks.
    Break(ObjectId),
    /// She bounces off a toy.
    Bounce(ObjectId),
    Flip,
    /// A fan begins to lift her.
    Updraft,
    /// The wind that she stands in is about to blow.
    Gust(ObjectId),
    /// A switch is rung.
    Switch(ObjectId),
    /// A timed switch is running out.
    Tick(ObjectId),
    /// A timed switch has run out.
    Lapse(ObjectId),
    /// This gate opens, and perhaps others with it.
    Open(ObjectId),
    Shut(ObjectId),
    /// She is back at her checkpoint with more signals on, and it keeps them.
    Keep(ObjectId),
    /// A rival is struck.
    Strike(ObjectId),
    /// A rival that was struck here is at its next perch.
    Flown(ObjectId),
    /// A rival that was struck at its last perch falls apart.
    Beaten(ObjectId),
    /// A rival near her is about to set off along its path.
    WindUp(ObjectId),
    /// A gun near her is about to fire.
    Prime(ObjectId),
    /// A gun near her fires.
    Pop(ObjectId),
    /// A drum throws her.
    Bump(ObjectId),
    /// She begins to slide on a rail.
    Rail,
}

impl Event {
    /// One of a kind does for all the objects that act together, which may be many.
    pub(super) fn add_once(self, events: &mut Events) {
        if events.iter().all(|other| discriminant(other) != discriminant(&self)) {
            events.push(self);
        }
    }

    /// Its name in traces.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jump { .. } => "jump",
            Self::AirJump => "air_jump",
            Self::Combination { .. } => "combination",
            Self::Launch { .. } => "launch",
            Self::RampJump { .. } => "ramp_jump",
            Self::Land { .. } => "land",
            Self::Bonk => "bonk",
            Self::LedgeNudge => "ledge_nudge",
            Self::CornerNudge => "corner_nudge",
            Self::Death => "death",
            Self::Respawn => "respawn",
            Self::Checkpoint(_) => "checkpoint",
            Self::Note(_) => "note",
            Self::NoteBanked(_) => "note_banked",
            Self::Keepsake(_) => "keepsake",
            Self::Finish => "finish",
            Self::Spring(_) => "spring",
            Self::Crumble(_) => "crumble",
            Self::Collapse(_) => "collapse",
            Self::Key(_) => "key",
            Self::Return(_) => "return",
            Self::Break(_) => "break",
            Self::Bounce(_) => "bounce",
            Self::Flip => "flip",
            Self::Updraft => "updraft",
            Self::Gust(_) => "gust",
            Self::Switch(_) => "switch",
            Self::Tick(_) => "tick",
            Self::Lapse(_) => "lapse",
            Self::Open(_) => "open",
            Self::Shut(_) => "shut",
            Self::Keep(_) => "keep",
            Self::Strike(_) => "strike",
            Self::Flown(_) => "flown",
            Self::Beaten(_) => "beaten",
            Self::WindUp(_) => "wind_up",
            Self::Prime(_) => "prime",
            Self::Pop(_) => "pop",
            Self::Bump(_) => "bump",
            Self::Rail => "rail",
        }
    }
}
