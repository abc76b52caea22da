- id: share-a-meal
  text: Wpleć coś do jedzenia
  cues: [jedzenie, jeść, zjeść, zjem, zjadam, zjadłem, karmić, karmię, nakarmić, gotować, gotuję, ugotować,
    piekę, upiec, chleb, ser, zupa, bigos, pierogi, ciasto, ciastko, placek, jabłko, kanapka, przekąska,
    posiłek, herbatnik, kiełbasa, czekolada, miód, miodem, bochenek, bułka, pączek, krówka, cukierek, dżem,
    jajko, marchewka, ziemniak, ogórek, obiad, kolacja, śniadanie, uczta, owoc, mięso]
  example: Potem zjadam na uspokojenie pół zgniecionej kanapki.

- id: keep-it-short
  text: Zmieść się w dwunastu słowach
  form: brief
  example: Nie strzępię języka.

- id: say-it-aloud
  text: Przytocz czyjeś słowa w cudzysłowie
  form: speech
  example: >-
    Mówię: „W domu nikt mi w to nie uwierzy”.

- id: draw-a-comparison
  text: Użyj porównania z „jak” lub „niczym”
  form: simile
  example: Serce tłucze mi się jak trampek w pralce.

- id: burst-into-song
  text: Zaśpiewaj albo zagraj
  cues: [śpiewać, śpiewam, śpiew, zaśpiewać, zaśpiewam, podśpiewuję, piosenka, pieśń, pieśni, nucić, nucę,
    zanucić, gwizdać, gwiżdżę, pogwizduję, melodia, muzyka, kołysanka, refren, ballada, szanta, chór,
    serenada, jodłuję, flet, fujarka, skrzypce, bęben, bębnie, harfa, trąbka, gitara, pianino, fortepian,
    akordeon, opera, kolęda]
  example: Przez cały czas śpiewam, a gdzie nie pamiętam słów, wstawiam „la, la, la”.

- id: have-a-dance
  text: Znajdź chwilę na taniec
  cues: [taniec, tańca, tańczyć, tańczę, zatańczyć, zatańczę, odtańczyć, tancerz, taneczny, walc, walczyk,
    tango, oberek, oberka, polonez, krakowiak, mazur, kujawiak, piruet, balet, pląsać, pląsam, hołubce,
    przytup, wywijam, dyskoteka, salsa, kankan, stepuję]
  example: Na koniec tańczę oberka, choć nikt o to nie prosił.

- id: mind-your-manners
  text: Pamiętaj o dobrych manierach
  cues: [proszę, poproszę, dziękować, dziękuję, podziękować, grzecznie, grzeczność, uprzejmie, uprzejmy,
    maniery, dygam, dygnąć, kłaniam, ukłon, ukłonić, przepraszam, szanowny, dzień dobry, dobry wieczór,
    do widzenia, podaję rękę, uścisk dłoni, szacunek, szacunkiem, łaskawie]
  example: Na koniec grzecznie dziękuję, na wypadek gdyby coś słuchało.

- id: say-sorry
  text: Przeproś kogoś albo coś
  cues: [przepraszam, przepraszać, przeprosić, przeproszę, przeprosiny, przepraszająco, wybacz, wybaczyć,
    wybaczenie, przebaczenie, moja wina, mój błąd, przykro mi, żałuję, żałować, skrucha, kajam,
    zadośćuczynienie]
  example: Przepraszam żuka, którego w tym zamieszaniu omal nie rozdeptuję.

- id: tell-a-fib
  text: Trochę nakłam
  cues: [kłamać, kłamię, kłamstwo, skłamać, okłamuję, nakłamać, kłamca, blef, blefuję, udawać, udaję,
    zmyślać, zmyślam, fałszywy, nieprawda, oszukać, oszukuję, podstęp, nabrać, bujda, bujam, koloryzuję,
    wmawiam, wmówić, łgać, łżę, ściemniam, mydlę oczy]
  example: Udaję, że robię takie rzeczy codziennie przed śniadaniem.

- id: make-a-promise
  text: Złóż obietnicę
  cues: [obiecać, obiecuję, obiecywać, obietnica, przysięgać, przysięgam, przysięga, przysiąc, przyrzekam,
    przyrzec, przyrzeczenie, ślubuję, daję słowo, słowo honoru, słowo harcerza, ręczę, gwarantuję, pakt,
    zapewniam, jak babcię kocham]
  example: Obiecuję sobie, że jeśli wrócę do domu, nie powiem już złego słowa o poniedziałkach.

