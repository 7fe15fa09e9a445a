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

const MAX_LINES: usize = 40;
/// During a match only this many of the newest lines are shown, each for [`FADES_AFTER_S`].
const FADING_LINES: usize = 6;
const FADES_AFTER_S: f32 = 8.0;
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
    /// Whether the line is the game's, and not a player's.
    is_notice: bool,
}

impl Line {
    fn id(&self) -> String {
        format!("said-{}", self.number)
    }

    fn words(&self, size: f32) -> Node {
        text(&self.text, size, self.paint).fit(Fit::WrapAnywhere)
    }
}

fn log() -> Node {
    Node::column().id("log").role(Role::Log).label(tr!("hud-chat"))
}

fn show_plainly<'a>(ui: &mut Ui, lines: impl Iterator<Item = &'a Line>) {
    ui.group(log().pad(6.0, 0.0), |ui| {
        lines.for_each(|line| ui.add(line.words(text_size(ui)).id(line.id())))
    });
}

fn text_size(ui: &Ui) -> f32 {
    if ui.size().y < 600.0 { theme::CAPTION } else { theme::SMALL }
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
        self.add(text.into(), theme::GOLD).is_notice = true;
    }

    /// The number that the next line will have.
    pub fn next_number(&self) -> u64 {
        self.lines.back().map_or(0, |last| last.number + 1)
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

    /// When the chat is full, the oldest notice makes room before anything that a player has said.
    fn add(&mut self, text: String, paint: Paint) -> &mut Line {
        let number = self.next_number();
        if self.lines.len() == MAX_LINES {
            let old_notice = self.lines.iter().take(MAX_LINES - FADING_LINES).position(|line| line.is_notice);
            self.lines.remove(old_notice.unwrap_or(0));
        }
        self.lines.push_back_mut(Line { number, text, paint, age_s: 0.0, is_notice: false })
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

    /// Shows every line. More than one are in an area of this height, which scrolls.
    pub fn show_history(&self, ui: &mut Ui, height: f32) {
        let area = Node::scroll("chat-history", tr!("hud-chat")).follows_end().rigid();
        ui.group(if self.lines.len() <= 1 { area } else { area.height(height) }, |ui| {
            show_plainly(ui, self.lines.iter());
        });
    }

    /// Shows the last two lines, unless they came before the one with `first_number`.
    pub fn show_since(&self, ui: &mut Ui, first_number: u64) {
        show_plainly(ui, self.newest(2).filter(|line| line.number >= first_number));
    }

    fn newest(&self, count: usize) -> impl Iterator<Item = &Line> {
        self.lines.iter().skip(self.lines.len().saturating_sub(count))
    }

    /// Shows as many of the newest lines as fit over a match, and fades out old ones. The chat takes the space that is
    /// left in its column.
    pub fn show_fading(&self, ui: &mut Ui) {
        let opacity = |line: &Line| if self.is_typing() { 1.0 } else { FADES_AFTER_S - line.age_s };
        ui.group(log().flex(0.0).justify(Align::End).align(Align::Start).gap(2.0).drops_overflow(), |ui| {
            for line in self.newest(FADING_LINES).filter(|line| opacity(line) > 0.0) {
                let backing = Node::row().id(line.id()).role(Role::Text).label(&line.text).pad(8.0, 1.0);
                let backing = backing.back(theme::NIGHT.faded(0.7), 8.0).opacity(opacity(line)).gives_way();
                ui.group(backing, |ui| ui.add(line.words(text_size(ui))));
            }
        });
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
