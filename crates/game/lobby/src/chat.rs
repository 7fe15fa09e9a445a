//! Who may say a line of chat, and who receives it. Chat is not part of the world, so it is never rolled back.

use std::collections::BTreeMap;

use link::NodeId;
use relay::TokenBucket;
use sim::Mode;

use crate::output::{ChatRefusal, Notice};
use crate::roster::team_of;
use crate::status::RoomState;
use crate::text::ChatLine;

/// A player may say four lines at once, and then one every two seconds.
const SEND_BUDGET: TokenBucket = TokenBucket::new(4.0, 0.5);
/// The receiver allows a little more, since lines that were sent apart can arrive together.
const RECEIVE_BUDGET: TokenBucket = TokenBucket::new(6.0, 0.6);

pub struct Chat {
    send_budget: TokenBucket,
    receive_budgets: BTreeMap<NodeId, TokenBucket>,
}

/// Returns whether `node` shares our team chat. Spectators count as a team of their own.
fn is_teammate(node: NodeId, room: RoomState) -> bool {
    team_of(room.epoch, node) == team_of(room.epoch, room.me)
}

impl Chat {
    pub fn new() -> Self {
        Self { send_budget: SEND_BUDGET, receive_budgets: BTreeMap::new() }
    }

    pub fn forget(&mut self, node: NodeId) {
        self.receive_budgets.remove(&node);
    }

    /// Charges for one line, and returns the peers to send it to. A team line is sent only to teammates, so an
    /// enemy's machine never has it.
    pub fn address_line(
        &mut self,
        team_only: bool,
        mode: Mode,
        room: RoomState,
    ) -> Result<Vec<NodeId>, ChatRefusal> {
        if team_only && !mode.has_teams() {
            return Err(ChatRefusal::NoTeams);
        }
        if !self.send_budget.spend(1.0, room.now) {
            return Err(ChatRefusal::TooFast);
        }
        let peers = room.contacts.iter().map(|(node, _)| node);
        Ok(peers.filter(|&node| !room.is_banned(node) && (!team_only || is_teammate(node, room))).collect())
    }

    /// Returns the notice that shows a peer's line, unless the line is over budget or not meant for us.
    pub fn receive(
        &mut self,
        from: NodeId,
        line: ChatLine,
        team_only: bool,
        room: RoomState,
    ) -> Option<Notice> {
        let name = room.contacts.get(from)?.status.game.info.name.clone();
        let is_in_budget = self.receive_budgets.entry(from).or_insert(RECEIVE_BUDGET).spend(1.0, room.now);
        let is_for_us = !team_only || is_teammate(from, room);
        (is_in_budget && is_for_us).then_some(Notice::Chat { from, name, team_only, line })
    }
}
