//! The light of tiles that have a `glow` property.

use macroquad::color::Color;
use macroquad::math::{FloatExt, Rect, Vec2, Vec2Swizzles, vec2};

use super::nearby::Nearby;
use super::tiles::{LayerMoment, shift_of};
use super::{Canvas, TILE_PIXELS, scatter, square_around};
use crate::level::scenery::{Content, Flip, Glow, Layer, Scenery, TileGrid, TileSprite};

const STRENGTH: f32 = 0.42;
/// The share of a light's strength that wavers.
const FLICKER: f32 = 0.22;
/// Ticks from one random strength to the next: slow enough never to flash.
const FLICKER_TICKS: f32 = 14.0;

pub struct Glows {
    /// Only the layers that give light, each with its index in the scenery.
    layers: Vec<(usize, Nearby<Lamp>)>,
}

struct Lamp {
    centre: Vec2,
    radius: f32,
    colour: Color,
    item: Option<usize>,
}

impl Glows {
    pub fn new(scenery: &Scenery) -> Self {
        let lit = |(index, layer): (usize, &Layer)| {
            let lights: Vec<_> = match &layer.content {
                Content::Sprites(sprites) => {
                    sprites.iter().flat_map(|sprite| lights_of(sprite, scenery)).collect()
                }
                Content::Tiles(grid) => {
                    glowing_cells(grid, scenery).flat_map(|sprite| lights_of(&sprite, scenery)).collect()
                }
                Content::Image { .. } | Content::Labels(_) => Vec::new(),
            };
            (!lights.is_empty()).then(|| (index, lights.into_iter().map(Lamp::with_reach).collect()))
        };
        Self { layers: scenery.layers.iter().enumerate().filter_map(lit).collect() }
    }

    /// Those of the foreground, or else the rest.
    pub fn draw(&self, moment: &LayerMoment, canvas: Canvas, time: f32, of_foreground: bool) {
        let LayerMoment { scenery, offset, veils, .. } = *moment;
        for (index, lights) in
            self.layers.iter().filter(|it| scenery.layers[it.0].is_foreground == of_foreground)
        {
            let layer = &scenery.layers[*index];
            let shift = shift_of(layer, canvas.view);
            let canvas = canvas.scrolled_to(canvas.view.point() - shift);
            canvas.lights(|| {
                for light in lights.within(canvas.view) {
                    let Some(moved) = light.item.map_or(Some(Vec2::ZERO), offset) else { continue };
                    let clearness =
                        if of_foreground { 1.0 } else { veils.clearness(light.centre + moved + shift) };
                    let strength = STRENGTH * layer.colour[3] * clearness * light.flicker(time);
                    canvas.glow(light.centre + moved, light.radius, light.colour.with_alpha(strength));
                }
            });
        }
    }
}

impl Lamp {
    fn with_reach(self) -> (Rect, Self) {
        // The light of an item may be carried anywhere.
        let reach = if self.item.is_some() { 1e7 } else { self.radius };
        (square_around(self.centre, 2.0 * reach), self)
    }

    fn flicker(&self, time: f32) -> f32 {
        let [x, y] = self.centre.as_ivec2().to_array();
        let phase = time / FLICKER_TICKS + scatter(&[x, y]);
        let [from, to] = [0, 1].map(|step| scatter(&[x, y, phase as i32 + step]));
        1.0 - FLICKER * from.lerp(to, phase.fract())
    }
}

fn glowing_cells(grid: &TileGrid, scenery: &Scenery) -> impl Iterator<Item = TileSprite> {
    (0..).zip(&grid.cells).filter_map(|(index, cell): (u32, _)| {
        let cell = (*cell)?;
        let art = Some(&scenery.tiles[cell.tile as usize]).filter(|art| !art.glows.is_empty())?;
        let size = if cell.flip.diagonal { [art.size[1], art.size[0]] } else { art.size };
        let corner = vec2((index % grid.width) as f32, (index / grid.width + 1) as f32 - size[1]);
        let position = (corner + Vec2::from(grid.origin.map(|n| n as f32)) + Vec2::from(art.offset)).into();
        Some(TileSprite { cell, position, size, rotation: 0.0, pivot: position, opacity: 1.0, item: None })
    })
}

fn lights_of(sprite: &TileSprite, scenery: &Scenery) -> Vec<Lamp> {
    let Flip { horizontal, vertical, diagonal } = sprite.cell.flip;
    let mirror = Vec2::from([horizontal, vertical].map(|flipped| if flipped { -1.0 } else { 1.0 }));
    let turned = |vector: Vec2| if diagonal { vector.yx() } else { vector };
    let (size, pivot) = (Vec2::from(sprite.size), Vec2::from(sprite.pivot));
    let light = |&Glow { colour: [red, green, blue], radius, centre }: &Glow| {
        let centre = Vec2::from(sprite.position) + size * (0.5 + turned(centre.into()) * mirror);
        Lamp {
            centre: (pivot + Vec2::from_angle(sprite.rotation).rotate(centre - pivot)) * TILE_PIXELS,
            radius: radius * turned(size).x.abs() * TILE_PIXELS,
            colour: Color::from_rgba(red, green, blue, u8::MAX),
            item: sprite.item,
        }
    };
    scenery.tiles[sprite.cell.tile as usize].glows.iter().map(light).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::scenery::{Cell, TileArt};

    #[test]
    fn a_light_follows_its_flipped_tile() {
        let glows = vec![Glow { colour: [255; 3], radius: 1.5, centre: [0.25, -0.25] }];
        let tiles = vec![TileArt { size: [2.0, 4.0], glows, ..TileArt::default() }];
        let scenery = Scenery { tiles, ..Scenery::default() };
        for (horizontal, x) in [(false, 44.0), (true, 36.0)] {
            let cell = Cell { tile: 0, flip: Flip { horizontal, ..Flip::default() } };
            let grid = TileGrid { origin: [3, 9], width: 2, height: 1, cells: vec![None, Some(cell)] };
            let lights = lights_of(&glowing_cells(&grid, &scenery).next().unwrap(), &scenery);
            assert_eq!((lights[0].centre, lights[0].radius), (vec2(x, 56.0), 24.0));
        }
    }
}
