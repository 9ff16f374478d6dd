//! What `quick` makes of things. Values are in conquest points, and the rest are shares of a value.

// What a model is worth.
/// A turn of play by a model of might 1.
pub const MIGHT: f64 = 0.35;
/// A turn's use of one command point.
pub const COMMAND: f64 = 0.08;
/// How much of its worth a model has lost when it is nearly dead.
pub const WOUND: f64 = 0.6;
/// The share of a cage's prize that rests on its only guard.
pub const KEYHOLDER: f64 = 0.3;

// Fighting.
pub const RIPOSTE: f64 = 0.9;
/// A command point, when there is one for each fight still to come in the turn.
pub const ORDER_PRICE: f64 = 0.15;
/// The fights to come with an enemy in contact, when they favour the model and when they do not.
pub const UPPER_HAND: f64 = 0.4;
pub const PINNED: f64 = 0.4;
/// Keeping an enemy in contact from shooting or moving, for each point of its might.
pub const PINNING: f64 = 0.1;
/// What that adds for a shooter.
pub const SILENCING: f64 = 0.1;
/// Having a weapon ready for the next turn.
pub const LOADED: f64 = 0.5;

// Where to stand.
/// The worst attack that an enemy can make in this turn, and in the next.
pub const DANGER_NOW: f64 = 0.5;
pub const DANGER_NEXT: f64 = 0.3;
/// The same from an enemy that is in a melee, and how much of a shot is feared when sight is left out of account.
pub const TIED_DANGER: f64 = 0.05;
pub const SHOT_DANGER: f64 = 0.7;
/// Each attack but the worst.
pub const MORE_DANGER: f64 = 0.4;
/// How much more a freed prisoner minds danger.
pub const FREED_CAUTION: f64 = 1.5;
/// The best attack that the model could make next, by Charge, Rush or shot.
pub const NEXT_CHARGE: f64 = 0.5;
pub const NEXT_RUSH: f64 = 0.35;
pub const NEXT_SHOT: f64 = 0.4;
/// The pull of any enemy and of a good attack from afar, and how it fades with each Run of distance.
pub const EAGERNESS: f64 = 0.08;
pub const HUNT: f64 = 0.4;
pub const HUNT_FADE: f64 = 0.5;

// Cages.
pub const FREEING: f64 = 1.0;
/// Being one action from opening a cage that has no guard, and one that an enemy can still get to.
pub const RESCUE: f64 = 0.5;
pub const FORESTALLED: f64 = 0.3;
/// How that fades with each further action, each Run of distance and each friend who is nearer.
pub const RESCUE_DELAY: f64 = 0.4;
pub const RESCUE_FADE: f64 = 0.3;
pub const RESCUE_CROWD: f64 = 0.6;
/// The same for a cage with a guard, and what a sure win against the guard adds.
pub const STORM: f64 = 0.1;
pub const STORM_ODDS: f64 = 0.25;
pub const STORM_DELAY: f64 = 0.3;
pub const STORM_FADE: f64 = 0.3;
pub const STORM_CROWD: f64 = 0.1;
/// Standing at a cage as its only guard, what each point of might adds to that, and standing there as another.
pub const GUARD: f64 = 0.35;
pub const STURDY_GUARD: f64 = 0.15;
pub const SECOND_GUARD: f64 = 0.2;
/// The share of that for being within a Run of the cage, or beyond, and how it fades as a rescue does.
pub const NEAR_GUARD: f64 = 0.5;
pub const FAR_GUARD: f64 = 0.3;
pub const GUARD_FADE: f64 = 0.6;
pub const GUARD_CROWD: f64 = 0.8;
/// How the threat to a cage fades with each further action that the enemy needs.
pub const MENACE_DELAY: f64 = 0.3;

// Whose activation is most pressing.
pub const HASTE_TO_MOVE: f64 = 0.6;
pub const HASTE_TO_CHARGE: f64 = 0.0;
pub const HASTE_TO_ATTACK: f64 = 0.0;
pub const HASTE_TO_SHOOT: f64 = 0.1;
/// A model that may not live to act later.
pub const HASTE_IN_DANGER: f64 = 0.2;
/// The side passes unless an activation is more pressing than this.
pub const PASS_BELOW: f64 = 0.2;
/// A Follow up must be this pressing, beyond the price of its command points.
pub const FOLLOW_ABOVE: f64 = 0.8;
pub const FOLLOW_PRICE: f64 = 1.5;
/// The side lets the enemy begin the turn unless an activation is more pressing than this.
pub const FIRST_ABOVE: f64 = 0.3;

// Setting up.
/// What makes a guard: toughness, and not might, rank or a ranged weapon.
pub const POST_TOUGHNESS: f64 = 1.0;
pub const POST_MIGHT: f64 = -0.5;
pub const POST_OFFICER: f64 = -0.5;
pub const POST_SHOOTER: f64 = -0.3;
/// The chance that a cage gets a guard, and that a rescuer goes apart from the rest.
pub const POSTED: f64 = 0.95;
pub const STRAY: f64 = 0.2;
/// How much the might of the enemy near a cage puts rescuers off.
pub const SHUN_ENEMY: f64 = 0.5;
/// What makes a prisoner, beside might.
pub const PICK_SHOOTER: f64 = 0.0;
pub const PICK_SPEED: f64 = 0.05;
