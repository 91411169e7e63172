//! What tells one modelled player from another. The figures are chosen, and not measured on people.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub name: &'static str,
    /// The standard deviation of each press and release, in ticks.
    pub noise: f64,
    /// Ticks from a slip until she can do anything about it.
    pub reaction: usize,
    /// How many ways to save a jump she thinks of, each time that she sees it going wrong.
    pub saves: usize,
    /// Ticks for which she stops after a safe landing.
    pub hesitation: usize,
}

impl Skill {
    pub const NOVICE: Self = Self { name: "novice", noise: 4.5, reaction: 21, saves: 8, hesitation: 36 };
    pub const AVERAGE: Self = Self { name: "average", noise: 3.0, reaction: 16, saves: 16, hesitation: 12 };
    pub const EXPERT: Self = Self { name: "expert", noise: 1.5, reaction: 12, saves: 32, hesitation: 0 };
    pub const ALL: [Self; 3] = [Self::NOVICE, Self::AVERAGE, Self::EXPERT];
}
