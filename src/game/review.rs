//! Looking over a run's input windows, which are measured in the background.

use std::sync::Arc;
use std::time::Duration;

use macroquad::math::Vec2;

use super::devices::Prompts;
use super::session::Session;
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::study::Study;
use crate::analysis::tolerance::analyse_in_slices;
use crate::level::Course;
use crate::menu::Nav;
use crate::platform::{Device, Job, JobFailed};
use crate::replay::{Attempt, Recorder, Replay};
use crate::sim::{Input, State, Tuning, step};
use crate::text::{Icon, text};
use crate::view::art::PALETTE;
use crate::view::review::{self, Panel};
use crate::view::{Animation, Canvas, Moment, PICTURE, PictureOptions, pixel_rect, pixels};

/// The camera's distance from its goal falls by a factor of e in this many seconds.
const GLIDE: f32 = 0.07;
/// A click this near to a mark, in pixels, chooses it.
const REACH: f32 = 8.0;

type Answer = Result<Study, String>;

pub struct Review {
    course: Arc<Course>,
    tuning: Tuning,
    inputs: Vec<Input>,
    pending: Option<Job<Answer>>,
    /// The study, or the words that are shown in its place.
    pub answer: Answer,
    pub chosen: usize,
    /// In a replay, the tick that it was opened at. Otherwise it opens at the tightest input.
    opened_at: Option<u32>,
    /// The top left of the picture, and the tick in the middle of the timeline.
    pub corner: Vec2,
    tick: f32,
}

impl Review {
    /// `last` is opened again if it is of the same run.
    pub fn open(attempt: &Attempt, script: Option<&[Input]>, last: Option<Box<Self>>) -> Box<Self> {
        let (course, tuning) = (attempt.course.clone(), attempt.tuning.clone());
        let played = Some(attempt.as_played()).filter(|_| script.is_none() || !attempt.is_timed);
        let inputs = played.as_ref().map(|it| &it.inputs[..]).or(script).unwrap_or_default().to_vec();
        let opened_at = script.is_some().then_some(attempt.state.tick);
        let is_same =
            |it: &Self| Arc::ptr_eq(&it.course, &course) && it.tuning == tuning && it.inputs == inputs;
        if let Some(mut review) = last.filter(|last| is_same(last)) {
            review.opened_at = opened_at;
            review.choose_first();
            return review;
        }
        let run = (course.clone(), tuning.clone(), inputs.clone());
        let excuse = if attempt.is_timed { text!("review-retuned") } else { text!("review-resumed") };
        let pending = Job::start(async move || {
            let (course, tuning, inputs) = &run;
            match played {
                Some(played) if !repeats(&played, course, tuning).await => Err(excuse),
                _ => measure(course, tuning, inputs).await,
            }
        });
        let (pending, answer, corner) = (Some(pending), Err(text!("review-measuring")), Vec2::ZERO);
        Box::new(Self { course, tuning, inputs, pending, answer, chosen: 0, opened_at, corner, tick: 0.0 })
    }

    #[cfg(test)]
    pub fn is_measuring(&self) -> bool {
        self.pending.is_some()
    }

    pub fn advance(&mut self, frame: Duration) {
        if let Some(answer) = self.pending.as_mut().and_then(Job::poll) {
            (self.answer, self.pending) =
                (answer.unwrap_or_else(|JobFailed| Err(text!("review-failed"))), None);
            self.choose_first();
        }
        self.glide(1.0 - (-frame.as_secs_f32() / GLIDE).exp());
    }

    fn choose_first(&mut self) {
        let Ok(Study { report, ranking, .. }) = &self.answer else { return };
        let nearest = |tick| (0..ranking.len()).min_by_key(|at| report.edges[*at].edge.tick.abs_diff(tick));
        self.chosen = self.opened_at.and_then(nearest).unwrap_or(ranking[0]);
        self.glide(1.0);
    }

    fn glide(&mut self, share: f32) {
        let Ok(study) = &self.answer else { return };
        let (input, level) = (&study.report.edges[self.chosen], pixel_rect(self.course.stage.bounds));
        let wanted = pixels(input.feet) - Panel::OPENING.center() - 12.0 * Vec2::Y;
        let spare = level.w - PICTURE.x;
        let x = if spare < 0.0 { spare / 2.0 } else { (wanted.x - level.x).clamp(0.0, spare) };
        let goal = Vec2::new(level.x + x, wanted.y.min(level.bottom() - Panel::OPENING.bottom()));
        self.corner = self.corner.lerp(goal, share);
        self.tick += (input.edge.tick as f32 - self.tick) * share;
    }

