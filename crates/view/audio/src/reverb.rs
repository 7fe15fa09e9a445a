//! Reverb, and the muffling of distant sounds. Both are computed into the samples, so that they sound the same on the
//! desktop and in a page.

use sim::Arena;

use super::synth::SAMPLE_RATE;

/// An arena with more tiles than this is a hall.
const HALL_TILES: i32 = 900;
/// The lengths of the reverb's delay lines, in samples. They share no factor, so that no pitch rings.
const DELAYS: [usize; 4] = [887, 1061, 1279, 1531];

/// The kind of space that a sound is heard in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Acoustics {
    /// No reverb, for the menus and the music.
    #[default]
    Dry,
    Room,
    Hall,
}

impl Acoustics {
    pub fn of(arena: &Arena) -> Self {
        if arena.width * arena.height > HALL_TILES { Self::Hall } else { Self::Room }
    }
}

/// Adds the reverb of `acoustics` to `samples`. A distant sound also loses its high frequencies, and has more reverb.
pub fn apply(mut samples: Vec<f32>, acoustics: Acoustics, is_far: bool) -> Vec<f32> {
    let (size, tail_s) = match acoustics {
        Acoustics::Dry => return samples,
        Acoustics::Room => (1, 0.35),
        Acoustics::Hall => (2, 0.7),
    };
    let (brightness, direct, wet) = if is_far { (0.25, 0.7, 0.2) } else { (1.0, 1.0, 0.07) };
    let tail = (tail_s * SAMPLE_RATE as f32) as usize;
    samples.resize(samples.len() + tail, 0.0);

    let mut delay_lines = DELAYS.map(|delay| (vec![0.0; delay * size], 0.0));
    let (length, mut muffled) = (samples.len(), 0.0);
    for (index, sample) in samples.iter_mut().enumerate() {
        muffled += (*sample - muffled) * brightness;
        let mut echo = 0.0;
        for (line, dulled) in &mut delay_lines {
            let slot = index % line.len();
            *dulled += (line[slot] - *dulled) * 0.5;
            line[slot] = muffled + 0.7 * *dulled;
            echo += *dulled;
        }
        let fade = ((length - 1 - index) as f32 / tail as f32).min(1.0);
        *sample = (direct * muffled + wet * echo) * fade;
    }
    samples
}
