//! Where a bomb goes, picked on the mat or from a list, and which obstacle is shattered.

use bevy::prelude::{Res, ResMut};
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_mat::MatInput;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{About, BAND_WIDTH, Choice, Command, Decision, DropWay, Landing, Piece, Placement, ShipId, View};

use super::gold::Gold;
use super::{PanelContext, PanelText, PerDecision, buttons};
use crate::games::xwing::text;
use crate::games::xwing::window::scene::bombs::picture;
use crate::games::xwing::window::scene::drops::DropPreview;

/// The pointer picks the nearest template's token within this many millimetres.
const PICK_RADIUS: f64 = 45.0;
const TURN_STEP: i16 = 15;

/// What the player has picked, which the gold button confirms.
#[derive(Default)]
pub struct Dropping(Option<Landing>);

/// The ways of one decision.
struct Ways<'a> {
    view: &'a View,
    ship: ShipId,
    placement: Placement,
    landings: Vec<Landing>,
}

fn is_by_hand(landing: Landing) -> bool {
    matches!(landing.way, DropWay::At { .. })
}

impl Ways<'_> {
    /// Each template, and one spot for each bomb that may be placed by hand.
    fn listed(&self) -> Vec<Landing> {
        let mut listed = self.landings.clone();
        listed.dedup_by(|one, other| one.card == other.card && is_by_hand(*one) && is_by_hand(*other));
        listed
    }

    /// What pointing at this spot means, for the bomb that is `held`.
    fn pointed_at(&self, spot: Point, held: Landing) -> Option<Landing> {
        let distance =
            |it: &Landing| self.view.tokens_of(*it).iter().map(|it| it.pose.centre().distance(spot)).reduce(f64::min);
        let templates = self.landings.iter().filter(|it| !is_by_hand(**it));
        let near = templates.filter_map(|it| Some((distance(it).filter(|&gap| gap < PICK_RADIUS)?, *it)));
        let nearest = near.min_by_key(|(gap, it)| (*gap as u32, it.card != held.card)).map(|it| it.1);
        let heading = self.view.tokens_of(held).first()?.pose.heading;
        let is_in_reach = match self.placement {
            Placement::ByTemplate => false,
            Placement::Touching => self.view[self.ship].pose?.centre().distance(spot) < 1.2 * BAND_WIDTH,
            Placement::Beyond(_) => true,
        };
        let by_hand = || self.view.placed_near(held.card, self.placement, spot, heading);
        let is_on_it = |it: &Landing| !is_in_reach || distance(it).is_some_and(|gap| gap < PICK_RADIUS / 2.0);
        nearest.filter(is_on_it).or(is_in_reach.then(by_hand))
    }

    fn turned(&self, landing: Landing, by: i16) -> Landing {
        let DropWay::At { x, y, heading } = landing.way else { return landing };
        let mut spot = Point::new(x.into(), y.into());
        // A token that touches its ship is drawn in again from farther out.
        if let Some(own) = self.view[self.ship].pose.filter(|_| self.placement == Placement::Touching) {
            spot = own.centre().lerp(spot, 1.5);
        }
        self.view.placed_near(landing.card, self.placement, spot, (heading + by).into())
    }

    fn button(&self, landing: Landing, chosen: Option<Landing>) -> Button {
        let is_it = |it: Landing| it == landing || it.card == landing.card && is_by_hand(it) && is_by_hand(landing);
        let (name, way) = (text::card_name(self.view, landing.card), text::way_name(landing.way));
        let is_one_card = self.landings.iter().all(|it| it.card == landing.card);
        let button = if is_one_card { Button::new(way) } else { Button::new(name).note(way) };
        let art = self.view.tokens_of(landing).first().map_or("xwing/marker", |it| picture(self.view, it).0);
        button.art(art).help(text::card_text(self.view, landing.card)).chosen(chosen.is_some_and(is_it))
    }
}

