### Prisoners: the names of its pieces, actions and keywords.

prisoners-name-south = Sud
prisoners-name-north = Nord
prisoners-name-unknown = qualcosa di sconosciuto
prisoners-name-numbered = { $name } { $number }
prisoners-name-of-side = { $name } ({ $side })
prisoners-name-cage = gabbia { $name }
prisoners-name-terrain = { $name }
prisoners-name-sector = { $sector ->
        [0] settore sud-ovest
        [1] settore sud
        [2] settore sud-est
        [3] settore ovest
        [4] settore centrale
        [5] settore est
        [6] settore nord-ovest
        [7] settore nord
        [8] settore nord-est
       *[other] settore sconosciuto
    }
prisoners-name-turn = { $turn ->
        [0] Preparazione
       *[other] Turno { $turn }
    }
prisoners-name-officer = Ufficiale
prisoners-name-independent = Indipendente
prisoners-name-trooper = Truppa

## Actions

prisoners-action-walk = Marcia
prisoners-action-run = Corsa
prisoners-action-charge = Carica
prisoners-action-rush = Assalto
prisoners-action-shoot = Tiro
prisoners-action-reload = Ricarica
prisoners-action-free = Liberazione
prisoners-action-attack = Attacco
prisoners-action-disengage = Disingaggio
prisoners-action-hold = Attesa
prisoners-action-on = { $action } ({ $model })

## What changes a roll

prisoners-modifier-charge = Carica
prisoners-modifier-rush = Assalto
prisoners-modifier-frenzy = Frenesia
prisoners-modifier-support = supporto
prisoners-modifier-push = Spinta
prisoners-modifier-into-melee = bersaglio in mischia

## Keywords

prisoners-keyword-large = Grande
prisoners-keyword-large-help = Ha una basetta più larga.
prisoners-keyword-insignificant = Insignificante
prisoners-keyword-insignificant-help = Non può liberare prigionieri né sorvegliare gabbie, non ha zona di controllo e non dà supporto.
prisoners-keyword-latecomer = Ritardatario
prisoners-keyword-latecomer-help = Non viene schierato: entra più tardi da un bordo della propria metà del tavolo.
prisoners-keyword-frenzy = Frenesia
prisoners-keyword-frenzy-help = +{ $bonus } in mischia con { $life } PV o meno.
prisoners-keyword-linked = Associato
prisoners-keyword-linked-help = Viene schierato e imprigionato con il suo compagno, e può attivarsi gratis subito dopo di lui.
prisoners-keyword-slow = Arma Lenta
prisoners-keyword-slow-help = La sua arma da tiro va ricaricata dopo ogni uso.

## The result

prisoners-result-won = Vince { $side }
prisoners-result-draw = Pareggio
prisoners-result-points = Dopo il turno { $turns } i punti conquista sono { $more } a { $fewer }.
prisoners-result-level = Dopo il turno { $turns } i punti conquista sono { $points } pari.
prisoners-result-conceded = { $side } si arrende.

## The command line

prisoners-cli-odds-row = { $hits ->
        [one] 1 colpo
       *[other] { $hits } colpi
    }, { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    }: { $chance }
prisoners-cli-odds-mean = Danni medi: { $damage }
