//! X-Wing's panels round a real game, with no window and no mat, to click on.

use bevy::prelude::{App, Startup, Update};
use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use rangeband_core::{Document, Game, Record, Viewer};
use rangeband_host::Host;
use rangeband_mat::{Canvas, Mat, MatInput, Tools};
use rangeband_xwing::{Bearing, Command, Decision, Manoeuvre, View, XWing};

use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;
use crate::playable::Playable;
use crate::screens::tests::harness;
use crate::table::panels::TableLayout;
use crate::table::panels::dice_tray::DiceTray;
use crate::table::panels::toast::Toast;
use crate::table::{Coach, GameUi, Hint};

pub type Panels = Harness<'static, App>;

pub fn scenario(fields: &str) -> Record<XWing> {
    let text = format!(r#"(game: "xwing", name: "Test", {fields})"#);
    XWing::start(&Document::parse("test.ron", &text).unwrap(), 1).unwrap()
}

/// A dogfight on a bare table. Each ship is its pilot and upgrades, and where it starts.
pub fn dogfight(rebels: &[(&str, &str)], imperials: &[(&str, &str)]) -> Record<XWing> {
    let squad = |ships: &[(&str, &str)]| {
        let ship = |cards: &str| {
            let cards = Vec::from_iter(cards.split(' '));
            format!("(pilot: {:?}, upgrades: {:?}),", cards[0], &cards[1..])
        };
        format!("Squad((ships: [{}]))", String::from_iter(ships.iter().map(|it| ship(it.0))))
    };
    let starts = |ships: &[(&str, &str)]| String::from_iter(ships.iter().map(|it| format!("({}),", it.1)));
    scenario(&format!(
        "initiative: Rebel, dogfight: (points: 300), asteroids: 0, rebel: {}, imperial: {}, positions: (rebel: [{}], imperial: [{}])",
        squad(rebels),
        squad(imperials),
        starts(rebels),
        starts(imperials)
    ))
}

/// Plays on, with every ship flying a straight 2 and doing nothing that it need not.
pub fn until(mut record: Record<XWing>, is_wanted: impl Fn(&Decision) -> bool) -> Record<XWing> {
    loop {
        let seat = record.game().due().first().expect("the decision comes before the game ends");
        let commands = match record.game().decision(seat).unwrap() {
            decision if is_wanted(&decision) => return record,
            Decision::Plan { dials } => {
                let manoeuvre = Manoeuvre::new(Bearing::Straight, 2);
                let set = dials.iter().map(|dial| Command::SetDial { ship: dial.ship, manoeuvre });
                set.chain([Command::LockDials]).collect()
            }
            decision => vec![record.game().view(Viewer::Seat(seat)).suggestion(&decision)],
        };
        commands.into_iter().for_each(|command| _ = record.play(seat, command).unwrap());
    }
}

pub fn at_a_real_table(mut record: Record<XWing>) -> Record<XWing> {
    record.notes.real_table = true;
    record
}

pub fn panels(record: Record<XWing>) -> Panels {
    let (mut app, mut host, systems) = (App::new(), Host::new(record), XWing::systems());
    host.open_curtain();
    let table = Table::new(host);
    app.insert_resource(Mat::new(XWing::surface(table.view()))).insert_resource(table);
    app.init_resource::<Hint<XWing>>().init_resource::<Coach<XWing>>();
    app.init_resource::<MatInput>().init_resource::<Tools>().init_resource::<Toast>().init_resource::<DiceTray>();
    app.add_systems(Startup, systems.on_start.unwrap()).add_systems(Update, systems.panels);
    let mut panels = harness(app, |ui, app| {
        app.insert_resource(Canvas { ctx: ui.ctx().clone() }).insert_resource(TableLayout::new(ui.ctx(), XWing::FRAME));
        app.update();
        app.world_mut().resource_mut::<TableLayout>().write_prompt();
        let mut table = app.world_mut().resource_mut::<Table>();
        if table.is_playing_back() {
            table.look_back(0);
        }
    });
    panels.run();
    panels
}

pub fn view(panels: &Panels) -> &View {
    panels.state().world().resource::<Table>().view()
}

pub fn preview(panels: &Panels) -> &Preview {
    panels.state().world().resource()
}

/// The labels of the buttons that start with these words.
pub fn buttons(panels: &Panels, start: &str) -> Vec<String> {
    let labels = panels.query_all_by_role(Role::Button).filter_map(|button| button.accesskit_node().label());
    labels.filter(|label| label.starts_with(start)).collect()
}

#[track_caller]
pub fn point_at(panels: &mut Panels, start: &str) {
    let label = buttons(panels, start).pop().unwrap_or_else(|| panic!("no {start} in {:?}", buttons(panels, "")));
    panels.get_by_role_and_label(Role::Button, &label).hover();
    panels.run();
}

#[track_caller]
pub fn choose(panels: &mut Panels, start: &str) {
    let label = buttons(panels, start).into_iter().min_by_key(String::len);
    let label = label.unwrap_or_else(|| panic!("no {start} in {:?}", buttons(panels, "")));
    crate::screens::tests::click(panels, &label);
}

/// Takes the pointer off every panel.
pub fn look_away(panels: &mut Panels) {
    panels.hover_at(egui::pos2(800.0, 200.0));
    panels.run();
}
