### X-Wing: the few cards whose text is written by hand, because the one worded from their data reads badly.

## Cards

xwing-damage-directhit = This card counts as 2 damage.
xwing-pilot-imperial-tieadvanced-zertikstrom = An enemy at range 1 of you gets no extra attack die for range.
xwing-pilot-imperial-tieadvprototype-theinquisitor = Your primary attacks at range 2–3 count as attacks at range 1.
xwing-pilot-rebel-kwing-mirandadoni = Once per round, when you attack, you may trade a shield for an extra attack die, or an attack die for a shield that you have lost.
xwing-pilot-scum-yv666-lattsrazzi = As a ship of your side declares an attack, you may spend your lock on the defender. The defender then has −1 agility for that roll.
xwing-pilot-scum-kihraxzfighter-captainjostero = Once per round, when an enemy takes damage at any time but in its own defence, you may make an extra attack on it.
xwing-pilot-scum-kihraxzfighter-viktorhel = A ship that has attacked you gains a stress token, unless your defence roll was of exactly 2 dice.
xwing-pilot-scum-kihraxzfighter-talonbanecobra = Range gives you 2 extra dice in place of 1: in a primary attack at range 1, and against one at range 3.
xwing-pilot-scum-m12lkimogilafighter-toranikulda = Once your attack is over, each enemy in your bullseye arc at range 1–3 either loses every focus and evade token that it has, or suffers 1 damage. Its player picks.
xwing-upgrade-jammingbeam = On a hit, the defender gains a jam token. The dice deal no damage.
xwing-upgrade-scramblermissiles = On a hit, a jam token goes to the defender, and to every other ship at range 1 of it. The dice deal no damage.
xwing-upgrade-xx23sthreadtracers = On a hit, you and each friend at range 1–2 may lock the defender. The dice deal no damage.
xwing-upgrade-advhomingmissiles = On a hit, the defender takes one faceup damage card, past any shields. The dice deal nothing else.
xwing-upgrade-ionpulsemissiles = A hit deals exactly 1 damage, and gives the defender 2 ion tokens.
xwing-upgrade-iontorpedoes = On a hit, an ion token goes to the defender, and to every other ship at range 1 of it.
xwing-upgrade-flechettetorpedoes = Hit or miss, a defender whose full hull is 4 or less then gains a stress token.
xwing-upgrade-cruisemissiles = You may add one attack die for each point of speed that you flew this round, up to 4.
xwing-upgrade-protonrockets = You may add one attack die for each point of your agility, up to 3.
xwing-upgrade-zeborrelios = An enemy in your arc does not count as touching you during your turn in Combat, or during its own.
xwing-upgrade-deathtroopers = A ship that attacks a friend at range 1 of you gains a stress token, if it has you in its arc at range 1–3.
xwing-upgrade-bazemalbus = After you miss, you may make an extra primary attack at some other ship, but no more this round.
xwing-upgrade-saturationsalvo = After you miss with a torpedo or a missile, the defender and each ship at range 1 of it suffer the hit or crit of one attack die. A ship is spared if its agility is at least the weapon’s cost.
xwing-upgrade-snapshot = You may fire this weapon at an enemy that has just flown a manoeuvre. You cannot change its dice, and make no other attack for the rest of that phase.
xwing-upgrade-ruthlessness = After you hit, you must deal 1 damage to one more ship at range 1 of the defender, even a friend, but not to your own.
xwing-upgrade-swarmleader = In a primary attack, you may take an evade token from each of one or two friends that have the defender in arc at range 1–3. Each token gives you an extra attack die.
xwing-upgrade-empdevice = On your turn in Combat, you may give up all your attacks of the phase and discard this card. Every ship at range 1, and your own, then gains 2 ion tokens.
xwing-upgrade-feedbackarray = On your turn in Combat, you may give up all your attacks of the phase to deal 1 damage to an enemy at range 1. It also costs you an ion token and 1 damage.
xwing-upgrade-capturedtie = No enemy of lower skill can attack you. You lose this card once you have attacked, or have no friend left.
xwing-upgrade-specialopstraining = A primary attack from your front arc may roll 1 extra die. Go without it, and you may then make an extra attack from your rear arc.
xwing-upgrade-tied = Once per round, a shot from a cannon that costs up to 3 points lets you make an extra primary attack.
xwing-upgrade-xg1assaultconfiguration = A weapons disabled token does not stop your cannons that cost up to 2 points.
xwing-upgrade-os1arsenalloadout = A weapons disabled token does not stop your torpedoes and missiles, if you have locked their target.
xwing-upgrade-outrider = Your cannon fires in any direction. As long as you have one, your primary weapon does not fire.
xwing-upgrade-autothrusters = When you defend, you may turn a blank into an evade, unless you are in the attacker’s arc at range 1–2.
xwing-condition-suppressivefire = You roll 1 attack die fewer against any ship but Captain Rex. This ends when you attack him, when he is destroyed, or when a Combat phase ends in which he did not attack.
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

