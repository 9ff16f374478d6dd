//! Choosing a weapon and a target, with the line, the range and the odds of each.

use bevy::prelude::{Query, ResMut};
use egui_phosphor::regular as icon;
use rangeband_mat::RangeBand;
use rangeband_text::{decimals, tr};
use rangeband_ui::Button;
use rangeband_xwing::{
    ActionOption, AttackOption, Card, CardRef, Command, Decision, Piece, ShipId, Shot, View, Weapon, WeaponCost, XWing,
};

use super::{PanelContext, PanelText, PerDecision, action, clicked, grid_height, hovered, ship_button};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::rolls;
use crate::games::xwing::window::scene::pieces::Shows;
use crate::narration::Narrator;

/// Every legal shot with its expected damage, and the one that is chosen.
pub struct Aim {
    shots: Vec<(Shot, f64)>,
    chosen: Option<Shot>,
}

impl Aim {
    fn new(view: &View, ship: ShipId, granted_by: Option<CardRef>, options: &[AttackOption]) -> Self {
        let legal = options.iter().filter(|option| option.barred.is_none());
        let shots = legal.filter_map(|option| view.offered_shot(ship, granted_by, option.weapon, option.target).ok());
        let mut aim = Self { shots: shots.map(|shot| (shot, view.shot_odds(&shot).expected)).collect(), chosen: None };
        // A card that is gone once fired is the player's to choose.
        let lasts = |shot: &Shot| view[ship].secondary(shot.weapon).is_none_or(|weapon| !weapon.one_use);
        aim.chosen = aim.best(lasts).or_else(|| aim.best(|_| true));
        aim
    }

    fn best(&self, fits: impl Fn(&Shot) -> bool) -> Option<Shot> {
        self.shots.iter().filter(|(shot, _)| fits(shot)).min_by(|a, b| b.1.total_cmp(&a.1)).map(|&(shot, _)| shot)
    }

    /// At a target, with the chosen weapon if that reaches it.
    fn at(&self, weapon: Weapon, target: ShipId) -> Option<Shot> {
        self.best(|shot| shot.target == target && shot.weapon == weapon)
            .or_else(|| self.best(|shot| shot.target == target))
    }
}

/// Its dice, and what firing it costs.
fn weapon_note(view: &View, shot: Shot) -> String {
    let cost = match view[shot.attacker].secondary(shot.weapon).map(|weapon| (weapon.needs, weapon.one_use)) {
        Some((Some(WeaponCost::SpendLock), true)) => "lock-and-card",
        Some((Some(WeaponCost::SpendLock), false)) => "lock",
        Some((Some(WeaponCost::SpendFocus), _)) => "focus",
        Some((_, true)) => "card",
        _ => "nothing",
    };
    tr!("xw-attack-dice", dice = shot.attack_dice, cost = cost)
}

/// What the ship could do in place of attacking. If it can do none of it, the nearest is kept to say why.
fn worth_showing(view: &View, ship: ShipId, options: Vec<ActionOption>) -> Vec<ActionOption> {
    let legal = Vec::from_iter(options.iter().filter(|option| option.barred.is_none()).cloned());
    let gap = |option: &ActionOption| action::distance(view, ship, option.action).map(|range| range.line.length as u32);
    if legal.is_empty() { Vec::from_iter(options.into_iter().min_by_key(gap)) } else { legal }
}

