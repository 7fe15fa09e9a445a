//! Reverb, and the muffling of distant sounds. Both are computed into the samples, so that they sound the same on the
//! desktop and in a browser.

use sim::Arena;

use super::synth::SAMPLE_RATE;

/// An arena with more tiles than this is a hall.
const HALL_TILES: i32 = 900;
/// The lengths of the reverb's delay lines, in samples. They share no factor, so that no frequency resonates.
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

/// A filter that takes the high frequencies out of a signal.
#[derive(Default)]
struct LowPass {
    level: f32,
}

impl LowPass {
    /// `brightness` runs from 0, which lets nothing through, to 1, which changes nothing.
    fn filter(&mut self, sample: f32, brightness: f32) -> f32 {
        self.level += (sample - self.level) * brightness;
        self.level
    }
}

/// One repeating echo, which is quieter and duller each time.
struct DelayLine {
    buffer: Vec<f32>,
    slot: usize,
    low_pass: LowPass,
}

/// How a sound is mixed with its reverb.
struct Mix {
    brightness: f32,
    direct_gain: f32,
    reverb_gain: f32,
}

const NEAR: Mix = Mix { brightness: 1.0, direct_gain: 1.0, reverb_gain: 0.07 };
const FAR: Mix = Mix { brightness: 0.25, direct_gain: 0.7, reverb_gain: 0.2 };
const ECHO_BRIGHTNESS: f32 = 0.5;
const ECHO_FEEDBACK: f32 = 0.7;

/// Adds the reverb of `acoustics` to `samples`. A distant sound also loses its high frequencies, and has more reverb.
pub fn apply(mut samples: Vec<f32>, acoustics: Acoustics, is_far: bool) -> Vec<f32> {
    let (delay_scale, decay_s) = match acoustics {
        Acoustics::Dry => return samples,
        Acoustics::Room => (1, 0.35),
        Acoustics::Hall => (2, 0.7),
    };
    let mix = if is_far { FAR } else { NEAR };
    let decay_samples = (decay_s * SAMPLE_RATE as f32) as usize;
    let length = samples.len() + decay_samples;
    samples.resize(length, 0.0);

    let mut delay_lines = DELAYS.map(|delay| DelayLine {
        buffer: vec![0.0; delay * delay_scale],
        slot: 0,
        low_pass: LowPass::default(),
    });
    let mut distance = LowPass::default();
    for (index, sample) in samples.iter_mut().enumerate() {
        let direct = distance.filter(*sample, mix.brightness);
        let mut reverb = 0.0;
        for DelayLine { buffer, slot, low_pass } in &mut delay_lines {
            let echo = low_pass.filter(buffer[*slot], ECHO_BRIGHTNESS);
            buffer[*slot] = direct + ECHO_FEEDBACK * echo;
            *slot = if *slot + 1 == buffer.len() { 0 } else { *slot + 1 };
            reverb += echo;
        }
        let fade = ((length - 1 - index) as f32 / decay_samples as f32).min(1.0);
        *sample = (mix.direct_gain * direct + mix.reverb_gain * reverb) * fade;
    }
    samples
}