pub fn drop_bomb(
    mut context: PanelContext,
    mat_input: Res<MatInput>,
    (mut dropping, mut gold): (ResMut<PerDecision<Dropping>>, ResMut<PerDecision<Gold>>),
) {
    let Some((side, Decision::Choose { card, about: About::Drop(ship, placement), options, optional })) =
        context.side_due()
    else {
        return;
    };
    let (view, is_by_eye) = (context.view().clone(), context.table.is_real_table());
    let landings = options.iter().filter_map(|it| if let Choice::Drop(landing) = *it { Some(landing) } else { None });
    let ways = Ways { view: &view, ship, placement, landings: landings.collect() };
    let (listed, usual) = (ways.listed(), gold.command(&context.table));
    let Some(&first) = listed.first() else { return };
    let advised = if let Command::Choose(Choice::Drop(it)) = usual { Some(it) } else { None };
    let start = if is_by_eye { (!optional).then_some(first) } else { advised };
    let chosen = &mut dropping.get(&context.table, |_| Dropping(start)).0;
    let fault = |it: Landing| is_by_hand(it).then(|| view.check_placement(placement, it).err()).flatten();

    let spot = mat_input.pointer.filter(|_| mat_input.is_pointed_at());
    let on_mat =
        spot.and_then(|spot| ways.pointed_at(spot, chosen.unwrap_or(first))).filter(|&it| !is_by_eye || is_by_hand(it));
    if let Some(landing) = on_mat.filter(|_| mat_input.clicked_mat()) {
        match fault(landing) {
            Some(refusal) => context.refuse(&refusal),
            None => *chosen = Some(landing),
        }
    }

    // They stay put whatever is chosen, or the mat would move from under the pointer.
    let can_turn = placement != Placement::ByTemplate;
    let turns = [("xw-bomb-turn-left", icon::ARROW_COUNTER_CLOCKWISE), ("xw-bomb-turn-right", icon::ARROW_CLOCKWISE)];
    let turns = turns.map(|(id, sign)| Button::new(tr!(id)).icon(sign));
    let all = Vec::from_iter(listed.iter().map(|&it| ways.button(it, *chosen)));
    let words = PanelText {
        title: card.map(|card| text::card_name(&view, card)).unwrap_or_default(),
        text: card.map(|card| text::card_text(&view, card)).unwrap_or_default(),
        hint: if is_by_eye && placement == Placement::ByTemplate { String::new() } else { tr!("xw-bomb-hint") },
        ship: Some(ship),
        prompt: None,
    };
    let mut turn = None;
    let pressed = context.ask_among(side, words, |ui| {
        let pressed = buttons::grid_of(ui, all.len().min(2), all);
        turn = can_turn.then(|| buttons::grid_of(ui, 2, turns).clicked).flatten();
        pressed
    });
    if let Some(index) = pressed.clicked {
        *chosen = Some(listed[index]);
    }
    if let Some(index) = turn {
        let held = chosen.filter(|&it| is_by_hand(it)).or(listed.iter().copied().find(|&it| is_by_hand(it)));
        *chosen = held.map(|it| ways.turned(it, [-TURN_STEP, TURN_STEP][index])).or(*chosen);
    }

    let pointed = pressed.hovered.and_then(|index| listed.get(index).copied()).filter(|&it| !is_by_hand(it)).or(on_mat);
    let shown = pointed.or(*chosen).unwrap_or(first);
    if !is_by_eye || is_by_hand(shown) {
        let others = listed.iter().copied().filter(|&it| !is_by_hand(it) && !is_by_eye).chain(*chosen);
        let others = others.filter(|&it| it != shown).flat_map(|it| view.tokens_of(it)).collect();
        let is_barred = !is_by_eye && fault(shown).is_some();
        context.preview.drop = DropPreview { others, is_barred, is_by_eye, ..DropPreview::of_landing(&view, shown) };
    }
    let onward = view[ship].pose.filter(|_| !is_by_eye).and_then(|pose| view.forecast_from(ship, pose));
    context.preview.plans.extend(onward.map(|it| (ship, it.flight)));
    let taken = context.offer(chosen.map_or(Command::Pass, |it| Command::Choose(Choice::Drop(it))), optional);
    context.play_any(taken);
}

pub fn pick_obstacle(mut context: PanelContext, mut gold: ResMut<PerDecision<Gold>>) {
    let Some((side, Decision::Choose { card, about: About::Obstacle(ship), options, optional })) = context.side_due()
    else {
        return;
    };
    let (view, usual) = (context.view().clone(), gold.command(&context.table));
    let words = PanelText {
        title: tr!("xw-card-title"),
        text: card.map(|card| text::card_text(&view, card)).unwrap_or_default(),
        hint: tr!("xw-obstacle-hint"),
        ship: Some(ship),
        prompt: None,
    };
    let labels = Vec::from_iter(options.iter().map(|&it| Button::new(context.label(&Command::Choose(it)))));
    let pressed = context.ask_among(side, words, |ui| buttons::grid_of(ui, 2, labels));
    let on_mat = |piece| match piece {
        Some(Piece::Asteroid(id)) => Some(Choice::Obstacle(id)).filter(|it| options.contains(it)),
        _ => None,
    };
    let pointed = pressed.hovered.map(|index| options[index]).or(on_mat(context.pointer.hovered));
    let clicked = pressed.clicked.map(|index| options[index]).or(on_mat(context.pointer.clicked));
    let usual = pointed.map_or(usual, Command::Choose);
    if let Command::Choose(Choice::Obstacle(id)) = usual {
        let is_by_eye = context.table.is_real_table();
        context.preview.drop = DropPreview { shattered: vec![id], is_by_eye, ..DropPreview::default() };
    }
    let taken = context.offer(usual, optional);
    context.play_any(taken.or(clicked.map(Command::Choose)));
}
