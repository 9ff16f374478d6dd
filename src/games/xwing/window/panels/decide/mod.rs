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
mod slide;
mod waiting;

use bevy::prelude::*;
use egui::{Align2, vec2};
use rangeband_text::name_of;
use rangeband_ui::theme::{self, TEXT};
use rangeband_ui::{Button, paint};
use rangeband_xwing::{Command, Decision, ShipId, Side, View, XWing};

pub use self::dial_face::{DialFace, bearing_art, dial_columns, dial_of, draw_manoeuvre};
pub use self::dice::DicePicking;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::{PointedAt, Preview};
use crate::games::xwing::window::{number, tone};
use crate::table;
use crate::table::panels::decision_panel::{DecisionPanel, clicked, grid_height, hovered};
use crate::table::panels::layout::Prompt;
use crate::table::{PerDecision, SystemChain};

pub fn systems() -> SystemChain {
    (
        setup::deploy,
        asteroids::place_asteroid,
        dial::plan,
        action::act,
        attack::attack,
        dice::modify_dice,
        slide::slide,
        choice::choose,
    )
        .chain()
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(DicePicking::default());
    commands.insert_resource(PerDecision::<slide::Sliding>::default());
    commands.insert_resource(PerDecision::<setup::Draft>::default());
    commands.insert_resource(PerDecision::<asteroids::AsteroidDraft>::default());
    commands.insert_resource(PerDecision::<dial::Planning>::default());
    commands.insert_resource(PerDecision::<action::Aiming>::default());
    commands.insert_resource(PerDecision::<attack::Aim>::default());
}

type PanelContext<'w> = table::PanelContext<'w, XWing, Preview, PointedAt>;

/// The words round a panel.
#[derive(Default)]
struct PanelText {
    /// In place of the decision's own question.
    prompt: Option<String>,
    hint: String,
    title: String,
    ship: Option<ShipId>,
    /// A few lines under the title.
    text: String,
}

impl PanelContext<'_> {
    fn side_due(&self) -> Option<(Side, Decision)> {
        let (seat, decision) = self.due()?;
        Some((Side::of(seat)?, decision.clone()))
    }

    fn label(&self, command: &Command) -> String {
        self.table
            .decision()
            .map(|(_, decision)| text::option_label(self.view(), decision, command))
            .unwrap_or_default()
    }

    /// Shows the gold button for a command, with passing beside it if that is another choice. Gives the one taken.
    fn offer(&mut self, panel: &DecisionPanel, usual: Command, may_pass: bool) -> Option<Command> {
        self.offer_as(panel, Button::primary(self.label(&usual)), usual, may_pass)
    }

    fn offer_as(&mut self, panel: &DecisionPanel, button: Button, usual: Command, may_pass: bool) -> Option<Command> {
        let pass = Button::new(self.label(&Command::Pass));
        let (passed, taken) = match may_pass && usual != Command::Pass {
            true => self.layout.actions(pass, button),
            false => (false, self.layout.primary(button)),
        };
        taken.then_some(usual).or(passed.then_some(Command::Pass))
    }

    /// Draws the prompt and the decision panel, with room of this height for the choices.
    fn open_panel(&mut self, side: Side, ask: PanelText, height: f32) -> DecisionPanel {
        let question = || self.table.decision().map(|(_, decision)| text::prompt(self.view(), decision));
        let prompt = Prompt {
            who: Some((text::side_name(self.view(), side), tone(side))),
            text: ask.prompt.or_else(question).unwrap_or_default(),
            hint: ask.hint,
        };
        let panel =
            DecisionPanel::open(self.canvas.ui("decision"), &mut self.layout, &prompt, &ask.title, &ask.text, height);
        if let Some(ship) = ask.ship.map(|ship| &self.table.view()[ship]) {
            let painter = panel.ui.painter();
            let name = paint::line(
                painter,
                &name_of(&ship.pilot.name),
                theme::medium(14.0),
                TEXT,
                panel.byline.width() - 28.0,
            );
            let name = paint::put(painter, panel.byline.right_center(), Align2::RIGHT_CENTER, name);
            paint::badge(painter, name.left_center() - vec2(17.0, 0.0), tone(ship.side), &number(ship.id));
            self.preview.focus = Some(ship.id);
        }
        panel
    }
}

fn ship_button(view: &View, ship: ShipId) -> Button {
    Button::new(name_of(&view[ship].pilot.name)).badge(tone(view[ship].side), number(ship))
}
