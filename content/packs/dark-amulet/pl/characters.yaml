- id: plumber
  name: Hydraulik
  text: >-
    Wszystko jest rurą, trzeba się tylko wsłuchać. Znajdę każdy przeciek i nigdzie się nie ruszam bez klucza
    francuskiego.
  cues: [hydraulik, rura, rurze, klucz francuski, przeciek, cieknie, odpływ, zawór, zaworu, kran, uszczelka,
    przepychacz, przetykam, przetkać]
  ideas:
    being: >-
      Przetykam rynnę, która od lat bulgocze i nie daje spać {obstacle:dat}, a za robociznę liczę sobie
      jedną małą przysługę.
    barrier: >-
      Opukuję kluczem ziemię wokół {obstacle:gen}, aż zadudni, i przeprowadzam nas dołem, starą, suchą rurą.
    trouble: >-
      Szukam źródła {obstacle:gen}, znajduję pod kamieniem mosiężny zaworek i zakręcam cały pion.
    finale: >-
      Zaciskam klucz na {obstacle:loc} i napieram, aż coś głęboko w środku puszcza o ćwierć obrotu i zaczyna
      kapać.

- id: baker
  name: Piekarz
  text: >-
    Wstaję o czwartej i mam krzepę w rękach. W mankietach noszę mąkę, a za pazuchą słoik żywego zakwasu.
  cues: [piekarz, piekarnia, piekę, upiec, wypiekam, chleb, ciasto, cieście, mąka, drożdże, zakwas,
    zagniatam, wyrabiam, piec, bochenek, bułka]
  ideas:
    being: >-
      Piekę chleb na gorącym kamieniu, tak żeby zapach leciał prosto ku {obstacle:dat}, i nie ukroję nawet
      piętki, póki się nie dogadamy.
    barrier: >-
      Z całego zakwasu zarabiam jedno olbrzymie ciasto, sadzam nas na wierzchu i czekam, aż wyrośnie ponad
      {obstacle:acc}.
    trouble: >-
      Wgniatam {obstacle:acc} w ciasto, szczypta po szczypcie, i wypiekam z tego blachę szarych,
      nieszkodliwych kajzerek.
    finale: >-
      Utykam ciepłe ciasto w każdej szparze {obstacle:gen}, a zakwas bierze się do roboty i rozpycha, powoli
      i bez litości.

- id: bus-driver
  name: Kierowca autobusu
  text: >-
    Dwadzieścia lat na nocnej linii. Znam każdy skrót, mam zapas biletów, a kiedy mówię „proszę przesunąć
    się do środka”, ludzie się przesuwają.
  cues: [autobus, kierowca, bilet, kasownik, pasażer, rozkład jazdy, trasa, kierownica, objazd, przystanek,
    przystanku, zajezdnia]
  ideas:
    being: >-
      Wręczam {obstacle:dat} bilet nad morze i pokazuję, gdzie najlepiej czekać na autobus. Tak się składa,
      że spory kawałek od nas.
    barrier: >-
      Uznaję {obstacle:acc} za roboty drogowe i prowadzę nas objazdem: trzy razy w lewo, raz w prawo i
      jesteśmy po drugiej stronie.
    trouble: >-
      Ogłaszam {obstacle:dat} głosem z ostatniego kursu: „Koniec trasy, zjazd do zajezdni”, i wszystko
      staje.
    finale: >-
      Chwytam {obstacle:acc} jak kierownicę na gołoledzi i kręcę w lewo, aż coś pod spodem wpada w poślizg.

