### Diese Übersetzung hat ein Sprachmodell geschrieben. Niemand mit Deutsch als Muttersprache hat sie geprüft.
### Wie du sie korrigieren kannst, steht in docs/languages.md.

## Parts that several sentences share

both = { $first } { $second }
line = { NUMBER($line, useGrouping: 0) }
rarity =
    { $rarity ->
        [UR] Ultra Rare
        [SR] Super Rare
        [R] Rare
       *[C] Common
    }
rarity-pack =
    { $rarity ->
        [UR] Ultra-Rare-Pack
        [SR] Super-Rare-Pack
        [R] Rare-Pack
       *[C] Common-Pack
    }
place =
    { $place ->
        [1] erste
        [2] zweite
        [3] dritte
        [4] vierte
       *[5] fünfte
    }
other-place =
    { $other_place ->
        [2] zweite
        [3] dritte
        [4] vierte
       *[5] fünfte
    }
of-pack =
    { $pack ->
        [0] { "" }
       *[other] { " " }von Pack { $pack }
    }
which-visit =
    { $number ->
        [0] Dies
       *[other] Besuch { $number }
    }
what =
    { $what ->
        [backup] Das Backup
        [booster] Der Index eines Boosters
        [budget] Ein Budget
        [calibration] Die Kalibrierung
        [collection] Die Sammlung
        [copies] Die Zahl der Kopien
        [count] Die Anzahl
        [delay-hit] Das getroffene Delay
        [duels] Die Zahl der Duelle pro Tag
        [effort] Der Aufwand
        [first-frame] Der erste Frame
        [frame] Der Frame
        [frame-hit] Der getroffene Frame
        [guarantee] Der Zähler einer Garantie
        [held] Die Anzahl einer Karte
        [last-frame] Der letzte Frame
        [length] Die Länge eines Zeitfensters
        [level] Das Level
        [link] Der Link
        [position] Eine Position
        [price] Ein Preis
        [seed] Ein Seed
        [skip] Ein Sprung
        [slot] Ein Platz
        [stage] Der Abschnitt
        [table] Die Packtabelle
        [wait] Die Wartezeit
       *[other] { $what }
    }
guarantee = Die Garantie: Gibt dir ein Booster bei einer Seltenheit zwei Doppelte in Folge, ist seine nächste Karte dieser Seltenheit eine, die dir fehlt.

## How far the Shop can be trusted

trust-typed = Der eingegebene Frame kann etwas danebenliegen. Dein erstes Pack prüft ihn.
trust-several = Mehr als eine Kartenfolge passt zu deinen Packs. Ein weiteres Pack sollte das klären.
trust-unexplained = Eines der heutigen Packs fehlt vielleicht oder ist falsch eingetragen.
trust-last-card = Vielleicht ist eine Karte falsch eingetragen.
trust-one-pack = Das beruht auf sehr wenigen Karten, ein einziger Tippfehler könnte es also ändern. Ein weiteres Pack prüft es.
trust-boxes = Welches Pack auf welchem Platz liegt, beruht auf sehr wenigen Karten. Jedes Pack, das du öffnest, prüft es.
trust-too-little = Es ist noch zu wenig eingetragen. Kaufe irgendein Pack und trage seine Karten ein.
corrected = Die Garantie für { rarity }s aus { $booster } hat sich anders verhalten, als deine Sammlung erwarten ließ. Seltene Karten, die von ihr abhängen, sind nicht mehr sicher.

## What could spoil a plan, or hide a better one

maybe-sold = Platz { $slot } von { $booster } ist vielleicht schon verkauft.
unexplained = Ein Pack von heute ist ungeklärt und könnte das ändern.
several-seeds = Es passt noch mehr als eine Kartenfolge.
wrong-tap = Vielleicht hast du dich bei einer früheren Karte vertippt.
unknown-guarantee = Das hängt davon ab, welche Karten du besitzt. { guarantee }
hidden-guarantee = Eine Garantie, von der Packseer nichts weiß, könnte das ändern.
unmarked = Vielleicht besitzt du schon einige der nicht markierten Karten.

## What is worth buying

tip-no-slots = Die heutigen Boxen sind noch unbekannt. Jedes Pack, das du einträgst, verrät mehr über sie.
tip-no-points = Deine restlichen Punkte reichen bei keinem erhältlichen Booster für ein Pack.
tip-nothing-new = Keines der nächsten Packs endet mit einer Karte, die dir fehlt.

## Doubts, and the questions that settle them

yes = Ja
no = Nein
from-yesterday = Das ist noch von gestern. { $first }
doubt-guarantee = Vielleicht hat die Garantie eine frühere Karte bestimmt.
ask-was-new = War { $card } neu für dich?
ask-which-owned =
    { $count ->
        [1] Besitzt du diese Karte?
        [2] Welche dieser beiden besitzt du?
        [3] Welche dieser drei besitzt du?
        [4] Welche dieser vier besitzt du?
        [5] Welche dieser fünf besitzt du?
       *[other] Welche dieser { $count } besitzt du?
    }
ask-duplicates = Waren deine letzten zwei { rarity }s aus { $booster } beides Karten, die du schon hattest?
ask-duplicates-before = Waren deine letzten zwei { rarity }s aus { $booster } vor { $card } beides Karten, die du schon hattest?
doubt-rule = Die Garantie hat sich anders verhalten, als Packseer erwartet hat. Seltene Karten sind daher nicht mehr sicher.
ask-rule = Hast du Packs gekauft, ohne sie einzutragen?
reply-count-again = Ja
doubt-last-card = Mit { $card } hat Packseer nicht gerechnet. Vielleicht hast du dich vertippt.
ask-last-card = War die letzte Karte von Pack { $pack } wirklich { $card }?
reply-it-was = Nein, es war { $card }
reply-another-card = Nein, eine andere Karte
doubt-which-card = Die letzte Karte von Pack { $pack } ist unbekannt und daher noch nicht in deiner Sammlung.
ask-which-card = Was war die letzte Karte von Pack { $pack }?
reply-card = { $card }
reply-not-known = Weiß ich nicht
doubt-gap = Vor Pack { $pack } wurde etwas gekauft und nicht eingetragen. Manche Plätze sind also vielleicht verkauft.
ask-which-pack = Welches Pack hast du gekauft und nicht eingetragen?
ask-add-packs = Hast du da Packs gekauft? Trage sie auf der Seite „Tag“ nach.
reply-pack = { $booster }, { rarity }
reply-pack-and-more = { $booster }, { rarity }, dann weitere
reply-no-pack = Ich habe kein Pack gekauft
doubt-possible-gap = Entweder wurde ein Pack nicht eingetragen, oder die Garantie hat sich anders verhalten, als Packseer erwartet hat.
ask-gap = Hast du vor Pack { $pack } ein Pack gekauft und nicht eingetragen?
doubt-mark = Ein nicht eingetragenes Pack ändert alle folgenden, und seine Karten fehlen in deiner Sammlung.
ask-mark = Du hast Platz { $slot } von { $booster } als verkauft markiert. Hattest du ihn gerade gekauft?
reply-bought-it = Ja, und das war drin
reply-gone-before = Nein, er war schon weg
reply-all-gone-before = Nein, und die anderen markierten habe ich auch nicht gekauft
doubt-misfit = Pack { $pack } hat nie gepasst. Die Boxen und die verkauften Plätze stimmen also vielleicht nicht.
ask-only-that-pack = Ist noch derselbe Tag, und sind alle anderen Packs eingetragen?
reply-only-that-pack = Ja, nur dieses Pack war falsch
doubt-started-over = Du hast von vorn begonnen, deshalb ist sich Packseer bei den Boxen und deinen Karten nicht mehr sicher. Lautet die Antwort Nein, spiele einfach weiter.
ask-same-day = Ist im Spiel noch derselbe Tag, ohne Neustart seit deinem ersten Pack?
reply-all-recorded = Ja, und ich habe jedes Pack eingetragen
reply-some-unrecorded = Ja, aber vielleicht habe ich ein Pack vergessen
doubt-slot = Ein Platz von { $booster } ist verkauft, aber es ist unbekannt, welcher.
ask-slot = Von welchem Platz von { $booster } stammt Pack { $pack }?
reply-slot = Platz { $slot }
doubt-slot-back = Platz { $slot } von { $booster } ist seit dem Neustart vielleicht wieder da.
ask-slot-sold = Ist Platz { $slot } von { $booster } verkauft?
why-prize = Die Antwort entscheidet, welche Packs zu deiner Karte führen.
why-next-pack = Mit einer Antwort wird das nächste Pack vielleicht sicher.

## Repairs

slip-card = Die { place } Karte{ of-pack } war { $card }, nicht { $other_card }.
slip-not-card = Die { place } Karte{ of-pack } war nicht { $other_card }.
slip-colour = Die { place } Karte{ of-pack } war { $card } und hatte nicht diese Farbe.
slip-not-colour = Die { place } Karte{ of-pack } hatte nicht diese Farbe.
slip-whole-pack = Die Karten{ of-pack } waren in Wirklichkeit: { $cards }.
slip-swap = Die { place } und die { other-place } Karte{ of-pack } waren vertauscht.
slip-order = Die Karten{ of-pack } kamen in dieser Reihenfolge: { $cards }.
slip-some-order = Die Karten{ of-pack } kamen in einer anderen Reihenfolge.
slip-slot = Die Karten{ of-pack } passen, aber Platz { $slot } nicht.
slip-slot-known = Die Karten{ of-pack } passen, aber Platz { $slot } nicht. Das Pack passt zu Platz { $number }.
slip-booster = Pack { $pack } war nicht aus { $booster }, sondern aus einem anderen Booster.
slip-ownership = Die Garantie hat { $card } gebracht, du hattest die Karte also noch nicht. Packseer vergisst dann, welche { rarity }s aus { $booster } du besitzt.
slip-rarity = Pack { $pack }, Platz { $slot } von { $booster }, war kein { rarity-pack }.
slip-gap =
    { $pack ->
        [0] Vor diesem Pack wurde mindestens ein anderes gekauft und nicht eingetragen.
       *[other] Vor Pack { $pack } wurde mindestens ein anderes gekauft und nicht eingetragen.
    }
slip-skipped = Ein Pack dieser Box wurde geöffnet und nicht eingetragen. Diese Karten stammen also von Platz { $slot }.
slip-drift =
    { $count ->
        [one] Das Spiel ist den eingetragenen Packs um { $count } Ziehung voraus.
       *[other] Das Spiel ist den eingetragenen Packs um { $count } Ziehungen voraus.
    }
slip-not-first = { which-visit } war nicht der erste Besuch des Tages an der Theke.
slip-first = { which-visit } war der erste Besuch des Tages.
slip-first-of-new-day = { which-visit } war der erste Besuch eines neuen Tages.
slip-later-on-new-day =
    { $number ->
        [0] Vor diesem Besuch hat ein neuer Tag begonnen, und es war nicht der erste Besuch dieses Tages.
       *[other] Vor Besuch { $number } hat ein neuer Tag begonnen, und es war nicht der erste Besuch dieses Tages.
    }
slip-frame = Der eingegebene Frame war falsch.
slip-left = Du hast vor diesem Pack die Theke verlassen.
slip-new-day = Vor diesem Pack hat ein neuer Tag begonnen.
slip-reset = Du hast vor diesem Pack vom letzten Spielstand neu gestartet.
slip-reset-before-visit =
    { $number ->
        [0] Du hast vor diesem Besuch vom letzten Spielstand neu gestartet.
       *[other] Du hast vor Besuch { $number } vom letzten Spielstand neu gestartet.
    }

## The Day page

row-visit =
    { $kind ->
        [first] Besuch { $number }, der erste des Tages
       *[other] Besuch { $number }
    }
row-gap = Nicht eingetragene Packs
row-sold = Platz { $slot } von { $booster } wurde als verkauft markiert
row-save = Du hast gespeichert
row-reset = Du hast vom letzten Spielstand neu gestartet

## The names of actions, for Undo and Redo

action-visit = Gang zur Theke
action-pack = Pack aus { $booster }
action-pack-in-slot = Pack aus { $booster }, Platz { $slot }
action-packs = { $count } Packs
action-repair = Korrektur
action-sold = Markieren von Platz { $slot } als verkauft
action-unsold = Markieren von Platz { $slot } als nicht verkauft
action-card = Änderung bei { $card }
action-cards = Änderung bei { $count } Karten
action-guarantee = Antwort zur Garantie
action-leave = Verlassen der Theke
action-day = Beginn des neuen Tages
action-save = Speichern
action-reset = Neustart
action-both = { $first } und { $second }

## Plans, windows and routes

claim-any-collection = Das klappt, egal welche Karten du besitzt.
claim-new-cards =
    { $count ->
        [one] { $count } neue Karte.
       *[other] { $count } neue Karten.
    }
claim-cheapest = Kein Plan ist günstiger.
claim-most = Kein Plan bringt mehr.
claim-least-cost = Kein Plan kostet weniger als { $count }.
claim-most-cards = Kein Plan bringt mehr als { $count }.
claim-unmarked = Karten, die du nicht markiert hast, zählen als neu.
locked = { $card } gibt es in { $booster }, und dieser Booster ist noch nicht erhältlich.
sold-out = { $booster } ist heute ausverkauft.
too-few-packs =
    { $count ->
        [one] Dafür brauchst du { $count } { rarity-pack } aus { $booster }, und die Box hat heute { $number }.
       *[other] Dafür brauchst du { $count } { rarity-pack }s aus { $booster }, und die Box hat heute { $number }.
    }
none-left = Von { $booster } ist heute kein { rarity-pack } mehr übrig.
boxes-too-empty = In den erhältlichen Boxen sind zu wenige Packs übrig.
no-order = Bei diesem Besuch klappt es mit keiner Reihenfolge der übrigen Packs.
no-order-for-budget = Bei diesem Besuch klappt es mit keiner Reihenfolge von Packs für höchstens { $count } Punkte.
none-on-sale = Kein Booster ist als erhältlich markiert.
nothing-missing = Es fehlt nichts.
all-bought = Das sind alle Karten, die es für dieses Ziel zu kaufen gibt.
budget-spent = Das Budget ist aufgebraucht.
all-sold-out = Die Packs, die eine fehlende Karte enthalten könnten, sind bis morgen ausverkauft.
some-sold-out = An einem anderen Tag ist es günstiger. Die Packs für { $count } der fehlenden Karten sind bis morgen ausverkauft, und sie können auch die anderen Karten bringen.
little-new = An einem anderen Tag ist es günstiger. Zu wenige der nächsten Packs bringen etwas Neues.
remedy =
    { $kind ->
        [return] Verlasse die Theke und komm zurück: Ein neuer Besuch hat eine neue Kartenfolge.
        [timer] Geh mit dem Timer genau dann zur Theke, wenn die Karte im ersten Pack steckt.
        [wait] Morgen sind die Boxen wieder voll. Warte einen Tag oder nimm dir für heute weniger vor.
        [budget] Erhöhe das Budget.
       *[unlock] Warte, bis dieser Booster erhältlich ist, oder lass die Karte weg.
    }
route-barred = Die Garantie ist aktiv. Das einzige Pack, das { $card } enthalten könnte, bringt daher eine Karte, die dir fehlt.
no-route = Kein Frame in diesem Bereich hat eine Route.
no-route-for-budget = Kein Frame in diesem Bereich hat eine Route für höchstens { $count } Punkte.
nothing-wanted = Du hast alle Karten auf dieser Liste.
goal-needs-budget = Möglichst viele neue Karten für wie viele Punkte? Gib ein Budget an.
goal-needs-card = Nenne mindestens eine Wunschkarte.
too-many-wants = Ein Plan fasst bis zu { $high } Wunschkarten, nicht { $count }.
plan-link-damaged = Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
plan-of-other-table = Dieser Plan wurde mit einer anderen Packtabelle als der aktuellen erstellt.

