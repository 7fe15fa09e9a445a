//! Keeps the language in use the one that the player wants: the one given at launch, else the setting, else the
//! system's.

use text::{Language, Locale, tr};

use crate::platform::{Translation, Window};
use crate::saved::Settings;
use crate::values::LanguageSetting;

pub struct LanguageChoice {
    /// A language from the command line or the page's address, which stands in for the saved one.
    given: Option<Locale>,
    system: Locale,
    /// The setting as it was last seen, and the language that it names.
    saved: (LanguageSetting, Option<Locale>),
    /// A language that could not be downloaded. It is not tried again until it is chosen again.
    failed: Option<Locale>,
    /// The language that the page was last told of.
    shown: Option<Locale>,
}

impl LanguageChoice {
    pub fn new(given: Option<Locale>, window: &dyn Window) -> Self {
        let system = Locale::best_for(&window.preferred_languages()).unwrap_or_else(Locale::english);
        Self { given, system, saved: (LanguageSetting::new(None), None), failed: None, shown: None }
    }

    /// The language that the player has chosen, or `None` if they follow the system.
    pub fn chosen(&self) -> Option<Locale> {
        self.given.or(self.saved.1)
    }

    pub fn choose(&mut self, locale: Option<Locale>, settings: &mut Settings) {
        self.given = None;
        settings.language = LanguageSetting::new(locale);
    }

    /// Changes to the wanted language once its messages are there. Returns a notice if they cannot be had.
    pub fn update(&mut self, settings: &Settings, window: &(dyn Window + 'static)) -> Option<String> {
        if self.saved.0 != settings.language {
            self.saved = (settings.language.clone(), settings.language.locale());
        }
        let wanted = self.chosen().unwrap_or(self.system);
        self.failed.take_if(|failed| *failed != wanted);
        let mut notice = None;
        if wanted != text::locale_in_use() && self.failed.is_none() {
            match window.translation(wanted) {
                Translation::Ready(source) => text::use_language(Language::load(wanted, &source)),
                Translation::Downloading => return None,
                Translation::Failed => {
                    self.failed = Some(wanted);
                    notice = Some(tr!("language-download-failed", language = wanted.name));
                }
            }
        }
        let in_use = text::locale_in_use();
        if let Some(page) = window.page()
            && self.shown.replace(in_use) != Some(in_use)
        {
            page.show_language(in_use.code);
        }
        notice
    }
}
