//! The cursor that a group of keys moves over a seat's slots, its Lock and its hand. It only ever proposes commands.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use rangeband_core::Seat;
use rangeband_space_alert::{BoardSlot, Card, Command, Half, MemberId, Planning};

use super::hand::{Pile, Place};
use super::laying::{first_free, open_slots};
use crate::games::space_alert::window::key_groups::{KeyGroup, Press};
use crate::games::space_alert::window::panel_state::Held;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Slot(BoardSlot),
    Lock,
    Card(Place),
    /// Another player's hand, in a data transfer.
    Hand(Seat),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(Command),
    Lock,
}

#[derive(Clone, Debug)]
pub struct KeyCursor {
    pub group: KeyGroup,
    pub seat: Seat,
    pub at: Stop,
    pub half: Half,
    pub held: Option<Held>,
    /// Each must see the table as the one before left it.
    pub presses: VecDeque<Press>,
    /// How far along the hand it last was.
    in_hand: usize,
}

impl KeyCursor {
    pub fn new(group: KeyGroup, seat: Seat, planning: &Planning) -> Self {
        let mut cursor =
            Self { group, seat, at: Stop::Lock, half: Half::Action, held: None, presses: VecDeque::new(), in_hand: 0 };
        cursor.return_to_hand(planning);
        cursor
    }

    fn member(&self) -> MemberId {
        MemberId(self.seat.0)
    }

    /// The seat's own cards, and then the androids' heroic ones.
    fn cards(&self, planning: &Planning) -> Vec<Place> {
        let own = Pile::all(self.member(), planning.players[self.seat.index()].hand.cards());
        let heroic = planning
            .members()
            .filter_map(|owner| Some(Place { owner, card: planning.heroic[owner.index()]?, copy: 0 }));
        own.into_iter().map(|pile| pile.place).chain(heroic).collect()
    }

    /// Where left and right lead.
    fn along(&self, planning: &Planning) -> Vec<Stop> {
        let slots = |member| open_slots(planning, member).map(Stop::Slot);
        match (self.held, self.at) {
            (None, _) => slots(self.member())
                .chain([Stop::Lock])
                .chain(self.cards(planning).into_iter().map(Stop::Card))
                .collect(),
            (Some(_), Stop::Slot(spot)) => slots(spot.member).collect(),
            (Some(_), at) => vec![at],
        }
    }

    /// Where a card from the hand can go in each row that can take it, from the top.
    fn rows(&self, planning: &Planning, card: Card) -> Vec<Stop> {
        let heroic_of = planning.members().find(|member| planning.heroic[member.index()] == Some(card));
        let stop = |member: MemberId| {
            let is_open = match heroic_of {
                Some(owner) => member == owner,
                None => member == self.member() || planning.is_android(member) && !card.is_heroic(),
            };
            let gift = planning.may_give(self.seat, card, Seat(member.0)).ok().map(|()| Stop::Hand(Seat(member.0)));
            is_open.then(|| Stop::Slot(first_free(planning, member))).or(gift)
        };
        planning.members().filter_map(stop).collect()
    }

    fn return_to_hand(&mut self, planning: &Planning) {
        let cards = self.cards(planning);
        let own = cards.iter().filter(|place| place.owner == self.member()).count();
        // An android's cards are final, so the cursor never comes to one by itself.
        let place = cards[..own].get(self.in_hand.min(own.saturating_sub(1)));
        self.at = place.map_or(Stop::Slot(first_free(planning, self.member())), |&place| Stop::Card(place));
        self.held = None;
    }

    /// Lets go of whatever the clock or another player has taken away.
    pub fn follow(&mut self, planning: &Planning) {
        let is_sound = match (self.held, self.at) {
            (Some(held), _) if !held.is_there(planning, self.seat) => false,
            (Some(held), Stop::Hand(to)) => planning.may_give(self.seat, held.card, to).is_ok(),
            (_, at) => self.along(planning).contains(&at),
        };
        if !is_sound {
            self.return_to_hand(planning);
        }
    }