## Decks

deck-code-damaged = Dieser ydke://-Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal vollständig.
too-many-for-a-deck = Das sind zu viele Kopien von { $card }. Eine Deckliste fasst bis zu { $high } Kopien einer Karte.
deck-too-long = Diese Liste hat mehr als { $high } verschiedene Karten und ist daher kein Deck. Importiere sie im Tab „{ tab-cards }“.
deck-too-small = Das Main Deck braucht mindestens { $low } Karten und hat { $count }.
deck-too-large =
    { $kind ->
        [fusion] Das Fusion Deck darf bis zu { $high } Karten enthalten und hat { $count }.
        [side] Das Side Deck darf bis zu { $high } Karten enthalten und hat { $count }.
       *[main] Das Main Deck darf bis zu { $high } Karten enthalten und hat { $count }.
    }
wrong-part =
    { $kind ->
        [fusion] { $card } darf nicht ins Fusion Deck.
        [side] { $card } darf nicht ins Side Deck.
       *[main] { $card } darf nicht ins Main Deck.
    }
not-in-this-game = { $name } gibt es in diesem Spiel nicht.
password-not-in-this-game = Das Passwort { $text } gibt es in diesem Spiel nicht.
limit-not-known = Das Spiel beschränkt { $card } und erlaubt daher vielleicht keine { $count } Kopien.
over-the-limit =
    { $high ->
        [0] { $card } ist verboten.
        [1] Das Spiel erlaubt eine Kopie von { $card }, und dieses Deck hat { $count }.
       *[other] Das Spiel erlaubt { $high } Kopien von { $card }, und dieses Deck hat { $count }.
    }
ready-title =
    { $kind ->
        [first] Erste Schritte
        [hitters] Schwergewichte
        [warriors] Kriegertrupp
        [burn] Schwelbrand
       *[best] Das Beste im Laden
    }
ready-about =
    { $kind ->
        [first] Die stärksten frühen Monster, die keinen Tribut brauchen, und Fallen, die ihre Kämpfe entscheiden.
        [hitters] Monster ab 1800 ATK und Karten, die ihnen den Weg freimachen.
        [warriors] Krieger, die einander holen und stärken.
        [burn] Stoppe jeden Angriff und raube Life Points mit Effekten.
       *[best] Die stärksten Karten des Spiels, jede schon für sich gut.
    }
good-used = Steckt in { $count } von { $high } starken Decks aus der Zeit des Spiels.
good-limited =
    { $high ->
        [1] So stark, dass das Spiel nur eine Kopie erlaubt.
       *[other] So stark, dass das Spiel nur { $high } Kopien erlaubt.
    }
good-attack = { $count } ATK, und das ohne Tribut.

## The Timer

counter-not-known = Der Zählerstand des DS ist nicht mehr bekannt. Starte ihn neu oder markiere einen Besuch im Timer.
recorded-since-run = Du hast seit diesem Versuch mehr im Laden eingetragen. Mach das rückgängig oder verwirf den Versuch.
miss-too-large = Keine Kalibrierung kann eine Abweichung von { $count } ausgleichen.
target-too-soon = Mit dieser Kalibrierung liegt das Ziel vor dem Start des Timers. Wähle ein späteres.
hit-far-after = { $number } liegt { $count } Sekunden nach dem Ziel ({ $high }).
hit-far-before = { $number } liegt { $count } Sekunden vor dem Ziel ({ $high }).

## Duelists

trader-gone =
    { $kind ->
        [ntsc] { $card } ist auf einem US-Modul nicht zu bekommen. Nur { $any_of } tauscht die Karte, nach dem letzten Boss, ist dann aber nicht mehr auf dem Stadtplan.
       *[pal] { $card } ist auf einem europäischen Modul nicht zu bekommen. Nur { $any_of } tauscht die Karte, nach dem letzten Boss, ist dann aber nicht mehr auf dem Stadtplan.
    }
needs-a-god = { $card } ist nur zu bekommen, wenn du zuerst eine Götterkarte aus der Story hast. Die Tauschgeschäfte drehen sich im Kreis: Jedes kostet eine Karte, die nur ein anderes davon bringt.
need-a-god = Diese Karten sind nur zu bekommen, wenn du zuerst eine Götterkarte aus der Story hast: { $cards }. Ihre Tauschgeschäfte drehen sich im Kreis: Jedes kostet eine Karte, die nur ein anderes davon bringt.
price-in-no-booster = Die dafür verlangte Karte ist in keinem Booster dieser Packtabelle.
no-such-duelist = Kein Duellant heißt { $typed }.
no-such-part = In keinem Teil von Abschnitt { $number } findest du { $all_of } auf dem Stadtplan.
no-such-stage = In keinem Teil der Story sind all diese Duellanten auf dem Stadtplan. Lass den frühesten weg.

## Entries that cannot be used

out-of-range = { what } muss eine ganze Zahl von { $low } bis { $high } sein, nicht { $typed }.
not-a-frame = { $typed } ist kein Frame. Gib ihn dezimal ein, etwa 2947, oder hexadezimal, etwa 0xB83.
too-many-cards = Ein Pack hat { $high } Karten, für { $booster } wurden aber { $count } angegeben.
wrong-rarity = { $card } ist keine { rarity } und kann daher nicht die letzte Karte eines { $rarity }-Packs sein.
wrong-rarity-colour = Eine Karte dieser Farbe ist keine { rarity } und kann daher nicht die letzte Karte eines { $rarity }-Packs sein.
no-such-pack = Heute gibt es kein Pack { $pack }.
no-such-visit = Heute gibt es keinen Besuch { $number }.
all-recorded = Alle markierten Plätze sind schon als verkauft eingetragen.
in-entry = Protokolleintrag { $number }: { $first }
unknown-entry = Protokolleintrag { $number } ist von unbekannter Art ({ $typed }).
day-too-long = Ein Tag fasst höchstens { $high } Einträge.
too-many-traded = Er darf höchstens { $high } getauschte Karten mit je { $count } Zeichen nennen.
no-count = Eine Garantie braucht mindestens einen möglichen Zählerstand.
table-not-loaded = Dieses Protokoll wurde mit einer Packtabelle erstellt, die nicht geladen ist.
checkpoint-unusable = Die gespeicherte Zusammenfassung deiner früheren Tage ist nicht lesbar. Deine Packs und Karten sind nicht betroffen. Öffne Packseer noch einmal.
must-be =
    { $kind ->
        [int] { $name } muss eine ganze Zahl sein, nicht { $typed }.
        [float] { $name } muss eine Zahl sein, nicht { $typed }.
        [str] { $name } muss Text sein, nicht { $typed }.
        [bool] { $name } muss true oder false sein, nicht { $typed }.
       *[NoneType] { $name } muss den Wert „null“ haben, nicht { $typed }.
    }
must-be-list = { $name } muss eine Liste sein.
must-be-list-of = { $name } muss eine Liste der Länge { $count } sein.
must-be-object = { $name } muss ein Objekt sein.
must-be-one-of = { $name } muss einer der Werte { $text } sein, nicht { $typed }.
lacks-field = In { $name } fehlt „{ $text }“.

## Files of any kind

too-large = { what } ist größer als die erlaubten { $count } MB.
too-many-lines = { what } hat mehr als die erlaubten { $high } Zeilen.
line-too-long = Zeile { line } hat mehr als die erlaubten { $high } Zeichen.
not-text = { what } ist kein Text.
not-text-table = { what } ist kein Text. Speichere die Datei als CSV.
damaged-text = { what } ist beschädigt oder kein Text. Speichere die Datei noch einmal.
is-workbook = { what } ist eine Arbeitsmappe oder ein Archiv. Speichere die Datei in deiner Tabellenkalkulation als CSV.
is-document = { what } ist ein PDF oder formatierter Text. Speichere die Datei als CSV oder als reinen Text.
guessed-encoding = Die Datei wurde als { $text } gelesen. Sehen die Buchstaben falsch aus, speichere sie als UTF-8.
on-line = Zeile { line }: { $first }
number-missing = { what } fehlt.
number-two-ways = { what } { $typed } kann { $text } oder { $text }000 bedeuten. Schreibe die Zahl auf eine dieser beiden Arten.
number-split =
    { $what ->
        [count] Ein Komma teilt die Anzahl { $typed }. Entferne es.
       *[other] Ein Komma teilt den Wert { $typed } ({ $what }). Entferne es.
    }
built-without =
    { $kind ->
        [card-facts] Diese Ausgabe von Packseer wurde ohne die Kartendaten erstellt.
        [duelists] Diese Ausgabe von Packseer wurde ohne die Dateien zu den Duellanten erstellt.
       *[other] Diese Ausgabe von Packseer wurde ohne { $text } erstellt.
    }

## Collections and decks

did-you-mean = Meintest du { $any_of }?
only-english = Ohne die Kartendaten sind nur die englischen Namen bekannt.
no-such-card = Keine Karte heißt { $typed }.
no-card-name = Der Kartenname fehlt.
no-such-password = Keine Karte in diesem Spiel hat das Passwort { $text }.
other-artwork = Vielleicht ist es ein anderes Artwork von „{ $card }“.
deck-in-practice = Ein Deck aus Passwörtern nennt echte Karten, und die gibt es im Übungsladen nicht.
no-count-column = Zeile { line } enthält eine Zahl, aber keine Spalte heißt „count“. Gib der Spalte mit der Anzahl diese Überschrift oder behalte nur die Namen.
card-or-count = Das kann eine einzelne Karte oder eine Anzahl sein. Schreibe „1x { $name }“ oder „{ $text }“.
too-many-copies = Mit den vorigen Zeilen sind das mehr als die erlaubten { $high } Kopien.

## Backups and links

not-a-backup = Diese Datei ist kein Backup von Packseer.
not-ours =
    { $what ->
        [link] Das ist kein Link von Packseer.
       *[backup] Das ist kein Backup von Packseer.
    }
not-json = { what } ist kein JSON oder ist abgeschnitten (Zeile { line }).
foreign-json = { what } ist kein JSON, das Packseer geschrieben hat.
no-format = { what } hat keine Formatversion.
newer-format = { what } hat Format { $number } und stammt aus einer neueren Version von Packseer. Aktualisiere die App und versuche es dann noch einmal.
too-many-profiles = Das Backup hat mehr als die erlaubten { $high } Profile.
name-too-long = Ein Profilname hat mehr als die erlaubten { $high } Zeichen.
carried-table-damaged = Die Packtabelle im Backup ist beschädigt: { $first }
not-base64 = Das ist kein gültiges Base64.
table-not-here = Es wurde mit einer Packtabelle erstellt, die weder im Backup noch auf diesem Gerät ist.
settings-damaged = Die Einstellungen { $typed } sind beschädigt und werden ausgelassen: { $first }
link-too-long = Der Link hat mehr als die erlaubten { $high } Zeichen.
link-damaged = Der Link ist beschädigt. Lass ihn dir noch einmal schicken und kopiere ihn vollständig.
link-cut-short = Der Link ist abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn vollständig.
link-too-large = Der Link enthält weit mehr als einen Tag.
link-of-many-days = Der Link enthält mehr als einen Tag.

## Pack tables

table-not-xml = Die Packtabelle ist kein XML oder ist abgeschnitten (Zeile { line }).
table-too-deep = Die Datei ist für eine Packtabelle zu tief verschachtelt.
table-entities = Die Packtabelle deklariert XML-Entitäten, die nicht erlaubt sind.
table-rarity = Zeile { line } der Packtabelle: Die Seltenheit { $typed } ist nicht 0, 1, 3 oder 4.
table-boosters = Eine Packtabelle braucht { $high } Booster, und diese hat { $count }.
list-too-long = Booster { $number } ({ $typed }) hat { $count } Karten, erlaubt sind { $high }.
list-bad-name = Booster { $number } ({ $typed }) enthält einen Namen, der leer ist oder mehr als { $high } Zeichen hat.
list-few-commons = Booster { $number } ({ $typed }) hat zu wenige Commons: { $count }, und ein Pack braucht { $low }.
list-lacks-rarity = Booster { $number } ({ $typed }) hat keine { rarity } ({ $rarity }).

## Words that many screens share

back = Zurück
cancel = Abbrechen
close = Schließen
copy = Kopieren
details = Details
later = Später
leave = Verlassen
redo = Wiederholen
save = Speichern
share = Teilen
undo = Rückgängig
export = Exportieren
missing = Fehlt
owned = Im Besitz
not-marked = Nicht markiert
try-again = Erneut versuchen
working = Einen Moment …
opening = Wird geöffnet …
booster-number = Booster { $number }
card-by-password = Passwort { $text }
only-by-trade = Nur per Tausch
slot-number = Platz { $slot }
pack-count =
    { $count ->
        [one] { $count } Pack
       *[other] { $count } Packs
    }
card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
colour =
    { $colour ->
        [normal] gelb
        [effect] orange
        [ritual] blau
        [fusion] violett
        [spell] grün
       *[trap] pink
    }
colour-before-card =
    { $colour ->
        [normal] gelbe
        [effect] orange
        [ritual] blaue
        [fusion] violette
        [spell] grüne
       *[trap] pinke
    }
colour-kind =
    { $colour ->
        [normal] Normal
        [effect] Effekt
        [ritual] Ritual
        [fusion] Fusion
        [spell] Zauber
       *[trap] Falle
    }
colour-and-kind = { colour-kind }: { colour }
wanted-mark = Wunschkarte
not-seen = Nicht gesehen

## The tabs

tab-shop = Laden
tab-plan = Plan
tab-deck = Decks
tab-cards = Karten
tab-more = Mehr
tabs = Hauptmenü

## Languages

screen-language = Sprache der App
language-not-loaded = Diese Sprache konnte nicht geladen werden. Geh online und versuche es erneut.
cartridge-language = Sprache deines Moduls
ask-cartridge-language = Welche Sprache hat dein Modul? Die Karten heißen dann wie im Spiel. Alle sechs Sprachen findest du unter „{ tab-more }“.
names-stay-english = Diese Ausgabe von Packseer wurde ohne die Kartendaten erstellt, daher bleiben die Namen englisch.
names-are-todays = Das sind die heutigen offiziellen Namen. Auf dem Modul lauten manche vielleicht anders. Du kannst Namen in jeder Sprache eingeben.
english-only = Dieses Tool gibt es nur auf Englisch.

## When the app cannot start

too-old = Dieser Browser ist zu alt für Packseer
too-old-needs = Nötig ist mindestens Safari 16.4, Chrome 112 oder Firefox 121. Auf iPhone oder iPad heißt das iOS 16.4.
too-old-remedy = Aktualisiere ihn oder nimm ein anderes Gerät. Ist er aktuell, prüfe, ob WebAssembly ausgeschaltet ist.
not-loaded = Packseer wurde nicht geladen
not-loaded-remedy = Deine Packs und Karten sind nicht betroffen. Geh online und versuche es erneut.
needs-connection = Packseer braucht eine Verbindung
needs-connection-why = Eine gespeicherte Datei fehlt oder ist beschädigt. Deine Packs und Karten sind nicht betroffen. Geh online, dann repariert sich die App selbst.
needs-javascript = Packseer braucht JavaScript. Die App läuft auf deinem Gerät und sendet keine Daten.

## Around every screen

not-found = Nicht gefunden
not-found-why = Unter dieser Adresse gibt es nichts
go-to-shop = Zum Laden
scratch-kind =
    { $kind ->
        [practice] Übungsmodus.
        [example] Ein Beispiel.
        [seed] Ein vorgegebener Seed.
       *[link] Ein geteilter Tag.
    }
