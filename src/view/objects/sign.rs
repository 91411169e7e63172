//! A signpost and its speech panel. The panel is drawn behind her, and thins when she is before it.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use crate::level::Level;
use crate::sim::objects::sign::Sign;
use crate::sim::{self, Blueprint, Class};
use crate::text::{Room, letters_in, text};
use crate::view::art::{PALETTE, Sprite};
use crate::view::nearby::Nearby;
use crate::view::text::{self, Align};
use crate::view::{Canvas, Moment, PICTURE, grown, pixel_rect, pixels, rect_at};

const PADDING: Vec2 = vec2(8.0, 6.0);
/// From the foot of the post up to the panel: room for her to stand.
const HEADROOM: f32 = 30.0;
/// A page stays for this many ticks, and more for each letter.
const PAGE_TICKS: usize = 60;
const LETTER_TICKS: usize = 4;
/// How long she may be away from a sign before it goes back to its first page.
const PATIENCE_TICKS: u32 = 60;

/// How long she has been reading each sign.
#[derive(Clone, Debug)]
pub struct SignReading {
    signs: Arc<[Sign]>,
    /// By a sign's bounds, the ticks for which she has read it, and for which she has been away since.
    ticks: BTreeMap<sim::Rect, (u32, u32)>,
    /// No sign shows its words.
    pub are_shut: bool,
}

impl SignReading {
    pub fn new(blueprint: &Blueprint) -> Self {
        let signs = blueprint.items.iter().filter(|item| item.class == Class::Sign);
        Self { signs: signs.map(Sign::new).collect(), ticks: BTreeMap::new(), are_shut: false }
    }

    pub fn follow(&mut self, body: sim::Rect) {
        self.ticks.retain(|_, (_, away)| {
            *away += 1;
            *away <= PATIENCE_TICKS
        });
        for sign in self.signs.iter().filter(|sign| sign.is_read_by(body)) {
            let (read, away) = self.ticks.entry(sign.bounds).or_default();
            (*read, *away) = (*read + 1, 0);
        }
    }

    fn ticks_at(&self, sign: &Sign) -> u32 {
        self.ticks.get(&sign.bounds).map_or(0, |(read, _)| *read)
    }
}

/// What a sign shows at one time.
struct Page {
    lines: Vec<String>,
    /// From 1, and out of how many, if there are several.
    number: Option<(usize, usize)>,
    /// Of the panel, which is the same for every page.
    size: Vec2,
}

impl Page {
    /// After `ticks` of reading. The last page leads back to the first.
    fn of(words: &str, ticks: u32) -> Option<Self> {
        let lines = text::wrap(words.trim(), Room::SIGN.width);
        let widest = lines.iter().map(|line| text::width(line)).reduce(f32::max)?;
        let size = |width, rows: usize| vec2(width, rows as f32 * text::line_height() - 3.0) + 2.0 * PADDING;
        if lines.len() <= Room::SIGN.lines {
            return Some(Self { size: size(widest, lines.len()), lines, number: None });
        }
        // The last row holds the page's number.
        let pages = lines.chunks(Room::SIGN.lines - 1);
        let stay = |page: &[String]| PAGE_TICKS + LETTER_TICKS * letters_in(&page.concat());
        let mut left = ticks as usize % pages.clone().map(stay).sum::<usize>();
        let (index, page) = pages.clone().enumerate().find(|(_, page)| {
            let is_shown = left < stay(page);
            left = left.saturating_sub(stay(page));
            is_shown
        })?;
        let number = Some((index + 1, pages.len()));
        Some(Self { lines: page.into(), number, size: size(Room::SIGN.width, Room::SIGN.lines) })
    }
}

pub struct Signpost {
    sign: Sign,
    /// False if the map gives it a picture.
    has_post: bool,
}

impl Signpost {
    /// `is_ours` says which of the level's items the game draws.
    pub fn all(level: &Level, is_ours: &[bool]) -> Nearby<Self> {
        let signs = level.blueprint.items.iter().zip(is_ours).filter(|(item, _)| item.class == Class::Sign);
        let posts = signs.map(|(item, has_post)| {
            let mut sign = Sign::new(item);
            sign.text = level.info.translations.of(&sign.text).into();
            Self { sign, has_post: *has_post }
        });
        // One can be read from outside the picture.
        posts.map(|it| (grown(it.post(), PICTURE.x), it)).collect()
    }

    pub fn post(&self) -> Rect {
        pixel_rect(self.sign.bounds)
    }

    pub fn draw_post(&self, canvas: Canvas) {
        if self.has_post {
            LocalCanvas::new(canvas).sprite(Sprite::Sign.frame(0), pixels(self.sign.bounds.bottom_centre()));
        }
    }

