//! Plays samples through Web Audio, from the player's first key or click on. `web/src/sound.js` is the other half.

use audio::{Clip, Playing, Speaker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = makeSound)]
    fn make_sound(samples: &[f32], sample_rate: u32) -> JsValue;
    #[wasm_bindgen(js_name = soundTime)]
    fn sound_time() -> Option<f64>;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(sound: &JsValue, gain: f32, pan: f32, speed: f32, at_s: f64);
}

struct WebAudio;

pub fn open_speaker() -> Box<dyn Speaker> {
    Box::new(WebAudio)
}

impl Speaker for WebAudio {
    fn time_s(&mut self) -> Option<f64> {
        sound_time()
    }

    fn load(&mut self, samples: &[f32], sample_rate: u32) -> Clip {
        Box::new(make_sound(samples, sample_rate))
    }

    fn play(&mut self, clip: &Clip, Playing { gain, pan, speed, at_s }: Playing) {
        if let Some(sound) = clip.downcast_ref() {
            play_sound(sound, gain, pan, speed, at_s);
        }
    }
}