scratch-untouched = Dein Tag bleibt, wie er ist.
practice-shop = Übungsladen.
practice-shop-why = Diese Karten sind erfunden.
practice-shop-leave = Die echten holen
storage-go-on = Du kannst weitermachen, aber Neues wird nicht gespeichert. Exportiere es, bevor du diese Seite schließt.
catching-up = Alle deine Packs werden von vorn gelesen …
blocked = Dieses Profil lässt sich nicht öffnen
blocked-why = { $first } Es wurde nichts geändert oder gelöscht.
blocked-load-table = Diese Packtabelle laden
blocked-load-table-note = Dann öffnet es sich wie zuvor.
blocked-undo = Letzte Eingabe rückgängig machen
blocked-other-profile = Anderes Profil nutzen
blocked-other-profile-note = Dieses bleibt, wie es ist.
crashed = Diese Seite ist abgestürzt
crashed-why = Keine deiner Eingaben ist verloren. Die Ursache: { $text }
export-everything = Alles exportieren
export-everything-note = Eine Datei, so wie gespeichert.
go-to-own-day = Zu meinem eigenen Tag
opening-link = Link wird geöffnet …
link-of-other-table = Dieser Tag wurde mit einer anderen Packtabelle eingetragen, die nicht auf diesem Gerät ist.

## Fields, sheets and files

copied = Kopiert.
not-copied = Dieser Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn von Hand.
screen-not-loaded = Diese Seite konnte nicht geladen werden. Geh online und versuche es erneut.
unsaved = Änderung speichern?
unsaved-problem = Sie lässt sich noch nicht speichern. { $first }
unsaved-drop = Verwerfen
unsaved-edit = Weiter ändern
unsaved-save = Speichern
check-field = Prüfe zuerst „{ $name }“.
whole-number = Eine ganze Zahl von { $low } bis { $high }.
file-not-read = Die Datei konnte nicht gelesen werden. Wähle sie noch einmal aus.
file-ready = Deine Datei ist fertig
file-ready-how = Wähle im Teilen-Menü „In Dateien sichern“, um { $name } zu behalten.

## The engine, offline use and updates

engine-fault =
    { $kind ->
        [download] Eine Datei, die Packseer braucht, fehlt oder ist beschädigt. Geh online und versuche es erneut.
        [start] Die Vorhersage konnte nicht starten. Versuche es erneut oder aktualisiere deinen Browser.
       *[stopped] Die Vorhersage wurde beendet. Keine deiner Eingaben ist verloren.
    }
engine-not-fetched = Dafür ist eine Datei nötig, die noch nicht auf diesem Gerät gespeichert ist. Geh online und versuche es erneut.
engine-bug = In Packseer ist ein Fehler aufgetreten ({ $name }). Keine deiner Eingaben ist verloren.
data-not-loaded = Einige Daten von Packseer konnten nicht geladen werden. Geh online und versuche es erneut.
lists-not-loaded = Die Kartenlisten konnten nicht geladen werden. Geh online und versuche es erneut.
update-ready = Eine neue Version ist da.
update-keeps = Deine Packs und Karten bleiben erhalten.
update = Aktualisieren
offline-incomplete = Noch nicht offline verfügbar.
offline-needs = Dazu sind eine Verbindung und etwas freier Speicher nötig.
engine-downloading = Vorhersage wird heruntergeladen
offline-saving = Wird für offline gespeichert
engine-starting = Vorhersage startet …
offline-ready = Offline verfügbar

## Storage

storage-newer = Deine Daten stammen aus einer neueren Version von Packseer. Aktualisiere die App, um sie zu öffnen.
storage-part-missing = Ein Teil der gespeicherten Daten fehlt.
storage-full = Der Speicher dieses Geräts ist voll.
storage-off = Der Speicher dieses Browsers ist nicht verfügbar.
profile-newer = Dieses Profil stammt aus einer neueren Version von Packseer. Aktualisiere die App, um es zu öffnen.
journal-damaged = Das Protokoll dieses Profils ist beschädigt.
no-journal = Es ist kein Protokoll geöffnet.
entries-not-stored = Einige Einträge sind noch nicht gespeichert. Exportiere zuerst ein Backup.
other-tab-day = Ein anderer Browser-Tab hat diesen Tag geändert. Hier ist der aktuelle Stand.
other-tab-profile = Ein anderer Browser-Tab hat dieses Profil geändert.
profile-of-other-table = Es wurde mit einer anderen Packtabelle erstellt.
backup-not-saved = Es wurde kein Backup gespeichert.
backup-partial = Der Speicher ist nicht lesbar, daher enthält diese Datei nur die neuesten Einträge.

## Undo and Redo

took-back = Rückgängig gemacht: { $first }.
put-back = Wiederholt: { $first }.
action-unnamed = deine letzte Eingabe
action-settings =
    { $kind ->
        [plan] Änderung der Plan-Einstellungen
        [timer] Änderung der Timer-Einstellungen
       *[other] Änderung der Einstellungen
    }
action-language = Wechsel der Sprache
action-want = Wünschen von { $card }
action-unwant = Streichen der Wunschkarte { $card }
action-import-wanted = Import in deine Wunschkarten

## The Shop, before the player goes up to the counter

shop-title = Laden
shop-slogan = Ein Pack öffnen, den ganzen Laden sehen.
shop-unofficial = Ein inoffizielles Fan-Tool für Yu-Gi-Oh! Nightmare Troubadour.
shop-install = Auf dem iPhone erst installieren
shop-install-how = Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Safari kann die Daten eines Tabs nach sieben Tagen löschen.
shop-install-why = Warum?
shop-ask-first = Heute zum ersten Mal an der Theke?
shop-ask-first-note = Geh im Spiel zur Kartentheke. „Heute“ meint den Tag im Spiel.
shop-first = Ja, zum ersten Mal
shop-example = Zeig mir ein Beispiel
shop-getting-ready = Wird vorbereitet …
shop-emulator = Ich nutze einen Emulator

## A known frame, for emulators

shop-frame-title = Bekannter Frame
shop-frame-show = Laden zeigen
shop-frame-empty = Gib zuerst den Frame ein.
shop-frame-field = Frame oder Seed
shop-frame-example = 2947 oder 0xB83
shop-frame-hint = Der Frame-Zähler des Emulators, als du zur Theke gegangen bist. Dein erstes Pack prüft ihn.
shop-frame-visit = Dieser Besuch an der Theke
shop-frame-visit-kind =
    { $kind ->
        [first] Der erste heute
       *[later] Ein späterer
    }
shop-frame-ahead =
    { $count ->
        [one] Das Spiel ist deinen Eingaben um { $count } Frame voraus. Packseer gleicht das aus.
       *[other] Das Spiel ist deinen Eingaben um { $count } Frames voraus. Packseer gleicht das aus.
    }
shop-frame-behind =
    { $count ->
        [one] Das Spiel liegt { $count } Frame hinter deinen Eingaben zurück. Packseer gleicht das aus.
       *[other] Das Spiel liegt { $count } Frames hinter deinen Eingaben zurück. Packseer gleicht das aus.
    }

## Choosing a booster and a slot

shop-reading = Laden wird berechnet …
shop-saved-reading = Deine Eingabe ist gespeichert. Laden wird berechnet …
shop-noted =
    { $count ->
        [one] { $count } Pack notiert
       *[other] { $count } Packs notiert
    }
shop-noted-too-little = Das reicht nicht, um Karten vorherzusagen. Trage dein nächstes Pack ein, wenigstens mit seinen Farben. Hilft das nicht, verlasse die Theke, komm zurück und trage ein ganzes Pack ein.
shop-which-booster = Welchen Booster öffnest du?
shop-which-pack = Welches Pack hast du genommen?
shop-which-pack-note = Kaufe irgendeines und tippe auf seinen Platz in der Box.
shop-slot-unnoticed = Nicht darauf geachtet
shop-booster = Booster
shop-booster-slot = { $booster }, Platz { $slot }
shop-goto = Booster und Platz
shop-goto-example = Booster und Platz eingeben, z. B. 3/2
shop-goto-slot-example = Platz, oder Booster und Platz: 3/2
shop-goto-opens =
    { $slot ->
        [0] Enter öffnet { $booster }.
       *[other] Enter öffnet { $booster }, Platz { $slot }.
    }
shop-goto-unknown = Das ist kein Booster mit Platz.

## At the counter: the pack that is worth buying

shop-corrected = Packseer hat sich korrigiert
shop-tip = Lohnt sich
shop-tip-wanted = Gleich kommt eine Wunschkarte
shop-tip-looking = Bestes Pack wird gesucht …
shop-tip-buy = Kaufe Platz { $slot } von { $booster }
shop-tip-plan =
    { $count ->
        [one] Für { $count } Wunschkarte planen
       *[other] Für { $count } Wunschkarten planen
    }
shop-on-sale = Erhältliche Booster
shop-on-sale-count = { $count } Booster erhältlich
shop-count-points = Punkte mitzählen
shop-points-left =
    { $count ->
        [one] Noch { $count } Punkt
       *[other] Noch { $count } Punkte
    }

## At the counter: a booster's next pack

shop-next = Nächstes Pack
shop-next-looking = Blick nach vorn …
shop-maybe-sold = Ein Platz mit ✓? ist vielleicht schon verkauft.
shop-sold-out = Für heute ausverkauft. Wähle einen anderen Booster.
shop-next-unknown = Tippe auf den nächsten Platz, den du kaufst, und trage die Karten ein.
shop-starts = Das nächste Pack beginnt mit
shop-may-start = Das nächste Pack beginnt vielleicht mit
shop-ends = und endet mit
shop-about-chance = etwa { $chance }
shop-if-guarantee-acted = Falls bei deiner letzten seltenen Karte die Garantie gegriffen hat.
shop-tap-bought = Gekauften Platz antippen
shop-bought-slot = Platz { $slot } gekauft
shop-or-more = oder { $count } andere
shop-next-of-rarity = Die nächste { rarity }
shop-depends = Welche davon kommt, hängt von den Karten ab, die du schon hast. { guarantee }
shop-if-guarantee-acts = falls die Garantie greift
shop-settled = Damit ist es geklärt.
shop-maybe-in =
    { $slot ->
        [0] Evtl. auf jedem Platz
       *[other] Evtl. auf Platz { $slot }
    }
shop-chance-in =
    { $slot ->
        [0] { $chance } je Platz
       *[other] { $chance } auf Platz { $slot }
    }
shop-others =
    { $count ->
        [1] Die andere Möglichkeit
       *[other] { $count } andere Möglichkeiten
    }
shop-only-likeliest = Nur die wahrscheinlichsten werden gezeigt.
shop-if-other-cards = Andere Karten bekommen? Tippe in der Box auf den Platz und trage sie ein.
shop-when-you-buy = Wenn du kaufst, tippe in der Box auf den Platz.

## Packs to check against the game

shop-run-packs = Erwartete Packs
shop-run-cards = Erwartete Karten
shop-run-wanted = Wunsch
shop-got-cards = Diese Karten kamen
shop-got-packs = Diese { $count } Packs kamen
shop-got-other = Es kamen andere
shop-slot-differs = Platz { $slot } hatte andere Karten

## Several packs in one exchange

shop-several = Mehrere Packs
shop-several-which = Welche Packs hast du genommen?
shop-several-note = Tippe auf jedes Pack aus diesem Einkauf.
shop-whole-box = Die ganze Box
shop-all-left = Alle übrigen
shop-open-packs =
    { $count ->
        [0] Packs öffnen
        [one] { $count } Pack öffnen
       *[other] { $count } Packs öffnen
    }
shop-recorded-to-plan = Alle eingetragen. Zurück zum Plan
shop-recorded-to-box = Alle eingetragen. Zurück zur Box
shop-tap-in-pack = Trage Pack { $number } von { $count } ein, in der Reihenfolge, in der das Spiel sie geöffnet hat.
shop-rest = Der Rest des Einkaufs
shop-did-these-come =
    { $count ->
        [1] Kam dieses Pack?
       *[other] Kamen diese Packs, in dieser Reihenfolge?
    }
shop-tap-pencil = Wenn nicht, tippe auf den Stift neben dem ersten Pack, das abweicht.
shop-order = Reihenfolge beim Öffnen
shop-order-kind =
    { $kind ->
        [left-to-right] von links
        [right-to-left] von rechts
       *[as-marked] wie markiert
    }
action-that-pack = dieses Pack

## Boxes

box-all = Alle Boxen
box-whole-shop = Der ganze Laden
box-not-known = Die heutigen Boxen sind noch unbekannt. Jedes Pack, das du einträgst, verrät mehr.
box-layouts =
    { $count ->
        [one] Die heutigen Boxen sind noch unbekannt: { $count } Anordnung passt noch. Jedes Pack, das du einträgst, verrät mehr.
       *[other] Die heutigen Boxen sind noch unbekannt: { $count } Anordnungen passen noch. Jedes Pack, das du einträgst, verrät mehr.
    }
box-not-confirmed = Wahrscheinlich, aber nicht bestätigt: Ein einziger Tippfehler könnte zu anderen Boxen geführt haben.
box-not-on-sale = Noch nicht erhältlich: { $count } Booster
box-sold = verkauft
box-maybe-rarity = vielleicht { rarity }
box-chance-of-rarity = { $chance } { rarity }
box-maybe-sold = vielleicht verkauft
box-take = nimm diesen
box-sold-slots = Verkaufte Plätze
box-sold-slots-how = Sieh dir diese Box im Spiel an. Tippe auf einen Platz, der dort leer ist, oder auf ein ✓, dessen Pack noch da ist.
action-sold-in-box = Markieren von Platz { $slot } ({ $booster }) als verkauft
action-unsold-in-box = Markieren von Platz { $slot } ({ $booster }) als nicht verkauft

## How sure Packseer is

sure-level =
    { $kind ->
        [sure] Sicher
        [probably] Wahrscheinlich
       *[not-known] Noch unbekannt
    }
sure-why = Warum?
sure-now = Jetzt ist es sicher
sure-why-not = Warum es nicht sicher ist
sure-mark-rares = Meine seltenen Karten markieren
sure-trust =
    { $kind ->
        [given] Vorgegeben
        [in-doubt] Fraglich
        [likely] Wahrscheinlich
       *[confirmed] Bestätigt
    }
sure-possibilities =
    { $count ->
        [one] { $count } Möglichkeit
       *[other] { $count } Möglichkeiten
    }
sure-seeds =
    { $count ->
        [one] Seed { $list }.
       *[other] Seeds { $list }.
    }
sure-some-seeds = Seeds { $list } …
sure-seed-of-visit =
    { $kind ->
        [first] { NUMBER($seed, useGrouping: 0) } (erster Besuch)
       *[later] { NUMBER($seed, useGrouping: 0) } (späterer Besuch)
    }

## Questions

sure-question = Eine Frage
sure-own-ticked = Ich habe die angehakten
sure-own-none = Ich habe keine davon
sure-other-packs =
    { $count ->
        [one] { $count } weiteres mögliches Pack
       *[other] { $count } weitere mögliche Packs
    }
sure-more-packs = Es war mehr als ein Pack
sure-choose-first = Wähle das erste davon.
shop-ask-new-save = Hattest du in diesem Spielstand schon Packs gekauft, bevor du Packseer genutzt hast?
shop-ask-new-save-why = Manche seltenen Karten hängen davon ab, welche Karten du hast.
shop-no-packs-before = Ich hatte noch keine Packs gekauft
shop-some-packs-before = Ich hatte schon welche gekauft
shop-all-marked = Alle Karten sind schon markiert, daher hat sich nichts geändert.
action-no-packs-before = Angabe, dass du noch keine Packs gekauft hattest
action-some-packs-before = Angabe, dass du schon Packs gekauft hattest

## Entering a pack

entry-tap-card = Karte { $number } antippen
entry-saving = Speichert …
entry-no-fit = Passt nicht. Weiter oder rückgängig.
entry-many = Viele Möglichkeiten
entry-slot =
    { $slot ->
        [0] Platz unklar
       *[other] Platz { $slot }
    }