- id: vet
  name: Weterynarz
  text: >-
    Moi pacjenci nie mówią, gdzie boli, więc umiem patrzeć. Mam stetoskop, kieszeń pełną smakołyków i prawie
    wszystkie palce.
  cues: [weterynarz, stetoskop, łapa, smakołyk, bandaż, bandażuję, maść, pchła, zwierzę, zwierzak,
    opatrunek, opatruję, badam, zbadać, leczę, wyleczyć]
  ideas:
    being: >-
      Badam {obstacle:acc} ciepłymi rękami, wyciągam bardzo stary cierń i patrzę, jak od razu zmienia się
      nastrój.
    barrier: >-
      Nastawiam skrzydło olbrzymiemu bocianowi, a on w ramach zapłaty przenosi nas nad {obstacle:ins}.
    trouble: >-
      Odkrywam, że przyczyną {obstacle:gen} jest zaczarowany jeżyk z gorączką, i jedną łyżką syropu leczę
      oba kłopoty.
    finale: >-
      Przykładam stetoskop do {obstacle:gen}, znajduję w środku spłoszone tętno i przemawiam łagodnie, aż
      zaczyna zwalniać.

- id: piano-tuner
  name: Stroiciel fortepianów
  text: >-
    Fałszywą nutę słyszę przez trzy ściany. Noszę przy sobie kamerton, pasek filcu i zwój strun.
  cues: [stroiciel, fortepian, pianino, stroić, stroję, nastroić, dostrajam, kamerton, ton, akord, filc,
    struna, oktawa, klawisz, nuta]
  ideas:
    being: >-
      Trafiam w ton dawno zapomnianej kołysanki i nucę ją {obstacle:dat}, aż z całej awantury zostaje samo
      ziewanie.
    barrier: >-
      Rozpinam strunę wysoko nad {obstacle:ins}, naciągam ją do solidnego C i zjeżdżamy na paskach na drugą
      stronę.
    trouble: >-
      Słyszę na samym dnie {obstacle:gen} jedną fałszywą nutę i podciągam ją, aż wszystko układa się w cichy
      akord.
    finale: >-
      Przytykam dźwięczący kamerton do {obstacle:gen} i trzymam, a spod stali wypełza rysa cienka jak włos.

- id: postal-worker
  name: Listonosz
  text: >-
    Trafię pod każdy adres w każdą pogodę, a psy mnie szanują. W torbie wciąż noszę jedną paczkę, po którą
    nikt się nie zgłosił.
  cues: [listonosz, poczta, list, paczka, paczce, znaczek, znaczki, doręczam, doręczyć, adres, torba,
    koperta, pocztówka, awizo, polecony]
  ideas:
    being: >-
      Doręczam {obstacle:dat} list z domu, spóźniony o jedenaście lat, i jeszcze przed drugą stroną jesteśmy
      w przyjaźni.
    barrier: >-
      Naklejam nam znaczki na czoła i nadaję nas na drugą stronę {obstacle:gen}. Dochodzimy priorytetem, z
      lekko zagiętymi rogami.
    trouble: >-
      Upycham {obstacle:acc} w nieodebranej paczce, piszę „Zwrot do nadawcy” i słyszę, jak gdzieś daleko
      zaczyna lamentować czarnoksiężnik.
    finale: >-
      Znajduję szparę w boku {obstacle:gen} i wrzucam listy od wszystkich pokrzywdzonych, aż zaczynają
      trzeszczeć szwy.

- id: gardener
  name: Ogrodnik
  text: >-
    Na większość kłopotów wystarczą sekator i cierpliwość. Rozmawiam z roślinami, noszę łopatkę, a w
    nogawkach mam pełno nasion.
  cues: [ogrodnik, ogród, ogrodu, nasiono, ziarno, łopatka, przycinam, sadzę, posadzić, sadzonka, roślina,
    korzeń, korzenie, chwast, kompost, sekator, podlewam, grządka]
  ideas:
    being: >-
      Daję {obstacle:dat} pod opiekę sadzonkę pomidora, a przy pomidorach nikt nie ma czasu przejmować się
      nami.
    barrier: >-
      Sadzę obok {obstacle:gen} fasolę, chwalę ją z całego serca i przeprowadzam nas górą po łuku, który z
      niej wyrasta.
    trouble: >-
      Dokopuję się łopatką do długiego, białego korzenia {obstacle:gen} i wyrywam go jak perz, do ostatniego
      kawałka.
    finale: >-
      Wtykam pod {obstacle:acc} ziarnko bluszczu i podlewam, aż pierwsze korzonki się przyjmą i zaczną
      podważać.

