//! A keepsake with its name and story: on a card when she finds it, and on the shelf.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::{accent, plain};
use crate::level::{Keepsake, KeepsakePicture};
use crate::menu::Shelf;
use crate::text::{Room, letters_in};
use crate::view::art::PALETTE;
use crate::view::objects::keepsake::sprite_named;
use crate::view::text::{self, Align};
use crate::view::{Canvas, PICTURE, eased, nearest_in, rect_at};

const MARGIN: f32 = 10.0;
/// The card stays for this many ticks, and more for each letter.
const CARD_TICKS: f32 = 130.0;
const LETTER_TICKS: f32 = 2.5;
const SLIDE_TICKS: f32 = 16.0;
/// It thins as she comes within this many pixels of it, down to this opacity.
const THINNING: f32 = 28.0;
const THINNEST: f32 = 0.25;
const CARD_PICTURE: f32 = 32.0;
const CARD_TEXT: f32 = 220.0;
const SHELF_PICTURE: f32 = 48.0;
const NEIGHBOUR_PICTURE: f32 = 16.0;
/// From the middle of the shelf.
const SHELF_PLACES: [f32; 5] = [-59.0, -38.0, 0.0, 38.0, 59.0];

/// The finding of a keepsake. It does not stop play, so it keeps to the half of the picture that she was not in,
/// and thins when `her` place on the screen is near.
pub fn card(screen: Canvas, keepsake: &Keepsake, age: f32, is_at_top: bool, her: Vec2) {
    let lines = story_lines(keepsake, CARD_TEXT);
    let stay = CARD_TICKS + LETTER_TICKS * letters_in(&lines.concat()) as f32;
    let shown = eased(age.min(stay - age) / SLIDE_TICKS);
    if shown == 0.0 {
        return;
    }
    let name = text::shortened(&keepsake.shown_name, CARD_TEXT);
    let widest = lines.iter().chain([&name]).map(|line| text::width(line)).fold(0.0, f32::max);
    let words = vec2(widest, (lines.len() + 1) as f32 * text::line_height() - 1.0);
    let size = vec2(CARD_PICTURE + MARGIN + words.x, words.y.max(CARD_PICTURE)) + 2.0 * MARGIN;
    let inset = (size.y + 6.0) * shown - size.y;
    let corner = vec2((PICTURE.x - size.x) / 2.0, if is_at_top { inset } else { PICTURE.y - size.y - inset });
    let panel = rect_at(corner.round(), size);
    let distance = her.distance(nearest_in(panel, her));
    let screen = screen.faded(THINNEST + (1.0 - THINNEST) * eased(distance / THINNING));
    screen.panel(panel);
    picture(
        screen,
        keepsake,
        vec2(panel.x + MARGIN + CARD_PICTURE / 2.0, panel.center().y).floor(),
        CARD_PICTURE,
    );
    let pen = vec2(panel.right() - MARGIN - words.x, panel.center().y - words.y / 2.0).round();
    screen.text(&name, pen, Align::Left, accent());
    screen.lines(&lines, pen + (text::line_height() + 2.0) * Vec2::Y, Align::Left, plain());
}

/// The `chosen` place of the shelf, between its neighbours. A place is bare until its keepsake is found.
pub fn shelf(canvas: Canvas, shelf: &Shelf, chosen: usize, panel: Rect) {
    canvas.panel(panel);
    let top = panel.y + MARGIN + SHELF_PICTURE + 2.0;
    let board = Rect::new(panel.x + MARGIN, top, panel.w - 2.0 * MARGIN, 4.0);
    for x in [board.x + 10.0, board.right() - 14.0] {
        canvas.fill(Rect::new(x, board.bottom(), 4.0, 2.0), PALETTE.brick[1]);
        canvas.fill(Rect::new(x + 1.0, board.bottom() + 2.0, 2.0, 2.0), PALETTE.brick[1]);
    }
    for (row, colour) in (0u8..).zip([4, 3, 2, 1].map(|step| PALETTE.brick[step])) {
        canvas.fill(Rect { y: board.y + f32::from(row), h: 1.0, ..board }, colour);
    }
    for (step, x) in (-2..).zip(SHELF_PLACES) {
        let Some(place) = chosen.checked_add_signed(step).and_then(|index| shelf.places.get(index)) else {
            continue;
        };
        let (side, canvas) =
            if step == 0 { (SHELF_PICTURE, canvas) } else { (NEIGHBOUR_PICTURE, canvas.faded(0.7)) };
        let centre = vec2(board.center().x + x, board.y - side / 2.0);
        if let Some(keepsake) = &place.found {
            picture(canvas, keepsake, centre, side);
        } else {
            let zoom = side / NEIGHBOUR_PICTURE;
            let corner = centre - (vec2(text::width("?") / 2.0, 3.0) * zoom).floor();
            canvas.lettering("?", corner, zoom, 0.0, PALETTE.stone[1]);
        }
    }
    let Some(keepsake) = shelf.places.get(chosen).and_then(|place| place.found.as_ref()) else { return };
    let lines = story_lines(keepsake, Room::KEEPSAKE_STORY.width);
    let spare = (Room::KEEPSAKE_STORY.lines - lines.len()) as f32 * text::line_height();
    let pen = vec2(board.center().x, board.bottom() + 8.0 + (spare / 3.0).floor());
    canvas.lines(&lines, pen, Align::Centre, plain());
}

fn story_lines(keepsake: &Keepsake, width: f32) -> Vec<String> {
    let (mut lines, most) = (text::wrap(&keepsake.story, width), Room::KEEPSAKE_STORY.lines);
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(text::shortened(&rest, width));
    }
    lines
}

/// As large as fits a square of `side`, by a whole number where it is enlarged.
pub fn picture(canvas: Canvas, keepsake: &Keepsake, centre: Vec2, side: f32) {
    canvas.additive(|| canvas.glow(centre, 0.8 * side, PALETTE.dusk[4].with_alpha(0.45)));
    let (texture, source) = match &keepsake.picture {
        KeepsakePicture::BuiltIn(name) => (canvas.graphics.atlas.clone(), sprite_named(name).frame(0).source),
        KeepsakePicture::Own(image, hash) => {
            let texture = canvas.graphics.texture_for(&format!("keepsakes/{hash}"), || (**image).clone());
            let whole = rect_at(Vec2::ZERO, texture.size());
            (texture, whole)
        }
    };
    let fit = side / source.size().max_element();
    let size = source.size() * if fit < 1.0 { fit } else { fit.floor() };
    canvas.image(&texture, source, rect_at(centre - size / 2.0, size), WHITE);
}
