//! Playing on phones, from the desk: the window's end of a [`Sitting`], and how long that lasts.

mod client;
mod dialog;
mod seat_card;
#[cfg(test)]
mod tests;
mod waiting;

use std::net::SocketAddr;

use bevy::prelude::*;
use egui::Align2;
use egui_phosphor::regular as icon;
use rangeband_core::Seats;
use rangeband_mat::Canvas;
use rangeband_phones::{Address, CannotListen, Presence};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::floating::float;
use rangeband_ui::{Button, space};

use self::dialog::{Answer, Listening};
use self::seat_card::{SeatCard, Whereabouts};
use super::dialogs::Open;
use super::panels::toast::Toast;
use super::{ClearTable, GameUi, LayOutTable, SharedPanels, Table, is_playing};
use crate::phones::{OnPhone, Sitting};
use crate::window::{Draw, FrameSet, Screen, clipboard};

#[derive(Resource)]
struct Phones<G: OnPhone> {
    /// `None` until the player asks, and again once they stop.
    sitting: Option<Sitting<G>>,
    addresses: Vec<Address>,
    /// The place in `addresses` of the one that was last tried.
    chosen: usize,
    failure: Option<CannotListen>,
    /// The table's revision, its seats on phones and its clock, as the phones last had them.
    shown: Option<(u64, Seats, bool)>,
}

/// Lets a game's seats be played on phones.
pub fn plugin<G: GameUi + OnPhone>(app: &mut App) {
    let systems = (
        hear_phones::<G>.before(LayOutTable).in_set(FrameSet::Playback),
        waiting::show_waiting::<G>.after(LayOutTable).in_set(FrameSet::Playback),
        // A decision is on disk before a phone is told of it.
        (show_dialog::<G>, show_pages::<G>).chain().after(SharedPanels).in_set(FrameSet::Dialogs),
    );
    app.insert_resource(Phones::<G> { sitting: None, addresses: Vec::new(), chosen: 0, failure: None, shown: None })
        .add_systems(OnExit(Screen::Table), leave_table::<G>.before(ClearTable))
        .add_systems(OnEnter(Screen::Table), come_to_table::<G>)
        .add_systems(Draw, systems.run_if(is_playing::<G>))
        .add_systems(Draw, wait_for_next_game::<G>.in_set(FrameSet::End).run_if(not(in_state(Screen::Table))))
        .add_systems(Last, (|mut phones: ResMut<Phones<G>>| phones.sitting = None).run_if(on_message::<AppExit>));
}

/// The button that leads to the dialog.
pub(super) fn button() -> Button {
    Button::new(tr!("phones-title")).icon(icon::DEVICE_MOBILE).help(tr!("phones-help"))
}

impl<G: GameUi + OnPhone> Phones<G> {
    /// Every seat comes back to the desk.
    fn stop(&mut self, table: &mut Table<G>) {
        (self.sitting, self.failure) = (None, None);
        table.reseat(|host| host.phones().iter().for_each(|seat| host.take_back(seat)));
    }

    fn listen(&mut self, canvas: &Canvas, table: &mut Table<G>, address: SocketAddr) {
        // Seats that are on phones stay hidden, and wait for their new codes to be scanned.
        self.sitting = None;
        let ctx = canvas.ctx.clone();
        match Sitting::start(address, move || ctx.request_repaint()) {
            Ok(mut sitting) => {
                table.hear(&mut sitting);
                (self.sitting, self.failure) = (Some(sitting), None);
            }
            Err(failure) => self.fail(table, failure),
        }
    }

    fn fail(&mut self, table: &mut Table<G>, failure: CannotListen) {
        self.stop(table);
        self.failure = Some(failure);
    }

    fn start(&mut self, canvas: &Canvas, table: &mut Table<G>) {
        match rangeband_phones::addresses() {
            Ok(found) => {
                self.chosen = if found == self.addresses { self.chosen } else { 0 };
                self.addresses = found;
                self.listen(canvas, table, self.addresses[self.chosen].socket);
            }
            Err(failure) => {
                self.addresses.clear();
                self.fail(table, failure);
            }
        }
    }
}

fn hear_phones<G: GameUi + OnPhone>(
    canvas: Res<Canvas>,
    mut phones: ResMut<Phones<G>>,
    mut table: ResMut<Table<G>>,
    mut toast: ResMut<Toast>,
) {
    // During a puzzle, the phones go on showing the finished game.
    table.is_listening = (!table.is_puzzle()).then_some(phones.sitting.is_some());
    let Some(sitting) = phones.sitting.as_mut().filter(|_| !table.is_puzzle()) else { return };
    let joined = table.hear(sitting);
    // Nobody takes a seat unnoticed.
    if !joined.is_empty() && table.open != Some(Open::Phones) {
        let seats = text::list(joined.iter().map(|seat| G::seat_name(table.view(), seat)));
        toast.show(&canvas, Tone::Good, tr!("phones-joined-news", seats = seats));
    }
}

