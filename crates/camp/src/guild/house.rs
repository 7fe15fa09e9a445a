//! The house that a guild's members build. On each plot the mark with the highest stamp stands, and only its maker pays.

use sim::camp::{Plot, Plots, Structure};

use super::Guild;
use super::papers::Mark;
use crate::{Change, Key, Signer};

impl Mark {
    fn built(&self) -> Option<Structure> {
        Structure::ALL.get(usize::from(self.structure?)).copied()
    }
}

impl Guild {
    /// For each plot. Of two marks with one stamp, that of the higher key stands.
    fn standing(&self) -> [Option<(Key, Mark)>; Plot::COUNT] {
        let mut standing = [None; Plot::COUNT];
        for (&key, card) in &self.cards {
            for &mark in &card.paper.marks {
                let best: &mut Option<(Key, Mark)> = &mut standing[mark.plot.index()];
                if best.is_none_or(|(_, best)| best.stamp <= mark.stamp) {
                    *best = Some((key, mark));
                }
            }
        }
        standing
    }

    pub fn house(&self) -> Plots {
        self.standing()
            .into_iter()
            .flatten()
            .filter_map(|(_, mark)| Some((mark.plot, mark.built()?)))
            .collect()
    }

    /// What stands that `member` built.
    pub(crate) fn pieces_of(&self, member: Key) -> impl Iterator<Item = Structure> + use<> {
        let own = self.standing().into_iter().flatten().filter(move |&(key, _)| key == member);
        own.filter_map(|(_, mark)| mark.built())
    }

    /// The member's marks that others have built over are dropped.
    pub(crate) fn build(&mut self, signer: &Signer, changes: &[Change]) {
        let (me, mut standing) = (signer.key(), self.standing());
        for &(plot, structure) in changes {
            let old = standing[plot.index()].map(|(_, mark)| mark);
            if old.and_then(|mark| mark.built()) != structure {
                let stamp = old.map_or(0, |mark| mark.stamp.saturating_add(1));
                standing[plot.index()] =
                    Some((me, Mark { plot, stamp, structure: structure.map(|it| it as u8) }));
            }
        }
        let own = standing.into_iter().flatten().filter(|&(key, _)| key == me);
        self.amend_card(signer, |card| card.marks = own.map(|(_, mark)| mark).collect());
    }
}
