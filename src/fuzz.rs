//! A seeded mutation loop for the tests of every reader.
//!
//! It runs a few cases by default. `DOUBLE_AXEL_FUZZ_SECONDS=600 cargo test --lib mutated -- --nocapture` runs on.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fastrand::Rng;

const NUMBERS: &str = "0 1 2 3 5 8 16 17 45 90 -1 -16 0.5 0.001 1e-30 255 300 4096 8192 65536 99999 1e9 -1e9 \
    2147483647 2147483653 3758096386 4294967295 9223372036854775807 18446744073709551616 1e39 NaN inf -0";
const ODD_TEXT: [&str; 10] = ["", " ", "\0", "\r", "\n", "\u{feff}", "é", "İ", "\u{1f3b5}", "&#10;"];
/// Accepted cases that are kept to be mutated further.
const SURVIVORS: usize = 64;
const LONGEST_SURVIVOR: usize = 20_000;
const MOST_FAILURES: usize = 20;

/// Gives `accepts` mutations of `samples`, with `words` mixed in. It must not panic, and must both accept
/// and refuse a fair share, or the mutations are not reaching far.
pub fn mutations(samples: &[String], words: &[&str], cases: u64, accepts: impl FnMut(&[u8]) -> bool) {
    let in_samples = samples.iter().flat_map(|text| text.split(|it: char| !is_in_word(it)));
    let mut words: Vec<_> =
        in_samples.filter(|it| it.starts_with(char::is_alphabetic)).chain(words.to_vec()).collect();
    words.sort_unstable();
    words.dedup();
    let (mutator, bytes) = (Mutator { samples, words }, samples.iter().map(|text| text.clone().into()));
    run(&Vec::from_iter(bytes), cases, |text, random| mutator.mutate(text, random), accepts);
}

/// As [`mutations`], for files that are not text.
pub fn binary_mutations(samples: &[Vec<u8>], cases: u64, accepts: impl FnMut(&[u8]) -> bool) {
    run(samples, cases, mutate_bytes, accepts);
}

fn run(
    samples: &[Vec<u8>],
    cases: u64,
    mutate: impl Fn(&mut Vec<u8>, &mut Rng),
    mut accepts: impl FnMut(&[u8]) -> bool,
) {
    let seconds =
        std::env::var("DOUBLE_AXEL_FUZZ_SECONDS").map_or(0, |it| it.parse().expect("whole seconds"));
    let (mut random, mut pool) = (Rng::with_seed(1), samples.to_vec());
    assert!(pool.iter().all(|sample| accepts(sample)), "a sample is refused");
    let (start, mut tried, mut accepted, mut failures) = (Instant::now(), 0, 0, 0);
    while failures < MOST_FAILURES && (tried < cases || start.elapsed() < Duration::from_secs(seconds)) {
        let parents = if random.u8(..4) == 0 { samples.len() } else { pool.len() };
        let mut text = pool[random.usize(..parents)].clone();
        (0..random.u8(1..4)).for_each(|_| mutate(&mut text, &mut random));
        tried += 1;
        match catch_unwind(AssertUnwindSafe(|| accepts(&text))) {
            Ok(true) if text.len() <= LONGEST_SURVIVOR => {
                accepted += 1;
                if pool.len() == samples.len() + SURVIVORS {
                    pool.swap_remove(random.usize(samples.len()..pool.len()));
                }
                pool.push(text);
            }
            Ok(was_accepted) => accepted += u64::from(was_accepted),
            Err(_) => {
                failures += 1;
                eprintln!("case {tried} was:\n{}", String::from_utf8_lossy(&text));
            }
        }
    }
    println!("{tried} cases, {accepted} accepted, in {:.0?}", start.elapsed());
    assert_eq!(failures, 0);
    assert!((tried / 20..tried - tried / 20).contains(&accepted), "{accepted} of {tried} were accepted");
}

