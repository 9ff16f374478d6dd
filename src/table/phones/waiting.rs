//! The prompt of a duel, while it waits only for phones.

use bevy::prelude::{Res, ResMut};
use rangeband_phones::Presence;
use rangeband_text::{self as text, tr};

use super::Phones;
use crate::phones::OnPhone;
use crate::table::dialogs::Open;
use crate::table::panels::{Prompt, TableLayout};
use crate::table::{GameUi, Table};

pub(super) fn show_waiting<G: GameUi + OnPhone>(
    phones: Res<Phones<G>>,
    mut layout: ResMut<TableLayout>,
    mut table: ResMut<Table<G>>,
) {
    let Some(sitting) = phones.sitting.as_ref().filter(|_| G::IS_DUEL && table.waits_for_phones()) else { return };
    let name = |seat| G::seat_tone(seat).on(G::seat_name(table.view(), seat));
    let awaited = Vec::from_iter(table.awaited_phones().iter());
    let absent = awaited.iter().find(|&&seat| sitting.presence(seat) != Some(Presence::Joined));
    let hint = match absent {
        Some(&seat) => tr!("phones-waiting-absent", seat = name(seat)),
        None => tr!("phones-waiting-hint"),
    };
    let seats = text::list(awaited.iter().map(|&seat| name(seat)));
    layout.prompt(Prompt { who: None, text: tr!("phones-waiting", seats = seats, count = awaited.len()), hint });
    if layout.lesser(super::button()) {
        table.open = Some(Open::Phones);
    }
}
