- id: guard-with-orders
  category: Ludzie
  text: Straż ma swoje rozkazy
  kind: being
  obstacle: strażniczka
  scene: >-
    Strażniczka zagradza {way:acc} i ma nikogo nie przepuszczać. Oberwała już za ostatniego, który się prześliznął,
    a następnej wpadki jej nie darują. Wcale jej to nie bawi i od bardzo dawna nikt jej nie zmienił.
  setbacks:
    - Strażniczka słucha do końca, po czym powtarza rozkaz słowo w słowo, trochę głośniej.
    - „Gdyby to ode mnie zależało” – wzdycha strażniczka i staje w szerszym rozkroku.
  overcome: Jesteś po drugiej stronie. Strażniczka układa już wersję wydarzeń, w której nikogo tu nie było.
  cues: [strażniczka, rozkaz, służba, zmiana, przełożony, pozwolenie, odpoczynek]

- id: misled-crowd
  category: Ludzie
  text: Tłum, któremu nakłamano
  kind: being
  obstacle: gniewny tłum
  scene: >-
    Ktoś wmówił {folk:dat}, że to ty odpowiadasz za {curse:acc}. Tłum czeka przy {landmark:loc}. Na czele stoi
    krzykacz, który wyraźnie widzi cię pierwszy raz w życiu. Ci z tyłu przyszli tylko popatrzeć.
  setbacks:
    - Krzykacz woła, że właśnie tak zachowują się winni. To się podoba.
    - Tłum podchodzi o krok. Nawet ci z tyłu mają już własne zdanie.
  overcome: Tłum zostaje za tobą i rozpada się na ludzi, z których każdy od początku był przeciw.
  cues: [tłum, kłamstwo, prawda, wina, krzykacz, dowód, przemowa, świadek]

- id: rival-claim
  category: Ludzie
  text: Konkurent był pierwszy
  kind: being
  obstacle: konkurent
  scene: >-
    Konkurent dotarł do {landmark:gen} przed tobą, ogłosił twoje zadanie swoim i zgarnął całą pomoc. Jego plan jest
    efektowny i wszystko zrujnuje. On sam nie znosi, kiedy się z niego śmiać.
  setbacks:
    - Konkurent dziękuje za zainteresowanie i pozwala ci nieść swoje rzeczy.
    - Konkurent objaśnia ci twój własny pomysł i zbiera za to oklaski.
  overcome: Zadanie znów jest twoje. Konkurent już rozpowiada, że działasz z jego polecenia.
  cues: [konkurent, plan, śmiech, zasługa, pojedynek, duma, pochlebstwo]

- id: price-of-passage
  category: Ludzie
  text: Ktoś żąda swojej doli
  kind: being
  obstacle: szefowa bandy
  scene: >-
    Szefowa bandy obsadziła {way:acc} i bierze połowę wszystkiego, co tędy przechodzi. Za nią stoi dwóch osiłków.
    Dawno im nie płaciła, a łupy przelicza na ich oczach.
  setbacks:
    - Szefowa bawi się tak dobrze, że podnosi cenę.
    - Jeden z osiłków podnosi cię, obraca i stawia twarzą tam, skąd przychodzisz.
  overcome: Idziesz dalej. Za tobą zaczyna się kłótnia o to, czyja to wina i kto komu ile zalega.
  cues: [szefowa, osiłek, zapłata, połowa, łupy, dola, targuję]

- id: on-your-trail
  category: Pościg
  text: Ktoś za tobą idzie
  kind: being
  obstacle: szpicel
  scene: >-
    Od {landmark:gen} idzie za tobą szpicel i przystaje, ilekroć ty przystajesz. Obiecano mu nagrodę za wiadomość,
    dokąd zmierzasz. Jest świetny, pracuje sam i zawsze skręca tam, gdzie podpowiada rozsądek.
  setbacks:
    - Oglądasz się i nikogo nie ma. Patrzysz przed siebie, a on już czeka.
    - Szpicel przestaje się kryć i kiwa ci głową jak fachowiec fachowcowi.
  overcome: Stajesz i nasłuchujesz. Pierwszy raz od dawna słychać tylko swoich.
  cues: [szpicel, śledzi, trop, nagroda, kryjówka, zasadzka, przynęta]

- id: old-friend
  category: Więzi
  text: Przyjaciółka nie chce was puścić
  kind: being
  obstacle: zatroskana przyjaciółka
  scene: >-
    Dawna przyjaciółka {ally:gen} zagradza {way:acc} rozłożonymi rękami. Straciła już kogoś przez {curse:acc} i woli
    wasz gniew niż kolejną stratę. Jeszcze krok, a zawoła tych, którzy was szukają.
  setbacks:
    - „On też tak mówił” – odpowiada przyjaciółka i nie rusza się z miejsca.
    - Przyjaciółka chwyta {ally:acc} obiema rękami i nabiera tchu.
  overcome: >-
    Idziecie dalej. {ally} długo milczy, a potem mówi: „Lepiej, żebyśmy wrócili”.
  cues: [przyjaciółka, obietnica, obiecuję, strata, pocieszam, słucham, wrócić]

