//! The panels with no window, over a real table.

use egui::Ui;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use rangeband_core::{Game, Record, Seat, Viewer};
use rangeband_free_table::{CardState, Command, Die, Face, FreeTable, Ground, Layout, MatSurface, PieceId, Pool, View};
use rangeband_geometry::Pose;
use rangeband_host::Witnessed;
use rangeband_text::{Language, in_language, plain};
use rangeband_ui::layout;

use super::card::Subject;
use super::force_list::ForceList;
use super::tray::{self, Tray};
use super::{dice, placing, roster, selection, tools};
use crate::games::free_table::export::{add_lender, lenders};
use crate::games::free_table::forces::{Force, bring};
use crate::games::free_table::window::choices::Choices;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::pieces::Shows;
use crate::games::free_table::window::scene::riders;
use crate::games::free_table::window::scene::templates::TemplateTools;
use crate::narration::NarratedView;
use crate::screens::tests::{can_press, click, harness, shows};

const LUKE: PieceId = PieceId(0);
const COLUMN: f32 = 300.0;

pub fn lend_all() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        add_lender::<rangeband_xwing::XWing>();
        add_lender::<rangeband_space_alert::SpaceAlert>();
        add_lender::<rangeband_prisoners::Prisoners>();
    });
}

fn forces(game: &str) -> Vec<Force> {
    lend_all();
    lenders().filter(|lender| lender.game == game).flat_map(|lender| (lender.forces)()).collect()
}

struct Desk {
    record: Record<FreeTable>,
    selected: Vec<PieceId>,
    choices: Choices,
    looks: Looks,
    tools: TemplateTools,
    tray: Tray,
    loading: Option<ForceList>,
}

impl Desk {
    /// A table with the shipped force that starts with this piece, which is selected.
    fn with(game: &str, first: &str) -> Self {
        let mut musters = forces(game).into_iter().filter_map(|force| force.musters.ok());
        let [muster, _] = musters.rfind(|[it, _]| it.pieces[0].name == first).unwrap();
        let mut record = Record::<FreeTable>::new(Layout::default(), 1).unwrap();
        record.play(Seat(0), bring(&record.game().view(Viewer::Public), "Force", muster)).unwrap();
        let tray = Tray::filled(&record.game().view(Viewer::Public));
        let (choices, looks, tools) = (Choices::new(tray.dice()), Looks::default(), TemplateTools::default());
        Self { record, selected: vec![LUKE], choices, looks, tools, tray, loading: None }
    }

    fn view(&self) -> View {
        self.record.game().view(Viewer::Public)
    }

    fn play(&mut self, command: Command) {
        self.record.play(Seat(0), command).unwrap();
    }

    fn log(&self) -> String {
        let told = NarratedView::of(Witnessed::of(self.record.history(), Viewer::Public, usize::MAX));
        told.log.entries.iter().map(|entry| plain(&entry.text) + "\n").collect()
    }

    /// Every panel, side by side, each wired as its system wires it.
    fn show(&mut self, ui: &mut Ui) {
        let view = self.view();
        let group = Vec::from_iter(
            self.selected.iter().filter_map(|&id| Some(Shows { id, piece: view.pieces.get(id)?.clone() })),
        );
        self.choices.follow(&group, self.record.history().steps().len() as u64);
        let (subject, mut asked) = (Subject { view: &view, group: &group, tools: &self.tools }, Vec::new());
        ui.horizontal_top(|ui| {
            asked.extend(layout::column(ui, COLUMN, |ui| subject.show(ui, &mut self.looks, &mut self.choices)));
            asked.extend(tools::ask_name(ui.ctx(), &group, &mut self.choices.selection));
            self.choices.plan(&view, &self.tools, &group);
            match layout::column(ui, COLUMN, |ui| roster::show(ui, &view, &self.selected, &mut self.looks)) {
                Some(roster::Answer::Select(id)) => self.selected = vec![id],
                Some(roster::Answer::Deck(deck, change)) => asked.push(Command::Deck(deck, change)),
                None => {}
            }
            layout::column(ui, COLUMN, |ui| {
                let (gold, command) = selection::next_step(&subject, &self.choices);
                asked.extend(ui.add(gold).clicked().then_some(command));
                asked.extend(dice::show(ui, &view.last_roll, &mut self.choices));
            });
            if layout::column(ui, COLUMN, |ui| self.tray.show(ui, view.mat.ground, &mut self.looks))
                == Some(tray::Answer::Load)
            {
                self.loading = Some(ForceList::new("Forces".into(), forces("xwing"), &view));
            }
        });
        if let Some(chosen) = self.loading.as_mut().and_then(|list| list.ask(ui.ctx())) {
            self.loading = None;
            asked.extend(chosen.map(|(name, muster)| bring(&view, &name, muster)));
        }
        asked.into_iter().for_each(|command| self.play(command));
    }
}

