### X-Wing: what each card does, in our own words, under the card's id. Names are in the card data.

## Pilots

xwing-pilot-lukeskywalker = When defending, may turn one focus into an evade.
xwing-pilot-wedgeantilles = His target has 1 less agility against him.
xwing-pilot-hortonsalm = Attacking at range 2–3, may reroll any blanks.
xwing-pilot-tychocelchu = Stress does not stop his actions.
xwing-pilot-chewbacca = Critical damage cards turn facedown before they take effect.
xwing-pilot-landocalrissian = After he flies a green manoeuvre, another friend at range 1 may take a free action from its action bar.
xwing-pilot-hansolo = May reroll his whole attack roll.
xwing-pilot-ibtisam = While stressed, may reroll one die in each attack and each defence.
xwing-pilot-roarkgarnet = As Combat starts, gives another friend at range 1–3 skill 12 for the phase.
xwing-pilot-kylekatarn = As Combat starts, may hand a focus token to another friend at range 1–3.
xwing-pilot-wingedgundark = Attacking at range 1, may turn one hit into a crit.
xwing-pilot-nightbeast = A green manoeuvre earns a free focus action.
xwing-pilot-backstabber = Rolls an extra attack die from outside his target’s arcs.
xwing-pilot-darkcurse = His attackers can neither reroll nor spend focus on their dice.
xwing-pilot-maulermithel = Rolls an extra attack die at range 1.
xwing-pilot-howlrunner = Other friends at range 1 may reroll one die in each primary attack.
xwing-pilot-darthvader = Takes two different actions in his action step.
xwing-pilot-turrphennir = Each of his attacks earns a free boost or barrel roll.
xwing-pilot-soontirfel = Each stress token that he gains may bring a focus token with it.
xwing-pilot-krassistrelix = May reroll one die in each secondary-weapon attack.
xwing-pilot-captainjonus = Other friends at range 1 may reroll up to two dice in each secondary-weapon attack.
xwing-pilot-biggsdarklighter = Once a game, for one round: a weapon that could fire at him cannot fire at other friends at range 1 of him.
xwing-pilot-garvendreis = Each focus token that he spends may go to another friend at range 1–2.
xwing-pilot-dutchvander = Whenever he gains a lock, another friend at range 1–2 may gain one too.
xwing-pilot-arvelcrynyd = May attack an enemy that he is touching, if it is in his arc.
xwing-pilot-tennumb = One of his crits cannot be cancelled.
xwing-pilot-janors = While unstressed, may take a stress token to add a die to the attack of another friend at range 1–3.
xwing-pilot-maarekstele = For each faceup card that his attack deals, he draws three and picks one.
xwing-pilot-felswrath = With no hull left, he fights on until the Combat phase is over.
xwing-pilot-kathscarlet = A target that cancels any of her crits gains a stress token.
xwing-pilot-bobafett = On revealing a bank, may bank the other way at the same speed.
xwing-pilot-captainyorr = While he has at most 2 stress, may take a stress token in place of another friend at range 1–2.
xwing-pilot-coloneljendon = As Combat starts, may hand a lock to a friend at range 1 that has none.
xwing-pilot-captainkagi = An enemy that can lock him cannot lock another ship instead.
xwing-pilot-majorrhymer = His secondary weapons reach one band nearer and one farther, within range 1–3.

## Upgrades

