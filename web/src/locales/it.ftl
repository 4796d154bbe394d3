### Questa traduzione è stata scritta da un modello linguistico e nessun madrelingua l'ha controllata.
### docs/languages.md spiega come correggerla.

## Parts that several sentences share

both = { $first } { $second }
line = { NUMBER($line, useGrouping: 0) }
rarity =
    { $rarity ->
        [UR] Ultra Rara
        [SR] Super Rara
        [R] Rara
       *[C] Comune
    }
rarities =
    { $rarity ->
        [UR] Ultra Rare
        [SR] Super Rare
        [R] Rare
       *[C] Comuni
    }
place =
    { $place ->
        [1] prima
        [2] seconda
        [3] terza
        [4] quarta
       *[5] quinta
    }
other-place =
    { $other_place ->
        [2] seconda
        [3] terza
        [4] quarta
       *[5] quinta
    }
of-pack =
    { $pack ->
        [0] { "" }
       *[other] { " " }della busta { $pack }
    }
which-visit =
    { $number ->
        [0] Questa visita
       *[other] La visita { $number }
    }
what =
    { $what ->
        [backup] Backup
        [booster] Indice del booster
        [budget] Budget
        [calibration] Calibrazione
        [collection] Collezione
        [copies] Numero di copie
        [count] Quantità
        [delay-hit] Delay ottenuto
        [duels] Duelli al giorno
        [effort] Livello di ricerca
        [first-frame] Primo frame
        [frame] Frame
        [frame-hit] Frame ottenuto
        [guarantee] Conteggio della garanzia
        [held] Copie della carta
        [last-frame] Ultimo frame
        [length] Durata della finestra
        [level] Livello
        [link] Link
        [position] Posizione
        [price] Prezzo
        [seed] Seed
        [skip] Salto
        [slot] Posto
        [stage] Fase
        [table] Tabella delle buste
        [wait] Attesa
       *[other] { $what }
    }
guarantee = La garanzia: dopo due doppioni di fila della stessa rarità, la carta successiva di quella rarità in quel booster è una che ti manca.

## How far the Shop can be trusted

trust-typed = Il frame che hai scritto potrebbe essere un po' impreciso. La prima busta lo verificherà.
trust-several = Le tue buste sono compatibili con più di un ordine di carte. Un'altra busta dovrebbe togliere il dubbio.
trust-unexplained = Una delle buste di oggi potrebbe mancare o essere stata inserita male.
trust-last-card = Una carta potrebbe essere stata inserita male.
trust-one-pack = Si basa su pochissime carte, quindi un solo tocco sbagliato potrebbe cambiare il risultato. Un'altra busta lo verificherà.
trust-boxes = La disposizione delle buste nei posti si basa su pochissime carte. Ogni busta che apri la verifica.
trust-too-little = Hai inserito troppo poco. Compra una busta qualsiasi e inserisci le sue carte.
corrected = La garanzia sulle { rarities } di { $booster } non ha funzionato come faceva pensare la tua collezione. Le carte rare che ne dipendono non sono più sicure.

## What could spoil a plan, or hide a better one

maybe-sold = Il posto { $slot } di { $booster } potrebbe essere già venduto.
unexplained = Una busta di oggi manca all'appello e potrebbe cambiare le cose.
several-seeds = È ancora possibile più di un ordine di carte.
wrong-tap = Una delle carte precedenti potrebbe essere un tocco sbagliato.
unknown-guarantee = Dipende dalle carte che possiedi. { guarantee }
hidden-guarantee = Una garanzia di cui Packseer non è al corrente potrebbe cambiare le cose.
unmarked = Potresti già avere alcune delle carte non segnate.

## What is worth buying

tip-no-slots = I box di oggi non sono ancora noti. Ogni busta che inserisci ne svela un po'.
tip-no-points = I punti che ti restano non bastano per nessuno dei booster in vendita.
tip-nothing-new = Nessuna delle prossime buste finisce con una carta che ti manca.

## Doubts, and the questions that settle them

yes = Sì
no = No
from-yesterday = Riguarda ieri. { $first }
doubt-guarantee = Una delle carte precedenti potrebbe essere stata scelta dalla garanzia.
ask-was-new = { $card } era una carta nuova per te?
ask-which-owned =
    { $count ->
        [1] Hai questa carta?
        [2] Quali di queste due hai?
        [3] Quali di queste tre hai?
        [4] Quali di queste quattro hai?
        [5] Quali di queste cinque hai?
       *[other] Quali di queste { $count } hai?
    }
ask-duplicates = Le ultime due { rarities } trovate in { $booster } erano entrambe carte che avevi già?
ask-duplicates-before = Le ultime due { rarities } trovate in { $booster } prima di { $card } erano entrambe carte che avevi già?
doubt-rule = La garanzia non ha funzionato come Packseer si aspettava, quindi le carte rare non sono più sicure.
ask-rule = Hai comprato delle buste senza inserirle?
reply-count-again = Sì
doubt-last-card = Packseer non si aspettava { $card }. Potrebbe essere un tocco sbagliato.
ask-last-card = L'ultima carta della busta { $pack } era davvero { $card }?
reply-it-was = No, era { $card }
reply-another-card = No, un'altra carta
doubt-which-card = L'ultima carta della busta { $pack } non è nota, quindi non è ancora nella tua collezione.
ask-which-card = Qual era l'ultima carta della busta { $pack }?
reply-card = { $card }
reply-not-known = Non lo so
doubt-gap = Qualcosa che hai comprato prima della busta { $pack } non è stato registrato, quindi alcuni posti potrebbero essere venduti.
ask-which-pack = Quale busta hai comprato senza registrarla?
ask-add-packs = Hai comprato delle buste in quel momento? Aggiungile nella pagina Giorno.
reply-pack = { $booster }, { rarity }
reply-pack-and-more = { $booster }, { rarity }, poi altre
reply-no-pack = Non ho comprato buste
doubt-possible-gap = O una busta non è stata registrata, o la garanzia non ha funzionato come Packseer si aspettava.
ask-gap = Prima della busta { $pack } ne hai comprata una senza registrarla?
doubt-mark = Una busta non registrata cambia tutte le successive, e le sue carte non sono nella tua collezione.
ask-mark = Hai segnato come venduto il posto { $slot } di { $booster }. Lo avevi appena comprato?
reply-bought-it = Sì, e c'erano queste carte
reply-gone-before = No, era già vuoto
reply-all-gone-before = No, e non ho comprato neanche gli altri che ho segnato
doubt-misfit = La busta { $pack } non ha mai quadrato, quindi i box e i posti venduti potrebbero essere sbagliati.
ask-only-that-pack = È ancora lo stesso giorno, e tutte le altre buste sono registrate?
reply-only-that-pack = Sì, solo quella busta era sbagliata
doubt-started-over = Hai ricominciato, quindi Packseer non è più sicuro dei box né delle tue carte. Se la risposta è no, continua pure a giocare.
ask-same-day = Nel gioco è ancora lo stesso giorno, senza riavvii dopo la tua prima busta?
reply-all-recorded = Sì, e ho inserito tutte le buste
reply-some-unrecorded = Sì, ma potrei aver saltato una busta
doubt-slot = Uno dei posti di { $booster } è venduto, ma non si sa quale.
ask-slot = Da quale posto di { $booster } veniva la busta { $pack }?
reply-slot = Posto { $slot }
doubt-slot-back = Con il riavvio, il posto { $slot } di { $booster } potrebbe essere tornato disponibile.
ask-slot-sold = Il posto { $slot } di { $booster } è venduto?
why-prize = Dalla risposta dipende quali buste portano alla tua carta.
why-next-pack = Una sola risposta potrebbe rendere sicura la prossima busta.

## Repairs

slip-card = La { place } carta{ of-pack } era { $card }, non { $other_card }.
slip-not-card = La { place } carta{ of-pack } non era { $other_card }.
slip-colour = La { place } carta{ of-pack } era { $card }, che non è di quel colore.
slip-not-colour = La { place } carta{ of-pack } non era di quel colore.
slip-whole-pack = Le carte{ of-pack } in realtà erano: { $cards }.
slip-swap = La { place } e la { other-place } carta{ of-pack } erano invertite.
slip-order = Le carte{ of-pack } sono uscite in quest'ordine: { $cards }.
slip-some-order = Le carte{ of-pack } sono uscite in un altro ordine.
slip-slot = Le carte{ of-pack } quadrano, ma il posto { $slot } no.
slip-slot-known = Le carte{ of-pack } quadrano, ma il posto { $slot } no. Quadra invece il posto { $number }.
slip-booster = La busta { $pack } non era di { $booster }, ma di un altro booster.
slip-ownership = La garanzia ha dato { $card }, quindi non avevi ancora quella carta. Dimentica quali { rarities } di { $booster } possiedi.
slip-rarity = La busta { $pack }, posto { $slot } di { $booster }, non era { rarity }.
slip-gap =
    { $pack ->
        [0] Prima di questa hai comprato una o più buste senza registrarle.
       *[other] Prima della busta { $pack } hai comprato una o più buste senza registrarle.
    }
slip-skipped = Una busta di questo box è stata aperta ma non registrata, quindi queste carte vengono dal posto { $slot }.
slip-drift =
    { $count ->
        [one] Il gioco è avanti di { $count } estrazione rispetto alle buste registrate.
       *[other] Il gioco è avanti di { $count } estrazioni rispetto alle buste registrate.
    }
slip-not-first = { which-visit } non era la prima del giorno al bancone.
slip-first = { which-visit } era la prima del giorno.
slip-first-of-new-day = { which-visit } era la prima di un nuovo giorno.
slip-later-on-new-day =
    { $number ->
        [0] Un nuovo giorno è iniziato prima di questa visita, che non è stata la prima di quel giorno.
       *[other] Un nuovo giorno è iniziato prima della visita { $number }, che non è stata la prima di quel giorno.
    }
slip-frame = Il frame che hai scritto era sbagliato.
slip-left = Hai lasciato il bancone prima di questa busta.
slip-new-day = Prima di questa busta è iniziato un nuovo giorno.
slip-reset = Prima di questa busta hai riavviato dall'ultimo salvataggio.
slip-reset-before-visit =
    { $number ->
        [0] Prima di questa visita hai riavviato dall'ultimo salvataggio.
       *[other] Prima della visita { $number } hai riavviato dall'ultimo salvataggio.
    }

## The Day page

row-visit =
    { $kind ->
        [first] Visita { $number }, la prima del giorno
       *[other] Visita { $number }
    }
row-gap = Buste non registrate
row-sold = Il posto { $slot } di { $booster } è stato segnato come venduto
row-save = Hai salvato
row-reset = Hai riavviato dall'ultimo salvataggio

## The names of actions, for Undo and Redo

action-visit = arrivo al bancone
action-pack = busta di { $booster }
action-pack-in-slot = busta di { $booster }, posto { $slot }
action-packs = { pack-count }
action-repair = correzione
action-sold = posto { $slot } segnato come venduto
action-unsold = posto { $slot } segnato come non venduto
action-card = modifica di { $card }
action-cards = modifica di { card-count }
action-guarantee = risposta sulla garanzia
action-leave = allontanamento dal bancone
action-day = nuovo giorno
action-save = salvataggio
action-reset = riavvio
action-both = { $first } e { $second }

## Plans, windows and routes

claim-any-collection = Funziona qualunque sia la tua collezione.
claim-new-cards =
    { $count ->
        [one] { $count } carta nuova.
       *[other] { $count } carte nuove.
    }
claim-cheapest = Nessun piano costa meno.
claim-most = Nessun piano dà di più.
claim-least-cost = Nessun piano costa meno di { $count }.
claim-most-cards = Nessun piano ne dà più di { $count }.
claim-unmarked = Le carte che non hai segnato contano come nuove.
locked = { $card } si trova in { $booster }, che non è ancora in vendita.
sold-out = Per oggi le buste di { $booster } sono esaurite.
too-few-packs =
    { $count ->
        [one] Serve { $count } busta { rarity } di { $booster }, e oggi il suo box ne ha { $number }.
       *[other] Servono { $count } buste { rarities } di { $booster }, e oggi il suo box ne ha { $number }.
    }
none-left = Per oggi { $booster } non ha più buste { rarities }.
boxes-too-empty = Nei box in vendita restano troppo poche buste.
no-order = In questa visita non ci si arriva con nessun ordine delle buste rimaste.
no-order-for-budget = In questa visita nessun ordine di buste ci arriva con { $count } punti o meno.
none-on-sale = Nessun booster è segnato come in vendita.
nothing-missing = Non manca niente.
all-bought = Con questo obiettivo non ci sono altre carte da comprare.
budget-spent = Il budget è finito.
all-sold-out = Le buste che potrebbero contenere una carta mancante sono esaurite fino a domani.
some-sold-out = Un altro giorno spenderai meno. Le buste per { $count } delle carte mancanti sono esaurite fino a domani, e quelle buste possono dare anche le altre carte.
little-new = Un altro giorno spenderai meno. Tra le prossime buste, troppo poche danno qualcosa di nuovo.
remedy =
    { $kind ->
        [return] Lascia il bancone e torna: ogni nuova visita ha un nuovo ordine di carte.
        [timer] Usa il Timer per andare al bancone in un momento in cui la prima busta contiene la carta.
        [wait] Domani i box saranno di nuovo pieni. Aspetta un giorno, o chiedi meno per oggi.
        [budget] Aumenta il budget.
       *[unlock] Aspetta che quel booster sia in vendita, o togli la carta.
    }
route-barred = La garanzia è attiva, quindi l'unica busta che potrebbe contenere { $card } dà una carta che ti manca.
no-route = Nessun frame di quell'intervallo ha un percorso.
no-route-for-budget = Nessun frame di quell'intervallo ha un percorso da { $count } punti o meno.
nothing-wanted = Hai tutte le carte di questa lista.
goal-needs-budget = Con quanti punti vuoi ottenere più carte nuove possibile? Indica un budget.
goal-needs-card = Indica almeno una carta desiderata.
too-many-wants = Un piano accetta fino a { $high } carte desiderate, non { $count }.
plan-link-damaged = Questo link è danneggiato o incompleto. Fattelo rimandare.
plan-of-other-table = Questo piano è stato creato con una tabella delle buste diversa da quella in uso.

## Decks

