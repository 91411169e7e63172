//! Keeps a TCP server told of a changing status. The frame only offers it to a queue; a thread does the rest.

use std::io::{self, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Each status is whole, so those that find the queue full are not missed.
const QUEUE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
const FAREWELL: Duration = Duration::from_millis(100);

/// What to send for a status, given the last that this connection was told.
type Script<Status> = fn(&Status, Option<&Status>) -> String;

/// Dropping it does not wait for the thread, which ends when it finds its queue closed.
pub struct Feed<Status> {
    queue: SyncSender<Status>,
    is_connected: Arc<AtomicBool>,
}

impl<Status: Default + Send + 'static> Feed<Status> {
    pub fn open(host: String, port: u16, script: Script<Status>) -> Self {
        let ((queue, inbox), is_connected) = (mpsc::sync_channel(QUEUE), Arc::new(AtomicBool::new(false)));
        let flag = is_connected.clone();
        thread::spawn(move || keep((&host, port), &inbox, &flag, script));
        Self { queue, is_connected }
    }

    /// False if the queue is full.
    pub fn offer(&self, status: Status) -> bool {
        self.queue.try_send(status).is_ok()
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected.load(Ordering::Relaxed)
    }

    /// Allows the thread a moment to send what is queued.
    pub fn close(self) {
        drop(self.queue);
        let start = Instant::now();
        while self.is_connected.load(Ordering::Relaxed) && start.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Connects, and connects again, until the queue is closed.
fn keep<Status: Default>(
    server: (&str, u16),
    inbox: &Receiver<Status>,
    is_connected: &AtomicBool,
    script: Script<Status>,
) {
    let mut status = Status::default();
    loop {
        if let Some(stream) = connect(server) {
            status = inbox.try_iter().last().unwrap_or(status);
            is_connected.store(true, Ordering::Relaxed);
            let relayed = relay(stream, inbox, &mut status, script);
            is_connected.store(false, Ordering::Relaxed);
            if relayed.is_ok() {
                return;
            }
        }
        let next_try = Instant::now() + BETWEEN_TRIES;
        while let Some(left) = next_try.checked_duration_since(Instant::now()) {
            match inbox.recv_timeout(left) {
                Ok(newer) => status = newer,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn connect(server: (&str, u16)) -> Option<TcpStream> {
    let mut addresses = server.to_socket_addrs().ok()?;
    let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())?;
    stream.set_nodelay(true).and_then(|()| stream.set_write_timeout(Some(PATIENCE))).ok()?;
    Some(stream)
}

fn relay<Status>(
    mut stream: TcpStream,
    inbox: &Receiver<Status>,
    status: &mut Status,
    script: Script<Status>,
) -> io::Result<()> {
    stream.write_all(script(status, None).as_bytes())?;
    for newer in inbox {
        let told = std::mem::replace(status, newer);
        stream.write_all(script(status, Some(&told)).as_bytes())?;
    }
    Ok(())
}
