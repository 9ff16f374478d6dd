//! The deal, and what the soundtrack sets off as the clock runs.

use rangeband_core::{Chance, Seat};

use super::Play;
use crate::timeline::WARNINGS;
use crate::{
    Announcement, Call, Card, Cards, Element, Event, Phase, PlanningSettings, Seconds, Source, ThreatCall, ThreatCard,
    Timeline, Trajectory,
};

fn draw(pile: &mut Cards, chance: &mut Chance) -> Option<Card> {
    let card = pile.iter().nth(chance.below(pile.len().max(1) as u32) as usize)?;
    pile.remove(card);
    Some(card)
}

impl Play<'_> {
    fn briefing(&self) -> &PlanningSettings {
        self.game.scenario.briefing().expect("only a planned game has a soundtrack")
    }

    pub(super) fn set_up(&mut self, briefing: &PlanningSettings) {
        let timeline = match &briefing.soundtrack {
            Some(track) => track.timeline.clone(),
            None => Timeline::random(self.chance.below(u32::MAX).into()),
        };
        // Alone, there is nobody to pass cards to or to be cut off from (S-F3).
        let concerns_solo = |line: &_| {
            matches!(
                line,
                Announcement::Threat(_) | Announcement::Other(Call::PhaseEndsIn { .. } | Call::PhaseEnded(_))
            )
        };
        let script = timeline.script().into_iter();
        self.game.script = script.filter(|(_, line)| !briefing.is_solo() || concerns_solo(line)).collect();

        let trajectories = briefing.trajectories.unwrap_or_else(|| {
            let mut boards = Trajectory::ALL.to_vec();
            std::array::from_fn(|_| boards.remove(self.chance.below(boards.len() as u32) as usize))
        });
        self.emit(Event::Briefed { trajectories, phase_ends: timeline.phase_ends });

        let mut heroic_cards = Cards::HEROIC;
        for member in self.planning().members() {
            let heroic = briefing.mode().has_full_rules().then(|| draw(&mut heroic_cards, self.chance)).flatten();
            match heroic {
                _ if !self.planning().is_android(member) => self.deal(Seat(member.0), Phase::First, heroic),
                Some(card) => self.emit(Event::AndroidGot(member, card)),
                None => {}
            }
        }
    }

    fn deal(&mut self, seat: Seat, phase: Phase, heroic: Option<Card>) {
        let count = self.briefing().packet(phase) - u8::from(heroic.is_some());
        let ordinary = (0..count).filter_map(|_| draw(&mut self.game.draw_pile, self.chance));
        let cards = heroic.into_iter().chain(ordinary).map(Some).collect();
        self.emit(Event::Drew { seat, cards, source: Source::Packet(phase), secret: !self.planning().hands_are_open });
    }

    pub(super) fn move_on(&mut self, seat: Seat) {
        if let Ok(phase) = self.planning().may_move_on(seat) {
            self.deal(seat, phase, None);
        }
    }

    /// Runs to the next announcement, past those that leave nothing to decide.
    pub(super) fn listen(&mut self) {
        let matters = |line: &Announcement| match line {
            Announcement::Other(Call::PhaseEndsIn { seconds, .. }) => Some(seconds) == WARNINGS.last(),
            Announcement::Other(Call::TransferClosed) => false,
            _ => true,
        };
        if let Some(&(at, _)) = self.game.script[self.game.heard..].iter().find(|(_, line)| matters(line)) {
            self.wait(at);
        }
    }

    pub(super) fn wait(&mut self, until: Seconds) {
        let script = self.game.script.clone();
        for (at, line) in script[self.game.heard..].iter().take_while(|(at, _)| *at <= until) {
            self.game.heard += 1;
            self.set_clock(*at);
            match line {
                Announcement::Threat(call) => self.announce_threat(call),
                Announcement::Other(call) => self.announce(call),
            }
        }
        if self.game.heard < script.len() { self.set_clock(until) } else { self.reveal_boards() }
    }

    /// A threat that was still to be announced comes all the same.
    pub(super) fn end_early(&mut self) {
        let script = self.game.script.clone();
        for (_, line) in &script[self.game.heard..] {
            if let Announcement::Threat(call) = line {
                self.announce_threat(call);
            }
        }
        self.game.heard = script.len();
        self.reveal_boards();
    }

    fn set_clock(&mut self, now: Seconds) {
        if now != self.planning().now {
            self.emit(Event::Clock(now));
        }
    }

    fn announce(&mut self, call: &Call) {
        self.emit(Event::Announced(call.clone()));
        for seat in self.planning().seats() {
            match *call {
                Call::PhaseEnded(ended) if self.planning().players[seat.index()].phase == ended => self.move_on(seat),
                Call::IncomingData if self.game.draw_pile.len() > self.cards_in_packets() => {
                    let cards = vec![draw(&mut self.game.draw_pile, self.chance)];
                    let secret = !self.planning().hands_are_open;
                    self.emit(Event::Drew { seat, cards, source: Source::IncomingData, secret });
                }
                _ => {}
            }
        }
    }

    /// Packets are drawn as they are picked up, so their cards still count as part of the draw pile.
    fn cards_in_packets(&self) -> usize {
        let phases = Phase::ALL.iter().filter(|&&phase| phase <= self.planning().mode.last_phase());
        let waiting = |&phase: &Phase| self.planning().players.iter().filter(|player| player.phase < phase).count();
        phases.map(|phase| waiting(phase) * usize::from(self.briefing().packet(*phase))).sum()
    }

    fn announce_threat(&mut self, call: &ThreatCall) {
        if call.unconfirmed && self.briefing().crew < 5 {
            return self.emit(Event::Announced(Call::Unconfirmed { turn: call.turn }));
        }
        let (cards, briefing) = (&self.game.scenario.cards, self.briefing());
        let named = |call: &ThreatCall| ThreatCard::find(cards, call.card.as_ref()?).ok();
        let reserved = briefing.soundtrack.iter().flat_map(|track| &track.timeline.threats).filter_map(named);
        let drawn = self.game.table.mission.threats().iter().map(|threat| &threat.card);
        let taken = Vec::from_iter(reserved.chain(drawn).map(|card| &card.code));
        let decks = self.game.table.campaign.as_ref().map_or(briefing, |campaign| &campaign.settings);
        let deck = Vec::from_iter(cards.iter().filter(|card| decks.deals(call, card) && !taken.contains(&&card.code)));
        let card = named(call).or_else(|| deck.get(self.chance.below(deck.len().max(1) as u32) as usize).copied());
        if let Some(card) = card.map(|card| card.code.clone()) {
            self.emit(Event::Announced(Call::Threat { card, turn: call.turn, lane: call.zone }));
        }
    }
}