    pub fn draw_panel(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let memory = &moment.animation.objects;
        let open = 1.0 - (1.0 - memory.lately(|body| self.sign.is_read_by(body))).powi(2);
        let ticks = moment.animation.signs.ticks_at(&self.sign);
        let is_shown = open > 0.0 && !moment.animation.signs.are_shut;
        let page = if is_shown { Page::of(&self.sign.text(binding), ticks) } else { None };
        let Some(Page { lines, number, size }) = page else { return };
        let base = pixels(self.sign.bounds.bottom_centre());
        let panel = place(size, base, canvas.view).offset(Vec2::Y * 6.0 * (1.0 - open));
        let alpha = open * (1.0 - 0.6 * memory.lately(|body| grown(pixel_rect(body), 5.0).overlaps(&panel)));
        let local = LocalCanvas::new(canvas).faded(alpha);
        local.fill(grown(panel, -2.0), PALETTE.night[1].with_alpha(0.94));
        local.sliced(Sprite::SignPanel.frame(0), panel, Vec2::splat(6.0));
        if panel.bottom() < base.y && (panel.x + 9.0..panel.right() - 9.0).contains(&base.x) {
            local.sprite(Sprite::SignTail.frame(0), vec2(base.x, panel.bottom()));
        }
        for (row, line) in lines.iter().enumerate() {
            let at =
                panel.point() + vec2((size.x / 2.0).floor(), PADDING.y + row as f32 * text::line_height());
            canvas.text(line, at, Align::Centre, PALETTE.gold[4].with_alpha(alpha));
        }
        if let Some((page, pages)) = number {
            let at = panel.point() + size - PADDING - 8.0 * Vec2::Y;
            let words = text!("sign-page", page = page, pages = pages);
            canvas.text(&words, at, Align::Right, PALETTE.gold[2].with_alpha(alpha));
        }
    }
}

/// Above the post, or below it where the picture has no room above.
fn place(size: Vec2, base: Vec2, view: Rect) -> Rect {
    let room = grown(view, -3.0);
    let above = base.y - HEADROOM - size.y;
    let corner =
        vec2(base.x - (size.x / 2.0).floor(), if above + 8.0 < room.y { base.y + 6.0 } else { above });
    rect_at(corner.min(room.point() + room.size() - size).max(room.point()), size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Item, Outline, Point};

    fn story() -> String {
        (1..=60).map(|number| format!("word{number} ")).collect()
    }

    #[test]
    fn a_long_sign_shows_every_word_in_order_and_then_begins_again() {
        let mut pages = Vec::from_iter((0..3000).step_by(20).map(|ticks| Page::of(&story(), ticks).unwrap()));
        pages.dedup_by_key(|page| page.number);
        let count = pages[0].number.unwrap().1;
        let shown = Vec::from_iter(pages[..count].iter().map(|page| page.lines.join(" ")));
        assert_eq!(shown.join(" "), story().trim());
        assert_eq!(pages[count].number, Some((1, count)));
        assert!(pages.iter().all(|page| page.size == pages[0].size));
        assert_eq!(Page::of("1\n2\n3\n4\n5", 9999).unwrap().number, None);
    }

    #[test]
    fn a_sign_keeps_its_page_through_a_jump_but_not_a_long_absence() {
        let item = Item::new(Class::Sign, Outline::Point(Point::ZERO));
        let (sign, near) = (Sign::new(&item), item.bounds());
        let mut reading = SignReading::new(&Blueprint { items: vec![item], ..Blueprint::default() });
        let far = near.moved(Point::from_tiles(20.0, 0.0));
        for (body, ticks, read) in
            [(far, 50, 0), (near, 100, 100), (far, 40, 100), (near, 5, 105), (far, 61, 0)]
        {
            (0..ticks).for_each(|_| reading.follow(body));
            assert_eq!(reading.ticks_at(&sign), read);
        }
    }

    #[test]
    fn the_panel_stays_in_view_and_clear_of_her_at_the_post() {
        let view = rect_at(Vec2::ZERO, PICTURE);
        for base in (20..180).step_by(4).flat_map(|y| [4.0, 160.0, 316.0].map(|x| vec2(x, y as f32))) {
            let panel = place(Page::of(&story(), 0).unwrap().size, base, view);
            assert_eq!(view.combine_with(panel), view, "{base}");
            assert!(!panel.overlaps(&Rect::new(base.x - 8.0, base.y - 20.0, 16.0, 20.0)), "{base}");
        }
    }
}
