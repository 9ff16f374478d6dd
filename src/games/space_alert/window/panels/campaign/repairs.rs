//! The repairs: whose turn it is, and every part of the ship that a tile can damage.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{
    Element, Lane, MemberId, REPAIRS_A_ZONE, Repair, RepairRefusal, Repairs, Ship, Tile, View, Zone,
};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, LINE, MUTED, OBJECTIVE, RAISED, TEXT, WARM, WELL, mix};
use rangeband_ui::{Card, Panel, Text, art, clickable, layout, paint, space};

use crate::games::space_alert::text::{self, campaign as words};
use crate::games::space_alert::window::{crew_colour, lane_colour};

const MEMBER: f32 = 40.0;
const PART: f32 = 32.0;
const BETWEEN_PARTS: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Sound,
    Damaged,
    RepairedBy(MemberId),
}

/// The repairs as one frame shows them.
struct Board<'a> {
    view: &'a View,
    repairs: &'a Repairs,
    can_act: bool,
    chosen: Option<Repair>,
}

/// Gives the repair that was chosen.
pub fn show(ui: &mut Ui, view: &View, can_act: bool) -> Option<Repair> {
    let mut board = Board { view, repairs: view.repairs()?, can_act, chosen: None };
    Panel::raised().margin(12.0).titled(ui, &tr!("sa-campaign-repairs"), &tr!("sa-campaign-repairs-note"), |ui| {
        let crew = board.repairs.knocked_out.len();
        layout::columns(ui, crew, space::SMALL, |index, ui| board.show_member(ui, MemberId(index as u8)));
        layout::columns(ui, Zone::ALL.len() + 1, space::SMALL, |index, ui| {
            Panel::well().margin(space::SMALL).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = BETWEEN_PARTS;
                ui.set_min_height(18.0 + (PART + BETWEEN_PARTS) * Tile::ALL.len() as f32);
                match Zone::ALL.get(index) {
                    Some(&zone) => board.show_zone(ui, zone),
                    None => board.show_squads(ui),
                }
            });
        });
    });
    board.chosen
}

impl Board<'_> {
    fn show_member(&self, ui: &mut Ui, member: MemberId) {
        let (is_due, is_out) = (self.repairs.next() == Some(member), self.repairs.knocked_out[member.index()]);
        let (task, ink) = match self.repairs.done.iter().find(|turn| turn.0 == member).map(|turn| turn.1) {
            Some(Some(Repair::Tile(zone, tile))) => (words::part(tile, zone), GOOD),
            Some(Some(Repair::Squad)) => (tr!("sa-campaign-squad"), GOOD),
            Some(None) => (tr!("sa-campaign-member-passed"), MUTED),
            None if is_out => (tr!("sa-campaign-member-recovers"), DANGER),
            None if is_due => (tr!("sa-campaign-member-due"), GOLD),
            None if self.repairs.next().is_some() => (tr!("sa-campaign-member-waits"), MUTED),
            None => (tr!("sa-campaign-member-rests"), MUTED),
        };
        let colour = crew_colour(self.view, member);
        Card::default().tint(colour).chosen(is_due).margin(space::TINY).show(ui, |ui, _| {
            layout::line(ui, MEMBER, |ui| {
                let pawn = ui.allocate_space(vec2(30.0, MEMBER)).1;
                let tint = if is_out { mix(colour, WELL, 0.55) } else { colour };
                art::draw_turned(ui.painter(), "space-alert/pawn", pawn.center(), MEMBER, 0.0, tint);
                let name = Text::strong(text::Names::of(self.view).member(member)).colour(colour);
                layout::stack(ui, [name, Text::small(task).colour(ink)]);
            });
        });
    }

    fn show_zone(&mut self, ui: &mut Ui, zone: Zone) {
        let name = tr!("sa-lane", lane = Lane::from(zone).word());
        let note = match self.repairs.before.tiles[zone].is_empty() {
            true => String::new(),
            false => tr!("sa-campaign-zone-repairs", made = self.repairs.made_in(zone), most = REPAIRS_A_ZONE),
        };
        layout::heading(ui, Text::strong(name).colour(lane_colour(zone)), Text::small(note));
        for &tile in Tile::ALL {
            let repair = Repair::Tile(zone, tile);
            let damaged = self.repairs.before.tiles[zone].has(tile).then_some(Condition::Damaged);
            let condition = self.repairers(repair).next().or(damaged).unwrap_or(Condition::Sound);
            self.show_part(ui, repair, condition);
        }
    }

    fn show_squads(&mut self, ui: &mut Ui) {
        layout::heading(ui, Text::strong(tr!("sa-campaign-squads")).colour(OBJECTIVE), Text::small(""));
        let disabled = std::iter::repeat_n(Condition::Damaged, self.repairs.left().disabled_squads.into());
        let squads = self.repairers(Repair::Squad).chain(disabled).chain(std::iter::repeat(Condition::Sound));
        for condition in Vec::from_iter(squads.take(Ship::LOCKERS.len())) {
            self.show_part(ui, Repair::Squad, condition);
        }
        ui.add_space(space::TINY);
        ui.add(Text::note(tr!("sa-campaign-mends-itself")).rows(7));
    }

    fn repairers(&self, repair: Repair) -> impl Iterator<Item = Condition> {
        let turns = self.repairs.done.iter().filter(move |turn| turn.1 == Some(repair));
        turns.map(|turn| Condition::RepairedBy(turn.0))
    }

    fn show_part(&mut self, ui: &mut Ui, repair: Repair, condition: Condition) {
        let (rect, what) = (layout::row(ui, PART), words::repair(repair));
        let is_over = self.repairs.next().is_none();
        let refusal = self.repairs.allows(Some(repair)).err().or(is_over.then_some(RepairRefusal::AllDone));
        let is_open = condition == Condition::Damaged && refusal.is_none() && self.can_act;
        let label = match condition {
            Condition::Sound => tr!("sa-campaign-part-sound", what = sentence_case(&what)),
            Condition::Damaged => tr!("sa-campaign-repair-it", what = what),
            Condition::RepairedBy(member) => {
                tr!("sa-campaign-part-repaired", what = what, who = text::Names::of(self.view).member(member))
            }
        };
        let response = match condition {
            Condition::Damaged => clickable(ui, rect, &label, is_open),
            _ => paint::describe(ui, rect, (ui.id(), rect.top() as i32, &label), &label),
        };
        draw_part(ui, rect, repair, condition, (is_open, response.hovered()));
        if response.hovered() && condition != Condition::Sound {
            let barred =
                refusal.filter(|_| condition == Condition::Damaged).map(|it| words::explain(self.view, it).text);
            let effect = (condition == Condition::Damaged).then(|| words::if_unrepaired(repair));
            paint::tooltip(&response, &label, &Vec::from_iter(effect.into_iter().chain(barred)).join("\n"));
        }
        if is_open && response.clicked() {
            self.chosen = Some(repair);
        }
    }
}

