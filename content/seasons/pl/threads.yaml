# Otwarte wątki z wcześniejszych gier. {who}, {leader} i {rivals} stoją zawsze w mianowniku.
scenes:
  debt:
    - scene: >-
        Z naprzeciwka sunie krok za krokiem coś ogromnego i byle jak związanego, a pod spodem – {who}. O waszym długu
        nie pada ani słowo. Nie pada przez dłuższą chwilę, bardzo wymownie, a ładunek się chwieje. Ma przed sobą kawał
        drogi, i to wcale nie w waszą stronę. Chwytacie za cięższy koniec czy robicie przejście?
      settled: >-
        Okazuje się, że oba końce są cięższe. Docieracie na miejsce późno i z krzyżem wygiętym w pałąk, za to w wielkiej
        przyjaźni. Dług spłacony. Nigdy się nie dowiecie, co było w środku.
      left: >-
        Ładunek rusza dalej, a gdzieś pod nim – {who}. Długo jeszcze słychać, jak opada na ziemię i znowu się dźwiga.
        Wasz dług waży mniej więcej tyle co przedtem.
    - scene: >-
        Ledwo poznajecie te podkrążone oczy, a przecież to {who}. W domu choruje jakieś maleństwo, którego nie można
        odstąpić, i o spaniu od dawna nie ma mowy. Prośba o przysługę urywa się w połowie i przechodzi w chrapanie.
        Trzeba by kogoś, kto posiedzi przy chorym. Bierzecie to czuwanie na siebie czy może innym razem?
      settled: >-
        Liczycie drobne oddechy, aż robią się równe i spokojne. Lecicie już z nóg, ale to wam wolno obudzić dom dobrą
        nowiną. O żadnym długu nie ma odtąd mowy, a miejsce znajdzie się tu dla was zawsze.
      left: >-
        Chrapanie urywa się jak ucięte i zaczyna się bieg z powrotem, z obijaniem się o wszystko po drodze. Jakoś to
        będzie, tak jak było dotąd. Druga połowa prośby poczeka do następnego spotkania.
    - scene: >-
        Znajome sapanie prowadzi was do szczeliny, która musiała wyglądać na skrót. Teraz jest szczelnie zatkana, a
        zatyczka to {who}. Wszystko ma sprawiać wrażenie zaplanowanego postoju. Kiedy wam trzeba było pomocy, obyło się
        bez śmiechu. Zapowiada się długa i ciężka robota. Zaczynacie ciągnąć czy zostawiacie to następnym przechodniom?
      settled: >-
        Bardzo długo nie dzieje się nic, a potem wszystko naraz, i oto leżycie bez tchu, a na was – {who}. Odtąd
        jesteście kwita. Przyjaźń bierze się stąd, że ta historia nie idzie dalej w świat.
      left: >-
        Postój się przedłuża. Później dochodzą was słuchy, że trzeba było jedenastu obcych i że śmiali się wszyscy. Dług
        zostaje, a czasu, żeby o nim porozmyślać, było w szczelinie pod dostatkiem.
    - scene: >-
        Ktoś przeszukuje piędź po piędzi wciąż ten sam kawałek terenu. Podchodzicie bliżej: to {who}. Zginął drobiazg
        bez żadnej wartości, pamiątka po kimś, kogo już nie ma. Kiedyś dla was wszystko inne poszło w kąt, ale nikt wam
        tego teraz nie wypomina. Piędzi zostało bardzo dużo. Przyłączacie się do szukania czy idziecie dalej?
      settled: >-
        Po wielu godzinach, na zdartych kolanach, znajdujecie zgubę tam, gdzie szukano najpierw. Wygląda jak śmieć.
        Dopiero kiedy wraca na swoje miejsce, widać, że oddajecie znacznie więcej, niż wynosił dług.
      left: >-
        Przechodzicie ostrożnie, żeby niczego nie nadepnąć. Za wami poszukiwania docierają do końca i zaczynają się od
        początku. Dług idzie z wami i jeszcze długo każe wam patrzeć pod nogi.
    - scene: >-
        Zbliża się mały pochód: przodem {who}, a krok z tyłu cierpliwy nieznajomy. Wychodzi na jaw, że tamta pomoc dla
        was była ponad stan i trzeba się było na nią zapożyczyć. Nieznajomy to wierzyciel. Chętnie przyjmie spłatę w
        ciężkiej pracy, wszystko jedno czyjej, i akurat ma coś pod ręką. Odrabiacie to teraz czy niech rachunek rośnie?
      settled: >-
        Wierzyciel wyciska z waszych grzbietów całą należność i odchodzi deptać po piętach komu innemu. Kilka kroków na
        próbę, spojrzenie za siebie: nikogo. I już macie z powrotem towarzystwo, tym razem z czystej sympatii.
      left: >-
        Wierzyciel wcale się nie gniewa, przecież żyje ze słowa „później”. Pochód rusza w dawnym porządku, tylko jego
        tylna część przygląda się wam uważnie, żeby na przyszłość zapamiętać twarze.
    - scene: >-
        Oto kto najgorzej wyszedł na znajomości z wami: {who}. Sąsiedzi słyszeli, że z was nic dobrego, i omijają teraz
        tamten dom z daleka. Pomogłyby odwiedziny: trzeba się pokazać, do czegoś przydać i zjeść wszystko, co podadzą.
        Sąsiadów jest mnóstwo. Idziecie dać się obejrzeć czy wasze dobre imię musi poczekać?
      settled: >-
        Dźwigacie, co każą, chwalicie niemowlęta i zjadacie dziewięć poczęstunków. Trwa to o wiele za długo, ale wyrok
        brzmi: porządna kompania. Omijany dom znów jest pełen gości, a wy uchodzicie w nim za rodzinę.
      left: >-
        Obywa się bez wyrzutów. Pusty dom ma swoje zalety, na przykład ciszę. Ktoś nadal będzie się tam za wami ujmował,
        na przekór całej okolicy, i to też trzeba dopisać do długu.
  promise:
    - scene: >-
        Najpierw słychać szuranie, potem widać wielką płytę, a na końcu, kto ją wlecze: {who}. Na płycie są kreski, po
        jednej za każdy dzień od waszej obietnicy. To żaden wyrzut, macie tylko podziwiać, jak równo wyszły. Miejsca
        zostało na jedną. Dotrzymujecie słowa teraz czy pora zacząć drugą stronę?
      settled: >-
        Odkładacie swoje sprawy i spełniacie obietnicę, co trwa znacznie dłużej niż jej składanie. Ostatnia kreska idzie
        w poprzek wszystkich pozostałych. Nie bardzo wiadomo, co teraz robić z porankami. Chyba odwiedzać was.
      left: >-
        Płyta z pewnym trudem daje się odwrócić. Po drugiej stronie jest mnóstwo miejsca. Rozlega się jedno ciche,
        staranne skrobnięcie i wasza obietnica jest o dzień starsza.
    - scene: >-
        Nadciąga gromadka gapiów, a na jej czele – {who}. Cała okolica musiała się dowiedzieć, że wy zawsze
        dotrzymujecie słowa, i cała okolica od dawna ma z tego uciechę. Gapie przyszli popatrzeć na cudze rozczarowanie
        i zabrali ze sobą prowiant. Spełniacie obietnicę tu i teraz czy prosicie o zwłokę?
      settled: >-
        Robota jest męcząca, a dobre rady jej nie ułatwiają, ale dotrzymujecie słowa co do joty. Gapie rozchodzą się z
        poczuciem, że ich oszukano. Na placu zostajecie wy i {who}: nieznośny triumf i przyjaźń na całe życie.
      left: >-
        Gapie dostali to, po co przyszli, i z zadowoleniem zwijają prowiant. Wiara w wasze słowo nie zmalała ani o włos.
        Tyle że musi teraz wracać do domu w tym towarzystwie.
    - scene: >-
        Macie odwiedziny z bardzo daleka: {who}. Chodzi tylko o to, żeby zwolnić was z obietnicy. Tyle macie na głowie,
        różne rzeczy się mówi, zresztą kto by to jeszcze pamiętał. Wszystko jest już jasne, a odwiedziny jakoś się nie
        kończą i spojrzenie błądzi tuż obok was. Dotrzymujecie jednak słowa czy życzycie dobrej drogi?
      settled: >-
        Kosztuje was to czas, którego bardzo brakuje, i do samego końca daje się wam do zrozumienia, że naprawdę nie
        trzeba. Potem jest po wszystkim i wypada przez chwilę popatrzeć w inną stronę. Przyjaciołom nie liczy się łez.
      left: >-
        Pożegnanie wypada wzorowo. Kroki oddalają się raźno i zwalniają dopiero tam, gdzie niby już ich nie słychać.
        Nikt nikogo z niczego nie zwolnił i obie strony dobrze o tym wiedzą.
    - scene: >-
        Ktoś nie chciał robić wam kłopotu i spróbował spełnić waszą obietnicę za was. Idziecie śladem tej próby aż do
        miejsca, gdzie szkody są największe, a tam, w samym środku – {who}. Rzecz da się jeszcze zrobić porządnie, tylko
        najpierw trzeba odkręcić wszystko, co już zrobiono. Przejmujecie robotę czy zostawiacie ją tak, jak leży?
      settled: >-
        Odkręcanie wyciska z was siódme poty, sama obietnica to przy nim odpoczynek. Jeden mały kawałek pracy
        odstępujecie i właśnie ten wychodzi znakomicie. We wspomnieniach będzie to już zawsze wasze wspólne dzieło.
      left: >-
        Wydostajecie się z pobojowiska, a obietnica nadal czeka. Za waszymi plecami zapada pełna namysłu cisza. Potem
        rozlega się odgłos, którego nie sposób pomylić z niczym: ktoś próbuje innej metody.
    - scene: >-
        Zbaczacie na chwilę z drogi i o mało się o kogoś nie potykacie. Ależ to {who}! Wskutek nieporozumienia właśnie
        tutaj trwa czekanie na waszą obietnicę, i to od tak dawna, że zrobił się wysiedziany dołek. Co za radość! Ani
        przez chwilę w was nie wątpiono. Stajecie na wysokości zadania czy tylko tędy przechodzicie?
      settled: >-
        Wasza własna sprawa stygnie, a wy doprowadzacie rzecz do końca. Mniejsza o to, co was tu przywiodło: jesteście,
        i tak to zostanie zapamiętane. Pustemu dołkowi dostaje się na odchodnym jedno czułe spojrzenie.
      left: >-
        Widocznie pomyliły się dni, bo przecież nie miejsce. Dołek znów się zapełnia, a pasuje jak ulał. Radość zostaje
        odłożona w całości na dzień, w którym wrócicie dotrzymać słowa.
    - scene: >-
        Wszystko gotowe do wielkiej, od lat wymarzonej podróży, a pośrodku tej gotowości – {who}. Na przeszkodzie stoi
        tylko wasza obietnica, bo jak tu wyruszyć, skoro możecie zjawić się lada dzień? Przepadła już jedna okazja,
        potem druga. Trzecia właśnie zbiera się do drogi. Rzucacie wszystko, żeby dotrzymać słowa, czy niech przepada i ta?
      settled: >-
        Uwijacie się biegiem i na pożegnanie brakuje wam już tchu. Widzicie jeszcze malejący punkcik, który wciąż się
        ogląda: to {who}. Gdzieś bardzo daleko będziecie wkrótce mieć doskonałą opinię.
      left: >-
        Okazja odjeżdża punktualnie. Patrzycie za nią wspólnie, dopóki jest na co. Na pewno będą następne. Na razie
        podróż kończy się w domu, żeby łatwo było trafić, kiedy już znajdziecie czas.
  grudge:
    - scene: >-
        Ktoś was nie zauważa, i to z całej siły: {who}. Trzeba było w tym celu przebyć szmat drogi, a ponieważ za
        pierwszym razem nie wyszło, niezauważanie zostaje powtórzone od przodu. Kryje się za tym żal w wielu
        rozdziałach, którego nikt jeszcze nie wysłuchał do końca. Siadacie i słuchacie czy pozwalacie dalej się nie widzieć?
      settled: >-
        Trwa to godzinami, a miejscami trudno odmówić racji. Pod koniec wychodzi na jaw, co zabolało naprawdę: drobiazg,
        którego nawet nie pamiętacie. Po nim nie ma już o co się gniewać i sympatia przychodzi sama.
      left: >-
        Ruszacie dalej. Po chwili coś was z sapaniem wyprzedza, żeby zdążyć odwrócić się do was tyłem. To oczywiście
        {who}. Żalowi przybywa nowy rozdział, i to jeden z dłuższych.
    - scene: >-
        Przejścia nie ma, a przeszkoda to {who}, w zatrważająco dobrej formie. Wasze ostatnie spotkanie było dzień w
        dzień rozbierane na części i wiadomo już, gdzie tkwił błąd. Chodzi tylko o rewanż: uczciwą próbę sił, bez
        sztuczek, aż jedna strona będzie miała dość. Rozgrzewka właśnie się skończyła. Stajecie do walki czy szukacie obejścia?
      settled: >-
        Kończy się wtedy, gdy nikt nie może wstać ani przypomnieć sobie wyniku. Leżycie pokotem, wszystko was boli, a
        rzężenie obok powoli przechodzi w śmiech. Wygląda na to, że za wami tęskniono. Dla nikogo innego nie warto było ćwiczyć.
      left: >-
        Rewanżu dziś nie będzie. Poniekąd dobrze się składa, bo to i owo wymaga jeszcze dopracowania. Przy następnym
        spotkaniu forma będzie jeszcze lepsza, a pamięć ani trochę gorsza.
    - scene: >-
        U waszych stóp ląduje kupka skorup, a nad nią – {who}. To było coś bardzo kochanego. Stłukło się w dniu waszego
        zatargu, już za waszymi plecami. Nie brakuje ani okruszka. Widać ślady wielu prób naprawy, ale trudno coś
        złożyć, trzęsąc się ze złości. Siadacie nad skorupami czy obchodzicie je bokiem?
      settled: >-
        Praca jest żmudna, drętwieją od niej karki, a gdzieś w połowie następny kawałek zaczyna się do was przysuwać bez
        proszenia. Pęknięcia będzie widać zawsze, ale całość się trzyma. Zostaje jeden okruch i dostajecie go na własność.
      left: >-
        Skorupy zostają pozbierane i przeliczone, na wypadek gdyby znów coś przez was ucierpiało. Mogą poczekać, nic im nie będzie. Jak
        dotąd ich brzegi ani trochę się nie stępiły.
    - scene: >-
        Oto kto od spotkania z wami nosi przezwisko, i to niemiłe: {who}. Dzieci przedrzeźniają nawet chód. Wszędzie
        opowiada się tę historię na waszą chwałę, pomijając, jak mało wtedy brakowało. Tylko wam uwierzono by w
        sprostowanie. Obchodzicie po kolei wszystkich gawędziarzy czy niech na razie zostanie, jak jest?
      settled: >-
        Chodzicie od gawędziarza do gawędziarza i ujmujecie sobie chwały aż do ochrypnięcia. Prawda okazuje się
        ciekawsza. Dzieci kłócą się teraz, komu w zabawie przypadnie najlepsza rola – {who} – a pierwowzór pójdzie za wami w ogień.
      left: >-
        Ktoś z daleka wykrzykuje przezwisko i widać, że trafia. Odwrót odbywa się z całą możliwą godnością. Niestety,
        właśnie tym chodem, i to na waszych oczach, co również zostanie wam zapamiętane.
    - scene: >-
        Zastawiono na was olbrzymią pułapkę, z sercem i dbałością o szczegóły. Możecie ją spokojnie obejrzeć, bo jest
        już zajęta. W środku – {who}. Wściekłe spojrzenie mówi, że pomocy nie trzeba, a waszej to już najmniej. Całość
        obmyślono tak, żeby oparła się wszystkiemu, co umiecie. Rozbieracie ją czy idziecie dalej?
      settled: >-
        Pułapka broni się do ostatka i wychodzicie z tego w siniakach. Z całą pewnością by zadziałała. Ten dowód przynosi
        taką ulgę, że z wnętrza wydostaje się już sama życzliwość, trochę tylko wygnieciona.
      left: >-
        Spojrzenie odprowadza was, dopóki może. Dużo później słychać daleki łomot, który oznacza wolność oraz cenne
        wnioski na użytek następnego modelu. To też będzie wasza wina.
    - scene: >-
        Wielką stertę czegoś trzeba przenieść tam, gdzie przedtem leżała inna sterta. Takie zajęcie dostaje się po
        zatargu z wami, a cała załoga to {who}. Na wasz widok robota ustaje. Potem, bardzo nieznacznie, robi się przy
        stercie trochę wolnego miejsca. Sprawdzacie na własnej skórze, jak to jest, czy nie zwalniacie kroku?
      settled: >-
        Jest gorzej, niż wyglądało. Pod koniec ledwo prostujecie plecy, a wspólna nienawiść do sterty jest tak wielka,
        że na nic innego już jej nie starcza. Dostaje się wam najlepsze miejsce do siedzenia.
      left: >-
        Wolne miejsce znika i robota toczy się dalej. Należy do tych, przy których można swobodnie rozmyślać, a wy
        doskonale wiecie, o kim będą te rozmyślania.
  spared:
    - scene: >-
        Coś zwala was z nóg, ratując przed niebezpieczeństwem, którego nie ma. To {who}. Ciężko żyć z cudzą łaską i nie
        będzie spokoju, póki nie uda się ocalić was w rewanżu. Niedaleko jest niebezpieczeństwo prawdziwe, już
        upatrzone, wystarczy uprzejmie w nie wpaść. Dajecie się zaprowadzić czy wolicie na razie obejść się bez ratunku?
      settled: >-
        Niebezpieczeństwo jest pierwszorzędne, a ratunek odrobinę spóźniony. Wychodzicie z tego z mocno obitymi bokami.
        Za to można wam wreszcie spojrzeć w oczy i okazuje się, że to całkiem miły widok.
      left: >-
        Ocalenie zostaje odroczone, ale bynajmniej nie odwołane. Jeszcze długo miga wam w oddali znajoma eskorta – {who} – i ożywia się wyraźnie,
        ilekroć podchodzicie do krawędzi czegokolwiek.
    - scene: >-
        Kto by pomyślał: {who} i uczciwa praca! Niestety, nikt nie chce zaryzykować, bo groźna mina nie schodzi tak od
        razu. Jeden pracodawca by się zgodził, gdyby pierwszy dzień przepracował obok ktoś porządny. A poza wami nikt
        nigdy nie uznał, że warto tu dawać drugą szansę. Poświęcacie ten dzień czy to teraz za wiele?
      settled: >-
        Dzień jest długi i schodzi wam głównie na zasłanianiu groźnej miny przed klientelą. Pod koniec ktoś mówi
        „dziękuję”. Trzeba wytłumaczyć, co to znaczy, a potem koniecznie zostać, po przyjacielsku, i zobaczyć, czy się powtórzy.
      left: >-
        Posadę dostaje kto inny. Wybuchu nie ma, choć dokładnie widać miejsce, w którym dawniej by nastąpił. Poprawa
        spróbuje jakoś dotrwać do dnia, kiedy znajdziecie więcej czasu.
    - scene: >-
        Podnosicie wzrok, a tam, w ostrożnej odległości – {who}. Sprawa jest jedna: skąd wtedy ta litość? W odwrotną
        stronę by jej nie było. Zagadka odbiera sen i apetyt, a krótka odpowiedź nie wystarczy, bo wszystkie krótkie
        zostały już sprawdzone. Zostajecie, żeby rzecz porządnie roztrząsnąć, czy zostawiacie pytanie otwarte?
      settled: >-
        Mijają godziny, których wam potrzeba, i nie widać, żeby cokolwiek docierało. Aż nagle dociera co innego: że
        siedzicie tu tyle czasu i znowu nic z tego nie macie. To chyba jest odpowiedź. Apetyt wraca natychmiast, i to ogromny.
      left: >-
        Pytanie odchodzi nierozwiązane. Słyszycie później, że jakieś małe stworzenie zostało na próbę puszczone wolno i
        było potem długo obserwowane. Wyniki doświadczenia na pewno zostaną wam przedstawione.
    - scene: >-
        Coś próbuje się za wami schować. Oglądacie się: {who}. Dawni kompani usłyszeli o darowanej skórze i widzą tylko
        jedno wytłumaczenie, mianowicie przyjaźń z wami. Właśnie nadciągają, żeby to omówić. Nikogo innego nie da się
        poprosić o pomoc. Nadstawiacie karku za dawnego wroga czy pokazujecie, którędy uciekać?
      settled: >-
        Po omówieniu sprawy boli was w kilku miejscach, ale to kompani się wycofują. W najgorszej chwili zerkacie w bok,
        a tam, już wcale nie za wami – {who}. Zarzut był więc słuszny, tylko trochę przedwczesny.
      left: >-
        Na ucieczkę starcza czasu w sam raz i pościg przetacza się obok was z łomotem. Przewaga jest spora, wprawa też.
        Prędzej czy później cała ta gonitwa znów będzie tędy przebiegać.
    - scene: >-
        Na waszej drodze czeka poczęstunek, a obok – {who}. To pierwsze podziękowanie w życiu, więc do tego, co jadacie,
        trzeba było dojść drogą rozumowania. Trucizny nie ma: następuje pokazowy kęs, a po nim dłuższa chwila
        dochodzenia do siebie. Dań jest siedem. Siadacie do jedzenia czy liczycie na zaproszenie w innym terminie?
      settled: >-
        Zjadacie wszystkie siedem, pod czujnym okiem, i przez jakiś czas nie ma z was wielkiego pożytku. Nikt tu jeszcze
        nigdy nie został do końca. Zyskujecie przyjaźń oraz, co niepokojące, stałe zaproszenie.
      left: >-
        Wszystko zostaje starannie przykryte, jedno danie po drugim. Zaproszenie jest nadal ważne i nic się nie zmarnuje. Czwarte danie, o ile
        dobrze rozumiecie, z czasem tylko nabiera mocy.
    - scene: >-
        Oto wasza druga szansa i jej kłopotliwe skutki: {who}, z wyrzutami sumienia. Jest ktoś, kogo należałoby
        przeprosić. Wypraw było już pięć, a każda zawracała trochę bliżej celu. W towarzystwie może udałoby się dojść do
        samego końca, tyle że to daleko. Idziecie razem czy jeszcze nie dziś?
      settled: >-
        Droga jest długa, a z przystankami jeszcze dłuższa. Czekacie na uboczu, wasze sprawy leżą odłogiem. Nigdy nie
        poznacie odpowiedzi na te przeprosiny, ale powrotny krok jest o wiele lżejszy i sam równa do waszego.
      left: >-
        Szósta wyprawa rusza bez was. Widzicie, jak się oddala, a po pewnym czasie widzicie, jak wraca. Tak daleko nie
        dotarła jeszcze żadna. Przed siódmą możecie się spodziewać ponownej prośby.
