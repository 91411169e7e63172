//! The functions that the page's script gives the game, and how text crosses over.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Copies out the bytes whose length the last call gave.
    fn da_take(out: *mut u8);

    pub safe fn da_milliseconds() -> f64;
    pub safe fn da_pad_buttons() -> u32;
    pub safe fn da_pad_axis(axis: u32) -> f32;
    pub safe fn da_pads() -> u32;
    pub safe fn da_has_thumbs() -> bool;
    pub safe fn da_rumble(strength: f32);
    pub safe fn da_set_fullscreen(is_on: bool);
    pub safe fn da_is_fullscreen() -> bool;
    pub safe fn da_ask_for_file();
    pub safe fn da_languages() -> Length;
    pub safe fn da_next_dropped() -> Length;

    // These only read the memory that they are given, which a `Slice` has borrowed.
    pub safe fn da_read(path: &Slice) -> Length;
    pub safe fn da_read_part(path: &Slice, start: u32, end: u32) -> Length;
    /// Negative if there is no such file.
    pub safe fn da_size(path: &Slice) -> i32;
    pub safe fn da_copy(from: &Slice, to: &Slice) -> bool;
    pub safe fn da_write(path: &Slice, text: &Slice) -> Length;
    pub safe fn da_remove(path: &Slice);
    pub safe fn da_paths(prefix: &Slice) -> Length;
    pub safe fn da_have_arrived(prefix: &Slice) -> bool;
    pub safe fn da_downloaded(name: &Slice) -> Length;
    pub safe fn da_offer_file(name: &Slice, bytes: &Slice);
    pub safe fn da_copy_link(fragment: &Slice);
    pub safe fn da_caption(parts: &Slice);
    pub safe fn da_crashed(cause: &Slice);
}

#[repr(C)]
pub struct Slice<'a> {
    start: *const u8,
    length: usize,
    bytes: std::marker::PhantomData<&'a [u8]>,
}

pub fn slice(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Slice<'_> {
    Slice { start: bytes.as_ref().as_ptr(), length: bytes.as_ref().len(), bytes: std::marker::PhantomData }
}

/// Of the bytes that the script holds ready, or negative for none. They must be taken before the next call.
#[repr(transparent)]
pub struct Length(i32);

impl Length {
    pub fn bytes(self) -> Option<Vec<u8>> {
        let mut bytes = vec![0; usize::try_from(self.0).ok()?];
        // SAFETY: the script writes as many bytes as it said that it had.
        unsafe { da_take(bytes.as_mut_ptr()) };
        Some(bytes)
    }

    pub fn text(self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }
}
