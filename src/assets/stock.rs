//! The tilesets and templates that `new` gives every project. The game has them too, so they need not travel.

use std::borrow::Cow;

use super::{Location, embedded};

impl Location {
    /// What a new project has in a file of this name and folder, such as `tilesets/terrain.tsx`.
    pub fn stock(&self) -> Option<Cow<'static, [u8]>> {
        let path = format!("/{self}").replace('\\', "/");
        let in_folder = |folder| path.rsplit_once(folder).map(|(_, name)| name);
        in_folder("/tilesets/").and_then(|name| embedded(&format!("assets/tilesets/{name}"))).or_else(|| {
            let template = embedded(&format!("levels/templates/{}", in_folder("/templates/")?))?;
            // The campaign's are the same, but for the way to the tilesets.
            Some(String::from_utf8_lossy(&template).replace("\"../../assets/", "\"../").into_bytes().into())
        })
    }
}
