//! From a map's file to a level that is ready to play and draw.

use std::fs;

use double_axel::internals::assets::Location;
use double_axel::internals::level::{self, Level, Pack};
use double_axel::internals::sim::Stage;
use double_axel::internals::sim::sketch::POLYGONS;

use crate::measure::{figure, median_time, peak_bytes};

const HEIGHT: usize = 100;
const WIDTHS: [usize; 3] = [40, 400, 4000];
const CORNERS: [usize; 2] = [400, 4000];
/// The back wall's tile in the terrain tileset.
const WALL: &str = "14";

fn load(file: &Location) -> (Stage, Level) {
    let level = level::load(file).expect("the map is valid");
    assert_eq!(level.warnings, []);
    (Stage::new(&level.blueprint), level)
}

/// For one load, timed in batches of `batch`.
fn milliseconds(file: &Location, runs: usize, batch: usize) -> f64 {
    let time = median_time(runs, &[file], |file| (0..batch).for_each(|_| drop(load(file))));
    time.as_secs_f64() * 1000.0 / batch as f64
}

pub fn from_files() {
    let campaign = Pack::campaign();
    let times = campaign.levels().map(|level| (milliseconds(&level.file, 31, 1), &level.key));
    let (time, name) = times.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the campaign has levels");
    figure("ms for the slowest level (target: under 20)", format_args!("{time:.2} ({name})"));

    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let costs = WIDTHS.map(|width| {
        let path = folder.path().join(format!("{width}.tmx"));
        fs::write(&path, cave(width)).expect("the map can be written");
        let file = Location::Disk(path);
        // Batches of equal work are interrupted equally often on a busy machine.
        let cost =
            [milliseconds(&file, 11, WIDTHS[2] / width), peak_bytes(|| drop(load(&file))) as f64 / 1e6];
        figure(&format!("{width} x {HEIGHT} tiles"), format_args!("{:.2} ms, {:.2} MB", cost[0], cost[1]));
        cost
    });
    for pair in costs.windows(2) {
        let [time, memory] = [0, 1].map(|kind| pair[1][kind] / pair[0][kind]);
        figure(
            "ten times the cells (target: at most 12)",
            format_args!("{time:.1} x time, {memory:.1} x memory"),
        );
    }
}

pub fn polygons() {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let solid = r#"<object type="solid" x="4000" y="4000"><polygon points="POINTS"/></object>"#;
    let path = r#"<object id="9" x="4000" y="4000"><polyline points="POINTS"/></object>
        <object type="saw" x="9" y="9"><properties><property name="path" value="9"/></properties></object>"#;
    let cases = POLYGONS.map(|(name, shape)| (name, shape, solid));
    for (name, shape, objects) in cases.into_iter().chain([("path", POLYGONS[4].1, path)]) {
        let [few, many] = CORNERS.map(|count| {
            let points = Vec::from_iter(shape(count).iter().map(|[x, y]| format!("{},{}", x * 8.0, y * 8.0)));
            let map = format!(
                r#"<map width="2000" height="1000" tilewidth="8" tileheight="8"><objectgroup>{}
                   <object type="spawn" x="4" y="0"/><object type="exit" x="20" y="0"/></objectgroup></map>"#,
                objects.replace("POINTS", &points.join(" "))
            );
            let file = folder.path().join("polygon.tmx");
            fs::write(&file, map).expect("the map can be written");
            milliseconds(&Location::Disk(file), 11, CORNERS[1] / count)
        });
        let label = format!("{name}, {} and {} points", CORNERS[0], CORNERS[1]);
        figure(&label, format_args!("{few:.2} and {many:.2} ms, {:.1} x (target: at most 15)", many / few));
    }
}

/// A back wall, and seeded ledges of our rock, as dense at any width.
fn cave(width: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let ledges: Vec<_> =
        (0..width * HEIGHT / 5).flat_map(|_| [if random.u8(..4) == 0 { "1" } else { "0" }; 5]).collect();
    let layer = |name: &str, cells: &[&str]| {
        format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, cells.join(","))
    };
    format!(
        r#"<map width="{width}" height="{HEIGHT}" tilewidth="8" tileheight="8">
           <tileset firstgid="1" source="{}/assets/tilesets/terrain.tsx"/>{}{}
           <objectgroup><object type="spawn" x="4" y="0"/><object type="exit" x="20" y="0"/></objectgroup></map>"#,
        env!("CARGO_MANIFEST_DIR"),
        layer("back", &vec![WALL; width * HEIGHT]),
        layer("terrain", &ledges),
    )
}
