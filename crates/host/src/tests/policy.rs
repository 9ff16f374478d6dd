//! When a game becomes practice, and what its copies open as.

use rangeband_core::{Level, Loaded, Record, Seat, Viewer};
use rangeband_prisoners::{Command, Prisoners};
use rangeband_space_alert::SpaceAlert;

use super::sample;
use crate::copies::{CopyKind, copy_to_show, open_copy, shows_a_position_of};
use crate::{Host, OnlyInPractice};

const QUICK: Option<Level> = Some(Level::Quick);

/// South has sealed a bid, and North has yet to.
fn south_has_bid() -> Record<Prisoners> {
    sample("prisoners-bidding")
}

fn with_norths_bid(mut record: Record<Prisoners>, first: u8) -> Record<Prisoners> {
    let Command::Bid(south) = &record.history().steps()[0].command else { panic!() };
    let bid = Vec::from_iter((0..south.len()).map(|sector| if sector == 0 { first } else { 0 }));
    record.play(Seat(1), Command::Bid(bid)).unwrap();
    record
}

#[test]
fn players_change_freely_until_there_is_a_secret() {
    let mut unbid = Host::new(south_has_bid().branch(0, 1));
    assert_eq!(unbid.set_players(vec![None, QUICK]), Ok(()));
    assert!(!unbid.is_practice());

    let mut host = Host::new(south_has_bid());
    assert_eq!(host.set_players(vec![None, None]), Ok(()), "no change");
    assert_eq!(host.set_players(vec![None, QUICK]), Err(OnlyInPractice));
    assert_eq!((host.viewer(), host.is_practice()), (Viewer::Public, false));
    host.agree_to_practice();
    assert_eq!(host.set_players(vec![None, QUICK]), Ok(()));
}

#[test]
fn closed_hands_are_a_secret_before_the_first_step() {
    let mut host = Host::new(sample::<SpaceAlert>("space-alert-planning").branch(0, 1));
    assert_eq!(host.set_players(vec![QUICK]), Err(OnlyInPractice));
}

#[test]
fn a_seat_that_the_computer_has_played_is_not_taken_over_in_a_real_game() {
    let mut record = with_norths_bid(south_has_bid(), 1);
    assert_eq!(Host::new(record.clone()).check_players(&[None, QUICK]), Ok(()));
    record.notes.players = vec![None, QUICK];
    assert_eq!(Host::new(record).check_players(&[None, None]), Err(OnlyInPractice));
}

#[test]
fn a_half_made_bid_is_saved_and_shown_only_behind_its_curtain() {
    let mut host = Host::new(south_has_bid().branch(0, 1));
    let bid = south_has_bid().history().steps()[0].command.clone();
    assert!(host.keep_draft(bid.clone()) && !host.keep_draft(Command::Bid(vec![200])));
    let mut host = Host::new(Loaded::<Prisoners>::from_save("", &host.record.to_save()).unwrap().record);
    assert_eq!(host.unconfirmed(), None);
    assert_eq!(host.check_players(&[None, QUICK]), Err(OnlyInPractice));
    host.open_curtain();
    assert_eq!(host.unconfirmed(), Some(&bid));
    host.take_seat(Seat(1));
    host.open_curtain();
    assert_eq!(host.unconfirmed(), None);
}

#[test]
fn a_copy_is_the_game_itself_until_the_game_has_gone_another_way() {
    let (copy, later) = (south_has_bid(), with_norths_bid(south_has_bid(), 1));
    assert_eq!(open_copy(&copy, &[]), CopyKind::Itself);
    assert_eq!(open_copy(&copy, &[later.clone(), copy.clone()]), CopyKind::Original(1));
    assert_eq!(open_copy(&later, std::slice::from_ref(&copy)), CopyKind::InPlaceOf(0));
    assert_eq!(open_copy(&copy, std::slice::from_ref(&later)), CopyKind::SecondLine);
    assert_eq!(open_copy(&with_norths_bid(copy, 2), &[later]), CopyKind::SecondLine);
}

#[test]
fn a_copy_to_show_is_known_by_its_position() {
    let [game, other] = [1, 2].map(|bid| with_norths_bid(south_has_bid(), bid));
    let shown = copy_to_show(&game, 99).unwrap();
    assert!(shows_a_position_of(&shown, &game) && !shows_a_position_of(&shown, &other));
    assert!(!shows_a_position_of(&copy_to_show(&south_has_bid(), 99).unwrap(), &game), "nothing has been played");
}

#[test]
fn a_copy_to_show_has_no_sealed_bid_no_seed_and_no_soundtrack_to_come() {
    let shown = copy_to_show(&south_has_bid(), 99).unwrap();
    assert_eq!((shown.history().steps().len(), shown.seed(), shown.is_practice()), (0, 99, true));
    let revealed = with_norths_bid(south_has_bid(), 1);
    assert_eq!(copy_to_show(&revealed, 99).unwrap().history(), revealed.history());
    let whole = sample::<SpaceAlert>("space-alert-finished");
    assert!(copy_to_show(&whole.branch(3, 1), 99).is_none());
}

#[test]
fn a_seat_that_is_handed_to_the_computer_is_still_known_as_the_players() {
    let mut host = Host::new(south_has_bid());
    host.agree_to_practice();
    assert_eq!(host.last_lone_seat(), None);
    for players in [vec![QUICK, None], vec![QUICK, QUICK], vec![None, None]] {
        host.set_players(players).unwrap();
        assert_eq!(host.last_lone_seat(), Some(Seat(1)));
    }
}
