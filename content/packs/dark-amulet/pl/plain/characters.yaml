- id: go-between
  name: Pośrednik
  text: Noszę wiadomości między ludźmi, którzy ze sobą nie rozmawiają, i po drodze je poprawiam.
  cues: [wiadomość, negocjuję, pośredniczę, warunki, kompromis, zgoda]
  ideas:
    being: Krążę z warunkami między nami a {obstacle:ins} i łagodzę je, aż wszyscy się zgadzają.
    barrier: Przekazuję wiadomość ludziom za {obstacle:ins} i negocjuję pomoc z ich strony.
    trouble: Znajduję dwie osoby, które stoją za {obstacle:ins}, i każdej mówię, że druga żałuje.
    finale: Układam się osobno z każdym, kto podpiera {obstacle:acc}, aż nie zostaje nikt.

- id: fixer
  name: Kombinator
  text: Znam kogoś, kto zna kogoś. O cenę lepiej nie pytać.
  cues: [znajomy, znajomości, przysługa, załatwiam, układ, łapówka]
  ideas:
    being: Dowiaduję się, co skusi {obstacle:acc}, i załatwiam to od ręki.
    barrier: Mój znajomy przeprawia nas za {obstacle:acc} i o nic nie pyta.
    trouble: Dobijam trzech szybkich targów i {obstacle:ins} martwi się już kto inny.
    finale: Załatwiam, żeby naraz zginęło wszystko, co trzyma {obstacle:acc} w całości.

- id: mender
  name: Złota rączka
  text: Nic nie jest zepsute, póki ja tak nie powiem. Części, które zostają, zatrzymuję.
  cues: [naprawiam, naprawa, narzędzie, łatam, część, majstruję]
  ideas:
    being: Naprawiam coś, co od dawna drażni {obstacle:acc}, a jako zapłatę biorę przejście.
    barrier: Naprawiam stare obejście {obstacle:gen}, na które wszyscy machnęli ręką.
    trouble: Znajduję u źródła {obstacle:gen} jeden zepsuty drobiazg i go naprawiam.
    finale: Szukam w {obstacle:loc} tego, co najpilniej trzeba by naprawić, i robię na odwrót.

- id: healer
  name: Medyk
  text: Ludzie mówią mi, gdzie boli, a ja widzę, gdzie boli naprawdę.
  cues: [leczę, rana, opatruję, lek, ból, opatrunek]
  ideas:
    being: Widzę, co dolega {obstacle:dat}, przynoszę ulgę i w podzięce możemy przejść.
    barrier: Opatruję kogoś z miejscowych, a on pokazuje bezpieczne obejście {obstacle:gen}.
    trouble: Traktuję {obstacle:acc} jak gorączkę i pilnuję spokoju aż do przesilenia.
    finale: Znajduję w głębi {obstacle:gen} starą ranę i wreszcie ją oczyszczam.

- id: scout
  name: Zwiadowca
  text: Idę przodem i wracam. Sztuką jest to drugie.
  cues: [zwiad, trop, ślad, trasa, wypatruję, skradam]
  ideas:
    being: Podpatruję zwyczaje {obstacle:gen} i przeprowadzam nas w najnudniejszej chwili.
    barrier: Idę na zwiad wzdłuż {obstacle:gen} i znajduję miejsce, gdzie przechodzili inni.
    trouble: Wypatruję pierwsze oznaki {obstacle:gen} i prowadzę nas skrajem.
    finale: Wypatruję niestrzeżoną stronę {obstacle:gen} i stamtąd uderzam.

- id: veteran
  name: Weteran
  text: Bywało gorzej, o czym zawsze chętnie opowiem.
  cues: [weteran, doświadczenie, blizna, musztra, walka, dyscyplina]
  ideas:
    being: Pokazuję {obstacle:dat} blizny i zgadzamy się, że nikomu nie trzeba nowych.
    barrier: >-
      Przeprawiam nas za {obstacle:acc} po staremu: jeden idzie, reszta ubezpiecza.
    trouble: Znam rzeczy gorsze od {obstacle:gen} i rozdzielam zadania, aż inni też w to wierzą.
    finale: Zadaję {obstacle:dat} jeden prosty cios, którego uczy doświadczenie.

