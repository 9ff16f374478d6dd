//! The computer's turns.

use rangeband_coach::Playouts;
use rangeband_core::Game;
use rangeband_core::{Computer, Level, Seat, player_rng};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::XWing;

use super::{Shipped, new_game};
use crate::Host;

const QUICK: Option<Level> = Some(Level::Quick);

fn seated<G: Shipped>(scenario: &str, players: &[Option<Level>]) -> Host<G> {
    let mut host = Host::new(new_game(scenario));
    host.record.notes.players = players.to_vec();
    Host::new(host.record)
}

/// Plays the computer's turns until a person is needed. Gives how many events were shown.
pub fn let_computers_play<G: Computer>(host: &mut Host<G>) -> usize {
    let mut shown = 0;
    loop {
        if let Some(turn) = host.computer_turn() {
            host.play_planned(turn.think(&Playouts::UNTIL_DONE), |host| shown += host.last_events().count()).unwrap();
        } else if let Some((seat, command)) = host.waiting_command() {
            host.play(seat, command).unwrap();
            shown += host.last_events().count();
        } else {
            return shown;
        }
    }
}

#[test]
fn computers_play_each_game_to_its_end_and_every_step_is_shown() {
    fn check<G: Computer + Shipped>(scenario: &str) {
        let mut host = seated::<G>(scenario, &[QUICK; 5]);
        let (opening, shown) = (host.witnessed(0).events.len(), let_computers_play(&mut host));
        assert_eq!(opening + shown, host.witnessed(usize::MAX).events.len(), "{scenario}");
        assert!(host.outcome().is_some() && !host.is_practice(), "{scenario}");
    }
    check::<XWing>("den-of-thieves");
    check::<Prisoners>("prisoners");
    check::<SpaceAlert>("space-alert");
}

#[test]
fn an_opponent_waits_for_the_person_and_tells_nothing() {
    let mut host = seated::<Prisoners>("prisoners-terraforming", &[None, QUICK]);
    assert!(host.record.game().due().contains(Seat(1)) && host.computer_turn().is_none());
    let bid = host.record.game().quick(Seat(0), &mut player_rng(1)).remove(0);
    host.play(Seat(0), bid).unwrap();
    assert!(let_computers_play(&mut host) > 0);
    assert!(host.crewmates_view(Seat(1)).is_none() && host.open_record().is_none());
}

#[test]
fn a_crewmate_plans_beside_the_person_and_says_why_and_the_clock_is_left_to_the_person() {
    let mut host = seated::<SpaceAlert>("space-alert", &[None, QUICK, QUICK, QUICK]);
    assert_eq!((host.seat(), host.computer_turn().map(|turn| turn.seat())), (Some(Seat(0)), Some(Seat(1))));
    let_computers_play(&mut host);
    assert!(
        (1..4).any(|seat| host.witnessed(usize::MAX).view().planning.unwrap().talk.speech(Seat(seat)).is_some())
            && host.crewmates_view(Seat(1)).is_some()
            && host.crewmates_view(Seat(0)).is_none()
    );
    assert!(host.outcome().is_none() && host.waiting_command().is_none());
}

#[test]
fn a_plan_that_was_made_before_an_undo_or_a_change_of_players_is_not_played() {
    let changes: [fn(&mut Host<Prisoners>); 2] =
        [|host| host.undo().unwrap(), |host| host.set_players(vec![None, None]).unwrap()];
    for change in changes {
        let mut host = seated::<Prisoners>("prisoners-terraforming", &[None, QUICK]);
        host.agree_to_practice();
        host.play(Seat(0), host.record.game().quick(Seat(0), &mut player_rng(1)).remove(0)).unwrap();
        let turn = host.computer_turn().unwrap();
        change(&mut host);
        assert!(!host.is_current(&turn));
        assert_eq!(host.play_planned(turn.think(&Playouts::UNTIL_DONE), |_| panic!("it was played")), Ok(()));
    }
}

#[test]
fn all_that_a_client_gets_can_be_sent_and_holds_no_sealed_bid() {
    let bids = [1, 2].map(|seed| {
        let mut host = seated::<Prisoners>("prisoners-terraforming", &[None, None]);
        let (bid, rng) = (host.record.game().clone(), &mut player_rng(seed));
        let bid = bid.random(Seat(0), rng).remove(0);
        host.play(Seat(0), bid.clone()).unwrap();
        host.open_curtain();
        let refusal = host.play(Seat(0), bid.clone()).unwrap_err();
        (bid, serde_json::to_string(&(host.witnessed(usize::MAX), host.decision().unwrap(), refusal)).unwrap())
    });
    assert!(bids[0].0 != bids[1].0 && bids[0].1 == bids[1].1);
}
