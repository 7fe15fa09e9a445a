//! Writes an animated GIF. All frames share one palette, and each holds only the pixels that have changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use system::System;
use weezl::BitOrder;

use super::palette::{self, Colour, Histogram};

/// The palette index of a pixel that has not changed since the frame before.
const UNCHANGED: u8 = u8::MAX;
const CODE_BITS: u8 = 8;
/// The task gives way after this many pixels, or this many colours that are looked up for the first time.
const PIXELS_AT_ONCE: usize = 32_000;
const SEARCHES_AT_ONCE: usize = 1000;
const IN_MEMORY: &str = "it is written to memory, at one size";

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    /// How long each frame is shown, in hundredths of a second.
    delay: u16,
    palette: Vec<Colour>,
    /// The nearest palette index to each colour, by its key, or [`UNCHANGED`] until it has been looked up.
    nearest: Vec<u8>,
    /// The palette index of each pixel, as of the last frame.
    shown: Vec<u8>,
}

fn nearest_in(palette: &[Colour], [red, green, blue]: Colour) -> u8 {
    let square = |one: u8, other: u8| u32::from(one.abs_diff(other)) * u32::from(one.abs_diff(other));
    let (mut nearest, mut least) = (0, u32::MAX);
    for (index, other) in palette.iter().enumerate() {
        let distance = square(red, other[0]) + square(green, other[1]) + square(blue, other[2]);
        if distance < least {
            (nearest, least) = (index, distance);
        }
    }
    nearest as u8
}

impl Animation {
    pub async fn new(
        size: [u16; 2],
        frames_per_second: u16,
        colours: Histogram,
        system: &dyn System,
    ) -> Self {
        let palette = colours.palette(UNCHANGED.into(), system).await;
        let mut encoder =
            Encoder::new(Vec::new(), size[0], size[1], palette.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            size,
            delay: 100 / frames_per_second,
            palette,
            nearest: vec![UNCHANGED; palette::KEYS],
            shown: vec![UNCHANGED; usize::from(size[0]) * usize::from(size[1])],
        }
    }

    pub async fn add(&mut self, rgba: &[u8], system: &dyn System) {
        let (mut compressor, mut compressed) =
            (weezl::encode::Encoder::new(BitOrder::Lsb, CODE_BITS), vec![CODE_BITS]);
        let (pixels, mut done) = (rgba.as_chunks().0, 0);
        while done < pixels.len() {
            system.give_way().await;
            let changes = self.take_changes(pixels, done);
            // A code takes under two bytes. weezl's `into_vec` would do this, but it returns only at the end of the data.
            let mut codes = vec![0; 2 * changes.len() + 16];
            let written = compressor.encode_bytes(&changes, &mut codes).consumed_out;
            compressed.extend(&codes[..written]);
            done += changes.len();
        }
        compressor.into_vec(&mut compressed).encode_all(&[]).status.expect(IN_MEMORY);
        let frame = Frame {
            width: self.size[0],
            height: self.size[1],
            delay: self.delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: compressed.into(),
            ..Frame::default()
        };
        self.encoder.write_lzw_pre_encoded_frame(&frame).expect(IN_MEMORY);
    }

    /// Returns the palette indices of some of `pixels`, from `first` on.
    fn take_changes(&mut self, pixels: &[[u8; 4]], first: usize) -> Vec<u8> {
        let (mut changes, mut searches) = (Vec::with_capacity(PIXELS_AT_ONCE), 0);
        let mut index = first;
        while index < pixels.len().min(first + PIXELS_AT_ONCE) && searches < SEARCHES_AT_ONCE {
            let key = palette::key_of(pixels[index]);
            if self.nearest[key] == UNCHANGED {
                self.nearest[key] = nearest_in(&self.palette, palette::colour_of(key));
                searches += 1;
            }
            let colour = self.nearest[key];
            changes.push(if std::mem::replace(&mut self.shown[index], colour) == colour {
                UNCHANGED
            } else {
                colour
            });
            index += 1;
        }
        changes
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
        let mut colours = Histogram::new();
        (0..10).for_each(|shot_at| colours.add(&picture(shot_at)));
        let system = std::sync::Arc::new(system::Simulated::new(1));
        let tasks_system = system.clone();
        let encoding = system::Pending::start(&*system, async move {
            let mut animation = Animation::new([200, 200], 25, colours, &*tasks_system).await;
            for shot_at in [100, 200] {
                animation.add(&picture(shot_at), &*tasks_system).await;
            }
            animation.finish()
        });
        system.run_tasks();
        let bytes = encoding.take().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let second = options.read_info(&bytes[..]).unwrap().into_iter().nth(1).unwrap().unwrap();
        let changed: Vec<_> = second.buffer.chunks(4).filter(|pixel| pixel[3] > 0).collect();
        assert_eq!((changed.len(), second.delay), (12, 4));
        assert!(changed[11].iter().zip(GREEN).all(|(got, wanted)| got.abs_diff(wanted) < 24), "{changed:?}");
    }
}
