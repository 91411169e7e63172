//! A replay as the fragment of a link. Nothing is uploaded: the link is the run.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use super::{ParseError, Replay};

const START: &str = "#run=";
/// Of the fragment, which is about an hour of play; and of the text that it unpacks to.
const MOST_LETTERS: usize = 32_000;
const MOST_BYTES: u64 = 1 << 20;

#[derive(Debug, PartialEq)]
pub enum LinkError {
    /// The fragment is not one of the game's.
    NoRun,
    TooLong,
    /// Cut short or altered.
    Damaged,
    Malformed(ParseError),
}

/// An address or its fragment, alone on a line.
pub fn is_link(text: &str) -> bool {
    (text.starts_with('#') || text.starts_with("http")) && !text.trim_end().contains('\n')
}

impl Replay {
    /// Without the checksums, which would be most of it: zlib's own finds damage. None if it is too long.
    pub fn to_fragment(&self) -> Option<String> {
        let (text, mut packed) = (Self { checksums: Vec::new(), ..self.clone() }.to_string(), Vec::new());
        ZlibEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
        let letters = URL_SAFE_NO_PAD.encode(packed);
        (letters.len() <= MOST_LETTERS && text.len() as u64 <= MOST_BYTES)
            .then(|| format!("{START}{letters}"))
    }

    /// From a whole link or its fragment. The full stop or bracket that a message may add is passed over.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let (_, rest) = link.split_once(START).ok_or(LinkError::NoRun)?;
        let letters = rest.trim_end_matches(|it: char| it.is_whitespace() || ".,;:!?)]>\"'".contains(it));
        if letters.len() > MOST_LETTERS {
            return Err(LinkError::TooLong);
        }
        let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| LinkError::Damaged)?;
        let mut unpacked = ZlibDecoder::new(&packed[..]).take(MOST_BYTES + 1);
        let text = io::read_to_string(&mut unpacked)
            .ok()
            .filter(|text| !text.is_empty())
            .ok_or(LinkError::Damaged)?;
        if unpacked.limit() == 0 {
            Err(LinkError::TooLong)
        } else {
            text.parse().map_err(LinkError::Malformed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Location;
    use crate::store::tests::{fixture, fixture_path};

    fn route() -> Replay {
        Replay::load(&Location::Embedded("levels/garden-1.replay".into())).unwrap()
    }

    fn link_of(text: &str) -> String {
        let mut packed = Vec::new();
        ZlibEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut packed).unwrap();
        format!("{START}{}", URL_SAFE_NO_PAD.encode(packed))
    }

    #[test]
    fn a_link_is_short_and_gives_the_run_back() {
        let fragment = route().to_fragment().unwrap();
        assert!(fragment.len() < 400, "{fragment}");
        for link in [fragment.clone(), format!("(see https://example.org/game/{fragment}).\n")] {
            assert_eq!(Replay::from_link(&link), Ok(Replay { checksums: Vec::new(), ..route() }));
        }
    }

    #[test]
    fn a_link_of_version_1_0_gives_its_run() {
        let best = Replay::load(&Location::Disk(fixture_path(
            "v2/home/bests/level-c7e3eca8e2c49d63-p2-standard.replay",
        )))
        .unwrap();
        assert_eq!(Replay::from_link(&fixture("v2/link.txt")), Ok(Replay { checksums: Vec::new(), ..best }));
    }

    #[test]
    fn a_link_that_is_cut_short_or_altered_anywhere_is_refused() {
        let fragment = route().to_fragment().unwrap();
        for at in START.len()..fragment.len() {
            assert_eq!(Replay::from_link(&fragment[..at]), Err(LinkError::Damaged), "cut at {at}");
            let other = if fragment[at..].starts_with('A') { "B" } else { "A" };
            let altered = Replay::from_link(&format!("{}{other}{}", &fragment[..at], &fragment[at + 1..]));
            assert!(altered.is_err() || altered == Replay::from_link(&fragment), "altered at {at}");
        }
    }

    #[test]
    fn what_is_too_long_or_no_run_is_told_apart() {
        assert_eq!(Replay::from_link("#top"), Err(LinkError::NoRun));
        assert_eq!(
            Replay::from_link(&format!("{START}{}", "A".repeat(MOST_LETTERS + 1))),
            Err(LinkError::TooLong)
        );
        assert_eq!(Replay::from_link(&link_of(&"\n".repeat(2 << 20))), Err(LinkError::TooLong));
        assert!(matches!(Replay::from_link(&link_of("1,Q")), Err(LinkError::Malformed(_))));
    }
}
