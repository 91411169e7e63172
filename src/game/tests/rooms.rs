//! Small maps that a test writes for itself, and a designer at work on one.

use std::fs;

use super::*;
use crate::game::draw::picture_options;
use crate::game::tools::Designer;
use crate::replay::{Playback, Verdict};
use crate::sim::Point;
use crate::view::pixels;

/// A floor 30 tiles long at y = 10, the spawn at x = 2, the exit at x = 28, and `more` objects.
pub fn room(more: &str) -> String {
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="30" height="11" tilewidth="1" tileheight="1">
<objectgroup id="1" name="things">
<object id="1" type="solid" x="0" y="10" width="30" height="1"/>
<object id="2" type="spawn" x="2" y="10"><point/></object>
<object id="3" type="exit" x="28" y="0" width="2" height="10"/>
{more}
</objectgroup></map>"#
    )
}

pub fn wall(x: u32) -> String {
    format!(r#"<object id="4" type="solid" x="{x}" y="-20" width="3" height="30"/>"#)
}

impl Player {
    /// `play room.tmx`, with whatever `change` adds.
    pub fn in_room(more: &str, change: impl FnOnce(&mut Visit, &TempDir)) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("room.tmx"), room(more)).unwrap();
        let mut visit = Visit::to(&Location::Disk(home.path().join("room.tmx")));
        change(&mut visit, &home);
        Self::launch(home, Some(visit))
    }

    pub fn recording() -> Self {
        Self::in_room("", |visit, home| visit.record = Some(home.path().join("run.replay")))
    }

    /// Quits, and plays the recording on the map as it is now.
    pub fn verdict(mut self) -> Verdict {
        self.game.leave_mode().unwrap();
        let file = |name: &str| Location::Disk(self.home.path().join(name));
        let (replay, course) =
            (Replay::load_any(&file("run.replay")).unwrap(), Course::load(&file("room.tmx")).unwrap());
        Playback::as_recorded(&replay, &course.stage).verdict()
    }

    /// As an editor does, by renaming.
    pub fn save(&mut self, name: &str, text: &str) -> &mut Self {
        fs::write(self.home.path().join("draft"), text).unwrap();
        fs::rename(self.home.path().join("draft"), self.home.path().join(name)).unwrap();
        self
    }

    /// Writes `files` into `folder` of the custom levels.
    pub fn add_custom(&mut self, folder: &str, files: &[(&str, &str)]) -> &mut Self {
        let folder = self.game.store.folders.custom_levels().join(folder);
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        self
    }

    pub fn designer(&self) -> &Designer {
        let Purpose::Design(designer) = &self.session().purpose else { panic!("it is not being designed") };
        designer
    }

    fn level_hash(&self) -> u64 {
        self.session().attempt.course.stage.hash
    }

    pub fn edit(&mut self, name: &str, text: &str) -> &mut Self {
        let before = self.level_hash();
        self.save(name, text).until(|player| player.level_hash() != before)
    }

    pub fn click(&mut self, x: f32, y: f32) -> &mut Self {
        let corner = self.session().view.picture(picture_options(&self.game.store.settings)).point();
        self.send([DeviceEvent::Click(pixels(Point::from_tiles(x, y)) - corner), DeviceEvent::Unclick])
    }

    pub fn tile(&self) -> [f32; 2] {
        self.state().player.feet.in_tiles().map(f32::round)
    }
}
