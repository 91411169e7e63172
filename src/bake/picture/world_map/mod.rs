//! The campaign's world map: the garden, the tower cut open and the river, thawed and frozen, and the valley behind.

mod belfry;
mod furniture;
mod grounds;
mod indexed;
mod river;
mod storeys;
mod valley;

use std::collections::BTreeMap;
use std::fs;

use image::RgbaImage;
use serde::Deserialize;

use super::backdrop::colour::{Colour, ColourLookup, band, banded};
use super::backdrop::layer::Layer;
use super::backdrop::noise::{Noise, between, random};
use super::palette::Palette;
use super::sheet::Drawing;
use crate::picture::backdrop::distance::length;
use crate::{Baked, Result, assets_folder};

/// Of the garden and the tower, and with the river too.
const WIDTH: i32 = 640;
const WHOLE_WIDTH: i32 = 1700;
/// The tower's crag runs out before this column.
const CRAG_END: i32 = 750;
const HEIGHT: i32 = 600;
/// The outer faces of the tower's walls, and their thickness.
const LEFT: i32 = 330;
const RIGHT: i32 = 570;
const WALL: i32 = 10;
/// The height of a room, and the floors of the cellar, gearworks, loft and belfry.
const ROOM: i32 = 104;
const FLOORS: [i32; 4] = [496, 384, 272, 160];

type Path = Vec<(i32, i32)>;
/// By their theme.
pub type Props = BTreeMap<String, Vec<Drawing>>;

#[derive(Deserialize)]
struct Plan {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
struct Chapter {
    path: Vec<Vec<toml::Value>>,
}

/// A picture in the making, with the lamps that light it once it has thawed.
struct Scene<'a> {
    layer: Layer,
    ink: ColourLookup<'a>,
    props: &'a Props,
    /// Whose props are meant, since themes share names.
    themes: &'a [&'a str],
    /// Pairs of colours, as in "CI DJ": in a prop, the first becomes the second.
    swaps: &'a str,
    is_frozen: bool,
    lamps: Vec<(i32, i32, i32)>,
}

pub fn bake(palette: &Palette, props: &Props) -> Result<Vec<Baked>> {
    let ink: ColourLookup = &|symbol| palette.ink(symbol);
    let plan: Plan = toml::from_str(&fs::read_to_string(assets_folder().join("../levels/world-map.toml"))?)?;
    let point = |values: &Vec<toml::Value>| {
        Some((values.first()?.as_integer()? as i32, values.get(1)?.as_integer()? as i32))
    };
    let paths =
        Vec::from_iter(plan.chapter.iter().map(|it| Path::from_iter(it.path.iter().filter_map(point))));
    let paint = |is_frozen| {
        let blank = |width| Scene {
            layer: Layer::new(width, HEIGHT),
            ink,
            props,
            themes: &["belfry", "cellar", "garden", "gearworks", "loft"],
            swaps: "",
            is_frozen,
            lamps: Vec::new(),
        };
        // What overhangs the left edge wraps round to beyond the crag.
        let (mut scene, mut river) = (blank(CRAG_END + 20), blank(WHOLE_WIDTH));
        scene.grounds(&paths[0]);
        scene.storeys();
        scene.belfry();
        scene.furnish();
        scene.shell();
        paths[1..].iter().zip(FLOORS).for_each(|(path, floor)| scene.walkway(path, floor));
        if is_frozen {
            scene.freeze()
        } else {
            scene.light()
        }
        river.river(&paths[1 + FLOORS.len()..]);
        river.layer.rect(0, 0, CRAG_END, HEIGHT, |x: i32, y: i32| scene.layer.get(x, y));
        river.layer
    };
    let layers = [("thawed", paint(false)), ("frozen", paint(true)), ("valley", valley::paint(ink))];
    let file = |(name, layer): (&str, Layer)| {
        let bytes = indexed::png(&layer.into_image())?;
        Ok(Baked { name: format!("../levels/world-map/{name}.png"), bytes })
    };
    layers.into_iter().map(file).collect()
}

impl<'a> Scene<'a> {
    fn season<T>(&self, frozen: T, thawed: T) -> T {
        if self.is_frozen { frozen } else { thawed }
    }

    /// Of the tower's outer walls.
    fn stone(&self) -> impl Fn(i32, i32) -> Colour + Copy + use<> {
        let ink = self.ink;
        stonework([ink('3'), ink('4'), ink('4').mix(ink('5'), 0.6), ink('5')], [9, 6])
    }