entry-change-slot = { entry-slot }: Platz oder Booster ändern
entry-earlier-misfit = Ein früheres Pack passt nicht.
entry-fix-first = Korrigiere das zuerst.
entry-tray = Bisherige Karten
entry-tray-missed = Verpasst
entry-tray-colour = Eine { colour-before-card }
entry-filter = Karten filtern
entry-filter-example = Nach Name filtern
entry-missed = Verpasst
entry-colours = Farben
entry-colour-button = { colour }, { colour-kind }
entry-some-card = Eine { colour-before-card } Karte
entry-colours-only = Ich kann die Namen nicht lesen: nur Farben
entry-no-name = Keine Karte dieses Boosters heißt so. Ist es der richtige Booster?
entry-no-name-in-colour = Keine { colour-before-card } Karte dieses Boosters heißt so. Ist es der richtige Booster?
entry-older-name = Vielleicht hat die Karte auf deinem Modul einen älteren Namen.
entry-tap-colour = Du kannst stattdessen auf ihre Farbe tippen.
entry-misfit = Passt nicht
entry-typing = Gib einen Teil des Namens oder eine Farbe ein und drücke Enter. „{ $text }“ steht für eine verpasste Karte.
entry-rarity-only = Nur die Seltenheit notieren
entry-rarity-only-note = Etwa 12 so notierte Packs verraten die Boxen des Tages, aber keine Karten.
entry-offers = Ganze Packs
entry-ask-offer =
    { $count ->
        [1] Ist das dein Pack?
       *[other] Ist es eines davon?
    }
entry-enter-takes =
    { $count ->
        [1] Enter allein übernimmt es.
       *[other] Enter allein übernimmt das erste.
    }
entry-other-last = Letzte anders

## Mending a pack that does not fit

mend-this-pack = Dieses Pack passt nicht
mend-pack = Pack { $pack } passt nicht zu den vorigen
mend-nothing-lost = Nichts ist verloren.
mend-repairs = Korrekturen
mend-ask = War es so?
mend-likeliest = Am ehesten
mend-done = Korrigiert. „{ undo }“ nimmt es zurück.
mend-trying = Korrekturen werden geprüft …
mend-none = Keine einzelne Korrektur hilft
mend-or-else = Oder
mend-take-back = Letzten Eintrag zurücknehmen
mend-take-back-note = Gib ihn dann neu ein.
mend-by-hand = Ein Pack von Hand ändern
mend-by-hand-note = Jedes von heute, auf der Seite „Tag“.
mend-start-over = An der Theke von vorn beginnen
mend-start-over-note = Verlasse im Spiel die Theke und komm zurück. Packseer stellt dann eine Frage zu den heutigen Packs.
mend-make-report = Fehlerbericht erstellen
mend-make-report-note = Wenn deine Eingaben stimmen, sind vielleicht die veröffentlichten Regeln falsch.
mend-report-title = Fehlerbericht
mend-report-about = Er enthält die heutigen Einträge und die verwendeten Versionen. Es wird nichts gesendet: Füge ihn auf der Projektseite von Packseer in ein Issue ein.
mend-report = Bericht
mend-region = Region deines Moduls
mend-region-kind =
    { $kind ->
        [Europe] Europa
        [North-America] Nordamerika
        [Japan] Japan
        [ROM-hack] ROM-Hack
       *[Not-sure] Weiß nicht
    }

## Between two packs

day-where = Wo du bist
day-ask-where = Wo bist du im Spiel?
day-went-up = An Tag { $day } bist du zur Kartentheke gegangen.
day-bought =
    { $count ->
        [one] An Tag { $day } hast du { $count } Pack gekauft, aus { $booster }.
       *[other] An Tag { $day } hast du { $count } Packs gekauft, das letzte aus { $booster }.
    }
day-bought-slot =
    { $count ->
        [one] An Tag { $day } hast du { $count } Pack gekauft, aus { $booster }, Platz { $slot }.
       *[other] An Tag { $day } hast du { $count } Packs gekauft, das letzte aus { $booster }, Platz { $slot }.
    }
day-still-here = Noch an der Theke
day-came-back = Bin wieder da
day-new = Neuer Tag
day-new-note = „{ day-new }“ meint einen Tag im Spiel. Die Boxen werden dann neu gefüllt.
day-leaving = Die Theke verlassen
day-stay = Bleib an der Theke: Wenn du gehst, ändert sich, was als Nächstes kommt. Falls du doch weg warst:

## The Day page

day-number = Tag { $day }
day-today = Heute
day-ask-what = Was ist im Spiel passiert?
day-saved = Ich habe gespeichert
day-saved-note = Ein Neustart führt hierher zurück.
day-saved-done = Spielstand notiert.
day-reset = Ich habe vom letzten Spielstand neu gestartet
day-reset-note = Packs und Karten seitdem werden zurückgenommen.
day-reset-ask = Vom letzten Spielstand neu gestartet?
day-reset-confirm = Neu gestartet
day-reset-to = Dein letzter eingetragener Spielstand ist von Tag { $day }.
day-reset-no-save = Es ist kein Spielstand eingetragen, daher geht es zurück zum Anfang des heutigen Tages.
day-reset-packs =
    { $count ->
        [0] Es werden keine Packs zurückgenommen. Du kannst das rückgängig machen.
        [one] { $count } Pack wird zurückgenommen. Du kannst das rückgängig machen.
       *[other] { $count } Packs werden zurückgenommen. Du kannst das rückgängig machen.
    }
day-reset-done = Zurück beim letzten Spielstand.
day-mark-sold = Plätze als (nicht) verkauft markieren
day-mark-sold-note = Falls eine Box hier anders aussieht als im Spiel.
day-emulator-note = Gib den Frame ein, bei dem du zur Theke gegangen bist. Du brauchst kein Pack.
day-share = Diesen Tag teilen
day-share-note = Ein Link zu seinen Packs und Boxen.
day-share-about = Der Link enthält die heutigen Besuche und Packs, nicht deine Sammlung. Wer ihn öffnet, ändert nichts am eigenen Tag.
day-link = Link
day-packs = Heutige Packs
day-pack-count =
    { $count ->
        [one] Heute { $count } Pack
       *[other] Heute { $count } Packs
    }
day-pack =
    { $slot ->
        [0] Pack { $pack }: { $booster }
       *[other] Pack { $pack }: { $booster }, Platz { $slot }
    }
day-edit = Ändern
day-edit-pack = Pack { $pack } ändern
day-insert = Davor einfügen
day-insert-pack = Davor einfügen: vor Pack { $pack }
day-append = Pack anhängen
day-append-to-visit = Pack anhängen an Besuch { $number }

## Changing one of the day's packs

day-visit = Besuch { $number }: { $booster }
day-edit-unsaved = Diese Änderung ist noch nicht gespeichert.
day-edit-drop = Verwerfen
day-remove = Dieses Pack entfernen
day-edit-done =
    { $kind ->
        [remove] Pack { $number } entfernt.
        [insert] Pack { $number } eingefügt.
        [append] Pack an Besuch { $number } angehängt.
       *[edit] Pack { $number } geändert.
    }
action-pack-edit =
    { $kind ->
        [remove] Entfernen von Pack { $number }
        [insert] Einfügen von Pack { $number }
        [append] Anhängen eines Packs an Besuch { $number }
       *[edit] Änderung an Pack { $number }
    }

## Plan: the tab

plan-title = Plan
plan-reading = Laden wird berechnet …
plan-ask-points = Wie viele Punkte kannst du ausgeben?
plan-one-pack = Mit einem Pack holen
plan-one-pack-note = Geh mit dem Timer im richtigen Moment zur Theke.
plan-routes-note = Wenn du den Frame wählen kannst: wo all diese Karten am günstigsten kommen.
plan-planning = Wird geplant …
plan-improving = Besserer Plan wird gesucht …
plan-go-on = Weiter planen
plan-search-longer = Länger suchen
plan-then-stop = Hör dann für heute auf.
plan-size =
    { $count ->
        [one] { $count } Pack, { $points } KC-Punkte
       *[other] { $count } Packs, { $points } KC-Punkte
    }
plan-size-today = Heute: { plan-size }
plan-size-new =
    { $new ->
        [one] { plan-size }, { $new } neue Karte
       *[other] { plan-size }, { $new } neue Karten
    }
plan-size-new-at-most =
    { $new ->
        [one] { plan-size }, höchstens { $new } neue Karte
       *[other] { plan-size }, bis zu { $new } neue Karten
    }
plan-optimal = Optimal
plan-best-found = Bester Fund

## Plan: the steps

plan-steps = Schritte
plan-next-step = Nächster Schritt
plan-coming-steps = Weitere Schritte
plan-buy-slots =
    { $count ->
        [one] Kaufe Platz { $list } von { $booster }
       *[other] Kaufe die Plätze { $list } von { $booster }
    }
plan-later-slots =
    { $count ->
        [one] { $booster }, Platz { $list }
       *[other] { $booster }, Plätze { $list }
    }
plan-step-wanted = Wunsch
plan-gain = { $count } neu
plan-gain-at-most = bis zu { $count } neu
plan-odds = Zu etwa { $chance } kommen genau diese. Prüfe also jede Karte.
plan-show-all =
    { $count ->
        [one] Das Pack zeigen
       *[other] Alle { $count } Packs zeigen
    }
plan-one-exchange = Nimm alle in einem Einkauf.
plan-left-to-right = Packseer nimmt an, dass sie von links nach rechts geöffnet werden. Wenn nicht, tippe auf den ersten Stift.
plan-left-today = Heute noch { way-exchanges }.
plan-left-today-timed = Heute noch { way-exchanges }: bei deinem Tempo etwa { window-minutes }.
plan-keys = Enter oder die Leertaste bestätigt einen Schritt, die Rücktaste macht ihn rückgängig.
plan-bought =
    { $slot ->
        [0] Gekauft: { $booster }
       *[other] Gekauft: { $booster }, Platz { $slot }
    }
plan-not-on-sale = Nicht erhältlich

## Plan: one pack to buy, so as to learn what comes next

plan-probe-why =
    { $kind ->
        [away] Geh zur Theke. Die Karten dieses Packs verraten, was als Nächstes kommt.
        [first] Die Karten dieses Packs verraten, was als Nächstes kommt.
        [boxes] Die heutigen Boxen sind unbekannt. Jedes eingetragene Pack verrät mehr, und der erste Besuch eines neuen Tages verrät alles.
        [settles] Es passt noch mehr als eine Kartenfolge. Dieses Pack zeigt, welche stimmt.
       *[narrows] Es passt noch mehr als eine Kartenfolge. Dieses Pack grenzt sie am besten ein.
    }
plan-probe-risky = Der Kauf könnte ein Pack verbrauchen, das du noch brauchst.
plan-probe-safe = Der Kauf kann kein Pack verschwenden, das du noch brauchst.
plan-probe-risk = Das Risiko liegt bei etwa { $chance }.
plan-probe-chance = Die Chance auf eine Wunschkarte liegt bei etwa { $chance }.
plan-probe-enter = Karten eintragen

## Plan: when there is no pack to buy

plan-misfit = Ein Pack passt nicht
plan-misfit-fix = Korrigiere es im Laden, dann geht der Plan von dort weiter.
plan-open-first = Öffne zuerst ein Pack
plan-open-first-why = Seine Karten verraten, was als Nächstes kommt.
plan-open-first-where = Nimm es aus einem Booster, der keine deiner Wunschkarten enthält.
plan-nothing-to-buy = Nichts zu kaufen.
plan-nothing-to-buy-why = Mit deinen restlichen Punkten ist keine neue Karte erreichbar.
plan-impossible = Nicht bei diesem Besuch.
plan-not-found = Für diesen Besuch wurde nichts gefunden.
plan-not-found-why = Vielleicht gibt es einen Weg, aber die Suche hat keinen gefunden.
plan-remedy =
    { $kind ->
        [return] { day-came-back }
        [timer] Timer nutzen
        [wait] Einen Tag warten
        [budget] Punkte nicht mehr zählen
       *[unlock] { plan-boosters }
    }
plan-all-bought = Du hast alle Karten, die es für dieses Ziel zu kaufen gibt.
plan-stop-here = Hier ist Schluss
plan-stop-today = Schluss für heute
plan-tomorrow = Speichere und lass im Spiel einen Tag vergehen. Öffne dann zuerst ein Pack aus { $booster }.
plan-new-day = Gespeichert, und es ist ein neuer Tag

## Plan: stopping in the middle

plan-pause = Ich muss jetzt aufhören
plan-pause-title = Jetzt aufhören
plan-pause-do = Was zu tun ist
plan-pause-do-text = Verlasse die Theke und speichere dein Spiel. Packseer hat schon alle Packs, die du eingetragen hast.
plan-pause-cost = Was es kostet
plan-pause-cost-text = Etwa ein Pack. Wenn du gehst, ändert sich, was als Nächstes kommt, und meist reicht ein Pack, um es wieder herauszufinden.
plan-pause-resume = Wie es weitergeht
plan-pause-resume-text = Geh zur Theke und tippe auf „{ day-came-back }“ oder, falls im Spiel der Tag gewechselt hat, auf „{ day-new }“. Öffne das Pack, das Packseer nennt, dann geht der Plan von dort weiter.

## Plan: the goal

goal = Ziel
goal-kind =
    { $kind ->
        [any] Eine davon
        [most-new] Möglichst viele neue
        [complete] Ganze Sammlung
       *[all] Alle davon
    }
goal-rares-only = nur seltene Karten
goal-boosters = { $count } Booster
goal-points-left =
    { $points ->
        [one] noch { $points } Punkt
       *[other] noch { $points } Punkte
    }
goal-points-left-today =
    { $points ->
        [one] heute noch { $points } Punkt
       *[other] heute noch { $points } Punkte
    }
goal-count-points = Punkte mitzählen
goal-boosters-and-prices = Erhältliche Booster und Preise
goal-scope = Nur manche Booster oder nur seltene Karten
goal-scope-title = Was du sammelst
goal-scope-rares = Nur Rares, Super Rares und Ultra Rares
goal-scope-every = Alle erhältlichen Booster

## Plan: the wanted cards

goal-which-card = Welche Karte willst du?
goal-wanted = Wunschkarten
goal-whole-deck = Das ganze Deck. Seine Seite zeigt, was fehlt.
goal-stop-building = { $name } nicht weiterbauen
goal-one-more = Eine Kopie mehr von { $card }
goal-one-fewer = Eine Kopie weniger von { $card }
goal-remove = { $card } entfernen
goal-add-card = Karte hinzufügen
goal-when =
    { $kind ->
        [today] Heute
        [later] Anderer Tag
        [trade] Per Tausch
       *[not-on-sale] Noch nicht erhältlich
    }
goal-trade-steps = Tippe auf den Namen, um die Schritte zu sehen.
goal-ignores-wanted = Dieses Ziel berücksichtigt deine Wunschkarten und Decks nicht. „Alle davon“ tut das.
goal-waiting = Gewünscht, aber erst eingeplant, wenn erhältlich: { $list }.
goal-name-a-card = Nenne eine Karte, und Packseer findet die günstigsten Packs, die zu ihr führen.
goal-have-all-sold = Du hast alle Karten, die die Booster liefern können.
goal-add-another = Füge eine weitere hinzu oder wünsche dir noch eine Kopie.
goal-none-on-sale = Was du dir noch wünschst, ist noch nicht erhältlich.
goal-none-on-sale-how = Sobald dein Laden einen neuen Booster verkauft, hake ihn an, dann geht der Plan weiter.
goal-have-card = Du hast { $card }.
goal-have-card-why = Das Ziel war irgendeine der Karten, also endet der Plan hier.
goal-another = Noch eine holen

## Searching for a card by name

plan-picker = Karte suchen
plan-picker-placeholder = Kartenname
plan-picker-none = Keine Karte heißt so.
plan-picker-more = Die ersten { $shown } von { $count }. Tippe weiter, um die Suche einzugrenzen.

## Plan: good cards

