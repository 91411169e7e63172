//! Lays out and draws a menu's page, and tells where the pointer can act on it.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::{accent, keepsakes, plain, splits, wardrobe};
use crate::menu::{Choice, Layout, Nav, Page, Row, VISIBLE_ROWS};
use crate::store::Costume;
use crate::text::{Language, text};
use crate::view::art::{PALETTE, Sprite};
use crate::view::text::{self, Align};
use crate::view::{Canvas, PICTURE, rect_at};

pub(super) const ROW: f32 = 12.0;
pub(super) const PADDING: f32 = 12.0;
pub(super) const HEADING: f32 = 23.0;
/// The strip at the bottom for help and prompts.
pub(super) const FOOTER: f32 = 26.0;
const CURSOR: f32 = 12.0;
const ARROW: f32 = 10.0;
/// The height that the title's rows are centred on.
const TITLE_MIDDLE: f32 = 126.0;
const RUN_TABLE: Rect = Rect::new(138.0, 3.0, 180.0, 150.0);
const WARDROBE: Rect = Rect::new(156.0, 3.0, 162.0, 151.0);
const SHELF: Rect = Rect::new(156.0, 5.0, 162.0, 146.0);
/// Its top is where its middle goes.
const TOTALS: Rect = Rect::new(186.0, 79.0, 122.0, 0.0);

/// Later ones lie over earlier ones. Each has the row that it is on, and what a click does.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Option<usize>, Nav)>);

impl Hotspots {
    pub(super) fn add(&mut self, rect: Rect, row: Option<usize>, nav: Nav) {
        self.0.push((rect, row, nav));
    }

    pub fn at(&self, point: Vec2) -> Option<(Option<usize>, Nav)> {
        self.0.iter().rfind(|(rect, ..)| rect.contains(point)).map(|(_, row, nav)| (*row, *nav))
    }
}

pub struct PageView<'a> {
    pub canvas: Canvas<'a>,
    pub page: &'a Page,
    pub cursor: usize,
    /// The first that is in view.
    pub top_row: usize,
    /// Ticks since it opened.
    pub age: u32,
    /// How the controls that choose and go back are shown.
    pub prompts: [String; 2],
}

