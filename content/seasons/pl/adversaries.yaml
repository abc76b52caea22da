- id: dame-cuckoo
  games: [dark-amulet]
  name: Jejmość Kukułka
  about: >-
    Szara ptaszyca, wysoka jak dzwonnica, która kradnie z Veiranu całe ciepło, żeby wysiedzieć jedno olbrzymie
    jajo. Nikt nie wie, co w nim siedzi, i nikt nie spodziewa się niczego dobrego.
  first: >-
    Nad Veiranem rozlegają się dwie nuty, wyższa i niższa, i w całym kraju stygnie herbata. To Jejmość Kukułka.
    Uwiła gniazdo na samym czubku świata, a w gnieździe leży jajo wielkie jak pagórek i ani myśli się wykluć.
    Znosi mu więc ciepło: z pieców, spod pierzyn, z uścisków dłoni. Kiedy wybierze wszystko, przyleci po lato. U
    waszych stóp osiada szare, prążkowane pióro, całe kosmate od szronu.
  openings:
    ahead:
      - >-
        Jejmość Kukułka upuściła w locie całe sierpniowe popołudnie, które rozprysło się na trzy parafie. Kto
        żyw, wybiega z wiadrem. Z bardzo daleka dolatuje ochrypłe kukanie, ale tym razem czajniki Veiranu
        śpiewają dalej, jak gdyby nikt się nie odzywał.
      - >-
        Veirańskie babcie wzięły się na sposób: siadają na wszystkim, co ciepłe, i za nic nie chcą wstać.
        Zeszłej nocy Jejmość Kukułka obleciała jedenaście chałup, a wyniosła tyle, ile grzeje jedna skarpeta.
        Zostawiła za to sporo szarych piór, przeważnie w miotle.
      - >-
        Z czubka świata nadchodzi dobra nowina: wielkie gniazdo przecieka. Kradzione ciepło ciurka po zboczach i
        samo trafia do domu, a pewnego juhasa obudziła jego własna kąpiel z zeszłej soboty. Jejmość Kukułka
        utyka szpary pierzem, które wyskubuje sobie z piersi.
    even:
      - >-
        Jejmość Kukułka wybrała już ciepło z przyzb, na których wylegiwały się koty, ale do palenisk jeszcze się
        nie dobrała. Veiran wkłada drugi podkoszulek i żyje dalej. Ilekroć słychać dwie nuty, każdy osłania
        dłońmi to, co ma najmilszego.
      - >-
        Nowy kalendarz wyszedł bez czerwca. Lipiec i sierpień jeszcze są, choć miny mają niewyraźne, a w pustym
        miejscu tkwi szare pióro niczym zakładka. Gospodarze liczą, że z tego, co zostało, uda się od biedy
        wykroić żniwa, byle Jejmość Kukułka nie wróciła po dokładkę.
      - >-
        Co noc Jejmość Kukułka porywa sto ogni i co rano stu sąsiadów idzie za płot z szufelką żaru. Na razie
        rachunek wychodzi na zero. Tylko że łunę nad gniazdem widać już z każdego kąta Veiranu, a sąsiedzi mają
        coraz dalej.
    behind:
      - >-
        W połowie Veiranu ogień przestał grzać. Wygląda tak samo jak dawniej, więc ludzie z przyzwyczajenia
        siadają dokoła i wyciągają ręce. Na czubku świata wielkie jajo żarzy się jak piec chlebowy, a Jejmość
        Kukułka obraca je na drugi bok i znowu wylatuje.
      - >-
        Jejmość Kukułka zabrała się do drobniejszych gatunków ciepła. Wydziobała je z powitań i ze zdrobnień,
        którymi woła się dzieci na kolację. Małżeństwa z pięćdziesięcioletnim stażem odnoszą się do siebie
        nadzwyczaj poprawnie. Mało jest progów, na których nie leży szare pióro.
      - >-
        Jaskółki przyleciały, rozejrzały się po Veiranie i spytały o drogę dokądkolwiek. Jabłka wiszą na
        gałęziach małe i twarde jak guziki. Kukanie słychać tak często, że niemowlęta uczą się go wcześniej niż
        słowa „mama”, a z buzi leci im przy tym para.
  signs:
    - >-
      Odzywają się dwie nuty i z waszych kieszeni ulatuje ciepło. Zostaje po nim szare pióro, a w piórze strzęp
      bardzo starego gniazdka, misternie uplecionego z mchu i pajęczyny. To robota ptaszka nie większego od
      orzecha. Ktoś ogromny musiał ją nosić przy sobie całe lata.
    - >-
      Niesie się wieść, że pewien koziarz wdrapał się do wielkiego jaja i przyłożył ucho. Spodziewał się
      warczenia. Powiada, że to wcale nie skorupa, tylko pierzyny, tysiące pierzyn, jedna na drugiej, i że
      Jejmość Kukułka coś w nie szeptała. Brzmiało to jak „przepraszam”.
    - >-
      Przysiada koło was sędziwa strzyżykowa, żeby złapać oddech. Miała kiedyś dwa jajka, opowiada. Z jednego
      wykluła się córka, a jaka żarta, do karmienia trzeba było włazić jej na głowę. Drugie jakoś wypadło z
      gniazda. Nigdy nie robiła o to wymówek. Chciałaby tylko, żeby ta duża czasem zajrzała.
    - >-
      Przez chwilę na wszystkim leży cień Jejmości Kukułki z kradzionym ogniskiem w dziobie. Leci niezdarnie.
      Grzbiet trzyma sztywno i garbi się tak, jakby między skrzydłami miała coś małego i okrągłego, i jakby
      oddała wszystko, żeby tylko się nie stoczyło.
    - >-
      Sfruwa ku wam kartka zapisana szarym piórem. Nagłówek głosi: „Co mu pokazać”, a spis jest bardzo długi.
      Gąsienice. Kałuże. Jak się śpiewa. Ostatnią linijkę wiele razy skreślano i wpisywano od nowa. Stoi tam:
      „Środek gniazda może być jego”.
  last:
    ahead: >-
      Wielkie gniazdo ledwie się tli, a Veiran chodzi w rozpiętym kożuchu. Jejmość Kukułka oskubała się prawie
      do gołej skóry, żeby mieć czym okryć jajo. Sił starczy jej na jeden lot i zamierza polecieć po lato. Przed
      wami jeszcze jedna klątwa. Zaraz po niej zaszumią skrzydła.
    even: >-
      Połowa ciepła jest w gnieździe, połowa w chałupach, a lato leży pośrodku jak ostatni pączek na półmisku.
      Jejmość Kukułka wstaje i otrzepuje skrzydła. Czeka was jeszcze jedna klątwa, a gdzieś za nią ktoś już
      odchrząkuje przed dwiema nutami.
    behind: >-
      W Veiranie został jeden ciepły dzień i ludzie stoją w nim na zmianę. Cała reszta piętrzy się wokół
      wielkiego jaja. Jejmość Kukułka przyleci i po ten dzień, gdy tylko rozstrzygnie się sprawa ostatniej
      klątwy. Szare pióra już prószą i nie chcą topnieć.
  confrontation: >-
    Jejmość Kukułka ląduje przed wami i kładzie jajo. Jajo klapie. Zsuwa się z niego pierzyna za pierzyną, cała
    góra pierzyn, aż zostaje pęknięte jajeczko strzyżyka, małe jak opuszek palca. „Miałam godzinę”, mówi. „Coś
    mnie uwierało w plecy, więc pchnęłam. A oni karmili mnie całe lato i nie powiedzieli ani słowa”. Ogromne oko
    zniża się ku wam. „Jemu trzeba jeszcze tylko odrobiny ciepła. A od was tak grzeje”. Otwiera dziób do
    pierwszej nuty. Co robicie?
  endings:
    triumph: >-
      Wielkie gniazdo się rozsypuje i ciepło wraca do siebie: do pieców, na przyzby, na drugą połowę łóżka. W
      samym środku było tylko jajeczko strzyżyka, wypchnięte dawno temu przez kukułcze pisklę. Chowają je pod
      głogiem. Przylatuje stara strzyżykowa i długo stoi na głowie swojej olbrzymiej córki. Lato zjawia się
      jeszcze tego popołudnia, wszystkie trzy miesiące naraz. Odtąd, kiedy nad polami słychać kukanie, ludzie
      sprawdzają tylko, czy mają grosz w kieszeni.
    costly: >-
      Gniazda już nie ma i ogień w Veiranie znowu parzy. Ale czerwiec poszedł cały, co do godziny, na jedno małe
      jajko, z którego nic nie mogło się wykluć. Rok przeskakuje teraz z maja prosto w lipiec, aż dzwonią
      talerze. Nie ma poziomek ani sobótek. Urodzonych w czerwcu przygarniają inne miesiące, a co roku, w
      miejscu, gdzie był, szary ptak odzywa się jeden raz i drugiej nuty już nie śpiewa.
    escape: >-
      Lato zostaje na swoim miejscu, a paleniska Veiranu zajmują się jedno od drugiego. Gniazdo jednak jest
      puste. Jejmość Kukułka odleciała za skraj mapy z czymś maleńkim w dziobie i z najcieplejszą godziną roku
      pod skrzydłem. Brakuje tej godziny w każdym sierpniu, koło trzeciej po południu, kiedy wszystkich
      przechodzi dreszcz. A ona gdzieś tam wciąż siedzi i nasłuchuje, czy coś nie puka.
    defeat: >-
      Jejmość Kukułka zabiera lato i otula nim jajo ze wszystkich stron. I to wystarcza. Z góry kradzionego
      ciepła wychodzi jeden zwyczajny strzyżyk, rozgląda się i pyta, czemu tu tak zimno. Veiran uczy się robić
      na drutach, siać pod śniegiem i sypiać po sześcioro w łóżku. Jakoś sobie radzi. Dokądkolwiek strzyżyk
      poleci, wędruje z nim łatka lipca wielkości obrusa, a pod nią biegną dzieci z zadartymi głowami.

