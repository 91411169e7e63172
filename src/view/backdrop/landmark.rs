//! A level's own landmark, which stands in the middle distance halfway along it.

use super::{Backdrop, Coverage, Plane};
use crate::view::art::baked_image;

/// The radius of the light that it stands against.
const HALO: f32 = 150.0;

fn path_of(landmark: &str) -> String {
    format!("assets/backdrops/landmark-{landmark}.png")
}

impl Backdrop<'_> {
    /// `depth` and `top` are as for a plane.
    pub fn landmark(&self, depth: f32, top: f32) {
        let Some(name) = self.outlook.landmark else { return };
        let texture = self.lit(name, |light| light.on_landmark(baked_image(&path_of(name))));
        let plane = self.centred_as(Plane::new("", depth, top, Coverage::Once), &texture);
        let middle = self.corner_of(plane) + texture.size() / 2.0;
        // A pale sky needs none, and would burn out.
        let halo = self.haze().with_alpha((1.1 - 1.9 * self.haze().g).clamp(0.0, 0.55));
        if !self.theme.art().is_daylit {
            self.canvas.additive(|| self.canvas.glow(middle, HALO, halo));
        }
        self.upright(&texture, plane);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::embedded_names;
    use crate::level::outlook::LANDMARKS;

    #[test]
    fn the_landmarks_that_a_map_may_name_are_those_that_are_baked() {
        let (mut named, mut baked) = (LANDMARKS.map(path_of), embedded_names());
        named.sort();
        baked.retain(|name| name.starts_with("assets/backdrops/landmark-"));
        assert_eq!(baked, named);
    }
}
