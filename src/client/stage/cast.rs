//! How each seat looks and what it is called.

use crate::client::gfx::theme::{self, Palette};
use crate::client::gfx::{Paint, Sprite};
use crate::net::{SeatView, Tag};
use crate::sim::{Event, MAX_SEATS, Seat, Team};

#[derive(Clone)]
struct Look {
    name: String,
    colour: u8,
    team: Option<Team>,
    body: u8,
}

#[derive(Clone, Default)]
pub struct Cast {
    pub palette: Palette,
    looks: [Option<Look>; MAX_SEATS],
}

impl Cast {
    /// Those who have not chosen a colour get the ones that are left.
    pub fn new(seats: &[SeatView], has_teams: bool, palette: Palette) -> Self {
        let colours = theme::COLOUR_NAMES.len() as u8;
        let is_chosen = |colour: &u8| seats.iter().any(|seat| seat.profile.colour == Some(*colour));
        let mut free = (0..colours).filter(|colour| !is_chosen(colour)).chain((0..colours).cycle());
        let mut cast = Self { palette, ..Self::default() };
        for SeatView { seat, team, profile, .. } in seats {
            let colour = profile.colour.or_else(|| free.next()).unwrap_or(0);
            cast.looks[seat.index()] = Some(Look {
                name: profile.name.to_string(),
                colour,
                team: has_teams.then_some(*team),
                body: profile.body,
            });
        }
        cast
    }

    fn look(&self, seat: Seat) -> Option<&Look> {
        self.looks[seat.index()].as_ref()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.look(seat).map_or("", |look| &look.name)
    }

    /// The fighter's own colour, whatever its team.
    pub fn colour(&self, seat: Seat) -> u8 {
        self.look(seat).map_or(0, |look| look.colour)
    }

    pub fn paint(&self, seat: Seat) -> Paint {
        self.look(seat)
            .and_then(|look| look.team)
            .map_or_else(|| self.palette.fighter(self.colour(seat)), |team| self.palette.team(team))
    }

    /// The tag that a spray event leaves.
    pub fn tag(&self, spray: &Event) -> Tag {
        let sixteenths = crate::scene::point(spray.pos) * 16.0;
        Tag {
            x: sixteenths.x as u16,
            y: sixteenths.y as u16,
            design: spray.detail,
            colour: self.colour(spray.actor),
        }
    }

    pub fn body(&self, seat: Seat) -> Sprite {
        self.look(seat).map_or(Sprite::Scout, |look| Sprite::body(look.body, look.team == Some(Team::Red)))
    }
}
