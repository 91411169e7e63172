//! A frozen valley on a white morning: fells, fields, the river with its mill, and reed beds.

mod fells;
mod trees;
mod watermill;

use super::{Layers, named};
use crate::picture::backdrop::clouds;
use crate::picture::backdrop::colour::{Colour, ColourLookup, ramp};
use crate::picture::backdrop::country::{far_tree, hedgerows, slopes};
use crate::picture::backdrop::distance::length;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, between, random};
use trees::Hoar;

/// The row of the river's picture at which the far bank meets the ice.
const SHORE: i32 = 66;

/// The colours of the morning, which every layer mixes its own from.
#[derive(Clone, Copy)]
struct Morning {
    sunlit: Colour,
    mist: Colour,
    shadow: Colour,
    deep: Colour,
    straw: Colour,
    rust: Colour,
}

pub fn layers(ink: ColourLookup) -> Layers {
    let morning = Morning {
        sunlit: ink('w').mix(ink('m'), 0.2),
        mist: ink('w').mix(ink('R'), 0.42),
        shadow: ink('R').mix(ink('Q'), 0.16).mix(ink('6'), 0.18),
        deep: ink('Q').mix(ink('5'), 0.58),
        straw: ink('D').mix(ink('m'), 0.5),
        rust: ink('l').mix(ink('C'), 0.35),
    };
    let Morning { sunlit, mist, shadow, .. } = morning;
    named([
        ("sky", sky(morning, ink('R').mix(ink('M'), 0.22))),
        ("sun", sun(sunlit, ink('E'))),
        ("clouds", clouds::wisps(11, 6, &[mist.mix(shadow, 0.1), mist.mix(sunlit, 0.6), sunlit, sunlit])),
        ("fells", fells::paint(morning)),
        ("fields", fields(morning)),
        ("river", river(morning)),
        ("wheel", watermill::wheel(morning)),
        ("bank", bank(morning)),
        ("reeds", reeds(morning)),
    ])
}

fn sky(Morning { sunlit, mist, straw, .. }: Morning, zenith: Colour) -> Layer {
    Layer::sky(76, &[zenith, mist.mix(zenith, 0.3), mist.mix(sunlit, 0.5), sunlit.mix(straw, 0.2)], 4)
}

/// With the ring and the two false suns of a hard frost.
fn sun(light: Colour, warmth: Colour) -> Layer {
    const RING: i32 = 40;
    const MIDDLE: i32 = RING + 12;
    let mut sun = Layer::new(2 * MIDDLE + 1, 2 * MIDDLE + 1);
    sun.fill(|x: i32, y: i32| match length(x - MIDDLE, y - MIDDLE).round() as i32 - RING {
        0 => light.alpha(0.5),
        1..=3 => light.alpha(0.2),
        _ => Colour::CLEAR,
    });
    for (radius, alpha) in [(25, 0.16), (17, 0.28), (12, 0.6)] {
        sun.disc(MIDDLE, MIDDLE, radius, light.mix(warmth, 0.7).alpha(alpha));
    }
    sun.disc(MIDDLE, MIDDLE, 9, Colour([255; 4]));
    for side in [-1, 1] {
        sun.ellipse(MIDDLE + side * (RING + 4), MIDDLE, 6, 1, light.alpha(0.5));
        sun.ellipse(MIDDLE + side * RING, MIDDLE, 1, 4, light.mix(warmth, 0.5).alpha(0.9));
    }
    sun
}

/// Hedgerows, copses and hamlets.
fn fields(morning: Morning) -> Layer {
    let Morning { sunlit, mist, shadow, deep, straw, .. } = morning;
    let mut layer = Layer::new(640, 48);
    for (level, distance) in [(19, 0.42), (30, 0.18)] {
        let far = |colour: Colour| colour.mix(mist, distance);
        let tones = [sunlit, mist, shadow.mix(mist, 0.3)].map(far);
        let (surface, hedge) = (slopes(&mut layer, level, 17.0, tones), far(shadow.mix(deep, 0.5)));
        hedgerows(&mut layer, level, &surface, [hedge, far(shadow)]);
        let woods = Noise { seed: level + 1, period: 640, size: [22.0, 1.0] };
        for x in (0..640).step_by(4).filter(|x| woods.at(*x, 0) > 0.62) {
            let (radius, foot) = (between(1, 3, &[x, level]), surface(x) + between(0, 3, &[x]));
            layer.rect(x, foot + 1, 4 * radius, 1, far(shadow));
            far_tree(&mut layer, x, foot - radius, radius, [hedge, hedge.mix(sunlit, 0.45)]);
        }
        for (house, x) in (0..).zip([0, 9, 20, 27, 330, 340].map(|x| x + 9 * level)) {
            let foot = surface(x) + 3;
            layer.rect(x, foot - 4, 7, 4, far(straw));
            layer.rect(x + 5, foot - 4, 2, 4, hedge);
            layer.polygon(
                &[(x - 1, foot - 3), (x + 1, foot - 7), (x + 6, foot - 7), (x + 8, foot - 3)],
                hedge,
            );
            layer.rect(x + 1, foot - 7, 4, 2, sunlit);
            if house == 1 {
                layer.rect(x + 7, foot - 10, 3, 10, far(straw));
                layer.polygon(
                    &[(x + 6, foot - 9), (x + 8, foot - 19), (x + 9, foot - 19), (x + 11, foot - 9)],
                    hedge,
                );
            }
        }
    }
    layer.haze(mist.mix(shadow, 0.2), (34, 0.0), (46, 1.0));
    layer
}

