//! The top bar and the log, which every game shares.

use bevy::prelude::*;

use super::dialogs::Open;
use super::{Staged, Table, undo};
use crate::overlay::top_bar::{TopBar, Wish};
use crate::overlay::{Frame, links, log_panel, seats};
use crate::settings::Control;
use crate::window::Canvas;
use crate::words::say;

pub fn show_top_bar<G: Staged>(canvas: Res<Canvas>, frame: Res<Frame>, mut table: ResMut<Table<G>>) {
    if std::mem::take(&mut table.skipping) {
        table.skip();
    }
    let (record, live) = (table.record(), table.review.is_none() && !table.debriefing);
    let (mut title, mut progress, mut standing) =
        (G::title(table.scenario()), G::progress(table.view()), G::standing(table.view()));
    let mut players = None;
    if table.lab {
        (progress, title, standing.scores) = (title, say!("lab-title"), Vec::new());
        let opponent = record.notes.players.iter().flatten().next();
        players =
            Some(opponent.map_or_else(
                || say!("lab-no-opponent"),
                |&level| say!("lab-opponent", level = seats::level_name(level)),
            ));
    }
    let is_fair_game = G::HAS_RULES && !table.lab && !table.is_lesson();
    let bar = TopBar {
        title,
        progress,
        players,
        practice: record.is_practice() && is_fair_game,
        unsaved: table.is_unsaved(),
        standing,
        turns: G::turn_track(table.view()),
        can_undo: live && (table.draft.can_undo || !table.host.undoable().is_empty()),
        can_redo: live && (table.draft.can_redo || record.can_redo()),
    };
    let keys = [
        (Control::Undo, Wish::Undo),
        (Control::Redo, Wish::Redo),
        (Control::Keys, Wish::Keys),
        (Control::Menu, Wish::Menu),
    ];
    let keyed = keys.into_iter().find(|&(control, _)| canvas.asked(control)).map(|(_, wish)| wish);
    let wish = bar.show(&canvas.ui("top-bar"), frame.top_bar).or(keyed);
    let undoes = wish == Some(Wish::Undo) && bar.can_undo && !table.draft.can_undo;
    match wish {
        _ if table.grants(undo::QUESTION, undoes, |table| table.host.check_undo().is_ok()) => _ = table.undo(),
        None => return,
        Some(Wish::Menu) => table.open = Some(Open::Menu),
        Some(Wish::Players) => table.open = Some(Open::Players(table.players())),
        Some(Wish::Keys) => table.open = Some(Open::Keys),
        Some(Wish::Rules) => links::ask(&canvas.ctx, G::ID),
        Some(Wish::Undo) if table.draft.can_undo => table.draft.wish = wish,
        Some(Wish::Redo) if table.draft.can_redo => table.draft.wish = wish,
        Some(Wish::Redo) if bar.can_redo => table.redo(),
        Some(Wish::Undo | Wish::Redo) => {}
    }
    canvas.animate();
}

pub fn show_log<G: Staged>(canvas: Res<Canvas>, frame: Res<Frame>, table: Res<Table<G>>) {
    log_panel::show(&mut canvas.ui("log"), frame.right, table.log());
}
