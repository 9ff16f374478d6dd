//! What a crewmate asks of the people, and how it knows that they have done it.

use rangeband_core::Seat;

use super::Crewmate;
use super::duty::Duty;
use super::evaluator::PlanEvaluator;
use super::promises::Promise;
use crate::search::{Crew, Demand, Supply, with_deed};
use crate::{
    Action, Board, BoardSlot, Deed, Hand, MemberId, Mission, Need, Order, Phase, Planning, Request, Station, Turn,
};

/// The least that a shot must gain, in points, to be worth a person's trouble.
const SHOT: f32 = 0.4;
/// Changing a card that a person has laid is as much trouble as laying this many.
const UPSET: usize = 3;

impl Request {
    /// Any turn that serves will do, and anyone may see to the computer.
    pub(crate) fn is_met(self, asker: Seat, mission: &Mission, planning: &Planning) -> bool {
        let first = *Phase::of(self.deed.slot).turns().start();
        let does = |member: usize, board: &Board, last: Turn| {
            let mut deeds = Deed::all(board, mission.setup.station(member));
            deeds.any(|deed| (first..=last).contains(&deed.slot) && deed == Deed { slot: deed.slot, ..self.deed })
        };
        match self.need {
            Need::Computer => {
                planning.boards().iter().enumerate().any(|(member, board)| does(member, board, first + 1))
            }
            Need::Energy(shot) => does(self.of.index(), &planning.boards()[self.of.index()], shot),
            Need::Card => planning.players.iter().any(|player| player.gift.is_some_and(|gift| gift.to == asker)),
        }
    }
}

