//! Spending tokens and using cards on the dice.

use bevy::prelude::{ResMut, Resource};
use egui_phosphor::regular as icon;
use rangeband_xwing::{Change, Command, Decision, DiceOption, DiceStep, Face, Source, View, XWing};

use super::{Ask, Desk, clicked, grid_height};
use crate::games::xwing::words;
use crate::log::Narrator;
use crate::overlay::Button;
use crate::words::say;

/// The reroll whose dice the player is picking in the tray, and the table's revision when that was decided.
#[derive(Resource, Default)]
pub struct Reroll(pub Option<Picking>, u64);

pub struct Picking {
    pub step: DiceStep,
    source: Source,
    open: Vec<u8>,
    picked: Vec<u8>,
    most: usize,
}

impl Picking {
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

pub fn modify_dice(mut desk: Desk, mut reroll: ResMut<Reroll>) {
    let Some((side, Decision::ModifyDice { ship, step, options, suggested })) = desk.side_due() else {
        reroll.0 = None;
        return;
    };
    let view = desk.view().clone();
    let advised =
        options.iter().find(|option| matches!(&suggested, Command::Modify { source, .. } if *source == option.source));
    if std::mem::replace(&mut reroll.1, desk.table.revision()) != desk.table.revision() {
        reroll.0 = advised.and_then(|option| Picking::begin(&view, step, option, &suggested));
    }
    let ask = Ask {
        hint: if reroll.0.is_some() { say!("xw-dice-pick-hint") } else { String::new() },
        title: say!("xw-dice-title"),
        ship: Some(ship),
        ..Ask::default()
    };
    let mut dock = desk.open_dock(side, ask, grid_height(options.len(), 1));
    let buttons = options.iter().map(|option| {
        let picking = reroll.0.as_ref().is_some_and(|picking| picking.source == option.source);
        let button = Button::new(words::source_label(&view, option.source))
            .note(words::change_help(option.change))
            .chosen(picking);
        with_sign(button, option.source).barred(option.barred.map(|refusal| XWing::explain(&view, &refusal)))
    });
    if let Some(option) = clicked(&dock.grid(1, buttons)).map(|index| &options[index]) {
        reroll.0 = Picking::begin(&view, step, option, &suggested);
        if reroll.0.is_none() {
            desk.play(Command::Modify { source: option.source, dice: Vec::new() });
        }
    }
    desk.preview.shot = view.attack.as_ref().map(|attack| attack.shot);

    let taken = match &reroll.0 {
        Some(Picking { source, picked, .. }) => {
            let button = Button::primary(say!("xw-dice-reroll", dice = picked.len())).icon(icon::ARROWS_CLOCKWISE);
            desk.offer_as(
                &dock,
                button.enabled(!picked.is_empty()),
                Command::Modify { source: *source, dice: picked.clone() },
                true,
            )
        }
        None => desk.offer(&dock, suggested, true),
    };
    desk.play_any(taken);
}
