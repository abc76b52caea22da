# Second faces for Dark Amulet in Polish: the same fates as in dark-amulet.yaml, in forms that suit any player.
# `plain` is the last resort for any card, and `forms` has its names in the cases of the pack's forms.yaml.
cards:
  story.prologue: >-
    Jest wtorek i myślisz o kolacji. Schylasz się, żeby zawiązać but, a zza kołnierza wysuwa ci się coś na
    rzemyku: amulet, gładki jak śliwka i o wiele za ciężki. Tyka jeden raz.

    Kiedy się prostujesz, zamiast chodnika jest mech, a drogowskaz mówi ci dobry wieczór. To Veiran, kraina, w
    której klątwy żyją. Wprowadzają się. Kładą nogi na stole. Dziś wieczorem jedna z nich zaczęła się przeciągać i
    właśnie do niej prowadzi cię amulet. Zdejmij tę klątwę, a otworzy się droga do domu.

    Kolacja musi poczekać.
  story.finale: >-
    Amulet wydaje jeden czysty ton i po raz pierwszy to na {curse:acc} pada niepokój. Nie musisz już rzucać. Został
    tylko ostatni cios, a ten nie może chybić.

  story.epilogues.0:
    text: >-
      Amulet wystawia rachunek, a ten opiewa dokładnie na ciebie. Zostajesz w Veiranie jako drobna, szara mżawka.
      Gdziekolwiek się zjawisz, ludzie zabierają krzesła i uciekają pod dach.
    question: Po czyim oknie spływasz najczęściej?
    answer: Wracam pod pierwszy dom, w którym okazano nam serce, i stukam w szybę, aż zaciągną zasłony.
    closing: Raz, w suchym sierpniu, jakiś ogrodnik zadziera głowę i mówi „No, nareszcie”. Starcza ci to na lata.
  story.epilogues.1:
    text: >-
      Wracasz do domu, tylko nie do tego. Ulice nazywają się tak samo, ludzie mają te same twarze, ale nikt z nich nigdy
      cię nie spotkał. Na twoim haczyku wisi cudzy płaszcz.
    question: Po jakim drobiazgu poznajesz, że to nie twój świat?
    answer: Szukam na progu szczerby po moim rowerze, a próg jest jak nowy.
    closing: Wynajmujesz pokój naprzeciwko. To chyba mili ludzie. Na Nowy Rok przysyłają kartkę „Dla lokatora”.
  story.epilogues.2:
    text: >-
      Droga do domu okazuje się pociągiem, a ty wbiegasz na peron w sam raz, żeby zobaczyć ostatni wagon. Zostajesz więc
      w Veiranie, na ławce małej stacyjki, gdzie następny ma być zawsze jutro.
    question: Skąd to spóźnienie?
    answer: Zawracam, żeby jeszcze raz się pożegnać, a tam drzwi już zamknięte.
    closing: Od czasu do czasu szyny zaczynają brzęczeć. Za każdym razem wstajesz i bierzesz torbę.
  story.epilogues.3:
    text: >-
      Wracasz do domu, ale każde słowo wychodzi ci po veirańsku. Przyjaciele uśmiechają się, kiwają głowami i zerkają na
      zegarek. Po jakimś czasie telefon przestaje dzwonić.
    question: Z kim najbardziej chcesz się porozumieć i jak próbujesz?
    answer: Rysuję przyjaciółce całą podróż na starych kopertach, po jednej na tydzień.
    closing: Zimą znasz już czterdzieści słów we własnym języku. Na pierwsze wybierasz „zostań”.
  story.epilogues.4:
    text: >-
      Zostajesz w Veiranie, gdzie cała zasługa przypada jegomościowi, który akurat tamtędy przechodził. Stawiają mu
      pomnik. Jedyna praca, jaką znajdujesz, to polerowanie tego pomnika.
    question: Co mówisz pomnikowi, kiedy rynek pustoszeje?
    answer: Opowiadam mu, jak naprawdę było w najgorszej chwili, bo ciągle go o to pytają.
    closing: Z tyłu, na obcasie, wydrapujesz maleńkimi literami właściwe imiona.
  story.epilogues.5:
    text: >-
      Wracasz do domu, ale po Veiranie nic tu już nie cieszy. Trawa jest za mało zielona. Muzyka brzmi jak przesuwanie
      mebli. Na własnych urodzinach siedzisz jak na przystanku.
    question: Którego koloru z podróży wciąż szukasz?
    answer: Szukam po sklepach z farbami nieba z naszego pierwszego poranka i znoszę do domu próbniki.
    closing: Któregoś wieczoru ma go pewna kałuża, może przez sekundę. Odtąd codziennie chodzisz tamtędy.
  story.epilogues.6:
    text: >-
      Veiran jest wdzięczny, ale prosi, żeby odłożyć wszystko na miejsce. Zostajesz, by odnieść każdy kopnięty kamyk i
      wyprostować każde źdźbło. Ktoś prowadził spis.
    question: Którego bałaganu wcale nie żałujesz?
    answer: Tego pierwszego. Zostawiam go sobie na koniec, żeby móc jeszcze popatrzeć.
    closing: Spis ma dziewięćdziesiąt tomów. Dziś wieczorem zamykasz trzeci kreską, i to bardzo równą.
  story.epilogues.7:
    text: >-
      Wracasz do domu z dokładnością do sześciu tysięcy kilometrów. Na miejsce docierasz jesienią, kiedy mieszkanie jest
      już wynajęte, a twoje rzeczy leżą w szopie. Cóż, masz za sobą dłuższe spacery.
    question: Co najpierw wygrzebujesz z szopy?
    answer: Znajduję swój kubek, płuczę go pod kranem w ogródku i długo tak z nim stoję.
    closing: Nowe mieszkanie jest mniejsze i nad pralnią. Okazuje się, że rano zagląda tam słońce.
  story.epilogues.8:
    text: >-
      Zostajesz w Veiranie i pilnujesz stodoły, do której trafiają z twojego świata rękawiczki bez pary. Wieje tam i
      nikt się po nic nie zgłasza. Niektóre są jeszcze ciepłe.
    question: Co znajomego trafia tam pewnego dnia?
    answer: Znajduję swoją czerwoną, zgubioną przed laty na przystanku. W środku wciąż jest bilet.
    closing: Z pierwszym śniegiem otwierasz wrota i cała wieś chodzi ubrana ciepło, choć nie do pary.
  story.epilogues.9:
    text: >-
      Wracasz do domu, ale twoje buty nie przyjmują tego do wiadomości. Życie toczy się po staremu, tyle że co rano
      stoją równo pod drzwiami, noskami w stronę Veiranu.
    question: Jak myślisz, dokąd chcą cię zaprowadzić?
    answer: Chyba tam, gdzie pierwszy raz nam się upiekło i można było biec i śmiać się na całe gardło.
    closing: W niedziele pozwalasz im wybierać drogę. Jeszcze nie trafiły, ale znasz już sporo ładnych alejek.
  story.epilogues.10:
    text: >-
      Zostajesz w Veiranie i obejmujesz ambasadę całego swojego świata. Mieści się nad sklepem z serami, a instrukcje
      nigdy nie przychodzą. Wszędzie cię zapraszają i wszędzie sadzają przy drzwiach.
    question: Jaki zwyczaj z domu próbujesz tu zaszczepić?
    answer: Wprowadzam drugie śniadanie i długo tłumaczę, że z pierwszym wszystko było w porządku.
    closing: Co miesiąc piszesz raport i chowasz go do szuflady. Ostatnio wychodzą coraz pogodniejsze.
  story.epilogues.11:
    text: >-
      Wracasz do domu bez szwanku i z jedną pamiątką: nadal słyszysz, co mówią meble. Przeważnie to, że się garbisz, ale
      przynajmniej w domu nigdy nie jest pusto.
    question: Z którym meblem najlepiej się rozmawia?
    answer: Przesiaduję do późna z kuchennym stołem, który był kiedyś drzewem i wie, co to daleka droga.
    closing: Kiedy wieczorem wchodzisz, wieszak daje znać reszcie i słyszysz, jak nowina idzie po pokojach.
  story.epilogues.12:
    text: >-
      Zostajesz w Veiranie i nieźle żyjesz z opowiadania starych filmów. Ludzie idą po kilka dni, żeby cię posłuchać.
      Tylko ty wiesz, o ile lepsze były z muzyką.
    question: Które zakończenie zmieniasz i dlaczego?
    answer: U mnie wszyscy zdążają na statek, bo wiem już, jak bardzo można tego chcieć.
    closing: Któregoś wieczoru skrzypek z ostatniej ławki zaczyna grać na wyczucie i to prawie ta melodia.
  story.epilogues.13:
    text: >-
      Wracasz do domu i nie umiesz już powiedzieć niczego, czego nie myślisz. Kosztuje cię to awans i kilka zaproszeń.
      Przyjaciele, którzy zostali, przejadą dla ciebie cały kraj.
    question: Jaką prawdę wreszcie mówisz?
    answer: Mówię komuś, że wtedy, przed laty, miał rację i że od początku było to dla mnie jasne.
    closing: Kiedy mówisz, że wszystko będzie dobrze, ludzie milkną, a potem śpią spokojnie.
  story.epilogues.14:
    text: >-
      Zostajesz w Veiranie, żeby narysować jego pierwszą rzetelną mapę. Wzgórza nie chcą ustać w miejscu, więc schodzi
      na to dwadzieścia lat i dziewięć par butów. Pod koniec w każdej wsi czeka na ciebie łóżko.
    question: Co nazywasz imieniem kogoś z drużyny?
    answer: Daję to imię małemu, upartemu strumykowi, który wszystko w końcu jakoś obejdzie.
    closing: W rogu stawiasz kropkę z podpisem „Dom”. Dopiero po chwili dociera do ciebie, o który chodzi.
  story.epilogues.15:
    text: >-
      Wracasz do domu, a cała ulica chodzi w szlafrokach i woła cię po imieniu. Są plakaty. Jest grafik dyżurów. Kto by
      pomyślał, że choć połowa z nich wie o twoim istnieniu.
    question: Czyj widok dziwi cię najbardziej?
    answer: Widzę sąsiada, który wiecznie narzeka na mój żywopłot. Całkiem ochrypł i niesie mi cieplejszą kurtkę.
    closing: Jeden plakat zostawiasz sobie. W rubryce „Znaki szczególne” ktoś wpisał „dobre serce”.
  story.epilogues.16:
    text: >-
      Zostajesz w Veiranie i dostajesz piekarnię na kółkach, która sama zna drogę. Każda wieś nazywa na twoją cześć
      jeden dzień tygodnia, a twoje dawne kłopoty grzecznie stają w kolejce.
    question: O co wszyscy proszą?
    answer: Piekę chałkę o nazwie Okrężna Droga. Jeszcze nigdy nie wyszła dwa razy taka sama.
    closing: Co wieczór zaciągasz hamulec gdzie indziej i co wieczór ktoś woła „Nareszcie jesteś!”.
  story.epilogues.17:
    text: >-
      Wracasz do domu, a kieszeń po amulecie nigdy już nie jest pusta. Zawsze ma to, czego komuś akurat trzeba: znaczek,
      bezpiecznik, właściwe słowa na karteczce.
    question: Jaka jest najlepsza rzecz, którą z niej wyjmujesz?
    answer: Podaję nieznajomej w autobusie mosiężny kluczyk, a ona tak się śmieje, że musi wysiąść.
    closing: Raz, gdy to ty masz zły dzień, sięgasz tam odruchowo. Jest ciepła drożdżówka i liścik z podziękowaniem.
  story.epilogues.18:
    text: >-
      Zostajesz w Veiranie i odpowiadasz odtąd za wiosnę. Polega to głównie na chodzeniu na północ. Sady zakwitają,
      kiedy je mijasz, a w każdym miasteczku stoły czekają już na dworze.
    question: Do którego miejsca z podróży zanosisz ją najpierw?
    answer: Idę tam, gdzie klątwa ciążyła najbardziej, i chodzę w kółko, aż zabraknie miejsca na pierwiosnki.
    closing: Co roku trochę się spóźniasz, bo tyle osób zatrzymuje cię na obiad.
  story.epilogues.19:
    text: >-
      Wracasz do domu, a amulet wysadza cię dziesięć minut przed największym błędem twojego życia. Masz wszystko, czego
      nauczyła cię droga, i mnóstwo czasu. Tym razem robisz to, co trzeba.
    question: Co robisz inaczej?
    answer: Zdejmuję rękę z klamki, siadam z powrotem i mówię „Opowiedz do końca”.
    closing: Lata mijają jeszcze raz, lepsze niż przedtem. W pewien wtorek nakrywasz do stołu na dwanaście osób.
  story.epilogues.20:
    text: >-
      Zostajesz w Veiranie, a on zszywa ci dolinę ze wszystkich miejsc, w których było ci dobrze. Ludzie przybywają
      razem z nimi, zachwyceni, i nikt nie musi rano nigdzie iść.
    question: Które dwa miejsca leżą teraz po sąsiedzku?
    answer: Otwieram drzwi swojej pierwszej kuchni, a za nimi jest plaża z najlepszego lata w życiu.
    closing: Dolina co roku trochę się wydłuża, bo trzeba do niej doszyć rok poprzedni.
  story.epilogues.21:
    text: >-
      Wracasz do wszystkich, których kochasz, a nazajutrz w rozkładzie autobusu jest nowy przystanek: Veiran. Obu
      światom wychodzi to na dobre, a ty jeździsz za darmo przez całe długie, szczęśliwe życie.
    question: Kto wysiada z pierwszego autobusu?
    answer: Widzę wszystkich przyjaciół z drogi, w najlepszych kapeluszach. Każdy próbuje zapłacić żołędziami.
    closing: Przywieźli kolację. Dokładnie tę, która od wtorku chodzi ci po głowie, i wciąż gorącą.

