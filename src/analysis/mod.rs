//! What can be learnt about a level by playing it with the real simulation.

pub mod arcs;
#[cfg(test)]
mod campaign;
pub mod check;
pub mod compare;
pub mod dead_end;
pub mod flight;
mod footing;
pub mod lab;
pub mod pace;
pub mod playtest;
mod replaying;
pub mod rhythm;
pub mod slices;
pub mod solver;
pub mod study;
pub mod tolerance;

#[cfg(test)]
mod tests {
    use crate::sim::{Class, Touch};

    #[test]
    fn each_class_that_throws_or_rewards_her_is_known_to_the_lists_of_them() {
        use Class::*;
        let all = |is_it: fn(Touch) -> bool| {
            Vec::from_iter(Class::ALL.iter().copied().filter(|it| is_it(it.spec().touch)))
        };
        let advice = "see `footing::thrower`, `Lines::waypoint` and `diagnosis::boost_of`";
        assert_eq!(all(Touch::may_throw), [Spring, Toy, Rival, Bumper, Cannon], "{advice}");
        let advice = "see `Goal::prizes` and `Lines::waypoint`";
        assert_eq!(all(|it| it == Touch::Rewards), [Exit, Note, Key, Switch, Keepsake], "{advice}");
    }
}
