//! A pack's world map: its pictures, and for each chapter a path with a stop for each level.
//!
//! A mistake in it is only a warning, and the pack then has its lists.

use image::RgbaImage;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::pack::listing::Listing;
use super::{Chapter, Place, Problem, first_few, images, quoted};
use crate::assets::Location;

pub const KEY: &str = "world_map";
/// Of a picture, in pixels. No point lies further out.
const LONGEST_SIDE: u32 = 2048;
const FIX: &str = "see docs/packs.md#a-world-map";

#[derive(Debug)]
pub struct WorldMap {
    pub file: Location,
    /// As it is once she has been there.
    pub picture: Location,
    /// As it is before. With none, the picture is dimmed.
    pub frozen: Option<Location>,
    /// Far behind them.
    pub backdrop: Option<Location>,
    /// For the pack's chapters, from the first. Any more have lists.
    pub regions: Vec<Region>,
    advice: Vec<Problem>,
}

#[derive(Debug, PartialEq)]
pub struct Region {
    /// Left, top, width and height of what thaws with the chapter.
    pub area: [f32; 4],
    /// Of the view, which leaves it only to keep her in sight.
    pub centre: [f32; 2],
    /// Never empty.
    path: Vec<[f32; 2]>,
    /// How far along the path each level is.
    pub stops: Vec<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    picture: String,
    frozen: Option<String>,
    backdrop: Option<String>,
    #[serde(default)]
    chapter: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    area: Spanned<[f32; 4]>,
    centre: Option<[f32; 2]>,
    path: Spanned<Vec<Spanned<Vec<Value>>>>,
}

fn distance(from: [f32; 2], to: [f32; 2]) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

fn is_on_picture(number: &f32) -> bool {
    (0.0..=LONGEST_SIDE as f32).contains(number)
}

impl WorldMap {
    pub(super) fn of(listing: &Listing, chapters: &[Chapter]) -> Result<Option<Self>, Problem> {
        let Some(value) = &listing.top.world_map else { return Ok(None) };
        let problem = |cause, fix: &str| listing.problem_at(value.span().start, cause, fix);
        let name = value.get_ref().as_str();
        let name = name.ok_or_else(|| problem(format!("{KEY} is not a file's name"), "put it in quotes"))?;
        let file = listing.file.join(name);
        let text = file
            .read_text()
            .map_err(|error| problem(format!("its world map {file} cannot be read: {error}"), error.fix()))?;
        let map = Self::parse(file, &text, chapters)?;
        if !map.picture.is_there() {
            let cause = format!("its picture {} is not there", map.picture);
            return Err(Problem::new(&map.file, Place::File, cause, "name it by a path from this file"));
        }
        Ok(Some(map))
    }

