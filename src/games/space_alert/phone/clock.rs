//! The time that is left, and what most needs saying.

use rangeband_space_alert::{Call, Element, MemberId, Need, Planning, Seconds, SpaceAlert, TRANSFER_SECONDS};
use rangeband_text::{plain, tr};
use serde::Serialize;

use super::player;
use super::threats::{announced, lane_look};
use crate::games::space_alert::text;
use crate::phones::SeatView;

/// How long an announcement is news.
const NEWS_SECONDS: u16 = 8;
const SHORT_OF_TIME: Seconds = Seconds(20);

#[derive(Serialize)]
pub struct Clock {
    phase: String,
    note: String,
    left: String,
    is_short: bool,
    /// How much of each has gone.
    phases: Vec<f32>,
}

impl Clock {
    pub fn of(planning: &Planning, is_running: bool) -> Self {
        let (now, ends) = (planning.now, &planning.phase_ends);
        let left = ends.get(planning.phase.index()).map_or(Seconds(0), |end| end.minus(now.0));
        let gone = |(start, end): (&Seconds, &Seconds)| {
            f32::from(now.min(*end).minus(start.0).0) / f32::from(end.minus(start.0).0.max(1))
        };
        Self {
            phase: tr!("sa-phase", phase = planning.phase.number()),
            note: tr!(if is_running { "phone-sa-left" } else { "phone-sa-paused" }),
            left: left.to_string(),
            is_short: left <= SHORT_OF_TIME,
            phases: [Seconds(0)].iter().chain(ends).zip(ends).map(gone).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct News {
    icon: &'static str,
    tone: String,
    title: String,
    text: String,
    /// The seconds that are left, and how many there were.
    countdown: Option<(u16, u16)>,
}

impl News {
    fn new(icon: &'static str, tone: &str, text: String) -> Self {
        Self { icon, tone: tone.to_owned(), title: String::new(), text: plain(&text), countdown: None }
    }

    pub fn of(seen: &SeatView<SpaceAlert>, planning: &Planning) -> Self {
        if planning.transfer_open {
            return Self::of_transfer(seen, planning);
        }
        let fresh = planning.calls.last().filter(|(at, _)| at.plus(NEWS_SECONDS) > planning.now).map(|(_, call)| call);
        let call = fresh.or(planning.communications_down.then_some(&Call::CommunicationsDown));
        let news = call.map(|call| Self::of_call(seen, call));
        let asked = text::talk::asked_of(&seen.view, seen.seat).map(|words| Self::new("speech", "urgent", words));
        // While the clock waits, an announcement would stay news for good.
        (if seen.is_clock_running { news.or(asked) } else { asked.or(news) }).unwrap_or_else(|| {
            let (first, last) = planning.open_phase(MemberId(seen.seat.0)).turns().into_inner();
            Self::new("clock", "plain", tr!("sa-prompt-lay", first = first, last = last))
        })
    }

    fn of_transfer(seen: &SeatView<SpaceAlert>, planning: &Planning) -> Self {
        let is_card_wanted = planning.talk.requests().any(|(_, it)| it.of == seen.seat && it.need == Need::Card);
        let text = match planning.players[seen.seat.index()].gift {
            Some(gift) => tr!("phone-sa-gave", who = player(&seen.view, MemberId(gift.to.0)).name),
            None => text::talk::asked_of(&seen.view, seen.seat)
                .filter(|_| is_card_wanted)
                .unwrap_or_else(|| tr!("phone-sa-may-give")),
        };
        let countdown = planning.transfer_left().filter(|_| seen.is_clock_running).map(|left| (left, TRANSFER_SECONDS));
        let mut gifts = planning.members().zip(&planning.players);
        let title = match gifts.find(|(_, it)| it.gift.is_some_and(|gift| gift.to == seen.seat)) {
            Some((giver, _)) => tr!("phone-sa-given", who = player(&seen.view, giver).name),
            None => tr!("phone-sa-transfer"),
        };
        Self { title, countdown, ..Self::new("transfer", "transfer", text) }
    }

    fn of_call(seen: &SeatView<SpaceAlert>, call: &Call) -> Self {
        let (icon, tone) = match *call {
            Call::Threat { turn, lane, .. } => {
                if let Some(threat) = announced(&seen.view).into_iter().find(|threat| threat.turn == turn) {
                    let title = tr!("phone-sa-threat", turn = turn, name = threat.name);
                    return Self { title, ..Self::new("warning", &lane_look(lane), threat.note) };
                }
                ("warning", "danger")
            }
            Call::Unconfirmed { .. } => ("warning", "plain"),
            Call::IncomingData => ("download", "good"),
            Call::DataTransfer | Call::TransferClosed => ("transfer", "plain"),
            Call::CommunicationsDown => ("silence", "danger"),
            Call::CommunicationsRestored => ("check", "good"),
            Call::PhaseEndsIn { .. } | Call::PhaseEnded(_) => ("clock", "urgent"),
        };
        Self::new(icon, tone, text::call(&seen.view, call))
    }
}
