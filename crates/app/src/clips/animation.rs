//! Writes an animated GIF. All frames share one palette, and each holds only the pixels that have changed.

use std::collections::BTreeMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The palette index of a pixel that has not changed since the frame before.
const UNCHANGED: u8 = u8::MAX;
/// The palette is trained on one pixel in this many, and on one pixel of each rough colour.
const SAMPLE_STRIDE: usize = 331;
const IN_MEMORY: &str = "it is written to memory, at one size";

/// Packs the top `bits` bits of a pixel's red, green and blue into one number.
fn colour_key(pixel: &[u8], bits: u8) -> usize {
    pixel[..3].iter().fold(0, |colour_key, part| colour_key << bits | usize::from(part >> (8 - bits)))
}

/// Picks the pixels of `rgba` that the palette is trained on. Rare colours are picked too: sampled by area alone, the
/// palette would be all floor, and no shot would keep its colour.
pub fn samples(rgba: &[u8]) -> Vec<u8> {
    let pixels = rgba.chunks_exact(4);
    let mut one_of_each = BTreeMap::new();
    pixels.clone().step_by(3).for_each(|pixel| _ = one_of_each.insert(colour_key(pixel, 4), pixel));
    pixels.step_by(SAMPLE_STRIDE).chain(one_of_each.into_values()).flatten().copied().collect()
}

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    /// How long each frame is shown, in hundredths of a second.
    delay: u16,
    palette: NeuQuant,
    /// A cache of the nearest palette index to each colour, at six bits a channel.
    nearest: Vec<Option<u8>>,
    /// The palette index of each pixel, as of the last frame.
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(size: [u16; 2], frames_per_second: u16, samples: &[u8]) -> Self {
        let palette = NeuQuant::new(1, UNCHANGED.into(), samples);
        let mut encoder =
            Encoder::new(Vec::new(), size[0], size[1], &palette.color_map_rgb()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            size,
            delay: 100 / frames_per_second,
            palette,
            nearest: vec![None; 1 << 18],
            shown: vec![UNCHANGED; usize::from(size[0]) * usize::from(size[1])],
        }
    }

    pub fn add(&mut self, rgba: &[u8]) {
        let change = |(pixel, shown): (&[u8], &mut u8)| {
            let colour =
                *self.nearest[colour_key(pixel, 6)].get_or_insert_with(|| self.palette.index_of(pixel) as u8);
            if std::mem::replace(shown, colour) == colour { UNCHANGED } else { colour }
        };
        let frame = Frame {
            width: self.size[0],
            height: self.size[1],
            delay: self.delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: rgba.chunks_exact(4).zip(&mut self.shown).map(change).collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_bright_shot_keeps_its_colour_and_a_still_floor_is_written_once() {
        const GREEN: [u8; 4] = [77, 255, 154, 255];
        let picture = |shot_at: usize| -> Vec<u8> {
            let floor = |index: usize| [20 + (index % 31) as u8, 20 + (index % 17) as u8, 60, 255];
            (0..40_000).flat_map(|index| if index / 6 == shot_at { GREEN } else { floor(index) }).collect()
        };
        let training: Vec<_> = (0..10).flat_map(|shot_at| samples(&picture(shot_at))).collect();
        let mut animation = Animation::new([200, 200], 25, &training);
        [100, 200].into_iter().for_each(|shot_at| animation.add(&picture(shot_at)));
        let bytes = animation.finish();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let second = options.read_info(&bytes[..]).unwrap().into_iter().nth(1).unwrap().unwrap();
        let changed: Vec<_> = second.buffer.chunks(4).filter(|pixel| pixel[3] > 0).collect();
        assert_eq!((changed.len(), second.delay), (12, 4));
        assert!(changed[11].iter().zip(GREEN).all(|(got, wanted)| got.abs_diff(wanted) < 24), "{changed:?}");
    }
}
