//! A mission's zones on the mat. A zone is moved by its name, and resized by the handles on its sides.

use bevy::prelude::{Local, Query, Res, ResMut};
use egui::{Align2, CursorIcon, Id, Pos2, Response, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Rect};

use rangeband_mat::{Canvas, Footprint, Mat, Token};
use rangeband_text::tr;
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Chip, paint};
use rangeband_xwing::{Limit, Mission, ScenarioFile, Table, TableEdge, XWing, Zone};

use super::zone_form::{zone_colour, zone_name, zones_in_use};
use super::{Page, RulesTab, change_mission, forces, library, mission_of};
use crate::games::xwing::text::edge_key;
use crate::table::editor::handle::{self, Handle};
use crate::table::editor::{Editor, Tab};

/// In millimetres: what a drag goes by, and the least that it leaves of a zone.
const SNAP: f64 = 5.0;
const NARROWEST: f64 = 20.0;

/// What is held, and the file as it was then, so that dragging back leaves no trace in it.
pub struct Grip {
    file: ScenarioFile,
    zone: usize,
    part: Rect,
    /// With none, the whole zone is held.
    side: Option<TableEdge>,
    from: Point,
}

/// The room that the zone's limits on edges leave.
fn parts(mission: &Mission, table: Table, zone: &Zone) -> Vec<Rect> {
    let mut parts = mission.parts_of(&zone.limits, table, || table.width);
    parts.retain(|part| [part.min.x, part.min.y, part.max.x, part.max.y].iter().all(|it| it.is_finite()));
    parts
}

/// `None` on the other tab, and for a file whose table cannot be drawn.
fn shown_mission(editor: &Editor<XWing>, mat: &Mat) -> Option<Mission> {
    let Table { width, depth } = editor.file().table;
    (editor.tab() == Tab::Rules && mat.surface.size == Point::new(width, depth)).then_some(())?;
    mission_of(editor.file())
}

/// It runs before the marks, so that the ships stand on the shading.
pub fn shade_zones(canvas: Res<Canvas>, mat: Res<Mat>, editor: Res<Editor<XWing>>, tab: Res<RulesTab>) {
    let Some(mission) = shown_mission(&editor, &mat) else { return };
    let (painter, file) = (mat.painter(&canvas), editor.file());
    let mut zones = zones_in_use(file, &mission);
    zones.sort_by_key(|&(place, _)| tab.holds(place));
    for (place, zone) in zones {
        let (tint, is_chosen, is_fixed) = (zone_colour(&zone), tab.holds(place), file.is_fixed(&zone));
        for area in parts(&mission, file.table, &zone).into_iter().map(|part| mat.area(part)) {
            painter.rect_filled(
                area,
                0,
                tint.gamma_multiply(if is_chosen {
                    0.22
                } else if is_fixed {
                    0.0
                } else {
                    0.1
                }),
            );
            if is_fixed && !is_chosen {
                paint::dashed_outline(&painter, &paint::corners(area), Stroke::new(1.0, tint.gamma_multiply(0.6)));
            } else {
                painter.rect_stroke(area, 0, if is_chosen { (2.0, GOLD) } else { (1.2, tint) }, StrokeKind::Inside);
            }
            if zone.limits.contains(&Limit::Centred) {
                let ends =
                    [0.0, file.table.depth].map(|y| area.clamp(mat.screen(Point::new(file.table.width / 2.0, y))));
                paint::dashed(&painter, &ends, Stroke::new(2.0, tint));
            }
        }
    }
}

impl RulesTab {
    fn holds(&self, zone: usize) -> bool {
        self.page == Page::Zones && self.zone == Some(zone)
    }
}

