//! The pages of an Ogg file. It may hold other streams too, such as a cover picture.

use ogg::reading::PageParser;

use super::VorbisError;

const PAGE_MARK: &[u8] = b"OggS";
const VORBIS_MARK: &[u8] = b"\x01vorbis";
const LAST_PAGE: u8 = 4;
/// The position of a page on which no packet ends.
const NOWHERE: u64 = u64::MAX;

#[derive(Default)]
pub struct Stream {
    pub pages: Vec<u8>,
    /// In frames. A part that was cut from a longer stream does not count from zero.
    pub end_of_first_page: u64,
    pub end: u64,
}

struct Page<'a> {
    whole: &'a [u8],
    body: &'a [u8],
    stream: [u8; 4],
    position: u64,
    is_last: bool,
}

/// The first that the file holds. Whatever follows its last page, such as a tag, is passed over.
pub fn vorbis_stream(file: &[u8]) -> Result<Stream, VorbisError> {
    if !file.starts_with(PAGE_MARK) {
        return Err(VorbisError::NotOgg);
    }
    let (mut at, mut wanted, mut stream) = (0, None, Stream::default());
    while at < file.len() {
        let page = Page::at(file, at)?;
        at += page.whole.len();
        wanted = wanted.or(page.body.starts_with(VORBIS_MARK).then_some(page.stream));
        if wanted != Some(page.stream) {
            continue;
        }
        stream.pages.extend(page.whole);
        if page.position != NOWHERE {
            stream.end = page.position;
            if stream.end_of_first_page == 0 {
                stream.end_of_first_page = page.position;
            }
        }
        if page.is_last {
            break;
        }
    }
    wanted.map(|_| stream).ok_or(VorbisError::NotVorbis)
}

impl<'a> Page<'a> {
    fn at(file: &'a [u8], at: usize) -> Result<Self, VorbisError> {
        let (start, damaged) = (&file[at..], VorbisError::Damaged(at));
        let (header, rest) = start.split_first_chunk::<27>().ok_or(VorbisError::CutShort)?;
        let (mut parser, segments) = PageParser::new(*header).map_err(|_| damaged)?;
        let (segments, rest) = rest.split_at_checked(segments).ok_or(VorbisError::CutShort)?;
        let body = rest.get(..parser.parse_segments(segments.into())).ok_or(VorbisError::CutShort)?;
        parser
            .parse_packet_data(body.into())
            .ok()
            .filter(|_| header.starts_with(PAGE_MARK))
            .ok_or(damaged)?;
        Ok(Self {
            whole: &start[..header.len() + segments.len() + body.len()],
            body,
            stream: std::array::from_fn(|byte| header[14 + byte]),
            position: u64::from_le_bytes(std::array::from_fn(|byte| header[6 + byte])),
            is_last: header[5] & LAST_PAGE != 0,
        })
    }
}
