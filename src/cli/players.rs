//! How the modelled players fared, in the words and the JSON of `rate` and `playtest`.

use serde_json::{Value, json};

use crate::analysis::playtest::players::Tally;

/// A plus marks a figure that is too low, because some runs gave up.
pub fn at_least(is_too_low: bool, figure: f64, decimals: usize) -> String {
    format!("{figure:.decimals$}{}", if is_too_low { "+" } else { "" })
}

pub fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// Null with no tallies.
pub fn by_skill(tallies: &[Tally], entry: impl Fn(&Tally) -> Value) -> Value {
    let entries = tallies.iter().map(|tally| (tally.skill.name, entry(tally)));
    if tallies.is_empty() { Value::Null } else { entries.collect() }
}

pub fn totals_json(tally: &Tally) -> Value {
    json!({
        "deaths": rounded(tally.deaths()),
        "seconds": rounded(tally.seconds()),
        "runs": tally.runs,
        "gave_up": tally.gave_up(),
    })
}
