//! A chapter as a world map, and the same at the chapter's end.

mod land;
mod plaque;
mod walker;

use macroquad::prelude::{Rect, Vec2, vec2};

pub use self::walker::Walker;
use super::page::{FOOTER, ROW};
use super::{Hotspots, PageView, accent, plain};
use crate::menu::{Choice, Command, Layout, MapProgress, Nav, Row, RunCommand, tally};
use crate::text::{Icon, Room};
use crate::timing::Scope;
use crate::view::art::{Frame, PALETTE, Sprite};
use crate::view::text::{self, Align};
use crate::view::{Canvas, PICTURE, Style, eased, rect_at};

const HEADER: f32 = 17.0;
/// What the header and the footer leave.
const WINDOW: Rect = Rect::new(0.0, HEADER, PICTURE.x, PICTURE.y - HEADER - FOOTER);
const BUTTON: f32 = 17.0;
const SWEEP_TICKS: f32 = 130.0;
const PULL_BACK_TICKS: f32 = 110.0;
/// At a chapter's end each total comes this much later than the last.
const TOTAL_TICKS: f32 = 12.0;

pub struct MapView<'a> {
    pub view: &'a PageView<'a>,
    pub progress: &'a MapProgress,
    pub walker: &'a Walker,
    /// In ticks, and the part of that since the last.
    pub time: f32,
    pub blend: f32,
}

