//! A seeded mutation loop for the tests of every reader.
//!
//! It runs a few cases by default. `DOUBLE_AXEL_FUZZ_SECONDS=600 cargo test --lib mutated -- --nocapture` runs on.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fastrand::Rng;

const NUMBERS: &str = "0 1 2 3 5 8 16 17 45 90 -1 -16 0.5 0.001 1e-30 255 300 4096 8192 65536 99999 1e9 -1e9 \
    2147483647 2147483653 3758096386 4294967295 9223372036854775807 18446744073709551616 1e39 NaN inf -0";
const ODD_TEXT: [&str; 10] = ["", " ", "\0", "\r", "\n", "\u{feff}", "é", "İ", "\u{1f3b5}", "&#10;"];
/// In place of what is in quotes.
const ODD_VALUES: [&str; 10] =
    ["\"\"", "\" \"", "\"..\"", "\"{\"", "[]", "[[]]", "{}", "true", "-1", "[\"a\", 1, { a = 1 }]"];
/// Accepted cases that are kept to be mutated further, of each file.
const SURVIVORS: usize = 64;
const LONGEST_SURVIVOR: usize = 20_000;
const MOST_FAILURES: usize = 20;

/// Gives `accepts` mutations of `samples`, with `words` mixed in. It must not panic, and must both accept
/// and refuse a fair share, or the mutations are not reaching far.
pub fn mutations(samples: &[String], words: &[&str], cases: u64, mut accepts: impl FnMut(&[u8]) -> bool) {
    let files = Vec::from_iter(samples.iter().map(|text| ("text", text.clone())));
    file_mutations(&files, words, cases, |_, text| accepts(text));
}

/// As [`mutations`], for files of several kinds. Each has a name, which the samples of one kind share.
pub fn file_mutations(
    samples: &[(&str, String)],
    words: &[&str],
    cases: u64,
    accepts: impl FnMut(&str, &[u8]) -> bool,
) {
    let mut mutators = BTreeMap::<&str, Mutator>::new();
    for (name, text) in samples {
        mutators.entry(name).or_default().learn(text, words);
    }
    let bytes = Vec::from_iter(samples.iter().map(|(name, text)| (*name, text.as_bytes())));
    run(&bytes, cases, |name, text, random| mutators[name].mutate(text, random), accepts);
}

/// As [`mutations`], for files that are not text.
pub fn binary_mutations(samples: &[Vec<u8>], cases: u64, mut accepts: impl FnMut(&[u8]) -> bool) {
    let files = Vec::from_iter(samples.iter().map(|bytes| ("bytes", &bytes[..])));
    run(&files, cases, |_, bytes, random| mutate_bytes(bytes, random), |_, bytes| accepts(bytes));
}

#[derive(Default)]
struct Tally {
    tried: u64,
    accepted: u64,
    slowest: Duration,
    survivors: Vec<Vec<u8>>,
}

fn run(
    samples: &[(&str, &[u8])],
    cases: u64,
    mutate: impl Fn(&str, &mut Vec<u8>, &mut Rng),
    mut accepts: impl FnMut(&str, &[u8]) -> bool,
) {
    let seconds =
        std::env::var("DOUBLE_AXEL_FUZZ_SECONDS").map_or(0, |it| it.parse().expect("whole seconds"));
    for (name, sample) in samples {
        assert!(accepts(name, sample), "a sample of {name} is refused");
    }
    let (mut random, mut tallies) = (Rng::with_seed(1), BTreeMap::<&str, Tally>::new());
    let (start, mut tried, mut failures) = (Instant::now(), 0, 0);
    while failures < MOST_FAILURES && (tried < cases || start.elapsed() < Duration::from_secs(seconds)) {
        let (name, sample) = samples[random.usize(..samples.len())];
        let tally = tallies.entry(name).or_default();
        let survivor = random.choice(&tally.survivors).filter(|_| random.u8(..4) > 0);
        let mut text = survivor.map_or(sample, Vec::as_slice).to_vec();
        (0..random.u8(1..4)).for_each(|_| mutate(name, &mut text, &mut random));
        let began = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| accepts(name, &text)));
        (tried, tally.tried, tally.slowest) =
            (tried + 1, tally.tried + 1, tally.slowest.max(began.elapsed()));
        tally.accepted += u64::from(matches!(outcome, Ok(true)));
        match outcome {
            Ok(true) if text.len() <= LONGEST_SURVIVOR => {
                if tally.survivors.len() == SURVIVORS {
                    tally.survivors.swap_remove(random.usize(..SURVIVORS));
                }
                tally.survivors.push(text);
            }
            Ok(_) => {}
            Err(_) => {
                failures += 1;
                eprintln!("case {tried}, of {name}, was:\n{}", String::from_utf8_lossy(&text));
            }
        }
    }
    for (name, Tally { tried, accepted, slowest, .. }) in &tallies {
        println!("{name}: {tried} cases, {accepted} accepted, the slowest in {slowest:.0?}");
    }
    let accepted = tallies.values().map(|tally| tally.accepted).sum();
    println!("{tried} cases, {accepted} accepted, in {:.1?}", start.elapsed());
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

#[derive(Default)]
struct Mutator<'a> {
    samples: Vec<&'a str>,
    words: Vec<&'a str>,
}

impl<'a> Mutator<'a> {
    fn learn(&mut self, sample: &'a str, words: &[&'a str]) {
        let own = sample.split(|it| !is_in_word(it)).filter(|it| it.starts_with(char::is_alphabetic));
        self.words.extend(own.chain(words.iter().copied()));
        self.words.sort_unstable();
        self.words.dedup();
        self.samples.push(sample);
    }

    fn mutate(&self, text: &mut Vec<u8>, random: &mut Rng) {
        let at = random.usize(..=text.len());
        let (range, new): (_, Vec<u8>) = match random.u8(..21) {
            0 => (at..(at + 1).min(text.len()), vec![random.u8(..)]),
            1 => (at..(at + random.usize(..40)).min(text.len()), Vec::new()),
            2 => (at..at, random.choice(ODD_TEXT).unwrap().into()),
            3 | 4 => (part(text, at), Vec::new()),
            5 => (part(text, at), text[part(text, at)].repeat(2)),
            6 | 7 => {
                let donor = random.choice(&self.samples).unwrap().as_bytes();
                let start = part(text, at).start;
                (start..start, donor[part(donor, random.usize(..donor.len()))].into())
            }
            8..=10 => (
                word(text, at, u8::is_ascii_alphabetic),
                random.choice(&self.words).unwrap().as_bytes().into(),
            ),
            11..=13 => (word(text, at, u8::is_ascii_digit), random.u8(..64).to_string().into()),
            14 => (in_quotes(text, at), random.choice(ODD_VALUES).unwrap().into()),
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

/// The first text in double quotes that ends after `at`, with its quotes.
fn in_quotes(text: &[u8], at: usize) -> Range<usize> {
    let quotes = Vec::from_iter((0..text.len()).filter(|at| text[*at] == b'"'));
    quotes.chunks_exact(2).find(|pair| pair[1] >= at).map_or(at..at, |pair| pair[0]..pair[1] + 1)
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
