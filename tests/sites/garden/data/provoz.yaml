skolka:
  od: 1996
