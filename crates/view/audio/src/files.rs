//! Writes every sound and the music as WAV files, for the command `riposte sounds`.

use std::path::Path;

use sim::Theme;
use strum::VariantArray;

use super::arrangements::Instrument;
use super::music::{Composer, Mood};
use super::reverb::{self, Acoustics};
use super::sounds::Sound;
use super::synth::SAMPLE_RATE;

const MUSIC_S: f32 = 180.0;

fn music(theme: Theme, mood: Mood, length_s: f32) -> Vec<f32> {
    let instruments: Vec<_> =
        Instrument::VARIANTS.iter().map(|&instrument| Sound::Note(theme, instrument).samples()).collect();
    let mut mix = vec![0.0; (length_s * SAMPLE_RATE as f32) as usize];
    let (mut composer, mut start) = (Composer::new(1), 0);
    while start < mix.len() {
        let (notes, step_s) = composer.next(theme, mood);
        for note in notes {
            let (samples, speed) = (&instruments[note.instrument as usize], note.speed());
            let played = (0..).map(|index| index as f32 * speed).map_while(|at| {
                let pair = samples.get(at as usize..at as usize + 2)?;
                Some(pair[0] + (pair[1] - pair[0]) * at.fract())
            });
            mix[start..].iter_mut().zip(played).for_each(|(sum, sample)| *sum += note.gain * sample);
        }
        start += (step_s * SAMPLE_RATE as f32) as usize;
    }
    mix
}

/// Writes one file. Its name is the words of `name`, in lower case and joined by hyphens.
fn write(folder: &Path, name: &str, samples: &[f32]) -> hound::Result<()> {
    let words: Vec<_> =
        name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(folder.join(words.join("-").to_lowercase() + ".wav"), format)?;
    samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
    file.finalize()
}

pub fn write_sounds(folder: &Path) -> hound::Result<()> {
    std::fs::create_dir_all(folder)?;
    for sound in Sound::all() {
        write(folder, &format!("{sound:?}"), &reverb::apply(sound.samples(), Acoustics::Room, false))?;
        write(folder, &format!("{sound:?} far"), &reverb::apply(sound.samples(), Acoustics::Hall, true))?;
    }
    for (&theme, &mood) in
        Theme::VARIANTS.iter().flat_map(|theme| Mood::VARIANTS.iter().map(move |mood| (theme, mood)))
    {
        write(folder, &format!("music {theme:?} {mood:?}"), &music(theme, mood, MUSIC_S))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_music_is_heard_and_leaves_room_for_the_fight() {
        for (&theme, &mood) in
            Theme::VARIANTS.iter().flat_map(|theme| Mood::VARIANTS.iter().map(move |mood| (theme, mood)))
        {
            let peak = music(theme, mood, 20.0).iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.6).contains(&peak), "{theme:?} {mood:?} peaks at {peak}");
        }
    }
}
