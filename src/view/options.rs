//! The player's choices about the picture.

/// They are applied when drawing, so they can change at any time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureOptions {
    /// From 0 for none to 1.
    pub shake: f32,
    pub head_bob: bool,
    pub afterimages: bool,
    pub flashes: bool,
    pub high_contrast: bool,
    /// She is drawn as a ghost.
    pub ghostly: bool,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self {
            shake: 1.0,
            head_bob: true,
            afterimages: true,
            flashes: true,
            high_contrast: false,
            ghostly: false,
        }
    }
}
