//! Levels that need signals. Each is roofed, so that no gate can be jumped.

use double_axel::internals::sim::{Blueprint, Class, Item};

use super::levels::{blocks, ends, level, one, spikes};

fn switch([x, y]: [i16; 2], signal: &str) -> Item {
    one(Class::Switch, [x, y, 2, 2]).with("signal", signal)
}

fn gate(rect: [i16; 4], signal: &str) -> Item {
    one(Class::Gate, rect).with("signal", signal)
}

/// 150 tiles on two floors, and six switches. Each lies the other way from the gate that it opens, one
/// starts a lift, and the nearest of all must wait until last but one.
pub fn locks() -> Blueprint {
    #[rustfmt::skip]
    let walls = [
        [0, 0, 150, 1], [0, 13, 58, 2], [66, 13, 84, 2], [0, 28, 20, 2], [27, 28, 63, 2], [98, 28, 52, 2],
        [40, 24, 3, 4], [112, 23, 3, 5], [30, 9, 3, 4], [100, 8, 3, 5],
    ];
    let machinery = vec![
        switch([3, 22], "east"),
        gate([84, 15, 1, 13], "east"),
        switch([144, 20], "lift").with("needs_spin", true),
        one(Class::Platform, [60, 27, 4, 1]).moving(0.0, -14.0).with("signal", "lift"),
        switch([52, 11], "last"),
        gate([44, 1, 1, 12], "last").with("inverted", true),
        switch([14, 5], "pair"),
        switch([4, 11], "pair"),
        gate([80, 1, 1, 12], "pair"),
        switch([118, 5], "last").with("needs", "pair"),
        gate([136, 1, 1, 12], "last"),
    ];
    let hazards = spikes(&[[20, 29, 7, 1], [90, 29, 8, 1], [20, 12, 5, 1], [108, 12, 6, 1]]);
    level(150, 30, [blocks(Class::Solid, &walls), hazards, machinery, ends([70, 28], [146, 13])])
}

/// 150 tiles of pits and steps with three timed runs, each with about a second to spare. The second is
/// over a bridge that is there only meanwhile, and the third begins by going back.
pub fn dashes() -> Blueprint {
    #[rustfmt::skip]
    let walls = [
        [0, 0, 150, 1], [0, 19, 16, 4], [22, 19, 8, 4], [30, 16, 3, 7], [39, 19, 19, 4], [84, 19, 30, 4],
        [120, 17, 4, 6], [130, 19, 20, 4], [104, 15, 2, 4],
    ];
    let machinery = vec![
        switch([5, 14], "one").with("time", 5.4),
        gate([46, 1, 1, 18], "one"),
        switch([52, 13], "two").with("time", 3.5),
        gate([58, 19, 26, 1], "two").with("inverted", true),
        switch([88, 11], "three").with("time", 6.6).with("needs_spin", true),
        gate([140, 1, 1, 18], "three"),
    ];
    level(150, 23, [blocks(Class::Solid, &walls), machinery, ends([2, 19], [147, 19])])
}

/// An arena that shuts behind her. The rival paces the floor, then flies behind a saw, and at last is
/// guarded until two switches are rung, high over spikes that a platform crosses.
pub fn duel() -> Blueprint {
    let rival = |x, y| one(Class::Rival, [x, y, 3, 3]);
    let third = rival(44, 6).moving(10.0, 0.0).with("needs", "guard").with("signal", "won");
    let second = rival(20, 10).moving(12.0, 3.0).with("speed", 6).with("signal", "third").before(&third);
    let first = rival(26, 16).moving(10.0, 0.0).with("signal", "second").before(&second);
    let door = |x| gate([x, 1, 1, 18], "fight").with("inverted", true).with("until", "won");
    let machinery = vec![
        one(Class::Switch, [15, 1, 1, 18]).with("signal", "fight"),
        door(12),
        door(68),
        one(Class::Saw, [18, 17, 2, 2]).moving(18.0, 0.0).with("signal", "second").with("until", "third"),
        switch([18, 12], "guard").with("needs", "third"),
        switch([64, 12], "guard").with("needs", "third"),
        one(Class::Platform, [41, 15, 4, 1]).moving(15.0, 0.0).with("signal", "third"),
        first,
        second,
        third,
    ];
    let walls = blocks(Class::Solid, &[[0, 0, 80, 1], [0, 19, 40, 4], [40, 21, 21, 2], [61, 19, 19, 4]]);
    level(80, 23, [walls, spikes(&[[40, 20, 21, 1]]), machinery, ends([2, 19], [77, 19])])
}
