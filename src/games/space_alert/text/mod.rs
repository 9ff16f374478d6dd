//! Space Alert in words.

pub mod advice;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub mod campaign;
pub mod cards;
mod names;
mod reports;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod rulebook;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub mod talk;

use rangeband_core::{Outcome, Seat};
use rangeband_space_alert::{
    Call, Ending, Event, Fraction, MemberId, Refusal, Scenario, Source, SpaceAlert, ThreatCard, View,
};
use rangeband_text::{self as text, Explanation, Log, Tone, tr};

pub use self::names::*;
use crate::narration::Narrator;
use crate::rulebook::Contents;

impl Narrator for SpaceAlert {
    const RULES: &'static [Contents] = rulebook::RULES;

    fn title(scenario: &Scenario) -> String {
        text::name_of(&scenario.name)
    }

    fn seat_name(view: &View, seat: Seat) -> String {
        match &view.planning {
            Some(planning) if !planning.is_solo() => Names::of(view).member(MemberId(seat.0)),
            _ => tr!("sa-crew"),
        }
    }

    fn seat_tone(_: Seat) -> Tone {
        Tone::Strong
    }

    fn progress(view: &View) -> String {
        let within = match (view.being_planned(), view.steps.last()) {
            (Some(planning), _) => tr!("sa-phase", phase = planning.phase.number()),
            (_, Some(step)) => turn(step.moment.turn),
            _ if view.being_entered().is_some() => tr!("sa-entering"),
            _ => tr!("sa-resolution"),
        };
        campaign::progress(view, within)
    }

    fn narrate(log: &mut Log, before: &View, event: &Event) {
        let names = Names::of(before);
        let who = |seat: &Seat| Tone::Strong.on(Self::seat_name(before, *seat));
        let text = match event {
            Event::Briefed { trajectories, .. } => {
                let [red, white, blue, internal] = trajectories.map(|board| board.number());
                log.heading(campaign::progress(before, tr!("sa-phase", phase = 1)));
                tr!("sa-log-briefed", red = red, white = white, blue = blue, internal = internal)
            }
            Event::Announced(announced) => {
                let time = before.planning.as_ref().map(|planning| planning.now).unwrap_or_default().to_string();
                let tone = if matches!(announced, Call::Threat { .. }) { Tone::Danger } else { Tone::Plain };
                log.line(tone, tr!("sa-log-call", time = time, call = call(before, announced)));
                if let Call::PhaseEnded(ended) = *announced
                    && ended < before.mission.mode.last_phase()
                {
                    log.heading(tr!("sa-phase", phase = ended.number() + 1));
                }
                return;
            }
            Event::Drew { seat, source: Source::Packet(phase), .. }
                if before.planning.as_ref().is_some_and(|planning| *phase > planning.phase) =>
            {
                tr!("sa-log-moved-on", who = who(seat), phase = phase.number())
            }
            Event::Laid { seat, spot, card: Some(card), half, committed: true, .. } => tr!(
                "sa-log-android",
                who = who(seat),
                action = action(card.action(*half)),
                android = names.member(spot.member),
                slot = spot.slot,
            ),
            Event::Gave { from, to, .. } => tr!("sa-log-gave", who = who(from), to = who(to)),
            Event::Finished(seat) => tr!("sa-log-done", who = who(seat)),
            &Event::Ordered { by, to, order } => return talk::log_order(log, before, [by, to], order),
            Event::Said(seat, speech) => return talk::log_speech(log, before, *seat, speech),
            Event::AidUsed => tr!("sa-log-aid"),
            Event::Stepped(step) => return names.log_step(log, before.steps.last().map(|it| it.moment.turn), step),
            _ => return campaign::narrate(log, before, event),
        };
        log.line(Tone::Plain, text);
    }

