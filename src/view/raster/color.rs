//! Colours in sRGB.

/// A colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Alpha, red, green, blue.
    channels: [u8; 4],
}

impl Color {
    pub const WHITE: Self = Self::rgb(0xFF_FF_FF);
    pub const BLACK: Self = Self::rgb(0);

    /// The opaque colour 0xRRGGBB.
    pub const fn rgb(hex: u32) -> Self {
        Self { channels: (hex | 0xFF00_0000).to_be_bytes() }
    }

    /// Multiplies the alpha by `opacity`, from 0 to 1.
    pub fn alpha(mut self, opacity: f32) -> Self {
        self.channels[0] = (f32::from(self.channels[0]) * opacity.clamp(0.0, 1.0) + 0.5) as u8;
        self
    }

    pub fn is_opaque(self) -> bool {
        self.channels[0] == u8::MAX
    }

    /// This colour at `t` = 0, and `other` at 1.
    pub fn mix(mut self, other: Self, t: f32) -> Self {
        for (channel, target) in self.channels.iter_mut().zip(other.channels) {
            let start = f32::from(*channel);
            *channel = (start + (f32::from(target) - start) * t.clamp(0.0, 1.0) + 0.5) as u8;
        }
        self
    }

    /// The WCAG contrast ratio, from 1 to 21. Alpha is ignored.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [_, red, green, blue] = self.channels.map(|channel| {
            let value = f32::from(channel) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// As a canvas stores it.
    pub(super) fn premultiplied(self) -> u32 {
        let [alpha, red, green, blue] = self.channels;
        let scale = |channel| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8;
        u32::from_be_bytes([alpha, scale(red), scale(green), scale(blue)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_known_ratios() {
        assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 0.01);
        assert!((Color::WHITE.contrast(Color::rgb(0x767676)) - 4.54).abs() < 0.01);
    }

    #[test]
    fn mixes_and_fades() {
        assert_eq!(Color::rgb(0x00FF40).mix(Color::rgb(0x800040), 0.25), Color::rgb(0x20BF40));
        assert_eq!(Color::rgb(0xFF8000).alpha(0.5).alpha(0.5).premultiplied(), 0x4040_2000);
    }
}