plain:
  challenges.text:
    - Opowiedz to z fantazją
    - Wpleć coś, czego nikt się nie spodziewa
  challenges.example:
    - Na koniec lekko się kłaniam, na wypadek gdyby ktoś patrzył.
    - Ostatni kawałek robię tyłem, co zaskakuje nawet mnie.
  characters.name: [Złota rączka, Osoba z sąsiedztwa, Tęga głowa, Siła fachowa, Osoba przejezdna]
  characters.text:
    - Od lat robię to samo i wciąż mnie dziwi, do ilu rzeczy się to przydaje.
    - Ja tylko wracam do domu. Ale mam dryg do roboty i nie lubię zostawiać jej w połowie.
  solutions.text:
    - Coś w sam raz, z samego dna torby
    - Pomysł trzymany na specjalną okazję
    - Coś, co o mało nie zostało w domu
  ideas.being:
    - Pokazuję, co potrafię, grzecznie proszę o przejście i przeprowadzam nas na drugą stronę.
    - Robię z tego, co mam, małe przedstawienie i przemykamy bokiem, póki trwa.
  ideas.barrier:
    - Próbuję tym, co mam, raz tu, raz tam, aż coś ustępuje, i przechodzimy.
    - Klecę przejście z tego, co mam, i idę przodem, żeby pokazać, że wytrzyma.
  ideas.trouble:
    - Ustalam, gdzie kłopot się zaczyna, i właśnie tam używam tego, co mam.
    - Dzięki temu, co mam, zyskuję minutę, a my zużywamy ją na to, żeby znaleźć się daleko.
  ideas.finale:
    - Wkładam w jeden cios wszystko, co mi zostało, i czuję, że klątwa się obluzowuje.
    - Zapieram się z tym, co mam, i nie ustępuję, dopóki nie ustąpi klątwa.
  curses.name: [Wielki Zamęt, Długi Dąs, Opaczność, Rozsypka]
  curses.text:
    - Coś jest nie tak i sięga coraz dalej
    - Zaczęło się od drobiazgu, o którym nikt nie chciał wspominać
  curses.threat:
    - Nic w Veiranie nie działa, jak powinno, a co rano okazuje się, że kłopot dotarł do kolejnej gminy.
    - Klątwa osiada na Veiranie jak kurz. Jeszcze trochę, a nie da się jej zetrzeć.
  curses.omens:
    - Amulet ciągnie coraz mocniej, aż rzemyk zaczyna brzęczeć.
    - Wszystkie drogowskazy się odwróciły i pokazują drogę powrotną.
  curses.arrival:
    - To tutaj. Wszystko jest odrobinę nie takie, i to od tak dawna, że zdążyło się z tym oswoić.
    - Droga się kończy, amulet nieruchomieje. Tu właśnie mieszka klątwa.
  curses.heart: [korzeń klątwy, supeł klątwy, sedno klątwy, źródło klątwy]
  curses.finale:
    - Oto sam środek klątwy. Wszystko, co poszło źle, prowadzi tutaj jak po nitce do kłębka.
    - Wreszcie stajesz przed nią samą. Długo robiła, co chciała, i nie spodziewa się gości.
  curses.undone:
    - Klątwa puszcza. W całym Veiranie wszystko otrząsa się i wraca do swoich zajęć.
    - Klątwa rozwiązuje się naraz, jak kokarda. Pachnie praniem, a gdzieś daleko ktoś zaczyna gwizdać.
  locations.name: [Dalsza Okolica, Druga Strona, Sąsiednia Gmina, Głębokie Ustronie, Boczny Zakątek]
  locations.text:
    - Kawałek Veiranu, który wszystko robi po swojemu
    - Dalej, niż się zdawało, i dziwniej
  locations.arrival:
    - Mijasz zakręt, a krajobraz zdążył się rozmyślić. Nic tu nie jest takiej wielkości, jak powinno.
    - Amulet wprowadza cię w nowe miejsce. Ludzie podnoszą głowy, widzą, co niesiesz, i pokazują drogę.
  scenery.way: [polna ścieżka, ubity trakt, dawny gościniec, boczna droga]
  scenery.landmark: [wysoka brama, kamień graniczny, wielkie drzewo, krzywy drogowskaz]
  scenery.folk: [sąsiedzi, gapie, mieszkańcy, wędrowcy]
  ally.name: [Radosz, Milena, Witosz, Sławka, Borzym, Lubomira]
  ally.text:
    - Ktoś, kto zna te strony, mierzy cię wzrokiem, bierze kapotę i rusza z tobą.
    - Dołącza do ciebie ktoś, kto od lat czekał na powód, żeby zostawić zmywanie.
  detail.text:
    - Przy drodze leży dziwny drobiazg. Chowasz go, bo wygląda na coś, co się jeszcze przyda.
    - Zostawiono tu coś dla następnej osoby. Wychodzi na to, że dla ciebie.
  problems.category: [Kłopoty, Przeciwności, Przeszkody, Niespodzianki]
  problems.text:
    - Coś stoi na drodze
    - Trudność, o której nikt nie uprzedził
  problems.obstacle: [przeszkoda, trudność, zawada, utrapienie]
  problems.scene:
    - Coś stoi na drodze i nie wygląda, jakby się dokądś wybierało. Trzeba będzie ruszyć głową.
    - Do tej pory szło się świetnie. Teraz przed tobą kłopot na całą szerokość drogi i żadnego objazdu.
  problems.setbacks:
    - To nic nie daje, a ty tracisz trochę czasu i guzik.
    - Przez chwilę wygląda, że działa. Potem wszystko jest jak przedtem, tylko bardziej.
  problems.overcome:
    - Droga wolna. Przechodzisz szybko, zanim się rozmyśli.
    - I po kłopocie. Otrzepujesz ubranie, a droga biegnie dalej.
  house.success:
    - To załatwia sprawę.
    - Veiran nie zgłasza zastrzeżeń.
  house.own_character:
    - Wiadomo było, że fach się kiedyś przyda.
    - To samo robisz przez cały tydzień, tylko w innych dekoracjach.
  house.callback:
    - Warto było o tym pamiętać.
    - Wcześniejszy kawałek opowieści dogania cię w samą porę.
  house.helped:
    - Idzie dużo lepiej, kiedy ktoś trzyma z drugiej strony.
    - Pomoc zjawia się, zanim zdążysz poprosić.
  house.together:
    - Razem wychodzi wam z tego jeden porządny plan.
    - Każde z was ma kawałek, a kawałki do siebie pasują.
  house.narrow:
    - Udaje się, choć ledwo.
    - Szala chwieje się, chwieje i przechyla na twoją stronę.
  house.against_advice:
    - Nie ma żadnego powodu, żeby to zadziałało. Działa.
    - Zdrowy rozsądek otwiera usta i zaraz je zamyka.
  house.critical:
    - Lepiej nie dałoby się tego nawet wymyślić.
    - Wychodzi tak pięknie, że amulet nuci jeszcze przez milę.
  house.failure:
    - Nie tym razem.
    - Veiran ma inne plany.
  house.near_miss:
    - Już prawie gotowe, kiedy wszystko się rozłazi.
    - Bliżej być nie mogło.
  house.passed:
    - Czekasz na pomysł, ale ten idzie do kogoś innego.
    - Tym razem odpuszczasz.
  house.way_open:
    - Droga znów jest twoja.
    - Idziesz dalej z taką miną, jakby wszystko było w planie.
  house.still_stuck:
    - Kłopot nie znika. Trzeba go zajść z innej strony.
    - Odzyskujesz oddech i to cały twój zysk. Co jeszcze można zrobić?
  house.additions:
    - Do tego
    - Przy okazji
  house.finale:
    - Ostatni cios trafia, a amulet otwiera ci się w dłoni jak dojrzały kasztan.
    - Za tym ciosem stoi każda mila waszej drogi, a tylu mil klątwa nie wytrzyma.
  house.unnamed_obstacle: [ten ambaras, ten szkopuł]
  story.prologue:
    - >-
      Dopiero co była zwykła droga do domu, a teraz stoisz w Veiranie z amuletem w ręce. Gdzieś przed tobą jest klątwa i
      nie wrócisz, dopóki jej nie zdejmiesz.
    - >-
      Znalazł cię amulet i bez pytania przeniósł do Veiranu. Chce, żeby zdjąć pewną klątwę. Potem, zdaje się mówić,
      porozmawiacie o powrocie.
  story.finale:
    - Amulet jest gotów i klątwa o tym wie. Został jeden cios, a ten nie może chybić.
    - Wszystko cichnie. Nie trzeba już rzucać, wystarczy opowiedzieć ostatni cios.
  threads.keepsake:
    - Ci, którzy ostatnio nosili amulet, coś ci zostawili. Działa jak nowe.
    - Od poprzedniej wyprawy czeka tu paczka. Zamiast adresu ma twój rysopis.
  threads.ally:
    - Ktoś, kto pomógł poprzedniej wyprawie, przychodzi pomóc i tobie.
    - Dogania cię ktoś ze starej opowieści, już z tobołkiem.
  threads.deed:
    - Wciąż tu opowiadają, jak zdjęto poprzednią klątwę. Od samego słuchania idzie się raźniej.
    - Amulet już to kiedyś robił i przez chwilę daje ci poczuć, jak wtedy było.
  threads.same_place:
    - Amulet zna tu każdy kąt.
    - To miejsce widziało już amulet i wita go jak znajomego.
  epilogues.text:
    - Podróż się kończy, a amulet rozlicza się z tobą co do grosza. Twoje życie nie jest już takie jak przedtem.
    - Droga zostawia cię tam, dokąd od początku prowadził twój los. Rozglądasz się i zaczynasz od tego miejsca.
  epilogues.question:
    - Co zostaje ci z tej podróży?
    - Do której chwili wracasz najczęściej?
  epilogues.answer:
    - Zachowuję sam początek, kiedy nikt z nas nie wiedział jeszcze, co potrafi.
    - Myślę o reszcie, jak idzie tuż przede mną i spiera się o drogę.
  epilogues.closing:
    - Cokolwiek by mówić, klątwy już nie ma, i to także twoja zasługa.
    - Dni płyną dalej i co jakiś czas któryś okazuje się wtorkiem.