## Cards about tokens, locks and free actions

xwing-pilot-imperial-tiefighter-youngster = Other friendly TIE, TIE/fo and TIE/sf fighters at range 1–3 may take the action on your elite talent.
xwing-pilot-imperial-tieinterceptor-carnorjax = An enemy at range 1 can take neither the focus nor the evade action, and can spend neither of those tokens.
xwing-pilot-imperial-tiedefender-colonelvessery = Straight after you roll attack dice against a ship that is already locked, you may lock it.
xwing-pilot-imperial-tiefofighter-epsilonace = Your skill is 12 for as long as you have no damage card.
xwing-pilot-rebel-xwing-hobbieklivian = Each time that you gain or spend a lock, you may shed a stress token.
xwing-pilot-rebel-xwing-wesjanson = After you attack, you may make the defender lose a focus token, an evade token or one of its locks.
xwing-pilot-rebel-awing-jakefarrell = When you take the focus action, or gain a focus token in another way, you may then boost or barrel roll as a free action.
xwing-pilot-rebel-sheathipedeclassshuttle-ap5 = When you coordinate a friend, you may first take two stress tokens to rid it of one.
xwing-pilot-scum-m3ainterceptor-genesisred = When you lock a ship, top up your focus tokens and your evade tokens to as many as it has.
xwing-pilot-scum-jumpmaster5000-manaroo = As Combat starts, you may hand another friend at range 1 all of these: your focus and evade tokens, your locks, and the locks that are on you.
xwing-pilot-scum-protectoratestarfighter-oldteroch = As Combat starts, you may pick an enemy at range 1 that has you in its arc. It loses all its focus and evade tokens.
xwing-upgrade-isbslicer = After you jam an enemy, you may give a jam token to another ship at range 1 of it that has none.
xwing-upgrade-jynerso = Action: a ship of your side at range 1–2 gains a focus token for each enemy in your arc at range 1–3, up to three.
xwing-upgrade-fleetofficer = Action: up to two ships of your side at range 1–2 each gain a focus token. You then gain a stress token.
xwing-upgrade-landocalrissian = Action: roll two defence dice. Each focus gives you a focus token, and each evade an evade token.
xwing-upgrade-generalhux = Action: a ship of your side at range 1–2 gains a focus token and the “Fanatical Devotion” condition. Up to two others in that range gain a focus token too. You then gain a stress token.
xwing-upgrade-attannimindlink = When you gain a focus or a stress token, so does each other friend with this card that has none of that kind.
xwing-upgrade-iondischargers = When you gain an ion token, you may shed it by picking an enemy at range 1. That enemy may take an ion token to make you discard this card.
xwing-upgrade-multispectralcamouflage = When a lock comes onto you and is the only one, roll a defence die. On an evade, the lock is removed.
xwing-upgrade-r4agromech = When you spend a focus token in your attack, you may lock the defender. A token that pays for the weapon does not count.
xwing-upgrade-blackone = After your boost or barrel roll action, you may free a ship of your side at range 1 of one enemy lock.
xwing-upgrade-kylorensshuttle = As Combat ends, if an enemy at range 1–2 is not stressed, your opponent must give a stress token to one of their ships in that range.