pub fn drag_zones(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut editor: ResMut<Editor<XWing>>,
    mut tab: ResMut<RulesTab>,
    pieces: Query<(&Token, &Footprint)>,
    mut grip: Local<Option<Grip>>,
) {
    let Some(mission) = shown_mission(&editor, &mat) else { return };
    let (ui, file) = (canvas.ui("zones"), editor.file());
    let on_screen =
        |(token, footprint): (&Token, &Footprint)| egui::Rect::from_points(&mat.line(footprint.at(token.rest())));
    let mut taken = Vec::from_iter(pieces.iter().map(on_screen));
    let (mut grips, factions) = (Vec::new(), forces::factions(file, &mission));
    let mut zones = zones_in_use(file, &mission);
    zones.sort_by_key(|&(place, _)| !tab.holds(place));
    for (place, zone) in zones {
        let (parts, name) = (parts(&mission, file.table, &zone), zone_name(&mission, factions, &zone));
        for (nth, &part) in parts.iter().enumerate().filter(|_| tab.holds(place)) {
            // The strips along several edges have only their depth to drag.
            let is_free = |&edge: &TableEdge| {
                parts.len() == 1 || mission.depth_limit(file.table, &zone.limits, part, edge).is_some()
            };
            for edge in TableEdge::ALL.into_iter().filter(is_free) {
                let response = show_handle(&ui, &mat, Id::new(("zone-side", nth, edge as u8)), part, edge);
                taken.push(response.rect);
                grips.push((response, place, part, Some(edge)));
            }
        }
        let Some(&part) = parts.iter().find(|&&part| mat.area(part).intersects(mat.clear)) else { continue };
        let chip = if tab.holds(place) { Chip::bright(&name, GOLD) } else { Chip::dark(&name, zone_colour(&zone)) };
        let chip = if parts.len() == 1 { chip.icon(icon::ARROWS_OUT_CARDINAL) } else { chip };
        let response = show_name(&ui, &mut taken, mat.area(part).intersect(mat.clear), &chip, (place, &name));
        if response.clicked() || response.drag_started() {
            (tab.page, tab.zone) = (Page::Zones, Some(place));
            canvas.animate();
        }
        grips.extend((parts.len() == 1).then(|| (response.on_hover_cursor(CursorIcon::Move), place, part, None)));
    }
    let (pressed_at, pointer) = canvas.ctx.input(|input| (input.pointer.press_origin(), input.pointer.interact_pos()));
    let grasped = grips.into_iter().find(|it| it.0.drag_started_by(egui::PointerButton::Primary));
    if let Some(((_, zone, part, side), at)) = grasped.zip(pressed_at) {
        *grip = Some(Grip { file: file.clone(), zone, part, side, from: mat.table(at) });
    }
    if let Some((grip, pointer)) = grip.as_ref().zip(pointer) {
        let revision = editor.revision();
        editor.change(|file| *file = grip.dragged_to(mat.table(pointer)));
        if editor.revision() != revision {
            canvas.animate();
        }
    }
    grip.take_if(|_| !canvas.ctx.input(|input| input.pointer.primary_down()));
}

fn show_handle(ui: &Ui, mat: &Mat, id: Id, part: Rect, edge: TableEdge) -> Response {
    let (way, half) = (edge.outwards(), (part.max - part.min) * 0.5);
    let at = part.centre() + Point::new(way.x * half.x, way.y * half.y);
    let handle = Handle::new(ui, mat, id, (at, way), &tr!("xs-zone-handle", edge = edge_key(edge)));
    handle.draw(ui, mat.screen(at));
    handle.response
}

/// In the first corner of its zone that is free.
fn show_name(
    ui: &Ui,
    taken: &mut Vec<egui::Rect>,
    area: egui::Rect,
    chip: &Chip,
    (place, name): (usize, &str),
) -> Response {
    let size = chip.size(ui.painter());
    let inside = area.shrink2((size / 2.0 + Vec2::splat(8.0)).min(area.size() / 2.0));
    let rows =
        [0.0, 1.0, 0.5].into_iter().flat_map(|y| [0.0, 1.0, 0.25, 0.75, 0.5].map(|x| inside.lerp_inside(vec2(x, y))));
    let spots = Vec::from_iter(rows.map(|spot: Pos2| egui::Rect::from_center_size(spot, size)));
    let rect = spots.iter().copied().find(|&spot| taken.iter().all(|it| !it.intersects(spot))).unwrap_or(spots[0]);
    taken.push(rect.expand(2.0));
    chip.draw(ui.painter(), rect.center(), Align2::CENTER_CENTER);
    handle::grip(ui, rect, Id::new(("zone-name", place)), &tr!("xs-zone-of", name = name))
}

impl Grip {
    fn dragged_to(&self, to: Point) -> ScenarioFile {
        let (mut file, table) = (self.file.clone(), self.file.table);
        let Some(mission) = file.mission_in_force(library()) else { return file };
        let (way, part) = (to - self.from, self.part);
        let inwards = |edge: TableEdge| {
            let [own, other] = [edge, edge.opposite()].map(|edge| table.margin_of(part, edge));
            let most = if self.side.is_some() { table.across(edge) - own - other - NARROWEST } else { other };
            ((-way.dot(edge.outwards()) / SNAP).round() * SNAP).min(most.max(0.0)).max(-own)
        };
        change_mission(&mut file, &mission, |mission| {
            for edge in TableEdge::ALL.into_iter().filter(|&edge| self.side.is_none_or(|side| side == edge)) {
                mission.move_side(table, self.zone, (part, edge), inwards(edge));
            }
            true
        });
        file
    }
}
