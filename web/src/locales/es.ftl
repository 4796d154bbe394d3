### Esta traducción la ha escrito un modelo de lenguaje y ningún hablante nativo la ha revisado.
### En docs/languages.md se explica cómo corregirla.

## Parts that several sentences share

both = { $first } { $second }
line = { NUMBER($line, useGrouping: 0) }
rarity =
    { $rarity ->
        [UR] ultra rara
        [SR] súper rara
        [R] rara
       *[C] común
    }
rarity-plural =
    { $rarity ->
        [UR] ultra raras
        [SR] súper raras
        [R] raras
       *[C] comunes
    }
rarity-masculine =
    { $rarity ->
        [UR] ultra raro
        [SR] súper raro
        [R] raro
       *[C] común
    }
rarity-masculine-plural =
    { $rarity ->
        [UR] ultra raros
        [SR] súper raros
        [R] raros
       *[C] comunes
    }
place =
    { $place ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
       *[5] quinta
    }
other-place =
    { $other_place ->
        [2] segunda
        [3] tercera
        [4] cuarta
       *[5] quinta
    }
of-pack =
    { $pack ->
        [0] { "" }
       *[other] { " " }del sobre { $pack }
    }
which-visit =
    { $number ->
        [0] Esta visita
       *[other] La visita { $number }
    }
what =
    { $what ->
        [backup] La copia de seguridad
        [booster] El índice de un booster
        [budget] El presupuesto
        [calibration] La calibración
        [collection] La colección
        [copies] El número de copias
        [count] La cantidad
        [delay-hit] El retardo obtenido
        [duels] El número de duelos al día
        [effort] El esfuerzo
        [first-frame] El primer frame
        [frame] El frame
        [frame-hit] El frame obtenido
        [guarantee] La cuenta de una garantía
        [held] La cantidad de una carta
        [last-frame] El último frame
        [length] La duración de una ventana
        [level] El nivel
        [link] El enlace
        [position] La posición
        [price] El precio
        [seed] La semilla
        [skip] El salto
        [slot] La casilla
        [stage] La etapa
        [table] La tabla de sobres
        [wait] La espera
       *[other] { $what }
    }
guarantee = La garantía: tras dos repetidas seguidas de una rareza, la próxima carta de esa rareza en ese booster es una que te falta.

## How far the Shop can be trusted

trust-typed = Puede que el frame que has escrito no sea exacto. Tu primer sobre lo comprobará.
trust-several = Hay más de un orden de cartas que encaja con tus sobres. Otro sobre debería aclararlo.
trust-unexplained = Puede que uno de los sobres de hoy falte o esté mal anotado.
trust-last-card = Puede que haya una carta mal anotada.
trust-one-pack = Esto se basa en muy pocas cartas, así que un toque equivocado podría cambiarlo. Otro sobre lo comprobará.
trust-boxes = Qué sobre hay en cada casilla se deduce de muy pocas cartas. Cada sobre que abras lo comprobará.
trust-too-little = Aún has anotado muy poco. Compra cualquier sobre y anota sus cartas.
corrected = La garantía de las { rarity-plural } de { $booster } no ha actuado como indicaba tu colección. Las cartas raras que dependen de ella ya no son seguras.

## What could spoil a plan, or hide a better one

maybe-sold = Puede que la casilla { $slot } de { $booster } ya esté vendida.
unexplained = Hay un sobre de hoy sin aclarar, y eso podría cambiarlo.
several-seeds = Todavía encaja más de un orden de cartas.
wrong-tap = Puede que antes tocaras una carta equivocada.
unknown-guarantee = Depende de qué cartas tengas. { guarantee }
hidden-guarantee = Una garantía que Packseer desconozca podría cambiar eso.
unmarked = Puede que ya tengas algunas de las cartas sin marcar.

## What is worth buying

tip-no-slots = Aún no se conocen las cajas de hoy. Cada sobre que anotes revelará algo más.
tip-no-points = Los puntos que te quedan no llegan para un sobre de ningún booster a la venta.
tip-nothing-new = Ninguno de los próximos sobres acaba con una carta que te falte.

## Doubts, and the questions that settle them

yes = Sí
no = No
from-yesterday = Esto es de ayer. { $first }
doubt-guarantee = Puede que la garantía eligiera una carta anterior.
ask-was-new = ¿La carta { $card } era nueva para ti?
ask-which-owned =
    { $count ->
        [1] ¿Tienes esta carta?
        [2] ¿Cuáles de estas dos tienes?
        [3] ¿Cuáles de estas tres tienes?
        [4] ¿Cuáles de estas cuatro tienes?
        [5] ¿Cuáles de estas cinco tienes?
       *[other] ¿Cuáles de estas { $count } tienes?
    }
ask-duplicates = ¿Tus dos últimas { rarity-plural } de { $booster } fueron ambas repetidas?
ask-duplicates-before = Antes de { $card }, ¿tus dos últimas { rarity-plural } de { $booster } fueron ambas repetidas?
doubt-rule = La garantía no ha actuado como Packseer esperaba, así que las cartas raras ya no son seguras.
ask-rule = ¿Has comprado algún sobre sin anotarlo?
reply-count-again = Sí
doubt-last-card = Packseer no esperaba { $card }. Puede que sea un toque equivocado.
ask-last-card = ¿De verdad la última carta del sobre { $pack } era { $card }?
reply-it-was = No, era { $card }
reply-another-card = No, otra carta
doubt-which-card = No se sabe cuál era la última carta del sobre { $pack }, así que aún no está en tu colección.
ask-which-card = ¿Cuál era la última carta del sobre { $pack }?
reply-card = { $card }
reply-not-known = No lo sé
doubt-gap = Antes del sobre { $pack } se compró algo que no se anotó, así que puede haber casillas vendidas.
ask-which-pack = ¿Qué sobre compraste sin anotarlo?
ask-add-packs = ¿Compraste sobres en ese momento? Añádelos en la página Día.
reply-pack = { $booster }, { rarity-masculine }
reply-pack-and-more = { $booster }, { rarity-masculine }, y luego más
reply-no-pack = No compré ningún sobre
doubt-possible-gap = O falta un sobre por anotar, o la garantía no ha actuado como Packseer esperaba.
ask-gap = Antes del sobre { $pack }, ¿compraste otro sin anotarlo?
doubt-mark = Un sobre sin anotar cambia todos los siguientes, y sus cartas no están en tu colección.
ask-mark = Has marcado como vendida la casilla { $slot } de { $booster }. ¿Acababas de comprarla?
reply-bought-it = Sí, y traía estas
reply-gone-before = No, ya estaba vendida
reply-all-gone-before = No, y tampoco compré las otras que marqué
doubt-misfit = El sobre { $pack } nunca llegó a encajar, así que puede haber errores en las cajas y en lo vendido.
ask-only-that-pack = ¿Sigue siendo el mismo día y están anotados todos los demás sobres?
reply-only-that-pack = Sí, solo ese sobre estaba mal
doubt-started-over = Has empezado de nuevo, así que Packseer ya no está seguro de las cajas ni de tus cartas. Si la respuesta es no, sigue jugando sin más.
ask-same-day = ¿Sigue siendo el mismo día en el juego y no has reiniciado desde tu primer sobre?
reply-all-recorded = Sí, y anoté todos los sobres
reply-some-unrecorded = Sí, pero quizá me salté algún sobre
doubt-slot = Una casilla de { $booster } está vendida, y no se sabe cuál.
ask-slot = ¿De qué casilla de { $booster } salió el sobre { $pack }?
reply-slot = Casilla { $slot }
doubt-slot-back = Puede que la casilla { $slot } de { $booster } se haya repuesto al reiniciar.
ask-slot-sold = ¿Está vendida la casilla { $slot } de { $booster }?
why-prize = La respuesta decide qué sobres llevan a tu carta.
why-next-pack = Con una respuesta, puede que el próximo sobre pase a ser seguro.

## Repairs

slip-card = La { place } carta{ of-pack } era { $card }, no { $other_card }.
slip-not-card = La { place } carta{ of-pack } no era { $other_card }.
slip-colour = La { place } carta{ of-pack } era { $card }, no una de ese color.
slip-not-colour = La { place } carta{ of-pack } no era de ese color.
slip-whole-pack = En realidad, las cartas{ of-pack } eran: { $cards }.
slip-swap = La { place } y la { other-place } carta{ of-pack } estaban al revés.
slip-order = Las cartas{ of-pack } salieron en este orden: { $cards }.
slip-some-order = Las cartas{ of-pack } salieron en otro orden.
slip-slot = Las cartas{ of-pack } encajan, pero no en la casilla { $slot }.
slip-slot-known = Las cartas{ of-pack } encajan, pero no en la casilla { $slot }, sino en la { $number }.
slip-booster = El sobre { $pack } no era de { $booster }, sino de otro booster.
slip-ownership = La garantía te dio { $card }, así que aún no tenías esa carta. Se olvidará qué { rarity-plural } de { $booster } tienes.
slip-rarity = El sobre { $pack }, de la casilla { $slot } de { $booster }, no era { rarity-masculine }.
slip-gap =
    { $pack ->
        [0] Antes de este sobre compraste uno o más sin anotarlos.
       *[other] Antes del sobre { $pack } compraste uno o más sin anotarlos.
    }
slip-skipped = Abriste un sobre de esta caja sin anotarlo, así que estas cartas son de la casilla { $slot }.
slip-drift =
    { $count ->
        [one] El juego va { $count } sorteo por delante de los sobres anotados.
       *[other] El juego va { $count } sorteos por delante de los sobres anotados.
    }
slip-not-first = { which-visit } al mostrador no fue la primera del día.
slip-first = { which-visit } fue la primera del día.
slip-first-of-new-day = { which-visit } fue la primera de un nuevo día.
slip-later-on-new-day =
    { $number ->
        [0] Empezó un nuevo día antes de esta visita, que no fue la primera de ese día.
       *[other] Empezó un nuevo día antes de la visita { $number }, que no fue la primera de ese día.
    }
slip-frame = El frame que escribiste estaba mal.
slip-left = Te alejaste del mostrador antes de este sobre.
slip-new-day = Empezó un nuevo día antes de este sobre.
slip-reset = Antes de este sobre, reiniciaste desde tu última partida guardada.
slip-reset-before-visit =
    { $number ->
        [0] Antes de esta visita, reiniciaste desde tu última partida guardada.
       *[other] Antes de la visita { $number }, reiniciaste desde tu última partida guardada.
    }

## The Day page

row-visit =
    { $kind ->
        [first] Visita { $number }, la primera del día
       *[other] Visita { $number }
    }
row-gap = Sobres que no se anotaron
row-sold = La casilla { $slot } de { $booster } se marcó como vendida
row-save = Guardaste la partida
row-reset = Reiniciaste desde tu última partida guardada

## The names of actions, for Undo and Redo

action-visit = acercarse al mostrador
action-pack = el sobre de { $booster }
action-pack-in-slot = el sobre de { $booster }, casilla { $slot }
action-packs = { $count } sobres
action-repair = el arreglo
action-sold = marcar la casilla { $slot } como vendida
action-unsold = marcar la casilla { $slot } como no vendida
action-card = el cambio en { $card }
action-cards = el cambio en { $count } cartas
action-guarantee = tu respuesta sobre la garantía
action-leave = alejarse del mostrador
action-day = el nuevo día
action-save = guardar la partida
action-reset = el reinicio
action-both = { $first } y { $second }

## Plans, windows and routes

claim-any-collection = Funciona tengas las cartas que tengas.
claim-new-cards =
    { $count ->
        [one] { $count } carta nueva.
       *[other] { $count } cartas nuevas.
    }
claim-cheapest = Ningún plan es más barato.
claim-most = Ningún plan da más.
claim-least-cost = Ningún plan cuesta menos de { $count }.
claim-most-cards = Ningún plan da más de { $count }.
claim-unmarked = Las cartas sin marcar cuentan como nuevas.
locked = { $card } sale en el booster { $booster }, que aún no está a la venta.
sold-out = El booster { $booster } está agotado por hoy.
too-few-packs =
    { $count ->
        [one] Para eso hace falta { $count } sobre { rarity-masculine } de { $booster }, y hoy su caja tiene { $number }.
       *[other] Para eso hacen falta { $count } sobres { rarity-masculine-plural } de { $booster }, y hoy su caja tiene { $number }.
    }
none-left = Hoy no queda ningún sobre { rarity-masculine } de { $booster }.
boxes-too-empty = En las cajas a la venta no quedan sobres suficientes.
no-order = En esta visita no se consigue con ningún orden de los sobres que quedan.
no-order-for-budget = En esta visita, ningún orden de sobres lo consigue por { $count } puntos o menos.
none-on-sale = No has marcado ningún booster a la venta.
nothing-missing = No falta nada.
all-bought = Esas son todas las cartas que se pueden comprar con este objetivo.
budget-spent = Se ha acabado el presupuesto.
all-sold-out = Los sobres que podrían traer una carta que te falta están agotados hasta mañana.
some-sold-out = Otro día sale más barato. Los sobres que traen { $count } de las cartas que faltan están agotados hasta mañana, y esos sobres pueden traer también las demás.
little-new = Otro día sale más barato. Muy pocos de los próximos sobres traen algo nuevo.
remedy =
    { $kind ->
        [return] Aléjate del mostrador y vuelve: cada visita tiene un nuevo orden de cartas.
        [timer] Usa el Temporizador para acercarte en un momento en que el primer sobre traiga la carta.
        [wait] Mañana las cajas vuelven a estar llenas. Espera un día o pide menos hoy.
        [budget] Sube el presupuesto.
       *[unlock] Espera a que ese booster salga a la venta o quita la carta.
    }
route-barred = La garantía está activa, así que el único sobre que podría traer { $card } da una carta que te falta.
no-route = Ningún frame de ese intervalo tiene ruta.
no-route-for-budget = Ningún frame de ese intervalo tiene una ruta por { $count } puntos o menos.
nothing-wanted = Tienes todas las cartas de esta lista.
goal-needs-budget = ¿El máximo de cartas nuevas por cuántos puntos? Indica un presupuesto.
goal-needs-card = Indica al menos una carta deseada.
too-many-wants = Un plan admite hasta { $high } cartas deseadas, no { $count }.
plan-link-damaged = Este enlace está dañado o incompleto. Pídelo otra vez.
plan-of-other-table = Este plan se hizo con una tabla de sobres distinta de la que está en uso.

## Decks

