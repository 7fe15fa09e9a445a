//! The chat: the latest lines and notices, the line that is being typed, and who is muted.

use std::collections::VecDeque;

use lobby::text::MAX_CHAT_CHARS;
use lobby::{ChatLine, NodeId, PlayerId};
use render::{Paint, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use crate::session::Command;
use crate::widgets::{Field, Node, Styled, Ui, text};

const MAX_LINES: usize = 30;
/// During a match only this many of the newest lines are shown, each for [`FADES_AFTER_S`].
const FADING_LINES: usize = 6;
const FADES_AFTER_S: f32 = 10.0;
const DRAFT_ID: &str = "chat-draft";

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    All,
    Team,
}

struct Line {
    /// A serial number, which lets a page's screen reader tell a new line from one that has only moved up.
    number: u64,
    text: String,
    paint: Paint,
    age_s: f32,
    /// Whether the line is a tip about the running match. The lobby does not show tips.
    is_tip: bool,
}

#[derive(Default)]
pub struct Chat {
    /// The lines, oldest first.
    lines: VecDeque<Line>,
    /// The line that is being typed. It is kept if the chat field loses the focus.
    draft: String,
    typing_to: Option<Audience>,
    muted: Vec<PlayerId>,
}

impl Chat {
    pub fn notice(&mut self, text: impl Into<String>) {
        self.add(text.into(), theme::GOLD);
    }

    pub fn tip(&mut self, text: impl Into<String>) {
        self.add(text.into(), theme::GOLD).is_tip = true;
    }

    pub fn is_showing_tip(&self) -> bool {
        self.lines.iter().any(|line| line.is_tip && line.age_s < FADES_AFTER_S)
    }

    pub fn hear(&mut self, from: NodeId, name: &str, team_only: bool, line: &str) {
        if self.is_muted(from) {
            return;
        }
        if team_only {
            self.add(tr!("hud-chat-team-line", name = name, line = line), theme::ICE);
        } else {
            self.add(tr!("hud-chat-line", name = name, line = line), theme::TEXT);
        }
    }

    fn add(&mut self, text: String, paint: Paint) -> &mut Line {
        let number = self.lines.back().map_or(0, |last| last.number + 1);
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back_mut(Line { number, text, paint, age_s: 0.0, is_tip: false })
    }

    pub fn is_muted(&self, node: NodeId) -> bool {
        self.muted.contains(&node.player)
    }

    pub fn toggle_mute(&mut self, node: NodeId) {
        if self.muted.extract_if(.., |player| *player == node.player).count() == 0 {
            self.muted.push(node.player);
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typing_to.is_some()
    }

    pub fn open(&mut self, audience: Audience) {
        self.typing_to = Some(audience);
    }

    /// Ages the lines, and closes the chat field when the player leaves it. Call this before the screen is described,
    /// so that Esc closes the field and nothing else.
    pub fn update(&mut self, ui: &mut Ui) {
        self.lines.iter_mut().for_each(|line| line.age_s += ui.elapsed_s);
        if !self.is_typing() {
            return;
        }
        let has_lost_focus = ui.find(DRAFT_ID).is_some() && !ui.has_focus(DRAFT_ID);
        if ui.back() {
            self.draft.clear();
            self.typing_to = None;
        } else if has_lost_focus || ui.devices.tap.take().is_some() {
            self.typing_to = None;
        }
    }

    /// Shows the newest `count` lines without the tips, for use between matches.
    pub fn show_newest(&self, ui: &mut Ui, count: usize) {
        self.show_lines(ui, Node::column(), count, |line| if line.is_tip { 0.0 } else { 1.0 });
    }

    /// Shows the newest lines over a match, and fades out old ones. The chat takes the space that is left in its
    /// column.
    pub fn show_fading(&self, ui: &mut Ui) {
        let opacity = |line: &Line| if self.is_typing() { 1.0 } else { FADES_AFTER_S - line.age_s };
        self.show_lines(ui, Node::column().flex(0.0), FADING_LINES, opacity);
    }

    /// Shows as many of the newest `count` lines as fit, from the bottom up.
    fn show_lines(&self, ui: &mut Ui, area: Node, count: usize, opacity: impl Fn(&Line) -> f32) {
        let size = if ui.is_cramped() { theme::CAPTION } else { theme::SMALL };
        let visible = self.lines.iter().filter(|line| opacity(line) > 0.0);
        let newest = visible.clone().skip(visible.count().saturating_sub(count));
        ui.group(
            area.id("log").role(Role::Log).label(tr!("hud-chat")).justify(Align::End).drops_overflow(),
            |ui| {
                for line in newest {
                    let words = text(&line.text, size, line.paint).fit(Fit::WrapAnywhere);
                    ui.add(words.id(format!("said-{}", line.number)).shadowed().opacity(opacity(line)));
                }
            },
        );
    }

    /// Shows the chat field while it is open. Returns the command that sends the line once the player presses Enter.
    pub fn show_draft(&mut self, ui: &mut Ui) -> Option<Command> {
        let team_only = self.typing_to? == Audience::Team;
        let field = Field::new(
            DRAFT_ID,
            if team_only { tr!("hud-chat-to-team") } else { tr!("hud-chat-to-all") },
            tr!("hud-chat-placeholder"),
            MAX_CHAT_CHARS,
        );
        if !field.takes_focus().show(ui, &mut self.draft) {
            return None;
        }
        self.typing_to = None;
        let line = ChatLine::new(&std::mem::take(&mut self.draft));
        (!line.is_empty()).then_some(Command::Say { line, team_only })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_muted_player_stays_muted_across_a_reload_until_unmuted() {
        let (mut chat, node) = (Chat::default(), |run| NodeId { player: PlayerId(5), run });
        chat.toggle_mute(node(1));
        chat.hear(node(2), "A", false, "unheard");
        chat.toggle_mute(node(2));
        chat.hear(node(2), "A", true, "heard");
        assert_eq!(chat.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>(), ["A (team): heard"]);
    }
}
