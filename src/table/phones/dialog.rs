//! "Play on phones": a code for each person's seat, the address, and what to check when a phone cannot connect.

use std::net::SocketAddr;

use egui::{Context, Id, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_phones::{Address, CannotListen};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{DANGER, GOOD, MUTED, TEXT};
use rangeband_ui::{Button, Dialog, Icon, Panel, Text, layout, space};

use super::seat_card::{self, SeatCard};

const CHECKS: [&str; 5] = ["wifi", "firewall", "vpn", "code", "address"];
/// Beside the cards, for [`CHECKS`].
const ASIDE: f32 = 340.0;

pub(super) struct Listening {
    pub address: SocketAddr,
    pub seats: Vec<SeatCard>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Answer {
    Close,
    Stop,
    TryAgain,
    AnyPort(SocketAddr),
    /// A place among the addresses.
    Choose(usize),
    NewCode(Seat),
    TakeBack(Seat),
    Copy(String),
}

pub(super) fn show(
    ctx: &Context,
    listening: &Result<Listening, CannotListen>,
    addresses: &[Address],
    chosen: usize,
) -> Option<Answer> {
    let choose = |ui: &mut Ui| choose_address(ui, addresses, chosen);
    let (answer, is_dismissed) = match listening {
        Ok(listening) => show_seats(ctx, listening, choose),
        Err(failure) => show_failure(ctx, failure, choose),
    };
    answer.or(is_dismissed.then_some(Answer::Close))
}

fn show_failure(
    ctx: &Context,
    failure: &CannotListen,
    choose: impl FnOnce(&mut Ui) -> Option<Answer>,
) -> (Option<Answer>, bool) {
    let way_on = match *failure {
        CannotListen::PortTaken(address) => (Answer::AnyPort(address), Button::primary(tr!("phones-any-port"))),
        _ => (Answer::TryAgain, Button::primary(tr!("phones-try-again"))),
    };
    Dialog { title: &tr!("phones-failed"), text: &failure.message(), width: 520.0 }.show(ctx, |ui| {
        choose(ui).or(layout::button_row(ui, space::CONTROL, [(Answer::Close, Button::new(tr!("close"))), way_on]))
    })
}

fn show_seats(
    ctx: &Context,
    listening: &Listening,
    choose: impl FnOnce(&mut Ui) -> Option<Answer>,
) -> (Option<Answer>, bool) {
    // Three or five seats would leave a hole in two columns.
    let across = if matches!(listening.seats.len(), 3 | 5..) { 3 } else { 2 };
    let width = across as f32 * (seat_card::WIDTH + space::SMALL) - space::SMALL;
    let id = Id::new("phones-checks");
    let mut shows_checks = ctx.data(|data| data.get_temp(id)).unwrap_or(false);
    let whole = if shows_checks { width + space::LARGE + ASIDE } else { width };
    let shown = Dialog { title: "", text: "", width: whole }.show_as("phones", ctx, |ui| {
        ui.horizontal_top(|ui| {
            let has_checks = shows_checks;
            let answer = layout::column(ui, width, |ui| {
                let closed = show_heading(ui).then_some(Answer::Close);
                let pressed = show_cards(ui, &listening.seats, across);
                shows_checks ^= show_count(ui, &listening.seats, has_checks);
                closed.or(pressed).or(show_buttons(ui))
            });
            let chosen = has_checks.then(|| {
                ui.add_space(space::LARGE - space::SMALL);
                layout::column(ui, ASIDE, |ui| show_checks(ui, listening.address, choose))
            });
            answer.or(chosen.flatten())
        })
        .inner
    });
    ctx.data_mut(|data| data.insert_temp(id, shows_checks));
    shown
}

/// Says whether it was closed.
fn show_heading(ui: &mut Ui) -> bool {
    let title = |ui: &mut Ui| {
        ui.add(Icon { sign: icon::DEVICE_MOBILE, size: 26.0, colour: TEXT });
        ui.add(Text::heading(tr!("phones-title")).rows(1));
    };
    let close = |ui: &mut Ui| ui.add(Button::icon_only(icon::X, tr!("close")).height(space::COMPACT_CONTROL)).clicked();
    let is_closed = layout::line(ui, space::COMPACT_CONTROL, |ui| layout::ends(ui, title, close).1);
    ui.add(Text::body(tr!("phones-text")).colour(MUTED));
    is_closed
}

fn show_cards(ui: &mut Ui, seats: &[SeatCard], across: usize) -> Option<Answer> {
    let mut answer = None;
    for row in seats.chunks(across) {
        ui.horizontal_top(|ui| {
            // A card that is alone stands in the middle.
            if seats.len() == 1 {
                ui.add_space((ui.available_width() - seat_card::WIDTH) / 2.0);
            }
            for card in row {
                answer = layout::column(ui, seat_card::WIDTH, |ui| card.show(ui)).or(answer.take());
            }
        });
    }
    answer
}

fn choose_address(ui: &mut Ui, addresses: &[Address], chosen: usize) -> Option<Answer> {
    if addresses.len() < 2 {
        return None;
    }
    let buttons = addresses.iter().enumerate().map(|(index, Address { socket, network })| {
        let help =
            tr!("phones-address-help", network = if network.is_empty() { socket.to_string() } else { network.clone() });
        Button::new(socket.ip().to_string()).help(help).chosen(index == chosen).height(space::COMPACT_CONTROL)
    });
    let pressed = layout::button_grid(ui, 2, buttons).iter().position(|it| it.clicked());
    pressed.filter(|&index| index != chosen).map(Answer::Choose)
}

/// Says whether the checks were asked for, or put away.
fn show_count(ui: &mut Ui, seats: &[SeatCard], shows_checks: bool) -> bool {
    let joined = seats.iter().filter(|card| card.is_joined());
    let count = |ui: &mut Ui| {
        ui.add(Icon { sign: icon::WIFI_HIGH, size: 20.0, colour: GOOD });
        ui.add(Text::strong(tr!("phones-count", joined = joined.count(), seats = seats.len())));
    };
    let checks = Button::new(tr!("phones-checks")).icon(icon::QUESTION).without_surface().chosen(shows_checks);
    let ask = |ui: &mut Ui| ui.add(checks.height(space::COMPACT_CONTROL)).clicked();
    layout::line(ui, space::COMPACT_CONTROL, |ui| layout::ends(ui, count, ask).1)
}

fn show_buttons(ui: &mut Ui) -> Option<Answer> {
    layout::line(ui, space::CONTROL, |ui| {
        let stop =
            Button::new(Tone::Danger.on(tr!("phones-stop"))).icon(icon::STOP_CIRCLE).help(tr!("phones-stop-help"));
        let stops = ui.add(stop.min_width(110.0)).clicked().then_some(Answer::Stop);
        ui.add(Button::primary(tr!("phones-back")).min_width(f32::INFINITY))
            .clicked()
            .then_some(Answer::Close)
            .or(stops)
    })
}

fn show_checks(ui: &mut Ui, address: SocketAddr, choose: impl FnOnce(&mut Ui) -> Option<Answer>) -> Option<Answer> {
    Panel::well().show(ui, |ui| {
        ui.add(Text::caption(tr!("phones-checks-title")));
        for check in CHECKS {
            let (ip, port) = (address.ip().to_string(), address.port().to_string());
            ui.add(Text::note(tr!(&format!("phones-check-{check}"), address = ip, port = port)).colour(TEXT));
        }
        let chosen = choose(ui);
        if address.ip().is_loopback() {
            ui.add(Text::note(tr!("phones-loopback", name = rangeband_phones::VARIABLE)).colour(DANGER));
        }
        ui.add(Text::note(tr!("phones-plain-http")));
        chosen
    })
}
