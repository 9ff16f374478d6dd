//! A ship's action: first which, and then, if it needs one, its target or its spot.

use bevy::prelude::*;
use egui::{Key, Modifiers};
use egui_phosphor::regular as icon;
use rangeband_mat::MatInput;
use rangeband_text::{percent, tr};
use rangeband_ui::Button;
use rangeband_xwing::{
    Action, ActionKind, ActionOption, BarAction, Card, CardRef, Command, Decision, Piece, Refusal, ShipId, Side, View,
    Weapon, XWing,
};

use super::{PanelContext, PanelText, PerDecision, clicked, grid_height, hovered, reposition, ship_button};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::rolls;
use crate::games::xwing::window::pictures;
use crate::narration::Narrator;

/// The action that is being aimed, as it stands.
pub struct Aiming(Option<Action>);

/// What the gold button offers while an action is aimed.
pub(super) struct Offer {
    pub action: Action,
    pub barred: Option<Refusal>,
}

pub(super) fn target(action: Action) -> Option<Piece> {
    match action {
        Action::Lock(ship) | Action::Card { target: Some(ship), .. } => Some(Piece::Ship(ship)),
        Action::Object { object, .. } => Some(Piece::Object(object)),
        _ => None,
    }
}

pub(super) fn distance(view: &View, ship: ShipId, action: Action) -> Option<rangeband_xwing::Range> {
    match target(action)? {
        Piece::Ship(other) => view.range(ship, other),
        Piece::Object(object) => view.range_to_object(ship, object),
        Piece::Asteroid(_) => None,
    }
}

/// The option that stands for its kind: a legal one if any is, and the nearest, with enemies in arc first.
fn best_of<'a>(view: &View, ship: ShipId, options: &'a [ActionOption], kind: ActionKind) -> Option<&'a ActionOption> {
    options.iter().filter(|option| option.action.kind() == kind).min_by_key(|option| {
        let in_sights = matches!(option.action, Action::Lock(enemy) if view.shot(ship, Weapon::Primary, enemy).is_ok());
        let curves = matches!(option.action, Action::Boost(bearing) if bearing != rangeband_xwing::Bearing::Straight);
        (
            option.barred.is_some(),
            !in_sights,
            curves,
            distance(view, ship, option.action).map(|range| range.line.length as u32),
        )
    })
}

pub(super) fn with_sign(view: &View, button: Button, kind: ActionKind) -> Button {
    match kind {
        ActionKind::Bar(BarAction::Focus) => button.art("xwing/focus"),
        ActionKind::Bar(BarAction::Evade) => button.art("xwing/evade"),
        ActionKind::Bar(BarAction::Lock) => button.art("xwing/lock"),
        ActionKind::Bar(BarAction::BarrelRoll) => button.icon(icon::ARROWS_LEFT_RIGHT),
        ActionKind::Bar(BarAction::Boost) => button.icon(icon::CARET_DOUBLE_UP),
        ActionKind::Bar(BarAction::Cloak) => button.art("xwing/cloak"),
        ActionKind::Bar(BarAction::RotateArc) => button.icon(icon::ARROWS_CLOCKWISE),
        ActionKind::Card(card) => match view.special_rule(card) {
            Some(rule) => button.art(pictures::named(&rule.picture, "xwing/marker")),
            None => button.icon(icon::CARDS),
        },
    }
}

