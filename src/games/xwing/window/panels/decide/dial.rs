//! The Planning phase: which ship is being planned, what the gold button does, and the warnings before locking.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut};
use egui_phosphor::regular as icon;
use rangeband_text::{Explanation, tr};
use rangeband_ui::Button;
use rangeband_xwing::{Colour, Command, Decision, DialChoice, Forced, Manoeuvre, Piece, ShipId, Side, View, XWing};

use super::dial_drag::{Gesture, Hand, OnTheMat};
use super::dial_face::DialFace;
use super::dial_ghost::{preview_course, warning_of};
use super::{PanelContext, PanelText, PerDecision};
use crate::games::xwing::text;
use crate::games::xwing::window::planning::dialled;
use crate::games::xwing::window::planning::fan::MoveFan;
use crate::games::xwing::window::planning::friends::{PlannedMove, Warning, planned_moves};
use crate::games::xwing::window::planning::guesses;
use crate::games::xwing::window::preview::DialPointer;
use crate::table::{Coach, Hint};

pub struct Planning {
    /// The ship whose dial is shown.
    shown: ShipId,
    /// Whether the gold button is to find that ship another move, though its dial is set.
    is_choosing_again: bool,
    fan: Option<Arc<MoveFan>>,
    /// The moves that the coach would give that ship, the best first.
    advised: Vec<Manoeuvre>,
    planned: Vec<PlannedMove>,
    /// What is said before the dials are locked, and the ship that could do better.
    warning: Option<(ShipId, Warning)>,
    at_fault: Option<ShipId>,
    hand: Hand,
}

/// What the gold button does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Offer {
    Set(Manoeuvre),
    /// At a real table it has no move of its own to offer, since it could find a safe one only by measuring.
    Nothing,
    Next(ShipId),
    ChooseAgain(ShipId),
    Lock,
}

impl Planning {
    fn new(view: &View, side: Side, dials: &[DialChoice], shown: ShipId, can_measure: bool) -> Self {
        let planned = planned_moves(view, side);
        let warning_for = |it: &PlannedMove| match can_measure {
            true => it.warning,
            false => (it.forecast.forced == Some(Forced::Stress)).then_some(Warning::Stressed),
        };
        let mut warnings = Vec::from_iter(planned.iter().filter_map(|it| Some((it.ship, warning_for(it)?))));
        warnings.sort_by_key(|it| it.1);
        let could_do_better = |ship: &ShipId| {
            let set = dials.iter().find(|dial| dial.ship == *ship).zip(dialled(&view[*ship]));
            set.is_some_and(|(dial, set)| match can_measure {
                true => MoveFan::of(view, dial).is_harmful(set),
                false => dial.options.iter().any(|option| !option.too_stressed),
            })
        };
        let avoidable = warnings.iter().filter(|_| first_unset(view, dials).is_none()).find_map(|&(ship, warning)| {
            let friend = if let Warning::Meets(friend) = warning { Some(friend) } else { None };
            Some(((ship, warning), [ship].into_iter().chain(friend).find(could_do_better)?))
        });
        let (warning, at_fault) = avoidable.unzip();
        let warning = warning.or(warnings.first().copied());
        Self {
            shown,
            is_choosing_again: false,
            fan: None,
            advised: Vec::new(),
            planned,
            warning,
            at_fault,
            hand: Hand::default(),
        }
    }

    fn show(&mut self, ship: ShipId) {
        if ship != self.shown {
            (self.shown, self.is_choosing_again, self.fan) = (ship, false, None);
        }
    }

    fn offer(&self, view: &View, dials: &[DialChoice], pointed: Option<Manoeuvre>, hint: &[Command]) -> Offer {
        let is_open = self.is_choosing_again || dialled(&view[self.shown]).is_none();
        let hinted = hint.iter().find_map(|command| match *command {
            Command::SetDial { ship, manoeuvre } if ship == self.shown => Some(manoeuvre),
            _ => None,
        });
        let usual = || self.fan.as_ref()?.usual(hinted.into_iter().chain(self.advised.iter().copied()));
        match (pointed, first_unset(view, dials)) {
            _ if is_open => pointed.or_else(usual).map_or(Offer::Nothing, Offer::Set),
            (Some(held), _) if self.hand.is_dragging() => Offer::Set(held),
            (_, Some(unset)) => Offer::Next(unset),
            (_, None) => self.at_fault.map_or(Offer::Lock, Offer::ChooseAgain),
        }
    }

