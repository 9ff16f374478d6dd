//! The ship's log: a card for each mission, with the threats that it met and what they cost.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{CAMPAIGN_MISSIONS, Campaign, Element, Ending, Fate, LogEntry, Repairs, View, Zone};
use rangeband_text::{list, sentence_case, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, LINE, MUTED, PANEL, SHIELD, SOFT, TEXT, WARM};
use rangeband_ui::{Chip, Icon, Panel, Text, art, layout, paint, space};

use crate::games::space_alert::text::{self, campaign as words};

use crate::games::space_alert::window::panels::score;
use crate::games::space_alert::window::scene::pictures::threat_art;

pub const BACKDROP: &str = "menu/space-alert";
const HEIGHT: f32 = 258.0;
const LARGEST_THREAT: f32 = 52.0;
const LINE_HEIGHT: f32 = 19.0;

/// The three missions side by side, flown or not.
pub fn show(ui: &mut Ui, view: &View) {
    let Some(campaign) = &view.campaign else { return };
    layout::columns(ui, CAMPAIGN_MISSIONS, space::SNUG, |index, ui| {
        ui.allocate_ui(vec2(ui.available_width(), HEIGHT), |ui| match campaign.log.get(index) {
            Some(entry) => card(entry).fill().show(ui, |ui| show_entry(ui, view, campaign, index)),
            None => show_unflown(ui, view, campaign, index + 1),
        });
    });
}

/// The score line by line, and then each mission that was flown, the latest first.
pub fn show_result(ui: &mut Ui, view: &View, campaign: &Campaign) {
    if let Some(lines) = words::score_lines(view, campaign) {
        let total = lines.iter().map(|line| line.points).sum();
        score::show_lines(ui, lines.into_iter().filter(|line| line.points != 0), Some(total));
    }
    ui.add(Text::caption(tr!("sa-campaign-log")));
    for (index, entry) in campaign.log.iter().enumerate().rev() {
        card(entry).show(ui, |ui| show_entry(ui, view, campaign, index));
    }
}

fn card(entry: &LogEntry) -> Panel {
    let panel = Panel::raised().margin(12.0);
    if entry.is_won() { panel } else { panel.accent(DANGER) }
}

fn show_entry(ui: &mut Ui, view: &View, campaign: &Campaign, index: usize) {
    let (entry, title) = (&campaign.log[index], words::mission(index + 1));
    let (tally, names) = (entry.tally(), text::Names::of(view).in_mission(&entry.mission));
    let (sign, colour, verdict) = match entry.is_won() {
        true => (icon::SEAL_CHECK, GOOD, text::signed(tally.destroyed + tally.survived)),
        false => (icon::SKULL, DANGER, tr!("sa-campaign-entry-lost")),
    };
    ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
    layout::line(ui, 26.0, |ui| {
        let name = |ui: &mut Ui| (ui.add(Icon { sign, size: 24.0, colour }), ui.add(Text::subheading(&title)));
        layout::ends(ui, name, |ui| ui.add(Text::heading(verdict).colour(colour).rows(1)));
    });
    ui.add(Text::small(sentence_case(&words::decks(entry.common_threats, entry.serious_threats))));
    show_threats(ui, entry, names, index);
    if let Some(Ending::Lost(loss)) = entry.end.ending {
        ui.add(Text::note(names.loss(loss)).colour(SOFT).rows(4));
        return;
    }
    show_damage(ui, entry);
    show_fact(ui, icon::EYE, SHIELD, tr!("sa-campaign-entry-window", points = tally.window));
    let out = entry.end.members().zip(&entry.end.crew).filter(|(_, member)| member.knocked_out);
    let out = Vec::from_iter(out.map(|(member, _)| names.member(member)));
    match out.is_empty() {
        true => show_fact(ui, icon::USERS, GOOD, tr!("sa-campaign-entry-unhurt")),
        false => show_fact(ui, icon::FIRST_AID, DANGER, tr!("sa-campaign-entry-out", who = list(out))),
    }
    let is_followed = campaign.number > index + 1;
    campaign.repairs.get(index).filter(|_| is_followed).into_iter().for_each(|repairs| show_repairs(ui, repairs));
}

