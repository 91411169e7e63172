//! The coach: the places where a run loses the most to a faster one, each danced by both.

use std::sync::Arc;
use std::time::Duration;

use super::faster::{self, SearchStatus};
use super::rehearsal::Rehearsal;
use super::{Background, Run, arrows, back_prompt};
use crate::analysis::compare::{Comparison, Part};
use crate::game::devices::Prompts;
use crate::game::session::Session;
use crate::menu::Nav;
use crate::replay::{NamedRun, Recorder};
use crate::sim::geometry::seconds;
use crate::sim::{Input, State};
use crate::text::text;
use crate::view::review::{self, CoachPanel, FASTER, HERS};
use crate::view::{Canvas, Moment, PictureOptions};

pub struct Coach {
    run: Arc<Run>,
    search: Arc<SearchStatus>,
    waited: Duration,
    pub advice: Background<Advice>,
    /// Among the places.
    pub chosen: usize,
    pub rehearsal: Option<Rehearsal>,
}

pub struct Advice {
    /// Of her run with the faster one. It has at least one place.
    pub comparison: Comparison,
    faster: Vec<Input>,
    /// For each place, both runs as its scene begins.
    starts: Vec<[State; 2]>,
}

impl Coach {
    pub(super) fn new(run: &Arc<Run>, has_gold: bool) -> Self {
        let search = Arc::new(SearchStatus::default());
        let shared = search.clone();
        let advice = Background::start(run, text!("coach-looking"), async move |run| {
            advise(run, has_gold, &shared).await
        });
        Self { run: run.clone(), search, waited: Duration::ZERO, advice, chosen: 0, rehearsal: None }
    }

    pub(super) fn advance(&mut self, frame: Duration, glide: f32) {
        self.waited += frame;
        if self.advice.has_come() {
            self.rehearse(HERS);
        }
        if let (Ok(advice), Some(rehearsal)) = (&self.advice.answer, &mut self.rehearsal) {
            rehearsal.advance(frame, glide, &advice.comparison.legs[0].traces, &self.run);
        }
    }

    fn rehearse(&mut self, followed: usize) {
        let Ok(Advice { comparison, starts, .. }) = &self.advice.answer else { return };
        let (place, before) = (&comparison.places[self.chosen], self.rehearsal.as_ref());
        let (starts, bounds) = (starts[self.chosen].clone(), place.bounds(&comparison.legs[0]));
        self.rehearsal = Some(Rehearsal::new(starts, &place.scene, bounds, followed, before, &self.run));
    }

    /// Left and Right go through the places, and Up and Down choose whom the picture follows.
    pub(super) fn step(&mut self, nav: Nav) -> bool {
        let (Ok(advice), Some(rehearsal)) = (&self.advice.answer, &self.rehearsal) else {
            return nav == Nav::Confirm && self.advice.is_pending() && self.search.cut_short();
        };
        let (before, count) = ((self.chosen, rehearsal.followed), advice.starts.len());
        let (chosen, followed) = match nav {
            Nav::Left => ((before.0 + count - 1) % count, before.1),
            Nav::Right => ((before.0 + 1) % count, before.1),
            Nav::Point(place) if place < count => (place, before.1),
            Nav::Up | Nav::Down => (before.0, 1 - before.1),
            _ => before,
        };
        if (chosen, followed) != before {
            self.chosen = chosen;
            self.rehearse(followed);
        }
        (chosen, followed) != before
    }

    /// The faster run, to race against.
    pub fn ghost(&self) -> Option<NamedRun> {
        let Run { course, tuning, .. } = &*self.run;
        let recorder = Recorder::playing(&self.advice.answer.as_ref().ok()?.faster, &course.stage, tuning);
        Some(NamedRun::new(text!("coach-ghost"), recorder.replay(String::new())))
    }

    /// Or gives the words to show instead, with the share of the search that is done.
    pub(super) fn draw(
        &self,
        screen: Canvas,
        session: &Session,
        options: PictureOptions,
        prompts: Prompts,
    ) -> Result<(), (String, Option<f32>)> {
        let [confirm, _] = prompts.in_menus();
        let advice = self.advice.answer.as_ref().map_err(|words| match self.advice.is_pending() {
            true => (
                format!("{words}\n{}", self.search.words(confirm.clone())),
                Some(self.search.share(self.waited)),
            ),
            false => (words.clone(), None),
        })?;
        let Some(rehearsal) = &self.rehearsal else { return Ok(()) };
        let (comparison, stage, followed) = (&advice.comparison, &self.run.course.stage, rehearsal.followed);
        let world = rehearsal.framing.world(screen, stage.bounds);
        let (state, animation) = rehearsal.runner(followed);
        let shown = PictureOptions { ghostly: followed == FASTER, ..options };
        let moment =
            Moment { stage, state, animation, blend: rehearsal.blend(followed), options: shown, owned: &[] };
        session.view.painter().draw_region(&moment, world, |action| prompts.named(action));
        review::shade(screen);

        review::draw_lines(world, &comparison.legs[0], &comparison.places[self.chosen]);
        for side in [FASTER, HERS] {
            let options = PictureOptions { ghostly: side == FASTER, afterimages: false, ..options };
            rehearsal.runner(side).1.dancer.draw(world, rehearsal.blend(side), options);
        }
        let [left, right, up, down] = arrows(prompts);
        let controls = [
            text!("coach-follow", keys = format!("{up}{down}")),
            if session.is_replay() { String::new() } else { text!("coach-race", key = confirm) },
            back_prompt(prompts),
        ];
        let panel = CoachPanel { comparison, chosen: self.chosen, followed, tick: rehearsal.time() };
        panel.draw(screen, [left, right], &controls);
        Ok(())
    }
}

async fn advise(run: &Run, has_gold: bool, search: &SearchStatus) -> Result<Advice, String> {
    let faster = faster::find(run, has_gold, search).await?;
    let (stage, tuning) = (&run.course.stage, &run.tuning);
    let sides = [&run.inputs, &faster].map(|inputs| vec![Part { stage, tuning, inputs }]);
    let comparison = Comparison::new(&[sides], Some(HERS), &|_| {}).await;
    if comparison.places.is_empty() {
        let saved = comparison.ticks()[HERS] - comparison.ticks()[FASTER];
        return Err(text!("coach-spread-thin", seconds = format!("{:.2}", seconds(saved as u32))));
    }
    let mut starts = Vec::new();
    for place in &comparison.places {
        let [own, other] =
            [(&run.inputs, HERS), (&faster, FASTER)].map(|(inputs, side)| &inputs[..place.scene[side].start]);
        starts.push([run.state_after(own).await, run.state_after(other).await]);
    }
    Ok(Advice { comparison, faster, starts })
}
