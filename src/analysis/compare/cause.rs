//! The reasons that are given for a loss of time.

use crate::sim::geometry::seconds;
use crate::text::text;

/// Ticks, tiles and counts are those in excess of the faster run's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Restarts(usize),
    Deaths(usize),
    LateStart(usize),
    Stood(usize),
    /// Beside something that keeps time.
    Waited(usize),
    Note,
    Fell(f32),
    TurnedBack(f32),
    LongerWay(f32),
    MissedCombinations(usize),
    /// The faster run is thrown or carried by one, and this run is not.
    Missed(Boost),
    Belt(usize),
    Bonk,
    Wall(usize),
    LetGo(usize),
    ExtraJumps(usize),
    /// In tiles a second: hers and the faster run's.
    Slower([f32; 2]),
    /// Nothing above stands out.
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boost {
    Spring,
    Bounce,
    Ramp,
    Rail,
}

impl Cause {
    /// For programs.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Restarts(_) => "restart",
            Self::Deaths(_) => "death",
            Self::LateStart(_) => "late_start",
            Self::Stood(_) => "stood",
            Self::Waited(_) => "waited",
            Self::Note => "note",
            Self::Fell(_) => "fell",
            Self::TurnedBack(_) => "turned_back",
            Self::LongerWay(_) => "longer_way",
            Self::MissedCombinations(_) => "missed_combination",
            Self::Missed(_) => "missed_boost",
            Self::Belt(_) => "belt",
            Self::Bonk => "bonk",
            Self::Wall(_) => "wall",
            Self::LetGo(_) => "let_go",
            Self::ExtraJumps(_) => "extra_jumps",
            Self::Slower(_) => "slower",
            Self::Line => "line",
        }
    }

    /// A short sentence.
    pub fn words(&self) -> String {
        let time = |ticks: usize| format!("{:.2}", seconds(ticks as u32));
        let whole = |tiles: f32| (tiles.round() as u32).max(1);
        match *self {
            Self::Restarts(count) => text!("cause-restarts", count = count),
            Self::Deaths(count) => text!("cause-deaths", count = count),
            Self::LateStart(ticks) => text!("cause-late-start", seconds = time(ticks)),
            Self::Stood(ticks) => text!("cause-stood", seconds = time(ticks)),
            Self::Waited(ticks) => text!("cause-waited", seconds = time(ticks)),
            Self::Note => text!("cause-note"),
            Self::Fell(tiles) => text!("cause-fell", tiles = whole(tiles)),
            Self::TurnedBack(tiles) => text!("cause-turned-back", tiles = whole(tiles)),
            Self::LongerWay(tiles) => text!("cause-longer-way", tiles = whole(tiles)),
            Self::MissedCombinations(count) => text!("cause-combinations", count = count),
            Self::Missed(Boost::Spring) => text!("cause-spring"),
            Self::Missed(Boost::Bounce) => text!("cause-bounce"),
            Self::Missed(Boost::Ramp) => text!("cause-ramp"),
            Self::Missed(Boost::Rail) => text!("cause-rail"),
            Self::Belt(ticks) => text!("cause-belt", seconds = time(ticks)),
            Self::Bonk => text!("cause-bonk"),
            Self::Wall(ticks) => text!("cause-wall", seconds = time(ticks)),
            Self::LetGo(ticks) => text!("cause-let-go", seconds = time(ticks)),
            Self::ExtraJumps(count) => text!("cause-extra-jumps", count = count),
            Self::Slower([own, other]) => text!("cause-slower", own = whole(own), other = whole(other)),
            Self::Line => text!("cause-line"),
        }
    }
}