fn draw_part(ui: &Ui, rect: Rect, repair: Repair, condition: Condition, (is_open, is_hovered): (bool, bool)) {
    let (painter, is_damaged) = (ui.painter(), condition == Condition::Damaged);
    let (tint, sign, ink) = match condition {
        Condition::Sound => (None, "", MUTED),
        Condition::Damaged if is_open => (Some(if is_hovered { GOLD } else { WARM }), icon::WRENCH, TEXT),
        Condition::Damaged => (Some(DANGER), icon::WARNING, TEXT),
        Condition::RepairedBy(_) => (Some(GOOD), icon::CHECK, TEXT),
    };
    if let Some(tint) = tint {
        let rim = Stroke::new(if is_open { 1.5 } else { 1.0 }, mix(LINE, tint, if is_open { 0.9 } else { 0.45 }));
        paint::surface(painter, rect, 8.0, [mix(RAISED, tint, 0.16), mix(WELL, tint, 0.1)], rim);
        paint::icon(painter, rect.right_center() - vec2(16.0, 0.0), sign, 17.0, tint);
    }
    let (at, faint) = (rect.left_center() + vec2(17.0, 0.0), if is_damaged { 1.0 } else { 0.22 });
    let name = match repair {
        Repair::Tile(zone, tile) => {
            let picture = format!("space-alert/damage-{}", tile.word());
            art::draw_turned(painter, &picture, at, 23.0, 0.0, Color32::WHITE.gamma_multiply(faint));
            words::part(tile, zone)
        }
        Repair::Squad => {
            let colour = if is_damaged { DANGER } else { OBJECTIVE };
            art::draw_turned(painter, "space-alert/action-battlebots", at, 22.0, 0.0, colour);
            tr!("sa-campaign-squad")
        }
    };
    let font = if condition == Condition::Sound { theme::regular(13.5) } else { theme::medium(14.0) };
    let name = paint::line(painter, &name, font, ink, rect.width() - 64.0);
    paint::put(painter, at + vec2(19.0, 0.0), Align2::LEFT_CENTER, name);
}
