## Starting

program-name = Rangeband
window-no-display = Rangeband ne peut pas ouvrir sa fenêtre : aucun affichage n’est disponible. Lancez-le depuis une session graphique, ou définissez DISPLAY.
window-no-driver = Rangeband ne peut pas ouvrir sa fenêtre : aucun pilote graphique n’a été trouvé. Installez un pilote Vulkan, par exemple mesa-vulkan-drivers.
window-cannot-open = Rangeband ne peut pas ouvrir sa fenêtre : { $detail }
window-failed = La fenêtre de Rangeband s’est fermée à la suite d’une erreur.

## The menu

menu-tagline = Déplacez les pièces. La table veille aux règles.
menu-last-game = Dernière partie
menu-continue = Continuer
menu-hot-seat = À plusieurs
menu-hot-seat-help = Jouez avec d’autres sur cet écran.
menu-solo = Solo
menu-solo-help = Jouez avec l’ordinateur aux autres places.
menu-lab = Labo de mise en place
menu-lab-help = Testez vos idées sans chrono ni adversaire qui attend, et voyez ce qu’elles valent. Une partie lancée d’ici est un entraînement.
real-table = Vraie table
casual = Partie amicale
casual-with = { $words } (partie amicale)
bar-casual-why = Un escadron de cette partie est construit comme avant les errata (X-L7).
real-table-note = Jugez à l’œil
real-table-help = Vous ne voyez ni fantôme, ni portée, ni probabilités avant de valider un mouvement, et ne mesurez que lorsque les règles imprimées le permettent. Ce choix vaut pour toute la partie, mais pas au labo.
menu-unofficial = Projet de fans non officiel. Les jeux appartiennent à leurs éditeurs.
load = Charger
quit = Quitter
back = Retour
close = Fermer
main-menu = Menu principal
play-again = Rejouer
trouble-title = Impossible d’ouvrir cette partie

## Saved games

saves-title = Sauvegardes
saves-where = Conservées dans { $folder }. Pour une sauvegarde venue d’ailleurs, déposez-la sur cette fenêtre ou choisissez Ouvrir un fichier.
saves-none = Aucune sauvegarde pour l’instant. Une partie se sauvegarde toute seule après chaque décision.
saves-unreadable = Fichier illisible
saves-automatic = Automatique
saves-by-hand = Manuelle
saves-row = { $title } · { $state } · { $kind }
summary = { $progress } · { $next }
summary-due = À jouer : { $seat }
summary-flawed = endommagée
saved = Fichier enregistré : { $file }
save-failed = La partie n’a pas été sauvegardée. { $cause }
unsaved = Non sauvegardée

replay-title = Cette sauvegarde a un défaut
replay-first = Première étape
replay-back = Étape précédente
replay-next = Étape suivante
replay-last = Dernière étape
replay-play-on = Reprendre à l’étape { $step }

## At the table

key-enter = Entrée
skip = Abréger
undo = Défaire
redo = Refaire
progress-practice = { $progress } · Entraînement
turn-track = Tour
turn-uncertain = { $turn } ?
log-title = Journal
log-help = Affiche tout ce qui s’est passé. Cliquez sur une ligne pour voir ses dés et sa règle.
log-rule = Règle { $rule }
panel-fold = Replier : { $panel }
panel-unfold = Déplier : { $panel }
bar-real-table-why = Vous jugez à l’œil. Seules les mesures permises par les règles sont faites, et c’est l’arbitre qui les fait.
dice-title = Dernier jet
odds-headline = { $title } : { $chance } { $what }

curtain-title = Passez l’écran au joueur { $seat }
curtain-prompt = Prenez l’écran quand personne d’autre ne regarde.
curtain-text = Les prochains choix sont secrets. Les autres, détournez les yeux.
curtain-open = Je suis le joueur { $seat }
curtain-title-named = Passez l’écran à { $seat }
curtain-open-named = Je suis { $seat }

undo-title = À une vraie table, ce serait définitif
undo-text = Ce coup a donné lieu à un jet, une pioche, une mesure ou une révélation, ou les règles le disent acquis. Le défaire fait de cette partie un entraînement, et le hasard donnera les mêmes résultats.
undo-no = Retour au jeu
undo-yes = Défaire le coup