xwing-upgrade-r2astromech = Manoeuvres of speed 1 and 2 are green.
xwing-upgrade-r2f2 = Action: +1 agility for the rest of the round.
xwing-upgrade-r2d2 = A green manoeuvre brings back one lost shield.
xwing-upgrade-ioncannon = 3 dice at range 1–3. A hit does exactly 1 damage and gives an ion token.
xwing-upgrade-heavylasercannon = 4 dice at range 2–3. Crits in the first roll become hits.
xwing-upgrade-niennunb = Straight manoeuvres are green.
xwing-upgrade-mercenarycopilot = Attacking at range 3, may turn one hit into a crit.
xwing-upgrade-rebelcaptive = Each round, the first ship to attack this one gains a stress token.
xwing-upgrade-reconspecialist = The focus action gives two tokens.
xwing-upgrade-gunner = After a miss, may make one more attack with the primary weapon, its last of the round.
xwing-upgrade-lukeskywalker = After a miss, may make one more attack with the primary weapon, and turn one focus into a hit in it.
xwing-upgrade-determination = Critical damage to the pilot is discarded, and costs no hull.
xwing-upgrade-veteraninstincts = +2 pilot skill.
xwing-upgrade-squadleader = Action: a friend of lower skill at range 1–2 takes a free action now.
xwing-upgrade-swarmtactics = As Combat starts, a friend at range 1 may share this ship’s skill for the phase.
xwing-upgrade-marksmanship = Action: in each attack this round, may turn one focus into a crit and the rest into hits.
xwing-upgrade-pushthelimit = Once a round, may follow an action with a free one from the action bar, for a stress token.
xwing-upgrade-expose = Action: +1 primary attack and −1 agility for the rest of the round.
xwing-upgrade-concussionmissiles = One shot of 4 dice at range 2–3, which spends a lock. May turn one blank into a hit.
xwing-upgrade-homingmissiles = One shot of 4 dice at range 2–3, which needs a lock but keeps it. The target cannot spend evade tokens.
xwing-upgrade-stealthdevice = +1 agility, until an attack hits this ship.
xwing-upgrade-engineupgrade = Adds boost to the action bar.
xwing-upgrade-shieldupgrade = +1 shield.
xwing-upgrade-firecontrolsystem = May lock the target after each attack.
xwing-upgrade-advancedsensors = May act just before revealing the dial, in place of the action step.
xwing-upgrade-sensorjammer = When defending, may turn one of the attacker’s hits into a focus that cannot be rerolled.
xwing-upgrade-millenniumfalcon = Adds evade to the action bar.
xwing-upgrade-moldycrow = Unspent focus tokens stay from round to round.
xwing-upgrade-protontorpedoes = One shot of 4 dice at range 2–3, which spends a lock. May turn one focus into a crit.
xwing-upgrade-advprotontorpedoes = One shot of 5 dice at range 1, which spends a lock. May turn up to three blanks into focuses.
xwing-upgrade-blasterturret = 3 dice at range 1–2 in any direction, for a focus token.
xwing-upgrade-ioncannonturret = 3 dice at range 1–2 in any direction. A hit does exactly 1 damage and gives an ion token.
xwing-upgrade-r5astromech = In each End phase, turns one faceup card of damage to the ship, not the pilot, facedown.
xwing-upgrade-r5k6 = After spending a lock, roll a defence die: an evade brings the lock back for a later attack.
xwing-upgrade-r5d8 = Action: roll a defence die, and an evade or a focus removes one facedown damage card.
xwing-upgrade-seismiccharges = One bomb, dropped on revealing the dial. When every ship has moved, it does 1 damage to all at range 1.
xwing-upgrade-proximitymines = Action: drop one mine. The first ship to touch or cross it rolls 3 attack dice and suffers the hits and crits.
xwing-upgrade-protonbombs = One bomb, dropped on revealing the dial. When every ship has moved, it deals a faceup card to all at range 1, past their shields.
xwing-upgrade-autoblaster = 3 dice at range 1. Its hits cannot be cancelled, so evades go straight to its crits.
xwing-upgrade-intelligenceagent = As Activation starts, see the dial of one enemy at range 1–2.
xwing-upgrade-saboteur = Action: roll a die against an enemy at range 1. A hit or a crit turns one of its facedown cards up.
xwing-upgrade-darthvader = After attacking, may suffer 2 damage to do 1 critical damage to the target.
xwing-upgrade-navigator = On revealing the dial, may change to another speed of that bearing. Not to a red one while stressed.
xwing-upgrade-weaponsengineer = Holds locks on two ships, and gains both at once.
xwing-upgrade-chewbacca = Once: discard a damage card as it is dealt, and regain a shield.
xwing-upgrade-flightinstructor = When defending, may reroll one focus. Against skill 2 or less, it may be a blank.
xwing-upgrade-adrenalinerush = Once: treat a revealed red manoeuvre as white, even while stressed.
xwing-upgrade-deadeye = A focus token can stand in for the lock that a weapon needs.
xwing-upgrade-drawtheirfire = When an attack hits a friend at range 1, may suffer one of the crits in its place.
xwing-upgrade-elusiveness = When defending unstressed, may take a stress token to have one attack die rerolled.
xwing-upgrade-experthandling = Action: barrel roll, then shake off one enemy lock. It costs a stress token if the action bar has no barrel roll.
xwing-upgrade-daredevil = Action: fly a white turn 1 and gain a stress token. With no boost on the action bar, also roll 2 attack dice and suffer the hits and crits.
xwing-upgrade-clustermissiles = One salvo at range 1–2, which spends a lock: two attacks of 3 dice on the same target.
xwing-upgrade-assaultmissiles = One shot of 4 dice at range 2–3, which spends a lock. A hit does 1 damage to every other ship at range 1 of the target.
xwing-upgrade-antipursuitlasers = Roll a die when an enemy bumps into this ship: a hit or a crit does it 1 damage.
xwing-upgrade-slavei = Adds a torpedo slot.
xwing-upgrade-st321 = Locks enemies at any distance.

