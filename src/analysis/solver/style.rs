//! What makes one route look more like play than another. Costs are in ticks.

use crate::sim::Input;

const JUMP: u32 = 10;
const STEER: u32 = 6;
const DROP: u32 = 4;

/// The cost of going from holding `before` to holding `after`.
pub fn change(before: Input, after: Input) -> u32 {
    let (pressed, changed) = (after & !before, (after & !before) | (before & !after));
    let cost_if = |buttons: Input, button: Input, cost: u32| if buttons.holds(button) { cost } else { 0 };
    cost_if(pressed, Input::JUMP, JUMP)
        + cost_if(pressed, Input::DOWN, DROP)
        + cost_if(changed, Input::LEFT, STEER)
        + cost_if(changed, Input::RIGHT, STEER)
}
