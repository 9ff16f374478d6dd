## Choosing a squad or a company

force-ready-made = Di serie
force-printed = La missione prevede queste navi.
force-start = Inizia la partita
force-in-scenario = In questo scenario
force-given = Lo scenario propone questa forza.
force-fixed = Lo scenario ha già messo questa forza sul tavolo, quindi nessun’altra può sostituirla.
force-choose-all = Scegli chi gioca ogni fazione. Tieni le forze dello scenario, o scegline altre.
force-choose-players = Scegli chi gioca ogni fazione.
force-own = Personali
force-for-side = { $side }: { $name }
force-points = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
force-points-casual = { $points } punti · amichevole
force-not-legal = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } · non ancora in regola
force-flawed = Il file contiene errori
force-kept-as = Nel file { $file }
force-import = Importa
force-export = Esporta
force-edit = Modifica
force-copy = Copia
force-edit-copy = Modifica copia
force-copy-of = { $name } (copia)
force-delete = Elimina
force-go-on = Continua con il resto

## The builder

force-builder-help = Ogni modifica viene salvata subito, in { $folder }.
force-builder-in-scenario = Ogni modifica entra subito nello scenario.
force-search = Cerca per nome o effetto
force-upgrades = Migliorie
force-all-slots = Tutti gli slot
force-slot-of = { $slot }: { $name }
force-clear-filters = Azzera la ricerca e i filtri
force-add = Aggiungi { $name }
force-not-found = Nessuna carta adatta corrisponde alla ricerca e ai filtri.
force-too-dear = Così superi il limite. Puoi aggiungere ora e togliere qualcos’altro.
force-empty-slot = Togli { $name }
force-legal-casual = È legale in una partita amichevole.
force-fitted = { $name } · { $cost }
force-one-more = Ancora { $name }
force-one-fewer = Rimuovi { $name }
force-no-more = Limite raggiunto
force-summary = Punti
force-of-limit = su { $limit }
force-unsaved = L’ultima modifica non è salvata. { $cause }
force-moved = Il suo file è di sola lettura, oppure è stato modificato da qualcos’altro. Le tue modifiche vanno in un nuovo file, e restano entrambi.
force-unwritable = Impossibile scrivere questi dati in un file.

## Files

force-import-text = Scegli il file, o incollane il testo. Puoi anche trascinare il file su questa finestra, o mettere un file .{ $ending } in { $folder }.
force-import-yes = Importa il file
force-as-text = Una lista come testo
force-choose = Scegli { $name }: { $brief }
force-casual-title = Un’errata ha reso illegale questa lista
force-casual-text = In una partita amichevole la lista si costruisce come prima delle errata. Le sue carte fanno ciò che fanno oggi, e la partita è segnata come amichevole.
force-play-casual = Gioca come amichevole
force-keep-as-it-is = Importala così com’è
force-imported = Hai importato { $name }.
force-paste = Incolla dagli appunti
force-clipboard = Testo incollato
force-nothing-to-paste = Negli appunti non c’è testo. Prima copia l’intera lista.
force-to-clipboard = Copia negli appunti
force-copied = Hai copiato { $name } negli appunti.
force-no-clipboard = Impossibile accedere agli appunti. Scrivi invece un file.
force-delete-title = Eliminare { $name }?
force-delete-text = Sparisce dall’elenco. Il file resta nella cartella, con «.deleted» in fondo al nome.
force-delete-yes = Elimina
force-deleted = File messo da parte come { $file }
force-abandon-text = { $cause } Se esci ora, perdi le ultime modifiche. Per conservarle, resta ed esporta in un’altra cartella.
force-abandon = Esci senza salvare
force-stay = Resta

## Squads

squad-of-side = Squadrone { $side }
squad-builder = Crea uno squadrone: { $side }
squad-new = Nuovo squadrone
squad-none = Qui compaiono gli squadroni che crei o importi.
squad-unnamed = Squadrone senza nome
squad-name = Dai un nome allo squadrone
squad-recruits = Piloti
squad-not-found = Nessun pilota corrisponde alla ricerca e ai filtri. Per cercare una miglioria, apri l’altra scheda.
squad-roster = Squadrone
squad-roster-note = Clicca uno slot per riempirlo
squad-empty = Aggiungi un pilota dall’elenco a sinistra.
squad-legal = Lo squadrone è in regola.
squad-cannot-play = Lo squadrone non è ancora giocabile
squad-use = Usa lo squadrone
squad-figures = Abilità { $skill } · attacco { $attack } · agilità { $agility } · scafo { $hull } · scudi { $shields }{ $unique ->
        [0] {""}
       *[other] {" "}· unico
    }