## Damage cards

xwing-damage-directhit = Counts as 2 damage.
xwing-damage-consolefire = Roll a die as each Combat phase starts: a hit does 1 damage. An action puts it out.
xwing-damage-damagedengine = Left and right turns are red.
xwing-damage-damagedsensorarray = No actions from the action bar. Action: roll a die, and a hit repairs this.
xwing-damage-minorexplosion = Roll a die at once: a hit does 1 more damage.
xwing-damage-minorhullbreach = Roll a die after each red manoeuvre: a hit does 1 damage.
xwing-damage-munitionsfailure = The ship loses one secondary weapon, if it has any.
xwing-damage-structuraldamage = −1 agility. Action: roll a die, and a hit repairs this.
xwing-damage-thrustcontrolfire = The ship gains a stress token at once.
xwing-damage-weaponmalfunction = −1 primary attack. Action: roll a die, and a hit or a crit repairs this.
xwing-damage-blindedpilot = The ship’s next attack rolls no dice, and repairs this.
xwing-damage-damagedcockpit = Pilot skill is 0 from the next round on.
xwing-damage-injuredpilot = The pilot’s ability and elite upgrades stop working.
xwing-damage-stunnedpilot = 1 damage after each manoeuvre that bumps or ends on an asteroid.

## Damage cards of the 2015 deck alone

xwing-damage-damagedsensorarray2015 = No actions but those on damage cards. Action: roll a die, and a hit or a crit repairs this.
xwing-damage-loosestabilizer = Each white manoeuvre brings a stress token. An action repairs this.
xwing-damage-majorexplosion = Roll a die at once: a hit does 1 critical damage.
xwing-damage-majorhullbreach = From the next round on, every damage card comes faceup. An action repairs this.
xwing-damage-structuraldamage2015 = −1 agility. Action: roll a die, and a hit or a crit repairs this.
xwing-damage-weaponsfailure = Every attack rolls one die fewer. Action: roll a die, and a hit or a crit repairs this.
xwing-damage-blindedpilot2015 = The ship misses its next turn to attack, which repairs this.
xwing-damage-shakenpilot = No straight manoeuvre can be dialled. The next reveal repairs this.
xwing-damage-stunnedpilot2015 = 1 damage after each manoeuvre that ends touching a ship or on an asteroid.

## Ready-made squads

xwing-blurb-lukes-raiders = One each of X-, Y-, B- and A-wing: a tough ace, an ion turret and a fast thief.
xwing-blurb-falcon-run = Han fires in every direction while two A-wings race for the containers.
xwing-blurb-wedges-wing = Three veterans with torpedoes, a turret and an ion cannon.
xwing-blurb-red-flight = Garven and Dutch hand focus tokens and locks to a wing that flies close together.
xwing-blurb-bomber-escort = Two bombers heavy with ordnance, and two fighters to screen them.
xwing-blurb-howlrunners-swarm = Six fragile fighters that hit harder the closer they fly to Howlrunner.
xwing-blurb-vaders-hunters = Two aces who act twice a round, and two fighters to guard the cargo.
xwing-blurb-heavy-convoy = A Firespray, a bomber and a shuttle: slow, but hard to kill.
xwing-blurb-black-flight = Maarek picks the crits, a bomber brings missiles and a bomb, and three fighters close in.
