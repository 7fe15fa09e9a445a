//! Every sound, synthesised at start from a few sliding tones and bursts of noise.

use std::f32::consts::TAU;

use crate::sim::Rng;

pub const SAMPLE_RATE: u32 = 32_000;

crate::sim::byte_enum! {
    Sound {
        Pistol, Repeater, Scatter, Disc, Rocket, Lance,
        Charge, Reload, Click, Whoosh, Raise, Block, Reflect, Shatter, Hit, Impact, Blast, Chime, Fall, Fanfare,
    }
}

#[derive(Clone, Copy)]
enum Wave {
    Sine,
    /// A sine, overdriven.
    Buzz,
    /// Noise, with the frequency as its cut-off.
    Noise,
}

/// A wave, when it starts and how long it lasts in seconds, the frequencies that it slides between, and its level.
type Layer = (Wave, f32, f32, f32, f32, f32);

impl Sound {
    fn layers(self) -> &'static [Layer] {
        use Wave::*;
        match self {
            Self::Pistol => &[(Buzz, 0.0, 0.14, 760.0, 110.0, 0.22), (Noise, 0.0, 0.09, 6000.0, 700.0, 0.3)],
            Self::Repeater => {
                &[(Buzz, 0.0, 0.07, 1100.0, 280.0, 0.13), (Noise, 0.0, 0.05, 7000.0, 1500.0, 0.18)]
            }
            Self::Scatter => &[(Noise, 0.0, 0.3, 5000.0, 250.0, 0.5), (Sine, 0.0, 0.16, 170.0, 45.0, 0.3)],
            Self::Disc => &[(Sine, 0.0, 0.24, 420.0, 1250.0, 0.2), (Buzz, 0.0, 0.2, 433.0, 1290.0, 0.08)],
            Self::Rocket => &[(Noise, 0.0, 0.5, 350.0, 2600.0, 0.45), (Sine, 0.0, 0.2, 130.0, 50.0, 0.3)],
            Self::Lance => &[(Buzz, 0.0, 0.36, 2300.0, 90.0, 0.26), (Noise, 0.0, 0.22, 9000.0, 900.0, 0.25)],
            Self::Charge => &[
                (Buzz, 0.0, 0.3, 160.0, 420.0, 0.08),
                (Buzz, 0.17, 0.3, 330.0, 860.0, 0.1),
                (Buzz, 0.34, 0.24, 680.0, 1700.0, 0.12),
            ],
            Self::Reload => {
                &[(Noise, 0.0, 0.04, 3200.0, 1800.0, 0.25), (Noise, 0.13, 0.06, 1800.0, 900.0, 0.3)]
            }
            Self::Click => &[(Sine, 0.0, 0.05, 1150.0, 850.0, 0.16)],
            Self::Whoosh => &[(Noise, 0.0, 0.26, 450.0, 2600.0, 0.3)],
            Self::Raise => &[(Sine, 0.0, 0.13, 240.0, 620.0, 0.18), (Noise, 0.0, 0.08, 2000.0, 6000.0, 0.06)],
            Self::Block => &[
                (Buzz, 0.0, 0.16, 230.0, 150.0, 0.24),
                (Sine, 0.0, 0.2, 917.0, 880.0, 0.13),
                (Noise, 0.0, 0.05, 5000.0, 2000.0, 0.2),
            ],
            Self::Reflect => &[
                (Sine, 0.0, 0.55, 659.0, 659.0, 0.3),
                (Sine, 0.0, 0.35, 1318.0, 1318.0, 0.16),
                (Sine, 0.0, 0.18, 1977.0, 1977.0, 0.1),
                (Noise, 0.0, 0.03, 9000.0, 5000.0, 0.2),
            ],
            Self::Shatter => &[
                (Noise, 0.0, 0.45, 11000.0, 2500.0, 0.3),
                (Sine, 0.0, 0.3, 2600.0, 1900.0, 0.1),
                (Buzz, 0.0, 0.35, 420.0, 70.0, 0.2),
            ],
            Self::Hit => &[(Buzz, 0.0, 0.12, 210.0, 60.0, 0.34), (Noise, 0.0, 0.07, 2600.0, 500.0, 0.3)],
            Self::Impact => &[(Noise, 0.0, 0.06, 3000.0, 600.0, 0.16)],
            Self::Blast => &[(Noise, 0.0, 0.75, 2400.0, 70.0, 0.6), (Sine, 0.0, 0.45, 110.0, 30.0, 0.36)],
            Self::Chime => &[(Sine, 0.0, 0.16, 784.0, 784.0, 0.16), (Sine, 0.07, 0.26, 1175.0, 1175.0, 0.16)],
            Self::Fall => &[(Buzz, 0.0, 0.22, 494.0, 494.0, 0.12), (Buzz, 0.14, 0.4, 330.0, 311.0, 0.12)],
            Self::Fanfare => &[
                (Buzz, 0.0, 0.25, 440.0, 440.0, 0.12),
                (Buzz, 0.1, 0.25, 554.0, 554.0, 0.12),
                (Buzz, 0.2, 0.7, 659.0, 659.0, 0.13),
                (Sine, 0.2, 0.7, 880.0, 880.0, 0.13),
            ],
        }
    }

    pub fn seconds(self) -> f32 {
        self.layers().iter().map(|layer| layer.1 + layer.2).fold(0.0, f32::max)
    }

    pub fn render(self) -> Vec<f32> {
        let rate = SAMPLE_RATE as f32;
        let (mut samples, mut rng) = (vec![0.0; (self.seconds() * rate) as usize + 2], Rng::new(self as u64));
        for &(wave, start_s, length_s, from_hz, to_hz, level) in self.layers() {
            let (mut phase, mut filtered) = (0.0f32, 0.0);
            for (index, sample) in
                samples[(start_s * rate) as usize..].iter_mut().take((length_s * rate) as usize).enumerate()
            {
                let progress = index as f32 / (length_s * rate);
                let step = TAU * from_hz * (to_hz / from_hz).powf(progress) / rate;
                phase = (phase + step) % TAU;
                filtered += (rng.below(2001) as f32 / 1000.0 - 1.0 - filtered) * (1.0 - (-step).exp());
                let value = match wave {
                    Wave::Sine => phase.sin(),
                    Wave::Buzz => (3.0 * phase.sin()).tanh(),
                    Wave::Noise => filtered,
                };
                // Two milliseconds of attack keep it from starting with a pop.
                *sample +=
                    value * level * (index as f32 / (0.002 * rate)).min(1.0) * (1.0 - progress).powi(2);
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_does_not_clip_and_ends_in_silence() {
        for &sound in Sound::ALL {
            let samples = sound.render();
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.04..0.8).contains(&peak) && samples.last() == Some(&0.0), "{sound:?} peaks at {peak}");
        }
    }
}