- id: think-of-family
  text: Wspomnij kogoś z rodziny
  cues: [matka, matce, mamusia, moja mama, mojej mamy, mojej mamie, ojciec, ojca, tata, tacie, tatuś,
    rodzice, siostra, siostrze, brat, bracia, ciocia, ciotka, wujek, wujka, stryj, kuzyn, kuzynka, babcia,
    babci, dziadek, dziadka, córka, córce, syn, żona, mąż, męża, teściowa, szwagier, siostrzeniec, bratanek,
    wnuk, wnuczka, rodzina, bliźniak]
  example: Pomysł mam od babci, choć ona uwinęłaby się z tym szybciej.

- id: miss-home
  text: Pomyśl o domu
  cues: [dom, domu, tęsknię, tęsknota, rodzinne strony, moja kuchnia, mojej kuchni, moje łóżko,
    moje mieszkanie, moja ulica, mój ogród, moje miasto, moja kanapa, mój pokój, mój blok, moje osiedle,
    sąsiad, sąsiadka, nasz świat, mój świat, moim świecie, naszym świecie, dawne życie, u nas]
  example: Akurat wtedy myślę o domu i o praniu, które wciąż wisi na balkonie.

- id: when-you-were-small
  text: Sięgnij do dzieciństwa
  cues: [dzieciństwo, dzieciństwie, jako dziecko, za młodu, od małego, byłem mały, byłam mała,
    byłem dzieckiem, byłam dzieckiem, szkoła, szkole, szkolny, podstawówka, plac zabaw, trzepak, podwórko,
    nauczyciel, nauczycielka, praca domowa, przedszkole, zerówka, zabawka, pluszowy, kolonie, gra w klasy]
  example: Znam ten numer ze szkoły, gdzie kosztował mnie uwagę w dzienniczku.

- id: four-legs
  text: Dodaj coś, co ma cztery nogi
  cues: [pies, psa, psu, psem, piesek, szczeniak, kot, kotek, koń, konia, kucyk, osioł, osła, koza, owca,
    baran, krowa, świnia, mysz, szczur, lis, wilk, królik, zając, jeleń, sarna, żubr, borsuk, wiewiórka,
    jeż, żaba, ropucha, wydra, kret, lwa, lwem, słoń, niedźwiedź, żółw, jaszczurka, stół, stołu, krzesło,
    taboret, cztery nogi, cztery łapy]
  example: Cały czas przygląda mi się koza, więc trzymam fason.

- id: a-little-bird
  text: Wpuść do opowieści ptaka
  cues: [ptak, ptaszek, ptasi, pióro, piórko, dziób, dziobem, gniazdo, wrona, kruk, gawron, sowa, wróbel,
    wróbla, sikorka, sroka, gołąb, gołębia, mewa, gęś, gęsi, kura, kurczak, kogut, łabędź, łabędzia, czapla,
    bocian, orzeł, orła, jastrząb, papuga, kaczka, jaskółka, dzięcioł, słowik, kukułka, pingwin]
  example: Przelatująca wrona posyła mi długie, pełne powątpiewania spojrzenie.

- id: creepy-crawly
  text: Znajdź miejsce dla jakiegoś robaczka
  cues: [owad, robak, robaczek, robal, żuk, chrząszcz, pająk, pajęczyna, mrówka, mrówek, dżdżownica, ślimak,
    gąsienica, stonoga, skorek, biedronka, ćma, ćmy, motyl, pszczoła, osa, trzmiel, pchła, mucha, komar,
    konik polny, świerszcz, świetlik, ważka, stonka, karaluch]
  example: W połowie robię przerwę, żeby przenieść ślimaka w bezpieczniejsze miejsce.

- id: get-wet
  text: Zmocz się do suchej nitki
  cues: [mokry, mokro, moknę, zmoknąć, przemoczony, moczę, zmoczyć, chlapię, ochlapać, plusk, ociekam,
    wilgotny, pływać, pływam, płynę, przepływam, brodzę, nurkuję, zanurzam, oblewam, polewam, kałuża, woda,
    wodzie, deszcz, ulewa, kąpiel, prysznic, do suchej nitki]
  example: Robię krok w tył, prosto w jedyną kałużę w okolicy, i mam mokro po kolana.