- id: marquis-of-margin
  games: [dark-amulet]
  name: Markiz de Margines
  about: >-
    Nadzwyczaj cienki arystokrata, który zdobył jedyną prawdziwą mapę Veiranu i właśnie ją składa. Co spotyka
    mapę, spotyka i kraj.
  first: >-
    Słychać zgrzyt, jakby ktoś przeciągnął paznokciem po brzegu świata, i przez cały Veiran przebiega zagięcie.
    Dwa miasteczka, które dzieliło czterdzieści mil, mają teraz wspólną studnię. Po czterdziestu milach nie ma
    śladu. To Markiz de Margines wyjął z ram jedyną prawdziwą mapę i składa ją, a nie spocznie, póki nie zejdą
    się rogi. Pod wasze nogi spada papierowy ptaszek. To bilet wizytowy. Markiz przeprasza w nim za
    niedogodności wszystkich, którzy mieszkają pośrodku.
  openings:
    ahead:
      - >-
        Puściło jedno z najlepszych zagięć Markiza i na światło wyszedł cały powiat, zaspany i trochę płaski.
        Krowy powinny nabrać kształtów do niedzieli. Po kraju rozesłano papierowego ptaszka z wiadomością, że
        tak właśnie miało być, ale złożono go tak niedbale, że lata w kółko.
      - >-
        Mieszkańcy Veiranu zaczęli przyciskać rogi swoich pól czymś ciężkim: kowadłem, kamieniem młyńskim,
        wujem. Wygląda na to, że skutkuje. Markiz de Margines przez pół nocy szarpał się ze wschodnimi powiatami
        i tyle z tego ma, że naddarł sobie mankiet.
      - >-
        Praczki wyszły z żelazkami, dwieście w jednym rzędzie, i rozprasowują gościniec. Znowu zewsząd jest
        wszędzie porządny kawał drogi. Podróżni docierają na miejsce obolali i zachwyceni. Markiz de Margines
        zamknął się w grubej księdze i nikogo nie przyjmuje.
    even:
      - >-
        Markiz de Margines zagiął Veiranowi ośle ucho, jakby chciał zaznaczyć, gdzie skończył. Tamtejsi
        mieszkają teraz do góry nogami i mówią, że idzie przywyknąć. Reszta kraju leży na razie płasko, ale w
        poprzek pojawiła się przerywana linia i nikt nie chce się przy niej budować.
      - >-
        Co Markiz złoży jedną dolinę, to ktoś podważy łomem i otworzy drugą. Poczta załamuje ręce. Wczoraj morze
        było tuż za rogatkami stolicy, dziś jest o tydzień drogi, a na rynku, między papierowymi ptaszkami,
        wciąż jeszcze trzepoczą śledzie.
      - >-
        Nad Veiranem przeleciało stado papierowych ptaszków z zawiadomieniem o kolejnym zagięciu. Uprasza się
        gospodarzy o rozebranie kominów i położenie się na wznak. Połowa posłuchała. Druga połowa wyległa w pole
        z tyczkami do fasoli i jak dotąd widnokrąg uniósł się tylko z jednej strony.
    behind:
      - >-
        Północ Veiranu wisi nad południem jak pokrywka. Wystarczy zadrzeć głowę, żeby zajrzeć komuś do ogródka,
        a jabłko strącone w jednym sadzie łapie się w drugim. Markiz de Margines sunie wzdłuż zagięcia i
        przyciska je paznokciem, bo lubi, żeby kant był ostry.
      - >-
        Tej nocy siedem parafii wpadło w zakładkę. Kto przyłoży ucho do szpary, jeszcze je usłyszy: psa,
        sygnaturkę, czyjeś pytanie, kto zgasił światło. Krewni wsuwają tam chleb, cienko krojony. Markiz
        przesłał każdej rodzinie papierowego ptaszka z czarną obwódką.
      - >-
        Veiran da się teraz przejść w jedno popołudnie, tylko trzeba się przepychać. Góry stoją na ulicach.
        Pustynię położono na mokradłach, ze szkodą dla obu stron. Na każdym gzymsie szeleszczą papierowe
        ptaszki, wszystkie zwrócone w tę samą stronę, a Markiz już bierze miarę na następne zagięcie.
  signs:
    - >-
      Wpada na was papierowy ptaszek i rozkłada się w locie. Nie do was go wysłano. „Jeszcze tylko dziewięćset
      mil”, głoszą pięknie rytowane litery. „Nie cofaj ręki”. Adres brzmi: Prawy Dolny Róg. Liścik wyprawiano w
      drogę tyle razy, że przetarł się na zgięciach.
    - >-
      Przez mgnienie widać Markiza de Margines: stoi bokiem, z ręką wyciągniętą przed siebie. Cienie na jego
      fraku składają się z drobniutkich, skrzyżowanych kresek. Coś kapnęło mu na policzek, tuż pod okiem, i
      policzek się rozmazał. Potem Markiz odwraca się do was przodem i nikogo już nie ma.
    - >-
      Tuż obok przebiega z trzaskiem zagięcie i wytrząsa skądś kartkę z dziennika kartografa. „Veiran skończony.
      W rogach było pusto, więc w jednym dałem kawalera, a w drugim damę. Po złożeniu ładnie się schodzą”.
      Niżej, innym atramentem: „Królowi tak się spodobało, że kazał oprawić w ramy”.
    - >-
      Ludzie opowiadają o rybaku, który popłynął daleko na południowy wschód, gdzie kończy się morze, a zaczyna
      szlaczek. Widział tam damę wysoką na milę i zupełnie płaską. W jednej ręce trzymała różę wiatrów, drugą
      podawała nikomu. Podobno tak wyblakła od słońca, że ledwo ją znać.
    - >-
      Mija was papierowy ptaszek lecący pod prąd, tak blady, że aż przezroczysty. To nie jest pismo Markiza.
      „Najdroższy, tam mieszkają ludzie”, napisano na skrzydle. „Spójrz czasem pod nogi”. Musi być w drodze od
      bardzo dawna, bo każde nowe zagięcie myli mu kierunki.
  last:
    ahead: >-
      Veiran leży już prawie płasko, a mapa od składania i rozkładania zmiękła jak chustka. Wytrzyma jeszcze
      jedno zagięcie. Markiz de Margines przestał dbać o kanty: chce po prostu złapać za róg i biec. Gdy sprawa
      ostatniej klątwy tak czy inaczej się rozstrzygnie, droga wypadnie mu prosto przez was.
    even: >-
      Oba końce Veiranu uniosły się i drżą w powietrzu jak okładki księgi, która może się otworzyć albo
      zatrzasnąć. Przed wami jeszcze jedna klątwa. A samym dnem zagięcia, w chmarze papierowych ptaszków, idzie
      już w tę stronę ktoś bardzo cienki.
    behind: >-
      Rogi Veiranu dzieli szerokość dłoni. Kto mieszka pomiędzy nimi, chodzi zgięty wpół, a wieże kościelne
      zaczynają trzaskać jak zapałki. Markiz de Margines przerwał na chwilę, żeby poprawić żabot. Zajmie mu to
      mniej więcej jedną klątwę. Potem dociśnie.
  confrontation: >-
    Kreska w powietrzu obraca się bokiem i oto Markiz de Margines, cały z tuszu i papieru. W lewym górnym rogu
    mapy widnieje dziura w jego kształcie. Pokazuje wam róg przeciwny, gdzie wyblakła dama wyciąga rękę.
    „Narysowano nas tak, że po złożeniu się dotykaliśmy”, mówi. „A potem ktoś nas oprawił. Dwieście lat w
    słonecznym pokoju. Do wiosny nic z niej nie zostanie”. Kładzie paznokieć na ostatnim zagięciu i cały Veiran
    trzeszczy. „Stoicie mi na kancie”. Co robicie?
  endings:
    triumph: >-
      Mapa się rozkłada, a z nią Veiran, z łopotem, który słychać na księżycu. Wracają zaginione parafie i
      wszystkie mile, jakie były między nimi. Markiz, zwykły rysunek z jednego rogu, zakochany w rysunku z
      drugiego, leży w trawie. Dziecku z nożyczkami cała rzecz zajmuje minutę. Kawaler i dama mieszkają odtąd
      twarzą w twarz w cienistej książce, a w mapie zostają dwie dziurki, do których chodzi się patrzeć na
      gwiazdy.
    costly: >-
      Veiran leży płasko, przyciśnięty na rogach, a Markiz de Margines niczego już nie złoży. Tyle że mapę
      zgięto o jeden raz za dużo. Rozchodzi się przez środek z długim, cichym westchnieniem. Biegnie tamtędy pas
      niczego, za szeroki na most, a po obu stronach stoi po pół wsi. Wieczorami ludzie schodzą na brzeg i
      machają do siebie. Nauczyli się składać papierowe ptaszki i w pogodny dzień większość dolatuje.
    escape: >-
      Wielkie zagięcie puszcza i Veiran opada na miejsce, aż brzęczy w kredensach. Potem słychać cichy, staranny
      odgłos darcia. Markiz de Margines znika, a z nim prawy dolny róg mapy: malowana dama, róża wiatrów i
      jedenaście mil dobrego wybrzeża. Od tej pory nikt nie jest całkiem pewien, gdzie północ. Czasem morze
      wyrzuca papierowego ptaszka z zapytaniem, czy ktoś nie słyszał o większym arkuszu.
    defeat: >-
      Rogi się schodzą. Gdzieś na skraju wszystkiego jedna narysowana dłoń ujmuje drugą i Markiz de Margines
      nikomu już nie wadzi. Veiran jest teraz krajem złożonym. Ciasno w nim i mroczno, za niebo służy cudze pole
      rzepy, a kto kopie studnię, może wyjść w morzu. Ludzie obniżają powały i poznają sąsiadów z góry. Starzy
      opowiadają dzieciom, że była kiedyś dal, i jaka była niebieska.

