use std::io::Write;

use anstyle::Style;

use super::Failure;
use crate::model::{Kind, Setting, Setup, allowed_values};
use crate::view::phrases;
use crate::words::Message;

pub fn run(output: &mut impl Write) -> Result<(), Failure> {
    const INDENT: usize = 13;
    let bold = Style::new().bold();
    for &kind in Kind::ALL {
        let (name, tagline) = (phrases::name(kind), Message::of("tagline", kind));
        writeln!(output, "{bold}{kind:INDENT$}{name}.{bold:#} {tagline}")?;
        writeln!(output, "{:INDENT$}{:20} {}", "", "moves", Message::of("notation", kind))?;
        let defaults = Setup::from(kind).to_string();
        for (setting, default) in kind.spec().settings().zip(defaults.split(' ').skip(1)) {
            write!(output, "{:INDENT$}{default:20} {}", "", allowed_values(kind, setting))?;
            if let (Setting::Size, Some(sizes)) = (setting, kind.spec().sizes) {
                let [small, usual, large] = sizes.offered;
                write!(output, " (offered: {small}, {usual}, {large})")?;
            }
            writeln!(output)?;
        }
        writeln!(output)?;
    }
    Ok(writeln!(output, "Options are shown with their defaults. Try: kavics console go size=5")?)
}
