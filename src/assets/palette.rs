//! The game's colours, as baked from `assets/source/palette.txt`.

use std::collections::BTreeMap;

/// Each ramp runs from dark to light.
pub struct Palette<Colour> {
    pub night: Vec<Colour>,
    pub stone: Vec<Colour>,
    pub dusk: Vec<Colour>,
    pub brick: Vec<Colour>,
    pub gold: Vec<Colour>,
    pub green: Vec<Colour>,
    pub ice: Vec<Colour>,
    pub blue: Vec<Colour>,
    pub flame: Vec<Colour>,
    pub ash: Vec<Colour>,
    pub crimson: Vec<Colour>,
}

impl<Colour: Copy + From<[u8; 4]>> Palette<Colour> {
    pub fn baked() -> Self {
        let ramps: BTreeMap<String, Vec<String>> = super::baked("assets/palette.toml");
        let colour = |hex: &String| {
            let rgb = u32::from_str_radix(&hex[1..], 16).expect("`bake` writes #rrggbb");
            Colour::from((rgb << 8 | 0xff).to_be_bytes())
        };
        let ramp = |name: &str| ramps[name].iter().map(colour).collect();
        Self {
            night: ramp("night"),
            stone: ramp("stone"),
            dusk: ramp("dusk"),
            brick: ramp("brick"),
            gold: ramp("gold"),
            green: ramp("green"),
            ice: ramp("ice"),
            blue: ramp("blue"),
            flame: ramp("flame"),
            ash: ramp("ash"),
            crimson: ramp("crimson"),
        }
    }

    pub fn ramps(&self) -> [(&'static str, &[Colour]); 11] {
        [
            ("night", &self.night),
            ("stone", &self.stone),
            ("dusk", &self.dusk),
            ("brick", &self.brick),
            ("gold", &self.gold),
            ("green", &self.green),
            ("ice", &self.ice),
            ("blue", &self.blue),
            ("flame", &self.flame),
            ("ash", &self.ash),
            ("crimson", &self.crimson),
        ]
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        self.ramps().into_iter().flat_map(|(_, ramp)| ramp.iter().copied())
    }
}
