//! Drives LiveSplit through its server.

mod script;

use self::script::Status;
use super::feedback::Feedback;
use crate::platform::Feed;
use crate::store::{Knob, Server, Settings};
use crate::text::text;
use crate::timing::Timing;

#[derive(Default)]
pub struct LiveSplit(Option<Link>);

struct Link {
    server: Server,
    feed: Feed<Status>,
    queued: Status,
    was_connected: bool,
}

impl LiveSplit {
    /// Once a frame.
    pub fn follow(&mut self, timing: &Timing, settings: &Settings, feedback: &mut Feedback) {
        let wanted = settings.is_on(Knob::LiveSplit).then_some(&settings.server);
        if wanted != self.0.as_ref().map(|link| &link.server) {
            self.0 = wanted.cloned().map(Link::open);
        }
        let Some(link) = &mut self.0 else { return };
        let status = Status::of(timing);
        if status != link.queued && link.feed.offer(status.clone()) {
            link.queued = status;
        }
        let is_connected = link.feed.is_connected();
        if std::mem::replace(&mut link.was_connected, is_connected) != is_connected {
            feedback.show(if is_connected { text!("livesplit-connected") } else { text!("livesplit-lost") });
        }
    }

    /// Gives up the run that is under way.
    pub fn close(self) {
        if let Some(Link { feed, .. }) = self.0 {
            feed.offer(Status::default());
            feed.close();
        }
    }
}

impl Link {
    fn open(server: Server) -> Self {
        let feed = Feed::open(server.host.clone(), server.port, |status: &Status, told| {
            told.map_or_else(|| status.greeting(), |told| status.after(told))
        });
        Self { server, feed, queued: Status::default(), was_connected: false }
    }
}
