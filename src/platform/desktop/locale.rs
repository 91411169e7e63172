//! The languages that the system is set to.

/// As tags, the most wanted first.
pub fn preferred() -> Vec<String> {
    sys_locale::get_locales().collect()
}
