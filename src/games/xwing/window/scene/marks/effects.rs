//! What flashes by as an event is watched: shots, hits, explosions and short notices.

use bevy::prelude::{Res, ResMut};
use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2};
use rangeband_mat::effects::banner;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{FluentArgs, plain, tr};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, OBJECTIVE, SHIELD, TEXT, WARM};
use rangeband_xwing::{Card, CardRef, Event, NoAction, NoAttack, ShipId, View, Weapon};

use super::labels::paint_chip;
use super::light;
use super::shots::{self, Bolt};
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::crowd::{ANYWHERE, Crowd};
use crate::games::xwing::window::scene::miniature::{Placing, figure_on};

/// Where a ship's miniature is drawn, and how far it reaches.
fn spot(mat: &Mat, view: &View, ship: ShipId) -> Option<(Pos2, f32)> {
    let ship = view.ship(ship)?;
    let figure = figure_on(Placing::of(mat, ship.pose?), ship.size());
    Some((figure.centre, ship.size().length() as f32 * 0.62 * mat.scale()))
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
        Event::Tokens { ship, why: rangeband_xwing::TokenCause::Debris, .. } => (ship, tr!("xw-flash-debris"), DANGER),
        Event::NoAction { ship, why: NoAction::Stressed } => (ship, tr!("xw-flash-stressed"), DANGER),
        Event::NoAction { ship, .. } => (ship, tr!("xw-act-pass"), MUTED),
        Event::CardUsed { card, .. } => (card.ship, text::card_name(view, card), GOOD),
        Event::DialSeen { ship, manoeuvre } | Event::DialTurned { ship, manoeuvre } => {
            (ship, tr!("xw-flash-dial", manoeuvre = text::manoeuvre_name(manoeuvre)), GOLD)
        }
        Event::DialTreated { ship, treated } => {
            (ship, tr!("xw-flash-treated", manoeuvre = text::manoeuvre_name(treated.manoeuvre)), GOLD)
        }
        Event::DialGuessed { card, manoeuvre } => {
            (card.ship, tr!("xw-flash-dial-guess", manoeuvre = text::manoeuvre_name(manoeuvre)), GOLD)
        }
        Event::DialEased { ship } => (ship, tr!("xw-flash-eased"), GOOD),
        Event::LockAdded { ship, .. } => (ship, tr!("xw-flash-lock"), TEXT),
        Event::LockLost { ship, .. } => (ship, tr!("xw-flash-lock-lost"), TEXT),
        Event::CritTaken { ship } => (ship, tr!("xw-flash-crit-taken"), DANGER),
        Event::HitsTaken { ship, .. } => (ship, tr!("xw-flash-hits-taken"), DANGER),
        Event::DamageHeld { ship, card, .. } => (ship, text::damage_name(view, card), OBJECTIVE),
        Event::DamageCleared { ship } => (ship, tr!("xw-flash-mended"), GOOD),
        Event::UpgradeFlipped { ship, upgrade, side } => {
            let card = &view.ship(ship)?.upgrade(Card::Upgrade(upgrade))?.card;
            (
                ship,
                tr!(
                    "xw-detail",
                    name = rangeband_text::name_of(&card.name),
                    text = text::name_of_card_side(card, side)
                ),
                GOLD,
            )
        }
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

/// `view` is the table as it was before the event.
fn light_up(painter: &Painter, mat: &Mat, view: &View, event: &Event, progress: f32) -> Option<()> {
    let (at, shot) = (|ship| spot(mat, view, ship), view.attack.as_ref().map(|attack| attack.shot));
    let struck =
        |centre: Pos2| shot.and_then(|shot| at(shot.attacker)).map_or(Vec2::ZERO, |it| (it.0 - centre).normalized());
    match *event {
        Event::AttackResolved { attacker, target, hits, crits } => {
            let bolt = Bolt::of(view.ship(attacker)?, shot.map_or(Weapon::Primary, |shot| shot.weapon));
            shots::fire(painter, bolt, [at(attacker)?, at(target)?], hits.saturating_add(crits), progress, mat.scale());
        }
        Event::ShieldLost { ship, .. } => {
            let (centre, radius) = at(ship)?;
            light::shield(painter, centre, radius, struck(centre), progress);
            light::flash(painter, centre + struck(centre) * radius, radius * 0.5, SHIELD, 1.0 - progress);
        }
        Event::ShieldRegained { ship, .. } => {
            light::shield(painter, at(ship)?.0, at(ship)?.1, Vec2::ZERO, 1.0 - progress)
        }
        Event::DamageDealt { ship, card, .. } => {
            let (centre, radius) = at(ship)?;
            let (wound, force) = (centre + struck(centre) * radius * 0.2, if card.is_some() { 1.7 } else { 1.15 });
            light::flash(painter, wound, radius * 0.6 * force, WARM, (1.8 - 1.8 * progress).min(1.0));
            light::sparks(painter, wound, radius * force, progress, GOLD);
        }
        Event::Destroyed { ship, fled: false } => {
            let (centre, radius) = at(ship)?;
            light::shock_wave(painter, centre, radius * 3.0, progress, WARM);
            light::explosion(painter, centre, radius * 1.15, progress);
        }
        _ => {}
    }
    Some(())
}

pub fn show_playing_event(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    (table, preview): (Res<Table>, Res<Preview>),
    mut crowd: ResMut<Crowd>,
) {
    let painter = mat.painter(&canvas);
    if let Some(attack) =
        table.view().attack.as_ref().filter(|attack| attack.result.is_none() && preview.shot.is_none())
    {
        paint::dashed(&painter, &mat.line([attack.shot.line.from, attack.shot.line.to]), Stroke::new(2.0, GOLD));
    }
    let Some(playing) = table.playing_event() else { return };
    let (view, event, progress) = (&playing.before, &playing.event, playing.progress.clamp(0.0, 1.0));
    light_up(&painter, &mat, view, event, progress);
    if let Event::PhaseBegan { phase, .. } = *event {
        banner(&canvas, &mat, &tr!("xw-flash-phase", phase = text::phase_name(phase)), progress);
    }
    // A miss is not told until the shots have passed.
    let is_due = playing.is_told && (progress >= 0.45 || !matches!(event, Event::AttackResolved { .. }));
    if let Some((ship, words, colour)) = notice(view, event).filter(|_| is_due)
        && let Some((centre, radius)) = spot(&mat, view, ship)
    {
        let (chip, area) =
            (Chip::bright(plain(&words), colour), Rect::from_center_size(centre, Vec2::splat(2.0 * radius)));
        if let Some(place) = crowd.place_beside(area, chip.size(&painter), Vec2::UP, ANYWHERE) {
            paint_chip(&painter, &chip, place, area);
        }
    }
}