    pub fn press(&mut self, planning: &Planning, press: Press) -> Option<Request> {
        self.follow(planning);
        match (press, self.held) {
            (Press::Left | Press::Right, _) => self.step_along(planning, press == Press::Right),
            (Press::Up | Press::Down, Some(held)) => self.step_across(planning, held, press == Press::Down),
            (Press::Up | Press::Down, None) => match self.at {
                Stop::Slot(spot) => return planning.at(spot).map(|_| Request::Play(Command::Turn(spot))),
                _ => self.half = if press == Press::Up { Half::Action } else { Half::Movement },
            },
            (Press::Take, Some(held)) => return self.put_down(planning, held).map(Request::Play),
            (Press::Take, None) if self.at == Stop::Lock => return Some(Request::Lock),
            (Press::Take, None) => self.pick_up(planning),
            (Press::Back, Some(Held { from: Some(from), .. })) => (self.at, self.held) = (Stop::Slot(from), None),
            (Press::Back, Some(_)) => self.return_to_hand(planning),
            (Press::Back, None) => {
                return self.to_take_back(planning).map(|spot| Request::Play(Command::TakeBack(spot)));
            }
        }
        None
    }

    /// The card under the cursor, or else the last one that is open on the seat's board.
    fn to_take_back(&self, planning: &Planning) -> Option<BoardSlot> {
        let mut laid = open_slots(planning, self.member()).filter(|&spot| planning.at(spot).is_some());
        match self.at {
            Stop::Slot(here) => laid.find(|&spot| spot == here),
            _ => laid.last(),
        }
    }

    fn step_along(&mut self, planning: &Planning, is_rightwards: bool) {
        let stops = self.along(planning);
        let here = stops.iter().position(|&stop| stop == self.at).unwrap_or(0);
        self.at = stops[if is_rightwards { (here + 1).min(stops.len() - 1) } else { here.saturating_sub(1) }];
    }

    /// It goes round, so that any row is at most two presses away.
    fn step_across(&mut self, planning: &Planning, held: Held, is_downwards: bool) {
        let rows = if held.from.is_none() { self.rows(planning, held.card) } else { Vec::new() };
        if let Some(here) = rows.iter().position(|&stop| row_of(stop) == row_of(self.at)) {
            self.at = rows[(here + if is_downwards { 1 } else { rows.len() - 1 }) % rows.len()];
        }
    }

    fn pick_up(&mut self, planning: &Planning) {
        match self.at {
            Stop::Card(place) => {
                self.in_hand = self.cards(planning).iter().position(|&it| it == place).unwrap_or(0);
                self.held = Some(Held { card: place.card, half: self.half, from: None });
                self.at = Stop::Slot(first_free(planning, place.owner));
            }
            Stop::Slot(spot) => {
                self.held = planning
                    .at(spot)
                    .and_then(|laid| Some(Held { card: laid.card?, half: laid.half, from: Some(spot) }));
            }
            Stop::Lock | Stop::Hand(_) => {}
        }
    }

    /// A card from the hand stays with the cursor until it has left the hand, in case it is refused.
    fn put_down(&mut self, planning: &Planning, Held { card, half, from }: Held) -> Option<Command> {
        let command = match (from, self.at) {
            (Some(from), Stop::Slot(to)) => {
                self.held = None;
                return (from != to).then_some(Command::Move { from, to });
            }
            (None, Stop::Slot(spot)) => Command::Lay { card, half, spot },
            (None, Stop::Hand(to)) => Command::Give { card, to },
            _ => return None,
        };
        if !matches!(command, Command::Lay { spot, .. } if planning.may_lay(self.seat, card, half, spot).is_err()) {
            self.return_to_hand(planning);
        }
        Some(command)
    }
}

fn row_of(stop: Stop) -> Option<u8> {
    match stop {
        Stop::Slot(spot) => Some(spot.member.0),
        Stop::Hand(seat) => Some(seat.0),
        Stop::Lock | Stop::Card(_) => None,
    }
}
