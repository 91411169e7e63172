use super::*;
use crate::level::Medal;

#[test]
fn gold_opens_the_fastest_route_and_following_it_earns_the_author_medal() {
    let mut player = Player::in_new_game();
    player.tap("Escape");
    assert!(player.row("Fastest route").is_none());
    player.tap("Escape").restart().wait(900).finish_level("replay");
    assert!(player.row("Fastest route").is_none());

    player.choose("Play again").restart().finish_level("replay").choose("Fastest route").choose("Race it");
    player.wait_until(Player::is_waiting);
    assert_eq!((player.session().ghosts.names(), player.state().tick), (vec!["Fastest"], 0));
    player.finish_level("fastest.replay");
    assert_eq!(player.game.store.slots[0].level("garden-1").medal, Some(Medal::Author));
    player.choose("Fastest route").choose("Race it").wait_until(Player::is_waiting);
    assert_eq!(player.session().ghosts.names(), ["Fastest"]);
}

#[test]
fn watching_it_earns_nothing_and_leads_back_to_its_level() {
    let mut player = Player::in_new_game();
    player.finish_level("replay").choose("Fastest route").choose("Watch it");
    player.wait_until(|it| matches!(it.game.menu.screen(), Some(Screen::Watched(_, None))));
    assert_eq!(player.game.store.slots[0].level("garden-1").medal, Some(Medal::Gold));
    player.choose("Race it").wait_until(Player::is_waiting);
    assert!(player.session().playing().place.is_some() && player.session().ghosts.names() == ["Fastest"]);

    player.tap("Left Escape").choose("Fastest route").choose("Watch it");
    player.wait_until(|it| it.session().is_replay());
    player.wait(40).tap("Escape").choose("Leave").wait(40);
    assert!(matches!(player.game.menu.screen(), Some(Screen::Chapter(..))));
}