/// Each threat's picture over what it scored.
fn show_threats(ui: &mut Ui, entry: &LogEntry, names: text::Names, index: usize) {
    let row = layout::row(ui, LARGEST_THREAT + 26.0);
    let pitch = (row.width() / entry.mission.threats().len().max(1) as f32).min(LARGEST_THREAT + space::SMALL);
    paint::well(ui.painter(), row);
    let left = row.center().x - pitch * entry.mission.threats().len() as f32 / 2.0;
    for (id, threat) in entry.mission.numbered() {
        let cell =
            Rect::from_min_size(egui::pos2(left + pitch * id.index() as f32, row.top()), vec2(pitch, row.height()));
        let (at, width) = (cell.center() - vec2(0.0, 9.0), (pitch - 3.0).min(LARGEST_THREAT));
        let fate = entry.end.threats.get(id.index()).map(|state| state.fate);
        let (message, points, colour) = match fate {
            Some(Fate::Destroyed) => ("sa-campaign-fate-destroyed", threat.card.points.1, GOOD),
            Some(Fate::Survived) => ("sa-campaign-fate-survived", threat.card.points.0, GOLD),
            _ => ("sa-campaign-fate-left", 0, MUTED),
        };
        art::draw(ui.painter(), &format!("space-alert/{}", threat_art(&threat.card)), at, width);
        if fate == Some(Fate::Destroyed) {
            art::draw(ui.painter(), "space-alert/blast", at + Vec2::splat(width * 0.24), width * 0.55);
        }
        let figure = text::signed(points.into());
        paint::text(
            ui.painter(),
            cell.center_bottom() - vec2(0.0, 12.0),
            Align2::CENTER_CENTER,
            &figure,
            theme::bold(13.5),
            colour,
        );
        let label = tr!(message, threat = names.threat(id));
        paint::tooltip(
            &paint::describe(ui, cell, (ui.id(), index, id), &label),
            &label,
            &text::cards::text(&threat.card),
        );
    }
}

fn show_damage(ui: &mut Ui, entry: &LogEntry) {
    let damage = entry.end.ship.damage();
    if Zone::ALL.iter().all(|&zone| damage[zone] == 0) {
        return show_fact(ui, icon::SHIELD_CHECK, GOOD, tr!("sa-campaign-entry-unscathed"));
    }
    let hit = Zone::ALL.iter().filter(|&&zone| damage[zone] > 0);
    let zones = hit.map(|&zone| tr!("sa-score-part", name = text::zone(zone), number = damage[zone]));
    show_fact(ui, icon::FIRE, WARM, tr!("sa-campaign-entry-damage", zones = list(zones)));
}

fn show_repairs(ui: &mut Ui, repairs: &Repairs) {
    let made = Vec::from_iter(repairs.made().map(words::repair));
    let fact = tr!("sa-campaign-entry-repairs", repairs = made.len());
    let row = ui.scope(|ui| show_fact(ui, icon::WRENCH, GOLD, fact.clone())).response;
    if !made.is_empty() {
        paint::tooltip(&row, &fact, &sentence_case(&list(made)));
    }
}

fn show_fact(ui: &mut Ui, sign: &'static str, colour: Color32, fact: String) {
    layout::line(ui, LINE_HEIGHT, |ui| {
        ui.add(Icon { sign, size: 17.0, colour });
        ui.add(Text::note(fact).colour(SOFT).rows(1));
    });
}

fn show_unflown(ui: &mut Ui, view: &View, campaign: &Campaign, number: usize) {
    let (id, is_near) = match () {
        () if view.outcome().is_some() => ("sa-campaign-entry-unflown", false),
        () if number == campaign.number => ("sa-campaign-entry-under-way", true),
        () if number == campaign.number + 1 && view.repairs().is_some() => ("sa-campaign-entry-next", true),
        () => ("sa-campaign-entry-later", false),
    };
    let (rect, title, colour) = (layout::row(ui, HEIGHT), words::mission(number), if is_near { GOLD } else { MUTED });
    art::cover(ui.painter(), BACKDROP, rect, 14, Color32::from_gray(if is_near { 215 } else { 70 }));
    ui.painter().rect_stroke(rect, 14, Stroke::new(1.2, if is_near { GOLD } else { LINE }), StrokeKind::Inside);
    let foot = rect.shrink(1.2).with_min_y(rect.bottom() - 48.0);
    ui.painter().rect_filled(foot, egui::CornerRadius { sw: 13, se: 13, ..Default::default() }, PANEL);
    let margin = vec2(12.0, 0.0);
    paint::text(
        ui.painter(),
        foot.left_center() + margin,
        Align2::LEFT_CENTER,
        &title,
        theme::bold(18.0),
        if is_near { TEXT } else { MUTED },
    );
    Chip::dark(tr!(id), colour).draw(ui.painter(), foot.right_center() - margin, Align2::RIGHT_CENTER);
    paint::describe(ui, rect, (ui.id(), number), &tr!("summary", progress = title, next = tr!(id)));
}