    fn words(&self, view: &View, offer: Offer, can_measure: bool) -> PanelText {
        let name = |ship| text::toned_ship(view, ship);
        let is_done = matches!(offer, Offer::Lock | Offer::ChooseAgain(_));
        let prompt = match self.warning {
            None if view.redialling.is_some() => tr!("xw-plan-anew", ship = name(self.shown)),
            _ if !is_done => tr!("xw-plan", ship = name(self.shown)),
            None => tr!("xw-plan-done"),
            Some((ship, warning)) => warning.in_words(view, ship),
        };
        let hint = tr!(match () {
            _ if !can_measure => "xw-plan-real-hint",
            _ if self.hand.is_dragging() => "xw-plan-drop-hint",
            _ if is_done => "xw-plan-done-hint",
            _ if view.opening_move(&view[self.shown]).is_some() => "xw-plan-opening-hint",
            _ => "xw-plan-hint",
        });
        PanelText { prompt: Some(prompt), hint, ..PanelText::default() }
    }

    /// Why the gold button will not set this move, which a drop or a click still does.
    fn objection(&self, view: &View, dial: &DialChoice, manoeuvre: Manoeuvre) -> Option<Explanation> {
        let title = match &self.fan {
            Some(fan) => warning_of(view, fan.ship, fan.course(manoeuvre).filter(|_| fan.is_harmful(manoeuvre))?)?,
            None => dial
                .options
                .iter()
                .any(|it| it.manoeuvre == manoeuvre && it.too_stressed)
                .then(|| tr!("xw-warn-stressed"))?,
        };
        Some(Explanation { title, text: tr!("xw-plan-harmful"), rule: "" })
    }
}

fn first_unset(view: &View, dials: &[DialChoice]) -> Option<ShipId> {
    dials.iter().map(|dial| dial.ship).find(|&ship| dialled(&view[ship]).is_none())
}

/// At a real table, a ship that is dragged off its base leaves a guess where it is dropped.
fn guess(context: &mut PanelContext, view: &View, ship: ShipId, gesture: Gesture) {
    let mut all = context.table.guesses().to_vec();
    if let Gesture::Held(at) | Gesture::Dropped(at) = gesture {
        let is_away = view[ship].pose.is_some_and(|pose| !view[ship].size().base(pose).contains(at));
        guesses::make(&mut all, view, ship, is_away.then_some(at));
    }
    context.preview.guesses = guesses::open(&all, view, view[ship].side).collect();
    if matches!(gesture, Gesture::Dropped(_)) {
        context.table.keep_guesses(all);
    }
}

