//! Choosing a weapon and a target, with the line, the range and the odds of each.

use bevy::prelude::ResMut;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::{decimals, percent, tr};
use rangeband_ui::Button;
use rangeband_xwing::{
    ActionOption, AttackOption, Card, CardRef, Command, Decision, FiringArc, Odds, Piece, Refusal, ShipId, ShipSet,
    Shot, View, Weapon, WeaponCost, XWing,
};

use super::action_target::{distance, target};
use super::buttons::{self, Pressed, ship_button};
use super::target_drag::{TargetDrag, Verdict};
use super::{PanelContext, PanelText, PerDecision, action, gold};
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::panels::rolls;
use crate::narration::Narrator;

/// A decision to attack, and the shot that is chosen.
pub struct Aim {
    ship: ShipId,
    options: Vec<AttackOption>,
    /// Every legal shot with its odds, the best first.
    shots: Vec<(Shot, Odds)>,
    /// Empty if the ship has only one.
    weapons: Vec<Weapon>,
    /// What the ship could do in place of attacking. If it can do none of it, the nearest is kept to say why.
    instead: Vec<ActionOption>,
    recommended: Command,
    /// The attack that the coach would make at each target.
    advised: Vec<Command>,
    chosen: Option<Shot>,
    /// Whether the player has picked a weapon, which a new target then keeps.
    has_weapon: bool,
    is_real_table: bool,
}

impl Aim {
    fn new(
        table: &Table,
        ship: ShipId,
        granted_by: Option<CardRef>,
        mut options: Vec<AttackOption>,
        mut instead: Vec<ActionOption>,
    ) -> Self {
        let view = table.view();
        // Where a card forbids a shot that is out of arc anyway, the arc is the plainer reason.
        for option in options.iter_mut().filter(|it| matches!(it.barred, Some(Refusal::Forbidden { .. }))) {
            let aim = rangeband_xwing::Aim { ship, weapon: option.weapon, target: option.target };
            let unseen = view.measured_shot(aim, None, None).err().filter(|it| matches!(it, Refusal::OutOfArc { .. }));
            option.barred = unseen.or(option.barred);
        }
        let legal = options.iter().filter(|option| option.barred.is_none());
        let shots = legal.filter_map(|option| view.offered_shot(ship, granted_by, option.weapon, option.target).ok());
        let mut shots = Vec::from_iter(shots.map(|shot| (view.with_free_dice(shot), view.shot_odds(&shot))));
        shots.sort_by(|a, b| b.1.expected.total_cmp(&a.1.expected));
        let mut weapons = Vec::from_iter(options.iter().map(|option| option.weapon));
        weapons.dedup();
        weapons.truncate(if weapons.len() > 1 { usize::MAX } else { 0 });
        instead.sort_by_key(|option| (option.barred.is_some(), distance(view, ship, option.action)));
        instead.truncate(instead.iter().filter(|option| option.barred.is_none()).count().max(1));

        let recommended = gold::recommended(table).unwrap_or(Command::Pass);
        let chosen = shots.iter().map(|it| it.0).find(|&shot| fire(shot) == recommended);
        let targets = ShipSet::from_iter(shots.iter().map(|it| it.0.target));
        let advise = |target| {
            let is_at_it = |command: &Command| matches!(*command, Command::Attack { target: it, .. } if it == target);
            Some(view.recommendation(view[ship].side, table.decision()?.1, is_at_it))
        };
        let (advised, is_real_table) = (targets.iter().filter_map(advise).collect(), table.is_real_table());
        Self { ship, options, shots, weapons, instead, recommended, advised, chosen, has_weapon: false, is_real_table }
    }

    fn weapon(&self) -> Weapon {
        self.chosen.or(self.best(|_| true)).map_or(Weapon::Primary, |shot| shot.weapon)
    }

    fn best(&self, fits: impl Fn(&Shot) -> bool) -> Option<Shot> {
        self.shots.iter().map(|it| it.0).find(fits)
    }

    /// At a target: with the player's weapon if that reaches it, and else with the one that the coach would use.
    fn at(&self, target: ShipId) -> Option<Shot> {
        let is_kept = self.has_weapon || self.chosen.is_some_and(|shot| shot.target == target);
        let kept = self.best(|shot| is_kept && (shot.weapon, shot.target) == (self.weapon(), target));
        kept.or_else(|| self.best(|&shot| shot.target == target && self.advised.contains(&fire(shot))))
    }

