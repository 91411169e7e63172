//! What makes one route look more like play than another. Costs are in ticks.

use crate::sim::Input;

const JUMP: u32 = 10;
const STEER: u32 = 6;
const UP_OR_DOWN: u32 = 4;

/// The cost of going from holding `before` to holding `after`.
pub fn change(before: Input, after: Input) -> u32 {
    let (pressed, changed) = (after & !before, (after & !before) | (before & !after));
    let cost_if = |buttons: Input, button: Input, cost: u32| if buttons.holds(button) { cost } else { 0 };
    cost_if(pressed, Input::JUMP, JUMP)
        + cost_if(pressed, Input::DOWN, UP_OR_DOWN)
        + cost_if(changed, Input::LEFT, STEER)
        + cost_if(changed, Input::RIGHT, STEER)
}

/// The cost of a whole route. Unlike the search, which holds Up throughout, it charges for that.
pub fn cost(held: Input, inputs: &[Input]) -> u32 {
    let changes = std::iter::once(&held).chain(inputs).zip(inputs).filter(|(before, after)| before != after);
    let up = |before: Input, after: Input| if (after & !before).holds(Input::UP) { UP_OR_DOWN } else { 0 };
    inputs.len() as u32
        + changes.map(|(before, after)| change(*before, *after) + up(*before, *after)).sum::<u32>()
}
