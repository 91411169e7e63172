//! Looking over a run: its input windows, and the coach's advice. Each is worked out in the background.

pub mod coach;
mod faster;
mod rehearsal;
pub mod windows;

use std::sync::Arc;
use std::time::Duration;

use macroquad::math::Vec2;

use self::coach::Coach;
use self::windows::Windows;
use super::devices::Prompts;
use super::session::Session;
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::level::Course;
use crate::menu::{Nav, Topic};
use crate::platform::{Device, Job, JobFailed};
use crate::replay::{Attempt, Recorder, Replay};
use crate::sim::{Input, State, Tuning, step};
use crate::text::{Icon, text};
use crate::view::review;
use crate::view::{Canvas, PictureOptions};

/// The camera's distance from its goal falls by a factor of e in this many seconds.
const GLIDE: f32 = 0.07;

pub struct Review {
    run: Arc<Run>,
    pub topic: Topic,
    /// Each is begun when it is first asked for.
    pub windows: Option<Windows>,
    pub coach: Option<Coach>,
}

/// What is looked over.
struct Run {
    course: Arc<Course>,
    tuning: Tuning,
    inputs: Vec<Input>,
    /// Its recording, unless its input is known to be all there is to it.
    played: Option<Replay>,
    is_timed: bool,
}

/// An answer about a run, which may still be on its way.
pub struct Background<T> {
    pending: Option<Job<Result<T, String>>>,
    /// Or the words that are shown in its place.
    pub answer: Result<T, String>,
}

impl Review {
    /// `last` is opened again if it is of the same run. `has_gold` lets the coach use the level's fastest route.
    pub fn open(topic: Topic, session: &Session, has_gold: bool, last: Option<Box<Self>>) -> Box<Self> {
        let run = Run::of(&session.attempt, session.replayed_inputs());
        let last = last.filter(|last| last.run.is_same(&run));
        let mut review =
            last.unwrap_or_else(|| Box::new(Self { run: run.into(), topic, windows: None, coach: None }));
        review.topic = topic;
        let run = &review.run;
        match topic {
            Topic::Windows => {
                let opened_at = session.is_replay().then_some(session.attempt.state.tick);
                review.windows.get_or_insert_with(|| Windows::new(run)).open_at(opened_at);
            }
            Topic::Coach => _ = review.coach.get_or_insert_with(|| Coach::new(run, has_gold)),
        }
        review
    }

    /// A search that nobody waits for would take time from play.
    pub fn close(&mut self) {
        self.coach.take_if(|coach| coach.advice.is_pending());
    }

    pub fn advance(&mut self, frame: Duration) {
        let glide = 1.0 - (-frame.as_secs_f32() / GLIDE).exp();
        match (self.topic, &mut self.windows, &mut self.coach) {
            (Topic::Windows, Some(windows), _) => windows.advance(glide),
            (Topic::Coach, _, Some(coach)) => coach.advance(frame, glide),
            _ => {}
        }
    }

    /// True if anything changed.
    pub fn step(&mut self, nav: Nav) -> bool {
        match self.topic {
            Topic::Windows => self.windows.as_mut().is_some_and(|windows| windows.step(nav)),
            Topic::Coach => self.coach.as_mut().is_some_and(|coach| coach.step(nav)),
        }
    }

    /// What the click stands for, if it is not done with.
    pub fn click(&mut self, at: Vec2) -> Option<Nav> {
        match (self.topic, &mut self.windows) {
            (Topic::Windows, Some(windows)) => {
                windows.click(at);
                None
            }
            _ => match &self.coach {
                Some(coach) if coach.rehearsal.is_some() => review::coach_control_at(at),
                // A notice has one thing to do.
                Some(coach) if coach.advice.is_pending() => Some(Nav::Confirm),
                _ => Some(Nav::Back),
            },
        }
    }

    pub fn draw(&self, screen: Canvas, session: &Session, options: PictureOptions, prompts: Prompts) {
        let drawn = match (self.topic, &self.windows, &self.coach) {
            (Topic::Windows, Some(windows), _) => {
                windows.draw(screen, session, options, prompts).map_err(|it| (it, None))
            }
            (Topic::Coach, _, Some(coach)) => coach.draw(screen, session, options, prompts),
            _ => Ok(()),
        };
        if let Err((words, progress)) = drawn {
            session.view.draw(screen, options, session.owned(), prompts);
            review::shade(screen);
            review::notice(screen, &words, progress, &back_prompt(prompts));
        }
    }
}

fn back_prompt(prompts: Prompts) -> String {
    let [_, back] = prompts.in_menus();
    text!("review-back", key = back)
}

/// Left, right, up and down.
fn arrows(prompts: Prompts) -> [Icon; 4] {
    match prompts.device {
        Device::Keyboard => [Icon::KeyLeft, Icon::KeyRight, Icon::KeyUp, Icon::KeyDown],
        Device::Gamepad => [Icon::PadLeft, Icon::PadRight, Icon::PadUp, Icon::PadDown],
    }
}

impl Run {
    fn of(attempt: &Attempt, replayed: Option<&[Input]>) -> Self {
        let played = Some(attempt.as_played()).filter(|_| replayed.is_none() || !attempt.is_timed);
        let inputs = played.as_ref().map(|it| &it.inputs[..]).or(replayed).unwrap_or_default().to_vec();
        let Attempt { course, tuning, is_timed, .. } = attempt;
        Self { course: course.clone(), tuning: tuning.clone(), inputs, played, is_timed: *is_timed }
    }

    fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.course, &other.course) && self.tuning == other.tuning && self.inputs == other.inputs
    }

    async fn state_after(&self, inputs: &[Input]) -> State {
        let (stage, tuning) = (&self.course.stage, &self.tuning);
        let mut state = State::new(stage, tuning);
        for (tick, input) in inputs.iter().enumerate() {
            pause_every(TICKS_A_SLICE, tick).await;
            step(&mut state, stage, tuning, *input);
        }
        state
    }

    /// Whether its input, played from the spawn under one tuning, is the run that was played.
    async fn repeats(&self) -> bool {
        let (Some(played), stage, tuning) = (&self.played, &self.course.stage, &self.tuning) else {
            return true;
        };
        let (mut recorder, mut state) = (Recorder::new(stage, tuning), State::new(stage, tuning));
        for (tick, input) in played.inputs.iter().enumerate() {
            pause_every(TICKS_A_SLICE, tick).await;
            step(&mut state, stage, tuning, *input);
            recorder.record(&state);
        }
        played.header.tuning_on(stage) == *tuning
            && recorder.replay(String::new()).checksums == played.checksums
    }
}

impl<T: Send + 'static> Background<T> {
    /// `work` is done only if the run can be played again.
    fn start(
        run: &Arc<Run>,
        meanwhile: String,
        work: impl AsyncFnOnce(&Run) -> Result<T, String> + Send + 'static,
    ) -> Self {
        let run = run.clone();
        let pending = Job::start(async move || match run.repeats().await {
            true => work(&run).await,
            false if run.is_timed => Err(text!("review-retuned")),
            false => Err(text!("review-resumed")),
        });
        Self { pending: Some(pending), answer: Err(meanwhile) }
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Once a frame. True on the one in which the answer comes.
    fn has_come(&mut self) -> bool {
        let Some(answer) = self.pending.as_mut().and_then(Job::poll) else { return false };
        (self.answer, self.pending) = (answer.unwrap_or_else(|JobFailed| Err(text!("review-failed"))), None);
        true
    }
}