keepsakes:
  - Ręka sama trafia na pamiątkę. Wtedy też wszystko szło jak najgorzej, a proszę, ona jest cała i ty też się trzymasz.
  - Pamiątka uwiera cię dokładnie tam, gdzie zawsze. Złość okazuje się o wiele bardziej przydatna od strachu.
  - Odwracasz pamiątkę i od spodu wygląda zupełnie inaczej. Po chwili próbujesz tego samego ze swoim kłopotem.
  - Pamiątce przybyła nowa rysa, a poza tym nic sobie z tego wszystkiego nie robi. Postanawiasz wziąć z niej przykład.
  - Półgłosem tłumaczysz pamiątce, na czym polega trudność. W połowie zdania słyszysz z własnych ust rozwiązanie.
  - Pamiątka wciąż pachnie trochę tamtym miejscem. Bierzesz o jeden wdech więcej, niż trzeba, i ręce przestają ci drżeć.
  - Patrzysz na pamiątkę i słyszysz głos kogoś z tamtych dni. Rada jest krótka, niegrzeczna i zupełnie słuszna.
  - Ktoś kiedyś zapyta, skąd masz tę rzecz, a to dobra historia. Wypadałoby dożyć, żeby ją opowiedzieć.
  - Wtedy zawiodły trzy sprytne sposoby, a pomógł czwarty, prosty. Rzut oka na pamiątkę i zaczynasz od czwartego.
  - Tyle razy ta rzecz miała pójść do wyrzucenia. Teraz, jak zwykle, nic nie robi, tylko z tobą jest, i to wystarcza.
