//! A ship's action: first which, and then, if it needs one, its target or its spot.

use bevy::prelude::*;
use egui::{Key, Modifiers, Ui};
use egui_phosphor::regular as icon;
use rangeband_mat::{Mat, MatInput};
use rangeband_text::{percent, tr};
use rangeband_ui::Button;
use rangeband_xwing::{
    Action, ActionKind, ActionOption, BarAction, Bearing, Card, CardRef, Command, Decision, Manoeuvre, Refusal, ShipId,
    Side, View, Weapon,
};

use super::action_target::{self, distance};
use super::buttons::{self, Pressed};
use super::dial_ghost::preview_manoeuvre;
use super::gold::Gold;
use super::target_drag::TargetDrag;
use super::{PanelContext, PanelText, PerDecision, by_eye, reposition, slam};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::card::action_art;
use crate::games::xwing::window::panels::rolls;
use crate::games::xwing::window::pictures;
use crate::games::xwing::window::scene::drops::DropPreview;

/// The action that is being aimed, as it stands.
#[derive(Default)]
pub struct Aiming {
    action: Option<Action>,
    /// At a real table, a barrel roll that has been declared and is possible must be made.
    is_declared: bool,
}

/// A decision to act.
pub(super) struct Acting {
    pub side: Side,
    pub ship: ShipId,
    granted_by: Option<CardRef>,
    pub options: Vec<ActionOption>,
    pub is_real_table: bool,
}

impl Acting {
    /// The option that stands for its kind: a legal one if any is, and the nearest, with enemies in arc first.
    fn best_of(&self, view: &View, kind: ActionKind) -> Option<&ActionOption> {
        self.options.iter().filter(|option| option.action.kind() == kind).min_by_key(|option| {
            let is_unseen = |enemy| view.shot(self.ship, Weapon::Primary, enemy).is_err();
            let measure = || {
                (
                    matches!(option.action, Action::Lock(enemy) if is_unseen(enemy)),
                    distance(view, self.ship, option.action),
                )
            };
            let curves = matches!(option.action, Action::Boost(bearing) | Action::Slam(Manoeuvre { bearing, .. }) if bearing != Bearing::Straight);
            (option.barred.is_some(), curves, (!self.is_real_table).then(measure))
        })
    }

    /// One option of each kind that the ship has.
    fn kinds(&self, view: &View) -> Vec<&ActionOption> {
        let mut kinds: Vec<&ActionOption> = Vec::new();
        for kind in self.options.iter().map(|option| option.action.kind()) {
            if kinds.iter().all(|known| known.action.kind() != kind) {
                kinds.extend(self.best_of(view, kind));
            }
        }
        kinds.retain(|it| !matches!(it.barred, Some(Refusal::NoSuchAction { .. } | Refusal::NotGranted { .. })));
        kinds
    }

    fn note(&self, view: &View, kind: ActionKind) -> String {
        let contest =
            view.contest_for(self.ship).filter(|(haul, _)| ActionKind::Card(haul.card) == kind && !self.is_real_table);
        match (kind, contest) {
            (_, Some((_, contest))) => {
                tr!("xw-act-chance-note", chance = percent(contest.chance(contest.bonus_of(&view[self.ship]))))
            }
            (ActionKind::Card(Card::Rule(_)), _) => tr!("xw-act-mission-note"),
            (ActionKind::Card(Card::Damage(_)), _) => tr!("xw-act-repair-note"),
            (ActionKind::Card(Card::Condition(_)), _) => tr!("xw-act-condition-note"),
            (ActionKind::Card(_), _) => tr!("xw-act-card-note"),
            (ActionKind::Bar(action), _) => tr!(&format!("xw-act-note-{action:?}").to_lowercase()),
        }
    }

    fn show_kinds(&self, ui: &mut Ui, view: &View, kinds: &[&ActionOption]) -> Pressed {
        let button = |option: &&ActionOption| {
            let (ship, kind) = (self.ship, option.action.kind());
            let name = match kind {
                ActionKind::Card(card) => text::card_name(view, CardRef { ship, card }),
                _ => text::action_name(view, ship, kind),
            };
            let button = Button::new(name).note(self.note(view, kind)).help(text::action_help(view, ship, kind));
            buttons::barred(with_sign(view, button, kind), view, option.barred)
        };
        buttons::grid(ui, kinds.iter().map(button))
    }
}

pub(super) fn with_sign(view: &View, button: Button, kind: ActionKind) -> Button {
    match kind {
        ActionKind::Bar(action) => button.art(action_art(action)),
        ActionKind::Card(card) => match view.special_rule(card) {
            Some(rule) => button.art(pictures::named(&rule.picture, "xwing/marker")),
            None => button.icon(icon::CARDS),
        },
    }
}

