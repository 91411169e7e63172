//! Playtests the level in the background, and shows what `playtest --picture` draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::analysis::playtest::{Report, Subject, playtest};
use crate::game::devices::Prompts;
use crate::level::Course;
use crate::platform::{Job, JobFailed};
use crate::replay::Attempt;
use crate::store::Action;
use crate::text::text;
use crate::view::aids::findings::Findings;
use crate::view::aids::panels;
use crate::view::{Canvas, playtest_camera};

pub struct Playtester {
    /// What is tested. Any save makes another, and even a camera area may change a finding.
    course: Arc<Course>,
    pub standing: Standing,
}

pub enum Standing {
    /// With the percentage that is done.
    Pending(Job<Report>, Arc<AtomicU32>),
    Done(Box<Findings>),
    Failed,
}

impl Playtester {
    pub fn start(Attempt { course, tuning, .. }: &Attempt) -> Self {
        let percent = Arc::new(AtomicU32::new(0));
        let (tested, tuning, done) = (course.clone(), tuning.clone(), percent.clone());
        let job = Job::start(async move || {
            let subject = Subject { course: &tested, tuning: &tuning, camera: playtest_camera };
            playtest(subject, &|share| _ = done.fetch_max((share * 100.0) as u32, Ordering::Relaxed)).await
        });
        Self { course: course.clone(), standing: Standing::Pending(job, percent) }
    }

    /// Once a frame. Each save of the map is tested again.
    pub fn watch(&mut self, attempt: &Attempt) {
        if !Arc::ptr_eq(&self.course, &attempt.course) {
            *self = Self::start(attempt);
        }
        if let Standing::Pending(job, _) = &mut self.standing
            && let Some(answer) = job.poll()
        {
            self.standing = match answer {
                Ok(report) => {
                    Standing::Done(Findings::new(&report, &self.course.stage, &attempt.tuning).into())
                }
                Err(JobFailed) => Standing::Failed,
            };
        }
    }

    pub fn draw_marks(&self, world: Canvas, screen: Canvas) {
        if let Standing::Done(findings) = &self.standing {
            findings.draw(world, screen.small_print());
        }
    }

    pub fn draw_status(&self, screen: Canvas, prompts: Prompts) {
        let words = match &self.standing {
            Standing::Pending(_, percent) => {
                text!("playtest-running", percent = percent.load(Ordering::Relaxed))
            }
            Standing::Done(findings) => {
                findings.draw_legend(screen.small_print(), 0.0);
                text!("playtest-done")
            }
            Standing::Failed => text!("playtest-failed"),
        };
        panels::status(
            screen,
            &format!("{words}   {}", text!("route-clear", key = prompts.of(Action::Playtest))),
            5,
        );
    }
}
