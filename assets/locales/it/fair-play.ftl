## Practice games, copies and exports

practice-title = Trasformare la partita in un allenamento?
practice-yes = Continua in allenamento
practice-no = Resta in partita vera
practice-hint = Un consiglio mostra che cosa farebbe il computer forte al tuo posto. A un tavolo vero questo aiuto non c’è, quindi la partita conterà come allenamento. Te lo chiediamo una volta sola.
practice-suggest = Sarebbe il computer a scegliere la mossa per te, quindi la partita conterà come allenamento. Perché resti una partita vera, trascina tu uno dei tuoi modelli cerchiati.
practice-table = Le plance sono già state scoperte. Se le modifichi ora, la partita conterà come allenamento.
practice-copy = La partita è andata avanti dopo che è stata fatta questa copia. Tornando alla copia inizi una partita di allenamento, con dadi nuovi.
practice-second-line = La partita di origine non è finita. Ripartire da qui permetterebbe di vederne i segreti o di provarne le mosse, quindi entrambe le partite conteranno come allenamento. Quella nuova ha dadi nuovi, e l’altra non perde nessuna mossa.
players-practice = Potresti vedere un segreto o avere un aiuto dal computer: la partita diventa un allenamento.
export-unfinished-title = Questa partita non è finita
export-unfinished-text = Un file da mostrare si ferma prima di tutto ciò che è ancora coperto, e non contiene i lanci futuri. Un file per continuare contiene ogni segreto e tutti i lanci futuri: dallo solo a una persona fidata.
export-show = Da mostrare, senza segreti
export-play-on = Per continuarla altrove, con i segreti
export-nothing-to-show = Anche l’inizio di questa partita contiene un segreto, come una mano o gli annunci futuri.