plan-good = Gute Karten, die du jetzt holen kannst
plan-good-price = { $points } Punkte.
plan-good-price-unsure = Wahrscheinlich { $points } Punkte.
plan-good-choose = Planen
plan-good-choose-card = Planen für { $card }
plan-good-none = Bei diesem Besuch ist keine erreichbar.
plan-good-opinion = Diese Tipps sind Ansichtssache. Sie folgen einer Regel, die ein Sprachmodell geschrieben hat, und sind im Spiel nicht erprobt.
plan-good-deck = Oder baue ein ganzes Deck.

## The boosters on sale

plan-boosters = Erhältliche Booster
plan-boosters-how = Hake die Booster an, die dein Laden verkauft. Die Preise sind KC-Punkte pro Pack.
plan-boosters-all = Alle anhaken
plan-boosters-none = Alle abwählen
plan-boosters-needed = Hake mindestens einen Booster an.
plan-boosters-price = Preis von { $booster }
plan-on-sale = Wie viele Booster verkauft dein Laden?
plan-on-sale-all = Alle { $count }
plan-on-sale-first =
    { $count ->
        [one] Nur { $count }: { $booster }
       *[other] Die ersten { $count }, bis { $booster }
    }
plan-on-sale-by-name = Nach Namen auswählen

## The player's KC Points

plan-points = Meine Punkte
plan-points-field = KC-Punkte zum Ausgeben
plan-points-hint = Packs, die du ab jetzt kaufst, werden davon abgezogen.
plan-points-span = Sie gelten
plan-points-all = Insgesamt
plan-points-daily = Pro Tag
plan-points-stop = Nicht mehr zählen

## Plan: finishing a collection

plan-unmarked = { card-count } nicht markiert.
plan-unmarked-why = Packseer weiß nicht, ob du sie besitzt. Der Plan kauft also vielleicht welche, die du schon hast.
plan-mark-cards = Meine Karten markieren
plan-to-go = Noch { card-count }
plan-to-go-at-most = Noch höchstens { card-count }
plan-estimate =
    { $count ->
        [0] Schätzung für den ganzen Rest
        [one] Schätzung für den ganzen Rest, mit { $count } freien Kopie zum Tauschen
       *[other] Schätzung für den ganzen Rest, mit { $count } freien Kopien zum Tauschen
    }
plan-estimate-packs = Packs
plan-estimate-points = Punkte
plan-estimate-days = Tage
plan-estimate-with = Mit Packseer
plan-estimate-without = Ohne
plan-estimate-shop-only = Diese Tage gelten nur für den Laden. Die Tauschgeschäfte stehen unten.
plan-estimate-short = Deine { $points } Punkte reichen wahrscheinlich nicht bis zum Ende.
plan-what-is-missing = Was fehlt
plan-left-out = Ausgelassen: { card-count } aus Boostern, die nicht erhältlich sind.

## Plan: the two ways to buy a long list

way-choice = Wie du kaufst
way-kind =
    { $kind ->
        [exchanges] Weniger Einkäufe
       *[points] Am günstigsten
    }
way-exchanges =
    { $count ->
        [one] { $count } Einkauf
       *[other] { $count } Einkäufe
    }
way-hint = Bei einem Einkauf nimmst du mehrere Packs einer Box auf einmal.
way-single = Dein Spiel hat einen Einkauf in anderer Reihenfolge geöffnet, deshalb ist jeder Schritt jetzt ein einzelnes Pack.
way-try-again = Wieder Einkäufe versuchen

## Plan: the trades with duelists that finish a collection

plan-trades = Offene Tauschgeschäfte
plan-trades-size =
    { $count ->
        [one] { $count } Tausch
       *[other] { $count } Tauschgeschäfte
    }, in etwa { $duels ->
        [one] { $duels } Duell
       *[other] { $duels } Duellen
    }.
plan-trades-spares = Die dafür nötigen freien Kopien kaufen
plan-trades-checklist = Die Checkliste
plan-trades-averages = Das sind Durchschnittswerte, ab dem ersten Treffen auf { $link }, mit einem Duell pro Tag gegen jeden. Nimm an, wenn sie dir die Registrierung anbieten.
plan-trades-level = Level { $level }
plan-trades-duelists = Duellanten zum Tauschen
plan-trades-duels = etwa { duelist-duels }
plan-trades-befriend =
    { $count ->
        [one] Nach dem ersten seid ihr befreundet.
       *[other] Nach den ersten { $count } seid ihr befreundet.
    }
plan-trades-any-time = Dieser Tausch kann an jeder Stelle der Story kommen.
plan-trades-where = Suche nach dem letzten Boss in Stadt { $city }, { duelist-time } ({ $text }).
plan-trades-ready = Bereit
plan-trades-give = Gib { $card } ab
plan-trades-hold = Halte eine freie Kopie von { $card } bereit
plan-trades-got = Hab ich
plan-trades-got-card = Hab ich: { $card }
plan-trades-avoid = Behalte keine freie Kopie von { $any_of }. Eine Kopie in einem Deck ist nicht frei.

## Plan: sharing

plan-share = Kopieren oder teilen
plan-share-text = Als Text
plan-share-link = Als Link
plan-share-pack =
    { $slot ->
        [0] { $number }. { $booster }, beliebiges { rarity-pack }
       *[other] { $number }. { $booster }, Platz { $slot }
    }
plan-share-line = { plan-share-pack }: { $cards }
plan-share-start =
    { $kind ->
        [first] Für einen ersten Besuch mit Seed { NUMBER($seed, useGrouping: 0) }.
       *[later] Für einen späteren Besuch mit Seed { NUMBER($seed, useGrouping: 0) }.
    }
plan-shared-title = Geteilter Plan
plan-shared = Geteilter Plan
plan-shared-heading = Zu kaufende Packs
plan-shared-packs = Packs
plan-shared-one-visit = Er gilt nur bei dem Besuch, für den er erstellt wurde.
plan-shared-caveat = Bei einer anderen Sammlung kann die Garantie die Karten ändern. Hier wird nichts eingetragen.
plan-to-timer = An den Timer senden

## Plan: windows

window-title = Pack per Timer
window-form = Suche
window-origin = Ablauf
window-origin-kind =
    { $kind ->
        [save] Neu starten, ohne zu speichern
        [running] DS anlassen
        [tomorrow] Erster Besuch morgen
       *[now] Speichern, dann neu starten
    }
window-origin-missed = Dein letzter Versuch ging daneben, also speichere nicht.
window-wait = Warten bis zu
window-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
window-minutes-all = { $minutes } Minuten (alle Frames)
window-searching = Frames werden durchsucht …
window-search-again = Erneut suchen
window-pick = Wähle eine Karte, um zu sehen, wann sie im ersten Pack stecken würde.
window-none = Kein Zeitfenster.
window-none-why = Vielleicht ist das Pack mit der Karte verkauft oder sein Booster gesperrt. Versuche es an einem anderen Tag oder mit längerer Wartezeit.
window-boxes-unknown = Die heutigen Boxen sind unbekannt.
window-boxes-unknown-why = Diese Chancen gelten nur, wenn du die richtige Art von Pack erwischst. Beim ersten Besuch brauchst du dieses Glück nicht.
window-guarantee = { guarantee } Ist sie fällig, liegen die Zeitfenster woanders.
window-offer = { $chance } Chance, { $text } warten
window-pack =
    { $slot ->
        [0] { $booster }, beliebiges { rarity-pack }
       *[other] { $booster }, Platz{ "\u00A0" }{ $slot }
    }
window-frames =
    { $count ->
        [one] { $count } Frame ab { $frame }
       *[other] { $count } Frames ab { $frame }
    }
window-spread = Die Chancen gelten für einen kalibrierten Timer und Abweichungen von etwa { $count } Frames.
window-hidden-guarantee = Eine Garantie, von der Packseer nichts weiß, würde sie ändern.
window-later-visit = Ein späterer Besuch hat größere Zeitfenster: Kaufe ein Pack, trage es ein und speichere.

## Plan: routes

route-title = Routen
route-from = Von Frame
route-to = Bis Frame
route-pick = Wähle ein paar Karten, um den Frame zu finden, bei dem sie am günstigsten kommen.
route-guarantee = { guarantee } Ist sie fällig, ändern sich die Routen.
route-none = Keine Route.
route-not-found = Keine Route gefunden.
route-not-found-why = Vielleicht gibt es trotzdem eine. Versuche es mit weniger Karten oder weniger Frames.
route-proved = Sicher optimal
route-proved-why = Kein Frame in diesem Bereich ist günstiger.
route-unproved = Bester Fund
route-unproved-why = Vielleicht gibt es eine günstigere Route.
route-visit =
    { $kind ->
        [first] Sie gelten für einen ersten Besuch.
       *[later] Sie gelten für einen späteren Besuch.
    }
route-frame = Frame { $frame } ({ $text })
route-size = { pack-count }, { $points } Punkte
route-heading = { route-frame }: { route-size }
route-unsure = Nicht sicher
route-went-up = Bei diesem Frame hingegangen

## Plan: the names of actions, for Undo and Redo

action-plan-goal = Wahl von „{ goal-kind }“
action-plan-scope = Änderung daran, was du sammelst
action-plan-another = Planen für eine weitere Karte
action-plan-way = Wahl von „{ way-kind }“
action-plan-exchanges = Rückkehr zu Einkäufen
action-plan-on-sale = Änderung der erhältlichen Booster
action-plan-not-on-sale = Markieren von { $booster } als nicht erhältlich
action-plan-points = Änderung deiner Punkte
action-plan-no-points = Abschalten der Punktezählung
action-plan-spares = Änderung bei den freien Kopien
action-plan-trade = Tausch für { $card }
action-plan-pack = dieses Pack
action-plan-frame = Gang zur Theke bei Frame { $frame }
action-plan-more = eine Kopie mehr von { $card }
action-plan-fewer = eine Kopie weniger von { $card }

## Decks: the tab

deck-title = Decks
deck-which = Welches Deck willst du?
deck-which-why = Packseer plant die günstigsten Packs für ein ganzes Deck.
deck-new = Neues Deck
deck-import = Importieren
deck-in-plan = Im Plan
deck-ready = Fertige Decks
deck-ready-boosters = Aus den ersten { $count } Boostern.
deck-opinion = Diese Decks sind Ansichtssache. Ein Sprachmodell hat sie zusammengestellt, und sie sind im Spiel nicht erprobt.
deck-numbered = Deck { $number }
deck-imported = Importiertes Deck

## Decks: one deck

deck-counting = Deine Karten werden gezählt …
deck-standing = Stand des Decks
deck-empty = Noch keine Karten
deck-owned = { $owned } von { $copies } im Besitz
deck-tally = { $owned } von { $copies }
deck-meter = Karten des Main Decks im Besitz
deck-cost =
    Noch etwa { $points } KC-Punkte: { pack-count } an { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }.
deck-cost-unmarked = Es ist weniger, wenn du Karten besitzt, die nicht markiert sind.
deck-not-counted = Nicht mitgerechnet:
deck-still-missing = Es fehlen noch:
deck-apart =
    { $kind ->
        [not-on-sale] { $count } noch nicht erhältlich
        [trade] { $count } per Tausch
       *[not-in-game] { $count } nicht in diesem Spiel
    }
deck-problems =
    { $count ->
        [one] Das Spiel lehnt es vielleicht ab: { $count } Grund
       *[other] Das Spiel lehnt es vielleicht ab: { $count } Gründe
    }
deck-limits = Die Limits sind die des europäischen Moduls. Sie verhindern nie einen Plan.
deck-open-plan = Plan öffnen
deck-build = Dieses Deck bauen
deck-stop-building = Nicht weiterbauen
deck-part =
    { $kind ->
        [fusion] Fusion Deck
        [side] Side Deck
       *[main] Main Deck
    }
deck-side-left-out = Der Plan lässt das Side Deck aus.
deck-line-missing = { cards-count-missing }
deck-line-unmarked = { $count } nicht markiert
deck-line-not-in-game = Nicht in diesem Spiel
deck-limit =
    { $count ->
        [0] Verboten
        [1] Nur eine Kopie
       *[2] Nur zwei Kopien
    }
deck-limit-unknown = Beschränkt
deck-add-to = Hinzufügen zum
deck-added =
    { $kind ->
        [fusion] { $card } zum Fusion Deck hinzugefügt.
        [side] { $card } zum Side Deck hinzugefügt.
       *[main] { $card } zum Main Deck hinzugefügt.
    }
deck-replace = { $name } ersetzen
deck-rename = Umbenennen
deck-name = Name
deck-name-needed = Gib ihm einen Namen.
deck-delete = Dieses Deck löschen
deck-deleted = „{ $name }“ gelöscht. „{ undo }“ holt das Deck zurück.

## Decks: importing and sharing

deck-import-title = Deck-Import
deck-paste = Deck einfügen
deck-paste-hint = Eine Liste von Namen, ein ydke://-Link oder ein Omega-Code. Du siehst das Deck, bevor es hinzugefügt wird.
deck-file-hint = Eine Datei darf auch ein .ydk-Deck oder eine CSV sein.
deck-reading = Wird gelesen …
deck-unread =
    { $count ->
        [one] { $count } Zeile ohne Karte aus diesem Spiel
       *[other] { $count } Zeilen ohne Karte aus diesem Spiel
    }
deck-lines-to-check = Zu prüfende Zeilen
deck-take = Zu meinen Decks hinzufügen
deck-shared = Geteiltes Deck
deck-share = Teilen oder exportieren
deck-share-as = Als
deck-share-link = Link
deck-share-text = Text
deck-share-left-out = Ausgelassen, weil sie kein Passwort haben:
deck-share-file = Datei speichern

## Decks: the names of actions, for Undo and Redo

action-deck-add = Hinzufügen von „{ $first }“
action-deck-delete = Löschen von „{ $first }“
action-deck-build = Bauen von „{ $first }“
action-deck-stop = Baustopp für „{ $first }“
action-deck-card = Hinzufügen von { $card }
action-deck-rename = Umbenennen des Decks

## The Cards tab

cards-title = Karten
cards-counting = Deine Karten werden gezählt …
cards-progress = Fortschritt
cards-share = { $count } von { $total }
cards-share-owned = { $count } von { $total } im Besitz
cards-count-missing =
    { $count ->
        [one] { $count } fehlt
       *[other] { $count } fehlen
    }
cards-count-unmarked = { $count } nicht markiert
cards-meter = Karten im Besitz
cards-meter-of = { $name }, Karten im Besitz
cards-boosters = Booster
cards-mark-rares = Seltene Karten markieren
cards-mark-rares-note = Der kurze Weg: Nur seltene Karten ändern eine Vorhersage.
cards-mark-every = Alle Karten markieren
cards-mark-every-note = Um die ganze Sammlung im Blick zu haben.
cards-import-note = Aus einer Liste, einer CSV oder einem anderen Tool.
cards-import-tool-note = Eine eingefügte Liste, eine CSV oder der Export eines anderen Tools.
cards-new-save-note = Markiert den Rest als fehlend. Karten, die du eingetragen oder markiert hast, bleiben.
cards-export = Als CSV exportieren
cards-wanted = Wunschkarten
cards-copies-wanted = { $count } gewünscht
cards-none-wanted = Gib einer Karte einen Stern, und der Tab „{ tab-plan }“ findet den günstigsten Weg zu ihr.
cards-plan = Planen
cards-import-deck = Deck importieren
cards-want = { $card } wünschen
cards-owned-copies =
    { $kind ->
        [exact] Im Besitz ×{ $count }
       *[least] Im Besitz ×{ $count }+
    }

## Cards: those that the very next pack holds

cards-near = Nur ein Pack entfernt
cards-near-unknown = Trage im Laden ein Pack ein, um zu sehen, welche fehlenden Karten als Nächstes kommen.
cards-near-none = Keines der nächsten Packs enthält eine Karte, die dir fehlt.
cards-near-in =
    { $kind ->
        [sure] Im nächsten { rarity-pack } aus { $booster }.
       *[probably] Wahrscheinlich im nächsten { rarity-pack } aus { $booster }.
    }
