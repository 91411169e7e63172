//! The direct output's thread, against a stream that takes one frame whenever the test says so.

use std::io::Cursor;
use std::sync::Mutex;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::*;

#[derive(Debug, PartialEq)]
enum Seen {
    Opened { milliseconds: u128 },
    Heard(Frame),
    Closed,
}
use Seen::{Closed, Heard, Opened};

struct Scripted {
    script: Arc<Mutex<Receiver<Result<(), Fault>>>>,
    seen: Sender<Seen>,
}

impl Stream for Scripted {
    fn feed(&mut self, mix: impl FnOnce(&mut [Frame])) -> Result<(), Fault> {
        let Ok(step) = self.script.lock().unwrap().recv() else { return Ok(()) };
        let mut block = [[0.0; 2]];
        step.map(|()| {
            mix(&mut block);
            _ = self.seen.send(Heard(block[0]));
        })
    }
}

impl Drop for Scripted {
    fn drop(&mut self) {
        _ = self.seen.send(Closed);
    }
}

struct Rig {
    direct: Direct,
    script: Sender<Result<(), Fault>>,
    seen: Receiver<Seen>,
}

impl Rig {
    /// Its device refuses a buffer of over 40 ms.
    fn new() -> Self {
        let ((script, steps), (tell, seen)) = (mpsc::channel(), mpsc::channel());
        let steps = Arc::new(Mutex::new(steps));
        let direct = Direct::through(Buffer::first_for(Role::Effect), move |length| {
            let milliseconds = Some(length.as_millis()).filter(|it| *it <= 40)?;
            tell.send(Opened { milliseconds }).unwrap();
            Some(Scripted { script: steps.clone(), seen: tell.clone() })
        });
        assert_eq!(seen.recv(), Ok(Opened { milliseconds: 30 }));
        Self { direct: direct.unwrap(), script, seen }
    }

    fn after<const COUNT: usize>(&self, step: Result<(), Fault>) -> [Seen; COUNT] {
        self.script.send(step).unwrap();
        [(); COUNT].map(|()| self.seen.recv().unwrap())
    }

    /// The samples are in quarters of full scale.
    fn load(&self, channels: u16, samples: &[i16]) -> DirectClip {
        self.direct.load(wav_of(channels, &Vec::from_iter(samples.iter().map(|it| it * 8_192)))).unwrap()
    }
}

pub fn wav_of(channels: u16, samples: &[i16]) -> Vec<u8> {
    let format =
        WavSpec { channels, sample_rate: 44_100, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format).unwrap();
    samples.iter().for_each(|sample| writer.write_sample(*sample).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn a_clip_is_in_the_very_next_block_and_stops_when_dropped() {
    let rig = Rig::new();
    let (mono, stereo) = (rig.load(1, &[1]), rig.load(2, &[2, -2]));
    assert!(rig.direct.load(b"RIFF".into()).is_none());
    mono.play(1.0, false);
    assert_eq!(rig.after(Ok(())), [Heard([0.25, 0.25])]);
    stereo.play(1.0, true);
    assert_eq!(rig.after(Ok(())), [Heard([0.5, -0.5])]);
    stereo.set_volume(0.5);
    assert_eq!(rig.after(Ok(())), [Heard([0.25, -0.25])]);
    drop(stereo);
    assert_eq!(rig.after(Ok(())), [Heard([0.0, 0.0])]);
}

#[test]
fn underruns_reopen_the_stream_with_a_longer_buffer_and_the_clip_plays_on() {
    let rig = Rig::new();
    let clip = rig.load(1, &[1, 2]);
    clip.play(1.0, false);
    assert_eq!(rig.after(Ok(())), [Heard([0.25, 0.25])]);
    rig.after::<0>(Err(Fault::Underrun));
    assert_eq!(rig.after(Err(Fault::Underrun)), [Closed, Opened { milliseconds: 40 }]);
    assert_eq!(rig.after(Ok(())), [Heard([0.5, 0.5])]);
}

#[test]
fn clips_are_lost_with_a_stream_that_fails_or_cannot_be_reopened() {
    for faults in [vec![Fault::Lost], (0..4).map(|_| Fault::Underrun).collect()] {
        let rig = Rig::new();
        let clip = rig.load(1, &[0; 441]);
        assert_eq!(clip.state(), ClipState::Ready { length: Duration::from_millis(10) });
        faults.into_iter().for_each(|fault| rig.script.send(Err(fault)).unwrap());
        assert_eq!(rig.seen.iter().last(), Some(Closed));
        while clip.state() != ClipState::Lost {
            thread::yield_now();
        }
        assert!(
            Direct { earlier_losses: MOST_LOSSES, ..rig.direct }.reopened_if_lost(Role::Effect).is_none()
        );
    }
}

#[test]
fn dropping_it_closes_the_stream_though_a_clip_is_kept() {
    let rig = Rig::new();
    let clip = rig.load(1, &[1]);
    drop((rig.direct, rig.script));
    assert_eq!(rig.seen.iter().collect::<Vec<_>>(), [Closed]);
    assert_eq!(clip.state(), ClipState::Lost);
}
