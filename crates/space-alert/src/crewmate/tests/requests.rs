use rangeband_core::Computer;

use super::*;
use crate::search::with_deed;
use crate::{Deed, Need, Request, Seconds, Station};

impl Table {
    fn request(&self, fits: impl Fn(Need) -> bool) -> Option<(Seat, Request)> {
        self.planning().talk.requests().find(|(_, request)| fits(request.need))
    }
}

/// The first deal in which no crewmate has a C, and the person has one or not.
fn without_c(fields: &str, person_has_one: bool) -> Table {
    let holders = |table: &Table| [0, 1, 2, 3].map(|seat| table.card(Seat(seat), Action::C).is_some());
    let mut tables = (0..).map(|seed| Table::with(fields, FIGHTER, seed));
    tables.find(|table| holders(table) == [person_has_one, false, false, false]).unwrap()
}

#[test]
fn one_crewmate_asks_for_the_computer_and_all_plan_again_once_the_person_has_seen_to_it() {
    let mut table = without_c("players: 4", true);
    table.after(&Command::Listen);
    let (asker, request) = table.request(|need| need == Need::Computer).unwrap();
    assert_eq!((request.of, request.deed), (PERSON, Deed { slot: 1, station: Station::BRIDGE, action: Action::C }));
    assert_eq!(table.planning().talk.requests().filter(|(_, it)| it.need == Need::Computer).count(), 1);

    let moments = |table: &Table| [1, 2, 3].map(|seat| table.game.moment(Seat(seat)));
    let before = moments(&table);
    assert!(table.lay(2, Action::C));
    assert!(moments(&table).iter().zip(before).all(|(now, before)| *now != before));
    assert!(table.speech(asker).thanks && table.request(|need| need == Need::Computer).is_none());
}

#[test]
fn an_open_hand_with_no_c_is_not_asked_but_a_closed_hand_is() {
    for (fields, asks) in [("players: 4, hands: Open", false), ("players: 4, hands: Closed", true)] {
        let mut table = without_c(fields, false);
        table.after(&Command::Listen);
        assert_eq!(table.request(|need| need == Need::Computer).is_some(), asks, "{fields}");
    }
}

#[test]
fn a_crewmate_asks_for_energy_and_fires_once_it_has_it() {
    let threats = r#"threats: [(at: 10, turn: 1, zone: white, serious: true, card: "SE1-01"), (at: 20, turn: 2, zone: white, card: "E1-09"), (at: 30, turn: 3, zone: red, card: "E1-05")]"#;
    let (mut asked, mut fired) = (0, 0);
    for seed in 0..100 {
        if asked == 3 {
            break;
        }
        let mut table = Table::new(threats, seed);
        [30, 200].into_iter().for_each(|time| table.after(&Command::Wait(Seconds(time))));
        let Some((asker, Request { need: Need::Energy(shot), deed, .. })) =
            table.request(|it| matches!(it, Need::Energy(_)))
        else {
            continue;
        };
        assert!(deed.action == Action::B && !deed.station.is_upper() && deed.slot <= shot, "seed {seed}");
        let helped = with_deed(&table.board(PERSON), Station::BRIDGE, deed).unwrap();
        if helped.actions().all(|(slot, action)| table.lay(slot, action)) {
            let speech = table.speech(asker);
            assert!(speech.thanks, "seed {seed}");
            asked += 1;
            fired += u8::from(speech.deeds.iter().any(|it| it.action == Action::A && it.slot >= deed.slot));
        }
    }
    assert!(asked == 3 && fired >= 2, "{fired} of {asked}");
}

#[test]
fn s21_in_a_transfer_a_crewmate_asks_for_the_card_that_its_order_needs_and_lays_it() {
    let lacks = |table: &Table| table.card(PERSON, Action::C).is_some() && table.card(COMMS, Action::C).is_none();
    let mut table =
        (0..).map(|seed| Table::with("players: 2", "threats: [], data_transfers: [30]", seed)).find(lacks).unwrap();
    table.order(Order::Computer);
    assert_eq!(table.request(|need| need == Need::Card), None);
    table.after(&Command::Listen);
    let (asker, Request { of, deed, .. }) = table.request(|need| need == Need::Card).unwrap();
    assert_eq!((asker, of, deed.action, deed.station), (COMMS, PERSON, Action::C, Station::BRIDGE));

    let mut ignored = table.clone();
    ignored.play(PERSON, &Command::Wait(Seconds(40)));
    assert_eq!(ignored.request(|need| need == Need::Card), None);

    table.after(&Command::Give { card: table.card(PERSON, Action::C).unwrap(), to: COMMS });
    let speech = table.speech(COMMS);
    assert!(speech.thanks && speech.answer == Some(crate::Answer::Obeys), "{speech:?}");
    assert!((1..=2).any(|slot| table.board(COMMS).get(slot) == Some(Action::C)));
}

/// Twin games differ only in a card that passed, face down, between two others.
#[test]
fn s16_what_a_crewmate_asks_and_answers_does_not_depend_on_a_closed_hand() {
    for seed in 0..4 {
        let mut table = Table::with("players: 4, hands: Closed", &format!("{FIGHTER}, data_transfers: [30]"), seed);
        table.play(PERSON, &Command::Wait(Seconds(30)));
        table.play(PERSON, &Command::Order { to: COMMS, order: Some(Order::Computer) });
        let twins = Vec::from_iter(table.hand(PERSON).kinds().filter(|card| !card.is_heroic()).map(|card| {
            let mut twin = table.clone();
            twin.play(PERSON, &Command::Give { card, to: Seat(3) });
            (twin.game.as_known_to(COMMS), twin.game.moment(COMMS), twin.think())
        }));
        assert!(twins.len() > 1 && twins.iter().all(|twin| *twin == twins[0]), "seed {seed}");
        assert!(twins[0].2.iter().flat_map(|(_, plan)| plan).any(|command| matches!(command, Command::Say(_))));
    }
}