/// The far bank, and the ice that mirrors it.
fn river(morning: Morning) -> Layer {
    let Morning { sunlit, mist, shadow, deep, straw, rust } = morning;
    let mut layer = Layer::new(704, SHORE + 40);
    let hoar = Hoar { rime: mist, twigs: shadow, shade: shadow.mix(deep, 0.3) };
    for (x, height) in
        [(32, 36), (42, 44), (52, 33), (262, 38), (272, 46), (283, 41), (293, 31), (500, 42), (511, 34)]
    {
        hoar.poplar(&mut layer, x, SHORE - 2, height);
    }
    for (x, height) in [(10, 20), (168, 30), (192, 19), (340, 24), (420, 27), (442, 18), (590, 26), (655, 21)]
    {
        hoar.alder(&mut layer, x, SHORE - 2, height);
    }
    let brow = Noise { seed: 3, period: layer.width, size: [20.0, 1.0] };
    for x in 0..layer.width {
        let top = SHORE - 2 - (4.0 * brow.at(x, 0)) as i32;
        layer.rect(x, top, 1, SHORE - top, if brow.at(x + 2, 0) > brow.at(x, 0) { sunlit } else { mist });
        let rushes = (20.0 * (brow.at(x, 7) - 0.5) * (0.5 + 0.5 * random(&[x]))) as i32;
        layer.rect(x, SHORE - rushes, 1, rushes, straw.mix(rust, 0.3 * (x % 2) as f32).mix(mist, 0.3));
        layer.dot(x, SHORE - 1, shadow.mix(deep, 0.35));
    }
    watermill::paint(&mut layer, morning);
    let (bank, ice) = (layer.clone(), ramp(&[mist.mix(shadow, 0.45), shadow, shadow.mix(deep, 0.15)], 2));
    let (polish, width) = (Noise { seed: 8, period: layer.width, size: [46.0, 1.6] }, layer.width);
    layer.rect(0, SHORE, width, 40, |x: i32, y: i32| {
        let down = y - SHORE;
        let (own, mirrored) =
            (ice[(down as usize / 7).min(4)], bank.get(x + down / 2 % 2, SHORE - 1 - down * 3 / 2));
        match polish.at(x, y) {
            0.8.. if down < 32 => own.mix(sunlit, 0.5),
            0.66.. => own,
            _ if mirrored.is_clear() || down > 30 => own,
            _ => own.mix(mirrored.mix(deep, 0.25), 0.5),
        }
    });
    layer
}

/// The near bank, with its willows.
fn bank(Morning { sunlit, mist, shadow, deep, straw, rust }: Morning) -> Layer {
    let mut layer = Layer::new(768, 104);
    let bark = shadow.mix(deep, 0.5);
    let golden =
        Hoar { rime: sunlit.mix(straw, 0.4), twigs: straw.mix(mist, 0.15), shade: rust.mix(shadow, 0.42) };
    for (x, height) in [(-4, 70), (470, 62)] {
        golden.willow(&mut layer, x, 88, height, bark);
    }
    for (x, height) in [(318, 58), (348, 38), (650, 50)] {
        trees::bare(&mut layer, x, 88, height, [bark, sunlit]);
    }
    let surface = slopes(&mut layer, 82, 10.0, [sunlit.mix(mist, 0.3), mist.mix(shadow, 0.4), shadow]);
    for x in (0..7).flat_map(|post| [240, 540].map(|start| start + 9 * post)) {
        layer.rect(x, surface(x) - 6, 2, 8, bark);
        layer.line((x - 4, surface(x - 4) - 3), (x + 5, surface(x + 5) - 3), bark);
        layer.line((x + 1, surface(x) + 2), (x + 8, surface(x) + 4), shadow);
    }
    layer.haze(shadow.mix(deep, 0.12), (88, 0.0), (102, 1.0));
    layer
}

fn reeds(Morning { sunlit, mist, shadow, deep, straw, rust }: Morning) -> Layer {
    const FOOT: i32 = 50;
    let mut layer = Layer::new(512, 72);
    let (beds, under) = (Noise { seed: 6, period: 512, size: [40.0, 1.0] }, shadow.mix(deep, 0.42));
    let ranks =
        [[rust.mix(shadow, 0.5), straw.mix(shadow, 0.3)], [rust.mix(straw, 0.4), straw.mix(sunlit, 0.35)]];
    for (rank, [stalk, plume]) in (0..).zip(ranks) {
        for x in (0..512).step_by(2 + rank as usize).filter(|x| beds.at(*x, 0) > 0.3) {
            let height = ((8.0 + 38.0 * beds.at(x, 0)) * (0.6 + 0.4 * random(&[x, rank]))) as i32 - 4 * rank;
            let (lean, top) = (between(0, 4, &[x, rank, 1]), FOOT - height);
            (0..height).for_each(|up| layer.dot(x + lean * up * up / (height * height), FOOT - up, stalk));
            layer.line((x + lean - 1, top + 1), (x + lean + 1, top - 3), plume);
            layer.line((x + lean, top + 1), (x + lean + 2, top - 3), plume);
        }
    }
    layer.haze(under, (32, 0.0), (FOOT + 2, 0.7));
    let _ = slopes(&mut layer, FOOT - 3, 8.0, [mist, shadow, shadow.mix(under, 0.5)]);
    layer.haze(under, (FOOT, 0.0), (70, 1.0));
    layer
}
