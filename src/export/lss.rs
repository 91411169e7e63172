//! A record as a LiveSplit splits file. All its times are game time.

use crate::assets::escape_markup;
use crate::platform::files;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::store::{Record, Store};
use crate::text::text;

/// As `00:01:02.3500000`: LiveSplit counts in tenths of a microsecond.
pub fn livesplit_time(ticks: u32) -> String {
    let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let fraction = (part * 10_000_000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    format!("{:02}:{:02}:{:02}.{fraction:07}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub fn lss(record: &Record) -> String {
    let time = |ticks: Option<u32>| {
        ticks.map(|ticks| format!("<GameTime>{}</GameTime>", livesplit_time(ticks))).unwrap_or_default()
    };
    let (mut segments, mut from) = (String::new(), 0);
    for stop in record.route() {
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
      <SegmentHistory />
    </Segment>
"#
        );
        from = stop;
    }
    let (title, attempts) = (escape_markup(&record.title), record.attempts);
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
  <AttemptHistory />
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
            ..Record::default()
        };
        assert_eq!(lss(&record), include_str!("../../tests/fixtures/export.lss"));
        assert_eq!(record.sum_of_best(), Some(359));
    }
}
