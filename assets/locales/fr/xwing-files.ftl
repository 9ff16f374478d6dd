### X-Wing: what can be wrong with a scenario, a mission or a squad file.

## Faults in a scenario

xwing-unknown-squad = L’escadron prêt à jouer « { $word } » n’existe pas.
xwing-unknown-pilot = Le pilote « { $word } » n’existe pas.
xwing-unknown-upgrade = L’amélioration « { $word } » n’existe pas.
xwing-unknown-damage-card = La carte de dégât « { $word } » n’existe pas.
xwing-unknown-mission = La mission « { $word } » n’existe pas.
xwing-no-printed-squad = Cette mission ne prévoit pas de vaisseaux pour ce camp. Nommez un escadron prêt à jouer, ou écrivez-en un (X-N1).
xwing-squad-size = Un escadron compte de 1 à { $limit } vaisseaux.
xwing-squad-points = L’escadron coûte { $points } points, pour une limite de { $limit } (X-60).
xwing-squad-faction = La carte « { $card } » n’appartient pas à la faction de cet escadron (X-60).
xwing-squad-which-ship = Précisez le vaisseau de { $card }. Le champ « ship » peut valoir : { $ships }.
xwing-squad-unique = La carte « { $card } » est unique, et ce nom figure déjà dans l’escadron (X-61).
xwing-squad-slot = { $pilot } n’a pas d’emplacement libre pour { $card } (X-62).
xwing-squad-limit = { $pilot } ne peut pas prendre { $card }, à cause de sa faction ou de son vaisseau (X-62).
xwing-squad-limited = { $pilot } ne peut avoir qu’un exemplaire de { $card } (X-62).
xwing-squad-most = Un escadron ne peut avoir que { $bound } exemplaires de { $card } (X-L3).
xwing-squad-not-for-sale = { $card } ne s’achète pas : une autre carte le met en jeu (X-L7).
xwing-squad-needs-action = { $card } exige une action absente de la barre de { $pilot } (X-L4).
xwing-squad-needs-slot = { $card } exige un emplacement que { $pilot } n’a pas (X-L4).
xwing-squad-has-slot = { $pilot } a déjà l’emplacement que donne { $card }, et ne peut donc pas prendre cette carte (X-L4).
xwing-squad-figure = { $figure ->
        [skill] pilotage
        [attack] attaque principale
        [agility] agilité
        [hull] coque
       *[shields] boucliers
    }
xwing-squad-needs-more = { $card } exige au moins { $bound } en { xwing-squad-figure }, et { $pilot } a { $found } (X-L4).
xwing-squad-needs-less = { $card } exige au plus { $bound } en { xwing-squad-figure }, et { $pilot } a { $found } (X-L4).
xwing-squad-needs-card = Avec { $card }, { $pilot } doit aussi prendre { $other } (X-L5).
xwing-squad-unique-only = Avec { $other }, cet emplacement ne reçoit qu’une carte unique, ce que { $card } n’est pas (X-L5).
xwing-squad-cost-at-most = Avec { $other }, cet emplacement ne reçoit qu’une carte de { $bound } points ou moins, et { $card } coûte plus (X-L5).
xwing-erratum-slot = Un erratum a retiré au { $ship } l’emplacement où { $pilot } met { $card } (X-L7).
xwing-erratum-size = Un erratum interdit { $card } à un vaisseau de la taille de celui de { $pilot } (X-L7).
xwing-erratum-limited = Un erratum limite { $card } à un exemplaire par vaisseau, et { $pilot } en a davantage (X-L7).
xwing-erratum-most = Un erratum limite { $card } à { $bound } exemplaires par escadron (X-L7).
xwing-bad-card = Les valeurs ou le cadran de la carte { $card } sont hors limites.
xwing-earlier-card-unknown = Une version antérieure a écrit cette sauvegarde, et la carte « { $word } » n’est pas l’une des siennes : ses capacités ne peuvent pas être mises à jour.
xwing-bad-deck = Le paquet de dégâts doit compter de 1 à { $limit } cartes.
xwing-bad-asteroid = Le contour d’un astéroïde doit être un petit polygone qui ne se recoupe pas.
xwing-too-many-asteroids = Il y a de la place pour { $limit } astéroïdes au plus.
xwing-words-need-number = Les textes de cette mission citent le nombre « { $word } », que celle-ci ne déclare pas.
xwing-no-asteroid-step = Cette mission n’a pas d’étape qui place les astéroïdes. Ajoutez-en une à « setup », ou donnez leurs « positions ».
xwing-mission-in-dogfight = Un combat spatial n’a pas de mission. Retirez « mission » ou « dogfight ».
xwing-rules-in-dogfight = Un combat spatial a ses propres règles. Retirez « rules » ou « dogfight ».
xwing-no-winner = Avec ces nombres, la partie pourrait ne laisser aucun camp en mesure de gagner. Baissez l’objectif d’un camp.
xwing-no-room = Le camp { $side ->
        [rebel] Rebelle
       *[imperial] Impérial
    } manque d’espace pour sa mise en place.
