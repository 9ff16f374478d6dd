use super::*;
use crate::job::planned_jobs;
use crate::{Answer, Element, Job, Phase, Refusal, Seconds, Station, Store, ThreatId, Zone};

const THREAT: Order = Order::Threat(ThreatId::ALL[0]);

impl Table {
    /// Where Comms stands then, after any delay.
    fn station_after_turn_3(&self) -> Station {
        let view = self.view();
        let mut state = crate::State::new(&view.mission, &view.boards());
        while state.moment().turn <= 3 {
            state.step(&view.mission, &mut crate::view::mildest_first(), &mut ()).unwrap();
        }
        state.crew[COMMS.index()].station.unwrap()
    }

    /// What the cards of Comms do, as all the cards lie.
    fn jobs(&self) -> Vec<crate::PlannedJob> {
        let view = self.view();
        planned_jobs(&view.mission, &view.boards(), MemberId(COMMS.0))
    }
}

/// Gives the order over many deals. Comms does it just when it says so, and often where it would not have unbidden.
fn check(order: Order, does: impl Fn(&crate::PlannedJob) -> bool) {
    let does = |planned: &crate::PlannedJob| does(planned) && Phase::of(planned.turns[0]) == Phase::First;
    let mut newly = 0;
    for seed in 0..10 {
        let mut table = Table::new(FIGHTER, seed);
        table.after(&Command::Listen);
        let did = table.jobs().iter().any(&does);
        table.order(order);
        let (answer, does) = (table.speech(COMMS).answer.unwrap(), table.jobs().iter().any(&does));
        assert_eq!(answer == Answer::Obeys, does, "seed {seed}: {answer:?}");
        assert!(does || matches!(answer, Answer::NoCard(_) | Answer::Later(_)), "seed {seed}: {answer:?}");
        newly += u8::from(does && !did);
    }
    assert!(newly >= 2, "{newly}");
}

#[test]
fn a_crewmate_takes_the_threat_that_it_is_told_to() {
    check(THREAT, |planned| planned.target == Some(ThreatId::ALL[0]));
}

#[test]
fn a_crewmate_keeps_the_computer_awake_when_told_to() {
    check(Order::Computer, |planned| planned.job == Job::Computer);
}

#[test]
fn a_crewmate_charges_the_reactor_that_it_is_told_to() {
    check(Order::Reactor(Zone::Blue), |planned| planned.job == Job::Fill(Store::Reactor, Zone::Blue));
    check(Order::Reactor(Zone::White), |planned| planned.job == Job::Refuel);
}

#[test]
fn a_crewmate_follows_each_move_of_its_leader_as_it_is_laid() {
    let mut followed = 0;
    for seed in 0..12 {
        let mut table = Table::new(FIGHTER, seed);
        table.after(&Command::Listen);
        table.order(Order::Follow(PERSON));
        if table.lay(1, Action::Blue) {
            let end = table.station_after_turn_3();
            match table.speech(COMMS).answer.unwrap() {
                Answer::Obeys => assert_eq!(end, Station::UpperBlue, "seed {seed}"),
                answer => assert!(matches!(answer, Answer::NoCard(_)), "seed {seed}: {answer:?}"),
            }
            followed += u8::from(end == Station::UpperBlue);
        }
    }
    assert!(followed >= 6, "{followed}");
}

#[test]
fn a_crewmate_with_no_c_says_so() {
    let mut table = (0..).map(|seed| Table::new(FIGHTER, seed)).find(|it| it.card(COMMS, Action::C).is_none()).unwrap();
    table.order(Order::Computer);
    assert_eq!(table.speech(COMMS).answer, Some(Answer::NoCard(Action::C)));
}

#[test]
fn a_crewmate_says_when_a_threat_is_past_and_when_it_has_yet_to_come() {
    let threats =
        r#"threats: [(at: 10, turn: 1, zone: blue, card: "E1-10"), (at: 20, turn: 6, zone: white, card: "E1-07")]"#;
    let mut table = Table::new(threats, 0);
    table.after(&Command::Wait(Seconds(20)));
    let mut early = table.clone();
    early.order(Order::Threat(ThreatId::ALL[1]));
    assert_eq!(early.speech(COMMS).answer, Some(Answer::Later(Phase::Second)));

    // Nobody lays a card in the first phase, and by the second the Meteoroid has struck.
    let mut late = Table::new(threats, 0);
    late.play(PERSON, &Command::Wait(Seconds(200)));
    late.order(THREAT);
    assert_eq!(late.speech(COMMS).answer, Some(Answer::TooLate));
}

#[test]
fn an_order_stands_into_the_next_phase_until_it_is_withdrawn() {
    let mut table = Table::new(FIGHTER, 1);
    table.order(Order::Computer);
    table.after(&Command::Wait(Seconds(200)));
    assert!(table.planning().talk.order(COMMS) == Some(Order::Computer) && table.speech(COMMS).answer.is_some());
    table.after(&Command::Order { to: COMMS, order: None });
    assert_eq!((table.planning().talk.order(COMMS), table.speech(COMMS).answer), (None, None));
}

#[test]
fn s22_an_order_needs_a_crewmate_that_can_hear_and_a_threat_that_is_known() {
    let mut table = Table::new("threats: [], communications_down: [(at: 10, seconds: 20)]", 0);
    let refusal = |table: &Table, to, order| table.game.check(PERSON, &Command::Order { to, order: Some(order) }).err();
    assert_eq!(refusal(&table, COMMS, THREAT), Some(Refusal::NoSuchThreat));
    assert_eq!(refusal(&table, Seat(4), Order::Computer), Some(Refusal::NoSuchSeat));
    assert_eq!(refusal(&table, COMMS, Order::Follow(Seat(9))), Some(Refusal::NoSuchSeat));
    table.play(PERSON, &Command::Wait(Seconds(10)));
    assert_eq!(refusal(&table, COMMS, Order::Computer), Some(Refusal::CommunicationsDown));
}
