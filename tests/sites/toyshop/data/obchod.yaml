vymena:
  dny: 60