xwing-start-off-table = Cette pièce débute hors de la zone de jeu.
xwing-start-overlap = Cette pièce débute sur un autre vaisseau.
xwing-start-destroyed = Ce vaisseau débute avec assez de dégâts pour être détruit.
xwing-start-token = Cette pièce ne peut pas débuter avec ce marqueur ou cette acquisition de cible.
xwing-start-role = Ces vaisseaux sautent leur mise en place : l’un d’eux doit donc recevoir « { $word } » ici.
xwing-start-no-copy = Le paquet de dégâts n’a plus d’exemplaire de la carte { $card }.

## Faults in a mission

xwing-unknown-picture = L’image « { $word } » n’existe pas.
xwing-mission-id-twice = L’identifiant « { $word } » est déjà pris.
xwing-id-is-a-field = Dans « positions », l’identifiant « { $word } » serait lu comme l’un des champs habituels. Choisissez-en un autre.
xwing-mission-long-id = Un identifiant peut avoir au plus { $limit } lettres.
xwing-mission-placed-once = Une étape de la mise en place, et une seule, doit placer « { $word } ».
xwing-mission-late-edge = ChooseEdge doit précéder le placement de tout vaisseau ou objet.
xwing-mission-role = Une étape ne peut attribuer que les marqueurs de son camp, cités une fois chacun, et seulement si elle place l’escadron de ce camp.
xwing-mission-stack-passes = Un marqueur cumulable ne peut pas être transmis. Retirez « stacks » ou « passes ».
xwing-mission-no-edge = Nommez au moins un bord : Top, Right, Bottom ou Left.
xwing-mission-no-room = Cette zone ne peut pas accueillir le vaisseau, même sur une table vide.
xwing-mission-no-test = Une victoire demande au moins un test sous « only ».
xwing-mission-no-victory = Personne ne pourrait gagner. Ajoutez une victoire, ou activez « points_decide ».
xwing-mission-too-heavy = Les règles de la mission pèsent { $found }, pour une limite de { $limit }. Mettez moins de tests dans les règles permanentes et dans les recherches parmi les vaisseaux.
xwing-cards-too-heavy = Les cartes en jeu pèsent { $found }, pour une limite de { $limit }.
xwing-script-unknown-name = Rien de ce genre ne s’appelle « { $word } ».
xwing-script-too-large = Un nombre, une liste ou une règle dépasse ici la limite de { $limit }.
xwing-script-too-deep = Des effets, ou des recherches parmi les vaisseaux, sont imbriqués ici sur plus de { $limit } niveaux.
xwing-script-no-template = Il n’existe pas de gabarit pour l’une de ces manœuvres.
xwing-script-no-ship = Ceci appartient à un camp, et non à un vaisseau. Donnez à « who » la valeur Own, Enemies ou All.

## Faults in an XWS squad

xwing-xws-second-edition = Cet escadron est prévu pour la seconde édition de X-Wing, et Rangeband joue la première (X-68).
xwing-xws-container = Ce fichier regroupe plusieurs escadrons. Importez-le pour en choisir un (X-63).
xwing-xws-container-size = Un conteneur regroupe de 1 à { $limit } escadrons (X-63).
xwing-xws-faction = La faction « { $word } » n’existe pas.
xwing-xws-pilot = Rangeband n’a pas de pilote « { $word } ».
xwing-xws-other-faction = Rangeband n’a le pilote « { $word } » que pour une autre faction.
xwing-xws-ship = Rangeband n’a pas de pilote « { $pilot } » pour le vaisseau « { $word } ».
xwing-xws-upgrade = Rangeband n’a pas d’amélioration « { $word } ».
xwing-xws-slot = L’emplacement « { $word } » n’existe pas.
xwing-xws-wrong-slot = Rangeband n’a pas de « { $word } » pour l’emplacement « { $slot } ». Sa carte de ce nom va sous « { $right } ».