- id: the-gap
  category: Przeszkody
  text: Za daleko, żeby skoczyć
  kind: barrier
  obstacle: wyrwa
  scene: >-
    W poprzek {way:gen} zieje wyrwa, odrobinę szersza, niż ktokolwiek zdoła skoczyć. To, po czym się tędy
    przechodzi, leży po drugiej stronie, starannie odłożone przez ostatniego przechodnia.
  setbacks:
    - Coś twojego wpada do wyrwy. Czekasz, aż stuknie o dno, a potem przestajesz czekać.
    - Odłamuje się kawałek krawędzi. Wyrwy jest teraz trochę więcej.
  overcome: Z tej strony wyrwa wygląda na węższą. Postanawiasz zapamiętać ją z tamtej.
  cues: [wyrwa, skok, skaczę, most, krawędź, rzucam, wspinam, kładka]

- id: sealed-entrance
  category: Przeszkody
  text: Zamknięte od środka
  kind: barrier
  obstacle: zaparte wejście
  scene: >-
    Dalej da się iść tylko przez {landmark:acc}, a wejście zaparto od środka. Zrobili to w pośpiechu przestraszeni
    ludzie. Jednego z nich słychać tuż obok, jak stara się cicho oddychać.
  setbacks:
    - Wejście trzyma. Słychać, jak po tamtej stronie dosuwają coś jeszcze.
    - „Nikogo tu nie ma” – odzywa się ktoś, a ktoś inny go ucisza.
  overcome: Zaparte wejście zostaje za tobą. Tego, czego się bali, i tak by nie zatrzymało.
  cues: [wejście, pukam, otwieram, strach, uspokajam, wyważam, środek]

- id: wreckage
  category: Przeszkody
  text: Wszystko się zawaliło
  kind: barrier
  obstacle: rumowisko
  scene: >-
    Rumowisko tarasuje {way:acc} na całą szerokość. Każdy kawałek podpiera jakiś inny, a całość trzeszczy, kiedy się
    odzywasz. Pod szczytem widać otwór, w sam raz dla dziecka.
  setbacks:
    - Sterta drga, namyśla się i osiada solidniej niż przedtem.
    - Jeden kawałek daje się wyjąć. Na jego miejsce zsuwa się mnóstwo innych.
  overcome: Wszyscy są już po drugiej stronie, kiedy sterta przeciągle stęka i siada.
  cues: [rumowisko, sterta, podpieram, kopię, podnoszę, otwór, czołgam]

- id: the-maze
  category: Przeszkody
  text: Każdy zakręt taki sam
  kind: barrier
  obstacle: labirynt
  scene: >-
    Za {landmark:ins} trasa rozwidla się raz po raz, aż robi się z niej labirynt. Poprzednicy zostawili pomocne
    znaki, wskazujące we wszystkie strony. A {folk} chodzą tędy bez przerwy, z pakunkami i pogadując.
  setbacks:
    - Trafiasz na świeże ślady i idziesz nimi z zapałem, póki ich nie rozpoznasz.
    - Wreszcie triumfalnie wychodzisz, tuż przy {landmark:loc}.
  overcome: Labirynt zostaje za tobą. {ally} twierdzi, że wszystko było pod kontrolą.
  cues: [labirynt, znak, zakręt, przewodnik, mapa, ślad, kierunek]

- id: open-ground
  category: Pościg
  text: Nie ma się gdzie schować
  kind: barrier
  obstacle: odsłonięty odcinek
  scene: >-
    Następny odcinek {way:gen} jest całkiem odsłonięty i ktoś go pilnuje. Wartownicy zmieniają się o stałych porach
    i nie cierpią się nawzajem. Nie zwracają uwagi na nikogo, kto niesie coś nudnego.
  setbacks:
    - Robisz pięć kroków, zanim ktoś obróci głowę. Pięć z powrotem robisz znacznie szybciej.
    - Wartownicy nie są pewni, co widzieli, więc posyłają po jeszcze jednego.
  overcome: Odsłonięty odcinek masz za sobą. Między łopatkami swędzi cię jeszcze długo.
  cues: [wartownik, osłona, niosę, przebranie, zmiana, czołgam, skradam]

- id: endless-line
  category: Zwyczaje
  text: Każdy czeka na swoją kolej
  kind: barrier
  obstacle: kolejka
  scene: >-
    Każdego, kto chce minąć {landmark:acc}, musi najpierw wypytać jeden powolny człowiek. Kolejka stoi tak długo, że
    ma już przywódców i obyczaje. Miejscami się handluje, a jedyną zbrodnią jest wpychanie się.
  setbacks:
    - Kolejka wreszcie się rusza. Robi ci miejsce na końcu.
    - Powolny człowiek przerywa pracę, żeby zobaczyć, co to za raban. Wszyscy wiedzą, przez kogo.
  overcome: Przechodzisz. W kolejce długo będą o tobie mówić, z nienawiścią i z nadzieją.
  cues: [kolejka, czekam, miejsce, handel, pytanie, pilne, przywódca]