    fn parse(file: Location, text: &str, chapters: &[Chapter]) -> Result<Self, Problem> {
        let problem = |offset: usize, cause: &str, fix: &str| {
            Problem::new(&file, Place::at_offset(text, offset), cause, fix)
        };
        let read: File = toml::from_str(text)
            .map_err(|error| problem(error.span().map_or(0, |span| span.start), error.message(), FIX))?;
        let (mut regions, mut advice) = (Vec::new(), Vec::new());
        for (Part { area, centre, path }, chapter) in read.chapter.iter().zip(chapters) {
            if !area.get_ref().iter().chain(centre.iter().flatten()).all(is_on_picture) {
                let fix = format!("write [left, top, width, height], each from 0 to {LONGEST_SIDE}");
                return Err(problem(area.span().start, "the area or its centre is not on the picture", &fix));
            }
            let points = path.get_ref().iter().map(|it| {
                let fix = format!("write [x, y] or [x, y, \"level.tmx\"], from 0 to {LONGEST_SIDE}");
                point(it.get_ref()).ok_or_else(|| problem(it.span().start, "this is not a point", &fix))
            });
            let points: Vec<_> = points.collect::<Result<_, _>>()?;
            if points.is_empty() {
                return Err(problem(path.span().start, "the path has no points", FIX));
            }
            let [left, top, width, height] = *area.get_ref();
            let centre = centre.unwrap_or([left + width / 2.0, top + height / 2.0]);
            let mut region = Region {
                area: *area.get_ref(),
                centre,
                path: points.iter().map(|it| it.0).collect(),
                stops: vec![],
            };
            let given = chapter.levels.iter().map(|level| {
                let is_named =
                    |name: &str| Location::Embedded(KEY.into()).join(name).to_string() == level.name;
                let index = points.iter().position(|(_, name)| name.is_some_and(is_named));
                if index.is_none() {
                    let cause = format!("the level {} has no place, so one is chosen", quoted(&level.name));
                    advice.push(problem(path.span().start, &cause, "name it in a point of this path"));
                }
                index.map(|index| region.length_to(index))
            });
            region.stops = spread(&Vec::from_iter(given), region.length_to(points.len() - 1));
            regions.push(region);
        }
        // It may have more, for chapters that are yet to be listed.
        if read.chapter.len() < chapters.len() {
            let cause = format!("it has {} chapters, and the pack {}", read.chapter.len(), chapters.len());
            advice.push(Problem::new(&file, Place::File, cause, "give it a [[chapter]] for each, in order"));
        }
        let [frozen, backdrop] = [read.frozen, read.backdrop].map(|name| Some(file.join(&name?)));
        Ok(Self { picture: file.join(&read.picture), frozen, backdrop, regions, advice, file })
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Location> {
        [&self.picture].into_iter().chain(&self.frozen).chain(&self.backdrop)
    }

    /// What is wrong with it, and does not stop it being shown. This decodes its pictures.
    pub fn advice(&self) -> Vec<Problem> {
        let problem = |cause: String, fix: &str| Problem::new(&self.file, Place::File, cause, fix);
        let (mut advice, mut sizes) = (first_few(self.advice.iter().cloned()), Vec::new());
        for file in self.pictures() {
            let tell =
                |(why, fix)| advice.push(problem(format!("the picture {file} is left out: {why}"), fix));
            sizes.push(picture(file).map_err(tell).ok().map(|it| it.dimensions()));
        }
        let Some((width, height)) = sizes[0] else { return advice };
        if self.frozen.is_some() && sizes[1].is_some_and(|size| size != (width, height)) {
            let fix = format!("make it {width} x {height} pixels");
            advice.push(problem("the frozen picture is not the size of the other".into(), &fix));
        }
        let mut points = self.regions.iter().flat_map(|region| &region.path);
        if let Some([x, y]) = points.find(|[x, y]| *x > width as f32 || *y > height as f32) {
            let cause = format!("the point [{x}, {y}] is outside the picture, which is {width} x {height}");
            advice.push(problem(cause, "count in pixels from its top left corner"));
        }
        advice
    }
}

pub fn picture(file: &Location) -> Result<RgbaImage, (String, &'static str)> {
    images::picture(file, LONGEST_SIDE)
}

fn point(values: &[Value]) -> Option<([f32; 2], Option<&str>)> {
    let number = |value: &Value| {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
        Some(number as f32).filter(is_on_picture)
    };
    match values {
        [x, y] => Some(([number(x)?, number(y)?], None)),
        [x, y, level] => Some(([number(x)?, number(y)?], Some(level.as_str()?))),
        _ => None,
    }
}

/// Those that are not `given` stand evenly between their neighbours, or out to the path's ends.
fn spread(given: &[Option<f32>], length: f32) -> Vec<f32> {
    let known = |index: usize| Some((index, given[index]?));
    let place = |index: usize| {
        let (first, from) = (0..=index).rev().find_map(known).unwrap_or((0, 0.0));
        let (last, to) = (index..given.len()).find_map(known).unwrap_or((given.len() - 1, length));
        from + (to - from) * (index - first) as f32 / (last - first).max(1) as f32
    };
    (0..given.len()).map(place).collect()
}

impl Region {
    fn length_to(&self, index: usize) -> f32 {
        self.path[..=index].windows(2).map(|pair| distance(pair[0], pair[1])).sum()
    }

    /// The point that is this far along the path.
    pub fn point_at(&self, mut along: f32) -> [f32; 2] {
        for pair in self.path.windows(2) {
            let length = distance(pair[0], pair[1]);
            if along < length {
                return [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * along / length);
            }
            along -= length;
        }
        self.path[self.path.len() - 1]
    }

    pub fn place_of(&self, level: usize) -> [f32; 2] {
        self.point_at(self.stops[level]).map(f32::round)
    }
}