pub fn attack(mut context: PanelContext, mut aim: ResMut<PerDecision<Aim>>, pieces: Query<(&Shows, &RangeBand)>) {
    let Some((side, Decision::Attack { ship, granted_by, options, instead })) = context.side_due() else { return };
    let view = context.view().clone();
    let instead = worth_showing(&view, ship, instead);
    let for_the_mission =
        instead.iter().find(|option| option.barred.is_none()).map(|option| Command::Act(option.action));
    let aim = aim.get(&context.table, |_| {
        let aim = Aim::new(&view, ship, granted_by, &options);
        Aim { chosen: aim.chosen.filter(|_| for_the_mission.is_none()), ..aim }
    });
    let weapon = aim.chosen.map_or(Weapon::Primary, |shot| shot.weapon);
    let mut weapons = Vec::from_iter(options.iter().map(|option| option.weapon));
    weapons.dedup();
    weapons.truncate(if weapons.len() > 1 { usize::MAX } else { 0 });
    let targets = Vec::from_iter(options.iter().filter(|option| option.weapon == weapon));
    let reason = |option: &AttackOption| option.barred.map(|refusal| XWing::explain(&view, &refusal));

    let ask = PanelText {
        hint: tr!("xw-attack-hint"),
        title: tr!("xw-attack-title"),
        ship: Some(ship),
        text: granted_by.map(|card| text::card_text(&view, card)).unwrap_or_default(),
        ..PanelText::default()
    };
    let mut panel = context.open_panel(
        side,
        ask,
        [instead.len(), weapons.len(), targets.len()].map(|count| grid_height(count, 2)).iter().sum(),
    );
    let act_buttons = instead.iter().map(|option| {
        let button = Button::new(text::action_label(&view, ship, option.action))
            .note(tr!("xw-attack-instead"))
            .help(text::action_help(&view, ship, option.action.kind()));
        action::with_sign(&view, button, option.action.kind())
            .barred(option.barred.map(|refusal| XWing::explain(&view, &refusal)))
    });
    let act_presses = panel.grid(2, act_buttons);
    let is_clicked = |option: &&ActionOption| {
        action::target(option.action)
            .is_some_and(|it| matches!(it, Piece::Object(_)) && context.pointer.clicked == Some(it))
    };
    if let Some(option) = clicked(&act_presses).map(|index| &instead[index]).or(instead.iter().find(is_clicked)) {
        return context.play(Command::Act(option.action));
    }

    let nearest_miss = |kind| {
        let length = |option: &&AttackOption| view.range(ship, option.target).map(|range| range.line.length as u32);
        options
            .iter()
            .filter(|option| option.weapon == kind)
            .min_by_key(|option| (option.barred.is_some(), length(option)))
            .and_then(reason)
    };
    let weapon_buttons = weapons.iter().map(|&kind| {
        let help = if let Weapon::Secondary(slot) = kind {
            text::card_text(&view, CardRef { ship, card: Card::Upgrade(slot) })
        } else {
            String::new()
        };
        let dice = aim.best(|shot| shot.weapon == kind).map(|shot| weapon_note(&view, shot));
        let button = Button::new(text::weapon_name(&view, ship, kind)).icon(if kind == Weapon::Primary {
            icon::CROSSHAIR
        } else {
            icon::ROCKET_LAUNCH
        });
        button.note(dice.unwrap_or_default()).help(help).chosen(kind == weapon).barred(nearest_miss(kind))
    });
    let weapon_presses = panel.grid(2, weapon_buttons);
    let target_buttons = targets.iter().map(|option| {
        let found = aim.shots.iter().find(|(shot, _)| (shot.weapon, shot.target) == (weapon, option.target));
        let note = found.map(|(shot, damage)| tr!("xw-attack-note", range = shot.range, damage = decimals(*damage, 1)));
        let chosen = aim.chosen.is_some_and(|shot| shot.target == option.target);
        ship_button(&view, option.target).note(note.unwrap_or_default()).chosen(chosen).barred(reason(option))
    });
    let target_presses = panel.grid(2, target_buttons);

    let with_weapon = |index: usize| {
        let same_target = |shot: &Shot| aim.chosen.is_some_and(|chosen| chosen.target == shot.target);
        aim.best(|shot| shot.weapon == weapons[index] && same_target(shot))
            .or_else(|| aim.best(|shot| shot.weapon == weapons[index]))
    };
    let is_in_range =
        |target: &ShipId| pieces.iter().any(|(shows, band)| shows.0 == Piece::Ship(*target) && band.range().is_some());
    let pointed = hovered(&target_presses)
        .map(|index| targets[index].target)
        .or(context.pointer.hovered_ship().filter(is_in_range));
    let pointed = pointed.and_then(|target| aim.at(weapon, target)).or(hovered(&weapon_presses).and_then(with_weapon));
    let picked = clicked(&target_presses).map(|index| targets[index].target).or(context.pointer.clicked_ship());
    let picked_shot =
        picked.and_then(|target| aim.at(weapon, target)).or(clicked(&weapon_presses).and_then(with_weapon));
    let refused = targets.iter().find(|option| Some(option.target) == picked && picked_shot.is_none());
    if let Some(refusal) = refused.and_then(|option| option.barred) {
        context.refuse(&refusal);
    }
    aim.chosen = picked_shot.or(aim.chosen);

    let shown = pointed.or(aim.chosen);
    context.preview.offered = aim.shots.iter().map(|(shot, _)| Piece::Ship(shot.target)).collect();
    context.preview.measuring = Some((ship, Some(shown.map_or(weapon, |shot| shot.weapon))));
    context.preview.odds = shown.map(|shot| rolls::shot_odds(&view, &shot, tr!("xw-odds-shot")));
    context.preview.shot = shown;
    let taken = match shown {
        Some(Shot { weapon, target, .. }) => {
            let id = if weapon == Weapon::Primary { "xw-attack-fire" } else { "xw-attack-fire-with" };
            let label = tr!(id, number = text::ship_number(target), weapon = text::weapon_name(&view, ship, weapon));
            let fire = Button::primary(label).icon(icon::CROSSHAIR);
            context.offer_as(&panel, fire, Command::Attack { weapon, target }, true)
        }
        None => context.offer(&panel, for_the_mission.unwrap_or(Command::Pass), true),
    };
    context.play_any(taken);
}
