//! What X-Wing adds to the game's menu: its briefing, and conceding.

use bevy::prelude::{App, Res, ResMut, Resource};
use egui::Context;
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::{Tone, tr};
use rangeband_ui::{Button, Dialog};
use rangeband_xwing::{Command, Side, XWing};

use super::briefing;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::table::panels::toast::Toast;
use crate::table::{MenuItem, add_menu_item};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum MenuDialog {
    #[default]
    Closed,
    Briefing,
    Concede,
}

pub fn plugin(app: &mut App) {
    let briefing = MenuItem {
        button: || Button::new(tr!("xw-brief-title")).icon(icon::SCROLL),
        run: |world| world.insert_resource(MenuDialog::Briefing),
    };
    let concede = MenuItem {
        button: || Button::new(tr!("xwing-option-concede")).icon(icon::FLAG),
        run: |world| world.insert_resource(MenuDialog::Concede),
    };
    [briefing, concede].into_iter().for_each(|item| add_menu_item::<XWing>(app, item));
}

pub fn show_dialog(
    canvas: Res<Canvas>,
    mut table: ResMut<Table>,
    mut toast: ResMut<Toast>,
    mut open: ResMut<MenuDialog>,
) {
    let is_closed = match (*open, table.decision().and_then(|(seat, _)| Side::of(seat))) {
        (MenuDialog::Closed, _) => false,
        (MenuDialog::Briefing, _) => briefing::show_again(&canvas.ctx, table.view()),
        (MenuDialog::Concede, None) => {
            toast.show(&canvas, Tone::Plain, tr!("xw-concede-not-now"));
            true
        }
        (MenuDialog::Concede, Some(side)) => {
            let answer = ask_to_concede(&canvas.ctx, &text::side_name(table.view(), side));
            if answer == Some(true) {
                table.attempt(&canvas, &mut toast, Command::Concede);
            }
            answer.is_some()
        }
    };
    if is_closed {
        *open = MenuDialog::Closed;
    }
}

/// Enter goes on playing.
fn ask_to_concede(ctx: &Context, side: &str) -> Option<bool> {
    let answers =
        [(true, Button::new(tr!("xw-concede-yes")).icon(icon::FLAG)), (false, Button::primary(tr!("undo-no")))];
    let (title, text) = (tr!("xw-concede-title", side = side), tr!("xw-concede-text"));
    Dialog { title: &title, text: &text, width: 480.0 }.choose(ctx, false, answers)
}