deck-code-damaged = Este enlace ydke:// está dañado o incompleto. Vuelve a copiarlo entero.
too-many-for-a-deck = Son demasiadas copias de { $card }. Una lista de Deck admite hasta { $high } de cada carta.
deck-too-long = Esta lista tiene más de { $high } cartas distintas, así que no es un Deck. Impórtala en la pestaña { tab-cards }.
deck-too-small = El Deck Principal necesita al menos { $low } cartas, y tiene { $count }.
deck-too-large =
    { $kind ->
        [fusion] El Deck de Fusión admite hasta { $high } cartas, y tiene { $count }.
        [side] El Side Deck admite hasta { $high } cartas, y tiene { $count }.
       *[main] El Deck Principal admite hasta { $high } cartas, y tiene { $count }.
    }
wrong-part =
    { $kind ->
        [fusion] { $card } no puede ir en el Deck de Fusión.
        [side] { $card } no puede ir en el Side Deck.
       *[main] { $card } no puede ir en el Deck Principal.
    }
not-in-this-game = { $name } no está en este juego.
password-not-in-this-game = La contraseña { $text } no está en este juego.
limit-not-known = El juego restringe { $card }, así que puede que no permita { $count } copias.
over-the-limit =
    { $high ->
        [0] { $card } es una carta prohibida.
        [1] El juego permite una copia de { $card }, y este Deck tiene { $count }.
       *[other] El juego permite { $high } copias de { $card }, y este Deck tiene { $count }.
    }
ready-title =
    { $kind ->
        [first] Primeros pasos
        [hitters] Pesos pesados
        [warriors] Tropa de Guerreros
        [burn] A fuego lento
       *[best] Lo mejor de la tienda
    }
ready-about =
    { $kind ->
        [first] Los monstruos más fuertes del principio que no piden sacrificio, y Trampas que ganan sus batallas.
        [hitters] Monstruos con 1800 de ataque o más, y cartas que les abren paso.
        [warriors] Guerreros que se buscan y se refuerzan entre sí.
        [burn] Frena todos los ataques y quita puntos de vida con efectos.
       *[best] Las cartas más fuertes del juego, todas buenas por sí solas.
    }
good-used = Se usaba en { $count } de { $high } Decks fuertes de la época del juego.
good-limited =
    { $high ->
        [1] Tan fuerte que el juego solo permite una copia.
       *[other] Tan fuerte que el juego solo permite { $high } copias.
    }
good-attack = { $count } de ataque, y no pide sacrificio.

## The Timer

counter-not-known = Ya no se sabe por dónde va el contador de la DS. Reiníciala o marca una visita en el Temporizador.
recorded-since-run = Has anotado más cosas en la Tienda desde este intento. Deshazlas o descarta el intento.
miss-too-large = Ninguna calibración puede compensar un desvío de { $count }.
target-too-soon = Con esta calibración, el objetivo llega antes de que arranque el temporizador. Apunta más tarde.
hit-far-after = { $number } queda { $count } segundos después del objetivo, { $high }.
hit-far-before = { $number } queda { $count } segundos antes del objetivo, { $high }.

## Duelists

trader-gone =
    { $kind ->
        [ntsc] { $card } no se puede conseguir en un cartucho de EE. UU. Solo { $any_of } intercambia esa carta, tras el jefe final, y para entonces ya no está en el mapa.
       *[pal] { $card } no se puede conseguir en un cartucho europeo. Solo { $any_of } intercambia esa carta, tras el jefe final, y para entonces ya no está en el mapa.
    }
needs-a-god = { $card } no se puede conseguir sin tener antes una carta de dios de la historia. Sus intercambios forman un círculo: cada uno cuesta una carta que solo da otro de ellos.
need-a-god = Estas no se pueden conseguir sin tener antes una carta de dios de la historia: { $cards }. Sus intercambios forman un círculo: cada uno cuesta una carta que solo da otro de ellos.
price-in-no-booster = La carta que piden a cambio no sale en ningún booster de esta tabla de sobres.
no-such-duelist = Ningún Duelista se llama { $typed }.
no-such-part = Ninguna parte de la etapa { $number } tiene a { $all_of } en el mapa.
no-such-stage = Ninguna parte de la historia tiene a todos esos Duelistas en el mapa. Quita al que viste primero.

## Entries that cannot be used

out-of-range = { what } debe ser un número entero entre { $low } y { $high }, no { $typed }.
not-a-frame = { $typed } no es un frame. Escríbelo en decimal, como 2947, o en hexadecimal, como 0xB83.
too-many-cards = Un sobre tiene { $high } cartas, y se han indicado { $count } para { $booster }.
wrong-rarity = { $card } no es una carta { rarity }, así que no puede ser la última de un sobre { $rarity }.
wrong-rarity-colour = Una carta de ese color no es { rarity }, así que no puede ser la última de un sobre { $rarity }.
no-such-pack = Hoy no hay ningún sobre { $pack }.
no-such-visit = Hoy no hay ninguna visita { $number }.
all-recorded = Todas las casillas marcadas ya constan como vendidas.
in-entry = Anotación { $number } del diario: { $first }
unknown-entry = La anotación { $number } del diario es de un tipo desconocido ({ $typed }).
day-too-long = Un día admite { $high } anotaciones como máximo.
too-many-traded = Puede nombrar como máximo { $high } cartas intercambiadas, de { $count } caracteres cada una.
no-count = Una garantía necesita al menos una cuenta posible.
table-not-loaded = Este diario se hizo con una tabla de sobres que no está cargada.
checkpoint-unusable = No se puede leer el resumen guardado de tus días anteriores. Esto no afecta a tus sobres ni a tus cartas. Vuelve a abrir Packseer.
must-be =
    { $kind ->
        [int] { $name } debe ser un número entero, no { $typed }.
        [float] { $name } debe ser un número, no { $typed }.
        [str] { $name } debe ser texto, no { $typed }.
        [bool] { $name } debe ser true o false, no { $typed }.
       *[NoneType] { $name } debe ser null, no { $typed }.
    }
must-be-list = { $name } debe ser una lista.
must-be-list-of = { $name } debe ser una lista de { $count }.
must-be-object = { $name } debe ser un objeto.
must-be-one-of = { $name } debe ser uno de los valores { $text }, no { $typed }.
lacks-field = { $name } no tiene «{ $text }».

## Files of any kind

too-large = { what } supera el límite de { $count } MB.
too-many-lines = { what } supera el límite de { $high } líneas.
line-too-long = La línea { line } supera el límite de { $high } caracteres.
not-text = { what } no es texto.
not-text-table = { what } no es texto. Guarda el archivo como CSV.
damaged-text = { what }: el archivo está dañado o no es texto. Vuelve a guardarlo.
is-workbook = { what } es un libro de hojas de cálculo o un archivo comprimido. En tu hoja de cálculo, guarda el archivo como CSV.
is-document = { what } es un PDF o texto enriquecido. Guarda el archivo como CSV o como texto sin formato.
guessed-encoding = El archivo se ha leído como { $text }. Si las letras se ven mal, guárdalo como UTF-8.
on-line = Línea { line }: { $first }
number-missing = { what }: falta este dato.
number-two-ways = { what } { $typed } puede significar { $text } o { $text }000. Escribe una de esas dos formas.
number-split =
    { $what ->
        [count] Una coma parte en dos la cantidad { $typed }. Quita la coma.
       *[other] Una coma parte en dos el valor { $typed } ({ $what }). Quita la coma.
    }
built-without =
    { $kind ->
        [card-facts] Esta copia de Packseer se creó sin los datos de las cartas.
        [duelists] Esta copia de Packseer se creó sin los archivos de los Duelistas.
       *[other] Esta copia de Packseer se creó sin { $text }.
    }

## Collections and decks

did-you-mean = ¿Querías decir { $any_of }?
only-english = Sin los datos de las cartas, solo se conocen los nombres en inglés.
no-such-card = Ninguna carta se llama { $typed }.
no-card-name = Falta el nombre de la carta.
no-such-password = Ninguna carta de este juego tiene la contraseña { $text }.
other-artwork = Puede que sea otra ilustración de «{ $card }».
deck-in-practice = Un Deck de contraseñas enumera cartas reales, y la tienda de práctica no tiene ninguna.
no-count-column = La línea { line } tiene un número, pero ninguna columna se titula «count». Ponle ese título a la columna de las cantidades o deja solo los nombres.
card-or-count = Esto puede ser una sola carta o una cantidad. Escribe «1x { $name }» o «{ $text }».
too-many-copies = Con las líneas anteriores, se supera el límite de { $high } copias.

## Backups and links

not-a-backup = Este archivo no es una copia de seguridad de Packseer.
not-ours =
    { $what ->
        [link] Esto no es un enlace de Packseer.
       *[backup] Esto no es una copia de seguridad de Packseer.
    }
not-json = { what } no es JSON, o le falta el final (línea { line }).
foreign-json = { what } no es un JSON escrito por Packseer.
no-format = { what } no indica su versión de formato.
newer-format = { what } tiene el formato { $number }, de un Packseer más reciente. Actualiza y vuelve a intentarlo.
too-many-profiles = La copia de seguridad supera el límite de { $high } perfiles.
name-too-long = El nombre de un perfil supera el límite de { $high } caracteres.
carried-table-damaged = La tabla de sobres de la copia de seguridad está dañada: { $first }
not-base64 = No es Base64 válido.
table-not-here = Se hizo con una tabla de sobres que no está ni en la copia de seguridad ni en este dispositivo.
settings-damaged = Los ajustes de { $typed } están dañados y se omitirán: { $first }
link-too-long = El enlace supera el límite de { $high } caracteres.
link-damaged = El enlace está dañado. Pídelo otra vez y cópialo entero.
link-cut-short = El enlace está incompleto. Pídelo otra vez y cópialo entero.
link-too-large = El enlace contiene mucho más de un día.
link-of-many-days = El enlace contiene más de un día.

## Pack tables

table-not-xml = La tabla de sobres no es XML, o le falta el final (línea { line }).
table-too-deep = El archivo tiene demasiados niveles anidados para ser una tabla de sobres.
table-entities = La tabla de sobres declara entidades XML, que no están permitidas.
table-rarity = Línea { line } de la tabla de sobres: la rareza { $typed } no es 0, 1, 3 ni 4.
table-boosters = Una tabla de sobres necesita { $high } boosters, y esta tiene { $count }.
list-too-long = El booster { $number } ({ $typed }) tiene { $count } cartas; el límite es { $high }.
list-bad-name = El booster { $number } ({ $typed }) tiene un nombre vacío o de más de { $high } caracteres.
list-few-commons = El booster { $number } ({ $typed }) no tiene suficientes comunes: hay { $count }, y un sobre necesita { $low }.
list-lacks-rarity = El booster { $number } ({ $typed }) no tiene ninguna carta { rarity } ({ $rarity }).

## Words that many screens share

