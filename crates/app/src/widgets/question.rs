//! A button for what cannot be undone. Its first press asks, and a second answers, but only after a pause, so that
//! neither a double click nor a held key can. A question that is not answered goes away.

use super::{Button, Ui};

/// Longer than the slowest double click.
const PAUSE_S: f32 = 0.6;
const OPEN_S: f32 = 8.0;

/// The one question that is open, if any.
#[derive(Default)]
pub struct Question {
    /// Its id, and the time since its button was last pressed.
    open: Option<(String, f32)>,
}

impl Question {
    pub fn age(&mut self, elapsed_s: f32) {
        self.open.iter_mut().for_each(|(_, age_s)| *age_s += elapsed_s);
        self.open.take_if(|(_, age_s)| *age_s > OPEN_S);
    }

    fn is_open(&self, id: &str) -> bool {
        self.open.as_ref().is_some_and(|(open, _)| open == id)
    }

    /// Returns whether this press is the answer.
    fn press(&mut self, id: &str) -> bool {
        let is_answer = self.open.take().is_some_and(|(open, age_s)| open == id && age_s >= PAUSE_S);
        self.open = (!is_answer).then(|| (id.to_owned(), 0.0));
        is_answer
    }
}

impl Ui {
    /// Whether the question with this id has been asked, and waits for its answer.
    pub fn is_asking(&self, id: &str) -> bool {
        self.question.is_open(id)
    }

    /// Shows `button`, which asks the question `id`, and returns whether it has been pressed and then answered.
    pub fn confirm(&mut self, id: &str, button: Button) -> bool {
        let is_answered = button.show(self) && self.question.press(id);
        if is_answered {
            self.muffle();
        }
        is_answered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is the time since the last press.
    fn answers(gaps_s: &[f32]) -> Vec<bool> {
        let mut question = Question::default();
        let press = |&gap_s| {
            question.age(gap_s);
            question.press("kick")
        };
        gaps_s.iter().map(press).collect()
    }

    #[test]
    fn only_a_second_press_after_a_pause_answers() {
        assert_eq!(answers(&[0.0, 0.5, 0.4, 0.4, 0.7]), [false, false, false, false, true]);
        assert_eq!(answers(&[0.0, 9.0, 1.0, 1.0]), [false, false, true, false]);
    }
}