deck-code-damaged = Questo link ydke:// è danneggiato o incompleto. Copialo di nuovo per intero.
too-many-for-a-deck = Troppe copie di { $card }. La lista di un Deck accetta fino a { $high } copie della stessa carta.
deck-too-long = Questa lista ha più di { $high } carte diverse, quindi non è un Deck. Importala nella scheda { tab-cards }.
deck-too-small = Il Main Deck deve avere almeno { $low } carte, e ne ha { $count }.
deck-too-large =
    { $kind ->
        [fusion] Il Fusion Deck può avere fino a { $high } carte, e ne ha { $count }.
        [side] Il Side Deck può avere fino a { $high } carte, e ne ha { $count }.
       *[main] Il Main Deck può avere fino a { $high } carte, e ne ha { $count }.
    }
wrong-part =
    { $kind ->
        [fusion] { $card } non può stare nel Fusion Deck.
        [side] { $card } non può stare nel Side Deck.
       *[main] { $card } non può stare nel Main Deck.
    }
not-in-this-game = { $name } non c'è in questo gioco.
password-not-in-this-game = La password { $text } non c'è in questo gioco.
limit-not-known = Il gioco pone un limite a { $card }, quindi potrebbe non ammetterne { $count ->
        [one] { $count } copia
       *[other] { $count } copie
    }.
over-the-limit =
    { $high ->
        [0] { $card } è una carta proibita.
        [1] Il gioco ammette una sola copia di { $card }, e questo Deck ne ha { $count }.
       *[other] Il gioco ammette { $high } copie di { $card }, e questo Deck ne ha { $count }.
    }
ready-title =
    { $kind ->
        [first] Primi passi
        [hitters] Pesi massimi
        [warriors] Compagnia di Guerrieri
        [burn] Fuoco lento
       *[best] Il meglio del negozio
    }
ready-about =
    { $kind ->
        [first] I più forti mostri iniziali che non richiedono Tributi, e Trappole che li fanno vincere in battaglia.
        [hitters] Mostri con almeno 1800 di attacco, e carte che aprono loro la strada.
        [warriors] Guerrieri che si chiamano e si potenziano a vicenda.
        [burn] Ferma ogni attacco e togli Life Points con gli effetti.
       *[best] Le carte più forti del gioco, tutte valide anche da sole.
    }
good-used = Usata in { $count } Deck su { $high } tra quelli forti all'epoca del gioco.
good-limited =
    { $high ->
        [1] Così forte che il gioco ne ammette una sola copia.
       *[other] Così forte che il gioco ne ammette solo { $high } copie.
    }
good-attack = { $count } di attacco, e non richiede Tributi.

## The Timer

counter-not-known = Il contatore del DS non è più noto. Riavvia il DS, o segna una visita nel Timer.
recorded-since-run = Dopo questo tentativo hai registrato altro nel Negozio. Annullalo, o scarta il tentativo.
miss-too-large = Nessuna calibrazione può compensare un errore di { $count }.
target-too-soon = Con questa calibrazione il bersaglio arriva prima che il Timer parta. Mira più avanti.
hit-far-after = { $number } viene { $count } secondi dopo il bersaglio, { $high }.
hit-far-before = { $number } viene { $count } secondi prima del bersaglio, { $high }.

## Duelists

trader-gone =
    { $kind ->
        [ntsc] { $card } non si può ottenere su una cartuccia USA. La scambia solo { $any_of }, dopo il boss finale, ma a quel punto non è più sulla mappa.
       *[pal] { $card } non si può ottenere su una cartuccia europea. La scambia solo { $any_of }, dopo il boss finale, ma a quel punto non è più sulla mappa.
    }
needs-a-god = Per ottenere { $card } serve prima una carta Divinità della storia. I suoi scambi formano un cerchio: ognuno costa una carta che si ottiene solo con un altro di essi.
need-a-god = Per ottenere queste carte serve prima una carta Divinità della storia: { $cards }. I loro scambi formano un cerchio: ognuno costa una carta che si ottiene solo con un altro di essi.
price-in-no-booster = La carta da dare in cambio non è in nessun booster di questa tabella delle buste.
no-such-duelist = Nessun Duellante si chiama { $typed }.
no-such-part = Nessuna parte della fase { $number } ha { $all_of } sulla mappa.
no-such-stage = Nessuna parte della storia ha tutti quei Duellanti sulla mappa. Togli il meno recente.

## Entries that cannot be used

out-of-range = { what }: serve un numero intero da { $low } a { $high }, non { $typed }.
not-a-frame = { $typed } non è un frame. Scrivilo in decimale, come 2947, o in esadecimale, come 0xB83.
too-many-cards = Una busta ha { $high } carte, ma per { $booster } ne sono state indicate { $count }.
wrong-rarity = { $card } non è una { rarity }, quindi non può chiudere una busta { $rarity }.
wrong-rarity-colour = Una carta di quel colore non è una { rarity }, quindi non può chiudere una busta { $rarity }.
no-such-pack = Oggi non c'è nessuna busta { $pack }.
no-such-visit = Oggi non c'è nessuna visita { $number }.
all-recorded = Tutti i posti segnati sono già registrati come venduti.
in-entry = Voce { $number } del diario: { $first }
unknown-entry = La voce { $number } del diario è di un tipo sconosciuto ({ $typed }).
day-too-long = Un giorno contiene al massimo { $high } voci.
too-many-traded = Può indicare al massimo { $high } carte scambiate, di { $count } caratteri ciascuna.
no-count = Una garanzia richiede almeno un conteggio possibile.
table-not-loaded = Questo diario è stato creato con una tabella delle buste che non è caricata.
checkpoint-unusable = Impossibile leggere il riepilogo salvato dei giorni precedenti. Le tue buste e le tue carte sono intatte. Riapri Packseer.
must-be =
    { $kind ->
        [int] { $name } deve essere un numero intero, non { $typed }.
        [float] { $name } deve essere un numero, non { $typed }.
        [str] { $name } deve essere un testo, non { $typed }.
        [bool] { $name } deve essere true o false, non { $typed }.
       *[NoneType] { $name } deve essere null, non { $typed }.
    }
must-be-list = { $name } deve essere una lista.
must-be-list-of = { $name } deve essere una lista di { $count } elementi.
must-be-object = { $name } deve essere un oggetto.
must-be-one-of = { $name } deve essere uno tra { $text }, non { $typed }.
lacks-field = In { $name } manca “{ $text }”.

## Files of any kind

too-large = { what }: supera il limite di { $count } MB.
too-many-lines = { what }: supera il limite di { $high } righe.
line-too-long = La riga { line } supera il limite di { $high } caratteri.
not-text = { what }: non è un testo.
not-text-table = { what }: il file non è un testo. Salvalo come CSV.
damaged-text = { what }: il file è danneggiato o non è un testo. Salvalo di nuovo.
is-workbook = { what }: il file è una cartella di lavoro o un archivio. Dal tuo foglio di calcolo, salvalo come CSV.
is-document = { what }: il file è un PDF o un testo formattato. Salvalo come CSV o come testo semplice.
guessed-encoding = Il file è stato letto come { $text }. Se le lettere sembrano sbagliate, salvalo come UTF-8.
on-line = Riga { line }: { $first }
number-missing = { what }: manca il valore.
number-two-ways = { what }: { $typed } può voler dire { $text } o { $text }000. Scrivilo in uno di questi due modi.
number-split =
    { $what ->
        [count] Una virgola spezza la quantità { $typed }. Toglila.
       *[other] Una virgola spezza il valore { $typed } ({ $what }). Toglila.
    }
built-without =
    { $kind ->
        [card-facts] Questa copia di Packseer è stata creata senza i dati delle carte.
        [duelists] Questa copia di Packseer è stata creata senza i file dei Duellanti.
       *[other] Questa copia di Packseer è stata creata senza { $text }.
    }

## Collections and decks

did-you-mean = Intendevi { $any_of }?
only-english = Senza i dati delle carte, sono noti solo i nomi inglesi.
no-such-card = Nessuna carta si chiama { $typed }.
no-card-name = Manca il nome della carta.
no-such-password = Nessuna carta di questo gioco ha la password { $text }.
other-artwork = Potrebbe essere un'altra illustrazione di “{ $card }”.
deck-in-practice = Un Deck fatto di password elenca carte vere, e il negozio di prova non ne ha.
no-count-column = La riga { line } contiene un numero, ma nessuna colonna si intitola “count”. Dai questo titolo alla colonna delle quantità, o lascia solo i nomi.
card-or-count = Potrebbe essere una sola carta o una quantità. Scrivi “1x { $name }” o “{ $text }”.
too-many-copies = Con le righe precedenti si supera il limite di { $high } copie.

## Backups and links

not-a-backup = Questo file non è un backup di Packseer.
not-ours =
    { $what ->
        [link] Questo non è un link di Packseer.
       *[backup] Questo non è un backup di Packseer.
    }
not-json = { what }: il contenuto non è JSON, o è incompleto (riga { line }).
foreign-json = { what }: non è un JSON scritto da Packseer.
no-format = { what }: manca la versione del formato.
newer-format = { what }: è nel formato { $number }, di un Packseer più recente. Aggiorna, poi riprova ad aprire.
too-many-profiles = Il backup supera il limite di { $high } profili.
name-too-long = Il nome di un profilo supera il limite di { $high } caratteri.
carried-table-damaged = La tabella delle buste nel backup è danneggiata: { $first }
not-base64 = Non è Base64 valido.
table-not-here = È stato creato con una tabella delle buste che non è né nel backup né su questo dispositivo.
settings-damaged = Le impostazioni { $typed } sono danneggiate e verranno escluse: { $first }
link-too-long = Il link supera il limite di { $high } caratteri.
link-damaged = Il link è danneggiato. Fattelo rimandare e copialo per intero.
link-cut-short = Il link è incompleto. Fattelo rimandare e copialo per intero.
link-too-large = Il link contiene molto più di un giorno.
link-of-many-days = Il link contiene più di un giorno.

## Pack tables

table-not-xml = La tabella delle buste non è in XML, o è incompleta (riga { line }).
table-too-deep = Il file ha troppi livelli annidati per essere una tabella delle buste.
table-entities = La tabella delle buste dichiara entità XML, che non sono ammesse.
table-rarity = Riga { line } della tabella delle buste: la rarità { $typed } non è 0, 1, 3 o 4.
table-boosters = Una tabella delle buste deve avere { $high } booster, e questa ne ha { $count }.
list-too-long = Il booster { $number } ({ $typed }) ha { $count } carte; il limite è { $high }.
list-bad-name = Il booster { $number } ({ $typed }) contiene un nome vuoto o di oltre { $high } caratteri.
list-few-commons = Il booster { $number } ({ $typed }) ha troppo poche Comuni: { $count }, mentre per una busta ne servono { $low }.
list-lacks-rarity = Il booster { $number } ({ $typed }) non ha nessuna carta { rarity } ({ $rarity }).

## Words that many screens share