squad-unique = unica
squad-limited = una per nave
squad-replaces = { $facts } · al posto di { $name }
squad-has-it = Questa carta è già nello slot.
squad-small-ship = nave piccola
squad-large-ship = nave grande
squad-turret = torretta
squad-by-faction = Fazione
squad-by-faction-any = Tutte le fazioni
squad-by-ship = Nave
squad-by-ship-any = Ogni nave
squad-by-pilots-slot = Slot
squad-by-pilots-slot-any = Ogni slot
squad-by-slot = Slot
squad-by-slot-any = Ogni slot
squad-by-wave = Serie
squad-by-wave-any = Ogni serie
squad-wave = Serie { $wave }
squad-up-to-wave = Serie 1–{ $wave }
squad-by-pilots-cost = Costo
squad-by-pilots-cost-any = Ogni costo
squad-by-cost = Costo
squad-by-cost-any = Ogni costo
squad-affordable = Acquistabile
squad-at-most = { $cost } o meno
squad-casual-note = Come prima delle errata
squad-obstacles-note = Tre, per un torneo
squad-obstacles-title = I tre ostacoli di questo squadrone
squad-slots = Slot: { $slots }.
squad-deck-2012 = Mazzo dei danni 2012
squad-deck-2012-note = Dal primo set base
squad-deck-2015 = Mazzo dei danni 2015
squad-deck-2015-note = Dal secondo set base
squad-import-help = Importa uno squadrone da un altro editor o da un forum, in XWS o come lista di testo.
squad-import-title = Importa uno squadrone: XWS o lista di testo
squad-export-title = Esporta questo squadrone
squad-export-text = Gli altri editor di squadroni per la prima edizione leggono XWS. La lista come testo è adatta a un forum o a un messaggio, e Rangeband sa rileggerla.
squad-as-file = XWS
squad-which = Quale squadrone?
squad-which-text = Questo file contiene { $count } squadroni. Scegli quello da importare.
squad-which-card = { $name }: quale carta?
squad-which-card-text = «{ $word }», alla riga { $line }, indica più carte, e la lista non dice quale.
squad-faulty-title = Lo squadrone non è utilizzabile così com’è
squad-refused-title = Non è utilizzabile come squadrone
squad-lacking = A Rangeband mancano queste carte: { $cards }. Senza il pilota si perde anche la sua nave.{ $count ->
        [0] {""}
        [one] {" "}Così la carta { $displaced } resta senza slot e va tolta.
       *[other] {" "}Così le carte { $displaced } restano senza slot e vanno tolte.
    }

## Companies

company-of-side = Compagnia { $side }
company-builder = Crea una compagnia
company-new = Nuova compagnia
company-none = Qui compaiono le compagnie che crei o importi.
company-unnamed = Compagnia senza nome
company-name = Dai un nome alla compagnia
company-recruits = Profili
company-not-found = Nessun profilo corrisponde alla ricerca.
company-roster = Compagnia
company-roster-note = Un Ufficiale e modelli della stessa lista
company-empty = Inizia con un Ufficiale dall’elenco a sinistra.
company-legal = La compagnia è in regola.
company-cannot-play = La compagnia non è ancora giocabile
company-use = Usa la compagnia
company-import-help = Importa una compagnia esportata da qualcuno.
company-import-title = Importa una compagnia
company-export-title = Esporta la compagnia
company-export-text = Il file cita i profili per nome. Se alcuni sono tuoi, passa anche i loro file.
company-faulty-title = La compagnia non è utilizzabile così com’è
company-refused-title = Il file non è utilizzabile come compagnia
company-lacking = Mancano questi profili: { $profiles }.
company-profiles = { $count ->
        [0] Per aggiungere profili tuoi, metti dei file RON in { $folder }.
        [one] Un tuo profilo viene letto da { $folder }.
       *[other] { $count } tuoi profili vengono letti da { $folder }.
    }
company-profiles-faulty = Questi file sono esclusi:
prisoners-fault-profile-taken = Esiste già un profilo «{ $word }». Dai a questo un altro id.
prisoners-fault-second-officer = Una compagnia ha un solo Ufficiale (P-7).
prisoners-fault-company-full = Una compagnia ha al massimo { $most } modelli (P-7).

## Scenarios

scenarios = Scenari
scenarios-help = Crea, modifica e gioca i tuoi scenari.
scenarios-where = I file in { $folder } compaiono qui e vengono riletti ogni volta che li salvi.
scenarios-own = Personali
scenarios-shipped = Inclusi
scenarios-none = Ancora nessuno. Premi Nuovo, oppure Modifica qui sotto.
scenarios-faulty = (con errori)
