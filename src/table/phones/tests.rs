//! The dialog, and the table's side of what phones do.

#[path = "../../../tests/window/desktop/phone.rs"]
mod phone;

use egui::Color32;
use rangeband_core::{Game, Level, Record, Seat, Viewer, player_rng, random_command};
use rangeband_host::Host;
use rangeband_text::{Language, in_language};
use rangeband_xwing::{Command, Decision, XWing};

use self::phone::Phone;
use super::*;
use crate::playable::Playable;
use crate::scenarios;
use crate::screens::tests::{can_press, click, click_nth, harness, shows};
use crate::table::SeatLook;

const ADDRESS: &str = "127.0.0.1:7419";

fn listening(seats: &[Whereabouts]) -> Result<Listening, CannotListen> {
    let card = |(seat, &whereabouts): (u8, _)| SeatCard {
        seat: Seat(seat),
        name: format!("Player {seat}"),
        tone: Tone::Plain,
        look: SeatLook { colour: Color32::RED, art: None, role: "Captain".into() },
        link: format!("http://{ADDRESS}/#{seat:024}"),
        whereabouts,
    };
    Ok(Listening { address: ADDRESS.parse().unwrap(), seats: (0..).zip(seats).map(card).collect() })
}

fn dialog_of(listening: Result<Listening, CannotListen>) -> egui_kittest::Harness<'static, Vec<Answer>> {
    let addresses =
        ["127.0.0.1:1", "127.0.0.2:1"].map(|it| Address { socket: it.parse().unwrap(), network: "lo".into() });
    harness(Vec::new(), move |ui, answers| answers.extend(dialog::show(ui.ctx(), &listening, &addresses, 0)))
}

#[test]
fn each_seat_offers_what_can_be_done_with_it_and_only_a_free_one_shows_its_link() {
    use Whereabouts::{BetweenPhones, Desk, Phone, QuietPhone};
    let dialog = &mut dialog_of(listening(&[Desk, Phone, QuietPhone, BetweenPhones, Desk]));
    let link = |seat: u8| format!("http://{ADDRESS}/#{seat:024}");
    assert_eq!([0, 1, 2, 3].map(|seat| can_press(dialog, &link(seat))), [true, false, false, true]);
    assert!(["2 of 5 joined", "Gone quiet", "At the desk"].iter().all(|words| shows(dialog, words)));
    click_nth(dialog, "New code", 1);
    click_nth(dialog, "Take back", 2);
    [&link(4), "Cannot connect?", "127.0.0.2", "Stop", "Back to the game"].iter().for_each(|name| click(dialog, name));
    assert!(shows(dialog, "TCP port 7419") && shows(dialog, "plain HTTP"));
    let others = [Answer::Copy(link(4)), Answer::Choose(1), Answer::Stop, Answer::Close];
    assert_eq!(dialog.state()[..2], [Answer::NewCode(Seat(2)), Answer::TakeBack(Seat(3))]);
    assert_eq!(dialog.state()[2..], others);
}

#[test]
fn four_seats_and_five_fit_the_window_in_every_language() {
    use egui_kittest::kittest::Queryable;
    for (language, seats) in Language::ALL.into_iter().flat_map(|language| [(language, 4), (language, 5)]) {
        in_language(language, || {
            let dialog = dialog_of(listening(&vec![Whereabouts::Phone; seats]));
            assert!(dialog.get_by_label(&tr!("phones-back")).rect().bottom() <= 900.0 - space::LARGE, "{language:?}");
        });
    }
}

#[test]
fn a_failure_says_why_and_offers_a_way_on() {
    let address = ADDRESS.parse().unwrap();
    let ways = [
        (CannotListen::NoNetwork, "not on a home network", "Try again", Answer::TryAgain),
        (CannotListen::PortTaken(address), "using port 7419", "Use another port", Answer::AnyPort(address)),
    ];
    for (failure, words, button, answer) in ways {
        let dialog = &mut dialog_of(Err(failure));
        click(dialog, button);
        assert!(shows(dialog, words) && *dialog.state() == [answer]);
    }
}