    fn rule_behind(_: &View, event: &Event) -> &'static str {
        rulebook::rule_behind(event)
    }

    fn explain(view: &View, refusal: &Refusal) -> Explanation {
        let plain = |id: &str, rule| (id.to_owned(), tr!(&format!("sa-no-{id}-why")), rule);
        let told = |id: &str, text, rule| (id.to_owned(), text, rule);
        let (id, text, rule) = match *refusal {
            Refusal::NoSuchSeat => plain("seat", ""),
            Refusal::GameOver => plain("more", ""),
            Refusal::RecordFull => plain("record", ""),
            Refusal::NotPlanning => plain("planning", "S-15"),
            Refusal::StillPlanning => plain("resolving", "S-15"),
            Refusal::NotEntering => plain("entering", ""),
            Refusal::NoSuchSlot => plain("slot", "S-11"),
            Refusal::EmptySlot => plain("card", ""),
            Refusal::NotYourBoard(owner) => {
                told("reach", tr!("sa-no-reach-why", owner = Names::of(view).member(owner)), "S-16")
            }
            Refusal::NotInHand(_) => plain("hand", "S-16"),
            Refusal::WrongPhase { open, .. } => {
                let (first, last) = open.turns().into_inner();
                told("phase", tr!("sa-no-phase-why", first = first, last = last), "S-15")
            }
            Refusal::AndroidCardStays => plain("taking-back", "S-F2"),
            Refusal::HeroicOfAnother => plain("heroic", "S-23"),
            Refusal::NotInThisMode(barred) => {
                let text = tr!("sa-no-mode-why", action = action(barred), mode = mode(view.mission.mode));
                told("mode", text, "S-59")
            }
            Refusal::NoTransfer => plain("transfer", "S-21"),
            Refusal::AlreadyGave => plain("second-gift", "S-21"),
            Refusal::HeroicNotGiven => plain("heroic-gift", "S-21"),
            Refusal::NoOneToGiveTo => plain("receiver", "S-21"),
            Refusal::CommunicationsDown => plain("talking", "S-22"),
            Refusal::NoSuchThreat => plain("threat", ""),
            Refusal::CannotMoveOn => plain("moving-on", "S-17"),
            Refusal::NotLastPhase => plain("finishing", "S-17"),
            Refusal::AlreadyDone => plain("finishing-twice", "S-17"),
            Refusal::ClockRunsForward => plain("rewinding", ""),
            Refusal::AidInUse => plain("aid", ""),
            Refusal::Repairs(refusal) => return campaign::explain(view, refusal),
            Refusal::IllegalTable(ref cause) => told("table", text::cause(cause), ""),
        };
        Explanation { title: tr!(&format!("sa-no-{id}")), text, rule }
    }

    fn result(view: &View, outcome: Outcome) -> (String, String) {
        let (headline, how) = match (outcome, view.state().and_then(|state| state.ending)) {
            (Outcome::Survived { score }, _) => {
                (tr!("sa-won"), tr!(if view.aided { "sa-won-aided" } else { "sa-won-how" }, score = signed(score)))
            }
            (_, Some(Ending::Lost(loss))) => (tr!("sa-lost"), Names::of(view).loss(loss)),
            _ => (tr!("sa-lost"), String::new()),
        };
        match &view.campaign {
            Some(it) => campaign::result(view, it, outcome, how),
            None => (headline, how),
        }
    }
}

/// What the soundtrack says.
pub fn call(view: &View, call: &Call) -> String {
    match *call {
        Call::Threat { ref card, turn, lane: from } => {
            let card = ThreatCard::with_code(&view.cards, card);
            let serious = u8::from(card.is_some_and(|card| card.serious));
            let name = card.map(|card| text::name_of(&card.name)).unwrap_or_default();
            tr!("sa-call-threat", turn = turn, serious = serious, lane = from.word(), name = Tone::Danger.on(name))
        }
        Call::Unconfirmed { turn } => tr!("sa-call-unconfirmed", turn = turn),
        Call::IncomingData => tr!("sa-call-incoming-data"),
        Call::DataTransfer => tr!("sa-call-transfer"),
        Call::TransferClosed => tr!("sa-call-transfer-closed"),
        Call::CommunicationsDown => tr!("sa-call-communications-down"),
        Call::CommunicationsRestored => tr!("sa-call-communications-restored"),
        Call::PhaseEndsIn { phase, seconds } if phase == view.mission.mode.last_phase() => {
            tr!("sa-call-operation-ends-in", seconds = seconds)
        }
        Call::PhaseEndsIn { phase, seconds } => {
            tr!("sa-call-phase-ends-in", phase = phase.number(), seconds = seconds)
        }
        Call::PhaseEnded(phase) if phase == view.mission.mode.last_phase() => tr!("sa-call-operation-ended"),
        Call::PhaseEnded(phase) => tr!("sa-call-phase-ended", phase = phase.number(), next = phase.number() + 1),
    }
}

pub fn decimal(fraction: Fraction) -> f64 {
    *fraction.numer() as f64 / *fraction.denom() as f64
}

/// "+3", "0", "−2".
pub fn signed(points: i32) -> String {
    match points {
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
        _ => format!("−{}", points.unsigned_abs()),
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::{Level, Round};
    use rangeband_testing::check_random_games;

    use super::*;
    use crate::narration::NarratedView;
    use crate::scenarios;

    /// A missing message or value fails any test that reaches it.
    #[test]
    fn random_games_are_told_from_start_to_end() {
        let mut scenario = Scenario::read(&scenarios::find("space-alert".as_ref()).unwrap().document).unwrap();
        if let Round::Planned(briefing) = &mut scenario.round {
            (briefing.players, briefing.common_threats, briefing.serious_threats) = (3, Level::Mixed, Level::Mixed);
        }
        for record in check_random_games::<SpaceAlert>(&scenario, 0..20) {
            let told = NarratedView::of(rangeband_host::Witnessed::of(record.history(), Viewer::Public, usize::MAX));
            let (_, how) = SpaceAlert::result(&told.view, record.game().outcome().unwrap());
            assert!(!how.is_empty());
            assert!(told.log.entries.iter().any(|entry| entry.heading && entry.text == "Turn 2"));
        }
    }
}
