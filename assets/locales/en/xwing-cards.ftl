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

## Ready-made squads

xwing-blurb-lukes-raiders = One each of X-, Y-, B- and A-wing: a tough ace, an ion turret and a fast thief.
xwing-blurb-falcon-run = Han fires in every direction while two A-wings race for the containers.
xwing-blurb-wedges-wing = Three veterans with torpedoes, a turret and an ion cannon.
xwing-blurb-bomber-escort = Two bombers heavy with ordnance, and two fighters to screen them.
xwing-blurb-howlrunners-swarm = Six fragile fighters that hit harder the closer they fly to Howlrunner.
xwing-blurb-vaders-hunters = Two aces who act twice a round, and two fighters to guard the cargo.
xwing-blurb-heavy-convoy = A Firespray, a bomber and a shuttle: slow, but hard to kill.
