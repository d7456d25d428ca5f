//! The theme that a Linux desktop asks for, which winit does not tell.

use std::process::{Command, Stdio};

use crate::view::theme::Theme;

/// Asks the desktop's settings portal through dbus-send, to keep a D-Bus library out of the
/// program.
pub fn theme() -> Option<Theme> {
    // With no bus named, dbus-send would start one.
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let reply = Command::new("dbus-send")
        .args([
            "--print-reply=literal",
            "--reply-timeout=100",
            "--dest=org.freedesktop.portal.Desktop",
        ])
        .args(["/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings.ReadAll"])
        .arg("array:string:org.freedesktop.appearance")
        .stderr(Stdio::null())
        .output();
    Some(theme_in(&String::from_utf8_lossy(&reply.ok()?.stdout)))
}

fn theme_in(reply: &str) -> Theme {
    let words: Vec<_> = reply.split_whitespace().collect();
    let is_one = |key| words.windows(4).any(|entry| entry == [key, "variant", "uint32", "1"]);
    match (is_one("contrast"), is_one("color-scheme")) {
        (true, _) => Theme::HighContrast,
        (_, true) => Theme::Dark,
        _ => Theme::Light,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_comes_before_the_colour_scheme() {
        let reply = |scheme, contrast| {
            format!(
                "dict entry(\n color-scheme  variant  uint32 {scheme}\n) dict entry(\n contrast  variant  uint32 {contrast}\n)"
            )
        };
        let themes = [(0, 0), (2, 0), (1, 0), (1, 1)]
            .map(|(scheme, contrast)| theme_in(&reply(scheme, contrast)));
        assert_eq!(themes, [Theme::Light, Theme::Light, Theme::Dark, Theme::HighContrast]);
    }
}
