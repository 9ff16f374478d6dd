//! The list of a mission's zones, and the limits of the one that is chosen.

use egui::{Color32, Ui};
use rangeband_core::same_word;
use rangeband_text::{name_of, tr, try_message, values};
use rangeband_ui::theme::{MUTED, OBJECTIVE};
use rangeband_ui::{Button, layout, space};
use rangeband_xwing::{Faction, Group, Limit, Mission, Pieces, ScenarioFile, Side, TableEdge, Zone, ZoneFor, fields};

use super::{change_mission, forces, library};
use crate::games::xwing::text::{edge_key, name_of_side};
use crate::games::xwing::window::colour;
use crate::table::editor::form::{self, wide};

/// The zones that anything is placed in, each with its place among all of them.
pub fn zones_in_use(file: &ScenarioFile, mission: &Mission) -> Vec<(usize, Zone)> {
    let has_asteroids = file.asteroids.unwrap_or(mission.asteroids) > 0;
    mission.zones().into_iter().enumerate().filter(|(_, zone)| has_asteroids || zone.side.is_some()).collect()
}

fn kind_name(mission: &Mission, id: &str) -> String {
    let objects = mission.objects.iter().map(|it| (&it.id, &it.name));
    let mut kinds = objects.chain(mission.token_ships.iter().map(|it| (&it.id, &it.name)));
    // A shipped mission counts its objects by a number that has their name in the plural.
    let plural = try_message(&format!("xs-number-{id}"), Some(&values!(count = 0))).filter(|_| !mission.id.is_empty());
    plural.unwrap_or_else(|| name_of(kinds.find(|kind| same_word(kind.0, id)).map_or(id, |kind| kind.1)))
}

pub fn zone_name(mission: &Mission, factions: [Faction; 2], zone: &Zone) -> String {
    let side = name_of_side(factions, zone.side.unwrap_or(Side::First));
    let of_pieces = |what: &Pieces| match what {
        Pieces::Squad => tr!("xs-zone-ships", side = &side),
        Pieces::TokenShip(id) | Pieces::Objects(id) => kind_name(mission, id),
    };
    match &zone.holds {
        ZoneFor::Asteroids => tr!("xs-asteroids"),
        ZoneFor::Pieces(what) => of_pieces(what),
        ZoneFor::SecondHalf(what) => tr!("xs-zone-second-half", name = of_pieces(what)),
        ZoneFor::Reinforcements => tr!("xs-zone-reinforcements", side = &side),
    }
}

pub fn zone_colour(zone: &Zone) -> Color32 {
    match (&zone.holds, zone.side) {
        (ZoneFor::Pieces(Pieces::Objects(_) | Pieces::TokenShip(_)) | ZoneFor::SecondHalf(Pieces::Objects(_)), _) => {
            OBJECTIVE
        }
        (_, side) => side.map_or(MUTED, colour),
    }
}

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission, chosen: &mut Option<usize>) -> bool {
    let (zones, factions) = (zones_in_use(file, mission), forces::factions(file, mission));
    let Some((place, zone)) =
        zones.iter().find(|it| Some(it.0) == *chosen).or(zones.iter().find(|it| it.1.side.is_some()))
    else {
        return false;
    };
    *chosen = Some(*place);
    ui.add_space(space::TINY);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let entry = |(other, zone): &(usize, Zone)| {
            (
                *other,
                Button::list_entry(zone_name(mission, factions, zone)).chosen(other == place).height(form::CONTROL),
            )
        };
        *chosen = layout::button_column(ui, zones.iter().map(entry)).or(*chosen);
    });
    let table = file.table;
    let is_changed = change_mission(file, mission, |changed| {
        let form = LimitsForm { mission, factions, table, place: *place, zone };
        ui.push_id(place, |ui| form.show_place(ui, changed) | form.show_distances(ui, changed)).inner
    });
    form::faults(ui, "rules.setup");
    if let (ZoneFor::Reinforcements, Some(side)) = (&zone.holds, zone.side) {
        form::faults(ui, &format!("rules.{}.reinforcements", side.field()));
    }
    is_changed | show_fixing(ui, file, mission, zone)
}

/// The tick that has the file place the zone's pieces, in place of the players.
pub fn show_fixing(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission, zone: &Zone) -> bool {
    if zone.holds == ZoneFor::Reinforcements || file.positions.under_way.is_some() {
        return false;
    }
    let is_fixed = file.is_fixed(zone);
    let tick = Button::tick_box(tr!("xs-fixed"), is_fixed).note("").help(tr!("xs-fixed-help"));
    if !ui.add(wide(tick.enabled(is_fixed || !form::has_faults(ui)))).clicked() {
        return false;
    }
    if is_fixed {
        file.unfix(mission, zone);
    }
    is_fixed || file.fix(library(), zone).is_some()
}