/// Most keep the length, so that offsets still lead somewhere.
fn mutate_bytes(bytes: &mut Vec<u8>, random: &mut Rng) {
    let Some(at) = random.choice(0..bytes.len()) else { return };
    let span = at..(at + random.choice([1, 2, 4, 8]).unwrap()).min(bytes.len());
    match random.u8(..16) {
        0 => bytes.truncate(at),
        1 => _ = bytes.drain(span),
        2 => bytes.insert(at, random.u8(..)),
        3..=5 => bytes[span].fill(random.choice([0, 0xff]).unwrap()),
        6 => {
            let from = random.usize(..=bytes.len() - span.len());
            bytes.copy_within(from..from + span.len(), at);
        }
        7..=9 => bytes[at] = random.u8(..),
        _ => bytes[at] ^= 1 << random.u8(..8),
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.' | '-')
}

struct Mutator<'a> {
    samples: &'a [String],
    words: Vec<&'a str>,
}

impl Mutator<'_> {
    fn mutate(&self, text: &mut Vec<u8>, random: &mut Rng) {
        let at = random.usize(..=text.len());
        let (range, new): (_, Vec<u8>) = match random.u8(..20) {
            0 => (at..(at + 1).min(text.len()), vec![random.u8(..)]),
            1 => (at..(at + random.usize(..40)).min(text.len()), Vec::new()),
            2 => (at..at, random.choice(ODD_TEXT).unwrap().into()),
            3 | 4 => (part(text, at), Vec::new()),
            5 => (part(text, at), text[part(text, at)].repeat(2)),
            6 | 7 => {
                let donor = random.choice(self.samples).unwrap().as_bytes();
                let start = part(text, at).start;
                (start..start, donor[part(donor, random.usize(..donor.len()))].into())
            }
            8..=10 => (
                word(text, at, u8::is_ascii_alphabetic),
                random.choice(&self.words).unwrap().as_bytes().into(),
            ),
            11..=13 => (word(text, at, u8::is_ascii_digit), random.u8(..64).to_string().into()),
            _ => {
                let numbers: Vec<_> = NUMBERS.split(' ').collect();
                (word(text, at, u8::is_ascii_digit), random.choice(numbers).unwrap().into())
            }
        };
        text.splice(range, new);
    }
}

/// The first whole word or number from `at` that begins as wanted.
fn word(text: &[u8], at: usize, begins: fn(&u8) -> bool) -> Range<usize> {
    let is_start = |at: &usize| begins(&text[*at]) && (*at == 0 || !text[at - 1].is_ascii_alphanumeric());
    let start = (at..text.len()).find(is_start).unwrap_or(text.len());
    start..start + text[start..].iter().take_while(|byte| is_in_word(char::from(**byte))).count()
}

/// The first whole XML element, JSON object or line from `at`.
fn part(text: &[u8], at: usize) -> Range<usize> {
    let find = |from: usize, wanted: &dyn Fn(usize) -> bool| (from..text.len()).find(|at| wanted(*at));
    let starts_line = |at: usize| at == 0 || text[at - 1] == b'\n';
    if !matches!(text.first(), Some(b'<' | b'{')) {
        let start = find(at, &starts_line).unwrap_or(text.len());
        return start..find(start + 1, &starts_line).unwrap_or(text.len());
    }
    let nesting = |at: usize| match text[at..] {
        [b'<', b'/', ..] | [b'/', b'>', ..] | [b'}', ..] => -1,
        [b'<' | b'{', ..] => 1,
        _ => 0,
    };
    let start = find(at, &|at| nesting(at) == 1).unwrap_or(text.len());
    let mut depth = 0;
    let closing = (start..text.len()).find(|at| {
        depth += nesting(*at);
        depth == 0
    });
    let last = closing.and_then(|from| find(from, &|at| matches!(text[at], b'>' | b'}')));
    start..last.map_or(start, |last| last + 1 + usize::from(text.get(last + 1) == Some(&b',')))
}
