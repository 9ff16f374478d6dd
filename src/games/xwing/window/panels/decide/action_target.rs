//! The target of an action: picked from a list, clicked on the mat, or dragged to.

use egui::Ui;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{
    Action, ActionKind, ActionOption, BarAction, Command, Piece, Range, Refusal, ShipId, Token, View, Weapon, XWing,
};

use super::action::Acting;
use super::buttons::{self, Pressed, ship_button};
use super::target_drag::{TargetDrag, Verdict};
use super::{PanelContext, PanelText};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::rolls;
use crate::games::xwing::window::pictures;
use crate::narration::Narrator;
use crate::table::panels::odds::Odds;

pub fn target(action: Action) -> Option<Piece> {
    match action {
        Action::Lock(ship) | Action::Jam(ship) | Action::Coordinate(ship) | Action::Card { target: Some(ship), .. } => {
            Some(Piece::Ship(ship))
        }
        Action::Object { object, .. } => Some(Piece::Object(object)),
        _ => None,
    }
}

fn range(view: &View, ship: ShipId, action: Action) -> Option<Range> {
    match target(action)? {
        Piece::Ship(other) => view.range(ship, other),
        Piece::Object(object) => view.range_to_object(ship, object),
        Piece::Asteroid(_) => None,
    }
}

/// In whole millimetres.
pub fn distance(view: &View, ship: ShipId, action: Action) -> Option<u32> {
    range(view, ship, action).map(|range| range.line.length as u32)
}

fn show_targets(ui: &mut Ui, view: &View, acting: &Acting, options: &[&ActionOption], aimed: Action) -> Pressed {
    let button = |option: &&ActionOption| {
        let button = match target(option.action) {
            Some(Piece::Ship(other)) => ship_button(view, other),
            Some(Piece::Object(object)) => {
                Button::new(text::object_label(view, object)).art(pictures::of_object(view, object))
            }
            _ if let Action::Reinforce { aft } = option.action => {
                let token = if aft { Token::ReinforceAft } else { Token::ReinforceFore };
                Button::new(text::token_name(token)).art(pictures::of_token(token)).help(text::token_help(token))
            }
            _ => Button::new(text::action_label(view, acting.ship, option.action)),
        };
        let range = range(view, acting.ship, option.action).filter(|_| !acting.is_real_table);
        let note = range.map(|range| tr!("xw-range", range = range.band)).unwrap_or_default();
        buttons::barred(button.note(note).chosen(option.action == aimed), view, option.barred)
    };
    buttons::grid(ui, options.iter().map(button))
}

/// Plays the option that is clicked. Gives the one for the gold button.
pub fn aim(context: &mut PanelContext, acting: &Acting, aimed: Action) -> ActionOption {
    let (view, ship, kind) = (context.view().clone(), acting.ship, aimed.kind());
    let all = Vec::from_iter(acting.options.iter().filter(|option| option.action.kind() == kind));
    let listed = buttons::worth_listing(all.clone(), |it| it.barred.is_some(), |it| distance(&view, ship, it.action));
    let (name, is_arc) = (text::action_name(&view, ship, kind), kind == ActionKind::Bar(BarAction::RotateArc));
    let is_own_side = is_arc || kind == ActionKind::Bar(BarAction::Reinforce);
    let is_two_actions = all.iter().any(|it| matches!(it.action, Action::Second(_)));
    let words = PanelText {
        prompt: Some(if is_own_side {
            tr!(if is_arc { "xwing-ask-arc" } else { "xwing-ask-reinforce" }, ship = text::toned_ship(&view, ship))
        } else {
            tr!(if is_two_actions { "xw-which-action" } else { "xw-aim" }, action = name)
        }),
        hint: tr!(if is_own_side || is_two_actions { "xw-reposition-hint" } else { "xw-pick-hint" }),
        ship: Some(ship),
        ..PanelText::default()
    };
    let pressed = context.ask_among(acting.side, words, |ui| show_targets(ui, &view, acting, &listed, aimed));

    let on_mat = |piece: Option<Piece>| all.iter().copied().find(|it| piece.is_some() && target(it.action) == piece);
    match pressed.clicked.map(|index| listed[index]).or(on_mat(context.pointer.clicked)) {
        Some(ActionOption { barred: Some(refusal), .. }) => context.refuse(refusal),
        Some(option) => context.play(Command::Act(option.action)),
        None => {}
    }

    let pointed = pressed.hovered.map(|index| listed[index]).or(on_mat(context.pointer.hovered));
    let offer = pointed.cloned().unwrap_or(ActionOption { action: aimed, barred: None });
    context.preview.offered = all.iter().filter(|it| it.barred.is_none()).filter_map(|it| target(it.action)).collect();
    context.preview.measuring = Some((ship, is_own_side.then_some(Weapon::Primary))).filter(|_| !acting.is_real_table);
    context.preview.odds = rolls::contest_odds(&view, ship).filter(|_| matches!(aimed, Action::Object { .. }));
    if let Action::RotateArc(to) = offer.action {
        context.preview.mobile_arc = Some((ship, to));
    }
    offer
}

/// Says what the drag would do: the action that is being aimed, and else a lock or the mission's. Gives it once dropped.
pub fn drop_on(
    context: &mut PanelContext,
    acting: &Acting,
    aimed: Option<Action>,
    drag: &mut TargetDrag,
) -> Option<Command> {
    let (view, ship, piece) = (context.view().clone(), acting.ship, drag.over?);
    let is_meant = |action: Action| match aimed.filter(|&aimed| target(aimed).is_some()) {
        Some(aimed) => action.kind() == aimed.kind(),
        None => matches!(action, Action::Lock(_) | Action::Object { .. }),
    };
    let no_lock = || {
        let refusal = Refusal::NoSuchAction { action: ActionKind::Bar(BarAction::Lock) };
        Some(ActionOption { action: Action::Lock(piece.ship()?), barred: Some(refusal) })
    };
    let found = acting.options.iter().find(|it| target(it.action) == Some(piece) && is_meant(it.action));
    let ActionOption { action, barred } = found.cloned().or_else(no_lock)?;

    context.preview.offered = Vec::from_iter(barred.is_none().then_some(piece));
    if !acting.is_real_table {
        (context.preview.ghost, context.preview.measuring) = (None, Some((ship, None)));
    }
    if let (Action::Lock(enemy), None) = (action, barred) {
        context.preview.odds = odds_with_lock(context, ship, enemy);
    }
    drag.verdict = Some(match barred {
        Some(refusal) => Verdict::Refused(XWing::explain(&view, &refusal)),
        None => Verdict::Allowed(text::action_label(&view, ship, action), None),
    });
    if let Some(refusal) = barred.filter(|_| drag.is_dropped) {
        context.refuse(&refusal);
    }
    (drag.is_dropped && barred.is_none()).then_some(Command::Act(action))
}

/// The primary weapon's odds once the lock is on, if both ships stay where they are.
fn odds_with_lock(context: &mut PanelContext, ship: ShipId, enemy: ShipId) -> Option<Odds> {
    let mut locked = context.view().clone();
    locked.ships[ship.index()].locks = [enemy].into_iter().collect();
    let (revision, shot) = (context.table.revision(), locked.shot(ship, Weapon::Primary, enemy).ok()?);
    Some(context.preview.known_odds.of(revision, &locked, &shot, tr!("xw-odds-locked")))
}
