//! The name, colour, body and banner of the fighter in each seat.

use lobby::{GraffitiTag, Name};
use scene::Participant;
use sim::camp::Banner;
use sim::{Event, MAX_SEATS, Seat, Team};

use super::Body;
use crate::art::Paint;
use crate::art::theme::{self, Palette};

#[derive(Clone)]
struct Appearance {
    name: String,
    colour: u8,
    team: Option<Team>,
    body: u8,
    banner: Option<Banner>,
}

#[derive(Clone, Default)]
pub struct Appearances {
    pub palette: Palette,
    by_seat: [Option<Appearance>; MAX_SEATS],
}

impl Appearances {
    /// Participants who have not chosen a colour get the colours that nobody has chosen.
    pub fn new(participants: &[Participant], has_teams: bool, palette: Palette) -> Self {
        let colours = theme::COLOUR_COUNT as u8;
        let is_chosen =
            |colour: &u8| participants.iter().any(|participant| participant.colour == Some(*colour));
        let mut free = (0..colours).filter(|colour| !is_chosen(colour)).chain((0..colours).cycle());
        let mut looks = Self { palette, ..Self::default() };
        for Participant { seat, team, name, colour, body, banner } in participants {
            let colour = colour.or_else(|| free.next()).unwrap_or(0);
            looks.by_seat[seat.index()] = Some(Appearance {
                name: looks.unused_name(&Name::new(name)),
                colour,
                team: has_teams.then_some(*team),
                body: *body,
                banner: *banner,
            });
        }
        looks
    }

    /// Adds a number to `name` if another fighter has that name: a second Ada is "Ada 2".
    fn unused_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let is_free = |name: &String| self.by_seat.iter().flatten().all(|look| look.name != *name);
        [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    fn look(&self, seat: Seat) -> Option<&Appearance> {
        self.by_seat[seat.index()].as_ref()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.look(seat).map_or("", |look| &look.name)
    }

    /// The fighter's own colour, whatever its team.
    pub fn colour(&self, seat: Seat) -> u8 {
        self.look(seat).map_or(0, |look| look.colour)
    }

    pub fn paint(&self, seat: Seat) -> Paint {
        self.team(seat)
            .map_or_else(|| self.palette.fighter(self.colour(seat)), |team| self.palette.team(team))
    }

    /// The graffiti tag that a spray event leaves on the floor.
    pub fn tag(&self, spray: &Event) -> GraffitiTag {
        let sixteenths = scene::point(spray.pos) * 16.0;
        GraffitiTag {
            x: sixteenths.x as u16,
            y: sixteenths.y as u16,
            design: spray.detail,
            colour: self.colour(spray.actor),
        }
    }

    pub fn body(&self, seat: Seat) -> Body {
        Body::new(self.look(seat).map_or(0, |look| look.body), self.team(seat) == Some(Team::Red))
    }

    pub fn banner(&self, seat: Seat) -> Option<Banner> {
        self.look(seat)?.banner
    }

    fn team(&self, seat: Seat) -> Option<Team> {
        self.look(seat)?.team
    }

    pub fn are_mates(&self, one: Seat, other: Seat) -> bool {
        one != other && self.team(one).is_some() && self.team(one) == self.team(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_with_one_name_are_told_apart_even_from_one_who_took_a_number() {
        let participant = |(index, name): (usize, &str)| Participant {
            seat: Seat::new(index),
            team: Team::Red,
            name: name.to_owned(),
            colour: None,
            body: 0,
            banner: None,
        };
        let participants: Vec<_> =
            ["Ada", "Ada 2", "Ada", "Bo"].into_iter().enumerate().map(participant).collect();
        let looks = Appearances::new(&participants, false, Palette::Usual);
        assert_eq!([0, 1, 2, 3].map(|index| looks.name(Seat::new(index))), ["Ada", "Ada 2", "Ada 3", "Bo"]);
    }
}
