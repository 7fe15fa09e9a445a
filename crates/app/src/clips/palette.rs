//! Chooses a clip's colours, by median cut. A library would take one long call, which in a page holds a frame up.

use system::System;

/// Colours are told apart by this many bits of each of red, green and blue.
const BITS: usize = 6;
pub const KEYS: usize = 1 << (3 * BITS);
/// One pixel in this many is counted.
const SAMPLE_STRIDE: usize = 5;
/// The task gives way after this many cuts.
const CUTS_AT_ONCE: usize = 16;

pub type Colour = [u8; 3];

pub fn key_of([red, green, blue, _]: [u8; 4]) -> usize {
    let part = |level: u8| usize::from(level >> (8 - BITS));
    (part(red) << BITS | part(green)) << BITS | part(blue)
}

/// The colour in the middle of those that have this key.
pub fn colour_of(key: usize) -> Colour {
    [2, 1, 0].map(|place| ((key >> (place * BITS)) << (8 - BITS)) as u8 + (1 << (7 - BITS)))
}

/// How often each colour has been seen, by its key.
pub struct Histogram(Vec<u32>);

/// Colours that will share one entry of the palette, each with its weight.
struct Group {
    colours: Vec<(Colour, f32)>,
    mean: [f32; 3],
    /// The channel in which the colours differ most, and their weighted squared error in it.
    widest: (usize, f32),
}

impl Group {
    fn new(colours: Vec<(Colour, f32)>) -> Self {
        let (mut total, mut sums, mut squares) = (f32::MIN_POSITIVE, [0.0; 3], [0.0; 3]);
        for &(colour, weight) in &colours {
            total += weight;
            for channel in 0..3 {
                let level = f32::from(colour[channel]);
                sums[channel] += weight * level;
                squares[channel] += weight * level * level;
            }
        }
        let errors =
            (0..3).map(|channel| (channel, squares[channel] - sums[channel] * sums[channel] / total));
        let widest = errors.max_by(|one, other| one.1.total_cmp(&other.1)).filter(|_| colours.len() > 1);
        Self { colours, mean: sums.map(|sum| sum / total), widest: widest.unwrap_or((0, 0.0)) }
    }

    fn cut(self) -> [Self; 2] {
        let channel = self.widest.0;
        let (low, high) =
            self.colours.into_iter().partition(|(colour, _)| f32::from(colour[channel]) < self.mean[channel]);
        [low, high].map(Self::new)
    }
}

impl Histogram {
    pub fn new() -> Self {
        Self(vec![0; KEYS])
    }

    pub fn add(&mut self, rgba: &[u8]) {
        rgba.as_chunks().0.iter().step_by(SAMPLE_STRIDE).for_each(|&pixel| self.0[key_of(pixel)] += 1);
    }

    /// Returns `size` colours. A colour weighs only the root of its count: weighed by area, the palette would be all
    /// floor, and no shot would keep its colour.
    pub async fn palette(self, size: usize, system: &dyn System) -> Vec<Colour> {
        let seen = self.0.iter().enumerate().filter(|(_, count)| **count > 0);
        let mut groups =
            vec![Group::new(seen.map(|(key, &count)| (colour_of(key), (count as f32).sqrt())).collect())];
        while groups.len() < size {
            if groups.len() % CUTS_AT_ONCE == 1 {
                system.give_way().await;
            }
            let worst = (0..groups.len())
                .max_by(|&one, &other| groups[one].widest.1.total_cmp(&groups[other].widest.1));
            let halves = groups.swap_remove(worst.unwrap_or(0)).cut();
            groups.extend(halves);
        }
        groups.iter().map(|group| group.mean.map(|level| level.round() as u8)).collect()
    }
}
