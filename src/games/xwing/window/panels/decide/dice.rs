//! Spending tokens and using cards on the dice.

use bevy::prelude::{ResMut, Resource};
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{Change, Command, Decision, DiceOption, DiceStep, Face, Source, View};

use super::buttons;
use super::gold::Gold;
use super::{PanelContext, PanelText, PerDecision};
use crate::games::xwing::text;

const SHORT_LIST: usize = 4;
const WORST_FIRST: [Face; 5] = [Face::Blank, Face::Focus, Face::Evade, Face::Hit, Face::Crit];

/// The change whose dice the player is picking in the tray, and the table's revision when that was decided.
#[derive(Resource, Default)]
pub struct DicePicking(pub Option<PickedDice>, u64);

pub struct PickedDice {
    pub step: DiceStep,
    source: Source,
    change: Change,
    open: Vec<u8>,
    picked: Vec<u8>,
    most: usize,
}

impl PickedDice {
    fn begin(view: &View, step: DiceStep, option: &DiceOption, suggested: &Command) -> Option<Self> {
        let (dice, most) = (view.attack.as_ref()?.dice(step), usize::from(option.change.most_picked()?));
        let (is_reroll, die) =
            (matches!(option.change, Change::Reroll { .. }), |&place: &u8| dice.get(usize::from(place)));
        // Turning one of several dice that are alike leaves nothing to pick.
        (is_reroll
            || (option.dice.len() > 1 && most > 1)
            || option.dice.iter().any(|it| die(it) != die(&option.dice[0])))
        .then_some(())?;
        let showing = |face| {
            option
                .dice
                .iter()
                .copied()
                .filter(move |&place| dice.get(usize::from(place)).is_some_and(|die| die.face == face))
        };
        let picked = match suggested {
            Command::Modify { source, dice } if *source == option.source && !dice.is_empty() => dice.clone(),
            _ if step.is_hostile() => {
                [Face::Crit, Face::Hit, Face::Evade].into_iter().flat_map(showing).take(most).collect()
            }
            _ if is_reroll => [Face::Blank, Face::Focus].into_iter().flat_map(showing).take(most).collect(),
            _ => WORST_FIRST.into_iter().flat_map(showing).take(most).collect(),
        };
        Some(Self { step, source: option.source, change: option.change, open: option.dice.clone(), picked, most })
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
        Source::Card(_) | Source::Alternative(..) => button.icon(icon::CARDS),
    }
}

/// Gives the option that is clicked. Those that can change nothing are left out of a long list.
fn show_changes<'a>(
    ui: &mut Ui,
    view: &View,
    options: &'a [DiceOption],
    picking: Option<Source>,
) -> Option<&'a DiceOption> {
    let listed = Vec::from_iter(options.iter().filter(|option| option.is_usable() || options.len() <= SHORT_LIST));
    let help =
        |option: &DiceOption| if option.is_usable() { text::option_help(view, option) } else { tr!("xw-dice-nothing") };
    let button = |option: &&DiceOption| {
        let button = Button::new(text::source_label(view, option.source))
            .note(help(option))
            .help(help(option))
            .enabled(option.is_usable() || option.barred.is_some())
            .chosen(picking == Some(option.source));
        buttons::barred(with_sign(button, option.source), view, option.barred)
    };
    // A cost needs the panel's whole width.
    let has_terms = |option: &&DiceOption| {
        let terms = option.source.card().map(|card| text::terms_of_change(view, card, option.ability));
        option.is_usable() && terms.is_some_and(|terms| terms != <[String; 2]>::default())
    };
    let across = if listed.iter().any(has_terms) { 1 } else { listed.len().min(2) };
    buttons::grid_of(ui, across, listed.iter().map(button)).clicked.map(|index| listed[index])
}

pub fn modify_dice(mut context: PanelContext, mut picking: ResMut<DicePicking>, mut gold: ResMut<PerDecision<Gold>>) {
    let due = context.side_due();
    let Some((side, Decision::ModifyDice { ship, step, ref options })) = due else {
        picking.0 = None;
        return;
    };
    let (view, suggested) = (context.view().clone(), gold.command(&context.table));
    let advised =
        options.iter().find(|option| matches!(&suggested, Command::Modify { source, .. } if *source == option.source));
    if std::mem::replace(&mut picking.1, context.table.revision()) != context.table.revision() {
        picking.0 = advised.and_then(|option| PickedDice::begin(&view, step, option, &suggested));
    }
    let can_spend = options.iter().any(|option| option.source == Source::Focus && option.is_usable());
    let demand = view.demands_focus(step).filter(|_| can_spend);
    let ask = PanelText {
        text: demand.map(|card| tr!("xw-dice-must-spend", card = text::card_name(&view, card))).unwrap_or_default(),
        hint: if picking.0.is_some() { tr!("xw-dice-pick-hint") } else { String::new() },

        ship: Some(ship),
        ..PanelText::default()
    };
    let source = picking.0.as_ref().map(|it| it.source);
    if let Some(option) = context.ask_among(side, ask, |ui| show_changes(ui, &view, options, source)) {
        picking.0 = PickedDice::begin(&view, step, option, &suggested);
        if picking.0.is_none() {
            context.play(Command::Modify { source: option.source, dice: Vec::new() });
        }
    }
    context.preview.shot = view.attack.as_ref().map(|attack| attack.shot);

    let taken = match &picking.0 {
        Some(PickedDice { source, picked, change, .. }) => {
            let is_in_vain = picked.is_empty() && *source == Source::Lock;
            let id = match change {
                Change::Reroll { .. } if is_in_vain => "xw-dice-reroll-none",
                Change::Reroll { .. } => "xw-dice-reroll",
                Change::CancelOne(_) => "xw-dice-cancel",
                _ => "xw-dice-turn",
            };
            let button = Button::primary(tr!(id, dice = picked.len())).icon(icon::ARROWS_CLOCKWISE);
            context.offer_as(
                button.enabled(!picked.is_empty() || is_in_vain),
                Command::Modify { source: *source, dice: picked.clone() },
                demand.is_none(),
            )
        }
        None => context.offer(suggested, demand.is_none()),
    };
    context.play_any(taken);
}
