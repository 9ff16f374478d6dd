use super::*;
use crate::{Deed, Reason, Seconds, Station};

/// Through whole missions, every card that is given up is owned up to, and needs something new to have happened.
#[test]
fn a_crewmate_keeps_its_word_unless_something_new_happens_and_then_says_what() {
    let (mut kept, mut reasons) = (0, Vec::new());
    for seed in 0..2 {
        let mut table = Table::of("players: 4", Level::Quick, seed);
        while table.view().being_planned().is_some() {
            let before = table.planning();
            let Some((seat, _)) = table.think() else {
                table.play(PERSON, &Command::Listen);
                continue;
            };
            let Some(said) = before.talk.speech(seat).filter(|_| !before.communications_down) else { continue };
            let board = table.board(seat);
            if said.deeds.iter().all(|deed| Deed::all(&board, Station::BRIDGE).any(|laid| laid == *deed)) {
                kept += said.deeds.len();
                continue;
            }
            let change = table.speech(seat).change.unwrap_or_else(|| panic!("seed {seed}: {said:?} became {board}"));
            assert!(said.jobs.contains(&change.dropped), "seed {seed}");
            reasons.push(change.reason);
        }
    }
    assert!(reasons.iter().any(|reason| matches!(reason, Reason::Threat(_))), "{reasons:?}");
    assert!(kept > 2 * reasons.len(), "{kept} against {}", reasons.len());
}

#[test]
fn with_no_news_neither_a_reload_nor_the_last_call_changes_a_promise() {
    let mut promises = 0;
    for seed in 0..4 {
        let mut table = Table::with("players: 2", FIGHTER, seed);
        table.play(PERSON, &Command::Listen);
        table.think();
        let (promised, board) = (table.speech(COMMS).deeds, table.board(COMMS));
        if promised.is_empty() {
            continue;
        }
        promises += promised.len();
        table.players = Players::new([None, Some(Level::Strong)]);
        table.after(&Command::Wait(Seconds(150)));
        assert!(table.board(COMMS) == board, "seed {seed}");
        table.after(&Command::Wait(Seconds(195)));
        assert!(promised.iter().all(|deed| table.speech(COMMS).deeds.contains(deed)), "seed {seed}");
    }
    assert!(promises > 0);
}

#[test]
fn a_job_that_gives_way_to_an_order_is_owned_up_to() {
    let changes = (0..12).filter_map(|seed| {
        let mut table = Table::new(FIGHTER, seed);
        table.after(&Command::Listen);
        table.play(PERSON, &Command::Order { to: COMMS, order: Some(Order::Reactor(crate::Zone::Blue)) });
        table.think();
        table.speech(COMMS).change
    });
    let reasons = Vec::from_iter(changes.map(|change| change.reason));
    assert!(!reasons.is_empty() && reasons.iter().all(|reason| *reason == Reason::Order), "{reasons:?}");
}
