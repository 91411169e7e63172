//! What the coach tells of a place, above both runs' buttons through it.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::lines::{FASTER, HERS, colour};
use super::mark;
use super::panel::{BAR, FRAME, bar};
use crate::analysis::compare::{Cause, Comparison, Place};
use crate::analysis::study::Grade;
use crate::menu::Nav;
use crate::sim::Input;
use crate::sim::geometry::seconds;
use crate::text::{Icon, clock_time, text};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align};
use crate::view::ui::{accent, plain};
use crate::view::{Canvas, PICTURE, grown};

const LEFT: f32 = FRAME.x + 10.0;
const RIGHT: f32 = FRAME.right() - 10.0;
const LANES: Rect = Rect::new(46.0, 156.0, RIGHT - 46.0, 2.0 * LANE);
const LANE: f32 = 9.0;
/// In pixels. Her lane is cut short rather than have the faster one's be less than this long.
const LEAST_LANE: f32 = 90.0;
const WIDEST_TICK: f32 = 4.0;
/// The first of the places in the bar, and where each of the three controls there ends.
const TAB: Rect = Rect::new(16.0, 1.0, 36.0, BAR - 2.0);
const CONTROL_ENDS: [f32; 4] = [140.0, 204.0, 262.0, 316.0];

pub struct CoachPanel<'a> {
    pub comparison: &'a Comparison,
    pub chosen: usize,
    pub followed: usize,
    /// Since both set off.
    pub tick: f32,
}

fn tab(place: usize) -> Rect {
    TAB.offset(Vec2::X * TAB.w * place as f32)
}

/// What a click there does.
pub fn coach_control_at(at: Vec2) -> Option<Nav> {
    let control =
        CONTROL_ENDS.windows(2).position(|ends| at.y < BAR && (ends[0]..ends[1] + 4.0).contains(&at.x));
    let place = (0..3).find(|place| tab(*place).contains(at)).map(Nav::Point);
    let lanes = Rect { x: 0.0, w: PICTURE.x, ..LANES }.contains(at).then_some(Nav::Down);
    place.or(control.map(|control| [Nav::Down, Nav::Confirm, Nav::Back][control])).or(lanes)
}

fn lost(place: &Place) -> String {
    let seconds = seconds(place.lost());
    format!("{seconds:.*}", 2 - usize::from(seconds >= 10.0) - usize::from(seconds >= 100.0))
}

fn name(side: usize) -> String {
    if side == HERS { text!("coach-you") } else { text!("coach-faster") }
}

/// As many of `sentences` as fit in `room`, and at least the start of the first.
fn fitting(sentences: impl IntoIterator<Item = String>, room: f32) -> String {
    let add = |line: String, next| {
        Some(format!("{line} {next}")).filter(|it| text::width(it) <= room).unwrap_or(line)
    };
    text::shortened(&sentences.into_iter().reduce(add).unwrap_or_default(), room)
}