    /// With a weapon, at the chosen target if it reaches that.
    fn with(&self, weapon: Weapon) -> Option<Shot> {
        let target = self.chosen.map(|shot| shot.target);
        self.best(|shot| shot.weapon == weapon && Some(shot.target) == target)
            .or_else(|| self.best(|shot| shot.weapon == weapon))
    }

    /// Why no weapon can fire at it.
    fn refusal(&self, target: ShipId) -> Option<Refusal> {
        let at_it = || self.options.iter().filter(|option| option.target == target);
        at_it().all(|option| option.barred.is_some()).then(|| at_it().find(|it| it.weapon == self.weapon())?.barred)?
    }

    fn gap(&self, view: &View, option: &AttackOption) -> Option<u32> {
        view.range(self.ship, option.target).map(|range| range.line.length as u32)
    }

    /// The enemies that are listed for the chosen weapon.
    fn targets(&self, view: &View) -> Vec<AttackOption> {
        let all = self.options.iter().filter(|option| option.weapon == self.weapon()).cloned().collect();
        buttons::worth_listing(all, |option| option.barred.is_some(), |option| self.gap(view, option))
    }

    fn weapon_button(&self, view: &View, weapon: Weapon) -> Button {
        let button = Button::new(text::weapon_name(view, self.ship, weapon)).chosen(weapon == self.weapon());
        let button = match weapon {
            Weapon::Primary => button.icon(icon::CROSSHAIR),
            Weapon::Secondary(slot) => button
                .icon(icon::ROCKET_LAUNCH)
                .help(text::card_text(view, view[self.ship].card_ref(Card::Upgrade(slot)))),
        };
        let options = self.options.iter().filter(|option| option.weapon == weapon);
        let nearest = options.min_by_key(|option| (option.barred.is_some(), self.gap(view, option)));
        let note = self.with(weapon).map(|shot| weapon_note(view, shot)).unwrap_or_default();
        buttons::barred(button.note(note), view, nearest.and_then(|option| option.barred))
    }

    fn target_button(&self, view: &View, option: &AttackOption) -> Button {
        let found = self.shots.iter().find(|(shot, _)| (shot.weapon, shot.target) == (option.weapon, option.target));
        let is_in_bullseye = view.range_in(self.ship, Some(FiringArc::Bullseye), option.target).is_some();
        let note = found.map(|(shot, odds)| {
            let id = if odds.is_exact { "xw-attack-note" } else { "xw-attack-note-estimated" };
            match self.is_real_table {
                true => tr!("xw-range", range = shot.range),
                false if view.hits_without_damage(shot) => {
                    tr!("xw-attack-note-hit", range = shot.range, chance = percent(odds.hit))
                }
                false => tr!(id, range = shot.range, damage = decimals(odds.expected, 1)),
            }
        });
        let is_chosen = self.chosen.is_some_and(|shot| shot.target == option.target);
        let button = ship_button(view, option.target).note(note.unwrap_or_default()).chosen(is_chosen);
        buttons::barred(
            if is_in_bullseye { button.help(tr!("xw-attack-bullseye-help")) } else { button },
            view,
            option.barred,
        )
    }

    /// The other things to do, the weapons and the targets.
    fn show(&self, ui: &mut Ui, view: &View, targets: &[AttackOption]) -> [Pressed; 3] {
        let other = |option: &ActionOption| {
            let (ship, kind) = (self.ship, option.action.kind());
            let button = Button::new(text::action_label(view, ship, option.action)).note(tr!("xw-attack-instead"));
            buttons::barred(
                action::with_sign(view, button.help(text::action_help(view, ship, kind)), kind),
                view,
                option.barred,
            )
        };
        [
            buttons::grid(ui, self.instead.iter().map(other)),
            buttons::grid(ui, self.weapons.iter().map(|&weapon| self.weapon_button(view, weapon))),
            buttons::grid(ui, targets.iter().map(|option| self.target_button(view, option))),
        ]
    }
}

fn fire(shot: Shot) -> Command {
    Command::Attack { weapon: shot.weapon, target: shot.target }
}