forms:
  Złota rączka: [złotej rączki, złotej rączce, złotą rączkę, złotą rączką, złotej rączce]
  Osoba z sąsiedztwa: [osoby z sąsiedztwa, osobie z sąsiedztwa, osobę z sąsiedztwa, osobą z sąsiedztwa,
    osobie z sąsiedztwa]
  Tęga głowa: [tęgiej głowy, tęgiej głowie, tęgą głowę, tęgą głową, tęgiej głowie]
  Siła fachowa: [siły fachowej, sile fachowej, siłę fachową, siłą fachową, sile fachowej]
  Osoba przejezdna: [osoby przejezdnej, osobie przejezdnej, osobę przejezdną, osobą przejezdną, osobie przejezdnej]
  Wielki Zamęt: [Wielkiego Zamętu, Wielkiemu Zamętowi, Wielki Zamęt, Wielkim Zamętem, Wielkim Zamęcie]
  Długi Dąs: [Długiego Dąsu, Długiemu Dąsowi, Długi Dąs, Długim Dąsem, Długim Dąsie]
  Opaczność: [Opaczności, Opaczności, Opaczność, Opacznością, Opaczności]
  Rozsypka: [Rozsypki, Rozsypce, Rozsypkę, Rozsypką, Rozsypce]
  korzeń klątwy: [korzenia klątwy, korzeniowi klątwy, korzeń klątwy, korzeniem klątwy, korzeniu klątwy]
  supeł klątwy: [supła klątwy, supłowi klątwy, supeł klątwy, supłem klątwy, suple klątwy]
  sedno klątwy: [sedna klątwy, sednu klątwy, sedno klątwy, sednem klątwy, sednie klątwy]
  źródło klątwy: [źródła klątwy, źródłu klątwy, źródło klątwy, źródłem klątwy, źródle klątwy]
  Dalsza Okolica: [Dalszej Okolicy, Dalszej Okolicy, Dalszą Okolicę, Dalszą Okolicą, Dalszej Okolicy]
  Druga Strona: [Drugiej Strony, Drugiej Stronie, Drugą Stronę, Drugą Stroną, Drugiej Stronie]
  Sąsiednia Gmina: [Sąsiedniej Gminy, Sąsiedniej Gminie, Sąsiednią Gminę, Sąsiednią Gminą, Sąsiedniej Gminie]
  Głębokie Ustronie: [Głębokiego Ustronia, Głębokiemu Ustroniu, Głębokie Ustronie, Głębokim Ustroniem,
    Głębokim Ustroniu]
  Boczny Zakątek: [Bocznego Zakątka, Bocznemu Zakątkowi, Boczny Zakątek, Bocznym Zakątkiem, Bocznym Zakątku]
  polna ścieżka: [polnej ścieżki, polnej ścieżce, polną ścieżkę, polną ścieżką, polnej ścieżce]
  ubity trakt: [ubitego traktu, ubitemu traktowi, ubity trakt, ubitym traktem, ubitym trakcie]
  dawny gościniec: [dawnego gościńca, dawnemu gościńcowi, dawny gościniec, dawnym gościńcem, dawnym gościńcu]
  boczna droga: [bocznej drogi, bocznej drodze, boczną drogę, boczną drogą, bocznej drodze]
  wysoka brama: [wysokiej bramy, wysokiej bramie, wysoką bramę, wysoką bramą, wysokiej bramie]
  kamień graniczny: [kamienia granicznego, kamieniowi granicznemu, kamień graniczny, kamieniem granicznym,
    kamieniu granicznym]
  wielkie drzewo: [wielkiego drzewa, wielkiemu drzewu, wielkie drzewo, wielkim drzewem, wielkim drzewie]
  krzywy drogowskaz: [krzywego drogowskazu, krzywemu drogowskazowi, krzywy drogowskaz, krzywym drogowskazem,
    krzywym drogowskazie]
  sąsiedzi: [sąsiadów, sąsiadom, sąsiadów, sąsiadami, sąsiadach]
  gapie: [gapiów, gapiom, gapiów, gapiami, gapiach]
  mieszkańcy: [mieszkańców, mieszkańcom, mieszkańców, mieszkańcami, mieszkańcach]
  wędrowcy: [wędrowców, wędrowcom, wędrowców, wędrowcami, wędrowcach]
  Radosz: [Radosza, Radoszowi, Radosza, Radoszem, Radoszu]
  Milena: [Mileny, Milenie, Milenę, Mileną, Milenie]
  Witosz: [Witosza, Witoszowi, Witosza, Witoszem, Witoszu]
  Sławka: [Sławki, Sławce, Sławkę, Sławką, Sławce]
  Borzym: [Borzyma, Borzymowi, Borzyma, Borzymem, Borzymie]
  Lubomira: [Lubomiry, Lubomirze, Lubomirę, Lubomirą, Lubomirze]
  przeszkoda: [przeszkody, przeszkodzie, przeszkodę, przeszkodą, przeszkodzie]
  trudność: [trudności, trudności, trudność, trudnością, trudności]
  zawada: [zawady, zawadzie, zawadę, zawadą, zawadzie]
  utrapienie: [utrapienia, utrapieniu, utrapienie, utrapieniem, utrapieniu]
  ten ambaras: [tego ambarasu, temu ambarasowi, ten ambaras, tym ambarasem, tym ambarasie]
  ten szkopuł: [tego szkopułu, temu szkopułowi, ten szkopuł, tym szkopułem, tym szkopule]