- id: nursery-teacher
  name: Przedszkolanka
  text: >-
    Po trzydziestu czterolatkach nic mi niestraszne. Mam naklejki ze słoneczkiem, pacynkę ze skarpetki i
    bardzo cichy głos, którego wszyscy słuchają.
  cues: [przedszkolanka, przedszkole, przedszkolak, słoneczko, naklejka, pacynka, kredka, leżakowanie,
    bajka, zabawa, wierszyk, parami, uczę, nauczyć]
  ideas:
    being: >-
      Moja pacynka pyta {obstacle:acc}, o co tak naprawdę chodzi. Kończy się na chwili płaczu i naklejce ze
      słoneczkiem.
    barrier: >-
      Rysuję na {obstacle:loc} drzwi fioletową kredką, tak jak nauczyły mnie dzieci, i przechodzimy parami,
      trzymając się za ręce.
    trouble: >-
      Najcichszym głosem liczę do trzech i przy „dwa i pół” po {obstacle:loc} nie ma już śladu.
    finale: >-
      Kucam przy {obstacle:loc}, mówię, że koniec zabawy i pora do domu, i czuję, jak uścisk słabnie o jeden
      palec.

- id: tailor
  name: Krawiec
  text: >-
    Twoje wymiary już znam. Igły noszę w klapie, nożyce u pasa, a luźną nitkę wypatrzę z drugiego końca
    ulicy.
  cues: [krawiec, krawca, krawcowa, igła, nitka, ścieg, szyć, szyję, uszyć, zszywam, przyszywam, nożyce,
    nożyczki, szew, fastryga, naparstek, centymetr]
  ideas:
    being: >-
      Biorę miarę na coś olśniewającego z aksamitu, obiecuję {obstacle:dat} prawdziwe kieszenie i dostaję
      wszystko, o co proszę.
    barrier: >-
      Fastryguję ziemię sprzed {obstacle:gen} do ziemi po drugiej stronie, ściągam nitkę i przestępuję przez
      zakładkę.
    trouble: >-
      Dostrzegam nitkę wystającą z brzegu {obstacle:gen} i nawijam tak długo, aż zostaje tylko pełna
      szpulka.
    finale: >-
      Wsuwam nożyce w ukryty szew {obstacle:gen} i przecinam pierwsze siedem czarnych ściegów.

- id: window-cleaner
  name: Czyściciel okien
  text: >-
    Wysokość mi niestraszna, a widzę więcej, niż mówię. Drabina i wiadro trafiły tu razem ze mną.
  cues: [okno, okien, czyściciel, drabina, wiadro, wiadrze, ściągaczka, gąbka, piana, poleruję, wypolerować,
    szyba, mydło, myję, umyć]
  ideas:
    being: >-
      Poleruję wiadro na lustro i podsuwam je {obstacle:dat}. Podziwianie odbicia trwa tak długo, że
      spokojnie robimy swoje.
    barrier: >-
      Wysuwam drabinę do ostatniego szczebla, przerzucam ją nad {obstacle:ins} i trzymam, aż wszyscy
      przejdą.
    trouble: >-
      Namydlam powietrze od rogu do rogu i trzema pociągnięciami ściągaczki zmywam {obstacle:acc} bez jednej
      smugi.
    finale: >-
      Szoruję {obstacle:acc} gąbką, aż schodzi odwieczny brud, a do środka po raz pierwszy wpada dzień i
      bierze się do dzieła.