- id: get-filthy
  text: Porządnie się ubrudź
  cues: [błoto, błocie, ubłocony, brud, brudny, brudzę, ubrudzić, pobrudzić, umorusany, umazany, upaprany,
    usmolony, szlam, muł, smar, smaruję, kurz, zakurzony, plama, plamię, maź, breja, gnój, obornik, tarzam,
    wytarzać]
  example: Wychodzę z tego w błocie po same brwi.

- id: play-with-fire
  text: Dodaj płomień albo iskrę
  cues: [ogień, ognia, ogniem, płomień, płomienia, płomyk, płonie, iskra, iskierka, palić, palę, spalić,
    zapalam, zapalić, podpalam, podpalić, rozpalam, rozpalić, świeca, świeczka, pochodnia, latarnia, żar,
    dym, ognisko, fajerwerki, przypalam, krzesiwo, zapałka, zapałek, zapalniczka]
  example: Potem zapalam zapałkę i patrzę w płomyk, aż przestaną mi się trząść ręce.

- id: follow-your-nose
  text: Powiedz, jak coś pachnie
  cues: [zapach, pachnie, pachnieć, pachnący, wąchać, wącham, powąchać, węszę, węch, niucham, woń, woni,
    śmierdzi, śmierdzący, smród, smrodu, cuchnie, odór, fetor, aromat, perfumy, nozdrza, stęchlizna,
    zalatuje]
  example: Nagle czuję zapach mandarynek i już nigdy się nie dowiem, skąd.

- id: make-a-racket
  text: Narób okropnego hałasu
  cues: [krzyk, krzyczeć, krzyczę, krzyknąć, wrzask, wrzeszczeć, wrzeszczę, wrzasnąć, ryk, ryczę, ryknąć,
    wyję, drę się, huk, łomot, łoskot, trzask, brzęk, wybuch, hałas, hałasuję, raban, harmider, rumor,
    głośno, głośny, ogłuszający, na całe gardło, na cały głos, wniebogłosy]
  example: Wrzeszczę tak głośno, że echo wraca dwa razy.

- id: hush
  text: Zrób coś bardzo cicho
  cues: [cicho, cichy, cichutko, cichaczem, cisza, szept, szeptem, szeptać, szepczę, szepnąć, milczę,
    milczenie, bezgłośnie, bezszelestnie, na palcach, na paluszkach, skradam, skradać, zakradam, przekradam,
    przemykam, ukradkiem, chyłkiem, półgłosem, wstrzymuję oddech]
  example: Szeptem dodaję otuchy własnym kolanom.

- id: raise-a-laugh
  text: Rozśmiesz kogoś, choćby siebie
  cues: [śmiech, śmiać, śmieję, zaśmiać, roześmiać, rozśmieszam, rozśmieszyć, śmieszny, chichot, chichoczę,
    rechot, rechoczę, parskam, żart, żartuję, dowcip, puenta, zabawny, łaskotać, łaskoczę, błazen, klaun,
    komedia, rozbawić, wygłupiam]
  example: W najgorszym możliwym momencie dostaję ataku śmiechu.

- id: shed-a-tear
  text: Niech ktoś uroni łzę
  cues: [łza, łzy, łzę, łez, łzami, łzach, łezka, płacz, płakać, płaczę, zapłakać, rozpłakać, popłakać,
    szloch, szlocham, łkam, chlipię, beczę, ronię, uronić, pociągam nosem, chusteczka, ocieram oczy,
    wzruszenie]
  example: Potem płaczę, króciutko, i od razu mi lepiej.

- id: admit-fear
  text: Przyznaj, że się boisz
  cues: [boję, bać się, bałem, bałam, strach, lęk, przerażenie, przerażony, przestraszony, wystraszony,
    trwoga, panika, panikuję, drżę, drżeć, trzęsę, dygoczę, ciarki, pietra, cykor, gęsia skórka, zimny pot,
    nogi jak z waty, dusza na ramieniu, szczękam zębami]
  example: Boję się od początku do końca i wszystko mi jedno, kto się o tym dowie.