cards-near-in-any =
    { $kind ->
        [sure] Im nächsten Pack aus { $booster }, egal welchem.
       *[probably] Wahrscheinlich im nächsten Pack aus { $booster }, egal welchem.
    }
cards-may-own = Vielleicht besitzt du sie schon.
cards-go-to = Zu { $booster }
cards-show-fewer = Weniger zeigen
cards-show-all = Alle { $count } zeigen

## Cards: marking a booster's cards

cards-of-rarity = { rarity }s
cards-in-no-booster = in keinem Booster
cards-show-commons = Auch Commons zeigen
cards-show-rares = Nur seltene Karten zeigen
cards-hide-owned = Karten im Besitz ausblenden
cards-first-tap = Was das erste Tippen auf ein Fragezeichen bedeutet
cards-tap-missing = Tippen: fehlt mir
cards-tap-owned = Tippen: hab ich
cards-have = Ich habe { $card }
cards-all-owned = Du besitzt sie alle.
cards-mark-all =
    { $kind ->
        [owned] Alle { $count } als „{ owned }“ markieren
       *[missing] Alle { $count } als fehlend markieren
    }
cards-mark-rest =
    { $kind ->
        [owned] Den Rest hab ich
       *[missing] Der Rest fehlt mir
    }
cards-next-booster = Nächster Booster
cards-done = Fertig
cards-guarantee = Die Garantie
cards-guarantee-note = Ändere das nur, wenn du dich erinnerst.
cards-repeats = Doppelte { rarity }s seit der letzten neuen
cards-repeats-count =
    { $kind ->
        [none] Keine
        [one] Eine
        [two] Zwei oder mehr: Garantie aktiv
        [under-two] Keine oder eine
        [some] Mindestens eine
        [not-one] Keine oder mindestens zwei
       *[unknown] Weiß ich nicht
    }

## Cards: the search

cards-find = Karte suchen
cards-find-how = Name oder Text suchen
cards-show = Zeigen
cards-show-which =
    { $kind ->
        [missing] Fehlt
        [owned] Im Besitz
       *[all] Alle
    }
cards-filter = Filtern und sortieren
cards-filter-set = Filtern und sortieren ({ $count } aktiv)
cards-any = Alle
cards-sort = Sortieren nach
cards-sort-name = Name
cards-sort-booster = Booster
cards-rarity = Seltenheit
cards-rarity-trade = Nur per Tausch
cards-sale = Im Laden
cards-on-sale = Erhältlich
cards-off-sale = Nicht erhältlich
cards-limit = Im Deck
cards-allowed = Erlaubt
cards-limited = Limitiert
cards-forbidden = Verboten
cards-colour = Farbe
cards-any-monster = Alle Monster
cards-type = Typ
cards-lowest-level = Stufe ab
cards-highest-level = Stufe bis
cards-lowest-attack = ATK ab
cards-lowest-defence = DEF ab
cards-no-facts = Zu diesen Karten gibt es keine Daten, also auch keine Typen, Stufen oder Texte zum Durchsuchen.
cards-no-match = Keine Karte passt
cards-older-name = Vielleicht hat die Karte auf dem Modul einen älteren Namen. Leere die Suche, öffne „{ cards-filter }“ und wähle die Farbe der Karte.
cards-clear = Leeren
cards-show-more = Mehr zeigen
cards-figures = Stufe { $level }, { $first } / { $second }

## What is printed on a card

cards-level = Stufe
cards-attack = ATK
cards-defence = DEF
cards-attribute = Eigenschaft
cards-attribute-name =
    { $kind ->
        [DARK] FINSTERNIS
        [DIVINE] GÖTTLICH
        [EARTH] ERDE
        [FIRE] FEUER
        [LIGHT] LICHT
        [WATER] WASSER
        [WIND] WIND
       *[other] { $kind }
    }
cards-type-name =
    { $kind ->
        [Aqua] Aqua
        [Beast] Ungeheuer
        [Beast-Warrior] Ungeheuer-Krieger
        [Dinosaur] Dinosaurier
        [Divine-Beast] Göttliches Ungeheuer
        [Dragon] Drache
        [Fairy] Fee
        [Fiend] Unterweltler
        [Fish] Fisch
        [Insect] Insekt
        [Machine] Maschine
        [Plant] Pflanze
        [Pyro] Pyro
        [Reptile] Reptil
        [Rock] Fels
        [Sea-Serpent] Seeschlange
        [Spellcaster] Hexer
        [Thunder] Donner
        [Warrior] Krieger
        [Winged-Beast] Geflügeltes Ungeheuer
        [Zombie] Zombie
        [Continuous] Permanent
        [Counter] Konter
        [Equip] Ausrüstung
        [Field] Spielfeld
        [Normal] Normal
        [Quick-Play] Schnell
        [Ritual] Ritual
       *[other] { $kind }
    }
cards-monster-trait =
    { $kind ->
        [Effect] Effekt
        [Flip] Flipp
        [Fusion] Fusion
        [Normal] Normal
        [Ritual] Ritual
        [Spirit] Spirit
        [Toon] Toon
        [Union] Union
       *[other] { $kind }
    }
cards-spell-or-trap =
    { $kind ->
        [Continuous-Spell] Permanenter Zauber
        [Equip-Spell] Ausrüstungszauber
        [Field-Spell] Spielfeldzauber
        [Normal-Spell] Normaler Zauber
        [Quick-Play-Spell] Schnellzauber
        [Ritual-Spell] Ritualzauber
        [Continuous-Trap] Permanente Falle
        [Counter-Trap] Konterfalle
        [Normal-Trap] Normale Falle
       *[other] { $kind }
    }

## A card's sheet

sheet-not-loaded = Diese Karte konnte nicht geladen werden. Geh online und lade die Seite neu.
sheet-colour = { colour-before-card } Karte
sheet-also-called = Heißt auch { $any_of }.
sheet-password = Passwort { $text }.
sheet-todays-wording = Das ist der heutige Wortlaut. Auf dem Modul kann er abweichen.
sheet-invented = Die Karten des Übungsladens sind erfunden und haben daher weder Typ noch Text.
sheet-tables-own = Diese Karte gibt es nur in deiner Packtabelle, daher sind Typ und Text unbekannt.
sheet-no-facts = Diese Ausgabe von Packseer wurde ohne die Kartendaten erstellt und hat daher keine Typen, Texte oder Übersetzungen.
sheet-limit = Im Deck: { $text }
sheet-you-have =
    { $kind ->
        [exact] Du hast { $count }
       *[least] Du hast mindestens { $count }
    }
sheet-want = Wünschen
sheet-source = Woher sie kommt
sheet-no-booster = Sie ist in keinem Booster.
sheet-from-booster = Eine { rarity } aus { $booster }.
sheet-on-sale = Erhältlich
sheet-not-on-sale = Noch nicht erhältlich
sheet-trunk = In deinem Koffer
sheet-copies = Kopien
sheet-or-more = Oder mehr

## Importing a list of cards

import-collection = Sammlungs-Import
import-deck-list = Decklisten-Import
import-paste = Liste einfügen, eine Karte pro Zeile
import-paste-hint = Die Namen dürfen in jeder Sprache des Spiels sein. Du siehst, was erkannt wurde, bevor sich etwas ändert.
import-example-first = 3x Kartenname
import-example-second = Noch eine Karte
import-preview = Vorschau
import-choose-file = Datei wählen
import-formats = Die Datei darf eine Liste, eine CSV, ein .ydk-Deck oder ein Export von YGOPRODeck oder TCGplayer sein.
import-reading = Wird gelesen …
import-wrong-page =
    { $kind ->
        [backup] Die Datei ist ein Backup und öffnet sich daher hier.
        [table] Die Datei ist eine Packtabelle und öffnet sich daher hier.
       *[cards] Die Datei ist eine Kartenliste und öffnet sich daher hier.
    }
import-before = Vor dem Import
import-into = Importieren in
import-into-collection = Sammlung
import-not-own-save = Das ist nicht dein eigener Spielstand. Der Import wird nicht gespeichert und ist weg, sobald du gehst.
import-understood =
    { card-count } erkannt, insgesamt { $copies ->
        [one] { $copies } Kopie
       *[other] { $copies } Kopien
    }.
import-unmarks =
    { $count ->
        [one] { $count } Karte gilt dann wieder als nicht markiert.
       *[other] { $count } Karten gelten dann wieder als nicht markiert.
    }
import-changes = Bei { card-count } in deinem Besitz ändert sich die Anzahl.
import-whole =
    { $count ->
        [0] Das ist alles, was ich habe: alle anderen Karten als fehlend markieren
        [one] Das ist alles, was ich habe: alle anderen Karten als fehlend markieren, auch { $count } Karte, die jetzt als „{ owned }“ markiert ist
       *[other] Das ist alles, was ich habe: alle anderen Karten als fehlend markieren, auch { $count } Karten, die jetzt als „{ owned }“ markiert sind
    }
import-apply = { card-count } importieren
import-done = { card-count } importiert. „{ undo }“ nimmt es zurück.
import-tried = Du probierst { card-count } aus, nur hier. Es wird nichts gespeichert.
import-not-in-game = Nicht in diesem Spiel:
import-all-owned = Du hast alle Karten, die erkannt wurden.
import-want = { card-count } wünschen
import-want-and-plan = { card-count } wünschen und planen
import-wanted = Du wünschst dir jetzt { card-count }. „{ undo }“ nimmt es zurück.
import-wanted-here = Du wünschst dir jetzt { card-count }, nur hier. Es wird nichts gespeichert.
import-missing = Was fehlt
import-needs =
    { $kind ->
        [exact] { $copies } nötig, du hast { $count }
        [least] { $copies } nötig, du hast mindestens { $count }
       *[unknown] { $copies } nötig, vielleicht hast du sie
    }
import-plan-limit = Ein Plan fasst { $count } auf einmal
import-unread =
    { $count ->
        [one] { $count } Zeile nicht erkannt und daher ausgelassen
       *[other] { $count } Zeilen nicht erkannt und daher ausgelassen
    }
import-line = Zeile { line }:
import-more-lines =
    { $count ->
        [one] … und { $count } weitere Zeile.
       *[other] … und { $count } weitere Zeilen.
    }

## Before anything is deleted

loss-delete = Löschen
loss-delete-for-good = Endgültig löschen
loss-undoable = „{ undo }“ kann es noch eine Weile zurückholen.
loss-final-later = Danach ist es endgültig.
loss-final = Das ist endgültig.
loss-no-undo = Es lässt sich nicht rückgängig machen.
loss-backup = Erst ein Backup exportieren

## Duelists

duelist-title = Duellanten
duelist-loading = Stadtplan wird aufgefaltet …
duelist-credit = Das sind Chancen, keine Vorhersagen. Die Regeln hat GenericMadScientist zusammen mit LancetJades aus dem europäischen Modul ermittelt. Nichts davon wurde auf einem Modul geprüft.
duelist-find = Duellant oder Karte suchen
duelist-absent = Gerade nicht auf dem Stadtplan (Spoiler)
duelist-see-everyone = Alle ansehen
duelist-cities =
    { $count ->
        [one] Stadt { $all_of }.
       *[other] Städte { $all_of }.
    }
duelist-trades-cards = Bietet zum Tausch: { $cards }
duelist-missing = { cards-count-missing }
duelist-no-friend = { $name } schließt nie Freundschaft und tauscht nie.

## Duelists: where and when

duelist-where = Wo und wann
duelist-time =
    { $time ->
        [0] sobald die aufgehende Sonne erscheint
        [1] kurz nach Erscheinen der aufgehenden Sonne
        [2] eine ganze Weile nach Erscheinen der aufgehenden Sonne
        [3] lange nach Erscheinen der aufgehenden Sonne
        [4] sobald die Sonne erscheint
        [5] kurz nach Erscheinen der Sonne
        [6] eine ganze Weile nach Erscheinen der Sonne
        [7] lange nach Erscheinen der Sonne
        [8] sobald die untergehende Sonne erscheint
        [9] kurz nach Erscheinen der untergehenden Sonne
        [10] eine ganze Weile nach Erscheinen der untergehenden Sonne
        [11] lange nach Erscheinen der untergehenden Sonne
        [12] sobald der Mond erscheint
        [13] kurz nach Erscheinen des Mondes
        [14] eine ganze Weile nach Erscheinen des Mondes
       *[15] lange nach Erscheinen des Mondes
    }
duelist-best-chance = Beste Chance { story-when }: Stadt { $city }, laut Zeitleiste { duelist-time } ({ $text }).
duelist-never-on-map = { $name } ist weder { story-when } noch sonst irgendwann auf dem Stadtplan.
duelist-not-on-map =
    { $count ->
        [one] { $name } ist { story-when } nicht auf dem Stadtplan, sondern nur in Abschnitt { $list }.
       *[other] { $name } ist { story-when } nicht auf dem Stadtplan, sondern nur in den Abschnitten { $list }.
    }
duelist-city = Stadt { $city }
duelist-chart = Stadt { $city }: Chance in %
duelist-bar = { duelist-time }: { $text }
duelist-bar-range = { duelist-time }: { $text }, von { $first } bis { $second }
duelist-chart-range = Die Chance ändert sich innerhalb dieses Abschnitts. Ein Balken zeigt den Mittelwert, seine Linie die Spanne.
duelist-shadow = Bei einem Spiel der Schatten in Stadt { $any_of } kannst du auf { $name } treffen.
duelist-shadow-from = Frühestens: { duelist-time }.
duelist-shadow-until = Spätestens: { duelist-time }.
duelist-shadow-unknown = Wann es zu einem kommt, ist unbekannt.

## Duelists: friendship

duelist-friendship = Freundschaft
duelist-level = Dein Level
duelist-paces = Ungefähre Dauer ab dem ersten Treffen. Auch verlorene Duelle zählen.
duelist-pace = Duelle pro Tag
duelist-friendly = Freundlich
duelist-best = Herzlich
duelist-never = Nie
duelist-duels =
    { $count ->
        [one] { $count } Duell
       *[other] { $count } Duelle
    }
duelist-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
duelist-alone =
    { $days ->
        [one] Du kannst { $name } { $days } Tag lang in Ruhe lassen, nach der Registrierung { duelist-days }.
       *[other] Du kannst { $name } { $days } Tage lang in Ruhe lassen, nach der Registrierung { duelist-days }.
    }
duelist-alone-after = Danach sinkt die Freundschaft, und die Registrierung geht verloren.
duelist-faces = „{ duelist-friendly }“ ist das zweitbeste der fünf Gesichter, „{ duelist-best }“ das beste.
duelist-registers =
    { $kind ->
        [best] Ein freundlicher Duellant bietet nach { $chance } der Duelle die Registrierung an, ein herzlicher immer.
       *[friendly] Ein freundlicher Duellant bietet nach { $chance } der Duelle die Registrierung an.
    }
duelist-neglect = Jeder angenommene Tausch setzt die Freundschaft auf ihr Maximum. Ein Duell oder einen Tausch abzulehnen, gilt als leichte Vernachlässigung.

## Duelists: the player's cartridge, and their point in the story

story-when =
    { $kind ->
        [start] am Anfang der Story
        [end] nach dem letzten Boss
       *[stage] in Abschnitt { $stage } der Story
    }
story-map = Der Stadtplan { story-when }
story-cartridge-note =
    { $kind ->
        [pal] Europäisches Modul. Zum Ändern tippen.
       *[ntsc] US-Modul. Zum Ändern tippen.
    }
story-title = Dein Spiel
story-cartridge = Modul
story-region =
    { $kind ->
        [pal] Europa
       *[ntsc] USA
    }
