//! Makes a sound from a few sliding tones and bursts of noise.

use std::f32::consts::TAU;

use sim::Rng;

pub const SAMPLE_RATE: u32 = 32_000;
/// Keeps a layer from starting with a pop.
const ATTACK_S: f32 = 0.002;
/// The noise filter's cut-off is worked out once in this many samples.
const FILTER_SAMPLES: usize = 32;

#[derive(Clone, Copy)]
enum Wave {
    Sine,
    Buzz,
    Noise,
}

/// One wave, which dies away as it slides from one frequency to another.
#[derive(Clone, Copy)]
pub struct Layer {
    wave: Wave,
    start_s: f32,
    attack_s: f32,
    length_s: f32,
    slide_hz: [f32; 2],
    level: f32,
}

pub const fn sine(length_s: f32, slide_hz: [f32; 2], level: f32) -> Layer {
    Layer { wave: Wave::Sine, start_s: 0.0, attack_s: ATTACK_S, length_s, slide_hz, level }
}

/// An overdriven sine wave.
pub const fn buzz(length_s: f32, slide_hz: [f32; 2], level: f32) -> Layer {
    Layer { wave: Wave::Buzz, ..sine(length_s, slide_hz, level) }
}

/// White noise through a low-pass filter, whose cut-off is `slide_hz`.
pub const fn noise(length_s: f32, slide_hz: [f32; 2], level: f32) -> Layer {
    Layer { wave: Wave::Noise, ..sine(length_s, slide_hz, level) }
}

impl Layer {
    pub const fn after(self, start_s: f32) -> Self {
        Self { start_s, ..self }
    }

    /// Makes the layer fade in over the first half of its length.
    pub const fn swelling(self) -> Self {
        Self { attack_s: self.length_s / 2.0, ..self }
    }

    fn add_to(&self, samples: &mut [f32], rng: &mut Rng) {
        let rate = SAMPLE_RATE as f32;
        let [from_hz, to_hz] = self.slide_hz;
        let length = self.length_s * rate;
        let slide = f64::from(to_hz / from_hz).powf(f64::from(length).recip());
        let (mut step, mut phase, mut filtered_noise) = (f64::from(TAU * from_hz / rate), 0.0f32, 0.0);
        let own_samples = samples[(self.start_s * rate) as usize..].iter_mut().take(length as usize);
        let (attack_step, decay_step, mut smoothing) = ((self.attack_s * rate).recip(), length.recip(), 0.0);
        for (index, sample) in own_samples.enumerate() {
            step *= slide;
            if index % FILTER_SAMPLES == 0 {
                smoothing = 1.0 - (-step as f32).exp();
            }
            phase += step as f32 - if phase > TAU { TAU } else { 0.0 };
            let value = match self.wave {
                Wave::Sine => quick_sine(phase),
                Wave::Buzz => overdrive(3.0 * quick_sine(phase)),
                Wave::Noise => {
                    let white_noise = rng.below(2001) as f32 / 1000.0 - 1.0;
                    filtered_noise += (white_noise - filtered_noise) * smoothing;
                    filtered_noise
                }
            };
            let (attack, left) = (index as f32 * attack_step, 1.0 - index as f32 * decay_step);
            *sample += value * self.level * if attack < 1.0 { attack } else { 1.0 } * left * left;
        }
    }
}

/// The sine of a `phase` that is not negative, to within 0.0002. In a page the library's takes several times as long,
/// and a sound is made within a frame.
fn quick_sine(phase: f32) -> f32 {
    let turns = phase / TAU + 0.25;
    // This is a triangle wave with the sine's zeroes and peaks, which an odd polynomial then rounds.
    let triangle = 1.0 - (4.0 * (turns - turns as u32 as f32) - 2.0).abs();
    let square = triangle * triangle;
    triangle * (1.570_32 + square * (-0.642_11 + square * 0.071_86))
}

/// Close to the hyperbolic tangent, from -3 to 3.
fn overdrive(level: f32) -> f32 {
    level * (27.0 + level * level) / (27.0 + 9.0 * level * level)
}

pub fn render(layers: &[Layer]) -> Vec<f32> {
    let seconds = layers.iter().map(|layer| layer.start_s + layer.length_s).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize + 2];
    let mut rng = Rng::new(1);
    for layer in layers {
        layer.add_to(&mut samples, &mut rng);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_a_sine() {
        assert!(
            (0..1000)
                .map(|step| step as f32 / 100.0)
                .all(|phase| (quick_sine(phase) - phase.sin()).abs() < 0.0002)
        );
    }
}