- id: take-a-tumble
  text: Zrób coś niezdarnie
  cues: [niezdarnie, niezdara, niezgrabnie, gapa, fajtłapa, potykam, potknąć, potknąłem, potknęłam,
    przewracam się, wywracam się, upadam, upadek, upuszczam, upuścić, rozlewam, poślizg, poślizgnąć, ups,
    niechcący, przypadkiem, tracę równowagę, fikołek, jak długi, jak długa]
  example: Na koniec potykam się o własne nogi i robię minę, jakby tak miało być.

- id: trust-to-luck
  text: Zdaj się na łut szczęścia
  cues: [szczęście, szczęśliwy, fart, fuks, los, losuję, losowo, ryzykuję, zaryzykować, zakładam się,
    rzucam kostką, rzucam monetą, orzeł czy reszka, zbieg okoliczności, zgaduję, na chybił trafił,
    trzymam kciuki, odpukać, odpukuję, podkowa, koniczyna, raz kozie śmierć, jakoś to będzie]
  example: Trzymam kciuki na szczęście, przez co wszystko idzie dwa razy trudniej.

- id: something-on-your-head
  text: Dodaj nakrycie głowy
  cues: [kapelusz, czapka, czapce, czapeczka, czepek, hełm, kask, kaptur, korona, beret, melonik, cylinder,
    kaszkiet, uszanka, rogatywka, sombrero, diadem, chustka, szlafmyca, peruka, turban, wianek, na głowie,
    na głowę]
  example: Składam sobie czapkę z gazety, bo chwila wydaje się tego wymagać.

- id: best-foot-forward
  text: Wspomnij o swoich butach
  cues: [but, buty, bucie, bucik, obuwie, skarpeta, skarpetka, kapeć, kapcie, sandał, kalosz, gumiak,
    trampek, trampki, tenisówka, chodak, kozaki, trzewik, pantofel, klapki, pończocha, sznurówka,
    sznurowadło, obcas, podeszwa, boso, na bosaka]
  example: Gubię przy tym but i muszę po niego wrócić na jednej nodze.

- id: ruin-your-clothes
  text: Zrób użytek ze swojego ubrania
  cues: [ubranie, ubiór, odzież, ciuchy, płaszcz, kurtka, kurtce, marynarka, peleryna, koszula, koszulka,
    sweter, swetra, bluza, spodnie, dżinsy, spódnica, sukienka, szalik, pasek, paskiem, rękaw, kołnierz,
    rękawiczka, rękawica, fartuch, kamizelka, podkoszulek, mundur, szelki, kostium, kożuch]
  example: Ocieram czoło szalikiem, który jeszcze rano był czysty.

- id: turn-out-your-pockets
  text: Przetrząśnij kieszenie
  cues: [kieszeń, kieszeni, kieszonka, torba, torebka, torebce, plecak, tornister, chlebak, tobołek,
    portmonetka, portfel, sakiewka, reklamówka, przetrząsam, szperam, wygrzebuję, wygrzebać, zza pazuchy,
    z rękawa, manatki]
  example: Przetrząsam kieszenie w nadziei na coś jeszcze i znajduję jedną omszałą landrynkę.

- id: spend-a-coin
  text: Niech pójdzie o pieniądze
  cues: [pieniądze, pieniędzy, moneta, monecie, grosz, grosik, złotówka, gotówka, drobne, płacić, płacę,
    zapłacić, zapłata, opłata, kupić, kupuję, sprzedać, sprzedaję, łapówka, przekupić, przekupuję, cena,
    pensja, napiwek, targuję, banknot, dukat, talar, skarb, karta kredytowa]
  example: Zostawiam na ziemi złotówkę, bo może za takie rzeczy się tu płaci.

- id: leave-a-present
  text: Daj komuś prezent
  cues: [prezent, prezencie, podarek, podarunek, podarować, podaruję, dar, darze, daruję, obdarować,
    upominek, pamiątka, ofiarować, ofiaruję, wręczam, wręczyć, bukiet, urodziny, imieniny, oddaję swój,
    daję swój, oddaję swoją, daję swoją]
  example: Zostawiam swój najlepszy guzik w prezencie dla tego, kto przyjdzie tu po mnie.

- id: put-it-in-writing
  text: Ujmij coś na piśmie
  cues: [pisać, piszę, napisać, napiszę, zapisać, zapisuję, wypisuję, dopisuję, spisuję, bazgrzę, gryzmolę,
    notuję, notatka, notes, długopis, ołówek, ołówkiem, atrament, kreda, list, liścik, pamiętnik, pocztówka,
    karteczka, etykieta, podpis, podpisuję, napis, umowa, na piśmie]
  example: Zapisuję sobie ten sposób na ręce, bo może się jeszcze przydać.