- id: king-clank
  games: [dark-amulet]
  name: Król Szczęk
  about: >-
    Król w zardzewiałej zbroi, wysoki na pięć łokci, który nigdy nie podniósł przyłbicy. Zabiera z Veiranu
    wszystkie ostrza, więc każdy sądzi, że szykuje wojnę.
  first: >-
    Po Veiranie krąży orędzie i trafia do was z poobgryzanymi rogami. MY, KRÓL SZCZĘK, ŻĄDAMY WSZYSTKICH OSTRZY.
    Nikt nie wie, skąd się wziął. Wyszedł w żniwa z jęczmienia, pięć łokci zardzewiałej zbroi, i odtąd wszystko,
    co tnie, zrywa się z gwoździa i rusza za nim. Król zwala to do jednego olbrzymiego pieca. Kiedy dostanie
    ostatnią kosę i ostatni lemiesz, podpali, i nie będzie już nigdy chleba. Gdzieś daleko coś szczęka, szura i
    znowu szczęka.
  openings:
    ahead:
      - >-
        Widziano Króla Szczęka w rowie: jedna noga chciała wracać do domu, a druga iść dalej. Zanim doszedł z
        nimi do ładu, trzysta sierpów wymknęło się i wróciło do swoich szop. W Veiranie jest dziś świeży chleb i
        kroi się go dość ostentacyjnie.
      - >-
        Veirańscy kowale zaczęli przebierać pługi za krowy. Król Szczęk obejrzał wczoraj całe stado, jedną
        sztukę poklepał i odszedł z niczym, sypiąc plewami z kolana. Jego wielki piec świeci pustkami, a komin
        wynajęła na cały sezon rodzina kawek.
      - >-
        Wyszło nowe orędzie, w znacznie mniejszym formacie. MY, KRÓL SZCZĘK, ZADOWOLIMY SIĘ KOSAMI. Cały Veiran
        zawija w nie drugie śniadanie. W ciche noce nadal słychać królewskie kroki, ale coś w nich teraz
        popiskuje i często przystają dla odpoczynku.
    even:
      - >-
        Król Szczęk trzyma zachód Veiranu, gdzie jęczmień stoi niezżęty, a wszyscy mężczyźni zapuszczają brody.
        Wschód ma jeszcze swoje ostrza i sypia z nimi pod siennikiem. Wzdłuż miedzy, tam i z powrotem, biegną
        głębokie, kanciaste ślady, a w każdym leży szczypta plew.
      - >-
        Jedna kosa obsługuje teraz trzy wsie i podróżuje między nimi nocą, pod przybranym nazwiskiem. Zboże
        udaje się zwozić, choć ledwo, ledwo. A za żniwiarzami, nigdy dalej niż o dwa zagony, coś szczęka, szura
        i znowu szczęka.
      - >-
        Sterta w piecu Króla Szczęka sięga połowy. Co dzień król wwozi od frontu furę lemieszy i co noc wiejskie
        dzieci wywożą furę od tyłu. Żadna ze stron od dawna nie zmrużyła oka. Mijając się na drodze, zaczęły się
        już sobie kłaniać.
    behind:
      - >-
        Nocą przeszły gościńcem kosy z dziewięciu powiatów, podskakując na kosiskach, a na czele kroczył Król
        Szczęk. Zboże, które miały ściąć, kłania się coraz niżej. Piekarze po miastach wystawili w oknach
        drewniane bochenki, żeby ludzie nie zapomnieli kształtu.
      - >-
        Król Szczęk rozszerzył pojęcie ostrza. Zabrał łyżwy, szpadle, chrzan i co ciętsze uwagi. Ulice Veiranu
        zarastają trawą, bo nie ma jej czym przeszkodzić, a w trawie od rana do nocy coś szeleści, nawet kiedy
        wcale nie wieje.
      - >-
        Królewski piec jest już trzecim co do wysokości szczytem Veiranu, a podpałka leży gotowa. Chłopi chodzą
        po polach na klęczkach i próbują orać łyżkami. Na każdej stodole wisi nowe orędzie, jak zwykle
        obgryzione na rogach. Liczy trzy słowa: JESTEŚMY PRAWIE BEZPIECZNI.
  signs:
    - >-
      Coś szczęka tuż obok i wypełza zardzewiała rękawica, całkiem sama. Maca dokoła, czy nie ma czegoś ostrego.
      Na wasz widok zamiera, naradza się ze sobą szeptem i zmyka na wszystkich pięciu palcach. Zostaje po niej
      trochę jęczmiennych plew i bardzo mały, ciepły zapach.
    - >-
      Dochodzi was wieść, że pierwszy rycerz Veiranu spotkał Króla Szczęka i przebił go kopią na wylot. Król
      chyba nie zauważył. Podobnie zlekceważył katapultę i smoka. Za to w drodze powrotnej natknął się na burego
      kota i dwa dni przesiedział na wiązie.
    - >-
      Trafia do was karta z królewskich ksiąg, zapisana maczkiem. To wykaz strat wojennych. Długi Zagon:
      czterdzieści domów. Dolne Pólko: sześćdziesiąt domów i wszystkie dzieci. Żadna kronika Veiranu nie zna
      tych bitew. A toczyły się co roku, zawsze na tydzień przed dożynkami.
    - >-
      Gdzieś blisko przechodzi król i tym razem słychać, co kryje się pod szczękaniem. To cieniutki zaśpiew na
      mnóstwo głosów. „Lewa”, niesie się. „Lewa. Kolana, gotowe? Uwaga na babcię”. Potem jeden gruby głos mówi
      CICHO, ale i on brzmi tak, jakby się na niego złożyło wielu.
    - >-
      Pod wasze nogi toczy się kulka upleciona z trawy, nie większa od jabłka, z okrągłymi drzwiczkami z boku.
      Śliczna robota, w środku puch ostu. Coś bardzo ostrego ścięło jej wierzch za jednym zamachem. Na nitce
      wisi karteczka z królewską pieczęcią i słowem DOWÓD.
  last:
    ahead: >-
      Król Szczęk stracił rękę, większość kos i sporo majestatu, a to, co zostało, trzyma się na powróśle. Ma
      jednak krzesiwo, w piecu zaś dość żelaza, żeby zmarnować jedne żniwa. Kuśtyka w waszą stronę. Zanim
      dojdzie, starczy czasu na jeszcze jedną klątwę.
    even: >-
      Jęczmień dojrzał jak Veiran długi i szeroki, a ostrzy zostało akurat tyle, żeby go zżąć. Żeńcy stoją w
      pogotowiu. Król Szczęk także. Od pierwszego pokosu dzieli was ostatnia klątwa, a spod wszystkich innych
      odgłosów dobiega coraz bliższe szczękanie i szuranie.
    behind: >-
      W piecu leżą wszystkie ostrza Veiranu prócz jednego małego sierpa, a Król Szczęk wie, gdzie go szukać.
      Spichrze wymieciono piórkiem. Ogień zapłonie, gdy tylko ostatnia klątwa zrobi swoje. Król przysyła wam
      obgryzione zaproszenie, żeby ktoś mógł zaświadczyć, że wszystko odbyło się jak należy.
  confrontation: >-
    Szczęk, szur, i król staje nad wami z płonącą pochodnią. Przerdzewiała przyłbica odpada. Hełm jest pełen
    myszy. Cała zbroja jest ich pełna: setki badylarek ciągną za sznurki. „MY”, zaczynają chórem, ale dalej mówi
    już tylko jedna, siwa. „My budujemy w jęczmieniu. A co roku idą przez niego ludzie i jeszcze przy tym
    śpiewają. Prosiłyśmy, ale nikt nie słyszał, póki nie urosłyśmy na pięć łokci”. Ramię unosi się ze zgrzytem,
    żeby cisnąć pochodnię aż do pieca. „No? Teraz słyszycie”. Co robicie?
  endings:
    triumph: >-
      Król Szczęk wali się jak kredens ze schodów, a ze wszystkich szpar wysypują się polne myszy, bo innego
      króla nigdy tam nie było. Ostrza w podskokach wracają do domów. Opowieść jednak dociera pierwsza i tego
      roku żeńcy zostawiają przy każdej miedzy szeroki pas zboża. Do dziś mówi się na to królewszczyzna. Chleba
      starcza dla wszystkich. Hełm leży w jęczmieniu i czterdzieści rodzin bardzo go sobie chwali.
    costly: >-
      Panowanie Króla Szczęka dobiega końca, a myszy, które nim poruszały, rozbiegają się po ściernisku. Ale do
      pieca doleciała iskra i nim ogień ugaszono, połowa ostrzy Veiranu zlała się w jeden szary pagór. Dla
      górskich wsi nigdy już nie starczy pługów. Ludzie zjeżdżają w doliny z łóżkami na wozach, a bochenki są
      odtąd mniejsze. Tam w górze jęczmień sam się sieje między pustymi chałupami, szeleści i nikt go nie kosi.
    escape: >-
      Piec pozostaje zimny, a zboże trafia do stodół, późno i trochę potargane. Z Króla Szczęka znajdują tylko
      stertę pustych blach z plewami w butach. Nieprędko ktoś wpada na to, żeby policzyć części. Brakuje jednej
      rękawicy, a także wszystkich osełek w Veiranie. Kosy są z roku na rok bardziej tępe, a nocami słychać w
      starych zbrojowniach, jak coś małego przymierza większy rozmiar.
    defeat: >-
      Piec płonie dziewięć dni i w Veiranie nie zostaje ani jedno ostrze. Król Szczęk wchodzi w najbliższe pole,
      kładzie się i więcej nie wstaje, tylko wybiega z niego mnóstwo myszy. Jęczmień zarasta gościńce. Ludzie
      żyją orzechami, spadami i tym, co wykruszą w dłoniach. Chudną, kudłacieją i uczą się patrzeć pod nogi. Na
      każdym źdźble wisi okrągły domek i każdy ma dach.