pub fn plan(
    mut context: PanelContext,
    on_mat: OnTheMat,
    mut planning: ResMut<PerDecision<Planning>>,
    mut on_card: ResMut<DialPointer>,

    (hint, coach): (Res<Hint<XWing>>, Res<Coach<XWing>>),
) {
    let on_card = std::mem::take(&mut *on_card);
    let Some((side, Decision::Plan { dials })) = context.side_due() else { return };
    let (view, can_measure) = (context.view().clone(), !context.table.is_real_table());
    let dial_of = |ship| dials.iter().find(|dial| dial.ship == ship);
    let Some(first) = dials.first() else { return };
    let planning = planning.get(&context.table, |last| {
        let shown = match context.table.undone() {
            Some(&Command::SetDial { ship, .. }) => Some(ship),
            _ => first_unset(&view, &dials).or(last.map(|last| last.shown)),
        };
        Planning::new(&view, side, &dials, shown.and_then(dial_of).unwrap_or(first).ship, can_measure)
    });

    let touched = on_mat.pressed_ship(&context).or(context.pointer.clicked_ship());
    planning.show(touched.and_then(dial_of).map_or(planning.shown, |dial| dial.ship));
    let (dial, ship) = (dial_of(planning.shown).unwrap_or(first), planning.shown);
    if can_measure && planning.fan.is_none() {
        planning.fan = Some(Arc::new(MoveFan::of(&view, dial)));
        // A lesson says itself which move to fly.
        planning.advised = if context.table.is_lesson() || context.table.is_puzzle() {
            Vec::new()
        } else {
            view.recommended_dials(ship)
        };
    }
    let fan = planning.fan.clone();
    let gesture = planning.hand.follow(&context, &on_mat, ship, |ship| dial_of(ship).is_some());
    let on_fan = fan.as_ref().map_or_else(DialPointer::default, |fan| on_mat.on_fan(&context.canvas, fan, gesture));
    let pointed = on_fan.hovered.or(on_card.hovered);

    let (offer, set) = (
        planning.offer(&view, &dials, pointed, hint.plan().or(coach.advised()).unwrap_or_default()),
        dialled(&view[ship]),
    );
    let offered = if let Offer::Set(manoeuvre) = offer { Some(manoeuvre) } else { pointed.or(set) };
    context.ask(side, planning.words(&view, offer, can_measure));
    context.preview.focus = Some(ship);
    context.preview.offered = dials.iter().map(|dial| Piece::Ship(dial.ship)).collect();
    let fleeing = fan.as_ref().map(|fan| fan.fleeing()).unwrap_or_default();
    context.preview.dial =
        Some((ship, DialFace { options: dial.options.clone(), fleeing, set, offered, is_live: true }));
    match fan {
        Some(fan) => {
            on_mat.mat.keep_in_sight(fan.corners());
            let is_warned = |it: &&PlannedMove| it.warning.is_some() && first_unset(&view, &dials).is_none();
            for PlannedMove { ship, forecast, .. } in planning.planned.iter().filter(is_warned) {
                on_mat.mat.keep_in_sight(view[*ship].size().base(forecast.flight.to).points().to_vec());
            }
            if let Some(course) = offered.and_then(|it| fan.course(it)) {
                preview_course(&mut context, &view, ship, course);
            }
            let is_quiet = |it: &&PlannedMove| it.ship != ship || set != offered;
            context.preview.planned = planning.planned.iter().filter(is_quiet).cloned().collect();
            let opening =
                view.opening_move(&view[ship]).and_then(|(_, it)| view.forecast_extra(ship, it, Colour::White));
            context.preview.plans.extend(opening.map(|it| (ship, it.flight)));
            context.preview.fan = Some(fan);
        }
        None => guess(&mut context, &view, ship, gesture),
    }

    let set_dial = |manoeuvre| Command::SetDial { ship, manoeuvre };
    let gold = match offer {
        Offer::Set(it) => {
            Button::primary(context.label(&set_dial(it))).icon(icon::CHECK).barred(planning.objection(&view, dial, it))
        }
        Offer::Nothing => Button::primary(tr!("xw-plan-pick")).enabled(false),
        Offer::Next(_) => Button::primary(tr!("xw-plan-next")).icon(icon::ARROW_RIGHT),
        Offer::ChooseAgain(_) => Button::primary(tr!("xw-plan-again")).icon(icon::ARROW_COUNTER_CLOCKWISE),
        Offer::Lock => Button::primary(context.label(&Command::LockDials)).icon(icon::LOCK_SIMPLE),
    };
    let is_taken = context.layout.primary(gold);
    let anyway = || Button::new(tr!("xw-plan-anyway")).icon(icon::LOCK_SIMPLE);
    let locks_anyway = matches!(offer, Offer::ChooseAgain(_)) && context.layout.lesser(anyway());
    match (on_fan.clicked.or(on_card.clicked), offer) {
        (Some(picked), _) => context.play(set_dial(picked)),
        _ if locks_anyway => context.play(Command::LockDials),
        _ if !is_taken => {}
        (_, Offer::Set(manoeuvre)) => context.play(set_dial(manoeuvre)),
        (_, Offer::Next(ship) | Offer::ChooseAgain(ship)) => {
            planning.show(ship);
            planning.is_choosing_again = true;
        }
        (_, Offer::Lock) => context.play(Command::LockDials),
        (_, Offer::Nothing) => {}
    }
}
