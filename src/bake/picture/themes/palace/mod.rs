//! The palace on its lake. It is painted nearly in greys, which each hour's light turns green or rose.

mod glass;
mod hall;
mod heavens;

use super::{Layers, named};
use crate::picture::backdrop::colour::{Colour, ColourLookup, band, ramp};
use crate::picture::backdrop::country::fruit_tree;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{between, random};
use glass::{Glass, Roof, grey};

pub fn layers(_: ColourLookup) -> Layers {
    named([
        ("sky", Layer::sky(128, &[62.0, 84.0, 118.0, 160.0, 200.0].map(grey), 5)),
        ("aurora", heavens::aurora()),
        ("sun", heavens::sun()),
        ("peaks", peaks()),
        ("spire", spire()),
        ("lake", lake()),
        ("arcade", arcade()),
        ("blossom", blossom()),
        ("hall", hall::paint()),
        ("crystals", crystals()),
    ])
}

/// Mountains of ice, in great flat facets.
fn peaks() -> Layer {
    let mut layer = Layer::new(640, 64);
    for (count, tallest, glass) in
        [(9, 46, Glass { middle: 166.0, contrast: 20.0 }), (13, 28, Glass { middle: 158.0, contrast: 28.0 })]
    {
        for index in 0..count {
            let roll = |question: i32, least: i32, most: i32| between(least, most, &[count, index, question]);
            let (x, height) = (index * 640 / count + roll(0, 0, 30), roll(1, tallest / 2, tallest));
            let (summit, knee) = ((x, 52 - height), (x + roll(2, -7, 5), 52 - height / 2));
            let [left, right] = [-1, 1].map(|side| (x + side * height * 3 / 2, 64));
            let shoulder = (x + height / 2, 52 - height * 3 / 4 + roll(3, 0, 5));
            layer.polygon(&[summit, shoulder, right, left], glass.tone(-0.5));
            layer.polygon(&[summit, knee, (x + 9, 64), left], glass.tone(0.4));
            layer.polygon(&[summit, knee, (x - height, 64), left], glass.tone(1.0));
            layer.polygon(&[shoulder, right, (shoulder.0 - 3, 64)], glass.tone(-1.0));
        }
    }
    layer.haze(grey(186.0), (36, 0.0), (60, 1.0));
    layer
}

/// The great spire, among its lesser ones.
fn spire() -> Layer {
    let (mut layer, middle) = (Layer::new(221, 150), 110);
    let (far, near) = (Glass { middle: 160.0, contrast: 30.0 }, Glass { middle: 172.0, contrast: 52.0 });
    for side in [-1, 1] {
        let at = |aside: i32| middle + side * aside;
        for (aside, half, eaves) in [(30, 3, 66), (58, 3, 78), (100, 3, 104)] {
            far.tower(&mut layer, at(aside), half, eaves + 3 * side, Roof::Needle);
        }
        far.arcade(&mut layer, at(56) - 44, 88, 106, 11);
        far.buttress(&mut layer, (at(42), 92), (at(8), 62));
    }
    near.tower(&mut layer, middle, 5, 38, Roof::Needle);
    for side in [-1, 1] {
        near.tower(&mut layer, middle + side * 9, 2, 56, Roof::Needle);
    }
    near.tower(&mut layer, middle, 9, 64, Roof::Crown);
    for side in [-1, 1] {
        let at = |aside: i32| middle + side * aside;
        near.tower(&mut layer, at(76), 7, 100, Roof::Onion);
        near.tower(&mut layer, at(44), 6, 84, Roof::Needle);
        near.tower(&mut layer, at(20), 5, 88, Roof::Onion);
    }
    near.tower(&mut layer, middle, 14, 94, Roof::Crown);
    near.rose(&mut layer, middle, 107);
    layer.haze(grey(186.0), (118, 0.0), (148, 0.9));
    layer
}

