//! The game in words. Each id is a message in `assets/locales`.

use rangeband::narration::Narrator;
use rangeband_core::{Outcome, Seat};
use rangeband_text::{Explanation, Log, Tone, name_of, tr};

use crate::rules::{Boules, Event, Refusal, Scenario};

impl Narrator for Boules {
    fn title(scenario: &Scenario) -> String {
        name_of(&scenario.name)
    }

    fn seat_name(_: &Self, seat: Seat) -> String {
        tr!(if seat == Seat(0) { "boules-orange" } else { "boules-blue" })
    }

    fn seat_tone(seat: Seat) -> Tone {
        if seat == Seat(0) { Tone::Warm } else { Tone::Cool }
    }

    fn progress(view: &Self) -> String {
        tr!("boules-progress", left = view.left[0] + view.left[1])
    }

    fn narrate(log: &mut Log, before: &Self, event: &Event) {
        let (id, boule) = match event {
            Event::Landed(boule) => ("boules-landed", boule),
            Event::KnockedOut(boule) => ("boules-knocked-out", boule),
        };
        let (player, distance) = (Self::seat_name(before, boule.owner), boule.at.distance(before.jack).round());
        log.line(Self::seat_tone(boule.owner), tr!(id, player = player, distance = distance));
    }

    fn explain(_: &Self, refusal: &Refusal) -> Explanation {
        let (title, text) = match refusal {
            Refusal::NotYourTurn => ("boules-not-your-turn", "boules-not-your-turn-why"),
            Refusal::OffThePitch => ("boules-off-pitch", "boules-off-pitch-why"),
        };
        Explanation { title: tr!(title), text: tr!(text), rule: "" }
    }

    fn result(view: &Self, _: Outcome) -> (String, String) {
        let Some(boule) = view.nearest() else { return Default::default() };
        let (player, distance) = (Self::seat_name(view, boule.owner), boule.at.distance(view.jack).round());
        (tr!("boules-wins", player = player), tr!("boules-wins-how", distance = distance))
    }
}
