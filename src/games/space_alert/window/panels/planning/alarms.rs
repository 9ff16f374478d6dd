//! The soundtrack as it is heard.

use bevy::prelude::{Res, ResMut};
use rangeband_space_alert::{Call, ThreatCard, View};
use rangeband_text::tr;

use super::Clock;
use super::soundtrack::{COUNTDOWN, seconds_left};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::sound::Alarm;
use crate::window::Speaker;

/// The alarm, and the words to speak. These leave out the card's name, which a file may have given.
fn sound_effect(view: &View, call: &Call) -> (Alarm, Option<String>) {
    let alarm = match *call {
        Call::Threat { ref card, turn, lane } => {
            let serious = ThreatCard::find(&view.cards, card).is_ok_and(|card| card.serious);
            let words = tr!("sa-spoken-threat", turn = turn, serious = u8::from(serious), lane = lane.word());
            return (if serious { Alarm::SeriousThreat } else { Alarm::Threat }, Some(words));
        }
        Call::Unconfirmed { .. } => Alarm::Unconfirmed,
        Call::IncomingData => Alarm::Data,
        Call::DataTransfer => Alarm::Transfer,
        Call::TransferClosed => return (Alarm::Closed, None),
        Call::CommunicationsDown => Alarm::Static,
        Call::CommunicationsRestored => Alarm::Restored,
        Call::PhaseEndsIn { .. } => Alarm::Warning,
        Call::PhaseEnded(_) => Alarm::PhaseEnd,
    };
    (alarm, Some(text::call(view, call)))
}

pub fn sound_alarms(table: Res<Table>, mut clock: ResMut<Clock>, mut speaker: ResMut<Speaker>) {
    let view = table.view();
    let Some(planning) = &view.planning else { return };
    let Some((heard, then)) = clock.heard.replace((planning.calls.len(), planning.now)) else { return };
    // What was skipped over is not sounded.
    let fresh = planning.calls.iter().skip(heard).filter(|(at, _)| at.plus(2) >= planning.now);
    for (alarm, words) in fresh.map(|(_, call)| sound_effect(view, call)) {
        speaker.announce(move |rate| alarm.samples(rate), words);
    }
    if clock.running && planning.now > then && (1..COUNTDOWN).contains(&seconds_left(planning).0) {
        speaker.announce(|rate| Alarm::Tick.samples(rate), None);
    }
}