pub fn act(mut context: PanelContext, mut mat_input: ResMut<MatInput>, mut aiming: ResMut<PerDecision<Aiming>>) {
    let Some((side, Decision::Act { ship, granted_by, options })) = context.side_due() else { return };
    let aiming = &mut aiming.get(&context.table, |_| Aiming(None)).0;
    let Some(action) = aiming else {
        *aiming = choose_action(&mut context, side, ship, granted_by, &options);
        return;
    };
    let (panel, offer) = match *action {
        Action::BarrelRoll { .. } | Action::Boost(_) => {
            reposition::aim(&mut context, &mut mat_input, side, ship, action)
        }
        _ => aim_at_target(&mut context, side, ship, &options, action),
    };
    let reason = offer.barred.map(|refusal| XWing::explain(context.view(), &refusal));
    let gold = Button::primary(context.label(&Command::Act(offer.action))).barred(reason);
    match context.layout.actions(Button::new(tr!("back")), gold) {
        (_, true) => context.play(Command::Act(offer.action)),
        (back, _) if back || context.canvas.pressed(Modifiers::NONE, Key::Escape) => *aiming = None,
        _ => {}
    }
}

/// Plays an action that needs no more, or gives the one to aim.
fn choose_action(
    context: &mut PanelContext,
    side: Side,
    ship: ShipId,
    granted_by: Option<CardRef>,
    options: &[ActionOption],
) -> Option<Action> {
    let view = context.view().clone();
    let mut choices: Vec<&ActionOption> = Vec::new();
    for kind in options.iter().map(|option| option.action.kind()) {
        let is_new = choices.iter().all(|known| known.action.kind() != kind);
        let best = best_of(&view, ship, options, kind).filter(|_| is_new);
        choices.extend(
            best.filter(|best| !matches!(best.barred, Some(Refusal::NoSuchAction { .. } | Refusal::NotGranted { .. }))),
        );
    }
    let is_decloak = view.decloaking == Some(ship);
    let contest = view
        .contest_for(ship)
        .map(|(haul, contest)| (ActionKind::Card(haul.card), contest.chance(contest.bonus_of(&view[ship]))));
    let ask = PanelText {
        title: tr!(match granted_by {
            _ if is_decloak => "xw-decloak-title",
            Some(_) => "xw-act-free-title",
            None => "xw-act-title",
        }),
        ship: Some(ship),
        text: granted_by.map(|card| text::card_text(&view, card)).unwrap_or_default(),
        ..PanelText::default()
    };
    let mut panel = context.open_panel(side, ask, grid_height(choices.len(), 2));
    let buttons = choices.iter().map(|option| {
        let kind = option.action.kind();
        let note = match kind {
            ActionKind::Card(Card::Rule(_)) => match contest.filter(|it| it.0 == kind) {
                Some((_, chance)) => tr!("xw-act-chance-note", chance = percent(chance)),
                None => tr!("xw-act-mission-note"),
            },
            ActionKind::Card(Card::Damage(_)) => tr!("xw-act-repair-note"),
            ActionKind::Card(_) => tr!("xw-act-card-note"),
            ActionKind::Bar(action) => tr!(&format!("xw-act-note-{action:?}").to_lowercase()),
        };
        let name = match kind {
            ActionKind::Card(card) => text::card_name(&view, CardRef { ship, card }),
            _ => text::action_name(&view, ship, kind),
        };
        let button = Button::new(name).note(note).help(text::action_help(&view, ship, kind));
        with_sign(&view, button, kind).barred(option.barred.map(|refusal| XWing::explain(&view, &refusal)))
    });
    let presses = panel.grid(2, buttons);

    let legal = |kind| {
        choices
            .iter()
            .find(|option| option.action.kind() == kind && option.barred.is_none())
            .map(|option| option.action)
    };
    let pointed = hovered(&presses).map(|index| choices[index].action.kind());
    context.preview.bomb = match pointed {
        Some(ActionKind::Card(card)) => view.bomb_of(CardRef { ship, card }),
        _ => None,
    };
    let all_round = matches!(pointed, Some(ActionKind::Bar(BarAction::Lock) | ActionKind::Card(Card::Rule(_))));
    context.preview.measuring = Some((ship, (!all_round).then_some(Weapon::Primary)));
    context.preview.odds = contest.and_then(|(kind, _)| legal(kind)).and_then(|_| rolls::contest_odds(&view, ship));

    let for_the_mission = view.haul_for(&view[ship]).map(|haul| ActionKind::Card(haul.card));
    let usual: &[BarAction] =
        if is_decloak { &[BarAction::Boost, BarAction::BarrelRoll] } else { &[BarAction::Focus, BarAction::Evade] };
    let usual = pointed
        .filter(|_| context.preview.bomb.is_some())
        .into_iter()
        .chain(for_the_mission)
        .chain(usual.iter().copied().map(ActionKind::Bar))
        .find_map(legal);
    if let Some(way) = usual.filter(|_| is_decloak) {
        reposition::show_ghost(context, &view, ship, way, false);
    }
    if let Some(command) = context.offer(&panel, usual.map_or(Command::Pass, Command::Act), true) {
        context.play(command);
    } else if let Some(action) = clicked(&presses).map(|index| choices[index].action) {
        let ways = options.iter().filter(|option| option.action.kind() == action.kind() && option.barred.is_none());
        if ways.count() > 1 || matches!(action, Action::BarrelRoll { .. } | Action::Boost(_)) {
            return Some(action);
        }
        context.play(Command::Act(action));
    }
    None
}