/// The dials are due, and a phone has joined the first seat.
fn planning(players: Vec<Option<Level>>) -> (Table<XWing>, Sitting<XWing>, Phone, Vec<Command>) {
    let mut record: Record<XWing> = XWing::start(&scenarios::find("dogfight".as_ref()).unwrap().document, 1).unwrap();
    let rng = &mut player_rng(1);
    let dials = loop {
        if let Some(Decision::Plan { dials }) = record.game().decision(Seat(0)) {
            break dials;
        }
        let (seat, command) = random_command(record.game(), rng).unwrap();
        record.play(seat, command).unwrap();
    };
    record.notes.players = players;
    let (mut table, mut sitting) =
        (Table::new(Host::new(record)), Sitting::start("127.0.0.1:0".parse().unwrap(), || {}).unwrap());
    table.hear(&mut sitting);
    let phone = Phone::joining(&sitting.link(Seat(0)).unwrap());
    let set = dials[0].options.iter().map(|it| Command::SetDial { ship: dials[0].ship, manoeuvre: it.manoeuvre });
    (table, sitting, phone, set.collect())
}

fn tap(table: &mut Table<XWing>, sitting: &mut Sitting<XWing>, phone: &Phone, command: &Command) {
    let mut serve = || {
        table.hear(sitting);
        sitting.show_pages(&table.host, false);
    };
    let page = phone.look().served(&mut serve);
    assert_eq!(phone.tap(&page, "command", command).served(serve).status, 200);
    table.playback.skip();
}

#[test]
fn a_phones_dial_leaves_the_desks_dialog_replay_and_half_made_choice_alone() {
    let (mut table, mut sitting, phone, dials) = planning(Vec::new());
    table.hear(&mut sitting);
    assert_eq!(table.curtain(), Some(Seat(1)), "only the seat at the desk needs one");
    tap(&mut table, &mut sitting, &phone, &dials[0]);
    table.open_curtain();
    let revision = table.revision();
    table.open = Some(Open::Menu);
    tap(&mut table, &mut sitting, &phone, &dials[1]);
    assert!(table.open == Some(Open::Menu) && table.revision() == revision && table.decision().is_some());

    table.open_replay();
    let (shown, steps) = (table.view().clone(), table.host.steps());
    tap(&mut table, &mut sitting, &phone, &dials[2]);
    assert!(table.replay.is_some() && *table.view() == shown && table.host.steps() == steps + 1);
}

#[test]
fn a_lone_players_dials_leave_the_screen_as_they_go_to_a_phone() {
    let (mut table, mut sitting, phone, dials) = planning(vec![None, Some(Level::Quick)]);
    table.play(dials[0].clone()).unwrap();
    table.open_replay();
    tap(&mut table, &mut sitting, &phone, &dials[1]);
    let game = table.host.clone().into_record().game().clone();
    assert!(table.waits_for_phones() && *table.view() == game.view(Viewer::Public));
    assert!(table.host.computer_turn().is_none(), "the computer lets the person finish first");
    table.reseat(|host| host.take_back(Seat(0)));
    assert!(table.decision().is_some() && *table.view() == game.view(Viewer::Seat(Seat(0))));
}

#[test]
fn a_phones_seat_gets_no_hint_that_another_person_could_read() {
    for (opponent, hinted) in [(None, None), (Some(Level::Quick), Some(Seat(0)))] {
        let (mut table, mut sitting, _phone, _) = planning(vec![None, opponent]);
        table.hear(&mut sitting);
        table.host.agree_to_practice();
        let rng = &mut player_rng(1);
        while table.host.seat() != Some(Seat(0)) {
            let (seat, command) = random_command(table.open_record().unwrap().game(), rng).unwrap();
            table.play_for(seat, command).unwrap();
        }
        table.playback.skip();
        assert!(table.phones().contains(Seat(0)) && table.decision().is_some());
        assert_eq!(table.hint_seat(), hinted);
    }
}
