//! Every file of the game's is in the executable here.

pub fn have_arrived(_prefix: &str) -> bool {
    true
}

pub fn get(_name: &str) -> Option<Vec<u8>> {
    None
}