game-menu = Menu de la partie
game-menu-text = La partie se sauvegarde après chaque décision : vous pouvez la quitter à tout moment.
game-menu-unsaved = La partie n’a pas pu être sauvegardée. Si vous la quittez, ses derniers coups seront perdus.
game-menu-resume = Reprendre
game-menu-save = Sauvegarder une copie

result-look = Voir la table
result-practice = Partie d’entraînement
result-table = La table en fin de partie
result-piece = Pièce
result-dealt = Infligés
result-dealt-help = Les dégâts qu’elle a infligés.
result-taken = Subis
result-taken-help = Les dégâts qu’elle a subis.
result-luck = Chance
result-luck-help = Les succès obtenus par ses dés, moins ceux que les mêmes dés donnent en moyenne.
result-lucky = +{ $luck }
result-unlucky = −{ $luck }

## The mat

mat = Tapis
mat-handle = Poignée de rotation
mat-overview = Vue d’ensemble
tool-whole = Voir toute la table
tool-whole-help = La caméra reste alors où vous la mettez. Faites glisser le tapis ou la vue d’ensemble pour la déplacer.
tool-turn = Tourner la vue
tool-turn-help = Un quart de tour, pour regarder depuis un autre bord. Les réglages peuvent la tourner vers chaque joueur.
tool-zoom-in = Zoom avant
tool-zoom-in-help = Ou tournez la molette au-dessus du tapis.
tool-zoom-out = Zoom arrière
tool-zoom-out-help = Ou tournez la molette au-dessus du tapis.
tool-fit = Suivre l’action
tool-fit-help = Raccourci : { KEY("fit") }.
tool-ruler = Mesurer
tool-ruler-help = Cliquez ou glissez d’un socle ou d’un point à un autre. Ou maintenez { KEY("ruler") }.
tool-bands = Portées et arcs
tool-bands-help = Affichés pour la pièce sélectionnée ou survolée. Raccourci : { KEY("bands") }.

keys-title = Clavier et souris
keys-select = Sélectionner
keys-select-how = Clic. Maj+clic ou un cadre pour plusieurs pièces.
keys-move = Déplacer
keys-move-how = Glissez. Un socle contourne les autres.
keys-nudge = Ajuster
keys-nudge-how = Flèches. Avec Maj, dix fois plus loin.
keys-turn = Pivoter
keys-turn-how = { KEY("turn-left") } et { KEY("turn-right") }, ou la poignée. Par pas de 15°, librement avec Alt.
keys-pan = Défiler
keys-pan-how = Glisser (bouton droit ou central), ou { KEY("pan-up") }, { KEY("pan-left") }, { KEY("pan-down") } et { KEY("pan-right") }.
keys-zoom = Zoomer
keys-zoom-how = Molette ou pincement, ou { KEY("zoom-in") } et { KEY("zoom-out") }.
keys-fit = Suivre l’action
keys-fit-how = { KEY("fit") }
keys-ruler = Mesurer
keys-ruler-how = Survolez un socle, maintenez { KEY("ruler") } et bougez la souris.
keys-bands = Portées et arcs
keys-bands-how = { KEY("bands") }
keys-primary = Le bouton doré
keys-primary-how = Entrée
keys-cancel = Annuler, ou abréger
keys-cancel-how = Échap
keys-undo = Défaire, refaire
keys-undo-how = { KEY("undo") }, { KEY("redo") }
keys-hint = Conseil
keys-hint-how = { KEY("hint") }
keys-save = Sauvegarder une copie
keys-save-how = { KEY("save") }

## The match clock

clock-left = { $minutes }:{ $seconds }
clock-minutes = { $minutes } min
clock-help = Le temps qui reste dans la partie. Cliquez pour le suspendre et voir les secondes.
clock-paused-help = Le chronomètre est suspendu, jusqu’à un clic ou au prochain coup.
clock-waits-help = Le chronomètre démarre avec le premier tour.
clock-over-help = Le temps qui restait à la fin de la partie.
clock-called = Terminé !
clock-called-help = Le temps est écoulé. Ce tour est le dernier.
