## Opening the lab

sa-lab-name = Laboratorio Space Alert
sa-lab-goal = Prendi una missione con tutte le minacce note e riempi le plance senza orologio. Le probabilità si aggiornano a ogni carta.
sa-lab-crew-note = { $crew ->
        [5] I rapporti non confermati valgono
       *[other] I rapporti non confermati sono esclusi
    }
sa-lab-crew-help = Riempi tu tutte le plance, con l’intero mazzo. Minacce e traiettorie sono estratte per la traccia qui sotto, e nel laboratorio puoi cambiarle.
sa-lab-empty = Crea la tua missione
sa-lab-empty-note = Parti da un tavolo vuoto e scegli ogni traiettoria e minaccia.
sa-lab-take = Apri nel laboratorio
sa-lab-back = Torna al laboratorio

## The odds

sa-prompt-lab = Posa carte su qualsiasi plancia e guarda come cambiano le probabilità.
sa-prompt-mission = Scegli traiettorie e minacce. Poi mostra le probabilità.
sa-lab-odds = Vedi probabilità
sa-lab-odds-help = Mostra che cosa farebbero queste plance e offre consigli. La partita conterà come allenamento.
sa-lab-mission = Cambia missione
sa-lab-mission-help = Scegli altre traiettorie e minacce, la modalità o il numero di membri.
sa-lab-turns = Clicca il numero di un turno per vedere la nave
sa-lab-working = Calcolo delle probabilità…
sa-lab-survival = Sopravvivenza
sa-lab-survival-help = La quota di sequenze delle tessere danno con cui la nave si salva.
sa-lab-mean = Media punti
sa-lab-mean-if-safe = Media se si salva
sa-lab-no-mean = Nessuna
sa-lab-spread = { $score }: { $chance }
sa-lab-wasted = Carte sprecate
sa-lab-wasted-between = da { $least } a { $most }
sa-lab-wasted-help = Le carte senza effetto. Un segno rosso è una certezza, uno dorato dipende dalle tessere danno. Una clessidra indica una carta che rischia solo un ritardo. Punta una carta per vedere il motivo e la probabilità.
sa-lab-risky = salvezza { $chance }
sa-lab-clear = Svuota plance
sa-lab-clear-help = Toglie tutte le carte dalle plance. «Annulla» le rimette.

## Advice

sa-lab-hint = Consiglio
sa-lab-hint-help = Una carta che avvicina al miglior piano trovato, e il perché. Oppure premi { KEY("hint") }.
sa-lab-hint-why = { $why }
    { $left ->
        [0] Così ottieni { $worth }, il massimo trovato.
        [one] Un’altra modifica porta a { $worth }.
       *[other] Altre { $left } modifiche portano a { $worth }.
    }
sa-lab-no-hint = Non c’è nulla da cambiare
sa-lab-no-hint-why = Le tue plance valgono quanto il miglior piano trovato.
sa-lab-best = Miglior piano
sa-lab-best-help = Cerca le plance con la miglior media di punti possibile con un mazzo vero. Prima ne vedi il punteggio.
sa-lab-best-worth = Miglior piano trovato: { $worth }
sa-lab-best-why = Le tue plance: { $yours }. Indica «Posalo» per vedere il piano. «Annulla» rimette le tue carte.
sa-lab-best-laid = È sulle plance.
sa-lab-searching = Ricerca…
sa-lab-search-on = Cerca ancora
sa-lab-search-on-help = Cerca di nuovo a partire dalle tue plance e tiene il piano migliore.
sa-lab-lay = Posalo

## After a game

sa-verdict-yours = I tuoi punti
sa-verdict-yours-help = Quanto hanno ottenuto queste plance, con le tessere pescate.
sa-verdict-yours-retry = Riprova con le tue plance
sa-verdict-best = Miglior piano
sa-verdict-best-help = La media di punti del miglior piano trovato per questa missione, con tutte le minacce note e qualsiasi carta di un mazzo vero.
sa-verdict-best-retry = Riprova col miglior piano
sa-verdict-retry-help = Apre questa missione nel laboratorio, dove non c’è orologio e le probabilità si aggiornano a ogni carta.
