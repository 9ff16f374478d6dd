//! The rules of thumb, which the evaluation corrects. Values are roughly in conquest points, and the rest are shares of a value.
//!
//! They were fitted together by self-play, so one of them says little alone.

// What a model is worth.
/// A turn of play by a model of might 1.
pub const MIGHT: f64 = 2.34;
/// A turn's use of one command point.
pub const COMMAND: f64 = 0.28;
/// How much of its worth a model has lost when it is nearly dead.
pub const WOUND: f64 = 0.44;
/// How much more the models of a side that is far ahead are worth, and how much less the other side's.
pub const LEAD_CAUTION: f64 = 0.13;
/// A cage's prize: each point for its prisoner, and each turn of play by a prisoner of might 1.
pub const PRIZE: f64 = 1.29;
pub const PRISONER_MIGHT: f64 = 0.75;
/// The share of a cage's prize that rests on its only guard.
pub const KEYHOLDER: f64 = 0.4;

// Fighting.
pub const RIPOSTE: f64 = 0.72;
/// A command point, when there is one for each fight still to come in the turn.
pub const ORDER_PRICE: f64 = 0.08;
/// The fights to come with an enemy in contact, when they favour the model and when they do not.
pub const UPPER_HAND: f64 = 0.71;
pub const PINNED: f64 = 0.38;
/// Keeping an enemy in contact from shooting or moving, for each point of its might.
pub const PINNING: f64 = 0.09;
/// What that adds for a shooter.
pub const SILENCING: f64 = 0.08;
/// Having a weapon ready for the next turn.
pub const LOADED: f64 = 0.68;

// Where to stand.
/// The worst attack that an enemy can make in this turn, and in the next.
pub const DANGER_NOW: f64 = 0.65;
pub const DANGER_NEXT: f64 = 0.07;
/// The same from an enemy that is in a melee, and how much of a shot is feared when sight is left out of account.
pub const TIED_DANGER: f64 = 0.08;
pub const SHOT_DANGER: f64 = 0.99;
/// How danger fades for each other target that the enemy has, and if it is a cage's only guard.
pub const OTHER_TARGET: f64 = 0.53;
pub const OTHER_DUTY: f64 = 0.59;
/// Each attack but the worst.
pub const MORE_DANGER: f64 = 0.49;
/// How much more a freed prisoner minds danger.
pub const FREED_CAUTION: f64 = 2.74;
/// The best attack that the model could make next, by Charge, Rush or shot.
pub const NEXT_CHARGE: f64 = 0.15;
pub const NEXT_RUSH: f64 = 0.2;
pub const NEXT_SHOT: f64 = 0.0;
/// The pull of any enemy and of a good attack from afar, and how it fades with each Run of distance.
pub const EAGERNESS: f64 = 0.02;
pub const HUNT: f64 = 0.26;
pub const HUNT_FADE: f64 = 0.6;

// Cages.
pub const FREEING: f64 = 1.8;
/// Being one action from opening a cage that has no guard, and one that an enemy can still get to.
pub const RESCUE: f64 = 0.38;
pub const FORESTALLED: f64 = 0.1;
/// How that fades with each further action, each Run of distance and each friend who is nearer.
pub const RESCUE_DELAY: f64 = 0.62;
pub const RESCUE_FADE: f64 = 0.33;
pub const RESCUE_CROWD: f64 = 0.59;
/// The same for a cage with a guard, and what a sure win against the guard adds.
pub const STORM: f64 = 0.0;
pub const STORM_ODDS: f64 = 0.26;
pub const STORM_DELAY: f64 = 0.17;
pub const STORM_FADE: f64 = 0.26;
pub const STORM_CROWD: f64 = 0.01;
/// Standing at a cage as its only guard, what each point of might adds to that, and standing there as another.
pub const GUARD: f64 = 0.67;
pub const STURDY_GUARD: f64 = 0.35;
pub const SECOND_GUARD: f64 = 0.23;
/// What the only guard is worth even if no enemy is near.
pub const IDLE_GUARD: f64 = 0.01;
/// The share of that for being within a Run of the cage, or beyond, and how it fades as a rescue does.
pub const NEAR_GUARD: f64 = 0.38;
pub const FAR_GUARD: f64 = 0.28;
pub const GUARD_FADE: f64 = 1.19;
pub const GUARD_CROWD: f64 = 0.55;
/// How the threat to a cage fades with each further action that the enemy needs.
pub const MENACE_DELAY: f64 = 2.54;

// Whose activation is most pressing.
pub const HASTE_TO_MOVE: f64 = 0.7;
pub const HASTE_TO_CHARGE: f64 = 0.51;
pub const HASTE_TO_ATTACK: f64 = 0.16;
pub const HASTE_TO_SHOOT: f64 = 0.38;
/// A model that may not live to act later.
pub const HASTE_IN_DANGER: f64 = 0.15;
/// The side passes unless an activation is more pressing than this.
pub const PASS_BELOW: f64 = 1.77;
/// A Follow up must be this pressing, beyond the price of its command points.
pub const FOLLOW_ABOVE: f64 = 4.38;
pub const FOLLOW_PRICE: f64 = 1.77;
/// The side lets the enemy begin the turn unless an activation is more pressing than this.
pub const FIRST_ABOVE: f64 = 0.5;

// Setting up.
/// What makes a guard.
pub const POST_TOUGHNESS: f64 = 2.07;

pub const POST_OFFICER: f64 = -0.67;
pub const POST_SHOOTER: f64 = -1.17;
/// The chance that a set-up's main party may gather at a cage that it guards, and that a model goes apart from it.
pub const DEFENSIVE: f64 = 0.4;
pub const STRAY: f64 = 0.25;
