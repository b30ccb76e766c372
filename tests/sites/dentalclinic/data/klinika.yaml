storno:
  hodiny: 48
