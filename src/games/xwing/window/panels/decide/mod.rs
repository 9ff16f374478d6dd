//! One panel for each kind of decision. Each turns clicks and drops into a command, and says what to preview.

mod action;
mod action_target;
mod asteroids;
mod attack;
#[cfg(test)]
mod bomb_tests;
mod bombs;
mod buttons;
mod by_eye;
mod choice;
mod dial;
mod dial_drag;
mod dial_face;
mod dial_ghost;
#[cfg(test)]
mod dial_tests;
mod dice;
mod gold;
mod move_chip;
mod reposition;
mod setup;
mod shift_buttons;
mod slam;
mod slide;
mod target_drag;
#[cfg(test)]
mod tests;
mod waiting;

use bevy::prelude::*;
use egui::Ui;
use rangeband_ui::Button;
use rangeband_xwing::{Command, Decision, ShipId, Side, XWing};

pub use self::dial_face::{DialFace, bearing_art, dial_of, ink, strike_out};
pub use self::dial_ghost::move_warning;
pub use self::dice::DicePicking;
pub use self::move_chip::{CHIP, draw_move_chip, move_chip};
pub use self::target_drag::draw_target_drag;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::{PointedAt, Preview};
use crate::games::xwing::window::tone;
use crate::table;

use crate::table::panels::layout::Prompt;
use crate::table::{PerDecision, SystemChain};

pub fn systems() -> SystemChain {
    (
        setup::deploy,
        asteroids::place_asteroid,
        (dial::plan, dial_drag::explain_drag).chain(),
        target_drag::follow_target_drag,
        action::act,
        attack::attack,
        dice::modify_dice,
        slide::slide,
        (bombs::drop_bomb, bombs::pick_obstacle).chain(),
        choice::choose,
    )
        .chain()
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(DicePicking::default());
    commands.insert_resource(target_drag::TargetDrag::default());
    commands.insert_resource(PerDecision::<gold::Gold>::default());
    commands.insert_resource(PerDecision::<bombs::Dropping>::default());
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
    fn offer(&mut self, usual: Command, may_pass: bool) -> Option<Command> {
        self.offer_as(Button::primary(self.label(&usual)), usual, may_pass)
    }

    fn offer_as(&mut self, button: Button, usual: Command, may_pass: bool) -> Option<Command> {
        let pass = Button::new(self.label(&Command::Pass));
        let (passed, taken) = match may_pass && usual != Command::Pass {
            true => self.layout.actions(pass, button),
            false => (false, self.layout.primary(button)),
        };
        taken.then_some(usual).or(passed.then_some(Command::Pass))
    }

    /// Writes the prompt, and puts its ship in focus.
    fn ask(&mut self, side: Side, words: PanelText) {
        let question = || self.table.decision().map(|(_, decision)| text::prompt(self.view(), decision));
        let prompt = Prompt {
            who: Some((text::side_name(self.view(), side), tone(side))),
            text: words.prompt.or_else(question).unwrap_or_default(),
            hint: words.hint,
        };
        self.layout.prompt(prompt);
        self.preview.focus = words.ship.or(self.preview.focus);
    }

    /// As [`Self::ask`], with choices over the gold button.
    fn ask_among<R: Default>(&mut self, side: Side, words: PanelText, choices: impl FnOnce(&mut Ui) -> R) -> R {
        let answer = self.layout.choices(&words.title, &words.text, choices);
        self.ask(side, words);
        answer.unwrap_or_default()
    }
}