impl PageView<'_> {
    pub fn draw(&self) -> Hotspots {
        let mut spots = Hotspots::default();
        match &self.page.layout {
            Layout::Title(language) => {
                self.title_rows(&mut spots);
                self.languages(*language, &mut spots);
            }
            Layout::Narrow => self.panel(70.0, 180.0, &mut spots),
            Layout::Run(table) => {
                self.panel(2.0, 134.0, &mut spots);
                splits::table(self.canvas, table, RUN_TABLE, self.age);
            }
            Layout::Wide | Layout::ChapterEnd(_) => self.panel(18.0, 284.0, &mut spots),
            Layout::Results(award) => self.results(award, &mut spots),
            Layout::Pause(theme) => {
                self.panel(12.0, 170.0, &mut spots);
                self.totals(*theme, TOTALS);
            }
            Layout::Wardrobe => {
                self.panel(2.0, 152.0, &mut spots);
                // Beside the last row, which leads back, is what she wears.
                let worn = self.page.rows.iter().position(|row| matches!(row.choice, Choice::Shown));
                let chosen = Some(self.cursor).filter(|row| *row < Costume::ALL.len()).or(worn).unwrap_or(0);
                let is_earned = !matches!(self.page.rows[chosen].choice, Choice::Nothing);
                wardrobe::stage(self.canvas, Costume::ALL[chosen], is_earned, WARDROBE, self.age);
            }
            Layout::Lab => self.panel(2.0, 190.0, &mut spots),
            Layout::Shelf(shelf) => {
                self.panel(2.0, 152.0, &mut spots);
                // Beside the last row, which leads back, the last place stays in view.
                let chosen = self.cursor.min(shelf.places.len().saturating_sub(1));
                keepsakes::shelf(self.canvas, shelf, chosen, SHELF);
            }
            Layout::Chapter { .. } => self.panel(72.0, 244.0, &mut spots),
        }
        self.footer(&mut spots);
        spots
    }

    fn title_rows(&self, spots: &mut Hotspots) {
        let (cursor, age) = (self.cursor, self.age);
        let top = TITLE_MIDDLE - ROW * self.page.rows.len() as f32 / 2.0;
        for (index, row) in self.page.rows.iter().enumerate() {
            let (at, chosen) = (vec2(PICTURE.x / 2.0, top + ROW * index as f32), index == cursor);
            self.canvas.text(&row.label, at, Align::Centre, if chosen { accent() } else { PALETTE.stone[4] });
            if chosen {
                let left = at - Vec2::X * ((text::width(&row.label) / 2.0).floor() + CURSOR + 3.0);
                self.canvas.sprite(Sprite::UiCursor.looping(age), left - Vec2::Y);
            }
            spots.add(Rect::new(at.x - 50.0, at.y - 2.0, 100.0, ROW), Some(index), Nav::Confirm);
        }
    }

    /// Along the top, each by its own name.
    fn languages(&self, chosen: Language, spots: &mut Hotspots) {
        const GAP: f32 = 8.0;
        let width: f32 = Language::all().map(|it| text::width(it.own_name()) + GAP).sum();
        let mut pen = vec2(((PICTURE.x - width + GAP) / 2.0).floor(), 4.0);
        self.arrow(pen - Vec2::X * (ARROW + GAP / 2.0), Nav::Left, None, PALETTE.stone[1], spots);
        for language in Language::all() {
            let (name, colour) =
                (language.own_name(), if language == chosen { accent() } else { PALETTE.stone[2] });
            self.canvas.text(name, pen, Align::Left, colour);
            spots.add(
                Rect::new(pen.x - GAP / 2.0, 0.0, text::width(name) + GAP, 18.0),
                None,
                Nav::Pick(language),
            );
            pen.x += text::width(name) + GAP;
        }
        self.arrow(pen - Vec2::X * GAP / 2.0, Nav::Right, None, PALETTE.stone[1], spots);
    }

    fn panel(&self, left: f32, width: f32, spots: &mut Hotspots) {
        let (canvas, page, age) = (self.canvas, self.page, self.age);
        let (inner, shown) = (width - 2.0 * PADDING, page.rows.len().min(VISIBLE_ROWS));
        let bare = HEADING + shown as f32 * ROW + 8.0;
        let mut lines: Vec<String> = page
            .text
            .iter()
            .filter(|_| !matches!(page.layout, Layout::Pause(_)))
            .flat_map(|line| if line.contains('\t') { vec![line.clone()] } else { text::wrap(line, inner) })
            .collect();
        let room = ((PICTURE.y - FOOTER - bare - 6.0) / text::line_height()) as usize;
        if lines.len() > room {
            lines.truncate(room.saturating_sub(1));
            lines.push("…".into());
        }
        let depth = lines.len();
        let prose = if depth == 0 { 0.0 } else { depth as f32 * text::line_height() + 4.0 };
        // It drops the last few pixels into place.
        let settling = (1.0 - age as f32 / 8.0).max(0.0).powi(2) * 6.0;
        let y = ((PICTURE.y - FOOTER + 4.0 - bare - prose) / 2.0).floor() - settling.round();
        let is_beside_table = matches!(page.layout, Layout::Run(_));
        let (y, height) = if is_beside_table { (RUN_TABLE.y, RUN_TABLE.h) } else { (y, bare + prose) };
        let rect = Rect::new(left, y, width, height);
        self.frame(rect);
        for (neighbour, x, nav) in [
            (&page.neighbours[0], left + PADDING, Nav::Left),
            (&page.neighbours[1], rect.right() - PADDING - ARROW, Nav::Right),
        ] {
            if neighbour.is_some() {
                self.arrow(vec2(x, y + 8.0), nav, None, accent(), spots);
            }
        }
        canvas.figures(&lines, vec2(left + PADDING, y + HEADING), inner);
        let rows = shown as f32 * ROW;
        self.list(Rect::new(left + PADDING - 4.0, rect.bottom() - 8.0 - rows, inner + 8.0, rows), spots);
    }

    pub(super) fn frame(&self, rect: Rect) {
        let title = text::shortened(&self.page.title, rect.w - 2.0 * (PADDING + ARROW));
        self.canvas.titled_panel(rect, &title, PADDING);
    }

    pub(super) fn list(&self, list: Rect, spots: &mut Hotspots) {
        let (page, shown) = (self.page, self.page.rows.len().min(VISIBLE_ROWS));
        let top = self.top_row.min(page.rows.len() - shown);
        for (index, row) in page.rows.iter().enumerate().skip(top).take(shown) {
            self.row(index, row, Rect { y: list.y + (index - top) as f32 * ROW, h: ROW, ..list }, spots);
        }
        if shown < page.rows.len() {
            self.scroll_bar(list, top, shown);
        }
    }

    /// Beside `list`, with an arrowhead at each end that has more rows beyond it.
    fn scroll_bar(&self, list: Rect, top: usize, shown: usize) {
        let (canvas, count) = (self.canvas, self.page.rows.len());
        let track = Rect::new(list.right() + 1.0, list.y, 2.0, list.h);
        let share = track.h / count as f32;
        canvas.fill(track, PALETTE.stone[0]);
        let (y, h) = (track.y + (top as f32 * share).floor(), (shown as f32 * share).ceil());
        canvas.fill(Rect { y, h, ..track }, accent());
        for (has_more, base, way) in
            [(top > 0, list.y - 1.0, -1.0), (top + shown < count, list.bottom(), 1.0)]
        {
            for step in [0.0, 1.0, 2.0].into_iter().filter(|_| has_more) {
                let half = 3.0 - step;
                canvas.fill(Rect::new(list.center().x - half, base + way * step, 2.0 * half, 1.0), accent());
            }
        }
    }

    fn row(&self, index: usize, row: &Row, rect: Rect, spots: &mut Hotspots) {
        let (canvas, cursor, age) = (self.canvas, self.cursor, self.age);
        let colour = match row.choice {
            Choice::Nothing => PALETTE.stone[1],
            _ if index == cursor => accent(),
            _ => plain(),
        };
        if index == cursor {
            canvas.fill(rect, PALETTE.night[3]);
            canvas.sprite(Sprite::UiCursor.looping(age), rect.point() + 1.0);
        }
        spots.add(rect, Some(index), Nav::Confirm);
        let mut pen = vec2(rect.right() - 3.0, rect.y + 2.0);
        for (words, width) in row.cells.iter().rev() {
            if matches!(row.choice, Choice::Adjust(_) | Choice::Turn(_)) {
                canvas.text(words, pen - Vec2::X * (width / 2.0), Align::Centre, colour);
                let tint = if index == cursor { colour } else { PALETTE.stone[0] };
                self.arrow(pen - Vec2::X * *width, Nav::Left, Some(index), tint, spots);
                self.arrow(pen - Vec2::X * ARROW, Nav::Right, Some(index), tint, spots);
            } else {
                canvas.text(words, pen, Align::Right, colour);
            }
            pen.x -= width.max(text::width(words) + 2.0);
        }
        let start = vec2(rect.x + CURSOR + 3.0, pen.y);
        canvas.text(&text::shortened(&row.label, pen.x - start.x), start, Align::Left, colour);
    }

    fn arrow(&self, at: Vec2, nav: Nav, row: Option<usize>, colour: Color, spots: &mut Hotspots) {
        self.canvas.text(
            if nav == Nav::Left { "←" } else { "→" },
            at + Vec2::X * ARROW / 2.0,
            Align::Centre,
            colour,
        );
        spots.add(rect_at(at - 2.0, vec2(ARROW + 4.0, ROW)), row, nav);
    }

    fn footer(&self, spots: &mut Hotspots) {
        let canvas = self.canvas;
        let is_title = matches!(self.page.layout, Layout::Title(_));
        if !is_title {
            canvas.fill(
                Rect::new(0.0, PICTURE.y - FOOTER, PICTURE.x, FOOTER),
                PALETTE.night[0].with_alpha(0.7),
            );
        }
        let help = self.page.rows.get(self.cursor).map_or("", |row| &row.help);
        let mut top = PICTURE.y - FOOTER + 3.0;
        if is_title && !help.is_empty() {
            // Its rows reach further down.
            top += ROW;
            canvas.fill(Rect::new(0.0, top - 3.0, PICTURE.x, FOOTER), PALETTE.night[0].with_alpha(0.85));
        }
        if let [first, rest @ ..] = &text::wrap(help, PICTURE.x - 8.0)[..] {
            // Long help runs on beside the prompts.
            let (x, align) =
                if rest.is_empty() { (PICTURE.x / 2.0, Align::Centre) } else { (4.0, Align::Left) };
            canvas.text(first, vec2(x, top), align, plain());
            canvas.text(&text::shortened(&rest.join(" "), 190.0), vec2(x, top + ROW), align, plain());
        }
        self.prompts(PICTURE.y - 11.0, spots);
    }

    /// At the right. Gives their left end.
    pub(super) fn prompts(&self, top: f32, spots: &mut Hotspots) -> f32 {
        let (canvas, mut pen) = (self.canvas, vec2(PICTURE.x - 5.0, top));
        let [confirm, back] = self.prompts.clone();
        let mut prompts = vec![(text!("menu-prompt-choose", control = confirm), Nav::Confirm)];
        if !matches!(self.page.back, Some(Choice::Nothing)) {
            prompts.insert(0, (text!("menu-prompt-back", control = back), Nav::Back));
        }
        for (words, nav) in prompts {
            canvas.text(&words, pen, Align::Right, PALETTE.stone[2]);
            pen.x -= text::width(&words) + 8.0;
            spots.add(rect_at(pen + vec2(6.0, -2.0), vec2(text::width(&words) + 4.0, ROW)), None, nav);
        }
        pen.x
    }
}
