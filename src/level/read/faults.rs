//! The parts of a map that could not be read. Each matters as much as the level needs that part.

use crate::level::problem::{Findings, Problem, add_once};

#[derive(Clone)]
pub struct Fault {
    pub problem: Problem,
    /// A file is not there, as opposed to damaged or past a limit.
    pub is_absence: bool,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem, is_absence: false }
    }
}

/// What a part is needed for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    Picture,
    Gameplay,
}

#[derive(Default)]
pub struct Faults {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// Absent files that may prove to be needed yet.
    absent: Vec<Problem>,
}

impl Faults {
    pub fn add(&mut self, fault: &Fault, need: Need) {
        let problems = match need {
            Need::Gameplay => &mut self.errors,
            Need::Nothing if fault.is_absence => &mut self.absent,
            Need::Nothing | Need::Picture => &mut self.warnings,
        };
        add_once(problems, fault.problem.clone());
    }

    /// A value that only changes how things look. If it is faulty, it is left out with a warning.
    pub fn cosmetic<T: Default>(&mut self, value: Result<T, Problem>) -> T {
        value.map_err(|problem| self.add(&problem.into(), Need::Picture)).unwrap_or_default()
    }

    /// Each fault once, at its gravest.
    pub fn report(self, findings: &mut Findings) {
        let Self { errors, mut warnings, mut absent } = self;
        warnings.retain(|problem| !errors.contains(problem));
        absent.retain(|problem| !errors.contains(problem) && !warnings.contains(problem));
        let as_advice = |problem| Problem { fix: UNUSED.into(), ..problem };
        findings.advice.extend(absent.into_iter().map(as_advice));
        findings.warnings.extend(warnings);
        findings.errors.extend(errors);
    }
}

pub const UNUSED: &str = "the level does not need it, so remove it from the map, or restore the file";