fn desk(game: &str, first: &str) -> Harness<'static, Desk> {
    harness(Desk::with(game, first), |ui, desk| desk.show(ui))
}

fn luke() -> Harness<'static, Desk> {
    desk("xwing", "Luke Skywalker")
}

fn labels(desk: &Harness<'_, Desk>) -> Vec<String> {
    let nodes = desk.root().children_recursive().map(|node| node.accesskit_node());
    nodes.filter_map(|node| node.label().or(node.value())).collect()
}

#[test]
fn every_shipped_force_is_taken_for_either_side_in_every_language_and_covers_no_other() {
    for (language, game) in Language::ALL.into_iter().flat_map(|it| [(it, "xwing"), (it, "prisoners")]) {
        let forces = in_language(language, || forces(game));
        assert!(forces.len() > 1, "{game}");
        for (force, musters) in forces.iter().filter_map(|force| Some((force, force.musters.as_ref().ok()?))) {
            let mut record =
                Record::<FreeTable>::new(Layout { mat: MatSurface::usual(Ground::Earth), ..Layout::default() }, 0)
                    .unwrap();
            for muster in [&musters[0], &musters[1], &musters[0]] {
                record.play(Seat(0), bring(&record.game().view(Viewer::Public), &force.name, muster.clone())).unwrap();
            }
            let view = record.game().view(Viewer::Public);
            for (id, piece) in view.pieces.iter() {
                assert!(view.pieces.iter().all(|(other, it)| other == id || !it.overlaps(piece)), "{}", force.name);
                assert!(piece.stands_for.as_ref().is_some_and(|it| it.game == game && it.side.is_some()));
            }
            assert_eq!(view.decks.len(), if game == "xwing" { 2 } else { 0 });
        }
    }
}

#[test]
fn a_second_squad_is_loaded_for_the_other_side_and_picked_from_the_roster() {
    let desk = &mut luke();
    ["Load a squad", "Bomber Escort", "Select Howlrunner (5)"].into_iter().for_each(|label| click(desk, label));
    let (view, id) = (desk.state().view(), desk.state().selected[0]);
    let piece = view.pieces.get(id).unwrap();
    assert_eq!((piece.pose.heading, piece.stands_for.as_ref().unwrap().side), (180.0, Some(1)));
    assert!(shows(desk, "Ability:") && shows(desk, "Hull 3/3"));
}

#[test]
fn a_dial_shows_nowhere_until_it_is_peeked_at_or_revealed_and_is_then_flown() {
    let [mut left, right] = ["Left bank 2", "Right turn 3"].map(|manoeuvre| {
        let mut desk = luke();
        click(&mut desk, manoeuvre);
        desk
    });
    assert_eq!((labels(&left), left.state().log()), (labels(&right), right.state().log()));
    let desk = &mut left;
    assert!(shows(desk, "Dial set face down") && desk.state().choices.selection.shown.is_none());

    click(desk, "Peek");
    assert!(shows(desk, "Still face down: left bank 2") && !desk.state().log().contains("bank"));
    click(desk, "Shields: one fewer");
    assert!(!shows(desk, "bank"), "the next thing that is done ends a peek");

    ["Reveal the dial", "Fly left bank 2"].into_iter().for_each(|label| click(desk, label));
    let flown = desk.state().view().pieces.get(LUKE).unwrap().clone();
    assert_eq!((flown.pose.heading, &flown.sheet.dial), (315.0, &None));
    assert!(desk.state().log().contains("revealed its dial: left bank 2."));
}

#[test]
fn a_template_bumps_only_while_the_switch_is_on() {
    let desk = &mut luke();
    desk.state_mut()
        .play(Command::Move(vec![(LUKE, Pose::new(100.0, 300.0, 0.0)), (PieceId(1), Pose::new(100.0, 430.0, 0.0))]));
    let end = |desk: &Harness<'_, Desk>| desk.state().choices.selection.ready.as_ref().unwrap().flights[0].to.y.round();
    ["Templates", "Straight 2"].into_iter().for_each(|label| click(desk, label));
    assert_eq!(end(desk), 390.0);
    click(desk, "Bump");
    assert_eq!(end(desk), 420.0);
}

