//! The short questions: initiative, which ship, whether and how to use a card, and which edge to take.

use bevy::prelude::ResMut;
use egui::Ui;
use rangeband_text::{Tone, sentence_case, tr, values};
use rangeband_ui::Button;
use rangeband_xwing::{
    About, CardRef, CardUse, Choice, Command, Decision, Dial, DialOption, Effect, Forecast, Piece, ShipId, ShipSet,
    Side, Token, View, Weapon,
};

use super::buttons::{self, ship_button};
use super::dial_ghost::{outline_dial, preview_manoeuvre, preview_turn};
use super::gold::Gold;
use super::{DialFace, PanelContext, PanelText, PerDecision, bearing_art};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::card::look_of;
use crate::games::xwing::window::scene::drops::DropPreview;
use crate::games::xwing::window::{number, pictures, tone};

const LONGEST_COLUMN: usize = 3;
/// In letters. A longer label on the gold button would squeeze the question.
const LONGEST_GOLD: usize = 40;

struct Question {
    ask: PanelText,
    choices: Vec<Command>,

    may_pass: bool,
}

/// `usual` is what the gold button does.
fn question(view: &View, decision: &Decision, usual: &Command) -> Option<Question> {
    let ask = |title, text, ship| PanelText { title, text, ship, ..PanelText::default() };
    let picks = |ships: ShipSet| ships.iter().map(Command::Pick).collect();

    let (ask, choices, may_pass) = match *decision {
        Decision::Initiative => {
            let others = Side::BOTH.map(Command::GiveInitiative).into_iter().filter(|it| it != usual);
            (ask(tr!("xw-step-initiative"), tr!("xw-initiative-help"), None), others.collect(), false)
        }
        Decision::Order { ships, card: None } => {
            (ask(tr!("xw-order-title"), String::new(), ship_of(usual)), picks(ships), false)
        }
        Decision::Order { ships, card: Some(card) } => {
            (ask(text::card_name(view, card), text::card_text(view, card), None), picks(ships), false)
        }
        Decision::PassRole { marker, holder, ships, optional } => {
            let lost = view
                .mission
                .markers_with(marker)
                .filter_map(|it| Some(u32::from(view[holder?].markers[it.index()])))
                .sum::<u32>();
            let text = match holder {
                Some(_) => text::about_marker(view, "xw-role-pass-help", marker, values!(count = lost)),
                None if optional => tr!("xw-role-lost-help"),
                None => text::marker_help(view, marker),
            };
            (ask(text::marker_name(&view.mission, marker), text, holder), picks(ships), optional)
        }
        Decision::UseCard { card, ships, optional, .. } => {
            let turned_up = view.turned_up.iter().filter_map(|&id| {
                let (name, text) = (text::damage_name(view, id), text::damage_text(view.damage_card(id)?));
                Some(tr!("xw-detail", name = Tone::Danger.on(name), text = text))
            });
            let conditions = text::conditions_assigned(view, card);
            let text = Vec::from_iter([text::effect_text(view, card)].into_iter().chain(conditions).chain(turned_up))
                .join("\n");
            let choices =
                if ships.is_empty() && *usual == Command::Pass { vec![Command::UseCard] } else { picks(ships) };
            (ask(tr!("xw-card-title"), text, Some(card.ship)), choices, optional)
        }
        Decision::Choose { about: About::Drop(..) | About::Obstacle(_) | About::Slide(..), .. } => return None,
        Decision::Choose { card, about, ref options, optional } => {
            let (title, text) = match (about, card) {
                (About::Edge, _) => ("xw-edge-title", tr!("xw-edge-help")),
                (About::Order, _) => ("xw-order-cards-title", tr!("xw-order-cards-help")),
                (About::Jam(_), _) => ("xwing-token-jam", text::token_help(Token::Jam)),
                (About::Arc(_), _) => ("xw-arc-title", tr!("xw-arc-help")),
                (About::FromArc(_), _) => ("xw-from-arc-title", tr!("xw-from-arc-help")),
                (About::Side(ship, upgrade), _) => {
                    ("xw-side-title", text::upgrade_text(&view[ship].upgrades[usize::from(upgrade)].card))
                }
                (About::LaunchAhead(_), _) => ("xw-launch-title", tr!("xw-launch-ahead-help")),
                (About::Launch(_), _) => ("xw-launch-title", tr!("xw-launch-help")),
                (About::Fly(ship, _), _) if !view[ship].has_a_dial() => {
                    ("xw-token-move-title", tr!("xw-token-move-help"))
                }
                (_, card) => ("xw-card-title", card.map(|card| text::effect_text(view, card)).unwrap_or_default()),
            };
            let ship = about.ship().filter(|_| !matches!(about, About::Deal(_))).or(card.map(|card| card.ship));
            (ask(tr!(title), text, ship), options.iter().copied().map(Command::Choose).collect(), optional)
        }
        _ => return None,
    };
    Some(Question { ask, choices, may_pass })
}

