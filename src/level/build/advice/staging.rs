//! Keepsakes, veils, camera areas and foreground layers that will not show as they were meant to.

use rustc_hash::FxHashSet;

use super::Advice;
use crate::level::build::Source;
use crate::level::glyphs::missing_glyphs;
use crate::level::limits;
use crate::level::model::{Map, MapLayer};
use crate::level::problem::{Findings, Place, Problem, quoted};
use crate::sim::geometry::tiles;
use crate::sim::objects::camera::{self, CameraArea, CameraMode};
use crate::sim::objects::keepsake::{NAME, STORY};
use crate::sim::{Class, Item, Outline, Point};
use crate::text::letters_in;

/// The letters that are sure to fit on a keepsake's card and on the shelf.
const LONGEST_NAME: usize = 24;
const LONGEST_STORY: usize = 140;

pub fn advise(findings: &mut Findings, map: &Map, items: &[(Item, Source)]) {
    let (mut names, mut veils) = (FxHashSet::default(), 0);
    findings.advise_of(items, |file, (item, source)| {
        let (cause, fix) = match item.class {
            Class::Keepsake => keepsake(item, !names.insert(item.settings.word(&NAME).trim()))?,
            Class::Camera => camera(item)?,
            Class::Veil => {
                veils += 1;
                (veils == limits::VEIL_PIECES + 1).then(|| {
                    let limit = limits::VEIL_PIECES;
                    let cause =
                        format!("the veils pass the limit of {limit} pieces, and the rest do nothing");
                    (cause, "draw a large one as a rectangle, in place of painting its tiles".into())
                })?
            }
            _ => return None,
        };
        Some(Problem::new(file, source.place(map), cause, fix))
    });
    advise_of_foreground(findings, map);
}

fn keepsake(item: &Item, has_namesake: bool) -> Option<Advice> {
    let [name, story] = [&NAME, &STORY].map(|property| item.settings.word(property).trim());
    let too_long = |what: &str, words: &str, most: usize| {
        let cause = format!("this keepsake's {what} has more than {most} letters, and may be cut short");
        (letters_in(words) > most).then(|| (cause, "shorten it".into()))
    };
    if name.is_empty() {
        Some(("this keepsake has no name".into(), "type one in a property named name".into()))
    } else if has_namesake {
        let cause =
            format!("another keepsake is called {} too, so a save may take one for the other", quoted(name));
        Some((cause, "give each a name of its own".into()))
    } else if story.is_empty() {
        Some(("this keepsake tells nothing".into(), "type a line in a property named story".into()))
    } else {
        let unwritable = missing_glyphs("this keepsake", &format!("{name}{story}"));
        (unwritable.map(|(cause, fix)| (cause, fix.into())))
            .or_else(|| too_long("name", name, LONGEST_NAME))
            .or_else(|| too_long("story", story, LONGEST_STORY))
    }
}

fn camera(item: &Item) -> Option<Advice> {
    let CameraArea { bounds, modes, offset, pull_back } = CameraArea::new(item);
    let view = camera::SPEC.size.in_tiles().map(|side| side * pull_back);
    let size = [bounds.width(), bounds.height()].map(tiles);
    if modes == [CameraMode::Follow; 2] && offset == Point::ZERO && pull_back == 1.0 {
        let cause = "this camera follows her as usual, so it does nothing but hold off a larger one";
        Some((cause.into(), "give it another mode, an offset or a pull_back, unless that is meant".into()))
    } else if (0..2).any(|axis| modes[axis] == CameraMode::Lock && size[axis] > view[axis] + 1.0) {
        let [width, height] = view;
        let cause = format!(
            "this camera locks a view of {width} x {height} tiles on a larger area, so it must move to keep her in sight"
        );
        Some((cause, "make the area smaller, raise its pull_back, or set its mode to bound".into()))
    } else if matches!(item.outline, Outline::Polygon(_)) {
        Some((
            "this camera covers the whole rectangle around its shape".into(),
            "draw it as a rectangle".into(),
        ))
    } else {
        None
    }
}

fn advise_of_foreground(findings: &mut Findings, map: &Map) {
    let shown = || map.layers.iter().filter(|layer| layer.style.visible);
    let is_in_front = |layer: &&MapLayer| layer.style.is_foreground;
    let Some(front) = shown().find(is_in_front) else { return };
    if let Some(later) = shown().skip_while(|layer| !is_in_front(layer)).find(|layer| !is_in_front(layer)) {
        let cause = format!(
            "this foreground is drawn over the layer {}, though Tiled shows it beneath",
            quoted(&later.name)
        );
        findings.advice(
            &Place::Layer(front.name.clone()),
            cause,
            "move it above the layers that are not foreground",
        );
    }
}
