//! Drives LiveSplit through its server.

mod conversation;
mod status;

use self::conversation::{Conversation, Remark};
use self::status::Status;
use super::feedback::Feedback;
use crate::platform::{Connection, Feed};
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
    remark: Remark,
}

impl LiveSplit {
    /// Once a frame.
    pub fn follow(&mut self, timing: &Timing, settings: &Settings, feedback: &mut Feedback) {
        let wanted = settings.is_on(Knob::LiveSplit).then_some(&settings.server);
        if wanted != self.0.as_ref().map(|link| &link.server) {
            self.0 = wanted.cloned().map(Link::open);
        }
        let Some(link) = &mut self.0 else { return };
        let status = Status::of(timing, settings);
        if status != link.queued && link.feed.offer(status.clone()) {
            link.queued = status;
        }
        let is_connected = link.feed.is_connected();
        if std::mem::replace(&mut link.was_connected, is_connected) != is_connected {
            feedback.show(if is_connected { text!("livesplit-connected") } else { text!("livesplit-lost") });
        }
        if let Some(remark) = link.remark.try_lock().ok().and_then(|mut remark| remark.take()) {
            feedback.show(remark);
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
        let remark = Remark::default();
        let shared = remark.clone();
        let feed = Feed::open(server.host.clone(), server.port, move || {
            let mut conversation = Conversation::new(shared.clone());
            move |connection: &mut Connection, status: &Status| conversation.tell(connection, status)
        });
        Self { server, feed, queued: Status::default(), was_connected: false, remark }
    }
}
