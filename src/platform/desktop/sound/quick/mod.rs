//! The quick output: the game's own mixer, on a thread that keeps a short buffer filled.

mod alsa;
mod buffer;
mod mixer;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hound::WavReader;

use super::ClipState;
use super::device::playable_length;
use super::log::log;
use super::outputs::Playable;
use alsa::Alsa;
use buffer::Buffer;
use mixer::{Frame, Mixer, Order, Samples};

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
pub struct Quick {
    link: Arc<Link>,
    earlier_losses: u32,
}

struct Link {
    /// A queue and not a lock, so that the mixer never waits for the game.
    orders: Sender<Order>,
    /// Ends when the stream is lost.
    thread: JoinHandle<()>,
}

pub struct QuickClip {
    link: Weak<Link>,
    samples: Samples,
    length: Duration,
}

impl Quick {
    pub fn open() -> Option<Self> {
        Self::through(Alsa::open)
    }

    /// `open` takes the length of the buffer.
    fn through<S: Stream + Send + 'static>(
        mut open: impl FnMut(Duration) -> Option<S> + Send + 'static,
    ) -> Option<Self> {
        let mut open = move |length: Duration| {
            open(length).inspect(|_| log(format_args!("buffer {} ms", length.as_millis())))
        };
        let (buffer, (orders, inbox)) = (Buffer::default(), mpsc::channel());
        let stream = open(buffer.length())?;
        let thread = thread::spawn(move || keep_filled(stream, buffer, open, &inbox));
        Some(Self { link: Arc::new(Link { orders, thread }), earlier_losses: 0 })
    }

    pub fn reopened_if_lost(self) -> Option<Self> {
        match self.earlier_losses {
            _ if !self.link.thread.is_finished() => Some(self),
            MOST_LOSSES.. => None,
            losses => Some(Self { earlier_losses: losses + 1, ..Self::open()? }),
        }
    }

    /// None if the file is unplayable.
    pub fn load(&self, wav: &[u8]) -> Option<QuickClip> {
        let (length, reader) = (playable_length(wav)?, WavReader::new(wav).ok()?);
        let channels = usize::from(reader.spec().channels);
        let samples: Vec<i16> = reader.into_samples().collect::<Result<_, _>>().ok()?;
        let samples = samples.chunks_exact(channels).map(|frame| [frame[0], frame[channels - 1]]).collect();
        Some(QuickClip { link: Arc::downgrade(&self.link), samples, length })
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

impl QuickClip {
    fn send(&self, order: Order) {
        if let Some(link) = self.link.upgrade() {
            _ = link.orders.send(order);
        }
    }
}

impl Playable for QuickClip {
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

impl Drop for QuickClip {
    fn drop(&mut self) {
        self.send(Order::Stop(self.samples.clone()));
    }
}
