//! Rooms drawn as text, for tests and benchmarks.
//!
//! `#` solid, `=` one-way, `~` ice, `/` and `\` 1:1 slopes, `ab` and `cd` a 2:1 slope up and down,
//! `7` and `F` sloped ceilings, `^v<>` spikes, `P` spawn, `E` exit, `C` checkpoint, `n` note,
//! `S` spring, `k` key, `%` crumble, `B` brittle, `G` and `U` gold and blue flip blocks, `T` toy.
//! Tiles are not merged, so every seam is there to trip over.

use super::{Blueprint, Class, Input, Item, Outline, Path, Point, Rect};

/// Rows are separated by spaces or line breaks, and `.` is air.
pub fn sketch(rows: &str) -> Blueprint {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let cells =
        rows.iter().enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, it)| (x, y, it)));
    let items = cells.filter_map(|(x, y, letter)| cell(x as f32, y as f32, letter)).collect();
    Blueprint::new(Rect::from_tiles(0.0, 0.0, width as f32, rows.len() as f32), items)
}

fn cell(x: f32, y: f32, letter: char) -> Option<Item> {
    let tile = |class| block(class, [x, y, 1.0, 1.0]);
    let point = |class| Item::new(class, Outline::Point(Point::from_tiles(x + 0.5, y + 1.0)));
    let slope =
        |corners: &[[f32; 2]]| polygon(&corners.iter().map(|[dx, dy]| [x + dx, y + dy]).collect::<Vec<_>>());
    Some(match letter {
        '.' => return None,
        '#' => tile(Class::Solid),
        '=' => tile(Class::Oneway),
        '~' => tile(Class::Ice),
        '/' => slope(&[[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]),
        '\\' => slope(&[[0.0, 0.0], [1.0, 1.0], [0.0, 1.0]]),
        'a' => slope(&[[0.0, 1.0], [1.0, 0.5], [1.0, 1.0]]),
        'b' => slope(&[[0.0, 0.5], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]),
        'c' => slope(&[[0.0, 0.0], [1.0, 0.5], [1.0, 1.0], [0.0, 1.0]]),
        'd' => slope(&[[0.0, 0.5], [1.0, 1.0], [0.0, 1.0]]),
        '7' => slope(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]),
        'F' => slope(&[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]),
        '^' => tile(Class::Hazard).with("direction", "up"),
        'v' => tile(Class::Hazard).with("direction", "down"),
        '<' => tile(Class::Hazard).with("direction", "left"),
        '>' => tile(Class::Hazard).with("direction", "right"),
        'P' => point(Class::Spawn),
        'E' => point(Class::Exit),
        'C' => point(Class::Checkpoint),
        'T' => point(Class::Toy),
        'k' => point(Class::Key),
        'n' => tile(Class::Note),
        'S' => tile(Class::Spring),
        '%' => tile(Class::Crumble),
        'B' => tile(Class::Brittle),
        'G' => tile(Class::Flip),
        'U' => tile(Class::Flip).with("colour", "blue"),
        _ => panic!("`{letter}` means nothing in a sketch"),
    })
}

/// From x, y, width and height in tiles.
pub fn block(class: Class, [x, y, width, height]: [f32; 4]) -> Item {
    Item::new(class, Outline::Rect(Rect::from_tiles(x, y, width, height)))
}

pub fn polygon(corners: &[[f32; 2]]) -> Item {
    Item::new(
        Class::Solid,
        Outline::Polygon(corners.iter().map(|[x, y]| Point::from_tiles(*x, *y)).collect()),
    )
}

/// The pieces of a rail through `points`, as a map's polyline is read.
pub fn rails(points: &[[f32; 2]]) -> impl Iterator<Item = Item> {
    points.windows(2).map(|ends| {
        let [top, bottom] = [0.0, 0.0625].map(|depth| [ends[0], ends[1]].map(|[x, y]| [x, y + depth]));
        Item { class: Class::Rail, ..polygon(&[top[0], top[1], bottom[1], bottom[0]]) }
    })
}

impl Item {
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        let property = self.class.property(name).expect("the class has this property");
        self.settings.set(property, property.parse(&value.to_string()).expect("the value is allowed"));
        self
    }

    /// A rival that flies to `next` when it is struck.
    pub fn before(self, next: &Self) -> Self {
        self.with("next", next.identity())
    }

    /// On a straight path, there and back.
    pub fn moving(self, dx: f32, dy: f32) -> Self {
        Self {
            path: Some(Path { points: vec![Point::ZERO, Point::from_tiles(dx, dy)], closed: false }),
            ..self
        }
    }
}

impl Blueprint {
    pub fn and(mut self, item: Item) -> Self {
        self.items.push(item);
        self
    }
}

/// Gives an outline of about so many corners, in tiles.
pub type Outliner = fn(usize) -> Vec<[f32; 2]>;

/// The kinds of outline that are hard on one way or another of splitting polygons.
pub const POLYGONS: [(&str, Outliner); 5] = [
    ("circle", |count| (0..count).map(|at| round(at as f32 / count as f32, count as f32 / 10.0)).collect()),
    ("star", |count| (0..count).map(|at| round(at as f32 / count as f32, [20.0, 40.0][at % 2])).collect()),
    ("hills", |count| {
        let top = (2..count).map(|at| [at as f32 / 4.0, 3.0 * libm::sinf(at as f32 / 5.0)]);
        top.chain([[count as f32 / 4.0, 9.0], [0.0, 9.0]]).collect()
    }),
    ("comb", |count| {
        let teeth = (2..count).map(|at| [(at / 2) as f32 / 2.0, [9.0, 0.0, 0.0, 9.0][(at - 2) % 4]]);
        teeth.chain([[count as f32 / 4.0, 10.0], [0.0, 10.0]]).collect()
    }),
    ("spiral", |count| {
        let side =
            |width: f32| (0..count / 2).map(move |at| round(at as f32 / 24.0, width + at as f32 / 12.0));
        side(3.0).chain(side(2.0).rev()).collect()
    }),
];

fn round(turns: f32, radius: f32) -> [f32; 2] {
    let (sin, cos) = libm::sincosf(turns * std::f32::consts::TAU);
    [radius * cos, radius * sin]
}

/// A floor of 100 tiles, on which she runs and hops to and fro for so many ticks and then goes to the exit.
/// Nothing brings a run that is a little out of place back into line.
pub fn pacing(ticks: usize, mut length: impl FnMut() -> usize) -> (Blueprint, Vec<Input>) {
    let rows = format!(". . . . . . . {}P{}E....", ".".repeat(20), ".".repeat(74));
    let floor = block(Class::Solid, [0.0, 8.0, 100.0, 1.0]);
    let level = sketch(&format!("{rows} .")).and(floor).and(block(Class::Note, [24.0, 5.0, 1.0, 1.0]));
    let mut inputs = Vec::new();
    while inputs.len() < ticks {
        let [run, hop] = [length(), length() / 2];
        for way in [Input::RIGHT, Input::LEFT] {
            inputs.extend(
                [vec![way; run], vec![way | Input::JUMP; hop], vec![Input::NONE; length() + 10]].concat(),
            );
        }
    }
    inputs.extend([Input::RIGHT; 700]);
    (level, inputs)
}