rematch:
  defeat:
    - >-
      {leader} wyjmuje notesik, otwiera go na stronie z waszymi nazwiskami i wpisuje wynik. Kartka jest miękka od
      częstego zaglądania. Tydzień później dostajecie odpis z uwagą, że rozgrywek nie uważa się za zakończone. Nadawca:
      {rivals}.
    - >-
      Po waszym poprzednim spotkaniu powstał raport o wszystkim, co może wam przyjść do głowy. Zleceniodawca: {rivals}.
      Liczył trzysta stron i mylił się tylko w jednym punkcie. {leader} przenosi autora do filii w Patagonii, którą
      otwiera się specjalnie w tym celu.
    - >-
      Pociąg jest tylko jeden, a w wagonie restauracyjnym zostało jedno miejsce. {leader} siada naprzeciwko was i przez
      sześćdziesiąt kilometrów czyta jadłospis. Gdzieś za granicą, nie podnosząc wzroku, podaje wam musztardę. Nikt o nią
      nie prosił. Przy tak długiej znajomości już nie trzeba.
    - >-
      Depesza goni was od portu do portu i dopada przy śniadaniu. ZNOWU WY STOP ŚLEPY TRAF STOP NIE WAŻCIE SIĘ
      PRZECHODZIĆ NA EMERYTURĘ STOP. Podpisano: {leader}, a niżej: {rivals}. Nadano na koszt odbiorcy.
    - >-
      Gazety miały już ten temat – wy i {rivals} – więc dla oszczędności dają starą fotografię. {leader} śle do redakcji
      protest przeciwko zdjęciu, nagłówkowi i wynikowi. List ukazuje się ze skrótami, tuż pod reklamą kropli na nerwy.
  victory:
    - >-
      {leader} przystaje w drzwiach, żeby wam podziękować. Zwycięski manewr był wasz, z poprzedniego spotkania, i
      ćwiczono go odtąd co rano. Trafił nawet do podręcznika dla nowicjuszy (wydawca: {rivals}). Nazwano go na waszą
      cześć, z błędem w pisowni.
    - >-
      Posłaniec przynosi kosz. Nadawca: {rivals}. W środku szampan, pularda na zimno i maść dokładnie na te miejsca,
      które was bolą. {leader} zna was już na wylot. Na bileciku widnieje tylko „Do następnego razu” i widać, że
      wydrukowano takich więcej.
    - >-
      {leader} od waszego ostatniego spotkania nosi przy sobie gotową mowę i wygłasza ją teraz ze stopnia ruszającego
      automobilu. Dociera do was pierwszych jedenaście słów. Reszta przychodzi popołudniową pocztą, z zaznaczonymi
      przerwami na śmiech.
    - >-
      W najlepszym hotelu w mieście trwa bankiet, na sali w komplecie {rivals}. Słychać go aż w tym drugim hotelu, czyli
      waszym. Późnym wieczorem {leader} wznosi toast za jedynych przeciwników, z którymi warto wygrywać. Zupełnie
      szczerze, więc nawet dąsać się nie ma jak.
    - >-
      Na nabrzeżu {leader} oddaje wam kapelusz, zgubiony przy poprzednim spotkaniu. Jest wyczyszczony i odprasowany.
      Potem trap idzie w górę i parowiec odpływa, a na pokładzie – {rivals} oraz wszystkie wasze nadzieje. Macie
      przynajmniej czym cisnąć o ziemię.
