//! A record as a LiveSplit splits file. Its splits are in game time.

use crate::assets::escape_markup;
use crate::platform::files;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::store::{PastAttempt, Record, Store};
use crate::text::text;

/// As `00:01:02.3500000`: LiveSplit counts in tenths of a microsecond.
pub fn livesplit_time(ticks: u32) -> String {
    in_parts(ticks, TICKS_PER_SECOND)
}

fn in_parts(parts: u32, in_a_second: u32) -> String {
    let (seconds, in_a_second) = (parts / in_a_second, u64::from(in_a_second));
    let fraction = (u64::from(parts) % in_a_second * 10_000_000 + in_a_second / 2) / in_a_second;
    format!("{:02}:{:02}:{:02}.{fraction:07}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn time(ticks: Option<u32>) -> String {
    ticks.map(|ticks| format!("<GameTime>{}</GameTime>", livesplit_time(ticks))).unwrap_or_default()
}

/// An element with a line for each child.
fn list(name: &str, indent: &str, children: &[String]) -> String {
    let lines = String::from_iter(children.iter().map(|child| format!("{indent}  {child}\n")));
    if lines.is_empty() { format!("<{name} />") } else { format!("<{name}>\n{lines}{indent}</{name}>") }
}

/// One that was given up has no time.
fn attempt(PastAttempt { number, splits, real_milliseconds }: &PastAttempt, record: &Record) -> String {
    let Some(finish) = splits.last().filter(|last| last.stop == record.stops.len()) else {
        return format!(r#"<Attempt id="{number}" />"#);
    };
    let real = real_milliseconds.map(|time| format!("<RealTime>{}</RealTime>", in_parts(time, 1000)));
    format!(r#"<Attempt id="{number}">{}{}</Attempt>"#, real.unwrap_or_default(), time(Some(finish.ticks)))
}

/// For each segment of the route, the attempts that got past it. One that is left out has no time, and the next
/// has that of both.
fn segment_histories(record: &Record) -> Vec<Vec<String>> {
    let mut histories = vec![Vec::new(); record.stops.len()];
    for PastAttempt { number, splits, .. } in &record.history {
        let mut before = 0;
        for (history, ticks) in histories.iter_mut().zip(record.along_route(splits.iter().copied())) {
            history.push(match ticks.map(|ticks| ticks - std::mem::replace(&mut before, ticks)) {
                None => format!(r#"<Time id="{number}" />"#),
                ticks => format!(r#"<Time id="{number}">{}</Time>"#, time(ticks)),
            });
        }
    }
    histories
}

pub fn lss(record: &Record) -> String {
    let (mut segments, mut from) = (String::new(), 0);
    for (stop, history) in record.route().into_iter().zip(segment_histories(record)) {
        let history = list("SegmentHistory", "      ", &history);
        let (name, best, gold) = (
            escape_markup(&record.stops[stop - 1]),
            time(record.best_at(stop)),
            time(record.gold(from, stop)),
        );
        segments += &format!(
            r#"    <Segment>
      <Name>{name}</Name>
      <Icon />
      <SplitTimes><SplitTime name="Personal Best">{best}</SplitTime></SplitTimes>
      <BestSegmentTime>{gold}</BestSegmentTime>
      {history}
    </Segment>
"#
        );
        from = stop;
    }
    let (title, attempts) = (escape_markup(&record.title), record.attempts);
    let history =
        list("AttemptHistory", "  ", &Vec::from_iter(record.history.iter().map(|it| attempt(it, record))));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<Run version="1.7.0">
  <GameIcon />
  <GameName>Double Axel</GameName>
  <CategoryName>{title}</CategoryName>
  <Metadata>
    <Run id="" />
    <Platform usesEmulator="False" />
    <Region />
    <Variables />
  </Metadata>
  <Offset>00:00:00</Offset>
  <AttemptCount>{attempts}</AttemptCount>
  {history}
  <Segments>
{segments}  </Segments>
  <AutoSplitterSettings />
</Run>
"#
    )
}

/// Writes a file for each personal best, and says what came of it.
pub fn export_splits(store: &Store) -> String {
    let (folder, mut count) = (store.folders.splits(), 0);
    for (key, record) in store.records.iter().filter(|(_, record)| record.has_best_of_its_own()) {
        let name = format!("{:.40} {key}", record.title).to_lowercase();
        let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let path = folder.join(words.collect::<Vec<_>>().join("-") + ".lss");
        let written =
            files::make_folder(&folder).and_then(|()| files::write_atomically(&path, lss(record).as_bytes()));
        if let Err(error) = written {
            return text!("splits-unwritable", file = path.display().to_string(), cause = error.to_string());
        }
        count += 1;
    }
    text!("splits-exported", count = count, folder = folder.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Segment, Split};

    #[test]
    fn the_export_is_the_file_that_livesplit_core_is_tested_on() {
        let record = Record {
            title: "</CategoryName> & \"Tom's\" <b>雪\0]]> (assisted)".into(),
            stops: ["<One>", "Two & a half", "Exit"].map(String::from).into(),
            attempts: 7,
            best: vec![Split { stop: 1, ticks: 61 }, Split { stop: 3, ticks: 216_001 }],
            golds: [(0, 1, 59), (1, 3, 215_940), (1, 2, 100), (2, 3, 200)]
                .map(|(from, to, ticks)| Segment { from, to, ticks })
                .into(),
            history: ["4: 1=59 2=159", "5:", "6: 1=61 3=216001 real=3600250", "7: 2=170 1=300"]
                .map(|line| line.to_owned().try_into().unwrap())
                .into(),
            ..Record::default()
        };
        assert_eq!(lss(&record), include_str!("../../tests/fixtures/export.lss"));
        assert_eq!(record.sum_of_best(), Some(359));
    }
}