back = Indietro
cancel = Annulla
close = Chiudi
copy = Copia
details = Dettagli
later = Più tardi
leave = Esci
redo = Ripeti
save = Salva
share = Condividi
undo = Annulla
export = Esporta
missing = Mancante
owned = Posseduta
not-marked = Non segnata
try-again = Riprova
working = Un attimo…
opening = Apertura…
booster-number = Booster { $number }
card-by-password = Password { $text }
only-by-trade = Solo per scambio
slot-number = Posto { $slot }
pack-count =
    { $count ->
        [one] { $count } busta
       *[other] { $count } buste
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
colour =
    { $colour ->
        [normal] giallo
        [effect] arancio
        [ritual] blu
        [fusion] viola
        [spell] verde
       *[trap] rosa
    }
colour-feminine =
    { $colour ->
        [normal] gialla
        [effect] arancio
        [ritual] blu
        [fusion] viola
        [spell] verde
       *[trap] rosa
    }
colour-kind =
    { $colour ->
        [normal] Normale
        [effect] Effetto
        [ritual] Rituale
        [fusion] Fusione
        [spell] Magia
       *[trap] Trappola
    }
colour-and-kind = { colour-kind }: { colour }
wanted-mark = desiderata
not-seen = Non vista

## The tabs

tab-shop = Negozio
tab-plan = Piano
tab-deck = Deck
tab-cards = Carte
tab-more = Altro
tabs = Menu principale

## Languages

screen-language = Lingua dell'app
language-not-loaded = Impossibile caricare quella lingua. Connettiti e riprova.
cartridge-language = Lingua della tua cartuccia
ask-cartridge-language = In che lingua è la tua cartuccia? Le carte avranno i nomi in quella lingua. In { tab-more } trovi tutte e sei le lingue.
names-stay-english = Questa copia di Packseer è stata creata senza i dati delle carte, quindi i nomi restano in inglese.
names-are-todays = Questi sono i nomi ufficiali di oggi: sulla cartuccia alcuni potrebbero essere diversi. Puoi scrivere un nome in qualsiasi lingua.
english-only = Questo strumento è solo in inglese.

## When the app cannot start

too-old = Questo browser è troppo vecchio per Packseer
too-old-needs = Serve almeno Safari 16.4, Chrome 112 o Firefox 121. Su iPhone o iPad significa iOS 16.4.
too-old-remedy = Aggiornalo, o usa un altro dispositivo. Se è già aggiornato, controlla che WebAssembly non sia disattivato.
not-loaded = Packseer non si è caricato
not-loaded-remedy = Le tue buste e le tue carte sono intatte. Connettiti e riprova.
needs-connection = Packseer ha bisogno di una connessione
needs-connection-why = Uno dei suoi file salvati manca o è danneggiato. Le tue buste e le tue carte sono intatte. Connettiti e si riparerà da solo.
needs-javascript = Packseer ha bisogno di JavaScript. Funziona sul tuo dispositivo e non invia niente a nessuno.

## Around every screen

not-found = Pagina non trovata
not-found-why = A questo indirizzo non c'è niente
go-to-shop = Vai al Negozio
scratch-kind =
    { $kind ->
        [practice] Allenamento.
        [example] Un esempio.
        [seed] Un seed fornito.
       *[link] Un giorno condiviso.
    }
scratch-untouched = Il tuo giorno non cambia.
practice-shop = Negozio di prova.
practice-shop-why = Queste carte sono inventate.
practice-shop-leave = Usa quelle vere
storage-go-on = Puoi continuare, ma i nuovi dati non vengono salvati. Esportali prima di chiudere questa pagina.
catching-up = Rilettura di tutte le tue buste dall'inizio…
blocked = Impossibile aprire questo profilo
blocked-why = { $first } Niente è stato modificato o eliminato.
blocked-load-table = Carica quella tabella delle buste
blocked-load-table-note = Poi il profilo si aprirà com'era.
blocked-undo = Annulla il mio ultimo inserimento
blocked-other-profile = Usa un altro profilo
blocked-other-profile-note = Questo resta com'è.
crashed = Errore in questa schermata
crashed-why = Niente di ciò che hai inserito è andato perso. Causa: { $text }
export-everything = Esporta tutto
export-everything-note = Un solo file, con i dati così come sono.
go-to-own-day = Vai al mio giorno
opening-link = Apertura del link…
link-of-other-table = Questo giorno è stato registrato con un'altra tabella delle buste, che non è su questo dispositivo.

## Fields, sheets and files

copied = Copiato.
not-copied = Questo browser non ha permesso la copia. Seleziona il testo e copialo a mano.
screen-not-loaded = Impossibile caricare questa schermata. Connettiti e riprova.
unsaved = Vuoi salvare la modifica?
unsaved-problem = Non si può ancora salvare. { $first }
unsaved-drop = Non salvare
unsaved-edit = Continua
unsaved-save = Salva
check-field = Prima controlla “{ $name }”.
whole-number = Un numero intero da { $low } a { $high }.
file-not-read = Impossibile leggere il file. Sceglilo di nuovo.
file-ready = Il file è pronto
file-ready-how = Nel menu di condivisione, scegli Salva su File per conservare { $name }.

## The engine, offline use and updates

engine-fault =
    { $kind ->
        [download] Un file che serve a Packseer manca o è danneggiato. Connettiti e riprova.
        [start] Il motore di previsione non è partito. Riprova, o aggiorna il browser.
       *[stopped] Il motore di previsione si è fermato. Niente di ciò che hai inserito è andato perso.
    }
engine-not-fetched = Serve un file che non è ancora salvato su questo dispositivo. Connettiti e riprova.
engine-bug = Packseer ha incontrato un bug ({ $name }). Niente di ciò che hai inserito è andato perso.
data-not-loaded = Impossibile caricare alcuni dati di Packseer. Connettiti e riprova.
lists-not-loaded = Impossibile caricare le liste delle carte. Connettiti e riprova.
update-ready = È pronta una nuova versione.
update-keeps = Le tue buste e le tue carte restano.
update = Aggiorna
offline-incomplete = Non ancora salvato per l'uso offline.
offline-needs = Servono una connessione e un po' di spazio libero.
engine-downloading = Download del motore di previsione
offline-saving = Salvataggio per l'uso offline
engine-starting = Avvio del motore di previsione…
offline-ready = Pronto per l'uso offline

## Storage

storage-newer = I tuoi dati sono stati salvati da un Packseer più recente. Aggiorna per aprirli.
storage-part-missing = Manca una parte dei dati salvati.
storage-full = La memoria di questo dispositivo è piena.
storage-off = La memoria di questo browser non è disponibile.
profile-newer = Questo profilo è stato salvato da un Packseer più recente. Aggiorna per aprirlo.
journal-damaged = Il diario di questo profilo è danneggiato.
no-journal = Nessun diario è aperto.
entries-not-stored = Alcune voci non sono ancora salvate. Prima esporta un backup.
other-tab-day = Un'altra scheda del browser ha modificato questo giorno. Eccolo com'è adesso.
other-tab-profile = Un'altra scheda del browser ha modificato questo profilo.
profile-of-other-table = È stato creato con un'altra tabella delle buste.
backup-not-saved = Non è stato salvato nessun backup.
backup-partial = Impossibile leggere la memoria, quindi questo file contiene solo le voci più recenti.

## Undo and Redo

took-back = Annullato: { $first }.
put-back = Rifatto: { $first }.
action-unnamed = ultimo inserimento
action-settings =
    { $kind ->
        [plan] modifica alle impostazioni del piano
        [timer] modifica alle impostazioni del Timer
       *[other] modifica alle impostazioni
    }
action-language = cambio di lingua
action-want = aggiunta di { $card } alle carte desiderate
action-unwant = rimozione di { $card } dalle carte desiderate
action-import-wanted = importazione nelle carte desiderate

## The Shop, before the counter

shop-title = Negozio
shop-slogan = Apri una busta, scopri tutto il negozio.
shop-unofficial = Uno strumento amatoriale non ufficiale per Yu-Gi-Oh! Nightmare Troubadour.
shop-install = Su iPhone, prima installa l'app
shop-install-how = Tocca Condividi, poi Aggiungi alla schermata Home. Safari può cancellare i dati di un pannello dopo sette giorni.
shop-install-why = Perché?
shop-ask-first = Prima volta al bancone oggi?
shop-ask-first-note = Nel gioco, vai al bancone delle carte. “Oggi” è il giorno del gioco.
shop-first = Sì, prima volta oggi
shop-example = Mostrami un esempio
shop-getting-ready = Preparazione…
shop-emulator = Uso un emulatore

## A known frame, for emulators

shop-frame-title = Un frame noto
shop-frame-show = Mostra il negozio
shop-frame-empty = Prima scrivi il frame.
shop-frame-field = Frame o seed
shop-frame-example = 2947, o 0xB83
shop-frame-hint = Il numero di frame indicato dall'emulatore al tuo arrivo al bancone. La prima busta lo verificherà.
shop-frame-visit = Questa visita al bancone
shop-frame-visit-kind =
    { $kind ->
        [first] La prima oggi
       *[later] Una successiva
    }
shop-frame-ahead = Il gioco è avanti di { $count } frame rispetto a quelli che scrivi. Packseer ne tiene conto.
shop-frame-behind = Il gioco è indietro di { $count } frame rispetto a quelli che scrivi. Packseer ne tiene conto.

## Choosing a booster and a slot

shop-reading = Lettura del negozio…
shop-saved-reading = Ciò che hai inserito è salvato. Lettura del negozio…
shop-noted =
    { $count ->
        [one] { $count } busta annotata
       *[other] { $count } buste annotate
    }
shop-noted-too-little = È troppo poco per prevedere le carte. Inserisci la prossima busta, almeno con i colori. Se non basta, lascia il bancone, torna e inserisci una busta intera.
shop-which-booster = Quale booster stai aprendo?
shop-which-pack = Quale busta hai preso?
shop-which-pack-note = Comprane una qualsiasi e tocca il suo posto nel box.
shop-slot-unnoticed = Non ci ho fatto caso
shop-booster = Booster
shop-booster-slot = { $booster }, posto { $slot }
shop-goto = Booster e posto
shop-goto-example = Scrivi booster e posto, come 3/2
shop-goto-slot-example = Scrivi il posto, o booster e posto: 3/2
shop-goto-opens =
    { $slot ->
        [0] Invio apre { $booster }.
       *[other] Invio apre { $booster }, posto { $slot }.
    }
shop-goto-unknown = Non corrisponde a un booster e a un posto.

## The pack that is worth buying

shop-corrected = Packseer si è corretto
shop-tip = Da comprare
shop-tip-wanted = È in arrivo una carta desiderata
shop-tip-looking = Ricerca della busta migliore…
shop-tip-buy = Compra il posto { $slot } di { $booster }
shop-tip-plan =
    { $count ->
        [one] Pianifica { $count } carta desiderata
       *[other] Pianifica { $count } carte desiderate
    }
shop-on-sale = Booster in vendita
shop-on-sale-count = { $count } booster in vendita
shop-count-points = Conta i miei punti
shop-points-left =
    { $count ->
        [one] { $count } punto rimasto
       *[other] { $count } punti rimasti
    }

## A booster's next pack

shop-next = Prossima busta
shop-next-looking = Previsione in corso…
shop-maybe-sold = Un posto con ✓? potrebbe essere già venduto.
shop-sold-out = Esaurito per oggi. Scegli un altro booster.
shop-next-unknown = Tocca il prossimo posto che compri e inserisci le sue carte.
shop-starts = La prossima busta inizia con
shop-may-start = La prossima busta potrebbe iniziare con
shop-ends = Ultima carta
shop-about-chance = circa { $chance }
shop-if-guarantee-acted = Se la garanzia è scattata sulla tua ultima carta rara.
shop-tap-bought = Tocca il posto che hai comprato
shop-bought-slot = Ho comprato il posto { $slot }
shop-or-more =
    { $count ->
        [one] o { $count } altra
       *[other] o altre { $count }
    }
shop-next-of-rarity = La prossima { rarity }
shop-depends = Quale di queste esce dipende dalle carte che hai già. { guarantee }
shop-if-guarantee-acts = se scatta la garanzia
shop-settled = Dubbio risolto.
shop-maybe-in =
    { $slot ->
        [0] Forse in ogni posto
       *[other] Forse nel posto { $slot }
    }
shop-chance-in =
    { $slot ->
        [0] { $chance } in ogni posto
       *[other] { $chance } nel posto { $slot }
    }
shop-others =
    { $count ->
        [1] L'altra possibilità
       *[other] Altre { $count } possibilità
    }
shop-only-likeliest = Sono elencate solo le più probabili.
shop-if-other-cards = Sono uscite altre carte? Tocca quel posto nel box e inseriscile.
shop-when-you-buy = Quando compri, tocca quel posto nel box.

## Packs to check against the game

shop-run-packs = Buste previste
shop-run-cards = Carte previste
shop-run-wanted = Desiderata
shop-got-cards = Sono uscite queste
shop-got-packs = Sono uscite queste { $count } buste
shop-got-other = Carte diverse
shop-slot-differs = Il posto { $slot } ha dato altre carte

## Several packs in one exchange

shop-several = Più buste
shop-several-which = Quali buste hai preso?
shop-several-note = Tocca tutte quelle che hai preso in questo acquisto.
shop-whole-box = Tutto il box
shop-all-left = Tutte le rimaste
shop-open-packs =
    { $count ->
        [0] Apri le buste
        [one] Apri { $count } busta
       *[other] Apri { $count } buste
    }
shop-recorded-to-plan = Tutte registrate. Torna al piano
shop-recorded-to-box = Tutte registrate. Torna al box
shop-tap-in-pack = Inserisci la busta { $number } di { $count }, nell'ordine in cui il gioco le ha aperte.
shop-rest = Il resto dell'acquisto
shop-did-these-come =
    { $count ->
        [1] È uscita questa?
       *[other] Sono uscite queste, in quest'ordine?
    }
shop-tap-pencil = Se no, tocca la matita accanto alla prima busta diversa.
shop-order = L'ordine in cui si sono aperte
shop-order-kind =
    { $kind ->
        [left-to-right] da sinistra
        [right-to-left] da destra
       *[as-marked] come segnate
    }
action-that-pack = quella busta

## Boxes

box-all = Tutti i box
box-whole-shop = Tutto il negozio
box-not-known = I box di oggi non sono ancora noti. Ogni busta che inserisci ne svela un po'.
box-layouts =
    { $count ->
        [one] I box di oggi non sono ancora noti: resta { $count } disposizione possibile. Ogni busta che inserisci ne svela un po'.
       *[other] I box di oggi non sono ancora noti: restano { $count } disposizioni possibili. Ogni busta che inserisci ne svela un po'.
    }
box-not-confirmed = Probabile, non confermato: un solo tocco sbagliato potrebbe aver portato a box diversi.
box-not-on-sale = Non ancora in vendita: { $count } booster
box-sold = venduto
box-maybe-rarity = forse { rarity }
box-chance-of-rarity = { $chance } { rarity }
box-maybe-sold = forse venduto
box-take = prendi questo
box-sold-slots = Posti venduti
box-sold-slots-how = Guarda questo box nel gioco. Tocca un posto che lì è vuoto, o un ✓ che lì non lo è.
action-sold-in-box = posto { $slot } di { $booster } segnato come venduto
action-unsold-in-box = posto { $slot } di { $booster } segnato come non venduto

## How sure Packseer is

sure-level =
    { $kind ->
        [sure] Sicuro
        [probably] Probabile
       *[not-known] Non ancora noto
    }
sure-why = Perché?
sure-now = Ora è sicuro
sure-why-not = Perché non è sicuro
sure-mark-rares = Segna le mie carte rare
sure-trust =
    { $kind ->
        [given] Fornito
        [in-doubt] In dubbio
        [likely] Probabile
       *[confirmed] Confermato
    }
sure-possibilities = { $count } possibilità
sure-seeds =
    { $count ->
        [one] Seed { $list }.
       *[other] Seed: { $list }.
    }
sure-some-seeds = Seed: { $list }…
sure-seed-of-visit =
    { $kind ->
        [first] { NUMBER($seed, useGrouping: 0) } (prima visita)
       *[later] { NUMBER($seed, useGrouping: 0) } (visita successiva)
    }

## Questions

sure-question = Una domanda
sure-own-ticked = Ho quelle spuntate
sure-own-none = Non ne ho nessuna
sure-other-packs =
    { $count ->
        [one] { $count } altra busta possibile
       *[other] Altre { $count } buste possibili
    }
sure-more-packs = Era più di una busta
sure-choose-first = Scegli la prima.
shop-ask-new-save = Avevi già comprato buste in questo salvataggio prima di usare Packseer?
shop-ask-new-save-why = Alcune carte rare dipendono dalle carte che hai.
shop-no-packs-before = Non avevo mai comprato buste
shop-some-packs-before = Ne avevo già comprate
shop-all-marked = Tutte le carte sono già segnate, quindi non è cambiato niente.
action-no-packs-before = risposta “{ shop-no-packs-before }”
action-some-packs-before = risposta “{ shop-some-packs-before }”

## Entering a pack

entry-tap-card = Tocca la carta { $number }
entry-saving = Salvataggio…
entry-no-fit = Non quadra. Vai avanti o annulla.
entry-many = Molte possibilità
entry-slot =
    { $slot ->
        [0] Posto ignoto
       *[other] Posto { $slot }
    }
entry-change-slot = { entry-slot }: cambia posto o booster
entry-earlier-misfit = Una busta precedente non quadra.
entry-fix-first = Prima correggi quella.
entry-tray = Carte inserite
entry-tray-missed = Non vista
entry-tray-colour = Carta { colour-feminine }
entry-filter = Filtra le carte
entry-filter-example = Filtra per nome
entry-missed = Non vista
entry-colours = Colori
entry-colour-button = { colour }, { colour-kind }
entry-some-card = Una carta { colour-feminine }
entry-colours-only = Non capisco i nomi: solo colori
entry-no-name = Nessuna carta di questo booster ha quel nome. È il booster giusto?
entry-no-name-in-colour = Nessuna carta { colour-feminine } di questo booster ha quel nome. È il booster giusto?
entry-older-name = La tua cartuccia potrebbe usare un vecchio nome per questa carta.
entry-tap-colour = In alternativa puoi toccare il suo colore.
entry-misfit = Non quadra
entry-typing = Scrivi parte di un nome, o un colore, e premi Invio. “{ $text }” indica una carta che non hai visto.
entry-rarity-only = Annota solo la rarità
entry-rarity-only-note = Circa 12 buste annotate così svelano i box del giorno, ma non le carte.
entry-offers = Buste intere
entry-ask-offer =
    { $count ->
        [1] È questa la tua busta?
       *[other] È una di queste?
    }
entry-enter-takes =
    { $count ->
        [1] Basta Invio per sceglierla.
       *[other] Basta Invio per scegliere la prima.
    }
entry-other-last = Ultima diversa

## Mending a pack that does not fit

mend-this-pack = Questa busta non quadra
mend-pack = La busta { $pack } non quadra con le precedenti
mend-nothing-lost = Non hai perso niente.
mend-repairs = Correzioni
mend-ask = È andata così?
mend-likeliest = Più probabile
mend-done = Corretto. Con { undo } torni indietro.
mend-trying = Ricerca di correzioni…
mend-none = Nessuna correzione basta da sola
mend-or-else = Oppure
mend-take-back = Annulla l'ultimo inserimento
mend-take-back-note = Poi rifallo.
mend-by-hand = Modifica una busta a mano
mend-by-hand-note = Una qualsiasi di oggi, nella pagina Giorno.
mend-start-over = Ricomincia dal bancone
mend-start-over-note = Nel gioco, lascia il bancone e torna. Poi Packseer ti farà una domanda sulle buste di oggi.
mend-make-report = Crea un rapporto di discrepanza
mend-make-report-note = Se i tuoi dati sono giusti, potrebbero non esserlo le regole pubblicate.
mend-report-title = Rapporto di discrepanza
mend-report-about = Contiene i dati inseriti oggi e le versioni in uso. Non viene inviato niente: incollalo in una segnalazione (issue) sulla pagina del progetto Packseer.
mend-report = Rapporto
mend-region = Regione della tua cartuccia
mend-region-kind =
    { $kind ->
        [Europe] Europa
        [North-America] Nord America
        [Japan] Giappone
        [ROM-hack] ROM hack
       *[Not-sure] Non saprei
    }

## Between two packs

day-where = Dove sei
day-ask-where = Dove sei nel gioco?
day-went-up = Nel giorno { $day } hai fatto visita al bancone delle carte.
day-bought =
    { $count ->
        [one] Nel giorno { $day } hai comprato { $count } busta, di { $booster }.
       *[other] Nel giorno { $day } hai comprato { $count } buste, l'ultima di { $booster }.
    }
day-bought-slot =
    { $count ->
        [one] Nel giorno { $day } hai comprato { $count } busta, di { $booster }, posto { $slot }.
       *[other] Nel giorno { $day } hai comprato { $count } buste, l'ultima di { $booster }, posto { $slot }.
    }
day-still-here = Ancora al bancone
day-came-back = Nuova visita
day-new = Nuovo giorno
day-new-note = “{ day-new }” si riferisce al gioco, dove i box vengono allora riforniti.
day-leaving = Lasciare il bancone
day-stay = Resta al bancone: se lo lasci, le prossime carte cambiano. Se l'hai lasciato:

## The Day page

day-number = Giorno { $day }
day-today = Oggi
day-ask-what = Cos'è successo nel gioco?
day-saved = Ho salvato
day-saved-note = Un riavvio ti riporta a questo punto.
day-saved-done = Salvataggio annotato.
day-reset = Ho riavviato dall'ultimo salvataggio
day-reset-note = Le buste e le carte ottenute da allora vengono annullate.
day-reset-ask = Hai riavviato dall'ultimo salvataggio?
day-reset-confirm = Ho riavviato
day-reset-to = Il tuo ultimo salvataggio registrato è del giorno { $day }.
day-reset-no-save = Non è registrato nessun salvataggio, quindi si torna all'inizio di oggi.
day-reset-packs =
    { $count ->
        [0] Non verrà tolta nessuna busta. Potrai annullare.
        [one] Verrà tolta { $count } busta. Potrai annullare.
       *[other] Verranno tolte { $count } buste. Potrai annullare.
    }
day-reset-done = Sei di nuovo all'ultimo salvataggio.
day-mark-sold = Segna i posti venduti o non venduti
day-mark-sold-note = Se un box qui è diverso da quello del gioco.
day-emulator-note = Scrivi il frame del tuo arrivo al bancone. Non serve nessuna busta.
day-share = Condividi questo giorno
day-share-note = Un link alle sue buste e ai suoi box.
day-share-about = Il link contiene le visite e le buste di oggi, non la tua collezione. Chi lo apre non modifica il proprio giorno.
day-link = Link
day-packs = Buste di oggi
day-pack-count = { pack-count } oggi
day-pack =
    { $slot ->
        [0] Busta { $pack }: { $booster }
       *[other] Busta { $pack }: { $booster }, posto { $slot }
    }
day-edit = Modifica
day-edit-pack = Modifica la busta { $pack }
day-insert = Inserisci prima
day-insert-pack = Inserisci prima della busta { $pack }
day-append = Aggiungi in fondo
day-append-to-visit = Aggiungi in fondo alla visita { $number }

## Changing one of the day's packs

day-visit = Visita { $number }: { $booster }
day-edit-unsaved = Questa modifica non è ancora salvata.
day-edit-drop = Scartala
day-remove = Rimuovi questa busta
day-edit-done =
    { $kind ->
        [remove] Busta { $number } rimossa.
        [insert] Busta { $number } inserita.
        [append] Busta aggiunta in fondo alla visita { $number }.
       *[edit] Busta { $number } modificata.
    }
action-pack-edit =
    { $kind ->
        [remove] rimozione della busta { $number }
        [insert] inserimento della busta { $number }
        [append] aggiunta di una busta in fondo alla visita { $number }
       *[edit] modifica della busta { $number }
    }

## Plan: the tab

plan-title = Piano
plan-reading = Lettura del negozio…
plan-ask-points = Quanti punti puoi spendere?
plan-one-pack = Trovala in una busta
plan-one-pack-note = Vai al bancone al momento giusto, con il Timer.
plan-routes-note = Se puoi scegliere il frame: dove tutte queste carte costano meno.
plan-planning = Pianificazione…
plan-improving = Ricerca di un piano migliore…
plan-go-on = Continua a pianificare
plan-search-longer = Cerca ancora
plan-then-stop = Poi fermati, per oggi.
plan-size = { pack-count }, { $points } Punti KC
plan-size-today = Oggi: { plan-size }
plan-size-new =
    { $new ->
        [one] { plan-size }, { $new } carta nuova
       *[other] { plan-size }, { $new } carte nuove
    }
plan-size-new-at-most =
    { $new ->
        [one] { plan-size }, fino a { $new } carta nuova
       *[other] { plan-size }, fino a { $new } carte nuove
    }
plan-optimal = Ottimale
plan-best-found = Migliore trovato

## Plan: the steps

plan-steps = Passi
plan-next-step = Prossimo passo
plan-coming-steps = Passi successivi
plan-buy-slots =
    { $count ->
        [one] Compra il posto { $list } di { $booster }
       *[other] Compra i posti { $list } di { $booster }
    }
plan-later-slots =
    { $count ->
        [one] { $booster }, posto { $list }
       *[other] { $booster }, posti { $list }
    }
plan-step-wanted = Desiderata
plan-gain =
    { $count ->
        [one] { $count } nuova
       *[other] { $count } nuove
    }
plan-gain-at-most = fino a { plan-gain }
plan-odds = Probabilità che siano proprio queste: circa { $chance }. Controlla quindi ogni carta.
plan-show-all =
    { $count ->
        [one] Mostra la busta
       *[other] Mostra le { $count } buste
    }
plan-one-exchange = Prendile tutte in un solo acquisto.
plan-left-to-right = Packseer presume che si aprano da sinistra a destra. Se non è così, tocca la prima matita.
plan-left-today = Ancora { way-exchanges } per oggi.
plan-left-today-timed = Ancora { way-exchanges } per oggi: circa { window-minutes } al tuo ritmo.
plan-keys = Invio o Spazio conferma un passo, Backspace lo annulla.
plan-bought =
    { $slot ->
        [0] Hai comprato { $booster }
       *[other] Hai comprato { $booster }, posto { $slot }
    }
plan-not-on-sale = Non in vendita

## Plan: one pack to learn what comes next

plan-probe-why =
    { $kind ->
        [away] Vai al bancone. Le carte di questa busta svelano cosa uscirà dopo.
        [first] Le carte di questa busta svelano cosa uscirà dopo.
        [boxes] I box di oggi non sono noti. Ogni busta che inserisci ne svela un po', e la prima visita di un nuovo giorno li svela tutti.
        [settles] È ancora possibile più di un ordine di carte. Questa busta dirà qual è quello giusto.
       *[narrows] È ancora possibile più di un ordine di carte. Questa busta è la più utile per capire qual è quello giusto.
    }
plan-probe-risky = Potresti consumare una busta che ti serve.
plan-probe-safe = Non rischi di sprecare una busta che ti serve.
plan-probe-risk = Rischio: circa { $chance }.
plan-probe-chance = Probabilità di una carta desiderata: circa { $chance }.
plan-probe-enter = Inserisci le carte

## Plan: no pack to buy

plan-misfit = Una busta non quadra
plan-misfit-fix = Correggila nel Negozio, e il piano ripartirà da lì.
plan-open-first = Prima apri una busta
plan-open-first-why = Le sue carte svelano cosa uscirà dopo.
plan-open-first-where = Prendila da un booster che non contiene carte desiderate.
plan-nothing-to-buy = Niente da comprare.
plan-nothing-to-buy-why = Con i punti che ti restano non puoi arrivare a nessuna carta nuova.
plan-impossible = Non in questa visita.
plan-not-found = Nessun risultato per questa visita.
plan-not-found-why = Un modo potrebbe esserci, ma la ricerca non l'ha trovato.
plan-remedy =
    { $kind ->
        [return] { day-came-back }
        [timer] Usa il Timer
        [wait] Aspetta un giorno
        [budget] Non contare i punti
       *[unlock] { plan-boosters }
    }
plan-all-bought = Hai tutte le carte che si possono comprare con questo obiettivo.
plan-stop-here = Fermati qui
plan-stop-today = Per oggi fermati
plan-tomorrow = Salva e fai passare un giorno nel gioco. Poi, per prima cosa, apri una busta di { $booster }.
plan-new-day = Ho salvato, ed è un nuovo giorno

## Plan: stopping in the middle

plan-pause = Ora devo smettere
plan-pause-title = Smettere adesso
plan-pause-do = Cosa fare
plan-pause-do-text = Lascia il bancone e salva la partita. Packseer ha già tutte le buste che hai registrato.
plan-pause-cost = Quanto costa
plan-pause-cost-text = Circa una busta. Se lasci il bancone le prossime carte cambiano, e di solito basta una busta per scoprirle di nuovo.
plan-pause-resume = Come riprendere
plan-pause-resume-text = Vai al bancone e tocca “{ day-came-back }”, oppure “{ day-new }” se nel gioco è cambiato il giorno. Apri la busta indicata da Packseer, e il piano ripartirà da lì.

## Plan: the goal

goal = Obiettivo
goal-kind =
    { $kind ->
        [any] Una qualsiasi
        [most-new] Più carte nuove
        [complete] Completa la collezione
       *[all] Tutte queste
    }
goal-rares-only = solo rare
goal-boosters = { $count } booster
goal-points-left =
    { $points ->
        [one] { $points } punto rimasto
       *[other] { $points } punti rimasti
    }
goal-points-left-today = { goal-points-left } per oggi
goal-count-points = Conta i miei punti
goal-boosters-and-prices = Booster in vendita e prezzi
goal-scope = Solo alcuni booster, o solo le rare
goal-scope-title = Cosa completare
goal-scope-rares = Solo le Rare, le Super Rare e le Ultra Rare
goal-scope-every = Tutti i booster in vendita

## Plan: the wanted cards

goal-which-card = Quale carta vuoi?
goal-wanted = Carte desiderate
goal-whole-deck = Tutto il Deck. La sua pagina mostra cosa manca.
goal-stop-building = Smetti di costruire { $name }
goal-one-more = Una copia in più di { $card }
goal-one-fewer = Una copia in meno di { $card }
goal-remove = Rimuovi { $card }
goal-add-card = Aggiungi una carta
goal-when =
    { $kind ->
        [today] Oggi
        [later] Un altro giorno
        [trade] Per scambio
       *[not-on-sale] Non ancora in vendita
    }
goal-trade-steps = Tocca il nome per vedere i passi.
goal-ignores-wanted = Questo obiettivo non punta alle tue carte desiderate né ai tuoi Deck. “Tutte queste” sì.
goal-waiting = Carte desiderate, ma escluse finché non sono in vendita: { $list }.
goal-name-a-card = Indica una carta, e Packseer trova le buste che ti ci portano spendendo meno.
goal-have-all-sold = Hai tutte le carte che i booster possono dare.
goal-add-another = Aggiungine un'altra, o chiedi una copia in più.
goal-none-on-sale = Le carte desiderate che restano non sono ancora in vendita.
goal-none-on-sale-how = Quando il tuo negozio vende un nuovo booster, spuntalo e il piano ripartirà.
goal-have-card = Hai { $card }.
goal-have-card-why = L'obiettivo era una carta qualsiasi tra queste, quindi il piano finisce qui.
goal-another = Punta a un'altra

## Searching for a card by name

plan-picker = Cerca una carta
plan-picker-placeholder = Nome della carta
plan-picker-none = Nessuna carta ha quel nome.
plan-picker-more = Le prime { $shown } su { $count }. Continua a scrivere per restringere la ricerca.

## Plan: good cards

plan-good = Buone carte che puoi avere subito
plan-good-price = { $points } punti.
plan-good-price-unsure = Probabilmente { $points } punti.
plan-good-choose = Pianifica
plan-good-choose-card = Pianifica per { $card }
plan-good-none = Nessuna è raggiungibile in questa visita.
plan-good-opinion = Questi consigli sono opinioni, basate su una regola scritta da un modello linguistico, e non sono stati provati nel gioco.
plan-good-deck = Oppure costruisci un Deck intero.

## The boosters on sale

plan-boosters = Booster in vendita
plan-boosters-how = Spunta i booster che il tuo negozio vende. I prezzi sono in Punti KC per busta.
plan-boosters-all = Tutti
plan-boosters-none = Nessuno
plan-boosters-needed = Spunta almeno un booster.
plan-boosters-price = Prezzo di { $booster }
plan-on-sale = Quanti booster vende il tuo negozio?
plan-on-sale-all = Tutti e { $count }
plan-on-sale-first =
    { $count ->
        [one] Solo { $count }: { $booster }
       *[other] I primi { $count }, fino a { $booster }
    }
plan-on-sale-by-name = Sceglili per nome

## The player's KC Points

plan-points = I miei punti
plan-points-field = Punti KC da spendere
plan-points-hint = Le buste che compri d'ora in poi vengono scalate da qui.
plan-points-span = Questi punti sono
plan-points-all = In totale
plan-points-daily = Al giorno
plan-points-stop = Smetti di contare

## Plan: finishing a collection

plan-unmarked =
    { $count ->
        [one] { $count } carta non segnata.
       *[other] { $count } carte non segnate.
    }
plan-unmarked-why = Packseer non sa se le possiedi, quindi il piano potrebbe farti comprare carte che hai già.
plan-mark-cards = Segna le mie carte
plan-to-go = Ancora { card-count }
plan-to-go-at-most = Ancora { card-count } al massimo
plan-estimate =
    { $count ->
        [0] Stima di tutto ciò che resta
        [one] Stima di tutto ciò che resta, con { $count } copia libera per gli scambi
       *[other] Stima di tutto ciò che resta, con { $count } copie libere per gli scambi
    }
plan-estimate-packs = Buste
plan-estimate-points = Punti
plan-estimate-days = Giorni
plan-estimate-with = Con Packseer
plan-estimate-without = Senza
plan-estimate-shop-only = Questi giorni riguardano solo il negozio. Gli scambi sono qui sotto.
plan-estimate-short = Probabilmente i tuoi { $points } punti non basteranno fino alla fine.
plan-what-is-missing = Cosa manca
plan-left-out =
    { $count ->
        [one] Esclusa: { $count } carta di booster non in vendita.
       *[other] Escluse: { $count } carte di booster non in vendita.
    }

## Plan: the two ways to buy

way-choice = Come comprare
way-kind =
    { $kind ->
        [exchanges] Meno acquisti
       *[points] Spesa minima
    }
way-exchanges =
    { $count ->
        [one] { $count } acquisto
       *[other] { $count } acquisti
    }
way-hint = In un acquisto prendi più buste dello stesso box in una volta sola.
way-single = Il tuo gioco ha aperto le buste di un acquisto in un altro ordine, quindi ora ogni passo è una sola busta.
way-try-again = Riprova con più buste insieme

## Plan: trades

plan-trades = Scambi rimasti
plan-trades-size =
    { $count ->
        [one] { $count } scambio
       *[other] { $count } scambi
    }, in circa { $duels ->
        [one] { $duels } duello
       *[other] { $duels } duelli
    }.
plan-trades-spares = Compra le copie libere che servono
plan-trades-checklist = Cose da fare
plan-trades-averages = Sono medie, a partire da un primo incontro al { $link }, con un duello al giorno contro ciascuno. Accetta quando ti propongono la registrazione.
plan-trades-level = livello { $level }
plan-trades-duelists = Duellanti con cui scambiare
plan-trades-duels = circa { duelist-duels }
plan-trades-befriend =
    { $count ->
        [one] Il primo serve a fare amicizia.
       *[other] I primi { $count } servono a fare amicizia.
    }
plan-trades-any-time = Questo scambio può capitare in qualsiasi punto della storia.
plan-trades-where = Dopo il boss finale, cerca nella città { $city }, { duelist-time } ({ $text }).
plan-trades-ready = Pronto
plan-trades-give = Cedi { $card }
plan-trades-hold = Tieni una copia libera di { $card }
plan-trades-got = Ottenuta
plan-trades-got-card = Ottenuta: { $card }
plan-trades-avoid = Non tenere copie libere di { $any_of }. Una copia in un Deck non è libera.

## Plan: sharing

plan-share = Copia o condividi
plan-share-text = Come testo
plan-share-link = Come link
plan-share-pack =
    { $slot ->
        [0] { $number }. { $booster }, una busta { rarity } qualsiasi
       *[other] { $number }. { $booster }, posto { $slot }
    }
plan-share-line = { plan-share-pack }: { $cards }
plan-share-start =
    { $kind ->
        [first] Per una prima visita con seed { NUMBER($seed, useGrouping: 0) }.
       *[later] Per una visita successiva con seed { NUMBER($seed, useGrouping: 0) }.
    }
plan-shared-title = Un piano condiviso
plan-shared = Piano condiviso
plan-shared-heading = Buste da comprare
plan-shared-packs = Buste
plan-shared-one-visit = Vale solo nella visita per cui è stato creato.
plan-shared-caveat = Con un'altra collezione, la garanzia può cambiare le carte. Qui non viene registrato niente.
plan-to-timer = Invia al Timer

## Plan: windows

window-title = Una busta, a tempo
window-form = Ricerca
window-origin = Come
window-origin-kind =
    { $kind ->
        [save] Riavvia senza salvare
        [running] Lascia acceso il DS
        [tomorrow] Prima visita di domani
       *[now] Salva, poi riavvia
    }
window-origin-missed = L'ultimo tentativo è fallito, quindi non salvare.
window-wait = Attesa massima
window-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
window-minutes-all = { $minutes } minuti (tutti i frame)
window-searching = Ricerca tra i frame…
window-search-again = Cerca di nuovo
window-pick = Scegli una carta per vedere quando uscirebbe nella prima busta.
window-none = Nessuna finestra.
window-none-why = La busta che contiene la carta potrebbe essere venduta, o il suo booster bloccato. Prova un altro giorno o un'attesa più lunga.
window-boxes-unknown = I box di oggi non sono noti.
window-boxes-unknown-why = Queste probabilità valgono solo se prendi il tipo giusto di busta. In una prima visita non serve questa fortuna.
window-guarantee = { guarantee } Se sta per scattare, le finestre sono altrove.
window-offer = Probabilità { $chance }, attesa { $text }
window-pack =
    { $slot ->
        [0] { $booster }, una busta { rarity } qualsiasi
       *[other] { $booster }, posto{ "\u00A0" }{ $slot }
    }
window-frames = { $count } frame a partire da { $frame }
window-spread = Le probabilità valgono con il Timer calibrato ed errori di circa { $count } frame.
window-hidden-guarantee = Una garanzia di cui Packseer non è al corrente le cambierebbe.
window-later-visit = Una visita successiva ha finestre più ampie: compra una busta, inseriscila e salva.

## Plan: routes

route-title = Percorsi
route-from = Dal frame
route-to = Al frame
route-pick = Scegli alcune carte per trovare il frame in cui costano meno.
route-guarantee = { guarantee } Se sta per scattare, i percorsi cambiano.
route-none = Nessun percorso.
route-not-found = Nessun percorso trovato.
route-not-found-why = Potrebbe comunque essercene uno. Prova con meno carte o meno frame.
route-proved = Migliore dimostrato
route-proved-why = Nessun frame di questo intervallo costa meno.
route-unproved = Migliore trovato
route-unproved-why = Potrebbe esistere un percorso che costa meno.
route-visit =
    { $kind ->
        [first] Valgono per una prima visita.
       *[later] Valgono per una visita successiva.
    }
route-frame = Frame { $frame } ({ $text })
route-size = { pack-count }, { $points } punti
route-heading = { route-frame }: { route-size }
route-unsure = Non sicuro
route-went-up = Ho centrato questo frame

## Plan: the names of actions

action-plan-goal = scelta di “{ goal-kind }”
action-plan-scope = modifica di ciò che collezioni
action-plan-another = passaggio a un'altra carta
action-plan-way = scelta di “{ way-kind }”
action-plan-exchanges = ritorno agli acquisti di più buste
action-plan-on-sale = modifica dei booster in vendita
action-plan-not-on-sale = booster { $booster } segnato come non in vendita
action-plan-points = modifica dei tuoi punti
action-plan-no-points = fine del conteggio dei punti
action-plan-spares = modifica delle copie libere
action-plan-trade = scambio per { $card }
action-plan-pack = quella busta
action-plan-frame = arrivo al bancone al frame { $frame }
action-plan-more = una copia in più di { $card }
action-plan-fewer = una copia in meno di { $card }

## Decks: the tab

deck-title = Deck
deck-which = Quale Deck vuoi?
deck-which-why = Packseer pianifica le buste per avere un Deck intero spendendo il meno possibile.
deck-new = Nuovo Deck
deck-import = Importa
deck-in-plan = Nel piano
deck-ready = Deck pronti
deck-ready-boosters = Dai primi { $count } booster.
deck-opinion = Questi Deck sono opinioni. Li ha scritti un modello linguistico, e non sono stati provati nel gioco.
deck-numbered = Deck { $number }
deck-imported = Deck importato

## Decks: one deck

deck-counting = Conteggio delle tue carte…
deck-standing = A che punto è il Deck
deck-empty = Ancora nessuna carta
deck-owned = Ne hai { $owned } su { $copies }
deck-tally = { $owned } su { $copies }
deck-meter = Carte del Main Deck possedute
deck-cost = Servono ancora circa { $points } Punti KC: { pack-count } in { day-span }.
day-span =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
deck-cost-unmarked = Ne servono meno se possiedi carte non segnate.
deck-not-counted = Fuori dal conto:
deck-still-missing = Ancora da trovare:
deck-apart =
    { $kind ->
        [not-on-sale] { $count } non ancora in vendita
        [trade] { $count } per scambio
       *[not-in-game] { $count } non in questo gioco
    }
deck-problems =
    { $count ->
        [one] Il gioco potrebbe rifiutarlo: { $count } motivo
       *[other] Il gioco potrebbe rifiutarlo: { $count } motivi
    }
deck-limits = I limiti sono quelli della cartuccia europea. Non bloccano mai un piano.
deck-open-plan = Apri il piano
deck-build = Costruisci il Deck
deck-stop-building = Smetti di costruire
deck-part =
    { $kind ->
        [fusion] Fusion Deck
        [side] Side Deck
       *[main] Main Deck
    }
deck-side-left-out = Il piano esclude il Side Deck.
deck-line-missing = { cards-count-missing }
deck-line-unmarked = { cards-count-unmarked }
deck-line-not-in-game = Non in questo gioco
deck-limit =
    { $count ->
        [0] Proibita
        [1] Solo una copia
       *[2] Solo due copie
    }
deck-limit-unknown = Con restrizioni
deck-add-to = Aggiungila a
deck-added =
    { $kind ->
        [fusion] Hai aggiunto { $card } al Fusion Deck.
        [side] Hai aggiunto { $card } al Side Deck.
       *[main] Hai aggiunto { $card } al Main Deck.
    }
deck-replace = Sostituisci { $name }
deck-rename = Rinomina
deck-name = Nome
deck-name-needed = Dagli un nome.
deck-delete = Elimina questo Deck
deck-deleted = Hai eliminato “{ $name }”. Con { undo } lo recuperi.

## Decks: importing and sharing

deck-import-title = Importa un Deck
deck-paste = Incolla un Deck
deck-paste-hint = Una lista di nomi, un link ydke:// o un codice Omega. Vedrai il Deck prima che venga aggiunto.
deck-file-hint = Il file può anche essere un Deck .ydk o un CSV.
deck-reading = Lettura…
deck-unread =
    { $count ->
        [one] { $count } riga senza carte di questo gioco
       *[other] { $count } righe senza carte di questo gioco
    }
deck-lines-to-check = Righe da controllare
deck-take = Aggiungi ai miei Deck
deck-shared = Un Deck condiviso
deck-share = Condividi o esporta
deck-share-as = Formato
deck-share-link = Link
deck-share-text = Testo
deck-share-left-out = Carte escluse perché senza password:
deck-share-file = Salva il file

## Decks: the names of actions

action-deck-add = aggiunta di “{ $first }”
action-deck-delete = eliminazione di “{ $first }”
action-deck-build = costruzione di “{ $first }”
action-deck-stop = interruzione della costruzione di “{ $first }”
action-deck-card = aggiunta di { $card }
action-deck-rename = nuovo nome del Deck

## The Cards tab

cards-title = Carte
cards-counting = Conteggio delle tue carte…
cards-progress = Progressi
cards-share = { $count } su { $total }
cards-share-owned = Ne hai { $count } su { $total }
cards-count-missing =
    { $count ->
        [one] { $count } mancante
       *[other] { $count } mancanti
    }
cards-count-unmarked =
    { $count ->
        [one] { $count } non segnata
       *[other] { $count } non segnate
    }
cards-meter = Carte possedute
cards-meter-of = { $name }, carte possedute
cards-boosters = Booster
cards-mark-rares = Segna le tue rare
cards-mark-rares-note = La via breve: solo le rare cambiano le previsioni.
cards-mark-every = Segna tutte le carte
cards-mark-every-note = Per tenere traccia di tutta la collezione.
cards-import-note = Da una lista, un CSV o un altro strumento.
cards-import-tool-note = Una lista incollata, un CSV o un file esportato da un altro strumento.
cards-new-save-note = Segna le altre come mancanti. Le carte che hai inserito o segnato restano.
cards-export = Esporta come CSV
cards-wanted = Carte desiderate
cards-copies-wanted = Ne vuoi { $count }
cards-none-wanted = Metti la stella a una carta, e la scheda { tab-plan } trova il modo più economico per averla.
cards-plan = Pianifica
cards-import-deck = Importa un Deck
cards-want = Voglio { $card }
cards-owned-copies =
    { $kind ->
        [exact] Posseduta ×{ $count }
       *[least] Posseduta ×{ $count }+
    }

## Cards: one pack away

cards-near = A una busta da te
cards-near-unknown = Inserisci una busta nel Negozio per vedere quali carte mancanti stanno per uscire.
cards-near-none = Nessuna delle prossime buste contiene una carta che ti manca.
cards-near-in =
    { $kind ->
        [sure] Nella prossima busta { rarity } di { $booster }.
       *[probably] Probabilmente nella prossima busta { rarity } di { $booster }.
    }
cards-near-in-any =
    { $kind ->
        [sure] Nella prossima busta di { $booster }, qualunque sia.
       *[probably] Probabilmente nella prossima busta di { $booster }, qualunque sia.
    }
cards-may-own = Potresti già averla.
cards-go-to = Vai a { $booster }
cards-show-fewer = Mostra meno
cards-show-all = Mostra tutte ({ $count })

## Cards: marking a booster's cards

cards-of-rarity = { rarities }
cards-in-no-booster = in nessun booster
cards-show-commons = Mostra anche le Comuni
cards-show-rares = Mostra solo le rare
cards-hide-owned = Nascondi le carte che ho
cards-first-tap = Cosa significa il primo tocco su un punto interrogativo
cards-tap-missing = Tocco le mancanti
cards-tap-owned = Tocco le possedute
cards-have = Ho { $card }
cards-all-owned = Le hai tutte.
cards-mark-all =
    { $kind ->
        [owned] Segna tutte come possedute ({ $count })
       *[missing] Segna tutte come mancanti ({ $count })
    }
cards-mark-rest =
    { $kind ->
        [owned] Ho tutte le altre
       *[missing] Le altre mancano
    }
cards-next-booster = Prossimo booster
cards-done = Fatto
cards-guarantee = La garanzia
cards-guarantee-note = Cambia questi valori solo se te li ricordi.
cards-repeats = { rarities } doppie dopo l'ultima nuova
cards-repeats-count =
    { $kind ->
        [none] Nessuna
        [one] Una
        [two] Due o più: garanzia attiva
        [under-two] Nessuna o una
        [some] Almeno una
        [not-one] Nessuna, oppure due o più
       *[unknown] Non lo so
    }

## Cards: the search

cards-find = Cerca una carta
cards-find-how = Cerca per nome o testo
cards-show = Mostra
cards-show-which =
    { $kind ->
        [missing] Mancanti
        [owned] Possedute
       *[all] Tutte
    }
cards-filter = Filtra e ordina
cards-filter-set =
    { $count ->
        [one] Filtra e ordina ({ $count } attivo)
       *[other] Filtra e ordina ({ $count } attivi)
    }
cards-any = Qualsiasi
cards-sort = Ordina per
cards-sort-name = Nome
cards-sort-booster = Booster
cards-rarity = Rarità
cards-rarity-trade = Solo per scambio
cards-sale = Nel negozio
cards-on-sale = In vendita
cards-off-sale = Non in vendita
cards-limit = In un Deck
cards-allowed = Ammessa
cards-limited = Limitata
cards-forbidden = Proibita
cards-colour = Colore
cards-any-monster = Qualsiasi mostro
cards-type = Tipo
cards-lowest-level = Livello minimo
cards-highest-level = Livello massimo
cards-lowest-attack = Attacco minimo
cards-lowest-defence = Difesa minima
cards-no-facts = Non ci sono dati su queste carte, quindi non si può cercare per tipo, livello o testo.
cards-no-match = Nessuna carta corrisponde
cards-older-name = La cartuccia potrebbe usare un vecchio nome per questa carta. Azzera la ricerca, apri “{ cards-filter }” e scegli il colore della carta.
cards-clear = Azzera
cards-show-more = Mostra altre
cards-figures = Livello { $level }, { $first } / { $second }

## What is printed on a card

cards-level = Livello
cards-attack = Attacco
cards-defence = Difesa
cards-attribute = Attributo
cards-attribute-name =
    { $kind ->
        [DARK] OSCURITÀ
        [DIVINE] DIVINO
        [EARTH] TERRA
        [FIRE] FUOCO
        [LIGHT] LUCE
        [WATER] ACQUA
        [WIND] VENTO
       *[other] { $kind }
    }
cards-type-name =
    { $kind ->
        [Aqua] Acqua
        [Beast] Bestia
        [Beast-Warrior] Guerriero-Bestia
        [Dinosaur] Dinosauro
        [Divine-Beast] Divinità-Bestia
        [Dragon] Drago
        [Fairy] Fata
        [Fiend] Demone
        [Fish] Pesce
        [Insect] Insetto
        [Machine] Macchina
        [Plant] Pianta
        [Pyro] Pyro
        [Reptile] Rettile
        [Rock] Roccia
        [Sea-Serpent] Serpente Marino
        [Spellcaster] Incantatore
        [Thunder] Tuono
        [Warrior] Guerriero
        [Winged-Beast] Bestia Alata
        [Zombie] Zombie
        [Continuous] Continua
        [Counter] Contro-Trappola
        [Equip] Equipaggiamento
        [Field] Terreno
        [Normal] Normale
        [Quick-Play] Rapida
        [Ritual] Rituale
       *[other] { $kind }
    }
cards-monster-trait =
    { $kind ->
        [Effect] Effetto
        [Flip] Scoperta
        [Fusion] Fusione
        [Normal] Normale
        [Ritual] Rituale
        [Spirit] Spirit
        [Toon] Toon
        [Union] Unione
       *[other] { $kind }
    }
cards-spell-or-trap =
    { $kind ->
        [Continuous-Spell] Magia Continua
        [Equip-Spell] Magia Equipaggiamento
        [Field-Spell] Magia Terreno
        [Normal-Spell] Magia Normale
        [Quick-Play-Spell] Magia Rapida
        [Ritual-Spell] Magia Rituale
        [Continuous-Trap] Trappola Continua
        [Counter-Trap] Contro-Trappola
        [Normal-Trap] Trappola Normale
       *[other] { $kind }
    }

## A card's sheet

sheet-not-loaded = Impossibile caricare questa carta. Connettiti e ricarica la pagina.
sheet-colour = carta { colour-feminine }
sheet-also-called = Detta anche { $any_of }.
sheet-password = Password { $text }.
sheet-todays-wording = Questo è il testo attuale: quello della cartuccia potrebbe essere diverso.
sheet-invented = Le carte del negozio di prova sono inventate, quindi non hanno né tipo né testo.
sheet-tables-own = Questa carta c'è solo nella tua tabella delle buste, quindi il tipo e il testo non sono noti.
sheet-no-facts = Questa copia di Packseer è stata creata senza i dati delle carte, quindi non ha tipi, testi né traduzioni.
sheet-limit = In un Deck: { $text }
sheet-you-have =
    { $kind ->
        [exact] Ne hai { $count }
       *[least] Ne hai almeno { $count }
    }
sheet-want = La voglio
sheet-source = Dove si trova
sheet-no-booster = Non è in nessun booster.
sheet-from-booster =
    { $rarity ->
        [UR] Un'{ rarity } di { $booster }.
       *[other] Una { rarity } di { $booster }.
    }
sheet-on-sale = In vendita
sheet-not-on-sale = Non ancora in vendita
sheet-trunk = Nel tuo baule
sheet-copies = Copie
sheet-or-more = O più

## Importing a list of cards

import-collection = Importa una collezione
import-deck-list = Importa la lista di un Deck
import-paste = Incolla una lista, una carta per riga
import-paste-hint = I nomi possono essere in qualsiasi lingua del gioco. Prima che cambi qualcosa, vedrai cosa è stato riconosciuto.
import-example-first = 3x Nome della carta
import-example-second = Un'altra carta
import-preview = Anteprima
import-choose-file = Scegli un file
import-formats = Il file può essere una lista, un CSV, un Deck .ydk o un'esportazione da YGOPRODeck o TCGplayer.
import-reading = Lettura…
import-wrong-page =
    { $kind ->
        [backup] Quel file è un backup, quindi si apre qui.
        [table] Quel file è una tabella delle buste, quindi si apre qui.
       *[cards] Quel file è una lista di carte, quindi si apre qui.
    }
import-before = Prima di importare
import-into = Importa in
import-into-collection = Collezione
import-not-own-save = Questo non è il tuo salvataggio. L'importazione non verrà salvata e sparirà quando esci.
import-understood =
    { $count ->
        [one] { $count } carta riconosciuta
       *[other] { $count } carte riconosciute
    }, { $copies ->
        [one] { $copies } copia
       *[other] { $copies } copie
    } in tutto.
import-unmarks =
    { $count ->
        [one] { $count } carta tornerà non segnata.
       *[other] { $count } carte torneranno non segnate.
    }
import-changes = Cambia il numero di copie di { card-count } che possiedi.
import-whole =
    { $count ->
        [0] È tutto ciò che ho: segna ogni altra carta come mancante
        [one] È tutto ciò che ho: segna ogni altra carta come mancante, compresa { $count } carta ora segnata come posseduta
       *[other] È tutto ciò che ho: segna ogni altra carta come mancante, comprese { $count } carte ora segnate come possedute
    }
import-apply = Importa { card-count }
import-done = Hai importato { card-count }. Con { undo } torni indietro.
import-tried = Stai provando { card-count }, solo qui. Non viene salvato niente.
import-not-in-game = Non in questo gioco:
import-all-owned = Hai tutte le carte riconosciute.
import-want = Voglio { card-count }
import-want-and-plan = Voglio { card-count }: pianifica
import-wanted = Ora desideri { card-count }. Con { undo } torni indietro.
import-wanted-here = Ora desideri { card-count }, solo qui. Non viene salvato niente.
import-missing = Cosa manca
import-needs =
    { $kind ->
        [exact] Copie richieste: { $copies }, ne hai { $count }
        [least] Copie richieste: { $copies }, ne hai almeno { $count }
       *[unknown] Copie richieste: { $copies }, potresti averla
    }
import-plan-limit = Un piano ne accetta { $count } alla volta
import-unread =
    { $count ->
        [one] { $count } riga non riconosciuta ed esclusa
       *[other] { $count } righe non riconosciute ed escluse
    }
import-line = Riga { line }:
import-more-lines =
    { $count ->
        [one] …e { $count } altra riga.
       *[other] …e altre { $count } righe.
    }

## Before anything is deleted

loss-delete = Elimina
loss-delete-for-good = Elimina per sempre
loss-undoable = Per un po' potrai tornare indietro con { undo }.
loss-final-later = Poi sarà definitivo.
loss-final = È definitivo.
loss-no-undo = Non si può annullare.
loss-backup = Prima esporta un backup

## Duelists

duelist-title = Duellanti
duelist-loading = Apertura della mappa…
duelist-credit = Sono probabilità, mai previsioni. Le regole sono state ricavate dalla cartuccia europea da GenericMadScientist, con LancetJades. Niente di tutto ciò è stato verificato su una cartuccia.
duelist-find = Cerca un Duellante o una carta
duelist-absent = Ora non sulla mappa (spoiler)
duelist-see-everyone = Mostra tutti
duelist-cities =
    { $count ->
        [one] Città { $all_of }.
       *[other] Città: { $all_of }.
    }
duelist-trades-cards = Offre { $cards }
duelist-missing = { cards-count-missing }
duelist-no-friend = { $name } non fa mai amicizia né scambi.

## Duelists: where and when

duelist-where = Dove e quando
duelist-time =
    { $time ->
        [0] appena compare l'alba
        [1] poco dopo che compare l'alba
        [2] un bel po' dopo che compare l'alba
        [3] molto dopo che compare l'alba
        [4] appena compare il sole
        [5] poco dopo che compare il sole
        [6] un bel po' dopo che compare il sole
        [7] molto dopo che compare il sole
        [8] appena compare il tramonto
        [9] poco dopo che compare il tramonto
        [10] un bel po' dopo che compare il tramonto
        [11] molto dopo che compare il tramonto
        [12] appena compare la luna
        [13] poco dopo che compare la luna
        [14] un bel po' dopo che compare la luna
       *[15] molto dopo che compare la luna
    }
duelist-best-chance = Probabilità più alta { story-when }: città { $city }, { duelist-time } sulla barra del tempo ({ $text }).
duelist-never-on-map = { $name } non è sulla mappa { story-when }, né in nessun altro momento.
duelist-not-on-map =
    { $count ->
        [one] { $name } non è sulla mappa { story-when }, ma solo nella fase { $list }.
       *[other] { $name } non è sulla mappa { story-when }, ma solo nelle fasi { $list }.
    }
duelist-city = Città { $city }
duelist-chart = Città { $city }: probabilità in %
duelist-bar = { duelist-time }: { $text }
duelist-bar-range = { duelist-time }: { $text }, da { $first } a { $second }
duelist-chart-range = La probabilità cambia nel corso di questa fase. La barra è la media, la sua linea è l'intervallo.
duelist-shadow = In un Gioco delle Ombre nella città { $any_of } potresti affrontare { $name }.
duelist-shadow-from = Al più presto: { duelist-time }.
duelist-shadow-until = Al più tardi: { duelist-time }.
duelist-shadow-unknown = Non si sa quando ne capiti uno.

## Duelists: friendship

duelist-friendship = Amicizia
duelist-level = Il tuo livello
duelist-paces = Quanto ci vuole all'incirca dal primo incontro. Contano anche i duelli persi.
duelist-pace = Duelli al giorno
duelist-friendly = Buona
duelist-best = Ottima
duelist-never = Mai
duelist-duels =
    { $count ->
        [one] { $count } duello
       *[other] { $count } duelli
    }
duelist-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
duelist-alone = Puoi trascurare { $name } per { day-span }, o per { $count } dopo la registrazione.
duelist-alone-after = Poi l'amicizia cala e la registrazione si perde.
duelist-faces = “{ duelist-friendly }” e “{ duelist-best }” sono le due migliori delle cinque faccine.
duelist-registers =
    { $kind ->
        [best] Con amicizia buona, dopo ogni duello un Duellante ha { $chance } di probabilità di proporti la registrazione. Con amicizia ottima lo fa sempre.
       *[friendly] Con amicizia buona, dopo ogni duello un Duellante ha { $chance } di probabilità di proporti la registrazione.
    }
duelist-neglect = Accettare uno scambio qualsiasi porta l'amicizia al massimo. Rifiutare un duello o uno scambio vale come trascurarla un po'.

## Duelists: the cartridge and the story

story-when =
    { $kind ->
        [start] all'inizio della storia
        [end] dopo il boss finale
       *[stage] nella fase { $stage } della storia
    }
story-map = La mappa { story-when }
story-cartridge-note =
    { $kind ->
        [pal] Cartuccia europea. Tocca per cambiare.
       *[ntsc] Cartuccia USA. Tocca per cambiare.
    }
story-title = Il tuo gioco
story-cartridge = Cartuccia
story-region =
    { $kind ->
        [pal] Europea
       *[ntsc] USA
    }
story-point = Punto della storia
story-point-hint = Il gioco non lo mostra. Sono elencate solo le fasi compatibili con chi hai visto.
story-stage =
    { $kind ->
        [start] L'inizio
        [end] Dopo il boss finale
       *[stage] Fase { $stage }
    }
story-find = Scoprilo in base a chi hai visto (spoiler)
story-ask-seen = Chi hai visto di recente sulla mappa?
story-seen-note = Chi non può esserci insieme alla tua ultima scelta viene tolto.
story-clear = Azzera
story-done = Fatto

## Trades

trade-title = Scambi
trade-how = Con amicizia buona e dopo la registrazione, a fine duello { $name } può proporti uno scambio, per una carta che non è in nessuno dei tuoi Deck.
trade-recipe = Finché non hai la ricetta del suo Deck, metà delle volte ti offre quella.
trade-fixed = Scambio fisso, dopo il boss finale
trade-random = Scambi casuali, con le loro probabilità
trade-offers = Offre
trade-asks = Chiede
trade-own = Ne hai { $count }
trade-god = { $name } offre una Divinità solo finché la possiede.
trade-unmarked = Una carta è segnata come mancante quando Packseer sa che non ce l'hai. Toccala per dirglielo, oppure { $link }.
trade-unmarked-link = inserisci la tua collezione
trade-chance =
    { $kind ->
        [best] Dopo ogni duello: { $first } (amicizia buona) o { $second } (ottima).
       *[friendly] Dopo ogni duello: { $first } (amicizia buona).
    }
trade-tip =
    { $kind ->
        [best] Consiglio: senza copie libere di { $any_of } la probabilità raddoppia. Se ne hai una, è solo { $first } (amicizia buona) o { $second } (ottima).
       *[friendly] Consiglio: senza copie libere di { $any_of } la probabilità raddoppia. Se ne hai una, è solo { $first } (amicizia buona).
    }
trade-not-spare = Una copia in un Deck non è libera.
trade-plan =
    { $count ->
        [0] Pianifica per { $card }
        [1] Pianifica una copia libera di { $card }
       *[other] Pianifica un'altra copia di { $card }
    }
trade-loading = Chiediamo ai Duellanti…
trade-ask-region = Questa carta non si può ottenere su una cartuccia USA. Qual è la tua?
trade-from-owned = Partendo da ciò che hai:
trade-swap = Dai { $card } a { $name } in cambio di { $other_card }.
trade-swap-loses = La carta che scambi non sarà più tua.
trade-prize =
    { $kind ->
        [Expert-Cup] Un premio della Coppa Esperti.
       *[Beginners-Cup] Un premio della Coppa Principianti.
    }
trade-with =
    { $kind ->
        [fixed] Scambio con { $name }, che chiede { $any_of }
       *[random] Scambio casuale con { $name }, che chiede { $any_of }
    }
trade-beat-boss = Batti il boss finale. Prima di allora questo scambio non viene proposto.
trade-befriend = Fai amicizia con { $name } e accetta la proposta di registrazione.
trade-effort =
    { $duels ->
        [one] { $duels } duello
       *[other] { $duels } duelli
    } in { day-span }
trade-until-friendly = Da un primo incontro al livello { $level }, un'amicizia buona richiede circa { trade-effort }.
trade-until-best = Una ottima richiede circa { trade-effort }.
trade-bring = Porta una copia libera di { $any_of } (che non sia in nessun Deck).

## What Undo takes back on the Cards tab and among the duelists

action-mark-card =
    { $kind ->
        [owned] carta { $card } segnata come posseduta
       *[missing] carta { $card } segnata come mancante
    }
action-mark-owned =
    { $count ->
        [one] { $count } carta segnata come posseduta
       *[other] { $count } carte segnate come possedute
    }
action-mark-missing =
    { $count ->
        [one] { $count } carta segnata come mancante
       *[other] { $count } carte segnate come mancanti
    }
action-card-count = numero di copie di { $card }
action-repeats = conteggio dei doppioni
action-import-cards = importazione
action-plan-spare = piano per una copia libera di { $card }
action-player-level = cambio di livello
action-cartridge = cambio di cartuccia
action-story-stage = cambio di fase
action-duelist-seen = aggiunta di { $name } ai Duellanti visti
action-duelist-unseen = rimozione di { $name } dai Duellanti visti
action-clear-seen = azzeramento dei Duellanti visti

## The Timer

timer-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
timer-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
timer-title = Timer
timer-reading = Lettura della busta…
timer-step-start =
    { $kind ->
        [running] Tocca { timer-start } quando vuoi.
       *[shop] Tocca { timer-start } mentre accendi il DS.
    }
timer-step-go = Vai al bancone all'ultimo bip.
timer-step-go-in = Vai al bancone all'ultimo bip, tra circa { $text }.
timer-step-go-after = Vai al bancone all'ultimo bip, dopo { NUMBER($seconds, minimumFractionDigits: 3) } s.
timer-target = Bersaglio
timer-target-value =
    { $what ->
       *[frame] Frame bersaglio
    }
timer-target-fixed = Un altro frame non darà questa carta.
timer-window = Finestra (frame)
timer-from = Conta a partire da
timer-from-power = Accensione
timer-from-visit = Visita precedente
timer-find-window = Trova una finestra per una carta
timer-next-run = Prossimo tentativo
timer-start = Avvia
timer-visit-too-old = È passato troppo tempo per contare da quella visita. Segnane una nuova.
timer-buy-any = Poi compra una busta qualsiasi.
timer-buy =
    { $slot ->
        [0] Poi compra una busta di { $booster }.
       *[other] Poi compra il posto { $slot } di { $booster }.
    }
timer-saved-now = Ho appena salvato
timer-ask-save = Prima salvi, o torni indietro?
timer-take-back =
    { $count ->
        [0] Annulla il giorno { $day }
        [one] Annulla { $count } busta
       *[other] Annulla { $count } buste
    }
timer-ask-save-why =
    { $count ->
        [0] All'accensione il gioco torna all'ultimo salvataggio, che non comprende il giorno { $day }.
        [one] All'accensione il gioco torna all'ultimo salvataggio, che non comprende la tua ultima busta.
       *[other] All'accensione il gioco torna all'ultimo salvataggio, che non comprende le tue ultime { $count } buste.
    }
timer-another-window = Trova un'altra finestra
timer-sold = Quella busta non c'è più.
timer-sold-why = Oggi il posto { $slot } di { $booster } è già venduto.
timer-other-card = Questa finestra non darà quella carta.
timer-other-card-why = Con le carte che possiedi, la busta ne contiene un'altra.
timer-other-visit =
    { $kind ->
        [first] Questa finestra vale per una prima visita.
       *[later] Questa finestra vale per una visita successiva.
    }
timer-other-visit-how =
    { $kind ->
        [first] Prima dormi nel gioco, salva e inizia un nuovo giorno nella scheda { tab-shop }.
       *[later] Prima compra una busta e salva.
    }
timer-guarantee = { guarantee } Se sta per scattare, questa finestra potrebbe dare un'altra carta.
timer-mark-how = Senza riavvio, il Timer conta da una visita recente di cui conosce l'istante. Tocca questo pulsante proprio mentre vai al bancone, inserisci una busta e torna qui. Tieni il DS acceso e aperto.
timer-mark = Vado al bancone adesso

## The Timer: during a run

timer-dial = Vai al bancone all'ultimo bip
timer-run = Tentativo
timer-ended = Fine di questo tentativo: { DATETIME($when, dateStyle: "medium", timeStyle: "short") }.
timer-pretend-press = Premi A sul DS simulato
timer-use-entered = Usa ciò che ho inserito
timer-enter-pack = Inserisci la busta
timer-discard = Scarta il tentativo
timer-stop = Ferma
timer-now = Ora
timer-distrust = Questo tentativo non è affidabile.
timer-doubt =
    { $kind ->
        [hidden] Durante il tentativo la pagina è stata nascosta.
        [slept] Durante il tentativo il dispositivo è andato in standby o il suo orario è cambiato.
        [left] Durante il tentativo hai ricaricato o lasciato la pagina.
       *[other] { $kind }
    }
timer-not-counted-why = Non conterà per la tua calibrazione.
timer-silent = Questo browser non sta riproducendo l'audio. Regolati con le luci.
timer-may-lock = Lo schermo potrebbe bloccarsi e rovinare il tentativo. Toccalo ogni tanto, o disattiva il blocco automatico.

## The Timer: after a run

timer-no-frame = Quella busta non corrisponde a nessun frame.
timer-no-frame-how = Correggila nel Negozio, poi torna qui.
timer-unknown = Il frame non è ancora noto.
timer-unknown-how = Inserisci una busta nel Negozio, poi torna qui.
timer-won = Hai trovato { $card }: salva la partita.
timer-verdict =
    { $kind ->
        [won] La carta è tua: salva la partita.
        [hit] Hai centrato la finestra.
        [other-card] La carta non è uscita. Non salvare.
       *[missed] Hai mancato la finestra. Non salvare.
    }
timer-last = Ultimo tentativo
timer-on-target = Bersaglio centrato
timer-late = { $count } frame di ritardo
timer-early = { $count } frame di anticipo
timer-miss-said = { $first }.
timer-timing-right = Il tempismo era giusto, ma questa busta conteneva un'altra carta.
timer-run-not-counted = Il tentativo non era affidabile, quindi non conta.
timer-set-aside-why = È molto diverso dal tuo solito, quindi la calibrazione non cambia, a meno che il prossimo tentativo non lo confermi.
timer-recalibrated = Il Timer si è ricalibrato.
timer-restart = Riavvia senza salvare
timer-restart-note = Così annulli { pack-count }.
timer-saved-anyway = Ho salvato lo stesso
timer-plan = Pianifica da questa visita
timer-hit-example = Un numero intero, come 1004.
timer-not-a-hit =
    { $what ->
       *[frame] Questo non è un frame. { timer-hit-example }
    }
timer-objection = È giusto?
timer-unchanged = La calibrazione non è cambiata.
timer-objection-no = No, lascia stare
timer-objection-yes = Sì, era quello
timer-you-hit =
    { $what ->
       *[frame] Hai ottenuto il frame { $number }.
    }
timer-calibrated = Calibrato per il prossimo tentativo.
timer-hit-field =
    { $what ->
       *[frame] Il frame che hai ottenuto
    }
timer-calibrate = Calibra
timer-type-hit = Scrivi il frame ottenuto
timer-attempts = Tentativi
timer-no-attempts = Ancora nessuno. Aspettati di sbagliare il primo: serve a calibrare il Timer.
timer-calibration = Calibrazione { $text } ms. Due volte su tre resti entro circa { $count } frame.
timer-tag-hit = Centrato
timer-tag-other = Altra carta
timer-tag-not-counted = Non contato
timer-tag-set-aside = In sospeso
timer-attempt-hit =
    { $what ->
       *[frame] frame { NUMBER($number, useGrouping: 0) }
    }
timer-forget = Dimentica: { $first }
action-timed-visit = visita cronometrata
action-calibration = calibrazione
action-forget-attempt = eliminazione di un tentativo

## More

more-help-note = Come funziona, e cosa fare quando non funziona.
more-duelists = Duellanti
more-duelists-note = Dove incontrarli, amicizia e scambi.
more-timer = Timer
more-timer-note = Vai al bancone proprio al momento giusto.
more-practice = Allenamento
more-practice-note = Impara tutti i passaggi su un DS simulato.
more-details = Mostra dettagli: seed, percentuali, dimostrazioni e percorsi
more-other-games = Altri giochi
more-english-only = Questi strumenti sono solo in inglese.
more-sprint = Castle Sprint
more-sprint-note = Bilancia i mazzi del gioco da tavolo.
more-workbench = Laboratorio Pokémon
more-workbench-note = I generatori di numeri casuali dei giochi Pokémon.
more-pokemon-timers = Timer Pokémon
more-pokemon-timers-note = Per le generazioni 3, 4 e 5.
more-device = Questo dispositivo
more-profiles-note = Uno per ogni salvataggio.
more-backup-note = Tutto in un solo file.
more-install-note = Tienilo sulla schermata Home, anche offline.
more-table-note = Per altre regioni e ROM hack.
more-about-note = Uno strumento amatoriale non ufficiale. Riconoscimenti e licenze.

## Help

help-title = Aiuto
help-steps = In quattro passi
help-step-counter = Nel gioco, vai al bancone delle carte e resta lì.
help-step-enter = Compra una busta qualsiasi. Nella scheda { tab-shop }, tocca il suo booster, il suo posto e le sue carte in ordine.
help-step-read = Packseer ti dice quale busta conviene comprare e mostra tutti i box.
help-step-follow = Ogni volta che compri, segnalalo con un tocco, così Packseer resta al passo.
help-practice = Per provarlo senza il gioco, scegli { more-practice } in { tab-more }.
help-questions = Domande
help-how = Come fa una sola busta a svelare tutto il negozio?
help-how-answer = Quando vai al bancone delle carte, il gioco controlla da quanto tempo è acceso. Quel numero decide da solo i box del giorno e tutte le buste della visita, e le carte di una busta bastano quasi sempre a ricavarlo.
help-trust = Sicuro, Probabile, Non ancora noto
help-trust-answer = “Sicuro” vuol dire che le tue buste hanno verificato la risposta. “Probabile” vuol dire che si basa su poche carte, o su qualcosa che Packseer non sa. Tocca “{ sure-why }” per vedere il motivo e togliere il dubbio.
help-trust-questions = A ogni domanda puoi rispondere “{ reply-not-known }”. Un posto con ✓? potrebbe essere già venduto.
help-several = Ho comprato più buste insieme
help-several-answer = Tocca “{ shop-several }” sotto il box e segna quelle che hai preso. Inserisci la prima, poi confronta le altre con il gioco e registrale con un tocco. Se una è diversa, tocca la sua matita.
help-names = Non capisco i nomi
help-names-answer = Scegli la lingua della tua cartuccia in { tab-more }, oppure regolati con il colore delle carte. Tocca un colore sopra la lista, poi spunta “solo colori”. Bastano poche buste inserite così, e i nomi vengono completati da soli.
help-leaving = Lasciare il bancone, salvare, riavviare, nuovo giorno
help-leaving-answer = Tocca “{ day-came-back }” o “{ day-new }” nel Negozio. Salvataggi e riavvii sono sotto il suo pulsante Giorno. Se lasci il bancone cambiano le prossime carte ma non i box, quindi basta una busta per rimetterti al passo. Tornare da un box alla lista dei booster non cambia niente.
help-leaving-reset = Un riavvio annulla le buste e le carte ottenute dopo l'ultimo salvataggio. I box restano gli stessi solo se quel giorno hai comprato una busta prima di salvare.
help-earlier = Ho già fatto una visita al bancone senza Packseer
help-earlier-answer = Rispondi “{ no }” alla prima domanda. Le carte vengono previste come al solito. I box all'inizio non sono noti, e diventano sicuri dopo circa 12 buste. Se in quella visita hai comprato delle buste, indicale con “{ box-sold-slots }”, sotto il box.
help-rare = Perché una carta rara non è sicura?
help-rare-answer = Per questo Packseer deve conoscere le tue carte. Con un salvataggio nuovo, indica che non avevi mai comprato buste. Con uno vecchio, segna le carte rare che possiedi nella scheda { tab-cards }.
help-slip = Il gioco ha dato altre carte, o ho fatto un errore
help-slip-answer = Tocca il posto che hai scelto e inserisci le carte uscite. Packseer indica l'inserimento che non quadra e mostra le possibili correzioni con le loro carte. Non ne applica mai una da solo.
help-slip-day = La pagina Giorno elenca visite, salvataggi e riavvii. Lì puoi modificare, inserire o rimuovere qualsiasi busta, e segnare qualsiasi posto come venduto o non venduto.
help-getting = Ottenere una carta, o tutte
help-getting-answer = Tocca il nome di una carta, poi “{ sheet-want }”. La scheda { tab-plan } elenca le buste da comprare, in ordine: spesso per spendere poco conviene comprare prima una busta di un altro booster. Può anche pianificare come completare la collezione, in più giorni.
help-getting-timer = Il Timer ti fa trovare una carta in una sola busta. Aprilo da un piano o da { tab-more }. Avvialo mentre accendi il DS e vai al bancone all'ultimo bip. Inserisci la busta, e il Timer si corregge per il tentativo successivo.
help-deck = Costruire un Deck
help-deck-answer = Nella scheda { tab-deck }, scegli un Deck pronto, importane uno o aggiungi le carte per nome. “{ deck-build }” lo trasforma nel tuo piano. Ci vogliono alcuni giorni di gioco: ogni giorno segui i passi finché il { tab-plan } non ti dice di fermarti.
help-deck-good-cards = Se non sai cosa scegliere, la scheda { tab-plan } suggerisce buone carte in vendita.
help-laptop = Sul computer, o con un emulatore
help-laptop-answer = Basta scrivere: 3/2 e Invio apre il booster 3, posto 2, e per ogni carta scrivi parte del nome e premi Invio. Invio da solo sceglie l'intera busta proposta.
help-laptop-frame = Se puoi leggere il numero di frame, tocca “{ shop-emulator }” e scrivilo. Il negozio appare senza comprare buste, e la prima busta lo verifica.
help-laptop-details = “Mostra dettagli”, in { tab-more }, aggiunge seed, percentuali, dimostrazioni e percorsi a tutte le schermate.
help-limits = Quanto è sicuro tutto questo?
help-limits-answer = Packseer riproduce esattamente un'analisi pubblicata del gioco, ma non è stato verificato su una cartuccia. L'ordine dei posti, l'ordine delle buste in un acquisto, il conteggio della garanzia e i prezzi delle buste sono ipotesi, e l'ordine delle carte è noto solo per la cartuccia europea. Se i tuoi dati sono giusti e niente quadra, per favore crea un rapporto di discrepanza.

## About

about-title = Informazioni
about-unofficial = Uno strumento amatoriale non ufficiale
about-not-endorsed = Packseer non è realizzato né approvato da Konami, Nintendo o The Pokémon Company. I loro nomi e le loro carte appartengono a loro.
about-private = Funziona sul tuo dispositivo e non invia niente a nessuno. È verificato su algoritmi pubblicati, non su una cartuccia.
about-translations = Traduzioni
about-translations-unchecked = Le traduzioni sono state scritte da un modello linguistico e nessun madrelingua le ha controllate.
about-translations-correct = Per correggerne una, modifica il file di quella lingua nella cartella web/src/locales del codice sorgente di Packseer, come spiega docs/{ "\u200B" }languages.md. Poi invia la modifica al progetto, oppure segnala semplicemente l'errore.
about-english-only = Castle Sprint e gli strumenti Pokémon sono solo in inglese.
about-credits = Riconoscimenti
about-credit =
    { $kind ->
        [shop] Regole del negozio e tabella delle buste: { $link }.
        [facts] Dati, nomi e testi delle carte: { $link }.
        [limits] Limiti dei Deck: { $link } di Thomatelot.
        [artworks] Password delle altre illustrazioni: { $link } di pixeltris.
       *[sprint] Analisi di Castle Sprint: { $link }.
    }
about-card-text = Il testo delle carte è © Studio Dice/SHUEISHA, TV TOKYO, KONAMI.
about-pokemon = Le formule Pokémon sono frutto delle ricerche della comunità RNG, raccolte da PokeFinder ed EonTimer.
about-licence = Packseer è distribuito con licenza MIT.
about-notices = Licenze di terze parti
about-notices-not-loaded = Impossibile caricare le licenze. Connettiti e riprova.

## Install

install-title = Installa
install-ready = Pronto per la modalità aereo
install-not-ready = Non ancora salvato per l'uso offline
install-done = Packseer è installato su questo dispositivo.
install-why = Se lo installi, anche i tuoi dati sono più al sicuro.
install-now = Installa Packseer
install-apple = iPhone e iPad
install-apple-how = In Safari, tocca Condividi, poi Aggiungi alla schermata Home. Aprilo una volta mentre sei online.
install-apple-first = Installalo prima di inserire qualsiasi cosa.
install-apple-why = Safari può cancellare i dati di un pannello se non lo apri per sette giorni. All'app sulla schermata Home non succede, ma all'inizio è vuota: per trasferire i dati, { $link } qui e ripristinalo lì.
install-apple-why-link = esporta un backup
install-others = Android e computer
install-others-how = Nel menu del browser, scegli Installa o Aggiungi a schermata Home.
install-data = I tuoi dati
install-data-kept = Restano su questo dispositivo. Il browser ha accettato di conservarli. Un backup ogni tanto è l'unica copia sicura.
install-data-at-risk = Restano su questo dispositivo. Il browser non ha promesso di conservarli se lo spazio scarseggia. Un backup ogni tanto è l'unica copia sicura.
install-data-keep = Chiedi al browser di conservarli

## Profiles

profile-title = Profili
profile-intro = Tienine uno per ogni salvataggio. Ognuno ha i suoi giorni, la sua collezione e le sue carte desiderate.
profile-in-use = In uso
profile-use = Usa
profile-use-named = Usa { $name }
profile-rename = Rinomina
profile-rename-named = Rinomina { $name }
profile-delete-named = Elimina { $name }
profile-new = Nuovo profilo
profile-delete-ask = Vuoi eliminare questo profilo?
profile-delete-what = I giorni, la collezione e le carte desiderate di “{ $name }” ({ $text }) andranno persi.
profile-recorded =
    { $count ->
        [0] Ancora niente di registrato
        [one] { $count } voce registrata
       *[other] { $count } voci registrate
    }
profile-added = aggiunto: { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
profile-other-table = altra tabella delle buste
profile-name = Nome
profile-name-taken = Un altro profilo ha già quel nome.
profile-name-missing = Dagli un nome.
profile-table-practice = Negozio di prova
profile-table-in-use = Quella in uso
profile-table-built-in = Integrata

## The names that Packseer gives to profiles

profile-first = Il mio salvataggio
profile-damaged = Danneggiato
profile-report = Rapporto di discrepanza
profile-twin =
    { $kind ->
        [restored] { $name } (ripristinato)
        [recovered] { $name } (recuperato)
       *[new] { $name } (nuovo)
    }
profile-twin-numbered =
    { $kind ->
        [restored] { $name } (ripristinato { $number })
        [recovered] { $name } (recuperato { $number })
       *[new] { $name } (nuovo { $number })
    }
profile-quoted = “{ $name }”

## Backup and restore

backup-title = Backup e ripristino
backup-out = Backup
backup-out-what = Un solo file contiene tutti i profili, le tue tabelle delle buste e le impostazioni degli altri giochi.
backup-export = Esporta un backup
backup-last = Ultima esportazione: { DATETIME($when, dateStyle: "medium") }.
backup-never = Ancora nessuna esportazione da questo browser.
backup-in = Ripristino
backup-in-what = I profili di un backup si aggiungono a quelli già presenti. Prima vedrai cosa contiene.
backup-choose = Scegli un backup
backup-reading = Lettura del backup…
backup-ask = Vuoi ripristinare questo backup?
backup-restore = Ripristina
backup-adds =
    { $count ->
        [one] Aggiunge { $count } profilo. I profili su questo dispositivo restano come sono.
       *[other] Aggiunge { $count } profili. I profili su questo dispositivo restano come sono.
    }
backup-profile = { $name }: giorno { $day }, { pack-count }
backup-profile-unread = { $name }: { pack-count }
backup-profile-problem = { $first } Il profilo verrà conservato per intero, ma potrebbe non aprirsi.
backup-settings-add = Aggiungi i mazzi e le impostazioni degli altri giochi
backup-settings-replace = Sostituisci anche i mazzi e le impostazioni degli altri giochi
backup-settings-warning = I set di mazzi e le impostazioni del laboratorio su questo dispositivo verranno sostituiti. Appena li modifichi o fai un altro ripristino, la sostituzione diventa definitiva.
backup-export-first = Prima esporta un backup
backup-restored = Backup ripristinato.
backup-undo = Revoca l'ultimo ripristino
backup-undo-ask = Vuoi revocare l'ultimo ripristino?
backup-undo-confirm = Revoca
backup-undo-deletes = Verrà eliminato ciò che aveva aggiunto: { $list }.
backup-undo-keeps =
    { $count ->
        [one] Nel frattempo hai giocato con { $list }, quindi quel profilo resta.
       *[other] Nel frattempo hai giocato con { $list }, quindi quei profili restano.
    }
backup-undo-settings = I mazzi e le impostazioni degli altri giochi tornano com'erano prima del ripristino.
backup-undone = Ripristino revocato.

## Pack table

table-title = Tabella delle buste
table-practice = Questo profilo usa il negozio di prova
table-practice-why = Le sue carte sono inventate. I box ricavati dalle sole rarità restano comunque fedeli al gioco.
table-real-profile = Per le carte vere, { $link }.
table-real-profile-link = crea un nuovo profilo
table-real-file = Per le carte vere, salva { $link } e caricala qui sotto.
table-real-file-link = la tabella pubblicata
table-built-in = Questo profilo usa la lista integrata di { $count } carte.
table-own = Questo profilo usa una tua lista di { $count } carte.
table-id = Il suo ID è { $text }.
table-load = Carica una tabella
table-load-what = La tabella elenca le carte di ogni booster nell'ordine del gioco. Quella integrata viene dalla cartuccia europea. Per un'altra regione o una ROM hack potrebbe servirne una apposita: un file XML di { $high } MB al massimo.
table-choose = Scegli una tabella
table-checking = Controllo della tabella…
table-same = Questo profilo usa già quella tabella.
table-ask = Vuoi usare questa tabella?
table-start = Crea un profilo
table-new-profile = Ha { $boosters } booster e { $count } carte. Le buste si leggono solo con la tabella con cui sono state inserite, quindi questa avrà un nuovo profilo, “{ $name }”.

## The coach of practice mode

coach = Istruttore
coach-lesson =
    { $number ->
        [1] Lezione { $number } di { $count }: una busta
        [2] Lezione { $number } di { $count }: un piano
       *[3] Lezione { $number } di { $count }: un tentativo a tempo
    }
coach-skip = Salta
coach-skip-lesson = Salta questa lezione
coach-go-up = Il gioco gira su un DS simulato, con un salvataggio nuovo. Vai al bancone: oggi è la tua prima volta.
coach-choose-booster = Scegli un booster qualsiasi.
coach-choose-slot = Tocca un posto qualsiasi. Il DS simulato apre quella busta, e tu inserisci le sue carte.
coach-second-pack = Una busta ha svelato il negozio. Fai la prova: tocca il numero di un posto accanto a una carta, poi guarda cosa ha dato il DS.
coach-open-shop = Apri il Negozio
coach-want = Packseer sa anche trovare il modo più economico per avere una carta. Metti la stella a una carta qualsiasi, o prova con { $card }
coach-plan-for-card = Pianifica per questa carta
coach-take-pack = Prendi la busta indicata sul DS simulato. Confronta le sue carte con quelle del passo e conferma che sono uscite.
coach-follow-plan = Segui il piano finché non esce { $card }.
coach-open-plan = Apri il piano
coach-timer = Il momento in cui vai al bancone decide tutte le buste, e il Timer ti permette di sceglierlo.
coach-timer-start = “{ timer-start }” equivale ad accendere il DS, che riparte dall'ultimo salvataggio. Quindi prima salva.
coach-timer-running = Premi A all'ultimo bip. Poi inserisci una busta, e il Timer ti dirà a che distanza eri dal bersaglio.
coach-open-timer = Prova il Timer
coach-done = Ora tocca a te
coach-done-next = Per puntare a una carta con il Timer, scegli “{ plan-one-pack }” nella scheda { tab-plan }. Qui puoi continuare a giocare quanto vuoi.

## The pretend DS

pretend-ds = DS simulato
pretend-caption = DS simulato: { $first }
pretend-away = Sei nel negozio, ma non al bancone
pretend-before-counter = Sei davanti al bancone. Premi A per avvicinarti
pretend-at-counter = Sei al bancone, davanti alla lista dei booster
pretend-got = In { $booster } hai trovato
pretend-box = Il box di { $booster }
pretend-sold = Quella busta è già venduta
pretend-opens =
    { $count ->
        [one] La tua busta si apre
       *[other] Le tue buste si aprono, una dopo l'altra
    }
pretend-take = Prendi la busta { $slot } sul DS simulato
pretend-take-any = Prendi la busta sul DS simulato
