//! The thin things that hang from ceilings and sprout from floors. None is wide enough to be a ledge.

use macroquad::math::{IVec2, ivec2};

use super::crown::mossiness;
use super::noise::{drift, roll};
use super::patch::Patch;
use super::plan::Matter;
use super::sheet::{Sheet, Stamp, inks_of};
use crate::level::Theme;

/// No detail reaches further than this from its root.
pub const LONGEST: i32 = 9;
/// Each stretch of this many columns has at most one detail above and one below.
const SPACING: i32 = 4;

// Dim at the tips, since what is sharp and bright-tipped kills.
const ICICLES: &[Stamp] = &[
    &["65", "5.", "5."],
    &["5", "5"],
    &["665", "65.", ".5.", ".5.", ".5."],
    &["65", "65", "5.", "5.", "5.", "5.", "5."],
    &["55", "5."],
];
const CLEAR_ICICLES: &[Stamp] = &[&["NM", "M.", "L."], &["M", "L"], &["NM", "ML", "M.", "L.", "L."]];
const BLOWN_ICICLES: &[Stamp] =
    &[&[".65", ".5.", "5.."], &[".665", ".65.", ".5..", "5...", "5..."], &["5", "5"]];
const ROOTS: &[Stamp] = &[
    &["jk.", ".j.", ".j.", "..j", "..i"],
    &[".kj", ".j.", "j..", "j..", "ij.", ".j.", ".i.", ".i."],
    &["HIH", "GH.", ".H.", ".G."],
    &["H.", "HI", "H.", "G.", "HH", "G.", "G."],
    &["HH", "G."],
    &["j", "i"],
];
const FIXINGS: &[Stamp] = &[&["zyx", ".x."], &["CBA"], &[".y.", "y.x", ".x.", ".y.", "y.x", ".x."]];
const PENDANTS: &[Stamp] =
    &[&[".B.", "CDB", ".B."], &[".B.", ".B.", ".C.", "cdb", "cdb", "b.b"], &["BCB", ".B."]];

/// Low and round, since anything pointed would be taken for thorns.
const DRIFTS: &[Stamp] = &[&[".ww7.", "www77"], &[".HI.", "7GH7"], &["77"], &[".77.", "7ww7"]];
const SPROUTS: &[Stamp] =
    &[&["I..", ".I.", ".H."], &["..J", "I.I", "HH."], &["I"], &["I", "H"], &["lml", ".z."]];

pub fn paint(theme: Theme, patch: &Patch, sheet: &mut Sheet) {
    sheet.points(LONGEST).for_each(|root| {
        let matter = patch.matter(root);
        let side = match (patch.depth(root), patch.height(root)) {
            (1, _) => -1,
            (_, 1) => 1,
            _ => return,
        };
        let stretch = root.x.div_euclid(SPACING);
        if root.x != stretch * SPACING + roll(stretch, side, SPACING - 1) {
            return;
        }
        let (choices, percent) =
            if side > 0 { hanging(theme, matter) } else { standing(theme, matter, root) };
        // They come in clumps.
        if roll(root.x, root.y, 5000) >= percent * drift(root.x, 17, root.y >> 4) {
            return;
        }
        let stamp = choices[roll(root.y, root.x, choices.len() as i32) as usize];
        let corner =
            root + ivec2(-(stamp[0].len() as i32) / 2, if side > 0 { 1 } else { -(stamp.len() as i32) });
        let is_at_brink = [-2, 2].into_iter().any(|x| !patch.is_solid(root + ivec2(x, -2 * side)));
        if !is_at_brink && patch.matter(root + ivec2(0, side)) == Matter::Air {
            stamp_on_air(stamp, corner, 1, patch, sheet);
        }
    });
}

/// `facing` is -1 to mirror it about its corner.
pub fn stamp_on_air(stamp: Stamp, corner: IVec2, facing: i32, patch: &Patch, sheet: &mut Sheet) {
    for (offset, ink) in inks_of(stamp) {
        let at = corner + offset * ivec2(facing, 1);
        if patch.matter(at) == Matter::Air {
            sheet.put(at, ink);
        }
    }
}

/// The details to choose from, and the percentage of places that have one.
fn hanging(theme: Theme, matter: Matter) -> (&'static [Stamp], i32) {
    match theme {
        _ if matter == Matter::Ice => (CLEAR_ICICLES, 70),
        Theme::Garden => (ICICLES, 40),
        Theme::Cellar => (ROOTS, 50),
        Theme::Gearworks => (FIXINGS, 18),
        Theme::Loft => (PENDANTS, 18),
        Theme::Belfry => (BLOWN_ICICLES, 35),
    }
}

fn standing(theme: Theme, matter: Matter, root: IVec2) -> (&'static [Stamp], i32) {
    match (theme, matter) {
        (Theme::Garden, Matter::Rock) => (DRIFTS, 16),
        (Theme::Cellar, Matter::Rock) if mossiness(root) > 0 => (SPROUTS, 80),
        _ => (&[], 0),
    }
}