- id: count-on-it
  text: Coś policz albo zmierz
  cues: [liczyć, liczę, policzyć, odliczam, przeliczam, obliczam, obliczyć, obliczenia, mierzyć, mierzę,
    zmierzyć, odmierzam, miarka, pomiar, ważę, zważyć, suma, rachunek, rachuję, matematyka, mnożę, odejmuję,
    liczba, centymetr, metr, linijka, kilogram, procent]
  example: Potem liczę do dziesięciu, a dla pewności przeliczam jeszcze palce.

- id: splash-of-colour
  text: Dodaj odrobinę koloru
  cues: [kolor, kolorowy, barwa, barwny, czerwony, czerwień, niebieski, błękitny, granatowy, zielony,
    zieleń, żółty, fioletowy, różowy, pomarańczowy, purpurowy, szkarłatny, turkusowy, szmaragdowy,
    bursztynowy, złocisty, liliowy, brązowy, rudy, tęcza, farba, maluję, pomalować, farbuję]
  example: Z wysiłku twarz robi mi się różowa, a potem lekko zielona.

- id: look-up
  text: Spójrz w niebo
  cues: [niebo, niebie, słońce, słoneczny, słonko, zachód słońca, księżyc, księżycowy, gwiazda, gwiazdy,
    gwieździe, chmura, chmurze, chmurka, obłok, kometa, gwiazdozbiór, planeta, tęcza, błyskawica, piorun,
    grzmot, świt, zmierzch, zorza, nad głową]
  example: Zerkam w niebo, gdzie jedna mała chmurka przystanęła, żeby popatrzeć.

- id: something-growing
  text: Dodaj kwiat albo drzewo
  cues: [kwiat, kwiatek, kwiatka, kwitnie, płatek, stokrotka, róża, tulipan, mlecz, dmuchawiec, chaber,
    niezapominajka, lilia, słonecznik, pokrzywa, łopian, drzewo, drzewko, dąb, dębu, wierzba, sosna, brzoza,
    lipa, świerk, jabłoń, gałąź, gałęzi, gałązka, liść, liście, żołądź, sadzonka, pnącze, bluszcz, krzak]
  example: Dla kurażu zatykam sobie za ucho stokrotkę.

- id: tie-a-knot
  text: Zawiąż na czymś supeł
  cues: [supeł, supła, supełek, węzeł, węzła, wiązać, wiążę, zawiązać, zawiązuję, związać, związuję,
    przywiązać, przywiązuję, obwiązuję, lina, linka, sznur, sznurek, sznurkiem, powróz, wstążka, nitka,
    włóczka, lasso, pętla, kokarda, warkocz, splatam, zaplatam]
  example: Zawiązuję supełek na chusteczce, żeby pamiętać, że nigdy więcej.

- id: raise-a-cup
  text: Zrób przerwę na łyk czegoś
  cues: [pić, piję, wypić, wypijam, napić, popijam, łyk, łyczek, siorbię, pragnienie, napój, herbata,
    herbatka, kawa, kakao, mleko, kompot, oranżada, lemoniada, sok, kefir, piwo, kubek, kubka, filiżanka,
    szklanka, termos, butelka, manierka, czajnik, imbryk, zaparzam, eliksir]
  example: Pociągam z termosu łyk zimnego kakao i prawie wracają mi siły.

- id: forty-winks
  text: Niech kogoś zmorzy sen
  cues: [spać, śpię, śpi, spał, sen, snu, śnie, senny, śpiący, zasnąć, zasypiam, zasypia, usypiam, uśpić,
    przysypiam, drzemka, drzemię, zdrzemnąć, chrapać, chrapię, ziewać, ziewam, ziewnięcie, poduszka,
    kołysanka, dobranoc, zmęczony, zmęczenie]
  example: Ziewam potężnie, bo ostatnia drzemka trafiła mi się jeszcze w innym świecie.

- id: kind-words
  text: Powiedz komplement
  cues: [komplement, komplementuję, chwalić, chwalę, pochwalić, pochwała, wychwalam, schlebiam, pochlebstwo,
    podziwiam, podziw, zachwycam, gratuluję, brawo, dobra robota, piękny, pięknie, śliczny, przystojny,
    uroczy, wspaniały, wspaniale, cudowny, znakomity, elegancki, do twarzy]
  example: Mówię sobie, że idzie mi wspaniale, bo ktoś w końcu musi.

