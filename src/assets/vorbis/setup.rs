//! Looks over a setup header for what would make the decoder panic or use up the memory.
//!
//! It walks the fields of section 4.2.4 of the Vorbis I specification, as far as the residues. The decoder
//! itself checks the rest.

/// Over all codebooks, the entries times the dimensions. libvorbis uses under a tenth of this.
const MOST_VALUES: u32 = 1 << 20;
/// Before the codebooks: the packet's type, and `vorbis`.
const MARK_BITS: u32 = 56;

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// Lowest first, and at most 32.
    fn take(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, place| {
            let bit = (self.bytes.get(self.at / 8)? >> (self.at % 8)) & 1;
            self.at += 1;
            Some(value | u32::from(bit) << place)
        })
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.take(1)? == 1)
    }

    fn skip(&mut self, count: u32) {
        self.at += count as usize;
    }
}

pub fn is_safe(header: &[u8]) -> bool {
    walk(&mut Bits { bytes: header, at: 0 }).is_some()
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn walk(bits: &mut Bits) -> Option<()> {
    bits.skip(MARK_BITS);
    let mut values_left = MOST_VALUES;
    (0..=bits.take(8)?).try_for_each(|_| codebook(bits, &mut values_left))?;
    let time_transforms = bits.take(6)? + 1;
    bits.skip(time_transforms * 16);
    (0..=bits.take(6)?).try_for_each(|_| floor(bits))?;
    (0..=bits.take(6)?).try_for_each(|_| residue(bits))
}

fn codebook(bits: &mut Bits, values_left: &mut u32) -> Option<()> {
    bits.skip(24);
    let (dimensions, entries) = (bits.take(16)?, bits.take(24)?);
    *values_left = values_left.checked_sub(dimensions.checked_mul(entries)?)?;
    require(dimensions > 0 && used_entries(bits, entries)? > 0)?;
    let values = match bits.take(4)? {
        0 => return Some(()),
        1 => (1_u32..)
            .take_while(|root| root.checked_pow(dimensions).is_some_and(|it| it <= entries))
            .last()?,
        _ => entries * dimensions,
    };
    bits.skip(64);
    let value_bits = bits.take(4)? + 1;
    bits.skip(1 + values * value_bits);
    Some(())
}

/// Passes the lengths of a codebook's words.
fn used_entries(bits: &mut Bits, entries: u32) -> Option<u32> {
    if bits.flag()? {
        let (mut length, mut left) = (bits.take(5)? + 1, entries);
        while left > 0 {
            require(length <= 32)?;
            left = left.checked_sub(bits.take(left.ilog2() + 1)?)?;
            length += 1;
        }
        return Some(entries);
    }
    let is_sparse = bits.flag()?;
    (0..entries).try_fold(0, |used, _| {
        let is_used = u32::from(!is_sparse || bits.flag()?);
        bits.skip(is_used * 5);
        Some(used + is_used)
    })
}

/// Only type 1. Type 0 is from before Vorbis 1.0, and the decoder does not check it.
fn floor(bits: &mut Bits) -> Option<()> {
    require(bits.take(16)? == 1)?;
    let partitions = (0..bits.take(5)?).map(|_| bits.take(4)).collect::<Option<Vec<_>>>()?;
    let mut dimensions = Vec::new();
    for _ in 0..partitions.iter().max().map_or(0, |class| class + 1) {
        dimensions.push(bits.take(3)? + 1);
        let subclasses = bits.take(2)?;
        bits.skip(8 * (u32::from(subclasses > 0) + (1 << subclasses)));
    }
    bits.skip(2);
    let range_bits = bits.take(4)?;
    partitions.iter().for_each(|class| bits.skip(range_bits * dimensions[*class as usize]));
    Some(())
}

fn residue(bits: &mut Bits) -> Option<()> {
    bits.skip(16 + 3 * 24);
    let classifications = bits.take(6)? + 1;
    bits.skip(8);
    let mut books = 0;
    for _ in 0..classifications {
        let passes = bits.take(3)? | if bits.flag()? { bits.take(5)? << 3 } else { 0 };
        // The decoder reads no book for the eighth pass, and then uses one.
        require(passes < 1 << 7)?;
        books += passes.count_ones();
    }
    bits.skip(books * 8);
    Some(())
}
