//! The thread that holds the socket.

use std::io::{self, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::script::Status;
use crate::store::Server;

const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);

/// Connects, and connects again, until the queue is closed.
pub fn keep(server: &Server, inbox: &Receiver<Status>, is_connected: &AtomicBool) {
    let mut status = Status::default();
    loop {
        if let Some(stream) = connect(server) {
            status = inbox.try_iter().last().unwrap_or(status);
            is_connected.store(true, Ordering::Relaxed);
            let relayed = relay(stream, inbox, &mut status);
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

fn connect(server: &Server) -> Option<TcpStream> {
    let mut addresses = (server.host.as_str(), server.port).to_socket_addrs().ok()?;
    let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())?;
    stream.set_nodelay(true).and_then(|()| stream.set_write_timeout(Some(PATIENCE))).ok()?;
    Some(stream)
}

fn relay(mut stream: TcpStream, inbox: &Receiver<Status>, status: &mut Status) -> io::Result<()> {
    stream.write_all(status.greeting().as_bytes())?;
    for newer in inbox {
        let told = std::mem::replace(status, newer);
        stream.write_all(status.after(&told).as_bytes())?;
    }
    Ok(())
}
