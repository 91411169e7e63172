//! Where LiveSplit's server listens. Set in the settings file alone, since a menu cannot take typing.

use toml::Value;

use super::settings::unquoted;
use crate::text::{Notice, notice};

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    pub host: String,
    pub port: u16,
}

impl Default for Server {
    fn default() -> Self {
        Self { host: "127.0.0.1".into(), port: 16834 }
    }
}

impl Server {
    pub(super) const KEYS: [&str; 2] = ["livesplit_host", "livesplit_port"];

    /// `key` is one of [`Self::KEYS`].
    pub(super) fn take(&mut self, key: &str, value: &Value) -> Result<(), Notice> {
        let text = unquoted(value).trim().to_owned();
        let refusal = |words| notice!(words, key = key, value = value.to_string());
        if key == Self::KEYS[0] {
            let is_name =
                !text.is_empty() && text.chars().all(|it| it.is_alphanumeric() || ".-_".contains(it));
            if !is_name && text.parse::<std::net::IpAddr>().is_err() {
                return Err(refusal("settings-wrong-host"));
            }
            self.host = text;
        } else {
            let port = text.parse().ok().filter(|port| *port > 0);
            self.port = port.ok_or_else(|| refusal("settings-wrong-port"))?;
        }
        Ok(())
    }

    pub(super) fn write(&self) -> String {
        let [host, port] = Self::KEYS;
        format!("\n[server]\n{host} = {}\n{port} = {}\n", Value::from(self.host.as_str()), self.port)
    }
}