#[test]
fn counters_count_and_cards_are_read_flipped_and_discarded_and_stay_in_view() {
    let desk = &mut luke();
    ["Shields: one fewer", "Add a counter", "Add it", "Charges: one more"]
        .into_iter()
        .for_each(|label| click(desk, label));
    assert!(shows(desk, "Shields 1/2") && shows(desk, "Charges 2"));
    assert!(!shows(desk, "green"));
    desk.get_by_role_and_label(egui::accesskit::Role::Button, "R2-D2").click();
    desk.run();
    assert!(shows(desk, "green"));
    ["Flip R2-D2", "Discard Determination"].into_iter().for_each(|label| click(desk, label));
    assert!(shows(desk, "R2-D2 · flipped") && shows(desk, "Determination · discarded"));
    ["Flip R2-D2", "Take back Determination"].into_iter().for_each(|label| click(desk, label));
    assert!(
        desk.state().view().pieces.get(LUKE).unwrap().sheet.cards.iter().all(|card| card.state == CardState::Ready)
    );
}

#[test]
fn a_damage_card_is_named_only_once_it_is_turned_up() {
    let desk = &mut luke();
    click(desk, "Deal face down");
    let deck = desk.state().view().decks[0].clone();
    let name = &deck.card(deck.dealt[0].card).unwrap().name;
    assert!(
        shows(desk, "Hull 2/3")
            && shows(desk, "32 in the deck")
            && !shows(desk, name)
            && !desk.state().log().contains(name)
    );
    click(desk, "Turn over a face-down card");
    assert!(shows(desk, name) && desk.state().log().contains(name));
    click(desk, &format!("Discard {name}"));
    assert!(shows(desk, "Hull 3/3") && shows(desk, "32 in the deck · 1 discarded"));
    click(desk, "Shuffle the discards back: Damage deck of 2012 (orange)");
    assert!(shows(desk, "33 in the deck · 0 discarded"));
}

#[test]
fn a_token_is_given_by_a_click_or_a_drop_and_is_dragged_away_or_spent() {
    let desk = &mut luke();
    let tokens = lenders().filter_map(|game| (game.tray)()).flat_map(|game| game.sections).flat_map(|it| it.pieces);
    let focus = tokens.into_iter().find(|piece| piece.name == "Focus").unwrap();
    let table = desk.state_mut();
    let (view, figure) = (table.view(), table.view().pieces.get(LUKE).unwrap().clone());
    let token = view.pieces.free_ids().next().unwrap();
    table.play(Command::Add(vec![placing::taken(&view, focus, &[LUKE], figure.pose.centre())]));
    assert_eq!(table.view().riders(LUKE).count(), 1);
    table.play(riders::put(&table.view(), vec![(token, Pose::new(400.0, 400.0, 0.0))]));
    assert_eq!(table.view().riders(LUKE).count(), 0);
    table.play(riders::put(&table.view(), vec![(token, figure.pose)]));
    assert!(table.view().riders(LUKE).next().is_some_and(|(_, token)| !token.overlaps(&figure)));
    desk.run();
    click(desk, "Spend: Focus");
    assert!(desk.state().view().pieces.get(token).is_none());
}

#[test]
fn a_company_opens_the_tray_at_its_game_with_six_sided_dice_which_are_added_to_turned_and_rerolled() {
    let desk = &mut desk("prisoners", "Lantern Captain");
    assert!(can_press(desk, "Load a company") && !can_press(desk, "Reroll all") && !can_press(desk, "Deal face up"));
    ["Roll 3 dice", "Roll one more six-sided die"].into_iter().for_each(|label| click(desk, label));
    assert_eq!(Pool::of(&desk.state().view().last_roll), Pool([0, 0, 4]));
    let mut with_picked = |picked: &[u8], label| {
        desk.state_mut().choices.picked = picked.into();
        desk.run();
        click(desk, label);
        desk.state().view().last_roll
    };
    assert_eq!(with_picked(&[0, 1], "Turn to: 6")[..2], [(Die::Six, Face::Pips(6)); 2]);
    assert_eq!(with_picked(&[2, 3], "Reroll 2")[..2], [(Die::Six, Face::Pips(6)); 2]);
    assert_eq!(desk.state().record.history().steps().last().unwrap().chance.len(), 2);
}
