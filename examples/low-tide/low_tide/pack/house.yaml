rivals: [Old Maud, Perrin, Tansy]
dry:
  - The sea closes over the wreck, and there is nobody left on the sands to mind.
  - From the dunes you watch the water smooth away every hole that you dug.
caught:
  - The tide comes round behind the wreck, as everyone says it does. It is a long, cold swim with no sack.
  - One wave takes the spade, and the next takes the sack. The third puts its owner politely on the beach.
