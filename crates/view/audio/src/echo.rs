//! What an arena and distance do to a sound. It is worked into the samples, so that every speaker plays it alike.

use sim::Arena;

use super::synth::SAMPLE_RATE;

/// An arena with more tiles than this is a hall.
const HALL_TILES: i32 = 900;
/// The delays of a room's walls, in samples. They share no factor, so that no pitch rings.
const WALLS: [usize; 4] = [887, 1061, 1279, 1531];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Space {
    /// For the menus and the music.
    #[default]
    Dry,
    Room,
    Hall,
}

impl Space {
    pub fn of(arena: &Arena) -> Self {
        if arena.width * arena.height > HALL_TILES { Self::Hall } else { Self::Room }
    }
}

/// A far sound has lost its edge, and more of it is echo.
pub fn heard(mut samples: Vec<f32>, space: Space, is_far: bool) -> Vec<f32> {
    let (size, tail_s) = match space {
        Space::Dry => return samples,
        Space::Room => (1, 0.35),
        Space::Hall => (2, 0.7),
    };
    let (brightness, direct, wet) = if is_far { (0.25, 0.7, 0.2) } else { (1.0, 1.0, 0.07) };
    let tail = (tail_s * SAMPLE_RATE as f32) as usize;
    samples.resize(samples.len() + tail, 0.0);

    let mut walls = WALLS.map(|delay| (vec![0.0; delay * size], 0.0));
    let (length, mut muffled) = (samples.len(), 0.0);
    for (index, sample) in samples.iter_mut().enumerate() {
        muffled += (*sample - muffled) * brightness;
        let mut echo = 0.0;
        for (line, dulled) in &mut walls {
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
