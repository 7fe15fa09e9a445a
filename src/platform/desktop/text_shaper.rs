//! Shapes and draws a line in any script, from the system's fonts.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use cosmic_text::{Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache, Weight, Wrap};
use render::{TextBitmap, TextShaper};
use unicode_segmentation::UnicodeSegmentation;

const MEASURING_PIXELS: f32 = 100.0;
const EMOJI_FONT: &str = cfg_select! {
    windows => "Segoe UI Emoji",
    target_os = "macos" => "Apple Color Emoji",
    _ => "Noto Color Emoji",
};

static OWN_FONT: OnceLock<&'static [u8]> = OnceLock::new();

fn fonts() -> MutexGuard<'static, FontSystem> {
    static FONTS: OnceLock<Mutex<FontSystem>> = OnceLock::new();
    let find = || {
        let mut fonts = FontSystem::new();
        OWN_FONT.get().into_iter().for_each(|bytes| fonts.db_mut().load_font_data(bytes.to_vec()));
        Mutex::new(fonts)
    };
    FONTS.get_or_init(find).lock().unwrap_or_else(PoisonError::into_inner)
}

fn shape(fonts: &mut FontSystem, line: &str, pixels: f32) -> Buffer {
    let mut buffer = Buffer::new_empty(Metrics::new(pixels, pixels));
    buffer.set_wrap(Wrap::None);
    let words = Attrs::new().family(Family::Name("Play")).weight(Weight::BOLD);
    // Emoji get their font by name, since cosmic-text would take some from a font that has only their outlines.
    let emoji = Attrs::new().family(Family::Name(EMOJI_FONT));
    let is_emoji =
        |letter: &str| letter.contains(|symbol| matches!(symbol, '\u{fe0f}' | '\u{1f000}'..='\u{1faff}'));
    let spans =
        line.graphemes(true).map(|letter| (letter, if is_emoji(letter) { &emoji } else { &words }.clone()));
    buffer.set_rich_text(spans, &words, Shaping::Advanced, Some(cosmic_text::Align::Left));
    buffer.shape_until_scroll(fonts, false);
    buffer
}

pub struct SystemTextShaper;

impl TextShaper for SystemTextShaper {
    /// The system's fonts are found in the background, since that can take a second.
    fn use_font(&self, bytes: &'static [u8]) {
        OWN_FONT.get_or_init(|| bytes);
        std::thread::spawn(|| drop(fonts()));
    }

    fn width(&self, line: &str) -> f32 {
        let shaped = shape(&mut fonts(), line, MEASURING_PIXELS);
        shaped.layout_runs().map(|run| run.line_w).fold(0.0, f32::max) / MEASURING_PIXELS
    }

    fn draw(&self, line: &str, pixels: f32, bitmap: TextBitmap) -> Vec<u8> {
        let fonts = &mut *fonts();
        let shaped = shape(fonts, line, pixels);
        let mut rgba = vec![[0; 4]; bitmap.width * bitmap.height];
        let mut pictures = SwashCache::new();
        for glyph in shaped.layout_runs().flat_map(|run| run.glyphs) {
            let placed = glyph.physical((bitmap.pen.0 as f32, bitmap.pen.1 as f32), 1.0);
            pictures.with_pixels(fonts, placed.cache_key, Color::rgb(255, 255, 255), |x, y, colour| {
                let (x, y) = ((placed.x + x) as usize, (placed.y + y) as usize);
                // Joined letters overlap.
                if x < bitmap.width && y < bitmap.height && colour.a() > rgba[y * bitmap.width + x][3] {
                    rgba[y * bitmap.width + x] = colour.as_rgba();
                }
            });
        }
        rgba.into_flattened()
    }
}
