//! The top bar and the log, which every game shares.

use bevy::prelude::*;
use rangeband_mat::Canvas;
use rangeband_storage::settings::Control;
use rangeband_text::tr;

use super::dialogs::Open;
use super::panels::top_bar::{TopBar, TopBarAction};
use super::panels::{TableLayout, log};
use super::{GameUi, Table, player_choice};
use crate::window::Requests;

pub fn show_top_bar<G: GameUi>(
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    mut table: ResMut<Table<G>>,
    mut requests: ResMut<Requests>,
) {
    if std::mem::take(&mut table.skipping) {
        table.playback.skip();
    }
    let live = table.replay.is_none() && !table.is_reviewing;
    let (mut title, mut progress, mut status) =
        (G::title(table.scenario()), G::progress(table.view()), G::status(table.view()));
    let mut players = None;
    if table.is_lab() {
        (progress, title, status.scores) = (title, tr!("lab-title"), Vec::new());
        let opponent = table.host.players().into_iter().flatten().next();
        players = Some(opponent.map_or_else(
            || tr!("lab-no-opponent"),
            |level| tr!("lab-opponent", level = player_choice::level_name(level)),
        ));
    }
    let is_fair_game = G::HAS_RULES && !table.is_lab() && !table.is_lesson();
    let bar = TopBar {
        title,
        progress,
        players,
        clock: table.clock_button(),
        phones: table.is_listening.filter(|_| table.offers_phones()),
        practice: table.is_practice() && is_fair_game,
        real_table: table.is_real_table(),
        casual: G::is_casual(table.scenario()),
        unsaved: table.host.is_unsaved(),
        status,
        turns: G::turn_track(table.view()),
        can_undo: live && (table.draft.can_undo || table.can_undo()),
        can_redo: live && (table.draft.can_redo || table.host.redoable() > 0),
    };
    let keys = [
        (Control::UNDO, TopBarAction::Undo),
        (Control::REDO, TopBarAction::Redo),
        (Control::KEYS, TopBarAction::Keys),
        (Control::MENU, TopBarAction::Menu),
    ];
    let keyed = keys.into_iter().find(|&(control, _)| canvas.asked(control)).map(|(_, action)| action);
    let pressed = if table.has_editor_bar() { table.bar_action.take() } else { bar.show(&canvas.ctx, layout.top_bar) };
    let action = pressed.or(keyed);
    let undoes = action == Some(TopBarAction::Undo) && bar.can_undo && !table.draft.can_undo;
    let question = table.undo_question();
    match action {
        _ if table.grants(question, undoes, |table| table.host.check_undo().is_ok()) => _ = table.undo(),
        None => return,
        Some(TopBarAction::Menu) => table.open = Some(Open::Menu),
        Some(TopBarAction::Players) => table.open = Some(Open::Players(table.host.players())),
        Some(TopBarAction::Phones) => table.open = Some(Open::Phones),
        Some(TopBarAction::Clock) => table.pause_clock(),
        Some(TopBarAction::Keys) => table.open = Some(Open::Keys),
        Some(TopBarAction::Rules) => requests.reference = Some(G::ID.into()),
        Some(TopBarAction::Undo) if table.draft.can_undo => table.draft.action = action,
        Some(TopBarAction::Redo) if table.draft.can_redo => table.draft.action = action,
        Some(TopBarAction::Redo) if bar.can_redo => table.redo(),
        Some(TopBarAction::Undo | TopBarAction::Redo) => {}
    }
    canvas.animate();
}

pub fn show_log<G: GameUi>(mut layout: ResMut<TableLayout>, table: Res<Table<G>>) {
    log::show(&mut layout, table.log());
}
