//! What flashes by as an event is watched: shots, hits, explosions and short notices.

use bevy::prelude::Res;
use egui::{Color32, Painter, Pos2, Stroke};
use rangeband_mat::effects::{banner, burst, rising_words};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{FluentArgs, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, OBJECTIVE, SHIELD, TEXT, WARM, hex};
use rangeband_xwing::{Card, CardRef, Event, NoAction, NoAttack, ShipId, Side, View};

use crate::games::xwing::text;
use crate::games::xwing::window::Table;

/// Where a ship is drawn, and how far it reaches.
fn spot(mat: &Mat, view: &View, ship: ShipId) -> Option<(Pos2, f32)> {
    let ship = view.ship(ship)?;
    Some((mat.screen(ship.pose?.centre()), ship.size().length() as f32 * 0.7 * mat.scale()))
}

fn fire(painter: &Painter, from: Pos2, to: Pos2, progress: f32, side: Side, hits: bool) {
    let (way, colour) = (to - from, if side == Side::First { hex(0xFF5A4F) } else { hex(0x5CFF8A) });
    for bolt in 0..4u8 {
        let head = (progress * 1.7 - f32::from(bolt) * 0.15) * if hits { 1.0 } else { 1.5 };
        let aside = way.normalized().rot90() * if bolt % 2 == 0 { 1.0 } else { -1.0 } * if hits { 4.0 } else { 24.0 };
        let ends =
            [head - 0.22, head].map(|share| from + (way + aside) * share.clamp(0.0, if hits { 1.0 } else { 1.5 }));
        for (width, colour) in [(6.0, colour.gamma_multiply(0.3)), (2.5, colour), (1.0, TEXT)] {
            painter.line_segment(ends, Stroke::new(width, colour));
        }
    }
}

fn notice(view: &View, event: &Event) -> Option<(ShipId, String, Color32)> {
    Some(match *event {
        Event::AttackResolved { target, hits: 0, crits: 0, .. } => (target, tr!("xw-flash-miss"), TEXT),
        Event::ShieldRegained { ship, .. } => (ship, tr!("xw-flash-shield"), SHIELD),
        Event::DamageDealt { ship, card: Some(id), .. } | Event::TurnedFaceup { ship, card: id } => {
            (ship, text::card_name(view, CardRef { ship, card: Card::Damage(id) }), DANGER)
        }
        Event::Destroyed { ship, fled } => {
            (ship, tr!(if fled { "xw-flash-fled" } else { "xw-status-destroyed" }), DANGER)
        }
        Event::NoAction { ship, why: NoAction::Bumped } => (ship, tr!("xw-flash-bumped"), GOLD),
        Event::NoAction { ship, why: NoAction::Asteroid } => (ship, tr!("xw-flash-asteroid"), GOLD),
        Event::NoAction { ship, why: NoAction::Stressed } => (ship, tr!("xw-flash-stressed"), DANGER),
        Event::NoAction { ship, .. } => (ship, tr!("xw-act-pass"), MUTED),
        Event::CardUsed { card, .. } => (card.ship, text::card_name(view, card), GOOD),
        Event::DialSeen { ship, manoeuvre } | Event::DialTurned { ship, manoeuvre } => {
            (ship, tr!("xw-flash-dial", manoeuvre = text::manoeuvre_name(manoeuvre)), GOLD)
        }
        Event::DialEased { ship } => (ship, tr!("xw-flash-eased"), GOOD),
        Event::LockAdded { ship, .. } => (ship, tr!("xw-flash-lock"), TEXT),
        Event::LockLost { ship, .. } => (ship, tr!("xw-flash-lock-lost"), TEXT),
        Event::CritTaken { ship } => (ship, tr!("xw-flash-crit-taken"), DANGER),
        Event::DamageAvoided { ship } => (ship, tr!("xw-flash-avoided"), GOOD),
        Event::FacedownDiscarded { ship } => (ship, tr!("xw-flash-mended"), GOOD),
        Event::HangsOn { card } => (card.ship, tr!("xw-flash-hangs-on"), DANGER),
        Event::NoAttack { ship, why: NoAttack::Forbidden } => (ship, tr!("xw-flash-cannot-attack"), MUTED),
        Event::DiceModified { ship, source, .. } => (ship, text::source_name(view, source), GOOD),
        Event::Tokens { ship, token, .. } => (ship, text::token_name(token), TEXT),
        Event::ContestRolled { ref roll } => {
            let id = if roll.won { "xw-flash-contest-won" } else { "xw-flash-contest-lost" };
            (roll.card.ship, text::about_rule(view, id, roll.card.card, FluentArgs::new()), OBJECTIVE)
        }
        Event::Escaped { ship } => (ship, tr!("xw-status-escaped"), GOOD),
        Event::RollChanged { card, .. } => (card.ship, text::card_name(view, card), GOOD),
        Event::ConditionAssigned { ship, condition, .. } => {
            (ship, text::card_name(view, CardRef { ship, card: Card::Condition(condition) }), OBJECTIVE)
        }
        _ => return None,
    })
}

pub fn show_playing_event(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>) {
    let Some(playing) = table.playing_event() else { return };
    let (painter, view, progress) = (mat.painter(&canvas), &playing.before, playing.progress);
    let at = |ship| spot(&mat, view, ship);
    if let Some(attack) = table.view().attack.as_ref().filter(|attack| attack.result.is_none()) {
        paint::dashed(&painter, &mat.line([attack.shot.line.from, attack.shot.line.to]), Stroke::new(2.0, GOLD));
    }
    match playing.event {
        Event::AttackResolved { attacker, target, hits, crits } => {
            if let Some((from, to)) = at(attacker).zip(at(target)) {
                fire(&painter, from.0, to.0, progress, view[attacker].side, (hits, crits) != (0, 0));
            }
        }
        Event::ShieldLost { ship, .. } | Event::ShieldRegained { ship, .. } => {
            if let Some((centre, radius)) = at(ship) {
                let fade = 1.0 - progress;
                painter.circle(
                    centre,
                    radius * (1.0 + 0.2 * progress),
                    SHIELD.gamma_multiply(0.35 * fade),
                    Stroke::new(3.0, SHIELD.gamma_multiply(fade)),
                );
            }
        }
        Event::DamageDealt { ship, card, .. } => {
            let progress = if card.is_some() { (progress * 3.0).min(1.0) } else { progress };
            if let Some((centre, radius)) = at(ship) {
                burst(&painter, (centre, radius * 0.7), progress, DANGER);
            }
        }
        Event::Destroyed { ship, fled: false } => {
            if let Some((centre, radius)) = at(ship) {
                burst(&painter, (centre, radius * 2.0), progress, WARM);
            }
        }
        Event::PhaseBegan { phase, .. } => {
            banner(&canvas, &mat, &tr!("xw-flash-phase", phase = text::phase_name(phase)), progress);
        }
        _ => {}
    }
    if let Some((ship, words, colour)) = notice(view, &playing.event).filter(|_| playing.is_told)
        && let Some(spot) = at(ship)
    {
        rising_words(&canvas, &mat, spot, &words, colour, progress);
    }
}
