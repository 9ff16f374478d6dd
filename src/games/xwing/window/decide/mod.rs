//! One panel for each kind of decision. Each turns clicks and drops into a command, and says what to preview.

mod action;
mod asteroids;
mod attack;
mod choice;
mod dial;
mod dial_face;
mod dice;
mod reposition;
mod setup;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
pub use dial_face::{bearing_art, draw_manoeuvre};
pub use dice::Reroll;
use rangeband_xwing::{Command, Decision, ShipId, Side, View, XWing};

use super::preview::{Pointer, Preview};
use super::{number, tone};
use crate::games::xwing::words;
use crate::overlay::dock::{Dock, clicked, grid_height, hovered};
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, TEXT};
use crate::overlay::{Button, paint};
use crate::table::{self, Chain, Fresh};
use crate::words::name_of;

pub fn systems() -> Chain {
    (
        setup::deploy,
        asteroids::place_asteroid,
        dial::plan,
        action::act,
        attack::attack,
        dice::modify_dice,
        choice::choose,
    )
        .chain()
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(Reroll::default());
    commands.insert_resource(Fresh::<setup::Draft>::default());
    commands.insert_resource(Fresh::<asteroids::RockDraft>::default());
    commands.insert_resource(Fresh::<dial::Planning>::default());
    commands.insert_resource(Fresh::<action::Aiming>::default());
    commands.insert_resource(Fresh::<attack::Aim>::default());
}

type Desk<'w> = table::Desk<'w, XWing, Preview, Pointer>;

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
    fn side_due(&self) -> Option<(Side, Decision)> {
        let (seat, decision) = self.due()?;
        Some((Side::of(seat)?, decision.clone()))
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
    fn open_dock(&mut self, side: Side, ask: Ask, height: f32) -> Dock {
        let question = || self.table.decision().map(|(_, decision)| words::prompt(self.view(), decision));
        let prompt = Prompt {
            who: Some((words::side_name(side), tone(side))),
            text: ask.prompt.or_else(question).unwrap_or_default(),
            hint: ask.hint,
        };
        let dock = Dock::open(self.canvas.ui("dock"), &mut self.frame, &prompt, &ask.title, &ask.text, height);
        if let Some(ship) = ask.ship.map(|ship| &self.table.view()[ship]) {
            let painter = dock.ui.painter();
            let name =
                paint::line(painter, &name_of(&ship.pilot.name), theme::medium(14.0), TEXT, dock.byline.width() - 28.0);
            let name = paint::put(painter, dock.byline.right_center(), Align2::RIGHT_CENTER, name);
            paint::badge(painter, name.left_center() - vec2(17.0, 0.0), tone(ship.side), &number(ship.id));
            self.preview.focus = Some(ship.id);
        }
        dock
    }
}

fn ship_button(view: &View, ship: ShipId) -> Button {
    Button::new(name_of(&view[ship].pilot.name)).badge(tone(view[ship].side), number(ship))
}
