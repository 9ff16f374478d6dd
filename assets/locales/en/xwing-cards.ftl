### X-Wing: the few cards whose text is written by hand, because the one worded from their data reads badly.

## Cards

xwing-damage-directhit = This card counts as 2 damage.
xwing-damage-blindedpilot = Your next attack rolls no dice, and turns this card facedown.
xwing-damage-blindedpilot2015 = You cannot attack. After your next chance to attack, turn this card facedown. On an asteroid you get no such chance.
xwing-special-political-escort-shuttle = As Activation starts, it may fly a straight 2 or a bank 1. If it is ionised, it must fly a straight 1 instead, and loses its ion tokens. It takes no actions and makes no attacks. Crits against it count as hits.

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
xwing-blurb-ghost-crew = The Ghost fires its turret twice a round, until Ezra flies out in the shuttle.
xwing-blurb-corrans-patrol = Corran fires twice and slips away to mend his shields, while three fighters hold the line.
xwing-blurb-wookiee-rescue = C-3PO keeps the Falcon in one piece, and two fighters find the gaps in a defence.
xwing-blurb-emperors-hand = Two aces who are hard to hit, one of them cloaked, and the Emperor to turn a die for them.
xwing-blurb-bobas-posse = Boba hunts one enemy at close range, with three cheap fighters and their missiles.
xwing-blurb-twin-assassins = Two large, nimble ships that share their abilities, and fire a cannon after a miss.
xwing-blurb-asajjs-gang = Asajj stresses whoever enters her mobile arc, while two turrets wear the enemy down.
