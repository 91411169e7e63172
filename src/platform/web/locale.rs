//! The languages that the browser is set to.

use super::script::da_languages;

/// As tags, the most wanted first.
pub fn preferred() -> Vec<String> {
    da_languages().text().unwrap_or_default().split(',').map(String::from).collect()
}