- id: accountant
  name: Księgowy
  text: >-
    Każdy jest komuś coś winien, a ja wiem ile. Trzymam wszystkie paragony i bardzo ostry czerwony ołówek.
  cues: [księgowy, księgowa, księgowość, rachunek, rachunki, bilans, paragon, faktura, suma, dłużnik,
    podatek, podatku, kontrola, ołówek, ołówkiem, rata, liczę, obliczam]
  ideas:
    being: >-
      Liczę coś szybko na boku i pokazuję {obstacle:dat}, jak odzyskać nadpłatę podatku za dziewięćdziesiąt
      lat. Więcej kłopotów nie mamy.
    barrier: >-
      Dzielę {obstacle:acc} czerwonym ołówkiem przez dwanaście i przeprawiam nas w dogodnych ratach.
    trouble: >-
      Wykazuję na fakturach, że za {obstacle:acc} nikt nigdy nie zapłacił, i dwa biesy od komornika wywożą
      wszystko furmanką.
    finale: >-
      Odczytuję {obstacle:dat} dokładny bilans wszystkiego, co skradzione, i pierwsze lata z brzękiem
      wysypują się z powrotem.

- id: photographer
  name: Fotograf ślubny
  text: >-
    Nawet śmiertelnych wrogów ustawię obok siebie i zmuszę do uśmiechu. Mam oślepiający flesz, a kiedy
    biegnę, sypie się ze mnie ryż.
  cues: [fotograf, fotografia, fotografuję, zdjęcie, aparat, flesz, obiektyw, kadr, pozować, portret,
    statyw, ryż, album, pstrykam]
  ideas:
    being: >-
      Ustawiam {obstacle:acc} do portretu, czterdzieści razy wołam „Jeszcze kroczek w tył!” i wkrótce
      krzyczę już do kropki na horyzoncie.
    barrier: >-
      Odwracam najdłuższy obiektyw, zmniejszam {obstacle:acc} do rozmiarów zdjęcia do legitymacji i robię
      krok, póki trzyma ostrość.
    trouble: >-
      Łapię {obstacle:acc} w kadr, co do okruszka, i zamykam zdjęcie w albumie, którego nikt nigdy nie
      otworzy.
    finale: >-
      Błyskam fleszem w sam środek {obstacle:gen} i połowa tamtejszej ciemności już nie wraca.

- id: removals-worker
  name: Tragarz od przeprowadzek
  text: >-
    Wszystko da się ruszyć, byle z kolan, a nie z krzyża. Mam pasy, rolkę taśmy i dar do ciasnych klatek
    schodowych.
  cues: [tragarz, przeprowadzka, karton, pudło, skrzynia, pasy, taśma, wózek, wózkiem, dźwigam, podnoszę,
    podnieść, pakuję, spakować, meble, przestawiam]
  ideas:
    being: >-
      Owijam {obstacle:acc} kocem z napisem „Ostrożnie, szkło” i odwożę wózkiem w ładniejsze miejsce, z
      widokiem.
    barrier: >-
      Podkładam pasy pod {obstacle:acc}, uginam kolana i przestawiam całość dwa metry w lewo.
    trouble: >-
      Pakuję {obstacle:acc} do dziewięciu kartonów, zaklejam taśmą i na każdym piszę „Do piwnicy”.
    finale: >-
      Podpieram {obstacle:acc} barkiem i pcham, lewy róg, prawy róg, aż spod spodu wyjrzy pasek czystej
      ziemi.

- id: weather-forecaster
  name: Pogodynka
  text: >-
    Czytam z chmur jak inni z twarzy i nawet mylę się z wielką pewnością siebie. Zawsze mam przy sobie
    parasol.
  cues: [pogodynka, prognoza, pogoda, pogodzie, chmura, parasol, barometr, deszcz, wiatr, wichura,
    przewiduję, zapowiadam, niż atmosferyczny, opady]
  ideas:
    being: >-
      Zapowiadam {obstacle:dat} grad wielkości kalarepy, i to tak pewnym tonem, że po chwili słychać już
      tylko tupot w stronę najbliższego dachu.
    barrier: >-
      Przewiduję podmuch co do sekundy, otwieram parasol i szybuję nad {obstacle:ins}, a reszta trzyma się
      moich kostek.
    trouble: >-
      Zapowiadam na południe stopniowy zanik {obstacle:gen}, postępujący od zachodu, i ten jeden raz
      prognoza się sprawdza.
    finale: >-
      Staję przed {obstacle:ins} i zapowiadam zmianę pogody, a lekki, czysty wiatr już zaczyna skubać
      brzegi.
