//! The tools trust what a class declares, so each is held to it.

use super::*;

/// She falls onto one of `class`, and if there is nothing to stop her, through it.
fn dropped_onto(class: Class, is_spinning: bool) -> Game {
    let room = Blueprint::new(Rect::from_tiles(0.0, 0.0, 20.0, 400.0), Vec::new());
    let item = block(class, [9.0, 10.0, 2.0, 2.0]);
    let item = match class {
        Class::Switch => item.with("time", 2).with("needs_spin", true),
        Class::Cannon => item.with("direction", "up").with("every", 0.5).with("speed", 1).with("range", 1.25),
        _ => item,
    };
    let mut game = Game::new(room.and(item)).at(10.0, 8.0);
    // With no air jump left, a key has a use.
    (game.state.player.spinning, game.state.player.air_jumps) = (is_spinning, 0);
    game.play("30")
}

#[test]
fn each_class_does_what_it_declares() {
    // A chaser comes to her, from the side.
    for &class in Class::ALL.iter().filter(|class| **class != Class::Chaser) {
        let (spec, [plain, spun]) = (class.spec(), [false, true].map(|spins| dropped_onto(class, spins)));
        let is_thrown =
            |game: &Game| game.path.iter().any(|player| player.phase == Phase::Rise && !player.lifted);
        let dies = |game: &Game| game.count("death") > 0;
        let has_acted = !spun.state.scene.marks.is_empty()
            || !spun.state.scene.banked.is_empty()
            || plain.state.is_finished();
        let touch = match (dies(&plain), is_thrown(&plain) || is_thrown(&spun)) {
            (true, true) => Touch::KillsOrThrows,
            (true, false) => Touch::Kills,
            (false, true) => Touch::Throws,
            (false, false) if has_acted && spec.solidity == Solidity::None => Touch::Rewards,
            (false, false) => Touch::Harmless,
        };
        assert_eq!(touch, spec.touch, "{class:?}");
        let heeds_spin =
            (plain.state.player.feet, &plain.state.scene) != (spun.state.player.feet, &spun.state.scene);
        assert_eq!(heeds_spin, spec.heeds_spin, "{class:?}");
        assert_eq!(plain.count("land") > 0, spec.solidity != Solidity::None, "{class:?}");
        assert_eq!(
            spec.material.is_some(),
            spec.solidity != Solidity::None && class != Class::Solid,
            "{class:?}"
        );
    }
}

#[test]
fn what_comes_back_says_when() {
    for &class in Class::ALL {
        let mut game = dropped_onto(class, class == Class::Switch);
        let Some(&mark) = game.state.scene.marks.first() else { continue };
        // Out of its way, and a long way from the bottom.
        game.state.player =
            State::starting_at(Point::from_tiles(2.0, -2000.0), &game.stage, &game.tuning).player;
        let kind = game.stage.object(mark.object).kind;
        let back_at = (0..1000).find_map(|_| {
            game.tick(Input::NONE);
            (!game.state.scene.is_marked(mark.object)).then_some(game.state.scene.clock - mark.since)
        });
        assert_eq!(back_at, kind.absence().map(|it| it.after + it.ticks), "{class:?}");
    }
}
