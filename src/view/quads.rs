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
        let (mesh, mut places) = (&mut *self.mesh.borrow_mut(), places.into_iter().peekable());
        while places.peek().is_some() {
            for place in places.by_ref().take(MOST_AT_ONCE) {
                let first = mesh.vertices.len() as u16;
                mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
                let vertex = |(at, uv): (Vec2, Vec2)| Vertex {
                    position: at.extend(0.0),
                    uv,
                    color,
                    normal: Vec4::ZERO,
                };
                mesh.vertices.extend(corners(place).into_iter().zip(sources).map(vertex));
            }
            draw_mesh(mesh);
            mesh.vertices.clear();
            mesh.indices.clear();
        }
    }
}
