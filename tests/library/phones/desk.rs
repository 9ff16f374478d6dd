//! Whatever is done at the desk, it is never shown the secrets of a seat that is on a phone.

use rand::RngExt;
use rangeband::phones::{OnPhone, hand_over};
use rangeband_core::{Level, Record, Seat, Viewer, player_rng, random_command};
use rangeband_host::{Host, OnlyInPractice};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_xwing::XWing;

use super::{Desk, UNHURRIED, first_secret};

const ON_PHONE: Seat = Seat(0);

/// The seat's opponent is a person in half the runs, and else the computer. Gives how often the seat had a secret.
fn check_runs<G: OnPhone>(start: &Record<G>) -> usize {
    let mut secrets = 0;
    for seed in 0..12 {
        let (mut record, rng) = (start.clone(), &mut player_rng(seed));
        record.notes.players = vec![None, (seed % 2 == 0).then_some(Level::Quick)];
        let mut host = Host::new(record);
        host.agree_to_practice();
        hand_over(&mut host, ON_PHONE);
        for _ in 0..40 {
            match rng.random_range(0..9) {
                0 => host.undo().unwrap(),
                1 => (0..host.redoable()).for_each(|_| host.redo_step()),
                2 => host.take_seat(ON_PHONE),
                3 => host.set_players(host.players()).unwrap(),
                _ => {
                    let next = random_command(host.open_record().unwrap().game(), rng);
                    next.into_iter().for_each(|(seat, command)| host.play(seat, command).unwrap());
                }
            }
            host.open_curtain();
            let game = host.open_record().unwrap().game().clone();
            let is_for_phone = game.decision(ON_PHONE).is_some_and(|decision| G::is_for_phone(&decision));
            assert_eq!(host.awaited_phones().contains(ON_PHONE), is_for_phone, "seed {seed}: the phone is stuck");
            assert!(host.viewer() != Viewer::Seat(ON_PHONE) && !(is_for_phone && host.seat() == Some(ON_PHONE)));
            let (own, public) = (game.view(Viewer::Seat(ON_PHONE)), game.view(Viewer::Public));
            if own != public && G::secrets_matter(&public) {
                secrets += 1;
                assert_eq!(host.clone().replay().witnessed(Viewer::Seat(ON_PHONE), host.steps()).view(), public);
                assert_eq!(host.take_position(host.steps(), |_, _, viewer| viewer), Ok(Some(Viewer::Public)));
            }
        }
    }
    secrets
}

#[test]
fn no_undo_curtain_replay_or_analysis_shows_what_a_phone_holds() {
    assert!(check_runs::<XWing>(&first_secret("den-of-thieves")) > 100);
    assert!(check_runs::<Prisoners>(&first_secret("prisoners-terraforming")) > 3);
    assert!(check_runs::<SpaceAlert>(&Record::new(crate::secrets::relaxed_mission(2), 1).unwrap()) > 100);
}

#[test]
fn the_desk_asks_before_it_takes_back_what_a_phone_has_played() {
    let mut desk = Desk::<SpaceAlert>::of(Record::new(crate::secrets::relaxed_mission(2), 1).unwrap(), UNHURRIED);
    let rng = &mut player_rng(1);
    let mut commands = std::iter::repeat_with(|| random_command(&desk.game(), rng).unwrap());
    let is_own_card = |(seat, command): &(Seat, _)| matches!(command, rangeband_space_alert::Command::Lay { spot, .. } if *seat == ON_PHONE && spot.member.0 == seat.0);
    let (_, lay) = commands.find(is_own_card).unwrap();
    let phone = desk.join(0);
    assert_eq!(desk.tap(&phone, "command", lay).status, 200);
    assert_eq!(desk.host.check_undo(), Err(OnlyInPractice));
    desk.host.take_back(ON_PHONE);
    assert_eq!(desk.host.check_undo(), Ok(()));
}
