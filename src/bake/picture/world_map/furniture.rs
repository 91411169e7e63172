//! What stands and hangs in each room: the levels' own props, near the stops that they are from.

use super::{FLOORS, ROOM, Scene};

/// A prop's name, the column of its middle, and its distance from the floor or the ceiling.
type Placed = (&'static str, i32, i32);

struct Room {
    hanging: &'static [Placed],
    standing: &'static [Placed],
    /// The column, the height over the floor and the reach of each.
    lamps: &'static [(i32, i32, i32)],
}

const ROOMS: [Room; 4] = [
    Room {
        hanging: &[
            ("cobweb", 350, 0),
            ("roots", 540, 0),
            ("rootlets", 410, 0),
            ("chain", 450, 0),
            ("herbs", 450, 30),
            ("chain", 488, 0),
            ("sconce", 414, 44),
            ("sconce", 487, 44),
            ("roots", 598, 46),
        ],
        standing: &[
            ("boiler", 380, 0),
            ("bottle-rack", 450, 0),
            ("great-tun", 522, 0),
            ("barrel", 484, 0),
            ("candles", 484, 17),
            ("sacks", 420, 0),
            ("mushrooms", 612, 15),
        ],
        lamps: &[(380, 16, 54), (414, 56, 36), (487, 56, 40), (484, 28, 34), (535, 40, 30)],
    },
    Room {
        hanging: &[
            ("weights", 432, 0),
            ("work-lamp", 385, 0),
            ("work-lamp", 474, 0),
            ("pipe-across", 356, 8),
        ],
        standing: &[
            ("escapement", 374, 0),
            ("flywheel", 516, 0),
            ("governor", 464, 0),
            ("gauges", 432, 0),
            ("oil-can", 414, 0),
        ],
        lamps: &[(385, 76, 56), (474, 76, 56), (520, 34, 50), (380, 30, 36)],
    },
    Room {
        hanging: &[
            ("rose-window", 450, 2),
            ("window", 366, 20),
            ("window", 534, 14),
            ("banner", 392, 0),
            ("banner", 508, 0),
        ],
        standing: &[
            ("organ-pipes", 410, 16),
            ("organ-pipes", 490, 16),
            ("console", 450, 0),
            ("harp", 540, 0),
            ("cello", 514, 0),
            ("candelabra", 350, 0),
        ],
        lamps: &[(450, 72, 44), (450, 26, 56), (350, 32, 40), (534, 50, 44)],
    },
    Room {
        hanging: &[("great-bell", 450, 14), ("rope", 532, 22), ("bunting", 368, 44), ("bell-small", 368, 20)],
        standing: &[
            ("balustrade", 356, 0),
            ("balustrade", 382, 0),
            ("balustrade", 520, 0),
            ("balustrade", 544, 0),
            ("brazier", 401, 0),
            ("gargoyle", 318, 0),
        ],
        lamps: &[(401, 18, 44), (440, 46, 56), (450, 122, 46), (500, 40, 30)],
    },
];

impl Scene<'_> {
    pub(super) fn furnish(&mut self) {
        for (room, floor) in ROOMS.iter().zip(FLOORS) {
            room.hanging.iter().for_each(|(name, x, drop)| self.hang(name, *x, floor - ROOM + drop));
            room.standing.iter().for_each(|(name, x, height)| self.stand(name, *x, floor - height));
            room.lamps.iter().for_each(|(x, height, reach)| self.lamp(*x, floor - height, *reach));
        }
    }
}