    /// Left and Right go by time, Up and Down by tightness, and Confirm to the tightest. True if it moved.
    pub fn step(&mut self, nav: Nav) -> bool {
        let Ok(Study { ranking, .. }) = &self.answer else { return false };
        let (before, last) = (self.chosen, ranking.len() - 1);
        let rank = ranking.iter().position(|index| *index == before).unwrap_or(0);
        self.chosen = match nav {
            Nav::Left => before.saturating_sub(1),
            Nav::Right => (before + 1).min(last),
            Nav::Up => ranking[rank.saturating_sub(1)],
            Nav::Down => ranking[(rank + 1).min(last)],
            Nav::Confirm => ranking[0],
            _ => before,
        };
        self.chosen != before
    }

    /// Chooses the mark under the pointer, in the level or on the timeline.
    pub fn click(&mut self, at: Vec2) {
        let Ok(study) = &self.answer else { return };
        let panel = Panel { study, chosen: self.chosen, tick: self.tick };
        let in_level = study.report.edges.iter().map(|input| pixels(input.feet) - self.corner).enumerate();
        let marks = in_level.filter(|(_, place)| Panel::OPENING.contains(*place));
        let marks = marks.chain(panel.marks().map(|(index, _, place)| (index, place)));
        let nearest =
            marks.map(|(index, place)| (index, place.distance(at))).min_by(|a, b| a.1.total_cmp(&b.1));
        self.chosen = nearest.filter(|(_, distance)| *distance <= REACH).map_or(self.chosen, |it| it.0);
    }

    pub fn draw(&self, screen: Canvas, session: &Session, options: PictureOptions, prompts: Prompts) {
        let shade = PALETTE.night[0].with_alpha(0.4);
        let [_, back] = prompts.in_menus();
        let back = text!("review-back", key = back);
        let study = match &self.answer {
            Ok(study) => study,
            Err(words) => {
                session.view.draw(screen, options, session.owned(), prompts);
                screen.fill(screen.view, shade);
                return review::notice(screen, words, &back);
            }
        };
        let (world, state) = (screen.scrolled_to(self.corner), &study.moments[self.chosen]);
        let animation = &Animation::new(&self.course, state, &self.tuning);
        session.view.painter().draw_region(
            &Moment { stage: &self.course.stage, state, animation, blend: 1.0, options, owned: &[] },
            world,
            |action| prompts.named(action),
        );
        screen.fill(screen.view, shade);
        review::draw_run(world, study, self.chosen);
        let [left, right, up, down] = match prompts.device {
            Device::Keyboard => [Icon::KeyLeft, Icon::KeyRight, Icon::KeyUp, Icon::KeyDown],
            Device::Gamepad => [Icon::PadLeft, Icon::PadRight, Icon::PadUp, Icon::PadDown],
        };
        let in_order = text!("review-in-order", keys = format!("{left}{right}"));
        let by_tightness = text!("review-by-tightness", keys = format!("{up}{down}"));
        let prompts = [in_order, by_tightness, back].join("   ");
        Panel { study, chosen: self.chosen, tick: self.tick }.draw(screen, &prompts);
    }
}

/// Whether its input, played from the spawn under one tuning, is the run that was played.
async fn repeats(played: &Replay, course: &Course, tuning: &Tuning) -> bool {
    let stage = &course.stage;
    let (mut recorder, mut state) = (Recorder::new(stage, tuning), State::new(stage, tuning));
    for (tick, input) in played.inputs.iter().enumerate() {
        pause_every(TICKS_A_SLICE, tick).await;
        step(&mut state, stage, tuning, *input);
        recorder.record(&state);
    }
    played.header.tuning_on(stage) == *tuning && recorder.replay(String::new()).checksums == played.checksums
}

async fn measure(course: &Course, tuning: &Tuning, inputs: &[Input]) -> Answer {
    let report = analyse_in_slices(inputs, &course.stage, tuning, &|_| {}).await;
    if report.edges.is_empty() {
        Err(text!("review-no-input"))
    } else {
        Ok(Study::new(report, inputs, &course.stage, tuning).await)
    }
}
