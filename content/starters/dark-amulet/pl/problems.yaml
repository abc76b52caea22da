# Problemowi wystarczy pole `text`. Model sam zbuduje z niego scenę.
- text: Most pojechał na wesele

# Strażnik bez modelu opowie Problem dużo lepiej, gdy dostanie resztę.
- id: lost-echo
  category: Magia
  text: Echo, które zgubiło swój okrzyk
  # being (istota), barrier (przeszkoda) albo trouble (kłopot). Od tego zależą podpowiedzi.
  kind: being
  # Jego odmiana jest w pliku forms.yaml.
  obstacle: zgubione echo
  # {way}, {landmark}, {folk}, {ally} i {curse} biorą się z Miejsca. Po dwukropku można podać przypadek.
  scene: >-
    Coś biega po {way:loc} tam i z powrotem, wołając „…ogi!”. To końcówka echa, która zgubiła swój okrzyk. Łapie cię
    za rękaw i nie puści, dopóki ktoś jej nie powie, od czego się zaczynała.
  setbacks:
    - To nie to. Echo przymierza twoje słowa, stwierdza, że rękawy są za długie, i zawodzi jeszcze głośniej.
  overcome: Echo nieruchomieje, a potem pędzi za wzgórza. Z bardzo daleka dolatuje ciche, szczęśliwe „Pierogi!”.
  # Słowa, które mogą paść w trafnym Rozwiązaniu.
  cues: [echo, krzyk, krzyczę, wołam, słowo, słucham, zgaduję]
