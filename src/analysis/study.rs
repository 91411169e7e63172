//! A run's input windows as they are shown to people: graded, ranked and put into words.

use std::ops::Range;

use super::slices::{TICKS_A_SLICE, pause_every};
use super::tolerance::{EdgeKind, EdgeReport, MOST_SHIFT, Report, Window};
use crate::assets::Palette;
use crate::sim::geometry::milliseconds;
use crate::sim::{Event, Input, Point, Stage, State, Tuning, step};
use crate::text::text;

/// How tight an input is, by its `section` window. Tightest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Razor,
    Tight,
    Fair,
    Easy,
    /// Wide, or never seen to fail.
    Free,
    /// She dies, or never stands again.
    Lost,
}

impl Grade {
    pub const ALL: [Self; 6] = [Self::Razor, Self::Tight, Self::Fair, Self::Easy, Self::Free, Self::Lost];

    pub fn of(input: &EdgeReport) -> Self {
        let Some(window) = input.section.filter(|_| !input.fatal) else { return Self::Lost };
        match window.ticks() {
            _ if [window.0, window.1] == input.edge.room => Self::Free,
            ..=2 => Self::Razor,
            3..=5 => Self::Tight,
            6..=10 => Self::Fair,
            11..=20 => Self::Easy,
            _ => Self::Free,
        }
    }

    pub const fn name(self) -> &'static str {
        ["razor", "tight", "fair", "easy", "free", "lost"][self as usize]
    }

    /// Brighter is tighter, so that the order holds without hue.
    pub fn colour<Colour: Copy>(self, palette: &Palette<Colour>) -> Colour {
        match self {
            Self::Razor => palette.gold[4],
            Self::Tight => palette.flame[1],
            Self::Fair => palette.dusk[3],
            Self::Easy => palette.blue[2],
            Self::Free => palette.stone[1],
            Self::Lost => palette.ash[1],
        }
    }

    pub fn label(self) -> String {
        text!(&format!("grade-{}", self.name()))
    }

    /// For the HTML report's legend.
    pub const fn meaning(self) -> &'static str {
        ["1 or 2 ticks", "3 to 5", "6 to 10", "11 to 20", "more, or never fails", "no landing follows"]
            [self as usize]
    }
}

pub struct Study {
    pub report: Report,
    /// For each input, the state as its tick begins.
    pub moments: Vec<State>,
    /// The stretches of the path between respawns.
    pub lives: Vec<Range<usize>>,
    /// Places in the list of inputs, tightest first.
    pub ranking: Vec<usize>,
    /// Each button that is used, with the ticks on which it is held.
    pub lanes: Vec<(Input, Vec<Range<u32>>)>,
}

impl Study {
    /// `report` is that of the same `inputs`, `stage` and `tuning`.
    pub async fn new(report: Report, inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Self {
        let (mut state, mut moments, mut births) = (State::new(stage, tuning), Vec::new(), vec![0]);
        for tick in 1..report.path.len() {
            pause_every(TICKS_A_SLICE, tick).await;
            while report.edges.get(moments.len()).is_some_and(|it| it.edge.tick as usize == tick) {
                moments.push(state.clone());
            }
            let input = inputs.get(tick - 1).or(inputs.last()).copied().unwrap_or_default();
            births.extend(step(&mut state, stage, tuning, input).contains(&Event::Respawn).then_some(tick));
        }
        births.push(report.path.len());
        let mut ranking: Vec<usize> = (0..report.edges.len()).collect();
        ranking.sort_by_key(|at| {
            let input = &report.edges[*at];
            (Grade::of(input), input.section.map(Window::ticks), input.finish.map(Window::ticks))
        });
        let lanes = Input::BUTTONS.into_iter().filter_map(|(button, _)| {
            let edges = report.edges.iter().filter(|it| it.edge.button == button);
            let ticks: Vec<u32> = edges.map(|it| it.edge.tick).collect();
            let hold = |ends: &[u32]| ends[0]..ends.get(1).copied().unwrap_or(report.path.len() as u32);
            (!ticks.is_empty()).then(|| (button, ticks.chunks(2).map(hold).collect()))
        });
        let lives = births.windows(2).map(|ends| ends[0]..ends[1]).collect();
        Self { lanes: lanes.collect(), moments, lives, ranking, report }
    }

    pub fn ticks(&self) -> u32 {
        self.report.path.len() as u32 - 1
    }

    /// The part of the path that an input's window covers, within the life that it is made in.
    pub fn stretch(&self, input: &EdgeReport) -> Range<usize> {
        let (at, Window(early, late)) = (input.edge.tick as usize - 1, input.section.unwrap_or(Window(0, 0)));
        let life = &self.lives[self.lives.partition_point(|life| life.end <= at)];
        at.saturating_add_signed(early as isize).max(life.start)..(at + late as usize + 1).min(life.end)
    }

    /// Where each life but the last ended.
    pub fn deaths(&self) -> impl Iterator<Item = Point> {
        self.lives.iter().take(self.report.deaths as usize).map(|life| self.report.path[life.end - 1])
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn button_name(button: Input) -> String {
    let place = Input::BUTTONS.iter().position(|(known, _)| *known == button);
    let keys = ["action-left", "action-right", "action-up", "action-down", "action-jump", "action-retry"];
    place.map(|at| text!(keys[at])).unwrap_or_default()
}

/// Such as `Jump press`.
pub fn input_name(input: &EdgeReport) -> String {
    let button = button_name(input.edge.button);
    match input.edge.kind {
        EdgeKind::Press => text!("input-press", button = button),
        EdgeKind::Release => text!("input-release", button = button),
    }
}

/// Such as `3 early, 2 late: 100 ms`. A plus marks where the measuring stopped.
pub fn window_words(window: Window) -> String {
    let figure = |value: i64, shift: i32| format!("{value}{}", if shift >= MOST_SHIFT { "+" } else { "" });
    let (early, late, length) = (-window.0, window.1, milliseconds(window.ticks()));
    text!(
        "input-window",
        early = figure(early.into(), early),
        late = figure(late.into(), late),
        length = figure(length.into(), early.max(late))
    )
}

/// The `section` window in words, or why there is none to speak of.
pub fn verdict(input: &EdgeReport) -> String {
    match input.section {
        _ if input.fatal => text!("input-fatal"),
        Some(window) => window_words(window),
        None => text!("input-never-lands"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::tolerance::Edge;

    #[test]
    fn a_window_counts_its_own_tick_and_marks_where_measuring_stopped() {
        assert_eq!(window_words(Window(-3, 2)), "3 early, 2 late: 100 ms");
        assert_eq!(window_words(Window(0, 30)), "0 early, 30+ late: 517+ ms");
    }

    #[test]
    fn an_input_that_is_only_hemmed_in_by_its_neighbours_is_not_tight() {
        let grade = |room, window, fatal| {
            let edge = Edge { tick: 9, button: Input::JUMP, letter: 'J', kind: EdgeKind::Press, room };
            let section = Some(window);
            Grade::of(&EdgeReport {
                edge,
                feet: Point::ZERO,
                finish: None,
                section,
                combination: None,
                forgiveness: Vec::new(),
                fatal,
            })
        };
        assert_eq!(grade([-1, 0], Window(-1, 0), false), Grade::Free);
        assert_eq!(grade([-8, 0], Window(-1, 0), false), Grade::Razor);
        assert_eq!(grade([-8, 8], Window(-1, 1), false), Grade::Tight);
        assert_eq!(grade([-8, 8], Window(-1, 1), true), Grade::Lost);
    }
}
