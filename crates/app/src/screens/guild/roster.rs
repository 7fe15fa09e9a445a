//! The list of a guild's members and their trophies, from which its leader can remove one.

use std::cmp::Reverse;

use profile::{Collection, Member, Membership, PublicKey, membership};
use render::{Icon, theme};
use text::tr;
use ui::{Align, Role};

use super::describe_trophies;
use crate::saved::Player;
use crate::widgets::{Button, GAP, Node, Styled, Ui, line, page_of, text};

const MEMBERS_ON_A_PAGE: usize = 6;

/// What the guild's page shows of the members. It is slow to work out from their records.
pub struct Roster {
    /// The most successful come first.
    members: Vec<Member>,
    own_key: PublicKey,
    leader: Option<PublicKey>,
    /// Who would lead if the player, who leads now, were to leave.
    successor: Option<Member>,
}

/// The id of the "Remove for good?" question. It is made from the member's key and not their row, so that a second
/// press cannot remove someone else who has moved up the list.
fn removal_question(member: &Member) -> String {
    format!("remove {}", member.key)
}

fn name_of(member: &Member) -> &str {
    if member.name.is_empty() { tr!("guild-unnamed-member") } else { &member.name }
}

impl Roster {
    pub fn new(Membership { key, guild }: &Membership, collection: &Collection) -> Self {
        let (mut members, leader) = (guild.members(), guild.leader());
        let successor = members.iter().find(|member| member.key != *key && leader == Some(*key)).cloned();
        for own in members.iter_mut().filter(|member| member.key == *key) {
            own.trophies = collection.trophies();
        }
        members.sort_by_key(|member| Reverse((member.trophies.wins, member.trophies.species_caught)));
        Self { members, own_key: *key, leader, successor }
    }

    pub fn is_led_by_player(&self) -> bool {
        self.leader == Some(self.own_key)
    }

    pub fn successor_name(&self) -> Option<&str> {
        self.successor.as_ref().map(name_of)
    }

    /// Whether the leader is being asked about removing one of the members on `page`.
    pub fn is_asking_to_remove(&self, ui: &Ui, page: usize) -> bool {
        let mut shown = self.members.iter().skip(page * MEMBERS_ON_A_PAGE).take(MEMBERS_ON_A_PAGE);
        shown.any(|member| ui.is_asking(&removal_question(member)))
    }

    pub fn show(&self, player: &mut Player, ui: &mut Ui, page: &mut usize) {
        let count = self.members.len();
        let shown = page_of(ui, "page", page, count, MEMBERS_ON_A_PAGE);
        let list =
            Node::column().id("members").role(Role::Group).label(tr!("guild-member-count", count = count));
        ui.group(list.gap(4.0), |ui| shown.for_each(|index| self.show_row(player, ui, index)));
    }

    fn show_row(&self, player: &mut Player, ui: &mut Ui, index: usize) {
        let member = &self.members[index];
        let (key, name) = (member.key, name_of(member));
        let row = Node::wrapping_row().align(Align::Centre).pad(10.0, 4.0).gap(GAP).back(theme::RAISED, 8.0);
        ui.group(row, |ui| {
            ui.group(Node::column().flex(260.0), |ui| {
                let title =
                    if self.leader == Some(key) { tr!("guild-leader", name = name) } else { name.to_owned() };
                ui.add(line(title, theme::SMALL, theme::TEXT));
                ui.add(text(describe_trophies(member.trophies), theme::CAPTION, theme::GOLD));
            });
            if !self.is_led_by_player() || key == self.own_key {
                return;
            }
            let question = removal_question(member);
            let label =
                if ui.is_asking(&question) { tr!("guild-remove-question") } else { tr!("guild-remove") };
            if ui.confirm(&question, Button::new(format!("remove-{index}"), Icon::Close, label).about(name)) {
                let (keys, random) = (player.identity.keys.clone(), ui.system.random());
                player.change_collection(move |collection| {
                    membership::remove_member(collection, &keys, key, random)
                });
            }
        });
    }
}
