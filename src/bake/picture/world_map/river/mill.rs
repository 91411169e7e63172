//! The Mill Race: a willow, a weir, and a leat that runs to the wheel.

use super::super::{Path, Scene};
use super::{WATER, bank};

/// In spring: for each colour of a prop, the one that replaces it.
const LEAVES: &str = "BH CI DJ wE 7J RI";
const THATCH: &str = "wE 7D RC";
const CHIMNEY: i32 = 390;
const TILES: &str = "wS 7k Rj";

impl Scene<'_> {
    pub(super) fn mill(&mut self, path: &Path) {
        self.themes = &["mill"];
        self.swaps = self.season("", THATCH);
        self.plant(&[("cottage", 776)]);
        if !self.is_frozen {
            // Its smoke would be straw too.
            self.layer.recolour(|_, y, old| old.only_if(y >= CHIMNEY));
        }
        self.swaps = self.season("", TILES);
        self.plant(&[("mill-house", 958)]);
        self.swaps = self.season("", LEAVES);
        self.plant(&[("willow", 722), ("reed-bed", 850), ("bulrushes", 800), ("reeds", 1000)]);
        self.swaps = "";
        self.plant(&[("wheel", 897), ("miller", 982), ("heron", 834), ("hare", 742)]);
        self.causeway(path, "mlji", "kj", false);
    }

    /// What is afloat, with a floe for the encore.
    pub(super) fn mill_waters(&mut self, path: &Path) {
        self.themes = &["mill"];
        for (name, x, depth) in [("punt", 742, 35), ("duck", 790, 27), ("duck", 896, 20), ("duck", 930, 24)] {
            self.stand(name, x, bank(x) + WATER[0] + depth);
        }
        let (x, y) = path[path.len() - 1];
        for (x, y, half) in [(x - 20, y - 7, 5), (x, y, 16)] {
            self.layer.ellipse(x, y + 2, half, half / 4, (self.ink)('5'));
            self.layer.ellipse(x, y, half, half / 4, (self.ink)('w'));
        }
    }
}
