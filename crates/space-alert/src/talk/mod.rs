//! What has passed between the people and the computer crewmates in one mission.
//!
//! Orders and speeches are commands, so they are saved, undone and logged like any other. No rule depends on them.

mod speech;

use rangeband_core::{Seat, Seats};
use serde::Serialize;

pub use self::speech::{Answer, ChangeOfPlan, Deed, Need, Order, Reason, Request, Speech};
use crate::{Action, Call, Element, Event, Phase, Planning, Refusal, ThreatId, View};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Talk {
    seats: Vec<SeatTalk>,
    /// Counts the orders, the thanks, and the silences in which cards changed. Each makes the crewmates plan again.
    pub(crate) exchanges: u32,
    threats: usize,
    has_unheard_cards: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct SeatTalk {
    /// With the phase in which it was given.
    order: Option<(Order, Phase)>,
    speech: Option<Speech>,
    news: News,
}

/// What has happened since a seat last spoke.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct News {
    order: bool,
    threat: Option<ThreatId>,
    card: bool,
    /// The others who have changed their cards, locked them or been given an order.
    others: Seats,
}

impl News {
    /// The weightiest reason that it gives for a change of plan.
    pub fn reason(self, computers: Seats) -> Option<Reason> {
        let person = self.others.iter().find(|&seat| !computers.contains(seat));
        let reasons = [
            self.order.then_some(Reason::Order),
            self.threat.map(Reason::Threat),
            person.map(Reason::Cards),
            self.card.then_some(Reason::NewCard),
            self.others.first().map(Reason::Cards),
        ];
        reasons.into_iter().flatten().next()
    }
}

impl Talk {
    pub(crate) fn new(players: u8) -> Self {
        Self { seats: vec![SeatTalk::default(); players.into()], exchanges: 0, threats: 0, has_unheard_cards: false }
    }

    pub fn order(&self, seat: Seat) -> Option<Order> {
        Some(self.order_and_phase(seat)?.0)
    }

    pub(crate) fn order_and_phase(&self, seat: Seat) -> Option<(Order, Phase)> {
        self.seats.get(seat.index())?.order
    }

    /// What the seat last said in this phase.
    pub fn speech(&self, seat: Seat) -> Option<&Speech> {
        self.seats.get(seat.index())?.speech.as_ref()
    }

    pub(crate) fn news(&self, seat: Seat) -> News {
        self.seats.get(seat.index()).map(|it| it.news).unwrap_or_default()
    }

    /// Each request that stands, and who made it.
    pub fn requests(&self) -> impl Iterator<Item = (Seat, Request)> {
        (0..).map(Seat).zip(&self.seats).filter_map(|(seat, it)| Some((seat, it.speech.as_ref()?.request?)))
    }

    /// It reads only what every viewer witnesses. `None` if the event fits no seat.
    pub(crate) fn show(&mut self, event: &Event, phase: Phase, is_silent: bool) -> Option<()> {
        match *event {
            Event::Ordered { to, order, .. } => {
                let seat = self.seats.get_mut(to.index())?;
                (seat.order, seat.news.order) = (order.map(|order| (order, phase)), true);
                seat.speech.iter_mut().for_each(|speech| speech.answer = None);
                self.exchanges += 1;
                self.tell_others_of(to);
            }
            Event::Said(seat, ref speech) => {
                let seat = self.seats.get_mut(seat.index())?;
                (seat.speech, seat.news) = (Some(Speech::clone(speech)), News::default());
                self.exchanges += u32::from(speech.thanks);
            }
            Event::Laid { seat, .. } | Event::TookBack(seat, _) => self.note_cards(seat, is_silent),
            Event::Turned(spot) | Event::Moved { from: spot, .. } => self.note_cards(Seat(spot.member.0), is_silent),
            Event::Drew { seat, source, .. } => {
                self.seats.get_mut(seat.index())?.news.card = true;
                if matches!(source, crate::Source::Packet(next) if next > phase) {
                    self.tell_others_of(seat);
                }
            }
            Event::Gave { to, .. } => self.seats.get_mut(to.index())?.news.card = true,
            Event::Announced(ref call) => self.hear(call),
            _ => {}
        }
        Some(())
    }

    fn hear(&mut self, call: &Call) {
        match call {
            Call::Threat { .. } => {
                let threat = ThreatId::ALL.get(self.threats).copied();
                self.seats.iter_mut().for_each(|seat| seat.news.threat = threat);
                self.threats += 1;
            }
            Call::TransferClosed => {
                for speech in self.seats.iter_mut().filter_map(|seat| seat.speech.as_mut()) {
                    speech.request.take_if(|request| request.need == Need::Card);
                }
            }
            Call::CommunicationsRestored => self.exchanges += u32::from(std::mem::take(&mut self.has_unheard_cards)),
            Call::PhaseEnded(_) => self.seats.iter_mut().for_each(|seat| seat.speech = None),
            _ => {}
        }
    }

    fn note_cards(&mut self, seat: Seat, is_silent: bool) {
        self.has_unheard_cards |= is_silent;
        self.tell_others_of(seat);
    }

    fn tell_others_of(&mut self, seat: Seat) {
        for (_, other) in self.seats.iter_mut().enumerate().filter(|(index, _)| *index != seat.index()) {
            other.news.others = other.news.others.with(seat);
        }
    }
}

impl View {
    /// The planning round, unless talk is barred (S-22).
    fn in_earshot(&self) -> Result<&Planning, Refusal> {
        let planning = self.being_planned().ok_or(Refusal::NotPlanning)?;
        if planning.communications_down { Err(Refusal::CommunicationsDown) } else { Ok(planning) }
    }

    /// `None` withdraws an order.
    pub fn may_order(&self, by: Seat, to: Seat, order: Option<Order>) -> Result<(), Refusal> {
        let planning = self.in_earshot()?;
        let player = planning.players.get(to.index()).filter(|_| to != by).ok_or(Refusal::NoSuchSeat)?;
        match order {
            _ if player.done => Err(Refusal::AlreadyDone),
            Some(Order::Threat(threat)) if threat.index() >= self.mission.threats().len() => Err(Refusal::NoSuchThreat),
            Some(Order::Computer) if !planning.mode.allows(Action::C) => Err(Refusal::NotInThisMode(Action::C)),
            Some(Order::Follow(leader)) if leader == to || leader.index() >= planning.players.len() => {
                Err(Refusal::NoSuchSeat)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn may_say(&self, speech: &Speech) -> Result<(), Refusal> {
        speech.is_sound(self.in_earshot()?.players.len()).then_some(()).ok_or(Refusal::NoSuchSlot)
    }
}
