//! The kinds of command, and a random one of each.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rangeband_core::{PlayerRng, Seat};

use super::SpaceAlert;
use crate::{Command, Element, Half, Planning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lay,
    Turn,
    Move,
    TakeBack,
    Give,
    MoveOn,
    Done,
    Wait,
    Resolve,
    RepairOrFlyOn,
    GoHome,
}

impl SpaceAlert {
    pub(super) fn list_kinds(&self, seat: Seat, kinds: &mut Vec<Kind>) {
        if let Some(repairs) = self.table.repairs() {
            kinds.push(Kind::RepairOrFlyOn);
            return kinds.extend(repairs.next().is_none().then_some(Kind::GoHome));
        }
        let Some(planning) = self.table.being_planned() else { return kinds.push(Kind::Resolve) };
        let listed = [Kind::Lay, Kind::Turn, Kind::Move, Kind::TakeBack, Kind::Give, Kind::MoveOn, Kind::Done];
        kinds.extend(listed.into_iter().filter(|&kind| self.legal(planning, seat, kind).next().is_some()));
        kinds.push(Kind::Wait);
    }

    pub(super) fn sample_kind(&self, seat: Seat, kind: Kind, rng: &mut PlayerRng) -> Command {
        if let Some(command) = self.sample_between_missions(rng) {
            return if kind == Kind::GoHome { Command::GoHome } else { command };
        }
        let Some(planning) = self.table.being_planned() else { return Command::Resolve };
        match kind {
            Kind::Wait if rng.random() => Command::Wait(planning.now.plus(rng.random_range(1..=20))),
            _ => self.legal(planning, seat, kind).choose(rng).unwrap_or(Command::Listen),
        }
    }

    fn legal<'a>(&'a self, planning: &'a Planning, seat: Seat, kind: Kind) -> impl Iterator<Item = Command> + 'a {
        let spots = planning.spots().filter(move |&spot| planning.may_reach(seat, spot).is_ok());
        let hand = planning.players.get(seat.index()).map(|player| player.hand.cards()).unwrap_or_default().kinds();
        let candidates: Box<dyn Iterator<Item = Command>> = match kind {
            Kind::Lay => Box::new(spots.flat_map(move |spot| {
                let cards = hand.clone().chain(planning.heroic[spot.member.index()]);
                cards.flat_map(move |card| Half::ALL.iter().map(move |&half| Command::Lay { card, half, spot }))
            })),
            Kind::Turn => Box::new(spots.map(Command::Turn)),
            Kind::TakeBack => Box::new(spots.map(Command::TakeBack)),
            Kind::Move => Box::new(spots.clone().filter(|&from| planning.at(from).is_some()).flat_map(move |from| {
                spots.clone().filter(move |&to| to != from).map(move |to| Command::Move { from, to })
            })),
            Kind::Give if planning.transfer_open => {
                Box::new(hand.flat_map(|card| planning.seats().map(move |to| Command::Give { card, to })))
            }
            Kind::MoveOn => Box::new(std::iter::once(Command::MoveOn)),
            Kind::Done => Box::new(std::iter::once(Command::Done)),
            Kind::Give | Kind::Wait | Kind::Resolve | Kind::RepairOrFlyOn | Kind::GoHome => {
                Box::new(std::iter::empty())
            }
        };
        candidates.filter(move |command| self.check(seat, command).is_ok())
    }
}
