//! Drives LiveSplit through its server. The frame only ever offers a status to a queue; a thread does the rest.

mod connection;
mod script;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use self::script::Status;
use super::desk::Desk;
use crate::store::{Knob, Server};

/// Each status is whole, so those that find the queue full are not missed.
const QUEUE: usize = 64;
const FAREWELL: Duration = Duration::from_millis(100);

/// Dropping it does not wait for the thread, which ends when it finds its queue closed.
#[derive(Default)]
pub struct LiveSplit(Option<Link>);

struct Link {
    server: Server,
    queue: SyncSender<Status>,
    queued: Status,
    is_connected: Arc<AtomicBool>,
    was_connected: bool,
}

impl LiveSplit {
    /// Once a frame.
    pub fn follow(&mut self, desk: &mut Desk) {
        let wanted = desk.store.settings.is_on(Knob::LiveSplit).then_some(&desk.store.settings.server);
        if wanted != self.0.as_ref().map(|link| &link.server) {
            self.0 = wanted.cloned().map(Link::open);
        }
        let Some(link) = &mut self.0 else { return };
        let status = Status::of(&desk.timing);
        if status != link.queued && link.queue.try_send(status.clone()).is_ok() {
            link.queued = status;
        }
        let is_connected = link.is_connected.load(Ordering::Relaxed);
        if std::mem::replace(&mut link.was_connected, is_connected) != is_connected {
            desk.show(if is_connected { "LiveSplit is connected." } else { "LiveSplit is disconnected." });
        }
    }

    /// Gives up the run that is under way, and allows the thread a moment to say so.
    pub fn close(self) {
        let Some(Link { queue, is_connected, .. }) = self.0 else { return };
        let _ = queue.try_send(Status::default());
        drop(queue);
        let start = Instant::now();
        while is_connected.load(Ordering::Relaxed) && start.elapsed() < FAREWELL {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Link {
    fn open(server: Server) -> Self {
        let ((queue, inbox), is_connected) = (mpsc::sync_channel(QUEUE), Arc::new(AtomicBool::new(false)));
        let (address, flag) = (server.clone(), is_connected.clone());
        std::thread::spawn(move || connection::keep(&address, &inbox, &flag));
        Self { server, queue, queued: Status::default(), is_connected, was_connected: false }
    }
}