- id: a-gentle-touch
  text: Przytul kogoś albo pociesz
  cues: [przytulić, przytulam, tulę, utulić, obejmuję, objąć, uścisk, pocieszyć, pocieszam, pociecha,
    otucha, uspokajam, uspokoić, głaskać, głaszczę, pogłaskać, poklepuję, całuję, pocałować, buziak,
    trzymam za rękę, biorę za rękę, już dobrze, będzie dobrze]
  example: Głaszczę amulet na pociechę, bo on też ma dziś ciężki dzień.

- id: have-a-grumble
  text: Ponarzekaj sobie od serca
  cues: [narzekać, narzekam, ponarzekać, marudzić, marudzę, zrzędzę, gderam, psioczę, utyskuję, biadolę,
    jęczę, stękam, burczę, mamroczę, skarżę, skarga, zażalenie, dąsam, wzdycham, westchnąć, protestuję,
    mam dość, niesprawiedliwe, przewracam oczami, kto to widział]
  example: Przez cały czas narzekam, że nie mam tego w zakresie obowiązków.

- id: show-off
  text: Popisuj się bez wstydu
  cues: [popis, popisuję, popisywać, popisowy, przechwalam, chwalę się, chełpię, szpanuję, paraduję, pozuję,
    prężę, puszczam oko, tadam, kłaniam się, teatralnie, teatralny, dramatycznie, dumnie, oklaski, owacja,
    salto, z fasonem, z gracją, z rozmachem, efektownie, brawurowo]
  example: Kończę z fasonem i robię pauzę na oklaski.

- id: wrong-way-round
  text: Zrób coś wspak albo do góry nogami
  cues: [tyłem, do tyłu, wstecz, wspak, na opak, na odwrót, odwrotnie, do góry nogami, do góry dnem,
    głową w dół, na lewą stronę, tył na przód, od końca, rakiem, staję na głowie, staję na rękach, odwracam,
    odwrócić, wywracam, przenicować]
  example: Potem robię trzy kroki tyłem, bo podobno taki tu zwyczaj.

- id: eyes-shut
  text: Zrób to bez patrzenia
  cues: [zamykam oczy, zamknąć oczy, zamknąłem oczy, zamknęłam oczy, zamkniętymi oczami, zamkniętymi oczyma,
    zasłaniam oczy, zakrywam oczy, zawiązuję oczy, zawiązanymi oczami, zaciskam powieki, opaska na oczy,
    na oślep, na ślepo, po omacku, bez patrzenia, nie patrząc, nie patrzę, odwracam wzrok, na wyczucie,
    ciuciubabka]
  example: Końcówkę robię z zamkniętymi oczami.

- id: give-it-a-name
  text: Nadaj czemuś imię
  cues: [imię, imienia, imieniem, nazwa, nazwać, nazywam, nazywać, przezwisko, przezywam, przydomek, ksywka,
    pseudonim, chrzczę, ochrzcić, mianuję, tytuł, tytułuję, zwany, wołam na]
  example: Nazywam ten manewr Spłoszonym Karpiem.

- id: make-a-wish
  text: Pomyśl życzenie albo rzuć czar
  cues: [życzenie, życzę, zażyczyć, zaklęcie, zaklinam, czar, czary, czaruję, zaczarować, wyczarować,
    wyczarowuję, odczarować, czarodziejski, magia, magiczny, urok, abrakadabra, hokus pokus, czary-mary,
    różdżka, runy, sezamie, złota rybka]
  example: Na wszelki wypadek zdmuchuję rzęsę z palca i wypowiadam życzenie.

- id: old-saying
  text: Podziel się starą mądrością
  cues: [przysłowie, porzekadło, powiedzenie, powiedzonko, motto, dewiza, maksyma, jak to mówią, jak mówią,
    mawiać, mawia, mawiał, zawsze mówił, zawsze powtarza, nauczył mnie, dobra rada, mądrość, mądry, morał,
    nauczka, złota zasada, stara prawda]
  example: >-
    Przypominam sobie przysłowie, że mokra kura chochli się nie boi, i żałuję, że nie wiem, co ono znaczy.