struct LimitsForm<'a> {
    mission: &'a Mission,
    factions: [Faction; 2],
    table: rangeband_xwing::Table,
    place: usize,
    zone: &'a Zone,
}

impl LimitsForm<'_> {
    /// The edges that it lies along, how deep it is, and what it keeps clear of each edge.
    fn show_place(&self, ui: &mut Ui, changed: &mut Mission) -> bool {
        let (mut is_changed, mut far_edges) = (false, Vec::new());
        for (nth, limit) in self.zone.limits.iter().enumerate() {
            let Limit::Within { edges, .. } = limit else { continue };
            far_edges.extend(edges.first().filter(|_| edges.len() == 1).map(|edge| edge.opposite()));
            form::section(ui, &tr!("xs-zone-along"));
            if let Some(chosen) = ui.push_id(nth, |ui| choose_edges(ui, edges)).inner {
                changed.change_zone(self.place, |limits| {
                    if let Limit::Within { edges, .. } = &mut limits[nth] {
                        *edges = chosen;
                    }
                });
                is_changed = true;
            }
            is_changed |= self.show_distance(ui, changed, nth, tr!("xs-zone-depth"));
        }
        form::section(ui, &tr!("xs-zone-margins"));
        for edge in TableEdge::ALL {
            let mut margin = self.mission.margin(&self.zone.limits, edge);
            let row = form::Number::of(&fields::DISTANCE.within(0.0, self.table.across(edge).floor()));
            if (margin > 0.0 || !far_edges.contains(&edge))
                && row.named(tr!("gauge-edge", edge = edge_key(edge))).show(ui, &mut margin)
            {
                changed.set_margin(self.place, edge, margin);
                is_changed = true;
            }
        }
        is_changed
    }

    /// What its pieces keep near to, or away from.
    fn show_distances(&self, ui: &mut Ui, changed: &mut Mission) -> bool {
        let mut is_changed = false;
        if self.zone.limits.iter().any(|limit| matches!(limit, Limit::Apart { .. } | Limit::Near { .. })) {
            form::section(ui, &tr!("xs-zone-distances"));
        }
        for (nth, limit) in self.zone.limits.iter().enumerate() {
            let (id, group) = match limit {
                Limit::Apart { from, .. } => ("xs-zone-apart", from),
                Limit::Near { to, .. } => ("xs-zone-near", to),
                _ => continue,
            };
            let name = match group {
                Group::Ships(side) => tr!("xs-zone-ships", side = name_of_side(self.factions, *side)),
                Group::Objects(id) => kind_name(self.mission, id),
                Group::Asteroids => tr!("xs-asteroids"),
            };
            is_changed |= self.show_distance(ui, changed, nth, tr!(id, name = name));
        }
        let is_centred = self.zone.limits.contains(&Limit::Centred);

        let is_token = matches!(self.zone.holds, ZoneFor::Pieces(Pieces::TokenShip(_)));
        if (is_centred || is_token) && form::tick(ui, "xs-zone-centred", is_centred) {
            changed.change_zone(self.place, |limits| match is_centred {
                true => limits.retain(|limit| *limit != Limit::Centred),
                false => limits.push(Limit::Centred),
            });
            is_changed = true;
        }
        is_changed
    }

    fn show_distance(&self, ui: &mut Ui, changed: &mut Mission, limit: usize, name: String) -> bool {
        let mut distance = self.zone.limits[limit].distance().map_or(0.0, |by| self.mission.amount(by));
        let is_changed =
            distance.is_finite() && form::Number::of(&fields::DISTANCE).named(name).show(ui, &mut distance);
        is_changed.then(|| changed.set_distance(self.table, self.place, limit, distance)).is_some()
    }
}

/// A zone lies along at least one.
fn choose_edges(ui: &mut Ui, edges: &[TableEdge]) -> Option<Vec<TableEdge>> {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(space::TINY);
    let button = |edge| (edge, Button::new(tr!("xs-edge", edge = edge_key(edge))).chosen(edges.contains(&edge)));
    let rows = [[TableEdge::Top, TableEdge::Bottom], [TableEdge::Left, TableEdge::Right]];
    let pressed =
        rows.map(|row| layout::button_row(ui, form::CONTROL, row.map(button))).into_iter().flatten().next()?;
    let kept = edges.iter().copied().filter(|&edge| edge != pressed);
    Some(Vec::from_iter(kept.chain(Some(pressed).filter(|it| !edges.contains(it))))).filter(|edges| !edges.is_empty())
}