/// Its dice, and what firing it costs.
fn weapon_note(view: &View, shot: Shot) -> String {
    let cost = match view[shot.attacker].secondary(shot.weapon).map(|weapon| (weapon.needs, weapon.one_use)) {
        Some((Some(WeaponCost::SpendLock), true)) => "lock-and-card",
        Some((Some(WeaponCost::SpendLock), false)) => "lock",
        Some((Some(WeaponCost::SpendFocus), _)) => "focus",
        Some((_, true)) => "card",
        _ => "nothing",
    };
    tr!("xw-attack-dice", dice = shot.attack_dice, cost = cost)
}

fn fire_label(view: &View, shot: Shot) -> String {
    let id = if shot.weapon == Weapon::Primary { "xw-attack-fire" } else { "xw-attack-fire-with" };
    tr!(id, ship = text::ship_name(view, shot.target), weapon = text::weapon_name(view, shot.attacker, shot.weapon))
}

pub fn attack(mut context: PanelContext, mut aim: ResMut<PerDecision<Aim>>, mut drag: ResMut<TargetDrag>) {
    let Some((side, Decision::Attack { ship, granted_by, options, instead })) = context.side_due() else { return };
    let aim = aim.get(&context.table, |_| Aim::new(&context.table, ship, granted_by, options, instead));
    let view = context.view().clone();
    let targets = aim.targets(&view);
    let words = PanelText {
        hint: tr!("xw-attack-hint"),
        ship: Some(ship),
        text: granted_by.map(|card| text::card_text(&view, card)).unwrap_or_default(),
        ..PanelText::default()
    };
    let [other, weapon, listed] = context.ask_among(side, words, |ui| aim.show(ui, &view, &targets));

    let shot_at = |place: Option<usize>, on_mat: Option<ShipId>| match place {
        Some(place) => aim.best(|shot| (shot.weapon, shot.target) == (aim.weapon(), targets[place].target)),
        None => aim.at(on_mat?),
    };
    let pointed = shot_at(listed.hovered, context.pointer.hovered_ship());
    let pointed = pointed.or_else(|| aim.with(aim.weapons[weapon.hovered?]));
    let picked = shot_at(listed.clicked, context.pointer.clicked_ship());
    aim.chosen = picked.or_else(|| aim.with(aim.weapons[weapon.clicked?])).or(aim.chosen);
    aim.has_weapon |= weapon.clicked.is_some();
    let reached = context.pointer.clicked.or(drag.over.filter(|_| drag.is_dropped));
    if let Some(refusal) = reached.and_then(Piece::ship).and_then(|target| aim.refusal(target)) {
        context.refuse(&refusal);
    }

    let refusal = drag.over.and_then(Piece::ship).and_then(|target| aim.refusal(target));
    let shown = pointed.or(aim.chosen).filter(|_| refusal.is_none());
    let known = aim.shots.iter().find(|it| Some(fire(it.0)) == shown.map(fire) && !aim.is_real_table);
    let odds = known.map(|(shot, odds)| rolls::odds_in_words(&view, shot, odds, tr!("xw-odds-shot")));
    let dragged_to = pointed.filter(|shot| drag.over == Some(Piece::Ship(shot.target)));
    let allowed =
        dragged_to.map(|shot| Verdict::Allowed(fire_label(&view, shot), odds.as_ref().map(|odds| odds.chance)));
    drag.verdict = refusal.map(|it| Verdict::Refused(XWing::explain(&view, &it))).or(allowed);
    context.preview.offered = aim.shots.iter().map(|(shot, _)| Piece::Ship(shot.target)).collect();
    context.preview.measuring = Some((ship, Some(shown.map_or(aim.weapon(), |shot| shot.weapon))));
    // The line under the hand stands in for the line of fire.
    (context.preview.shot, context.preview.odds) = (shown.filter(|_| !drag.is_held()), odds);

    let taken = match pointed.or(aim.chosen) {
        Some(shot) => {
            context.offer_as(Button::primary(fire_label(&view, shot)).icon(icon::CROSSHAIR), fire(shot), true)
        }
        None => context.offer(aim.recommended.clone(), true),
    };
    let on_mat =
        aim.instead.iter().find(|it| matches!(reached, Some(Piece::Object(_))) && target(it.action) == reached);
    let other = other.clicked.map(|place| &aim.instead[place]).or(on_mat).map(|option| Command::Act(option.action));
    context.play_any(taken.or(other).or(dragged_to.filter(|_| drag.is_dropped).map(fire)));
}