fn ship_of(command: &Command) -> Option<ShipId> {
    if let Command::Pick(ship) = command { Some(*ship) } else { None }
}

fn upgrade_of<'a>(view: &'a View, decision: &Decision, choice: Choice) -> Option<&'a rangeband_xwing::Upgrade> {
    match (choice, decision) {
        (Choice::Replacement(place), _) => Some(&view.replacements.get(usize::from(place))?.1),
        (Choice::Upgrade(place), Decision::Choose { about, .. }) => {
            Some(&view[about.ship()?].upgrades.get(usize::from(place))?.card)
        }
        _ => None,
    }
}

/// A card's text, without the opening that it shares with the others of its moment.
fn what_it_does(view: &View, decision: &Decision, card: CardRef) -> String {
    let whole = text::card_text(view, card);
    let (Decision::Choose { options, .. }, Some((opening, rest))) = (decision, whole.split_once(", ")) else {
        return whole;
    };
    let shares_it =
        |it: &Choice| matches!(*it, Choice::Card(other) if text::card_text(view, other).starts_with(opening));
    if options.iter().all(shares_it) { sentence_case(rest) } else { whole }
}

fn button(view: &View, decision: &Decision, command: &Command, usual: &Command) -> Button {
    let plain = Button::new(text::option_label(view, decision, command));
    match *command {
        Command::Pick(ship) => ship_button(view, ship),
        Command::Choose(Choice::Manoeuvre(manoeuvre)) => plain.art(bearing_art(manoeuvre.bearing)),
        Command::Choose(Choice::Treat(to)) => {
            plain.art(bearing_art(to.manoeuvre.bearing)).note(text::colour_help(to.colour))
        }
        Command::Choose(Choice::Damage(id)) => {
            let text = view.damage_card(id).map(text::damage_text).unwrap_or_default();
            plain.art("xwing/die-attack-crit").note(&text).help(text)
        }
        Command::Choose(Choice::Token(token)) => plain.art(pictures::of_token(token)),
        Command::Choose(Choice::Lock(_)) => plain.art("xwing/lock"),
        Command::Choose(Choice::Branch(_)) => {
            plain.chosen(command == usual).help(text::option_label(view, decision, command))
        }
        Command::Choose(choice @ (Choice::Upgrade(_) | Choice::Replacement(_))) => {
            match upgrade_of(view, decision, choice) {
                Some(card) => plain
                    .art(look_of(card.slot).0)
                    .note(tr!("xw-points", points = card.cost))
                    .help(text::upgrade_text(card)),
                None => plain,
            }
        }
        Command::Choose(Choice::Card(card)) => Button::new(text::card_name(view, card))
            .badge(tone(view[card.ship].side), number(card.ship))
            .note(what_it_does(view, decision, card))
            .help(text::card_text(view, card)),
        _ => plain,
    }
}

/// Shows on the mat what an answer would do.
fn preview(context: &mut PanelContext, side: Side, decision: &Decision, answer: &Command) {
    let view = context.view().clone();
    context.preview.shot = view.attack.as_ref().filter(|attack| attack.result.is_none()).map(|attack| attack.shot);
    let is_by_eye = context.table.is_real_table();
    match (decision, answer) {
        (_, &Command::Choose(Choice::Edge(edge))) => context.preview.edge = Some((edge, side)),
        (&Decision::Choose { about: About::FromArc(aim), .. }, &Command::Choose(Choice::FiringArc(arc))) => {
            context.preview.shot = view.measured_shot(aim, Some(arc), None).ok();
            context.preview.measuring = Some((aim.ship, Some(aim.weapon)));
        }
        _ if is_by_eye => {}
        (&Decision::UseCard { card, purpose: CardUse::Ability { index, .. }, .. }, _)
            if view
                .abilities_of(card)
                .get(usize::from(index))
                .is_some_and(|it| it.effects().contains(&Effect::TurnAbout)) =>
        {
            preview_turn(context, &view, card.ship)
        }
        (&Decision::UseCard { card, purpose: CardUse::Ability { .. }, .. }, _) => {
            context.preview.drop = DropPreview::of_card(&view, card)
        }
        (&Decision::Choose { about: About::Arc(ship), .. }, &Command::Choose(Choice::Arc(to))) => {
            (context.preview.mobile_arc, context.preview.measuring) =
                (Some((ship, to)), Some((ship, Some(Weapon::Primary))));
        }
        (&Decision::Choose { about: About::Dial(ship), .. }, Command::Pass) => {
            if let Dial::Known(dialled) = view[ship].dial {
                preview_manoeuvre(context, &view, ship, view.forecast(ship, dialled));
            }
        }
        (&Decision::Choose { about, .. }, &Command::Choose(choice)) => {
            if let Some(ship) = about.ship() {
                preview_manoeuvre(context, &view, ship, view.forecast_choice(about, choice));
                if matches!(about, About::Fly(..)) {
                    outline_dial(context, &view);
                }
            }
        }
        _ => {}
    }
}