impl CoachPanel<'_> {
    /// `controls` are those that follow, race and go back.
    pub fn draw(&self, screen: Canvas, arrows: [Icon; 2], controls: &[String; 3]) {
        self.places(screen, arrows);
        let mut free = PICTURE.x;
        for (words, end) in controls.iter().zip(&CONTROL_ENDS[1..]).rev() {
            let end = end.min(free);
            screen.text(words, vec2(end, 3.0), Align::Right, PALETTE.stone[2]);
            free = end - text::width(words) - 6.0;
        }
        self.totals(screen);
        screen.panel(FRAME);

        let (place, rows) = (&self.comparison.places[self.chosen], [8.0, 19.0, 30.0].map(|y| FRAME.y + y));
        let heading = text!("coach-lost", seconds = lost(place));
        let after = LEFT + text::width(&heading) + 6.0;
        screen.text(&heading, vec2(LEFT, rows[0]), Align::Left, accent());
        let why = fitting(place.stretch.causes.iter().map(Cause::words), RIGHT - after);
        screen.text(&why, vec2(after, rows[0]), Align::Left, colour(HERS));

        let indent = if place.jump.is_some() { 11.0 } else { 0.0 };
        screen.text(&place.need(), vec2(LEFT + indent, rows[1]), Align::Left, PALETTE.stone[4]);
        if let Some(jump) = &place.jump {
            mark(screen, &jump.report, vec2(LEFT + 3.5, rows[1] + 3.5));
            screen.text(
                &Grade::of(&jump.report).label(),
                vec2(RIGHT, rows[1]),
                Align::Right,
                PALETTE.stone[2],
            );
        }
        let advice = fitting(place.advice(), RIGHT - LEFT - indent);
        screen.text(&advice, vec2(LEFT + indent, rows[2]), Align::Left, plain());
        self.timeline(screen, place);
    }

    fn places(&self, screen: Canvas, [left, right]: [Icon; 2]) {
        let places = &self.comparison.places;
        bar(screen);
        for (at, place) in places.iter().enumerate() {
            let is_chosen = at == self.chosen;
            if is_chosen {
                screen.fill(tab(at), PALETTE.night[3]);
                screen.fill(Rect { y: BAR - 1.0, h: 1.0, ..tab(at) }, accent());
            }
            let colour = if is_chosen { accent() } else { PALETTE.stone[2] };
            screen.text(&format!("+{}", lost(place)), vec2(tab(at).center().x, 3.0), Align::Centre, colour);
        }
        if places.len() > 1 {
            screen.text(&left.to_string(), vec2(TAB.x - 2.0, 3.0), Align::Right, plain());
            screen.text(&right.to_string(), vec2(tab(places.len()).x + 2.0, 3.0), Align::Left, plain());
        }
    }

    /// Both times for the level, in the corner.
    fn totals(&self, screen: Canvas) {
        let print = screen.small_print();
        let top = (BAR * screen.scale / print.scale).ceil() + 4.0;
        let lines = [HERS, FASTER]
            .map(|side| format!("{} {}", name(side), clock_time(self.comparison.ticks()[side] as u32)));
        let (width, right) = (text::width(&lines[HERS]).max(text::width(&lines[FASTER])), print.view.w - 5.0);
        print.fill(grown(Rect::new(right - width, top, width, 18.0), 2.0), PALETTE.night[0].with_alpha(0.65));
        for (side, line) in lines.iter().enumerate() {
            print.text(line, vec2(right, top + 10.0 * side as f32), Align::Right, colour(side));
        }
    }

    /// A lane for each run: Jump above, and below it a line that is bright for Right and dim for Left.
    /// The window is a band across the faster run's.
    fn timeline(&self, screen: Canvas, place: &Place) {
        let lengths = place.scene.each_ref().map(|ticks| ticks.len().max(1) as f32);
        let fits = |length: f32| LANES.w / length;
        let width =
            fits(lengths[HERS]).max(LEAST_LANE / lengths[FASTER]).min(fits(lengths[FASTER])).min(WIDEST_TICK);
        let span = |from: f32, to: f32, y: f32, height: f32, colour: Color| {
            let [left, right] = [from, to].map(|tick| (LANES.x + tick * width).clamp(LANES.x, LANES.right()));
            screen.fill(Rect::new(left, y, right - left, height), colour);
        };
        for side in [HERS, FASTER] {
            let (y, scene) = (LANES.y + LANE * side as f32, &place.scene[side]);
            let label = colour(side).with_alpha(if side == self.followed { 1.0 } else { 0.55 });
            screen.text(&name(side), vec2(LANES.x - 4.0, y), Align::Right, label);
            span(0.0, lengths[side], y, LANE - 1.0, PALETTE.night[0]);
            if let Some(jump) = place.jump.as_ref().filter(|_| side == FASTER) {
                let [from, to] =
                    [jump.stretch().start, jump.stretch().end].map(|it| it as f32 - scene.start as f32);
                span(from, to, y - 1.0, LANE + 1.0, Grade::of(&jump.report).colour(&PALETTE).with_alpha(0.7));
            }
            let frames = &place.frames(&self.comparison.legs[0], side)[1..];
            let shown = frames.iter().take((LANES.w / width) as usize + 1);
            for (tick, frame) in shown.enumerate().map(|(tick, frame)| (tick as f32, frame)) {
                if frame.held.holds(Input::JUMP) {
                    span(tick, tick + 1.0, y + 1.0, 4.0, colour(side));
                }
                if frame.steer != 0 {
                    span(tick, tick + 1.0, y + 6.0, 1.0, PALETTE.stone[if frame.steer > 0 { 3 } else { 1 }]);
                }
            }
            let now = self.tick.min(lengths[side]);
            span(now - 0.5 / width, now + 0.5 / width, y, LANE - 1.0, PALETTE.stone[4]);
        }
    }
}
