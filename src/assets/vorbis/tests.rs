use ogg::{PacketWriteEndInfo, PacketWriter};

use super::*;
use crate::assets::embedded;

/// In the first header.
const CHANNELS: usize = 11;
const RATE: usize = 12;
/// In the setup header: the dimensions and the entries of its first codebook.
const FIRST_BOOK: usize = 11;
const FRAMES: u64 = 8000;

/// The three headers of a built-in sound, and packets from after its silent start.
fn packets(sound: &str, count: usize) -> Vec<Vec<u8>> {
    let mut reader = PacketReader::new(Cursor::new(embedded(&format!("assets/sounds/{sound}.ogg")).unwrap()));
    let packets = std::iter::from_fn(|| reader.read_packet().unwrap()).map(|packet| packet.data);
    packets.enumerate().filter(|(at, _)| !(3..50).contains(at)).map(|(_, it)| it).take(3 + count).collect()
}

/// A page for each packet. The last says that the stream has so many `frames`.
fn ogg_of(packets: &[Vec<u8>], stream: u32, frames: u64) -> Vec<u8> {
    let mut writer = PacketWriter::new(Vec::new());
    for (at, packet) in packets.iter().enumerate() {
        let (end, position) = match at + 1 == packets.len() {
            true => (PacketWriteEndInfo::EndStream, frames),
            false => (PacketWriteEndInfo::EndPage, at.saturating_sub(2) as u64),
        };
        writer.write_packet(packet.clone().into(), stream, end, position).unwrap();
    }
    writer.into_inner()
}

/// A short sound with some bytes of one header changed.
fn with(header: usize, at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut packets = packets("title", 80);
    packets[header][at..at + bytes.len()].copy_from_slice(bytes);
    ogg_of(&packets, 1, FRAMES)
}

/// A second of sound at 8000 Hz.
pub fn second_of_music() -> Vec<u8> {
    with(0, RATE, &8000_u32.to_le_bytes())
}

#[test]
fn the_sound_is_found_among_other_streams_and_tags_and_its_comments_are_not_read() {
    let frames = |file: &[u8]| Vec::from_iter(Vorbis::open(file).unwrap().flatten());
    let (plain, cover) = (second_of_music(), ogg_of(&[b"\x80theora".into()], 2, 0));
    assert_eq!(frames(&plain).len() as u64, FRAMES);
    assert!(frames(&plain).iter().any(|[left, right]| left != right));
    for file in [[&cover, &plain, &b"TAG"[..]].concat(), with(1, 7, &[0xff; 4])] {
        assert!(frames(&file) == frames(&plain));
    }
}

#[test]
fn each_fault_has_its_own_refusal() {
    let (plain, packets) = (second_of_music(), packets("title", 2));
    let mut spoilt = plain.clone();
    spoilt[100] ^= 1;
    for (file, refusal) in [
        (b"ID3".into(), VorbisError::NotOgg),
        (ogg_of(&[b"OpusHead".into()], 1, 0), VorbisError::NotVorbis),
        (spoilt, VorbisError::Damaged(58)),
        (plain[..plain.len() - 1].into(), VorbisError::CutShort),
        (with(0, CHANNELS, &[6]), VorbisError::Channels(6)),
        (with(0, RATE, &[1, 0, 0, 0]), VorbisError::Rate(1)),
        (ogg_of(&packets[..3], 1, 0), VorbisError::Empty),
        (ogg_of(&packets, 1, 44_100 * 361), VorbisError::TooLong),
        (with(2, FIRST_BOOK, &[0xff; 5]), VorbisError::OddHeader),
        (with(2, FIRST_BOOK, &[0; 2]), VorbisError::OddHeader),
    ] {
        assert_eq!(Vorbis::open(&file).err(), Some(refusal));
    }
}

/// The checksums would refuse any mutated page, so the packets are mutated, and then given good pages.
#[test]
fn mutated_oggs_are_decoded_or_refused() {
    let with_length = |packet: Vec<u8>| (packet.len() as u16).to_le_bytes().into_iter().chain(packet);
    let samples = ["title", "comb"].map(|it| packets(it, 5).into_iter().flat_map(with_length).collect());
    crate::fuzz::binary_mutations(&samples, 400, |mut bytes| {
        let mut packets = Vec::new();
        while let Some((length, rest)) = bytes.split_first_chunk() {
            let (packet, rest) = rest.split_at(rest.len().min(u16::from_le_bytes(*length).into()));
            packets.push(packet.into());
            bytes = rest;
        }
        let decoded = Vorbis::open(&ogg_of(&packets, 1, FRAMES)).map(|it| it.flatten().count() as u64);
        decoded.inspect(|frames| assert!(*frames <= FRAMES)).is_ok()
    });
}