impl MapView<'_> {
    pub fn draw(&self) -> Hotspots {
        if matches!(self.view.page.layout, Layout::ChapterEnd(_)) {
            self.chapter_end()
        } else {
            self.chapter()
        }
    }

    fn chapter(&self) -> Hotspots {
        let mut spots = Hotspots::default();
        let world = self.view.canvas.scrolled_to(self.walker.camera(self.blend));
        land::draw(world, self.progress, None);
        for (level, stop) in self.progress.stops[self.progress.chapter].iter().enumerate() {
            let at = Vec2::from(self.progress.region().place_of(level));
            plaque::draw(world, stop, level + 1, at, level == self.view.cursor);
            spots.add(plaque::reach(at - world.view.point()), Some(level), Nav::Confirm);
        }
        self.dancer(world, Sprite::DancerIdle.looping(self.time as u32));
        self.header(&mut spots);
        self.footer(&mut spots);
        spots
    }

    /// The chapter thaws from end to end, its totals come one by one, and the view draws back.
    fn chapter_end(&self) -> Hotspots {
        let (mut spots, screen, page) = (Hotspots::default(), self.view.canvas, self.view.page);
        let age = self.view.age as f32 + self.blend;
        let near = rect_at(self.walker.camera(self.blend), PICTURE);
        let (far, back) =
            (land::far_view(screen, self.progress, near), eased((age - SWEEP_TICKS) / PULL_BACK_TICKS));
        let world =
            screen.showing(rect_at(near.point().lerp(far.point(), back), near.size().lerp(far.size(), back)));
        land::draw(world, self.progress, Some(age / SWEEP_TICKS));
        for (level, stop) in self.progress.stops[self.progress.chapter].iter().enumerate() {
            let at = Vec2::from(self.progress.region().place_of(level));
            let shown = eased((age - (level + 1) as f32 * 8.0) / 10.0);
            plaque::draw(
                world.faded(shown * (1.0 - back)),
                stop,
                level + 1,
                at - 6.0 * (1.0 - shown) * Vec2::Y,
                false,
            );
        }
        self.dancer(world, Sprite::DancerBow.once((age as u32).saturating_sub(SWEEP_TICKS as u32 / 2)));

        screen.fill(Rect::new(0.0, 0.0, PICTURE.x, HEADER + 6.0), PALETTE.night[0]);
        screen.fill(Rect::new(0.0, HEADER + 6.0, PICTURE.x, 1.0), PALETTE.gold[1]);
        let title = text::shortened(&page.title, Room::CHAPTER_TITLE.width);
        screen.lettering(&title, vec2(8.0, 4.0), 2.0, 0.0, PALETTE.gold[4]);
        self.strip();
        let width = PICTURE.x / page.text.len() as f32;
        for (index, line) in page.text.iter().enumerate() {
            let (label, figure) = line.split_once('\t').unwrap_or((line, ""));
            let screen = screen.faded(eased(age / TOTAL_TICKS - index as f32 - 1.0));
            let at = vec2((width * (index as f32 + 0.5)).round(), WINDOW.bottom() + 4.0);
            screen.text(label, at, Align::Centre, PALETTE.stone[2]);
            screen.text(figure, at + (ROW - 1.0) * Vec2::Y, Align::Centre, PALETTE.stone[4]);
        }
        let prompt = format!("{} {}", self.view.prompts[0], page.rows[0].label);
        screen.text(&prompt, vec2(PICTURE.x - 6.0, 8.0), Align::Right, accent());
        spots.add(screen.view, Some(0), Nav::Confirm);
        spots
    }

    fn dancer(&self, world: Canvas, standing: Frame) {
        let (feet, stride) = (self.walker.feet(self.blend), self.walker.stride(self.time as u32));
        world.additive(|| world.glow(feet - 9.0 * Vec2::Y, 30.0, PALETTE.gold[4].with_alpha(0.22)));
        world.styled(stride.unwrap_or(standing), feet, Style::PLAIN.mirrored(self.walker.faces_left));
        let stops = &self.progress.stops[self.progress.chapter];
        let warmth = stops.iter().filter(|stop| stop.is_passed).count() as f32 / stops.len() as f32;
        land::air(self.view.canvas, world.view.center(), self.time, warmth);
    }

    /// The ways to other chapters, this one's name and tallies, and a button for each row that is no level.
    fn header(&self, spots: &mut Hotspots) {
        let (screen, page, stops) =
            (self.view.canvas, self.view.page, &self.progress.stops[self.progress.chapter]);
        screen.fill(Rect::new(0.0, 0.0, PICTURE.x, HEADER - 1.0), PALETTE.night[0].with_alpha(0.9));
        screen.fill(Rect::new(0.0, HEADER - 1.0, PICTURE.x, 1.0), PALETTE.gold[0]);
        for (neighbour, way) in page.neighbours.iter().zip(self.progress.ways_out()) {
            let (x, icon) = if way == Nav::Up { (0.0, Icon::KeyUp) } else { (14.0, Icon::KeyDown) };
            let colour = plain().with_alpha(if neighbour.is_some() { 1.0 } else { 0.2 });
            screen.text(&icon.to_string(), vec2(x + 9.0, 4.0), Align::Centre, colour);
            spots.add(Rect::new(x + 2.0, 0.0, 14.0, HEADER + 4.0), None, way);
        }
        let mut right = PICTURE.x - 2.0;
        for (index, row) in page.rows.iter().enumerate().skip(stops.len()).rev() {
            right -= BUTTON;
            let (button, is_chosen) = (Rect::new(right, 0.0, BUTTON, HEADER), index == self.view.cursor);
            if is_chosen {
                screen.fill(button, accent());
                screen.fill(Rect::new(right + 1.0, 1.0, BUTTON - 2.0, HEADER - 2.0), PALETTE.night[3]);
            }
            screen.sprite(button_sprite(row).frame(0), button.point() + 3.0);
            spots.add(Rect { h: HEADER + 4.0, ..button }, Some(index), Nav::Confirm);
        }
        screen.fill(Rect::new(right - 2.0, 3.0, 1.0, HEADER - 7.0), PALETTE.stone[0]);
        let found = Vec::from_iter(stops.iter().flat_map(|stop| stop.keepsakes.iter().copied()));
        let found = tally(Icon::Keepsake, &found).filter(|_| found.contains(&true));
        let tallies = Vec::from_iter(found.into_iter().chain(page.text.clone())).join("  ");
        screen.text(&tallies, vec2(right - 8.0, 4.0), Align::Right, plain());
        let title = text::shortened(&page.title, right - text::width(&tallies) - 46.0);
        screen.text(&title, vec2(34.0, 4.0), Align::Left, PALETTE.gold[4]);
    }

    fn strip(&self) {
        let strip = rect_at(vec2(0.0, WINDOW.bottom()), vec2(PICTURE.x, FOOTER));
        self.view.canvas.fill(strip, PALETTE.night[0].with_alpha(0.92));
        self.view.canvas.fill(Rect { h: 1.0, ..strip }, PALETTE.gold[0]);
    }

    /// The chosen row, as the list would show it.
    fn footer(&self, spots: &mut Hotspots) {
        let (screen, top) = (self.view.canvas, WINDOW.bottom() + 4.0);
        self.strip();
        let Some(row) = self.view.page.rows.get(self.view.cursor) else { return };
        let end = self.view.prompts(top, spots);
        let colour = if matches!(row.choice, Choice::Nothing) { PALETTE.stone[2] } else { accent() };
        screen.text(&text::shortened(&row.label, end - 8.0), vec2(6.0, top), Align::Left, colour);
        let parts = row.cells.iter().map(|(cell, _)| cell).chain([&row.help]).filter(|part| !part.is_empty());
        let details = Vec::from_iter(parts.map(String::as_str)).join("    ");
        let at = vec2(6.0, top + ROW - 1.0);
        screen.text(&text::shortened(&details, PICTURE.x - 10.0), at, Align::Left, plain());
    }
}

fn button_sprite(row: &Row) -> Sprite {
    match &row.choice {
        Choice::Do(Command::Ending(_)) => Sprite::MapEnding,
        Choice::Do(Command::OpenShelf(..)) => Sprite::MapShelf,
        Choice::Do(Command::Run(RunCommand::List(Scope::Game, _))) => Sprite::MapGameRun,
        Choice::Do(Command::Run(_)) => Sprite::MapChapterRun,
        _ => Sprite::MapWardrobe,
    }
}