fn show_pages<G: GameUi + OnPhone>(mut phones: ResMut<Phones<G>>, table: Res<Table<G>>) {
    let Phones { sitting: Some(sitting), shown, .. } = &mut *phones else { return };
    let now = Some((table.revision(), table.phones(), table.is_clock_running));
    // A phone would give away how the dice fall while the desk still shows them rolling.
    let is_in_suspense = table.is_playing_back() && table.replay.is_none();
    if !table.is_puzzle() && (sitting.owes_a_page(&table.host) || now != *shown && !is_in_suspense) {
        sitting.show_pages(&table.host, table.is_clock_running);
        *shown = now;
    }
}

fn show_dialog<G: GameUi + OnPhone>(
    canvas: Res<Canvas>,
    mut phones: ResMut<Phones<G>>,
    mut table: ResMut<Table<G>>,
    mut toast: ResMut<Toast>,
) {
    let (phones, table) = (&mut *phones, &mut *table);
    if table.open != Some(Open::Phones) {
        return phones.failure = None;
    }
    if phones.sitting.is_none() && phones.failure.is_none() {
        phones.start(&canvas, table);
    }
    let listening = match (&phones.sitting, &phones.failure) {
        (Some(sitting), _) => Ok(Listening { address: sitting.address(), seats: seat_cards(sitting, table) }),
        (_, failure) => Err(failure.clone().unwrap_or(CannotListen::NoNetwork)),
    };
    let Some(answer) = dialog::show(&canvas.ctx, &listening, &phones.addresses, phones.chosen) else { return };
    canvas.animate();
    match answer {
        Answer::Close => table.open = None,
        Answer::Stop => {
            phones.stop(table);
            table.open = None;
        }
        Answer::TryAgain => phones.start(&canvas, table),
        Answer::AnyPort(address) => phones.listen(&canvas, table, SocketAddr::new(address.ip(), 0)),
        Answer::Choose(index) => {
            phones.chosen = index;
            phones.listen(&canvas, table, phones.addresses[index].socket);
        }
        Answer::NewCode(seat) => phones.sitting.iter_mut().for_each(|sitting| sitting.new_code(seat)),
        Answer::TakeBack(seat) => {
            phones.sitting.iter_mut().for_each(|sitting| sitting.new_code(seat));
            table.reseat(|host| host.take_back(seat));
        }
        Answer::Copy(link) if clipboard::copy(&link) => toast.show(&canvas, Tone::Good, tr!("phones-copied")),
        Answer::Copy(_) => toast.show(&canvas, Tone::Danger, tr!("phones-not-copied")),
    }
}

fn seat_cards<G: GameUi + OnPhone>(sitting: &Sitting<G>, table: &Table<G>) -> Vec<SeatCard> {
    let card = |seat| {
        let whereabouts = match sitting.presence(seat)? {
            Presence::Free if table.phones().contains(seat) => Whereabouts::BetweenPhones,
            Presence::Free => Whereabouts::Desk,
            Presence::Joined => Whereabouts::Phone,
            Presence::Quiet => Whereabouts::QuietPhone,
        };
        let (name, look) = (G::seat_name(table.view(), seat), G::seat_look(table.view(), seat));
        Some(SeatCard { seat, name, tone: G::seat_tone(seat), look, link: sitting.link(seat)?, whereabouts })
    };
    table.people().iter().filter_map(card).collect()
}

/// The phones stop with their game, unless it is over and another may follow it.
fn leave_table<G: GameUi + OnPhone>(mut phones: ResMut<Phones<G>>, table: Option<Res<Table<G>>>) {
    phones.sitting.take_if(|_| table.is_none_or(|table| table.host.outcome().is_none()));
}

fn come_to_table<G: GameUi + OnPhone>(mut phones: ResMut<Phones<G>>, table: Option<Res<Table<G>>>) {
    let is_next_game =
        |table: Res<Table<G>>| table.host.steps() == 0 && table.suits_phones() && !table.people().is_empty();
    phones.sitting.take_if(|_| !table.is_some_and(is_next_game));
    phones.sitting.iter_mut().for_each(Sitting::begin_next_game);
    phones.shown = None;
}

/// The phones show the last result while a rematch or the next mission is chosen.
fn wait_for_next_game<G: GameUi + OnPhone>(
    canvas: Res<Canvas>,
    screen: Res<State<Screen>>,
    mut phones: ResMut<Phones<G>>,
) {
    phones.sitting.take_if(|_| *screen.get() != Screen::NewGame(G::ID));
    if phones.sitting.is_some() {
        let stop =
            Button::new(tr!("phones-stop-waiting")).icon(icon::DEVICE_MOBILE).help(tr!("phones-stop-waiting-help"));
        let room = canvas.ctx.viewport_rect().shrink(space::SMALL);
        let (is_stopped, _) = float(&canvas.ctx, "phones", Align2::CENTER_TOP, room, |ui| {
            ui.add(stop.height(space::COMPACT_CONTROL)).clicked()
        });
        phones.sitting.take_if(|_| is_stopped);
    }
}
