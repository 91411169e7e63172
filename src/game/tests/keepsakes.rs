use super::*;

/// Two keepsakes: one on her way, and one out of reach.
const KEEPSAKES: &str = r#"<object id="7" type="keepsake" name="The corporal's medal" x="6" y="10"><properties>
    <property name="picture" value="medal"/>
    <property name="story" value="For holding a door shut, in all weathers, against nobody at all."/>
    </properties></object>
    <object id="8" type="keepsake" name="Feather" x="20" y="2"/>"#;

impl Player {
    pub fn in_attic() -> Self {
        let mut player = Self::at_title();
        player.add_custom("", &[("attic.tmx", &room(KEEPSAKES))]);
        player.choose("Custom levels").choose("attic").until_playing();
        player
    }
}

#[test]
fn a_keepsake_is_hers_at_a_touch_is_no_note_and_stands_on_the_shelf_in_the_next_sitting() {
    let mut player = Player::in_attic();
    assert!(player.tap("Escape").row("Keepsakes").is_none());
    let found = player.tap("Escape").hold("Right", 40).session().view.animation.find.unwrap();
    player.tap("R").wait(40).hold("Right", 40);
    assert_eq!(player.session().view.animation.find.unwrap().tick, found.tick);
    assert_eq!(player.state().scene.notes_banked(&player.session().attempt.course.stage), 0);

    let mut player = player.quit_and_return();
    assert_eq!(
        player.choose("Custom levels").choose("attic").until_playing().session().owned(),
        [found.keepsake]
    );
    assert_eq!(player.tap("Escape").choose("Keepsakes").labels(), ["The corporal's medal", "· · ·", "Back"]);
    assert_eq!(player.page().title, "Keepsakes 1/2");
}

#[test]
fn one_that_is_found_in_practice_is_not_kept() {
    let mut player = Player::in_attic();
    player.tap("Escape").choose("Practise").wait(5).hold("Right", 60);
    assert!(player.session().view.animation.find.is_some());
    assert!(player.tap("Escape").row("Keepsakes").is_none());
}