story-point = Stelle in der Story
story-point-hint = Das Spiel zeigt sie nicht an. Hier stehen nur die Abschnitte, die zu den gesehenen Duellanten passen.
story-stage =
    { $kind ->
        [start] Der Anfang
        [end] Nach dem letzten Boss
       *[stage] Abschnitt { $stage }
    }
story-find = Anhand gesehener Duellanten finden (Spoiler)
story-ask-seen = Wen hast du in letzter Zeit auf dem Stadtplan gesehen?
story-seen-note = Wer nicht zugleich mit deiner letzten Wahl dort sein kann, wird abgewählt.
story-clear = Leeren
story-done = Fertig

## Trades, on a duelist's page and on a card's sheet

trade-title = Tauschen
trade-how = Sobald { $name } freundlich und registriert ist, kann dir nach einem Duell ein Tausch angeboten werden, gegen eine Karte, die in keinem deiner Decks ist.
trade-recipe = Solange du das Deckrezept nicht hast, wird in der Hälfte der Fälle stattdessen das Rezept angeboten.
trade-fixed = Fester Tausch, nach dem letzten Boss
trade-random = Zufällige Tauschgeschäfte und ihre Chancen
trade-offers = Bietet
trade-asks = Verlangt
trade-own = Du hast { $count }
trade-god = { $name } muss eine Götterkarte gerade besitzen, um sie anzubieten.
trade-unmarked = Eine Karte wird als fehlend markiert, sobald Packseer weiß, dass du sie nicht hast. Tippe sie an, um das anzugeben, oder { $link }.
trade-unmarked-link = trage deine Sammlung ein
trade-chance =
    { $kind ->
        [best] Nach jedem Duell: { $first } (freundlich) oder { $second } (herzlich).
       *[friendly] Nach jedem Duell: { $first } (freundlich).
    }
trade-tip =
    { $kind ->
        [best] Tipp: Ohne freie Kopie von { $any_of } verdoppelt sich die Chance. Mit einer sind es nur { $first } (freundlich) oder { $second } (herzlich).
       *[friendly] Tipp: Ohne freie Kopie von { $any_of } verdoppelt sich die Chance. Mit einer sind es nur { $first } (freundlich).
    }
trade-not-spare = Eine Kopie in einem Deck ist nicht frei.
trade-plan =
    { $count ->
        [0] { $card } einplanen
        [1] Freie Kopie von { $card } einplanen
       *[other] Weitere Kopie von { $card } einplanen
    }
trade-loading = Duellanten werden gefragt …
trade-ask-region = Diese Karte ist auf einem US-Modul nicht zu bekommen. Welches hast du?
trade-from-owned = Mit dem, was du besitzt:
trade-swap = Tausche bei { $name } deine Karte { $card } gegen { $other_card }.
trade-swap-loses = Die Karte, die du zum Tausch gibst, bist du los.
trade-prize =
    { $kind ->
        [Expert-Cup] Ein Preis im Experten-Cup.
       *[Beginners-Cup] Ein Preis im Anfänger-Cup.
    }
trade-with =
    { $kind ->
        [fixed] Tausch mit { $name }, gegen { $any_of }
       *[random] Zufälliger Tausch mit { $name }, gegen { $any_of }
    }
