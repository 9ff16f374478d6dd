### X-Wing: the few cards whose text is written by hand, because the one worded from their data reads badly.

## Cards

xwing-damage-directhit = Cette carte vaut 2 dégâts.
xwing-damage-blindedpilot = Votre prochaine attaque se fait sans dés, et passe cette carte face cachée.
xwing-damage-blindedpilot2015 = Vous ne pouvez pas attaquer. Après votre prochaine occasion d’attaquer, passez cette carte face cachée. Sur un astéroïde, vous n’avez pas cette occasion.
xwing-special-political-escort-shuttle = Au début de l’activation, elle peut exécuter une ligne droite 2 ou un virage sur l’aile 1. Ionisée, elle doit à la place exécuter une ligne droite 1, et perd ses marqueurs d’ionisation. Elle ne fait ni action ni attaque. Contre elle, les critiques comptent comme des touches.

## Ready-made squads

xwing-blurb-lukes-raiders = Un X-, un Y-, un B- et un A-wing : un as coriace, une tourelle ionique et un voleur rapide.
xwing-blurb-falcon-run = Han tire tous azimuts pendant que deux A-wings foncent sur les cargos.
xwing-blurb-wedges-wing = Trois vétérans avec des torpilles, une tourelle et un canon ionique.
xwing-blurb-red-flight = Garven et Dutch distribuent concentrations et acquisitions à une formation serrée.
xwing-blurb-bomber-escort = Deux bombardiers bardés de munitions, et deux chasseurs pour les couvrir.
xwing-blurb-howlrunners-swarm = Six chasseurs fragiles, qui frappent plus fort en restant près de Howlrunner.
xwing-blurb-vaders-hunters = Deux as qui agissent deux fois par tour, et deux chasseurs pour garder les cargos.
xwing-blurb-heavy-convoy = Un Firespray, un bombardier et une navette : lents, mais durs à abattre.
xwing-blurb-black-flight = Maarek choisit les critiques, un bombardier apporte missiles et bombe, et trois chasseurs fondent sur l’ennemi.
xwing-blurb-ghost-crew = Le Ghost fait feu deux fois par tour avec sa tourelle, jusqu’à ce qu’Ezra décolle avec la navette.
xwing-blurb-corrans-patrol = Corran tire deux fois puis s’éclipse pour recharger ses boucliers, pendant que trois chasseurs tiennent la ligne.
xwing-blurb-wookiee-rescue = C-3PO garde le Faucon en un seul morceau, et deux chasseurs trouvent la faille dans la défense.
xwing-blurb-emperors-hand = Deux as difficiles à toucher, dont un sous occultation, et l’Empereur pour changer un de leurs dés.
xwing-blurb-bobas-posse = Boba traque un ennemi à courte portée, avec trois chasseurs bon marché et leurs missiles.
xwing-blurb-twin-assassins = Deux grands vaisseaux agiles qui partagent leurs capacités, et tirent au canon après un échec.
xwing-blurb-asajjs-gang = Asajj stresse quiconque entre dans son arc mobile, pendant que deux tourelles usent l’ennemi.