/// With outlying pavilions, and their reflections.
fn lake() -> Layer {
    const SHORE: i32 = 56;
    let (mut layer, glass) = (Layer::new(720, SHORE), Glass { middle: 150.0, contrast: 36.0 });
    for (left, bays) in [(10, 7), (250, 4), (400, 9), (610, 5)] {
        let width = bays * 9;
        glass.tower(&mut layer, left + width / 3, 3, 24 + bays % 3 * 4, Roof::Needle);
        glass.arcade(&mut layer, left, width, 42, 9);
        glass.tower(&mut layer, left, 4, 36, Roof::Needle);
        glass.tower(&mut layer, left + width, 6, 38, Roof::Onion);
    }
    let (mut lake, water) = (Layer::new(720, 100), ramp(&[196.0, 164.0, 132.0].map(grey), 4));
    lake.fill(|x: i32, y: i32| {
        let Ok(down) = u8::try_from(y - SHORE).map(i32::from) else { return layer.get(x, y) };
        let (own, mirrored) =
            (band(&water, down as f32 / 40.0, x, y), layer.get(x + down % 3 - 1, SHORE - 1 - 2 * down));
        match random(&[(x + 13 * y) / 23, y]) {
            0.92.. if down < 30 => own.mix(grey(230.0), 0.4),
            luck if luck > down as f32 / 30.0 && !mirrored.is_clear() => own.mix(mirrored, 0.5),
            _ => own,
        }
    });
    lake
}

fn arcade() -> Layer {
    const TERRACE: i32 = 62;
    let (mut layer, glass) = (Layer::new(840, 104), Glass { middle: 124.0, contrast: 26.0 });
    for (left, bays) in [(-21, 6), (189, 6), (399, 6), (630, 5)] {
        glass.arcade(&mut layer, left, 21 * bays + 1, TERRACE, 21);
    }
    for (middle, half, eaves, roof) in [
        (21, 6, 40, Roof::Needle),
        (42, 4, 50, Roof::Needle),
        (252, 9, 48, Roof::Onion),
        (441, 4, 48, Roof::Needle),
        (462, 7, 42, Roof::Needle),
        (672, 8, 50, Roof::Onion),
    ] {
        glass.tower(&mut layer, middle, half, eaves, roof);
    }
    let (built, mist) = (layer.clone(), grey(116.0));
    layer.rect(0, 88, 840, 16, |x: i32, y: i32| grey(132.0).only_if(built.get(x, y).is_clear()));
    layer.haze(mist, (74, 0.0), (102, 1.0));
    layer
}

/// Cherry trees between the terraces, for the spring. They take no light from the hour.
fn blossom() -> Layer {
    let mut layer = Layer::new(840, 92);
    let petals = [0xc890c0, 0xe8a0c4, 0xfcbcd0, 0xffdce0].map(Colour::hex);
    for (x, size) in [
        (96, 11),
        (128, 17),
        (166, 12),
        (300, 12),
        (338, 18),
        (378, 13),
        (548, 14),
        (592, 18),
        (752, 13),
        (790, 17),
    ] {
        fruit_tree(&mut layer, (x, 92), [size, 10 + 2 * size], petals, Colour::hex(0x9c78a8));
    }
    layer
}

fn crystals() -> Layer {
    let (mut layer, glass) = (Layer::new(700, 72), Glass { middle: 102.0, contrast: 22.0 });
    for (middle, tallest) in [(8, 50), (190, 28), (330, 44), (430, 24), (560, 36)] {
        for rank in [-3, 3, -2, 2, -1, 1, 0_i32] {
            let height = tallest * (10 - 2 * rank.abs() - between(0, 2, &[middle, rank])) / 10;
            glass.prism(
                &mut layer,
                (middle + 5 * rank, 62),
                (middle + rank * (5 + height / 5), 58 - height),
                3 + height / 14,
            );
        }
    }
    for x in (0..700).step_by(10) {
        let top = (x + between(-5, 5, &[x]), between(46, 56, &[x, 1]));
        glass.prism(&mut layer, (x, 72), top, 7);
    }
    layer.rect(0, 66, 700, 6, glass.tone(0.0));
    layer.haze(grey(96.0), (48, 0.0), (68, 1.0));
    layer
}
