use flate2::Crc;

use super::*;
use crate::assets::Location;

/// Where the fields of an entry are in the zip's list.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const PACKED_SIZE: usize = 20;
const SIZE: usize = 24;
const UNIX_MODE: usize = 40;

/// Stored, with names that the writer would correct. Each file holds its own name.
fn typed(names: &[&[u8]]) -> Vec<u8> {
    let (mut files, mut list) = (Vec::new(), Vec::new());
    for name in names {
        let (mut crc, size) = (Crc::new(), (name.len() as u32).to_le_bytes());
        crc.update(name);
        let fields = [&[20, 0][..], &[0; 8], &crc.sum().to_le_bytes(), &size, &size, &size].concat();
        let offset = (files.len() as u32).to_le_bytes();
        list.extend([&b"PK\x01\x02\x14\x03"[..], &fields, &[0; 10], &offset, name].concat());
        files.extend([&b"PK\x03\x04"[..], &fields, name, name].concat());
    }
    let count = (names.len() as u16).to_le_bytes();
    let [size, offset] = [&list, &files].map(|it| (it.len() as u32).to_le_bytes());
    [&files, &list, &b"PK\x05\x06\0\0\0\0"[..], &count, &count, &size, &offset, &[0; 2]].concat()
}

/// With a field of its last entry changed.
fn with(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let at = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + field;
    zip[at..at + value.len()].copy_from_slice(value);
    zip
}

fn opened(zip: Vec<u8>) -> Arc<Archive> {
    Archive::unwritten("a.zip".as_ref(), zip.into())
}

#[test]
fn names_are_read_as_each_system_writes_them() {
    let zip = opened(typed(&[
        b"/",
        b"top/",
        br"top\deep\a.tmx",
        b"./top//b.tmx",
        "top/cafe\u{301}.tmx".as_bytes(),
        b"top/H\x94hle.tmx",
        b"top/B.tmx",
        b"top/._b.tmx",
        b"__MACOSX/top/pack.toml",
    ]));
    assert_eq!(zip.names().unwrap().count(), 5);
    let list = Location::Packed(zip, "top/pack.toml".into());
    for (asked, found) in [
        ("DEEP/A.tmx", &br"top\deep\a.tmx"[..]),
        ("b.tmx", b"./top//b.tmx"),
        ("B.tmx", b"top/B.tmx"),
        ("caf\u{e9}.tmx", "top/cafe\u{301}.tmx".as_bytes()),
        ("../top/H\u{f6}hle.tmx", b"top/H\x94hle.tmx"),
    ] {
        assert_eq!(list.join(asked).read().unwrap(), found, "{asked}");
    }
}

#[test]
fn each_fault_has_its_own_refusal() {
    let (a, plain) = (|| String::from("a"), || typed(&[b"a"]));
    let names = Vec::from_iter((0..=MOST_ENTRIES).map(|number| number.to_string()));
    let many = Vec::from_iter(names.iter().map(String::as_bytes));
    assert_eq!(opened(typed(&many[1..])).names().unwrap().count(), MOST_ENTRIES);
    let large = |size: u64| with(typed(&[b"b", b"a"]), SIZE, &(size as u32).to_le_bytes());
    for (zip, refusal) in [
        (Vec::new(), ArchiveError::NoZip),
        (plain()[..60].into(), ArchiveError::NoZip),
        (typed(&many), ArchiveError::TooManyEntries),
        (large(MOST_BYTES), ArchiveError::TooLarge),
        (large(MOST_BYTES - 1), ArchiveError::DamagedEntry(a())),
        (with(plain(), CHECKSUM, &[0]), ArchiveError::DamagedEntry(a())),
        (with(plain(), PACKED_SIZE, &[0, 1]), ArchiveError::DamagedIndex),
        (with(plain(), 0, b"pk"), ArchiveError::DamagedIndex),
        (with(plain(), FLAGS, &[1]), ArchiveError::Encrypted(a())),
        (with(plain(), METHOD, &[12]), ArchiveError::UnknownMethod(a())),
        (with(plain(), UNIX_MODE, &0o120_777_u16.to_le_bytes()), ArchiveError::Link(a())),
        (typed(&[b"a", b"./a"]), ArchiveError::Twice(a())),
    ] {
        assert_eq!(opened(zip).verify(), Err(refusal));
    }
    for name in ["../a", "a/../../b", r"..\a", "/a", r"\\host\a", r"C:\a", "../", "__MACOSX/../../a"] {
        assert_eq!(opened(typed(&[name.as_bytes()])).verify(), Err(ArchiveError::Outside(name.into())));
    }
}

#[test]
fn an_entry_never_unpacks_to_more_than_it_declares() {
    let zip = opened(with(zip_of([("a", vec![0; 1 << 20])]).unwrap(), SIZE, &[9, 0, 0, 0]));
    let (entry, mut unpacked) = (zip.entry("a").unwrap(), Vec::new());
    assert!(entry.unpack("a", &zip.zip().unwrap(), &mut unpacked).is_err());
    assert_eq!(unpacked.len(), 9);
}

#[test]
fn a_path_leads_into_a_zip_and_nothing_leads_out() {
    let folder = tempfile::tempdir().unwrap();
    let [zip, beside] = ["a.ZIP", "beside"].map(|name| folder.path().join(name));
    std::fs::write(&zip, zip_of([("deep/a", "text")]).unwrap()).unwrap();
    std::fs::write(&beside, "private").unwrap();
    let file = Location::at(&zip.join("deep/a"));
    assert_eq!((file.read_text().unwrap().as_str(), file.path()), ("text", zip.join("deep/a")));
    assert!(matches!(file.join("b").read(), Err(ReadError::Missing)));
    for way in ["../../beside", r"..\..\beside", beside.to_str().unwrap()] {
        assert!(matches!(file.join(way).read(), Err(ReadError::OutsideZip)), "{way}");
        assert!(Location::at(&file.join(way).path()).read().is_err(), "{way}");
    }
}
