//! `inspect`: what a map file holds.

use std::io::{self, Write};
use std::path::PathBuf;

use super::inputs::map_location;
use super::{Failure, Outcome};
use crate::level::{self, Summary};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, XML or JSON, or a built-in level
    map: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let summary = level::inspect(&map_location(&arguments.map))?;
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&summary).map_err(Failure::new)?)?;
    } else {
        write_table(&summary, out)?;
    }
    Ok(true)
}

fn write_table(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    let Summary { orientation, width, height, tilewidth, tileheight, .. } = summary;
    let infinite = if summary.infinite { ", infinite" } else { "" };
    writeln!(out, "map          {orientation}{infinite}, {width} x {height} tiles")?;
    writeln!(out, "tile size    {tilewidth} x {tileheight} pixels")?;
    writeln!(out, "tile layers  {}", summary.tile_layers)?;
    writeln!(out, "tiles        {} ({} flipped)", summary.tiles, summary.flipped)?;
    writeln!(out, "objects      {}", summary.objects)?;
    for tileset in &summary.tilesets {
        writeln!(out, "tileset      {tileset:?}")?;
    }
    for layer in &summary.layers {
        let hidden = if layer.visible { "" } else { ", hidden" };
        writeln!(out, "layer        {:?} ({}: {}{hidden})", layer.name, layer.kind, layer.count)?;
    }
    Ok(())
}
