//! Entering a game that was planned on a real table. Each change is a command, so it is saved and can be undone.

mod boards;
mod dragging;
mod palette;
mod settings;
mod threats;

use bevy::prelude::Resource;
use egui::{Align2, Color32, Response, Stroke, StrokeKind, Ui, Vec2};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, TableGame, Turn};
use rangeband_ui::theme::{self, INK, LINE, RAISED, TEXT};
use rangeband_ui::{clickable, paint};

pub use self::boards::{enter_boards, show_prompt};
pub use self::settings::{choose_trajectories, enter_table, give_trajectory, show as show_settings};
pub use self::threats::{enter_threats, show as show_tokens};
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::table::panels::toast::Toast;

/// The dialog that is open.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum OpenDialog {
    #[default]
    Nothing,
    Threat(Turn),
    Tiles,
}

/// A copy of the table to change, while there is one and somebody to change it.
fn draft(table: &Table, panel_state: &PanelState) -> Option<TableGame> {
    table.view().being_entered().filter(|_| panel_state.seat.is_some()).cloned()
}

/// Whether the table now stands as drafted.
fn submit(canvas: &Canvas, toast: &mut Toast, table: &mut Table, draft: TableGame) -> bool {
    table.view().being_entered() == Some(&draft) || table.attempt(canvas, toast, Command::Enter(Box::new(draft)))
}

/// A small button that takes this colour when it is chosen. Its label says more than the words on it.
fn choice(ui: &mut Ui, size: Vec2, (words, label): (&str, &str), colour: Color32, is_chosen: bool) -> Response {
    let rect = ui.allocate_space(size).1;
    let response = clickable(ui, rect, label, true);
    let (fill, ink) = if is_chosen { (colour, INK) } else { (if response.hovered() { LINE } else { RAISED }, TEXT) };
    ui.painter().rect(rect, 6, fill, Stroke::new(1.0, LINE), StrokeKind::Inside);
    paint::text(ui.painter(), rect.center(), Align2::CENTER_CENTER, words, theme::bold(13.0), ink);
    response
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rangeband_space_alert::{Round, Scenario, TableGame, ThreatCard};

    use crate::games::space_alert::window::TABLE_GAME;

    pub fn empty_table() -> (TableGame, Vec<Arc<ThreatCard>>) {
        let scenario = Scenario::read(&crate::scenarios::find(TABLE_GAME.as_ref()).unwrap().document).unwrap();
        let Round::Table(table) = scenario.round else { panic!("{TABLE_GAME} is no table game") };
        (table, scenario.cards)
    }
}
