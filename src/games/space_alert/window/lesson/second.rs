//! The second lesson: a short mission under the full rules, with an order, a transfer, an intruder and an android.

use rangeband_core::Seat;
use rangeband_space_alert::{
    Action, Answer, Command, Decision, Deed, Element, Half, Job, MemberId, Need, Order, Phase, PlannedJob, Planning,
    Request, SpaceAlert, Speech, Stage, Station, ThreatId, View, Weapon,
};
use rangeband_text::tr;

use super::{
    CAPTAIN, COMMS, captains_card, comms_lays, comms_says, done, in_hand, job, jump, lay, lay_for, listen, resolve,
    ring, threat,
};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::scene::diagram;
use crate::table::lesson::{Highlight, Lesson, Step};

/// It deals the Captain heroic battlebots and cards to spare, and Comms no C.
const SEED: u64 = 3;
const ANDROID: MemberId = MemberId(2);
const COMMS_SEAT: Seat = Seat(COMMS.0);
const FIGHTER: ThreatId = ThreatId::ALL[0];
const COMMANDOS: ThreatId = ThreatId::ALL[1];
const ROCKET: Deed = Deed { slot: 3, station: Station::LowerBlue, action: Action::C };
/// Both threats destroyed, less the squad that the last blow disables.
const SCORE: i32 = 11;

pub fn lesson() -> Lesson<SpaceAlert> {
    let planned = |holds: fn(&Planning) -> bool| move |view: &View| view.planning.as_ref().is_some_and(holds);
    let order = Command::Order { to: COMMS_SEAT, order: Some(Order::Threat(FIGHTER)) };
    let gift =
        |view: &View, _: &Decision| Some(Command::Give { card: captains_card(view, Action::C)?, to: COMMS_SEAT });
    let is_gift =
        |command: &Command| matches!(command, Command::Give { card, .. } if card.action(Half::Action) == Action::C);
    let comms = |table: &Table, id| Highlight::named(tr!(id, who = text::Names::of(table.view()).member(COMMS)));
    let room = |station| ring(diagram::room(station).center(), 100.0);
    let steps = vec![
        Step::read("goal").pointing(move |_| vec![room(Station::BRIDGE)]),
        lay("computer", Action::C, &[1]),
        listen("listen", 1),
        Step::play("order", move |_, _| Some(order.clone()), planned(|it| it.talk.order(COMMS_SEAT).is_some()))
            .pointing(move |table| vec![comms(table, "sa-orders-for")]),
        Step::play("transfer", |_, _| Some(Command::Listen), planned(|it| it.transfer_open)),
        Step::play("give", gift, planned(|it| it.players[CAPTAIN.index()].gift.is_some()))
            .allowing(is_gift)
            .pointing(move |table| vec![comms(table, "sa-speech-of"), in_hand(Action::C)]),
        lay("move", Action::Red, &[2]),
        lay("lift", Action::Lift, &[3]),
        listen("phase", 2),
        Step::read("intruder").pointing(|table| threat(table, COMMANDOS)),
        lay("squad", Action::C, &[4]),
        lay("heroic", Action::HeroicBots, &[5]),
        lay("fight", Action::Bots, &[6]),
        lay_for(ANDROID, "android", Action::A, &[4]),
        lay_for(ANDROID, "again", Action::C, &[5]),
        done(),
        resolve("rocket", 4, Stage::Damage),
        resolve("blows", 6, Stage::Crew(CAPTAIN)),
        jump(SCORE),
    ];
    Lesson::new(SEED, steps, script).named("space-alert-2")
}

/// Once it is ordered to, Comms goes to launch a rocket, and asks for the C that it lacks.
fn script(view: &View, _: &Decision) -> Vec<Command> {
    let Some(planning) = view.being_planned().filter(|it| it.talk.order(COMMS_SEAT).is_some()) else {
        return Vec::new();
    };
    if planning.phase == Phase::Second {
        let speech = comms_says(planning, Speech { answer: Some(Answer::Done), ..Speech::default() });
        return speech.into_iter().chain(planning.may_finish(COMMS_SEAT).ok().map(|()| Command::Done)).collect();
    }
    let plan = comms_lays(planning, &[(1, Action::Blue), (2, Action::Lift), (ROCKET.slot, ROCKET.action)]);
    if !plan.is_empty() {
        return plan;
    }
    let speech = if view.boards()[COMMS.index()].get(ROCKET.slot).is_some() {
        let jobs = vec![PlannedJob { target: Some(FIGHTER), ..job(Job::Attack(Weapon::Rocket), ROCKET.slot) }];
        Speech { jobs, answer: Some(Answer::Obeys), thanks: true, ..Speech::default() }
    } else {
        let request = planning.transfer_open.then_some(Request { of: Seat(CAPTAIN.0), need: Need::Card, deed: ROCKET });
        Speech { answer: Some(Answer::NoCard(ROCKET.action)), request, ..Speech::default() }
    };
    Vec::from_iter(comms_says(planning, speech))
}

#[cfg(test)]
mod tests {
    use rangeband_core::Outcome;
    use rangeband_space_alert::{Fate, Squad};

    use super::*;
    use crate::games::space_alert::text::talk::asked_of;
    use crate::table::lesson::tests::{begin, check_steps, check_wandering, finish, go_to, step};

    #[test]
    fn the_lesson_ends_with_both_threats_destroyed_however_the_learner_wanders() {
        assert_eq!(check_steps(lesson), Outcome::Survived { score: SCORE });
        check_wandering(lesson, 0..2);
    }

    #[test]
    fn comms_asks_for_a_c_and_any_c_will_do_but_no_other_card() {
        let mut table = begin(lesson);
        go_to(&mut table, Some("give"));
        assert!(asked_of(table.view(), Seat(0)).unwrap().contains("give me a card with “C”"));
        for card in table.view().planning.as_ref().unwrap().players[0].hand.cards().kinds() {
            let (gift, is_c) = (Command::Give { card, to: COMMS_SEAT }, card.action(Half::Action) == Action::C);
            assert_eq!(table.play(gift.clone()).is_ok(), is_c, "{card:?}");
            assert_eq!(step(&mut table), Some(if is_c { "move" } else { "give" }));
            table.undo_while(|command| *command == gift);
        }
    }

    #[test]
    fn the_resolution_goes_as_the_guide_says() {
        let mut table = begin(lesson);
        go_to(&mut table, Some("blows"));
        assert_eq!(table.view().state().unwrap().threats[FIGHTER.index()].fate, Fate::Destroyed);
        go_to(&mut table, Some("jump"));
        let state = table.view().state().unwrap().clone();
        assert_eq!((state.threats[COMMANDOS.index()].fate, state.crew[0].squad), (Fate::Destroyed, Squad::Disabled));
        assert_eq!((state.checks_failed, finish(&mut table)), (0, Outcome::Survived { score: SCORE }));
    }
}
