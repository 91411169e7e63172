use std::fs;

use image::{Rgba, RgbaImage};
use macroquad::math::{IVec2, ivec2};
use rustc_hash::FxHashMap;

use super::chunk::paint;
use super::fringe::LONGEST;
use super::own_rock::OwnRock;
use super::plan::{CELL, Pass, Plan};
use super::sheet::{CHUNK, CLEAR, Ink, usual_colours};
use crate::assets::{self, Location};
use crate::level::look::Look;
use crate::level::{self, Theme};

/// In the order of `terrain.tsx`; then a slope flipped into a ceiling, and a tile of another tileset.
const TILES: &str = ".#=~/\\abcd^v<>:";
const CEILING: u32 = 4 | 1 << 30;
const FALSE_ROCK: u32 = 19;
const LEAVES: u32 = 20;
const FOREIGN: u32 = 100;
const CRIMSON: &[u8] = b"WXYZ";

type Picture = FxHashMap<IVec2, Ink>;

fn colour(ink: Ink) -> [u8; 4] {
    usual_colours()[usize::from(ink)]
}

/// Each layer is rows split at spaces.
fn plan(layers: &[&str], objects: &str) -> Plan {
    let folder = tempfile::tempdir().unwrap();
    for name in ["terrain.tsx", "terrain.png"] {
        fs::write(folder.path().join(name), assets::embedded(&format!("assets/tilesets/{name}")).unwrap())
            .unwrap();
    }
    let rows: Vec<_> = layers[0].split(' ').collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    let gid = |cell: char| match cell {
        '7' => CEILING,
        '?' => FOREIGN,
        '%' => FALSE_ROCK,
        '&' => LEAVES,
        _ => TILES.find(cell).unwrap() as u32,
    };
    let layer = |rows: &&str| {
        let gids: Vec<_> = rows.replace(' ', "").chars().map(|cell| gid(cell).to_string()).collect();
        format!(r#"<layer name="tiles" {size}><data encoding="csv">{}</data></layer>"#, gids.join(","))
    };
    let layers: String = layers.iter().map(layer).collect();
    let map = format!(
        r#"<map orientation="orthogonal" {size} tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="terrain.tsx"/>
        <tileset firstgid="{FOREIGN}" name="other" tilewidth="8" tileheight="8">
        <image source="terrain.png"/><tile id="0" type="solid"/></tileset>
        {layers}<objectgroup name="things"><object id="9" type="spawn" x="4" y="4"><point/></object>
        {objects}</objectgroup></map>"#
    );
    let file = folder.path().join("map.tmx");
    fs::write(&file, map).unwrap();
    let level = level::load(&Location::Disk(file)).unwrap_or_else(|error| panic!("{error}"));
    Plan::new(&level, &level.scenery.veils)
}

/// The inked pixels of a square of chunks.
fn picture(theme: Theme, plan: &Plan, pass: Pass, corner: IVec2, chunks: i32) -> Picture {
    let inked = (0..chunks * chunks).flat_map(|index| {
        let sheets =
            paint(&theme.art().terrain, plan, corner + ivec2(index % chunks, index / chunks) * CHUNK).passes;
        sheets[0].points(0).filter_map(move |at| Some((at, sheets[pass as usize].get(at)?)))
    });
    inked.filter(|(_, ink)| *ink != CLEAR).collect()
}

fn ground(theme: Theme, plan: &Plan) -> Picture {
    picture(theme, plan, Pass::Ground, IVec2::ZERO, 1)
}

/// Blocks of every tile, from single cells to masses that are dark inside.
fn jumble() -> Plan {
    let mut random = fastrand::Rng::with_seed(7);
    let mut layer = |tiles: &str| {
        let mut rows = vec![vec!['.'; 28]; 28];
        for largest in (1..14).rev().flat_map(|side| [side; 3]) {
            let tile =
                random.choice(tiles.chars().take(if largest > 3 { 4 } else { 99 }).collect::<Vec<_>>());
            let (x, y) = (random.usize(..=28 - largest), random.usize(..=28 - largest));
            rows[y..y + largest].iter_mut().for_each(|row| row[x..x + largest].fill(tile.unwrap()));
        }
        rows.into_iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
    };
    let area = r#"<object id="1" type="hazard" x="10" y="20" width="70" height="50"/>"#;
    plan(&[&layer(":."), &layer("##.~=/\\abcd7^v<>=")], area)
}

#[test]
fn there_are_no_seams_wherever_the_chunks_are_cut() {
    let plan = jumble();
    for (theme, pass) in Theme::ALL.into_iter().flat_map(|theme| [(theme, Pass::Wall), (theme, Pass::Ground)])
    {
        let mut whole = picture(theme, &plan, pass, IVec2::splat(-CHUNK), 5);
        let corner = ivec2(-29, -37);
        whole.retain(|at, _| at.cmpge(corner).all() && at.cmplt(corner + 4 * CHUNK).all());
        assert!(whole.len() > 5000 && whole == picture(theme, &plan, pass, corner, 4), "{theme:?} {pass:?}");
        assert!(whole.values().all(|ink| colour(*ink)[3] == 255), "{theme:?} has an ink with no colour");
    }
}

#[test]
fn solids_are_opaque_and_air_is_clear_but_for_small_details() {
    let rows = "..7##### ........ ........ ........ ........ ../#\\... ab#~~#cd ########";
    let is_solid = |at: IVec2| {
        let (cell, within) = (at.clamp(IVec2::ZERO, IVec2::splat(63)) / CELL, at % CELL * 2 + 1);
        match rows.as_bytes()[(cell.y * 9 + cell.x) as usize] {
            b'/' => within.x + within.y >= 16,
            b'\\' => within.y >= within.x,
            b'7' => within.y <= within.x,
            b'a' => within.x + 2 * within.y >= 32,
            b'b' => within.x + 2 * within.y >= 16,
            b'c' => 2 * within.y >= within.x,
            b'd' => 2 * within.y >= within.x + 16,
            tile => tile != b'.',
        }
    };
    let plan = plan(&[rows], "");
    for theme in Theme::ALL {
        let picture = ground(theme, &plan);
        let pixels = (0..CHUNK * CHUNK).map(|index| ivec2(index % CHUNK, index / CHUNK));
        assert!(pixels.filter(|at| is_solid(*at)).all(|at| picture.contains_key(&at)), "{theme:?}");
        let is_detail = |at: IVec2| picture.contains_key(&at) && !is_solid(at);
        let details: Vec<_> = picture.keys().copied().filter(|at| is_detail(*at)).collect();
        assert!(details.len() < 100, "{theme:?}");
        for at in details {
            assert!((-LONGEST..4).any(|y| is_solid(at + ivec2(0, y))), "{theme:?} floats at {at}");
            assert!(!(0..7).all(|x| is_detail(at + ivec2(x, 0))), "{theme:?} has a false ledge at {at}");
        }
        assert!(!picture.values().any(|ink| CRIMSON.contains(ink)), "{theme:?}");
    }
}

#[test]
fn floors_are_bright_on_top_and_dark_inside_and_carry_on_past_the_map() {
    let plan = plan(&[".. ##"], "");
    let brightness = |ink: Ink| colour(ink)[..3].iter().copied().max().unwrap();
    for theme in Theme::ALL {
        let picture = picture(theme, &plan, Pass::Ground, ivec2(-9000, 0), 1);
        for x in -9000..-9000 + CHUNK {
            assert!(brightness(picture[&ivec2(x, CELL)]) > 160 && brightness(picture[&ivec2(x, 60)]) < 50);
        }
    }
}

#[test]
fn themes_differ_in_pattern_and_not_only_in_colour() {
    let plan = plan(&[":::: :::: ::::", ".... .... ####"], "");
    for pass in [Pass::Wall, Pass::Ground] {
        let edges = Theme::ALL.map(|theme| {
            let picture = picture(theme, &plan, pass, ivec2(0, -24), 1);
            let edge = |at: IVec2| picture.get(&at) != picture.get(&(at + 1));
            (0..CHUNK * CHUNK).map(|index| edge(ivec2(index % CHUNK, index / CHUNK - 24))).collect::<Vec<_>>()
        });
        for (index, one) in edges.iter().enumerate() {
            for other in &edges[..index] {
                assert!(one.iter().zip(other).filter(|(a, b)| a != b).count() > 250, "{pass:?} {index}");
            }
        }
    }
}

#[test]
fn spikes_are_seven_pixels_long_with_white_tips() {
    for (tile, axis, tip, base) in [('^', 1, 9, 15), ('v', 1, 14, 8), ('<', 0, 9, 15), ('>', 0, 14, 8)] {
        let plan = plan(&[&format!("... .{tile}. ...")], "");
        for picture in Theme::ALL.map(|theme| ground(theme, &plan)) {
            let row = |row: i32| picture.iter().filter(move |(at, _)| at[axis] == row).map(|(_, ink)| *ink);
            assert!(row(tip).count() > 0 && row(tip).all(|ink| ink == b'w'), "{tile}");
            assert_eq!(row(base).filter(|ink| CRIMSON.contains(ink)).count(), 8);
            assert!(picture.keys().all(|at| (tip.min(base)..=tip.max(base)).contains(&at[axis])));
        }
    }
}

#[test]
fn leaves_cover_only_the_rock_that_they_are_painted_on_and_keep_its_shape_and_its_bright_top() {
    let rock = "........ ........ ######## ######## ########";
    let leaves = "&&&&.... &&&&.... &&&&.... &&&&.... &&&&....";
    let [bare, hedge] = [&[rock][..], &[leaves, rock]].map(|layers| ground(Theme::Loft, &plan(layers, "")));
    assert!(bare.len() == hedge.len() && bare.keys().all(|at| hedge.contains_key(at)));
    assert!(hedge.iter().all(|(at, ink)| at.x < 36 || bare[at] == *ink));
    assert!((0..28).all(|x| hedge[&ivec2(x, 16)] == b'w' && b"1FGHIJ".contains(&hedge[&ivec2(x, 30)])));
}

#[test]
fn a_board_starts_at_the_top_of_its_cell_and_is_open_below() {
    let plan = plan(&["...... .====. ......"], "");
    for picture in Theme::ALL.map(|theme| ground(theme, &plan)) {
        assert!((0..48).all(|x| picture.contains_key(&ivec2(x, 8)) == (8..40).contains(&x)));
        assert!(picture.keys().all(|at| at.y >= 8 && (at.y < 12 || !(16..32).contains(&at.x))));
    }
}

#[test]
fn shapes_are_dressed_like_tiles_unless_the_map_has_only_its_own_art() {
    let block = r#"<object id="1" type="solid" x="8" y="8" width="16" height="8"/>"#;
    let draw = |rows: &str, objects: &str| ground(Theme::Cellar, &plan(&[rows], objects));
    let painted = draw(".... .##. ....", "");
    assert!(painted.len() >= 128);
    assert_eq!(draw(".... .... ....", block), painted);
    assert_eq!(
        draw(".... .... ....", r#"<object id="1" gid="1" x="8" y="16" width="16" height="8"/>"#),
        painted
    );
    assert_eq!(draw(".... .##? ....", ""), painted);
    assert_eq!(draw("?..: .... ....", block), painted);
    assert!(draw("?... .... ....", block).is_empty());
}

#[test]
fn walls_take_the_first_of_their_layers_and_terrain_the_last() {
    let plan = plan(&["?.", ":#", "?.", "#:", "?."], "");
    assert_eq!([Pass::Wall, Pass::Ground].map(|pass| plan.layer_of(pass)), [Some(1), Some(3)]);
}

#[test]
fn a_line_is_drawn_although_it_is_thinner_than_a_pixel() {
    for (class, [x, y]) in ["solid", "ice", "oneway", "hazard"]
        .into_iter()
        .flat_map(|class| [(class, [32, 0]), (class, [0, 32])])
    {
        let line = format!(
            r#"<object id="1" type="{class}" x="16" y="16"><polyline points="0,0 {x},{y}"/></object>"#
        );
        let shown = ground(Theme::Cellar, &plan(&[&["........"; 8].join(" ")], &line));
        let along = ivec2(x, y) / 32;
        let is_shown =
            |step: i32| (-1..=1).any(|aside| shown.contains_key(&(16 + along * step + along.perp() * aside)));
        assert!(class == "oneway" && x == 0 || (4..28).all(is_shown), "{class} along {along}");
    }
}

/// The ground of the first four chunks, with those of its veils that are `shut`.
fn veiled(theme: Theme, plan: &Plan, shut: impl Fn(usize) -> bool) -> Picture {
    let mut picture = picture(theme, plan, Pass::Ground, IVec2::ZERO, 2);
    let chunks = (0..4).map(|index| paint(&theme.art().terrain, plan, ivec2(index % 2, index / 2) * CHUNK));
    for (_, sheet) in chunks.flat_map(|chunk| chunk.veils).filter(|(veil, _)| shut(*veil)) {
        picture
            .extend(sheet.points(0).filter_map(|at| Some((at, sheet.get(at).filter(|ink| *ink != CLEAR)?))));
    }
    picture
}

#[test]
fn a_veil_is_pixel_for_pixel_the_rock_that_it_passes_for_and_opens_apart_from_its_neighbour() {
    let cliff = |upper: &str, lower: &str| {
        let [sky, rock] = ["................ ", "...############# "];
        let [upper, lower] = [upper, lower].map(|it| format!("...{}####### ", it.repeat(6)).repeat(3));
        plan(
            &[[
                &sky.repeat(2),
                &rock.repeat(2),
                &upper,
                &rock.repeat(2),
                &lower,
                &"################ ".repeat(4),
            ]
            .map(String::as_str)
            .concat()
            .trim()],
            "",
        )
    };
    let secrets = cliff("%", "%");
    for theme in Theme::ALL {
        let whole = |plan: &Plan| veiled(theme, plan, |_| true);
        assert!(whole(&secrets) == whole(&cliff("#", "#")), "{theme:?}");
        let hollows = [0, 1].map(|open| {
            let picture = veiled(theme, &secrets, |veil| veil != open);
            [5, 10].map(|row| !picture.contains_key(&(ivec2(6, row) * CELL + 6)))
        });
        assert!(
            hollows.contains(&[true, false]) && hollows.contains(&[false, true]),
            "{theme:?}: {hollows:?}"
        );
    }
}

#[test]
fn a_rock_of_ones_own_keeps_its_colours_near_the_air_and_fills_exactly_what_a_themes_does() {
    let (red, blue, green) = ([200, 40, 40, 255], [40, 40, 200, 255], [10, 250, 10, 255]);
    let rock = RgbaImage::from_fn(2, 1, |x, _| Rgba(if x == 0 { red } else { blue }));
    let top = RgbaImage::from_fn(1, 2, |_, y| Rgba(if y == 0 { green } else { [0; 4] }));
    let look = Look { rock: Some(rock.into()), rock_top: Some(top.into()), backdrop: None };
    let plan =
        Plan { own_rock: OwnRock::of(&look), ..plan(&[&format!("........{}", " ########".repeat(7))], "") };
    let (ground, colours) = (ground(Theme::Garden, &plan), plan.own_rock.as_ref().unwrap().colours);
    let at = |x, y| colours[usize::from(ground[&ivec2(x, y)])];
    assert_eq!([at(20, 8), at(20, 9), at(21, 9)], [green, red, blue]);
    assert!(at(20, 60)[0] < 80 && ground.len() == 64 * 56);
}

#[test]
fn a_rock_of_many_colours_has_a_colour_for_each_ink_and_no_seams() {
    let rock = RgbaImage::from_fn(37, 23, |x, y| Rgba([7 * x as u8, 11 * y as u8, 90, 255]));
    let look = Look { rock: Some(rock.clone().into()), rock_top: Some(rock.into()), backdrop: None };
    let plan = Plan { own_rock: OwnRock::of(&look), ..jumble() };
    for pass in [Pass::Wall, Pass::Ground] {
        let whole = picture(Theme::Loft, &plan, pass, IVec2::ZERO, 3);
        let part = picture(Theme::Loft, &plan, pass, ivec2(29, 37), 2);
        assert!(part.len() > 500 && part.iter().all(|(at, ink)| whole[at] == *ink));
        assert!(
            whole.values().all(|ink| plan.own_rock.as_ref().unwrap().colours[usize::from(*ink)][3] == 255)
        );
    }
}
