//! What each chapter hides.

use super::{route_states, stage_of};
use crate::level::{self, Keepsake, Pack};
use crate::sim::Class;

#[test]
fn each_chapter_hides_two_keepsakes_which_its_stored_routes_take() {
    for chapter in &Pack::campaign().chapters {
        let mut keepsakes = Vec::new();
        for level in chapter.levels.iter().filter(|level| !level.card().unwrap().keepsakes.is_empty()) {
            let stage = stage_of(level);
            let end = route_states(level, "notes.replay", &stage).pop().unwrap();
            assert!(
                stage.objects_of(Class::Keepsake).all(|(id, _)| end.scene.has_banked(id)),
                "{}",
                level.key
            );
            keepsakes.extend(Keepsake::all(&level::load_without_scenery(&level.file).unwrap()));
        }
        assert_eq!(keepsakes.len(), 2, "{}", chapter.title);
        assert!(keepsakes.iter().all(|it| !it.name.is_empty() && !it.story.is_empty()), "{keepsakes:?}");
    }
}