impl Crewmate<'_> {
    /// A person who can still give a card in this transfer, and who may hold one for the deed.
    pub(super) fn card_request(&self, deed: Deed) -> Option<Request> {
        self.givers()
            .filter_map(|of| {
                let hand = self.planning.players[of.index()].hand;
                let holds = hand.cards().iter().any(|card| !card.is_heroic() && card.shows(deed.action));
                (holds || matches!(hand, Hand::Unseen(1..))).then_some(Request { of, need: Need::Card, deed })
            })
            .find(|&request| self.is_worth_asking(request))
    }

    pub(super) fn givers(&self) -> impl Iterator<Item = Seat> {
        let can_give = |seat: &Seat| self.planning.transfer_open && self.planning.players[seat.index()].gift.is_none();
        self.people().filter(can_give)
    }

    /// If the crew's plan misses this phase's check, the person who could most easily see to it.
    pub(super) fn computer_request(&self, boards: &Crew) -> Option<Request> {
        let phase = self.planning.phase;
        let check = |seat: Seat, boards: &Crew| {
            Duty { member: MemberId(seat.0), order: Order::Computer, given: phase, phase }.conduct(self.mission, boards)
        };
        check(self.seat, boards).fails_check().then_some(())?;
        let deeds = phase.turns().take(2).map(|slot| Deed { slot, station: Station::BRIDGE, action: Action::C });
        self.easiest(boards, Need::Computer, deeds, |of, helped| check(of, helped).obeys_now())
    }

    /// A shot that the crewmate could take from where it stands, if a person filled the reactor first.
    pub(super) fn energy_request(&self, boards: &Crew, evaluator: &mut PlanEvaluator) -> Option<Request> {
        let (me, turns, as_planned) = (self.seat.index(), self.planning.phase.turns(), evaluator.outcome(boards));
        turns.clone().filter(|&slot| boards[me].get(slot).is_none()).find_map(|slot| {
            let firing = |boards: &Crew| {
                let mut boards = boards.clone();
                boards[me].set(slot, Some(Action::A), false);
                boards
            };
            let dry = firing(boards);
            let shot = Deed::all(&dry[me], self.mission.setup.station(me)).find(|deed| deed.slot == slot)?;
            (evaluator.purses[me].risk(&dry).is_finite() && evaluator.outcome(&dry) <= as_planned).then_some(())?;
            let station = shot.station.zone().lower();
            let deeds = (*turns.start()..=slot).rev().map(|slot| Deed { slot, station, action: Action::B });
            self.easiest(boards, Need::Energy(slot), deeds, |_, helped| {
                evaluator.outcome(&firing(helped)) >= evaluator.outcome(helped).max(as_planned) + SHOT
            })
        })
    }

    /// Once it has the energy that it asked for, it owes the shot, and its search starts with that card laid.
    pub(super) fn take_up_energy(&self, evaluator: &mut PlanEvaluator) {
        let asked = self.planning.talk.speech(self.seat).and_then(|speech| speech.request);
        let met = asked.filter(|request| request.is_met(self.seat, self.mission, self.planning));
        let Some(Request { need: Need::Energy(slot), .. }) = met else { return };
        let (me, mut firing) = (self.seat.index(), evaluator.laid.clone());
        firing[me].set(slot, Some(Action::A), false);
        if Phase::of(slot) == self.planning.phase && evaluator.purses[me].risk(&firing).is_finite() {
            let shot = Deed::all(&firing[me], self.mission.setup.station(me)).find(|deed| deed.slot == slot);
            evaluator.owed = shot.map(|shot| Promise::of_shot(self.mission, me, shot));
            evaluator.start = firing;
        }
    }

    /// Of the people and the deeds that would serve, the pair that takes the fewest cards.
    fn easiest(
        &self,
        boards: &Crew,
        need: Need,
        deeds: impl Iterator<Item = Deed> + Clone,
        mut serves: impl FnMut(Seat, &Crew) -> bool,
    ) -> Option<Request> {
        let requests = self.people().flat_map(|of| deeds.clone().map(move |deed| Request { of, need, deed }));
        let troubles = requests.filter(|&request| self.is_worth_asking(request)).filter_map(|request| {
            let (board, trouble) = self.trouble(&boards[request.of.index()], request)?;
            let mut helped = boards.clone();
            helped[request.of.index()] = board;
            serves(request.of, &helped).then_some((trouble, request))
        });
        troubles.min_by_key(|&(trouble, _)| trouble).map(|(_, request)| request)
    }

    /// It is not done already, and no other crewmate asks for the same.
    fn is_worth_asking(&self, request: Request) -> bool {
        let is_same = |other: Request| match (request.need, other.need) {
            (Need::Card, Need::Card) => other.of == request.of,
            (Need::Card, _) | (_, Need::Card) => false,
            _ => other.deed.station == request.deed.station,
        };
        !request.is_met(self.seat, self.mission, self.planning)
            && !self.planning.talk.requests().any(|(asker, other)| asker != self.seat && is_same(other))
    }

    /// The person's board with the deed on it, if they can get there and may have the cards, and the trouble of it.
    fn trouble(&self, board: &Board, Request { of, deed, .. }: Request) -> Option<(Board, usize)> {
        let (planning, player) = (self.planning, self.planning.players[of.index()]);
        (player.phase == planning.phase && !player.done).then_some(())?;
        let (turns, member) = (player.phase.turns(), MemberId(of.0));
        let helped = with_deed(board, self.mission.setup.station(of.index()), deed)?;
        let laid = turns.clone().filter_map(|slot| planning.at(BoardSlot { member, slot })?.card);
        let wanted = turns.clone().filter_map(|slot| helped.get(slot));
        let can_pay = match player.hand {
            Hand::Seen(mut cards) => {
                laid.for_each(|card| cards.add(card));
                Supply::of(cards).shortfall(&Demand::of(wanted)) == 0
            }
            Hand::Unseen(count) => wanted.count() <= count + laid.count(),
        };
        let changed = turns.filter(|&slot| helped.get(slot) != board.get(slot));
        can_pay.then(|| (helped, changed.map(|slot| if board.get(slot).is_some() { UPSET } else { 1 }).sum()))
    }
}