- id: the-quarrel
  category: Więzi
  text: Pomocnicy się pokłócili
  kind: trouble
  obstacle: kłótnia
  scene: >-
    Bez pomocy {folk:gen} nie ruszysz dalej, a tu powstały dwa obozy, które ze sobą nie rozmawiają. Poszło o to,
    komu najpierw podziękowano. Każdy obóz chętnie ustąpi, byle drugi zrobił to wcześniej.
  setbacks:
    - >-
      Oba obozy zgadzają się w jednym: trzymasz z tamtymi.
    - Ktoś wyciąga znacznie starszą urazę. Obozy są teraz trzy.
  overcome: Znów posuwasz się naprzód. Z kłótni każdy pamięta tylko tyle, że ją wygrał.
  cues: [kłótnia, obóz, dziękuję, przepraszam, zgoda, godzę, kompromis]

- id: alarm-raised
  category: Pościg
  text: Podniesiono alarm
  kind: trouble
  obstacle: obława
  scene: >-
    Przy {landmark:loc} ktoś podnosi alarm i wzdłuż {way:gen} rusza obława. Twój rysopis mają bardzo marny. Połowa
    szukających nie zna drugiej połowy i nikt nie wie, kto tu dowodzi.
  setbacks:
    - Obława cię mija, ale rysopis robi się dokładniejszy.
    - Zjawia się ktoś kompetentny i zaczyna porządkować poszukiwania.
  overcome: Wrzawa cichnie za tobą. Sądząc po odgłosach, złapali się nawzajem.
  cues: [alarm, obława, rysopis, chowam, dołączam, dowodzę, przebranie]

- id: the-panic
  category: Wpadki
  text: Wszyscy uciekają
  kind: trouble
  obstacle: panika
  scene: >-
    Ktoś krzyczy coś o {curse:loc} i {folk} pędzą prosto na ciebie całą szerokością {way:gen}. Nikt niczego nie
    widział, każdy biegnie, bo biegną inni. W samym środku przewrócił się jakiś malec.
  setbacks:
    - Tłum niesie cię spory kawałek wstecz, a ty nie dotykasz nogami podłoża.
    - Widzą twój pośpiech, uznają, że jest gorzej, niż myśleli, i przyspieszają.
  overcome: Ścisk masz już za sobą. Malec stoi na nogach i jest wściekły na wszystkich.
  cues: [panika, spokój, uspokajam, krzyczę, malec, dziecko, ratuję, zatrzymuję]

- id: lost-supplies
  category: Wpadki
  text: Ktoś wziął nie ten pakunek
  kind: trouble
  obstacle: pomyłka
  scene: >-
    Przy {landmark:loc} odkrywasz, że masz rzeczy jakiegoś nieznajomego, a on twoje, ze wszystkim, co potrzebne.
    Jest gdzieś wśród {folk:gen}, coraz dalej. W jego pakunku są dziecięce ubranka i niedokończona figurka.
  setbacks:
    - Doganiasz nieznajomego, ale to inny nieznajomy.
    - Ludzie zaczynają pytać, co robisz z cudzymi rzeczami.
  overcome: Masz, co trzeba, i ruszasz. Bagaż niesie teraz {ally}, dość ostentacyjnie.
  cues: [pakunek, nieznajomy, zamiana, ubranka, figurka, szukam, pytam]

- id: worn-out
  category: Wpadki
  text: Nikt nie zrobi już ani kroku
  kind: trouble
  obstacle: zmęczenie
  scene: >-
    W połowie {way:gen} {ally} siada na chwilkę i nie wstaje. Nikt z was nie pamięta ostatniego odpoczynku. Tuż obok
    jest wygodny kąt, a jeśli w nim zostaniecie, będzie za późno.
  setbacks:
    - Stawiasz wszystkich na nogi. Potem zauważasz, że siedzisz.
    - Mrugasz i po zdrętwiałym karku poznajesz, że było to długie mrugnięcie.
  overcome: Znów idziecie, a po drugiej stronie zmęczenia znajduje się jeszcze trochę sił.
  cues: [zmęczenie, odpoczynek, sen, niosę, budzę, jedzenie, otucha, rytm]

- id: broken-custom
  category: Zwyczaje
  text: Tak się tutaj nie robi
  kind: trouble
  obstacle: skandal
  scene: >-
    Robisz przy {landmark:loc} coś, czego się nie robi, i {folk} odwracają się plecami. Nikt ci nie pomoże, póki
    tego nie naprawisz, a nikomu nie przejdzie przez gardło, o co chodzi. Jedna staruszka dusi się ze śmiechu.
  setbacks:
    - Rozlega się jęk zgrozy. Wygląda na to, że właśnie robisz to znowu.
    - Twoje starania uchodzą za kpinę. Staruszkę trzeba posadzić.
  overcome: Możesz iść dalej. Dużo później {ally} wyjaśnia ci, o co poszło, a ty nadal nie widzisz w tym nic złego.
  cues: [obraza, zwyczaj, przepraszam, staruszka, śmiech, dar, maniery, pytam]
