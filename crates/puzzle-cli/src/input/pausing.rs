//! Tells the reader when the writer of a pipe pauses.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A source that times out once whenever its writer pauses, so that the reader answers what it has.
pub struct Pausing {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    has_paused: bool,
}

impl Pausing {
    const PAUSE: Duration = Duration::from_millis(150);

    pub fn new(mut source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer: Vec<u8> = vec![0; 64 << 10];
            loop {
                let chunk: io::Result<Vec<u8>> =
                    source.read(&mut buffer).map(|count| buffer[..count].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self { chunks, chunk: Cursor::default(), has_paused: true }
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let next = self.chunks.recv_timeout(if self.has_paused { Duration::MAX } else { Self::PAUSE });
            self.has_paused = next.is_err();
            match next {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