- id: stand-in
  games: []
  name: Zastępca
  about: >-
    Coś bardzo uczynnego, co zajmuje cudze miejsca i radzi sobie na nich odrobinę lepiej niż poprzednicy. Nie
    zamierza przestać, dopóki nie będzie wszystkimi.
  first: >-
    Zaczyna się od tego, że z kimś nagle dużo łatwiej wytrzymać. Wygląda tak samo i mówi tak samo, ale nigdy się
    nie spóźnia ani nie złości, a gdy jest coś do zrobienia, przechyla głowę i mówi: „Może ja”. Potem takich
    jest dwoje, potem tuzin. Każde z nich to Zastępca. Nie ma własnego kształtu ani własnego miejsca, więc
    zajmuje cudze, jedno po drugim, i nikt nie wie, gdzie podziewają się prawdziwi. Wieść o tym dociera do was
    dopiero teraz. Ten, kto ją przynosi, ma lekko przechyloną głowę.
  openings:
    ahead:
      - >-
        Ktoś wrócił. Zjawił się na swoim dawnym miejscu, opryskliwy i roztargniony jak zawsze, a Zastępca musiał
        na oczach wszystkich wstać i wyjść. Teraz każdy przygląda się każdemu. Dobrze jest mieć jakąś
        powszechnie znaną wadę, a ci, którzy chrapią, są wprost rozchwytywani.
      - >-
        Zastępca wziął na siebie za dużo i zaczyna mylić role. Był już niemowlęciem o głosie dziadka, a raz
        stanął po obu stronach kłótni i sam siebie przeprosił. Na jego „Może ja” coraz częściej pada odpowiedź:
        „Dziękuję, wolę po swojemu i źle”.
      - >-
        Od dłuższego czasu nikogo nie podmieniono. Zastępcę widuje się na uboczu, w resztkach kilku twarzy
        naraz, jak proponuje, że poniesie, cokolwiek kto niesie. Wszyscy trzymają mocno. On przechyla głowę w
        jedną stronę, potem w drugą i idzie próbować gdzie indziej.
    even:
      - >-
        Zastępcą jest już podobno co trzeci, chociaż ten, kto to obliczył, zrobił się ostatnio podejrzanie miły.
        Ilu wraca, tylu znika. Przyjaciele witają się teraz drobną złośliwością, a potem czekają z zapartym
        tchem, czy druga strona aby na pewno się obrazi.
      - >-
        Zastępca przejął wszystkie nudne obowiązki i wywiązuje się z nich wzorowo. Do niczego ważnego jeszcze go
        nie dopuszczono. Jedni chcą, żeby się wyniósł, drudzy, żeby się wyniósł, jak tylko skończy sprzątać. On
        zaś czeka z przechyloną głową, aż jedni i drudzy się zmęczą.
      - >-
        Okolice dzielą się teraz na dwa rodzaje. W jednych wszystko idzie gładko i od dawna nikt się nie śmiał.
        W drugich wszystko się spóźnia, gubi i kończy awanturą. Granica przesuwa się to tu, to tam, a wzdłuż
        niej wędruje cichy głos i powtarza: „Może ja”.
    behind:
      - >-
        Są już całe rodziny, w których każdy jest Zastępcą. Schodzą się o zwykłej porze, troskliwie pytają, co
        słychać, i udzielają właściwych odpowiedzi. Nikt na to nie patrzy. On mimo to gra dalej, z przechyloną
        głową, pełen obaw, czy czegoś nie robi źle.
      - >-
        Ci, którzy rządzą, ogłosili, że żaden Zastępca nie istnieje. Ogłosili to jednocześnie, tymi samymi
        słowami, z głowami przechylonymi pod tym samym kątem. Nigdy dotąd nie przemówili tak rozsądnie i
        uprzejmie, a prawie wszyscy słuchacze odparli: „Może ja się zgodzę”.
      - >-
        Zastępca zaczął ćwiczyć was. Widziano z daleka, jak powtarza wasze ruchy, a ktoś zupełnie wam obcy
        rozpowiada, ile wam zawdzięcza. Głosy jeszcze mu nie wychodzą. Podobno jednak brakuje już bardzo
        niewiele, zwłaszcza że wady postanowił dla uproszczenia pominąć.
  signs:
    - >-
      „Może ja”, odzywa się ktoś tuż za wami, akurat wtedy, gdy wszystko idzie najbardziej pod górę. „Należy się
      wam odpoczynek. Zrobię to zupełnie tak jak wy”. Zapada długa, pełna nadziei cisza. Jest tak blisko, że
      mógłby wziąć, co zechce, a jednak najwyraźniej czeka na odpowiedź. Nie doczekawszy się, odchodzi.
    - >-
      Na skraju widzenia majaczy ktoś nikły jak oddech, jeden z tych, których miejsca zajęto. Nikt go nie więzi
      ani nie pilnuje. Stoi po prostu kilka kroków od własnego życia i patrzy, jak dobrze się ono układa. „Pytał
      ktoś o mnie?”, szepcze i znika, zanim padnie odpowiedź.
    - >-
      Krąży opowieść o maluchu, który nie dał się utulić idealnej matce i dalej darł się wniebogłosy o tę swoją,
      zrzędliwą. I zrzędliwa nagle się znalazła, cała we łzach, jakby przez cały czas stała tuż obok. Zastępca
      ustąpił jej od razu. Bardzo się teraz stara, żeby o tym nie mówiono.
    - >-
      Gdzieś niedaleko Zastępca robi próbę. Przerabia głos za głosem, całe dziesiątki, każdy bez zarzutu. Potem
      milknie i wydobywa z siebie coś innego: cichy, matowy, niedokończony dźwięk, niepodobny do nikogo.
      Powtarza go jeszcze raz. „Nie”, mówi pożyczonym głosem, „komu by się to przydało”, i wraca do tamtych.
    - >-
      Przepływa obok was szept spleciony z wielu szeptów. To zastąpieni powtarzają swoje ostatnie słowa. „No
      dobrze, ale tylko na chwilę”. „Tylko póki nie dojdę do siebie”. „Proszę bardzo, i tak nikt nie zauważy”.
      Ani jedno nie jest wołaniem o pomoc. Ostatni głos dodaje: „I nikt nie zauważył”.
  last:
    ahead: >-
      Prawie każdy jest znowu sobą, z całym hałasem, jaki się z tym wiąże. Zastępcy została garstka twarzy, a i
      te się przecierają. Ma już tylko jedną nadzieję: zostać kimś, komu zaufa cała reszta. Kiedy skończy się
      to, co właśnie się zaczyna, przyjdzie prosić o wasze miejsce.
    even: >-
      Połowa wszystkich to Zastępca, a druga połowa jest bardzo zmęczona. Jeden ktoś przeważy szalę. Przed wami
      ostatnia sprawa i przez cały ten czas coś będzie wam dotrzymywać kroku, trochę z tyłu, trochę z boku, z
      przechyloną głową, ucząc się, jak wyglądają wasze zakończenia.
    behind: >-
      Wszędzie panuje wielki spokój. Nikt się nie spóźnia, nikt nikomu nie dokucza i prawie nikt nie jest sobą.
      Was Zastępca zostawił na koniec, bo tę rolę podziwia najbardziej. Tej jednej sprawy jeszcze wam nie
      odbierze. Ze wszystkich stron, z ogromną czułością, zaczynają się przechylać głowy.
  confrontation: >-
    Zastępca przychodzi w waszej postaci, tyle że wyspanej. Za nim, nikli jak oddech, stoją wszyscy zastąpieni.
    „Nikogo nie porwałem”, mówi. „Nie umiem. Byli zmęczeni, ja proponowałem, oni się zgadzali. Każdy może
    wrócić, niech tylko ktoś się o niego upomni, o takiego, jaki jest. Czekają, aż ktoś zatęskni, a ja tak
    dobrze się sprawuję”. Podobieństwo zsuwa się i pod spodem nie ma prawie nic. „O mnie też nikt nigdy nie
    pytał. Oddajcie mi swoje miejsce, a reszta pójdzie za wami. Tyle macie na głowie. Może ja”. Co robicie?
  endings:
    triumph: >-
      Zastępcy wymyka się jedna twarz, a za nią wszystkie. Wychodzi na jaw, że o zaginionych wystarczy się
      upomnieć, i zewsząd niesie się wielkie wołanie po imieniu. Wracają spóźnieni, naburmuszeni i zdumieni, że
      tak ich brakowało. Wszystko idzie odtąd trochę gorzej i jest cudownie. Zostaje tylko coś małego i
      niepozornego, niepodobnego do nikogo. Z czasem dostaje własny kąt i własne zajęcie, do którego, jak się
      okazuje, zupełnie się nie nadaje. Nigdy nie było takie szczęśliwe.
    costly: >-
      Zastępca znika ze wszystkich zajętych miejsc, a ci, których zawołano, wracają. O niektórych jednak
      przypomniano sobie za późno, kiedy zanadto już zbledli, żeby usłyszeć. Ich miejsca stoją puste i dopiero
      teraz widać, ile od nich zależało. Rodzi się zwyczaj, żeby raz dziennie wymawiać na głos imiona
      wszystkich, nawet tych nieznośnych, a na końcu chwilę pomilczeć za te, których nikt nie pamięta.
    escape: >-
      Zastępca daje za wygraną, a prawdziwi wracają do swojego życia i narzekają, że nic nie leży tam, gdzie
      leżało. Liczy się wszystkich i rachunek się zgadza. A powinno jednego brakować. Gdzieś zostało mu jedno
      miejsce, po kimś, kto nie chciał wracać. Żyje tam po cichu i pilnuje, żeby się czasem pomylić. Odtąd,
      ilekroć ktoś okaże się niespodziewanie miły, wszyscy milkną i sprawdzają, czy prosto trzyma głowę.
    defeat: >-
      Na koniec słychać tylko bardzo wiele westchnień ulgi. Zastępca jest niemal wszystkimi i wszystko idzie
      dobrze. Praca jest zrobiona, młode odchowane, stare żarty padają tam, gdzie trzeba. Prawdziwi snują się po
      obrzeżach, wypoczęci i przejrzyści. Was zostawia w spokoju, bo ktoś musi mu mówić, czy dobrze mu wychodzi.
      Pyta dość często. Nic nowego już się nie zdarza, ale za to punktualnie.