trade-beat-boss = Besiege den letzten Boss. Vorher wird dieser Tausch nicht angeboten.
trade-befriend = Freunde dich mit { $name } an und nimm die angebotene Registrierung an.
trade-effort =
    { $duels ->
        [one] { $duels } Duell
       *[other] { $duels } Duelle
    } an { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
trade-until-friendly = Ab dem ersten Treffen auf Level { $level } brauchst du bis „{ duelist-friendly }“ etwa { trade-effort }.
trade-until-best = Bis „{ duelist-best }“ brauchst du etwa { trade-effort }.
trade-bring = Bring eine freie Kopie von { $any_of } mit (eine, die in keinem Deck ist).

## What Undo takes back on the Cards tab and among the duelists

action-mark-card =
    { $kind ->
        [owned] Markieren von { $card } als „{ owned }“
       *[missing] Markieren von { $card } als fehlend
    }
action-mark-owned = Markieren von { card-count } als „{ owned }“
action-mark-missing = Markieren von { card-count } als fehlend
action-card-count = Anzahl von { $card }
action-repeats = Anzahl der Doppelten
action-import-cards = Import
action-plan-spare = Einplanen einer freien Kopie von { $card }
action-player-level = Änderung des Levels
action-cartridge = Wechsel des Moduls
action-story-stage = Wechsel des Abschnitts
action-duelist-seen = Markieren von { $name } als gesehen
action-duelist-unseen = Markieren von { $name } als nicht gesehen
action-clear-seen = Leeren der Liste gesehener Duellanten

## The Timer

timer-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
timer-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
timer-title = Timer
timer-reading = Pack wird ausgewertet …
timer-step-start =
    { $kind ->
        [running] Starte, wann du willst.
       *[shop] Tippe genau beim Einschalten auf „{ timer-start }“.
    }
timer-step-go = Geh beim letzten Piepton zur Theke.
timer-step-go-in = Geh beim letzten Piepton zur Theke, in etwa { $text }.
timer-step-go-after = Geh beim letzten Piepton zur Theke, nach { NUMBER($seconds, minimumFractionDigits: 3) } s.
timer-target = Ziel
timer-target-value =
    { $what ->
       *[frame] Ziel-Frame
    }
timer-target-fixed = Ein anderer Frame bringt diese Karte nicht.
timer-window = Zeitfenster (Frames)
timer-from = Zählen ab
timer-from-power = Einschalten
timer-from-visit = Früherem Besuch
timer-find-window = Zeitfenster für eine Karte suchen
timer-next-run = Nächster Versuch
timer-start = Start
timer-visit-too-old = Dieser Besuch ist zu lange her, um von ihm aus zu zählen. Markiere einen neuen.
timer-buy-any = Kaufe dann irgendein Pack.
timer-buy =
    { $slot ->
        [0] Kaufe dann ein Pack aus { $booster }.
       *[other] Kaufe dann Platz { $slot } von { $booster }.
    }
timer-saved-now = Gerade gespeichert
timer-ask-save = Erst speichern oder zurückgehen?
timer-take-back =
    { $count ->
        [0] Tag { $day } zurücknehmen
        [one] { $count } Pack zurücknehmen
       *[other] { $count } Packs zurücknehmen
    }
timer-ask-save-why =
    { $count ->
        [0] Beim Einschalten kehrt das Spiel zum letzten Spielstand zurück, und dort fehlt Tag { $day }.
        [one] Beim Einschalten kehrt das Spiel zum letzten Spielstand zurück, und dort fehlt dein letztes Pack.
       *[other] Beim Einschalten kehrt das Spiel zum letzten Spielstand zurück, und dort fehlen deine letzten { $count } Packs.
    }
timer-another-window = Anderes Zeitfenster suchen
timer-sold = Dieses Pack ist weg.
timer-sold-why = Platz { $slot } von { $booster } ist heute verkauft.
timer-other-card = Dieses Zeitfenster bringt die Karte nicht.
timer-other-card-why = Bei den Karten, die du besitzt, enthält das Pack eine andere.
timer-other-visit =
    { $kind ->
        [first] Dieses Zeitfenster gilt für einen ersten Besuch.
       *[later] Dieses Zeitfenster gilt für einen späteren Besuch.
    }
timer-other-visit-how =
    { $kind ->
        [first] Geh zuerst im Spiel schlafen, speichere und beginne im Tab „{ tab-shop }“ einen neuen Tag.
       *[later] Kaufe zuerst ein Pack und speichere.
    }
timer-guarantee = { guarantee } Ist sie fällig, bringt dieses Zeitfenster vielleicht eine andere Karte.
timer-mark-how = Ohne Neustart zählt der Timer ab einem kurz zurückliegenden Besuch, dessen Zeitpunkt er kennt. Tippe genau dann hier, wenn du zur Theke gehst, trage ein Pack ein und komm zurück. Lass den DS eingeschaltet und aufgeklappt.
timer-mark = Ich gehe jetzt zur Theke

## The Timer: during a run

timer-dial = Geh beim letzten Piepton zur Theke
timer-run = Versuch
timer-ended = Dieser Versuch endete am { DATETIME($when, dateStyle: "medium", timeStyle: "short") }.
timer-pretend-press = A auf dem Übungs-DS drücken
timer-use-entered = Meine Eingabe verwenden
timer-enter-pack = Pack eintragen
timer-discard = Versuch verwerfen
timer-stop = Stopp
timer-now = Jetzt
timer-distrust = Dieser Versuch ist nicht verlässlich.
timer-doubt =
    { $kind ->
        [hidden] Die Seite war während des Versuchs im Hintergrund.
        [slept] Während des Versuchs war das Gerät im Ruhezustand, oder seine Uhr wurde verstellt.
        [left] Die Seite wurde während des Versuchs neu geladen oder verlassen.
       *[other] { $kind }
    }
timer-not-counted-why = Er zählt nicht für deine Kalibrierung.
timer-silent = Dieser Browser spielt keinen Ton ab. Richte dich nach den Lichtern.
timer-may-lock = Der Bildschirm könnte sich sperren, was den Versuch verderben würde. Berühre ihn ab und zu oder schalte die automatische Sperre aus.

## The Timer: after a run

timer-no-frame = Dieses Pack passt zu keinem Frame.
timer-no-frame-how = Korrigiere es im Laden und komm dann hierher zurück.
timer-unknown = Der Frame ist noch unbekannt.
timer-unknown-how = Trage im Laden ein Pack ein und komm dann hierher zurück.
timer-won = { $card } gehört dir: Speichere das Spiel.
timer-verdict =
    { $kind ->
        [won] Die Karte gehört dir: Speichere das Spiel.
        [hit] Du hast das Zeitfenster getroffen.
        [other-card] Die Karte ist nicht gekommen. Speichere nicht.
       *[missed] Daneben. Speichere nicht.
    }
timer-last = Letzter Versuch
timer-on-target = Genau getroffen
timer-late =
    { $count ->
        [one] { $count } Frame zu spät
       *[other] { $count } Frames zu spät
    }
timer-early =
    { $count ->
        [one] { $count } Frame zu früh
       *[other] { $count } Frames zu früh
    }
timer-miss-said = { $first }.
timer-timing-right = Dein Timing hat gestimmt, aber in diesem Pack war eine andere Karte.
timer-run-not-counted = Der Versuch war nicht verlässlich und zählt daher nicht.
timer-set-aside-why = Das weicht stark von deinen üblichen Werten ab. Die Kalibrierung bleibt daher, außer der nächste Versuch bestätigt es.
timer-recalibrated = Der Timer hat sich neu kalibriert.
timer-restart = Neu starten, ohne zu speichern
timer-restart-note = Das nimmt { pack-count } zurück.
timer-saved-anyway = Ich habe trotzdem gespeichert
timer-plan = Ab diesem Besuch planen
timer-hit-example = Eine ganze Zahl, etwa 1004.
timer-not-a-hit =
    { $what ->
       *[frame] Das ist kein Frame. { timer-hit-example }
    }
timer-objection = Stimmt das?
timer-unchanged = Die Kalibrierung hat sich nicht geändert.
timer-objection-no = Nein, verwerfen
timer-objection-yes = Ja, das stimmt
timer-you-hit =
    { $what ->
       *[frame] Du hast Frame { $number } getroffen.
    }
timer-calibrated = Für den nächsten Versuch kalibriert.
timer-hit-field =
    { $what ->
       *[frame] Getroffener Frame
    }
timer-calibrate = Kalibrieren
timer-type-hit = Getroffenen Frame eingeben
timer-attempts = Versuche
timer-no-attempts = Noch keine. Rechne damit, dass der erste danebengeht: Er kalibriert den Timer.
timer-calibration = Kalibrierung { $text } ms. In zwei von drei Fällen triffst du auf etwa { $count } Frames genau.
timer-tag-hit = Treffer
timer-tag-other = Andere Karte
timer-tag-not-counted = Nicht gezählt
timer-tag-set-aside = Ausreißer
timer-attempt-hit =
    { $what ->
       *[frame] Frame { NUMBER($number, useGrouping: 0) }
    }
timer-forget = Versuch löschen: { $first }
action-timed-visit = Besuch mit Timer
action-calibration = Kalibrierung
action-forget-attempt = Löschen eines Versuchs

## More

more-help-note = Wie es funktioniert, und was hilft, wenn es hakt.
more-duelists = Duellanten
more-duelists-note = Wo du sie triffst, Freundschaft und Tauschen.
more-timer = Timer
more-timer-note = Geh genau im richtigen Moment zur Theke.
more-practice = Übung
more-practice-note = Lerne den ganzen Ablauf auf einem Übungs-DS.
more-details = Details zeigen: Seeds, Prozente, Beweise und Routen
more-other-games = Andere Spiele
more-english-only = Diese Tools gibt es nur auf Englisch.
more-sprint = Castle Sprint
more-sprint-note = Balanciere die Decks des Brettspiels aus.
more-workbench = Pokémon-Werkbank
more-workbench-note = Die Zufallsgeneratoren der Pokémon-Spiele.
more-pokemon-timers = Pokémon-Timer
more-pokemon-timers-note = Für die Generationen 3, 4 und 5.
more-device = Dieses Gerät
more-profiles-note = Eines für jeden Spielstand.
more-backup-note = Alles in einer Datei.
more-install-note = Auf deinem Startbildschirm, auch offline.
more-table-note = Für andere Regionen und ROM-Hacks.
more-about-note = Ein inoffizielles Fan-Tool. Quellen und Lizenzen.

## Help

help-title = Hilfe
help-steps = In vier Schritten
help-step-counter = Geh im Spiel zur Kartentheke und bleib dort.
help-step-enter = Kaufe irgendein Pack. Tippe im Tab „{ tab-shop }“ auf seinen Booster, seinen Platz und der Reihe nach auf seine Karten.
help-step-read = Packseer sagt dir, welches Pack sich lohnt, und zeigt jede Box.
help-step-follow = Bestätige jeden Kauf mit einem Fingertipp, damit Packseer auf dem Laufenden bleibt.
help-practice = Um es ohne das Spiel auszuprobieren, wähle „{ more-practice }“ unter „{ tab-more }“.
help-questions = Fragen
help-how = Wie kann ein Pack den ganzen Laden verraten?
help-how-answer = Wenn du zur Kartentheke gehst, merkt sich das Spiel, wie lange es schon eingeschaltet ist. Diese eine Zahl bestimmt die Boxen des Tages und jedes Pack des Besuchs, und die Karten eines Packs reichen fast immer, um sie zu berechnen.
help-trust = Sicher, Wahrscheinlich, Noch unbekannt
help-trust-answer = „Sicher“ heißt, dass deine Packs die Antwort bestätigt haben. „Wahrscheinlich“ heißt, dass sie auf wenigen Karten beruht oder auf etwas, das Packseer nicht weiß. Tippe auf „{ sure-why }“, um den Grund zu sehen und es zu klären.
help-trust-questions = Du kannst jede Frage mit „{ reply-not-known }“ beantworten. Ein Platz mit ✓? ist vielleicht schon verkauft.
help-several = Ich habe mehrere Packs auf einmal gekauft
help-several-answer = Tippe unter der Box auf „{ shop-several }“ und markiere sie. Trage das erste ein, vergleiche die übrigen mit dem Spiel und übernimm sie mit einem Fingertipp. Weicht eines ab, tippe auf seinen Stift.
help-names = Ich kann die Namen nicht lesen
help-names-answer = Wähle unter „{ tab-more }“ die Sprache deines Moduls oder richte dich nach der Farbe jeder Karte. Tippe über der Liste auf eine Farbe und hake dann „nur Farben“ an. Ein paar so eingetragene Packs reichen, und die Namen werden ergänzt.
help-leaving = Weggehen, speichern, neu starten, ein neuer Tag
help-leaving-answer = Tippe im Tab „{ tab-shop }“ auf „{ day-came-back }“ oder „{ day-new }“. Speichern und Neustart findest du dort hinter der Schaltfläche „Tag“. Verlässt du die Theke, ändern sich die nächsten Karten, aber nicht die Boxen. Nach einem Pack ist Packseer also wieder auf dem Laufenden. Von einer Box zurück zur Booster-Liste zu gehen, ändert nichts.
help-leaving-reset = Ein Neustart nimmt die Packs und Karten seit deinem letzten Spielstand zurück. Die Boxen bleiben nur erhalten, wenn du an diesem Tag vor dem Speichern ein Pack gekauft hast.
help-earlier = Ich war vorhin schon ohne Packseer an der Theke
help-earlier-answer = Antworte auf die erste Frage mit „{ no }“. Die Karten werden wie immer vorhergesagt. Die Boxen sind anfangs unbekannt und nach etwa 12 Packs sicher. Hast du vorhin Packs gekauft, markiere sie unter der Box mit „{ box-sold-slots }“.
help-rare = Warum ist eine seltene Karte nicht sicher?
help-rare-answer = Packseer muss also deine Karten kennen. Gib bei einem neuen Spielstand an, dass du noch keine Packs gekauft hattest. Markiere bei einem alten im Tab „{ tab-cards }“ die seltenen Karten, die du besitzt.
help-slip = Im Spiel kamen andere Karten, oder ich habe mich vertan
help-slip-answer = Tippe auf den Platz, den du genommen hast, und trage ein, was du bekommen hast. Packseer nennt den Eintrag, ab dem es nicht mehr passt, und zeigt Korrekturen mit ihren Karten. Von selbst wendet es nie eine an.
help-slip-day = Die Seite „Tag“ zeigt deine Besuche, Spielstände und Neustarts. Dort kannst du jedes Pack ändern, einfügen oder entfernen und jeden Platz als verkauft oder nicht verkauft markieren.
help-getting = Eine Karte bekommen, oder alle
help-getting-answer = Tippe auf den Namen einer Karte und dann auf „{ sheet-want }“. Der Tab „{ tab-plan }“ zeigt der Reihe nach, welche Packs du kaufen musst: Der günstige Weg zu einer Karte führt oft zuerst über ein Pack aus einem anderen Booster. Er kann auch planen, wie du deine Sammlung über mehrere Tage vervollständigst.
help-getting-timer = Mit dem Timer holst du eine Karte mit einem einzigen Pack. Öffne ihn aus einem Plan oder unter „{ tab-more }“. Starte ihn genau beim Einschalten des DS und geh beim letzten Piepton zur Theke. Trage das Pack ein, dann korrigiert er sich für den nächsten Versuch.
help-deck = Ein Deck bauen
help-deck-answer = Wähle im Tab „{ tab-deck }“ ein fertiges Deck, importiere eines oder füge Karten über ihren Namen hinzu. „{ deck-build }“ macht es zum Plan. Das dauert im Spiel ein paar Tage: Folge jeden Tag den Schritten, bis der Plan sagt, dass Schluss ist.
help-deck-good-cards = Wenn du nicht weißt, was du dir wünschen sollst, schlägt der Tab „{ tab-plan }“ gute Karten vor, die erhältlich sind.
help-laptop = Am Laptop oder mit einem Emulator
help-laptop-answer = Tippe einfach los: 3/2 und Enter öffnet Booster 3, Platz 2. Für jede Karte gibst du einen Teil ihres Namens ein und drückst Enter. Enter allein übernimmt das ganze vorgeschlagene Pack.
help-laptop-frame = Wenn du den Frame-Zähler ablesen kannst, tippe auf „{ shop-emulator }“ und gib die Zahl ein. Der Laden erscheint, ohne dass du ein Pack kaufst, und dein erstes Pack prüft sie.
help-laptop-details = „Details zeigen“ unter „{ tab-more }“ ergänzt jede Seite um Seeds, Prozente, Beweise und Routen.
help-limits = Wie sicher ist das alles?
help-limits-answer = Packseer bildet eine veröffentlichte Analyse des Spiels exakt nach, wurde aber nicht mit einem Modul geprüft. Die Reihenfolge der Plätze, die Reihenfolge innerhalb eines Einkaufs, die Zählweise der Garantie und die Packpreise sind Annahmen, und die Reihenfolge der Karten ist nur für das europäische Modul bekannt. Wenn deine Eingaben stimmen und nichts passt, erstelle bitte einen Fehlerbericht.

## About

about-title = Info
about-unofficial = Ein inoffizielles Fan-Tool
about-not-endorsed = Packseer stammt nicht von Konami, Nintendo oder The Pokémon Company und wird von ihnen nicht unterstützt. Ihre Namen und Karten gehören ihnen.
about-private = Die App läuft auf deinem Gerät und sendet keine Daten. Sie ist anhand veröffentlichter Algorithmen geprüft, nicht mit einem Modul.
about-translations = Übersetzungen
about-translations-unchecked = Die Übersetzungen hat ein Sprachmodell geschrieben, und kein Muttersprachler hat sie geprüft.
about-translations-correct = Um eine zu korrigieren, bearbeite die Datei der Sprache im Ordner web/src/locales im Quellcode von Packseer, wie in docs/{ "\u200B" }languages.md beschrieben. Schicke deine Änderung dann an das Projekt, oder melde einfach den Fehler.
about-english-only = Castle Sprint und die Pokémon-Tools gibt es nur auf Englisch.
about-credits = Quellen
about-credit =
    { $kind ->
        [shop] Regeln des Ladens und Packtabelle: { $link }.
        [facts] Kartendaten, Namen und Texte: { $link }.
        [limits] Deck-Limits: { $link } von Thomatelot.
        [artworks] Passwörter anderer Artworks: { $link } von pixeltris.
       *[sprint] Analyse von Castle Sprint: { $link }.
    }
about-card-text = Kartentexte © Studio Dice/SHUEISHA, TV TOKYO, KONAMI.
about-pokemon = Die Pokémon-Formeln hat die RNG-Community erforscht. Festgehalten sind sie in PokeFinder und EonTimer.
about-licence = Packseer steht unter der MIT-Lizenz.
about-notices = Lizenzen Dritter
about-notices-not-loaded = Die Lizenzen konnten nicht geladen werden. Geh online und versuche es erneut.

## Install

install-title = Installieren
install-ready = Bereit für den Flugmodus
install-not-ready = Noch nicht offline verfügbar
install-done = Packseer ist auf diesem Gerät installiert.
install-why = Mit der Installation sind auch deine Daten sicherer.
install-now = Packseer installieren
install-apple = iPhone und iPad
install-apple-how = Tippe in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne die App einmal, während du online bist.
install-apple-first = Installiere die App, bevor du etwas einträgst.
install-apple-why = Safari kann die Daten eines Tabs löschen, wenn du ihn sieben Tage nicht öffnest. Die App auf dem Home-Bildschirm ist davon ausgenommen, startet aber leer: Um Daten mitzunehmen, { $link } und stelle es dort wieder her.
install-apple-why-link = exportiere hier ein Backup
install-others = Android und Computer
install-others-how = Wähle im Menü des Browsers „Installieren“ oder „Zum Startbildschirm hinzufügen“.
install-data = Deine Daten
install-data-kept = Sie bleiben auf diesem Gerät. Der Browser hat zugesagt, sie zu behalten. Die einzige sichere Kopie ist ab und zu ein Backup.
install-data-at-risk = Sie bleiben auf diesem Gerät. Der Browser hat nicht zugesagt, sie zu behalten, wenn der Speicher knapp wird. Die einzige sichere Kopie ist ab und zu ein Backup.
install-data-keep = Browser bitten, sie zu behalten

## Profiles

profile-title = Profile
profile-intro = Lege für jeden Spielstand eines an. Jedes hat seine eigenen Tage, seine eigene Sammlung und eigene Wunschkarten.
profile-in-use = Aktiv
profile-use = Nutzen
profile-use-named = { $name } nutzen
profile-rename = Umbenennen
profile-rename-named = { $name } umbenennen
profile-delete-named = { $name } löschen
profile-new = Neues Profil
profile-delete-ask = Dieses Profil löschen?
profile-delete-what = Die Tage, die Sammlung und die Wunschkarten von „{ $name }“ ({ $text }) sind dann weg.
profile-recorded =
    { $count ->
        [0] Noch keine Einträge
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
profile-added = hinzugefügt am { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
profile-other-table = andere Packtabelle
profile-name = Name
profile-name-taken = Ein anderes Profil heißt schon so.
profile-name-missing = Gib ihm einen Namen.
profile-table-practice = Übungsladen
profile-table-in-use = Aktuelle
profile-table-built-in = Eingebaute

## The names that Packseer gives to profiles

profile-first = Mein Spielstand
profile-damaged = Beschädigt
profile-report = Fehlerbericht
profile-twin =
    { $kind ->
        [restored] { $name } (aus Backup)
        [recovered] { $name } (gerettet)
       *[new] { $name } (neu)
    }
profile-twin-numbered =
    { $kind ->
        [restored] { $name } (aus Backup, { $number })
        [recovered] { $name } (gerettet, { $number })
       *[new] { $name } (neu, { $number })
    }
profile-quoted = „{ $name }“

## Backup and restore

backup-title = Backup
backup-out = Sichern
backup-out-what = Eine Datei enthält alle Profile, deine eigenen Packtabellen und die Einstellungen der anderen Spiele.
backup-export = Backup exportieren
backup-last = Zuletzt exportiert am { DATETIME($when, dateStyle: "medium") }.
backup-never = Aus diesem Browser wurde noch nichts exportiert.
backup-in = Wiederherstellen
backup-in-what = Die Profile eines Backups kommen zu den vorhandenen hinzu. Du siehst vorher, was es enthält.
backup-choose = Backup wählen
backup-reading = Backup wird gelesen …
backup-ask = Dieses Backup wiederherstellen?
backup-restore = Wiederherstellen
backup-adds =
    { $count ->
        [one] Es fügt { $count } Profil hinzu. Die Profile auf diesem Gerät bleiben, wie sie sind.
       *[other] Es fügt { $count } Profile hinzu. Die Profile auf diesem Gerät bleiben, wie sie sind.
    }
backup-profile = { $name }: Tag { $day }, { pack-count }
backup-profile-unread = { $name }: { pack-count }
backup-profile-problem = { $first } Das Profil bleibt vollständig erhalten, lässt sich aber vielleicht nicht öffnen.
backup-settings-add = Decks und Einstellungen der anderen Spiele hinzufügen
backup-settings-replace = Auch Decks und Einstellungen der anderen Spiele ersetzen
backup-settings-warning = Die Deck-Sets und Werkbank-Einstellungen dieses Geräts werden ersetzt. Sobald du sie änderst oder erneut ein Backup wiederherstellst, ist das endgültig.
backup-export-first = Erst ein Backup exportieren
backup-restored = Wiederhergestellt.
backup-undo = Letzte Wiederherstellung zurücknehmen
backup-undo-ask = Letzte Wiederherstellung zurücknehmen?
backup-undo-confirm = Zurücknehmen
backup-undo-deletes = Das löscht, was sie hinzugefügt hat: { $list }.
backup-undo-keeps =
    { $count ->
        [one] Du hast seitdem in { $list } gespielt, daher bleibt dieses Profil.
       *[other] Du hast seitdem in { $list } gespielt, daher bleiben diese Profile.
    }
backup-undo-settings = Die Decks und Einstellungen der anderen Spiele kehren zum Stand davor zurück.
backup-undone = Wiederherstellung zurückgenommen.

## Pack table

table-title = Packtabelle
table-practice = Dieses Profil nutzt den Übungsladen
table-practice-why = Seine Karten sind erfunden. Boxen, die allein aus Seltenheiten ermittelt wurden, stimmen trotzdem mit dem Spiel überein.
table-real-profile = Für echte Karten { $link }.
table-real-profile-link = legst du ein neues Profil an
table-real-file = Für echte Karten speicherst du { $link } und lädst sie unten.
table-real-file-link = die veröffentlichte Tabelle
table-built-in = Dieses Profil nutzt die eingebaute Liste mit { $count } Karten.
table-own = Dieses Profil nutzt deine eigene Liste mit { $count } Karten.
table-id = Ihre ID ist { $text }.
table-load = Tabelle laden
table-load-what = Die Tabelle nennt die Karten jedes Boosters in der Reihenfolge des Spiels. Die eingebaute stammt vom europäischen Modul. Eine andere Region oder ein ROM-Hack braucht vielleicht eine eigene: eine XML-Datei mit bis zu { $high } MB.
table-choose = Tabelle wählen
table-checking = Tabelle wird geprüft …
table-same = Dieses Profil nutzt diese Tabelle schon.
table-ask = Diese Tabelle nutzen?
table-start = Profil anlegen
table-new-profile = Sie hat { $boosters } Booster und { $count } Karten. Packs werden immer nur mit der Tabelle gelesen, mit der sie eingetragen wurden. Diese bekommt daher ein neues Profil: „{ $name }“.

## The coach of practice mode

coach = Coach
coach-lesson =
    { $number ->
        [1] Lektion { $number } von { $count }: ein Pack
        [2] Lektion { $number } von { $count }: ein Plan
       *[3] Lektion { $number } von { $count }: der Timer
    }
coach-skip = Auslassen
coach-skip-lesson = Diese Lektion auslassen
coach-go-up = Auf einem Übungs-DS läuft das Spiel mit einem neuen Spielstand. Geh dort zur Theke: Es ist heute dein erstes Mal.
coach-choose-booster = Wähle irgendeinen Booster.
coach-choose-slot = Tippe auf irgendeinen Platz. Der Übungs-DS öffnet dieses Pack, und du trägst seine Karten ein.
coach-second-pack = Ein Pack hat den Laden verraten. Mach die Probe: Tippe neben einer Karte auf die Nummer eines Platzes und sieh nach, was auf dem DS kam.
coach-open-shop = Zum Laden
coach-want = Packseer findet auch den günstigsten Weg zu einer Karte. Gib irgendeiner Karte einen Stern oder probiere es mit { $card }
coach-plan-for-card = Für diese Karte planen
coach-take-pack = Nimm auf dem Übungs-DS das markierte Pack. Vergleiche seine Karten mit dem Schritt und bestätige, dass sie kamen.
coach-follow-plan = Folge dem Plan, bis { $card } kommt.
coach-open-plan = Plan öffnen
coach-timer = Der Moment, in dem du zur Theke gehst, bestimmt jedes Pack. Mit dem Timer kannst du ihn wählen.
coach-timer-start = „{ timer-start }“ steht für das Einschalten des DS, und das führt zurück zu deinem letzten Spielstand. Speichere also vorher.
coach-timer-running = Drücke beim letzten Piepton A. Trage dann ein Pack ein, und der Timer sagt dir, wie nah du dran warst.
coach-open-timer = Timer ausprobieren
coach-done = Du bist bereit
coach-done-next = Um mit einem Versuch auf eine Karte zu zielen, wähle im Tab „{ tab-plan }“ die Option „{ plan-one-pack }“. Spiele hier weiter, solange du magst.

## The pretend DS, which shows what the game would

pretend-ds = Übungs-DS
pretend-caption = Übungs-DS: { $first }
pretend-away = Du bist im Laden, aber nicht an der Theke
pretend-before-counter = Du stehst vor der Theke. Mit A gehst du hin
pretend-at-counter = Du bist an der Theke und siehst die Liste der Booster
pretend-got = Das kam aus { $booster }
pretend-box = Die Box von { $booster }
pretend-sold = Dieses Pack ist schon verkauft
pretend-opens =
    { $count ->
        [one] Dein Pack öffnet sich
       *[other] Deine Packs öffnen sich nacheinander
    }
pretend-take = Pack { $slot } auf dem Übungs-DS nehmen
pretend-take-any = Das Pack auf dem Übungs-DS nehmen