back = Atrás
cancel = Cancelar
close = Cerrar
copy = Copiar
details = Detalles
later = Luego
leave = Salir
redo = Rehacer
save = Guardar
share = Compartir
undo = Deshacer
export = Exportar
missing = Falta
owned = La tienes
not-marked = Sin marcar
try-again = Reintentar
working = Procesando…
opening = Abriendo…
booster-number = Booster { $number }
card-by-password = Contraseña { $text }
only-by-trade = Solo por intercambio
slot-number = Casilla { $slot }
pack-count =
    { $count ->
        [one] { $count } sobre
       *[other] { $count } sobres
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
colour =
    { $colour ->
        [normal] amarillo
        [effect] naranja
        [ritual] azul
        [fusion] violeta
        [spell] verde
       *[trap] rosa
    }
colour-feminine =
    { $colour ->
        [normal] amarilla
       *[other] { colour }
    }
colour-kind =
    { $colour ->
        [normal] Normal
        [effect] Efecto
        [ritual] Ritual
        [fusion] Fusión
        [spell] Mágica
       *[trap] Trampa
    }
colour-and-kind = { colour-kind }: { colour }
wanted-mark = deseada
not-seen = No vista

## The tabs

tab-shop = Tienda
tab-plan = Plan
tab-deck = Decks
tab-cards = Cartas
tab-more = Más
tabs = Principal

## Languages

screen-language = Idioma de las pantallas
language-not-loaded = No se ha podido cargar ese idioma. Conéctate a internet y vuelve a intentarlo.
cartridge-language = Idioma de tu cartucho
ask-cartridge-language = ¿En qué idioma está tu cartucho? Las cartas se llamarán como en él. En «{ tab-more }» están los seis idiomas.
names-stay-english = Esta copia de Packseer se creó sin los datos de las cartas, así que los nombres se quedan en inglés.
names-are-todays = Estos son los nombres oficiales actuales, y puede que algunos sean distintos en el cartucho. Puedes escribir un nombre en cualquier idioma.
english-only = Esta herramienta solo está en inglés.

## When the app cannot start

too-old = Este navegador es demasiado antiguo para Packseer
too-old-needs = Necesita Safari 16.4, Chrome 112 o Firefox 121, o una versión posterior. En un iPhone o iPad, eso equivale a iOS 16.4.
too-old-remedy = Actualízalo o usa otro dispositivo. Si ya está actualizado, comprueba que WebAssembly no esté desactivado.
not-loaded = Packseer no se ha cargado
not-loaded-remedy = Esto no afecta a tus sobres ni a tus cartas. Conéctate a internet y vuelve a intentarlo.
needs-connection = Packseer necesita conexión
needs-connection-why = Uno de sus archivos guardados falta o está dañado. Esto no afecta a tus sobres ni a tus cartas. Conéctate a internet y se arreglará solo.
needs-javascript = Packseer necesita JavaScript. Funciona en tu dispositivo y no envía nada a ningún sitio.

## Around every screen

not-found = No encontrado
not-found-why = No hay nada en esta dirección
go-to-shop = Ir a la Tienda
scratch-kind =
    { $kind ->
        [practice] Modo de práctica.
        [example] Un ejemplo.
        [seed] Una semilla dada.
       *[link] Un día compartido.
    }
scratch-untouched = Tu día sigue intacto.
practice-shop = Tienda de práctica.
practice-shop-why = Estas cartas son inventadas.
practice-shop-leave = Usar las reales
storage-go-on = Puedes seguir, pero no se guardará nada nuevo. Expórtalo antes de cerrar esta página.
catching-up = Leyendo todos tus sobres desde el principio…
blocked = No se puede abrir este perfil
blocked-why = { $first } No se ha cambiado ni borrado nada.
blocked-load-table = Cargar esa tabla de sobres
blocked-load-table-note = Así se abrirá tal como estaba.
blocked-undo = Deshacer lo último que anoté
blocked-other-profile = Usar otro perfil
blocked-other-profile-note = Este se queda como está.
crashed = Esta pantalla ha fallado
crashed-why = No se ha perdido nada de lo que anotaste. La causa: { $text }
export-everything = Exportar todo
export-everything-note = Un solo archivo, tal como está guardado.
go-to-own-day = Ir a mi propio día
opening-link = Abriendo el enlace…
link-of-other-table = Este día se anotó con otra tabla de sobres, que no está en este dispositivo.

## Fields, sheets and files

copied = Copiado.
not-copied = Este navegador no ha permitido copiar. Selecciona el texto y cópialo a mano.
screen-not-loaded = No se ha podido cargar esta pantalla. Conéctate a internet y vuelve a intentarlo.
unsaved = ¿Guardar el cambio?
unsaved-problem = Aún no se puede guardar. { $first }
unsaved-drop = No guardar
unsaved-edit = Seguir editando
unsaved-save = Guardar
check-field = Revisa antes «{ $name }».
whole-number = Un número entero entre { $low } y { $high }.
file-not-read = No se ha podido leer el archivo. Elígelo otra vez.
file-ready = Tu archivo está listo
file-ready-how = En el menú de compartir, elige «Guardar en Archivos» para conservar { $name }.

## The engine, offline use and updates

engine-fault =
    { $kind ->
        [download] Un archivo que Packseer necesita falta o está dañado. Conéctate a internet y vuelve a intentarlo.
        [start] El predictor no ha podido arrancar. Vuelve a intentarlo o actualiza el navegador.
       *[stopped] El predictor se ha detenido. No se ha perdido nada de lo que anotaste.
    }
engine-not-fetched = Hace falta un archivo que aún no está guardado en este dispositivo. Conéctate a internet y vuelve a intentarlo.
engine-bug = Packseer ha tenido un error ({ $name }). No se ha perdido nada de lo que anotaste.
data-not-loaded = No se han podido cargar algunos datos de Packseer. Conéctate a internet y vuelve a intentarlo.
lists-not-loaded = No se han podido cargar las listas de cartas. Conéctate a internet y vuelve a intentarlo.
update-ready = Hay una versión nueva.
update-keeps = Tus sobres y cartas se conservan.
update = Actualizar
offline-incomplete = Aún no se ha guardado para usar sin conexión.
offline-needs = Hace falta conexión y algo de espacio libre.
engine-downloading = Descargando el predictor
offline-saving = Guardando para usar sin conexión
engine-starting = Iniciando el predictor…
offline-ready = Listo para usar sin conexión

## Storage

storage-newer = Tus datos se guardaron con un Packseer más reciente. Actualiza para abrirlos.
storage-part-missing = Falta parte de los datos guardados.
storage-full = El almacenamiento de este dispositivo está lleno.
storage-off = El almacenamiento de este navegador no está disponible.
profile-newer = Este perfil se guardó con un Packseer más reciente. Actualiza para abrirlo.
journal-damaged = El diario de este perfil está dañado.
no-journal = No hay ningún diario abierto.
entries-not-stored = Algunas anotaciones aún no están guardadas. Exporta antes una copia de seguridad.
other-tab-day = Otra pestaña ha cambiado este día. Así está ahora.
other-tab-profile = Otra pestaña ha cambiado este perfil.
profile-of-other-table = Se hizo con otra tabla de sobres.
backup-not-saved = No se ha guardado ninguna copia de seguridad.
backup-partial = No se puede leer el almacenamiento, así que este archivo solo contiene las últimas anotaciones.

## Undo and Redo

took-back = Deshecho: { $first }.
put-back = Rehecho: { $first }.
action-unnamed = lo último que anotaste
action-settings =
    { $kind ->
        [plan] el cambio en los ajustes del plan
        [timer] el cambio en los ajustes del temporizador
       *[other] el cambio en los ajustes
    }
action-language = el cambio de idioma
action-want = añadir { $card } a las deseadas
action-unwant = quitar { $card } de las deseadas
action-import-wanted = la importación a tus cartas deseadas

## The Shop, before the player goes up to the counter

shop-title = Tienda
shop-slogan = Abre un sobre y verás toda la tienda.
shop-unofficial = Herramienta no oficial, de fans, para Yu-Gi-Oh! Nightmare Troubadour.
shop-install = En iPhone, instala primero
shop-install-how = Toca «Compartir» y luego «Añadir a pantalla de inicio». Safari puede borrar los datos de una pestaña a los siete días.
shop-install-why = ¿Por qué?
shop-ask-first = ¿Primera vez hoy en el mostrador?
shop-ask-first-note = En el juego, acércate al mostrador de cartas. «Hoy» es el día del juego.
shop-first = Sí, la primera de hoy
shop-example = Ver un ejemplo
shop-getting-ready = Preparando…
shop-emulator = Uso un emulador

## A known frame, for emulators

shop-frame-title = Un frame conocido
shop-frame-show = Ver la tienda
shop-frame-empty = Escribe primero el frame.
shop-frame-field = Frame o semilla
shop-frame-example = 2947 o 0xB83
shop-frame-hint = Lo que marcaba el contador de frames del emulador al acercarte al mostrador. Tu primer sobre lo comprobará.
shop-frame-visit = Esta visita al mostrador
shop-frame-visit-kind =
    { $kind ->
        [first] Primera de hoy
       *[later] Una posterior
    }
shop-frame-ahead =
    { $count ->
        [one] El juego va { $count } frame por delante de los frames que escribes. Packseer lo tiene en cuenta.
       *[other] El juego va { $count } frames por delante de los frames que escribes. Packseer lo tiene en cuenta.
    }
shop-frame-behind =
    { $count ->
        [one] El juego va { $count } frame por detrás de los frames que escribes. Packseer lo tiene en cuenta.
       *[other] El juego va { $count } frames por detrás de los frames que escribes. Packseer lo tiene en cuenta.
    }

## Choosing a booster and a slot

shop-reading = Leyendo la tienda…
shop-saved-reading = Lo que has anotado está guardado. Leyendo la tienda…
shop-noted =
    { $count ->
        [one] { $count } sobre anotado
       *[other] { $count } sobres anotados
    }
shop-noted-too-little = No basta para predecir cartas. Anota tu próximo sobre, al menos por colores. Si no sirve, aléjate del mostrador, vuelve y anota un sobre entero.
shop-which-booster = ¿Qué booster vas a abrir?
shop-which-pack = ¿Qué sobre has elegido?
shop-which-pack-note = Compra uno cualquiera y toca su lugar en la caja.
shop-slot-unnoticed = No me he fijado
shop-booster = Booster
shop-booster-slot = { $booster }, casilla { $slot }
shop-goto = Booster y casilla
shop-goto-example = Escribe booster y casilla: 3/2
shop-goto-slot-example = Casilla, o booster y casilla: 3/2
shop-goto-opens =
    { $slot ->
        [0] Intro abre { $booster }.
       *[other] Intro abre { $booster }, casilla { $slot }.
    }
shop-goto-unknown = Eso no es un booster y una casilla.

## At the counter: the pack that is worth buying

shop-corrected = Packseer se ha corregido
shop-tip = Vale la pena
shop-tip-wanted = Viene una carta deseada
shop-tip-looking = Buscando el mejor sobre…
shop-tip-buy = Compra la casilla { $slot } de { $booster }
shop-tip-plan =
    { $count ->
        [one] Plan para { $count } carta deseada
       *[other] Plan para { $count } cartas deseadas
    }
shop-on-sale = Boosters a la venta
shop-on-sale-count =
    { $count ->
        [one] { $count } booster a la venta
       *[other] { $count } boosters a la venta
    }
shop-count-points = Contar mis puntos
shop-points-left =
    { $count ->
        [one] Queda { $count } punto
       *[other] Quedan { $count } puntos
    }

## At the counter: a booster's next pack

shop-next = Próximo sobre
shop-next-looking = Mirando qué viene…
shop-maybe-sold = Una casilla con ✓? puede estar ya vendida.
shop-sold-out = Agotado por hoy. Elige otro booster.
shop-next-unknown = Toca la próxima casilla que compres y anota sus cartas.
shop-starts = El próximo sobre empieza con
shop-may-start = El próximo sobre quizá empiece con
shop-ends = Última carta
shop-about-chance = aprox. { $chance }
shop-if-guarantee-acted = Si la garantía actuó en tu última carta rara.
shop-tap-bought = Toca la casilla que has comprado
shop-bought-slot = He comprado la casilla { $slot }
shop-or-more = o { $count } más
shop-next-of-rarity = La próxima { rarity }
shop-depends = Cuál de estas sale depende de las cartas que ya tengas. { guarantee }
shop-if-guarantee-acts = si actúa la garantía
shop-settled = Con eso queda claro.
shop-maybe-in =
    { $slot ->
        [0] Quizá en cualquiera
       *[other] Quizá en casilla { $slot }
    }
shop-chance-in =
    { $slot ->
        [0] { $chance } por casilla
       *[other] { $chance } en casilla { $slot }
    }
shop-others =
    { $count ->
        [1] La otra posibilidad
       *[other] Otras { $count } posibilidades
    }
shop-only-likeliest = Solo se muestran las más probables.
shop-if-other-cards = ¿Han salido otras cartas? Toca esa casilla en la caja y anótalas.
shop-when-you-buy = Cuando compres, toca esa casilla en la caja.

## Packs to check against the game

shop-run-packs = Sobres previstos
shop-run-cards = Cartas previstas
shop-run-wanted = Deseada
shop-got-cards = Salieron estas
shop-got-packs = Salieron estos { $count } sobres
shop-got-other = Salieron otras
shop-slot-differs = La casilla { $slot } dio otras cartas

## Several packs in one exchange

shop-several = Varios sobres
shop-several-which = ¿Qué sobres has elegido?
shop-several-note = Toca todos los que te has llevado en esta compra.
shop-whole-box = Toda la caja
shop-all-left = Los que quedan
shop-open-packs =
    { $count ->
        [0] Abrirlos
        [one] Abrir { $count } sobre
       *[other] Abrir { $count } sobres
    }
shop-recorded-to-plan = Todos anotados. Volver al plan
shop-recorded-to-box = Todos anotados. Volver a la caja
shop-tap-in-pack = Anota el sobre { $number } de { $count }, según el orden en que los abrió el juego.
shop-rest = El resto de la compra
shop-did-these-come =
    { $count ->
        [1] ¿Ha salido este?
       *[other] ¿Han salido estos, en este orden?
    }
shop-tap-pencil = Si no, toca el lápiz del primer sobre que no coincida.
shop-order = El orden en que se abrieron
shop-order-kind =
    { $kind ->
        [left-to-right] izq. a der.
        [right-to-left] der. a izq.
       *[as-marked] según marqué
    }
action-that-pack = ese sobre

## Boxes

box-all = Todas las cajas
box-whole-shop = Toda la tienda
box-not-known = Aún no se conocen las cajas de hoy. Cada sobre que anotes revelará algo más.
box-layouts =
    { $count ->
        [one] Aún no se conocen las cajas de hoy: todavía encaja { $count } distribución. Cada sobre que anotes revelará algo más.
       *[other] Aún no se conocen las cajas de hoy: todavía encajan { $count } distribuciones. Cada sobre que anotes revelará algo más.
    }
box-not-confirmed = Probable, sin confirmar: un toque equivocado podría haber llevado a otras cajas.
box-not-on-sale =
    { $count ->
        [one] Aún no a la venta: { $count } booster
       *[other] Aún no a la venta: { $count } boosters
    }
box-sold = vendida
box-maybe-rarity = quizá { rarity }
box-chance-of-rarity = { $chance } { rarity }
box-maybe-sold = quizá vendida
box-take = elige esta
box-sold-slots = Casillas vendidas
box-sold-slots-how = Mira esta caja en el juego. Toca una casilla que allí esté vacía, o un ✓ que no lo esté.
action-sold-in-box = marcar la casilla { $slot } de { $booster } como vendida
action-unsold-in-box = marcar la casilla { $slot } de { $booster } como no vendida

## How sure Packseer is

sure-level =
    { $kind ->
        [sure] Seguro
        [probably] Probable
       *[not-known] Aún no se sabe
    }
sure-why = ¿Por qué?
sure-now = Ahora es seguro
sure-why-not = Por qué no es seguro
sure-mark-rares = Marcar las raras que tengo
sure-trust =
    { $kind ->
        [given] Dada
        [in-doubt] En duda
        [likely] Probable
       *[confirmed] Confirmada
    }
sure-possibilities =
    { $count ->
        [one] { $count } posibilidad
       *[other] { $count } posibilidades
    }
sure-seeds =
    { $count ->
        [one] Semilla { $list }.
       *[other] Semillas { $list }.
    }
sure-some-seeds = Semillas { $list }…
sure-seed-of-visit =
    { $kind ->
        [first] { NUMBER($seed, useGrouping: 0) } (primera visita)
       *[later] { NUMBER($seed, useGrouping: 0) } (visita posterior)
    }

## Questions

sure-question = Una pregunta
sure-own-ticked = Tengo las marcadas
sure-own-none = No tengo ninguna
sure-other-packs =
    { $count ->
        [one] { $count } sobre posible más
       *[other] Otros { $count } sobres posibles
    }
sure-more-packs = Fue más de un sobre
sure-choose-first = Elige el primero de ellos.
shop-ask-new-save = ¿Habías comprado sobres en esta partida antes de usar Packseer?
shop-ask-new-save-why = Algunas cartas raras dependen de las cartas que tengas.
shop-no-packs-before = No había comprado sobres
shop-some-packs-before = Había comprado alguno
shop-all-marked = Todas las cartas estaban ya marcadas, así que no ha cambiado nada.
action-no-packs-before = decir que no habías comprado sobres
action-some-packs-before = decir que ya habías comprado sobres

## Entering a pack

entry-tap-card = Toca la carta { $number }
entry-saving = Guardando…
entry-no-fit = No encaja. Sigue o deshaz.
entry-many = Muchas opciones
entry-slot =
    { $slot ->
        [0] Sin casilla
       *[other] Casilla { $slot }
    }
entry-change-slot = { entry-slot }: cambiar de casilla o de booster
entry-earlier-misfit = Un sobre anterior no encaja.
entry-fix-first = Arregla eso primero.
entry-tray = Cartas anotadas
entry-tray-missed = No vista
entry-tray-colour = Una { colour-feminine }
entry-filter = Filtrar cartas
entry-filter-example = Filtrar por nombre
entry-missed = No la vi
entry-colours = Colores
entry-colour-button = { colour }, { colour-kind }
entry-some-card = Una carta { colour-feminine }
entry-colours-only = No entiendo los nombres: solo colores
entry-no-name = Ninguna carta de este booster se llama así. ¿Es el booster correcto?
entry-no-name-in-colour = Ninguna carta { colour-feminine } de este booster se llama así. ¿Es el booster correcto?
entry-older-name = Puede que tu cartucho use un nombre antiguo de la carta.
entry-tap-colour = También puedes tocar su color.
entry-misfit = No encaja
entry-typing = Escribe parte de un nombre, o un color, y pulsa Intro. «{ $text }» es una carta que no viste.
entry-rarity-only = Anotar solo la rareza
entry-rarity-only-note = Unos 12 sobres anotados así revelan las cajas del día, pero no las cartas.
entry-offers = Sobres completos
entry-ask-offer =
    { $count ->
        [1] ¿Es este tu sobre?
       *[other] ¿Es uno de estos?
    }
entry-enter-takes =
    { $count ->
        [1] Pulsa solo Intro para aceptarlo.
       *[other] Pulsa solo Intro para aceptar el primero.
    }
entry-other-last = La última es otra

## Mending a pack that does not fit

mend-this-pack = Este sobre no encaja
mend-pack = El sobre { $pack } no encaja con los anteriores
mend-nothing-lost = No se ha perdido nada.
mend-repairs = Arreglos
mend-ask = ¿Es esto lo que ha pasado?
mend-likeliest = Más probable
mend-done = Arreglado. Puedes deshacerlo.
mend-trying = Probando arreglos…
mend-none = Ningún arreglo basta por sí solo
mend-or-else = Otras opciones
mend-take-back = Deshacer la última anotación
mend-take-back-note = Luego anótala otra vez.
mend-by-hand = Cambiar un sobre a mano
mend-by-hand-note = Cualquiera de hoy, en la página Día.
mend-start-over = Empezar de nuevo desde el mostrador
mend-start-over-note = En el juego, aléjate del mostrador y vuelve. Packseer te hará luego una pregunta acerca de los sobres de hoy.
mend-make-report = Crear un informe de discrepancia
mend-make-report-note = Si lo que anotaste está bien, puede que las reglas publicadas no lo estén.
mend-report-title = Informe de discrepancia
mend-report-about = Contiene las anotaciones de hoy y las versiones en uso. No se envía nada: pégalo en una incidencia (issue) en la página del proyecto Packseer.
mend-report = Informe
mend-region = Región de tu cartucho
mend-region-kind =
    { $kind ->
        [Europe] Europa
        [North-America] Norteamérica
        [Japan] Japón
        [ROM-hack] ROM hack
       *[Not-sure] No lo sé
    }

## Between two packs

day-where = Dónde estás
day-ask-where = ¿Dónde estás en el juego?
day-went-up = El día { $day } te acercaste al mostrador de cartas.
day-bought =
    { $count ->
        [one] El día { $day } compraste { $count } sobre, de { $booster }.
       *[other] El día { $day } compraste { $count } sobres, el último de { $booster }.
    }
day-bought-slot =
    { $count ->
        [one] El día { $day } compraste { $count } sobre, de { $booster }, casilla { $slot }.
       *[other] El día { $day } compraste { $count } sobres, el último de { $booster }, casilla { $slot }.
    }
day-still-here = Sigo en el mostrador
day-came-back = He vuelto
day-new = Nuevo día
day-new-note = «{ day-new }» se refiere al juego, donde entonces se rellenan las cajas.
day-leaving = Alejarse del mostrador
day-stay = Quédate en el mostrador: si te alejas, cambia lo que viene. Si ya te has alejado:

## The Day page

day-number = Día { $day }
day-today = Hoy
day-ask-what = ¿Qué ha pasado en el juego?
day-saved = He guardado
day-saved-note = Al reiniciar, se vuelve a este punto.
day-saved-done = Partida guardada anotada.
day-reset = He reiniciado sin guardar
day-reset-note = Se anulan los sobres y las cartas desde tu última partida guardada.
day-reset-ask = ¿Volver a tu última partida guardada?
day-reset-confirm = He reiniciado
day-reset-to = La última partida guardada que anotaste es del día { $day }.
day-reset-no-save = No hay anotada ninguna partida guardada, así que se vuelve al principio de hoy.
day-reset-packs =
    { $count ->
        [0] No se anulará ningún sobre. Puedes deshacerlo.
        [one] Se anulará { $count } sobre. Puedes deshacerlo.
       *[other] Se anularán { $count } sobres. Puedes deshacerlo.
    }
day-reset-done = Has vuelto a tu última partida guardada.
day-mark-sold = Marcar casillas como vendidas o no
day-mark-sold-note = Si una caja de aquí no coincide con la del juego.
day-emulator-note = Escribe el frame en que te acercaste. No hace falta ningún sobre.
day-share = Compartir este día
day-share-note = Un enlace a sus sobres y cajas.
day-share-about = El enlace contiene las visitas y los sobres de hoy, no tu colección. Abrirlo no cambia el día de nadie.
day-link = Enlace
day-packs = Sobres de hoy
day-pack-count =
    { $count ->
        [one] { $count } sobre hoy
       *[other] { $count } sobres hoy
    }
day-pack =
    { $slot ->
        [0] Sobre { $pack }: { $booster }
       *[other] Sobre { $pack }: { $booster }, casilla { $slot }
    }
day-edit = Editar
day-edit-pack = Editar el sobre { $pack }
day-insert = Insertar antes
day-insert-pack = Insertar antes del sobre { $pack }
day-append = Añadir al final
day-append-to-visit = Añadir al final de la visita { $number } un sobre

## Changing one of the day's packs

day-visit = Visita { $number }: { $booster }
day-edit-unsaved = Este cambio aún no está guardado.
day-edit-drop = Descartar
day-remove = Quitar este sobre
day-edit-done =
    { $kind ->
        [remove] Sobre { $number } quitado.
        [insert] Sobre { $number } insertado.
        [append] Añadido el último sobre de la visita { $number }.
       *[edit] Sobre { $number } cambiado.
    }
action-pack-edit =
    { $kind ->
        [remove] quitar el sobre { $number }
        [insert] añadir el sobre { $number }
        [append] añadir el último sobre de la visita { $number }
       *[edit] el cambio en el sobre { $number }
    }

## Plan: the tab

plan-title = Plan
plan-reading = Leyendo la tienda…
plan-ask-points = ¿Cuántos puntos puedes gastar?
plan-one-pack = Conseguirla en un sobre
plan-one-pack-note = Acércate al mostrador en el momento justo, con el temporizador.
plan-routes-note = Si puedes elegir el frame: dónde salen más baratas todas estas cartas.
plan-planning = Planeando…
plan-improving = Buscando un plan mejor…
plan-go-on = Seguir planeando
plan-search-longer = Buscar más
plan-then-stop = Después, déjalo por hoy.
plan-size =
    { $count ->
        [one] { $count } sobre, { $points } Puntos KC
       *[other] { $count } sobres, { $points } Puntos KC
    }
plan-size-today = Hoy: { plan-size }
plan-size-new =
    { $new ->
        [one] { plan-size }, { $new } carta nueva
       *[other] { plan-size }, { $new } cartas nuevas
    }
plan-size-new-at-most =
    { $new ->
        [one] { plan-size }, hasta { $new } carta nueva
       *[other] { plan-size }, hasta { $new } cartas nuevas
    }
plan-optimal = Óptimo
plan-best-found = Mejor hallado

## Plan: the steps

plan-steps = Pasos
plan-next-step = Próximo paso
plan-coming-steps = Pasos siguientes
plan-buy-slots =
    { $count ->
        [one] Compra la casilla { $list } de { $booster }
       *[other] Compra las casillas { $list } de { $booster }
    }
plan-later-slots =
    { $count ->
        [one] { $booster }, casilla { $list }
       *[other] { $booster }, casillas { $list }
    }
plan-step-wanted = Deseada
new-count =
    { $count ->
        [one] { $count } nueva
       *[other] { $count } nuevas
    }
plan-gain = { new-count }
plan-gain-at-most = hasta { new-count }
plan-odds = Hay cerca de un { $chance } de probabilidad de que sean justo estas, así que comprueba cada carta.
plan-show-all =
    { $count ->
        [one] Ver el sobre
       *[other] Ver los { $count } sobres
    }
plan-one-exchange = Llévatelos todos en una sola compra.
plan-left-to-right = Packseer supone que se abren de izquierda a derecha. Si no, toca el primer lápiz.
plan-left-today =
    { $count ->
        [one] Hoy queda { $count } compra.
       *[other] Hoy quedan { $count } compras.
    }
plan-left-today-timed =
    { $count ->
        [one] Hoy queda { $count } compra
       *[other] Hoy quedan { $count } compras
    }: { $minutes ->
        [one] cerca de { $minutes } minuto
       *[other] unos { $minutes } minutos
    } a tu ritmo.
plan-keys = Intro o Espacio avanza un paso, y Retroceso lo deshace.
plan-bought =
    { $slot ->
        [0] Comprado: { $booster }
       *[other] Comprado: { $booster }, casilla { $slot }
    }
plan-not-on-sale = No está a la venta

## Plan: one pack to buy, so as to learn what comes next

plan-probe-why =
    { $kind ->
        [away] Acércate al mostrador. Las cartas de este sobre revelan lo que viene.
        [first] Las cartas de este sobre revelan lo que viene.
        [boxes] No se conocen las cajas de hoy. Cada sobre que anotas revela algo más, y la primera visita de un nuevo día lo revela todo.
        [settles] Todavía encaja más de un orden de cartas. Este sobre dirá cuál es.
       *[narrows] Todavía encaja más de un orden de cartas. Este sobre es el que más ayuda a saber cuál es.
    }
plan-probe-risky = Al comprarlo podrías gastar un sobre que necesitas.
plan-probe-safe = Al comprarlo no puedes perder ningún sobre que necesites.
plan-probe-risk = El riesgo ronda el { $chance }.
plan-probe-chance = La probabilidad de una carta deseada ronda el { $chance }.
plan-probe-enter = Anotar sus cartas

## Plan: when there is no pack to buy

plan-misfit = Un sobre no encaja
plan-misfit-fix = Arréglalo en la Tienda y el plan seguirá desde ahí.
plan-open-first = Abre primero un sobre
plan-open-first-why = Sus cartas revelan lo que viene.
plan-open-first-where = Elígelo de un booster que no tenga ninguna de tus cartas deseadas.
plan-nothing-to-buy = Nada que comprar.
plan-nothing-to-buy-why = Los puntos que te quedan no llegan para ninguna carta nueva.
plan-impossible = En esta visita, no.
plan-not-found = No se ha encontrado nada para esta visita.
plan-not-found-why = Puede que haya una forma, pero la búsqueda no la ha encontrado.
plan-remedy =
    { $kind ->
        [return] { day-came-back }
        [timer] Usar el temporizador
        [wait] Esperar un día
        [budget] Dejar de contar puntos
       *[unlock] { plan-boosters }
    }
plan-all-bought = Tienes todas las cartas que se pueden comprar con este objetivo.
plan-stop-here = Déjalo aquí
plan-stop-today = Déjalo por hoy
plan-tomorrow = Guarda y deja pasar un día en el juego. Luego abre primero un sobre de { $booster }.
plan-new-day = He guardado y es un nuevo día

## Plan: stopping in the middle

plan-pause = Tengo que parar
plan-pause-title = Parar ahora
plan-pause-do = Qué hacer
plan-pause-do-text = Aléjate del mostrador y guarda la partida. Packseer ya tiene todos los sobres que has anotado.
plan-pause-cost = Qué cuesta
plan-pause-cost-text = Más o menos un sobre. Al alejarte cambia lo que viene, y suele bastar un sobre para volver a saberlo.
plan-pause-resume = Cómo seguir
plan-pause-resume-text = Acércate al mostrador y toca «{ day-came-back }», o «{ day-new }» si ha cambiado el día en el juego. Abre el sobre que te indique Packseer y el plan seguirá desde ahí.

## Plan: the goal

goal = Objetivo
goal-kind =
    { $kind ->
        [any] Una cualquiera
        [most-new] Máximo de nuevas
        [complete] Completar colección
       *[all] Todas estas
    }
goal-rares-only = solo raras
goal-boosters =
    { $count ->
        [one] { $count } booster
       *[other] { $count } boosters
    }
goal-points-left =
    { $points ->
        [one] { $points } punto restante
       *[other] { $points } puntos restantes
    }
goal-points-left-today =
    { $points ->
        [one] { $points } punto restante hoy
       *[other] { $points } puntos restantes hoy
    }
goal-count-points = Contar mis puntos
goal-boosters-and-prices = Boosters a la venta y precios
goal-scope = Solo algunos boosters, o solo raras
goal-scope-title = Qué completar
goal-scope-rares = Solo las raras, súper raras y ultra raras
goal-scope-every = Todos los boosters a la venta

## Plan: the wanted cards

goal-which-card = ¿Qué carta quieres?
goal-wanted = Cartas deseadas
goal-whole-deck = El Deck entero. En su página se ve lo que falta.
goal-stop-building = Dejar de construir { $name }
goal-one-more = Una copia más de { $card }
goal-one-fewer = Una copia menos de { $card }
goal-remove = Quitar { $card }
goal-add-card = Añadir carta
goal-when =
    { $kind ->
        [today] Hoy
        [later] Otro día
        [trade] Intercambio
       *[not-on-sale] Aún no a la venta
    }
goal-trade-steps = Toca su nombre para ver los pasos.
goal-ignores-wanted = Este objetivo no busca tus cartas deseadas ni tus Decks. «Todas estas» sí.
goal-waiting = Cartas deseadas que quedan fuera hasta que salgan a la venta: { $list }.
goal-name-a-card = Indica una carta y Packseer buscará los sobres más baratos que llevan a ella.
goal-have-all-sold = Tienes todas las cartas que pueden dar los boosters.
goal-add-another = Añade otra o pide una copia más.
goal-none-on-sale = Lo que te queda por conseguir aún no está a la venta.
goal-none-on-sale-how = Cuando tu tienda venda un booster nuevo, márcalo y el plan seguirá.
goal-have-card = Ya tienes { $card }.
goal-have-card-why = El objetivo era una carta cualquiera, así que el plan acaba aquí.
goal-another = Buscar otra

## Searching for a card by name

plan-picker = Buscar una carta
plan-picker-placeholder = Nombre de la carta
plan-picker-none = Ninguna carta se llama así.
plan-picker-more = Las { $shown } primeras de { $count }. Escribe más para afinar.

## Plan: good cards

plan-good = Buenas cartas ya a tu alcance
plan-good-price = { $points } puntos.
plan-good-price-unsure = Probablemente { $points } puntos.
plan-good-choose = Planear
plan-good-choose-card = Planear cómo conseguir { $card }
plan-good-none = No hay ninguna a tu alcance en esta visita.
plan-good-opinion = Este consejo es una opinión, según una regla escrita por un modelo de lenguaje, y no se ha probado en el juego.
plan-good-deck = O construye un Deck entero.

## The boosters on sale

plan-boosters = Boosters a la venta
plan-boosters-how = Marca los boosters que vende tu tienda. Los precios son en Puntos KC por sobre.
plan-boosters-all = Marcar todos
plan-boosters-none = Ninguno
plan-boosters-needed = Marca al menos un booster.
plan-boosters-price = Precio de { $booster }
plan-on-sale = ¿Cuántos boosters vende tu tienda?
plan-on-sale-all = Los { $count }
plan-on-sale-first =
    { $count ->
        [one] Solo { $count }: { $booster }
       *[other] Los { $count } primeros, hasta { $booster }
    }
plan-on-sale-by-name = Elegirlos por nombre

## The player's KC Points

plan-points = Mis puntos
plan-points-field = Puntos KC para gastar
plan-points-hint = Los sobres que compres desde ahora se descontarán de ahí.
plan-points-span = Estos puntos son
plan-points-all = Todos los que tengo
plan-points-daily = Para cada día
plan-points-stop = Dejar de contar

## Plan: finishing a collection

plan-unmarked =
    { $count ->
        [one] { $count } carta sin marcar.
       *[other] { $count } cartas sin marcar.
    }
plan-unmarked-why = Packseer no sabe si las tienes, así que puede que el plan compre algunas que ya tengas.
plan-mark-cards = Marcar mis cartas
plan-to-go =
    { $count ->
        [one] Falta { $count } carta
       *[other] Faltan { $count } cartas
    }
plan-to-go-at-most =
    { $count ->
        [one] Falta { $count } carta como mucho
       *[other] Faltan hasta { $count } cartas
    }
plan-estimate =
    { $count ->
        [0] Estimación de todo lo que queda
        [one] Estimación de todo lo que queda, con { $count } copia sobrante para intercambios
       *[other] Estimación de todo lo que queda, con { $count } copias sobrantes para intercambios
    }
plan-estimate-packs = Sobres
plan-estimate-points = Puntos
plan-estimate-days = Días
plan-estimate-with = Con Packseer
plan-estimate-without = Sin Packseer
plan-estimate-shop-only = Estos días son solo los de la tienda. Los intercambios están más abajo.
plan-estimate-short = Es probable que tus { $points } puntos se acaben antes del final.
plan-what-is-missing = Lo que falta
plan-left-out =
    { $count ->
        [one] Queda fuera { $count } carta de boosters que no están a la venta.
       *[other] Quedan fuera { $count } cartas de boosters que no están a la venta.
    }

## Plan: the two ways to buy a long list

way-choice = Cómo comprar
way-kind =
    { $kind ->
        [exchanges] Menos compras
       *[points] Mínimo de puntos
    }
way-exchanges =
    { $count ->
        [one] { $count } compra
       *[other] { $count } compras
    }
way-hint = Una compra son varios sobres de una misma caja, pagados de una vez.
way-single = Tu juego abrió los sobres de una compra en otro orden, así que ahora cada paso es un solo sobre.
way-try-again = Volver a agrupar sobres

## Plan: the trades with duelists that finish a collection

plan-trades = Intercambios pendientes
plan-trades-size =
    { $count ->
        [one] { $count } intercambio
       *[other] { $count } intercambios
    }, en { $duels ->
        [one] { $duels } duelo, más o menos
       *[other] unos { $duels } duelos
    }.
plan-trades-spares = Comprar las copias sobrantes necesarias
plan-trades-checklist = La lista
plan-trades-averages = Son promedios, desde un primer encuentro con { $link } y con un duelo al día contra cada Duelista. Acepta cuando te ofrezcan registrarse.
plan-trades-level = nivel { $level }
plan-trades-duelists = Duelistas con quienes intercambiar
plan-trades-duels =
    { $count ->
        [one] aprox. { $count } duelo
       *[other] unos { $count } duelos
    }
plan-trades-befriend =
    { $count ->
        [one] Con el primero te ganas su amistad.
       *[other] Con los { $count } primeros te ganas su amistad.
    }
plan-trades-any-time = Este intercambio puede llegar en cualquier momento de la historia.
plan-trades-where = Tras el jefe final, busca en la ciudad { $city }, { duelist-time } ({ $text }).
plan-trades-ready = Listo
plan-trades-give = Entrega { $card }
plan-trades-hold = Ten una copia sobrante de { $card }
plan-trades-got = La tengo
plan-trades-got-card = La tengo: { $card }
plan-trades-avoid = No tengas copias sobrantes de { $any_of }. Una copia que está en un Deck no es sobrante.

## Plan: sharing

plan-share = Copiar o compartir
plan-share-text = Como texto
plan-share-link = Como enlace
plan-share-pack =
    { $slot ->
        [0] { $number }. { $booster }, cualquier sobre { rarity-masculine }
       *[other] { $number }. { $booster }, casilla { $slot }
    }
plan-share-line = { plan-share-pack }: { $cards }
plan-share-start =
    { $kind ->
        [first] Para una primera visita con la semilla { NUMBER($seed, useGrouping: 0) }.
       *[later] Para una visita posterior con la semilla { NUMBER($seed, useGrouping: 0) }.
    }
plan-shared-title = Plan compartido
plan-shared = Plan compartido
plan-shared-heading = Sobres que comprar
plan-shared-packs = Sobres
plan-shared-one-visit = Solo vale para la visita para la que se hizo.
plan-shared-caveat = Con otra colección, la garantía puede cambiar las cartas. Aquí no se anota nada.
plan-to-timer = Enviar al Temporizador

## Plan: windows

window-title = En un solo sobre
window-form = Búsqueda
window-origin = Cómo
window-origin-kind =
    { $kind ->
        [save] Reiniciar sin guardar
        [running] Dejar la DS encendida
        [tomorrow] Primera visita de mañana
       *[now] Guardar y reiniciar
    }
window-origin-missed = Tu último intento falló, así que no guardes.
window-wait = Esperar hasta
window-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
window-minutes-all = { $minutes } min (todos los frames)
window-searching = Buscando frames…
window-search-again = Buscar otra vez
window-pick = Elige una carta para ver cuándo saldría en el primer sobre.
window-none = No hay ventana.
window-none-why = Puede que el sobre que trae la carta esté vendido, o su booster bloqueado. Prueba otro día o con una espera más larga.
window-boxes-unknown = No se conocen las cajas de hoy.
window-boxes-unknown-why = Estas probabilidades solo valen si das con el tipo de sobre correcto. En una primera visita no hace falta esa suerte.
window-guarantee = { guarantee } Si le toca actuar, las ventanas son otras.
window-offer = { $chance } de acierto, { $text } de espera
window-pack =
    { $slot ->
        [0] { $booster }, cualquier sobre { rarity-masculine }
       *[other] { $booster }, casilla{ "\u00A0" }{ $slot }
    }
window-frames =
    { $count ->
        [one] { $count } frame desde el { $frame }
       *[other] { $count } frames desde el { $frame }
    }
window-spread = Las probabilidades suponen un temporizador calibrado y desvíos de unos { $count } frames.
window-hidden-guarantee = Una garantía que Packseer desconozca las cambiaría.
window-later-visit = Una visita posterior tiene ventanas más amplias: compra un sobre, anótalo y guarda.

## Plan: routes

route-title = Rutas
route-from = Desde el frame
route-to = Hasta el frame
route-pick = Elige algunas cartas para buscar el frame en que salen más baratas.
route-guarantee = { guarantee } Si le toca actuar, las rutas cambian.
route-none = No hay ruta.
route-not-found = No se ha encontrado ninguna ruta.
route-not-found-why = Aun así, puede que exista. Prueba con menos cartas o menos frames.
route-proved = Óptima
route-proved-why = Ningún frame de este intervalo sale más barato.
route-unproved = Mejor hallada
route-unproved-why = Puede que exista una ruta más barata.
route-visit =
    { $kind ->
        [first] Son para una primera visita.
       *[later] Son para una visita posterior.
    }
route-frame = Frame { $frame } ({ $text })
route-size =
    { $count ->
        [one] { $count } sobre, { $points } puntos
       *[other] { $count } sobres, { $points } puntos
    }
route-heading = { route-frame }: { route-size }
route-unsure = No es seguro
route-went-up = Me acerqué en este frame

## Plan: the names of actions, for Undo and Redo

action-plan-goal = elegir «{ goal-kind }»
action-plan-scope = el cambio en lo que coleccionas
action-plan-another = buscar otra carta
action-plan-way = elegir «{ way-kind }»
action-plan-exchanges = volver a agrupar sobres
action-plan-on-sale = el cambio en los boosters a la venta
action-plan-not-on-sale = marcar que { $booster } no está a la venta
action-plan-points = el cambio en tus puntos
action-plan-no-points = dejar de contar tus puntos
action-plan-spares = el cambio en las copias sobrantes
action-plan-trade = el intercambio por { $card }
action-plan-pack = ese sobre
action-plan-frame = acercarse en el frame { $frame }
action-plan-more = una copia más de { $card }
action-plan-fewer = una copia menos de { $card }

## Decks: the tab

deck-title = Decks
deck-which = ¿Qué Deck quieres?
deck-which-why = Packseer planea los sobres más baratos para un Deck entero.
deck-new = Nuevo Deck
deck-import = Importar
deck-in-plan = En el plan
deck-ready = Decks ya hechos
deck-ready-boosters = De los { $count } primeros boosters.
deck-opinion = Estos Decks son una opinión. Los ha escrito un modelo de lenguaje y no se han probado en el juego.
deck-numbered = Deck { $number }
deck-imported = Deck importado

## Decks: one deck

deck-counting = Contando tus cartas…
deck-standing = Cómo va el Deck
deck-empty = Aún no tiene cartas
deck-owned = Tienes { $owned } de { $copies }
deck-tally = { $owned } de { $copies }
deck-meter = Cartas del Deck Principal que tienes
deck-cost =
    Faltan unos { $points } Puntos KC: { $count ->
        [one] { $count } sobre
       *[other] { $count } sobres
    } en { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
deck-cost-unmarked = Será menos si tienes cartas que están sin marcar.
deck-not-counted = Eso no incluye:
deck-still-missing = Aún faltan:
deck-apart =
    { $kind ->
        [not-on-sale] { $count } aún no a la venta
        [trade] { $count } por intercambio
       *[not-in-game] { $count } fuera de este juego
    }
deck-problems =
    { $count ->
        [one] Puede que el juego lo rechace: { $count } motivo
       *[other] Puede que el juego lo rechace: { $count } motivos
    }
deck-limits = Los límites son los del cartucho europeo. Nunca impiden un plan.
deck-open-plan = Abrir el plan
deck-build = Construir este Deck
deck-stop-building = Dejar de construir
deck-part =
    { $kind ->
        [fusion] Deck de Fusión
        [side] Side Deck
       *[main] Deck Principal
    }
deck-side-left-out = El plan no incluye el Side Deck.
missing-count =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
deck-line-missing = { missing-count }
deck-line-unmarked = { $count } sin marcar
deck-line-not-in-game = No está en este juego
deck-limit =
    { $count ->
        [0] Prohibida
        [1] Solo una copia
       *[2] Solo dos copias
    }
deck-limit-unknown = Restringida
deck-add-to = Dónde añadirla
deck-added =
    { $kind ->
        [fusion] Se ha añadido { $card } al Deck de Fusión.
        [side] Se ha añadido { $card } al Side Deck.
       *[main] Se ha añadido { $card } al Deck Principal.
    }
deck-replace = Sustituir { $name }
deck-rename = Renombrar
deck-name = Nombre
deck-name-needed = Ponle un nombre.
deck-delete = Borrar este Deck
deck-deleted = Se ha borrado «{ $name }». Con «{ undo }» lo recuperas.

## Decks: importing and sharing

deck-import-title = Importar un Deck
deck-paste = Pega un Deck
deck-paste-hint = Una lista de nombres, un enlace ydke:// o un código de Omega. Verás el Deck antes de que se añada.
deck-file-hint = El archivo también puede ser un Deck .ydk o un CSV.
deck-reading = Leyendo…
deck-unread =
    { $count ->
        [one] { $count } línea sin ninguna carta de este juego
       *[other] { $count } líneas sin ninguna carta de este juego
    }
deck-lines-to-check = Líneas que revisar
deck-take = Añadir a mis Decks
deck-shared = Deck compartido
deck-share = Compartir o exportar
deck-share-as = Formato
deck-share-link = Enlace
deck-share-text = Texto
deck-share-left-out = Quedan fuera por no tener contraseña:
deck-share-file = Guardar el archivo

## Decks: the names of actions, for Undo and Redo

action-deck-add = añadir «{ $first }»
action-deck-delete = borrar «{ $first }»
action-deck-build = construir «{ $first }»
action-deck-stop = dejar de construir «{ $first }»
action-deck-card = añadir { $card }
action-deck-rename = el nuevo nombre del Deck

## The Cards tab

cards-title = Cartas
cards-counting = Contando tus cartas…
cards-progress = Progreso
cards-share = { $count } de { $total }
cards-share-owned = Tienes { $count } de { $total }
cards-count-missing = { missing-count }
cards-count-unmarked = { $count } sin marcar
cards-meter = Cartas que tienes
cards-meter-of = { $name }, cartas que tienes
cards-boosters = Boosters
cards-mark-rares = Marcar tus raras
cards-mark-rares-note = Lo más rápido: solo las raras cambian una predicción.
cards-mark-every = Marcar todas las cartas
cards-mark-every-note = Para llevar la cuenta de toda la colección.
cards-import-note = Desde una lista, un CSV u otra herramienta.
cards-import-tool-note = Una lista pegada, un CSV o lo que exporte otra herramienta.
cards-new-save-note = Marca que te faltan las demás. Las cartas que anotaste o marcaste no cambian.
cards-export = Exportar como CSV
cards-wanted = Cartas deseadas
cards-copies-wanted = Quieres { $count }
cards-none-wanted = Ponle la estrella a una carta y la pestaña { tab-plan } buscará la forma más barata de conseguirla.
cards-plan = Planear
cards-import-deck = Importar un Deck
cards-want = Quiero { $card }
cards-owned-copies =
    { $kind ->
        [exact] Tienes ×{ $count }
       *[least] Tienes ×{ $count }+
    }

## Cards: those that the very next pack holds

cards-near = A solo un sobre
cards-near-unknown = Anota un sobre en la Tienda para ver cuáles de las cartas que te faltan vienen ahora.
cards-near-none = Ninguno de los próximos sobres trae una carta que te falte.
cards-near-in =
    { $kind ->
        [sure] En el próximo sobre { rarity-masculine } de { $booster }.
       *[probably] Probablemente en el próximo sobre { rarity-masculine } de { $booster }.
    }
cards-near-in-any =
    { $kind ->
        [sure] En el próximo sobre de { $booster }, sea cual sea.
       *[probably] Probablemente en el próximo sobre de { $booster }, sea cual sea.
    }
cards-may-own = Puede que la tengas.
cards-go-to = Ir a { $booster }
cards-show-fewer = Ver menos
cards-show-all = Ver las { $count }

## Cards: marking a booster's cards

cards-of-rarity = { rarity-plural }
cards-in-no-booster = en ningún booster
cards-show-commons = Ver también las comunes
cards-show-rares = Ver solo las raras
cards-hide-owned = Ocultar las que tengo
cards-first-tap = Qué significa el primer toque en una interrogación
cards-tap-missing = Toco las que faltan
cards-tap-owned = Toco las que tengo
cards-have = Tengo { $card }
cards-all-owned = Las tienes todas.
cards-mark-all =
    { $kind ->
        [owned] Tengo las { $count }
       *[missing] Me faltan las { $count }
    }
cards-mark-rest =
    { $kind ->
        [owned] Tengo el resto
       *[missing] Me falta el resto
    }
cards-next-booster = Siguiente booster
cards-done = Hecho
cards-guarantee = La garantía
cards-guarantee-note = No toques esto salvo que te acuerdes.
cards-repeats = Cartas { rarity-plural } repetidas desde la última nueva
cards-repeats-count =
    { $kind ->
        [none] Ninguna
        [one] Una
        [two] Dos o más: garantía activa
        [under-two] Ninguna o una
        [some] Al menos una
        [not-one] Ninguna, o dos o más
       *[unknown] No lo sé
    }

## Cards: the search

cards-find = Buscar una carta
cards-find-how = Buscar por nombre o texto
cards-show = Mostrar
cards-show-which =
    { $kind ->
        [missing] Faltan
        [owned] Las tienes
       *[all] Todas
    }
cards-filter = Filtrar y ordenar
cards-filter-set = Filtrar y ordenar ({ $count } en uso)
cards-any = Cualquiera
cards-sort = Ordenar por
cards-sort-name = Nombre
cards-sort-booster = Booster
cards-rarity = Rareza
cards-rarity-trade = solo por intercambio
cards-sale = En la tienda
cards-on-sale = A la venta
cards-off-sale = No a la venta
cards-limit = En un Deck
cards-allowed = Permitida
cards-limited = Limitada
cards-forbidden = Prohibida
cards-colour = Color
cards-any-monster = Cualquier monstruo
cards-type = Tipo
cards-lowest-level = Nivel mínimo
cards-highest-level = Nivel máximo
cards-lowest-attack = Ataque mínimo
cards-lowest-defence = Defensa mínima
cards-no-facts = No hay datos de estas cartas, así que no se puede buscar por tipo, nivel ni texto.
cards-no-match = Ninguna carta coincide
cards-older-name = Puede que el cartucho use un nombre antiguo de esta carta. Borra la búsqueda, abre «{ cards-filter }» y elige el color de la carta.
cards-clear = Borrar
cards-show-more = Ver más
cards-figures = Nivel { $level }, { $first } / { $second }

## What is printed on a card

cards-level = Nivel
cards-attack = Ataque
cards-defence = Defensa
cards-attribute = Atributo
cards-attribute-name =
    { $kind ->
        [DARK] OSCURIDAD
        [DIVINE] DIVINIDAD
        [EARTH] TIERRA
        [FIRE] FUEGO
        [LIGHT] LUZ
        [WATER] AGUA
        [WIND] VIENTO
       *[other] { $kind }
    }
cards-type-name =
    { $kind ->
        [Aqua] Aqua
        [Beast] Bestia
        [Beast-Warrior] Guerrero-Bestia
        [Dinosaur] Dinosaurio
        [Divine-Beast] Bestia Divina
        [Dragon] Dragón
        [Fairy] Hada
        [Fiend] Demonio
        [Fish] Pez
        [Insect] Insecto
        [Machine] Máquina
        [Plant] Planta
        [Pyro] Piro
        [Reptile] Reptil
        [Rock] Roca
        [Sea-Serpent] Serpiente Marina
        [Spellcaster] Lanzador de Conjuros
        [Thunder] Trueno
        [Warrior] Guerrero
        [Winged-Beast] Bestia Alada
        [Zombie] Zombi
        [Continuous] Continua
        [Counter] Contraefecto
        [Equip] Equipo
        [Field] Campo
        [Normal] Normal
        [Quick-Play] Juego Rápido
        [Ritual] Ritual
       *[other] { $kind }
    }
cards-monster-trait =
    { $kind ->
        [Effect] Efecto
        [Flip] Volteo
        [Fusion] Fusión
        [Normal] Normal
        [Ritual] Ritual
        [Spirit] Spirit
        [Toon] Toon
        [Union] Unión
       *[other] { $kind }
    }
cards-spell-or-trap =
    { $kind ->
        [Continuous-Spell] Mágica Continua
        [Equip-Spell] Mágica de Equipo
        [Field-Spell] Mágica de Campo
        [Normal-Spell] Mágica Normal
        [Quick-Play-Spell] Mágica de Juego Rápido
        [Ritual-Spell] Mágica de Ritual
        [Continuous-Trap] Trampa Continua
        [Counter-Trap] Trampa de Contraefecto
        [Normal-Trap] Trampa Normal
       *[other] { $kind }
    }

## A card's sheet

sheet-not-loaded = No se ha podido cargar esta carta. Conéctate a internet y recarga la página.
sheet-colour = carta { colour-feminine }
sheet-also-called = También se llama { $any_of }.
sheet-password = Contraseña: { $text }.
sheet-todays-wording = Este es el texto actual, y puede que el del cartucho sea distinto.
sheet-invented = Las cartas de la tienda de práctica son inventadas, así que no tienen tipo ni texto.
sheet-tables-own = Esta carta es propia de tu tabla de sobres, así que no se conocen su tipo ni su texto.
sheet-no-facts = Esta copia de Packseer se creó sin los datos de las cartas, así que no tiene tipos, textos ni traducciones.
sheet-limit = En un Deck: { $text }
sheet-you-have =
    { $kind ->
        [exact] Tienes { $count }
       *[least] Tienes al menos { $count }
    }
sheet-want = La quiero
sheet-source = De dónde sale
sheet-no-booster = No sale en ningún booster.
sheet-from-booster =
    { $rarity ->
        [UR] Una { rarity } de { $booster }.
       *[other] Una carta { rarity } de { $booster }.
    }
sheet-on-sale = A la venta
sheet-not-on-sale = Aún no a la venta
sheet-trunk = En tu baúl
sheet-copies = Copias
sheet-or-more = O más

## Importing a list of cards

import-collection = Importar colección
import-deck-list = Importar lista de Deck
import-paste = Pega una lista, con una carta por línea
import-paste-hint = Los nombres pueden estar en cualquier idioma del juego. Verás lo que se ha reconocido antes de que cambie nada.
import-example-first = 3x Nombre de la carta
import-example-second = Otra carta
import-preview = Vista previa
import-choose-file = Elegir archivo
import-formats = El archivo puede ser una lista, un CSV, un Deck .ydk o una exportación de YGOPRODeck o TCGplayer.
import-reading = Leyendo…
import-wrong-page =
    { $kind ->
        [backup] Ese archivo es una copia de seguridad, así que se abre aquí.
        [table] Ese archivo es una tabla de sobres, así que se abre aquí.
       *[cards] Ese archivo es una lista de cartas, así que se abre aquí.
    }
import-before = Antes de importar
import-into = Importar a
import-into-collection = Colección
import-not-own-save = Esta no es tu propia partida. Lo importado no se guardará y desaparecerá cuando salgas.
import-understood =
    { $count ->
        [one] { $count } carta reconocida
       *[other] { $count } cartas reconocidas
    }, { $copies ->
        [one] { $copies } copia
       *[other] { $copies } copias
    } en total.
import-unmarks =
    { $count ->
        [one] { $count } carta volverá a quedar sin marcar.
       *[other] { $count } cartas volverán a quedar sin marcar.
    }
import-changes =
    { $count ->
        [one] Cambia la cantidad de { $count } carta que tienes.
       *[other] Cambia la cantidad de { $count } cartas que tienes.
    }
import-whole =
    { $count ->
        [0] Esto es todo lo que tengo: marcar que me faltan todas las demás
        [one] Esto es todo lo que tengo: marcar que me faltan todas las demás, incluida { $count } carta que ahora consta como mía
       *[other] Esto es todo lo que tengo: marcar que me faltan todas las demás, incluidas { $count } cartas que ahora constan como mías
    }
import-apply =
    { $count ->
        [one] Importar { $count } carta
       *[other] Importar { $count } cartas
    }
import-done =
    { $count ->
        [one] { $count } carta importada. Puedes deshacerlo.
       *[other] { $count } cartas importadas. Puedes deshacerlo.
    }
import-tried =
    { $count ->
        [one] Probando { $count } carta, solo aquí. No se guarda nada.
       *[other] Probando { $count } cartas, solo aquí. No se guarda nada.
    }
import-not-in-game = No están en este juego:
import-all-owned = Tienes todas las cartas que se han reconocido.
import-want =
    { $count ->
        [one] Añadir { $count } deseada
       *[other] Añadir { $count } deseadas
    }
import-want-and-plan =
    { $count ->
        [one] Añadir { $count } deseada y planear
       *[other] Añadir { $count } deseadas y planear
    }
import-wanted =
    { $count ->
        [one] { $count } carta añadida a las deseadas. Puedes deshacerlo.
       *[other] { $count } cartas añadidas a las deseadas. Puedes deshacerlo.
    }
import-wanted-here =
    { $count ->
        [one] { $count } carta añadida a las deseadas, solo aquí. No se guarda nada.
       *[other] { $count } cartas añadidas a las deseadas, solo aquí. No se guarda nada.
    }
import-missing = Lo que falta
import-needs =
    { $kind ->
        [exact] Necesitas { $copies }, tienes { $count }
        [least] Necesitas { $copies }, tienes al menos { $count }
       *[unknown] Necesitas { $copies }, puede que la tengas
    }
import-plan-limit = Un plan admite { $count } cada vez
import-unread =
    { $count ->
        [one] { $count } línea no se ha reconocido y queda fuera
       *[other] { $count } líneas no se han reconocido y quedan fuera
    }
import-line = Línea { line }:
import-more-lines =
    { $count ->
        [one] …y { $count } línea más.
       *[other] …y { $count } líneas más.
    }

## Before anything is deleted

loss-delete = Borrar
loss-delete-for-good = Borrar para siempre
loss-undoable = Durante un tiempo podrás recuperarlo con «{ undo }».
loss-final-later = Después será definitivo.
loss-final = Esto es definitivo.
loss-no-undo = No se puede deshacer.
loss-backup = Exportar antes una copia de seguridad

## Duelists

duelist-title = Duelistas
duelist-loading = Desplegando el mapa…
duelist-credit = Son probabilidades, nunca una predicción. Las reglas las dedujo GenericMadScientist, con LancetJades, a partir del cartucho europeo. Nada de esto se ha comprobado en un cartucho.
duelist-find = Buscar Duelista o carta
duelist-absent = Ahora no están en el mapa (spoilers)
duelist-see-everyone = Ver a todos
duelist-cities =
    { $count ->
        [one] Ciudad { $all_of }.
       *[other] Ciudades { $all_of }.
    }
duelist-trades-cards = Intercambia { $cards }
duelist-missing = { missing-count }
duelist-no-friend = { $name } nunca hace amistad ni intercambia.

## Duelists: where and when

duelist-where = Dónde y cuándo
duelist-time =
    { $time ->
        [0] nada más aparecer el sol naciente
        [1] poco después de aparecer el sol naciente
        [2] un buen rato después de aparecer el sol naciente
        [3] mucho después de aparecer el sol naciente
        [4] nada más aparecer el sol
        [5] poco después de aparecer el sol
        [6] un buen rato después de aparecer el sol
        [7] mucho después de aparecer el sol
        [8] nada más aparecer el sol poniente
        [9] poco después de aparecer el sol poniente
        [10] un buen rato después de aparecer el sol poniente
        [11] mucho después de aparecer el sol poniente
        [12] nada más aparecer la luna
        [13] poco después de aparecer la luna
        [14] un buen rato después de aparecer la luna
       *[15] mucho después de aparecer la luna
    }
duelist-best-chance = Mejor ocasión { story-when }: ciudad { $city }, { duelist-time } en la barra de tiempo ({ $text }).
duelist-never-on-map = { $name } no está en el mapa { story-when } ni en ningún otro momento.
duelist-not-on-map =
    { $count ->
        [one] { $name } no está en el mapa { story-when }, solo en la etapa { $list }.
       *[other] { $name } no está en el mapa { story-when }, solo en las etapas { $list }.
    }
duelist-city = Ciudad { $city }
duelist-chart = Ciudad { $city }: probabilidad en %
duelist-bar = { duelist-time }: { $text }
duelist-bar-range = { duelist-time }: { $text }, entre { $first } y { $second }
duelist-chart-range = La probabilidad cambia dentro de esta etapa. Cada barra es la media, y su línea, el intervalo.
duelist-shadow = Un juego de las sombras en la ciudad { $any_of } puede ser contra { $name }.
duelist-shadow-from = Como pronto, { duelist-time }.
duelist-shadow-until = Como tarde, { duelist-time }.
duelist-shadow-unknown = No se sabe cuándo ocurre.

## Duelists: friendship

duelist-friendship = Amistad
duelist-level = Tu nivel
duelist-paces = Cuánto se tarda, más o menos, desde el primer encuentro. Los duelos perdidos también cuentan.
duelist-pace = Duelos al día
duelist-friendly = Alta
duelist-best = Máxima
duelist-never = Nunca
duelist-duels =
    { $count ->
        [one] { $count } duelo
       *[other] { $count } duelos
    }
duelist-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
duelist-alone =
    { $days ->
        [one] Puedes pasar { $days } día sin ver a { $name }, o { $count } si ya se ha registrado.
       *[other] Puedes pasar { $days } días sin ver a { $name }, o { $count } si ya se ha registrado.
    }
duelist-alone-after = Después, la amistad baja y se pierde el registro.
duelist-faces = La amistad alta y la máxima son las dos mejores de las cinco caras.
duelist-registers =
    { $kind ->
        [best] Con amistad alta, un Duelista ofrece registrarse tras el { $chance } de los duelos; con la máxima, siempre.
       *[friendly] Con amistad alta, un Duelista ofrece registrarse tras el { $chance } de los duelos.
    }
duelist-neglect = Aceptar cualquier intercambio sube la amistad a su tope. Rechazar un duelo o un intercambio cuenta como descuidarla un poco.

## Duelists: the player's cartridge, and their point in the story

story-when =
    { $kind ->
        [start] al principio de la historia
        [end] tras el jefe final
       *[stage] en la etapa { $stage } de la historia
    }
story-map = El mapa { story-when }
story-cartridge-note =
    { $kind ->
        [pal] Cartucho europeo. Toca para cambiar.
       *[ntsc] Cartucho de EE. UU. Toca para cambiar.
    }
story-title = Tu juego
story-cartridge = Cartucho
story-region =
    { $kind ->
        [pal] Europeo
       *[ntsc] EE. UU.
    }
story-point = Punto de la historia
story-point-hint = El juego no lo muestra. Solo aparecen las etapas que encajan con los Duelistas que has visto.
story-stage =
    { $kind ->
        [start] El principio
        [end] Tras el jefe final
       *[stage] Etapa { $stage }
    }
story-find = Deducirlo según a quién has visto (spoilers)
story-ask-seen = ¿A quién has visto en el mapa últimamente?
story-seen-note = Se descarta a quien no pueda estar a la vez que tu última elección.
story-clear = Borrar
story-done = Hecho

## Trades

trade-title = Intercambios
trade-how = Con amistad alta y tras registrarse, { $name } puede ofrecerte un intercambio después de un duelo, por una carta que no esté en ninguno de tus Decks.
trade-recipe = Hasta que tengas la receta de su Deck, la mitad de las veces te ofrecerá esa receta en su lugar.
trade-fixed = Intercambio fijo, tras el jefe final
trade-random = Intercambios al azar, con su probabilidad
trade-offers = Ofrece
trade-asks = Pide
trade-own = Tienes { $count }
trade-god = { $name } solo ofrece un dios mientras lo tiene.
trade-unmarked = Una carta lleva la etiqueta «{ missing }» cuando Packseer sabe que no la tienes. Tócala para indicarlo o { $link }.
trade-unmarked-link = anota tu colección
trade-chance =
    { $kind ->
        [best] Tras cada duelo: { $first } (amistad alta) o { $second } (máxima).
       *[friendly] Tras cada duelo: { $first } (amistad alta).
    }
trade-tip =
    { $kind ->
        [best] Consejo: no tener copias sobrantes de { $any_of } duplica la probabilidad. Con una, es solo del { $first } (amistad alta) o del { $second } (máxima).
       *[friendly] Consejo: no tener copias sobrantes de { $any_of } duplica la probabilidad. Con una, es solo del { $first } (amistad alta).
    }
trade-not-spare = Una copia que está en un Deck no es sobrante.
trade-plan =
    { $count ->
        [0] Plan para { $card }
        [1] Plan para una copia sobrante de { $card }
       *[other] Plan para otra copia de { $card }
    }
trade-loading = Preguntando a los Duelistas…
trade-ask-region = Esta carta no se puede conseguir en un cartucho de EE. UU. ¿Cuál es el tuyo?
trade-from-owned = Con lo que ya tienes:
trade-swap = Dale { $card } a { $name } a cambio de { $other_card }.
trade-swap-loses = Pierdes la carta que entregas.
trade-prize =
    { $kind ->
        [Expert-Cup] Un premio de la Copa de Expertos.
       *[Beginners-Cup] Un premio de la Copa de Principiantes.
    }
trade-with =
    { $kind ->
        [fixed] Intercambio con { $name }, que pide { $any_of }
       *[random] Intercambio al azar con { $name }, que pide { $any_of }
    }
trade-beat-boss = Vence al jefe final. Este intercambio no se ofrece antes.
trade-befriend = Gánate la amistad de { $name } y acepta cuando ofrezca registrarse.
trade-effort =
    { $duels ->
        [one] más o menos { $duels } duelo
       *[other] unos { $duels } duelos
    } en { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
trade-until-friendly = Desde un primer encuentro con nivel { $level }, la amistad alta requiere { trade-effort }.
trade-until-best = La máxima requiere { trade-effort }.
trade-bring = Lleva una copia sobrante de { $any_of } (que no esté en ningún Deck).

## What Undo takes back on the Cards tab and among the duelists

action-mark-card =
    { $kind ->
        [owned] marcar que tienes { $card }
       *[missing] marcar que te falta { $card }
    }
action-mark-owned =
    { $count ->
        [one] marcar que tienes { $count } carta
       *[other] marcar que tienes { $count } cartas
    }
action-mark-missing =
    { $count ->
        [one] marcar que te falta { $count } carta
       *[other] marcar que te faltan { $count } cartas
    }
action-card-count = la cantidad de { $card }
action-repeats = la cuenta de repetidas
action-import-cards = la importación
action-plan-spare = planear una copia sobrante de { $card }
action-player-level = el cambio de nivel
action-cartridge = el cambio de cartucho
action-story-stage = el cambio de etapa
action-duelist-seen = marcar que has visto a { $name }
action-duelist-unseen = marcar que no has visto a { $name }
action-clear-seen = borrar a quién has visto

## The Timer

timer-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
timer-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
timer-title = Temporizador
timer-reading = Leyendo el sobre…
timer-step-start =
    { $kind ->
        [running] Toca «{ timer-start }» cuando quieras.
       *[shop] Toca «{ timer-start }» a la vez que enciendes la DS.
    }
timer-step-go = Acércate al mostrador con el último pitido.
timer-step-go-in = Acércate al mostrador con el último pitido, dentro de unos { $text }.
timer-step-go-after = Acércate al mostrador con el último pitido, a los { NUMBER($seconds, minimumFractionDigits: 3) } s.
timer-target = Objetivo
timer-target-value =
    { $what ->
       *[frame] Frame objetivo
    }
timer-target-fixed = Otro frame no dará esta carta.
timer-window = Ventana (frames)
timer-from = Contar desde
timer-from-power = El encendido
timer-from-visit = Una visita anterior
timer-find-window = Buscar ventana para una carta
timer-next-run = Próximo intento
timer-start = Iniciar
timer-visit-too-old = Hace demasiado de esa visita para contar desde ella. Marca una nueva.
timer-buy-any = Luego compra cualquier sobre.
timer-buy =
    { $slot ->
        [0] Luego compra un sobre de { $booster }.
       *[other] Luego compra la casilla { $slot } de { $booster }.
    }
timer-saved-now = Acabo de guardar
timer-ask-save = ¿Guardar antes o volver atrás?
timer-take-back =
    { $count ->
        [0] Anular el día { $day }
        [one] Anular { $count } sobre
       *[other] Anular { $count } sobres
    }
timer-ask-save-why =
    { $count ->
        [0] Al encender, el juego vuelve a la última partida guardada, que no incluye el día { $day }.
        [one] Al encender, el juego vuelve a la última partida guardada, que no incluye tu último sobre.
       *[other] Al encender, el juego vuelve a la última partida guardada, que no incluye tus { $count } últimos sobres.
    }
timer-another-window = Buscar otra ventana
timer-sold = Ese sobre ya no está.
timer-sold-why = Hoy la casilla { $slot } de { $booster } está vendida.
timer-other-card = Esta ventana no dará esa carta.
timer-other-card-why = Con las cartas que tienes, el sobre trae otra.
timer-other-visit =
    { $kind ->
        [first] Esta ventana es para una primera visita.
       *[later] Esta ventana es para una visita posterior.
    }
timer-other-visit-how =
    { $kind ->
        [first] Primero duerme en el juego, guarda y empieza un nuevo día en la pestaña { tab-shop }.
       *[later] Primero compra un sobre y guarda.
    }
timer-guarantee = { guarantee } Si le toca actuar, puede que esta ventana dé otra carta.
timer-mark-how = Si no reinicias, el temporizador cuenta desde una visita reciente cuyo momento conoce. Toca esto justo al acercarte al mostrador, anota un sobre y vuelve aquí. Deja la DS encendida y abierta.
timer-mark = Me acerco ahora

## The Timer: during a run

timer-dial = Acércate al mostrador con el último pitido
timer-run = Intento
timer-ended = Este intento terminó el { DATETIME($when, dateStyle: "medium", timeStyle: "short") }.
timer-pretend-press = Pulsar A en la DS simulada
timer-use-entered = Usar lo que he anotado
timer-enter-pack = Anotar el sobre
timer-discard = Descartar el intento
timer-stop = Parar
timer-now = ¡Ya!
timer-distrust = Este intento no es fiable.
timer-doubt =
    { $kind ->
        [hidden] La página se ocultó durante el intento.
        [slept] El dispositivo entró en reposo o cambió de hora durante el intento.
        [left] Recargaste la página o saliste de ella durante el intento.
       *[other] { $kind }
    }
timer-not-counted-why = No contará para tu calibración.
timer-silent = Este navegador no reproduce sonido. Guíate por las luces.
timer-may-lock = La pantalla puede bloquearse, y eso estropearía el intento. Tócala de vez en cuando o desactiva el bloqueo automático.

## The Timer: after a run

timer-no-frame = Ese sobre no encaja con ningún frame.
timer-no-frame-how = Arréglalo en la Tienda y vuelve aquí.
timer-unknown = Aún no se sabe el frame.
timer-unknown-how = Anota un sobre en la Tienda y vuelve aquí.
timer-won = Ya tienes { $card }: guarda la partida.
timer-verdict =
    { $kind ->
        [won] La carta es tuya: guarda la partida.
        [hit] Has acertado en la ventana.
        [other-card] La carta no ha salido. No guardes.
       *[missed] Has fallado. No guardes.
    }
timer-last = Último intento
timer-on-target = En el blanco
timer-late =
    { $count ->
        [one] { $count } frame de retraso
       *[other] { $count } frames de retraso
    }
timer-early =
    { $count ->
        [one] { $count } frame de adelanto
       *[other] { $count } frames de adelanto
    }
timer-miss-said = { $first }.
timer-timing-right = Has acertado el momento, pero este sobre traía otra carta.
timer-run-not-counted = El intento no era fiable, así que no cuenta.
timer-set-aside-why = Eso se aleja mucho de lo normal en ti, así que la calibración no cambia salvo que el próximo intento lo confirme.
timer-recalibrated = El temporizador se ha recalibrado.
timer-restart = Reiniciar sin guardar
timer-restart-note =
    { $count ->
        [one] Eso anula { $count } sobre.
       *[other] Eso anula { $count } sobres.
    }
timer-saved-anyway = Aun así he guardado
timer-plan = Planear desde esta visita
timer-hit-example = Un número entero, como 1004.
timer-not-a-hit =
    { $what ->
       *[frame] Eso no es un frame. { timer-hit-example }
    }
timer-objection = ¿Es correcto?
timer-unchanged = La calibración no ha cambiado.
timer-objection-no = No, déjalo
timer-objection-yes = Sí, me salió ese
timer-you-hit =
    { $what ->
       *[frame] Te ha salido el frame { $number }.
    }
timer-calibrated = Calibrado para el próximo intento.
timer-hit-field =
    { $what ->
       *[frame] Frame obtenido
    }
timer-calibrate = Calibrar
timer-type-hit = Escribir el frame obtenido
timer-attempts = Intentos
timer-no-attempts = Aún no hay ninguno. Cuenta con fallar el primero: sirve para calibrar el temporizador.
timer-calibration = Calibración: { $text } ms. Dos de cada tres veces te desvías unos { $count } frames o menos.
timer-tag-hit = Acierto
timer-tag-other = Otra carta
timer-tag-not-counted = No cuenta
timer-tag-set-aside = Apartado
timer-attempt-hit =
    { $what ->
       *[frame] frame { NUMBER($number, useGrouping: 0) }
    }
timer-forget = Olvidar: { $first }
action-timed-visit = la visita con temporizador
action-calibration = la calibración
action-forget-attempt = olvidar un intento

## More

more-help-note = Cómo funciona y qué hacer cuando falla.
more-duelists = Duelistas
more-duelists-note = Dónde encontrarlos, amistad e intercambios.
more-timer = Temporizador
more-timer-note = Acércate al mostrador en el momento justo.
more-practice = Práctica
more-practice-note = Aprende todo el proceso con una DS simulada.
more-details = Mostrar detalles: semillas, porcentajes, demostraciones y rutas
more-other-games = Otros juegos
more-english-only = Estas herramientas solo están en inglés.
more-sprint = Castle Sprint
more-sprint-note = Equilibra los mazos del juego de mesa.
more-workbench = Taller Pokémon
more-workbench-note = Los generadores aleatorios de los juegos de Pokémon.
more-pokemon-timers = Temporizadores Pokémon
more-pokemon-timers-note = Para las generaciones 3, 4 y 5.
more-device = Este dispositivo
more-profiles-note = Uno por cada partida guardada.
more-backup-note = Todo en un solo archivo.
more-install-note = Tenlo en tu pantalla de inicio, sin conexión.
more-table-note = Para otras regiones y ROM hacks.
more-about-note = Herramienta no oficial, de fans. Créditos y licencias.

## Help

help-title = Ayuda
help-steps = En cuatro pasos
help-step-counter = En el juego, acércate al mostrador de cartas y quédate ahí.
help-step-enter = Compra un sobre cualquiera. En la pestaña { tab-shop }, toca su booster, su casilla y sus cartas en orden.
help-step-read = Packseer te dice qué sobre vale la pena comprar y te muestra todas las cajas.
help-step-follow = Cada vez que compres, indícalo con un toque para que Packseer no pierda el hilo.
help-practice = Para probarlo sin el juego, elige «{ more-practice }» en «{ tab-more }».
help-questions = Preguntas
help-how = ¿Cómo puede un sobre revelar toda la tienda?
help-how-answer = Cuando te acercas al mostrador de cartas, el juego mira cuánto tiempo lleva encendido. Ese único número decide las cajas del día y todos los sobres de la visita, y casi siempre bastan las cartas de un sobre para averiguarlo.
help-trust = Seguro, Probable, Aún no se sabe
help-trust-answer = «Seguro» significa que tus sobres han comprobado la respuesta. «Probable» significa que se basa en pocas cartas o en algo que Packseer no sabe. Toca «{ sure-why }» para ver el motivo y aclararlo.
help-trust-questions = Puedes responder «{ reply-not-known }» a cualquier pregunta. Una casilla con ✓? puede estar ya vendida.
help-several = He comprado varios sobres a la vez
help-several-answer = Toca «{ shop-several }», bajo la caja, y márcalos. Anota el primero, compara los demás con el juego y anótalos con un solo toque. Si alguno no coincide, toca su lápiz.
help-names = No entiendo los nombres
help-names-answer = Elige el idioma de tu cartucho en «{ tab-more }» o guíate por el color de cada carta. Toca un color encima de la lista y marca «solo colores». Bastan unos pocos sobres anotados así, y los nombres se rellenan solos.
help-leaving = Alejarse, guardar, reiniciar, un nuevo día
help-leaving-answer = Toca «{ day-came-back }» o «{ day-new }» en la Tienda. Guardar y reiniciar están en su botón «Día». Alejarte del mostrador cambia las próximas cartas, pero no las cajas, así que con un sobre recuperas el hilo. Volver de una caja a la lista de boosters no cambia nada.
help-leaving-reset = Al reiniciar se anulan los sobres y las cartas desde tu última partida guardada. Las cajas solo se mantienen si ese día compraste un sobre antes de guardar.
help-earlier = Ya fui antes al mostrador sin Packseer
help-earlier-answer = Responde «{ no }» a la primera pregunta. Las cartas se predicen como siempre. Las cajas no se conocen al principio, y pasan a ser seguras tras unos 12 sobres. Si entonces compraste sobres, márcalos con «{ box-sold-slots }», bajo la caja.
help-rare = ¿Por qué una carta rara no es segura?
help-rare-answer = Por eso Packseer necesita conocer tus cartas. En una partida nueva, indica que no habías comprado sobres. En una antigua, marca en la pestaña { tab-cards } las cartas raras que tienes.
help-slip = El juego me ha dado otras cartas, o me he equivocado
help-slip-answer = Toca la casilla que elegiste y anota lo que te salió. Packseer señala la anotación que no encaja y muestra arreglos con sus cartas. Nunca aplica uno por su cuenta.
help-slip-day = La página Día muestra tus visitas y las veces que has guardado o reiniciado. Ahí puedes editar, insertar o quitar cualquier sobre, y marcar cualquier casilla como vendida o no.
help-getting = Conseguir una carta, o todas
help-getting-answer = Toca el nombre de una carta y luego «{ sheet-want }». La pestaña { tab-plan } indica qué sobres comprar, en orden: a menudo, la forma barata de conseguir una carta es comprar antes un sobre de otro booster. También puede planear cómo completar tu colección, a lo largo de varios días.
help-getting-timer = El Temporizador consigue una carta en un solo sobre. Ábrelo desde un plan o desde «{ tab-more }». Inícialo a la vez que enciendes la DS y acércate al mostrador con el último pitido. Anota el sobre y se corregirá solo para el próximo intento.
help-deck = Construir un Deck
help-deck-answer = En la pestaña { tab-deck }, elige un Deck ya hecho, importa uno o añade cartas por su nombre. «{ deck-build }» lo convierte en el plan. Eso lleva unos días del juego: cada día, sigue los pasos hasta que la pestaña { tab-plan } te diga que lo dejes.
help-deck-good-cards = Si no sabes qué elegir, la pestaña { tab-plan } te sugiere buenas cartas que están a la venta.
help-laptop = En un portátil o con un emulador
help-laptop-answer = Basta con escribir: 3/2 e Intro abre el booster 3, casilla 2, y cada carta se anota con parte de su nombre e Intro. Si pulsas solo Intro, aceptas el sobre completo que se te propone.
help-laptop-frame = Si puedes ver el contador de frames, toca «{ shop-emulator }» y escribe el número. La tienda aparece sin comprar nada, y tu primer sobre lo comprueba.
help-laptop-details = «Mostrar detalles», en «{ tab-more }», añade semillas, porcentajes, demostraciones y rutas a todas las pantallas.
help-limits = ¿Hasta qué punto es seguro todo esto?
help-limits-answer = Packseer reproduce con exactitud un análisis publicado del juego, pero no se ha comprobado con un cartucho. El orden de las casillas, el orden dentro de una compra, la cuenta de la garantía y los precios de los sobres son suposiciones, y el orden de las cartas solo se conoce para el cartucho europeo. Si lo que anotaste está bien y nada encaja, por favor, crea un informe de discrepancia.

## About

about-title = Acerca de
about-unofficial = Herramienta no oficial, de fans
about-not-endorsed = Packseer no es obra de Konami, Nintendo ni The Pokémon Company, ni cuenta con su respaldo. Sus nombres y sus cartas les pertenecen.
about-private = Funciona en tu dispositivo y no envía nada a ningún sitio. Se ha comprobado con algoritmos publicados, no con un cartucho.
about-translations = Traducciones
about-translations-unchecked = Las traducciones las ha escrito un modelo de lenguaje y ningún hablante nativo las ha revisado.
about-translations-correct = Para corregir una, edita el archivo de ese idioma en la carpeta web/src/locales del código fuente de Packseer, como explica docs/{ "\u200B" }languages.md. Luego envía tu cambio al proyecto, o simplemente avisa del error.
about-english-only = Castle Sprint y las herramientas de Pokémon solo están en inglés.
about-credits = Créditos
about-credit =
    { $kind ->
        [shop] Reglas de la tienda y tabla de sobres: { $link }.
        [facts] Datos, nombres y textos de las cartas: { $link }.
        [limits] Límites de los Decks: { $link }, de Thomatelot.
        [artworks] Contraseñas de otras ilustraciones: { $link }, de pixeltris.
       *[sprint] Análisis de Castle Sprint: { $link }.
    }
about-card-text = El texto de las cartas es © Studio Dice/SHUEISHA, TV TOKYO, KONAMI.
about-pokemon = Las fórmulas de Pokémon son fruto de la investigación de la comunidad de RNG, tal como la recogen PokeFinder y EonTimer.
about-licence = Packseer se distribuye con la licencia MIT.
about-notices = Avisos de terceros
about-notices-not-loaded = No se han podido cargar los avisos. Conéctate a internet y vuelve a intentarlo.

## Install

install-title = Instalar
install-ready = Listo para el modo avión
install-not-ready = Aún no se ha guardado para usar sin conexión
install-done = Packseer está instalado en este dispositivo.
install-why = Instalarlo también protege mejor tus datos.
install-now = Instalar Packseer
install-apple = iPhone y iPad
install-apple-how = En Safari, toca «Compartir» y luego «Añadir a pantalla de inicio». Ábrelo una vez con conexión.
install-apple-first = Instálalo antes de anotar nada.
install-apple-why = Safari puede borrar los datos de una pestaña tras siete días sin visitarla. A la app de la pantalla de inicio no le pasa, pero empieza vacía: para llevarte los datos, { $link } aquí y restáurala allí.
install-apple-why-link = exporta una copia de seguridad
install-others = Android y ordenadores
install-others-how = En el menú del navegador, elige «Instalar» o «Añadir a pantalla de inicio».
install-data = Tus datos
install-data-kept = Se quedan en este dispositivo. El navegador ha aceptado conservarlos. Lo único seguro es hacer una copia de seguridad de vez en cuando.
install-data-at-risk = Se quedan en este dispositivo. El navegador no ha prometido conservarlos si queda poco espacio. Lo único seguro es hacer una copia de seguridad de vez en cuando.
install-data-keep = Pedir al navegador que los conserve

## Profiles

profile-title = Perfiles
profile-intro = Ten uno por cada partida guardada. Cada uno tiene sus propios días, colección y cartas deseadas.
profile-in-use = En uso
profile-use = Usar
profile-use-named = Usar { $name }
profile-rename = Renombrar
profile-rename-named = Renombrar { $name }
profile-delete-named = Borrar { $name }
profile-new = Nuevo perfil
profile-delete-ask = ¿Borrar este perfil?
profile-delete-what = Se perderán los días, la colección y las cartas deseadas de «{ $name }» ({ $text }).
profile-recorded =
    { $count ->
        [0] Aún sin anotaciones
        [one] { $count } anotación
       *[other] { $count } anotaciones
    }
profile-added = añadido el { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
profile-other-table = otra tabla de sobres
profile-name = Nombre
profile-name-taken = Ya hay otro perfil con ese nombre.
profile-name-missing = Ponle un nombre.
profile-table-practice = De práctica
profile-table-in-use = La actual
profile-table-built-in = La incluida

## The names that Packseer gives to profiles

profile-first = Mi partida
profile-damaged = Dañado
profile-report = Informe de discrepancia
profile-twin =
    { $kind ->
        [restored] { $name } (restaurado)
        [recovered] { $name } (recuperado)
       *[new] { $name } (nuevo)
    }
profile-twin-numbered =
    { $kind ->
        [restored] { $name } (restaurado { $number })
        [recovered] { $name } (recuperado { $number })
       *[new] { $name } (nuevo { $number })
    }
profile-quoted = «{ $name }»

## Backup and restore

backup-title = Copia de seguridad
backup-out = Hacer una copia
backup-out-what = Un solo archivo contiene todos los perfiles, tus propias tablas de sobres y los ajustes de los otros juegos.
backup-export = Exportar una copia
backup-last = Última exportación: { DATETIME($when, dateStyle: "medium") }.
backup-never = Aún no se ha exportado desde este navegador.
backup-in = Restaurar
backup-in-what = Los perfiles de una copia de seguridad se añaden a los que ya hay aquí. Antes verás qué contiene.
backup-choose = Elegir una copia
backup-reading = Leyendo la copia de seguridad…
backup-ask = ¿Restaurar esta copia de seguridad?
backup-restore = Restaurar
backup-adds =
    { $count ->
        [one] Añade { $count } perfil. Los perfiles de este dispositivo se quedan como están.
       *[other] Añade { $count } perfiles. Los perfiles de este dispositivo se quedan como están.
    }
backup-profile =
    { $count ->
        [one] { $name }: día { $day }, { $count } sobre
       *[other] { $name }: día { $day }, { $count } sobres
    }
backup-profile-unread =
    { $count ->
        [one] { $name }: { $count } sobre
       *[other] { $name }: { $count } sobres
    }
backup-profile-problem = { $first } El perfil se conservará entero, pero puede que no se abra.
backup-settings-add = Añadir los mazos y ajustes de los otros juegos
backup-settings-replace = Sustituir también los mazos y ajustes de los otros juegos
backup-settings-warning = Se sustituirán los conjuntos de mazos y los ajustes del taller de este dispositivo. En cuanto los cambies o restaures otra vez, será definitivo.
backup-export-first = Exportar antes una copia de seguridad
backup-restored = Copia restaurada.
backup-undo = Deshacer la última restauración
backup-undo-ask = ¿Deshacer la última restauración?
backup-undo-confirm = Deshacerla
backup-undo-deletes = Se borrará lo que añadió: { $list }.
backup-undo-keeps =
    { $count ->
        [one] Desde entonces has jugado en { $list }, así que ese perfil se queda.
       *[other] Desde entonces has jugado en { $list }, así que esos perfiles se quedan.
    }
backup-undo-settings = Los mazos y ajustes de las otras herramientas vuelven a como estaban antes.
backup-undone = Restauración deshecha.

## Pack table

table-title = Tabla de sobres
table-practice = Este perfil usa la tienda de práctica
table-practice-why = Sus cartas son inventadas. Aun así, las cajas deducidas solo con rarezas son fieles al juego.
table-real-profile = Para usar cartas reales, { $link }.
table-real-profile-link = crea un perfil nuevo
table-real-file = Para usar cartas reales, guarda { $link } y cárgala abajo.
table-real-file-link = la tabla publicada
table-built-in = Este perfil usa la lista incluida, de { $count } cartas.
table-own = Este perfil usa tu propia lista, de { $count } cartas.
table-id = Su identificador es { $text }.
table-load = Cargar una tabla
table-load-what = La tabla enumera las cartas de cada booster en el orden del propio juego. La incluida es la del cartucho europeo. Puede que otra región o un ROM hack necesiten la suya: un archivo XML de hasta { $high } MB.
table-choose = Elegir una tabla
table-checking = Comprobando la tabla…
table-same = Este perfil ya usa esa tabla.
table-ask = ¿Usar esta tabla?
table-start = Crear un perfil
table-new-profile = Tiene { $boosters } boosters y { $count } cartas. Los sobres solo se leen con la tabla con la que se anotaron, así que esta tendrá un perfil nuevo: «{ $name }».

## The coach of practice mode

coach = Guía
coach-lesson =
    { $number ->
        [1] Lección { $number } de { $count }: un sobre
        [2] Lección { $number } de { $count }: un plan
       *[3] Lección { $number } de { $count }: el Temporizador
    }
coach-skip = Saltar
coach-skip-lesson = Saltar esta lección
coach-go-up = Una DS simulada hace de juego, con una partida nueva. Acércate a su mostrador: es tu primera vez hoy.
coach-choose-booster = Elige cualquier booster.
coach-choose-slot = Toca cualquier casilla. La DS simulada abre ese sobre y tú anotas sus cartas.
coach-second-pack = Un sobre ha revelado la tienda. Haz la prueba: toca el número de una casilla junto a una carta y mira qué da la DS.
coach-open-shop = Abrir la Tienda
coach-want = Packseer también puede buscar la forma más barata de conseguir una carta. Ponle la estrella a cualquiera o prueba con { $card }
coach-plan-for-card = Plan para esta carta
coach-take-pack = Compra el sobre marcado en la DS simulada. Compara sus cartas con las del paso e indica que te han salido.
coach-follow-plan = Sigue el plan hasta que salga { $card }.
coach-open-plan = Abrir el plan
coach-timer = El momento en que te acercas al mostrador decide todos los sobres, y el Temporizador te permite elegirlo.
coach-timer-start = «{ timer-start }» equivale a encender la DS, que vuelve a tu última partida guardada. Así que guarda antes.
coach-timer-running = Pulsa A con el último pitido. Luego anota un sobre y el Temporizador te dirá cuánto te has desviado.
coach-open-timer = Probar el Temporizador
coach-done = Ya puedes empezar
coach-done-next = Para buscar una carta concreta con un intento, elige «{ plan-one-pack }» en la pestaña { tab-plan }. Sigue jugando aquí todo lo que quieras.

## The pretend DS

pretend-ds = DS simulada
pretend-caption = DS simulada: { $first }
pretend-away = Estás en la tienda, lejos del mostrador
pretend-before-counter = Estás frente al mostrador. Con A te acercas
pretend-at-counter = Estás en el mostrador, con la lista de boosters
pretend-got = De { $booster } te han salido
pretend-box = La caja de { $booster }
pretend-sold = Ese sobre ya está vendido
pretend-opens =
    { $count ->
        [one] Tu sobre se abre
       *[other] Tus sobres se abren, uno tras otro
    }
pretend-take = Comprar el sobre { $slot } en la DS simulada
pretend-take-any = Comprar el sobre en la DS simulada