    fn prop(&self, name: &str) -> &'a RgbaImage {
        let props = self.props;
        let prop = self.themes.iter().flat_map(|theme| &props[*theme]).find(|prop| prop.name == name);
        &prop.unwrap_or_else(|| panic!("the map needs the prop `{name}`")).frames[0]
    }

    /// Stands one of the levels' props with the middle of its foot here.
    fn stand(&mut self, name: &str, middle: i32, foot: i32) {
        let image = self.prop(name);
        let swaps = Vec::from_iter(self.swaps.chars().filter(|it| *it != ' ').map(self.ink));
        let (left, top) = (middle - image.width() as i32 / 2, foot - image.height() as i32);
        for (x, y, pixel) in image.enumerate_pixels() {
            let swap = swaps.chunks(2).find(|pair| pair[0].0 == pixel.0);
            self.layer.dot(left + x as i32, top + y as i32, swap.map_or(Colour(pixel.0), |pair| pair[1]));
        }
    }

    fn hang(&mut self, name: &str, middle: i32, top: i32) {
        self.stand(name, middle, top + self.prop(name).height() as i32);
    }

    fn lamp(&mut self, x: i32, y: i32, reach: i32) {
        self.lamps.push((x, y, reach));
    }

    /// One row of each colour, from the top.
    fn courses(&mut self, left: i32, top: i32, width: i32, colours: &str) {
        (top..).zip(colours.chars()).for_each(|(y, it)| self.layer.rect(left, y, width, 1, (self.ink)(it)));
    }

    /// One column of each colour, from the left.
    fn post(&mut self, left: i32, top: i32, height: i32, colours: &str) {
        (left..).zip(colours.chars()).for_each(|(x, it)| self.layer.rect(x, top, 1, height, (self.ink)(it)));
    }

    /// Lamplight, in bands.
    fn light(&mut self) {
        let lamps = &self.lamps;
        self.layer.recolour(|x, y, old| {
            let share = |&(left, top, reach): &(i32, i32, i32)| {
                (1.0 - length(x - left, y - top) / reach as f32).max(0.0)
            };
            let light = banded(lamps.iter().map(share).sum::<f32>().min(1.0) * 3.4, x, y) / 3.0;
            let lit = |at: usize, gain: f32, lift: f32| {
                (f32::from(old.0[at]) * (1.0 + gain * light) + lift * light).min(255.0) as u8
            };
            if old.is_clear() {
                old
            } else {
                Colour([lit(0, 0.45, 26.0), lit(1, 0.32, 14.0), lit(2, 0.1, 2.0), 255])
            }
        });
    }

    /// Everything in the blues of night, with rime on what faces up and icicles under the ceilings.
    fn freeze(&mut self) {
        let (ink, warm) = (self.ink, self.layer.clone());
        let blues = [
            ('0', 0.0),
            ('1', 0.1),
            ('2', 0.3),
            ('4', 0.35),
            ('5', 0.3),
            ('6', 0.25),
            ('6', 0.0),
            ('7', 0.0),
            ('N', 0.0),
        ]
        .map(|(colour, share)| ink(colour).mix(ink('K'), share));
        let lightness = |x: i32, y: i32| lightness(warm.get(x, y));
        let rime = Noise { seed: 4, period: WIDTH, size: [14.0, 9.0] };
        self.layer.recolour(|x, y, old| {
            let is_ledge = lightness(x, y) > lightness(x, y - 1) + 0.13 && rime.at(x, y) > 0.5;
            let share = 1.15 * lightness(x, y) + if is_ledge { 0.2 } else { 0.0 };
            if old.is_clear() { old } else { band(&blues, share, 1, 1) }
        });
        for floor in FLOORS {
            for x in (LEFT + WALL..RIGHT - WALL).step_by(3).filter(|x| rime.at(*x, floor) > 0.35) {
                let length = 2 + (random(&[x, floor]).powi(3) * 20.0) as i32 + between(0, 3, &[x]);
                let top = if floor == FLOORS[3] { belfry::EAVES + 4 } else { floor - ROOM };
                self.post(x, top, length, "6");
                self.post(x + 1, top, length * 2 / 3, "K");
                self.post(x - 1, top, length / 3, "7");
            }
        }
        // An icicle against the sky would still show once the thawed picture lay over this.
        self.layer.recolour(|x, y, old| old.only_if(!warm.get(x, y).is_clear()));
    }
}

fn lightness(colour: Colour) -> f32 {
    let [red, green, blue, _] = colour.0.map(f32::from);
    (0.3 * red + 0.5 * green + 0.2 * blue) / 255.0
}

/// The row of a path that runs to the right, in any column before its end.
fn on_path(path: &[(i32, i32)], x: i32) -> Option<i32> {
    path.windows(2).find(|pair| x < pair[1].0).map(|pair| {
        let [(left, from), (right, to)] = [pair[0], pair[1]];
        from + (to - from) * (x - left).max(0) / (right - left)
    })
}

/// Courses of blocks in `tones`: the joint, and then three shades of stone.
fn stonework(tones: [Colour; 4], [width, height]: [i32; 2]) -> impl Fn(i32, i32) -> Colour + Copy {
    move |x, y| {
        let along = x + y / height * (width / 2 + 1);
        let luck = random(&[along / width, y / height]);
        match (y % height == height - 1 || along % width == 0, luck) {
            (true, _) => tones[0],
            (_, ..0.25) => tones[1],
            (_, 0.85..) => tones[3],
            _ if y % height == 0 && luck > 0.5 => tones[3],
            _ => tones[2],
        }
    }
}
