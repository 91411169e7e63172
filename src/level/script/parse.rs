//! A whole `scenes.txt`, and the mistakes that only a whole scene shows.

use std::collections::BTreeSet;

use super::condition::Condition;
use super::step::{self, Mistake};
use super::{Deed, LONGEST_LINE, Role, Scenes, Script, Step, scene_name};
use crate::assets::Location;
use crate::level::{Place, Problem, Translations, first_few, missing_glyphs, quoted};
use crate::text::letters_in;

const MOST_LINES: usize = 8;

#[derive(Default)]
struct Reader {
    scripts: Vec<Script>,
    names: BTreeSet<String>,
    translations: Translations,
    /// Of the scene that is being read.
    on_stage: BTreeSet<Role>,
    /// Its lines with no condition, which alone count toward the most that it may have.
    certain_lines: usize,
}

pub fn scenes(file: Location, text: &str) -> Scenes {
    let (mut reader, mut mistakes) =
        (Reader { translations: Translations::beside(&file), ..Reader::default() }, Vec::new());
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let read = match line.strip_prefix('[') {
            Some(heading) => reader.heading(heading),
            None if line.is_empty() || line.starts_with('#') => Ok(()),
            None => reader.step(line),
        };
        mistakes.extend(read.err().map(|(cause, fix)| (number, cause, fix)));
    }
    let problem = |(number, cause, fix)| Problem::new(&file, Place::Line(number), cause, fix);
    Scenes {
        mistakes: first_few(mistakes.into_iter().map(problem)),
        scripts: reader.scripts,
        translations: reader.translations,
        file,
    }
}

impl Reader {
    fn heading(&mut self, heading: &str) -> Result<(), Mistake> {
        let name = scene_name(heading.split(']').next().unwrap_or_default());
        self.scripts.push(Script {
            name: Some(name.clone()),
            translations: self.translations.clone(),
            ..Script::default()
        });
        (self.on_stage, self.certain_lines) = (BTreeSet::from([Role::Lark]), 0);
        if name.is_empty() || !heading.ends_with(']') {
            Err(("this heading is not a name in square brackets".into(), "write it as [the-gate]".into()))
        } else if !self.names.insert(name.clone()) {
            Err((
                format!("an earlier scene is called {} too, so this one is never played", quoted(&name)),
                "rename one".into(),
            ))
        } else {
            Ok(())
        }
    }

    fn step(&mut self, line: &str) -> Result<(), Mistake> {
        let Some(script) = self.scripts.last_mut() else {
            return Err((
                "this line belongs to no scene".into(),
                "put a heading such as [the-gate] above it".into(),
            ));
        };
        let (condition, line) = Condition::read(line)?;
        let step = step::read(line)?;
        let mut doubt = None;
        match &step {
            Step::Say(line) => {
                self.certain_lines += usize::from(condition.is_none());
                doubt = doubt_of(&line.words, condition.is_none() && self.certain_lines == MOST_LINES + 1);
            }
            Step::Do { role, deed: Deed::Appear(_) | Deed::Enter(_), .. } => _ = self.on_stage.insert(*role),
            Step::Do { role, deed, .. } => {
                let taken = if let Deed::Take(taken) = deed { *taken } else { *role };
                if let Some((name, _)) = Role::NAMED
                    .iter()
                    .find(|(_, it)| [*role, taken].contains(it) && !self.on_stage.contains(it))
                {
                    let fix = format!("put \"{name} appears\" or \"{name} enters\" before it");
                    return Err((format!("{name} is not in the scene here"), fix));
                }
                if matches!(deed, Deed::Leave { .. } | Deed::Vanish) {
                    self.on_stage.remove(role);
                }
            }
            Step::Wait(_) => {}
        }
        script.conditions.extend(condition.map(|it| (script.steps.len(), it)));
        script.steps.push(step);
        doubt.map_or(Ok(()), Err)
    }
}

/// What is wrong with a line that is played all the same.
fn doubt_of(words: &str, is_one_too_many: bool) -> Option<Mistake> {
    if is_one_too_many {
        Some((
            format!("this scene has more than {MOST_LINES} lines"),
            "cut some, or make two scenes of it".into(),
        ))
    } else if letters_in(words) > LONGEST_LINE {
        Some((
            format!("this line has more than {LONGEST_LINE} letters"),
            "split it, or its end may not be shown".into(),
        ))
    } else {
        missing_glyphs("this line", words).map(|(cause, fix)| (cause, fix.into()))
    }
}
