//! One panel for each kind of decision. Each turns clicks and drops into a command, and says what to preview.

mod action;
mod attack;
mod choice;
mod dial;
mod dice;
mod reposition;
mod setup;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
pub use dial::bearing_art;
pub use dice::Reroll;
use rangeband_xwing::{Command, Decision, ShipId, Side, View};

use super::preview::{Pointer, Preview};
use super::{Table, number, tone};
use crate::games::xwing::words;
use crate::overlay::button::Press;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::toast::Toast;
use crate::overlay::{Button, Frame, paint};
use crate::window::Canvas;
use crate::words::Tone;

const ROW: f32 = 46.0;
const SPACING: f32 = 6.0;
const HEADING: f32 = 42.0;

pub fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (setup::deploy, setup::place_asteroid, dial::plan, action::act, attack::attack, dice::modify_dice, choice::choose)
        .chain()
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(Reroll::default());
    commands.insert_resource(Fresh::<setup::Draft>::default());
    commands.insert_resource(Fresh::<setup::RockDraft>::default());
    commands.insert_resource(Fresh::<dial::Planning>::default());
    commands.insert_resource(Fresh::<action::Aiming>::default());
    commands.insert_resource(Fresh::<attack::Aim>::default());
}

/// A half-made choice, which lasts only as long as its decision.
#[derive(Resource)]
pub struct Fresh<T: Send + Sync + 'static>(Option<(u64, T)>);

impl<T: Send + Sync> Default for Fresh<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + Sync> Fresh<T> {
    /// `start` gets what was left of the last decision.
    fn get(&mut self, table: &Table, start: impl FnOnce(Option<T>) -> T) -> &mut T {
        let stale = self.0.take_if(|(revision, _)| *revision != table.revision()).map(|(_, choice)| choice);
        &mut self.0.get_or_insert_with(|| (table.revision(), start(stale))).1
    }
}

/// What every panel works with.
#[derive(SystemParam)]
pub struct Desk<'w> {
    canvas: Res<'w, Canvas>,
    table: ResMut<'w, Table>,
    frame: ResMut<'w, Frame>,
    preview: ResMut<'w, Preview>,
    pointer: Res<'w, Pointer>,
    toast: ResMut<'w, Toast>,
}

/// The room in the dock, handed out from the top.
struct Dock {
    ui: Ui,
    room: egui::Rect,
}

/// The words round a panel.
#[derive(Default)]
struct Ask {
    /// In place of the decision's own question.
    prompt: Option<String>,
    hint: String,
    title: String,
    ship: Option<ShipId>,
    /// A few lines under the title.
    text: String,
}

impl Desk<'_> {
    /// The decision at hand, unless an earlier panel has already had this frame's dock.
    fn decision(&self) -> Option<(Side, Decision)> {
        let (seat, decision) = self.table.decision().filter(|_| !self.frame.is_docked())?;
        Some((Side::of(seat)?, decision.clone()))
    }

    fn view(&self) -> &View {
        self.table.view()
    }

    fn play(&mut self, command: Command) {
        if let Err(reason) = self.table.play(command) {
            self.toast.say(&self.canvas, Tone::Danger, reason.sentence());
        }
        self.canvas.animate();
    }

    fn play_any(&mut self, command: Option<Command>) {
        command.into_iter().for_each(|command| self.play(command));
    }

    fn label(&self, command: &Command) -> String {
        self.table
            .decision()
            .map(|(_, decision)| words::option_label(self.view(), decision, command))
            .unwrap_or_default()
    }

    /// Shows the gold button for a command, with passing beside it if that is another choice. Gives the one taken.
    fn offer(&self, dock: &Dock, usual: Command, may_pass: bool) -> Option<Command> {
        self.offer_as(dock, Button::primary(self.label(&usual)), usual, may_pass)
    }

    fn offer_as(&self, dock: &Dock, button: Button, usual: Command, may_pass: bool) -> Option<Command> {
        let (passed, taken) = match may_pass && usual != Command::Pass {
            true => self.frame.actions(&dock.ui, Button::new(self.label(&Command::Pass)), button),
            false => (false, self.frame.primary(&dock.ui, button)),
        };
        taken.then_some(usual).or(passed.then_some(Command::Pass))
    }

    /// Draws the prompt and the dock, with room of this height for the choices.
    fn ask(&mut self, side: Side, ask: Ask, height: f32) -> Dock {
        let ui = self.canvas.ui("dock");
        let text =
            paint::paragraph(ui.painter(), &ask.text, theme::regular(13.5), MUTED, self.frame.right.width() - 32.0);
        let text_height = if ask.text.is_empty() { 0.0 } else { text.size().y + 10.0 };
        let question = || self.table.decision().map(|(_, decision)| words::prompt(self.view(), decision));
        let prompt = Prompt {
            who: Some((words::side_name(side), tone(side))),
            text: ask.prompt.or_else(question).unwrap_or_default(),
            hint: ask.hint,
        };
        let dock = self.frame.dock(&ui, &prompt, HEADING + text_height + height);
        let title = paint::caption(ui.painter(), dock.min + vec2(16.0, 22.0), Align2::LEFT_CENTER, &ask.title, MUTED);
        if let Some(ship) = ask.ship.map(|ship| &self.table.view()[ship]) {
            let name = paint::line(
                ui.painter(),
                &ship.pilot.name,
                theme::medium(14.0),
                TEXT,
                dock.right() - title.right() - 56.0,
            );
            let name = paint::put(ui.painter(), dock.right_top() + vec2(-16.0, 22.0), Align2::RIGHT_CENTER, name);
            paint::badge(ui.painter(), name.left_center() - vec2(17.0, 0.0), tone(ship.side), &number(ship.id));
            self.preview.focus = Some(ship.id);
        }
        paint::put(ui.painter(), dock.min + vec2(16.0, HEADING - 2.0), Align2::LEFT_TOP, text);
        Dock { ui, room: dock.shrink2(vec2(12.0, 0.0)).with_min_y(dock.top() + HEADING + text_height) }
    }
}

/// The height of this many buttons, laid out so many to a row.
fn grid_height(count: usize, across: usize) -> f32 {
    count.div_ceil(across.max(1)) as f32 * (ROW + SPACING)
}

impl Dock {
    fn grid(&mut self, across: usize, buttons: impl IntoIterator<Item = Button>) -> Vec<Press> {
        let (buttons, mut presses) = (Vec::from_iter(buttons), Vec::new());
        for row in buttons.chunks(across.max(1)) {
            let slots = paint::columns(paint::cut_top(&mut self.room, ROW, SPACING), across.max(1), SPACING);
            presses.extend(row.iter().zip(slots).map(|(button, slot)| button.clone().show(&self.ui, slot)));
        }
        presses
    }
}

fn clicked(presses: &[Press]) -> Option<usize> {
    presses.iter().position(|press| press.clicked)
}

fn hovered(presses: &[Press]) -> Option<usize> {
    presses.iter().position(|press| press.hovered)
}

fn ship_button(view: &View, ship: ShipId) -> Button {
    Button::new(&view[ship].pilot.name).badge(tone(view[ship].side), number(ship))
}
