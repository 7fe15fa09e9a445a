//! Chat and notices: the last few lines, the one being typed, and who is muted.

use std::collections::VecDeque;

use macroquad::math::{Rect, vec2};

use crate::client::gfx::{Align, Paint, theme};
use crate::client::input::{Nav, Source};
use crate::client::ui::{self, Ui};
use crate::net::session::Command;
use crate::net::text::MAX_CHAT_CHARS;
use crate::net::{ChatLine, NodeId, PlayerId};

const MAX_LINES: usize = 30;
const SHOWN_S: f32 = 10.0;
const LINE_HEIGHT: f32 = 25.0;

#[derive(Default)]
pub struct Chat {
    /// Newest first, each with its age in seconds.
    lines: VecDeque<(String, Paint, f32)>,
    /// What is being typed, and whether it is for the team.
    draft: Option<(String, bool)>,
    muted: Vec<PlayerId>,
}

impl Chat {
    pub fn notice(&mut self, text: String) {
        self.add(text, theme::GOLD);
    }

    pub fn hear(&mut self, from: NodeId, name: &str, team_only: bool, line: &str) {
        if !self.is_muted(from) {
            self.add(
                format!("{name}{}: {line}", if team_only { " (team)" } else { "" }),
                if team_only { theme::ICE } else { theme::TEXT },
            );
        }
    }

    fn add(&mut self, text: String, paint: Paint) {
        self.lines.push_front((text, paint, 0.0));
        self.lines.truncate(MAX_LINES);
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
        self.draft.is_some()
    }

    pub fn open(&mut self, team_only: bool, source: Source) {
        if source == Source::Touch {
            crate::platform::page::show_keyboard("");
        }
        self.draft = Some((String::new(), team_only));
    }

    /// While a line is being typed it takes the whole keyboard. Returns the line once it is sent.
    pub fn update(&mut self, ui: &mut Ui) -> Option<Command> {
        self.lines.iter_mut().for_each(|(.., age_s)| *age_s += ui.elapsed_s);
        let (text, team_only) = self.draft.as_mut()?;
        ui.spell(text);
        ui::edit(text, &ui.devices.typed, MAX_CHAT_CHARS);
        let (line, team_only) = (ChatLine::new(text), *team_only);
        let (sends, cancels) =
            (ui.devices.take_nav(Nav::Press), ui.back() || ui.devices.tap.take().is_some());
        ui.devices.release_keys();
        self.draft.take_if(|_| sends || cancels);
        (sends && !line.is_empty()).then_some(Command::Say { line, team_only })
    }

    /// From the bottom of `area` up. Over a match, old lines fade away.
    pub fn draw(&self, ui: &mut Ui, area: Rect, fades: bool) {
        let mut bottom = area.bottom();
        if let Some((text, team_only)) = &self.draft {
            bottom -= 38.0;
            let row = Rect { y: bottom + 4.0, h: 34.0, ..area };
            ui.canvas.panel(row, 8.0, theme::NIGHT.faded(0.9));
            let prompt = ui.canvas.text(
                if *team_only { "Team:" } else { "All:" },
                vec2(row.x + 10.0, row.center().y),
                theme::SMALL,
                Align::Left,
                theme::GREEN,
            );
            ui.entry(Rect { x: row.x + prompt + 18.0, w: row.w - prompt - 30.0, ..row }, text, true);
        }
        for (text, paint, age_s) in &self.lines {
            ui.canvas.opacity =
                if fades && !self.is_typing() { (SHOWN_S - age_s).clamp(0.0, 1.0) } else { 1.0 };
            if ui.canvas.opacity == 0.0 || bottom - LINE_HEIGHT < area.y {
                break;
            }
            for line in ui.canvas.wrapped(text, theme::SMALL, area.w).iter().rev() {
                bottom -= LINE_HEIGHT;
                if bottom >= area.y {
                    ui.canvas.label(
                        line,
                        vec2(area.x, bottom + LINE_HEIGHT / 2.0),
                        theme::SMALL,
                        Align::Left,
                        *paint,
                    );
                }
            }
        }
        ui.canvas.opacity = 1.0;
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
        assert_eq!(chat.lines.iter().map(|line| line.0.as_str()).collect::<Vec<_>>(), ["A (team): heard"]);
    }
}