/// The choices as a dial, if they are so many manoeuvres that a list would be long.
fn as_dial(view: &View, decision: &Decision) -> Option<Vec<DialOption>> {
    const LONGEST_LIST: usize = 4;
    let Decision::Choose { about, ref options, .. } = *decision else { return None };
    let option = |&choice: &Choice| {
        let Forecast { colour, .. } = view.forecast_choice(about, choice)?;
        Some(DialOption { manoeuvre: choice.manoeuvre()?, colour, too_stressed: false })
    };
    (options.len() > LONGEST_LIST).then(|| options.iter().map(option).collect())?
}

/// Gives the answer that is pointed at, and the one that is clicked.
fn show_answers(
    ui: &mut Ui,
    view: &View,
    decision: &Decision,
    choices: &[Command],
    usual: &Command,
) -> [Option<Command>; 2] {
    if let Some(options) = as_dial(view, decision) {
        let manoeuvre = |command: &Command| if let Command::Choose(it) = command { it.manoeuvre() } else { None };
        let offered = manoeuvre(usual);
        let pointer = DialFace { options, offered, is_live: true, ..DialFace::default() }.show(ui);
        return [pointer.hovered, pointer.clicked]
            .map(|it| choices.iter().find(|choice| it.is_some() && manoeuvre(choice) == it).cloned());
    }
    let all = choices.iter().map(|command| button(view, decision, command, usual));
    let pressed = match decision {
        // Each has a sentence to show.
        Decision::Choose { about: About::Branch(_) | About::Order | About::Jam(_), .. } => {
            buttons::grid_of(ui, choices.len().div_ceil(LONGEST_COLUMN), all)
        }
        _ => buttons::grid(ui, all),
    };
    [pressed.hovered, pressed.clicked].map(|index| Some(choices[index?].clone()))
}

pub fn choose(mut context: PanelContext, mut gold: ResMut<PerDecision<Gold>>) {
    let Some((side, decision)) = context.side_due() else { return };
    let (view, usual) = (context.view().clone(), gold.command(&context.table));
    let Some(Question { mut ask, choices, may_pass }) = question(&view, &decision, &usual) else { return };
    let ships = Vec::from_iter(choices.iter().filter_map(ship_of));
    if !ships.is_empty() {
        ask.hint = tr!("xw-pick-hint");
    }
    let [pointed, picked] = if choices.is_empty() && ask.text.is_empty() {
        context.ask(side, ask);
        [None, None]
    } else {
        context.ask_among(side, ask, |ui| show_answers(ui, &view, &decision, &choices, &usual))
    };

    // The gold button takes whatever the mat is showing.
    let is_previewed = |choice: &Command| {
        matches!(choice, Command::Choose(Choice::Edge(_) | Choice::Manoeuvre(_) | Choice::Treat(_) | Choice::Arc(_)))
    };
    let usual = pointed.clone().filter(is_previewed).unwrap_or(usual);
    preview(&mut context, side, &decision, &usual);
    context.preview.offered = ships.iter().copied().map(Piece::Ship).collect();
    context.preview.focus = pointed.as_ref().and_then(ship_of).or(context.preview.focus);

    let on_mat = context.pointer.clicked_ship().filter(|ship| ships.contains(ship)).map(Command::Pick);
    let label = match (context.label(&usual), &usual) {
        (label, Command::Choose(Choice::Branch(_))) if label.chars().count() > LONGEST_GOLD => tr!("xw-branch-marked"),
        (label, Command::UseCard) if label.chars().count() > LONGEST_GOLD => tr!("xw-card-use"),
        (label, _) => label,
    };
    let taken = context.offer_as(Button::primary(label), usual, may_pass);
    context.play_any(taken.or(picked).or(on_mat));
}
