//! One player's cards, now and to come, and the slots that they must pay for.

use rand::seq::SliceRandom;
use rangeband_core::{PlayerRng, Seat};

use crate::search::{AllowedChanges, Demand, Supply};
use crate::{Action, Board, Card, Cards, Element, Hand, Phase, Planning, PlanningSettings, Turn};

/// How many ways the unseen cards are guessed.
const GUESSES: usize = 6;
/// What it costs a plan, in points, to count on a card that turns out to be missing: by phases ahead.
const MISSING: [f32; 3] = [4.0, 2.5, 1.5];

#[derive(Clone, Debug)]
pub(super) struct CardBudget {
    /// By member, the slots that it pays for.
    pub pays: Vec<AllowedChanges>,
    /// The hand, with the cards that could be taken back. Empty where they are unseen.
    pub cards: Cards,
    /// The cost of lacking a card in the player's present phase.
    pub lack: f32,
    /// For the present phase and each later one, guesses at all the cards that there will have been.
    supplies: Vec<(Phase, Vec<Supply>)>,
}

impl CardBudget {
    pub fn new(
        planning: &Planning,
        briefing: &PlanningSettings,
        seat: Seat,
        pays: Vec<AllowedChanges>,
        rng: &mut PlayerRng,
    ) -> Self {
        let player = planning.players[seat.index()];
        let mut cards = player.hand.cards();
        let paid = planning.spots().filter(|spot| pays[spot.member.index()].is_open(spot.slot));
        paid.filter_map(|spot| planning.at(spot)?.card).for_each(|card| cards.add(card));
        let unseen = if let Hand::Unseen(count) = player.hand { count } else { 0 };

        let phases = Phase::ALL.iter().filter(|&&phase| (player.phase..=planning.mode.last_phase()).contains(&phase));
        let mut supplies = Vec::from_iter(phases.map(|&phase| (phase, Vec::new())));
        let mut deck = Vec::from_iter(Cards::DECK.iter());
        for guess in 0..GUESSES {
            deck.shuffle(rng);
            let (mut supply, mut draws, mut certain) = (Supply::of(cards), deck.iter(), true);
            for (phase, guesses) in &mut supplies {
                let count = if *phase == player.phase { unseen } else { briefing.packet(*phase).into() };
                draws.by_ref().take(count).for_each(|&card| supply.change(card, 1));
                certain &= count == 0;
                guesses.extend((guess == 0 || !certain).then(|| supply.clone()));
            }
        }
        Self { pays, cards, lack: if unseen == 0 { f32::INFINITY } else { MISSING[0] }, supplies }
    }

    /// After a gift of this card, to it or from it.
    pub fn change(&mut self, card: Card, copies: i8) {
        self.supplies.iter_mut().flat_map(|(_, guesses)| guesses).for_each(|supply| supply.change(card, copies));
    }

    /// The slot of this board that the hand most plainly lacks a card for, in the present phase.
    pub fn lacking(&self, boards: &[Board], member: usize) -> Option<Turn> {
        let (phase, guesses) = self.supplies.first()?;
        let paid = |(member, (board, pays)): (usize, (&Board, &AllowedChanges))| {
            let open = board.actions().filter(|&(slot, _)| pays.is_open(slot) && Phase::of(slot) == *phase);
            Vec::from_iter(open.map(|(slot, action)| (member, slot, action)))
        };
        let wanted = Vec::from_iter(boards.iter().zip(&self.pays).enumerate().flat_map(paid));
        let short_without = |spared: Option<&(usize, Turn, Action)>| {
            guesses[0].shortfall(&Demand::of(wanted.iter().filter(|&it| Some(it) != spared).map(|it| it.2)))
        };
        let lacked = wanted.iter().filter(|it| it.0 == member && short_without(Some(it)) < short_without(None));
        lacked.rev().min_by_key(|it| self.cards.iter().filter(|card| card.shows(it.2)).count()).map(|it| it.1)
    }

    /// What these boards stand to lose for want of cards.
    pub fn risk(&self, boards: &[Board]) -> f32 {
        let (mut demand, mut missing, mut risk) = (Demand::NONE, 0.0, 0.0);
        for (ahead, (phase, guesses)) in self.supplies.iter().enumerate() {
            let mut wanted = false;
            for (board, pays) in boards.iter().zip(&self.pays).filter(|(_, pays)| pays.has_open_slots()) {
                let first = if ahead == 0 { 1 } else { *phase.turns().start() };
                for action in
                    (first..=*phase.turns().end()).filter(|&it| pays.is_open(it)).filter_map(|it| board.get(it))
                {
                    demand.add(action);
                    wanted = true;
                }
            }
            if wanted {
                let short: u16 = guesses.iter().map(|supply| u16::from(supply.shortfall(&demand))).sum();
                let short = f32::from(short) / guesses.len() as f32;
                if short > missing {
                    risk += (short - missing) * if ahead == 0 { self.lack } else { MISSING[ahead] };
                    missing = short;
                }
            }
        }
        risk
    }
}