pub fn act(
    mut context: PanelContext,
    (mat, mut mat_input): (Res<Mat>, ResMut<MatInput>),
    (mut aiming, mut gold): (ResMut<PerDecision<Aiming>>, ResMut<PerDecision<Gold>>),
    mut drag: ResMut<TargetDrag>,
) {
    let Some((side, Decision::Act { ship, granted_by, options })) = context.side_due() else { return };
    let is_real_table = context.table.is_real_table();
    let options = if is_real_table { by_eye::unmeasured(options) } else { options };
    let acting = Acting { side, ship, granted_by, options, is_real_table };
    let aiming = aiming.get(&context.table, |_| Aiming::default());
    let aimed = aiming.action;

    let taken = match &mut aiming.action {
        None => {
            let usual = gold.command(&context.table);
            choose_action(&mut context, &acting, usual, &mut aiming.action)
        }
        Some(action) => {
            let offer = match action.is_shift() {
                true if is_real_table && !aiming.is_declared => {
                    reposition::declare(&mut context, &mat, &acting, action)
                }
                true => reposition::aim(&mut context, (&mat, &mut mat_input), &acting, action),
                false if matches!(action, Action::Slam(_)) => slam::aim(&mut context, &mut mat_input, &acting, action),
                false => action_target::aim(&mut context, &acting, *action),
            };
            confirm(&mut context, &acting, offer, aiming)
        }
    };
    let dropped = action_target::drop_on(&mut context, &acting, aimed, &mut drag);
    context.play_any(taken.or(dropped.filter(|_| !aiming.is_declared)));
}

/// The gold button for the action that is being aimed, and the way back.
fn confirm(context: &mut PanelContext, acting: &Acting, offer: ActionOption, aiming: &mut Aiming) -> Option<Command> {
    let gold =
        buttons::barred(Button::primary(context.label(&Command::Act(offer.action))), context.view(), offer.barred);
    let is_taken = context.layout.primary(gold);
    let is_going_back = !aiming.is_declared
        && (context.layout.lesser(Button::new(tr!("back"))) || context.canvas.pressed(Modifiers::NONE, Key::Escape));
    match offer.action {
        _ if is_going_back => aiming.action = None,
        way if way.flank().is_some() && is_taken && acting.is_real_table && !aiming.is_declared => {
            match context.view().some_shift(acting.ship, way) {
                Ok(roll) => *aiming = Aiming { action: Some(roll), is_declared: true },
                Err(refusal) => context.refuse(&refusal),
            }
        }
        action => return is_taken.then_some(Command::Act(action)),
    }
    None
}

/// Gives an action that needs no more, or sets the one to aim.
fn choose_action(
    context: &mut PanelContext,
    acting: &Acting,
    usual: Command,
    aimed: &mut Option<Action>,
) -> Option<Command> {
    let (view, ship) = (context.view().clone(), acting.ship);
    let kinds = acting.kinds(&view);
    let may_lock = kinds.iter().any(|it| matches!(it.action, Action::Lock(_)) && it.barred.is_none());
    let words = PanelText {
        title: match acting.granted_by {
            _ if view.decloaking == Some(ship) => tr!("xw-decloak-title"),
            _ if view.is_pushed(ship) => tr!("xw-push-title"),
            Some(_) => tr!("xw-act-free-title"),
            None => String::new(),
        },
        hint: if may_lock { tr!("xw-act-hint") } else { String::new() },
        ship: Some(ship),
        text: match acting.granted_by {
            _ if view.is_pushed(ship) => tr!("xw-push-help"),
            card => card.map(|card| text::card_text(&view, card)).unwrap_or_default(),
        },
        prompt: None,
    };
    let pressed = context.ask_among(acting.side, words, |ui| acting.show_kinds(ui, &view, &kinds));
    if !acting.is_real_table {
        let offered = if let Command::Act(action) = usual { Some(action) } else { None };
        preview(context, &view, acting, pressed.hovered.map(|index| kinds[index].action), offered);
    }

    let taken = context.offer(usual, true);
    let Some(action) = pressed.clicked.map(|index| kinds[index].action) else { return taken };
    let ways = acting.options.iter().filter(|option| option.action.kind() == action.kind() && option.barred.is_none());
    // A ship that is helped or harmed is always seen first.
    if ways.count() > 1
        || matches!(action, Action::Jam(_) | Action::Coordinate(_) | Action::Slam(_))
        || action.is_shift()
    {
        *aimed = Some(action);
        return None;
    }
    Some(Command::Act(action))
}

/// Shows on the mat what the action that is pointed at would do, or else the gold button's.
fn preview(context: &mut PanelContext, view: &View, acting: &Acting, pointed: Option<Action>, offered: Option<Action>) {
    let ship = acting.ship;
    if let Some(ActionKind::Card(card)) = pointed.or(offered).map(Action::kind) {
        context.preview.drop = DropPreview::of_card(view, CardRef { ship, card });
    }
    if let Some(way) = offered.filter(|_| pointed.is_none()) {
        match way {
            Action::Slam(manoeuvre) => preview_manoeuvre(context, view, ship, view.forecast_slam(ship, manoeuvre)),
            _ => reposition::show_ghost(context, view, ship, way, false),
        }
    }
    let all_round = matches!(
        pointed.map(Action::kind),
        Some(
            ActionKind::Bar(BarAction::Lock | BarAction::Jam | BarAction::Coordinate) | ActionKind::Card(Card::Rule(_))
        )
    );
    context.preview.measuring = Some((ship, (!all_round).then_some(Weapon::Primary)));
    let contested = view.contest_for(ship).map(|(haul, _)| ActionKind::Card(haul.card));
    if acting.options.iter().any(|option| Some(option.action.kind()) == contested && option.barred.is_none()) {
        context.preview.odds = rolls::contest_odds(view, ship);
    }
}
