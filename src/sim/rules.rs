//! The versions of the rules. A replay names one in its `physics:` line, and plays under it for ever.
//!
//! There is one `step`. A rule that has changed asks one of the questions here, through its stage.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    V1 = 1,
    V2 = 2,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::V1, Self::V2];
    pub const TODAY: Self = Self::V2;

    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.number() == number)
    }

    pub const fn number(self) -> u32 {
        self as u32
    }

    /// Before, only a jump after a whole tick on a belt or a platform kept its speed.
    pub(super) fn every_ground_jump_keeps_floor_speed(self) -> bool {
        self >= Self::V2
    }

    /// Before, the `tuning` of a map or a pack meant nothing.
    pub(super) fn levels_have_tuning(self) -> bool {
        self >= Self::V2
    }

    /// Before, any corner that a platform raised her into crushed her or scraped her off.
    pub(super) fn rounds_corners_when_raised(self) -> bool {
        self >= Self::V2
    }

    /// Before, a toy with no path turned wherever its floor stopped being level.
    pub(super) fn toys_walk_slopes(self) -> bool {
        self >= Self::V2
    }

    /// Before, a speed of under half a grid unit a tick moved her nowhere.
    pub(super) fn slow_speeds_creep(self) -> bool {
        self >= Self::V2
    }

    /// Before, a polygon of many corners was cut into other pieces, in time that grew as their square.
    pub(super) fn meshes_large_polygons(self) -> bool {
        self >= Self::V2
    }

    /// Before, she could stand on the very edge of a spiked block, with her hurtbox clear of the spikes.
    pub(super) fn slips_off_spiked_edges(self) -> bool {
        self >= Self::V2
    }

    /// Before, an invincible player had only her usual jumps to leave a place that a death leads out of.
    pub(super) fn harm_gives_endless_air_jumps(self) -> bool {
        self >= Self::V2
    }

    /// Before, the checkpoint last touched was hers, whatever its `order`.
    pub(super) fn checkpoints_keep_order(self) -> bool {
        self >= Self::V2
    }
}
