//! The campaign in the window: its choice on the new-game screen, the column between two missions, and the ship's log.

mod choice;
mod log;
mod onward;
mod repairs;
#[cfg(test)]
mod tests;

use bevy::prelude::{Res, ResMut, Resource};
use egui::{Align2, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, NextMission, View};
use rangeband_text::tr;
use rangeband_ui::floating::float;
use rangeband_ui::{Button, Dialog, space};

pub use self::choice::{choose_length, show_outline};
pub use self::log::show_result;
use super::planning::Clock;
use crate::games::space_alert::text::{self, campaign as words};
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::scene::pieces::Pushed;
use crate::table::panels::toast::Toast;
use crate::table::panels::{Dock, Floating, Prompt, TableLayout};

const LOG_WIDTH: f32 = 896.0;

/// What the crew is in the middle of.
#[derive(Resource, Default)]
pub struct CampaignState {
    /// As chosen so far, while the ship is between two missions.
    pub next: Option<NextMission>,
    is_log_open: bool,
}

/// A run condition: the ship is between two missions.
pub fn is_docked(table: Option<Res<Table>>) -> bool {
    table.is_some_and(|table| table.view().repairs().is_some())
}

pub fn show_between_missions(
    canvas: Res<Canvas>,
    mut table: ResMut<Table>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut state: ResMut<CampaignState>,
    mut clock: ResMut<Clock>,
    mut pushed: ResMut<Pushed>,
) {
    let (view, can_act) = (table.view(), table.decision().is_some());
    let (Some(campaign), Some(repairs)) = (&view.campaign, view.repairs()) else { return state.next = None };
    // The next mission waits to be started, like the first.
    (clock.running, *pushed) = (false, Pushed::default());
    let next = state.next.get_or_insert_with(|| campaign.next_mission());
    let column = Floating::new("between-missions", Dock::TopRight).bare();
    let mut command = layout.show(column, |ui| show_column(ui, view, next, can_act)).flatten();
    if can_act {
        command = match repairs.next().zip(repairs.most_urgent()) {
            Some((member, repair)) => {
                let text = tr!("sa-campaign-prompt-repair", who = text::Names::of(view).member(member));
                layout.prompt(Prompt { who: None, text, hint: tr!("sa-campaign-prompt-repair-hint") });
                let urgent = Button::primary(tr!("sa-campaign-repair-it", what = words::repair(repair)));
                let (passes, repairs) = layout.actions(Button::new(tr!("sa-campaign-pass")), urgent.icon(icon::WRENCH));
                (passes || repairs).then(|| Command::Repair(repairs.then_some(repair)))
            }
            None => {
                let (text, hint) = (tr!("sa-campaign-prompt-onward"), tr!("sa-campaign-prompt-onward-hint"));
                layout.prompt(Prompt { who: None, text, hint });
                let fly = Button::primary(tr!("sa-campaign-fly-on", number = campaign.number + 1));
                layout.primary(fly.icon(icon::ROCKET_LAUNCH)).then_some(Command::FlyOn(*next))
            }
        }
        .or(command);
    }
    if let Some(command) = command {
        table.attempt(&canvas, &mut toast, command);
    }
}

fn show_column(ui: &mut Ui, view: &View, next: &mut NextMission, can_act: bool) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = space::SNUG;
    log::show(ui, view);
    let repair = repairs::show(ui, view, can_act).map(|repair| Command::Repair(Some(repair)));
    onward::show(ui, view, next, can_act).then_some(Command::GoHome).or(repair)
}

/// During a mission, a button under the top bar opens the ship's log.
pub fn offer_log(canvas: Res<Canvas>, layout: Res<TableLayout>, table: Res<Table>, mut state: ResMut<CampaignState>) {
    let view = table.view();
    let Some(title) = words::mission_title(view) else { return };
    let button = Button::icon_only(icon::NOTEBOOK, tr!("sa-campaign-log")).help(&title).height(space::PANEL_CONTROL);
    let room = layout.top_bar.translate(vec2(0.0, layout.top_bar.height() + space::SMALL));
    state.is_log_open |= float(&canvas.ctx, "ships-log", Align2::RIGHT_TOP, room, |ui| ui.add(button)).0.clicked();
    if state.is_log_open {
        let dialog = Dialog { title: &tr!("sa-campaign-log"), text: &title, width: LOG_WIDTH };
        let (closed, dismissed) = dialog.show(&canvas.ctx, |ui| {
            log::show(ui, view);
            ui.add(Button::primary(tr!("close")).min_width(f32::INFINITY)).clicked()
        });
        state.is_log_open = !(closed || dismissed);
    }
}
