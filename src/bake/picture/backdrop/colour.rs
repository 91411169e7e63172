//! Colours, and gradients in flat bands.

/// The palette's colour for a character.
pub type ColourLookup<'a> = &'a dyn Fn(char) -> Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// Clear unless `is_there`, for paint that leaves gaps.
    pub fn only_if(self, is_there: bool) -> Self {
        if is_there { self } else { Self::CLEAR }
    }

    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    /// `share` of the way to `other`, as opaque as before.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |at: usize| {
            let (from, to) = (f32::from(self.0[at]), f32::from(other.0[at]));
            (from + (to - from) * share.clamp(0.0, 1.0)).round() as u8
        };
        Self([channel(0), channel(1), channel(2), self.0[3]])
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self([self.0[0], self.0[1], self.0[2], (alpha * 255.0).round() as u8])
    }

    pub fn over(self, under: Self) -> Self {
        if self.is_clear() {
            return under;
        }
        let [top, bottom] = [self, under].map(|colour| f32::from(colour.0[3]) / 255.0);
        let alpha = top + bottom * (1.0 - top);
        under.mix(self, top / alpha).alpha(alpha)
    }
}

/// Rounds `value` to a whole number, dithering only where one band meets the next.
pub fn banded(value: f32, x: i32, y: i32) -> f32 {
    const SEAM: f32 = 0.4;
    const ORDER: [[f32; 2]; 2] = [[-0.375, 0.125], [0.375, -0.125]];
    (value + SEAM * ORDER[(y & 1) as usize][(x & 1) as usize]).round()
}

/// The band at `share` of the way along `colours`, for the pixel at `x`, `y`.
pub fn band(colours: &[Colour], share: f32, x: i32, y: i32) -> Colour {
    let last = colours.len() - 1;
    colours[(banded(share * last as f32, x, y) as usize).min(last)]
}

/// `stops`, with `steps` bands from each to the next.
pub fn ramp(stops: &[Colour], steps: u8) -> Vec<Colour> {
    let between = |pair: &[Colour]| {
        let (from, to) = (pair[0], pair[1]);
        (0..steps).map(move |step| from.mix(to, f32::from(step) / f32::from(steps)))
    };
    stops.windows(2).flat_map(between).chain(stops.last().copied()).collect()
}