- id: swindler
  name: Oszust
  text: Mam uczciwą twarz. Wszystko jej zawdzięczam.
  cues: [oszukuję, oszustwo, blef, kłamię, podróbka, nabieram]
  ideas:
    being: Nabieram {obstacle:acc} tak, że jeszcze dostajemy dopłatę za przejście.
    barrier: Sprzedaję udziały w tym, co leży za {obstacle:ins}, a nabywcy torują nam przejście.
    trouble: Wmawiam chciwcowi, że na {obstacle:loc} da się zarobić, i odstępuję mu całość.
    finale: Podmieniam najważniejszą część {obstacle:gen} na podróbkę i czekam.

- id: scholar
  name: Uczony
  text: Wiem bardzo dużo o bardzo niewielu rzeczach i prędzej czy później się to przydaje.
  cues: [wiedza, badam, nauka, teoria, historia, wyjaśniam]
  ideas:
    being: Wyjaśniam {obstacle:dat} pewną kwestię z historii, aż słyszymy błaganie, żeby przejść.
    barrier: Badam {obstacle:acc} i wiem z nauki, gdzie w takich razach zostaje przejście.
    trouble: Znam {obstacle:acc} z teorii, więc unikam trzech typowych błędów.
    finale: Znajduję błąd u podstaw {obstacle:gen} i go poprawiam.

- id: entertainer
  name: Kuglarz
  text: Dajcie mi trzy osoby i kawałek kąta, a zrobię z tego tłum.
  cues: [występ, gram, śpiewam, żongluję, widownia, sztuczka, oklaski]
  ideas:
    being: Daję występ dla {obstacle:gen}, a nasze zniknięcie jest gwoździem programu.
    barrier: Pokonuję {obstacle:acc} trzema fikołkami i podpowiadam reszcie kroki.
    trouble: Włączam {obstacle:acc} do występu, a widownia pomaga przy zakończeniu.
    finale: Przedrzeźniam {obstacle:acc} tak celnie, że cała groza tonie w śmiechu.

- id: cook
  name: Kucharz
  text: Ugotuję coś z niczego, a ludzie z pełnymi ustami mówią mi różne rzeczy.
  cues: [gotuję, posiłek, jedzenie, smak, karmię, przepis, przyprawa]
  ideas:
    being: Gotuję dla {obstacle:gen} i zaznaczam, że dokładka jest dla przyjaciół.
    barrier: Gotuję tak, żeby zapach niósł się za {obstacle:acc}, i głodni sami się do nas przebijają.
    trouble: Najpierw wszystkich karmię i wychodzi na to, że przyczyną {obstacle:gen} był głód.
    finale: Traktuję {obstacle:acc} jak każdy twardy składnik i tłukę do miękkości.

- id: heavy-lifter
  name: Siłacz
  text: Kiedy trzeba coś przesunąć, wszyscy patrzą na mnie. Mam więcej delikatności, niż sądzą.
  cues: [podnoszę, niosę, siła, dźwigam, ciągnę, mięśnie, barki]
  ideas:
    being: Delikatnie odstawiam {obstacle:acc} na bok i mówię, że my tylko na chwilę.
    barrier: Przenoszę wszystkich za {obstacle:acc}, po dwoje naraz.
    trouble: Biorę ciężar {obstacle:gen} na barki, póki reszta się nie wydostanie.
    finale: Uginam kolana, chwytam {obstacle:acc} i wstaję.

- id: newcomer
  name: Przybysz
  text: Jestem tu od niedawna i nikt mi jeszcze nie powiedział, czego się nie da.
  cues: [nowy, pytam, pytanie, obcy, pomyłka, nietutejszy]
  ideas:
    being: Mówię {obstacle:dat}, że jestem nie stąd, i z westchnieniem pokazują nam przejście.
    barrier: Nie wiem, jak należy pokonywać {obstacle:acc}, więc robię to prościej.
    trouble: Pytam, czemu wszyscy znoszą {obstacle:acc}, i nikt nie pamięta.
    finale: Nie wiem jeszcze, że trzeba się bać {obstacle:gen}, więc podchodzę i popycham.
