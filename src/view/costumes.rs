//! Each costume as a change of the dancer's colours. Her ribbon keeps its own, which tell of the spin.

use image::{Rgba, RgbaImage, imageops};
use macroquad::prelude::{Color, Rect};

use super::art::{PALETTE, Sprite};
use crate::assets::Palette;
use crate::store::Costume;

/// The starts of the names of the sprites that are of her.
const HERS: [&str; 6] =
    ["dancer.", "portrait.lark", "skater.stroke", "skater.glide", "skater.leap", "skater.brake"];

/// Her bodice and shoes, her skirt, her tights and her hair, each from dark to light.
fn colours(costume: Costume) -> impl Iterator<Item = Color> {
    let Palette { night, stone, dusk, brick, gold, green, ice, blue, flame, ash, .. } = &*PALETTE;
    let (white, brown) = ([stone[3], stone[4]], [brick[1], brick[2], brick[3]]);
    let (bodice, skirt, tights, hair) = match costume {
        Costume::MusicBox => ([ice[0], ice[1], ice[2]], [dusk[3], dusk[4], dusk[5]], white, brown),
        Costume::Robin => {
            ([brick[2], flame[0], flame[1]], [brick[3], flame[0], flame[1]], [brick[4], brick[5]], brown)
        }
        Costume::BlackSwan => (
            [night[2], dusk[0], stone[4]],
            [stone[3], stone[4], dusk[2]],
            [dusk[0], dusk[1]],
            [night[2], night[3], stone[0]],
        ),
        Costume::Gilt => (
            [gold[1], gold[2], gold[3]],
            [gold[1], gold[2], gold[3]],
            [gold[3], gold[4]],
            [gold[1], gold[2], gold[3]],
        ),
        Costume::Snowdrop => (
            [green[2], green[3], green[4]],
            [green[2], green[3], green[4]],
            white,
            [brick[2], flame[0], flame[1]],
        ),
        Costume::Mouse => (
            [ash[0], ash[1], dusk[4]],
            [dusk[3], dusk[4], ash[1]],
            [ash[1], ash[2]],
            [ash[0], ash[1], ash[2]],
        ),
        Costume::Tin => (
            [gold[2], blue[1], gold[3]],
            [gold[2], gold[3], blue[1]],
            [blue[2], blue[3]],
            [night[2], night[3], stone[0]],
        ),
        Costume::Evensong => (
            [gold[1], gold[2], gold[3]],
            [dusk[1], gold[3], dusk[2]],
            [dusk[2], dusk[3]],
            [dusk[0], dusk[1], dusk[2]],
        ),
        Costume::Rime => (
            [blue[1], blue[2], blue[3]],
            [ice[1], ice[2], stone[4]],
            [ice[2], ice[3]],
            [stone[2], stone[3], stone[4]],
        ),
        Costume::Kingfisher => (
            [brick[2], flame[0], flame[1]],
            [blue[1], ice[1], ice[2]],
            [flame[0], flame[1]],
            [blue[0], ice[0], ice[1]],
        ),
        Costume::Harlequin => (
            [dusk[0], dusk[1], dusk[2]],
            [dusk[1], green[3], gold[3]],
            [green[2], green[3]],
            [brick[2], flame[0], flame[1]],
        ),
        Costume::April => (
            [green[2], green[3], green[4]],
            [gold[2], gold[3], gold[4]],
            [green[4], gold[4]],
            [dusk[2], dusk[3], dusk[4]],
        ),
    };
    bodice.into_iter().chain(skirt).chain(tights).chain(hair)
}

/// Where in the atlas she is.
pub fn her_frames() -> impl Iterator<Item = Rect> {
    let sprites = HERS.into_iter().flat_map(Sprite::starting_with);
    sprites.flat_map(|sprite| (0..sprite.count()).map(move |index| sprite.frame(index).source))
}

/// A frame of the baked `sprites`, in the costume.
pub fn dressed(sprites: &RgbaImage, Rect { x, y, w, h }: Rect, costume: Costume) -> RgbaImage {
    let bytes =
        |colour: Color| Rgba([colour.r, colour.g, colour.b, 1.0].map(|it| (it * 255.0).round() as u8));
    let swaps = Vec::from_iter(colours(Costume::default()).map(bytes).zip(colours(costume).map(bytes)));
    let frame = imageops::crop_imm(sprites, x as u32, y as u32, w as u32, h as u32).to_image();
    let [blush, hair, shade, skin] =
        [PALETTE.dusk[4], PALETTE.brick[3], PALETTE.brick[4], PALETTE.brick[5]].map(bytes);
    let dyed = swaps.iter().find(|(from, to)| *from == hair && *to != hair).map(|(_, to)| *to);
    // The shine on her hair is the colour of her skin, but has hair on both sides.
    let is_shine = |x: u32, y: u32| {
        let is_other = |x: &u32| ![shade, skin].contains(&frame[(*x, y)]);
        let ends = [(0..x).rfind(is_other), (x..frame.width()).find(is_other)];
        !is_other(&x) && ends.iter().all(|end| end.is_some_and(|x| frame[(x, y)] == hair))
    };
    RgbaImage::from_fn(frame.width(), frame.height(), |x, y| {
        let (pixel, beside) =
            (frame[(x, y)], [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        // Her cheeks are the pink of her skirt.
        let is_cheek =
            pixel == blush && beside.iter().any(|(x, y)| frame.get_pixel_checked(*x, *y) == Some(&skin));
        let swapped = swaps.iter().find(|(from, _)| *from == pixel && !is_cheek).map(|(_, to)| *to);
        swapped.or(dyed.filter(|_| is_shine(x, y))).unwrap_or(pixel)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::sprite_sheet;

    #[test]
    fn each_costume_changes_much_of_her_and_none_is_the_colour_that_kills() {
        let (sprites, source) = (sprite_sheet(), Sprite::DancerIdle.frame(0).source);
        let all = Costume::ALL.map(|costume| dressed(&sprites, source, costume));
        for (index, one) in all.iter().enumerate() {
            for other in &all[..index] {
                assert!(one.pixels().zip(other.pixels()).filter(|(a, b)| a != b).count() > 30, "{index}");
            }
        }
        assert!(Costume::ALL.into_iter().flat_map(colours).all(|it| !PALETTE.crimson.contains(&it)));
        assert!(her_frames().any(|frame| frame == Sprite::SkaterGlide.frame(0).source));
    }
}
