//! The planning round as it lies on the table, and what may be done to it (S-15 to S-24).

use std::sync::Arc;

use rangeband_core::{Seat, Viewer};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Board, Call, Card, Cards, Element, Event, Half, Identity, MemberId, Mode, Phase, PlanningSettings, Refusal,
    SLOTS, Seconds, Source, TRANSFER_SECONDS, Talk, Turn,
};

/// One slot of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardSlot {
    pub member: MemberId,
    pub slot: Turn,
}

/// A card on a board. Its back shows which half counts, even to those who do not see the card (S-16).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Laid {
    pub card: Option<Card>,
    pub half: Half,
}

impl Laid {
    pub fn action(self) -> Option<Action> {
        Some(self.card?.action(self.half))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hand {
    Seen(Cards),
    Unseen(usize),
}

impl Hand {
    pub fn size(&self) -> usize {
        match self {
            Self::Seen(cards) => cards.len(),
            Self::Unseen(count) => *count,
        }
    }

    /// The cards that the viewer sees.
    pub fn cards(&self) -> Cards {
        if let Self::Seen(cards) = self { *cards } else { Cards::default() }
    }

    fn add(&mut self, card: Option<Card>) {
        match self {
            // Only a damaged save deals more than the box has.
            _ if self.size() >= Cards::DECK.len() + Cards::HEROIC.len() => {}
            Self::Seen(cards) => card.into_iter().for_each(|card| cards.add(card)),
            Self::Unseen(count) => *count += 1,
        }
    }

    fn remove(&mut self, card: Option<Card>) {
        match self {
            Self::Seen(cards) => card.into_iter().for_each(|card| cards.remove(card)),
            Self::Unseen(count) => *count = count.saturating_sub(1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    pub hand: Hand,
    /// Ahead of the soundtrack's for a player who has moved on.
    pub phase: Phase,
    pub done: bool,
    /// In the transfer that is open.
    pub gift: Option<Gift>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Gift {
    pub to: Seat,
    /// `None` to a viewer who did not see it.
    pub card: Option<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Planning {
    pub mode: Mode,
    pub now: Seconds,
    pub phase: Phase,
    pub phase_ends: Vec<Seconds>,
    /// What has been announced so far.
    pub calls: Vec<(Seconds, Call)>,
    pub transfer_open: bool,
    pub communications_down: bool,
    pub hands_are_open: bool,
    pub players: Vec<Player>,
    /// By seat. Empty if nobody has chosen a name or a colour.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub identities: Arc<[Identity]>,
    /// By member: an android's heroic card, until it is laid.
    pub heroic: Vec<Option<Card>>,
    pub talk: Talk,
    boards: Vec<[Option<Laid>; SLOTS as usize]>,
}

impl Planning {
    pub(crate) fn new(briefing: &PlanningSettings) -> Self {
        let hand = Hand::Seen(if briefing.is_solo() { Cards::DECK } else { Cards::default() });
        Self {
            mode: briefing.mode(),
            now: Seconds(0),
            phase: Phase::First,
            phase_ends: Vec::new(),
            calls: Vec::new(),
            transfer_open: false,
            communications_down: false,
            hands_are_open: briefing.hands_are_open(),
            identities: briefing.identities.as_slice().into(),
            players: vec![Player { hand, phase: Phase::First, done: false, gift: None }; briefing.players.into()],
            heroic: vec![None; briefing.crew.into()],
            talk: Talk::new(briefing.players),
            boards: vec![[None; SLOTS as usize]; briefing.crew.into()],
        }
    }

    pub fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players.len() as u8).map(Seat)
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> + Clone + use<> {
        (0..self.boards.len() as u8).map(MemberId)
    }

    pub fn is_android(&self, member: MemberId) -> bool {
        self.is_solo() || member.index() >= self.players.len()
    }

    pub fn at(&self, spot: BoardSlot) -> Option<Laid> {
        *self.boards.get(spot.member.index())?.get(usize::from(spot.slot).wrapping_sub(1))?
    }

    pub fn spots(&self) -> impl Iterator<Item = BoardSlot> + Clone + use<> {
        let slots = self.mode.slots();
        self.members().flat_map(move |member| (1..=slots).map(move |slot| BoardSlot { member, slot }))
    }

    /// The boards, with a card that the viewer does not see as an empty slot.
    pub(crate) fn boards(&self) -> Vec<Board> {
        let mut boards = vec![Board::default(); self.boards.len()];
        for spot in self.spots() {
            boards[spot.member.index()].set(spot.slot, self.at(spot).and_then(Laid::action), false);
        }
        boards
    }

    /// The member's heroic card, if it has yet to be laid and the viewer sees it.
    pub(crate) fn unplayed_heroic(&self, member: MemberId) -> Option<Card> {
        let hand = self.players.get(member.index()).filter(|_| !self.is_android(member)).map(|it| it.hand.cards());
        self.heroic[member.index()].or_else(|| hand?.kinds().find(|card| card.is_heroic()))
    }

    /// The member's heroic card, laid or not, if the viewer sees it.
    pub(crate) fn heroic_of(&self, member: MemberId) -> Option<Card> {
        let mut laid = self.boards[member.index()].iter().flatten().filter_map(|laid| laid.card);
        self.unplayed_heroic(member).or_else(|| laid.find(|card| card.is_heroic()))
    }

    /// The phase whose slots are open on this board.
    pub fn open_phase(&self, member: MemberId) -> Phase {
        self.players.get(member.index()).map_or(self.phase, |player| player.phase)
    }

    /// The seconds that are left of the data transfer, if one is open.
    pub fn transfer_left(&self) -> Option<u16> {
        let opened = self.calls.iter().rfind(|(_, call)| *call == Call::DataTransfer).filter(|_| self.transfer_open);
        opened.map(|(at, _)| at.plus(TRANSFER_SECONDS).minus(self.now.0).0)
    }

    /// Whether this seat may touch the slot at all.
    pub fn may_reach(&self, seat: Seat, BoardSlot { member, slot }: BoardSlot) -> Result<(), Refusal> {
        if member.index() >= self.boards.len() || !(1..=self.mode.slots()).contains(&slot) {
            return Err(Refusal::NoSuchSlot);
        }
        if !self.is_android(member) && member.0 != seat.0 {
            return Err(Refusal::NotYourBoard(member));
        }
        let open = self.open_phase(member);
        if Phase::of(slot) == open { Ok(()) } else { Err(Refusal::WrongPhase { slot, open }) }
    }

    /// The card in a slot, if this seat may pick it up.
    pub fn may_lift(&self, seat: Seat, spot: BoardSlot) -> Result<Laid, Refusal> {
        self.may_reach(seat, spot)?;
        let laid = self.at(spot).ok_or(Refusal::EmptySlot)?;
        if self.is_android(spot.member) && !self.is_solo() { Err(Refusal::AndroidCardStays) } else { Ok(laid) }
    }

    pub fn may_lay(&self, seat: Seat, card: Card, half: Half, spot: BoardSlot) -> Result<(), Refusal> {
        self.may_reach(seat, spot)?;
        if self.at(spot).is_some() {
            self.may_lift(seat, spot)?;
        }
        let in_hand = self.players.get(seat.index()).is_some_and(|player| player.hand.cards().count(card) > 0);
        match self.heroic.iter().position(|&heroic| heroic == Some(card)) {
            Some(owner) if owner != spot.member.index() => Err(Refusal::HeroicOfAnother),
            None if !in_hand => Err(Refusal::NotInHand(card)),
            None if card.is_heroic() && self.is_android(spot.member) => Err(Refusal::HeroicOfAnother),
            _ => self.allows(card.action(half)),
        }
    }

    pub fn may_turn(&self, seat: Seat, spot: BoardSlot) -> Result<(), Refusal> {
        let laid = self.may_lift(seat, spot)?;
        laid.card.map_or(Ok(()), |card| self.allows(card.action(laid.half.other())))
    }

    pub fn may_move(&self, seat: Seat, from: BoardSlot, to: BoardSlot) -> Result<(), Refusal> {
        self.may_lift(seat, from)?;
        self.may_reach(seat, to)?;
        if from.member == to.member {
            return Ok(());
        }
        if !self.is_solo() {
            return Err(Refusal::NotYourBoard(to.member));
        }
        let heroic =
            [from, to].iter().any(|&spot| self.at(spot).and_then(|laid| laid.card).is_some_and(Card::is_heroic));
        if heroic { Err(Refusal::HeroicOfAnother) } else { Ok(()) }
    }

    pub fn may_give(&self, seat: Seat, card: Card, to: Seat) -> Result<(), Refusal> {
        let giver = self.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        match () {
            () if !self.transfer_open => Err(Refusal::NoTransfer),
            () if to == seat || to.index() >= self.players.len() => Err(Refusal::NoOneToGiveTo),
            () if giver.gift.is_some() => Err(Refusal::AlreadyGave),
            () if card.is_heroic() => Err(Refusal::HeroicNotGiven),
            () if giver.hand.cards().count(card) == 0 => Err(Refusal::NotInHand(card)),
            () => Ok(()),
        }
    }

    /// The phase that the seat would move on to.
    pub fn may_move_on(&self, seat: Seat) -> Result<Phase, Refusal> {
        let next = self.players.get(seat.index()).and_then(|player| player.phase.next());
        next.filter(|&next| next <= self.mode.last_phase() && !self.is_solo()).ok_or(Refusal::CannotMoveOn)
    }

    pub fn may_finish(&self, seat: Seat) -> Result<(), Refusal> {
        match self.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)? {
            _ if self.phase != self.mode.last_phase() => Err(Refusal::NotLastPhase),
            Player { done: true, .. } => Err(Refusal::AlreadyDone),
            _ => Ok(()),
        }
    }

    fn allows(&self, action: Action) -> Result<(), Refusal> {
        if self.mode.allows(action) { Ok(()) } else { Err(Refusal::NotInThisMode(action)) }
    }

    pub(crate) fn hide_from(&mut self, viewer: Viewer) {
        for seat in self.seats().filter(|&seat| viewer != Viewer::Seat(seat)) {
            if !self.hands_are_open {
                let hand = &mut self.players[seat.index()].hand;
                *hand = Hand::Unseen(hand.size());
                let gift = self.players[seat.index()].gift.iter_mut();
                gift.filter(|gift| viewer != Viewer::Seat(gift.to)).for_each(|gift| gift.card = None);
                self.boards[seat.index()].iter_mut().flatten().for_each(|laid| laid.card = None);
            }
        }
    }

    /// Learns the action of each face-down card, unless talk is barred (S-22). Its other half stays secret, since the
    /// first card that shows the action stands in for it.
    pub(crate) fn overhear(&mut self, whole: &Self) {
        if !self.communications_down {
            let pairs = self.boards.iter_mut().flatten().flatten().zip(whole.boards.iter().flatten().flatten());
            for (known, laid) in pairs.filter(|(known, _)| known.card.is_none()) {
                known.card = laid.action().and_then(|action| Card::ALL.iter().copied().find(|card| card.shows(action)));
            }
        }
    }

    fn slot(&mut self, spot: BoardSlot) -> Option<&mut Option<Laid>> {
        self.boards.get_mut(spot.member.index())?.get_mut(usize::from(spot.slot).wrapping_sub(1))
    }

    /// `None` if the event fits nothing on the table.
    pub(crate) fn show(&mut self, event: &Event) -> Option<()> {
        self.talk.show(event, self.phase, self.communications_down);
        match *event {
            Event::Briefed { ref phase_ends, .. } => self.phase_ends.clone_from(phase_ends),
            Event::AndroidGot(member, card) => *self.heroic.get_mut(member.index())? = Some(card),
            Event::Drew { seat, ref cards, source, .. } => {
                let player = self.players.get_mut(seat.index())?;
                cards.iter().for_each(|&card| player.hand.add(card));
                if let Source::Packet(phase) = source {
                    player.phase = phase;
                }
            }
            Event::Clock(now) => self.now = now,
            Event::Announced(ref call) => self.hear(call),
            Event::Laid { seat, spot, card, half, .. } => {
                *self.slot(spot)? = Some(Laid { card, half });
                match self.heroic.get_mut(spot.member.index()).filter(|heroic| heroic.is_some() && **heroic == card) {
                    Some(heroic) => *heroic = None,
                    None => self.players.get_mut(seat.index())?.hand.remove(card),
                }
            }
            Event::Turned(spot) => {
                let laid = self.slot(spot)?.as_mut()?;
                laid.half = laid.half.other();
            }
            Event::Moved { from, to } => {
                let (moved, displaced) = (*self.slot(from)?, *self.slot(to)?);
                *self.slot(from)? = displaced;
                *self.slot(to)? = moved;
            }
            Event::TookBack(seat, spot) => match self.slot(spot)?.take()?.card {
                Some(card) if card.is_heroic() && self.is_android(spot.member) => {
                    self.heroic[spot.member.index()] = Some(card);
                }
                card => self.players.get_mut(seat.index())?.hand.add(card),
            },
            Event::Gave { from, to, card, .. } => {
                self.players.get_mut(to.index())?.hand.add(card);
                let giver = self.players.get_mut(from.index())?;
                giver.hand.remove(card);
                giver.gift = Some(Gift { to, card });
            }
            Event::Finished(seat) => self.players.get_mut(seat.index())?.done = true,
            Event::Revealed(_) => (self.transfer_open, self.communications_down) = (false, false),
            Event::Ordered { .. } | Event::Said(..) => {}
            Event::AidUsed | Event::Entered(_) | Event::Stepped(_) => {}
            Event::Docked | Event::Repaired(..) | Event::FlewOn(_) | Event::WentHome => {}
        }
        Some(())
    }

    fn hear(&mut self, call: &Call) {
        self.calls.push((self.now, call.clone()));
        match call {
            Call::DataTransfer | Call::TransferClosed => {
                self.transfer_open = *call == Call::DataTransfer;
                self.players.iter_mut().for_each(|player| player.gift = None);
            }
            Call::CommunicationsDown => self.communications_down = true,
            Call::CommunicationsRestored => self.communications_down = false,
            Call::PhaseEnded(ended) => {
                self.phase = ended.next().unwrap_or(*ended).min(self.mode.last_phase());
                if let [solo] = &mut self.players[..] {
                    solo.phase = self.phase;
                }
            }
            _ => {}
        }
    }
}
