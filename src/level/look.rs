//! A level's own pictures in place of its theme's: those that its map names, or else its chapter or its pack.
//!
//! A mistake in them is only advice, since older maps and packs were free to use the names.

use std::collections::BTreeSet;
use std::sync::Arc;

use image::{RgbaImage, imageops};
use toml::Value;

use super::model::{Properties, given};
use super::pack::listing::{Listing, Part, listed};
use super::{Place, Problem, images, quoted};
use crate::assets::Location;

pub const BACKDROP: &str = "backdrop";
pub const ROCK: &str = "rock";
pub const ROCK_TOP: &str = "rock_top";
/// As a backdrop, it leaves the map's background colour and layers to themselves.
const NONE: &str = "none";
const MOST_PLANES: usize = 6;
/// The height of the picture, and the longest side of a backdrop and of rock, in pixels.
const PICTURE_HEIGHT: u32 = 180;
const BACKDROP_SIDE: u32 = 4096;
const ROCK_SIDE: u32 = 256;

#[derive(Clone, Debug, Default)]
pub struct Look {
    /// Far to near. None leaves the theme's.
    pub backdrop: Option<Vec<Arc<RgbaImage>>>,
    /// It repeats through all rock, under `rock_top`, which runs along floors.
    pub rock: Option<Arc<RgbaImage>>,
    pub rock_top: Option<Arc<RgbaImage>>,
}

/// What a map or a pack gives for one key.
struct Wish {
    key: &'static str,
    file: Location,
    place: Place,
    names: Vec<String>,
}

impl Wish {
    fn of_map(key: &'static str, map: &Location, properties: &Properties) -> Option<Self> {
        let value = given(properties, key)?;
        let names = value.split(|it| it == ',' && key == BACKDROP).map(|name| name.trim().into()).collect();
        Some(Self { key, file: map.clone(), place: Place::File, names })
    }

    /// The part's own, or else that at the top of its list.
    fn of_pack(key: &'static str, listing: &Listing, part: &Part) -> Option<Self> {
        let value = [part, &listing.top].into_iter().find_map(|part| match key {
            BACKDROP => part.backdrop.as_ref(),
            ROCK => part.rock.as_ref(),
            _ => part.rock_top.as_ref(),
        })?;
        let name = |it: &Value| it.as_str().map_or_else(|| it.to_string(), String::from);
        let names = listed(value.get_ref()).iter().map(name).collect();
        Some(Self { key, file: listing.file.clone(), place: listing.place_at(value.span().start), names })
    }

    fn advice(&self, cause: String, fix: &str) -> Problem {
        Problem::new(&self.file, self.place.clone(), cause, fix)
    }

    fn files(&self) -> impl Iterator<Item = Location> {
        self.names.iter().filter(|name| !name.eq_ignore_ascii_case(NONE)).map(|name| self.file.join(name))
    }

    /// None unless all can be shown.
    fn pictures(
        &self,
        files: &mut BTreeSet<Location>,
        advice: &mut Vec<Problem>,
    ) -> Option<Vec<Arc<RgbaImage>>> {
        let most = if self.key == BACKDROP { MOST_PLANES } else { 1 };
        if self.names.len() > most {
            let cause = format!("{} names {} pictures, so it is left out", self.key, self.names.len());
            advice.push(self.advice(cause, &format!("name at most {most}")));
            return None;
        }
        let load = |file: Location| {
            let picture = if self.key == BACKDROP {
                backdrop_picture(&file)
            } else {
                images::picture(&file, ROCK_SIDE)
            };
            files.insert(file.clone());
            let tell = |(why, fix): (String, &str)| {
                let cause = format!("the {} {} is left out: {why}", self.key, quoted(&file.to_string()));
                advice.push(self.advice(cause, fix));
            };
            picture.map(Arc::new).map_err(tell).ok()
        };
        Vec::from_iter(self.files().map(load)).into_iter().collect()
    }
}

impl Look {
    /// `pack` is the list that has the map, with the map's part of it.
    pub(super) fn of(
        map: &Location,
        properties: &Properties,
        pack: Option<(&Listing, &Part)>,
        files: &mut BTreeSet<Location>,
        advice: &mut Vec<Problem>,
    ) -> Self {
        let wishes = [BACKDROP, ROCK, ROCK_TOP].map(|key| {
            let of_pack = || pack.and_then(|(listing, part)| Wish::of_pack(key, listing, part));
            Wish::of_map(key, map, properties).or_else(of_pack)
        });
        if let [_, None, Some(top)] = &wishes {
            advice.push(
                top.advice(format!("{ROCK_TOP} does nothing without {ROCK}"), "name a picture for that too"),
            );
        }
        let [backdrop, rock, rock_top] = wishes.map(|wish| wish?.pictures(files, advice));
        let [rock, rock_top] = [rock, rock_top].map(|pictures| pictures?.pop());
        Self { backdrop, rock, rock_top }
    }
}

pub(super) fn chapter_backdrop(listing: &Listing, chapter: &Part) -> Vec<Location> {
    Wish::of_pack(BACKDROP, listing, chapter).iter().flat_map(Wish::files).take(MOST_PLANES).collect()
}

/// One that was drawn for a large screen is shrunk by a whole number.
pub fn backdrop_picture(file: &Location) -> Result<RgbaImage, (String, &'static str)> {
    let picture = images::picture(file, BACKDROP_SIDE)?;
    let (times, (width, height)) = (picture.height() / PICTURE_HEIGHT, picture.dimensions());
    Ok(if times > 1 {
        imageops::thumbnail(&picture, (width / times).max(1), height / times)
    } else {
        picture
    })
}
