//! Spending tokens and using cards on the dice.

use bevy::prelude::{ResMut, Resource};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{Change, Command, Decision, DiceOption, DiceStep, Face, Source, View, XWing};

use super::{PanelContext, PanelText, clicked, grid_height};
use crate::games::xwing::text;
use crate::narration::Narrator;

/// The reroll whose dice the player is picking in the tray, and the table's revision when that was decided.
#[derive(Resource, Default)]
pub struct Reroll(pub Option<RerollChoice>, u64);

pub struct RerollChoice {
    pub step: DiceStep,
    source: Source,
    open: Vec<u8>,
    picked: Vec<u8>,
    most: usize,
}

impl RerollChoice {
    fn begin(view: &View, step: DiceStep, option: &DiceOption, suggested: &Command) -> Option<Self> {
        let Change::Reroll { up_to, .. } = option.change else { return None };
        let attack = view.attack.as_ref()?;
        let dice = if step == DiceStep::Defence { &attack.defence } else { &attack.attack };
        let most = up_to.map_or(usize::MAX, usize::from);
        let showing = |face| {
            option
                .dice
                .iter()
                .copied()
                .filter(move |&place| dice.get(usize::from(place)).is_some_and(|die| die.face == face))
        };
        let picked = match suggested {
            Command::Modify { source, dice } if *source == option.source => dice.clone(),
            _ => showing(Face::Blank).chain(showing(Face::Focus)).take(most).collect(),
        };
        Some(Self { step, source: option.source, open: option.dice.clone(), picked, most })
    }

    /// Whether a die is picked, if it may be.
    pub fn state(&self, place: u8) -> Option<bool> {
        self.open.contains(&place).then(|| self.picked.contains(&place))
    }

    /// Picking one too many lets go of the first.
    pub fn toggle(&mut self, place: u8) {
        match self.picked.iter().position(|&picked| picked == place) {
            Some(index) => _ = self.picked.remove(index),
            None => self.picked.push(place),
        }
        self.picked.drain(..self.picked.len().saturating_sub(self.most));
    }
}

fn with_sign(button: Button, source: Source) -> Button {
    match source {
        Source::Focus => button.art("xwing/focus"),
        Source::Evade => button.art("xwing/evade"),
        Source::Lock => button.art("xwing/lock"),
        Source::Card(_) => button.icon(icon::CARDS),
    }
}

pub fn modify_dice(mut context: PanelContext, mut reroll: ResMut<Reroll>) {
    let Some((side, Decision::ModifyDice { ship, step, options, suggested })) = context.side_due() else {
        reroll.0 = None;
        return;
    };
    let view = context.view().clone();
    let advised =
        options.iter().find(|option| matches!(&suggested, Command::Modify { source, .. } if *source == option.source));
    if std::mem::replace(&mut reroll.1, context.table.revision()) != context.table.revision() {
        reroll.0 = advised.and_then(|option| RerollChoice::begin(&view, step, option, &suggested));
    }
    let ask = PanelText {
        hint: if reroll.0.is_some() { tr!("xw-dice-pick-hint") } else { String::new() },
        title: tr!("xw-dice-title"),
        ship: Some(ship),
        ..PanelText::default()
    };
    let mut panel = context.open_panel(side, ask, grid_height(options.len(), 1));
    let buttons = options.iter().map(|option| {
        let picking = reroll.0.as_ref().is_some_and(|picking| picking.source == option.source);
        let button = Button::new(text::source_label(&view, option.source))
            .note(text::change_help(option.change))
            .chosen(picking);
        with_sign(button, option.source).barred(option.barred.map(|refusal| XWing::explain(&view, &refusal)))
    });
    if let Some(option) = clicked(&panel.grid(1, buttons)).map(|index| &options[index]) {
        reroll.0 = RerollChoice::begin(&view, step, option, &suggested);
        if reroll.0.is_none() {
            context.play(Command::Modify { source: option.source, dice: Vec::new() });
        }
    }
    context.preview.shot = view.attack.as_ref().map(|attack| attack.shot);

    let taken = match &reroll.0 {
        Some(RerollChoice { source, picked, .. }) => {
            let button = Button::primary(tr!("xw-dice-reroll", dice = picked.len())).icon(icon::ARROWS_CLOCKWISE);
            context.offer_as(
                &panel,
                button.enabled(!picked.is_empty()),
                Command::Modify { source: *source, dice: picked.clone() },
                true,
            )
        }
        None => context.offer(&panel, suggested, true),
    };
    context.play_any(taken);
}