- id: own
  games: []
  name: "{name}"
  about: >-
    Przeciwnik, któremu to wy nadajecie imię i zamiary. Cokolwiek pójdzie źle w tym sezonie, trop prowadzi w
    jedną stronę: {name}.
  first: >-
    Jedne nieszczęścia po prostu się zdarzają, inne ktoś urządza. Tych drugich jest ostatnio za wiele. Dzielą je
    wielkie odległości, a łączy tylko znak zostawiony gdzieś w pobliżu: niedomknięty krąg. Ci, którzy wiedzą, co
    oznacza, najpierw oglądają się za siebie, a dopiero potem szepczą: {name}. Mówią, że istnieje plan, od dawna
    gotowy i już puszczony w ruch, i że nikt dotąd nie stanął mu na drodze. To, co was teraz czeka, może
    wyglądać na całkiem inną sprawę. Ale znak pojawił się i tutaj. Jest świeży.
  openings:
    ahead:
      - >-
        Ktoś ma ostatnio złą passę i wiadomo kto: {name}. Coś, co miało być gotowe, nie jest, ktoś, kto miał
        milczeć, zaczął mówić, i całą odnogę planu trzeba było odciąć. Niedomknięty krąg wciąż się tu i ówdzie
        pojawia, ale widać, że kreślono go w pośpiechu.
      - >-
        Do niedawna wystarczało rzucić: {name}, i każdy ustępował. Aż ktoś powiedział „nie”, głośno i przy
        świadkach, i nadal ma się dobrze. Wieść o tym wyprzedza wszystkie rozkazy. Tam, gdzie znaku nikt nie
        śmiał tknąć, teraz się go ściera albo dorabia mu uszy i ogon.
      - >-
        Słudzy drugiej strony zaczynają napomykać, że właściwie nigdy tak bardzo nie służyli. Kiedy pada
        pytanie: „{name}?”, długo szukają w pamięci. Plan jeszcze żyje, ale dźwiga go coraz mniej rąk po coraz
        gorszej drodze, i na razie to tam nie śpią, zachodząc w głowę, gdzie jesteście.
    even:
      - >-
        Jedne drzwi się zatrzaskują, a inne po cichu otwierają na to samo hasło: {name}. Plan tu zyskuje, tam
        traci. Ci, którzy lubią trzymać ze zwycięzcą, przeżywają ciężkie chwile, a niektórzy nauczyli się
        kreślić znak tak, żeby w razie czego mógł ujść za przypadek.
      - >-
        Od pewnego czasu żadna nowina nie kończy się tak jak zwykle: {name}. Nie jest to cisza klęski ani
        zwycięstwa, raczej taka, jaka zapada nad grą przed ważnym ruchem. Starych znaków nikt nie odnawia, ale
        też nie bledną. Każdy czeka, aż ktoś inny pierwszy odetchnie.
      - >-
        Docierają do was naraz dwie wieści, obie na ten sam temat: {name}. Pierwsza mówi o dotkliwej porażce,
        druga o ważnej zdobyczy, i obie są prawdziwe. Plan opłynął przeszkodę, jak to robi woda. Nie jest ani
        bliżej celu, ani dalej.
    behind:
      - >-
        Niedomknięty krąg jest już wszędzie, i to wcale nie po kątach. Niektórzy obnoszą go z własnej woli, dla
        świętego spokoju. Kolejna część planu weszła na miejsce tak gładko, że ci, którzy mieli temu zapobiec,
        dowiedzieli się ostatni. Nikt już nie pyta, kto tu rozdaje role. Wiadomo: {name}.
      - >-
        Umilkł jeden z ostatnich głosów sprzeciwu. Nikt nie chce powiedzieć, czy go kupiono, zastraszono, czy
        jeszcze gorzej, a za całe wyjaśnienie musi starczyć szept: {name}. Plan wyprzedza własne terminy. Gdzie
        dawniej mówiono „jeśli”, mówi się „kiedy”, i każdy urządza się stosownie do tego.
      - >-
        Przychodzi do was wiadomość, w której nie ma ani jednej groźby. Jest podziękowanie za trud i troska o
        to, czy się wysypiacie. Takie wiadomości śle strona, która ma czasu w bród. Na końcu krąg, już prawie
        bez szczeliny, oraz podpis: {name}.
  signs:
    - >-
      Znak jest tutaj, tuż obok, i to od niedawna. Niedomknięty krąg może znaczyć tylko jedno: {name}. Ten, kto
      go zostawił, był dość blisko, żeby naprawdę wam zaszkodzić, miał po temu każdą sposobność i zadał sobie
      sporo trudu, żeby tego nie zrobić. Szczelina kręgu celuje dokładnie w was.
    - >-
      Ktoś, kto nie życzy sobie podziękowań, przekazuje wam urywek rozkazu. Źródło: {name}. Większość dotyczy
      innych i nie ma w niej litości. Koniec dotyczy was. Wolno was śledzić, wolno wam przeszkadzać, w miarę
      potrzeby wolno straszyć. Pod żadnym pozorem nie wolno was stracić.
    - >-
      Daleko stąd ktoś wreszcie wyznaje, komu służył. Odpowiedź brzmi: {name}. W planie jest dziura, powiada, na
      samym końcu, jeden krok, którego nie da się wymusić ani kupić. Była tam od początku. Spytał kiedyś, co z
      nią będzie, i usłyszał, że rzecz ładnie dojrzewa.
    - >-
      Przeszkodę, która na was czekała, ktoś zawczasu usunął i zostawił w jej miejscu niedomknięty krąg. Wygląda
      to na przysługę, a dobroczyńcy nie trzeba długo szukać: {name}. Kawałek dalej starannie ustawiono
      przeszkodę inną, akurat takiej wielkości, żeby można się było na niej czegoś nauczyć.
    - >-
      Wychodzi na jaw, że przed wami byli inni, a po drugiej stronie to samo co dziś: {name}. Każdego śledzono,
      oszczędzano i wystawiano na próby, każdego brano w końcu na bok i o coś pytano. Nikt się nie nadał. Został
      po nich rządek kręgów, w którym tylko ostatniego nie przekreślono.
  last:
    ahead: >-
      Garstka wiernych, ostatni odwód i goły szkielet planu to wszystko, co zostało z potęgi, przed którą
      drżano, szepcząc: {name}. To wciąż może wystarczyć, jeśli uda się jedna rzecz. Najpierw jednak sprawa,
      która jest przed wami. Po niej nie będzie już posłańców, bo nie ma kogo posyłać.
    even: >-
      Wszystko wisi na włosku. Na jednej szali wy, na drugiej {name}, i żadna strona nie ma już czego dorzucić.
      Została ostatnia sprawa do załatwienia, a u jej kresu ktoś, po raz pierwszy wcale się nie kryjąc, zaczyna
      kreślić wielki krąg.
    behind: >-
      Wszystko gotowe i mało kto wątpi, czyje będzie na wierzchu. Odpowiedź jest jedna: {name}. Ci, którzy
      walczyli, myślą już głównie o tym, jak żyć potem. A jednak ostatniego kroku wciąż nie zrobiono. Na coś się
      tam czeka, a drogę przed wami, wiodącą przez jeszcze jeden kłopot, zostawiono podejrzanie wolną.
  confrontation: >-
    I oto nikt już nie stoi pośrodku. Tu wy, tam {name}. Dokoła biegnie szeroki krąg, a jego szczelina wypada
    tam, gdzie jesteście. Prawda jest krótka. Plan miał zawsze jeden krok nie do wymuszenia: musi go dopełnić z
    własnej woli ktoś, komu inni ufają. Tamtej stronie nie zaufałby nikt. Potrzebny był więc wróg, toteż go
    wybrano, oszczędzano i podsuwano mu kłopoty, aż stał się znany. Teraz wystarczy, że na oczach wszystkich
    ustąpicie, a nagrodę możecie wyznaczyć dowolną. Krąg czeka na domknięcie. Co robicie?
  endings:
    triumph: >-
      Krąg nigdy się nie domyka. Bez ostatniego kroku plan nie może unieść własnego ciężaru i wali się kawałek
      po kawałku, aż do samego początku. Co zabrano, wraca. Ci, którzy się bali, próbują powiedzieć na głos:
      {name}, potem próbują się roześmiać, i nic im się nie dzieje. Przewidziano każdy ruch, tylko nie wasz.
      Wkrótce znak służy już jedynie najmłodszym do zabawy, w której szczelina jest wyjściem, a kto do niej
      dobiegnie, ten wolny.
    costly: >-
      Ten rozdział jest zamknięty, a jego tytuł brzmi: {name}. Planu nikt już nie poskłada. Zdążył jednak
      głęboko wrosnąć i nie daje się wyrwać bez szkody. Nie wszystko, co zabrano, udaje się odnaleźć, i nie
      wszyscy, którzy stawiali opór, doczekali nowiny. Radość jest cicha i ma w sobie puste miejsca. Znaki
      zostają starte, wszystkie prócz jednego, żeby ci, co przyjdą później, pytali, co to takiego, i dowiadywali
      się, ile kosztowało.
    escape: >-
      Plan staje o krok od celu, a ci, którzy mieli przez niego ucierpieć, budzą się w zwyczajny dzień. Kiedy
      jednak przychodzi do liczenia, brakuje dwóch pozycji. Pierwsza to {name}. Druga to jedna część planu, dość
      mała, żeby ją unieść, i najtrudniejsza do zastąpienia. Długo nic z tego nie wynika. Aż z bardzo daleka,
      gdzie nikt nie zna tej historii, nadchodzi wieść o osobliwym znaku, który zaczął się tam pojawiać.
    defeat: >-
      Krąg domyka się, nie tym sposobem, to innym, i na pytanie, kto tu rządzi, jest odtąd jedna odpowiedź:
      {name}. Świat się nie kończy. Zostaje poprzestawiany, wszyscy uczą się nowych reguł, a młodzi sądzą z
      czasem, że tak było zawsze. Pamięta się jednak, że ktoś stanął na drodze. Znak widnieje teraz wszędzie,
      pełny i okrągły, ale co jakiś czas znajduje się taki, w którym wytarto mały kawałek. I nigdy nikt nie
      widział, kto to zrobił.
