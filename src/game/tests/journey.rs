use super::*;
use crate::level::Pack;
use crate::menu::Choice;

#[test]
fn the_game_is_played_from_the_title_through_to_the_credits() {
    let (mut player, mut scenes) = (Player::in_new_game(), 0);
    for level in Pack::campaign().levels().filter(|level| level.encore_notes.is_none()) {
        assert_eq!(player.until_playing().session().attempt.course.file, level.file);
        player.finish_level(level.route_kinds().last().unwrap()).choose("Go on").wait(13);
        if matches!(player.game.menu.screen(), Some(Screen::ChapterEnd(_))) {
            player.wait(20).choose("Go on").wait(13);
        }
        scenes += u32::from(player.is_in_story());
        // The credits are skated through.
        let is_over = |_| !player.is_in_story() || !player.hold("Right", 30).is_in_story();
        assert!((0..600).any(is_over), "{}", level.key);
    }
    assert_eq!(scenes, 8);
    let totals = player.page().text.join(" ");
    assert!(totals.contains("64/72") && totals.contains("168/192"), "{totals}");
    assert!(matches!(player.tap("Enter").game.menu.screen(), Some(Screen::Credits)));
    let encore = player.tap("Enter").page().rows.remove(8);
    assert!(matches!(encore.choice, Choice::Do(_)), "{encore:?}");
}
