//! What the game has asked to hear.

use std::time::Duration;

use super::recording::{Music, Recording};

/// About -8 dB.
const DUCKED: f32 = 0.4;

pub enum Request {
    Piece(Option<Music>),
    Tune(Option<Vec<bool>>),
    Layers(usize),
    Duck(bool),
    Gain(f32),
}

pub struct Wishes {
    piece: Option<Music>,
    /// Where the tune interrupted the piece.
    bookmark: Duration,
    /// The piece is asked for at every frame, and is not tried again until another has been.
    is_unplayable: bool,
    tune: Option<Vec<bool>>,
    ducked: bool,
    /// How many are heard, of a piece that has them.
    pub layers: usize,
    pub gain: f32,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            piece: None,
            bookmark: Duration::ZERO,
            is_unplayable: false,
            tune: None,
            ducked: false,
            layers: 0,
            gain: 1.0,
        }
    }
}

impl Wishes {
    pub fn grant(&mut self, request: Request) {
        match request {
            Request::Piece(piece) if piece == self.piece => {}
            Request::Piece(piece) => {
                (self.piece, self.bookmark, self.is_unplayable) = (piece, Duration::ZERO, false)
            }
            Request::Tune(gathered) => self.tune = gathered,
            Request::Layers(count) => self.layers = count,
            Request::Duck(ducked) => self.ducked = ducked,
            Request::Gain(gain) => self.gain = gain,
        }
    }

    /// What should be playing.
    pub fn recording(&self) -> Option<Recording> {
        let piece = self.piece.clone().filter(|_| !self.is_unplayable);
        let piece = piece.map(|track| Recording::Piece { track, from: self.bookmark });
        self.tune.clone().map(Recording::Tune).or(piece)
    }

    pub fn fader(&self) -> f32 {
        if self.ducked { DUCKED } else { 1.0 }
    }

    pub fn faded_out(&mut self, recording: &Recording, played: Duration) {
        if let Recording::Piece { track, from } = recording
            && self.piece.as_ref() == Some(track)
            && self.tune.is_some()
            // Its layers could not resume in step.
            && !track.has_layers()
        {
            self.bookmark = *from + played;
        }
    }

    /// The recording has reached its end, or cannot be played.
    pub fn ended(&mut self, recording: &Recording) {
        match recording {
            _ if self.recording().as_ref() != Some(recording) => {}
            Recording::Tune(_) => self.tune = None,
            _ if recording.loops() => self.is_unplayable = true,
            Recording::Piece { .. } => self.bookmark = Duration::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn piece(track: Music, seconds: u64) -> Recording {
        Recording::Piece { track, from: Duration::from_secs(seconds) }
    }

    fn interrupted_title() -> Wishes {
        let mut wishes = Wishes::default();
        wishes.grant(Request::Piece(Some(Music::Title)));
        wishes.grant(Request::Tune(Some(vec![true])));
        wishes.faded_out(&piece(Music::Title, 0), Duration::from_secs(9));
        assert_eq!(wishes.recording(), Some(Recording::Tune(vec![true])));
        wishes
    }

    #[test]
    fn after_the_tune_the_piece_goes_on_and_then_loops_from_its_start() {
        let mut wishes = interrupted_title();
        wishes.ended(&Recording::Tune(vec![true]));
        wishes.grant(Request::Piece(Some(Music::Title)));
        assert_eq!(wishes.recording(), Some(piece(Music::Title, 9)));
        wishes.ended(&piece(Music::Title, 9));
        assert_eq!(wishes.recording(), Some(piece(Music::Title, 0)));
    }

    #[test]
    fn another_piece_starts_at_its_start() {
        let mut wishes = interrupted_title();
        wishes.grant(Request::Piece(Some(Music::Ending)));
        wishes.grant(Request::Tune(None));
        assert_eq!(wishes.recording(), Some(piece(Music::Ending, 0)));
    }

    #[test]
    fn a_piece_that_cannot_be_played_is_not_tried_at_every_frame() {
        let mut wishes = Wishes::default();
        for (track, is_tried) in [(Music::Title, true), (Music::Title, false), (Music::Ending, true)] {
            wishes.grant(Request::Piece(Some(track.clone())));
            assert_eq!(wishes.recording().is_some(), is_tried);
            wishes.ended(&piece(track, 0));
        }
    }

    #[test]
    fn the_end_of_one_tune_does_not_cancel_the_next() {
        let mut wishes = interrupted_title();
        wishes.grant(Request::Tune(Some(vec![false])));
        wishes.ended(&Recording::Tune(vec![true]));
        assert_eq!(wishes.recording(), Some(Recording::Tune(vec![false])));
    }
}