fn aim_at_target(
    context: &mut PanelContext,
    side: Side,
    ship: ShipId,
    options: &[ActionOption],
    aimed: &mut Action,
) -> (super::DecisionPanel, Offer) {
    let (view, kind) = (context.view().clone(), aimed.kind());
    let options = Vec::from_iter(options.iter().filter(|option| option.action.kind() == kind));
    let (name, is_arc) = (text::action_name(&view, ship, kind), kind == ActionKind::Bar(BarAction::RotateArc));
    let ask = PanelText {
        prompt: Some(if is_arc {
            tr!("xwing-ask-arc", ship = text::toned_ship(&view, ship))
        } else {
            tr!("xw-aim", action = &name)
        }),
        hint: tr!(if is_arc { "xw-reposition-hint" } else { "xw-pick-hint" }),
        title: name,
        ship: Some(ship),
        text: String::new(),
    };
    let mut panel = context.open_panel(side, ask, grid_height(options.len(), 2));
    let buttons = options.iter().map(|option| {
        let button = match target(option.action) {
            Some(Piece::Ship(other)) => ship_button(&view, other),
            Some(Piece::Object(object)) => {
                Button::new(text::object_label(&view, object)).art(pictures::of_object(&view, object))
            }
            _ => Button::new(text::action_label(&view, ship, option.action)),
        };
        let note = distance(&view, ship, option.action).map(|range| tr!("xw-range", range = range.band));
        button
            .note(note.unwrap_or_default())
            .chosen(option.action == *aimed)
            .barred(option.barred.map(|refusal| XWing::explain(&view, &refusal)))
    });
    let presses = panel.grid(2, buttons);
    let legal = options.iter().filter(|option| option.barred.is_none()).map(|option| option.action);
    let on_mat = |piece: Option<Piece>| options.iter().position(|it| piece.is_some() && target(it.action) == piece);
    match clicked(&presses).or(on_mat(context.pointer.clicked)).map(|index| options[index]) {
        Some(ActionOption { barred: Some(refusal), .. }) => context.refuse(refusal),
        Some(option) => context.play(Command::Act(option.action)),
        None => {}
    }
    context.preview.offered = legal.filter_map(target).collect();
    context.preview.measuring = Some((ship, None));
    context.preview.odds = rolls::contest_odds(&view, ship).filter(|_| matches!(aimed, Action::Object { .. }));
    let pointed = hovered(&presses).or(on_mat(context.pointer.hovered)).map(|index| options[index]);
    if let Action::RotateArc(to) = pointed.map_or(*aimed, |option| option.action) {
        (context.preview.mobile_arc, context.preview.measuring) =
            (Some((ship, to)), Some((ship, Some(Weapon::Primary))));
    }
    (panel, pointed.map_or(Offer { action: *aimed, barred: None }, |it| Offer { action: it.action, barred: it.barred }))
}
