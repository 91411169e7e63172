//! One line of a `scenes.txt` to one step.

use super::{Deed, Line, Mood, Role, Speaker, Spot, Step};
use crate::assets::single_spaced;
use crate::level::{near_miss, quoted};
use crate::sim::geometry::TICKS_PER_SECOND;

pub const QUOTES: [char; 3] = ['"', '\u{201c}', '\u{201d}'];
const LONGEST_NAME: usize = 24;
const FURTHEST_TILES: f32 = 100.0;
const LONGEST_WAIT: f32 = 60.0;
const SIDES: [(&str, bool); 2] = [("left", true), ("right", false)];

/// The cause and the fix.
pub type Mistake = (String, String);
/// From the words after a verb.
type Reader = fn(Role, &[&str]) -> Result<Deed, Mistake>;

const VERBS: [(&str, Reader); 9] = [
    ("appears", |_, rest| if rest.is_empty() { Ok(Spot::default()) } else { spot(rest) }.map(Deed::Appear)),
    ("enters", |_, rest| spot(rest).map(Deed::Enter)),
    ("moves", |_, rest| spot(rest).map(Deed::Move)),
    ("leaps", |_, rest| spot(rest).map(Deed::Leap)),
    ("leaves", |_, rest| one_of(&rest.join(" "), "a side", &SIDES).map(|leftward| Deed::Leave { leftward })),
    ("vanishes", |_, rest| match rest {
        [] => Ok(Deed::Vanish),
        _ => Err(("vanishes takes nothing after it".into(), format!("remove {}", quoted(&rest.join(" "))))),
    }),
    ("faces", |_, rest| one_of(&rest.join(" "), "a side", &SIDES).map(|leftward| Deed::Face { leftward })),
    ("is", |role, rest| one_of(&rest.join(" "), "one of its poses", role.poses()).map(Deed::Pose)),
    ("takes", |role, rest| match one_of(&rest.join(" "), "in the cast", &Role::NAMED)? {
        taken if taken == role => Err(("nobody can take themselves".into(), "name another".into())),
        taken => Ok(Deed::Take(taken)),
    }),
];

pub fn read(line: &str) -> Result<Step, Mistake> {
    if let Some((who, words)) = line.split_once(':') {
        return said(who.trim(), single_spaced(words)).map(Step::Say);
    }
    let line = line.to_lowercase().replace('\u{2212}', "-");
    let words = Vec::from_iter(line.split_whitespace());
    let meanwhile = words.first() == Some(&"meanwhile");
    match &words[usize::from(meanwhile)..] {
        ["wait", rest @ ..] => {
            let seconds = rest.join(" ").parse().ok().filter(|it| (0.0..=LONGEST_WAIT).contains(it));
            let fault =
                (format!("a wait is from 0 to {LONGEST_WAIT} seconds"), "write it as wait 1.5".into());
            Ok(Step::Wait((seconds.ok_or(fault)? * TICKS_PER_SECOND as f32) as u32))
        }
        [who, verb, rest @ ..] => {
            let role = one_of(who, "in the cast", &Role::NAMED)?;
            let deed = one_of(verb, "something to do", &VERBS).map_err(|(cause, fix)| {
                (cause, format!("if it is spoken, put a colon before it; or else {fix}"))
            })?;
            Ok(Step::Do { role, deed: deed(role, rest)?, meanwhile })
        }
        _ => Err((
            format!("{} is neither a line nor a direction", quoted(&line)),
            "write one such as \"tock: Hello.\" or \"tock enters 3\"".into(),
        )),
    }
}

fn said(who: &str, words: String) -> Result<Line, Mistake> {
    let lower = who.to_lowercase().replace(['(', ')', ','], " ");
    let speaker = match &Vec::from_iter(lower.split_whitespace())[..] {
        _ if who.starts_with(QUOTES) => {
            Speaker::Named(who.trim_matches(QUOTES).chars().take(LONGEST_NAME).collect())
        }
        [] | ["narrator"] => Speaker::Narrator,
        [name, mood @ ..] => {
            let characters = Vec::from_iter(Role::NAMED.into_iter().filter(|(_, role)| role.is_character()));
            let role = one_of(name, "a speaker", &characters).map_err(|(cause, fix)| {
                (cause, format!("put a name of your own in quotes; or else {fix}"))
            })?;
            let mood = if mood.is_empty() {
                Mood::Calm
            } else {
                one_of(&mood.join(" "), "an expression", &Mood::NAMED)?
            };
            Speaker::Cast(role, mood)
        }
    };
    if words.is_empty() && !matches!(speaker, Speaker::Cast(Role::Lark, _)) {
        return Err(("this line has no words".into(), "put them after the colon, on the same line".into()));
    }
    Ok(Line { speaker, words })
}

fn spot(words: &[&str]) -> Result<Spot, Mistake> {
    let tiles =
        |word: &&str| word.trim_end_matches(',').parse().ok().filter(|it: &f32| it.abs() <= FURTHEST_TILES);
    match words.iter().map(tiles).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x]) => Ok(Spot { x, y: None }),
        Some(&[x, y]) => Ok(Spot { x, y: Some(y) }),
        _ => Err((
            format!("{} is not a place", quoted(&words.join(" "))),
            format!(
                "give the tiles to the right, and those down if it is in the air, up to {FURTHEST_TILES}: 3 or 3 -2"
            ),
        )),
    }
}

fn one_of<T: Copy>(word: &str, kind: &str, known: &[(&str, T)]) -> Result<T, Mistake> {
    known.iter().find(|(name, _)| *name == word).map(|(_, it)| *it).ok_or_else(|| {
        let names = Vec::from_iter(known.iter().map(|(name, _)| *name));
        let fix = match near_miss(word, names.iter().copied()) {
            Some(meant) => format!("write {}", quoted(meant)),
            None => format!("make it one of {}", names.join(", ")),
        };
        (format!("{} is not {kind}", quoted(word)), fix)
    })
}
