### X-Wing: what a card says about building a squad.

## Slots and costs

xwing-build-slot = « { $slot } »
xwing-build-slots = { $count } × { $slot }
xwing-build-gains = Cette carte ajoute { $count ->
        [one] un emplacement
       *[other] des emplacements
    } : { $slots }.
xwing-build-gains-one = Cette carte ajoute un emplacement au choix : { $slots }.
xwing-build-loses = Cette carte retire tout emplacement { $slots }.
xwing-build-different = Vos cartes { $slot } doivent être toutes différentes.
xwing-build-unique-only = Votre carte { $slot } doit être unique.
xwing-build-cost-at-most = Aucune de vos cartes { $slot } ne peut coûter plus de { $count }.
xwing-build-needs = Vous devez aussi acheter { $card }.
xwing-build-discount = Chacune de vos cartes { $slot } coûte { $count } de moins, jusqu’à 0.
xwing-build-discount-all = Chacune de vos améliorations coûte { $count } de moins, jusqu’à 0.
xwing-build-refund = Cette carte réduit de { $count } points le coût de votre vaisseau.
xwing-build-most = Un escadron peut en avoir au plus { $count }.
xwing-build-two-slots = Cette carte occupe deux emplacements.

## Conditions

xwing-build-only-with = Pour prendre cette carte, il vous faut { $needs }.
xwing-build-at-least = au moins { $count } en { xwing-squad-figure }
xwing-build-at-most = au plus { $count } en { xwing-squad-figure }
xwing-build-exactly = exactement { $count } en { xwing-squad-figure }
xwing-build-action = { xwing-say-the-action } dans votre barre d’actions
xwing-build-has-slot = un emplacement { $slot }
xwing-build-lacks-slot = un pilote sans emplacement { $slot }
xwing-build-in-squad = { $card } dans votre escadron
xwing-build-faction = un escadron de la faction { $faction }
