//! The outlines that cells and objects become.

use super::*;

fn solid(object: &str) -> Vec<Outline> {
    outlines(&level(&objects("solid", object)), Class::Solid)
}

#[test]
fn cells_merge_alike_however_they_are_spread_over_layers() {
    let together = level(&tiles("a", [2, 2, 0, 2, 2, 2, 0, 2]));
    assert_eq!(outlines(&together, Class::Solid), [rect(0.0, 0.0, 2.0, 2.0), rect(3.0, 0.0, 1.0, 2.0)]);
    let layers = [
        tiles("ground", [0, 1, 0, 1, 1, 0, 0, 0]),
        tiles("sky", [1; 8]),
        tiles("b", [6, 2, 0, 0, 0, 2, 0, 6]),
    ];
    assert_eq!(level(&layers.concat()).blueprint, together.blueprint);
}

#[test]
fn merged_blocks_cover_each_cell_exactly_once() {
    let folder = Folder::new();
    for pattern in 0..=u8::MAX {
        let is_set = |cell: usize| pattern >> cell & 1 == 1;
        let level =
            folder.load(map(&tiles("ground", std::array::from_fn(|cell| is_set(cell).into())))).unwrap();
        for cell in 0..8 {
            let square = Rect::from_tiles((cell % 4) as f32, (cell / 4) as f32, 1.0, 1.0);
            let covering =
                items(&level, Class::Solid).into_iter().filter(|item| item.bounds().overlaps(square));
            assert_eq!(covering.count(), usize::from(is_set(cell)), "{pattern:08b}");
        }
    }
}

#[test]
fn oneway_cells_merge_in_rows_and_spikes_and_crumble_not_at_all() {
    let ledges = level(&tiles("a", [3; 8]));
    assert_eq!(outlines(&ledges, Class::Oneway), [rect(0.0, 0.0, 4.0, 1.0), rect(0.0, 1.0, 4.0, 1.0)]);
    let singles = level(&tiles("a", [4, 4, 4, 4, 8, 8, 8, 8]));
    assert_eq!((items(&singles, Class::Hazard).len(), items(&singles, Class::Crumble).len()), (4, 4));
}

#[test]
fn collision_shapes_flip_with_their_tile_diagonally_first() {
    let level = level(&tiles("a", [5, 5 | FLIP_H, 5 | FLIP_D | FLIP_H, 0, 0, 0, 0, 0]));
    let expected = [
        [[0.0, 1.0], [1.0, 0.5], [1.0, 1.0]],
        [[2.0, 1.0], [1.0, 0.5], [1.0, 1.0]],
        [[2.0, 0.0], [2.5, 1.0], [2.0, 1.0]],
    ];
    assert_eq!(outlines(&level, Class::Solid), expected.map(|corners| Outline::Polygon(points(corners))));
}

#[test]
fn the_offsets_of_groups_and_layers_move_what_collides() {
    let layer = tiles("a", [2, 0, 0, 0, 0, 0, 0, 0]).replace("<layer", "<layer offsety=\"4\"");
    let level = level(&format!("<group offsetx=\"8\" offsety=\"4\">{layer}</group>"));
    assert_eq!(outlines(&level, Class::Solid), [rect(0.5, 0.5, 1.0, 1.0)]);
}

#[test]
fn objects_turn_about_their_position() {
    let turned = r#"<object x="16" y="0" width="32" height="16" rotation="90"/>"#;
    assert_eq!(solid(turned), [rect(0.0, 0.0, 1.0, 2.0)]);
    assert_eq!(solid(r#"<object gid="1" x="0" y="16" rotation="90"/>"#), [rect(0.0, 1.0, 1.0, 1.0)]);
}

#[test]
fn a_tile_object_stretches_its_collision_shape_and_follows_its_alignment() {
    let slope = r#"<object gid="5" x="0" y="32" width="32" height="32"/>"#;
    assert_eq!(solid(slope), [Outline::Polygon(points([[0.0, 2.0], [2.0, 1.0], [2.0, 2.0]]))]);
    let centred = map(&objects("a", r#"<object gid="2" x="16" y="16"/>"#));
    let level =
        Folder::new().load(centred.replace("<tileset", "<tileset objectalignment=\"center\"")).unwrap();
    assert_eq!(outlines(&level, Class::Solid), [rect(0.5, 0.5, 1.0, 1.0)]);
}

#[test]
fn ellipses_lines_and_empty_rectangles() {
    let [Outline::Polygon(corners)] = &solid(r#"<object width="64" height="32"><ellipse/></object>"#)[..]
    else {
        panic!("an ellipse is one polygon")
    };
    assert_eq!((corners.len(), Rect::around(corners.clone())), (16, Rect::from_tiles(0.0, 0.0, 4.0, 2.0)));
    let ramp = Outline::Polygon(points([[1.0, 1.0], [2.0, 0.0], [2.0, 0.0625], [1.0, 1.0625]]));
    let line = r#"<object y="16"><polyline points="0,0 16,0 32,-16"/></object>"#;
    assert_eq!(solid(line), [rect(0.0, 1.0, 1.0, 0.0625), ramp]);
    assert_eq!(solid(r#"<object x="16" y="16"/>"#), [Outline::Point(Point::from_tiles(1.0, 1.0))]);
}

#[test]
fn a_spawn_of_any_shape_is_its_bottom_centre() {
    let text = bare_map(&objects("a", r#"<object name="Player" x="16" y="0" width="16" height="24"/>"#));
    let level = Folder::new().load(text).unwrap();
    assert_eq!(outlines(&level, Class::Spawn), [Outline::Point(Point::from_tiles(1.5, 1.5))]);
}
