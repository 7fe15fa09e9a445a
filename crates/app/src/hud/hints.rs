//! Decides which one hint is shown over a match. No hint is shown for longer than [`LONGEST_S`] at a time.

use std::collections::VecDeque;

use crate::widgets::reading_time_s;

const LONGEST_S: f32 = 6.0;
/// Advice that has been given is given again only after it has not applied for this long.
const FORGOTTEN_AFTER_S: f32 = 20.0;

struct Hint {
    words: String,
    shown_s: f32,
    /// For advice, the time since it last applied.
    idle_s: f32,
}

impl Hint {
    fn new(words: String) -> Self {
        Self { words, shown_s: 0.0, idle_s: 0.0 }
    }

    fn has_time_left(&self) -> bool {
        self.shown_s < reading_time_s(&self.words).min(LONGEST_S)
    }
}

#[derive(Default)]
pub struct Hints {
    /// Tips wait their turn, and each is shown once.
    tips: VecDeque<Hint>,
    /// The advice that has applied lately.
    advice: Vec<Hint>,
}

impl Hints {
    pub fn add_tip(&mut self, words: impl Into<String>) {
        self.tips.push_back(Hint::new(words.into()));
    }

    pub fn add_first_tip(&mut self, words: String) {
        self.tips.push_front(Hint::new(words));
    }

    pub fn has_tips(&self) -> bool {
        !self.tips.is_empty()
    }

    /// Returns the hint for this frame, and counts `elapsed_s` against it. `advice` is on what is happening just now,
    /// so it comes before any tip.
    pub fn next(&mut self, advice: Option<String>, elapsed_s: f32) -> Option<String> {
        for given in &mut self.advice {
            given.idle_s = if advice.as_ref() == Some(&given.words) { 0.0 } else { given.idle_s + elapsed_s };
        }
        self.advice.retain(|given| given.idle_s < FORGOTTEN_AFTER_S);
        let is_new = |words: &String| self.advice.iter().all(|given| given.words != *words);
        self.advice.extend(advice.clone().filter(is_new).map(Hint::new));
        self.tips.retain(Hint::has_time_left);

        let applies = |given: &&mut Hint| advice.as_ref() == Some(&given.words) && given.has_time_left();
        let hint = self.advice.iter_mut().find(applies).or(self.tips.front_mut())?;
        hint.shown_s += elapsed_s;
        Some(hint.words.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hint in each of the next seconds.
    fn seconds(hints: &mut Hints, advice: Option<&str>, count: usize) -> String {
        (0..count).map(|_| hints.next(advice.map(str::to_owned), 1.0).unwrap_or("-".to_owned())).collect()
    }

    #[test]
    fn advice_interrupts_a_tip_and_comes_again_only_after_a_rest() {
        let mut hints = Hints::default();
        hints.add_tip("t");
        assert_eq!(seconds(&mut hints, None, 1), "t");
        assert_eq!(seconds(&mut hints, Some("a"), 9), "aaaattt--");
        seconds(&mut hints, None, 10);
        assert_eq!(seconds(&mut hints, Some("a"), 1), "-");
        seconds(&mut hints, None, 20);
        assert_eq!(seconds(&mut hints, Some("a"), 1), "a");
    }
}
