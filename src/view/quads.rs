//! Upright rectangles of the atlas, handed to macroquad many at a time. Its own `draw_texture_ex` costs several
//! times as much for each, and a wheel or a line is hundreds.

use std::cell::RefCell;

use macroquad::prelude::*;

/// Well within a draw call's room.
const MOST_AT_ONCE: usize = 128;

pub struct Quads {
    mesh: RefCell<Mesh>,
    atlas_size: Vec2,
}

impl Quads {
    pub fn new(atlas: &Texture2D) -> Self {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas.clone()) };
        Self { mesh: mesh.into(), atlas_size: atlas.size() }
    }

    /// `places` are in the screen's pixels.
    pub fn draw(&self, source: Rect, places: impl IntoIterator<Item = Rect>, tint: Color) {
        let corners = |Rect { x, y, w, h }| [vec2(x, y), vec2(x + w, y), vec2(x + w, y + h), vec2(x, y + h)];
        let (sources, color) = (corners(source).map(|corner| corner / self.atlas_size), tint.into());
        let mesh = &mut *self.mesh.borrow_mut();
        let vertex = |at: Vec2, uv| Vertex { position: at.extend(0.0), uv, color, normal: Vec4::ZERO };
        places.into_iter().for_each(|place| {
            let (first, at) = (mesh.vertices.len() as u16, corners(place));
            mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
            mesh.vertices.extend((0..4).map(|corner| vertex(at[corner], sources[corner])));
            if mesh.vertices.len() == 4 * MOST_AT_ONCE {
                hand_over(mesh);
            }
        });
        hand_over(mesh);
    }
}

fn hand_over(mesh: &mut Mesh) {
    if !mesh.vertices.is_empty() {
        draw_mesh(mesh);
        mesh.vertices.clear();
        mesh.indices.clear();
    }
}
