//! The level and the input that the benchmarks share, both from fixed seeds.

use std::fs;

use double_axel::internals::assets::Location;
use double_axel::internals::level;
use double_axel::internals::sim::sketch::block;
use double_axel::internals::sim::{Blueprint, Class, Input, Point};
use fastrand::Rng;

const WIDTH: usize = 150;
const HEIGHT: usize = 23;
const TILE_PIXELS: usize = 16;
const SIGNAL_COLUMNS: usize = 20;
const EPISODES: usize = 64;
const EPISODE_TICKS: usize = 600;

/// The outline of each tile after the first, which is a square: 1:1 up and down, 2:1 up and down.
const SLOPES: [&str; 6] = [
    "0,16 16,0 16,16",
    "0,0 16,16 0,16",
    "0,16 16,8 16,16",
    "0,8 16,0 16,16 0,16",
    "0,0 16,8 16,16 0,16",
    "0,8 16,16 0,16",
];
const SQUARE: u8 = 1;

/// Hills, cliffs, pillars and overhead ledges, with no pit or exit: she is alive on every tick.
pub struct Course {
    /// Tile ids, by row.
    cells: [[u8; WIDTH]; HEIGHT],
    /// For each column, the row of its top ground tile.
    surface: Vec<usize>,
}

/// Ten seconds of random play from one spot.
pub struct Episode {
    pub feet: Point,
    pub inputs: Vec<Input>,
}

impl Course {
    pub fn new() -> Self {
        let mut rng = Rng::with_seed(1);
        let mut course = Self { cells: [[0; WIDTH]; HEIGHT], surface: Vec::new() };
        let mut ground = HEIGHT - 5;
        while course.surface.len() < WIDTH {
            (0..rng.usize(2..7)).for_each(|_| course.add_column(ground, SQUARE));
            let (size, gentle) = (rng.usize(1..=2), rng.bool());
            let climbs = ground > HEIGHT - 4 || ground > HEIGHT - 9 && rng.bool();
            let slope: &[u8] = match (rng.usize(..5), climbs) {
                (0, _) => {
                    course.add_column(ground - size - 1, SQUARE);
                    continue;
                }
                (1, _) => &[],
                (_, true) if gentle => &[4, 5],
                (_, true) => &[2],
                (_, false) if gentle => &[6, 7],
                (_, false) => &[3],
            };
            for _ in 0..size {
                ground -= usize::from(climbs);
                slope.iter().for_each(|tile| course.add_column(ground, *tile));
                ground += usize::from(!climbs);
            }
        }
        for left in (4..WIDTH - 5).step_by(9) {
            let columns = left..left + rng.usize(2..6);
            let highest = course.surface[columns.clone()].iter().min().expect("a ledge has columns");
            course.cells[highest - rng.usize(4..6)][columns].fill(SQUARE);
        }
        course
    }

    fn add_column(&mut self, top: usize, tile: u8) {
        let x = self.surface.len();
        if x < WIDTH {
            (top..HEIGHT).for_each(|y| self.cells[y][x] = if y == top { tile } else { SQUARE });
            self.surface.push(top);
        }
    }

    pub fn tmx(&self) -> String {
        let slopes = SLOPES.iter().zip(1..).map(|(points, id)| {
            format!(r#"<tile id="{id}"><objectgroup><object><polygon points="{points}"/></object></objectgroup></tile>"#)
        });
        let slopes: String = slopes.collect();
        let cells = self.cells.as_flattened().iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        let size = format!(r#"width="{WIDTH}" height="{HEIGHT}""#);
        let tile_size = format!(r#"tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}""#);
        format!(
            r#"<map orientation="orthogonal" {size} {tile_size}>
 <tileset firstgid="1" name="terrain" {tile_size} tilecount="7">
  <image source="terrain.png" width="112" height="16"/>{slopes}
 </tileset>
 <layer name="solid" {size}><data encoding="csv">{cells}</data></layer>
 <objectgroup><object type="spawn" x="1200" y="32"><point/></object></objectgroup>
</map>"#
        )
    }

    /// Through the real map reader, which merges the tiles.
    pub fn terrain(&self) -> Blueprint {
        let file = tempfile::NamedTempFile::new().expect("a temporary file can be made");
        fs::write(&file, self.tmx()).expect("the map can be written");
        level::load_gameplay(&Location::Disk(file.path().into())).expect("the map is valid")
    }

    /// The terrain, and `count` objects of every class in turn, where she runs and jumps.
    pub fn with_objects(&self, count: usize) -> Blueprint {
        let mut rng = Rng::with_seed(2);
        let mut level = self.terrain();
        // A level has one of each of these. The exit is out of reach, since ticks after it cost nothing.
        let single = [Class::Spawn, Class::Exit, Class::Chaser];
        level.items.extend([Class::Exit, Class::Chaser].map(|class| block(class, [0.0, -90.0, 1.0, 1.0])));
        let classes = Class::ALL.iter().filter(|class| !single.contains(class)).cycle();
        level.items.extend(classes.take(count - single.len()).map(|&class| {
            let x = rng.usize(..WIDTH);
            let stands = matches!(class, Class::Toy | Class::Spring | Class::Checkpoint | Class::Fan);
            let bottom = self.surface[x] - if stands { 0 } else { rng.usize(..7) };
            let [width, height] = class.spec().size.in_tiles();
            let item = block(class, [x as f32, bottom as f32 - height, width, height]);
            let item = if matches!(class, Class::Platform | Class::Saw | Class::Rival) {
                item.moving(5.0, -2.0)
            } else {
                item
            };
            // What is near shares a signal, so that she does set things off.
            let signal = format!("s{}", x / SIGNAL_COLUMNS);
            match class {
                Class::Switch if rng.bool() => item.with("signal", signal).with("time", 2),
                Class::Switch | Class::Gate => item.with("signal", signal),
                _ if class.property("until").is_some() && rng.bool() => item.with("until", signal),
                _ => item,
            }
        }));
        level
    }

    /// Their starts are spread along the course.
    pub fn episodes(&self) -> Vec<Episode> {
        let episode = |index: usize| {
            let x = index * WIDTH / EPISODES;
            let feet = Point::from_tiles(x as f32 + 0.5, self.surface[x] as f32 - 0.25);
            Episode { feet, inputs: random_input(EPISODE_TICKS, index as u64) }
        };
        (0..EPISODES).map(episode).collect()
    }
}

/// Buttons held for up to half a second at a time: mostly running, and jumping a third of the time.
pub fn random_input(ticks: usize, seed: u64) -> Vec<Input> {
    let mut rng = Rng::with_seed(seed);
    let stretches = std::iter::repeat_with(|| {
        let steer = [Input::LEFT, Input::LEFT, Input::RIGHT, Input::RIGHT, Input::NONE][rng.usize(..5)];
        let jump = [Input::JUMP, Input::NONE, Input::NONE][rng.usize(..3)];
        std::iter::repeat_n(steer | jump, rng.usize(1..=30))
    });
    stretches.flatten().take(ticks).collect()
}
