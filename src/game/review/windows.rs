//! A run's input windows, one input at a time.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::{Background, Run, arrows, back_prompt};
use crate::analysis::study::Study;
use crate::analysis::tolerance::analyse_in_slices;
use crate::game::devices::Prompts;
use crate::game::session::Session;
use crate::menu::Nav;
use crate::text::text;
use crate::view::review::{self, Panel};
use crate::view::{Animation, Canvas, Moment, PICTURE, PictureOptions, pixel_rect, pixels};

/// A click this near to a mark, in pixels, chooses it.
const REACH: f32 = 8.0;

pub struct Windows {
    run: Arc<Run>,
    pub study: Background<Study>,
    pub chosen: usize,
    /// In a replay, the tick that it was opened at. Otherwise it opens at the tightest input.
    opened_at: Option<u32>,
    /// The top left of the picture, and the tick in the middle of the timeline.
    pub corner: Vec2,
    tick: f32,
}

impl Windows {
    pub(super) fn new(run: &Arc<Run>) -> Self {
        let study = Background::start(run, text!("review-measuring"), measure);
        Self { run: run.clone(), study, chosen: 0, opened_at: None, corner: Vec2::ZERO, tick: 0.0 }
    }

    pub(super) fn open_at(&mut self, tick: Option<u32>) {
        self.opened_at = tick;
        self.choose_first();
    }

    pub(super) fn advance(&mut self, glide: f32) {
        if self.study.has_come() {
            self.choose_first();
        }
        self.glide(glide);
    }

    fn choose_first(&mut self) {
        let Ok(Study { report, ranking, .. }) = &self.study.answer else { return };
        let nearest = |tick| (0..ranking.len()).min_by_key(|at| report.edges[*at].edge.tick.abs_diff(tick));
        self.chosen = self.opened_at.and_then(nearest).unwrap_or(ranking[0]);
        self.glide(1.0);
    }

    fn glide(&mut self, share: f32) {
        let Ok(study) = &self.study.answer else { return };
        let (input, level) = (&study.report.edges[self.chosen], pixel_rect(self.run.course.stage.bounds));
        let wanted = pixels(input.feet) - Panel::OPENING.center() - 12.0 * Vec2::Y;
        let spare = level.w - PICTURE.x;
        let x = if spare < 0.0 { spare / 2.0 } else { (wanted.x - level.x).clamp(0.0, spare) };
        let goal = Vec2::new(level.x + x, wanted.y.min(level.bottom() - Panel::OPENING.bottom()));
        self.corner = self.corner.lerp(goal, share);
        self.tick += (input.edge.tick as f32 - self.tick) * share;
    }

    /// Left and Right go by time, Up and Down by tightness, and Confirm to the tightest. True if it moved.
    pub(super) fn step(&mut self, nav: Nav) -> bool {
        let Ok(Study { ranking, .. }) = &self.study.answer else { return false };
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
    pub(super) fn click(&mut self, at: Vec2) {
        let Ok(study) = &self.study.answer else { return };
        let panel = Panel { study, chosen: self.chosen, tick: self.tick };
        let in_level = study.report.edges.iter().map(|input| pixels(input.feet) - self.corner).enumerate();
        let marks = in_level.filter(|(_, place)| Panel::OPENING.contains(*place));
        let marks = marks.chain(panel.marks().map(|(index, _, place)| (index, place)));
        let nearest =
            marks.map(|(index, place)| (index, place.distance(at))).min_by(|a, b| a.1.total_cmp(&b.1));
        self.chosen = nearest.filter(|(_, distance)| *distance <= REACH).map_or(self.chosen, |it| it.0);
    }

    /// Or gives the words to show instead.
    pub(super) fn draw(
        &self,
        screen: Canvas,
        session: &Session,
        options: PictureOptions,
        prompts: Prompts,
    ) -> Result<(), String> {
        let (study, Run { course, tuning, .. }) =
            (self.study.answer.as_ref().map_err(String::clone)?, &*self.run);
        let (world, state) = (screen.scrolled_to(self.corner), &study.moments[self.chosen]);
        let animation = &Animation::new(course, state, tuning);
        session.view.painter().draw_region(
            &Moment { stage: &course.stage, state, animation, blend: 1.0, options, owned: &[] },
            world,
            |action| prompts.named(action),
        );
        review::shade(screen);
        review::draw_run(world, study, self.chosen);
        let [left, right, up, down] = arrows(prompts);
        let in_order = text!("review-in-order", keys = format!("{left}{right}"));
        let by_tightness = text!("review-by-tightness", keys = format!("{up}{down}"));
        let prompts = [in_order, by_tightness, back_prompt(prompts)].join("   ");
        Panel { study, chosen: self.chosen, tick: self.tick }.draw(screen, &prompts);
        Ok(())
    }
}

async fn measure(Run { course, tuning, inputs, .. }: &Run) -> Result<Study, String> {
    let report = analyse_in_slices(inputs, &course.stage, tuning, &|_| {}).await;
    if report.edges.is_empty() {
        Err(text!("review-no-input"))
    } else {
        Ok(Study::new(report, inputs, &course.stage, tuning).await)
    }
}
