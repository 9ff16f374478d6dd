//! A mission to find boards for, and the cards that they may use.

use rangeband_core::{Document, Faults};

use crate::search::{AllowedChanges, Crew, Demand, Supply};
use crate::{Board, BoardSlot, Card, Cards, Element, Half, MOST_CREW, MemberId, Mission, Set, TableGame, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub mission: Mission,
    /// Where the search starts, with one board for each member. Cards that the deck lacks are dropped.
    pub boards: Vec<Board>,
    /// Slots that stay as they are, filled or not.
    pub fixed: Vec<BoardSlot>,
    pub deck: Deck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deck {
    /// Any ordinary card in any slot, and no heroic cards.
    Any,
    /// The 90 cards of the box, and a different heroic card for each member, whichever suits.
    Legal,
    /// The 90 cards, and these heroic cards, by member.
    Dealt(Vec<Option<Card>>),
}

impl Puzzle {
    pub fn new(mission: Mission, crew_size: usize, deck: Deck) -> Self {
        Self { mission, boards: vec![Board::default(); crew_size], fixed: Vec::new(), deck }
    }

    /// A game's mission and boards, with the heroic cards that were dealt if the viewer sees them all.
    pub fn of(view: &View) -> Self {
        let dealt =
            view.planning.as_ref().and_then(|it| it.members().map(|member| it.heroic_of(member).map(Some)).collect());
        let deck = dealt.map_or(Deck::Legal, Deck::Dealt);
        Self { mission: view.mission.clone(), boards: view.boards(), fixed: Vec::new(), deck }
    }

    /// Reads a table that has `crew_size` in place of `crew`.
    pub fn read(file: &Document, deck: Deck) -> Result<Self, Faults> {
        let (table, mission) = TableGame::read_unplanned(file)?;
        Ok(Self::new(mission, table.crew.len(), deck))
    }

    pub(super) fn allowed_changes(&self) -> Vec<AllowedChanges> {
        let allowed_changes = |(board, index): (&Board, u8)| {
            let mut allowed_changes = AllowedChanges::default();
            let spots = (1..=self.mission.mode.slots()).map(|slot| BoardSlot { member: MemberId(index), slot });
            spots.filter(|spot| !self.fixed.contains(spot)).for_each(|spot| allowed_changes.open(spot.slot));
            let spent = board.actions().any(|(slot, action)| action.is_heroic() && !allowed_changes.is_open(slot));
            allowed_changes.heroic = match &self.deck {
                _ if spent || !self.mission.mode.has_full_rules() => Set::NONE,
                Deck::Any => Set::NONE,
                Deck::Legal => Cards::HEROIC.iter().collect(),
                Deck::Dealt(cards) => cards.get(usize::from(index)).copied().flatten().into_iter().collect(),
            };
            allowed_changes
        };
        self.boards.iter().zip(0..MOST_CREW as u8).map(allowed_changes).collect()
    }

    /// The boards less what the deck cannot pay for, and the check that keeps them so.
    pub(super) fn start(&self) -> (Crew, Limit) {
        let allowed_changes = self.allowed_changes();
        let mut boards: Crew = self.boards.iter().take(MOST_CREW).copied().collect();
        let open = |member: usize| {
            let allowed_changes = allowed_changes[member];
            self.boards[member]
                .actions()
                .filter(move |card| allowed_changes.is_open(card.0))
                .map(move |card| (member, card))
        };
        let loose = Vec::from_iter((0..boards.len()).flat_map(open));
        loose.iter().for_each(|&(member, (slot, _))| boards[member].set(slot, None, false));
        let mut limit = Limit { deck: (self.deck != Deck::Any).then(|| Supply::of(Cards::DECK)), excused: 0 };
        limit.excused = limit.excess(&boards);
        for (member, (slot, action)) in loose {
            let has_card =
                allowed_changes[member].has_heroic(action) && !boards[member].actions().any(|it| it.1.is_heroic());
            boards[member].set(slot, Some(action), false);
            if action.is_heroic() && !has_card || !self.mission.mode.allows(action) || !limit.allows(&boards) {
                boards[member].set(slot, None, false);
            }
        }
        (boards, limit)
    }
}

/// Whether one box has the cards for all the boards at once.
#[derive(Clone, Debug)]
pub(super) struct Limit {
    deck: Option<Supply>,
    /// What the fixed slots alone are over by.
    excused: u8,
}

impl Limit {
    pub fn allows(&self, boards: &[Board]) -> bool {
        self.excess(boards) <= self.excused
    }

    fn excess(&self, boards: &[Board]) -> u8 {
        let Some(deck) = &self.deck else { return 0 };
        let actions = boards.iter().flat_map(|board| board.row().iter().flatten().copied());
        let (mut spare, mut lacking): (Set<Card>, u8) =
            (Card::ALL.iter().copied().filter(|it| it.is_heroic()).collect(), 0);
        // Only one card has each heroic move, so those choose first.
        for half in [Half::Movement, Half::Action] {
            for action in actions.clone().filter(|action| action.is_heroic() && action.half() == half) {
                match spare.iter().find(|card| card.shows(action)) {
                    Some(card) => spare.remove(card),
                    None => lacking += 1,
                }
            }
        }
        lacking + deck.shortfall(&Demand::of(actions))
    }
}
