//! The direct output: the game's own mixer, on a thread that keeps an ALSA stream's buffer filled.

mod alsa;
mod buffer;
mod mixer;
mod samples;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::ClipState;
use super::device::playable_length;
use super::log::log;
use super::outputs::{Playable, Role};
use alsa::Alsa;
use buffer::Buffer;
use mixer::{Frame, Mixer, Order};
use samples::Samples;

/// A device that opens and then fails, time after time, is left to quad-snd.
const MOST_LOSSES: u32 = 16;

trait Stream {
    /// Waits a short while for room, and only then has a block mixed, so that it holds the newest sounds.
    fn feed(&mut self, mix: impl FnOnce(&mut [Frame])) -> Result<(), Fault>;
}

enum Fault {
    /// The buffer ran dry. The stream goes on.
    Underrun,
    Lost,
}

/// Dropping it closes the stream, and its clips are lost.
pub struct Direct {
    link: Arc<Link>,
    earlier_losses: u32,
}

struct Link {
    /// A queue and not a lock, so that the mixer never waits for the game.
    orders: Sender<Order>,
    /// Ends when the stream is lost.
    thread: JoinHandle<()>,
}

pub struct DirectClip {
    link: Weak<Link>,
    samples: Arc<Samples>,
    length: Duration,
}

impl Direct {
    pub fn open(role: Role) -> Option<Self> {
        Self::through(Buffer::first_for(role), Alsa::open)
    }

    /// `open` takes the length of the buffer.
    fn through<S: Stream + Send + 'static>(
        buffer: Buffer,
        mut open: impl FnMut(Duration) -> Option<S> + Send + 'static,
    ) -> Option<Self> {
        let mut open = move |length: Duration| {
            open(length).inspect(|_| log(format_args!("buffer {} ms", length.as_millis())))
        };
        let (orders, inbox) = mpsc::channel();
        let stream = open(buffer.length())?;
        let thread = thread::spawn(move || keep_filled(stream, buffer, open, &inbox));
        Some(Self { link: Arc::new(Link { orders, thread }), earlier_losses: 0 })
    }

    pub fn reopened_if_lost(self, role: Role) -> Option<Self> {
        match self.earlier_losses {
            _ if !self.link.thread.is_finished() => Some(self),
            MOST_LOSSES.. => None,
            losses => Some(Self { earlier_losses: losses + 1, ..Self::open(role)? }),
        }
    }

    /// None if the file is unplayable.
    pub fn load(&self, wav: Vec<u8>) -> Option<DirectClip> {
        let (length, samples) = (playable_length(&wav)?, Arc::new(Samples::of(wav)?));
        Some(DirectClip { link: Arc::downgrade(&self.link), samples, length })
    }
}

/// Until the stream is lost or the queue is closed.
fn keep_filled<S: Stream>(
    mut stream: S,
    mut buffer: Buffer,
    mut open: impl FnMut(Duration) -> Option<S>,
    inbox: &Receiver<Order>,
) {
    let mut mixer = Mixer::default();
    while obey_all(&mut mixer, inbox) {
        let fed = stream.feed(|block| {
            obey_all(&mut mixer, inbox);
            mixer.fill(block);
        });
        match fed {
            Ok(()) => {}
            Err(Fault::Lost) => return log(format_args!("lost")),
            Err(Fault::Underrun) => {
                log(format_args!("underrun"));
                if buffer.note_underrun(Instant::now()) {
                    drop(stream);
                    let Some(longer) = open(buffer.length()) else { return log(format_args!("lost")) };
                    stream = longer;
                }
            }
        }
    }
}

/// False if the queue is closed.
fn obey_all(mixer: &mut Mixer, inbox: &Receiver<Order>) -> bool {
    loop {
        match inbox.try_recv() {
            Ok(order) => mixer.obey(order),
            Err(reason) => return reason == mpsc::TryRecvError::Empty,
        }
    }
}

impl DirectClip {
    fn send(&self, order: Order) {
        if let Some(link) = self.link.upgrade() {
            _ = link.orders.send(order);
        }
    }
}

impl Playable for DirectClip {
    fn state(&self) -> ClipState {
        match self.link.upgrade() {
            Some(link) if !link.thread.is_finished() => ClipState::Ready { length: self.length },
            _ => ClipState::Lost,
        }
    }

    fn play(&self, volume: f32, looped: bool) {
        self.send(Order::Play { samples: self.samples.clone(), volume, looped });
    }

    fn set_volume(&self, volume: f32) {
        self.send(Order::SetVolume(self.samples.clone(), volume));
    }
}

impl Drop for DirectClip {
    fn drop(&mut self) {
        self.send(Order::Stop(self.samples.clone()));
    }
}
